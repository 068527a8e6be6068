//! Questions, choices, spinners, computer players and playing on, through pipes.

use serde_json::{Value, json};
use termio::testing::assert_contains;

use crate::line_mode::positions;
use crate::support::{Home, Run, words};

pub const QUIZ: &str = r#"
finish = 20
[fields]
1 = { ask = "7 × 8?", answer = 56, if_right = { goto = 10 } }
2 = { ask = "The capital of Peru?", answer = "Lima", wrong_answers = ["Quito", "Cusco", "Oslo"] }
3 = { ask = "Hop ten times.", if_wrong = { skip = 1 } }
4 = { label = "River", choose = [{ text = "Wade", move = 1 }, { text = "Bridge", goto = 18 }] }
"#;

/// Ola and Jan with real dice, saved in `game.toml`.
fn play(home: &Home, board: &str, options: &[&str], input: &str) -> Run {
    home.write("board.toml", board);
    let _ = std::fs::remove_file(home.path().join("game.toml"));
    let game = ["play", "board.toml", "--dice", "manual", "--seed", "3", "--save", "game.toml"];
    let names: &[&str] = if options.contains(&"--names") { &[] } else { &["--names", "Ola,Jan"] };
    let run = home.run(&[&game[..], names, options].concat(), input);
    assert_eq!(run.status, 0, "{}", run.stderr);
    run
}

fn shown(home: &Home) -> Value {
    home.json(&["show", "game.toml", "--json"])
}

#[test]
fn a_spoken_answer_is_hidden_until_it_is_revealed_or_judged() {
    let home = Home::new();
    let asked = play(&home, QUIZ, &[], "1\nhelp\n5\na\n").stdout;
    assert_contains(&asked, &["7 × 8?"]);
    assert!(!asked.contains("56") && !asked.contains("Lima"), "{asked}");
    assert_eq!(shown(&home)["waiting_for"], "answer");
    assert!(!home.output(&["show", "game.toml"]).contains("56"));
    assert!(home.run(&["resume", "game.toml"], "\n").stdout.contains("The answer: 56."));

    home.run(&["resume", "game.toml"], "RIGHT\n1\nźle\n");
    assert_eq!(positions(&home, "game.toml"), [10, 0]);
    assert_eq!(shown(&home)["waiting_for"], "throw");
}

#[test]
fn the_program_judges_multiple_choice_by_its_letter() {
    let home = Home::new();
    let asked = play(&home, QUIZ, &[], "2\nright\n\ne\n5\n").stdout;
    assert_eq!(asked.matches("Type the letter of an answer, from A to D.").count(), 4, "{asked}");
    let letter = |answer: &str| {
        asked.lines().find(|line| line.ends_with(answer)).unwrap().trim()[..1].to_owned()
    };
    home.run(&["resume", "game.toml"], letter("  Lima").to_uppercase());
    assert_eq!(positions(&home, "game.toml"), [2, 0]);
    play(&home, QUIZ, &[], &format!("2\n{}\n", letter("  Oslo")));
    assert_eq!(positions(&home, "game.toml"), [0, 0]);
}

#[test]
fn a_task_is_done_or_not() {
    let home = Home::new();
    let run = play(&home, QUIZ, &[], "3\ndobrze\n3\nwrong\n");
    assert!(run.stdout.contains("Ola did it!") && run.stdout.contains("Jan has to miss a turn"));
}

#[test]
fn a_choice_takes_a_number_and_undo_takes_back_the_whole_throw() {
    let home = Home::new();
    let run = play(&home, QUIZ, &[], "4\n3\n0\nadvice\n");
    assert!(run.stdout.contains("  2  Bridge. Go to field 18."), "{}", run.stdout);
    assert!(run.stdout.contains("The computer would take option 2."));
    assert_eq!(shown(&home)["waiting_for"], "choice");
    home.run(&["resume", "game"], "1\n4\nundo\n");
    assert_eq!((positions(&home, "game.toml"), &shown(&home)["next"]), (vec![5, 0], &json!(2)));
}

#[test]
fn an_option_that_draws_shows_its_odds() {
    let cards = "[{ move = 5, weight = 2 }, { goto = 12 }]";
    let board = format!("finish = 20\nfields.1.choose = [{{ move = 1 }}, {{ chance = {cards} }}]");
    let shown = play(&Home::new(), &board, &[], "1\n").stdout;
    assert!(shown.contains("- 2 chances in 3: Walk 5 fields forward."), "{shown}");
    assert!(shown.contains("- 1 chance in 3: Go to field 12."), "{shown}");
}

#[test]
fn a_real_spinner_is_typed_and_a_choice_for_a_throw_is_put_at_once() {
    let home = Home::new();
    let spinner = "finish = 20\nrules.throw.chance = [{ move = 5 }, { move = 2 }]";
    assert!(play(&home, spinner, &[], "\n3\n2\n1\n").stdout.contains("(1)+5  (2)+2"));
    assert_eq!(positions(&home, "game.toml"), [2, 5]);
    let choice = "finish = 20\nrules.throw.choose = [{ move = 1 }, { chance = [{ move = 3 }, { move = 4 }] }]";
    play(&home, choice, &[], "1\n2\n2\n");
    assert_eq!(positions(&home, "game.toml"), [1, 4]);
}

#[test]
fn a_computer_player_acts_by_itself_and_is_undone_with_the_person() {
    let home = Home::new();
    let run = play(&home, QUIZ, &["--names", "Ola", "--computers", "1", "--right", "100"], "5\n");
    assert!(run.stdout.contains("Computer throws") && !run.stdout.contains("Not this time"));
    let game = shown(&home);
    let found = json!([game["throws"], game["next"], game["players"][1]["computer"]]);
    assert_eq!(found, json!([2, 1, true]));
    assert!(home.read("game.toml").contains("right = 100"));
    home.run(&["resume", "game.toml"], "undo\n");
    assert_eq!(positions(&home, "game.toml"), [0, 0]);
}

#[test]
fn computers_alone_play_just_as_auto_does() {
    let home = Home::new();
    let game = ["play", "crystal-caves", "--seed", "5", "--right", "50", "--save"];
    home.output(&[&game[..], &["a.toml", "--players", "0", "--computers", "3"]].concat());
    let told = home.output(&[&game[..], &["b.toml", "--players", "3", "--auto"]].concat());
    assert_eq!(positions(&home, "a.toml"), positions(&home, "b.toml"));
    let winner = &home.json(&["show", "b.toml", "--json"])["winner"];
    assert!(told.ends_with(&format!("Player {winner} wins!\n")), "{told}");
}

#[test]
fn there_are_one_to_ten_seats_in_all() {
    for seats in ["--players 0", "--players 6 --computers 5", "--computers 11"] {
        Home::new().assert_refuses(&words(&format!("play goose {seats}")), "from 1 to 10");
    }
}

#[test]
fn playing_on_gives_places_and_keeps_the_winner() {
    let home = Home::new();
    play(&home, "finish = 6", &["--names", "Ola,Jan,Ewa"], "1\n6\nplay on\n");
    let state = |keys: [&str; 4]| json!(keys.map(|key| shown(&home)[key].clone()));
    let keys = ["winner", "next", "waiting_for", "places"];
    assert_eq!(state(keys), json!([2, null, "throw", [2]]));
    assert!(home.run(&["resume", "game.toml"], "6\n").stdout.contains("Ola takes place 3."));
    assert_eq!(state(keys), json!([2, null, null, [2, 3, 1]]));
}

#[test]
fn waiting_and_played_on_games_are_unfinished() {
    let home = Home::with("quiz.toml", QUIZ);
    home.write("short.toml", "finish = 6");
    let games = [
        ("quiz", "Asked,B", "1\n"),
        ("short", "Won,B,C", "6\n"),
        ("short", "First,B,C", "6\nplay on\n"),
        ("short", "Ended,B,C", "6\nplay on\n6\n"),
    ];
    for (board, names, input) in games {
        home.run(&["play", board, "--names", names, "--dice", "manual"], input);
    }
    let list = home.output(&["resume"]);
    assert!(list.contains("(Asked: 1, B: 0; a question is waiting)"), "{list}");
    assert!(list.contains("(First: place 1, B: 0, C: 0)"), "{list}");
    assert!(list.contains("(Won: 6, B: 0, C: 0; the others can still race for places)"), "{list}");
    assert!(!list.contains("Ended"), "{list}");
}

#[test]
fn only_what_happened_is_told() {
    let home = Home::new();
    let board = "finish = 9\nfields.2.hold = true\nfields.3.move = 0\nfields.4.goto = 4";
    let told = play(&home, board, &["--names", "A,B,C,D,E"], "2\n2\n2\n3\n4\n").stdout;
    assert_eq!(told.matches("is free to go").count(), 1, "{told}");
    assert!(told.contains("D stays put.") && !told.contains("goes back"), "{told}");
}

#[test]
fn a_verdict_with_no_question_is_told_what_the_game_waits_for() {
    let arguments = ["play", "zoo-quiz", "--names", "Mia", "--dice", "computer"];
    let said = Home::new().run(&arguments, "right\n").stdout;
    assert!(said.contains("press Enter") && !said.contains("Type one number"), "{said}");
}

#[test]
fn a_number_picks_an_answer_unless_it_could_be_one() {
    let home = Home::new();
    play(&home, QUIZ, &[], "2\n1\n");
    assert_eq!(shown(&home)["waiting_for"], "throw");
    let sum = "finish = 9\nfields.1 = { ask = '1 + 1?', answer = 2, wrong_answers = [1, 3] }";
    play(&home, sum, &[], "1\n2\n");
    assert_eq!(shown(&home)["waiting_for"], "answer");
}

#[test]
fn line_breaks_and_indentation_are_kept() {
    let field = r#"ask = "x = 1\r\n2 + x", answer = "if x:\n  3", wrong_answers = ["4"]"#;
    let board = format!("finish = 9\nfields.1 = {{ text = \"Look:\\n  here\", {field} }}");
    let told = play(&Home::new(), &board, &[], "1\na\n").stdout;
    let parts = ["\nLook:\n  here\n", "\nx = 1\n2 + x\n", "  if x:\n       3\n", "\nif x:\n  3\n"];
    assert_contains(&told, &parts);
    assert!(!told.contains("1 2 + x"), "{told}");
}

const WORDS: &str = r#"
finish = 20
[fields]
1 = { ask = "el café", answer = "coffee", typed = true, also_right = ["a coffee"], explanation = "It is also a place." }
2 = { ask = "ayuda", answer = "help", typed = true }
"#;

#[test]
fn a_typed_answer_is_judged_by_the_program_unless_it_is_overruled() {
    let home = Home::new();
    for (input, field) in [
        ("1\n A Coffee \n", 1),
        ("1\n\ncofee\n\n", 0),
        ("1\ncofee\nright\n", 1),
        // Neither a verdict nor a second try gets a player past the question.
        ("1\nright\ncoffee\n\n", 0),
        ("2\nhelp\n", 2),
    ] {
        let told = play(&home, WORDS, &[], input).stdout;
        assert_eq!(positions(&home, "game.toml"), [field, 0], "{told}");
        assert_eq!(shown(&home)["waiting_for"], "throw", "{told}");
        assert_eq!(told.contains("It is also a place."), input.starts_with('1'), "{told}");
    }
    assert!(!play(&home, WORDS, &[], "1\n").stdout.contains("coffee"));
}
