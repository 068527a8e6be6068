//! Finds the row that names the columns.

use super::names::{self, Heading, Name};
use super::profile::{is_asking, share};
use crate::layout::Column;
use crate::pointer::{as_number, is_letter_or_digit};
use crate::table::{Row, Table};

/// How far down a header is looked for, under titles and instructions.
const ROWS_TO_SEARCH: usize = 30;
/// The same for a single column, in which a title looks just like a task.
const TITLES_OVER_ONE_COLUMN: usize = 3;

pub(super) struct Header {
    pub row: u32,
    headings: Vec<(Column, Option<Heading>)>,
}

/// The header, if there is one, and the rows under it.
pub(super) fn split(table: &Table, has_header: Option<bool>) -> (Option<Header>, Table) {
    let index = match has_header {
        Some(false) => None,
        Some(true) => find(table).or_else(|| first_full_row(table)),
        None => find(table),
    };
    let Some(index) = index else { return (None, table.clone()) };
    let header = &table.rows[index];
    // Lists that were joined, or laid out for printing, repeat it.
    let rows = table.rows[index + 1..].iter().filter(|row| row.cells != header.cells);
    let mut body = Table { rows: rows.cloned().collect() };
    if let Some(width) = header.comma_width {
        body.mark_overlong(width);
    }
    (Some(Header::of(header)), body)
}

fn find(table: &Table) -> Option<usize> {
    let top = || table.rows.iter().take(ROWS_TO_SEARCH);
    if let Some(index) = top().position(|row| Header::of(row).names_both_sides()) {
        return Some(index);
    }
    let is_plain = |row: &Row| row.cells.iter().any(|cell| names::is_plain(&cell.text));
    if table.columns().len() == 1 {
        return top().take(TITLES_OVER_ONE_COLUMN + 1).position(is_plain);
    }
    // Lower down, "back" and "right" are just entries of a word list.
    let index = first_full_row(table)?;
    let row = &table.rows[index];
    let is_named = Header::of(row).is_mostly_named() || is_plain(row);
    (is_named || stands_out(row, &table.rows[index + 1..])).then_some(index)
}

/// The first row that is no title: one with about as many cells as most have.
fn first_full_row(table: &Table) -> Option<usize> {
    let mut widths: Vec<_> = table.rows.iter().map(|row| row.cells.len()).collect();
    widths.sort_unstable();
    let usual = *widths.get(widths.len() * 3 / 4)?;
    table.rows.iter().position(|row| 2 * row.cells.len() > usual)
}

/// Whether a row of short words is unlike the rows under it, where they are all alike.
fn stands_out(row: &Row, under: &[Row]) -> bool {
    const ENOUGH_ROWS: usize = 3;
    let is_number: fn(&str) -> bool = |text| as_number(text).is_some();
    let kinds = [is_number, is_letter_or_digit, is_asking];
    let is_word = |text: &str| {
        let is_short = text.split_whitespace().count() <= 3;
        is_short && text.contains(char::is_alphabetic) && !is_asking(text)
    };
    let unlike = row.cells.iter().filter(|cell| {
        let texts = || under.iter().filter_map(|row| row.text(cell.column));
        let differs = |is: &fn(&str) -> bool| !is(&cell.text) && share(texts(), is) == 1.0;
        texts().count() >= ENOUGH_ROWS && kinds.iter().any(differs)
    });
    row.cells.iter().all(|cell| is_word(&cell.text)) && unlike.count() > 0
}

impl Header {
    fn of(row: &Row) -> Self {
        let headings = row.cells.iter().map(|cell| (cell.column, names::heading(&cell.text)));
        let mut header = Self { row: row.number, headings: headings.collect() };
        let count = |name| header.columns(name).len();
        if count(Name::Alternative) > 1 && count(Name::Answer) + count(Name::Option) == 0 {
            let headings = header.headings.iter_mut().flat_map(|(_, heading)| heading);
            for heading in headings.filter(|it| it.name == Some(Name::Alternative)) {
                heading.name = Some(Name::Option);
            }
        }
        header
    }

    fn exact(&self) -> impl Iterator<Item = &Heading> {
        self.headings.iter().flat_map(|(_, heading)| heading).filter(|heading| heading.is_exact)
    }

    fn names_both_sides(&self) -> bool {
        let has = |name| self.exact().any(|heading| heading.name == Some(name));
        has(Name::Question) && [Name::Answer, Name::Correct, Name::Option].into_iter().any(has)
    }

    /// "Back, tył" names one thing twice, and so is an entry of a word list.
    fn is_mostly_named(&self) -> bool {
        let names: Vec<_> = self.exact().map(|heading| heading.name).collect();
        let is_translation =
            self.headings.len() == 2 && matches!(names[..], [Some(a), Some(b)] if a == b);
        let like_headings = self.headings.iter().filter(|(_, heading)| heading.is_some()).count();
        let is_telling = names.len() >= 2 || (!names.is_empty() && self.has_labels());
        is_telling && !is_translation && 2 * like_headings > self.headings.len()
    }

    /// Whether it has an A and a B, or a 1 and a 2.
    fn has_labels(&self) -> bool {
        [1, 2].iter().all(|&label| self.labels().any(|its| its == label))
    }

    fn labels(&self) -> impl Iterator<Item = u32> {
        let headings = self.headings.iter().flat_map(|(_, heading)| heading);
        headings.filter(|it| it.name == Some(Name::Option)).filter_map(|it| it.label)
    }

    /// Whether it is a quiz site's: Kahoot, Blooket and Quizizz all count their options from 1.
    pub fn is_template(&self) -> bool {
        !self.columns(Name::Time).is_empty() && self.labels().min() == Some(1)
    }

    pub fn has_heading(&self, column: Column) -> bool {
        self.headings.iter().any(|(its, _)| *its == column)
    }

    pub fn name(&self, column: Column) -> Option<Name> {
        self.heading(column)?.name
    }

    /// Whether a heading says "Correct answer" and no more, unlike "Answers: correct in bold".
    pub fn vouches_for(&self, column: Column) -> bool {
        self.heading(column).is_some_and(|it| it.is_exact && it.name == Some(Name::Correct))
    }

    fn heading(&self, column: Column) -> Option<Heading> {
        self.headings.iter().find(|(its, _)| *its == column)?.1
    }

    /// The columns with a name: the exact headings first, and options in the order of their labels.
    pub fn columns(&self, name: Name) -> Vec<Column> {
        let headings = self.headings.iter().filter_map(|&(column, it)| Some((column, it?)));
        let mut named: Vec<_> =
            headings.filter(|(_, heading)| heading.name == Some(name)).collect();
        if name != Name::Option {
            named.sort_by_key(|(_, heading)| !heading.is_exact);
        } else if named.iter().all(|(_, heading)| heading.label.is_some()) {
            named.sort_by_key(|(_, heading)| heading.label);
        }
        named.into_iter().map(|(column, _)| column).collect()
    }

    /// The column that should hold the right answer, or point at it.
    pub fn key_column(&self) -> Option<Column> {
        [Name::Correct, Name::Answer]
            .into_iter()
            .find_map(|name| self.columns(name).first().copied())
    }
}
