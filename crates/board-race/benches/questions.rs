//! Times the computer's first choice, the opening of a board full of questions, and `resume`.

#[expect(dead_code, reason = "no memory is measured here")]
mod process;

use std::fs;
use std::io::{self, Write};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use board_race::{Board, Game, Response, Waiting};

const RUNS: usize = 21;

/// 200 fields, with a choice on every fourth from field 1.
fn board_of_choices() -> String {
    let choice = |field: u16| {
        let (back, far) = (field.saturating_sub(30), (field + 25).min(199));
        format!(
            "{field}.choose = [{{}}, {{ move = 2, skip = 1 }}, {{ swap = 'leader' }}, \
             {{ chance = [{{ goto = {far} }}, {{ goto = {back} }}] }}, \
             {{ ask = '?', if_right = {{ move = 6 }} }}]\n"
        )
    };
    let fields: String = (1..200).step_by(4).map(choice).collect();
    format!("finish = 200\n[rules]\novershoot = 'bounce'\nagain_on = [6]\n[fields]\n{fields}")
}

/// 100 fields, of which a third draw from a deck of 1,000 questions.
fn board_of_questions() -> String {
    let fields: String =
        (2..100).step_by(3).map(|field| format!("{field}.draw = 'sums'\n")).collect();
    let card = |number: u32| {
        let [right, wrong, worse] = [0, 1, 10].map(|error| number * 7 + error);
        format!(
            "{{ ask = 'What is {number} × 7?', answer = {right}, wrong_answers = [{wrong}, {worse}] }},\n"
        )
    };
    let cards: String = (0..1_000).map(card).collect();
    format!("finish = 100\n[fields]\n{fields}[decks.sums]\ncards = [\n{cards}]")
}

/// The median and the worst of the runs, in milliseconds.
fn time(mut job: impl FnMut() -> Result<()>) -> Result<(f64, f64)> {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let start = Instant::now();
        job()?;
        times.push(start.elapsed().as_secs_f64() * 1e3);
    }
    times.sort_by(f64::total_cmp);
    Ok((times[RUNS / 2], times[RUNS - 1]))
}

/// Puts 3,000 finished games in the data folder, and one that has only begun.
fn write_saves() -> Result<()> {
    let board = Board::built_in("snakes-and-ladders").context("the board is missing")?;
    fs::create_dir_all("board-race/saves")?;
    for seed in 0..=3_000 {
        let mut game = Game::new(board.clone(), ["Ola", "Jan"], seed)?;
        while game.respond(&Response::Computer).is_ok() && seed < 3_000 {}
        fs::write(format!("board-race/saves/{seed}.toml"), game.to_toml())?;
    }
    Ok(())
}

fn main() -> Result<()> {
    let board = Board::from_toml(&board_of_choices())?;
    // A game's first choice is its slowest, since the board is solved then.
    let choosing = time(|| {
        let mut game = Game::new(board.clone(), ["Ola", "Jan"], 1)?;
        game.respond(&Response::Dice(vec![1]))?;
        ensure!(matches!(game.waiting_for(), Some(Waiting::Choice(_))), "nothing to choose");
        game.respond(&Response::Computer)?;
        Ok(())
    })?;

    let folder = tempfile::tempdir()?;
    std::env::set_current_dir(&folder)?;
    fs::write("quiz.toml", board_of_questions())?;
    let opening = time(|| {
        let play = ["play", "quiz.toml", "--players", "2", "--dice", "computer", "--save", "game"];
        process::time(&play, 1, 0)?;
        Ok(fs::remove_file("game")?)
    })?;
    write_saves()?;
    let resuming = time(|| process::time(&["resume"], 1, 0).map(drop))?;

    let mut out = io::stdout();
    for (job, (median, worst), target) in [
        ("The computer's first choice, 200 fields with 50 choices", choosing, 50),
        ("Opening, saving and leaving a game with 1,000 questions", opening, 100),
        ("Resuming a game from among 3,000 finished ones", resuming, 200),
    ] {
        writeln!(out, "{job}: median {median:.1} ms, worst {worst:.1} ms (target: {target} ms)")?;
    }
    Ok(())
}
