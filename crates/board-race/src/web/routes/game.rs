//! Playing, and what can be looked up about the game.

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use race_app::room::{Caller, Denial};
use race_app::session::Command;
use race_app::view::{Advice, LogEntry, Rules, Shape, Summary, shown_image};
use serde::Deserialize;

use super::{Language, Shared, rematch};
use crate::storage::pictures;
use crate::web::in_background;
use crate::web::live_room::LiveRoom;
use crate::web::rejection::Result;

#[derive(Debug, Deserialize)]
pub struct CommandRequest {
    /// The revision of the game that the page was showing.
    pub revision: u64,
    pub command: Command,
}

/// Advice is only for the page that asked. All else that a command does comes as a new view.
pub async fn command(
    State(app): Shared,
    Extension(caller): Extension<Caller>,
    Extension(messages): Language,
    Json(CommandRequest { revision, command }): Json<CommandRequest>,
) -> Result<Json<Option<Advice>>> {
    if command == Command::Rematch && rematch::start(&app, &caller, revision, messages).await? {
        return Ok(Json(None));
    }
    app.in_room(move |live| {
        let reply = live.command(&caller, revision, command, messages)?;
        Ok(Json(Advice::of(&reply, live.game()?, messages.isolating())))
    })
    .await
}

pub async fn picture(
    State(app): Shared,
    Extension(messages): Language,
    Path(shape): Path<Shape>,
    headers: HeaderMap,
) -> Result<Response> {
    let board = app.in_room(|live| Ok(live.game()?.board().clone())).await?;
    let json = app.drawings.get(board, shape, messages).await?;
    let kind = (header::CONTENT_TYPE, "application/json");
    let accepted = headers.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    Ok(if accepted.unwrap_or_default().split(',').any(|coding| coding.trim() == "deflate") {
        ([kind, (header::CONTENT_ENCODING, "deflate")], json.deflated).into_response()
    } else {
        ([kind], json.plain).into_response()
    })
}

/// A guest gets only what the game has shown. The host also gets what it is making or looking at.
pub async fn image(
    State(app): Shared,
    Extension(caller): Extension<Caller>,
    Path(name): Path<String>,
) -> Result<impl IntoResponse> {
    let known = pictures::known(&name).filter(|_| caller == Caller::Host);
    let shown = move |live: &mut LiveRoom| {
        let of_game = live.game().ok().and_then(|game| shown_image(game, &name).cloned());
        Ok(of_game.or(known).ok_or(Denial::NotFound)?)
    };
    let image = app.in_room(shown).await?;
    Ok(([(header::CONTENT_TYPE, image.media_type())], Bytes::from_owner(image.bytes)))
}

pub async fn rules(State(app): Shared, Extension(messages): Language) -> Result<Json<Rules>> {
    // The rules take a search of the board, for which the game should not wait.
    let game = app.in_room(|live| Ok(live.game()?.clone())).await?;
    in_background(move || Ok(Json(Rules::new(&game, messages.isolating())))).await
}

pub async fn log(State(app): Shared, Extension(messages): Language) -> Result<Json<Vec<LogEntry>>> {
    app.in_room(move |live| Ok(Json(LogEntry::all(live.game()?, messages.isolating())))).await
}

pub async fn summary(State(app): Shared, Extension(messages): Language) -> Result<Json<Summary>> {
    app.in_room(move |live| Ok(Json(Summary::new(live.game()?, messages.isolating())))).await
}
