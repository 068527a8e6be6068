//! Play in lines of text, and the bell.

use explorer::rules::Cell;
use tempfile::tempdir;
use termio::testing::{Pty, keys};

use crate::driver::{self, home_facing, launch, quit};
use crate::home;

fn output(pty: &Pty) -> String {
    String::from_utf8_lossy(&pty.output()).into_owned()
}

#[test]
fn an_expedition_is_won_in_lines_with_a_bell_at_each_signal() {
    let cells = [[Cell::ENEMY].as_slice(), &[Cell::Treasure; 5]].concat();
    let home = home_facing(&cells, driver::assisted_plan());
    let mut pty = launch(home.path(), "--plain").spawn();
    pty.wait_for("1. Ada");
    pty.send(keys::ENTER);
    pty.wait_for("Near: enemy 1 east, treasure 2 east.");
    pty.send("d");
    // A stalled machine can turn an answer into a false start, and so add a signal.
    for signals in 1.. {
        let is_won = |pty: &Pty| output(pty).contains("defeated");
        pty.eventually("a signal", |pty| {
            is_won(pty) || output(pty).matches("\x07NOW!").count() >= signals
        });
        if is_won(&pty) {
            break;
        }
        std::thread::sleep(std::time::Duration::from_millis(150));
        pty.send("x");
    }
    pty.eventually("the way on", |pty| output(pty).contains("Near: treasure 1 east"));
    pty.send("ttttt");
    pty.wait_for("e: events");
    assert!(output(&pty).contains("That makes all five.\r\nVictory!"));
    pty.send("m");
    pty.wait_for("The par route: 6 east.");
    assert!(!pty.screen().alternate_screen());
    quit(pty);
    assert_eq!(home::scores(home.path())[0]["par"], 6);
}

#[test]
fn a_dumb_terminal_gets_lines_and_no_escape_codes_from_the_form_on() {
    let home = tempdir().unwrap();
    let mut pty = launch(home.path(), "").env("TERM", "dumb").spawn();
    pty.wait_for("Hero: Alex");
    pty.send("Ola\t\t7");
    pty.wait_for("Health: 7 (Whole number, 50 to 150)");
    pty.send("0\r.");
    pty.wait_for("Health 70, fullness 100");
    pty.send("q");
    assert!(pty.wait_for_exit().success() && pty.is_restored());
    assert!(!pty.output().contains(&0x1b));
    assert_eq!(driver::saves(home.path())[0].turn(), 1);
}

#[test]
fn a_terminal_without_a_size_gets_lines() {
    let home = tempdir().unwrap();
    let sizeless = "stty rows 0 cols 0; exec \"$@\"";
    let pty = launch(home.path(), driver::SKIP_FORM).through_shell(sizeless).spawn();
    pty.wait_for("Health 100, fullness 100");
    assert!(!pty.screen().alternate_screen());
    quit(pty);
}

#[test]
fn the_full_screen_rings_only_if_asked_to() {
    for (arguments, bells) in [("resume", 0), ("resume --bell", 1)] {
        let home = home_facing(&[Cell::ENEMY], driver::assisted_plan());
        let mut pty = launch(home.path(), arguments).spawn();
        driver::wait_for_turn(&pty, 0);
        pty.send("d");
        pty.wait_for("NOW!");
        assert_eq!(output(&pty).matches('\x07').count(), bells);
    }
}
