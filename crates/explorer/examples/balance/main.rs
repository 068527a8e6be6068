//! Measures the game's balance:
//! `cargo run --release -p explorer --example balance [FIRST_SEED [CHALLENGE_WORLDS]]`.
//!
//! A bot plays 400 worlds; a quicker check asks for fewer with the challenges. The status is 1 if
//! a figure misses its target.

mod bot;

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;

use anyhow::{Context, Result};
use bot::{Bot, Strategy};
use explorer::rules::{Challenge, Challenges, Event, Expedition, Outcome, Plan, StartingHealth};
use rayon::prelude::*;
use termio::exit::{self, Status};

const WORLDS: u32 = 400;
/// The tuning watched seeds 1 to 400, so the figures come from others.
const FIRST_SEED: u32 = 5001;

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
    let argument =
        |index, default| std::env::args().nth(index).map_or(Ok(default), |number| number.parse());
    let first_seed = argument(1, FIRST_SEED);
    let challenge_worlds = argument(2, WORLDS).context("the number of worlds")?;
    let standard = Plan::standard(
        "Bot".parse()?,
        "Balance".parse()?,
        first_seed.context("the first seed")?.into(),
    );
    let wins = |plan, worlds, strategy| percent(&play_all(&plan, worlds, strategy), |run| run.won);
    let from = |health| wins(Plan { health, ..standard.clone() }, WORLDS, Strategy::Careful);
    let with = |challenges| {
        wins(Plan { challenges, ..standard.clone() }, challenge_worlds, Strategy::Careful)
    };

    let usual = play_all(&standard, WORLDS, Strategy::Careful);
    let won = percent(&usual, |run| run.won);
    let figures: [(&str, f64, RangeInclusive<f64>); _] = [
        ("Wins, %", won, 75.0..=88.0),
        ("  from 50 health", from(StartingHealth::MIN), 0.0..=won),
        ("  from 150 health", from(StartingHealth::MAX), won..=100.0),
        (
            "  never fighting",
            wins(standard.clone(), WORLDS, Strategy::NeverFights),
            0.0..=won - 20.0,
        ),
        ("  with hunters", with(Challenge::Hunters.into()), 25.0..=65.0),
        ("  with fog", with(Challenge::Fog.into()), 25.0..=65.0),
        ("  with famine", with(Challenge::Famine.into()), 25.0..=65.0),
        ("  with peace", with(Challenge::Peace.into()), 25.0..=65.0),
        ("  with all four", with(Challenges::ALL), 3.0..=20.0),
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

/// Plays the plan's seed and those after it.
fn play_all(plan: &Plan, worlds: u32, strategy: Strategy) -> Vec<Run> {
    let seeds = (plan.seed..plan.seed + u64::from(worlds)).into_par_iter();
    seeds.map(|seed| play(Plan { seed, ..plan.clone() }, strategy)).collect()
}

fn play(plan: Plan, strategy: Strategy) -> Run {
    let bot = Bot::new(strategy, plan.seed);
    let mut expedition = Expedition::begin(plan, 0);
    let won = bot.play(&mut expedition) == Outcome::Won;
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
