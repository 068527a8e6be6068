//! A game from questions: taking a list, reading it, and making its board.

use axum::extract::{Path, State};
use axum::{Extension, Json};
use race_app::lesson::{Choices, Order, Proposal, Review};
use race_app::room::Denial;
use serde::Deserialize;
use termio::lang::Messages;
use termio::tr;

use super::{Language, Shared};
use crate::storage::pictures;
use crate::web::http::upload::Upload;
use crate::web::lists::HeldList;
use crate::web::rejection::{Rejection, Result};
use crate::web::{App, in_background};

#[derive(Debug, Deserialize)]
pub struct Wish {
    choices: Choices,
    order: Order,
    /// The id of the board that the same wish made before, if it made one.
    kept: Option<String>,
}

fn find(app: &App, id: &str, messages: Messages) -> Result<HeldList> {
    Ok(app.lists.find(id).ok_or_else(|| Denial::Refused(tr!(messages, "lesson-list-gone")))?)
}

pub async fn add(
    State(app): Shared,
    Extension(messages): Language,
    Upload { name, bytes }: Upload<{ race_import::FILE_MIB }>,
) -> Result<Json<HeldList>> {
    in_background(move || {
        let held = HeldList::new(&name, bytes.into(), messages);
        if let Some(refusal) = Review::refusal(&held.list, &held.name, messages) {
            return Err(Denial::Refused(refusal).into());
        }
        app.lists.add(held.clone());
        Ok(Json(held))
    })
    .await
}

pub async fn describe(
    State(app): Shared,
    Extension(messages): Language,
    Path(id): Path<String>,
) -> Result<Json<HeldList>> {
    find(&app, &id, messages).map(Json)
}

pub async fn review(
    State(app): Shared,
    Extension(messages): Language,
    Path(id): Path<String>,
    Json(choices): Json<Choices>,
) -> Result<Json<Review>> {
    let HeldList { list, name, .. } = find(&app, &id, messages)?;
    pictures::remember(list.images());
    in_background(move || Ok(Json(Review::new(&list, &name, choices, messages)))).await
}

pub async fn propose(
    State(app): Shared,
    Extension(messages): Language,
    Path(id): Path<String>,
    Json(Wish { choices, order, .. }): Json<Wish>,
) -> Result<Json<Proposal>> {
    let HeldList { list, name, .. } = find(&app, &id, messages)?;
    in_background(move || {
        Ok(Json(order.proposal(&list, &name, &choices, messages).map_err(Denial::Refused)?))
    })
    .await
}

/// Adds the board to the library, unless it is there already, and gives its id.
pub async fn keep(
    State(app): Shared,
    Extension(messages): Language,
    Path(id): Path<String>,
    Json(Wish { choices, order, kept }): Json<Wish>,
) -> Result<Json<String>> {
    in_background(move || {
        if let Some(entry) = kept.and_then(|kept| app.library.find(&kept).ok()) {
            return Ok(Json(entry.id));
        }
        let HeldList { list, name, .. } = find(&app, &id, messages)?;
        let board = order.board(&list, &name, &choices, messages).map_err(Denial::Refused)?;
        let name = race_words::board_name(&board, messages);
        let entry = app.library.create(&name, &board.to_toml(), &board.images, messages);
        Ok(Json(entry.map_err(Rejection::for_host)?.id))
    })
    .await
}
