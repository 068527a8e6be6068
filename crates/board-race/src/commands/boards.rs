//! `board-race boards`

use anyhow::Context;
use termio::lang::Messages;
use termio::tr;

use super::output::Output;
use crate::terminal::report::layout::{Align, paragraph, table};
use crate::terminal::stdout;
use race_core::Board;
use race_core::board::spelling;
use race_core::format::built_in;
use race_words as words;

const EXAMPLES: &str = "\
Examples:
  board-race boards
  board-race boards goose -o my-board.toml";

/// List the built-in boards, or print the file of one to start from
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("output", |output| output.requires("name")))]
pub struct Arguments {
    /// The board to print
    name: Option<String>,
    #[command(flatten)]
    output: Output,
}

pub fn run(Arguments { name, output }: Arguments, messages: Messages) -> anyhow::Result<()> {
    let Some(name) = name else { return stdout::print(&list(messages)) };
    let source = built_in::source(&name).with_context(|| unknown(&name, messages))?;
    output.write(source, "", messages)
}

fn list(messages: Messages) -> String {
    let boards: Vec<_> =
        Board::built_in_names().filter_map(|name| Some((name, Board::built_in(name)?))).collect();
    let heading = [
        tr!(messages, "boards-name"),
        tr!(messages, "boards-title"),
        tr!(messages, "boards-size"),
        tr!(messages, "boards-minutes"),
    ];
    let row = |(name, board): &(&str, Board)| {
        let minutes = words::listed_minutes(board).map(|[few, more]| format!("{few}–{more}"));
        let (title, size) =
            (words::board_name(board, messages), words::board_size(board, messages));
        [(*name).to_owned(), title, size, minutes.unwrap_or("?".to_owned())]
    };
    let rows: Vec<_> = [heading].into_iter().chain(boards.iter().map(row)).collect();
    let table = table("", &rows, [Align::Left, Align::Left, Align::Left, Align::Right]);
    let abouts =
        boards.iter().map(|(_, board)| board.about().map(|about| words::text(about, messages)));
    let lines =
        table.lines().zip([None].into_iter().chain(abouts)).map(|(row, about)| match about {
            Some(about) => format!("{row}\n{}", paragraph("    ", &about)),
            None => row.to_owned(),
        });
    let footnote = paragraph("", &tr!(messages, "boards-footnote"));
    format!("{}\n\n{footnote}", lines.collect::<Vec<_>>().join("\n"))
}

fn unknown(name: &str, messages: Messages) -> String {
    let known: Vec<&str> = Board::built_in_names().collect();
    match spelling::nearest(name, &known) {
        Some(nearest) => tr!(messages, "boards-unknown-nearest", name = name, nearest = nearest),
        None => tr!(messages, "boards-unknown", name = name, known = known.join(", ")),
    }
}
