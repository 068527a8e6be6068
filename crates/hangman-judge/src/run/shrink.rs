//! Minimizing a failing input by delta debugging (ddmin, trying complements only).
//!
//! Chunks of games, guesses and letters are removed, in halving sizes, until no single one can go.
//! Every input tried stays valid: it has a game, and each game has a letter and a guess.

use std::collections::{BTreeSet, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

use crate::case::Case;

/// Offers smaller and smaller inputs to `fails`. The last that it accepts is the minimal one.
pub fn minimize(
    cases: Vec<Case>,
    fails: impl FnMut(&[Case]) -> anyhow::Result<bool>,
) -> anyhow::Result<()> {
    let hasher = RandomState::new();
    let tried = HashSet::from([hasher.hash_one(&cases)]);
    let mut shrinker = Shrinker { smallest: cases, fails, hasher, tried, has_changed: true };
    while shrinker.has_changed {
        shrinker.has_changed = false;
        shrinker.pass()?;
    }
    Ok(())
}

/// A change to an input. The first field, where it is a number, is the index of a game.
enum Edit {
    RemoveGames(Range<usize>),
    RemoveGuesses(usize, Range<usize>),
    RemoveLetters(usize, Range<usize>),
    /// Removes a letter from the word together with the guess that finds it. Removing either
    /// alone adds a mistake or prevents the win.
    RemoveLetterAndHit(usize, u8),
    /// Makes every game `A 1`, `a`. If only their number matters, removals then give equal
    /// inputs, which are run once.
    SimplifyGames,
    /// The same for the guesses that are left when a game ends.
    SimplifyLeftovers(usize),
}

impl Edit {
    /// `None` if the result is not a valid input.
    fn apply(self, cases: &[Case]) -> Option<Vec<Case>> {
        let mut cases = cases.to_vec();
        match self {
            Self::RemoveGames(range) => drop(cases.drain(range)),
            Self::RemoveGuesses(game, range) => drop(cases[game].guesses.drain(range)),
            Self::RemoveLetters(game, range) => {
                let mut word = cases[game].word.to_string();
                word.replace_range(range, "");
                cases[game].word = word.parse().ok()?;
            }
            Self::RemoveLetterAndHit(game, letter) => {
                let (case, letter) = (&mut cases[game], char::from(letter));
                case.word = case.word.to_string().replace(letter, "").parse().ok()?;
                let hit = case.guesses.iter().position(|c| c.eq_ignore_ascii_case(&letter))?;
                case.guesses.remove(hit);
            }
            Self::SimplifyGames => {
                cases.fill(Case { word: "A".parse().ok()?, guesses: vec!['a'] });
            }
            Self::SimplifyLeftovers(game) => {
                let played = cases[game].results().count();
                cases[game].guesses[played..].fill('a');
            }
        }
        let is_valid = !cases.is_empty() && cases.iter().all(|case| !case.guesses.is_empty());
        is_valid.then_some(cases)
    }
}

struct Shrinker<F> {
    smallest: Vec<Case>,
    fails: F,
    hasher: RandomState,
    /// Hashes of the inputs already run.
    tried: HashSet<u64>,
    has_changed: bool,
}

impl<F: FnMut(&[Case]) -> anyhow::Result<bool>> Shrinker<F> {
    fn pass(&mut self) -> anyhow::Result<()> {
        self.attempt(Edit::SimplifyGames)?;
        self.remove_chunks(<[Case]>::len, Edit::RemoveGames)?;
        for game in 0..self.smallest.len() {
            self.attempt(Edit::SimplifyLeftovers(game))?;
            self.remove_chunks(
                |cases| cases[game].guesses.len(),
                |range| Edit::RemoveGuesses(game, range),
            )?;
            self.remove_chunks(
                |cases| cases[game].word.letters().len(),
                |range| Edit::RemoveLetters(game, range),
            )?;
            let letters: BTreeSet<u8> =
                self.smallest[game].word.letters().iter().copied().collect();
            for letter in letters {
                self.attempt(Edit::RemoveLetterAndHit(game, letter))?;
            }
        }
        Ok(())
    }

    /// Tries to remove each half of a list, then each quarter, and so on down to single items.
    fn remove_chunks(
        &mut self,
        length: impl Fn(&[Case]) -> usize,
        removal: impl Fn(Range<usize>) -> Edit,
    ) -> anyhow::Result<()> {
        let mut size = length(&self.smallest);
        while size > 1 {
            size = size.div_ceil(2);
            // Going backwards, a removal does not move the chunks still to be tried.
            for end in (1..=length(&self.smallest)).rev().step_by(size) {
                self.attempt(removal(end.saturating_sub(size)..end))?;
            }
        }
        Ok(())
    }

    /// Keeps the edit if the input still fails with it.
    fn attempt(&mut self, edit: Edit) -> anyhow::Result<()> {
        if let Some(cases) = edit.apply(&self.smallest)
            && self.tried.insert(self.hasher.hash_one(&cases))
            && (self.fails)(&cases)?
        {
            self.smallest = cases;
            self.has_changed = true;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{GuessResult, Mistake};
    use crate::generate;

    /// Games, guesses and letters of the minimized input.
    fn minimal_size(options: generate::Options, fails: fn(&[Case]) -> bool) -> Option<[usize; 3]> {
        let mut smallest = Some(generate::cases(options)).filter(|cases| fails(cases))?;
        let mut runs = 0;
        minimize(smallest.clone(), |cases| {
            runs += 1;
            if fails(cases) {
                smallest = cases.to_vec();
            }
            Ok(fails(cases))
        })
        .unwrap();
        assert!(runs < 500, "{runs} runs");
        let guesses = smallest.iter().map(|case| case.guesses.len()).sum();
        let letters = smallest.iter().map(|case| case.word.letters().len()).sum();
        Some([smallest.len(), guesses, letters])
    }

    #[track_caller]
    fn assert_shrinks_to(size: [usize; 3], fails: fn(&[Case]) -> bool) {
        let inputs = (1..=20).map(|seed| generate::Options::new(seed, false));
        let sizes: BTreeSet<_> = inputs.filter_map(|input| minimal_size(input, fails)).collect();
        assert_eq!(sizes, BTreeSet::from([size]));
    }

    fn mistakes(case: &Case) -> usize {
        case.results().filter(|result| matches!(result, GuessResult::Mistake(_))).count()
    }

    #[test]
    fn a_repeat_needs_two_guesses_and_a_loss_seven() {
        const REPEAT: GuessResult = GuessResult::Mistake(Mistake::Repeat);
        assert_shrinks_to([1, 7, 1], |cases| cases.iter().any(|case| mistakes(case) == 7));
        let input = generate::Options::new(1, false);
        let has_repeat =
            |cases: &[Case]| cases.iter().flat_map(Case::results).any(|result| result == REPEAT);
        assert!(matches!(minimal_size(input, has_repeat), Some([1, 2, 1 | 2])));
    }

    #[test]
    fn a_narrow_win_loses_letters_together_with_their_guesses() {
        assert_shrinks_to([1, 7, 1], |cases| {
            let is_won = |case: &Case| case.results().last() == Some(GuessResult::LastHit);
            cases.iter().any(|case| is_won(case) && mistakes(case) == 6)
        });
    }

    #[test]
    fn a_bug_across_games_keeps_two() {
        assert_shrinks_to([2, 2, 3], |cases| {
            cases.windows(2).any(|pair| pair[0].word.letters().len() > pair[1].word.letters().len())
        });
    }

    #[test]
    fn an_overflow_is_shrunk_to_its_threshold_in_few_runs() {
        assert_shrinks_to([1, 257, 1], |cases| cases.iter().any(|case| case.guesses.len() > 256));
        assert_shrinks_to([1, 1, 33], |cases| {
            cases.iter().any(|case| case.word.letters().len() > 32)
        });
        let many = generate::Options { games: 600, seed: 1, largest: false };
        assert_eq!(minimal_size(many, |cases| cases.len() > 256), Some([257; 3]));
    }
}
