//! What was read from a list of questions, and why something was not.

use termio::lang::Messages;
use termio::text::printable;
use termio::{tr, width};

use race_core::board::limits;
use race_import::{
    Answers, Column, Delimiter, Doubt, Entry, Error, Layout, LeftOut, Origin, Pointer, Reading,
    Reason,
};

/// How much of a cell is quoted.
const QUOTED_COLUMNS: usize = 32;
/// How many rows are named when none could be read.
const FAILED_ROWS_SHOWN: usize = 5;
/// The most questions that `import` lists whole. Of more, so many are spread from first to last.
pub const SHORT_LIST: usize = 5;

/// `12 questions`, or `3 tasks`.
pub fn count(reading: &Reading, messages: Messages) -> String {
    match reading.layout.answers {
        Answers::None => tr!(messages, "import-tasks", count = reading.entries.len()),
        _ => tr!(messages, "import-questions", count = reading.entries.len()),
    }
}

/// How the file was read, a sentence a line, for a command that does not list every question.
pub fn method(reading: &Reading, messages: Messages) -> Vec<String> {
    let mut lines = method_lines(reading, messages);
    lines.extend(doubt(reading, messages));
    lines.extend((reading.entries.len() > SHORT_LIST).then(|| tr!(messages, "import-see-all")));
    lines
}

/// How the file was read, for a screen that lists every question.
pub fn method_paragraph(reading: &Reading, messages: Messages) -> String {
    let lines = method_lines(reading, messages).into_iter().chain(doubt(reading, messages));
    lines.collect::<Vec<_>>().join(" ")
}

/// What to check, if the reading could be wrong.
pub fn doubt(reading: &Reading, m: Messages) -> Option<String> {
    Some(match reading.doubt? {
        Doubt::RightByPlace(column) => tr!(m, "import-right-by-place", column = column.to_string()),
        Doubt::MayBePoints(column) => tr!(m, "import-may-be-points", column = column.to_string()),
    })
}

/// What to do if none of several readings may be the right one.
pub fn shared_doubt(readings: &[Reading], m: Messages) -> Option<String> {
    let doubted = readings.iter().find(|reading| reading.doubt.is_some())?;
    match doubted.doubt? {
        Doubt::RightByPlace(_) => Some(tr!(m, "import-none-fits")),
        Doubt::MayBePoints(_) => doubt(doubted, m),
    }
}

/// Where the table came from and which columns were taken, without any [`doubt`].
pub fn method_lines(reading: &Reading, messages: Messages) -> Vec<String> {
    let header = match reading.header_row {
        Some(row) => tr!(messages, "import-header", row = row.to_string()),
        None => tr!(messages, "import-no-header"),
    };
    let mut lines = vec![
        format!("{} {header}", origin(&reading.origin, messages)),
        layout(&reading.layout, messages),
    ];
    if !reading.passed_over.is_empty() {
        lines.push(tr!(messages, "import-passed-over", columns = letters(&reading.passed_over)));
    }
    lines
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
        Origin::Text { encoding, delimiter } => {
            let encoding = encoding.name();
            match delimiter {
                Delimiter::Tab => tr!(m, "import-text-tabs", encoding = encoding),
                Delimiter::Semicolon => tr!(m, "import-text-semicolons", encoding = encoding),
                Delimiter::Comma => tr!(m, "import-text-commas", encoding = encoding),
                Delimiter::Pipe => tr!(m, "import-text-pipes", encoding = encoding),
                Delimiter::None => tr!(m, "import-text-lines", encoding = encoding),
            }
        }
    }
}

/// Which column holds what.
pub fn layout(layout: &Layout, m: Messages) -> String {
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
pub fn entry(Entry { ask, answer, wrong_answers, .. }: &Entry, messages: Messages) -> String {
    let line = match answer {
        None => ask.clone(),
        Some(answer) if wrong_answers.is_empty() => format!("{ask} → {answer}"),
        Some(answer) => {
            let wrong = tr!(messages, "import-wrong-answers", wrong = wrong_answers.join(" / "));
            format!("{ask} → {answer} {wrong}")
        }
    };
    printable(&line.replace('\n', " ↵ "))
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
        Reason::TooLong(column) => {
            tr!(m, "import-too-long", column = column.to_string(), limit = limits::TEXT)
        }
        Reason::FormulaError(column) => tr!(m, "import-formula-error", column = column.to_string()),
        Reason::Uncomputed(column) => tr!(m, "import-uncomputed", column = column.to_string()),
        Reason::Overlong => tr!(m, "import-overlong"),
    };
    format!(
        "  {}",
        tr!(m, "import-row", row = row.to_string(), text = quoted(text), reason = reason)
    )
}

/// Why the file with this name gave no questions.
pub fn refusal(error: &Error, file: &str, m: Messages) -> String {
    match error {
        Error::Ambiguous(readings) => {
            tr!(m, "import-ambiguous", file = file, count = readings.len())
        }
        Error::NoQuestions(rows) => {
            let rows = rows.iter().take(FAILED_ROWS_SHOWN).map(|row| left_out_row(row, m));
            [tr!(m, "import-none", file = file)]
                .into_iter()
                .chain(rows)
                .collect::<Vec<_>>()
                .join("\n")
        }
        Error::TooManyQuestions(count) => {
            tr!(m, "import-too-many", file = file, count = *count, limit = limits::DECK_CARDS)
        }
        Error::TooLarge => tr!(m, "file-too-large", file = file, limit = race_import::FILE_MIB),
        Error::TooLargeUnpacked => {
            tr!(m, "import-unpacked", file = file, limit = race_import::FILE_MIB)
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
        Error::OtherFormat => tr!(m, "import-other-format", file = file),
        Error::Damaged => tr!(m, "import-damaged", file = file),
        Error::Password => tr!(m, "import-password", file = file),
        Error::Encoding { encoding, line } => {
            tr!(m, "import-encoding", file = file, encoding = encoding.name(), line = *line)
        }
        Error::UnknownSheet(names) => {
            tr!(m, "import-unknown-sheet", file = file, names = printable(&names.join(", ")))
        }
        Error::ImpossibleColumns => tr!(m, "import-impossible-columns", file = file),
    }
}
