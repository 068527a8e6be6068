//! Sending views to the open pages. The sender never waits: a page that lags misses some.

use std::sync::Arc;

use race_app::room::Audience;
use race_app::view::Frame;
use tokio::sync::broadcast::{self, error::RecvError};

/// A page may be so many views behind before it misses any. Each view is whole, so it loses only
/// the animation.
const BACKLOG: usize = 16;

#[derive(Debug)]
pub struct Broadcast {
    latest: Option<Arc<Frame>>,
    sender: broadcast::Sender<Arc<Frame>>,
    /// Each of the host's pages holds a clone, so that they can be counted.
    host_pages: Arc<()>,
}

#[derive(Debug)]
pub struct Subscription {
    first: Option<Arc<Frame>>,
    receiver: broadcast::Receiver<Arc<Frame>>,
    _host_page: Option<Arc<()>>,
}

impl Default for Broadcast {
    fn default() -> Self {
        let sender = broadcast::Sender::new(BACKLOG);
        Self { latest: None, sender, host_pages: Arc::default() }
    }
}

impl Broadcast {
    pub fn subscribe(&self, is_host: bool) -> Subscription {
        Subscription {
            first: self.latest.clone(),
            receiver: self.sender.subscribe(),
            _host_page: is_host.then(|| Arc::clone(&self.host_pages)),
        }
    }

    pub fn send(&mut self, frame: Frame) {
        let frame = self.latest.insert(Arc::new(frame));
        // It fails only if no page is open.
        let _ = self.sender.send(Arc::clone(frame));
    }

    pub fn audience(&self) -> Audience {
        if Arc::strong_count(&self.host_pages) > 1 {
            Audience::WithHost
        } else if self.sender.receiver_count() > 0 {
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
