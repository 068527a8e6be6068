//! Checks that the keys of one table go together.

use super::problem::Fault;
use super::values::Checker;
use crate::board::deck::is_same_deck;
use crate::board::draft::{Draft, Value};
use crate::board::schema::{Bounds, FINISH_KEYS, Key, Role, START_KEYS, Section};
use crate::board::text::Text;
use crate::board::{limits, options};

impl Checker<'_> {
    /// Checks the table at the checker's place, but none of the tables inside it.
    pub fn table(&mut self, table: &Draft, section: Section) {
        for &key in section.keys().iter().filter(|key| key.spec().is_required) {
            if !self.may_have(table, key) {
                self.report_key(key, Fault::Missing(key));
            }
        }
        self.conflicts(table, section);
        for (key, _) in table.entries() {
            self.companions(table, section, key);
        }
        self.wrong_answers(table);
        self.order_of_options(table);
        match section {
            Section::Rules => {
                self.lucky_throws(table);
                self.rounds(table);
            }
            Section::Opening => self.opening(table),
            Section::Throw => {
                self.throw(table);
                self.picture_of_question(table);
            }
            Section::Option => self.picture_of_question(table),
            Section::Field => self.field(table),
            Section::Deck => self.copies(table),
            Section::Top | Section::Streak | Section::Picture => {}
            Section::Card | Section::Consequence => {}
        }
    }

    /// Whether a key is there, or was meant to be and has been reported.
    fn may_have(&self, table: &Draft, key: Key) -> bool {
        table.get(key).is_some() || self.is_misread(&self.place.key(key))
    }

    /// Reports each effect that cannot go with the first. The schema lists movements first.
    fn conflicts(&mut self, table: &Draft, section: Section) {
        if table.entries().filter(|(key, _)| key.role().is_effect()).count() < 2 {
            return;
        }
        let is_effect = |key: &Key| key.role().is_effect() && table.has(*key);
        let mut keys = section.keys().iter().copied().filter(is_effect);
        let Some(first) = keys.next() else { return };
        for key in keys.filter(|key| key.role() != Role::Extra) {
            self.report_key(key, Fault::Conflict(first, key));
        }
    }

    /// Reports a key that lacks the key that it serves, or the dice that it needs.
    fn companions(&mut self, table: &Draft, section: Section, key: Key) {
        if let Role::Serves(served) = key.role()
            && !served.iter().any(|&other| self.may_have(table, other))
        {
            let served =
                served.iter().copied().filter(|key| section.keys().contains(key)).collect();
            let is_ignored = section == Section::Card && matches!(key, Key::IfRight | Key::IfWrong);
            let fault =
                if is_ignored { Fault::UnusedOnCard(key) } else { Fault::Unserved { key, served } };
            self.report_key(key, fault);
        }
        if key.spec().needs_pips
            && (table.has(key) || matches!(table.get(key), Some(Value::Number(_))))
            && self.top.table(Key::Rules).has(Key::Throw)
        {
            self.report_key(key, Fault::NeedsPips(key));
        }
    }

    fn wrong_answers(&mut self, table: &Draft) {
        let Some(answer) = table.text(Key::Answer) else { return };
        let is_right = |wrong: &Text| {
            let mut languages = wrong.languages().chain(answer.languages()).chain(["en"]);
            languages.any(|language| wrong.get(language).trim() == answer.get(language).trim())
        };
        if table.items(Key::WrongAnswers).filter_map(Value::text).any(is_right) {
            self.report_key(Key::WrongAnswers, Fault::RightAnswerAsWrong);
        }
    }

    fn order_of_options(&mut self, table: &Draft) {
        let wrong = table.items(Key::WrongAnswers);
        let key = Key::AnswerPosition;
        let allowed = 1..=wrong.len() as i64 + 1;
        if wrong.len() == 0 {
            return;
        }
        if table.switch(Key::Typed) {
            self.report_key(Key::Typed, Fault::Conflict(Key::WrongAnswers, Key::Typed));
        }
        if let Some(value) = self.top.in_range(table, key).filter(|at| !allowed.contains(at)) {
            self.report_key(key, Fault::OutOfRange { key, value, allowed });
        }
        let all = wrong.filter_map(Value::text).chain(table.text(Key::Answer));
        if !self.may_have(table, key)
            && let Some(option) = options::naming_others(all.flat_map(Text::versions))
        {
            self.report_key(Key::WrongAnswers, Fault::ShuffledLetters(option.to_owned()));
        }
    }

    fn lucky_throws(&mut self, rules: &Draft) {
        if rules.has(Key::Throw) {
            return;
        }
        if rules.has(Key::AgainOnDouble) && self.known_dice() == Some(1) {
            self.report_key(Key::AgainOnDouble, Fault::DoubleOfOneDie);
        }
        let earns = |key| rules.has(key) || self.is_misread(&self.place.key(key));
        if rules.has(Key::Streak) && !earns(Key::AgainOn) && !earns(Key::AgainOnDouble) {
            self.report_key(Key::Streak, Fault::UnusedStreak);
        }
    }

    fn rounds(&mut self, rules: &Draft) {
        let Some(name) = rules.name(Key::Rounds) else { return };
        let Some((_, deck)) = self.top.decks().find(|(deck, _)| is_same_deck(deck, name)) else {
            return;
        };
        let is_unfit =
            |card: &Draft| !card.has(Key::Ask) || card.has(Key::IfRight) || card.has(Key::IfWrong);
        if let Some(index) = deck.items(Key::Cards).map(Value::table).position(is_unfit) {
            self.report_key(Key::Rounds, Fault::NotForRounds(index + 1));
        }
    }

    fn opening(&mut self, opening: &Draft) {
        let key = Key::OpeningDice;
        let pips: Option<Vec<i64>> =
            opening.get(key).and(opening.items(key).map(Value::number).collect());
        let Some((mut pips, dice)) = pips.zip(self.known_dice()) else { return };
        pips.sort_unstable();
        if pips.len() as i64 != dice {
            self.report_key(key, Fault::OpeningDiceCount { dice: dice as u8 });
        } else if !self.openings.insert(pips) {
            self.report_key(key, Fault::OpeningTwice);
        }
    }

    fn throw(&mut self, throw: &Draft) {
        let mut effects = Section::Throw.keys().iter().filter(|key| key.role().is_effect());
        if !effects.any(|&key| self.may_have(throw, key)) {
            self.report(Fault::EmptyThrow);
        }
    }

    /// For a table that has no picture of its own.
    fn picture_of_question(&mut self, table: &Draft) {
        let key = Key::Picture;
        if table.has(key) && !self.may_have(table, Key::Ask) {
            self.report_key(key, Fault::Unserved { key, served: vec![Key::Ask] });
        }
    }

    fn field(&mut self, field: &Draft) {
        let Some((number, track)) = self.place.field().zip(self.top.range(Bounds::Field)) else {
            return;
        };
        let (start, finish) = track.into_inner();
        let allowed = match number {
            _ if number == start => START_KEYS,
            _ if number == finish => FINISH_KEYS,
            _ if (start..finish).contains(&number) => return,
            _ => return self.report(Fault::OffTheBoard { number, start, finish }),
        };
        let mut keys = Section::Field.keys().iter().copied();
        if let Some(key) = keys.find(|&key| field.has(key) && !allowed.contains(&key)) {
            self.report_key(key, Fault::EffectAtEnd(key));
        }
    }

    fn copies(&mut self, deck: &Draft) {
        let weight = |card: &Value| self.top.in_range(card.table(), Key::Weight);
        let copies = deck.items(Key::Cards).filter_map(weight).sum();
        if copies > limits::DECK_COPIES && deck.items(Key::Cards).len() <= limits::DECK_CARDS {
            self.report_key(Key::Cards, Fault::CopyCount(copies));
        }
    }
}
