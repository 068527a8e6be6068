//! `board-race print`

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::Context;
use termio::lang::Messages;
use termio::{exit, tr};

use crate::storage::board_file::BoardFile;
use crate::storage::pages::{self, FirstPage};
use crate::system::PROGRAM;
use crate::terminal::stdout;
use race_core::board::limits;
use race_draw::{Layout, Paper, Print, Sheets};

const EXAMPLES: &str = "\
Examples:
  board-race print goose -o goose.pdf         Every page in one PDF
  board-race print quiz.toml -o quiz.pdf --paper letter --sheets 4
  board-race print goose                      Write goose.svg

An SVG holds one page, so further pages go to FILE-2.svg and so on.

Icons: Twemoji, by Twitter, Inc. and other contributors, CC BY 4.0
<https://creativecommons.org/licenses/by/4.0/>. Font: DejaVu Sans.";

/// Draw a board of up to 200 fields with its rules, cards and answers, to print and play on
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A board file, or the name of a built-in board
    board: PathBuf,
    /// FILE.pdf, FILE.svg, or - for SVG on standard output [default: NAME.svg, or redirected output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The size of the paper
    #[arg(long, value_enum, default_value_t, ignore_case = true, value_name = "SIZE")]
    paper: Paper,
    /// Spread the track over so many sheets, to tape together
    #[arg(long, value_enum, default_value_t, value_name = "N")]
    sheets: Sheets,
}

pub fn run(arguments: Arguments, messages: Messages) -> anyhow::Result<()> {
    let file = BoardFile::find(&arguments.board, limits::FILE_MIB, messages)?;
    let board = file.board(messages)?;
    let layout = Layout { paper: arguments.paper, sheets: arguments.sheets };
    let print = Print::new(&board, layout, messages).context(file.path.display().to_string())?;
    let missing = pages::missing_characters(&print);
    let warning = match arguments.output {
        Some(path) if pages::has_extension(&path, "pdf") => {
            stdout::print(&pages::write_pdf(&print, &path, FirstPage::ReplacesAny, messages)?)?;
            missing.map(|missing| tr!(messages, "print-boxes", characters = missing))
        }
        output => {
            write_svg(&print.to_svg(), output, &file, messages)?;
            missing.map(|missing| tr!(messages, "print-needs-font", characters = missing))
        }
    };
    warning.inspect(|warning| exit::warn(PROGRAM, warning));
    Ok(())
}

fn write_svg(
    pages: &[String],
    output: Option<PathBuf>,
    file: &BoardFile,
    messages: Messages,
) -> anyhow::Result<()> {
    let default = Path::new(file.path.file_stem().unwrap_or_default()).with_added_extension("svg");
    let (path, first) = match output {
        Some(path) if path != Path::new("-") => (path, FirstPage::ReplacesAny),
        None if io::stdout().is_terminal() => (default, FirstPage::ReplacesOwn),
        _ => (pages::beside_redirected(&default), FirstPage::LeftOut),
    };
    let written = pages::write_svg(pages, &path, first, messages)?;
    let files: Vec<String> = written.iter().map(|path| path.display().to_string()).collect();
    let (count, files) = (files.len(), files.join(", "));
    match first {
        FirstPage::LeftOut => {
            if count > 0 {
                // Whatever reads the pipe expects a picture, so this goes to the person instead.
                exit::warn(PROGRAM, tr!(messages, "print-not-piped", files = files));
            }
            stdout::print(pages[0].trim_end())
        }
        // After `-o /dev/stdout`, a report would spoil the picture.
        _ if !path.is_file() => Ok(()),
        _ => stdout::print(&tr!(messages, "print-written", pages = count, files = files)),
    }
}
