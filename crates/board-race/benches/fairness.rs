//! How fair the boards of `generate --class` are, by `simulate`. A number after `--` sets the games.

use std::io::{self, Write};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

const BOARDS: u32 = 20;
/// By luck alone, the best of six equal seats is then ahead of the worst by about 1.5%.
const GAMES: u32 = 200_000;

fn run(arguments: &str) -> Result<Vec<u8>> {
    let output =
        Command::new(env!("CARGO_BIN_EXE_board-race")).args(arguments.split(' ')).output()?;
    ensure!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(output.stdout)
}

/// The chance of each seat, and the questions of a game.
fn simulate(options: &str, games: u32, seed: u32) -> Result<(Vec<f64>, f64)> {
    let command =
        format!("simulate class.toml --players 6 {options} --games {games} --seed {seed} --json");
    let figures: Value = serde_json::from_slice(&run(&command)?)?;
    let questions = figures["questions"].as_f64().context("no game has finished")?;
    Ok((serde_json::from_value(figures["win"].clone())?, questions))
}

/// The largest of some chances over the smallest.
fn spread(chances: &[f64]) -> f64 {
    chances.iter().copied().fold(0.0, f64::max) / chances.iter().copied().fold(1.0, f64::min)
}

fn main() -> Result<()> {
    let games = env::args().find_map(|argument| argument.parse().ok()).unwrap_or(GAMES);
    let folder = tempfile::tempdir()?;
    env::set_current_dir(&folder)?;
    let sums: String = (1..=60).map(|number| format!("{number} × 7?\t{}\n", 7 * number)).collect();
    fs::write("sums.tsv", format!("Question\tAnswer\n{sums}"))?;

    let mut out = io::stdout();
    writeln!(out, "Six teams, 20 minutes, {games} games for each figure")?;
    writeln!(
        out,
        "seed  questions  90% against 65%: alone, in fives  best seat/worst  teams of 4 and 5"
    )?;
    writeln!(
        out,
        "target     ≥ 18                    ≥ 60%     ≥ 60%           ≤ 1.05            ≤ 1.25"
    )?;
    let mut misses = 0;
    for seed in 1..=BOARDS {
        let options = "--class --players 6 --minutes 20 -o class.toml --force";
        run(&format!("generate --questions sums.tsv {options} --seed {seed}"))?;
        let simulate = |options: &str| simulate(options, games, seed);
        let (alone, questions) = simulate("--right 90,65,65,65,65,65")?;
        let (in_fives, _) = simulate("--right 90,65,65,65,65,65 --pupils 5")?;
        let (equal, equal_questions) = simulate("--right 75")?;
        let (mixed, _) = simulate("--pupils 4,5,4,5,4,5")?;
        let of_size = |first: usize| mixed[first..].iter().step_by(2).sum();
        let (seats, sizes) = (spread(&equal), spread(&[of_size(0), of_size(1)]));
        let (questions, alone, in_fives) =
            (questions.min(equal_questions), 100.0 * alone[0], 100.0 * in_fives[0]);
        writeln!(
            out,
            "{seed:4} {questions:10.1} {alone:23.1}% {in_fives:8.1}% {seats:16.3} {sizes:17.3}"
        )?;
        let is_fair =
            questions >= 18.0 && alone.min(in_fives) >= 60.0 && seats <= 1.05 && sizes <= 1.25;
        misses += u32::from(!is_fair);
    }
    Ok(writeln!(out, "{misses} of {BOARDS} boards miss a target")?)
}
