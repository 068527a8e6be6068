//! The way from a list of questions to a board, its PDF and a game, a screen for each step.

mod after_enter;
mod files;
mod length;
mod ready;
mod review;

#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;
use std::{io, thread};

use anyhow::{Context, bail};
use race_app::lesson::{LengthStep, Next, Step};
use race_app::setup::StartOptions;
use race_core::Board;
use race_core::board::limits;
use ratatui::Frame;
use ratatui::layout::{Margin, Rect};
use termio::lang::Messages;
use termio::screen::Terminal;
use termio::{store, tr};

use self::after_enter::AfterEnter;
use self::files::FileList;
pub use self::files::is_question_file;
use self::length::LengthForm;
use self::ready::{Ready, Viewer};
use self::review::Review;
use super::ExitMessage;
use super::menu::{self, BrowserGame};
use super::screen::{self, Parent, Screen};
use crate::storage::{board_file, question_file};
use crate::system;

/// A launcher that has not failed by then is taken to be showing the file.
const LAUNCH_WAIT: Duration = Duration::from_secs(1);

/// Offers the lists of questions in the current folder. `browser` is as in [`menu::run`].
pub fn run(
    terminal: &mut Terminal,
    browser: &mut Option<BrowserGame>,
    messages: Messages,
) -> anyhow::Result<ExitMessage> {
    run_with(terminal, files::question_files_here(), browser, messages)
}

/// Offers these lists. Going back a step finds it as it was left.
pub fn run_with(
    terminal: &mut Terminal,
    offered: Vec<PathBuf>,
    browser: &mut Option<BrowserGame>,
    messages: Messages,
) -> anyhow::Result<ExitMessage> {
    let mut files = FileList::new(offered, messages);
    while let Some((source, step)) = files.run(terminal).flatten() {
        let mut review = Review::new(step);
        while let Some(cards) = AfterEnter::new(&mut review).run(terminal).flatten() {
            let topic = question_file::topic(&source);
            let step = LengthStep::new(cards, topic, termio::random::fresh_seed());
            let mut form = LengthForm::new(step, messages);
            if let Some(board) = AfterEnter::new(&mut form).run(terminal).flatten() {
                let players = form.step.players();
                return finish(terminal, &source, board, players, browser, messages);
            }
        }
    }
    Ok(None)
}

/// Saves and prints the board, and offers to play on it.
fn finish(
    terminal: &mut Terminal,
    source: &Path,
    board: Board,
    players: usize,
    browser: &mut Option<BrowserGame>,
    messages: Messages,
) -> anyhow::Result<ExitMessage> {
    let path = unused_name(source, Path::exists);
    let file = path.display().to_string();
    let text = board.to_toml();
    if board_file::is_too_large(text.as_bytes()) {
        bail!(tr!(messages, "generate-too-large", limit = limits::FILE_MIB));
    }
    store::write_atomically(&path, text.as_bytes())
        .with_context(|| tr!(messages, "output-cannot-write", file = &*file))?;
    let printed = menu::print_board(&path, &board, messages);
    let pdf = path.with_extension("pdf");
    let viewer = printed.is_ok().then(|| Box::new(move || show(&pdf)) as Viewer);
    let printed = printed.unwrap_or_else(|error| format!("{error:#}"));
    let folder = std::env::current_dir().unwrap_or_default().display().to_string();
    let saved = tr!(messages, "lesson-saved", file = file);
    let report = [saved.clone(), printed, tr!(messages, "lesson-folder", folder = folder)];
    match Ready::new(report.join("\n\n"), viewer, messages).run(terminal) {
        Some(Next::Play) => {
            let names = Some(vec![String::new(); players]);
            let options = StartOptions { board: Some(board), names, ..StartOptions::default() };
            super::new_game(terminal, &options, Parent::Menu, messages)
        }
        Some(Next::Browser) => {
            *browser = Some(BrowserGame { board: Some(path), players: Some(players) });
            Ok(Some(saved))
        }
        Some(Next::Edit) => super::edit(terminal, &path, messages),
        Some(Next::Menu | Next::OpenPdf) | None => Ok(Some(saved)),
    }
}

/// Opens a file in another program, without waiting for that to be closed.
fn show(file: &Path) -> io::Result<()> {
    // A bare name that begins with a dash would be taken for an option.
    let file = std::path::absolute(file)?;
    let (sender, outcome) = mpsc::channel();
    thread::spawn(move || sender.send(system::launch(file)));
    outcome.recv_timeout(LAUNCH_WAIT).unwrap_or(Ok(()))
}

/// `tables.toml` for `tables.xlsx`, or else `tables-2.toml`, so that no board or PDF is replaced.
fn unused_name(source: &Path, exists: impl Fn(&Path) -> bool) -> PathBuf {
    let stem = source.file_stem().unwrap_or_default().to_string_lossy();
    let numbered = (2..).map(|number| format!("{stem}-{number}.toml"));
    let mut names = [format!("{stem}.toml")].into_iter().chain(numbered).map(PathBuf::from);
    names.find(|name| !exists(name) && !exists(&name.with_extension("pdf"))).unwrap_or_default()
}

/// Draws the frame of a step, and gives the room inside it.
fn page(frame: &mut Frame<'_>, step: Step, keys: &[(&str, String)], messages: Messages) -> Rect {
    screen::page(frame, &step.title(messages), keys).inner(Margin::new(1, 0))
}
