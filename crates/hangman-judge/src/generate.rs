//! Making inputs within the problem's bounds.
//!
//! A game is planned as a list of steps, such as "a hit" or "a repeated letter", and then played
//! by the real rules to find a character for each step.
//!
//! Users name an input by its seed, so a test pins one. A `rand` that samples differently fails it.

use std::iter::repeat_n;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::case::{Case, MAX_GAMES, MAX_GUESSES, MAX_LETTERS};
use crate::game::{Ending, Game, MISTAKES_TO_LOSE, Mistake, Word};

const DEFAULT_GAMES: u64 = 20;
const ALPHABET: [u8; 26] = *b"ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// The non-letters that solutions get wrong: the space, the letters' neighbours in ASCII, and the
/// marks that the transcript itself uses.
const TRICKY_NON_LETTERS: &[u8] = b"   @[`{_-";
const MISTAKES_ALLOWED: usize = MISTAKES_TO_LOSE - 1;

#[derive(Clone, Copy)]
pub struct Options {
    pub games: u64,
    pub seed: u64,
    pub largest: bool,
}

impl Options {
    /// With the default number of games.
    pub fn new(seed: u64, largest: bool) -> Self {
        Self { games: if largest { MAX_GAMES } else { DEFAULT_GAMES }, seed, largest }
    }
}

#[derive(Clone, Copy)]
enum Step {
    Hit,
    Mistake(Mistake),
    Exactly(u8),
}

pub fn cases(options: Options) -> Vec<Case> {
    let mut generator = Generator { random: Pcg64::seed_from_u64(options.seed) };
    // The first three games reach every branch of the rules, whatever the seed.
    let case = |index| match index {
        _ if options.largest => generator.largest(),
        0 => generator.all_guess_kinds(),
        1 => generator.random_game(Some(Ending::Lost)),
        2 => generator.random_game(None),
        _ => {
            let ending = generator.pick(&[Some(Ending::Won), Some(Ending::Lost), None]);
            generator.random_game(ending)
        }
    };
    (0..options.games).map(case).collect()
}

struct Generator {
    random: Pcg64,
}

impl Generator {
    /// A won game with every kind of guess, and one left over.
    fn all_guess_kinds(&mut self) -> Case {
        let mut steps = vec![Step::Exactly(b' '), Step::Hit, Step::Exactly(b'[')];
        steps.extend([Mistake::Miss, Mistake::Repeat].map(Step::Mistake));
        steps.extend([Step::Hit; 3]);
        let word = self.word(4, 6);
        self.play(word, &steps, 1)
    }

    fn largest(&mut self) -> Case {
        let word = self.word(ALPHABET.len(), MAX_LETTERS);
        let mut steps = self.shuffled_steps(ALPHABET.len() - 1, MISTAKES_ALLOWED);
        steps.push(Step::Hit);
        self.play(word, &steps, MAX_GUESSES - steps.len())
    }

    /// A game with this ending, or with none.
    fn random_game(&mut self, ending: Option<Ending>) -> Case {
        let length = self.biased_size(1, 10, MAX_LETTERS);
        let distinct = self.random.random_range(1..=length.min(ALPHABET.len()));
        let word = self.word(distinct, length);

        let hits = self.random.random_range(0..distinct);
        let mistakes = self.random.random_range(0..=MISTAKES_ALLOWED);
        let steps = match ending {
            Some(Ending::Won) => {
                [self.shuffled_steps(distinct - 1, mistakes), vec![Step::Hit]].concat()
            }
            Some(Ending::Lost) => {
                [self.shuffled_steps(hits, MISTAKES_ALLOWED), self.shuffled_steps(0, 1)].concat()
            }
            // Every game gets a guess, since a solution may assume that there is one.
            None => self.shuffled_steps(hits, if hits == 0 { mistakes.max(1) } else { mistakes }),
        };
        let leftovers = ending.map_or(0, |_| self.biased_size(0, 3, MAX_GUESSES - steps.len()));
        self.play(word, &steps, leftovers)
    }

    fn word(&mut self, distinct: usize, length: usize) -> Word {
        let mut letters = ALPHABET.to_vec();
        letters.shuffle(&mut self.random);
        letters.truncate(distinct);
        while letters.len() < length {
            letters.push(self.pick(&letters));
        }
        letters.shuffle(&mut self.random);
        let text: String = letters.into_iter().map(char::from).collect();
        text.parse().expect("a few capitals are a word")
    }

    /// The given numbers of hits and mistakes, in random order.
    fn shuffled_steps(&mut self, hits: usize, mistakes: usize) -> Vec<Step> {
        let kinds = [Mistake::NotALetter, Mistake::Repeat, Mistake::Miss];
        let mistakes = (0..mistakes).map(|_| Step::Mistake(self.pick(&kinds)));
        let mut steps: Vec<Step> = repeat_n(Step::Hit, hits).chain(mistakes).collect();
        steps.shuffle(&mut self.random);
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

    /// Falls back to a non-letter if no letter fits the step, as for a repeat in the first turn.
    fn guess(&mut self, game: &Game, step: Step) -> u8 {
        let fits: fn(&Game, u8) -> bool = match step {
            Step::Exactly(guess) => return guess,
            Step::Mistake(Mistake::NotALetter) => return self.non_letter(),
            Step::Mistake(Mistake::Repeat) => Game::has_tried,
            Step::Mistake(Mistake::Miss) => |game, c| !game.has_tried(c) && !game.is_missing(c),
            Step::Hit => Game::is_missing,
        };
        let letters: Vec<u8> = ALPHABET.into_iter().filter(|&c| fits(game, c)).collect();
        if letters.is_empty() {
            return self.non_letter();
        }
        let capital = self.pick(&letters);
        self.pick(&[capital, capital.to_ascii_lowercase()])
    }

    fn non_letter(&mut self) -> u8 {
        let guess = self.any_guess();
        if guess.is_ascii_alphabetic() { self.pick(TRICKY_NON_LETTERS) } else { guess }
    }

    fn any_guess(&mut self) -> u8 {
        self.random.random_range(b' '..=b'}')
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.random_range(..choices.len())]
    }

    /// Usually small, which is easier to debug, and sometimes up to the bound.
    fn biased_size(&mut self, min: usize, usual_max: usize, max: usize) -> usize {
        match self.random.random_range(0..20) {
            0 => max,
            1 | 2 => self.random.random_range(min..=max),
            _ => self.random.random_range(min..=usual_max),
        }
    }
}
