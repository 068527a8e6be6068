//! The list of the board's problems, and the ways to repair each.

use race_core::Problem;
use race_core::board::place::Place;
use race_core::board::schema::{Kind, Section};
use race_core::validate::problem::Fault;
use race_edit::{Document, Edit, Fix};
use race_words as words;
use termio::lang::Messages;
use termio::{text, tr, width};

use super::form::{Form, Row};
use super::labels;
use crate::editor::command::Command;
use crate::editor::page::Page;
use crate::editor::review::Review;
use crate::editor::state::Tone;

/// The rest come into the list as these are fixed.
pub const MAX_LISTED: usize = 100;
/// Columns enough to recognise a piece of the file by.
const EXCERPT_COLUMNS: usize = 100;

/// What marks a problem, with and without colour.
pub fn sign(problem: &Problem) -> (&'static str, Tone) {
    if problem.is_error() { ("✗", Tone::Bad) } else { ("!", Tone::Warning) }
}

pub fn list(document: &Document, review: &Review, m: Messages) -> Form {
    let problems = &review.problems;
    let row = |problem: &Problem| {
        let label = format!("{} {}", sign(problem).0, location(problem, document, m));
        let sentence = words::problem(problem, m);
        let row = Row::button(label, [Command::Open(Page::Problem(problem.clone()))]);
        row.showing(sentence.clone()).about(sentence)
    };
    let (intro, rows) = if review.revision != document.revision() {
        (tr!(m, "editor-checking"), Vec::new())
    } else if problems.is_empty() {
        (tr!(m, "editor-no-problems"), Vec::new())
    } else {
        (String::new(), problems.iter().take(MAX_LISTED).map(row).collect())
    };
    Form { intro, ..Form::new(tr!(m, "editor-problems"), rows) }
}

pub fn repairs(document: &Document, problem: &Problem, m: Messages) -> Form {
    let fixes = document.fixes(problem);
    let mut intro = words::problem(problem, m);
    if let Some(written) = document.written(problem).filter(|_| !fixes.is_empty()) {
        let start: Vec<&str> = written.split_whitespace().take(EXCERPT_COLUMNS).collect();
        let start = text::printable(&start.join(" "));
        let (line, written) = (problem.line.unwrap_or(1), width::truncate(&start, EXCERPT_COLUMNS));
        intro += &format!("\n\n{}", tr!(m, "editor-written", line = line, written = written));
    }

    let row = |fix: Fix| {
        let label = fix_label(&fix, m);
        Row::button(label, [Command::Edit(Edit::Fix(problem.clone(), fix))])
    };
    // What destroys something comes last.
    let (destructive, safe): (Vec<Fix>, Vec<Fix>) =
        fixes.into_iter().partition(|fix| matches!(fix, Fix::Delete | Fix::DeletePastFinish));
    let rows = safe.into_iter().map(row).chain([go_to_row(document, problem, m)]);
    let rows = rows.chain(destructive.into_iter().map(row)).collect();
    Form { intro, ..Form::new(location(problem, document, m), rows) }
}

pub fn fix_label(fix: &Fix, m: Messages) -> String {
    match fix {
        Fix::Rename(word) | Fix::ReplaceValue(word) => tr!(m, "editor-fix-spell", word = *word),
        Fix::UseDeck(name) => tr!(m, "editor-fix-spell", word = text::printable(name)),
        Fix::MakeDeck(_) => tr!(m, "editor-fix-make-deck"),
        Fix::TwoDice => tr!(m, "editor-fix-two-dice"),
        Fix::Move => tr!(m, "editor-fix-relocate"),
        Fix::Merge => tr!(m, "editor-fix-join"),
        Fix::Renumber(field) => tr!(m, "editor-fix-renumber", field = *field),
        Fix::Delete => tr!(m, "editor-fix-delete"),
        Fix::DeletePastFinish => tr!(m, "editor-fix-trim"),
    }
}

/// A row that opens the form in which the problem can be put right.
fn go_to_row(document: &Document, problem: &Problem, m: Messages) -> Row {
    let field = problem.place.field().map(u16::try_from);
    let (label, mut commands) = match field {
        Some(Ok(field))
            if (document.start()..=document.finish().into()).contains(&field.into()) =>
        {
            (tr!(m, "editor-fix-field"), vec![Command::GoTo(field)])
        }
        Some(_) => {
            let commands = [Command::Back, Command::Open(Page::BOARD)];
            return Row::button(tr!(m, "editor-fix-board"), commands);
        }
        None if problem.place.deck().is_some() => (tr!(m, "editor-fix-deck"), vec![Command::Back]),
        None => (tr!(m, "editor-fix-board"), vec![Command::Back, Command::Open(Page::BOARD)]),
    };
    let page = |place: Place| match place.kind() {
        Kind::Table(Section::Top | Section::Rules) | Kind::Fields | Kind::Decks => None,
        Kind::Table(_) => Some(Page::Table(place)),
        _ => Some(Page::List(place)),
    };
    let table = innermost_table(problem);
    let pages = table.ancestors().filter_map(page).filter(|page| page.still_exists(document));
    commands.extend(pages.map(Command::Open));
    Row::button(label, commands)
}

pub fn location(problem: &Problem, document: &Document, m: Messages) -> String {
    let table = innermost_table(problem);
    match table.section() {
        _ if matches!(problem.fault, Fault::NotAFieldNumber(_)) => tr!(m, "legend-fields"),
        Some(Section::Top) => tr!(m, "editor-part-board"),
        Some(Section::Rules) => tr!(m, "legend-rules"),
        _ => labels::title(&table, document, m),
    }
}

fn innermost_table(problem: &Problem) -> Place {
    problem.place.ancestors().rfind(|place| place.section().is_some()).unwrap_or_default()
}
