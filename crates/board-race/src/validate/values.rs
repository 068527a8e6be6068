//! Checks each value of a draft against its limits and its neighbours.

use std::collections::{BTreeSet, HashSet};
use std::ops::RangeInclusive;

use super::problem::{Fault, Problem};
use crate::board::Board;
use crate::board::dice::Dice;
use crate::board::draft::{ActionDraft, CardDraft, Draft, FieldDraft, RulesDraft};
use crate::board::field::{Action, Card, Effect, Field, Movement};
use crate::board::house_rules::HouseRules;
use crate::board::limits;
use crate::board::place::{Key, Part, Place};
use crate::board::text::Text;

/// Adds the draft's faulty values to `problems`, and builds the board without them.
pub(super) fn check(draft: &Draft, problems: &mut Vec<Problem>) -> Board {
    let misread = problems.iter().map(|problem| problem.place).collect();
    // Until the real FINISH is known, any field that some board could have will do.
    let mut checker = Checker { problems, misread, finish: *limits::FINISH.end() };
    let top = Part::Top;
    let finish = checker.required(top, Key::Finish, draft.finish);
    checker.finish =
        checker.number(top, Key::Finish, finish, limits::FINISH).unwrap_or(checker.finish);

    let mut track = vec![None; checker.finish as usize + 1];
    for (&number, field) in &draft.fields {
        let field = checker.field(number, field);
        match usize::try_from(number).ok().and_then(|index| track.get_mut(index)) {
            Some(slot) => *slot = (field != Field::default()).then_some(field),
            None => {
                let fault = Fault::OffTheBoard { number, finish: checker.finish };
                checker.report(Part::Field(number).whole(), fault);
            }
        }
    }
    Board {
        name: checker.text(top, Key::Name, draft.name.as_ref()),
        columns: checker.number(top, Key::Columns, draft.columns, limits::COLUMNS),
        rules: checker.rules(&draft.rules),
        track: track.into(),
    }
}

struct Checker<'a> {
    problems: &'a mut Vec<Problem>,
    /// Places that already have a problem, and so may lack a value that was in fact given.
    misread: HashSet<Place>,
    finish: i64,
}

impl Checker<'_> {
    fn report(&mut self, place: Place, fault: Fault) {
        self.problems.push(Problem::new(place, fault));
    }

    fn required<T>(&mut self, part: Part, key: Key, value: Option<T>) -> Option<T> {
        let list_misread =
            part != Part::Top && self.misread.contains(&Part::Rules.key(Key::Opening));
        if value.is_none() && !list_misread && !self.misread.contains(&part.key(key)) {
            self.report(part.key(key), Fault::Missing(key));
        }
        value
    }

    fn number<T: TryFrom<i64>>(
        &mut self,
        part: Part,
        key: Key,
        value: Option<i64>,
        allowed: RangeInclusive<i64>,
    ) -> Option<T> {
        let value = value?;
        if !allowed.contains(&value) {
            self.report(part.key(key), Fault::OutOfRange { key, value, allowed });
            return None;
        }
        value.try_into().ok()
    }

    fn text(&mut self, part: Part, key: Key, text: Option<&Text>) -> Option<Text> {
        let length = text?.length();
        if length > limits::TEXT {
            self.report(part.key(key), Fault::TooLong { key, length });
        }
        text.cloned()
    }

    fn rules(&mut self, draft: &RulesDraft) -> HouseRules {
        let (part, usual) = (Part::Rules, HouseRules::default());
        let known_problems = self.problems.len();
        let mut rules = HouseRules {
            dice: self.number(part, Key::Dice, draft.dice, limits::DICE).unwrap_or(usual.dice),
            sides: self.number(part, Key::Sides, draft.sides, limits::SIDES).unwrap_or(usual.sides),
            overshoot: draft.overshoot.unwrap_or(usual.overshoot),
            collision: draft.collision.unwrap_or(usual.collision),
            chain: draft.chain.unwrap_or(usual.chain),
            ..usual
        };
        let misread =
            [Key::Dice, Key::Sides].iter().any(|&key| self.misread.contains(&part.key(key)));
        // Totals and pips can be judged only against known dice.
        let dice_known = !misread && self.problems.len() == known_problems;

        let totals = i64::from(rules.dice)..=i64::from(rules.dice * rules.sides);
        for &total in BTreeSet::from_iter(&draft.again_on).into_iter().filter(|_| dice_known) {
            let total: Option<u8> = self.number(part, Key::AgainOn, Some(total), totals.clone());
            rules.again_on.extend(total);
        }
        for (index, opening) in draft.openings.iter().enumerate() {
            let part = Part::Opening(index);
            let goto = self.required(part, Key::Goto, opening.goto);
            let goto = self.number(part, Key::Goto, goto, 0..=self.finish);
            let pips =
                self.required(part, Key::Dice, opening.dice.as_deref()).filter(|_| dice_known);
            let dice = pips.and_then(|pips| self.opening_dice(part, pips, &rules));
            rules.openings.extend(dice.zip(goto));
        }
        rules
    }

    fn opening_dice(&mut self, part: Part, pips: &[i64], rules: &HouseRules) -> Option<Dice> {
        if pips.len() != usize::from(rules.dice) {
            self.report(part.key(Key::Dice), Fault::OpeningDiceCount { dice: rules.dice });
            return None;
        }
        let face =
            |&pip: &i64| self.number::<u8>(part, Key::Dice, Some(pip), 1..=rules.sides.into());
        let dice = Dice::new(&pips.iter().filter_map(face).collect::<Vec<u8>>(), rules)?;
        if rules.opening_for(dice).is_some() {
            self.report(part.key(Key::Dice), Fault::OpeningTwice);
            return None;
        }
        Some(dice.sorted())
    }

    fn field(&mut self, number: i64, draft: &FieldDraft) -> Field {
        let part = Part::Field(number);
        let mut keys = effect_keys(draft.action);
        keys.extend(draft.hold.then_some(Key::Hold));
        keys.extend(draft.chance.as_ref().map(|_| Key::Chance));
        self.combination(part, &keys);

        let action = self.action(part, draft.action);
        let cards = draft.chance.as_ref().and_then(|cards| self.cards(number, cards));
        let effect = match (keys.first(), cards) {
            (None, _) => None,
            (Some(&key), _) if number == 0 || number == self.finish => {
                self.report(part.key(key), Fault::EffectAtEnd(key));
                None
            }
            (_, Some(cards)) => Some(Effect::Chance(cards)),
            _ if draft.hold => Some(Effect::Hold),
            _ => Some(Effect::Act(action)),
        };
        Field {
            label: self.text(part, Key::Label, draft.label.as_ref()),
            text: self.text(part, Key::Text, draft.text.as_ref()),
            effect,
        }
    }

    fn cards(&mut self, number: i64, drafts: &[CardDraft]) -> Option<Vec<Card>> {
        let count = drafts.len();
        if !(1..=limits::CARDS).contains(&count) {
            self.report(Part::Field(number).key(Key::Chance), Fault::CardCount { count });
            return None;
        }
        let card = |(index, draft): (usize, &CardDraft)| {
            let part = Part::Card(number, index);
            self.combination(part, &effect_keys(draft.action));
            Card {
                weight: self.number(part, Key::Weight, draft.weight, limits::WEIGHT).unwrap_or(1),
                text: self.text(part, Key::Text, draft.text.as_ref()),
                action: self.action(part, draft.action),
            }
        };
        Some(drafts.iter().enumerate().map(card).collect())
    }

    fn action(&mut self, part: Part, draft: ActionDraft) -> Action {
        let goto = self.number(part, Key::Goto, draft.goto, 0..=self.finish);
        let steps = self.number(part, Key::Move, draft.steps, -self.finish..=self.finish);
        let movements = [
            goto.map(Movement::Goto),
            steps.map(Movement::Move),
            draft.repeat.then_some(Movement::Repeat),
            draft.swap.map(Movement::Swap),
        ];
        Action {
            movement: movements.into_iter().flatten().next(),
            skip: self.number(part, Key::Skip, draft.skip, limits::SKIP).unwrap_or(0),
            again: draft.again,
        }
    }

    /// Reports each key that cannot go with an earlier one. Movements come first in `keys`.
    fn combination(&mut self, part: Part, keys: &[Key]) {
        for &key in keys.iter().skip(1).filter(|key| !matches!(key, Key::Skip | Key::Again)) {
            self.report(part.key(key), Fault::Conflict(keys[0], key));
        }
    }
}

fn effect_keys(action: ActionDraft) -> Vec<Key> {
    let given = [
        (Key::Goto, action.goto.is_some()),
        (Key::Move, action.steps.is_some()),
        (Key::Repeat, action.repeat),
        (Key::Swap, action.swap.is_some()),
        (Key::Skip, action.skip.is_some()),
        (Key::Again, action.again),
    ];
    given.into_iter().filter_map(|(key, is_given)| is_given.then_some(key)).collect()
}
