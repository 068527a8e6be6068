//! Words for a game: how it stands.

use termio::lang::Messages;
use termio::text::printable;
use termio::tr;

use super::{story, thrown_with};
use race_core::{Board, DiceMode, Event, Game, Outcome, Player, Waiting};

pub fn outcome(game: &Game, outcome: Outcome, messages: Messages) -> String {
    story(game, &[Event::Ended(outcome)], messages)
}

/// `Ola: 14, Jan: 0`, and what a game that has stopped in mid-throw waits for.
pub fn positions(game: &Game, messages: Messages) -> String {
    let position = |(seat, player): (usize, Player<'_>)| {
        let name = printable(player.name());
        match place(game, seat) {
            Some(place) => tr!(messages, "standing-placed", name = name, place = place),
            None => tr!(messages, "standing", name = name, field = player.position()),
        }
    };
    let positions =
        game.players().into_iter().enumerate().map(position).collect::<Vec<_>>().join(", ");
    match game.waiting_for() {
        Some(Waiting::Choice(_)) => tr!(messages, "waits-for-choice", positions = positions),
        Some(Waiting::Answer { .. } | Waiting::Scores { .. }) => {
            tr!(messages, "waits-for-answer", positions = positions)
        }
        None if game.can_play_on() => tr!(messages, "can-play-on", positions = positions),
        None if game.is_ranked() => positions,
        None if game.has_played_on() && game.places().len() < game.players().len() => {
            tr!(messages, "nobody-else-finishes", positions = positions)
        }
        Some(Waiting::Throw | Waiting::Card(_) | Waiting::Round) | None => positions,
    }
}

/// `Ola: 14`, with any delay, or else the place that she has taken.
pub fn standing(game: &Game, seat: usize, name: &str, messages: Messages) -> String {
    let player = game.players()[seat];
    let field = player.position();
    match (place(game, seat), player.turns_to_miss()) {
        (Some(place), _) => tr!(messages, "standing-placed", name = name, place = place),
        (None, 0) if player.is_held() => tr!(messages, "standing-held", name = name, field = field),
        (None, 0) => tr!(messages, "standing", name = name, field = field),
        (None, turns) => {
            tr!(messages, "standing-delayed", name = name, field = field, turns = turns)
        }
    }
}

/// The place that a seat has taken, counted from 1, in a game that is played on after its win,
/// or that has ended with places for all.
pub fn place(game: &Game, seat: usize) -> Option<usize> {
    if game.is_ranked() {
        return Some(game.standings()[seat]);
    }
    let place = game.places().iter().position(|&placed| placed == seat)? + 1;
    game.has_played_on().then_some(place)
}

/// `The game took 34 throws.`, or so many rounds.
pub fn game_took(game: &Game, messages: Messages) -> String {
    if game.board().has_rounds() {
        return tr!(messages, "result-rounds", count = game.rounds_played());
    }
    let throws = game.throw_count() - usize::from(game.is_finished_early());
    tr!(messages, "result-throws", count = throws, with = thrown_with(game.board().rules()))
}

/// Whose move has just been taken back. That player is in play again.
pub fn undone(game: &Game, messages: Messages) -> String {
    match game.seat_in_play().filter(|_| !game.board().has_rounds()) {
        Some(seat) => tr!(messages, "undone-of", name = printable(game.players()[seat].name())),
        None => tr!(messages, "undone"),
    }
}

/// `Games won: Ola – 2, Jan – 1.` The counts are in seat order.
pub fn tally(game: &Game, wins: &[u32], messages: Messages) -> String {
    let players = game.players().into_iter().zip(wins);
    let entries: Vec<String> = players
        .map(|(player, wins)| format!("{} – {wins}", messages.isolate(printable(player.name()))))
        .collect();
    tr!(messages, "tally", wins = entries.join(", "))
}

pub fn dice_mode(board: &Board, mode: DiceMode, messages: Messages) -> String {
    let with = thrown_with(board.rules());
    match mode {
        DiceMode::Computer => tr!(messages, "dice-computer", with = with),
        DiceMode::Manual => tr!(messages, "dice-manual", with = with),
    }
}

/// What may be typed for a throw of real dice.
pub(super) fn pips_wanted(board: &Board, messages: Messages) -> String {
    tr!(messages, "pips-wanted", dice = board.rules().dice(), sides = board.rules().sides())
}
