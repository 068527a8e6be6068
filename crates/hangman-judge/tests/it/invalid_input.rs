//! Input that must be refused.

use crate::model;
use crate::support::{assert_has, run, run_endless, utf16};

const STRIPPED_SPACE: &str = "an editor may have stripped a space guess";

/// The message for a faulty second game, which starts on line 4. Only the first may be written.
#[track_caller]
fn error_message(second_game: impl AsRef<[u8]>) -> String {
    let run = run(&[], [b"2\nA 1\na\n", second_game.as_ref()].concat());
    assert_eq!((run.status, run.stdout), (2, model::transcript("1\nA 1\na\n")));
    run.stderr
}

#[test]
fn a_faulty_game_is_refused_with_its_line_and_cause() {
    let cases = [
        ("", 4, "too few games: the input announces 2 but ends after 1"),
        ("CAT 3\nc\na\n", 7, "too few guesses: the game announces 3, but the input ends after 2"),
        ("CAT 3\nc\nDOG 1\n", 6, "the game announces 3, but another starts after 1"),
        ("CAT 2\nc\nat\n", 6, "one character on a line of its own, but this line has `at`"),
        ("CAT 2\nc a\n", 5, "this line has `c a`"),
        ("CAT 1\na\u{328}\n", 5, "this line has `a<U+0328>`"),
        ("CAT 1\n\x1b\n", 5, "the control character `<U+001B>`"),
        ("C4T 1\nc\n", 4, "the word has `4`, which is not a letter"),
        ("KOŃ 1\nk\n", 4, "the word has `Ń`"),
        ("\u{feff}CAT 1\nc\n", 4, "the word has `<U+FEFF>`"),
        ("CAT\n1\nc\n", 4, "such as `CAT 6`, but found `CAT`"),
        ("ICE CREAM 1\nc\n", 4, "but found `ICE CREAM 1`"),
        ("b\nCAT 0\n", 4, "the game before may have more guesses than it announces"),
        ("CAT -1\n", 4, "the number of guesses, a whole number from 0 up, but found `-1`"),
        ("CAT 1.0\nc\n", 4, "but found `1.0`"),
        ("CAT 18446744073709551616\n", 4, "past the limit of 18446744073709551615"),
        ("CAT 18446744073709551615\nc\n", 6, "the input ends after 1"),
        (&format!("{} 0\n", "A".repeat(1001)), 4, "has 1001 letters, but the limit is 1000"),
        (&format!("A 1\na{}\n", " ".repeat(65_536)), 5, "is longer than the limit of 64 KiB"),
        ("CAT 2\rc\ra\r", 4, "ends with CR alone"),
    ];
    for (game, line, cause) in cases {
        let message = error_message(game);
        assert_has(&message, &format!("hangman-judge: standard input, line {line}, game 2: "));
        assert_has(&message, cause);
        assert!(!message.contains(STRIPPED_SPACE), "{message}");
    }
}

#[test]
fn a_faulty_number_of_games_is_refused() {
    let cases = [
        ("", "line 1: the input is empty"),
        ("\nthree\n", "line 2: expected the number of games, a whole number from 0 up"),
        ("CAT 1\nc\n", "line 1: expected the number of games"),
    ];
    for (input, message) in cases {
        let run = run(&[], input);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""));
        assert_has(&run.stderr, message);
    }
}

#[test]
fn a_game_is_withheld_for_a_fault_long_after_its_end() {
    let message = error_message(format!("B 100001\n{}bb\n", "b\n".repeat(100_000)));
    assert_has(&message, "line 100005, game 2: ");
}

#[test]
fn a_fault_is_seen_at_any_place_in_a_run_of_plain_guesses() {
    for (end, faulty) in [("\n", "\x7f"), ("\n", "\x1f"), ("\r\n", "\x7f"), ("\n", "bbb")] {
        for place in 0..40 {
            let mut guesses = ["b"; 40];
            guesses[place] = faulty;
            let message = error_message(format!("B 40{end}{}{end}", guesses.join(end)));
            assert_has(&message, &format!("line {}, game 2: ", 5 + place));
        }
    }
}

#[test]
fn an_empty_line_in_the_faulty_game_may_be_a_stripped_space() {
    for game in ["CAT 2\n\nc\n", "CAT 2\n\nc\nDOG 1\nd\n"] {
        assert_has(
            &error_message(game),
            &format!("Line 5 is empty and was passed over; {STRIPPED_SPACE}"),
        );
    }
    let in_an_earlier_game = run(&[], "2\nA 1\n\na\nCAT 2\nc\n");
    assert_eq!(in_an_earlier_game.status, 2);
    assert!(!in_an_earlier_game.stderr.contains(STRIPPED_SPACE));
}

#[test]
fn other_encodings_are_named_as_the_cause() {
    let windows_1250 = b"CAT 2\nc\n\xb9\n";
    assert_has(&error_message(windows_1250), "line 6, game 2: the text's encoding is not UTF-8");

    let input = "1\nA 1\na\n";
    let unmarked = [u16::to_le_bytes, u16::to_be_bytes].map(|order| (utf16(input, order), 1));
    let utf32 = "\u{feff}0\n".chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
    let mut cut_short = utf16("\u{feff}1\nA 1\na", u16::to_le_bytes);
    cut_short.pop();
    for (bytes, line) in unmarked.into_iter().chain([(utf32, 1), (cut_short, 3)]) {
        let run = run(&[], bytes);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""));
        assert_has(&run.stderr, &format!("line {line}"));
        assert_has(&run.stderr, "encoding is not UTF-8");
    }
}

#[test]
fn an_endless_line_is_refused_unread() {
    for (start, filler) in [("", "1"), ("1\n", "A"), ("1\nA 1\n", " "), ("1\nA 1\n", "太")] {
        let run = run_endless(&[], start, filler);
        assert_eq!(run.status, 2);
        assert_has(&run.stderr, "the limit of 64 KiB");
    }
}
