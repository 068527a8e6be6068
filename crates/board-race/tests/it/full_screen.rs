//! Playing in a pseudo-terminal.
#![cfg(unix)]

use std::fs;
use std::path::Path;

use board_race::Game;
use termio::testing::faults::Subject;
use termio::testing::{Launch, Pty, Signal, keys};

use crate::line_mode::positions;
use crate::support::{Home, PROGRAM, words};
use crate::waiting::QUIZ;

const GOOSE: &str = "play goose --names Ola,Jan --dice manual --save game.toml";

fn goose(home: &Path) -> Launch {
    Launch::new(PROGRAM, home).args(&words(GOOSE))
}

fn throw_once(pty: &mut Pty) {
    pty.wait_for("Turn: Ola");
    pty.send("21");
    pty.wait_for("Turn: Jan");
}

fn saved(path: &Path) -> Game {
    Game::from_toml(&fs::read_to_string(path).unwrap()).unwrap()
}

termio::terminal_fault_tests!(Subject {
    launch: goose,
    work: throw_once,
    assert_kept: |home| assert_eq!(saved(&home.join("game.toml")).players()[0].position(), 3),
});

#[test]
fn a_burst_of_keys_is_played_in_order() {
    let home = Home::new();
    let mut pty = home.start(&words(GOOSE), "Turn: Ola");
    pty.send(&("d".repeat(1100) + "2131U2214q"));
    assert!(pty.wait_for_exit().success());
    assert_eq!(positions(&home, "game.toml"), [8, 4]);
}

#[test]
fn a_dragged_path_opens_a_board() {
    let home = Home::new();
    fs::create_dir(home.path().join("moje gry")).unwrap();
    home.write("moje gry/łąka.toml", "finish = 9");
    let mut pty = home.start(&["play"], "Choose a board");
    pty.send(&[keys::END, keys::ENTER].concat());
    pty.paste("'moje gry/łąka.toml' ");
    pty.send(keys::ENTER);
    pty.wait_for("łąka: who is playing?");
}

#[test]
fn replacing_a_file_is_asked_first() {
    let home = Home::with("game.toml", "precious");
    home.write("other.toml", "precious");
    let mut pty = home.start(&words(GOOSE), "Replace it?");
    pty.send("n");
    pty.wait_for("so this game is kept in");
    pty.send("sother.toml\r");
    pty.wait_for("Replace it?");
    pty.send("y");
    pty.wait_for("Saved to other.toml");
    assert_eq!(home.read("game.toml"), "precious");
    assert_eq!(positions(&home, "other.toml"), [0, 0]);
}

#[test]
fn two_copies_of_one_game_are_both_kept() {
    let home = Home::new();
    let mut first = goose(home.path()).spawn();
    throw_once(&mut first);
    first.eventually("the save", |_| saved(&home.path().join("game.toml")).throw_count() == 1);
    home.run(&["resume", "game.toml"], "1 1\n");
    first.send("22q");
    first.wait_for_exit();

    let moved =
        fs::read_dir(home.path().join("board-race/saves")).unwrap().next().unwrap().unwrap();
    assert_eq!(positions(&home, "game.toml"), [3, 2]);
    assert_eq!(positions(&home, moved.path().to_str().unwrap()), [3, 4]);
}

#[test]
fn leaving_a_game_that_cannot_be_saved_is_asked_first() {
    let home = Home::new();
    fs::create_dir(home.path().join("game.toml")).unwrap();
    let mut pty = home.start(&words(GOOSE), "could not be saved");
    pty.send("q");
    pty.wait_for("Leave all the same?");
    pty.send("y");
    assert_eq!(pty.wait_for_exit().exit_code(), 2);
}

#[test]
fn the_menu_prints_a_board() {
    let home = Home::new();
    let mut pty = Launch::new(PROGRAM, home.path()).env("LANG", "pl_PL.UTF-8").spawn();
    pty.wait_for("Wydrukuj planszę");
    pty.send("6\r");
    pty.wait_for("Zapisano frog-pond.pdf (1 strona).");
    assert!(std::fs::read(home.path().join("frog-pond.pdf")).unwrap().starts_with(b"%PDF-"));
}

#[test]
fn a_double_enter_in_the_menu_opens_one_screen() {
    let home = Home::new();
    let mut pty = home.start(&[], "Print a board");
    pty.send(&[keys::UP, keys::UP, keys::ENTER, keys::ENTER, "qq"].concat());
    assert!(pty.wait_for_exit().success());
    assert!(!home.path().join("frog-pond.pdf").exists());
}

#[test]
fn a_terminal_that_cannot_draw_gets_lines() {
    let home = Home::new();
    let launch = |arguments| Launch::new(PROGRAM, home.path()).args(arguments);
    let dumb = |launch: Launch| launch.env("TERM", "dumb");
    let sizeless = |launch: Launch| launch.through_shell("stty rows 0 cols 0; exec \"$@\"");
    for adapt in [dumb, sizeless] {
        for (launch, shown) in [
            (goose(home.path()), "Ola"),
            (launch(&["resume", "game.toml"]), "Ola"),
            (launch(&[]), "goose"),
            (launch(&["edit", "new.toml"]), "the editor needs a terminal"),
        ] {
            let mut pty = adapt(launch).spawn();
            pty.send("q\r");
            pty.wait_for_exit();
            let output = String::from_utf8(pty.output()).unwrap();
            assert!(output.to_lowercase().contains(&shown.to_lowercase()), "{output}");
            assert!(!output.contains('\x1b'), "{output:?}");
        }
        fs::remove_file(home.path().join("game.toml")).unwrap();
    }
}

#[test]
fn a_quiz_against_the_computer_survives_a_kill_in_mid_question() {
    let home = Home::with("quiz.toml", QUIZ);
    let game = "play quiz --names Ola --computers 1 --dice manual --save game.toml";
    let mut pty = home.start(&words(game), "Turn: Ola");
    pty.send("f1");
    assert!(!pty.wait_for("Enter show the answer").contains("56"));
    pty.signal(Signal::KILL);
    pty.wait_for_exit();

    let mut pty = home.start(&["resume", "game.toml"], "Enter show the answer");
    assert!(pty.text().contains("7 × 8?"));
    pty.send("f\r");
    pty.wait_for("The answer: 56");
    pty.send("y");
    pty.wait_for("Computer throws");
    pty.wait_for("Turn: Ola");
    assert_eq!(positions(&home, "game.toml")[0], 10);
}
