//! Playing through a pipe.

use serde_json::json;
use termio::testing::assert_contains;

use crate::support::{Home, Run, words};

const TRAIL: &str = r#"
finish = 20
[fields]
4 = { goto = 14, label = "Ladder", text = { en = "Up the oak.", pl = "W górę!" } }
5 = { skip = 2 }
"#;

/// Ola and Jan on the trail, with real dice, saved in `game.toml`.
pub fn play_trail(home: &Home, input: &str) -> Run {
    home.write("trail.toml", TRAIL);
    home.run(&words("play trail.toml --names Ola,Jan --dice manual --save game.toml"), input)
}

pub fn positions(home: &Home, save: &str) -> Vec<u64> {
    let game = home.json(&["show", save, "--json"]);
    let players = game["players"].as_array().unwrap();
    players.iter().map(|player| player["position"].as_u64().unwrap()).collect()
}

#[test]
fn it_asks_for_the_board_the_players_and_who_throws() {
    let home = Home::with("moja ścieżka.toml", TRAIL);
    let answers = "gose\n'moja ścieżka.toml'\n11\nOla, ola\nOla, Jan\nboth\nmanual\n4\n1\n6\n";
    let run = home.run(&["play"], answers);
    assert_contains(&run.stdout, &["Did you mean goose?", "from 1 to 10 players"]);
    assert_contains(&run.stdout, &["Two players are named", "Type 1 or 2", "Ola wins!"]);
    assert_eq!((run.status, run.stdout.contains('\x1b')), (0, false));
}

#[test]
fn each_move_shows_the_board_and_what_happened() {
    let told = play_trail(&Home::new(), "4\n5\n1\n1\n").stdout;
    let ladder = "Ola throws 4 and walks to field 4. [Ladder] Up the oak. Ola goes on to field 14.";
    assert_contains(&told, &[ladder, "Jan has to miss 2 turns."]);
    assert_eq!(told.matches("Jan misses a turn.").count(), 2);
    assert_eq!(told.matches("↑ START").count(), 5);
}

#[test]
fn a_save_shows_as_json() {
    let home = Home::new();
    play_trail(&home, "4\n");
    let game = home.json(&["show", "game.toml", "--json"]);
    let ola = json!({"name": "Ola", "position": 14, "skip": 0, "held": false});
    assert_eq!(game["players"][0], ola);
    assert_eq!(json!([game["next"], game["winner"], game["draw"]]), json!([2, null, false]));

    home.run(&["resume", "game.toml"], "1\n6\n");
    let game = home.json(&["show", "game.toml", "--json"]);
    assert_eq!([&game["next"], &game["winner"]], [&json!(null), &json!(1)]);
}

#[test]
fn a_wrong_entry_says_why_and_costs_nothing() {
    let home = Home::new();
    let run = play_trail(&home, "7\n\n1 2\n-1\nfour\nundo\nredo\n2\n");
    assert_eq!(run.stdout.matches("Type one number from 1 to 6.").count(), 4);
    assert!(run.stdout.contains("not a move or a command"));
    assert_eq!((run.status, positions(&home, "game.toml")), (0, vec![2, 0]));
}

#[test]
fn undo_and_redo_outlast_a_restart_and_the_boards_file() {
    let home = Home::new();
    play_trail(&home, "4\n2\n3\nundo\n");
    home.write("trail.toml", "gone");
    let run = home.run(&["resume", "game.toml"], "redo\n");
    assert!(run.stdout.contains("The last moves:\nOla throws 4"));
    assert_eq!(positions(&home, "game.toml"), [17, 2]);
    home.run(&["resume", "game.toml"], "undo\nundo\n");
    assert_eq!(positions(&home, "game.toml"), [14, 0]);
}

#[test]
fn a_winning_slip_can_be_taken_back() {
    let home = Home::new();
    play_trail(&home, "4\n1\n6\nudno\nundo\n1\n");
    assert_eq!(positions(&home, "game.toml"), [15, 1]);
}

#[test]
fn a_game_broken_off_ends_like_one_played_through() {
    let home = Home::new();
    let game = words("play pirate-cove --players 3 --seed 5 --dice computer --save");
    assert!(home.output(&[&game[..], &["whole.toml", "--auto"]].concat()).ends_with(" wins!\n"));
    home.run(&[&game[..], &["parts.toml"]].concat(), "\n\n\n\nundo\nundo\nquit\n\n");
    home.run(&["resume", "parts.toml"], "\n".repeat(1000));
    assert_eq!(home.read("parts.toml"), home.read("whole.toml"));
}

#[test]
fn auto_saves_nothing_unless_told() {
    let home = Home::new();
    assert!(home.output(&["play", "frog-pond", "--auto", "--lang", "pl"]).contains("Zwycięstwo: "));
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn who_throws_can_change_during_a_game() {
    let home = Home::new();
    let run = play_trail(&home, "dice computer\n3\n\n");
    assert!(run.stdout.contains("The dice are on the screen"));
    let game = home.json(&["show", "game.toml", "--json"]);
    assert_eq!([&game["dice"], &game["throws"]], [&json!("computer"), &json!(1)]);
}

#[test]
fn input_may_be_saved_on_windows() {
    let home = Home::new();
    play_trail(&home, "");
    let utf16: Vec<u8> = "\u{feff}4\r\n2".encode_utf16().flat_map(u16::to_le_bytes).collect();
    home.run(&["resume", "game.toml"], utf16);
    assert_eq!(positions(&home, "game.toml"), [14, 2]);
}

#[test]
fn control_characters_stay_text() {
    let board = "finish = 3\nname = \"\\u001b[2J\"\nfields.1.text = \"\\u009b31m\\u0007\"";
    let (home, name) = (Home::with("evil.toml", board), "\x1b[31m\"<O>\u{9b}");
    let play = ["play", "evil.toml", "--names", name, "--dice", "manual", "--save", "s.toml"];
    let shown = [
        home.run(&play, "1\nhelp\n\x1b[A\n").stdout,
        home.output(&["show", "s.toml"]),
        home.output(&["show", "s.toml", "--json"]),
    ];
    assert!(!shown.concat().contains(|c: char| c.is_control() && c != '\n'));
    assert_eq!(home.json(&["show", "s.toml", "--json"])["players"][0]["name"], name);
}

#[test]
fn the_drawing_can_be_turned_off_and_on() {
    let arguments = ["play", "frog-pond", "--names", "Ola,Jan", "--dice", "manual"];
    let output = Home::new().run(&arguments, "drawing\n1\n2\ndrawing\n1\n").stdout;
    assert_eq!((output.matches("↑ START").count(), output.matches(" throws ").count()), (2, 3));
}

#[test]
fn a_spinner_is_called_neither_dice_nor_cards() {
    let run = Home::new().run(&["play", "rainbow-garden", "--players", "1"], "2\n99\n");
    let parts = ["A real spinner", "Which spinner?", "spin, and type", "of what came up, from 1"];
    assert_contains(&run.stdout, &parts);
    assert!(!run.stdout.contains("card"), "{}", run.stdout);
}

#[test]
fn a_game_with_a_spinner_never_speaks_of_throws() {
    let cards = "rules.throw.chance = [{ move = 1 }, { move = 1, again = true }]";
    let home = Home::with("spin.toml", format!("finish = 9\n{cards}\nfields.2.skip = 1"));
    for (language, word) in [("en", "throw"), ("pl", "rzu")] {
        let told = home.output(&["play", "spin.toml", "--auto", "--seed", "1", "--lang", language]);
        assert!(!told.to_lowercase().contains(word), "{told}");
    }
}

#[test]
fn no_polish_sentence_has_a_name_for_its_subject() {
    let game =
        ["play", "pirate-cove", "--auto", "--names", "Lwy,Sowy", "--seed", "1", "--lang", "pl"];
    let told = Home::new().output(&game);
    let mut after_name = told.split("Lwy ").skip(1);
    assert!(told.contains("Lwy: wypada"));
    assert!(
        after_name.all(|rest| rest.starts_with("i ")
            || rest.starts_with("zamieniają")
            || !rest.starts_with(char::is_lowercase)),
        "{told}"
    );
}

#[test]
fn a_game_begins_with_the_story_of_start_and_says_once_how_to_win() {
    let home = Home::with(
        "trail.toml",
        "finish = 9\nrules.overshoot = 'stay'\nfields.0.text = 'Off you go!'",
    );
    let output = home.output(&["play", "trail.toml", "--players", "1", "--dice", "manual"]);
    let counts = ["Off you go!", "exact"].map(|part| output.matches(part).count());
    assert_eq!(counts, [1, 1], "{output}");
}

#[test]
fn two_dice_are_typed_together_or_one_at_a_time_but_never_as_a_total() {
    let home = Home::with("two.toml", "finish = 50\nrules.dice = 2");
    let game = words("play two.toml --names Ola,Jan --dice manual --save game.toml");
    let told = home.run(&game, "12\n8\n5\nundo\n3\n4\n1 1\n").stdout;
    assert_eq!(told.matches("not their total").count(), 2, "{told}");
    assert!(told.contains("Ola, type die 2 of 2, or `undo` [5] [_]:"), "{told}");
    assert_eq!(positions(&home, "game.toml"), [7, 2]);
}
