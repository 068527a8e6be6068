//! Reads the questions of a table, once its layout is proved.

use crate::columns::{self, Body, Name};
use crate::entry::Item;
use crate::pictures::PICTURE_SIGN;
use crate::pointer::{as_number, is_letter_or_digit};
use crate::table::{Cell, Row, Table};
use crate::{Answers, Cause, Column, Dates, Doubt, Error, Layout, Options, Origin, Pointer};
use crate::{Illustration, LeftOut, Obstacle, Preview, Reading, Reason, Role, html, labels};

/// What Blooket and Quizizz write in a row whose options are spellings of a typed answer.
const TYPED_KINDS: [&str; 2] = ["typing", "fill-in-the-blank"];
const PICTURE_ENDINGS: [&str; 7] = [".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".bmp"];

pub(crate) fn read(table: &Table, origin: Origin, options: &Options) -> Result<Reading, Error> {
    let mut outcome = read_rows(table, origin.clone(), options);
    if let Err(Error::Doubt(doubt)) = &mut outcome {
        doubt.origin = Some(origin);
    }
    outcome
}

fn read_rows(table: &Table, origin: Origin, options: &Options) -> Result<Reading, Error> {
    let (body, layout) = columns::prove(table, options)?;
    let doubt = |cause, first_row, candidates| {
        Err(Error::Doubt(Doubt::new(cause, Preview::of(table, first_row, options), candidates)))
    };
    let taken: Vec<_> = layout.taken().into_iter().map(|(column, _)| column).collect();
    let first_with = |is_found: fn(&Cell) -> bool| {
        let has_one =
            |row: &&Row| taken.iter().filter_map(|&column| row.cell(column)).any(is_found);
        body.rows.iter().find(has_one).map(|row| row.number)
    };
    if let (None, Some(row)) = (options.dates, first_with(|cell| cell.traits.date.is_some())) {
        let ways = [Dates::DayOverMonth, Dates::MonthOverDay, Dates::Keep];
        let candidates = ways.map(|way| Options { dates: Some(way), ..options.clone() });
        return doubt(Cause::Dates(row), row, candidates.into());
    }
    if let (None, Some(row)) = (options.is_html, first_with(|cell| html::has_markup(&cell.text))) {
        let candidates = [true, false].map(|is| Options { is_html: Some(is), ..options.clone() });
        return doubt(Cause::Markup(row), row, candidates.into());
    }

    let reader = Reader { body: &body, layout: &layout, taken: &taken, options };
    let rows = body.rows.iter().filter(|row| !reader.is_filler(row));
    let items: Vec<_> = rows.map(|row| reader.item(row)).collect();
    let misfits = items.iter().filter(|item| is_misfit(item)).count();
    if options.roles.is_none() && 2 * misfits > items.len() && misfits < items.len() {
        return doubt(Cause::FewRowsFit, body.first_row(), vec![layout.as_options(options)]);
    }
    if options.marks.is_some() && items.iter().all(|item| item.fault.is_some()) {
        return doubt(Cause::NoKey, body.first_row(), Vec::new());
    }
    let is_passed_over = |column: &Column| layout.role(*column) == Role::Skip;
    let mut reading = Reading::of(items, origin)?;
    // A picture above the questions is a logo.
    let first_row = body.rows.first().map_or(0, |row| row.number);
    let strays = table.stray_pictures.iter().filter(|&&row| row > first_row).map(|&row| LeftOut {
        row,
        text: PICTURE_SIGN.to_owned(),
        reason: Reason::Picture(Obstacle::UnclearRow),
    });
    reading.left_out.extend(strays);
    reading.left_out.sort_by_key(|row| row.row);
    Ok(Reading {
        header_row: body.header.as_ref().map(|row| row.number),
        passed_over: body.columns.iter().copied().filter(is_passed_over).collect(),
        hidden: table.hidden,
        preview: Preview::of(table, body.first_row(), options),
        layout: Some(layout),
        ..reading
    })
}

/// Whether a row fails in a way that a wrong layout would explain.
fn is_misfit(item: &Item) -> bool {
    use Reason::*;
    matches!(item.fault, Some(NoQuestion | NoAnswer | NoSuchOption(_) | Starred(_) | Overlong))
}

struct Reader<'a> {
    body: &'a Body,
    layout: &'a Layout,
    taken: &'a [Column],
    options: &'a Options,
}

impl Reader<'_> {
    /// A template's unused row has only its number or a time.
    fn is_filler(&self, row: &Row) -> bool {
        self.untaken(row).filter(|cell| as_number(&cell.text).is_some()).count() == row.cells.len()
    }

    fn untaken<'a>(&self, row: &'a Row) -> impl Iterator<Item = &'a Cell> {
        row.cells.iter().filter(|cell| !self.taken.contains(&cell.column))
    }

    fn text(&self, row: &Row, column: Column) -> Option<String> {
        let cell = row.cell(column)?;
        Some(match (cell.traits.date, self.options.dates) {
            _ if cell.traits.is_picture => String::new(),
            (Some((month, day)), Some(Dates::DayOverMonth)) => format!("{day}/{month}"),
            (Some((month, day)), Some(Dates::MonthOverDay)) => format!("{month}/{day}"),
            _ if self.options.is_html == Some(true) => html::plain(&cell.text),
            _ => cell.text.clone(),
        })
    }

    fn item(&self, row: &Row) -> Item {
        let picture = self.picture(row).unwrap_or_default();
        let ask = self.text(row, self.layout.question).or(picture.as_ref().map(|_| String::new()));
        let answer_column = match self.layout.answers {
            Answers::Given { answer, .. } => Some(answer),
            Answers::None | Answers::Chosen { .. } | Answers::Marked { .. } => None,
        };
        let mut item = Item {
            row: row.number,
            ask: ask.unwrap_or_else(|| row.cells[0].text.clone()),
            picture,
            explanation: self.layout.explanation.and_then(|column| self.text(row, column)),
            languages: [Some(self.layout.question), answer_column]
                .map(|column| Some(self.body.heading(column?)?.language?.to_owned())),
            ..Item::default()
        };
        item.fault = self.check(row).and_then(|()| self.add_answers(row, &mut item)).err();
        item
    }

    fn picture(&self, row: &Row) -> Result<Option<Illustration>, Obstacle> {
        let Some((column, picture)) = row.picture.clone().transpose()? else { return Ok(None) };
        match self.layout.role(column) {
            Role::Question | Role::Skip => Ok(Some(picture)),
            _ => Err(Obstacle::AmongAnswers),
        }
    }

    fn check(&self, row: &Row) -> Result<(), Reason> {
        let is_picture = |cell: &Cell| {
            let is_named = self.body.name(cell.column) == Some(Name::Picture);
            (is_named && cell.text.contains(['.', '/'])) || is_picture_file(&cell.text)
        };
        // A sentence that ends in a file's name only speaks of a picture.
        let question = row.cell(self.layout.question).filter(|cell| !cell.text.contains(' '));
        let has_picture = self.picture(row).map_err(Reason::Picture)?.is_some();
        if !has_picture && self.untaken(row).chain(question).any(is_picture) {
            return Err(Reason::Picture(Obstacle::OtherKind));
        } else if row.is_overlong {
            return Err(Reason::Overlong);
        }
        for cell in self.taken.iter().filter_map(|&column| row.cell(column)) {
            if cell.traits.is_uncomputed {
                return Err(Reason::Uncomputed(cell.column));
            } else if is_formula_error(&cell.text) {
                return Err(Reason::FormulaError(cell.column));
            }
        }
        let asks = has_picture || row.cell(self.layout.question).is_some();
        asks.then_some(()).ok_or(Reason::NoQuestion)
    }

    fn add_answers(&self, row: &Row, item: &mut Item) -> Result<(), Reason> {
        let texts = |columns: &[Column]| -> Vec<_> {
            columns.iter().map(|&column| self.text(row, column).unwrap_or_default()).collect()
        };
        let is_kind = |cell: &Cell| TYPED_KINDS.contains(&&*cell.text.to_lowercase());
        let is_typed_kind = row.is_typed || self.untaken(row).any(is_kind);
        match &self.layout.answers {
            Answers::None => return Ok(()),
            Answers::Given { answer, wrong } => {
                let is_marked = |column: &&Column| {
                    row.text(**column).and_then(labels::without_right_mark).is_some()
                };
                let marked: Vec<_> = wrong.iter().chain([answer]).filter(is_marked).collect();
                if let [column] = marked[..]
                    && column != answer
                {
                    return Err(Reason::Starred(*column));
                }
                item.right.extend(self.text(row, *answer));
                item.options = texts(wrong);
                // A wrong answer that repeats the right one gives it no place.
                item.options.retain(|option| !item.right.contains(option));
            }
            Answers::Chosen { options, correct, pointer } => {
                item.options = texts(options);
                item.right = match self.text(row, *correct) {
                    Some(key) => right_answers(&key, &item.options, *pointer)?,
                    None if is_typed_kind => item.options.clone(),
                    None => Vec::new(),
                };
                item.right.retain(|right| !right.is_empty());
                item.options.retain(|_| !is_typed_kind);
            }
            Answers::Marked { options } => {
                let mark = self.options.marks.as_ref().and_then(|marks| marks.get(&row.number));
                let mark = mark.filter(|column| options.contains(column));
                item.options = texts(options);
                item.right.extend(mark.and_then(|&column| self.text(row, column)));
            }
        }
        if item.right.is_empty() {
            return Err(Reason::NoAnswer);
        }
        let also_right = texts(&self.layout.also_right).into_iter().filter(|text| !text.is_empty());
        if item.options.iter().all(String::is_empty) {
            item.right.extend(also_right);
            item.is_typed = is_typed_kind || item.right.len() > 1;
        } else {
            item.right.extend(also_right.filter(|text| item.options.contains(text)));
        }
        Ok(())
    }
}

pub(crate) fn is_picture_file(text: &str) -> bool {
    let text = text.to_lowercase();
    PICTURE_ENDINGS.iter().any(|ending| text.ends_with(ending))
}

fn right_answers(key: &str, options: &[String], pointer: Pointer) -> Result<Vec<String>, Reason> {
    let follow = |pointer: Pointer| {
        Some(
            pointer.follow(key, options)?.into_iter().map(|index| options[index].clone()).collect(),
        )
    };
    let right = follow(pointer).or_else(|| {
        if pointer != Pointer::Text && is_letter_or_digit(key) {
            None
        } else if options.iter().all(String::is_empty) {
            // This is an open question among the others.
            Some(vec![key.to_owned()])
        } else {
            follow(Pointer::Text).filter(|_| as_number(key).is_none())
        }
    });
    right.ok_or_else(|| Reason::NoSuchOption(key.to_owned()))
}

/// `#DIV/0!`, `#NAZWA?`, `#N/A` or LibreOffice's `Err:502`. They are saved in a CSV as they show.
fn is_formula_error(text: &str) -> bool {
    let name = text.strip_prefix('#').and_then(|rest| rest.strip_suffix(['!', '?']));
    let is_name =
        |name: &str| name.len() > 2 && name.chars().all(|c| c.is_uppercase() || "/0".contains(c));
    name.is_some_and(is_name)
        || ["#N/A", "#N/D"].contains(&text)
        || ["Err:5", "Błąd:5"].iter().any(|start| text.starts_with(start))
}
