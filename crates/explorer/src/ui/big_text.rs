//! Large letters, for the title and the signal.

use ratatui::text::Line;

pub const ROWS: usize = 3;

#[rustfmt::skip]
const LETTERS: [(char, [&str; ROWS]); 12] = [
    ('A', ["▄▀▀▀▄", "█▀▀▀█", "▀   ▀"]),
    ('E', ["█▀▀▀▀", "█▀▀▀ ", "▀▀▀▀▀"]),
    ('L', ["█    ", "█    ", "▀▀▀▀▀"]),
    ('N', ["█▄  █", "█ ▀▄█", "▀   ▀"]),
    ('O', ["▄▀▀▀▄", "█   █", " ▀▀▀ "]),
    ('P', ["█▀▀▀▄", "█▀▀▀ ", "▀    "]),
    ('R', ["█▀▀▀▄", "█▀▀█ ", "▀   ▀"]),
    ('T', ["▀▀█▀▀", "  █  ", "  ▀  "]),
    ('W', ["█   █", "█ █ █", " ▀ ▀ "]),
    ('X', ["▀▄ ▄▀", " ▄▀▄ ", "▀   ▀"]),
    ('Z', ["▀▀▀█▀", " ▄▀  ", "▀▀▀▀▀"]),
    ('!', ["█", "▀", "▀"]),
];

/// The word, centred. Only the letters that the game needs exist.
pub fn large(word: &str) -> [Line<'static>; ROWS] {
    let shape = |c: char| LETTERS.iter().find(|&&(letter, _)| letter == c).map(|(_, shape)| shape);
    std::array::from_fn(|row| {
        let pieces: Vec<&str> = word.chars().filter_map(shape).map(|shape| shape[row]).collect();
        Line::from(pieces.join(" ")).centered()
    })
}
