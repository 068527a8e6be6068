//! A game on the track.

use race_core::{Board, Game, Player};
use race_words as words;
use ratatui::layout::Size;
use termio::lang::Messages;
use termio::text::printable;

use super::{Geometry, Tile, Token, Track};

/// The track with these pawns on their fields.
pub fn with_pawns<'a>(
    board: &'a Board,
    pawns: &'a [(Token, u16)],
    geometry: Geometry,
    follow: u16,
    messages: Messages,
) -> Track<'a> {
    let tile = move |field: u16| {
        let here = pawns.iter().filter(|&&(_, at)| at == field).map(|(token, _)| token.clone());
        Tile { pawns: here.collect(), ..Tile::of(board, field, messages) }
    };
    Track { geometry, tile: Box::new(tile), follow }
}

/// Each player's token, with the field that it is on.
pub fn pawns(game: &Game) -> Vec<(Token, u16)> {
    let players = game.players();
    let tokens = Token::assign(&players.iter().map(|player| player.name()).collect::<Vec<_>>());
    tokens.into_iter().zip(players.iter().map(|player| player.position())).collect()
}

/// The track of a board that nobody plays on yet.
pub fn empty(board: &Board, room: Size, messages: Messages) -> Track<'_> {
    with_pawns(board, &[], Geometry::of(board, room), 0, messages)
}

/// The pawns without those that have finished and left the board, while the others play on.
pub fn still_racing(game: &Game, pawns: &[(Token, u16)]) -> Vec<(Token, u16)> {
    let has_left = |seat: usize, field: u16| {
        field == game.board().finish() && words::place(game, seat).is_some()
    };
    let racing = pawns.iter().enumerate().filter(|&(seat, &(_, field))| !has_left(seat, field));
    racing.map(|(_, pawn)| pawn.clone()).collect()
}

/// `[O] Ola: 14`, for every player.
pub fn standings(game: &Game, messages: Messages) -> Vec<String> {
    let line = |(seat, ((token, _), player)): (usize, ((Token, u16), Player<'_>))| {
        let name = format!("{} {}", token.span(), printable(player.name()));
        words::standing(game, seat, &name, messages)
    };
    pawns(game).into_iter().zip(game.players()).enumerate().map(line).collect()
}
