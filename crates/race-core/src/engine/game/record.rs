//! Reading and changing a game's record of answers.

use std::collections::BTreeMap;

use super::Game;
use crate::board::source::Source;
use crate::engine::answers::{Answer, Asked, Given, Sheet, one_line};
use crate::engine::event::Event;
use crate::engine::round::Score;
use crate::engine::state::Need;

#[doc(hidden)]
impl Game {
    /// The round's question that is in play, open or closed.
    pub fn round(&self) -> Option<Asked<'_>> {
        let Need::Score(source) = self.now.need()? else { return None };
        self.question_put(self.now.questions, source)
    }

    /// The question of the last round that was scored.
    pub fn last_round(&self) -> Option<Asked<'_>> {
        let before = self.past.iter().rfind(|before| before.rounds < self.now.rounds)?;
        let Need::Score(source) = before.state.need() else { return None };
        Some(Asked { is_closed: true, ..self.question_put(before.questions, source)? })
    }

    /// Every question that has been closed and not thrown out, oldest first.
    pub fn asked(&self) -> Vec<Asked<'_>> {
        let (mut all, mut numbers) = (Vec::new(), 0..);
        let mut next = |source| self.question_put(numbers.next()?, source);
        for event in self.history().flatten() {
            let (seat, score) = match event {
                Event::Asked { source } => {
                    all.extend(next(source));
                    continue;
                }
                Event::ThrownOut { .. } => {
                    all.pop();
                    continue;
                }
                Event::Answered { seat, source, right } => {
                    all.extend(next(source));
                    (seat, Score::of_one(right))
                }
                Event::Scored { seat, score } => (seat, score),
                _ => continue,
            };
            if let Some(asked) = all.last_mut() {
                (asked.scores[seat], asked.is_closed) = (score, true);
            }
        }
        all.retain(|asked| asked.is_closed);
        all
    }

    /// The answers to the round's question in play, to change them. What was undone cannot be
    /// redone afterwards, since it rested on them.
    pub fn sheet_mut(&mut self) -> Option<&mut Sheet> {
        let Need::Score(_) = self.now.need()? else { return None };
        self.forget_from(self.now.questions + 1);
        Some(self.sheets.entry(self.now.questions).or_default())
    }

    /// Opens the round's question again, if it is closed. Says whether it was.
    pub fn reopen(&mut self) -> bool {
        let (is_in_play, can_redo) = (self.round().is_some(), self.can_redo());
        let sheet = self.sheets.get_mut(&self.now.questions);
        let Some(sheet) = sheet.filter(|sheet| is_in_play && sheet.is_closed) else { return false };
        sheet.is_closed = false;
        // Moves that can be redone rest on the silences and the marks too.
        if !can_redo {
            sheet.answers.retain(|answer| !matches!(answer.given, Given::Nothing | Given::Aloud));
        }
        self.sheets.retain(|_, sheet| *sheet != Sheet::default());
        true
    }

    /// Notes what was given for the question that one seat has just answered.
    pub fn note_last(&mut self, answer: Answer) {
        let mut sheet = Sheet::default();
        sheet.put(answer);
        self.sheets.insert(self.now.questions.saturating_sub(1), sheet);
    }

    /// Gives a pupil's answers another name, unless that is another pupil's. Says whether it did.
    pub fn rename_pupil(&mut self, pupil: &str, to: &str) -> bool {
        let (pupil, to) = (one_line(pupil), one_line(to));
        let answers = self.sheets.values_mut().flat_map(|sheet| &mut sheet.answers);
        let (own, others): (Vec<_>, Vec<_>) =
            answers.filter_map(|answer| answer.pupil.as_mut()).partition(|name| **name == pupil);
        let is_free = !to.trim().is_empty() && others.iter().all(|name| **name != to);
        own.into_iter().filter(|_| is_free).for_each(|name| name.clone_from(&to));
        is_free
    }

    /// Deletes a pupil's answers. The rounds that are over keep their scores.
    pub fn forget_pupil(&mut self, pupil: &str) {
        let pupil = Some(one_line(pupil));
        for sheet in self.sheets.values_mut() {
            sheet.answers.retain(|answer| answer.pupil != pupil);
        }
        self.sheets.retain(|_, sheet| *sheet != Sheet::default());
    }

    pub(crate) fn sheets(&self) -> &BTreeMap<usize, Sheet> {
        &self.sheets
    }

    pub(crate) fn set_sheets(&mut self, sheets: BTreeMap<usize, Sheet>) {
        self.sheets = sheets;
    }

    /// Forgets the undone throws, and the answers to this question and to later ones.
    pub(super) fn forget_from(&mut self, number: usize) {
        self.throws.truncate(self.throw_count());
        self.sheets.split_off(&number);
    }

    fn question_put(&self, number: usize, source: Source) -> Option<Asked<'_>> {
        let question = self.board.question(source)?;
        let sheet = self.sheets.get(&number).cloned().unwrap_or_default();
        let is_round = self.board.has_rounds() && source.field.is_none();
        let score = |seat: usize| {
            let is_computers = is_round && self.seats[seat].is_computer;
            if is_computers { self.computers_score(number, seat) } else { sheet.score(seat) }
        };
        let scores = (0..self.seats.len()).map(score).collect();
        let (options, Sheet { is_closed, answers }) = (self.options(question, number), sheet);
        Some(Asked { number, source, question, options, is_closed, answers, scores })
    }
}
