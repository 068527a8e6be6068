//! The results of the game in the room and of past games. All of this is for the host on this computer.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::response::Response;
use axum::{Extension, Json};
use race_app::results::{self, Format, Results, ResultsView};
use race_app::room::{Denial, Looks};
use race_app::setup::{self, StartOptions};
use race_app::view::PastGame;
use race_core::Game;
use termio::lang::Messages;
use termio::random::fresh_seed;
use termio::tr;

use super::lobby::ChosenSave;
use super::{Language, Shared};
use crate::storage::autosave::SavedSession;
use crate::storage::fonts::SystemFonts;
use crate::storage::library;
use crate::storage::saves;
use crate::web::http::upload::attachment;
use crate::web::lobby::Lobby;
use crate::web::rejection::{Rejection, Result};
use crate::web::{App, in_background};

/// The id of the game in the room, which may have no file, or one that is not among the saves.
const IN_ROOM: &str = "room";

async fn find(app: &Arc<App>, id: String, messages: Messages) -> Result<Game> {
    if id == IN_ROOM {
        return app.in_room(|live| Ok(live.game()?.clone())).await;
    }
    let load =
        move || saves::load(&Lobby::save(&id, messages)?, messages).map_err(Rejection::for_host);
    in_background(load).await
}

pub async fn list(Extension(messages): Language) -> Result<Json<Vec<PastGame>>> {
    in_background(move || Lobby::past_games(messages)).await.map(Json)
}

pub async fn show(
    State(app): Shared,
    Extension(messages): Language,
    Path(id): Path<String>,
) -> Result<Json<ResultsView>> {
    let game = find(&app, id, messages).await?;
    in_background(move || Ok(Json(ResultsView::of(&game, messages.isolating())))).await
}

pub async fn download(
    State(app): Shared,
    Extension(messages): Language,
    Path((id, extension)): Path<(String, String)>,
) -> Result<Response> {
    let format = Format::of_extension(&extension).ok_or(Denial::NotFound)?;
    let game = find(&app, id, messages).await?;
    let title = race_words::board_name(game.board(), messages);
    let stem = library::file_stem(&title);
    let name = format!("{stem}-{}.{extension}", tr!(messages, "library-results-file"));
    let file = in_background(move || {
        Results::of(&game, messages)
            .file(format, SystemFonts::default(), messages)
            .map_err(Rejection::for_host)
    });
    Ok(attachment(&name, format.media_type(), file.await?))
}

/// Starts a game of the questions that went badly, for the same teams.
pub async fn practise(
    State(app): Shared,
    Extension(messages): Language,
    Json(ChosenSave { id, keeps_guests }): Json<ChosenSave>,
) -> Result<Json<()>> {
    let game = find(&app, id, messages).await?;
    let session = in_background(move || {
        let board = results::practice_board(&game, fresh_seed(), messages);
        let board = board.ok_or_else(|| Denial::Refused(tr!(messages, "class-none-went-badly")))?;
        let seats = setup::seats_of(&game);
        SavedSession::start(&StartOptions::default(), board, &seats, game.dice_mode())
            .map_err(Rejection::for_host)
    });
    let (session, looks) = (session.await?, Some(Looks::default()));
    app.in_room(move |live| live.change_game(session, looks, keeps_guests)).await.map(Json)
}

/// Deletes a game. If it is the one in the room, its guests are sent away too.
pub async fn delete(
    State(app): Shared,
    Extension(messages): Language,
    Json(ChosenSave { id, .. }): Json<ChosenSave>,
) -> Result<Json<()>> {
    app.in_room(move |live| {
        let file = if id == IN_ROOM {
            live.game()?;
            live.file()
        } else {
            Some(Lobby::save(&id, messages)?)
        };
        let is_in_room = live.file() == file;
        file.as_deref().map(saves::delete).transpose().map_err(Rejection::for_host)?;
        if is_in_room { live.end_game().map(Json) } else { Ok(Json(())) }
    })
    .await
}
