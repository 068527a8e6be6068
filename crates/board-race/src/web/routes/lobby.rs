//! The host's lists, and starting a game from them.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::{Extension, Json};
use serde::Deserialize;

use super::{Language, Shared};
use crate::storage::autosave::SavedSession;
use crate::web::aside;
use crate::web::denial::Result;
use crate::web::view::lobby::{Lists, NewPlayer};
use crate::web::view::picture::{Picture, Shape};
use race_app::setup::Seat;
use race_core::DiceMode;

#[derive(Debug, Deserialize)]
pub struct NewGame {
    board: String,
    players: Vec<NewPlayer>,
    dice: DiceMode,
}

#[derive(Debug, Deserialize)]
pub struct Chosen {
    id: String,
}

pub async fn list(State(app): Shared, Extension(messages): Language) -> Result<Json<Lists>> {
    let lineup = Arc::clone(&app);
    let preset = app.in_room(move |room| Ok(lineup.lobby.preset(room))).await?;
    aside(move || Ok(Json(Lists::new(&app.lobby, preset, messages)))).await
}

pub async fn preview(
    State(app): Shared,
    Extension(messages): Language,
    Path(id): Path<String>,
) -> Result<Json<Picture>> {
    aside(move || {
        Ok(Json(Picture::new(&app.lobby.board(&id, messages)?, Shape::PREVIEW, messages)))
    })
    .await
}

pub async fn start(
    State(app): Shared,
    Extension(messages): Language,
    Json(NewGame { board, players, dice }): Json<NewGame>,
) -> Result<Json<()>> {
    let seat = |it: &NewPlayer| Seat { name: it.name.clone(), is_computer: it.is_computer };
    let (seats, starter) = (players.iter().map(seat).collect::<Vec<_>>(), Arc::clone(&app));
    let session = aside(move || starter.lobby.start(&board, &seats, dice, messages)).await?;
    let looks: Vec<_> = players.into_iter().map(|player| player.look).collect();
    app.in_room(move |room| {
        room.begin(session, &looks);
        Ok(Json(()))
    })
    .await
}

pub async fn resume(
    State(app): Shared,
    Extension(messages): Language,
    Json(Chosen { id }): Json<Chosen>,
) -> Result<Json<()>> {
    let finder = Arc::clone(&app);
    let path = aside(move || finder.lobby.save(&id, messages)).await?;
    app.in_room(move |room| {
        room.begin(SavedSession::resume(&path, messages)?, &[]);
        Ok(Json(()))
    })
    .await
}
