//! The filled cells of a sheet or of a text, whatever kind of file they came from.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::pictures::{self, OfRow, Placed};
use crate::script::UNDERLINE;
use crate::{Column, Error, TEXT_BYTES};

/// Rows with something in them, in a table.
pub const MOST_ROWS: usize = 20_000;
/// Columns with something in them, in a table.
pub const MOST_COLUMNS: usize = 100;
/// Cells with something in them, in a whole file.
pub const MOST_CELLS: usize = 200_000;

#[derive(Debug, Clone, Default)]
pub(crate) struct Table {
    /// From the top, and without the empty and the hidden ones.
    pub rows: Vec<Row>,
    pub hidden: Hidden,
    /// The numbers of the rows that have a picture and nothing else.
    pub stray_pictures: Vec<u32>,
    /// Whether two columns prove nothing, since the lines could as well be split in another way.
    pub is_split_doubtful: bool,
}

/// How many rows and columns with something in them were hidden, and so left out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Hidden {
    pub rows: usize,
    pub columns: usize,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Row {
    /// As a spreadsheet counts, from 1.
    pub number: u32,
    /// From the left, and without the empty ones.
    pub cells: Vec<Cell>,
    /// In a text, how many cells it has, with the empty ones.
    pub width: Option<usize>,
    /// Whether a stray delimiter has probably split one of its cells.
    pub is_overlong: bool,
    pub picture: Option<OfRow>,
    /// Whether its file says, outside its cells, that the answer is typed.
    pub is_typed: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Cell {
    pub column: Column,
    pub text: String,
    pub traits: Traits,
}

/// What a spreadsheet tells of a cell besides its text.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Traits {
    /// It is bold or coloured, as headings are.
    pub is_prominent: bool,
    /// It is a formula whose result the file does not hold.
    pub is_uncomputed: bool,
    /// It only stands for the picture that is its row's question.
    pub is_picture: bool,
    /// The month and the day of a date that may have been typed as a fraction.
    pub date: Option<(u8, u8)>,
}

/// What a spreadsheet tells of a sheet besides its cells. Rows and columns count from 0.
#[derive(Debug, Clone, Default)]
pub(crate) struct Outline {
    pub hidden_rows: Vec<Range<u32>>,
    pub hidden_columns: Vec<Range<u32>>,
    pub merged: Vec<Area>,
    pub pictures: Vec<Placed>,
}

#[derive(Debug, Clone)]
pub(crate) struct Area {
    pub rows: Range<u32>,
    pub columns: Range<u32>,
}

impl Outline {
    pub fn hide_rows(&mut self, rows: Range<u32>) {
        match self.hidden_rows.last_mut() {
            Some(last) if last.end == rows.start => last.end = rows.end,
            _ => self.hidden_rows.push(rows),
        }
    }
}

impl Table {
    /// The columns that hold something, from the left.
    pub fn columns(&self) -> Vec<Column> {
        let cells = self.rows.iter().flat_map(|row| &row.cells);
        cells.map(|cell| cell.column).collect::<BTreeSet<_>>().into_iter().collect()
    }
}

impl Row {
    pub fn cell(&self, column: Column) -> Option<&Cell> {
        Some(&self.cells[self.cells.binary_search_by_key(&column, |cell| cell.column).ok()?])
    }

    pub fn text(&self, column: Column) -> Option<&str> {
        Some(&self.cell(column)?.text)
    }

    /// Where its picture stands, if it has one that is fit for a card.
    pub fn picture_column(&self) -> Option<Column> {
        Some(self.picture.as_ref()?.as_ref().ok()?.0)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| &*cell.text)
    }
}

/// Collects the cells of a file's tables, one table after another, and keeps it within the limits.
#[derive(Debug, Default)]
pub(crate) struct Builder {
    rows: BTreeMap<u32, BTreeMap<u32, Cell>>,
    columns: BTreeSet<u32>,
    formulas: Vec<(u32, u32)>,
    cells_in_file: usize,
    bytes_in_file: usize,
}

impl Builder {
    /// Rows and columns count from 0.
    pub fn add(
        &mut self,
        (row, column): (u32, u32),
        text: &str,
        traits: Traits,
    ) -> Result<(), Error> {
        // A file can name one long text any number of times.
        self.bytes_in_file += text.len();
        if self.bytes_in_file > TEXT_BYTES {
            return Err(Error::TooLargeUnpacked);
        }
        let text = tidy(text);
        if text.is_empty() {
            return Ok(());
        }
        self.rows
            .entry(row)
            .or_default()
            .insert(column, Cell { column: Column(column), text, traits });
        self.columns.insert(column);
        if self.rows.len() > MOST_ROWS || self.columns.len() > MOST_COLUMNS {
            return Err(Error::TooManyCells);
        }
        self.count_cell()
    }

    /// Says that a cell holds a formula. Its result, if it has one, is added like any text.
    pub fn mark_formula(&mut self, position: (u32, u32)) -> Result<(), Error> {
        self.formulas.push(position);
        self.count_cell()
    }

    fn count_cell(&mut self) -> Result<(), Error> {
        self.cells_in_file += 1;
        if self.cells_in_file > MOST_CELLS { Err(Error::TooManyCells) } else { Ok(()) }
    }

    /// The table of the cells that were added since the last one.
    pub fn take_table(&mut self, outline: &Outline) -> Result<Table, Error> {
        self.mark_uncomputed()?;
        // For older programs, a cell that holds a picture also holds `#VALUE!`.
        for placed in outline.pictures.iter().filter(|placed| placed.is_in_cell) {
            self.rows.get_mut(&placed.rows.start).and_then(|cells| cells.remove(&placed.column));
        }
        self.rows.retain(|_, cells| !cells.is_empty());
        let mut pictures = pictures::by_row(&outline.pictures, |row| self.rows.contains_key(&row));
        pictures.retain(|row, picture| {
            let hides = |ranges: &[Range<u32>], at| ranges.iter().any(|range| range.contains(at));
            let column = picture.as_ref().map(|(column, _)| &column.0);
            !hides(&outline.hidden_rows, row)
                && !column.is_ok_and(|at| hides(&outline.hidden_columns, at))
        });
        outline.merged.iter().try_for_each(|area| self.spread(area))?;
        let mut hidden = Hidden::default();
        for rows in outline.hidden_rows.iter().filter(|rows| !rows.is_empty()) {
            hidden.rows += self.rows.extract_if(rows.clone(), |_, _| true).count();
        }
        let mut shown = std::mem::take(&mut self.columns);
        let is_hidden =
            |column: &u32| outline.hidden_columns.iter().any(|range| range.contains(column));
        hidden.columns = shown.extract_if(.., is_hidden).count();
        let rows = std::mem::take(&mut self.rows).into_iter().map(|(index, cells)| Row {
            number: index.saturating_add(1),
            cells: cells.into_values().filter(|cell| shown.contains(&cell.column.0)).collect(),
            picture: pictures.remove(&index),
            ..Row::default()
        });
        let rows = rows.filter(|row| !row.cells.is_empty()).collect();
        let stray_pictures = pictures.into_keys().map(|index| index.saturating_add(1)).collect();
        Ok(Table { rows, hidden, stray_pictures, is_split_doubtful: false })
    }

    /// Copies a merged cell to all that it covers, in rows and columns that have cells of their own.
    fn spread(&mut self, Area { rows, columns }: &Area) -> Result<(), Error> {
        let Some(cells) = self.rows.get(&rows.start) else { return Ok(()) };
        // A cell that is alone in its row is a title, however wide.
        let is_title = cells.len() == 1 && rows.len() == 1;
        let Some(cell) = cells.get(&columns.start).filter(|_| !is_title).cloned() else {
            return Ok(());
        };
        let rows =
            self.rows.range(rows.start..).map(|(&row, _)| row).take_while(|&row| row < rows.end);
        let columns: Vec<_> =
            self.columns.iter().copied().filter(|column| columns.contains(column)).collect();
        for row in rows.filter(|_| !columns.is_empty()).collect::<Vec<_>>() {
            columns
                .iter()
                .try_for_each(|&column| self.add((row, column), &cell.text, cell.traits))?;
        }
        Ok(())
    }

    /// Programs that write formulas but cannot work them out store nothing, or 0, for every one.
    fn mark_uncomputed(&mut self) -> Result<(), Error> {
        let formulas = std::mem::take(&mut self.formulas);
        let is_placeholder = |(row, column): &(u32, u32)| {
            let result = self.rows.get(row).and_then(|cells| cells.get(column));
            result.is_none_or(|cell| cell.text.chars().all(|c| "0.,% ".contains(c)))
        };
        if formulas.iter().all(is_placeholder) {
            let traits = Traits { is_uncomputed: true, ..Traits::default() };
            formulas.into_iter().try_for_each(|position| self.add(position, "=", traits))?;
        }
        Ok(())
    }
}

/// Without the space around it, and without characters that show nothing. A text of several lines
/// keeps its indentation, which may be that of a program or of a sum.
pub(crate) fn tidy(text: &str) -> String {
    let visible = |c: char| match c {
        '\n' | '\r' | '\u{b}' => Some('\n'),
        '\u{a0}' => Some(' '),
        '\u{feff}' | '\u{200b}' => None,
        c => (!termio::text::is_control(c)).then_some(c),
    };
    let text = text.replace("\r\n", "\n").replace('\t', "    ");
    let mut text: String = text.chars().filter_map(visible).collect();
    // Underlining the whole of a text singles out no word, and could give the right option away.
    if text.contains(UNDERLINE)
        && 2 * text.matches(UNDERLINE).count()
            >= text.split_whitespace().flat_map(str::chars).count()
    {
        text.retain(|c| c != UNDERLINE);
    }
    if !text.trim().contains('\n') {
        return text.trim().to_owned();
    }
    let lines = text.trim_end().lines().map(str::trim_end).skip_while(|line| line.is_empty());
    lines.collect::<Vec<_>>().join("\n")
}
