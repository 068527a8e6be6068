//! `board-race generate`

use anyhow::Context;
use termio::lang::Messages;
use termio::tr;

use super::figures::{number, short_seed, with_progress_bar};
use crate::analysis::expected_turns;
use crate::board::limits;
use crate::generate::search;
use crate::terminal::stdout;

const DEFAULT_FINISH: u16 = 60;
/// The fields for each turn that was asked for, when the size was not: what a die throws.
const FIELDS_A_TURN: f64 = 3.5;

const EXAMPLES: &str = "\
Examples:
  board-race generate > my-board.toml
  board-race generate --finish 40 --turns 12 --seed 7";

/// Make up a new board, and print its file
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The number of the last field [default: 60, or what suits --turns]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=limits::FINISH))]
    finish: Option<u16>,
    /// The turns that a lone pawn should need on average, to within 5%
    #[arg(long, value_name = "T", value_parser = turns)]
    turns: Option<f64>,
    /// The same seed gives the same board [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

fn turns(typed: &str) -> Result<f64, &'static str> {
    let number = typed.replace(',', ".").parse::<f64>().ok();
    // `1,000` could be one or a thousand.
    let is_ambiguous = typed.rsplit_once(',').is_some_and(|(_, decimals)| decimals.len() == 3);
    let sound = number.filter(|turns| turns.is_finite() && *turns > 0.0 && !is_ambiguous);
    sound.ok_or("it takes a number above 0, such as 20 or 12.5")
}

pub fn run(Arguments { finish, turns, seed }: Arguments, messages: Messages) -> anyhow::Result<()> {
    let suiting = |turns: f64| (turns * FIELDS_A_TURN).clamp(1.0, limits::FINISH as f64);
    let finish = finish.or(turns.map(|turns| suiting(turns) as u16)).unwrap_or(DEFAULT_FINISH);
    let seed = seed.unwrap_or_else(short_seed);
    let searching = tr!(messages, "generate-searching");
    let found = with_progress_bar(searching, |bar| search(finish, turns, seed, bar));
    let found = found.and_then(|it| Some((expected_turns(&it)?, it)));
    let (mean, board) = found.with_context(|| tr!(messages, "generate-none", finish = finish))?;

    let asked = turns.map(|turns| format!(" --turns {turns}")).unwrap_or_default();
    let command = format!("board-race generate --finish {finish}{asked} --seed {seed}");
    let length = tr!(messages, "generate-length", turns = number(mean, 1, messages));
    stdout::print(&format!("# {command}\n# {length}\n\n{}", board.to_toml().trim_end()))
}
