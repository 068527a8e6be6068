//! Joining, seats, and what a seat's pawn looks like.

use std::time::Instant;

use axum::extract::State;
use axum::{Extension, Json};
use serde::Deserialize;

use super::Shared;
use crate::web::denial::{Denial, Result};
use crate::web::http::connections::Ends;
use crate::web::room::looks::Look;
use crate::web::room::people::Caller;
use crate::web::room::secret::Secret;

#[derive(Debug, Deserialize)]
pub struct Joining {
    code: String,
}

/// A seat goes by its player's name, which stays the same when a rematch moves everybody up.
#[derive(Debug, Deserialize)]
pub struct Seat {
    name: String,
}

#[derive(Debug, Deserialize)]
pub struct Restyling {
    name: String,
    look: Look,
}

#[derive(Debug, Deserialize)]
pub struct Arrival {
    revision: u64,
}

pub async fn join(
    State(app): Shared,
    Extension(Ends { client, .. }): Extension<Ends>,
    Json(Joining { code }): Json<Joining>,
) -> Result<Json<Secret>> {
    // A try is counted before it is checked, so that many at once gain nothing.
    if !app.limits.wrong_codes.take(client, Instant::now()) {
        return Err(Denial::TooManyCodes);
    }
    app.invitation.as_ref().filter(|it| it.is_for(&code)).ok_or(Denial::WrongCode)?;
    app.limits.wrong_codes.give_back(client);
    app.in_room(|room| room.admit_guest()).await.map(Json)
}

pub async fn sit(
    State(app): Shared,
    Extension(caller): Extension<Caller>,
    Json(Seat { name }): Json<Seat>,
) -> Result<Json<()>> {
    app.in_room(move |room| room.sit(&caller, name)).await.map(Json)
}

pub async fn arrive(
    State(app): Shared,
    Extension(caller): Extension<Caller>,
    Json(Arrival { revision }): Json<Arrival>,
) -> Result<Json<()>> {
    app.in_room(move |room| room.arrive(&caller, revision)).await.map(Json)
}

pub async fn free(State(app): Shared, Json(Seat { name }): Json<Seat>) -> Result<Json<()>> {
    app.in_room(move |room| room.free(&name)).await.map(Json)
}

pub async fn look(
    State(app): Shared,
    Extension(caller): Extension<Caller>,
    Json(Restyling { name, look }): Json<Restyling>,
) -> Result<Json<()>> {
    app.in_room(move |room| room.restyle(&caller, &name, look)).await.map(Json)
}
