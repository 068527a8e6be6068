//! A game in which the whole class answers, from a list of questions to its results.

use std::fs;

use board_race::{Board, Event, Game, Response, Waiting};
use serde_json::json;

use crate::support::{Home, in_workspace};

const CLASS: &str = "finish = 40\nrules.rounds = 'q'\n[[decks.q.cards]]\nask = 'Capital?'\n\
    answer = 'Paris'\nwrong_answers = ['Lyon', 'Nice']\nanswer_position = 2\nexplanation = 'Since 987.'";

/// Plays with two teams and real dice, and gives the output.
fn play(home: &Home, board: &str, lines: &str) -> String {
    home.write("class.toml", board);
    let arguments = "play class.toml --names Owls,Foxes --dice manual --save game.toml";
    let run = home.run(&arguments.split(' ').collect::<Vec<_>>(), lines);
    assert_eq!(run.status, 0, "{}", run.stderr);
    run.stdout
}

#[test]
fn each_team_answers_in_turn_and_the_right_answer_comes_only_after_all() {
    let home = Home::new();
    let output = play(&home, CLASS, "\na\nundo\nb\nc\n\n\n4\nfinish now\n");
    let (before, after) = output.split_once("The answer: B) Paris").unwrap();
    assert!(before.contains("Foxes, type the letter") && !before.contains("987"), "{output}");
    assert!(after.contains("Since 987.") && after.contains("Team Owls wins!"), "{output}");

    let results = home.json(&["results", "game.toml", "--json"]);
    assert_eq!(results["questions"][0]["mistake"], json!({ "answer": "Nice", "count": 1 }));
    let answers = [json!({ "given": "Paris", "right": 1, "of": 1 })];
    let owls =
        json!({ "name": "Owls", "place": 1, "field": 4, "right": 1, "of": 1, "answers": answers });
    assert_eq!(results["teams"][0], owls);
}

#[test]
fn an_open_question_is_typed_and_can_be_overruled_or_is_judged_by_the_teacher() {
    let board = "finish = 40\nrules.rounds = 'q'\n[[decks.q.cards]]\nask = '?'\nanswer = 'Paris'\n";
    let rights = |board: &str, lines| {
        let home = Home::new();
        play(&home, board, lines);
        let teams = home.json(&["results", "game.toml", "--json"])["teams"].clone();
        [0, 1].map(|place| (teams[place]["name"].clone(), teams[place]["field"].clone()))
    };
    let expected = [(json!("Foxes"), json!(3)), (json!("Owls"), json!(0))];
    assert_eq!(rights(&format!("{board}typed = true"), "\nLyon\nParee\n\n2\n\n3\n"), expected);
    assert_eq!(rights(board, "\n\nwrong\n\nright\n\n3\n"), expected);
}

#[test]
fn results_go_to_a_file_of_each_kind_and_replace_none_unasked() {
    let home = Home::new();
    play(&home, CLASS, "\nb\n-\n\n");
    assert!(home.output(&["results", "game"]).contains("1 of 2 (50%)"));
    for (file, opening) in [("a.xlsx", "PK"), ("a.CSV", "\u{feff}Team,Place"), ("a.pdf", "%PDF")] {
        home.write(file, "mine");
        assert_eq!(home.run(&["results", "game.toml", "-o", file], "").status, 2);
        assert_eq!(home.read(file), "mine");
        home.output(&["results", "game.toml", "-o", file, "--force"]);
        assert!(fs::read(home.path().join(file)).unwrap().starts_with(opening.as_bytes()));
    }
    assert_eq!(home.run(&["print", "class.toml", "-o", "a.pdf"], "").status, 2);
    assert!(home.run(&["results", "game.toml", "-o", "a.doc"], "").stderr.contains(".xlsx"));
}

#[test]
fn a_percent_for_each_seat_works_on_any_board() {
    let home = Home::new();
    // The first seat never fails, and so wins in its third turn, whatever the second does.
    home.write("quiz.toml", "finish = 3\nrules.throw = { ask = '?', if_right.move = 1 }");
    home.write("class.toml", CLASS);
    let quiz = home.json(&["analyze", "quiz.toml", "--right", "100,50", "--json"]);
    assert_eq!((&quiz["win"], &quiz["questions"]), (&json!([1.0, 0.0]), &json!(5.0)));

    let class =
        home.json(&["simulate", "class.toml", "--right", "1,100", "--games", "200", "--json"]);
    let questions = class["questions"].as_f64().unwrap();
    assert!(class["win"] == json!([0.0, 1.0]) && (11.0..13.0).contains(&questions), "{class}");
    assert!((class["minutes"].as_f64().unwrap() - questions * 40.0 / 60.0).abs() < 1e-9);
    assert_eq!(home.run(&["simulate", "goose", "--players", "3", "--right", "9,9"], "").status, 2);
}

#[test]
fn a_class_board_is_printed_with_questions_to_read_and_no_cards() {
    let home = Home::with("class.toml", CLASS);
    assert!(home.output(&["print", "class.toml", "-o", "a.svg"]).contains("2 pages"));
    assert!(!home.read("a.svg").contains("Paris") && home.read("a-2.svg").contains("Since 987."));
    let rules = home.read("a.svg");
    assert!(rules.contains("A team that was right") && !rules.contains("half"));
}

#[test]
fn finishing_now_says_when_the_answers_break_a_tie_for_first_place() {
    let ending = |lines: &str| play(&Home::new(), CLASS, &format!("{lines}finish now\n"));
    let by_answers = "the share of right answers decides";
    // Only Foxes are right, and no pawn has moved yet.
    let level = ending("\na\nb\n\n");
    assert!(level.contains(by_answers) && level.contains("Team Foxes wins!"), "{level}");
    for lines in ["\na\nb\n\n\n4\n", "\nb\nb\n\n"] {
        let output = ending(lines);
        assert!(output.contains("as the pawns stand") && !output.contains(by_answers), "{output}");
    }
}

#[test]
fn the_files_of_format_3_open_whole_in_the_middle_of_a_question() {
    let path = |file| in_workspace("fixtures/board-race/format-3").join(file);
    let read = |file| fs::read_to_string(path(file)).unwrap();
    assert_eq!(Board::check_toml(&read("board.toml")), []);
    let saved = Game::from_toml(&read("save.toml")).unwrap();
    assert_eq!(saved.board(), &Board::from_toml(&read("board.toml")).unwrap());
    assert!(matches!(saved.waiting_for(), Some(Waiting::Scores { .. })));
    assert_eq!(saved.round().unwrap().answers.len(), 1);

    // The questions and the dice come from the seed, and the scores from the answers.
    let mut again = saved.clone();
    while again.undo() {}
    for events in saved.history() {
        let score = |event: &Event| match *event {
            Event::Scored { score, .. } => Some(score),
            _ => None,
        };
        let response = match events[0] {
            Event::Asked { .. } => Response::Roll,
            Event::ThrownOut { .. } => Response::ThrowOut,
            _ => Response::Scores(events.iter().filter_map(score).collect()),
        };
        assert_eq!(again.respond(&response), Ok(events));
    }

    let results = Home::new().json(&["results", path("save.toml").to_str().unwrap(), "--json"]);
    let pupils = results["pupils"].as_array().unwrap().iter();
    let pupils: Vec<_> =
        pupils.map(|pupil| json!([pupil["name"], pupil["right"], pupil["of"]])).collect();
    assert_eq!(json!(pupils), json!([["Jan", 0, 3], ["Łucja", 2, 3], ["Ola", 3, 3]]));
    let mistakes = results["questions"].as_array().unwrap().iter();
    assert!(mistakes.map(|question| &question["mistake"]["answer"]).any(|answer| answer == "Rome"));
}
