//! `analyze`, `simulate`, `generate` and `boards`.

use std::fs;

use board_race::Board;
use serde_json::{Value, json};
use termio::testing::assert_contains;

use crate::support::{Home, in_workspace, words};

/// Two pawns knock each other back for ever.
const ENDLESS: &str =
    "finish = 4\nrules = { sides = 2, collision = 'send-home' }\nfields.1.goto = 2";

/// The output of a command line, whose arguments have no spaces.
#[track_caller]
fn output(home: &Home, line: &str) -> String {
    home.output(&words(line))
}

#[track_caller]
fn json(home: &Home, line: &str) -> Value {
    home.json(&words(&format!("{line} --json")))
}

#[track_caller]
fn assert_near(found: &Value, expected: f64, tolerance: f64) {
    assert!((found.as_f64().unwrap() - expected).abs() <= tolerance, "{found} is not {expected}");
}

/// The output as one line, however it was wrapped.
fn unwrapped(text: &str) -> String {
    words(text).join(" ")
}

#[test]
fn one_pawn_on_snakes_and_ladders_has_the_published_figures() {
    let figures = json(&Home::new(), "analyze snakes-and-ladders");
    let mean = &figures["turns"]["mean"];
    // Althoen, King and Schilling give the mean, and Jake VanderPlas the rest.
    assert_near(mean, 39.225122308, 2e-9);
    // Nobody has published the last: it is from a separate program that multiplies the matrix out.
    let turns = json!({"mean": mean, "min": 7, "median": 32, "mode": 22, "p95": 89});
    let (throws, minutes) = (&figures["throws"], &figures["minutes"]);
    let expected = json!({
        "method": "exact", "players": 1, "win": [1.0], "draw": 0.0, "turns": turns,
        "throws": throws, "questions": 0.0, "minutes": minutes,
    });
    assert_eq!(figures, expected);
    assert_near(throws, 39.225122308, 1e-8);
    assert_near(minutes, 39.225122308 / 6.0, 1e-8);

    let figures = Board::built_in("snakes-and-ladders").unwrap().analyze(1).unwrap();
    let (turns, chance) = figures.turns().unwrap().shares().next().unwrap();
    assert_eq!((turns, format!("{chance:.11}")), (7, "0.00151105967".to_owned()));
}

#[test]
fn the_share_of_right_answers_and_the_pace_can_be_told() {
    let home =
        Home::with("quiz.toml", "finish = 6\nrules.throw = { ask = '?', if_right.move = 1 }");
    // Six right answers take twelve questions, of 5 + 15 seconds each.
    for (command, tolerance) in [("analyze", 1e-8), ("simulate --games 9000 --seed 1", 0.2)] {
        let figures = json(&home, &format!("{command} quiz.toml --right 50 --pace 5,15"));
        for (key, expected) in [("throws", 12.0), ("questions", 12.0), ("minutes", 4.0)] {
            assert_near(&figures[key], expected, tolerance);
        }
    }
    let report = unwrapped(&output(&home, "analyze quiz.toml"));
    assert!(report.contains("about 5.3 min") && report.contains("answers 75%"), "{report}");
}

#[test]
fn a_shuffled_deck_is_simulated() {
    let home = Home::with(
        "deck.toml",
        "finish = 4\nrules.throw.draw = 'd'\ndecks.d.cards = [{ move = 1 }, { move = 3 }]",
    );
    let figures = json(&home, "analyze deck.toml");
    assert_eq!((&figures["reason"], &figures["throws"]), (&json!("shuffled-deck"), &json!(2.0)));
}

#[test]
fn the_first_of_two_has_a_slight_edge_on_snakes_and_ladders() {
    let figures = json(&Home::new(), "analyze snakes-and-ladders --players 2");
    assert_near(&figures["win"][0], 0.507912, 5e-7);
    assert_near(&figures["win"][1], 0.492088, 5e-7);
    assert_near(&figures["turns"]["mean"], 52.154, 5e-4);
    let marks = ["min", "median", "mode", "p95"].map(|key| &figures["turns"][key]);
    assert_eq!(marks, [13, 46, 35, 104]);
}

#[test]
fn two_geese_win_and_draw_as_in_the_model_of_groote_and_zantema() {
    let figures = json(&Home::new(), "analyze goose --players 2");
    assert_near(&figures["win"][0], 0.3936251374, 1e-10);
    assert_near(&figures["win"][1], 0.3799853121, 1e-10);
    assert_near(&figures["draw"], 0.2263895505, 1e-10);
}

#[test]
fn ten_pawns_that_never_meet_are_exact() {
    let figures = json(&Home::new(), "analyze snakes-and-ladders --players 10");
    assert_eq!((&figures["method"], &figures["turns"]["min"]), (&json!("exact"), &json!(61)));
    let wins: Vec<f64> = serde_json::from_value(figures["win"].clone()).unwrap();
    assert!(wins.len() == 10 && wins.is_sorted_by(|earlier, later| earlier > later));
}

#[test]
fn a_simulation_has_intervals_around_the_truth() {
    let figures = json(&Home::new(), "simulate goose --players 2 --games 50000 --seed 1");
    let sample = ["method", "games", "unfinished", "seed"].map(|key| figures[key].clone());
    assert_eq!(sample, [json!("simulation"), json!(50_000), json!(0), json!(1)]);
    let intervals = &figures["intervals"];
    for (interval, truth) in [(&intervals["win"][0], 0.3936), (&intervals["draw"], 0.2264)] {
        let [low, high]: [f64; 2] = serde_json::from_value(interval.clone()).unwrap();
        assert!(low < truth && truth < high && high - low < 0.01, "{interval}");
    }
}

#[test]
fn an_interval_has_no_upper_end_after_too_few_games() {
    let turns = &json(&Home::new(), "simulate goose --games 1 --seed 1")["intervals"]["turns"];
    assert_eq!([&turns["median"], &turns["p95"]].map(|interval| &interval[1]), [&json!(null); 2]);
}

#[test]
fn the_report_says_whether_the_seat_matters() {
    let home = Home::new();
    // 0.507912 against 0.492088.
    let report = output(&home, "analyze snakes-and-ladders --players 2");
    assert!(report.contains("Fair: the best seat wins only 1.03 times"), "{report}");
    // The first of two wins at once with a 2, and else next time unless the other throws a 2.
    home.write("coin.toml", "finish = 2\nrules.sides = 2");
    let report = output(&home, "analyze coin.toml --players 2");
    assert!(report.contains("player 1 wins 3.00 times"), "{report}");
    home.write("step.toml", "finish = 1");
    assert!(output(&home, "analyze step.toml --players 2").contains("practically never win"));
}

#[test]
fn the_seed_that_a_simulation_reports_repeats_it() {
    let home = Home::new();
    let first = json(&home, "simulate goose --games 100");
    assert_eq!(json(&home, &format!("simulate goose --games 100 --seed {}", first["seed"])), first);
}

#[test]
fn an_endless_game_is_called_that() {
    let home = Home::with("endless.toml", ENDLESS);
    let figures = json(&home, "analyze endless.toml --players 2");
    let found = ["method", "reason", "unfinished", "turns", "win"].map(|key| figures[key].clone());
    let no_wins = json!([0.0, 0.0]);
    assert_eq!(found, [json!("simulation"), json!("too-long"), json!(10), json!(null), no_wins]);
}

#[test]
fn an_astronomically_long_game_is_given_its_length() {
    let home = Home::new();
    // It takes forty twos in a row, and so 2^41 - 2 turns on average.
    let pits: String = (0..40).map(|pit| format!("{} = {{ goto = 0 }}\n", 2 * pit + 1)).collect();
    home.write("long.toml", format!("finish = 80\nrules.sides = 2\n[fields]\n{pits}"));
    let report = unwrapped(&output(&home, "analyze long.toml"));
    let parts = ["out of reach", "10 games were stopped", "2,199,023,255,550.0 turns", "win: 40"];
    assert_contains(&report, &parts);
}

#[test]
fn few_games_give_no_verdict_on_fairness() {
    let home = Home::with("short.toml", "finish = 3");
    let report =
        |games| output(&home, &format!("simulate short.toml --players 2 --seed 1 --games {games}"));
    assert!(report(1_000).contains("The order matters") && report(999).contains("too few to tell"));
}

#[test]
fn the_heat_map_shows_shades_and_no_icons() {
    let home = Home::new();
    assert!(output(&home, "show goose").contains('🌿'));
    assert!(!output(&home, "analyze goose").contains('🌿'));
}

#[test]
fn the_heat_map_names_a_start_that_is_field_one() {
    let home = Home::with("one.toml", "start = 1\nfinish = 12");
    assert!(output(&home, "analyze one.toml").contains("↑ START = 1 ─"));
}

#[test]
fn reports_for_people() {
    let home = Home::with(
        "pond.toml",
        "finish = 15\ncolumns = 5\n[fields]\n3.goto = 8\n7.hold = true\n9.hold = true\n\
         11.chance = [{ move = 4 }, { skip = 1 }]\n13.goto = 5",
    );
    insta::assert_snapshot!("analyze", output(&home, "analyze pond.toml --players 2"));
    let simulated =
        output(&home, "simulate pond.toml --players 3 --games 20000 --seed 1 --lang pl");
    insta::assert_snapshot!("simulate_in_polish", simulated);
}

#[test]
fn every_report_fits_in_eighty_columns() {
    let home = Home::with("one.toml", "finish = 1");
    home.write("long.toml", "finish = 1500\nrules = { dice = 3, sides = 20 }");
    let mut lines = vec!["boards".to_owned()];
    for board in Board::built_in_names().chain(["one.toml", "long.toml"]) {
        lines.push(format!("analyze {board}"));
        lines.push(format!("simulate {board} --players 10 --games 1"));
    }
    for (line, lang) in lines.iter().flat_map(|line| [(line, "en"), (line, "pl")]) {
        let report = output(&home, &format!("{line} --lang {lang}"));
        assert!(report.lines().all(|row| termio::width::of(row) <= 80), "{report}");
    }
}

#[test]
fn a_generated_board_is_as_long_as_was_asked_and_says_how_to_make_it_again() {
    let home = Home::new();
    let file = output(&home, "generate --finish 45 --turns 18 --seed 3");
    home.write("new.toml", &file);
    assert_eq!(Board::check_toml(&file), []);
    assert_near(&json(&home, "analyze new.toml")["turns"]["mean"], 18.0, 0.9);
    insta::assert_snapshot!("generate", file);

    let file = output(&home, "generate");
    let command = file.lines().next().unwrap().strip_prefix("# board-race ").unwrap();
    assert_eq!(output(&home, command), file);
}

#[test]
fn boards_lists_each_and_prints_its_file() {
    let home = Home::new();
    let list = unwrapped(&output(&home, "boards"));
    // Two players take 52.15 throws, of 10 seconds each.
    assert!(list.contains("snakes-and-ladders Snakes and Ladders 100 fields, 1 die 9–"), "{list}");
    for name in Board::built_in_names() {
        assert!(list.contains(name));
        let file = fs::read_to_string(in_workspace(&format!("boards/{name}.toml"))).unwrap();
        assert_eq!(output(&home, &format!("boards {name}")), file);
    }
}

#[test]
fn what_cannot_be_done_is_an_error_that_says_why() {
    let refusals = [
        ("analyze goose --players 11", "from 1 to 10"),
        ("simulate goose --games 0", "--games"),
        ("analyze goose --right 0", "from 1 to 100"),
        ("simulate goose --pace 10", "as in 10,30"),
        ("generate --finish 10001", "from 1 to 10000"),
        ("generate --turns nan", "above 0"),
        ("generate --finish 3 --turns 0.5", "found no board"),
        ("boards gose", "Did you mean goose?"),
    ];
    for (line, cause) in refusals {
        Home::new().assert_refuses(&words(line), cause);
    }
}

#[test]
fn the_figures_of_a_board_with_a_spinner_count_moves() {
    for (lang, moves, throw) in [("en", "moves at 10 s", "throw"), ("pl", "Liczba ruchów", "rzut")]
    {
        let report = Home::new().output(&["analyze", "rainbow-garden", "--lang", lang]);
        assert!(report.contains(moves) && !report.contains(throw), "{report}");
    }
}
