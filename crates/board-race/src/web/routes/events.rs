//! Server-sent events: the whole view, at once and after every change.

use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::response::sse::{Event, Sse};
use futures_util::{Stream, stream};
use race_app::room::Caller;

use super::{Language, Shared};
use crate::web::http::connections::Endpoints;
use crate::web::rejection::Result;

/// A page that hears nothing for longer knows that its connection is down.
const HEARTBEAT: Duration = Duration::from_secs(5);

/// The stream ends when its guest has been sent away.
pub async fn stream(
    State(app): Shared,
    Extension(caller): Extension<Caller>,
    Extension(endpoints): Extension<Endpoints>,
    Extension(messages): Language,
) -> Result<Sse<impl Stream<Item = std::result::Result<Event, axum::Error>>>> {
    let page = app.in_room(move |live| Ok((live.subscribe(&caller), caller))).await?;
    Ok(Sse::new(stream::unfold(page, move |(mut subscription, caller)| async move {
        let event = match tokio::time::timeout(HEARTBEAT, subscription.next()).await {
            Ok(frame) => Event::default().json_data(
                frame?
                    .view_for(&caller, messages.lang())?
                    .on_this_computer(endpoints.is_this_computer()),
            ),
            Err(_) => Ok(Event::default().comment("")),
        };
        Some((event, (subscription, caller)))
    })))
}
