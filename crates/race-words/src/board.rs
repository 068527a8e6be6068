//! Words for a board: its name, its size and its texts.

use termio::lang::Messages;
use termio::tr;

use super::properties;
use super::rules::overshoot;
use race_core::analysis::figures::Pace;
use race_core::engine::strategy::USUAL_RIGHT;
use race_core::{Board, Text};

/// An author's text in the player's language, as one harmless line.
pub fn text(text: &Text, messages: Messages) -> String {
    messages.isolate(termio::text::printable(text.get(messages.lang().code()).trim()))
}

/// The same, unless it is missing or blank.
pub fn given_text(given: Option<&Text>, messages: Messages) -> Option<String> {
    given.map(|given| text(given, messages)).filter(|given| !given.is_empty())
}

/// An author's text in the player's language, harmless, with its line breaks and its indentation.
/// Questions, answers, options, cards and stories are shown so, since they may be verse or code.
pub fn multiline(text: &Text, messages: Messages) -> String {
    let written = text.get(messages.lang().code()).replace("\r\n", "\n").replace('\r', "\n");
    let harmless = termio::text::printable_lines(&written.replace('\t', "    "));
    let lines: Vec<&str> = harmless.lines().map(str::trim_end).collect();
    let indent = |line: &&str| line.len() - line.trim_start_matches(' ').len();
    let margin = lines.iter().filter(|line| !line.is_empty()).map(indent).min().unwrap_or(0);
    let lines: Vec<&str> = lines.iter().map(|line| line.get(margin..).unwrap_or("")).collect();
    messages.isolate(lines.join("\n").trim_matches('\n').to_owned())
}

/// The same, unless it is missing or blank.
pub fn given_multiline(given: Option<&Text>, messages: Messages) -> Option<String> {
    given.map(|given| multiline(given, messages)).filter(|given| !given.is_empty())
}

/// A text to put after a colon. Several lines begin on a line of their own, to stay aligned.
pub fn after_colon(text: &str) -> String {
    if text.contains('\n') { format!("\n{text}") } else { text.to_owned() }
}

pub fn board_name(board: &Board, messages: Messages) -> String {
    given_text(board.name(), messages).unwrap_or_else(|| tr!(messages, "board-unnamed"))
}

/// What its author says of it, if anything.
pub fn about(board: &Board, messages: Messages) -> Option<String> {
    given_text(board.about(), messages)
}

/// `63 fields, 2 dice`
pub fn board_size(board: &Board, messages: Messages) -> String {
    let dice = if board.rules().throw.is_some() { 0 } else { board.rules().dice() };
    tr!(messages, "board-size", fields = board.finish(), dice = dice)
}

/// The numbers of players for which the lists of boards give minutes.
const LISTED_PLAYERS: [usize; 2] = [2, 4];

/// The minutes of a game for two players and for four, unless games are too long to tell.
pub fn listed_minutes(board: &Board) -> Option<[f64; 2]> {
    let [few, more] = LISTED_PLAYERS.map(|players| {
        race_core::analysis::expected_minutes(board, players, USUAL_RIGHT, Pace::default())
    });
    Some([few?, more?].map(|minutes| minutes.round().max(1.0)))
}

/// The size, and how long a game takes.
pub fn board_facts(board: &Board, messages: Messages) -> String {
    let size = board_size(board, messages);
    match listed_minutes(board) {
        Some([two, four]) => tr!(messages, "board-summary", size = size, two = two, four = four),
        None => size,
    }
}

/// The facts, and on a line of its own what the board is about.
pub fn board_summary(board: &Board, messages: Messages) -> String {
    let summary = board_facts(board, messages);
    [summary].into_iter().chain(about(board, messages)).collect::<Vec<_>>().join("\n")
}

/// How long a game takes for so many players.
pub fn game_length(minutes: f64, players: usize, messages: Messages) -> String {
    tr!(messages, "game-length", minutes = minutes.round().max(1.0), players = players)
}

/// What is told before the first throw: the story of START, how to leave it, and how to win.
pub fn opening(board: &Board, messages: Messages) -> String {
    let how_to_win = if board.has_rounds() {
        super::round_rule(messages)
    } else {
        overshoot(board.rules().overshoot(), messages)
    };
    sentences([Some(start_story(board, messages)), Some(how_to_win)])
}

/// The story of START and how to leave it. It is empty for a plain START.
pub fn start_story(board: &Board, messages: Messages) -> String {
    let Some(start) = board.field(board.start()) else { return String::new() };
    sentences([given_multiline(start.text(), messages), Some(properties(start, messages))])
}

/// `1, 2 or 6`
pub(super) fn either(totals: &[u8], messages: Messages) -> String {
    match totals {
        [] => String::new(),
        [only] => only.to_string(),
        [others @ .., last] => {
            let others = others.iter().map(u8::to_string).collect::<Vec<_>>().join(", ");
            tr!(messages, "list-or", others = others, last = *last)
        }
    }
}

/// Whether a text has no punctuation at its end.
pub fn ends_in_word(text: &str) -> bool {
    text.trim_end_matches(termio::direction::is_mark).ends_with(char::is_alphanumeric)
}

/// The sentences that are there, as one paragraph. One that lacks its full stop is given it.
/// A text of several lines is left as it is, and shares no line with its neighbours.
pub fn sentences(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    let (mut paragraph, mut follows_lines) = (String::new(), false);
    for sentence in sentences.into_iter().flatten().filter(|sentence| !sentence.is_empty()) {
        let has_lines = sentence.contains('\n');
        if !paragraph.is_empty() {
            paragraph.push(if has_lines || follows_lines { '\n' } else { ' ' });
        }
        paragraph += &sentence;
        if !has_lines && ends_in_word(&sentence) {
            paragraph.push('.');
        }
        follows_lines = has_lines;
    }
    paragraph
}
