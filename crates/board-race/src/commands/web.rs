//! `board-race web`

use std::net::IpAddr;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use race_app::setup::StartOptions;
use race_core::format::save::{self, SAVE_MIB};
use race_words::CATALOG;
use termio::arguments::{Reason, whole_number};
use termio::lang::Messages;
use termio::{exit, tr};

use super::play::GameArguments;
use crate::storage::autosave::SavedSession;
use crate::storage::board_file::BoardFile;
use crate::storage::library::Library;
use crate::storage::saves::SaveFailure;
use crate::system::{self, PROGRAM};
use crate::terminal::stdout;
use crate::web::{FirstScreen, Launch, Reach, Server, is_alike};

const EXAMPLES: &str = "\
Examples:
  board-race web
  board-race web frog-pond --names Ola,Jan
  board-race web zoo-quiz --players 4 --lan
  board-race web sunday.toml";

/// Play, make and print games in a browser; whatever the options leave open is asked on the page
#[derive(Debug, Default, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A .toml or .boardrace file, the name of a built-in board or of one of your own, or a save
    #[arg(value_name = "BOARD|SAVE")]
    file: Option<PathBuf>,
    #[command(flatten)]
    game: GameArguments,
    /// The port to listen on; 0 is any free one [default: 7223, or any if that is taken]
    #[arg(long, value_name = "N", value_parser = whole_number(0..=u16::MAX))]
    port: Option<u16>,
    /// Let other devices on this network join from the start, over plain HTTP
    #[arg(long)]
    lan: bool,
    /// Let other devices use only this one of the machine's addresses
    #[arg(long, value_name = "IP", value_parser = address)]
    address: Option<IpAddr>,
    /// Print the address, and do not open a browser
    #[arg(long)]
    no_open: bool,
    #[arg(skip)]
    first_screen: FirstScreen,
}

impl From<FirstScreen> for Arguments {
    fn from(first_screen: FirstScreen) -> Self {
        Self { first_screen, ..Self::default() }
    }
}

fn address(typed: &str) -> Result<IpAddr, Reason> {
    typed.parse().map_err(|_| Reason::new(&CATALOG, |m| tr!(m, "value-address")))
}

pub fn run(arguments: Arguments, messages: Messages) -> anyhow::Result<()> {
    let Arguments { file, game, port, lan, address, no_open, first_screen } = arguments;
    let (session, options) = match file.as_deref().and_then(|file| as_save(file, messages)) {
        Some(_) if game != GameArguments::default() => bail!(tr!(messages, "web-save-has-players")),
        Some(save) => (Some(SavedSession::resume(&save, messages)?), StartOptions::default()),
        None => {
            let options = game.into_options(file.clone(), messages)?;
            (new_game(&options, messages)?, options)
        }
    };
    let reach = Reach { is_open: lan, only: address.filter(|address| !address.is_unspecified()) };
    let library = Library::new(file.as_deref().zip(options.board.as_ref()), messages);
    let server =
        Server::bind(Launch { session, options, library, port, reach, first_screen }, messages)?;
    stdout::print(&server.address())?;
    // Whoever reads the first line may have closed the pipe since, and the game goes on.
    let lines = server.directions().into_iter().chain([tr!(messages, "web-running")]);
    lines.for_each(|line| drop(stdout::print(&line)));
    if !no_open {
        open_browser(server.address(), messages);
    }
    let farewell = server.run()?.unwrap_or_else(|| tr!(messages, "web-stopped"));
    drop(stdout::print(&farewell));
    Ok(())
}

/// The file that a name stands for, if it is a saved game.
fn as_save(named: &Path, messages: Messages) -> Option<PathBuf> {
    // Reading a pipe here would leave nothing for the real reader.
    if named.exists() && !named.is_file() {
        return None;
    }
    let file = BoardFile::find(named, SAVE_MIB, messages).ok()?;
    save::is_save(&file.text).then_some(file.path)
}

/// The game, if the options leave nothing open.
fn new_game(options: &StartOptions, messages: Messages) -> anyhow::Result<Option<SavedSession>> {
    let (Some(board), Some(names), Some(dice)) = (&options.board, &options.names, options.dice)
    else {
        return Ok(None);
    };
    let seats = options.seats(names, messages).map_err(|why| anyhow!(why))?;
    let session = SavedSession::start(options, board.clone(), &seats, dice)?;
    let Some(path) = session.occupied_file() else { return Ok(Some(session)) };
    // A host who repeats the command in mid-game means to go on.
    match SavedSession::resume(&path, messages) {
        Ok(left) if !left.is_over() && is_alike(left.game(), session.game()) => Ok(Some(left)),
        _ => bail!(SaveFailure::Occupied.describe(&path, messages)),
    }
}

/// It uses a thread of its own, as some systems' launchers return only when the browser is closed.
fn open_browser(address: String, messages: Messages) {
    std::thread::spawn(move || {
        if system::launch(address).is_err() {
            exit::warn(PROGRAM, tr!(messages, "web-no-browser"));
        }
    });
}
