//! A class: its pupils' names, answers and presence, and what the teacher does about them.

use axum::extract::State;
use axum::{Extension, Json};
use race_app::room::{Caller, ClassCommand};
use race_core::engine::answers::Given;
use serde::Deserialize;

use super::guests::Revision;
use super::{Language, Shared};
use crate::web::live_room::LiveRoom;
use crate::web::rejection::Result;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Pupil {
    name: String,
    /// Whether they have said that the earlier answers under this name are theirs.
    #[serde(default)]
    is_back: bool,
}

#[derive(Debug, Deserialize)]
pub struct Answer {
    /// The revision of the game at which the page showed the question.
    revision: u64,
    given: Given,
}

pub async fn offer(State(app): Shared, Extension(messages): Language) -> Result<Json<String>> {
    app.in_room(move |live| Ok(Json(live.room().offer_name(getrandom::u32()?, messages)))).await
}

pub async fn enrol(
    State(app): Shared,
    Extension(caller): Extension<Caller>,
    Extension(messages): Language,
    Json(Pupil { name, is_back }): Json<Pupil>,
) -> Result<Json<Option<String>>> {
    app.in_room_flushed(move |live| live.enrol(&caller, &name, is_back, messages)).await.map(Json)
}

/// The response is what makes the page say "sent".
pub async fn answer(
    State(app): Shared,
    Extension(caller): Extension<Caller>,
    Extension(messages): Language,
    Json(Answer { revision, given }): Json<Answer>,
) -> Result<Json<()>> {
    app.in_room_flushed(move |live| live.answer(&caller, revision, given, messages)).await?;
    app.in_room(LiveRoom::must_be_saved).await.map(Json)
}

pub async fn here(
    State(app): Shared,
    Extension(caller): Extension<Caller>,
    Json(Revision { revision }): Json<Revision>,
) -> Result<Json<()>> {
    app.in_room_flushed(move |live| live.note_present(&caller, revision)).await.map(Json)
}

pub async fn manage(
    State(app): Shared,
    Extension(messages): Language,
    Json(command): Json<ClassCommand>,
) -> Result<Json<()>> {
    app.in_room(move |live| live.change(|room| room.manage_class(command, messages)))
        .await
        .map(Json)
}
