//! Joining, seats, and what a seat's pawn looks like.

use axum::extract::State;
use axum::{Extension, Json};
use race_app::room::{Caller, Look, Secret};
use serde::Deserialize;

use super::{Language, Shared};
use crate::web::http::connections::Endpoints;
use crate::web::live_room::LiveRoom;
use crate::web::rejection::{Rejection, Result};

#[derive(Debug, Deserialize)]
pub struct Code {
    code: String,
}

/// A seat goes by its player's name, which stays the same when a rematch moves everybody up.
#[derive(Debug, Deserialize)]
pub struct Seat {
    name: String,
}

#[derive(Debug, Deserialize)]
pub struct Seats {
    names: Vec<String>,
}

#[derive(Debug, Deserialize)]
pub struct NewLook {
    pub name: String,
    pub look: Look,
}

#[derive(Debug, Deserialize)]
pub struct Revision {
    pub revision: u64,
}

pub async fn join(
    State(app): Shared,
    Extension(Endpoints { client, .. }): Extension<Endpoints>,
    Json(Code { code }): Json<Code>,
) -> Result<Json<Secret>> {
    app.limits.codes.check_key(&client).or(Err(Rejection::TooManyCodes))?;
    app.in_room_flushed(move |live| live.admit(&code)).await.map(Json)
}

pub async fn sit(
    State(app): Shared,
    Extension(caller): Extension<Caller>,
    Extension(messages): Language,
    Json(Seat { name }): Json<Seat>,
) -> Result<Json<()>> {
    app.in_room(move |live| live.change(|room| room.sit(&caller, name, messages))).await.map(Json)
}

pub async fn leave(State(app): Shared, Extension(caller): Extension<Caller>) -> Result<Json<()>> {
    app.in_room(move |live| live.change(|room| room.leave(&caller))).await.map(Json)
}

pub async fn seen(
    State(app): Shared,
    Extension(caller): Extension<Caller>,
    Json(Revision { revision }): Json<Revision>,
) -> Result<Json<()>> {
    app.in_room(move |live| live.note_seen(&caller, revision)).await.map(Json)
}

pub async fn free(State(app): Shared, Json(Seats { names }): Json<Seats>) -> Result<Json<()>> {
    app.in_room(move |live| {
        live.change(|room| {
            room.people_mut().free_seats(|seat| names.iter().any(|name| name == seat));
            Ok(Json(()))
        })
    })
    .await
}

pub async fn dismiss(State(app): Shared) -> Result<Json<()>> {
    app.in_room(LiveRoom::dismiss_guests).await.map(Json)
}

pub async fn look(
    State(app): Shared,
    Extension(caller): Extension<Caller>,
    Json(NewLook { name, look }): Json<NewLook>,
) -> Result<Json<()>> {
    app.in_room(move |live| live.change(|room| room.change_look(&caller, &name, look)))
        .await
        .map(Json)
}
