//! `board-race play`

use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use race_app::setup::{self, DEFAULT_PLAYERS, StartOptions};
use race_core::DiceMode;
use race_core::engine::position::MAX_PLAYERS;
use race_words::CATALOG;
use termio::arguments::{Reason, whole_number};
use termio::lang::Messages;
use termio::{screen, tr};

use crate::line::{self, Console};
use crate::storage::board_file;
use crate::tui;

const AUTO_BOARD: &str = "snakes-and-ladders";

const EXAMPLES: &str = "\
Examples:
  board-race play
  board-race play goose --names Ola,Jan --dice manual
  board-race play my-board.toml --players 4 --save sunday.toml
  board-race play frog-pond --names Ola --computers 1
  board-race play goose --auto --seed 7";

/// Play a game; whatever the options leave open is asked for
#[derive(Debug, Default, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A .toml or .boardrace file, or the name of a built-in board or of one of your own
    board: Option<PathBuf>,
    #[command(flatten)]
    game: GameArguments,
    /// Play to the end with no input; saves only with --save
    #[arg(long)]
    auto: bool,
    /// Play line by line, with no escape codes
    #[arg(long)]
    plain: bool,
}

// The options for a new game, which `web` has too.
#[derive(Debug, Default, PartialEq, Eq, clap::Args)]
pub struct GameArguments {
    /// How many people play; with the computer players, from 1 to 10
    #[arg(long, value_name = "N", value_parser = seats, conflicts_with = "names")]
    players: Option<usize>,
    /// Who plays, with commas between the names
    #[arg(long, value_name = "A,B")]
    names: Option<String>,
    /// How many computer players sit after the people
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    #[arg(value_parser = seats)]
    computers: usize,
    /// The percent of questions that the computer answers right [default: 75]
    #[arg(long, value_name = "PERCENT", value_parser = whole_number(1..=100_u8))]
    right: Option<u8>,
    /// Which dice are thrown
    #[arg(long, ignore_case = true)]
    dice: Option<DiceArgument>,
    /// Fixes the computer's dice and the cards
    #[arg(long, value_name = "S", value_parser = whole_number(0..=u64::MAX))]
    seed: Option<u64>,
    /// Keep the game in this file instead of the data folder
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum DiceArgument {
    /// Dice on the screen
    Computer,
    /// Real dice, whose pips you type
    Manual,
}

/// People or computer players. There may be none of one kind.
fn seats(typed: &str) -> Result<usize, Reason> {
    whole_number(0..=MAX_PLAYERS)(typed)
        .map_err(|_| Reason::new(&CATALOG, |m| tr!(m, "value-seats", most = MAX_PLAYERS)))
}

pub fn run(arguments: Arguments, messages: Messages) -> anyhow::Result<()> {
    let (auto, plain) = (arguments.auto, arguments.plain);
    let options = arguments.into_options(messages)?;
    if !auto && !plain && screen::can_draw() {
        return tui::full_screen(messages, |terminal| {
            tui::new_game(terminal, &options, tui::Parent::Shell, messages)
        });
    }
    let mut console = Console::new(messages);
    match line::set_up(&options, &mut console)? {
        Some(session) if auto => line::auto_play(&session, &mut console),
        Some(session) => line::play(session, &mut console),
        None => Ok(()),
    }
}

impl Arguments {
    pub fn for_board(board: &Path) -> Self {
        Self { board: Some(board.to_owned()), ..Self::default() }
    }

    fn into_options(mut self, messages: Messages) -> anyhow::Result<StartOptions> {
        if self.auto {
            if *self.game.dice.get_or_insert(DiceArgument::Computer) == DiceArgument::Manual {
                bail!(tr!(messages, "auto-is-not-manual"));
            }
            self.board.get_or_insert(AUTO_BOARD.into());
            let free_seats = MAX_PLAYERS.saturating_sub(self.game.computers);
            self.game.players.get_or_insert(DEFAULT_PLAYERS.min(free_seats));
        }
        self.game.into_options(self.board, messages)
    }
}

impl GameArguments {
    pub fn into_options(
        mut self,
        board: Option<PathBuf>,
        messages: Messages,
    ) -> anyhow::Result<StartOptions> {
        let names = self.names.as_deref().map(setup::split_names);
        let names = names.or(self.players.map(setup::blank_names));
        // Computer players throw on the screen, so by themselves they leave nothing to ask.
        if names.as_ref().is_some_and(Vec::is_empty) {
            self.dice.get_or_insert(DiceArgument::Computer);
        }
        let options = StartOptions {
            board: board.map(|board| board_file::load(&board, messages)).transpose()?,
            names,
            computers: self.computers,
            right: self.right,
            dice: self.dice.map(|thrower| match thrower {
                DiceArgument::Computer => DiceMode::Computer,
                DiceArgument::Manual => DiceMode::Manual,
            }),
            seed: self.seed,
            save: self.save,
        };
        let people = options.names.clone().unwrap_or(setup::blank_names(options.default_people()));
        options.seats(&people, messages).map_err(|why| anyhow!(why))?;
        Ok(options)
    }
}
