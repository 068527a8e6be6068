//! Sending views to the open pages. The sender never waits: a page that lags misses some.

use std::sync::Arc;

use race_app::room::{Audience, Viewers};
use race_app::view::Frame;
use tokio::sync::broadcast::{self, error::RecvError};

/// A page may be so many views behind before it misses any. Each view is whole, so it loses only
/// the animation.
const BACKLOG: usize = 16;

#[derive(Debug)]
pub struct Broadcast {
    latest: Option<Arc<Frame>>,
    to_host: broadcast::Sender<Arc<Frame>>,
    to_guests: broadcast::Sender<Arc<Frame>>,
}

#[derive(Debug)]
pub struct Subscription {
    first: Option<Arc<Frame>>,
    receiver: broadcast::Receiver<Arc<Frame>>,
}

impl Default for Broadcast {
    fn default() -> Self {
        let [to_host, to_guests] = [BACKLOG; 2].map(broadcast::Sender::new);
        Self { latest: None, to_host, to_guests }
    }
}

impl Broadcast {
    pub fn subscribe(&self, is_host: bool) -> Subscription {
        let sender = if is_host { &self.to_host } else { &self.to_guests };
        Subscription { first: self.latest.clone(), receiver: sender.subscribe() }
    }

    /// A page that is opened later starts with this frame, whoever the `viewers` are.
    pub fn send(&mut self, frame: Frame, viewers: Viewers) {
        let frame = self.latest.insert(Arc::new(frame));
        // Sending fails only if no page is open.
        let _ = self.to_host.send(Arc::clone(frame));
        if viewers == Viewers::Everybody {
            let _ = self.to_guests.send(Arc::clone(frame));
        }
    }

    pub fn audience(&self) -> Audience {
        if self.to_host.receiver_count() > 0 {
            Audience::WithHost
        } else if self.to_guests.receiver_count() > 0 {
            Audience::GuestsOnly
        } else {
            Audience::Nobody
        }
    }
}

impl Subscription {
    /// The view as it was on subscribing, and then each new one.
    pub async fn next(&mut self) -> Option<Arc<Frame>> {
        if let Some(first) = self.first.take() {
            return Some(first);
        }
        loop {
            match self.receiver.recv().await {
                Err(RecvError::Lagged(_)) => {}
                received => return received.ok(),
            }
        }
    }
}
