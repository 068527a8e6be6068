//! Picking a cell to travel to.

use explorer::rules::{Cell, EDGE, Expedition, Position};
use termio::lang::Messages;
use termio::screen::Key;
use termio::tr;

use crate::keymap::Keymap;
use crate::ui::hints::Hint;
use crate::words;

/// How many cells the cursor moves with Shift.
const STRIDE: usize = 5;

/// Where the key puts the cursor, if it moves it. Tab goes through the known treasure, and then the
/// food, nearest first.
pub fn press(
    cursor: Position,
    key: Key,
    keymap: Keymap,
    expedition: &Expedition,
) -> Option<Position> {
    if key == Key::Tab {
        let known = |at| expedition.visibility(at).cell();
        let is_find = |&at: &Position| matches!(known(at), Some(Cell::Treasure | Cell::Food));
        let mut finds: Vec<_> = expedition.explored().filter(is_find).collect();
        finds
            .sort_by_key(|&at| (known(at) == Some(Cell::Food), expedition.position().distance(at)));
        let next = finds.iter().skip_while(|&&at| at != cursor).nth(1);
        return Some(next.or(finds.first()).copied().unwrap_or(cursor));
    }
    let direction = keymap.direction(key)?;
    let steps = if super::movement::is_shifted(key) { STRIDE } else { 1 };
    let to = (0..steps).fold(cursor, |at, _| at.step(direction));
    Some(Position::new(to.x.clamp(-EDGE, EDGE), to.y.clamp(-EDGE, EDGE)))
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
    let what = match expedition.visibility(cursor).cell() {
        Some(cell) => words::cell(cell, expedition.plan(), messages),
        None => tr!(messages, "cell-unknown"),
    };
    format!("{what} {}", words::offset(expedition.position(), cursor, messages))
}
