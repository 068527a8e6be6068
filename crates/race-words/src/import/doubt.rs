//! The question that is put to the user when a list does not prove its meaning.

use race_import::{Cause, Doubt, Origin, Preview, Sample, Suggestion};
use termio::lang::Messages;
use termio::{tr, width};

use crate::import::{self, letters, one_line};

const NARROWEST_COLUMN: usize = 7;
const GAP: &str = "  ";

/// What the file with this name leaves open, and how to mend the file where that is the only way.
pub fn cause(doubt: &Doubt, file: &str, m: Messages) -> String {
    match doubt.cause {
        Cause::Encoding { encoding, line } => {
            tr!(m, "import-encoding", file = file, encoding = encoding.name(), line = line)
        }
        _ => format!("{file}: {}", open_point(&doubt.cause, m)),
    }
}

/// The same without the file's name, as a sentence that begins in lower case.
pub fn open_point(cause: &Cause, m: Messages) -> String {
    match cause {
        Cause::Encoding { line, .. } => tr!(m, "doubt-encoding", line = line.to_string()),
        Cause::SeveralSheets => tr!(m, "doubt-sheets"),
        Cause::TasksOrPairs => tr!(m, "doubt-tasks-or-pairs"),
        Cause::MayBeHeader(row) => tr!(m, "doubt-header", row = row.to_string()),
        Cause::BrokenLine(row) => tr!(m, "doubt-broken-line", row = row.to_string()),
        Cause::UnknownColumns(columns) => {
            tr!(m, "doubt-columns", count = columns.len(), columns = letters(columns))
        }
        Cause::NoKey => tr!(m, "doubt-no-key"),
        Cause::MayBeChecklist => tr!(m, "doubt-checklist"),
        Cause::MayBePoints(column) => tr!(m, "doubt-points", column = column.to_string()),
        Cause::UnclearKey(column) => tr!(m, "doubt-unclear-key", column = column.to_string()),
        Cause::Contradiction { key, answer } => {
            tr!(m, "doubt-contradiction", key = key.to_string(), answer = answer.to_string())
        }
        Cause::OptionsInOneCell(column) => tr!(m, "doubt-one-cell", column = column.to_string()),
        Cause::RowForEachOption => tr!(m, "doubt-row-for-each-option"),
        Cause::FewRowsFit => tr!(m, "doubt-few-rows-fit"),
        Cause::Dates(row) => tr!(m, "doubt-dates", row = row.to_string()),
        Cause::Markup(row) => tr!(m, "doubt-markup", row = row.to_string()),
    }
}

/// The request to choose one of the suggestions, if there are any.
pub fn request(doubt: &Doubt, m: Messages) -> Option<String> {
    Some(match doubt.suggestions.first()?.sample {
        Sample::Entry { .. } => tr!(m, "doubt-which"),
        Sample::Line(_) => tr!(m, "doubt-which-line"),
    })
}

/// What to do if no suggestion is right, where that can be so.
pub fn advice(doubt: &Doubt, m: Messages) -> Option<String> {
    use Cause::*;
    match doubt.cause {
        Encoding { .. } | SeveralSheets | MayBeHeader(_) | Markup(_) => None,
        MayBeChecklist => Some(tr!(m, "doubt-advice-checklist")),
        Dates(_) => Some(tr!(m, "doubt-advice-dates")),
        _ if doubt.preview.columns.len() == 1 => Some(tr!(m, "doubt-advice-text")),
        _ => Some(tr!(m, "doubt-advice-table")),
    }
}

/// The letters of the columns, and under them so many rows, in lines of at most this width.
pub fn preview(preview: &Preview, rows: usize, line_width: usize) -> Vec<String> {
    let letters = (String::new(), preview.columns.iter().map(ToString::to_string).collect());
    let numbered = preview.rows.iter().take(rows).map(|(number, cells)| {
        (number.to_string(), cells.iter().map(|cell| one_line(cell)).collect())
    });
    let rows: Vec<(String, Vec<String>)> = [letters].into_iter().chain(numbered).collect();
    let margin = rows.iter().map(|(number, _)| number.len()).max().unwrap_or_default();
    let widest = |index: usize| rows.iter().map(|(_, cells)| width::of(&cells[index])).max();
    let widths: Vec<_> = (0..preview.columns.len()).filter_map(widest).collect();
    let fits = |limit: &usize| {
        margin + widths.iter().map(|width| GAP.len() + width.min(limit)).sum::<usize>()
            <= line_width
    };
    let limit = (NARROWEST_COLUMN..line_width).rev().find(fits).unwrap_or(NARROWEST_COLUMN);
    let line = |(number, cells): &(String, Vec<String>)| {
        let cells =
            cells.iter().zip(&widths).map(|(cell, &width)| width::fit(cell, width.min(limit)));
        let line = format!("{number:>margin$}{GAP}{}", cells.collect::<Vec<_>>().join(GAP));
        width::truncate(line.trim_end(), line_width)
    };
    rows.iter().filter(|_| !preview.rows.is_empty()).map(line).collect()
}

/// What a suggestion makes of one row.
pub fn sample(suggestion: &Suggestion, m: Messages) -> String {
    match &suggestion.sample {
        Sample::Entry { entry, .. } => import::entry(entry, m),
        Sample::Line(line) => one_line(line),
    }
}

/// How a suggestion reads the list.
pub fn method(suggestion: &Suggestion, m: Messages) -> String {
    let Sample::Entry { origin, header_row, layout, .. } = &suggestion.sample else {
        return suggestion
            .options
            .encoding
            .map(|encoding| encoding.name())
            .unwrap_or_default()
            .into();
    };
    let is_told = matches!(origin, Origin::Sheet { .. }) && suggestion.options.sheet.is_some();
    let origin =
        (is_told || suggestion.options.delimiter.is_some()).then(|| import::origin(origin, m));
    let header = suggestion.options.has_header.map(|_| import::header(*header_row, m));
    let layout = layout.as_ref().map(|layout| import::layout(layout, m));
    import::spaced([origin, header, layout])
}
