//! Playing, and what can be looked up about the game.

use axum::extract::{Path, State};
use axum::http::header;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};

use super::{Language, Shared};
use crate::web::denial::Result;
use crate::web::room::people::Caller;
use crate::web::view::history::{self, LogEntry, Summary};
use crate::web::view::picture::Shape;
use crate::web::view::rules::Rules;
use race_app::session::{Command, Reply};

#[derive(Debug, Deserialize)]
pub struct CommandRequest {
    /// The revision of the game that the page was showing.
    revision: u64,
    command: Command,
}

#[derive(Debug, Serialize)]
pub struct Advice {
    option: usize,
    sentence: String,
}

/// Advice is only for the page that asked. All else that a command does comes as a new view.
pub async fn command(
    State(app): Shared,
    Extension(caller): Extension<Caller>,
    Extension(messages): Language,
    Json(CommandRequest { revision, command }): Json<CommandRequest>,
) -> Result<Json<Option<Advice>>> {
    app.in_room(move |room| {
        let reply = room.command(&caller, revision, command, messages)?;
        let Reply::Advice(option) = reply else { return Ok(Json(None)) };
        Ok(Json(Some(Advice { option, sentence: reply.describe(room.table()?.game(), messages) })))
    })
    .await
}

pub async fn picture(
    State(app): Shared,
    Extension(messages): Language,
    Path(shape): Path<Shape>,
) -> Result<impl IntoResponse> {
    let board = app.in_room(|room| Ok(room.table()?.game().board().clone())).await?;
    let json = app.pictures.get(board, shape, messages).await?;
    Ok(([(header::CONTENT_TYPE, "application/json")], json))
}

pub async fn rules(State(app): Shared, Extension(messages): Language) -> Result<Json<Rules>> {
    app.in_room(move |room| Ok(Json(Rules::new(room.table()?.game(), messages)))).await
}

pub async fn log(State(app): Shared, Extension(messages): Language) -> Result<Json<Vec<LogEntry>>> {
    app.in_room(move |room| Ok(Json(history::log(room.table()?.game(), messages)))).await
}

pub async fn summary(State(app): Shared, Extension(messages): Language) -> Result<Json<Summary>> {
    app.in_room(move |room| Ok(Json(Summary::new(room.table()?.game(), messages)))).await
}
