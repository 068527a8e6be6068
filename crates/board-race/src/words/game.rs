//! Words for a game: how it stands.

use termio::lang::Messages;
use termio::text::printable;
use termio::tr;

use super::story;
use crate::{Board, DiceMode, Event, Game, Outcome, Player};

pub fn outcome(game: &Game, outcome: Outcome, messages: Messages) -> String {
    story(game, &[Event::Ended(outcome)], messages)
}

/// `Ola: 14, Jan: 0`
pub fn positions(game: &Game) -> String {
    let position =
        |player: &Player<'_>| format!("{}: {}", printable(player.name()), player.position());
    game.players().iter().map(position).collect::<Vec<_>>().join(", ")
}

/// `Games won: Ola – 2, Jan – 1.` The counts are in seat order.
pub fn tally(game: &Game, wins: &[u32], messages: Messages) -> String {
    let players = game.players().into_iter().zip(wins);
    let entries: Vec<String> =
        players.map(|(player, wins)| format!("{} – {wins}", printable(player.name()))).collect();
    tr!(messages, "tally", wins = entries.join(", "))
}

pub fn dice_mode(mode: DiceMode, messages: Messages) -> String {
    match mode {
        DiceMode::Computer => tr!(messages, "dice-computer"),
        DiceMode::Manual => tr!(messages, "dice-manual"),
    }
}

/// What may be typed for a throw of real dice.
pub fn pips_wanted(board: &Board, messages: Messages) -> String {
    tr!(messages, "pips-wanted", dice = board.rules().dice(), sides = board.rules().sides())
}
