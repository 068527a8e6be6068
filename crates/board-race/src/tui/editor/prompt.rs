//! Typing the answer to a question.

use std::ops::RangeInclusive;

use termio::lang::{Lang, Messages};
use termio::screen::{Key, TextField};
use termio::{text, tr};

use super::command::{Command, Request};
use super::question::{AnswerKind, Question};
use crate::board::draft::Value;
use crate::board::limits;
use crate::board::text::{Text, Wording};
use crate::edit::Edit;
use crate::storage::board_file::typed_path;

/// A question, and its answer so far.
pub struct Prompt {
    pub question: Question,
    /// One line, or one for each of [`Lang::ALL`].
    pub lines: Vec<TextField>,
    pub focus: usize,
    pub error: Option<String>,
    pub is_touched: bool,
    /// The line of the author's language, once there is one for each.
    own_line: usize,
}

impl Prompt {
    pub fn new(question: Question, messages: Messages) -> Self {
        let suggestion = |numbers: &[i64]| {
            let numbers: Vec<String> = numbers.iter().map(i64::to_string).collect();
            let mut line = TextField::new(&numbers.join(" "), limits::TEXT);
            line.select_all();
            vec![line]
        };
        let lines = match &question.expects {
            AnswerKind::Number { now, .. } => suggestion(now.as_slice()),
            AnswerKind::Numbers { now, .. } => suggestion(now),
            AnswerKind::Text { now, .. } => {
                let versions = versions(now.as_ref()).into_iter();
                versions.map(|version| TextField::new(version, limits::TEXT)).collect()
            }
            AnswerKind::FileName => suggestion(&[]),
        };
        let own_line = Lang::ALL.iter().position(|&it| it == messages.lang()).unwrap_or_default();
        let focus = own_line.min(lines.len() - 1);
        Self { question, lines, focus, error: None, is_touched: false, own_line }
    }

    pub fn takes_text(&self) -> bool {
        matches!(self.question.expects, AnswerKind::Text { .. })
    }

    pub fn press(&mut self, key: Key, m: Messages) {
        self.error = None;
        match key {
            Key::Tab if self.takes_text() && self.lines.len() == 1 => {
                // What is there is taken to be in the author's own language.
                self.focus = 1 - self.own_line;
                self.lines.insert(self.focus, TextField::new("", limits::TEXT));
            }
            Key::Tab | Key::BackTab | Key::Up | Key::Down => {
                self.focus = (self.focus + 1) % self.lines.len();
            }
            _ => {
                let before = self.length();
                self.is_touched |= self.lines[self.focus].press(key);
                self.warn_if_cut(before + usize::from(matches!(key, Key::Char(_))), m);
            }
        }
    }

    pub fn paste(&mut self, pasted: &str, m: Messages) {
        let wanted = self.length() + pasted.trim_end_matches(['\r', '\n']).chars().count();
        self.lines[self.focus].paste(pasted);
        self.is_touched = true;
        self.warn_if_cut(wanted, m);
    }

    /// The characters in the line that is being typed.
    fn length(&self) -> usize {
        self.lines[self.focus].value().chars().count()
    }

    fn warn_if_cut(&mut self, wanted_length: usize, m: Messages) {
        let is_cut = self.length() == limits::TEXT && wanted_length > limits::TEXT;
        self.error = is_cut.then(|| tr!(m, "editor-text-cut", limit = limits::TEXT));
    }

    /// What the answer asks for, or what is wrong with it.
    pub fn answer(&self, m: Messages) -> Result<Command, String> {
        let typed = self.lines[0].value().trim();
        let edit = match &self.question.expects {
            AnswerKind::Number { allowed, slot, .. } => {
                let numbers = numbers(typed, allowed).filter(|numbers| numbers.len() <= 1);
                let edit = |numbers: Vec<i64>| match numbers.first() {
                    Some(&number) => Some(slot.set(number.into())),
                    None => slot.clear(),
                };
                numbers.and_then(edit).ok_or_else(|| {
                    tr!(m, "editor-want-number", min = allowed.start(), max = allowed.end())
                })?
            }
            AnswerKind::Numbers { allowed, count, slot, .. } => {
                let (min, max) = (allowed.start(), allowed.end());
                let numbers = numbers(typed, allowed)
                    .ok_or_else(|| tr!(m, "editor-want-numbers", min = min, max = max))?;
                match *count {
                    Some(dice) if dice != numbers.len() => {
                        return Err(tr!(m, "editor-want-dice", dice = dice));
                    }
                    _ if numbers.is_empty() => Edit::Clear(slot.place.clone()),
                    _ => slot.set(Value::list(numbers)),
                }
            }
            AnswerKind::Text { now, slot } => match self.text(now.as_ref()) {
                Some(text) => slot.set(text.into()),
                None => Edit::Clear(slot.place.clone()),
            },
            AnswerKind::FileName if typed.is_empty() => return Err(tr!(m, "editor-want-name")),
            AnswerKind::FileName => {
                return Ok(Command::Request(Request::SaveAs(typed_path(typed))));
            }
        };
        Ok(Command::Edit(edit))
    }

    /// A version that was not changed keeps the line breaks that its line cannot show.
    fn text(&self, old: Option<&Text>) -> Option<Text> {
        let old_versions = versions(old);
        let version = |line: &TextField| {
            let same = old_versions.iter().find(|old| text::printable(old) == line.value());
            Some(same.copied().unwrap_or(line.value().trim()).to_owned())
                .filter(|it| !it.is_empty())
        };
        let new: Vec<Option<String>> = self.lines.iter().map(version).collect();
        match new.as_slice() {
            _ if !self.is_touched => old.cloned(),
            [en, pl] if en != pl => {
                Some(Text(Wording::PerLanguage { en: en.clone(), pl: pl.clone() }))
            }
            _ => Some(Text(Wording::Shared(new[0].clone()?))),
        }
    }
}

fn versions(text: Option<&Text>) -> Vec<&str> {
    match text {
        None => vec![""],
        Some(Text(Wording::Shared(shared))) => vec![shared],
        Some(Text(Wording::PerLanguage { en, pl })) => {
            [en, pl].map(|version| version.as_deref().unwrap_or_default()).into()
        }
    }
}

/// The numbers that were typed, if all are allowed.
fn numbers(typed: &str, allowed: &RangeInclusive<i64>) -> Option<Vec<i64>> {
    let words = typed.split([' ', ',', ';', '+']).filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok().filter(|number| allowed.contains(number))).collect()
}
