//! `board-race boards`

use anyhow::Context;
use termio::lang::Messages;
use termio::tr;

use super::figures::{Align, number, paragraph, table};
use crate::Board;
use crate::analysis::expected_turns;
use crate::board::spelling;
use crate::format::built_in;
use crate::terminal::stdout;
use crate::words;

const EXAMPLES: &str = "\
Examples:
  board-race boards
  board-race boards goose > my-board.toml";

/// List the built-in boards, or print the file of one to start from
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The board to print
    name: Option<String>,
}

pub fn run(arguments: Arguments, messages: Messages) -> anyhow::Result<()> {
    match arguments.name {
        Some(name) => {
            let source = built_in::source(&name).with_context(|| unknown(&name, messages))?;
            stdout::print(source.trim_end())
        }
        None => stdout::print(&list(messages)),
    }
}

fn list(messages: Messages) -> String {
    let mut rows = vec![[
        tr!(messages, "boards-name"),
        tr!(messages, "boards-title"),
        tr!(messages, "boards-size"),
        tr!(messages, "boards-turns"),
    ]];
    rows.extend(Board::built_in_names().filter_map(|name| {
        let board = Board::built_in(name)?;
        Some([
            name.to_owned(),
            words::board_name(&board, messages),
            words::board_size(&board, messages),
            expected_turns(&board).map_or("?".to_owned(), |turns| number(turns, 0, messages)),
        ])
    }));
    let table = table("", &rows, [Align::Left, Align::Left, Align::Left, Align::Right]);
    format!("{table}\n\n{}", paragraph("", &tr!(messages, "boards-footnote")))
}

fn unknown(name: &str, messages: Messages) -> String {
    let known: Vec<&str> = Board::built_in_names().collect();
    match spelling::nearest(name, &known) {
        Some(nearest) => tr!(messages, "boards-unknown-nearest", name = name, nearest = nearest),
        None => tr!(messages, "boards-unknown", name = name, known = known.join(", ")),
    }
}
