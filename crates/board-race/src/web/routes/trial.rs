//! Trying a board out, in a room of its own. The real game, its guests and the saves are untouched.
//!
//! The game's screen sends its usual requests here, and asks for the view after each.

use std::sync::{Arc, PoisonError};

use axum::extract::{Path, State};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use race_app::room::{Caller, ClassCommand, Denial, Looks, Origin, Room};
use race_app::setup::{self, DEFAULT_PLAYERS};
use race_app::view::{Advice, Frame, LogEntry, Picture, Rules, Shape, Summary};
use race_core::Game;
use serde::{Deserialize, Serialize};
use termio::lang::Messages;
use termio::random::fresh_seed;

use super::game::CommandRequest;
use super::guests::NewLook;
use super::{Language, Shared};
use crate::storage::autosave::{Autosave, SavedSession};
use crate::web::rejection::{Rejection, Result};
use crate::web::{App, in_background};

#[derive(Debug, Deserialize)]
struct NewTrial {
    board: String,
    /// Where the pawns begin.
    field: u16,
}

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/trial/start", post(start))
        .route("/trial/view", get(view))
        .route("/trial/command", post(command))
        .route("/trial/look", post(look))
        .route("/trial/class", post(manage))
        .route("/trial/picture/{shape}", get(picture))
        .route("/trial/rules", get(|app, language| read(app, language, Rules::new)))
        .route("/trial/log", get(|app, language| read(app, language, LogEntry::all)))
        .route("/trial/summary", get(|app, language| read(app, language, Summary::new)))
}

async fn in_trial<T: Send + 'static>(
    app: Arc<App>,
    work: impl FnOnce(&mut Room<SavedSession>) -> Result<T> + Send + 'static,
) -> Result<T> {
    in_background(move || {
        let mut trial = app.trial.lock().unwrap_or_else(PoisonError::into_inner);
        work(trial.as_mut().ok_or(Denial::NotFound)?)
    })
    .await
}

async fn start(
    State(app): Shared,
    Extension(messages): Language,
    Json(NewTrial { board, field }): Json<NewTrial>,
) -> Result<Json<()>> {
    in_background(move || {
        let board = app.library.find(&board)?.board(messages).map_err(Rejection::for_host)?;
        let names = (0..DEFAULT_PLAYERS).map(|seat| setup::default_name(seat, messages));
        let game = Game::new(board, names, fresh_seed()).map_err(Rejection::for_host)?;
        let mut people = app.lock().room().people().clone();
        people.dismiss_guests(people.code().clone());
        let mut room = Room::new(people, Looks::default(), getrandom::u32()?);
        let session = SavedSession::new(game.starting_on(field), Autosave::Off);
        room.begin(session, &Looks::default(), Origin::New);
        *app.trial.lock().unwrap_or_else(PoisonError::into_inner) = Some(room);
        Ok(Json(()))
    })
    .await
}

async fn view(State(app): Shared, Extension(messages): Language) -> Result<Response> {
    in_trial(app, move |room| {
        let frame = Frame::new(room, None, |_| None);
        Ok(Json(frame.view_for(&Caller::Host, messages.lang())).into_response())
    })
    .await
}

async fn command(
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

async fn look(State(app): Shared, Json(NewLook { name, look }): Json<NewLook>) -> Result<Json<()>> {
    in_trial(app, move |room| Ok(Json(room.change_look(&Caller::Host, &name, look)?))).await
}

async fn manage(
    State(app): Shared,
    Extension(messages): Language,
    Json(command): Json<ClassCommand>,
) -> Result<Json<()>> {
    in_trial(app, move |room| Ok(Json(room.manage_class(command, messages)?))).await
}

async fn picture(
    app: Shared,
    language: Language,
    Path(shape): Path<Shape>,
) -> Result<Json<Picture>> {
    read(app, language, move |game, messages| Picture::new(game.board(), shape, messages)).await
}

async fn read<T: Serialize + Send + 'static>(
    State(app): Shared,
    Extension(messages): Language,
    describe: impl FnOnce(&Game, Messages) -> T + Send + 'static,
) -> Result<Json<T>> {
    in_trial(app, move |room| Ok(Json(describe(room.game()?.game(), messages)))).await
}
