//! What the editor's page shows of a board.

use race_core::board::place::Place;
use race_core::board::schema::Key;
use race_core::validate::sketch;
use race_core::{Problem, ProblemKind};
use race_edit::{Document, Fix};
use race_words as words;
use serde::{Deserialize, Serialize};
use termio::lang::Messages;
use termio::tr;

use super::controls::{Control, Controls};
use super::questions::{QuestionSearch, QuestionTable};
use super::{OpenBoard, address};
use crate::editor::Review;
use crate::editor::forms::{self, labels, problems};
use crate::view::{Drawing, Shape};

/// The part of the editor that a page has open.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "tab", rename_all = "camelCase")]
pub enum Looking {
    /// Without a field, the form is the board's own. `drawn` is the version of the page's picture.
    Board {
        field: Option<u16>,
        #[cfg_attr(test, ts(as = "u8"))]
        shape: Shape,
        drawn: Option<String>,
    },
    Questions(QuestionSearch),
    File,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct EditorView {
    /// It is also the address for changes to the board as a whole.
    version: String,
    /// It is empty if the board has none.
    name: String,
    can_undo: bool,
    can_redo: bool,
    is_playable: bool,
    /// The errors come first.
    problems: Vec<ProblemView>,
    /// A file that is not valid TOML is shown as text, whatever the page asked for.
    content: EditorContent,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "tab", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum EditorContent {
    Board { drawn: Option<Box<DrawnBoard>>, form: FormView },
    Questions(QuestionTable),
    File { text: String, is_readable: bool },
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DrawnBoard {
    picture: Drawing,
    /// In the order of the picture's.
    fields: Vec<FieldView>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FieldView {
    at: String,
    /// Its name and what it does.
    label: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct FormView {
    at: String,
    title: String,
    field: Option<i64>,
    is_end: bool,
    controls: Vec<Control>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct ProblemView {
    is_error: bool,
    path: String,
    /// The same in words.
    location: String,
    sentence: String,
    /// Counted from 1.
    line: Option<usize>,
    mends: Vec<String>,
}

impl OpenBoard {
    pub fn view(&self, looking: &Looking, m: Messages) -> EditorView {
        let (document, version) = (&self.document, self.version());
        let (reading, is_readable) = (self.reader.0(document.reading()), document.is_readable());
        let images = reading.images.clone();
        let controls = Controls { document, images: &images, m };
        let (content, mut review) = rayon::join(
            || EditorContent::new(controls, looking, &version),
            || Review::of(reading, document.revision()),
        );
        // Until the file can be read, any other problem may be a misreading.
        review.problems.retain(|problem| {
            is_readable || matches!(problem.kind(), ProblemKind::Syntax | ProblemKind::NewerFormat)
        });
        let fixes = document.fix_finder();
        let problem = |problem: &Problem| {
            let fixes = if is_readable { fixes(problem) } else { Vec::new() };
            ProblemView::new(document, problem, &fixes, m)
        };
        let name = document.draft().text(Key::Name).map(|name| forms::text(name, m));
        EditorView {
            version,
            name: name.unwrap_or_default(),
            can_undo: document.can_undo(),
            can_redo: document.can_redo(),
            is_playable: review.board.is_some(),
            problems: review.problems.iter().take(problems::MAX_LISTED).map(problem).collect(),
            content,
        }
    }
}

impl EditorContent {
    fn new(controls: Controls<'_>, looking: &Looking, version: &str) -> Self {
        let (document, is_readable) = (controls.document, controls.document.is_readable());
        match looking {
            Looking::Board { field, shape, drawn } if is_readable => {
                let is_drawn = drawn.as_deref() == Some(version);
                let drawn = (!is_drawn).then(|| DrawnBoard::new(controls, *shape).into());
                Self::Board { drawn, form: FormView::new(controls, *field) }
            }
            Looking::Questions(search) if is_readable => {
                Self::Questions(QuestionTable::new(controls, search))
            }
            _ => Self::File { text: document.text().replace("\r\n", "\n"), is_readable },
        }
    }
}

impl DrawnBoard {
    fn new(Controls { document, images, m }: Controls<'_>, shape: Shape) -> Self {
        let mut board = sketch(document.draft(), document.finish());
        board.images = images.clone();
        let field = |number: u16| {
            let (place, name) =
                (Place::of_field(number.into()), labels::field_name(number.into(), document, m));
            let table = document.table(&place);
            let label = table.text(Key::Label).map(|label| forms::text(label, m));
            let label = match words::sentences([label, forms::describe_effect(table, m)]) {
                does if does.is_empty() => name,
                does => format!("{name}: {does}"),
            };
            FieldView { at: address::of(document, &place), label }
        };
        let (picture, fields) = rayon::join(
            || Drawing::new(&board, shape, m),
            || (board.start()..=board.finish()).map(field).collect(),
        );
        Self { picture, fields }
    }
}

impl FormView {
    fn new(controls: Controls<'_>, field: Option<u16>) -> Self {
        let Controls { document, m, .. } = controls;
        let field =
            field.map(|field| i64::from(field.min(document.finish())).max(document.start()));
        let place = field.map_or(Place::TOP, Place::of_field);
        Self {
            at: address::of(document, &place),
            title: labels::title(&place, document, m),
            field,
            is_end: field.is_some_and(|field| document.is_end(field)),
            controls: controls.of_table(&place),
        }
    }
}

impl ProblemView {
    fn new(document: &Document, problem: &Problem, fixes: &[Fix], m: Messages) -> Self {
        let location = match problem.line {
            Some(line) if !document.is_readable() => tr!(m, "edit-line", line = line),
            _ => problems::location(problem, document, m),
        };
        Self {
            is_error: problem.is_error(),
            path: address::path(&problem.place),
            location,
            sentence: words::problem(problem, m),
            line: problem.line,
            mends: fixes.iter().map(|fix| problems::fix_label(fix, m)).collect(),
        }
    }
}
