//! Typing the answer to a question.

use termio::lang::{Lang, Messages};
use termio::screen::{Key, TextField};
use termio::tr;

use super::answer::{self, versions};
use super::command::Command;
use super::question::{AnswerKind, Question};
use race_core::board::limits;

/// The question, its answer and five wrong ones.
const QUESTION_LINES: usize = 7;

/// A question, and its answer so far.
pub struct Prompt {
    pub question: Question,
    /// One line, one for each language, or one for each part of a question.
    pub lines: Vec<TextField>,
    pub focus: usize,
    pub error: Option<String>,
    pub is_touched: bool,
    /// The line of the author's language, once there is one for each.
    own_line: usize,
}

impl Prompt {
    pub fn new(question: Question, messages: Messages) -> Self {
        let suggestion = |text: &str| {
            let mut line = line(text);
            line.select_all();
            vec![line]
        };
        let numbers =
            |numbers: &[i64]| numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" ");
        let lines = match &question.expects {
            AnswerKind::Number { now, .. } => suggestion(&numbers(now.as_slice())),
            AnswerKind::Numbers { now, .. } => suggestion(&numbers(now)),
            AnswerKind::Text { now, .. } => versions(now.as_ref()).into_iter().map(line).collect(),
            AnswerKind::Question(_) | AnswerKind::Cards { .. } => vec![line(""), line("")],
            AnswerKind::Icon { now, .. } => suggestion(now.as_deref().unwrap_or_default()),
            AnswerKind::DeckName(now) => suggestion(now),
            AnswerKind::NewDeck { .. } | AnswerKind::FileName | AnswerKind::QuestionFile(_) => {
                vec![line("")]
            }
        };
        let own_line = Lang::ALL.iter().position(|&it| it == messages.lang()).unwrap_or_default();
        let is_text = matches!(question.expects, AnswerKind::Text { .. });
        let focus = if is_text { own_line.min(lines.len() - 1) } else { 0 };
        Self { question, lines, focus, error: None, is_touched: false, own_line }
    }

    pub fn takes_text(&self) -> bool {
        matches!(self.question.expects, AnswerKind::Text { .. })
    }

    /// The names of the languages of the lines, once a text has several.
    pub fn language_names(&self) -> Vec<String> {
        let AnswerKind::Text { now, .. } = &self.question.expects else { return Vec::new() };
        let name = |tag: &str| Lang::from_code(tag).map_or_else(|| tag.to_owned(), Lang::name);
        answer::languages(now.as_ref()).into_iter().map(name).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.lines.iter().all(|line| line.value().is_empty())
    }

    pub fn takes_question(&self) -> bool {
        matches!(self.question.expects, AnswerKind::Question(_) | AnswerKind::Cards { .. })
    }

    /// Whether Enter leads to another line of a question. On an empty line it ends the question.
    pub fn has_next_line(&self) -> bool {
        let is_filled = !self.lines[self.focus].value().trim().is_empty();
        self.takes_question() && is_filled && self.focus + 1 < QUESTION_LINES
    }

    pub fn go_to_next_line(&mut self) {
        self.focus += 1;
        self.error = None;
        if self.focus == self.lines.len() {
            self.lines.push(line(""));
        }
    }

    pub fn press(&mut self, key: Key, m: Messages) {
        self.error = None;
        match key {
            Key::Tab if self.takes_text() && self.lines.len() == 1 => {
                // What is there is taken to be in the author's own language.
                self.lines.resize_with(Lang::ALL.len(), || line(""));
                self.lines.swap(0, self.own_line);
                self.focus = (self.own_line + 1) % self.lines.len();
            }
            Key::Tab | Key::Down => self.focus = (self.focus + 1) % self.lines.len(),
            Key::BackTab | Key::Up => {
                self.focus = self.focus.checked_sub(1).unwrap_or(self.lines.len() - 1);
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
    pub fn answer(&self, m: Messages) -> Result<Vec<Command>, String> {
        let lines: Vec<_> = self.lines.iter().map(TextField::value).collect();
        match &self.question.expects {
            AnswerKind::Text { .. } if !self.is_touched => Ok(Vec::new()),
            expects => answer::read(expects, &lines, m),
        }
    }
}

fn line(text: &str) -> TextField {
    TextField::new(text, limits::TEXT)
}
