//! Measures the game's balance:
//! `cargo run --release -p explorer --example balance [PART [FIRST_SEED [WORLDS]]]`.
//!
//! The parts are `expeditions`, `tappers`, `journeys`, `ranks`, `relics` and `alone`; `all` is the
//! default. The status is 1 if a figure misses its target. `cargo test` runs a short version.

mod bot;
mod journeys;
mod reflexes;
mod traveller;

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use bot::{Bot, Strategy};
use explorer::rules::{
    Cell, Challenge, Challenges, Event, Expedition, Outcome, Plan, StartingHealth,
};
use rayon::prelude::*;
use termio::exit::{self, Status};

const WORLDS: u32 = 400;
/// The tuning watched seeds 1 to 400, so the figures come from others.
const FIRST_SEED: u32 = 5001;

/// What was measured, its value, and its target.
type Figure = (String, f64, RangeInclusive<f64>);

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
    let part = std::env::args().nth(1).unwrap_or_else(|| "all".into());
    let argument =
        |index, default| std::env::args().nth(index).map_or(Ok(default), |number| number.parse());
    let plan = plan(argument(2, FIRST_SEED).context("the first seed")?)?;
    let worlds = argument(3, WORLDS).context("the number of worlds")?;
    let parts: [(&str, &dyn Fn() -> Vec<Figure>); _] = [
        ("expeditions", &|| expeditions(&plan, worlds)),
        ("tappers", &|| tappers(&plan, worlds)),
        ("journeys", &|| journeys::figures(&plan, worlds)),
        ("ranks", &|| journeys::middle_ranks(&plan, worlds)),
        ("relics", &|| journeys::relics(&plan, 2 * worlds)),
        ("alone", &|| journeys::lone_relics(&plan, worlds)),
    ];
    let parts: Vec<_> = parts.iter().filter(|(name, _)| part == *name || part == "all").collect();
    ensure!(!parts.is_empty(), "there is no part called {part:?}");

    let mut status = Status::Done;
    for (what, figure, target) in parts.into_iter().flat_map(|(_, figures)| figures()) {
        let verdict = if target.contains(&figure) { "" } else { "  MISSED" };
        let (low, high) = target.into_inner();
        writeln!(io::stdout(), "{what:34}{figure:6.1}   target {low:.0} to {high:.0}{verdict}")?;
        if !verdict.is_empty() {
            status = Status::CheckFailed;
        }
    }
    Ok(status)
}

fn plan(seed: u32) -> Result<Plan> {
    Ok(Plan::standard("Bot".parse()?, "Balance".parse()?, seed.into()))
}

fn tappers(plan: &Plan, tries: u32) -> Vec<Figure> {
    let best = |danger| reflexes::best_tapper(plan, danger, tries);
    vec![
        ("Fights won by tapping blind, %".into(), best(Cell::ENEMY), 0.0..=19.9),
        ("Falls passed by tapping blind, %".into(), best(Cell::Void), 0.0..=49.9),
    ]
}

fn expeditions(standard: &Plan, worlds: u32) -> Vec<Figure> {
    let wins = |plan, strategy| percent(&play_all(&plan, worlds, strategy), |run| run.won);
    let from = |health| wins(Plan { health, ..standard.clone() }, Strategy::Careful);
    let with = |challenges| wins(Plan { challenges, ..standard.clone() }, Strategy::Careful);

    let usual = play_all(standard, worlds, Strategy::Careful);
    let won = percent(&usual, |run| run.won);
    let steps = median(usual.iter().filter(|run| run.won).map(|run| run.steps.into()));
    let figures: [(&str, f64, RangeInclusive<f64>); _] = [
        ("Wins, %", won, 75.0..=88.0),
        ("  from 50 health", from(StartingHealth::MIN), 0.0..=won),
        ("  from 150 health", from(StartingHealth::MAX), won..=100.0),
        ("  never fighting", wins(standard.clone(), Strategy::NeverFights), 0.0..=won - 20.0),
        ("  with hunters", with(Challenge::Hunters.into()), 25.0..=65.0),
        ("  with fog", with(Challenge::Fog.into()), 25.0..=65.0),
        ("  with famine", with(Challenge::Famine.into()), 25.0..=65.0),
        ("  with peace", with(Challenge::Peace.into()), 25.0..=65.0),
        ("  with all four", with(Challenges::ALL), 3.0..=20.0),
        ("Steps in the median win", steps, 150.0..=260.0),
        ("Runs with a fight, %", percent(&usual, |run| run.fought), 80.0..=100.0),
        ("Runs in which fullness reaches 0, %", percent(&usual, |run| run.starved), 40.0..=70.0),
    ];
    figures.map(|(what, figure, target)| (what.to_owned(), figure, target)).into()
}

/// The plan's seed and those after it.
fn seeds(plan: &Plan, count: u32) -> impl ParallelIterator<Item = u64> {
    (plan.seed..plan.seed + u64::from(count)).into_par_iter()
}

fn play_all(plan: &Plan, worlds: u32, strategy: Strategy) -> Vec<Run> {
    seeds(plan, worlds).map(|seed| play(Plan { seed, ..plan.clone() }, strategy)).collect()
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

fn percent<T>(runs: &[T], counts: impl Fn(&T) -> bool) -> f64 {
    100.0 * runs.iter().filter(|run| counts(run)).count() as f64 / runs.len() as f64
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(0.0)
}

/// A few worlds give only rough figures, so the targets are widened by their noise.
#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_near(figures: Vec<Figure>, noise: f64) {
        for (what, figure, target) in figures {
            let noise = if what.starts_with("Minutes") { 0.0 } else { noise };
            let (low, high) = target.into_inner();
            assert!(
                figure > 0.0 && (low - noise..=high + noise).contains(&figure),
                "{what}: {figure}"
            );
        }
    }

    #[test]
    fn journeys_are_as_hard_and_as_long_as_they_should_be() {
        assert_near(journeys::figures(&plan(FIRST_SEED).unwrap(), 30), 8.0);
    }

    #[test]
    fn tapping_blind_does_not_pay() {
        assert_near(tappers(&plan(FIRST_SEED).unwrap(), 40), 8.0);
    }
}
