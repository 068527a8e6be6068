//! `board-race print`

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use race_core::board::limits;
use race_draw::{Layout, Paper, Print, Sheets};
use termio::lang::Messages;
use termio::{exit, tr};

use crate::storage::board_file::BoardFile;
use crate::storage::fonts::SystemFonts;
use crate::storage::has_extension;
use crate::storage::pages::{self, Output, Replace};
use crate::system::PROGRAM;
use crate::terminal::stdout;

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
    /// A .toml or .boardrace file, or the name of a built-in board or of one of your own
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
    /// Replace a file even if it is not an earlier print
    #[arg(long)]
    force: bool,
}

pub fn run(arguments: Arguments, messages: Messages) -> anyhow::Result<()> {
    let file = BoardFile::find(&arguments.board, limits::FILE_MIB, messages)?;
    let board = file.board(messages)?;
    let layout = Layout { paper: arguments.paper, sheets: arguments.sheets, ..Layout::default() };
    let print = Print::new(&board, layout, SystemFonts::default(), messages)
        .context(file.path.display().to_string())?;
    let replace = if arguments.force { Replace::Anything } else { Replace::EarlierPrints };
    let default = Path::new(file.path.file_stem().unwrap_or_default()).with_added_extension("svg");
    match arguments.output {
        Some(path) if has_extension(&path, "pdf") => {
            stdout::print(&pages::write_pdf(&print, &path, replace, messages)?)?;
        }
        Some(path) if has_extension(&path, "svg") => {
            svg_to_files(&print.to_svg(), &path, replace, messages)?;
        }
        Some(path) if path != Path::new("-") => {
            bail!(tr!(messages, "print-unknown-ending", file = path.display().to_string()));
        }
        None if io::stdout().is_terminal() => {
            svg_to_files(&print.to_svg(), &default, replace, messages)?;
        }
        _ => svg_to_stdout(&print.to_svg(), &default, replace, messages)?,
    }
    Ok(())
}

fn svg_to_files(
    pages: &[String],
    first: &Path,
    replace: Replace,
    messages: Messages,
) -> anyhow::Result<()> {
    let files = outputs(pages, first);
    pages::write(&files, replace, messages)?;
    let written = names(files.iter().map(|(output, _)| output));
    stdout::print(&tr!(messages, "print-written", pages = pages.len(), files = written))?;
    warn_of_spare_pages(first, pages.len(), messages);
    Ok(())
}

/// Only the first page goes to standard output. The others are named as if it went to `default`.
fn svg_to_stdout(
    pages: &[String],
    default: &Path,
    replace: Replace,
    messages: Messages,
) -> anyhow::Result<()> {
    // An earlier print of that name keeps its own further pages.
    let is_taken = Output::svg(default, 1).is_earlier_print();
    let first = if is_taken { default.with_extension("stdout.svg") } else { default.to_owned() };
    let files = &outputs(pages, &first)[1..];
    // The shell empties the file after `>`, so an empty one may be waiting for the first page.
    let is_empty = |path: &Path| path.metadata().is_ok_and(|found| found.len() == 0);
    if let Some((output, _)) = files.iter().find(|(output, _)| is_empty(&output.path)) {
        bail!(tr!(messages, "print-in-the-way", file = names([output])));
    }
    pages::write(files, replace, messages)?;
    if !files.is_empty() {
        let written = names(files.iter().map(|(output, _)| output));
        exit::warn(PROGRAM, tr!(messages, "print-not-piped", files = written));
    }
    warn_of_spare_pages(&first, pages.len(), messages);
    stdout::print(pages[0].trim_end())
}

fn outputs<'a>(pages: &'a [String], first: &Path) -> Vec<(Output, &'a [u8])> {
    let numbered = pages.iter().zip(1..);
    numbered.map(|(page, number)| (Output::svg(first, number), page.as_bytes())).collect()
}

/// The last pages of an earlier, longer print could be taken for part of this one.
fn warn_of_spare_pages(first: &Path, page_count: usize, messages: Messages) {
    let later = (page_count + 1..).map(|number| Output::svg(first, number));
    let spare: Vec<Output> = later.take_while(Output::is_earlier_print).collect();
    if !spare.is_empty() {
        exit::warn(PROGRAM, tr!(messages, "print-spare-pages", files = names(&spare)));
    }
}

fn names<'a>(outputs: impl IntoIterator<Item = &'a Output>) -> String {
    let names: Vec<_> = outputs.into_iter().map(|file| file.path.display().to_string()).collect();
    names.join(", ")
}
