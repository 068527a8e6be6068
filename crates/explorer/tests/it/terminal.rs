//! The faults that terminal programs are known for.

use explorer::rules::Position;
use tempfile::tempdir;
use termio::testing::faults::Subject;
use termio::testing::keys;

use crate::driver::{self, SKIP_FORM, home_facing, launch, quit, resume, wait_for_turn};

termio::terminal_fault_tests!(Subject {
    launch: |home| launch(home, SKIP_FORM),
    work: |pty| {
        wait_for_turn(pty, 0);
        pty.send("wd.");
        wait_for_turn(pty, 3);
    },
    assert_kept: |home| {
        let saved = &driver::saves(home)[0];
        assert_eq!((saved.turn(), saved.position()), (3, Position::new(1, 1)));
    },
});

#[test]
fn the_map_has_a_legend_at_a_terminal() {
    let home = tempdir().unwrap();
    let pty = launch(home.path(), "map --seed 1").spawn();
    pty.wait_for("@ start   T treasure   J food   X obstacle   ! enemy   . open ground");
}

#[test]
fn a_burst_of_keys_is_handled_whole_and_in_order() {
    let home = home_facing(&[], driver::plan());
    let mut pty = resume(home.path());
    pty.send(&["w", "d", "d", "s", "a"].join(&"x".repeat(700)));
    quit(pty);
    let route = [(0, 0), (0, 1), (1, 1), (2, 1), (2, 0), (1, 0)].map(|(x, y)| Position::new(x, y));
    assert!(driver::saves(home.path())[0].route().eq(route));
}

#[test]
fn capitals_and_arrows_move_like_the_letters() {
    let home = home_facing(&[], driver::plan());
    let mut pty = resume(home.path());
    pty.send(
        &["WWDSAA", keys::UP, keys::UP, keys::LEFT, keys::DOWN, keys::RIGHT, "ąłц", "Q"].concat(),
    );
    assert!(pty.wait_for_exit().success());
    let saved = &driver::saves(home.path())[0];
    assert_eq!((saved.turn(), saved.position()), (11, Position::new(-1, 2)));
}

#[test]
fn the_form_takes_a_paste_as_text_and_outlasts_esc() {
    let home = tempdir().unwrap();
    let mut pty = launch(home.path(), "").spawn();
    pty.wait_for("New expedition");
    pty.paste("Żaneta \"<b>\"\r\nq");
    pty.wait_for("Żaneta \"<b>\" q");
    pty.send(keys::ESC);
    // Enter straight after Esc would be Alt-Enter, and no pause is sure to keep them apart.
    pty.send(keys::DOWN);
    pty.wait_for("The name of this expedition");
    pty.send(keys::ENTER);
    wait_for_turn(&pty, 0);
    quit(pty);
    assert_eq!(driver::saves(home.path())[0].plan().hero.as_str(), "Żaneta \"<b>\" q");
}
