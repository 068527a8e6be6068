//! Sending views to the open pages. The sender never waits: a page that lags misses some.

use std::sync::Arc;

use tokio::sync::broadcast::{self, error::RecvError};

use crate::web::view::Frame;

/// A page may be so many views behind before it misses any. Each view is whole, so it loses only
/// the animation.
const BACKLOG: usize = 16;

#[derive(Debug)]
pub struct Audience {
    latest: Arc<Frame>,
    sender: broadcast::Sender<Arc<Frame>>,
    /// Each of the host's pages holds a clone.
    host_pages: Arc<()>,
}

#[derive(Debug)]
pub struct Subscription {
    first: Option<Arc<Frame>>,
    receiver: broadcast::Receiver<Arc<Frame>>,
    _host_page: Option<Arc<()>>,
}

impl Audience {
    pub(super) fn new() -> Self {
        let sender = broadcast::Sender::new(BACKLOG);
        Self { latest: Arc::default(), sender, host_pages: Arc::default() }
    }

    pub fn subscribe(&self, is_host: bool) -> Subscription {
        Subscription {
            first: Some(Arc::clone(&self.latest)),
            receiver: self.sender.subscribe(),
            _host_page: is_host.then(|| Arc::clone(&self.host_pages)),
        }
    }

    pub(super) fn show(&mut self, frame: Frame) {
        self.latest = Arc::new(frame);
        // It fails only if no page is open.
        let _ = self.sender.send(Arc::clone(&self.latest));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.sender.receiver_count() == 0
    }

    pub(super) fn has_host(&self) -> bool {
        Arc::strong_count(&self.host_pages) > 1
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
