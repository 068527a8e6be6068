//! A table parted into its header and the rows under it.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::headings::{Heading, Name, heading};
use super::is_nearly_all;
use crate::Column;
use crate::pictures::PICTURE_SIGN;
use crate::pointer::is_letter;
use crate::table::{Cell, Row, Table, Traits};

/// A header stands under no more titles and instructions than this.
const MOST_TITLES: usize = 30;
/// The row under the header of Quizizz's template explains the columns.
const INSTRUCTION: &str = "Text of the question";

pub(crate) struct Body {
    pub header: Option<Row>,
    headings: BTreeMap<Column, Heading>,
    pub rows: Vec<Row>,
    /// Those that hold something in a row that is not overlong.
    pub columns: Vec<Column>,
}

impl Body {
    pub fn of(table: &Table, has_header: Option<bool>) -> Self {
        let index = header_index(&table.rows, has_header);
        let header = index.map(|index| table.rows[index].clone());
        let is_header_again = |row: &Row| {
            let is_instruction = row.texts().any(|text| text.starts_with(INSTRUCTION));
            header.as_ref().is_some_and(|header| is_instruction || header.texts().eq(row.texts()))
        };
        let rows = table.rows[index.map_or(0, |index| index + 1)..].iter();
        let mut rows: Vec<_> = rows.filter(|row| !is_header_again(row)).cloned().collect();
        mark_overlong(&mut rows, header.as_ref());
        let cells = rows.iter().filter(|row| !row.is_overlong).flat_map(|row| &row.cells);
        let columns: BTreeSet<_> = cells.map(|cell| cell.column).collect();
        let cells = header.iter().flat_map(|header| &header.cells);
        let headings = cells.filter_map(|cell| Some((cell.column, heading(&cell.text)?))).collect();
        let mut body = Self { header, headings, rows, columns: columns.into_iter().collect() };
        let pictured: BTreeSet<_> = body.rows.iter().filter_map(Row::picture_column).collect();
        for &column in &pictured {
            if pictured.len() == 1 && body.has_only_pictures_to_ask(column) {
                body.headings
                    .insert(column, Heading { name: Name::Question, label: None, language: None });
            }
            let is_asked =
                matches!(body.name(column), Some(Name::Question | Name::Task | Name::Term));
            if is_asked || (body.name(column).is_none() && body.columns.contains(&column)) {
                body.fill_in_pictures(column);
            }
        }
        body
    }

    /// Whether a column has pictures and no text, and the others hold nothing that could be asked.
    fn has_only_pictures_to_ask(&self, pictured: Column) -> bool {
        use Name::*;
        let is_worded = |column: &&Column| {
            !self.is_numbering(**column)
                && !matches!(self.name(**column), Some(Other | Explanation))
        };
        let worded: Vec<_> = self.columns.iter().filter(is_worded).collect();
        let are_answers = match worded[..] {
            [&only] => !self.asks(only),
            _ => {
                !self.named(&[Answer, Correct]).is_empty()
                    && self.named(&[Term, Language, Noun]).is_empty()
            }
        };
        are_answers
            && !self.columns.contains(&pictured)
            && matches!(self.name(pictured), None | Some(Picture | Noun))
            && self.named(&[Question, Task]).is_empty()
    }

    /// Gives each picture in an empty cell a text of its own, so that it counts as a question.
    fn fill_in_pictures(&mut self, column: Column) {
        for row in self.rows.iter_mut().filter(|row| row.picture_column() == Some(column)) {
            if let Err(at) = row.cells.binary_search_by_key(&column, |cell| cell.column) {
                let (text, traits) = (
                    format!("{PICTURE_SIGN} {}", row.number),
                    Traits { is_picture: true, ..Traits::default() },
                );
                row.cells.insert(at, Cell { column, text, traits });
            }
        }
        if let Err(at) = self.columns.binary_search(&column) {
            self.columns.insert(at, column);
        }
    }

    pub fn first_row(&self) -> u32 {
        self.header.as_ref().map_or(0, |header| header.number)
    }

    pub fn heading(&self, column: Column) -> Option<Heading> {
        self.headings.get(&column).copied()
    }

    pub fn name(&self, column: Column) -> Option<Name> {
        Some(self.heading(column)?.name)
    }

    /// The columns with one of these names, the empty ones too.
    pub fn headed(&self, names: &[Name]) -> Vec<Column> {
        let headings = self.headings.iter().filter(|(_, heading)| names.contains(&heading.name));
        headings.map(|(&column, _)| column).collect()
    }

    /// The columns with one of these names that hold something.
    pub fn named(&self, names: &[Name]) -> Vec<Column> {
        self.headed(names).into_iter().filter(|column| self.columns.contains(column)).collect()
    }

    /// The rows that can prove something, which titles and shifted rows cannot.
    pub fn full_rows(&self) -> impl Iterator<Item = &Row> + Clone {
        self.rows.iter().filter(|row| row.cells.len() > 1 && !row.is_overlong)
    }

    pub fn texts(&self, column: Column) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().filter(|row| !row.is_overlong).filter_map(move |row| row.text(column))
    }

    /// Whether this holds for more than half of a column's filled cells.
    pub fn mostly(&self, column: Column, holds: impl Fn(&str) -> bool) -> bool {
        2 * self.texts(column).filter(|text| holds(text)).count() > self.texts(column).count()
    }

    pub fn asks(&self, column: Column) -> bool {
        self.mostly(column, is_question)
    }

    /// Whether a column counts the rows: 1, 2, 3, or from 0.
    pub fn is_numbering(&self, column: Column) -> bool {
        let numbers =
            self.full_rows().map(|row| row.text(column)?.trim_end_matches('.').parse().ok());
        let numbers: Vec<u32> = numbers.collect::<Option<_>>().unwrap_or_default();
        let is_first = self.columns.first() == Some(&column);
        is_first
            && matches!(numbers[..], [start @ (0 | 1), ..] if (start..).zip(&numbers).all(|(a, &b)| a == b))
    }

    pub fn distinct(&self, column: Column) -> usize {
        self.texts(column).collect::<HashSet<_>>().len()
    }

    /// Whether a column says the same few things again and again, as a category does.
    pub fn is_repetitive(&self, column: Column) -> bool {
        2 * self.distinct(column) <= self.texts(column).count()
    }

    /// The first row, if nothing made it a header and yet it could be one.
    pub fn possible_header(&self) -> Option<u32> {
        let shapes: [fn(&str) -> bool; 5] = [
            is_question,
            is_letter,
            |text| text.contains(char::is_numeric),
            |text| text.starts_with(char::is_lowercase),
            |text| text.chars().any(|c| c.is_alphabetic() && c > '\u{36f}'),
        ];
        let mut rows = self.full_rows();
        let first =
            rows.next().filter(|row| self.header.is_none() && !row.texts().any(is_question))?;
        let stands_out = first.cells.iter().any(|cell| {
            let below = rows.clone().filter_map(|row| row.cell(cell.column));
            let below = below.filter(|cell| !cell.traits.is_picture).map(|cell| &*cell.text);
            let count = below.clone().count();
            let are_all = |shape: fn(&str) -> bool| {
                count > 1 && is_nearly_all(below.clone().filter(|text| shape(text)).count(), count)
            };
            shapes.iter().any(|&shape| !shape(&cell.text) && are_all(shape))
        });
        (stands_out || !worded_headings(first).is_empty()).then_some(first.number)
    }
}

pub(crate) fn is_question(text: &str) -> bool {
    text.contains(['?', '？', '؟']) || text.ends_with(['=', ':', '…']) || text.contains("__")
}

fn header_index(rows: &[Row], has_header: Option<bool>) -> Option<usize> {
    if has_header == Some(false) {
        return None;
    }
    let usual = median(rows.iter().map(|row| row.cells.len()))?;
    let first_full = rows.iter().position(|row| row.cells.len() >= usual.min(2))?;
    let named = (first_full..rows.len().min(MOST_TITLES)).find(|&index| {
        let is_title = |above: &Row| above.cells.len() < rows[index].cells.len();
        let asks = |text: &str| text.contains('?') && text.split(' ').count() > 2;
        rows[..index].iter().all(is_title)
            && !rows[index].texts().any(asks)
            && names_roles(&rows[index])
    });
    let first = &rows[first_full];
    let is_prominent = |row: &Row| row.cells.iter().all(|cell| cell.traits.is_prominent);
    // In a striped table, every other row is coloured.
    let is_formatted =
        is_prominent(first) && !rows[first_full + 1..].iter().take(2).any(is_prominent);
    let has_headings =
        first.cells.len() > 2 && 2 * worded_headings(first).len() > first.cells.len();
    let is_header = (is_formatted || has_headings) && !first.texts().any(|text| text.contains('?'));
    named.or((has_header == Some(true) || is_header).then_some(first_full))
}

/// Whether a row names a column to ask and one to answer, or else only a column of tasks.
fn names_roles(row: &Row) -> bool {
    use Name::*;
    let headings: Vec<_> = row.texts().filter_map(heading).collect();
    let count = |names: &[Name]| headings.iter().filter(|each| names.contains(&each.name)).count();
    let languages: HashSet<_> = headings.iter().filter_map(|heading| heading.language).collect();
    let sides = [&[Question, Task][..], &[Term], &[Language], &[Answer, Correct, Option, Label]];
    let is_pictured = count(&[Picture]) == 1 && sides.iter().any(|side| count(side) > 0);
    let is_tasks = count(&[Question, Task]) == 1 && count(&[Other]) + 1 == row.cells.len();
    let has_both = sides.iter().filter(|side| count(side) > 0).count() > 1 || languages.len() > 1;
    // Among many unknown words, two known ones may be there by chance.
    ((has_both || is_pictured) && 3 * headings.len() >= row.cells.len()) || is_tasks
}

/// The headings in a row that are more than a letter or a digit.
fn worded_headings(row: &Row) -> Vec<Heading> {
    row.texts().filter_map(heading).filter(|heading| heading.name != Name::Label).collect()
}

/// A line with more cells than the header, or than nearly all others, has a delimiter in its text.
fn mark_overlong(rows: &mut [Row], header: Option<&Row>) {
    let widths = rows.iter().filter_map(|row| row.width).filter(|&width| width > 1);
    let Some(usual) = median(widths.clone()) else { return };
    let is_even =
        is_nearly_all(widths.clone().filter(|&width| width == usual).count(), widths.count());
    let widest = match header.and_then(|header| header.width) {
        Some(width) => width.max(usual),
        None if is_even => usual,
        None => return,
    };
    let filled = |row: &Row| row.cells.last().map_or(0, |cell| cell.column.0 as usize + 1);
    // A delimiter at the very end of a line shifts nothing, unless other lines end in an empty cell.
    let are_full =
        rows.iter().filter(|row| row.width == Some(widest)).all(|row| filled(row) == widest);
    for row in rows {
        row.is_overlong = row.width > Some(widest) && !(are_full && filled(row) <= widest);
    }
}

fn median(numbers: impl Iterator<Item = usize>) -> Option<usize> {
    let mut sorted: Vec<_> = numbers.collect();
    sorted.sort_unstable();
    sorted.get(sorted.len().checked_sub(1)? / 2).copied()
}
