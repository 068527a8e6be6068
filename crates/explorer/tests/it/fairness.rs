//! Reaction tests in real time. Their exact moments are tested beside the rules.

use std::thread;
use std::time::{Duration, Instant};

use explorer::rules::{Assist, Cell, Plan, Round, Test};
use tempfile::TempDir;
use termio::testing::{Pty, Signal, keys};

use crate::driver::{self, home_facing, quit, resume, wait_for_turn, win_round};
use crate::real_time::in_real_time;

fn start_fight(plan: Plan, keys: &str) -> (TempDir, Pty) {
    let home = home_facing(&[Cell::ENEMY], plan);
    let mut pty = resume(home.path());
    pty.send(keys);
    pty.wait_for("round 1 of 3");
    (home, pty)
}

fn has_ever_shown(pty: &Pty, word: &str) -> bool {
    String::from_utf8_lossy(&pty.output()).contains(word)
}

#[test]
fn keys_queued_from_walking_are_dropped() {
    in_real_time(|| {
        let (_home, mut pty) = start_fight(driver::assisted_plan(), &"d".repeat(40));
        pty.wait_for("NOW!");
        assert!(!has_ever_shown(&pty, "False"));
        win_round(&mut pty, "NOW!");
    });
}

#[test]
fn a_held_key_wins_nothing() {
    in_real_time(|| {
        let (home, mut pty) = start_fight(driver::assisted_plan(), "d");
        let start = Instant::now();
        while start.elapsed() < Duration::from_secs(5) {
            pty.send("d");
            thread::sleep(Duration::from_millis(30));
        }
        pty.send(keys::CTRL_C);
        pty.wait_for_exit();
        assert_eq!(driver::saves(home.path())[0].test(), Some(Test::Fight(Round::First)));
    });
}

#[test]
fn the_limit_ends_the_round_and_a_late_answer_is_no_step() {
    in_real_time(|| {
        let (home, mut pty) = start_fight(driver::plan(), "d");
        pty.wait_for("Too slow!");
        pty.send("d");
        wait_for_turn(&pty, 1);
        quit(pty);
        let saved = &driver::saves(home.path())[0];
        assert_eq!((saved.turn(), saved.health().get(), saved.tally().enemies), (1, 40, 1));
    });
}

#[test]
fn quitting_or_a_kill_is_no_escape() {
    in_real_time(|| {
        let (home, mut pty) = start_fight(driver::assisted_plan(), "d");
        win_round(&mut pty, "NOW!");
        pty.wait_for("round 2 of 3");
        pty.signal(Signal::KILL);
        pty.wait_for_exit();

        let mut pty = resume(home.path());
        pty.wait_for("round 2 of 3");
        pty.wait_for("NOW!");
        pty.send(keys::CTRL_C);
        pty.wait_for_exit();

        let pty = resume(home.path());
        pty.wait_for("round 2 of 3");
        quit(pty);
        assert_eq!(driver::saves(home.path())[0].test(), Some(Test::Fight(Round::Second)));
    });
}

#[test]
fn suspending_or_shrinking_the_window_begins_the_round_again() {
    in_real_time(|| {
        let home = home_facing(&[Cell::ENEMY], driver::assisted_plan());
        let mut pty = driver::launch(home.path(), "resume").as_job().spawn();
        wait_for_turn(&pty, 0);
        pty.send("d");
        pty.wait_for("NOW!");
        pty.suspend_and_resume();
        pty.wait_for("You have 10000 ms");

        pty.wait_for("NOW!");
        pty.resize(40, 10);
        pty.wait_for("too small");
        pty.resize(80, 24);
        pty.wait_for("You have 10000 ms");
    });
}

#[test]
fn a_stop_from_outside_that_outlasts_the_limit_begins_the_round_again() {
    in_real_time(|| {
        let plan = Plan { assist: Assist::clamped(3), ..driver::plan() };
        let (_home, pty) = start_fight(plan, "d");
        pty.wait_for("NOW!");
        pty.signal(Signal::STOP);
        thread::sleep(Duration::from_millis(3300));
        pty.signal(Signal::CONT);
        let text = pty.wait_for("You have 3000 ms");
        assert!(text.contains("round 1 of 3") && text.contains("Health 100"), "{text}");
    });
}
