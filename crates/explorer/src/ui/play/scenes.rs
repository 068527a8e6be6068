//! The pictures of a reaction test.

use explorer::rules::{Answer, Cell, Foe, Test};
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

/// An enemy that is drawn in place of the wanderer.
fn portrait(foe: Foe) -> Option<Scene> {
    Some(match foe {
        Foe::Wanderer => return None,
        Foe::Fox => [
            r"   /\ /\          ",
            r"  ( ^ ^ )     /\  ",
            r"   \ v /_____/ /  ",
            r"    |  ____  _/   ",
            r"    |_|    |_|    ",
        ],
        Foe::Wolf => [
            r"     /|_/|        ",
            r"  __/ o  \______  ",
            r" <vvv_          \~",
            r"      \ |----\ |  ",
            r"      /_/    /_/  ",
        ],
        Foe::Snake => [
            r"      ____        ",
            r"  >--<o   \       ",
            r"       \  /       ",
            r"     __/ /____    ",
            r"    (_________)~~ ",
        ],
        Foe::Shade => [
            r"      .---.       ",
            r"     ( O O )      ",
            r"   ~~|  o  |~~    ",
            r"     |     |      ",
            r"     '^'^'^'      ",
        ],
        Foe::Guardian => [
            r"  |\  \|||||/     ",
            r"  | ) [ O O ]     ",
            r"  |/__|#####|__   ",
            r"  |   |#####|  |  ",
            r"  |  _|_| |_|_    ",
        ],
    })
}

/// The picture before an answer, or after it. `is_last` tells that the round ends the fight.
pub fn lines(
    test: Test,
    foe: Option<Foe>,
    answer: Option<Answer>,
    is_last: bool,
) -> [Line<'static>; 5] {
    let scene = match (test, answer) {
        (Test::Fight(_), None) => STANDOFF,
        (Test::Fight(_), Some(Answer::InTime(_))) if is_last => STRIKE,
        (Test::Fight(_), Some(Answer::InTime(_))) => PARRY,
        (Test::Fight(_), Some(_)) => WOUND,
        (Test::Void, None) => BRINK,
        (Test::Void, Some(Answer::InTime(_))) => FOOTHOLD,
        (Test::Void, Some(_)) => FALL,
    };
    let danger_style =
        foe.map_or(style::VOID, |foe| style::cell(Cell::Enemy(foe)).style.not_reversed());
    std::array::from_fn(|row| {
        let (hero, danger) = scene[row].split_once(':').unwrap_or((scene[row], ""));
        let danger = foe.and_then(portrait).map_or(danger, |portrait| portrait[row]);
        Line::from(vec![Span::styled(hero, theme::STRONG), Span::styled(danger, danger_style)])
    })
}
