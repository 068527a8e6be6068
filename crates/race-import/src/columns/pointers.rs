//! Whether a column points at options, and in which way.

use super::Finder;
use super::header::Header;
use super::profile::share;
use crate::layout::{Answers, Column};
use crate::pointer::{Pointer, as_number, is_letter_or_digit};
use crate::table::{Row, Table};
use race_core::board::limits;

/// The share of the rows that must fit, for the others to count as typing mistakes.
pub(crate) const SURE: f64 = 0.8;
/// The share that is too high for chance.
const ABOVE_CHANCE: f64 = 0.4;
/// A number this near to a numeric option may be an answer itself, rather than point at one.
const NEAR: f64 = 3.0;

/// How surely a column points at options, the weakest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Doubtful,
    Number,
    Text,
    Letter,
}

/// A row that has both a "correct" cell and options.
struct Quiz<'a> {
    correct: &'a str,
    options: Vec<Option<&'a str>>,
}

impl Quiz<'_> {
    fn fits(&self, pointer: Pointer) -> bool {
        pointer.follow(self.correct, &self.options).is_some()
    }

    fn is_numeric(&self) -> bool {
        self.options.iter().flatten().chain([&self.correct]).all(|it| as_number(it).is_some())
    }

    /// Whether the "correct" cell could be an answer itself, as 2 is beside 3 and 4, or b beside p.
    fn blends_in(&self) -> bool {
        let options = || self.options.iter().flatten().copied();
        let is_letter = |text: &str| text.parse().is_ok_and(char::is_alphabetic);
        let numbers: Option<Vec<f64>> = options().map(as_number).collect();
        let is_alike = match as_number(self.correct).zip(numbers) {
            Some((correct, numbers)) => numbers.iter().any(|it| (it - correct).abs() <= NEAR),
            None => is_letter(self.correct) && options().all(is_letter),
        };
        is_alike && options().all(|option| option != self.correct)
    }
}

/// Where each row ends in a letter or number straight after its options, however many they are,
/// moves those cells into one column.
pub(super) fn line_up(body: &mut Table) {
    // A cell that is like the one before it is no pointer: `1, 2, 3`.
    let ends_in_pointer = |row: &Row| match &row.cells[..] {
        [_, _, .., option, last] => {
            is_letter_or_digit(&last.text) && !is_letter_or_digit(&option.text)
        }
        _ => false,
    };
    let Some(&last_column) = body.columns().last() else { return };
    if share(&body.rows, ends_in_pointer) >= SURE {
        for row in body.rows.iter_mut().filter(|row| ends_in_pointer(row)) {
            row.cells.last_mut().into_iter().for_each(|cell| cell.column = last_column);
        }
    }
}

impl Finder<'_> {
    fn quizzes(&self, options: &[Column], correct: Column) -> Vec<Quiz<'_>> {
        let rows = self.body.rows.iter().filter(|row| !row.is_overlong);
        let quizzes = rows.filter_map(|row| {
            let options: Vec<_> = options.iter().map(|&column| row.text(column)).collect();
            Some(Quiz { correct: row.text(correct)?, options })
        });
        // Enough to judge by: a longer list is refused anyway.
        let enough = limits::DECK_CARDS + 1;
        quizzes.filter(|quiz| quiz.options.iter().any(Option::is_some)).take(enough).collect()
    }

    /// `None` if the column does not point at these options.
    pub(super) fn fit(&self, options: &[Column], correct: Column) -> Option<Fit> {
        let quizzes = self.quizzes(options, correct);
        let fitting = |pointer| share(&quizzes, |quiz| quiz.fits(pointer));
        let (letter, text) = (fitting(Pointer::Letter), fitting(Pointer::Text));
        let number = fitting(Pointer::Number).max(fitting(Pointer::NumberFromZero));
        let blends_in = share(&quizzes, Quiz::blends_in) >= SURE;
        match () {
            () if letter >= SURE && !blends_in => Some(Fit::Letter),
            () if text >= SURE => Some(Fit::Text),
            // Small sums have small answers, some of which could be an option's number.
            () if blends_in => (number.max(letter) == 1.0).then_some(Fit::Doubtful),
            () if number >= SURE => Some(Fit::Number),
            () => (letter.max(text).max(number) >= ABOVE_CHANCE).then_some(Fit::Doubtful),
        }
    }

    /// The same for a column that has no name, which has to fit in every row to be believed.
    pub(super) fn unnamed_fit(
        &self,
        options: &[Column],
        correct: Column,
        is_last: bool,
    ) -> Option<Fit> {
        let comes_first = options.first().is_some_and(|&it| correct < it);
        // "Question, answer, wrong answers" reads the same if the answer is among them.
        let fit = self.fit(options, correct).filter(|&fit| !(comes_first && fit == Fit::Text))?;
        let quizzes = self.quizzes(options, correct);
        let is_numeric = share(&quizzes, Quiz::is_numeric) >= SURE;
        if Pointer::ALL.iter().any(|&it| quizzes.iter().all(|quiz| quiz.fits(it))) {
            let is_plain = fit == Fit::Letter || (!comes_first && (is_last || !is_numeric));
            return Some(if is_plain { fit } else { Fit::Doubtful });
        }
        // A stray 5 may be a slip, but a 60 among numbers is an answer.
        let is_answer = |quiz: &Quiz<'_>| {
            !is_letter_or_digit(quiz.correct) && !Pointer::ALL.iter().any(|&it| quiz.fits(it))
        };
        let holds_answers = is_numeric && (comes_first || quizzes.iter().any(is_answer));
        (!holds_answers).then_some(Fit::Doubtful)
    }

    /// Whether the texts are like options, but seldom the same. Either they are written carelessly,
    /// or the options are all near misses, as "warsaw" is beside "Warsaw".
    pub(super) fn is_only_like_options(&self, options: &[Column], correct: Column) -> bool {
        let quizzes = self.quizzes(options, correct);
        share(&quizzes, |quiz| quiz.fits(Pointer::Text)) >= SURE
            && share(&quizzes, |quiz| quiz.options.contains(&Some(quiz.correct))) < ABOVE_CHANCE
    }

    /// One reading for each way in which `correct` could be meant.
    pub(super) fn chosen(&self, options: &[Column], correct: Column) -> Vec<Answers> {
        let pointers = match self.options.pointer {
            Some(pointer) => vec![pointer],
            None => self.pointers(&self.quizzes(options, correct)),
        };
        let chosen = |pointer| Answers::Chosen { options: options.to_vec(), correct, pointer };
        pointers.into_iter().map(chosen).collect()
    }

    fn pointers(&self, quizzes: &[Quiz<'_>]) -> Vec<Pointer> {
        let is_template = self.header.is_some_and(Header::is_template);
        let fits = Pointer::ALL
            .map(|it| (it, quizzes.iter().map(|quiz| quiz.fits(it)).collect::<Vec<_>>()));
        let mut likely: Vec<_> =
            fits.iter().filter(|(_, rows)| share(rows, |&it| it) >= ABOVE_CHANCE).collect();
        let has_zero = quizzes.iter().any(|quiz| as_number(quiz.correct) == Some(0.0));
        let fitting = |pointer| share(quizzes, |quiz| quiz.fits(pointer));
        let number = fitting(Pointer::Number);
        if is_template && !has_zero {
            if number >= SURE && number > fitting(Pointer::Text) {
                return vec![Pointer::Number];
            }
            likely.retain(|(it, _)| *it != Pointer::NumberFromZero);
        }
        // A way is ruled out by one that explains all the rows that it does, and more.
        let explains_more = |better: &[bool], worse: &[bool]| {
            better != worse && better.iter().zip(worse).all(|(better, worse)| better >= worse)
        };
        likely.retain(|(_, rows)| !fits.iter().any(|(_, other)| explains_more(other, rows)));
        let mut pointers: Vec<_> = likely.iter().map(|(pointer, _)| *pointer).collect();
        let is_doubtful = share(quizzes, Quiz::is_numeric) >= SURE
            && pointers.iter().all(|&it| fitting(it) < 1.0);
        // The answer's text may be missing from the options, and so cannot be ruled out like that.
        if pointers.is_empty() || is_doubtful || share(quizzes, Quiz::blends_in) >= SURE {
            pointers.push(Pointer::Text);
        }
        pointers
    }

    /// Whether a reading by text mostly finds that text among the options. Any other does.
    pub(super) fn is_among_options(&self, answers: &Answers) -> bool {
        let Answers::Chosen { options, correct, pointer: Pointer::Text } = answers else {
            return true;
        };
        share(&self.quizzes(options, *correct), |quiz| quiz.fits(Pointer::Text)) >= ABOVE_CHANCE
    }
}
