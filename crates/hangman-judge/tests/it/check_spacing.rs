//! `--check` on differences of spacing, with and without `--ignore-spaces`.

use crate::model::{self, Bug};
use crate::support::{assert_has, check, check_with, fixture, fixture_path, run_endless};

const IGNORE: &[&str] = &["--ignore-spaces"];
const READING: &str = "only a reading of the statement";
const UNFINISHED_THEN_WON: &str = "2\nOX 2\n \no\nA 1\na\n";

#[test]
fn line_ends_trailing_spaces_and_empty_lines_can_be_forgiven() {
    let (input, right) = (fixture("edges.in"), fixture("edges.out"));
    let changes = [
        right.replace('\n', "\r\n"),
        right.replace('\n', " \t\n"),
        right.replace('\n', "\n\n \r\n"),
        right.replace("\n\n\n", "\n").replace("\n\n", "\n"),
        right.replace("  \n", "\n"),
        right.trim_end().to_owned(),
        format!("\n{right}\n\n"),
    ];
    for actual in changes {
        assert_has(
            &check_with(IGNORE, &input, &actual).clean(),
            "matches the reference, spacing ignored",
        );
        assert_has(&check(&input, &actual).failed(), "empty lines, the rest matches.\n");
    }
}

#[test]
fn other_spacing_is_never_forgiven() {
    let (input, right) = (fixture("sample.in"), fixture("sample.out"));
    let changes = [
        right.replace("Nice!", " Nice!"),
        right.replace("_ _", "__"),
        right.replace("word:\n", "word: "),
        right.replace("Game Over!\n", "\n"),
        format!("{right}\n\nBye\n"),
        format!("\u{feff}{right}"),
        "\n".into(),
    ];
    for actual in changes {
        assert_has(&check_with(IGNORE, &input, &actual).failed(), "First difference");
        assert!(!check(&input, &actual).failed().contains("the rest matches"));
    }
}

#[test]
fn a_bug_behind_a_space_is_pointed_out_and_can_be_seen() {
    let input = "1\nOX 2\no\n[\n";
    let actual = model::buggy_transcript(input, Some(Bug::BracketIsALetter));
    let actual = actual.replace("_\n\n", "_ \n");

    let exact = check(input, &actual).failed();
    assert_has(&exact, "Likely slip: a trailing space.");
    assert_has(&exact, "differs too:\nin game 1, turn 2, at line 29. Add --ignore-spaces");

    let forgiving = check_with(IGNORE, input, &actual).failed();
    assert_has(&forgiving, "First difference in game 1, turn 2: line 29, column 1.");
    assert_has(&forgiving, "Likely slip: a non-letter was taken for a letter.");
}

#[test]
fn the_three_readings_of_the_statement_are_called_so() {
    let right = model::transcript(UNFINISHED_THEN_WON);
    let cases = [
        ("_ _\n\n", "_ _\n", "4 print an empty line after the opening"),
        ("O _\n\n\n", "O _\n\n", "3 print two empty lines after an unfinished game"),
        ("O _\n\n\n", "O _\n", "3 print two empty lines after an unfinished game"),
        ("O _\n", "O _ \n", "2 print no space after the masked word"),
    ];
    for (from, to, reading) in cases {
        let report = check(UNFINISHED_THEN_WON, right.replace(from, to)).failed();
        assert_has(&report, READING);
        assert_has(&report, reading);
    }
}

#[test]
fn other_spacing_is_not_called_a_reading() {
    let right = model::transcript(UNFINISHED_THEN_WON);
    let cases = [
        ("+\n\n", "+\n", "a missing empty line"),
        ("a\n\n", "a\n", "a missing empty line"),
        ("A\n\n", "A\n", "a missing empty line"),
        ("_ _\n", "_ _\n\n", "an extra empty line"),
        ("Nice!", "Nice! ", "a trailing space"),
        (":  \n", ":\n", "a space guess is not shown"),
    ];
    for (from, to, name) in cases {
        let report = check(UNFINISHED_THEN_WON, right.replace(from, to)).failed();
        assert_has(&report, &format!("Likely slip: {name}."));
        assert!(!report.contains(READING), "{report}");
    }
}

#[test]
fn endless_empty_lines_or_spaces_are_a_difference() {
    let input = fixture_path("sample.in");
    let arguments = ["--check", "-", "--ignore-spaces", input.to_str().unwrap()];
    for filler in ["\n", " "] {
        assert_has(&run_endless(&arguments, "", filler).failed(), "First difference");
    }
}

#[test]
fn a_difference_of_spacing_before_a_faulty_game_is_still_status_1() {
    let first_game = model::transcript("1\nA 1\na\n");
    for actual in [first_game.replace('\n', "\r\n"), first_game.replace("A\n\n", "A\n")] {
        let report = check("2\nA 1\na\nB 2\nb\n", actual).failed();
        assert_has(&report, "First difference in game 1");
        assert_has(&report, "The rest was not checked:\nstandard input, line 6, game 2: too few");
    }
}
