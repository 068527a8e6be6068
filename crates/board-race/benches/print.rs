//! The size of each PDF, and the time and memory that `print` takes for it. Then the time that
//! the picture for a screen takes.

mod process;

use std::fs;
use std::hint::black_box;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::Result;
use board_race::Board;
use process::{peak_memory, time};
use race_app::view::{Drawing, Shape};
use race_core::board::keyword::Keyword;
use race_core::board::look::{Theme, TrackShape};
use termio::lang::Lang;

const RUNS: u32 = 5;
/// It needs four of the computer's fonts, so it comes last.
const SCRIPTS: &str = "finish = 9\nname = '太郎は'\nabout = 'กา पानी کیا ہے'";

/// The longest track, with a jump in every five fields, and a full deck of questions.
fn largest_board() -> String {
    let jump = |field: u16| format!("{field}.goto = {}\n", field * 37 % 199 / 5 * 5 + 2);
    let card =
        |n: u16| format!("{{ ask = '{n} × 7?', answer = {}, wrong_answers = [1, 2] }},", 7 * n);
    let jumps: String = (5..200).step_by(5).map(jump).collect();
    let cards: String = (1..=1_000).map(card).collect();
    format!("finish = 200\ndecks.sums.cards = [{cards}]\n[fields]\n3.draw = 'sums'\n{jumps}")
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    std::env::set_current_dir(&folder)?;
    fs::write("largest.toml", largest_board())?;
    fs::write("scripts.toml", SCRIPTS)?;

    let mut out = io::stdout();
    writeln!(out, "Means of {RUNS} runs (targets for a built-in board: 1,000 kB and 300 ms)")?;
    let others = ["dragon-mountain --sheets 4", "largest.toml", "scripts.toml"];
    for board in Board::built_in_names().chain(others) {
        let arguments: Vec<_> =
            ["print", "-o", "a.pdf"].into_iter().chain(board.split(' ')).collect();
        let (time, memory) = (time(&arguments, RUNS, 0)? * 1e3, peak_memory(&arguments)?);
        let size = fs::metadata("a.pdf")?.len() / 1_000;
        writeln!(out, "{size:5} kB {time:7.1} ms {memory:>9}  {board}")?;
    }
    writeln!(out, "The picture of 200 fields for a screen, in the slowest theme (target: 100 ms)")?;
    let mut board = Board::from_toml(&largest_board())?;
    let messages = race_words::CATALOG.messages(Lang::ENGLISH);
    for &shape in TrackShape::ALL {
        let mut slowest = Duration::ZERO;
        for &theme in Theme::ALL {
            (board.theme, board.shape) = (Some(theme), shape);
            let start = Instant::now();
            black_box(Drawing::new(&board, Shape::PREVIEW, messages));
            slowest = slowest.max(start.elapsed());
        }
        writeln!(out, "{:16.1} ms  {}", slowest.as_secs_f64() * 1e3, shape.word())?;
    }
    Ok(())
}
