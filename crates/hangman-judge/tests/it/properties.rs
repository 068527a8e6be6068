//! What must hold for any input. The seed is fixed, so every run tries the same cases.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::model;
use crate::support::{assert_has, check, fixture, run, solve, utf16};

/// Mostly from a few letters, so that hits, repeats and wins are common.
fn clean_input() -> impl Strategy<Value = String> {
    let word = prop_oneof![3 => "[A-E]{1,6}", 1 => "[A-Z]{1,39}"];
    let guess = prop_oneof![6 => "[a-fA-F]", 2 => "[ -~]", 1 => "[ ął太]"];
    let game = (word, vec(guess, 0..40)).prop_map(|(word, guesses)| {
        let lines: String = guesses.iter().map(|guess| format!("{guess}\n")).collect();
        format!("{word} {}\n{lines}", guesses.len())
    });
    vec(game, 1..6).prop_map(|games| format!("{}\n{}", games.len(), games.concat()))
}

/// Noise alone seldom gets past the first line, so most cases are a sound input with some in it.
fn any_bytes() -> impl Strategy<Value = Vec<u8>> {
    let sound = fixture("edges.in");
    let recoded = utf16(&format!("\u{feff}{sound}"), u16::to_le_bytes);
    let noise = prop_oneof![any::<u8>(), select(b"\n\r 09Az".as_slice())];
    let edits = vec((any::<Index>(), noise), 1..4);
    let damaged =
        (select(vec![sound.into_bytes(), recoded]), edits).prop_map(|(mut bytes, edits)| {
            for (place, byte) in edits {
                *place.get_mut(&mut bytes) = byte;
            }
            bytes
        });
    prop_oneof![1 => vec(any::<u8>(), 0..200), 3 => damaged]
}

fn has_no_controls(text: &str) -> bool {
    !text.contains(|c: char| c.is_control() && c != '\n')
}

proptest! {
    #![proptest_config(Config {
        cases: 200,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn the_program_agrees_with_the_model(input in clean_input()) {
        prop_assert_eq!(solve(&input), model::transcript(&input));
    }

    #[test]
    fn padding_and_line_ends_change_nothing(
        input in clean_input(),
        ends in vec(select(vec!["\n", "\r\n", " \n", "\t\r\n", "\n\n", "\n\r\n"]), 1..10),
    ) {
        let lines = input.lines().zip(ends.into_iter().cycle());
        let untidy: String = lines.flat_map(|(line, end)| [line, end]).collect();
        prop_assert_eq!(solve(untidy), model::transcript(&input));
    }

    #[test]
    fn any_bytes_get_whole_games_or_a_message(input in any_bytes()) {
        let run = run(&[], input);
        prop_assert!(run.status == 0 || (run.status == 2 && run.stderr.contains(", line ")));
        prop_assert!(run.stdout.is_empty() || run.stdout.ends_with("\n\n"));
        prop_assert!(has_no_controls(&run.stdout) && has_no_controls(&run.stderr));
    }

    #[test]
    fn the_checker_finds_the_line_of_any_changed_byte(
        input in clean_input(),
        place: Index,
        flipped_bits in 1..=u8::MAX,
    ) {
        let mut actual = model::transcript(&input).into_bytes();
        let place = place.index(actual.len());
        actual[place] ^= flipped_bits;
        let line = actual[..place].split(|&byte| byte == b'\n').count();

        let run = check(&input, actual);
        prop_assert_eq!(run.status, 1);
        prop_assert!(has_no_controls(&run.stdout));
        assert_has(&run.stdout, &format!(": line {line}, column "));
    }
}
