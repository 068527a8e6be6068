//! Choosing among the unfinished games.

use race_words as words;
use termio::{exit, tr};

use super::Console;
use crate::storage::autosave::SavedSession;
use crate::storage::saves::SavedGames;
use crate::system::PROGRAM;
use crate::terminal::stdout;

enum Choice {
    Resume(usize),
    Delete(usize),
}

/// Offers the unfinished games until one is chosen, or none is left.
pub fn choose_saved(console: &mut Console) -> anyhow::Result<Option<SavedSession>> {
    let messages = console.messages;
    let mut saves = SavedGames::read(messages)?;
    saves.errors.iter().for_each(|(_, error)| exit::warn(PROGRAM, error));
    while !saves.games.is_empty() {
        stdout::print(&tr!(messages, "saved-title"))?;
        for (saved, number) in saves.games.iter().zip(1..) {
            let (board, players) = (
                words::board_name(saved.game.board(), messages),
                words::positions(&saved.game, messages),
            );
            stdout::print(&format!("{number:>3}  {}  {board} ({players})", saved.date()))?;
        }
        let count = saves.games.len();
        let parse = |answer: &str| {
            choice(answer, count).ok_or_else(|| tr!(messages, "plain-saved-unclear", count = count))
        };
        match console.ask_until(&tr!(messages, "plain-ask-saved"), parse)? {
            Some(Choice::Resume(index)) => {
                return SavedSession::resume(&saves.games[index].path, messages).map(Some);
            }
            Some(Choice::Delete(index)) => stdout::print(&saves.delete(index, messages))?,
            None => return Ok(None),
        }
    }
    stdout::print(&tr!(messages, "saved-empty"))?;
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
