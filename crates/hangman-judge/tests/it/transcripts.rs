//! Sound input, clean or as people save it.

use crate::model;
use crate::support::{assert_has, fixture, run, run_endless, solve, utf16};

/// Both known inputs must give their transcripts after the change.
#[track_caller]
fn assert_same_transcripts<T: AsRef<[u8]>>(change: impl Fn(&str) -> T) {
    for name in ["sample", "edges"] {
        let input = change(&fixture(&format!("{name}.in")));
        assert_eq!(solve(input), fixture(&format!("{name}.out")), "{name}");
    }
}

#[test]
fn the_program_and_the_model_give_the_known_transcripts_to_the_byte() {
    assert_same_transcripts(str::to_owned);
    assert_eq!(model::transcript(&fixture("sample.in")), fixture("sample.out"));
    assert_eq!(model::transcript(&fixture("edges.in")), fixture("edges.out"));
}

#[test]
fn line_ends_may_be_crlf_and_the_last_may_be_missing() {
    assert_same_transcripts(|text| text.replace('\n', "\r\n"));
    assert_same_transcripts(|text| text.replacen('\n', "\r\n", 9));
    assert_same_transcripts(|text| text.trim_end().to_owned());
}

#[test]
fn every_marked_encoding_is_read() {
    let marked = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_same_transcripts(marked);
    assert_same_transcripts(|text| utf16(&marked(text), u16::to_le_bytes));
    assert_same_transcripts(|text| utf16(&marked(text), u16::to_be_bytes));
}

#[test]
fn padding_is_ignored() {
    assert_same_transcripts(|text| text.replace('\n', "  \n"));
    assert_same_transcripts(|text| text.replace(' ', " \t ").replace('\n', "\t\n\t"));
    assert_same_transcripts(|text| format!(" {}", text.replace('\n', "\n ")));
    assert_eq!(solve("1\nA\u{a0}1\u{a0}\n\u{a0}a\n"), model::transcript("1\nA 1\na\n"));
}

#[test]
fn empty_lines_are_passed_over() {
    assert_same_transcripts(|text| format!("\n\r\n{}", text.replace('\n', "\n\n\n")));
}

#[test]
fn a_word_may_be_in_lower_case() {
    assert_same_transcripts(|text| text.replace("HANGMAN", "hangman").replace("ZOO", "Zoo"));
}

#[test]
fn a_line_of_spaces_is_a_guess_only_where_one_is_due() {
    let clean = model::transcript("2\nA 1\n \nB 1\n \n");
    assert_eq!(solve(" \n2\n \nA 1\n    \n \nB 1\n "), clean);
}

#[test]
fn any_other_character_is_echoed_and_is_no_letter() {
    for guess in ["ą", "太", "😀", "~", "\u{a0}", "\u{fffd}"] {
        let out = solve(format!("1\nA 1\n{guess}\n"));
        assert_has(&out, &format!("Your choice: {guess}\nOnly Latin alphabet letters!\n"));
    }
}

#[test]
fn counts_may_be_zero() {
    assert_eq!(solve("0\n"), "");
    assert!(solve("1\nCAT 0\n").ends_with("+\nSecret word:\n_ _ _\n\n\n"));
}

#[test]
fn the_bounds_of_the_problem_may_be_passed() {
    let many_games = format!("5000\n{}", "A 1\na\n".repeat(5000));
    let many_guesses = format!("2\nAB 200000\n{}C 1\nc\n", "a\ną\n \nx\r\n".repeat(50_000));
    let long_word = format!("1\n{} 2\nb\na\n", "AB".repeat(500));
    for input in [many_games, many_guesses, long_word] {
        assert!(solve(&input) == model::transcript(&input));
        let recoded = utf16(&format!("\u{feff}{input}"), u16::to_le_bytes);
        assert!(solve(recoded) == model::transcript(&input));
    }
}

#[test]
fn a_line_may_have_64_kib() {
    let padded = format!("1\nA 1\na{}\r\n", " ".repeat(65_535));
    assert_eq!(solve(padded), model::transcript("1\nA 1\na\n"));
}

#[test]
fn text_after_the_last_game_gets_a_warning() {
    for surplus in [b"DOG 1\nd\n".as_slice(), b"\x1a", b"\xb9\n"] {
        let run = run(&[], [b"1\nA 1\na\n\n", surplus].concat());
        assert_eq!((run.status, run.stdout), (0, model::transcript("1\nA 1\na\n")));
        assert_has(&run.stderr, "warning: standard input, line 5: text after the last game");
    }
    assert_eq!(run_endless(&[], "0\n", "more\n").status, 0);
}
