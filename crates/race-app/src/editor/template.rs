//! What a new board can start as.

use race_core::Board;
use race_core::board::limits;
use race_core::format::built_in;
use race_edit::DEFAULT_FINISH;
use race_generate::generate;
use race_words as words;
use termio::lang::Messages;
use termio::tr;

/// The sizes in which random boards are offered.
const RANDOM_FINISHES: [u16; 3] = [24, 48, 80];
/// The look that a blank board begins with.
const FIRST_LOOK: &str = "theme = \"meadow\"\ntrack = \"path\"\n";

pub struct Template {
    pub name: String,
    /// The name, and the size.
    pub title: String,
    pub text: String,
    pub board: Board,
}

impl Template {
    /// A blank board, random ones, and the built-in ones.
    pub fn all(seed: u64, m: Messages) -> Vec<Self> {
        let blank = format!("format = {}\nfinish = {DEFAULT_FINISH}\n{FIRST_LOOK}", limits::FORMAT);
        let blank = (Some(tr!(m, "editor-new-blank")), blank);
        let random = RANDOM_FINISHES.into_iter().filter_map(|finish| generate(finish, None, seed));
        let random = random.map(|board| (Some(tr!(m, "editor-new-random")), board.to_toml()));
        let built_in = Board::built_in_names().filter_map(built_in::source);
        let built_in = built_in.map(|text| (None, text.to_owned()));
        let template = |(name, text): (Option<String>, String)| {
            let board = Board::from_toml(&text).ok()?;
            let name = name.unwrap_or_else(|| words::board_name(&board, m));
            let title = format!("{name} ({})", words::board_size(&board, m));
            Some(Self { name, title, text, board })
        };
        [blank].into_iter().chain(random).chain(built_in).filter_map(template).collect()
    }
}
