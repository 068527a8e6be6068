//! Makes up boards on which a game takes as long as was asked.
//!
//! A [`Plan`] fixes everything about a board but its harshness, which is then found by bisection.

mod features;
mod plan;

use crate::analysis::{Progress, expected_turns};
use crate::board::Board;
use crate::board::draft::Draft;
use crate::board::schema::Key;
use crate::validate::validate;
use plan::{Plan, Random};

/// How far a board's mean may be from the turns that were asked for, as a share of them.
const TOLERANCE: f64 = 0.05;
/// The same when nobody asked, and the aim is only that of a plain track.
const LOOSE_TOLERANCE: f64 = 0.3;
/// The fields of all the plans to try, so that large boards get fewer tries.
const FIELDS_TO_TRY: usize = 60_000;
const MOST_PLANS: usize = 200;

/// A new board, free of errors and warnings, on which a lone pawn needs `turns` on average.
///
/// Without `turns` a game is about as long as on a plain track. The same arguments give the same
/// board, and `None` means that the search found none.
pub(crate) fn generate(finish: u16, turns: Option<f64>, seed: u64) -> Option<Board> {
    search(finish, turns, seed, &mut |_| {})
}

/// [`generate`], with reports of its progress.
pub(crate) fn search(
    finish: u16,
    turns: Option<f64>,
    seed: u64,
    progress: Progress<'_>,
) -> Option<Board> {
    let plain = clean_board(&Draft::default().with(Key::Finish, finish))?;
    let (target, tolerance) = match turns {
        // No game is over in less than a turn.
        Some(turns) if turns.is_finite() && turns > 1.0 - TOLERANCE => (turns, TOLERANCE),
        Some(_) => return None,
        None => (expected_turns(&plain)?, LOOSE_TOLERANCE),
    };
    let mut random = Random::new(seed);
    let plans = (FIELDS_TO_TRY / usize::from(finish)).min(MOST_PLANS);
    (0..plans).find_map(|tried| {
        let boldness = tried as f64 / plans as f64;
        progress(boldness);
        let plan = Plan::new(finish, target, boldness, &mut random);
        let (miss, board) = closest(&plan, target)?;
        (miss < tolerance).then_some(board)
    })
}

/// The plan's board that comes closest to the target, and by what share it misses.
fn closest(plan: &Plan, target: f64) -> Option<(f64, Board)> {
    let (mut too_mild, mut too_harsh) = (0.0, 1.0);
    let mut best: Option<(f64, Board)> = None;
    for _ in 0..plan.bisections() {
        let harshness = f64::midpoint(too_mild, too_harsh);
        let measured = clean_board(&plan.draft(harshness))
            .and_then(|board| Some((expected_turns(&board)?, board)));
        match measured {
            Some((turns, _)) if turns < target => too_mild = harshness,
            _ => too_harsh = harshness,
        }
        let candidate = measured.map(|(turns, board)| ((turns / target - 1.0).abs(), board));
        best = best.into_iter().chain(candidate).min_by(|a, b| a.0.total_cmp(&b.0));
    }
    best
}

fn clean_board(draft: &Draft) -> Option<Board> {
    let verdict = validate(draft, Vec::new());
    verdict.board.filter(|_| verdict.problems.is_empty())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_board_is_clean_and_as_long_as_was_asked() {
        let requests = [(12, 4.0), (30, 8.0), (40, 40.0), (100, 10.0), (100, 150.0), (500, 90.0)];
        for (seed, (finish, turns)) in (0..).zip(requests) {
            let board = generate(finish, Some(turns), seed).unwrap();
            assert_eq!(board.finish(), finish);
            assert_eq!(Board::check_toml(&board.to_toml()), []);
            assert!((expected_turns(&board).unwrap() / turns - 1.0).abs() <= 0.05);
        }
    }

    #[test]
    fn every_small_size_has_a_board() {
        for finish in 1..=30 {
            assert!(generate(finish, None, finish.into()).is_some(), "{finish}");
        }
    }

    #[test]
    fn the_seed_decides_the_board() {
        let file = |seed| generate(50, None, seed).unwrap().to_toml();
        assert_eq!(file(1), file(1));
        assert_eq!((0..10).map(file).collect::<BTreeSet<_>>().len(), 10);
    }

    #[test]
    fn the_impossible_is_not_found() {
        assert_eq!(generate(0, None, 1), None);
        for turns in [0.5, -3.0, f64::NAN, f64::INFINITY] {
            assert_eq!(generate(3, Some(turns), 1), None);
        }
    }
}
