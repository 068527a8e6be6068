//! What shows at a terminal.

use std::io::{Read, Write};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::solution::SOLUTION;
use crate::support::{PROGRAM, assert_has, fixture_path};

/// Everything that the program shows, with `keys` typed ahead.
fn screen(arguments: &[&str], keys: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut command = CommandBuilder::new(PROGRAM);
    command.args(arguments);
    command.cwd(folder.path());

    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut keyboard = pty.master.take_writer().unwrap();
    keyboard.write_all(keys.as_bytes()).unwrap();
    let mut shown = String::new();
    pty.master.try_clone_reader().unwrap().read_to_string(&mut shown).unwrap();
    child.wait().unwrap();
    shown
}

#[test]
fn waiting_for_input_says_so() {
    let shown = screen(&[], "1\nA 1\na\n\x04");
    assert_has(&shown, "waiting for the input at the terminal");
    assert_has(&shown, "You won!");

    let input = fixture_path("sample.in");
    let input = input.to_str().unwrap();
    let shown = screen(&["--check", "-", input], "\x04");
    assert_has(&shown, "waiting for the solution's output at the terminal");
    assert!(!screen(&[input], "").contains("waiting"));
}

#[test]
fn progress_is_one_line_that_is_cleared_before_the_report() {
    let solution = SOLUTION.to_str().unwrap();
    let shown = screen(&["--run", "--timeout", "100", "--", solution, "BareSecret"], "");
    assert!(shown.starts_with("\rRound 1 of 100\r"), "{shown:?}");
    assert_has(&shown, "\rWrong answer. Shrinking, run 1: ");
    assert_has(&shown, "    \rWrong answer in round 1");
}
