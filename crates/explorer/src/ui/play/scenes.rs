//! The pictures of a reaction test.

use explorer::rules::{Answer, Round, Test};
use ratatui::text::{Line, Span};
use termio::screen::theme;

use crate::ui::style;

/// Rows of a picture. The hero is left of the `:`, which is not drawn, and the danger right of it.
type Scene = [&'static str; 5];

const STANDOFF: Scene = [
    r"        /   :      /\___/\    ",
    r"   O   /    :     ( >   < )   ",
    r"  /|\_+     :    \_\ VVV /_/  ",
    r"   |        :       |   |     ",
    r"  / \       :      _/   \_    ",
];
const PARRY: Scene = [
    r"            \ :*    /\___/\   ",
    r"        O    \:/   ( o   O )  ",
    r"       /|\___+:\===\  ---  /\ ",
    r"        |     :*     |   |    ",
    r"       / \    :     _/   \_   ",
];
const STRIKE: Scene = [
    r"                  :  * /\___/\ ",
    r"          O        :  ( x   x )",
    r"         /|\_+=====:> /\  o  /\",
    r"         /\        : *  |   |  ",
    r"       _/  |       :    /   /  ",
];
const WOUND: Scene = [
    r"   *    :     /\___/\         ",
    r" \O  *  :    ( >   < )        ",
    r"   \/   :<<===\ VVV /\        ",
    r"    \   :      |   |          ",
    r"   / /  :     /     \_        ",
];
const BRINK: Scene = [
    r"          \O/  :              ",
    r"           /   :   .       .  ",
    r" _________/_\  :       .      ",
    r" XXXXXXXXXXXX| :  .         . ",
    r" XXXXXXXXXXX/  :      .       ",
];
const FOOTHOLD: Scene = [
    r"     \O/       :              ",
    r"      |        :   .       .  ",
    r" ____/_\_____  :       .      ",
    r" XXXXXXXXXXXX| :  .         . ",
    r" XXXXXXXXXXX/  :      .       ",
];
const FALL: Scene = [
    r"                    :    .    ",
    r"                | | :       . ",
    r" ____________   \ / : .       ",
    r" XXXXXXXXXXXX|   |  :      .  ",
    r" XXXXXXXXXXX/   /O\ :  .      ",
];

/// The picture before an answer, or after it.
pub fn lines(test: Test, answer: Option<Answer>) -> [Line<'static>; 5] {
    let scene = match (test, answer) {
        (Test::Fight(_), None) => STANDOFF,
        (Test::Fight(Round::Third), Some(Answer::InTime(_))) => STRIKE,
        (Test::Fight(_), Some(Answer::InTime(_))) => PARRY,
        (Test::Fight(_), Some(Answer::TooSlow | Answer::WrongKey)) => WOUND,
        (Test::Void, None) => BRINK,
        (Test::Void, Some(Answer::InTime(_))) => FOOTHOLD,
        (Test::Void, Some(Answer::TooSlow | Answer::WrongKey)) => FALL,
    };
    let danger_style = if test == Test::Void { style::VOID } else { theme::BAD };
    scene.map(|row| {
        let (hero, danger) = row.split_once(':').unwrap_or((row, ""));
        Line::from(vec![Span::styled(hero, theme::STRONG), Span::styled(danger, danger_style)])
    })
}
