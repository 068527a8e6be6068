//! Choosing among the unfinished games.

use termio::{exit, tr};

use super::Console;
use crate::storage::saves::Shelf;
use crate::system::PROGRAM;
use crate::table::session::Session;
use crate::terminal::stdout;
use crate::words;

enum Choice {
    Resume(usize),
    Delete(usize),
}

/// Offers the unfinished games until one is chosen, or none is left.
pub fn choose_saved(console: &mut Console) -> anyhow::Result<Option<Session>> {
    let messages = console.messages;
    let mut shelf = Shelf::read(messages)?;
    shelf.complaints.iter().for_each(|complaint| exit::warn(PROGRAM, complaint));
    while !shelf.games.is_empty() {
        stdout::print(&tr!(messages, "shelf-title"))?;
        for (saved, number) in shelf.games.iter().zip(1..) {
            let (board, players) =
                (words::board_name(saved.game.board(), messages), words::positions(&saved.game));
            stdout::print(&format!("{number:>3}  {}  {board} ({players})", saved.date()))?;
        }
        let count = shelf.games.len();
        let understand = |answer: &str| {
            choice(answer, count).ok_or_else(|| tr!(messages, "plain-shelf-unclear", count = count))
        };
        match console.ask_until(&tr!(messages, "plain-ask-shelf"), understand)? {
            Some(Choice::Resume(index)) => {
                return Session::resume(&shelf.games[index].path, messages).map(Some);
            }
            Some(Choice::Delete(index)) => stdout::print(&shelf.delete(index, messages))?,
            None => return Ok(None),
        }
    }
    stdout::print(&tr!(messages, "shelf-empty"))?;
    Ok(None)
}

fn choice(answer: &str, count: usize) -> Option<Choice> {
    let index =
        |number: &str| number.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < count);
    match answer.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
        [] => Some(Choice::Resume(0)),
        ["delete" | "usuń" | "usun", number] => index(number).map(Choice::Delete),
        [number] => index(number).map(Choice::Resume),
        _ => None,
    }
}
