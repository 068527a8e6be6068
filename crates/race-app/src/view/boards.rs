//! Boards as the host's lists show them.

use race_core::validate::problem::{Fault, Foreign, SyntaxError};
use race_core::{Board, Problem};
use race_words as words;
use serde::Serialize;
use termio::lang::Messages;
use termio::tr;

use super::drawing::{Drawing, Shape};
use super::images::ImageView;
use super::throwing::Throwing;
use crate::editor::Template;

/// What is quick to learn of a board. The page asks for the rest when the board comes into view.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListedBoard {
    pub id: String,
    pub name: String,
    /// A built-in board has none.
    pub file: Option<String>,
    /// When the file last changed, in milliseconds since 1970.
    pub changed: u64,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum About {
    Playable(BoardFacts),
    /// What is wrong with it.
    Broken(String),
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BoardFacts {
    name: String,
    about: Option<String>,
    summary: String,
    throwing: Throwing,
    has_rounds: bool,
    pawns: Vec<ImageView>,
}

impl BoardFacts {
    pub fn new(board: &Board, messages: Messages) -> Self {
        let pawn = |picture| ImageView::new(picture, board.image(picture), messages);
        Self {
            name: words::board_name(board, messages),
            about: words::about(board, messages),
            summary: words::board_facts(board, messages),
            throwing: Throwing::new(board, messages),
            has_rounds: board.has_rounds(),
            pawns: board.pawns.iter().map(pawn).collect(),
        }
    }
}

/// What a new board can start as.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TemplateView {
    name: String,
    size: String,
    picture: Drawing,
}

impl TemplateView {
    pub fn new(Template { name, board, .. }: &Template, messages: Messages) -> Self {
        let (name, size) = (name.clone(), words::board_size(board, messages));
        Self { name, size, picture: Drawing::new(board, Shape::PREVIEW, messages) }
    }
}

/// Why a file is no board that can be played, in a sentence or two.
pub fn first_mistake(problems: &[Problem], messages: Messages) -> String {
    let Some(problem) = problems.iter().find(|problem| problem.is_error()) else {
        return String::new();
    };
    let mistake = words::problem(problem, messages);
    match (&problem.fault, problem.place.field(), problem.line) {
        (&Fault::Syntax(SyntaxError::Foreign(kind)), ..) => what_else(kind, messages),
        (_, Some(field), _) => tr!(messages, "library-on-field", field = field, mistake = mistake),
        (.., Some(line)) => tr!(messages, "library-on-line", line = line, mistake = mistake),
        _ => mistake,
    }
}

/// What a file is, if not a board. The terminal's advice is left out, and the page's is added.
pub fn what_else(kind: Foreign, messages: Messages) -> String {
    let what = words::not_a_board(kind, messages).lines().next().unwrap_or_default().to_owned();
    if matches!(kind, Foreign::Table | Foreign::Document | Foreign::Prose) {
        tr!(messages, "library-may-be-questions", what = what)
    } else {
        what
    }
}
