//! Times `simulate`, `analyze` and `check`, as whole processes, against a plain loop.

mod boards;
mod process;

use std::hint::black_box;
use std::io::{self, Write};
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use board_race::{Board, Effect, Movement};
use process::peak_memory;

const GAMES: u32 = 10_000_000;
const ROUNDS: usize = 3;

/// The arguments of a command, the runs of it in a round, and the most baselines that it may take.
const JOBS: [(&str, u32, f64); 16] = [
    ("simulate snakes-and-ladders --games 10000000", 1, 0.5),
    ("simulate snakes-and-ladders --players 4 --games 1000000", 1, 0.3),
    ("simulate goose --players 4 --games 1000000", 1, 0.4),
    ("analyze snakes-and-ladders --players 10", 20, 0.02),
    ("analyze goose --players 3", 1, 1.5),
    ("analyze goose --players 10", 1, 2.0),
    ("analyze dragon-mountain --players 3", 1, 1.5),
    ("analyze pirate-cove --players 4", 1, 1.5),
    ("analyze crowded.toml --players 3", 1, 2.0),
    ("analyze tangled-200.toml --players 3", 1, 2.0),
    ("analyze undecided-200.toml --players 4", 1, 2.0),
    ("analyze sleepy-200.toml --players 10", 1, 2.0),
    ("analyze crowded.toml --players 3 --json", 1, 12.0),
    ("check tangled-10000.toml", 1, 4.0),
    ("check busy-1000.toml", 10, 0.1),
    ("check busy-10000.toml", 10, 0.1),
];

/// What anyone would write for one pawn on snakes and ladders. Gives the mean number of turns.
fn plain_loop(leads_to: &[usize; 101]) -> f64 {
    let (mut noise, mut turns) = (1_u64, 0_u64);
    for _ in 0..GAMES {
        let mut field = 0;
        while field != 100 {
            noise = noise.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let pips = 1 + (((noise >> 32) * 6) >> 32) as usize;
            if field + pips <= 100 {
                field = leads_to[field + pips];
            }
            turns += 1;
        }
    }
    turns as f64 / f64::from(GAMES)
}

/// Seconds for the plain loop.
fn baseline() -> Result<f64> {
    let board = Board::built_in("snakes-and-ladders").context("the board is missing")?;
    let mut leads_to = std::array::from_fn(|field| field);
    for (number, field) in board.fields() {
        if let Some(Effect::Act(action)) = field.effect()
            && let Some(Movement::Goto(to)) = action.movement()
        {
            leads_to[usize::from(number)] = to.into();
        }
    }
    let start = Instant::now();
    let mean = plain_loop(black_box(&leads_to));
    ensure!((mean - 39.225).abs() < 0.05, "the plain loop plays some other game");
    Ok(start.elapsed().as_secs_f64())
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    env::set_current_dir(&folder)?;
    for (name, board) in [
        ("crowded", boards::CROWDED.to_owned()),
        ("tangled-200", boards::tangled(200, "send-home")),
        ("tangled-10000", boards::tangled(10_000, "share")),
        ("undecided-200", boards::undecided(200)),
        ("sleepy-200", boards::sleepy(200)),
        ("busy-1000", boards::busy(1_000)),
        ("busy-10000", boards::busy(10_000)),
    ] {
        fs::write(format!("{name}.toml"), board)?;
    }

    // Taking turns spreads any other load on the machine evenly.
    let (mut baselines, mut times) = (Vec::new(), JOBS.map(|_| Vec::new()));
    for _ in 0..ROUNDS {
        baselines.push(baseline()?);
        for ((job, runs, _), times) in JOBS.iter().zip(&mut times) {
            times.push(process::time(&words(job), *runs, 0)?);
        }
    }
    let (plain, times) = (median(baselines), times.map(median));

    let mut out = io::stdout();
    writeln!(out, "Medians of {ROUNDS} rounds, on two threads. The baseline takes {plain:.3} s.")?;
    writeln!(out, "{:56}{:>9}{:>11}{:>8}{:>10}", "", "ms", "baselines", "target", "memory")?;
    for ((job, _, target), seconds) in JOBS.iter().zip(times) {
        let (millis, share, memory) = (seconds * 1e3, seconds / plain, peak_memory(&words(job))?);
        writeln!(out, "{job:56}{millis:9.1}{share:11.3}{target:8}{memory:>10}")?;
    }
    let [.., small, large] = times;
    writeln!(out, "`check` on ten times the fields: {:.1}x (target: at most 15x)", large / small)?;
    let fewer = peak_memory(&words("simulate snakes-and-ladders --games 1000000"))?;
    writeln!(out, "A tenth of the first job's games: {fewer} (target: no less)")?;
    writeln!(out, "The goose for three has a target of 200 MB.")?;

    let mut slowest = (0.0, String::new());
    for name in Board::built_in_names() {
        for players in 1..=10 {
            let job = format!("analyze {name} --players {players}");
            let seconds = process::time(&words(&job), 1, 0)?;
            if seconds > slowest.0 {
                slowest = (seconds, job);
            }
        }
    }
    let (seconds, job) = slowest;
    writeln!(out, "The slowest report on a built-in board, {job}: {seconds:.2} s (target: 2 s)")?;
    Ok(())
}

fn words(command: &str) -> Vec<&str> {
    command.split(' ').collect()
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
