//! The list of the board's problems, and the ways to repair each.

use ratatui::style::Style;
use termio::lang::Messages;
use termio::screen::theme;
use termio::{text, tr, width};

use super::{Form, Page, Row, field_name};
use crate::Problem;
use crate::board::place::Part;
use crate::edit::{Document, Edit, Mend};
use crate::tui::editor::deed::Deed;
use crate::tui::editor::state::Editor;
use crate::validate::problem::Fault;
use crate::words;

/// The rest come into the list as these are mended.
const MOST_LISTED: usize = 100;
/// Columns enough to recognise a piece of the file by.
const EXCERPT: usize = 100;

/// What marks a problem, with and without colour.
pub fn sign(problem: &Problem) -> (&'static str, Style) {
    if problem.is_error() { ("✗", theme::BAD) } else { ("!", theme::WARNING) }
}

pub fn list(editor: &Editor) -> Form {
    let (m, problems) = (editor.messages, &editor.review.problems);
    let row = |problem: &Problem| {
        let label = format!("{} {}", sign(problem).0, whereabouts(problem, &editor.document, m));
        let sentence = words::problem(problem, m);
        let row = Row::button(label, [Deed::Open(Page::Problem(problem.clone()))]);
        row.showing(sentence.clone()).about(sentence)
    };
    let (intro, rows) = match problems.is_empty() {
        _ if !editor.is_reviewed() => (tr!(m, "editor-checking"), Vec::new()),
        true => (tr!(m, "editor-no-problems"), Vec::new()),
        false => (String::new(), problems.iter().take(MOST_LISTED).map(row).collect()),
    };
    Form { intro, ..Form::new(tr!(m, "editor-problems"), rows) }
}

pub fn repairs(document: &Document, problem: &Problem, m: Messages) -> Form {
    let mends = document.mends(problem);
    let mut intro = words::problem(problem, m);
    if let Some(written) = document.written(problem).filter(|_| !mends.is_empty()) {
        let start: Vec<&str> = written.split_whitespace().take(EXCERPT).collect();
        let start = text::printable(&start.join(" "));
        let (line, written) = (problem.line.unwrap_or(1), width::truncate(&start, EXCERPT));
        intro += &format!("\n\n{}", tr!(m, "editor-written", line = line, written = written));
    }

    let row = |mend: Mend| {
        let label = match mend {
            Mend::Rename(word) | Mend::Reword(word) => tr!(m, "editor-mend-spell", word = word),
            Mend::Relocate => tr!(m, "editor-mend-relocate"),
            Mend::Join => tr!(m, "editor-mend-join"),
            Mend::Renumber(field) => tr!(m, "editor-mend-renumber", field = field),
            Mend::Delete => tr!(m, "editor-mend-delete"),
            Mend::Trim => tr!(m, "editor-mend-trim"),
        };
        Row::button(label, [Deed::Edit(Edit::Mend(problem.clone(), mend))])
    };
    // What destroys something comes last.
    let (harsh, gentle): (Vec<Mend>, Vec<Mend>) =
        mends.into_iter().partition(|mend| matches!(mend, Mend::Delete | Mend::Trim));
    let rows = gentle.into_iter().map(row).chain([way_there(document, problem, m)]);
    let rows = rows.chain(harsh.into_iter().map(row)).collect();
    Form { intro, ..Form::new(whereabouts(problem, document, m), rows) }
}

/// A row that opens the form in which the problem can be put right.
fn way_there(document: &Document, problem: &Problem, m: Messages) -> Row {
    let part = problem.place.part;
    let field = part.field().and_then(|field| u16::try_from(field).ok());
    let Some(field) = field.filter(|&field| field <= document.finish()) else {
        let mut deeds = vec![Deed::Back, Deed::Open(Page::Board)];
        if let Part::Opening(index) = part {
            deeds.push(Deed::Open(Page::Openings));
            let page = Page::Opening(index);
            deeds.extend(page.outlives_change(document).then_some(Deed::Open(page)));
        }
        return Row::button(tr!(m, "editor-mend-board"), deeds);
    };
    let mut deeds = vec![Deed::Visit(field), Deed::Open(Page::Field(field.into()))];
    if let Part::Card(field, index) = part {
        deeds.extend([Page::Deck(field), Page::Card(field, index)].map(Deed::Open));
    }
    Row::button(tr!(m, "editor-mend-field"), deeds)
}

fn whereabouts(problem: &Problem, document: &Document, m: Messages) -> String {
    match problem.place.part {
        _ if matches!(problem.fault, Fault::NotAFieldNumber(_)) => tr!(m, "legend-fields"),
        Part::Top => tr!(m, "editor-part-board"),
        Part::Rules => tr!(m, "legend-rules"),
        Part::Opening(index) => tr!(m, "editor-opening", number = index + 1),
        Part::Field(field) => field_name(field, document, m),
        Part::Card(field, index) => tr!(m, "editor-card", field = field, card = index + 1),
    }
}
