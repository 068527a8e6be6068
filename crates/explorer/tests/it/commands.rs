//! The commands that need no terminal.

use std::fs;

use serde_json::json;
use tempfile::tempdir;

use crate::home::{self, error, fixture, output, put};

#[test]
fn a_seed_gives_the_world_that_it_always_gave() {
    let home = tempdir().unwrap();
    let worlds = [
        ("map --seed 1", "1.txt"),
        ("map --seed 20261225 --start -5,10", "20261225.txt"),
        ("map --seed 18446744073709551615 --start -100,100", "18446744073709551615.txt"),
    ];
    for (arguments, file) in worlds {
        let pinned = fixture(&format!("worlds/{file}"));
        assert!(output(home.path(), arguments).as_bytes() == pinned, "{arguments}");
    }
}

#[test]
fn the_map_is_201_lines_of_201_cells_with_north_first() {
    let map = output(tempdir().unwrap().path(), "map --seed 9 --start -98,99");
    let rows: Vec<&str> = map.lines().collect();
    assert_eq!(rows.iter().map(|row| row.len()).collect::<Vec<_>>(), [201; 201]);
    assert_eq!((&rows[1][..5], map.matches('@').count()), ("..@..", 1));
}

#[test]
fn bad_arguments_are_refused_with_the_reason() {
    let home = tempdir().unwrap();
    let cases = [
        ("--health 49", "from 50 to 150"),
        ("--health -1", "from 50 to 150"),
        ("--start 0,101", "for y, expected a whole number from -100 to 100"),
        ("--start 5", "as in -5,10"),
        ("--assist 11", "from 1 to 10"),
        ("--live=0", "from 50 to 60000"),
        ("--name=", "blank"),
        ("--keys was", "four keys, for up, left, down and right"),
        ("--keys wwsd", "'w' is given twice"),
        ("--challenge fog,hunter", "hunters, fog, famine, peace"),
        ("scores --by luck", "score, par"),
        ("--daily --seed 1", "cannot be used with"),
        ("--daily --health 150", "cannot be used with"),
        ("--assist 2 resume", "new expedition"),
        ("map", "--seed"),
        ("", "needs a terminal"),
        ("resume", "needs a terminal"),
        ("--lang pl resume", "potrzebny jest terminal"),
        ("--lang pl --assist 2 resume", "opcje nowej wyprawy"),
        ("--lang pl --start 0,101", "jako y podaj liczbę całkowitą od -100 do 100"),
        ("--keys wwsd --lang pl", "klawisz 'w' się powtarza"),
        ("--lang pl map", "trzeba jeszcze podać: --seed <S>"),
        ("--seed -1", "from 0 to 18446744073709551615"),
        ("map --seed -1", "from 0 to 18446744073709551615"),
        ("--lang pl map --seed -1", "od 0 do 18446744073709551615"),
        ("--assist -2.5", "from 1 to 10"),
        ("--live=-1", "from 50 to 60000"),
        ("--live resume", "new expedition"),
        ("--health 999999999999999999999", "from 50 to 150"),
        ("--seed 999999999999999999999", "from 0 to 18446744073709551615"),
        ("map --seed 999999999999999999999", "from 0 to 18446744073709551615"),
    ];
    for (arguments, reason) in cases {
        let message = error(home.path(), arguments);
        assert!(message.contains(reason), "{arguments}: {message}");
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn the_program_describes_itself() {
    let home = tempdir().unwrap();
    assert!(output(home.path(), "--help").contains("Examples:"));
    assert!(output(home.path(), "map --help").contains("J  food"));
    assert!(output(home.path(), "--version").contains(env!("CARGO_PKG_VERSION")));
    assert!(output(home.path(), "completions bash").contains("--daily"));
    home::command(home.path(), "man").arg(home.path()).assert().success();
    assert!(fs::read_to_string(home.path().join("explorer-map.1")).unwrap().contains("seed"));
}

#[cfg(target_os = "linux")]
#[test]
fn help_and_errors_follow_the_locale_unless_a_language_is_asked_for() {
    let home = tempdir().unwrap();
    for (arguments, expected) in [
        ("--help", "Przykłady:"),
        ("help scores", "- par:   Tylko wygrane"),
        ("--lang de", "błędna wartość „de”"),
        ("--help --lang en", "Examples:"),
    ] {
        let run = home::command(home.path(), arguments).env("LC_ALL", "pl_PL").output().unwrap();
        let said = String::from_utf8([run.stdout, run.stderr].concat()).unwrap();
        assert!(said.contains(expected), "{arguments}: {said}");
    }
}

#[test]
fn no_scores_is_no_error() {
    let home = tempdir().unwrap();
    assert!(output(home.path(), "scores").starts_with("No expedition"));
    assert_eq!(output(home.path(), "scores --json"), "[]\n");
    assert!(output(home.path(), "scores --by par").contains("won yet"));
    assert!(output(home.path(), "scores --daily").contains("--daily"));
}

#[test]
fn scores_of_format_1_are_listed() {
    let home = tempdir().unwrap();
    put(home.path(), "scores.json", &fixture("format-1/scores.json"));
    let listings =
        ["scores", "scores --lang pl", "scores --json"].map(|command| output(home.path(), command));
    insta::assert_snapshot!("scores", listings.join("\n"));
    assert_eq!(home::scores(home.path())[0]["won"], json!(true));
}

#[test]
fn scores_of_format_2_are_listed_by_par_and_by_day() {
    let home = tempdir().unwrap();
    put(home.path(), "scores.json", &fixture("format-2/scores.json"));
    let listings = ["scores", "scores --by par", "scores --by par --json", "scores --daily"];
    let mut listings = listings.map(|command| output(home.path(), command)).join("\n");
    // The streak depends on today's date.
    listings =
        listings.lines().filter(|line| !line.starts_with("Streak")).collect::<Vec<_>>().join("\n");
    insta::assert_snapshot!("scores_2", listings);
}

#[test]
fn scores_still_open_after_a_windows_editor_has_saved_them() {
    let home = tempdir().unwrap();
    let text = String::from_utf8(fixture("format-1/scores.json")).unwrap();
    put(home.path(), "scores.json", text.as_bytes());
    let expected = home::scores(home.path());
    let edited = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for bytes in [edited.encode_utf16().flat_map(u16::to_le_bytes).collect(), edited.into_bytes()] {
        put(home.path(), "scores.json", &bytes);
        assert_eq!(home::scores(home.path()), expected);
    }
}

#[test]
fn damaged_scores_are_reported_and_left_alone() {
    let home = tempdir().unwrap();
    for (content, words) in home::damaged(&fixture("format-1/scores.json")) {
        let path = put(home.path(), "scores.json", &content);
        let message = error(home.path(), "scores");
        assert!(message.contains("scores.json") && message.contains(words), "{message}");
        assert_eq!(fs::read(path).unwrap(), content);
    }
}

#[test]
fn a_file_past_the_limit_is_refused_with_the_limit() {
    let home = tempdir().unwrap();
    let file = fs::File::create(put(home.path(), "scores.json", b"")).unwrap();
    file.set_len(65 << 20).unwrap();
    assert!(error(home.path(), "scores").contains("64 MiB"));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = std::process::Command::new(home::PROGRAM);
    let run = command.args(["map", "--seed", "1"]).stdout(writer).output().unwrap();
    assert_eq!((run.status.code(), run.stderr), (Some(0), Vec::new()));
}

#[cfg(target_os = "linux")]
#[test]
fn any_other_write_error_is_status_2() {
    let mut command = std::process::Command::new(home::PROGRAM);
    let full = fs::File::options().write(true).open("/dev/full").unwrap();
    let run = command.args(["map", "--seed", "1"]).stdout(full).output().unwrap();
    assert_eq!(run.status.code(), Some(2));
}

#[test]
fn a_stray_comma_among_challenges_is_named() {
    let home = tempdir().unwrap();
    assert!(home::error(home.path(), "--challenge fog,").contains("commas only between names"));
}
