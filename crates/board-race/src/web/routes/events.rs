//! Server-sent events: the whole view, at once and after every change.

use std::convert::Infallible;
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::response::sse::{Event, Sse};
use futures_util::{Stream, StreamExt, stream};

use super::{Language, Shared};
use crate::web::denial::Result;
use crate::web::room::audience::Subscription;
use crate::web::room::people::Caller;

/// A page that hears nothing for longer knows that its connection is down.
const HEARTBEAT: Duration = Duration::from_secs(5);

pub async fn stream(
    State(app): Shared,
    Extension(caller): Extension<Caller>,
    Extension(messages): Language,
) -> Result<Sse<impl Stream<Item = std::result::Result<Event, Infallible>>>> {
    let is_host = caller == Caller::Host;
    let subscription = app.in_room(move |room| Ok(room.audience.subscribe(is_host))).await?;
    let frames = stream::unfold(subscription, async |mut subscription: Subscription| {
        let frame = match tokio::time::timeout(HEARTBEAT, subscription.next()).await {
            Ok(frame) => Some(frame?),
            Err(_) => None,
        };
        Some((frame, subscription))
    });
    Ok(Sse::new(frames.map(move |frame| {
        let view = frame.map(|it| it.view_for(&caller, messages.lang(), app.invitation.as_ref()));
        Ok(view.map_or_else(|| Event::default().comment(""), |view| Event::default().data(view)))
    })))
}
