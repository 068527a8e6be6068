//! `--check`. An opening takes 18 lines, a hit 8 and a mistake 20, which gives the numbers below.

use crate::model::{self, Bug};
use crate::support::{assert_has, check, fixture, fixture_path, run, solve, utf16};

const WON: &str = "1\nA 1\na\n";

#[track_caller]
fn report(input: &str, output: impl AsRef<[u8]>) -> String {
    check(input, output).failed()
}

#[track_caller]
fn assert_caught(bug: Bug, input: &str, place: &str, name: &str) -> String {
    let report = report(input, model::buggy_transcript(input, Some(bug)));
    assert_has(&report, &format!("First difference in {place}.\n"));
    assert_has(&report, &format!("Likely slip: {name}"));
    report
}

#[test]
fn the_right_output_matches() {
    let verdict = check(fixture("sample.in"), fixture("sample.out")).clean();
    assert_eq!(verdict, "The output matches the reference: 3 games, 418 lines.\n");
    assert_has(&check("0\n", "").clean(), "matches");
}

#[test]
fn a_report_shows_the_place_the_lines_the_bug_and_the_game() {
    let input = "2\nA 1\na\nOX 3\n-\no\n \n";
    let actual = model::buggy_transcript(input, Some(Bug::DashOnlyInFirstTurn));
    let expected = "\
First difference in game 2, turn 2: line 66, column 10.
The guess that led to it: `-` in turn 1 (not a letter).

  expected  Guesses:·-<LF>
  found     Guesses:·<LF>
                     ^

Likely slip: `Guesses:` without its dash.
It stands until a letter is tried; a guess that is no letter does not count.

This game alone, as an input (a blank line holds a space):
1\nOX 3\n-\no\n \n";
    assert_eq!(report(input, actual), expected);
}

#[test]
fn a_space_after_the_masked_word() {
    let place = "game 1, before turn 1: line 17, column 6";
    let report = assert_caught(Bug::SpaceAfterMask, "1\nCAT 1\nc\n", place, "a trailing space");
    assert_has(&report, "  expected  _·_·_<LF>\n  found     _·_·_·<LF>\n");
}

#[test]
fn leftover_guesses_read_as_the_next_game() {
    let input = "2\nA 2\na\nb\nOX 1\no\n";
    let place = "game 2, before turn 1: line 43, column 2";
    let report = assert_caught(Bug::LeavesLeftovers, input, place, "leftover guesses");
    assert_has(&report, &format!("with the game before:\n{input}"));
    assert!(report.ends_with("alone, as an input:\n1\nOX 1\no\n"));

    // A one-letter word looks right until its first turn.
    let place = "game 2, turn 1: line 45, column 1";
    assert_caught(Bug::LeavesLeftovers, "2\nA 2\na\nb\nC 1\nc\n", place, "leftover guesses");
}

#[test]
fn each_common_bug_is_placed_and_named() {
    let lost = "A 7\nb\nc\nd\ne\nf\ng\nh\n";
    let after_loss = "game 1, after its last turn: line 161, column 1";
    for input in [format!("1\n{lost}"), format!("2\n{lost}B 1\nb\n")] {
        assert_caught(Bug::NoEmptyLineAfterLoss, &input, after_loss, "a missing empty line");
    }
    let only_hits = "`Guesses:` lists only the right letters";
    // The leftover guess must not get the blame for the mask.
    let leftover = "2\nA 2\na\nb\nOX 1\no\n";
    for (bug, input, place, name) in [
        (
            Bug::BracketIsALetter,
            "1\nOX 2\no\n[\n",
            "game 1, turn 2: line 31, column 1",
            "a non-letter",
        ),
        (
            Bug::SkipsSpaces,
            "1\nOX 2\n \no\n",
            "game 1, turn 1: line 22, column 14",
            "a space guess was",
        ),
        (Bug::ListsOnlyHits, "1\nOX 2\nq\no\n", "game 1, turn 2: line 40, column 10", only_hits),
        (Bug::ListsOnlyHits, "1\nOX 3\no\nq\nx\n", "game 1, turn 3: line 48, column 11", only_hits),
        (
            Bug::BareSecret,
            WON,
            "game 1, after its last turn: line 25, column 1",
            "the word without",
        ),
        (
            Bug::MaskWithoutSpaces,
            leftover,
            "game 2, before turn 1: line 43, column 2",
            "the masked",
        ),
        (Bug::CollapsedGallows, WON, "game 1, before turn 1: line 3, column 3", "the gallows has"),
    ] {
        assert_caught(bug, input, place, name);
    }
}

#[test]
fn other_lists_of_guesses_are_not_taken_for_a_list_of_hits() {
    let input = "1\nOX 3\nq\no\nx\n";
    for listed in ["OQ", "Q", "qo"] {
        let actual = model::transcript(input).replace(": QO", &format!(": {listed}"));
        assert!(!report(input, actual).contains("slip"), "{listed}");
    }
}

#[test]
fn the_report_shows_the_last_guess_read_before_the_line() {
    let input = "1\nOX 6\no\nq\nO\n \nx\nz\n";
    let cases = [
        ("Nice!", "`o` in turn 1 (a new letter of the word)"),
        ("Your choice: q", "`q` in turn 2 (not in the word)"),
        ("Guesses: OQ", "`q` in turn 2 (not in the word)"),
        ("You've", "`O` in turn 3 (already tried)"),
        ("Only", "a space in turn 4 (not a letter)"),
        ("You won!", "`x` in turn 5 (it completes the word)"),
    ];
    let report_with = |text| report(input, model::transcript(input).replacen(text, "?", 1));
    for (text, guess) in cases {
        assert_has(&report_with(text), &format!("The guess that led to it: {guess}.\n"));
    }
    for before_any_guess in ["Welcome", "Guesses: -"] {
        assert!(!report_with(before_any_guess).contains("led to it"));
    }
}

#[test]
fn the_output_may_come_from_stdin_if_the_input_is_a_file() {
    let [input, output] = ["sample.in", "sample.out"].map(fixture_path);
    let [input, output] = [&input, &output].map(|path| path.to_str().unwrap());
    assert_has(&run(&["--check", "-", input], fixture("sample.out")).clean(), "matches");
    assert_has(&run(&[input, "--check", output], "").clean(), "matches");
    assert_has(&run(&["--check", "-", input], "Hello\n").failed(), "line 1, column 1.");
}

#[test]
fn formatting_bugs_are_named() {
    let right = model::transcript(WON);
    let marked = format!("\u{feff}{right}");
    let cases = [
        (right.replace('\n', "\r\n").into_bytes(), "line 1, column 29", "CRLF"),
        (utf16(&marked, u16::to_le_bytes), "line 1, column 1", "the file's encoding is UTF-16"),
        (marked.into(), "line 1, column 1", "a byte order mark"),
        (right.replace("_\n\n", "_\n\n\n").into(), "line 19, column 1", "an extra empty line"),
        (right.replace("_\n\n", "_\n").into(), "line 18, column 1", "a missing empty line"),
        (right.replace("_\n\n", "_\n \n").into(), "line 18, column 1", "a trailing space"),
        (
            right.replace(": a", ": A").into(),
            "line 22, column 14",
            "the guess has changed its case",
        ),
        (
            right.replace(": a\n", ": a\nNice!\n").into(),
            "line 23, column 1",
            "`Nice!` after the win",
        ),
        (
            right.replace("|    |/               |", "||/|").into(),
            "line 4, column 2",
            "the gallows has",
        ),
        (right.trim_end().into(), "line 25, column 10", "the output ends early, without a line"),
        (right[..10].into(), "line 1, column 11", "the output ends early"),
        (Vec::new(), "line 1, column 1", "the output ends early"),
        (format!("{right}\n").into(), "after game 1: line 27, column 1", "an extra empty line"),
        (format!("{right}Bye").into(), "after game 1: line 27, column 1", "the output goes on"),
    ];
    for (actual, place, name) in cases {
        let report = report(WON, actual);
        assert_has(&report, &format!("{place}.\n"));
        assert_has(&report, &format!("Likely slip: {name}"));
        assert!(report.ends_with(WON), "{report}");
    }
}

#[test]
fn an_empty_line_between_games_belongs_to_the_earlier_one() {
    let input = "2\nA 1\na\nB 1\nb\n";
    let report = report(input, model::transcript(input).replace("\nWelcome", "\n\nWelcome"));
    assert_has(&report, "after game 1: line 27, column 1");
    assert!(report.ends_with(WON));
}

#[test]
fn an_unknown_bug_gets_no_name_and_cannot_act_on_the_terminal() {
    let report = report(WON, b"Wel\x1b[2J\xb9\n");
    assert_has(&report, "  found     Wel<U+001B>[2J<0xB9><LF>\n");
    assert!(!report.contains("slip"));
}

#[test]
fn a_long_line_is_shown_around_the_difference() {
    let input = format!("1\n{} 0\n", "A".repeat(1000));
    let report = report(&input, model::buggy_transcript(&input, Some(Bug::SpaceAfterMask)));
    assert_has(&report, "line 17, column 2000");
    assert_has(&report, &format!("  found     …{}·<LF>\n{:43}^\n", "·_".repeat(15), ""));
}

#[test]
fn a_game_past_the_bounds_is_cut_to_an_input_with_the_same_transcript() {
    let input = format!("1\nAB 1000\n{}", "a\n".repeat(1000));
    let report = report(&input, "");
    let (_, alone) = report.split_once("as an input:\n").unwrap();
    assert!(alone.starts_with("1\nAB 300\n"));
    assert_eq!(solve(alone), model::transcript(&input));
}

#[test]
fn a_faulty_input_or_a_missing_file_is_an_error_not_a_verdict() {
    let faulty = check("1\nA 2\na\n", model::transcript(WON));
    assert_eq!((faulty.status, faulty.stdout.as_str()), (2, ""));
    assert_has(&faulty.stderr, "line 4, game 1: too few guesses");

    let missing = run(&["--check", "no-such-file.txt"], WON);
    assert_eq!(missing.status, 2);
    assert_has(&missing.stderr, "cannot read no-such-file.txt");
}
