//! The command line.

use std::path::PathBuf;

use clap::{Parser, value_parser};

use crate::case::MAX_GAMES;
use crate::generate::Options;

const DEFAULT_GAMES: u64 = 20;

const USAGE: &str = "hangman-judge < INPUT
       hangman-judge --check THEIR_OUTPUT < INPUT
       hangman-judge --generate [--games N] [--seed S] [--largest]";

const AFTER_HELP: &str = "\
Input:
  A line with the number of games. Each game is a line `WORD k`, then k lines
  of one character each. A space is a guess too.

Examples:
  hangman-judge < input.txt                   Print the transcript
  hangman-judge --generate > input.txt        Make an input
  ./my-solution < input.txt > mine.txt
  hangman-judge --check mine.txt < input.txt  Find your first difference
  hangman-judge --generate --largest          Make an input for timing

Exit status:
  0 done, 1 --check found a difference, 2 faulty input or another error";

/// Solves the contest problem HANG ("Wisielec"): reads games of hangman from standard input and
/// prints their transcript, exact to the byte.
#[derive(Parser)]
#[command(version, override_usage = USAGE, after_help = AFTER_HELP, max_term_width = 80)]
struct Arguments {
    /// Compare this file with the transcript, and explain the first difference
    #[arg(long, value_name = "THEIR_OUTPUT")]
    #[arg(conflicts_with_all = ["generate", "games", "seed", "largest"])]
    check: Option<PathBuf>,

    /// Print an input within the problem's bounds
    #[arg(long)]
    generate: bool,

    /// How many games to generate, 1 to 3000; three reach every branch [default: 20, or 3000 with
    /// --largest]
    #[arg(long, value_name = "N", requires = "generate")]
    #[arg(value_parser = value_parser!(u64).range(1..=MAX_GAMES))]
    games: Option<u64>,

    /// Which input to generate; the same seed always gives the same one
    #[arg(long, value_name = "S", requires = "generate", default_value_t = 1)]
    seed: u64,

    /// Generate games of 39 letters and 300 guesses that each last 32 turns
    #[arg(long, requires = "generate")]
    largest: bool,
}

/// What the program was asked to do.
pub enum Mode {
    Solve,
    Check(PathBuf),
    Generate(Options),
}

impl Mode {
    /// `None` if the arguments asked only for help or the version.
    pub fn from_arguments() -> anyhow::Result<Option<Self>> {
        Ok(termio::arguments::parse()?.map(|arguments| match arguments {
            Arguments { check: Some(path), .. } => Self::Check(path),
            Arguments { generate: true, games, seed, largest, .. } => {
                let games = games.unwrap_or(if largest { MAX_GAMES } else { DEFAULT_GAMES });
                Self::Generate(Options { games, seed, largest })
            }
            _ => Self::Solve,
        }))
    }
}
