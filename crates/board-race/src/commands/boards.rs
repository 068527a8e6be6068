//! `board-race boards`

use anyhow::Context;
use termio::lang::Messages;
use termio::text::printable;
use termio::tr;

use super::output::Output;
use crate::storage::board_file::{self, BoardFile};
use crate::storage::library::{self, Entry};
use crate::terminal::report::layout::{Align, paragraph, table};
use crate::terminal::stdout;
use race_core::Board;
use race_core::board::picture::Album;
use race_core::board::{limits, spelling};
use race_core::format::built_in;
use race_words as words;

const EXAMPLES: &str = "\
Examples:
  board-race boards
  board-race boards goose -o my-board.toml";

/// List the built-in boards and your own, or print the file of one to start from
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
    let Some(own) = library::meant_by(name.as_ref(), messages) else {
        let source = built_in::source(&name).with_context(|| unknown(&name, messages))?;
        return output.write(source, &Album::default(), "", messages);
    };
    let file = BoardFile::find(&own, limits::FILE_MIB, messages)?;
    if output.file().is_none() {
        return output.write(&file.text, &Album::default(), "", messages);
    }
    let (text, images) = file.whole(messages)?;
    output.write(&text, &images, "", messages)
}

fn list(messages: Messages) -> String {
    let footnote = paragraph("", &tr!(messages, "boards-footnote"));
    let parts = [Some(built_in_list(messages)), own_list(messages), Some(footnote)];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}

/// It has no minutes, since working them out for hundreds of boards would take seconds.
fn own_list(messages: Messages) -> Option<String> {
    let row = |(name, entry): (String, Entry)| [printable(&name), printable(&entry.name(messages))];
    let rows: Vec<_> = library::own_boards().into_iter().map(row).collect();
    let folder = library::folder().ok().filter(|_| !rows.is_empty())?;
    let heading = tr!(messages, "library-heading", folder = folder.display().to_string());
    Some(format!("{heading}\n{}", table("", &rows, [Align::Left, Align::Left]).trim_end()))
}

fn built_in_list(messages: Messages) -> String {
    let boards = board_file::built_in();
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
    lines.collect::<Vec<_>>().join("\n")
}

fn unknown(name: &str, messages: Messages) -> String {
    let known: Vec<&str> = Board::built_in_names().collect();
    match spelling::nearest(name, &known) {
        Some(nearest) => tr!(messages, "boards-unknown-nearest", name = name, nearest = nearest),
        None => tr!(messages, "boards-unknown", name = name, known = known.join(", ")),
    }
}
