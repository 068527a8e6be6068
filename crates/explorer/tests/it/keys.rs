//! Other movement keys, and the file that remembers them.

use std::fs;

use explorer::rules::{Cell, Position};
use termio::testing::keys;

use crate::driver::{self, home_facing, launch, quit, resume, wait_for_turn};
use crate::home::{fixture, put};
use crate::real_time::in_real_time;

const F9: &str = "\x1b[20~";
const SHIFT_RIGHT: &str = "\x1b[1;2C";

#[test]
fn keys_are_remembered_and_a_taken_command_stays_reachable() {
    let home = home_facing(&[], driver::plan());
    for (arguments, turn) in [("resume --keys zqsd", 0), ("resume", 2)] {
        let mut pty = launch(home.path(), arguments).spawn();
        assert!(wait_for_turn(&pty, turn).contains("F9 save and quit"));
        pty.send("zqw");
        pty.wait_for("Move with z q s d");
        pty.send(F9);
        assert!(pty.wait_for_exit().success());
    }
    assert_eq!(driver::saves(home.path())[0].position(), Position::new(-2, 2));
}

#[test]
fn settings_of_format_1_are_read() {
    let home = home_facing(&[], driver::plan());
    put(home.path(), "settings.json", &fixture("format-2/settings.json"));
    resume(home.path()).wait_for("zqsd/");
}

#[test]
fn damaged_settings_are_reported_and_left_alone() {
    let cases = [
        ("resume", r#"{"format": 1, "keys": "ww"}"#, "four keys", "wasd/"),
        ("resume --keys ijkl", "{", "damaged", "ijkl/"),
        ("resume --keys ijkl", r#"{"format": 9}"#, "newer", "ijkl/"),
    ];
    for (arguments, content, reason, hint) in cases {
        let home = home_facing(&[], driver::plan());
        let path = put(home.path(), "settings.json", content.as_bytes());
        let mut pty = launch(home.path(), arguments).spawn();
        pty.wait_until(reason, |text| driver::prose(text).contains(reason));
        pty.wait_until("what it means", |text| driver::prose(text).contains("not be remembered"));
        driver::press_after_reading(&mut pty, keys::ENTER);
        pty.wait_for(hint);
        quit(pty);
        assert_eq!(fs::read_to_string(path).unwrap(), content);
    }
}

#[test]
fn shift_with_an_arrow_runs_up_to_an_obstacle() {
    let home =
        home_facing(&[Cell::Empty, Cell::Empty, Cell::Empty, Cell::Obstacle], driver::plan());
    let mut pty = resume(home.path());
    pty.send(SHIFT_RIGHT);
    pty.wait_for("An obstacle is in the way.");
    wait_for_turn(&pty, 3);
}

#[test]
fn a_run_key_just_after_the_end_does_not_leave_the_report() {
    in_real_time(|| {
        let home = home_facing(&[Cell::Treasure; 5], driver::plan());
        let mut pty = resume(home.path());
        pty.send("ddddd");
        pty.wait_for("Victory!");
        pty.send("xR");
        assert!(quit(pty).contains("Report written to"));
    });
}
