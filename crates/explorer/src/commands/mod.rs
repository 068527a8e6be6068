//! What each command does.

mod map;
mod play;
mod scores;

use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use clap::CommandFactory;
use termio::lang::Lang;
use termio::tr;

use crate::cli::{Cli, Command, StartOptions};
use crate::store::Store;
use crate::words;

pub fn run(cli: Cli) -> Result<()> {
    let messages = words::messages(Lang::choose(cli.lang));
    let Some(command) = cli.command else {
        return play::start(cli.options, cli.interface, messages);
    };
    ensure!(cli.options == StartOptions::default(), tr!(messages, "options-before-command"));
    match command {
        Command::Resume => play::resume(cli.interface, messages),
        Command::Scores(options) => print(&scores::list(options, messages)?),
        Command::Map { seed, start } => {
            // The map is printed even where there is no data folder to note it in.
            let _ = Store::open().map(|store| store.note_mapped(seed));
            print(&map::draw(seed, start)).map(|()| map::show_legend(messages))
        }
        Command::Manual(manual) => manual.run(Cli::command()),
    }
}

fn print(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    let written = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush());
    written.context("cannot write the output")
}
