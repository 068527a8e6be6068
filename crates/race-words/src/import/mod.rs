//! What was read from a list of questions, and why something was not.

pub mod doubt;

use race_core::board::limits;
use race_core::validate::problem::PictureFault;
use race_import::{
    Answers, Column, Delimiter, Entry, Error, Format, Hidden, Layout, LeftOut, Obstacle, Origin,
    OtherFormat, Pointer, Reading, Reason,
};
use termio::lang::Messages;
use termio::text::printable;
use termio::{tr, width};

/// How much of a cell is quoted.
const QUOTED_COLUMNS: usize = 32;
/// How many rows are named when none could be read.
const FAILED_ROWS_SHOWN: usize = 5;
/// The most questions that `import` lists whole. Of more, so many are spread from first to last.
pub const SHORT_LIST: usize = 5;

/// `12 questions`, or `3 tasks`.
pub fn count(reading: &Reading, messages: Messages) -> String {
    if reading.entries.iter().all(|entry| entry.answer.is_none()) {
        tr!(messages, "import-tasks", count = reading.entries.len())
    } else {
        tr!(messages, "import-questions", count = reading.entries.len())
    }
}

/// How the file was read, a line for each step.
pub fn method(reading: &Reading, m: Messages) -> Vec<String> {
    let mut lines = vec![origin(&reading.origin, m)];
    if let Some(columns) = &reading.layout
        && !matches!(reading.origin, Origin::Format(_))
    {
        lines[0] = format!("{} {}", lines[0], header(reading.header_row, m));
        lines.push(layout(columns, m));
        if !reading.passed_over.is_empty() {
            lines.push(tr!(m, "import-passed-over", columns = letters(&reading.passed_over)));
        }
    }
    let pictures = reading.entries.iter().filter(|entry| entry.picture.is_some()).count();
    lines.extend((pictures > 0).then(|| tr!(m, "import-pictures-kept", count = pictures)));
    lines.extend(hidden(reading, m));
    lines
}

/// How many hidden rows and columns were left out, if any were.
pub fn hidden(reading: &Reading, m: Messages) -> Vec<String> {
    let Hidden { rows, columns } = reading.hidden;
    let rows = (rows > 0).then(|| tr!(m, "import-hidden-rows", count = rows));
    rows.into_iter()
        .chain((columns > 0).then(|| tr!(m, "import-hidden-columns", count = columns)))
        .collect()
}

fn header(row: Option<u32>, m: Messages) -> String {
    match row {
        Some(row) => tr!(m, "import-header", row = row.to_string()),
        None => tr!(m, "import-no-header"),
    }
}

fn origin(origin: &Origin, m: Messages) -> String {
    match origin {
        Origin::Sheet { name, others } if others.is_empty() => {
            tr!(m, "import-sheet", name = printable(name))
        }
        Origin::Sheet { name, others } => {
            tr!(
                m,
                "import-sheet-of-many",
                name = printable(name),
                others = printable(&others.join(", "))
            )
        }
        Origin::Format(Format::Lettered) => tr!(m, "import-lettered"),
        Origin::Format(Format::Gift) => tr!(m, "import-format", name = "GIFT"),
        Origin::Format(Format::Markdown) => tr!(m, "import-format", name = "Markdown"),
        Origin::Format(Format::Json) => tr!(m, "import-format", name = "JSON"),
        Origin::Text { encoding, delimiter } => {
            let encoding = encoding.name();
            match delimiter {
                Delimiter::Tab => tr!(m, "import-text-tabs", encoding = encoding),
                Delimiter::Semicolon => tr!(m, "import-text-semicolons", encoding = encoding),
                Delimiter::Comma => tr!(m, "import-text-commas", encoding = encoding),
                Delimiter::FirstComma => tr!(m, "import-text-first-comma", encoding = encoding),
                Delimiter::Dash => tr!(m, "import-text-dashes", encoding = encoding),
                Delimiter::Pipe => tr!(m, "import-text-at", encoding = encoding, text = "|"),
                Delimiter::Text(text) => {
                    tr!(m, "import-text-at", encoding = encoding, text = printable(text))
                }
                Delimiter::None => tr!(m, "import-text-lines", encoding = encoding),
            }
        }
    }
}

/// Which column holds what.
fn layout(layout: &Layout, m: Messages) -> String {
    let Layout { also_right, explanation, .. } = layout;
    let also_right = (!also_right.is_empty())
        .then(|| tr!(m, "import-layout-also", columns = letters(also_right)));
    let explanation =
        explanation.map(|column| tr!(m, "import-layout-explanation", column = column.to_string()));
    spaced([Some(answers(layout, m)), also_right, explanation])
}

/// The sentences that are there, on one line.
fn spaced(sentences: [Option<String>; 3]) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn answers(layout: &Layout, m: Messages) -> String {
    let question = layout.question.to_string();
    match &layout.answers {
        Answers::None => tr!(m, "import-layout-tasks", question = question),
        Answers::Given { answer, wrong } if wrong.is_empty() => {
            tr!(m, "import-layout-answer", question = question, answer = answer.to_string())
        }
        Answers::Given { answer, wrong } => {
            let (answer, wrong) = (answer.to_string(), letters(wrong));
            tr!(m, "import-layout-wrong", question = question, answer = answer, wrong = wrong)
        }
        Answers::Marked { options } => {
            tr!(m, "import-layout-options", question = question, options = letters(options))
        }
        Answers::Chosen { options, correct, pointer } => {
            let (options, correct) = (letters(options), correct.to_string());
            let pointer = match pointer {
                Pointer::Letter => tr!(m, "import-by-letter", correct = correct),
                Pointer::Number => tr!(m, "import-by-number", correct = correct),
                Pointer::NumberFromZero => tr!(m, "import-by-number-from-0", correct = correct),
                Pointer::Text => tr!(m, "import-by-text", correct = correct),
            };
            format!(
                "{} {pointer}",
                tr!(m, "import-layout-options", question = question, options = options)
            )
        }
    }
}

fn letters(columns: &[Column]) -> String {
    columns.iter().map(Column::to_string).collect::<Vec<_>>().join(", ")
}

/// `7 × 8? → 56 (not 54 / 63)`
pub fn entry(entry: &Entry, m: Messages) -> String {
    let Entry { ask, answer, wrong_answers, typed, also_right, .. } = entry;
    let picture = entry.picture.as_ref().map(|own| own.picture());
    let ask = &crate::with_picture(ask, picture.as_ref(), m).replace("]\n", "] ");
    let Some(answer) = answer else { return one_line(ask) };
    let remark = if !wrong_answers.is_empty() {
        tr!(m, "import-wrong-answers", wrong = wrong_answers.join(" / "))
    } else if !also_right.is_empty() {
        tr!(m, "import-typed-or", others = also_right.join(" / "))
    } else if *typed {
        tr!(m, "import-typed")
    } else {
        String::new()
    };
    one_line(format!("{ask} → {answer} {remark}").trim_end())
}

fn one_line(text: &str) -> String {
    printable(&text.replace('\n', " ↵ "))
}

/// A heading and a line for each row that was left out, or nothing if none was.
pub fn left_out(rows: &[LeftOut], messages: Messages) -> Vec<String> {
    let heading = (!rows.is_empty()).then(|| tr!(messages, "import-left-out", count = rows.len()));
    heading.into_iter().chain(rows.iter().map(|row| left_out_row(row, messages))).collect()
}

fn left_out_row(LeftOut { row, text, reason }: &LeftOut, m: Messages) -> String {
    let quoted = |text: &str| width::truncate(&printable(text), QUOTED_COLUMNS);
    let reason = match reason {
        Reason::NoQuestion => tr!(m, "import-no-question"),
        Reason::NoAnswer => tr!(m, "import-no-answer"),
        Reason::NoSuchOption(cell) => tr!(m, "import-no-such-option", cell = quoted(cell)),
        Reason::NamesOptions(cell) => tr!(m, "import-names-options", cell = quoted(cell)),
        Reason::Starred(column) => tr!(m, "import-starred", column = column.to_string()),
        Reason::TooLong => tr!(m, "import-too-long", limit = limits::TEXT),
        Reason::SeveralRight => tr!(m, "import-several-right"),
        Reason::Picture(obstacle) => left_out_picture(obstacle, m),
        Reason::Emphasis => tr!(m, "import-emphasis"),
        Reason::OtherKind => tr!(m, "import-other-kind"),
        Reason::FormulaError(column) => tr!(m, "import-formula-error", column = column.to_string()),
        Reason::Uncomputed(column) => tr!(m, "import-uncomputed", column = column.to_string()),
        Reason::Overlong => tr!(m, "import-overlong"),
    };
    format!(
        "  {}",
        tr!(m, "import-row", row = row.to_string(), text = quoted(text), reason = reason)
    )
}

fn left_out_picture(obstacle: &Obstacle, m: Messages) -> String {
    match obstacle {
        Obstacle::OtherKind => tr!(m, "import-picture"),
        Obstacle::Unusable(PictureFault::OtherFormat) => tr!(m, "import-picture-format"),
        Obstacle::Unusable(PictureFault::TooLarge | PictureFault::TooManyPixels(..)) => {
            tr!(m, "import-picture-too-large")
        }
        Obstacle::Unusable(_) => tr!(m, "import-picture-damaged"),
        Obstacle::UnclearRow => tr!(m, "import-picture-unclear"),
        Obstacle::Several => tr!(m, "import-picture-several"),
        Obstacle::AmongAnswers => tr!(m, "import-picture-answer"),
    }
}

/// Why the file with this name gave no questions.
pub fn refusal(error: &Error, file: &str, m: Messages) -> String {
    match error {
        Error::Doubt(doubt) => doubt::cause(doubt, file, m),
        Error::NoQuestions(rows) => {
            let heading = if rows.is_empty()
                || rows.iter().any(|row| row.reason != Reason::Picture(Obstacle::OtherKind))
            {
                tr!(m, "import-none", file = file)
            } else {
                tr!(m, "import-only-pictures", file = file)
            };
            let rows = rows.iter().take(FAILED_ROWS_SHOWN).map(|row| left_out_row(row, m));
            [heading].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
        }
        Error::TooManyQuestions(count) => {
            tr!(m, "import-too-many", file = file, count = *count, limit = limits::DECK_CARDS)
        }
        Error::TooLarge(limit) => tr!(m, "file-too-large", file = file, limit = *limit),
        Error::TooManyPictures => tr!(m, "import-too-many-pictures", file = file),
        Error::TooLargeUnpacked => {
            tr!(m, "import-unpacked", file = file, limit = race_import::TEXT_MIB)
        }
        Error::TooManyCells => tr!(
            m,
            "import-too-many-cells",
            file = file,
            rows = race_import::MOST_ROWS,
            columns = race_import::MOST_COLUMNS,
            cells = race_import::MOST_CELLS,
            cards = limits::DECK_CARDS,
        ),
        Error::OtherFormat(format) => match format {
            OtherFormat::Document(name) => tr!(m, "import-document", file = file, name = *name),
            OtherFormat::MoodleXml => tr!(m, "import-moodle-xml", file = file),
            OtherFormat::AnkiPackage => tr!(m, "import-anki-package", file = file),
            OtherFormat::Json => tr!(m, "import-other-json", file = file),
            OtherFormat::Unknown => tr!(m, "import-other-format", file = file),
        },
        Error::Damaged => tr!(m, "import-damaged", file = file),
        Error::Password => tr!(m, "import-password", file = file),
        Error::UnknownSheet(names) => {
            tr!(m, "import-unknown-sheet", file = file, names = printable(&names.join(", ")))
        }
        Error::ImpossibleColumns => tr!(m, "import-impossible-columns", file = file),
    }
}
