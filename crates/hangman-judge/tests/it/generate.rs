//! `--generate`.

use crate::model::{self, Bug};
use crate::support::{assert_has, fixture, run, solve};

fn generate(options: &[&str]) -> String {
    run(&[&["--generate"], options].concat(), "").clean()
}

/// Each game's word length and number of guesses, after checking the input against the problem's bounds.
fn sizes(input: &str) -> Vec<(usize, usize)> {
    let mut lines = input.lines();
    let mut sizes = Vec::new();
    for _ in 0..lines.next().unwrap().parse().unwrap() {
        let (word, count) = lines.next().unwrap().split_once(' ').unwrap();
        let count = count.parse().unwrap();
        assert!((1..=39).contains(&word.len()) && (1..=300).contains(&count), "{word} {count}");
        assert!(word.bytes().all(|letter| letter.is_ascii_uppercase()), "{word}");
        for _ in 0..count {
            assert!(matches!(lines.next().unwrap().as_bytes(), [32..=125]));
        }
        sizes.push((word.len(), count));
    }
    assert_eq!(lines.next(), None);
    sizes
}

#[test]
fn a_long_input_reaches_the_bounds_and_keeps_within_them() {
    let input = generate(&["--games", "3000"]);
    let (lengths, counts): (Vec<_>, Vec<_>) = sizes(&input).into_iter().unzip();
    assert_eq!(lengths.len(), 3000);
    assert!(lengths.contains(&1) && lengths.contains(&39));
    assert!(counts.contains(&1) && counts.contains(&300));

    let transcript = solve(&input);
    assert!(transcript == model::transcript(&input));
    for ending in ["You won!", "Game Over!", "\n\n\n"] {
        assert!((850..1150).contains(&transcript.matches(ending).count()), "{ending:?}");
    }
}

#[test]
fn three_games_of_any_seed_reach_every_branch_and_expose_every_bug() {
    let branches =
        ["Only Latin", "You've already", "Nope!", "Nice!", "You won!", "Game Over!", "\n\n\n"];
    for seed in 0..30 {
        let input = generate(&["--games", "3", "--seed", &seed.to_string()]);
        assert_eq!(sizes(&input).len(), 3);
        let right = model::transcript(&input);
        for branch in branches {
            assert_has(&right, branch);
        }
        for bug in Bug::ALL {
            assert!(model::buggy_transcript(&input, Some(bug)) != right, "{bug:?}, seed {seed}");
        }
    }
}

#[test]
fn a_seed_names_one_input() {
    assert_eq!(sizes(&generate(&[])).len(), 20);
    assert_eq!(generate(&[]), generate(&["--seed", "1"]));
    assert_ne!(generate(&[]), generate(&["--seed", "2"]));
    // Pinned, since users name an input by its seed.
    let input = generate(&["--games", "4", "--seed", "7"]);
    assert_eq!(input, fixture("seed-7.in"));
}

#[test]
fn the_largest_input_has_3000_games_of_32_turns() {
    let input = generate(&["--largest"]);
    assert_eq!(sizes(&input), [(39, 300); 3000]);
    let transcript = solve(&input);
    let games = transcript.split("Welcome").skip(1);
    assert_eq!(games.filter(|game| game.matches("Your choice").count() == 32).count(), 3000);
    assert_eq!(sizes(&generate(&["--largest", "--games", "2"])), [(39, 300); 2]);
}
