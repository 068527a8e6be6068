//! Puts the terminal guard through every fault, with this test binary as the program.
#![cfg(test)]
#![cfg(unix)]

use std::path::Path;
use std::time::Duration;
use std::{env, fs, thread};

use ratatui::layout::Size;
use ratatui::text::Line;
use termio::screen::{Input, Key, Terminal, theme};
use termio::testing::faults::Subject;
use termio::testing::{Launch, Pty, keys};

const PLAY_THE_PROGRAM: &str = "TERMIO_PLAY_THE_PROGRAM";

/// Counts the keys typed and stores them on the way out. `!` panics and `#` hangs.
fn typewriter() {
    let mut terminal = Terminal::open(Size::new(40, 10), "too small".into()).unwrap();
    let mut typed = String::new();
    loop {
        let count = Line::styled(format!("{} typed", typed.len()), theme::TITLE);
        terminal.draw(|frame| frame.render_widget(count, frame.area()));
        match terminal.next(None) {
            Input::Quit => return fs::write("typed", typed).unwrap(),
            Input::Key(Key::Char('!'), _) => panic!("as asked"),
            Input::Key(Key::Char('#'), _) => thread::sleep(Duration::MAX),
            Input::Key(Key::Char(c), _) => typed.push(c),
            Input::Key(Key::Left, _) => typed.push('<'),
            _ => {}
        }
    }
}

fn launch(home: &Path) -> Launch {
    let arguments = ["--exact", "a_panic_is_reported_on_a_restored_terminal", "--nocapture"];
    let program = Launch::new(env::current_exe().unwrap(), home).args(&arguments);
    program.env(PLAY_THE_PROGRAM, "1").env("RUST_BACKTRACE", "0")
}

fn type_text(pty: &mut Pty, text: &str) {
    pty.wait_for("0 typed");
    pty.send(text);
    pty.wait_for(&format!("{} typed", text.len()));
}

fn typed(home: &Path) -> String {
    fs::read_to_string(home.join("typed")).unwrap()
}

termio::terminal_fault_tests!(Subject {
    launch,
    work: |pty| type_text(pty, "abc"),
    assert_kept: |home| assert_eq!(typed(home), "abc"),
});

#[test]
fn a_panic_is_reported_on_a_restored_terminal() {
    if env::var_os(PLAY_THE_PROGRAM).is_some() {
        typewriter();
        std::process::exit(0);
    }
    let home = tempfile::tempdir().unwrap();
    let mut pty = launch(home.path()).spawn();
    pty.wait_for("0 typed");
    pty.send("!");
    assert!(!pty.wait_for_exit().success());
    assert!(pty.is_restored());
    assert!(pty.text().contains("as asked"));
}

#[test]
fn a_program_that_hangs_ends_when_asked_again() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = launch(home.path()).spawn();
    pty.wait_for("0 typed");
    pty.send("#");
    pty.eventually("the end", |pty| {
        pty.send(keys::CTRL_C);
        thread::sleep(Duration::from_millis(300));
        !pty.is_running()
    });
    assert_eq!(pty.wait_for_exit().exit_code(), 2);
    assert!(pty.is_restored());
}

#[test]
fn half_a_key_does_not_hold_up_a_signal() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = launch(home.path()).spawn();
    type_text(&mut pty, "a");
    pty.send("\x1b[");
    thread::sleep(Duration::from_millis(100));
    pty.signal(termio::testing::Signal::TERM);
    assert!(pty.wait_for_exit().success());
    assert_eq!(typed(home.path()), "a");
}

#[test]
fn an_arrow_that_arrives_in_pieces_is_that_arrow() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = launch(home.path()).spawn();
    pty.wait_for("0 typed");
    pty.send(keys::ESC);
    thread::sleep(Duration::from_millis(60));
    pty.send("[D\x1b[\x03");
    assert!(pty.wait_for_exit().success());
    assert_eq!(typed(home.path()), "<");
}

#[test]
fn a_job_started_in_the_background_plays_after_fg() {
    let home = tempfile::tempdir().unwrap();
    let script = "set -m; \"$@\" & until jobs >jobs; grep -q Stopped jobs; do sleep 0.05; done; fg";
    let mut pty = launch(home.path()).through_shell(script).spawn();
    type_text(&mut pty, "abc");
    pty.send(keys::CTRL_C);
    assert!(pty.wait_for_exit().success() && pty.is_restored());
}
