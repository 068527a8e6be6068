//! Turns what was typed into a prompt into commands.

use std::ops::RangeInclusive;

use race_core::board::deck::is_same_deck;
use race_core::board::draft::{Draft, Value};
use race_core::board::place::Place;
use race_core::board::schema::Key;
use race_core::board::text::{Text, Wording};
use race_edit::{Edit, Fragment};
use termio::lang::Messages;
use termio::tr;

use super::command::{Command, Request};
use super::page::Page;
use super::question::{AnswerKind, Purpose, Question};
use super::slot::Slot;
use super::wording;

impl Question {
    /// The commands for an answer, or the sentence that says what is wrong with it.
    pub fn read(&self, lines: &[&str], m: Messages) -> Result<Vec<Command>, String> {
        let typed = lines[0].trim();
        let edit = |edit| vec![Command::Edit(edit)];
        Ok(match &self.expects {
            AnswerKind::Number { allowed, purpose, .. } => {
                let numbers = numbers(typed, allowed).filter(|numbers| numbers.len() <= 1);
                let command = numbers.and_then(|numbers| number(numbers.first().copied(), purpose));
                let (min, max) = (allowed.start(), allowed.end());
                vec![command.ok_or_else(|| tr!(m, "editor-want-number", min = min, max = max))?]
            }
            AnswerKind::Numbers { allowed, count, slot, .. } => {
                let (min, max) = (allowed.start(), allowed.end());
                let numbers = numbers(typed, allowed)
                    .ok_or_else(|| tr!(m, "editor-want-numbers", min = min, max = max))?;
                if let Some(dice) = count.filter(|&dice| dice != numbers.len()) {
                    return Err(tr!(m, "editor-want-dice", dice = dice));
                }
                edit(set_or_clear(slot, (!numbers.is_empty()).then(|| Value::list(numbers))))
            }
            AnswerKind::Text { now, slot } => {
                edit(set_or_clear(slot, wording::of_lines(lines, now.as_ref()).map(Value::Text)))
            }
            AnswerKind::Question(slot) => {
                question(lines, m)?.map_or_else(Vec::new, |asked| edit(slot.set_question(asked)))
            }
            AnswerKind::Cards { list, number } => {
                let Some(card) = question(lines, m)? else { return Ok(Vec::new()) };
                let add = Edit::Push(list.clone(), vec![Fragment::of(&card)]);
                vec![Command::Edit(add), Command::Ask(Self::for_cards(list.clone(), number + 1, m))]
            }
            AnswerKind::NewDeck { .. } | AnswerKind::DeckName(_) if typed.is_empty() => {
                return Err(tr!(m, "editor-want-deck-name"));
            }
            AnswerKind::NewDeck { taken, .. }
                if taken.iter().any(|name| is_same_deck(name, typed)) =>
            {
                return Err(tr!(m, "editor-refusal-deck-exists"));
            }
            AnswerKind::NewDeck { slot, .. } => new_deck(typed, slot.as_ref()),
            AnswerKind::DeckName(old) => {
                let mut commands = edit(Edit::RenameDeck { old: old.clone(), new: typed.into() });
                // The deck's page closes with its old name.
                if !is_same_deck(old, typed) {
                    commands.push(Command::Open(Page::Table(Place::of_deck(typed))));
                }
                commands
            }
            AnswerKind::FileName | AnswerKind::QuestionFile(_) | AnswerKind::PictureFile { .. }
                if typed.is_empty() =>
            {
                return Err(tr!(m, "editor-want-name"));
            }
            AnswerKind::PictureFile { slot, .. } => {
                vec![Command::Request(Request::Picture(typed.to_owned(), slot.clone()))]
            }
            AnswerKind::QuestionFile(list) => {
                vec![Command::Request(Request::Import(typed.to_owned(), list.clone()))]
            }
            AnswerKind::FileName => vec![Command::Request(Request::SaveAs(typed.to_owned()))],
        })
    }
}

fn set_or_clear(slot: &Slot, value: Option<Value>) -> Edit {
    value.map_or_else(|| Edit::Clear(slot.place.clone()), |value| slot.set(value))
}

/// The command for a number, or for an empty answer if that is allowed.
fn number(number: Option<i64>, purpose: &Purpose) -> Option<Command> {
    Some(match purpose {
        Purpose::Store(slot) => {
            Command::Edit(number.map(|number| slot.set(number.into())).or_else(|| slot.clear())?)
        }
        Purpose::Players => Command::SetPlayers(usize::try_from(number?).ok()?),
        Purpose::Spacing(deck) => Command::PlaceDeck { deck: deck.clone(), spacing: number? },
    })
}

fn new_deck(name: &str, slot: Option<&Slot>) -> Vec<Command> {
    let draw = slot.map(|slot| slot.set(Value::Name(name.to_owned())));
    let edits = draw.into_iter().chain([Edit::new_deck(name.to_owned())]).collect();
    vec![Command::Edit(Edit::All(edits)), Command::Open(Page::Table(Place::of_deck(name)))]
}

/// The question in the first line, with the answer and the wrong answers in the others.
fn question(lines: &[&str], m: Messages) -> Result<Option<Draft>, String> {
    let text = |line: &str| wording::of_line(line).map(|text| Text(Wording::Shared(text)));
    let [ask, answer] = [lines[0], lines[1]].map(text);
    let wrong: Vec<_> = lines[2..].iter().copied().filter_map(text).collect();
    match (ask, answer) {
        (None, None) if wrong.is_empty() => Ok(None),
        (None, _) => Err(tr!(m, "editor-want-question")),
        (_, None) if !wrong.is_empty() => Err(tr!(m, "editor-want-answer")),
        (_, Some(answer)) if wrong.contains(&answer) => Err(tr!(m, "editor-want-other-answer")),
        (Some(ask), answer) => {
            let question = Draft::default().with(Key::Ask, ask).with_some(Key::Answer, answer);
            Ok(Some(question.with_items(Key::WrongAnswers, wrong)))
        }
    }
}

/// The numbers that were typed, if all are allowed.
fn numbers(typed: &str, allowed: &RangeInclusive<i64>) -> Option<Vec<i64>> {
    let words = typed.split([' ', ',', ';', '+']).filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok().filter(|number| allowed.contains(number))).collect()
}
