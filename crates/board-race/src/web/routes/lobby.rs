//! The host's lists, and starting a game from them.

use std::sync::Arc;

use axum::extract::State;
use axum::{Extension, Json};
use race_app::room::Denial;
use race_app::setup::{Seat, StartOptions};
use race_app::view::{self, About, BoardFacts, Drawing, LobbyView, NewPlayer, Shape};
use race_core::DiceMode;
use serde::Deserialize;

use super::{Language, Shared};
use crate::storage::autosave::SavedSession;
use crate::storage::library::Entry;
use crate::web::in_background;
use crate::web::lobby::Lobby;
use crate::web::rejection::{Rejection, Result};

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct NewGame {
    board: String,
    players: Vec<NewPlayer>,
    dice: DiceMode,
    #[serde(default)]
    keeps_guests: bool,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ChosenSave {
    pub id: String,
    #[serde(default)]
    pub keeps_guests: bool,
}

pub async fn list(State(app): Shared, Extension(messages): Language) -> Result<Json<LobbyView>> {
    let shared = Arc::clone(&app);
    let (preset, file) =
        app.in_room(move |live| Ok((shared.lobby.preset(live.room()), live.file()))).await?;
    in_background(move || Ok(Json(Lobby::view(&app.library, preset, file.as_deref(), messages))))
        .await
}

pub async fn about(Extension(messages): Language, entry: Entry) -> Result<Json<About>> {
    in_background(move || {
        let mistake = || {
            let error = entry.read(messages).ok()?.reading().board().err()?;
            Some(view::first_mistake(error.problems(), messages))
        };
        Ok(Json(match entry.board(messages) {
            Ok(board) => About::Playable(BoardFacts::new(&board, messages)),
            Err(error) => About::Broken(mistake().unwrap_or_else(|| format!("{error:#}"))),
        }))
    })
    .await
}

pub async fn preview(Extension(messages): Language, entry: Entry) -> Result<Json<Drawing>> {
    in_background(move || {
        let board = entry.board(messages).map_err(Rejection::for_host)?;
        Ok(Json(Drawing::new(&board, Shape::PREVIEW, messages)))
    })
    .await
}

pub async fn start(
    State(app): Shared,
    Extension(messages): Language,
    Json(NewGame { board, players, dice, keeps_guests }): Json<NewGame>,
) -> Result<Json<()>> {
    let seat = |new: &NewPlayer| Seat { name: new.name.clone(), is_computer: new.is_computer };
    let (seats, shared) = (players.iter().map(seat).collect::<Vec<_>>(), Arc::clone(&app));
    let id = board.clone();
    let session = in_background(move || {
        let board = shared.library.find(&board)?.board(messages).map_err(Rejection::for_host)?;
        shared.lobby.start(board, &seats, dice, messages)
    })
    .await?;
    // A name that was left blank has only now been filled in.
    let named = session.game().players().into_iter().zip(players);
    let looks = named.filter_map(|(player, new)| Some((player.name(), new.look?))).collect();
    app.in_room(move |live| {
        live.change_game(session, Some(looks), keeps_guests)?;
        live.set_board_id(Some(id));
        Ok(Json(()))
    })
    .await
}

pub async fn resume(
    State(app): Shared,
    Extension(messages): Language,
    Json(ChosenSave { id, keeps_guests }): Json<ChosenSave>,
) -> Result<Json<()>> {
    let path = in_background(move || Lobby::save(&id, messages)).await?;
    app.in_room(move |live| {
        let session = SavedSession::resume(&path, messages).map_err(Rejection::for_host)?;
        live.change_game(session, None, keeps_guests).map(Json)
    })
    .await
}

/// Starts a class's game again with only the named teams, if it has not begun. The pupils stay.
pub async fn keep_teams(State(app): Shared, Json(names): Json<Vec<String>>) -> Result<Json<()>> {
    app.in_room(move |live| {
        let save = live.file();
        let (open, game) = (live.room().game()?, live.game()?);
        if game.can_undo() || !game.board().has_rounds() {
            return Err(Denial::Stale.into());
        }
        let mut seats = open.seats();
        seats.retain(|seat| names.contains(&seat.name));
        let options = StartOptions { right: Some(game.right()), save, ..StartOptions::default() };
        let session = SavedSession::start(&options, game.board().clone(), &seats, game.dice_mode());
        let mut session = session.map_err(Rejection::for_host)?;
        session.allow_replacing_file();
        live.start_again(session, live.room().settings()).map(Json)
    })
    .await
}
