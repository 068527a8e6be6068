//! Setting up a game in a pseudo-terminal, and reading it back.

use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use explorer::rules::{Assist, Cell, Expedition, Plan, Position, World};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};
use termio::testing::{Launch, Pty};

use crate::home;

/// Skips the form.
pub const SKIP_FORM: &str = "--name Ada --expedition Trial --health 100 --start 0,0 --seed 1";

pub fn launch(home: &Path, arguments: &str) -> Launch {
    Launch::new(home::PROGRAM, home).args(&arguments.split_whitespace().collect::<Vec<_>>())
}

pub fn plan() -> Plan {
    Plan::standard("Ada".parse().unwrap(), "Trial".parse().unwrap(), 1)
}

/// Limits so long that a busy machine cannot miss them.
pub fn assisted_plan() -> Plan {
    Plan { assist: Assist::MAX, ..plan() }
}

/// A data folder with one save, whose world is empty but for these cells east of 0,0.
pub fn home_facing(cells: &[Cell], plan: Plan) -> TempDir {
    let cell = |at: Position| {
        let index = usize::try_from(at.x - 1).ok().filter(|_| at.y == 0);
        index.and_then(|index| cells.get(index).copied()).unwrap_or(Cell::Empty)
    };
    let expedition = Expedition::begin_in(World::from_fn(cell), plan, 0);
    let save = json!({"format": 3, "saved_at": "2026-01-01T00:00:00Z", "expedition": expedition});
    let home = tempdir().unwrap();
    home::put(home.path(), "saves/trial.json", save.to_string().as_bytes());
    home
}

/// Resumes, and waits for the first frame.
pub fn resume(home: &Path) -> Pty {
    let pty = launch(home, "resume").spawn();
    pty.wait_for("Events");
    pty
}

/// Every save in the folder. Each must open.
pub fn saves(home: &Path) -> Vec<Expedition> {
    let entries = fs::read_dir(home.join("explorer/saves")).into_iter().flatten();
    let paths = entries.map(|entry| entry.unwrap().path());
    let load = |path| {
        let mut save: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
        serde_json::from_value(save["expedition"].take()).unwrap()
    };
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "json")).map(load).collect()
}

pub fn wait_for_turn(pty: &Pty, turn: u32) -> String {
    // A frame can arrive in pieces, so its last row is waited for too.
    let title = format!("Turn {turn} ");
    pty.wait_until(&title, |text| text.contains(&title) && text.contains("save and quit"))
}

/// Answers the next signal in time, and gives the screen of the verdict.
pub fn win_round(pty: &mut Pty, signal: &str) -> String {
    loop {
        pty.wait_for(signal);
        thread::sleep(Duration::from_millis(150));
        pty.send("x");
        // On a stalled machine the key can still beat the clock's start, as a false start.
        let is_verdict = |text: &str| text.contains(" ms)") && !text.contains(signal);
        let text = pty.wait_until("a verdict", |text| is_verdict(text) || text.contains("start!"));
        if !text.contains("start!") {
            return text;
        }
    }
}

/// Presses a key that a screen ignores just after it has opened.
pub fn press_after_reading(pty: &mut Pty, key: &str) {
    thread::sleep(Duration::from_millis(750));
    pty.send(key);
}

/// Quits with `q`, and gives what is left on the screen.
pub fn quit(mut pty: Pty) -> String {
    pty.send("q");
    assert!(pty.wait_for_exit().success(), "{}", pty.text());
    assert!(pty.is_restored());
    pty.text()
}

/// The screen's words, without the frames and line breaks between them.
pub fn prose(screen: &str) -> String {
    screen.replace('│', " ").split_whitespace().collect::<Vec<_>>().join(" ")
}
