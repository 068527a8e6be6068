//! Asking for a number, some numbers, a text or a file's name.

use std::ops::RangeInclusive;

use termio::lang::{Lang, Messages};
use termio::screen::{Key, TextField};
use termio::{text, tr};

use super::deed::{Deed, Request};
use crate::board::draft::ActionDraft;
use crate::board::limits;
use crate::board::place::{Part, Place};
use crate::board::text::{Text, Wording};
use crate::edit::Edit;
use crate::storage::board_file::typed_path;

#[derive(Debug, Clone)]
pub struct Question {
    pub title: String,
    pub about: String,
    pub wanted: Wanted,
}

#[derive(Debug, Clone)]
pub enum Wanted {
    Number {
        now: Option<i64>,
        allowed: RangeInclusive<i64>,
        purpose: Purpose,
    },
    /// Exactly `count` numbers if that is given, or else any number of them.
    Numbers {
        now: Vec<i64>,
        allowed: RangeInclusive<i64>,
        count: Option<usize>,
        place: Place,
    },
    Text {
        now: Option<Text>,
        place: Place,
    },
    FileName,
}

/// What a number is for.
#[derive(Debug, Clone, Copy)]
pub enum Purpose {
    /// A key that may be left out.
    Setting(Place),
    Finish,
    /// The action is what the part does besides.
    Forward(Part, ActionDraft),
    Back(Part, ActionDraft),
    Skip(Part, ActionDraft),
}

impl Purpose {
    /// The edit for a number, or for an empty answer if that is allowed.
    fn edit(self, number: Option<i64>) -> Option<Edit> {
        let walk = |part, action, steps| Edit::Action(part, ActionDraft { steps, ..action });
        Some(match self {
            Self::Setting(place) => number.map_or(Edit::Clear(place), |it| Edit::Number(place, it)),
            Self::Finish => Edit::Resize(number?),
            Self::Forward(part, action) => walk(part, action, Some(number?)),
            Self::Back(part, action) => walk(part, action, Some(-number?)),
            Self::Skip(part, action) => {
                Edit::Action(part, ActionDraft { skip: number.filter(|&it| it > 0), ..action })
            }
        })
    }
}

/// A question, and its answer so far.
pub struct Prompt {
    pub question: Question,
    /// One line, or one for each of [`Lang::ALL`].
    pub lines: Vec<TextField>,
    pub focus: usize,
    pub complaint: Option<String>,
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
        let lines = match &question.wanted {
            Wanted::Number { now, .. } => suggestion(now.as_slice()),
            Wanted::Numbers { now, .. } => suggestion(now),
            Wanted::Text { now, .. } => {
                let versions = versions(now.as_ref()).into_iter();
                versions.map(|version| TextField::new(version, limits::TEXT)).collect()
            }
            Wanted::FileName => suggestion(&[]),
        };
        let own_line = Lang::ALL.iter().position(|&it| it == messages.lang()).unwrap_or_default();
        let focus = own_line.min(lines.len() - 1);
        Self { question, lines, focus, complaint: None, is_touched: false, own_line }
    }

    pub fn takes_text(&self) -> bool {
        matches!(self.question.wanted, Wanted::Text { .. })
    }

    pub fn press(&mut self, key: Key) {
        self.complaint = None;
        match key {
            Key::Tab if self.takes_text() && self.lines.len() == 1 => {
                // What is there is taken to be in the author's own language.
                self.focus = 1 - self.own_line;
                self.lines.insert(self.focus, TextField::new("", limits::TEXT));
            }
            Key::Tab | Key::BackTab | Key::Up | Key::Down => {
                self.focus = (self.focus + 1) % self.lines.len();
            }
            _ => self.is_touched |= self.lines[self.focus].press(key),
        }
    }

    pub fn paste(&mut self, pasted: &str) {
        self.lines[self.focus].paste(pasted);
        self.is_touched = true;
    }

    /// What the answer asks for, or what is wrong with it.
    pub fn answer(&self, m: Messages) -> Result<Deed, String> {
        let typed = self.lines[0].value().trim();
        let edit = match &self.question.wanted {
            Wanted::Number { allowed, purpose, .. } => {
                let numbers = numbers(typed, allowed).filter(|numbers| numbers.len() <= 1);
                numbers.and_then(|it| purpose.edit(it.first().copied())).ok_or_else(|| {
                    tr!(m, "editor-want-number", min = allowed.start(), max = allowed.end())
                })?
            }
            Wanted::Numbers { allowed, count, place, .. } => {
                let (min, max) = (allowed.start(), allowed.end());
                let numbers = numbers(typed, allowed)
                    .ok_or_else(|| tr!(m, "editor-want-numbers", min = min, max = max))?;
                match *count {
                    Some(dice) if dice != numbers.len() => {
                        return Err(tr!(m, "editor-want-dice", dice = dice));
                    }
                    _ if numbers.is_empty() => Edit::Clear(*place),
                    _ => Edit::Numbers(*place, numbers),
                }
            }
            Wanted::Text { now, place } => match self.text(now.as_ref()) {
                Some(text) => Edit::Text(*place, text),
                None => Edit::Clear(*place),
            },
            Wanted::FileName if typed.is_empty() => return Err(tr!(m, "editor-want-name")),
            Wanted::FileName => return Ok(Deed::Request(Request::SaveAs(typed_path(typed)))),
        };
        Ok(Deed::Edit(edit))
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
