//! Making inputs within the problem's bounds.
//!
//! A game is planned as a list of steps, such as "a hit" or "a repeated letter", and then played
//! by the real rules to find a character for each step.

use std::io::{self, BufWriter, Write};
use std::iter::repeat_n;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::case::{Case, MOST_GUESSES, MOST_LETTERS};
use crate::game::{Ending, Game, MISTAKES_TO_LOSE, Mistake, Word};

const ALPHABET: [u8; 26] = *b"ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// The non-letters that solutions get wrong: the space, the letters' neighbours in ASCII, and the
/// marks that the transcript itself uses.
const TRAPS: &[u8] = b"   @[`{_-";
const SURVIVABLE: usize = MISTAKES_TO_LOSE - 1;

#[derive(Clone, Copy)]
pub struct Recipe {
    pub games: u64,
    pub seed: u64,
    pub largest: bool,
}

#[derive(Clone, Copy)]
enum Step {
    Hit,
    Mistake(Mistake),
    Exactly(u8),
}

pub fn write(recipe: Recipe, out: impl Write) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    let mut generator = Generator(Pcg64::seed_from_u64(recipe.seed));
    writeln!(out, "{}", recipe.games)?;
    for index in 0..recipe.games {
        // The first three games reach every branch of the rules, whatever the seed.
        let case = match index {
            _ if recipe.largest => generator.largest(),
            0 => generator.tour(),
            1 => generator.ordinary(Some(Ending::Lost)),
            2 => generator.ordinary(None),
            _ => {
                let ending = generator.pick(&[Some(Ending::Won), Some(Ending::Lost), None]);
                generator.ordinary(ending)
            }
        };
        write!(out, "{case}")?;
    }
    out.flush()
}

struct Generator(Pcg64);

impl Generator {
    /// A won game with every kind of guess, and one left over.
    fn tour(&mut self) -> Case {
        let mut steps = vec![Step::Exactly(b' '), Step::Hit, Step::Exactly(b'[')];
        steps.extend([Mistake::Miss, Mistake::Repeat].map(Step::Mistake));
        steps.extend([Step::Hit; 3]);
        let word = self.word(4, 6);
        self.play(word, &steps, 1)
    }

    fn largest(&mut self) -> Case {
        let word = self.word(ALPHABET.len(), MOST_LETTERS);
        let mut steps = self.mix(ALPHABET.len() - 1, SURVIVABLE);
        steps.push(Step::Hit);
        self.play(word, &steps, MOST_GUESSES - steps.len())
    }

    /// A game with this ending, or with none.
    fn ordinary(&mut self, ending: Option<Ending>) -> Case {
        let length = self.mostly_small(1, 10, MOST_LETTERS);
        let distinct = self.0.random_range(1..=length.min(ALPHABET.len()));
        let word = self.word(distinct, length);

        let hits = self.0.random_range(0..distinct);
        let mistakes = self.0.random_range(0..=SURVIVABLE);
        let steps = match ending {
            Some(Ending::Won) => [self.mix(distinct - 1, mistakes), vec![Step::Hit]].concat(),
            Some(Ending::Lost) => [self.mix(hits, SURVIVABLE), self.mix(0, 1)].concat(),
            // Every game gets a guess, as a solution may fairly count on one.
            None => self.mix(hits, if hits == 0 { mistakes.max(1) } else { mistakes }),
        };
        let leftovers = ending.map_or(0, |_| self.mostly_small(0, 3, MOST_GUESSES - steps.len()));
        self.play(word, &steps, leftovers)
    }

    fn word(&mut self, distinct: usize, length: usize) -> Word {
        let mut letters = ALPHABET.to_vec();
        letters.shuffle(&mut self.0);
        letters.truncate(distinct);
        while letters.len() < length {
            letters.push(self.pick(&letters));
        }
        letters.shuffle(&mut self.0);
        let text: String = letters.into_iter().map(char::from).collect();
        text.parse().expect("a few capitals are a word")
    }

    /// So many hits and mistakes, in any order.
    fn mix(&mut self, hits: usize, mistakes: usize) -> Vec<Step> {
        let kinds = [Mistake::NotALetter, Mistake::Repeat, Mistake::Miss];
        let mistakes = (0..mistakes).map(|_| Step::Mistake(self.pick(&kinds)));
        let mut steps: Vec<Step> = repeat_n(Step::Hit, hits).chain(mistakes).collect();
        steps.shuffle(&mut self.0);
        steps
    }

    fn play(&mut self, word: Word, steps: &[Step], leftovers: usize) -> Case {
        let mut game = Game::new(&word);
        let mut guesses = Vec::new();
        for &step in steps {
            let guess = char::from(self.guess(&game, step));
            game.guess(guess);
            guesses.push(guess);
        }
        guesses.extend((0..leftovers).map(|_| char::from(self.any_guess())));
        Case { word, guesses }
    }

    /// A mistake that no letter can make, such as a repeat in the first turn, is a non-letter.
    fn guess(&mut self, game: &Game, step: Step) -> u8 {
        let fits: fn(&Game, u8) -> bool = match step {
            Step::Exactly(guess) => return guess,
            Step::Mistake(Mistake::NotALetter) => return self.non_letter(),
            Step::Mistake(Mistake::Repeat) => Game::has_tried,
            Step::Mistake(Mistake::Miss) => |game, c| !game.has_tried(c) && !game.is_missing(c),
            Step::Hit => Game::is_missing,
        };
        let letters: Vec<u8> = ALPHABET.into_iter().filter(|&c| fits(game, c)).collect();
        match letters.choose(&mut self.0) {
            Some(&capital) => self.pick(&[capital, capital.to_ascii_lowercase()]),
            None => self.non_letter(),
        }
    }

    fn non_letter(&mut self) -> u8 {
        let guess = self.any_guess();
        if guess.is_ascii_alphabetic() { self.pick(TRAPS) } else { guess }
    }

    fn any_guess(&mut self) -> u8 {
        self.0.random_range(b' '..=b'}')
    }

    /// Small games are easier to debug with, but the bounds need trying too.
    fn mostly_small(&mut self, least: usize, usual_most: usize, most: usize) -> usize {
        match self.0.random_range(0..20) {
            0 => most,
            1 | 2 => self.0.random_range(least..=most),
            _ => self.0.random_range(least..=usual_most),
        }
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.random_range(0..choices.len())]
    }
}
