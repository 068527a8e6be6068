//! The questions before a game.

use race_app::setup::{self, Seat, StartOptions};
use race_core::engine::position::MAX_PLAYERS;
use race_core::{Board, DiceMode};
use race_words as words;
use termio::{tr, width};

use super::{Console, input};
use crate::storage::autosave::SavedSession;
use crate::storage::board_file;
use crate::terminal::stdout;

/// Asks for what the options leave open. `None` if the input ends first.
pub fn set_up(
    options: &StartOptions,
    console: &mut Console,
) -> anyhow::Result<Option<SavedSession>> {
    let Some(board) = or_ask(&options.board, || ask_board(console))? else { return Ok(None) };
    let seats = match &options.names {
        Some(names) => Some(options.seats(names, console.messages).map_err(anyhow::Error::msg)?),
        None => ask_players(console, options)?,
    };
    let Some(seats) = seats else { return Ok(None) };
    let Some(dice) = or_ask(&options.dice, || ask_dice(console, &board))? else { return Ok(None) };
    Ok(Some(SavedSession::start(options, board, &seats, dice)?))
}

fn or_ask<T: Clone>(
    given: &Option<T>,
    ask: impl FnOnce() -> anyhow::Result<Option<T>>,
) -> anyhow::Result<Option<T>> {
    given.clone().map_or_else(ask, |given| Ok(Some(given)))
}

fn ask_board(console: &mut Console) -> anyhow::Result<Option<Board>> {
    let messages = console.messages;
    let (names, boards): (Vec<&str>, Vec<Board>) =
        board_file::built_in_by_length().into_iter().unzip();
    let widest = names.iter().map(|name| name.len()).max().unwrap_or_default();
    stdout::print(&tr!(messages, "plain-boards"))?;
    for ((name, board), number) in names.iter().zip(&boards).zip(1..) {
        let (title, size) =
            (words::board_name(board, messages), words::board_size(board, messages));
        stdout::print(&format!("{number:>3}  {}  {title} ({size})", width::fit(name, widest)))?;
    }
    console.ask_until(&tr!(messages, "plain-ask-board"), |answer| {
        let number = if answer.is_empty() { Some(1) } else { answer.parse::<usize>().ok() };
        match number.and_then(|number| boards.get(number.checked_sub(1)?)) {
            Some(board) => Ok(board.clone()),
            None => board_file::load(&board_file::typed_path(answer), messages)
                .map_err(|error| error.to_string()),
        }
    })
}

fn ask_players(console: &mut Console, options: &StartOptions) -> anyhow::Result<Option<Vec<Seat>>> {
    let (messages, usual) = (console.messages, options.default_people());
    let limit = MAX_PLAYERS.saturating_sub(options.computers);
    if limit == 0 {
        return options.seats(&[], messages).map(Some).map_err(anyhow::Error::msg);
    }
    console.ask_until(&tr!(messages, "plain-ask-players", limit = limit, usual = usual), |answer| {
        let names = match answer.parse::<i64>() {
            _ if answer.is_empty() => setup::blank_names(usual),
            Ok(count) => setup::blank_names(count.try_into().unwrap_or(usize::MAX)),
            Err(_) if answer.contains(',') => setup::split_names(answer),
            // One word is as likely a typo, or `two`, as a name.
            Err(_) => return Err(tr!(messages, "plain-players-unclear", limit = limit)),
        };
        options.seats(&names, messages)
    })
}

fn ask_dice(console: &mut Console, board: &Board) -> anyhow::Result<Option<DiceMode>> {
    let (messages, with) = (console.messages, words::thrown_with(board.rules()));
    stdout::print(&tr!(messages, "plain-dice-modes", with = with))?;
    console.ask_until(&tr!(messages, "plain-ask-dice", with = with), |answer| match answer {
        "" | "1" => Ok(DiceMode::Computer),
        "2" => Ok(DiceMode::Manual),
        word => input::dice_mode(word).ok_or_else(|| tr!(messages, "plain-dice-unclear")),
    })
}
