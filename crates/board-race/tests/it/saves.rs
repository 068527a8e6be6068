//! Saves are never lost, and never cost another file.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::{Duration, SystemTime};

use board_race::{Board, Event, Game, Response, Waiting};
use termio::testing::assert_contains;

use crate::line_mode::{play_trail, positions};
use crate::support::{Home, in_workspace, words};

#[test]
fn the_files_of_format_1_open_whole() {
    let home = Home::new();
    for file in ["board.toml", "save.toml"] {
        let fixture = in_workspace("fixtures/board-race/format-1").join(file);
        home.write(file, fs::read(fixture).unwrap());
    }
    assert_eq!(home.output(&["check", "board.toml"]), "board.toml: no problems\n");
    let game = home.json(&["show", "save.toml", "--json"]);
    assert_eq!(game["board"], home.json(&["show", "board.toml", "--json"]));
    assert_eq!((&game["players"][1]["name"], &game["throws"]), (&"Łucja".into(), &8.into()));
    assert_eq!(positions(&home, "save.toml"), [18, 10, 7]);
    let run = home.run(&["resume", "save.toml"], "redo".to_owned() + &"\n".repeat(501));
    assert!(run.stdout.ends_with("Ola wins!\n"));
}

#[test]
fn finished_saves_of_format_3_keep_their_places_wins_and_look() {
    let home = Home::new();
    for file in ["rematch.toml", "finished-early.toml"] {
        let fixture = in_workspace("fixtures/board-race/format-3").join(file);
        home.write(file, fs::read(fixture).unwrap());
    }
    assert_eq!(Game::from_toml(&home.read("rematch.toml")).unwrap().wins(), [1, 1]);
    let game = home.json(&["show", "rematch.toml", "--json"]);
    let board = &game["board"];
    assert_eq!((&board["theme"], &board["track"]), (&"sea".into(), &"spiral".into()));
    assert_eq!((&board["fields"]["4"]["secret"], &game["winner"]), (&true.into(), &1.into()));

    // The bell rang while a class's question was open.
    let game = home.json(&["show", "finished-early.toml", "--json"]);
    assert_eq!(game["standings"], serde_json::json!([3, 2, 1]));
}

#[test]
fn the_save_of_format_2_waits_for_its_choice_and_has_the_same_luck() {
    let read = |file| fs::read_to_string(in_workspace("fixtures/board-race/format-2").join(file));
    let saved = Game::from_toml(&read("save.toml").unwrap()).unwrap();
    assert_eq!(saved.board(), &Board::from_toml(&read("board.toml").unwrap()).unwrap());
    assert!(matches!(saved.waiting_for(), Some(Waiting::Choice([_, _, _]))));

    // The people decide as they did. All else comes from the seed: dice, cards and the computer.
    let mut again = saved.clone();
    while again.undo() {}
    for event in saved.history().flatten() {
        let response = match event {
            Event::Threw { .. } | Event::Chose { seat: 2, .. } => Response::Computer,
            Event::Answered { seat: 2, .. } => Response::Computer,
            Event::Answered { right, .. } => Response::Judged(right),
            Event::Chose { .. } => Response::Choice(2),
            _ => continue,
        };
        again.respond(&response).unwrap();
    }
    assert_eq!(again.to_toml(), saved.to_toml());
}

#[test]
fn another_file_is_never_replaced_unasked() {
    let home = Home::new();
    let run = play_trail(&home, "4\nsave trail.toml\nsave copy.toml\n2\nsave copy.toml\n");
    assert!(run.stdout.contains("trail.toml already holds something else"));
    assert!(home.read("trail.toml").contains("Up the oak"));
    assert_eq!(positions(&home, "copy.toml"), [14, 2]);

    let before = home.read("game.toml");
    assert_eq!(play_trail(&home, "1\n").status, 2);
    assert_eq!(home.run(&["play", "goose", "--auto", "--save", "game.toml"], "").status, 2);
    assert_eq!(home.read("game.toml"), before);

    home.run(&["resume", "game.toml"], "1\nsave copy.toml\n");
    assert_eq!(positions(&home, "copy.toml"), [15, 2]);
}

#[test]
fn a_won_game_is_saved_whole_before_its_rematch() {
    let home = Home::new();
    play_trail(&home, "4\n1\n6\nrematch\n2\nquit\n");
    assert_eq!(positions(&home, "game.toml"), [20, 1]);
    assert!(home.output(&["resume"]).contains("(Jan: 2, Ola: 0)"));
}

#[test]
fn the_tally_of_wins_outlasts_the_program() {
    let home = Home::new();
    play_trail(&home, "4\n1\n6\nrematch\n4\nquit\n");
    let run = home.run(&["resume"], "1\n1\n6\nrematch\nquit\n");
    assert!(run.stdout.contains("Games won: Ola – 1, Jan – 1."), "{run:?}");
}

#[test]
fn undo_says_whose_move_it_took_back() {
    let run = play_trail(&Home::new(), "4\n1\nundo\nquit\n");
    assert!(run.stdout.contains("The last move by Jan has been taken back."), "{run:?}");
}

#[test]
fn a_game_without_a_throw_is_not_listed_unless_it_is_saved() {
    let (home, game) = (Home::new(), ["play", "goose", "--names", "Ola", "--dice", "manual"]);
    home.run(&game, "quit\n");
    assert!(home.output(&["resume"]).contains("no unfinished games"));
    home.run(&game, "save\n");
    assert!(home.output(&["resume"]).contains("(Ola: 0)"));
}

#[test]
fn a_game_whose_file_fails_is_kept_in_the_data_folder() {
    let home = Home::new();
    let game = ["play", "goose", "--names", "Ola", "--dice", "manual", "--save", "no/such.toml"];
    let run = home.run(&game, "1 2\n");
    assert!(run.status == 2 && run.stderr.contains("A copy has been kept in"), "{run:?}");
    assert!(home.output(&["resume"]).contains("(Ola: 3)"));
}

#[test]
fn unfinished_games_are_offered_newest_first() {
    let home = Home::new();
    let folder = home.path().join("board-race/saves");
    home.run(&["play", "goose", "--names", "Old", "--dice", "manual"], "1 1\n");
    let old = fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path();
    let file = fs::File::options().write(true).open(&old).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    home.run(&["play", "goose", "--names", "New", "--dice", "manual"], "1 2\n");
    home.run(&["play", "frog-pond", "--names", "Done", "--dice", "computer"], "\n".repeat(500));
    fs::write(folder.join("cut.toml"), &fs::read(&old).unwrap()[..60]).unwrap();

    let run = home.run(&["resume"], "delete 2\n1\n");
    let place = |text: &str| run.stdout.find(text).unwrap();
    assert!(place("(New: 3)") < place("(Old: 2)") && !run.stdout.contains("Done"));
    assert!(run.stdout.contains("New throws 1+2") && !old.exists());
    assert!(run.stderr.contains("cut.toml is damaged") && folder.join("cut.toml").exists());
}

#[test]
fn a_damaged_or_newer_save_is_reported_and_left_alone() {
    let home = Home::new();
    play_trail(&home, "4\n");
    let save = home.read("game.toml");
    let faulty = [
        (save[..save.len() / 2].to_owned(), "is damaged"),
        (save.replacen("format = 3", "format = 99", 1), "newer version"),
        (String::new(), "is not a saved game"),
        (" ".repeat((8 << 20) + 1), "limit of 8 MiB"),
    ];
    for (content, cause) in faulty {
        home.write("game.toml", &content);
        let run = home.run(&["resume", "game.toml"], "1\n");
        assert_eq!(run.status, 2);
        assert_contains(&run.stderr, &["game.toml", cause]);
        assert!(home.read("game.toml") == content);
    }
}

#[test]
fn a_failed_save_says_so_and_the_game_goes_on() {
    let home = Home::with("board-race", "a file where the data folder should be");
    let mut targets = vec!["", "--save no/such/folder.toml"];
    targets.extend(cfg!(target_os = "linux").then_some("--save /dev/full"));
    for target in targets {
        let game = [words("play frog-pond --players 2 --dice computer"), words(target)].concat();
        let run = home.run(&game, "\n".repeat(500));
        assert_contains(&run.stderr, &["could not be saved"]);
        assert_contains(&run.stdout, &["wins!"]);
        assert_eq!([run.status, home.run(&game, "\nquit\n").status], [2, 2]);
    }
}

#[cfg(unix)]
#[test]
fn the_hint_for_resuming_is_safe_to_paste() {
    let (home, name) = (Home::new(), "Ola's $HOME `pwd`.toml");
    let hint =
        home.output(&["play", "goose", "--players", "1", "--dice", "manual", "--save", name]);
    let argument = hint.lines().last().unwrap().trim().strip_prefix("board-race resume ").unwrap();
    let echoed = std::process::Command::new("sh")
        .args(["-c", &format!("printf %s {argument}")])
        .output()
        .unwrap();
    assert_eq!(echoed.stdout, name.as_bytes());
}

#[test]
fn a_scripts_throws_are_all_saved_by_the_time_it_pauses() {
    let home = Home::with("long.toml", "finish = 10000\nrules.sides = 2");
    let mut play =
        home.command(&words("play long.toml --players 2 --dice computer --save game.toml"));
    let mut child = play.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    write!(child.stdin.as_mut().unwrap(), "drawing{}", "\n".repeat(301)).unwrap();
    let lines = BufReader::new(child.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    assert_eq!(lines.filter(|line| line.contains(" throws ")).take(300).count(), 300);
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(Game::from_toml(&home.read("game.toml")).unwrap().throw_count(), 300);
}

#[test]
fn a_save_opens_after_a_kill_at_any_moment() {
    let home = Home::with("long.toml", "finish = 10000\nrules.sides = 2");
    home.output(&words("play long.toml --players 10 --dice computer --save game.toml"));
    let fresh = home.read("game.toml");
    for round in 0..200 {
        let mut command = home.command(&["resume", "game.toml"]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(&[b'\n'; 2000]).unwrap();
        while home.read("game.toml") == fresh {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_micros(200));
        }
        std::thread::sleep(Duration::from_micros(round * 37));
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(Game::from_toml(&home.read("game.toml")).unwrap().throw_count() > 0);
        home.write("game.toml", &fresh);
    }
}
