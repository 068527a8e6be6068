//! Picking a cell to travel to.

use explorer::rules::{Cell, Expedition, Position};
use termio::lang::Messages;
use termio::screen::Key;
use termio::tr;

use crate::keymap::Keymap;
use crate::ui::hints::Hint;
use crate::words;

/// How many cells the cursor moves with Shift.
const STRIDE: i32 = 5;

/// Where the key puts the cursor, if it moves it. Tab goes through the known treasure, and then the
/// food, nearest first.
pub fn press(
    cursor: Position,
    key: Key,
    keymap: Keymap,
    expedition: &Expedition,
) -> Option<Position> {
    if key == Key::Tab {
        let (hero, known) = (expedition.position(), |kind| expedition.find_known(kind));
        let mut finds: Vec<_> = known(Cell::Treasure).chain(known(Cell::Food)).collect();
        finds.sort_by_key(|&at| (expedition.known(at) == Some(Cell::Food), hero.distance(at)));
        let next = finds.iter().skip_while(|&&at| at != cursor).nth(1);
        return Some(next.or(finds.first()).copied().unwrap_or(cursor));
    }
    let direction = keymap.direction(key)?;
    let steps = if super::movement::is_shifted(key) { STRIDE } else { 1 };
    Some(cursor.stride(direction, steps))
}

pub fn hints(arrows: String, messages: Messages) -> Vec<Hint> {
    vec![
        (arrows, tr!(messages, "key-pick")),
        ("Tab".into(), tr!(messages, "key-next-find")),
        ("Enter".into(), tr!(messages, "key-go")),
        ("Esc".into(), tr!(messages, "key-back")),
    ]
}

/// What is under the cursor, and where.
pub fn text(cursor: Position, expedition: &Expedition, messages: Messages) -> String {
    if cursor == expedition.position() {
        return tr!(messages, "go-where");
    }
    let what = match expedition.known(cursor) {
        Some(cell) => words::cell(cell, expedition.plan(), messages),
        None => tr!(messages, "cell-unknown"),
    };
    format!("{what} {}", words::offset(expedition.position(), cursor, messages))
}
