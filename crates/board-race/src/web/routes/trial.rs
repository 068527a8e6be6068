//! Trying a board out, in a room of its own. The real game, its guests and the saves are untouched.
//!
//! The game's screen sends its usual requests here, and asks for the view after each.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use race_app::room::{Caller, ClassCommand, Denial, Looks, Origin, Room};
use race_app::setup;
use race_app::view::{Advice, Drawing, Frame, LogEntry, Rules, Shape, Summary};
use race_core::Game;
use serde::Deserialize;
use termio::random::fresh_seed;

use super::game::CommandRequest;
use super::guests::NewLook;
use super::{Language, Shared};
use crate::storage::autosave::{Autosave, SavedSession};
use crate::system::lock;
use crate::web::rejection::{Rejection, Result};
use crate::web::{App, in_background};

#[derive(Debug, Deserialize)]
pub struct NewTrial {
    board: String,
    /// Where the pawns begin.
    field: u16,
}

async fn in_trial<T: Send + 'static>(
    app: Arc<App>,
    work: impl FnOnce(&mut Room<SavedSession>) -> Result<T> + Send + 'static,
) -> Result<T> {
    in_background(move || work(lock(&app.trial).as_mut().ok_or(Denial::NotFound)?)).await
}

pub async fn start(
    State(app): Shared,
    Extension(messages): Language,
    Json(NewTrial { board, field }): Json<NewTrial>,
) -> Result<Json<()>> {
    in_background(move || {
        let board = app.library.find(&board)?.board(messages).map_err(Rejection::for_host)?;
        let game = setup::trial(board, fresh_seed(), messages).map_err(Rejection::for_host)?;
        let mut people = lock(&app.room).room().people().clone();
        people.dismiss_guests(people.code().clone());
        let mut room = Room::new(people, Looks::default(), getrandom::u32()?);
        let session = SavedSession::new(game.starting_on(field), Autosave::Off);
        room.begin(session, &Looks::default(), Origin::New);
        *lock(&app.trial) = Some(room);
        Ok(Json(()))
    })
    .await
}

pub async fn view(State(app): Shared, Extension(messages): Language) -> Result<Response> {
    in_trial(app, move |room| {
        let frame = Frame::new(room, None, |_| None);
        Ok(Json(frame.view_for(&Caller::Host, messages.lang())).into_response())
    })
    .await
}

pub async fn command(
    State(app): Shared,
    Extension(messages): Language,
    Json(CommandRequest { revision, command }): Json<CommandRequest>,
) -> Result<Json<Option<Advice>>> {
    in_trial(app, move |room| {
        let reply = room.command(&Caller::Host, revision, command, messages)?;
        Ok(Json(Advice::of(&reply, room.game()?.game(), messages)))
    })
    .await
}

pub async fn look(
    State(app): Shared,
    Json(NewLook { name, look }): Json<NewLook>,
) -> Result<Json<()>> {
    in_trial(app, move |room| Ok(Json(room.change_look(&Caller::Host, &name, look)?))).await
}

pub async fn manage(
    State(app): Shared,
    Extension(messages): Language,
    Json(command): Json<ClassCommand>,
) -> Result<Json<()>> {
    in_trial(app, move |room| Ok(Json(room.manage_class(command, messages)?))).await
}

pub async fn picture(
    State(app): Shared,
    Extension(messages): Language,
    Path(shape): Path<Shape>,
) -> Result<Json<Drawing>> {
    read(app, move |game| Drawing::new(game.board(), shape, messages)).await
}

pub async fn rules(State(app): Shared, Extension(messages): Language) -> Result<Json<Rules>> {
    read(app, move |game| Rules::new(game, messages)).await
}

pub async fn log(State(app): Shared, Extension(messages): Language) -> Result<Json<Vec<LogEntry>>> {
    read(app, move |game| LogEntry::all(game, messages)).await
}

pub async fn summary(State(app): Shared, Extension(messages): Language) -> Result<Json<Summary>> {
    read(app, move |game| Summary::new(game, messages)).await
}

async fn read<T: Send + 'static>(
    app: Arc<App>,
    describe: impl FnOnce(&Game) -> T + Send + 'static,
) -> Result<Json<T>> {
    in_trial(app, move |room| Ok(Json(describe(room.game()?.game())))).await
}
