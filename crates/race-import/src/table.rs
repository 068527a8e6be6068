//! The filled cells of a sheet or of a text, whatever kind of file they came from.

use std::collections::{BTreeMap, BTreeSet};

use super::layout::Column;
use super::{Error, FILE_BYTES};

/// Rows with something in them, in a table.
pub const MOST_ROWS: usize = 20_000;
/// Columns with something in them, in a table.
pub const MOST_COLUMNS: usize = 100;
/// Cells with something in them, in a whole file.
pub const MOST_CELLS: usize = 200_000;

#[derive(Debug, Clone, Default)]
pub(super) struct Table {
    /// From the top, and without the empty ones.
    pub rows: Vec<Row>,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Row {
    /// As a spreadsheet counts, from 1.
    pub number: u32,
    /// From the left, and without the empty ones.
    pub cells: Vec<Cell>,
    /// In a file with commas, how many cells it has, with the empty ones.
    pub comma_width: Option<usize>,
    /// Whether a stray delimiter has probably split one of its cells.
    pub is_overlong: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Cell {
    pub column: Column,
    pub text: String,
    /// A formula whose result the file does not hold.
    pub is_uncomputed: bool,
}

impl Table {
    /// The columns that hold something, from the left.
    pub fn columns(&self) -> Vec<Column> {
        let cells = self.rows.iter().flat_map(|row| &row.cells);
        cells.map(|cell| cell.column).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// Marks the rows that have something past this many cells.
    pub fn mark_overlong(&mut self, width: usize) {
        for row in &mut self.rows {
            row.is_overlong |= row.cells.last().is_some_and(|cell| cell.column.0 as usize >= width);
        }
    }

    /// What the filled cells of a column say.
    pub fn texts(&self, column: Column) -> impl Iterator<Item = &str> {
        self.rows.iter().filter_map(move |row| row.text(column))
    }
}

impl Row {
    pub fn cell(&self, column: Column) -> Option<&Cell> {
        Some(&self.cells[self.cells.binary_search_by_key(&column, |cell| cell.column).ok()?])
    }

    pub fn text(&self, column: Column) -> Option<&str> {
        Some(&self.cell(column)?.text)
    }
}

/// Collects the cells of a file's tables, one table after another, and keeps it within the limits.
#[derive(Debug, Default)]
pub(super) struct Builder {
    rows: BTreeMap<u32, BTreeMap<Column, String>>,
    columns: BTreeSet<Column>,
    formulas: Vec<(u32, Column)>,
    cells_in_file: usize,
    bytes_in_file: usize,
}

impl Builder {
    /// Rows and columns count from 0.
    pub fn add(&mut self, (row, column): (u32, u32), text: &str) -> Result<(), Error> {
        // A file can name one long text any number of times.
        self.bytes_in_file += text.len();
        if self.bytes_in_file > FILE_BYTES {
            return Err(Error::TooLargeUnpacked);
        }
        let text = tidy(text);
        if text.is_empty() { Ok(()) } else { self.insert(row, Column(column), text) }
    }

    /// Says that a cell holds a formula. Its result, if it has one, is added like any text.
    pub fn mark_formula(&mut self, (row, column): (u32, u32)) -> Result<(), Error> {
        self.formulas.push((row, Column(column)));
        self.count_cell()
    }

    fn insert(&mut self, row: u32, column: Column, text: String) -> Result<(), Error> {
        self.rows.entry(row).or_default().insert(column, text);
        self.columns.insert(column);
        if self.rows.len() > MOST_ROWS || self.columns.len() > MOST_COLUMNS {
            return Err(Error::TooManyCells);
        }
        self.count_cell()
    }

    fn count_cell(&mut self) -> Result<(), Error> {
        self.cells_in_file += 1;
        if self.cells_in_file > MOST_CELLS { Err(Error::TooManyCells) } else { Ok(()) }
    }

    /// The table of the cells that were added since the last one.
    pub fn take_table(&mut self) -> Result<Table, Error> {
        let uncomputed = self.take_uncomputed();
        for &(row, column) in &uncomputed {
            self.insert(row, column, "=".to_owned())?;
        }
        self.columns.clear();
        let row = |(index, texts): (u32, BTreeMap<Column, String>)| {
            let cell = |(column, text)| {
                let is_uncomputed = uncomputed.contains(&(index, column));
                Cell { column, text, is_uncomputed }
            };
            let cells = texts.into_iter().map(cell).collect();
            Row { number: index.saturating_add(1), cells, comma_width: None, is_overlong: false }
        };
        Ok(Table { rows: std::mem::take(&mut self.rows).into_iter().map(row).collect() })
    }

    /// Programs that write formulas but cannot work them out store nothing, or 0, for every one.
    fn take_uncomputed(&mut self) -> BTreeSet<(u32, Column)> {
        let formulas = std::mem::take(&mut self.formulas);
        let is_placeholder = |(row, column): &(u32, Column)| {
            let result = self.rows.get(row).and_then(|cells| cells.get(column));
            result.is_none_or(|text| text.chars().all(|c| "0.,% ".contains(c)))
        };
        if formulas.iter().all(is_placeholder) { formulas.into_iter().collect() } else { [].into() }
    }
}

/// Without the space around it, and without characters that show nothing. A text of several lines
/// keeps its indentation, which may be that of a program or of a sum.
fn tidy(text: &str) -> String {
    let visible = |c: char| match c {
        '\n' | '\r' | '\u{b}' => Some('\n'),
        '\u{a0}' => Some(' '),
        '\u{feff}' | '\u{200b}' => None,
        c => (!termio::text::is_control(c)).then_some(c),
    };
    let text = text.replace("\r\n", "\n").replace('\t', "    ");
    let text: String = text.chars().filter_map(visible).collect();
    if !text.trim().contains('\n') {
        return text.trim().to_owned();
    }
    let lines = text.trim_end().lines().map(str::trim_end).skip_while(|line| line.is_empty());
    lines.collect::<Vec<_>>().join("\n")
}
