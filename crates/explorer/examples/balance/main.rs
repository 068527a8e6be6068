//! Measures the game's balance: `cargo run --release -p explorer --example balance [FIRST_SEED]`.
//!
//! A bot plays 400 worlds. The status is 1 if a figure misses its target.

mod bot;

use std::io::{self, Write};
use std::ops::{Range, RangeInclusive};
use std::process::ExitCode;

use anyhow::{Context, Result};
use bot::Strategy;
use explorer::rules::{Event, Expedition, Outcome, Plan, StartingHealth};
use rayon::prelude::*;
use termio::exit::{self, Status};

const WORLDS: u64 = 400;

struct Run {
    won: bool,
    steps: u32,
    fought: bool,
    starved: bool,
}

fn main() -> ExitCode {
    exit::finish("balance", measure())
}

fn measure() -> Result<Status> {
    let first_seed = std::env::args().nth(1).map_or(Ok(1), |seed| seed.parse::<u32>());
    let first_seed = u64::from(first_seed.context("the first seed")?);
    let runs = |health, strategy| play_all(first_seed..first_seed + WORLDS, health, strategy);
    let wins = |runs: &[Run]| percent(runs, |run| run.won);

    let usual = runs(100, Strategy::Careful)?;
    let won = wins(&usual);
    let figures: [(&str, f64, RangeInclusive<f64>); 7] = [
        ("Wins, %", won, 75.0..=88.0),
        ("  from 50 health", wins(&runs(50, Strategy::Careful)?), 0.0..=won),
        ("  from 150 health", wins(&runs(150, Strategy::Careful)?), won..=100.0),
        ("  never fighting", wins(&runs(100, Strategy::NeverFights)?), 0.0..=won - 20.0),
        ("Steps in the median win", median_winning_steps(&usual), 150.0..=260.0),
        ("Runs with a fight, %", percent(&usual, |run| run.fought), 80.0..=100.0),
        ("Runs in which hunger reaches 0, %", percent(&usual, |run| run.starved), 40.0..=70.0),
    ];

    let mut status = Status::Done;
    for (what, figure, target) in figures {
        let verdict = if target.contains(&figure) { "" } else { "  MISSED" };
        let (low, high) = target.into_inner();
        writeln!(io::stdout(), "{what:34}{figure:6.1}   target {low:.0} to {high:.0}{verdict}")?;
        if !verdict.is_empty() {
            status = Status::CheckFailed;
        }
    }
    Ok(status)
}

fn play_all(seeds: Range<u64>, health: i32, strategy: Strategy) -> Result<Vec<Run>> {
    let health = StartingHealth::try_from(health)?;
    let plan = Plan { health, ..Plan::plain("Bot".parse()?, "Balance".parse()?, 0) };
    Ok(seeds.into_par_iter().map(|seed| play(Plan { seed, ..plan.clone() }, strategy)).collect())
}

fn play(plan: Plan, strategy: Strategy) -> Run {
    let mut expedition = Expedition::begin(plan, 0);
    let won = bot::play(&mut expedition, strategy) == Outcome::Won;
    let starved = |event| matches!(event, Event::Starved { .. });
    Run {
        won,
        steps: expedition.tally().steps,
        fought: expedition.journal().iter().any(|entry| entry.event == Event::MetEnemy),
        starved: expedition.journal().iter().any(|entry| starved(entry.event)),
    }
}

fn percent(runs: &[Run], counts: impl Fn(&Run) -> bool) -> f64 {
    100.0 * runs.iter().filter(|run| counts(run)).count() as f64 / runs.len() as f64
}

fn median_winning_steps(runs: &[Run]) -> f64 {
    let mut steps: Vec<u32> = runs.iter().filter(|run| run.won).map(|run| run.steps).collect();
    steps.sort_unstable();
    steps.get(steps.len() / 2).copied().map_or(0.0, f64::from)
}
