//! Times `simulate`, `analyze` and `check`, as whole processes, against a plain loop.

mod process;

use std::fs;
use std::hint::black_box;
use std::io::{self, Write};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use board_race::{Board, Effect, Movement};
use process::peak_memory;

const GAMES: u32 = 10_000_000;
const ROUNDS: usize = 5;
/// Short jobs are run this often in a round.
const REPEATS: u32 = 10;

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

/// A board with a jump, a wait and a deck of cards in every ten fields.
fn busy_board(finish: u16) -> String {
    let ten_fields = |first: u16| {
        let [jump, wait, cards, target] = [2, 5, 7, 9].map(|offset| first + offset);
        format!(
            "{jump} = {{ goto = {target}, label = \"Ladder\" }}\n{wait} = {{ skip = 1 }}\n\
             {cards} = {{ chance = [{{ move = -3 }}, {{ again = true }}] }}\n"
        )
    };
    let fields: String = (0..finish).step_by(10).map(ten_fields).collect();
    format!("finish = {finish}\n[fields]\n{fields}")
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let board_file = |finish: u16| {
        let path = folder.path().join(format!("{finish}.toml"));
        fs::write(&path, busy_board(finish)).map(|()| path.display().to_string())
    };
    let (small, large) = (board_file(1_000)?, board_file(10_000)?);
    let [tenth, all] = [GAMES / 10, GAMES].map(|games| games.to_string());
    let simulate = |games| ["simulate", "snakes-and-ladders", "--seed", "1", "--games", games];
    let goose = ["analyze", "goose", "--players", "3"];

    let time = |arguments: &[&str], runs| process::time(arguments, runs, 0);

    // Taking turns spreads any other load on the machine evenly.
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        rounds.push([
            baseline()?,
            time(&simulate(&all), 1)?,
            time(&goose, 1)?,
            time(&["analyze", "snakes-and-ladders", "--players", "10"], REPEATS)?,
            time(&["check", &small], REPEATS)?,
            time(&["check", &large], REPEATS)?,
        ]);
    }
    let [plain, simulated, three, ten, small, large] = std::array::from_fn(|job| {
        rounds.sort_by(|a, b| a[job].total_cmp(&b[job]));
        rounds[ROUNDS / 2][job]
    });

    let mut out = io::stdout();
    writeln!(out, "Medians of {ROUNDS} rounds, on two threads; games are of snakes and ladders")?;
    let (speed, share, growth) = (plain / simulated, ten / plain * 100.0, large / small);
    let rows = [
        ("plain loop, 10,000,000 games", plain, "the baseline".to_owned()),
        ("simulate, as many", simulated, format!("{speed:.2}x as fast (target: at least 2x)")),
        (
            "analyze goose, 3 players",
            three,
            format!("{:.2}x (target: at most 1.5x)", three / plain),
        ),
        ("analyze snakes, 10 players", ten, format!("{share:.2}% (target: at most 2%)")),
        ("check, 1,000 fields", small, String::new()),
        ("check, 10,000 fields", large, format!("{growth:.1}x that (target: at most 15x)")),
    ];
    for (job, seconds, verdict) in rows {
        writeln!(out, "{job:30}{:7.1} ms  {verdict}", seconds * 1e3)?;
    }
    writeln!(out, "Peak memory")?;
    writeln!(out, "simulate, 1,000,000 games     {}", peak_memory(&simulate(&tenth))?)?;
    writeln!(
        out,
        "simulate, 10,000,000 games    {} (target: the same)",
        peak_memory(&simulate(&all))?
    )?;
    writeln!(out, "analyze goose, 3 players      {} (target: under 200 MB)", peak_memory(&goose)?)?;
    Ok(())
}
