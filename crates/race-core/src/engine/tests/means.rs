//! A lone pawn's mean turns.

use crate::Board;
use crate::analysis::expected_turns;

fn turns(text: &str) -> Option<f64> {
    expected_turns(&Board::from_toml(text).unwrap())
}

#[track_caller]
fn assert_close(found: Option<f64>, expected: f64) {
    assert!((found.unwrap() / expected - 1.0).abs() < 1e-10, "{found:?} is not {expected}");
}

/// Only a run of twos gets through, one for each two fields.
fn gauntlet(twos: u16) -> String {
    let pits = (0..twos).map(|pit| format!("{} = {{ goto = 0 }}\n", 2 * pit + 1));
    format!("finish = {}\nrules.sides = 2\n[fields]\n{}", 2 * twos, pits.collect::<String>())
}

#[test]
fn snakes_and_ladders_takes_as_long_as_published() {
    assert_close(expected_turns(&Board::built_in("snakes-and-ladders").unwrap()), 39.225122308);
}

#[test]
fn missed_turns_count_but_extra_throws_and_holds_do_not() {
    let with = |field| turns(&format!("finish = 2\nrules.sides = 2\nfields.1 = {{ {field} }}"));
    assert_close(with("skip = 3"), 3.0);
    assert_close(with("again = true"), 1.0);
    assert_close(with("hold = true"), 1.5);
}

#[test]
fn an_astronomical_mean_is_as_precise_as_any() {
    // The mean wait for n heads in a row is 2^(n+1) - 2.
    assert_close(turns(&gauntlet(60)), 2f64.powi(61) - 2.0);
    assert_eq!(turns(&gauntlet(2_000)), None);
}

#[test]
fn the_largest_plain_board_has_an_answer() {
    // Wald's identity, with a mean overshoot of 5/3.
    assert_close(turns("finish = 10000"), (10_000.0 + 5.0 / 3.0) / 3.5);
    assert!(turns("finish = 10000\nrules = { dice = 3, sides = 20 }").is_some());
}
