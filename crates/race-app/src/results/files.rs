//! The results as a spreadsheet, as CSV and as a PDF.

use race_draw::{FontSource, ListEntry, Print};
use race_words as words;
use rust_xlsxwriter::{FormatAlign, Workbook};
use termio::lang::Messages;
use termio::{tr, width};

use super::{Cell, Results, share};

/// In characters: the widest that a spreadsheet's column is made, and that of a question's.
const WIDEST_COLUMN: usize = 50;
const ANSWER_COLUMN: usize = 20;
/// A spreadsheet has 16,384 columns, and a cell holds 32,767 characters.
const MOST_COLUMNS: usize = 16_384;
const LONGEST_TEXT: usize = 8_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Xlsx,
    Csv,
    Pdf,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Xlsx, Self::Csv, Self::Pdf];

    pub fn of_extension(extension: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Xlsx => "xlsx",
            Self::Csv => "csv",
            Self::Pdf => "pdf",
        }
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Self::Xlsx => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
            Self::Csv => "text/csv; charset=utf-8",
            Self::Pdf => "application/pdf",
        }
    }
}

/// A sheet of the spreadsheet. Its first row holds the headings.
struct Table<'a> {
    title: String,
    rows: Vec<Vec<Value<'a>>>,
}

enum Value<'a> {
    Text(String),
    Number(usize),
    Share(f64),
    Answer(&'a Cell),
    Blank,
}

impl Cell {
    /// `✓` if every answer was right, `✗` if none was, and else `~`.
    pub fn mark(&self) -> char {
        match self.right {
            0 => '✗',
            right if right == self.of => '✓',
            _ => '~',
        }
    }

    /// `✓ Paris`, or `~ 3 of 4`.
    fn marked(&self, m: Messages) -> String {
        self.words(m).map_or(self.mark().into(), |words| format!("{} {words}", self.mark()))
    }

    /// `Q1: ✓ Paris`, or `Q2: 3 of 4`. A line may break only within an answer that was given.
    pub(super) fn numbered(&self, number: usize, m: Messages) -> String {
        let label = tr!(m, "results-question-number", number = number);
        let unbroken = |text: String| text.replace(' ', "\u{a0}");
        match (&self.given, self.words(m)) {
            (Some(_), Some(given)) => unbroken(format!("{label} {} ", self.mark())) + &given,
            (None, Some(count)) => unbroken(format!("{label} {count}")),
            (_, None) => unbroken(format!("{label} {}", self.mark())),
        }
    }

    fn words(&self, m: Messages) -> Option<String> {
        let count = || tr!(m, "results-of", right = self.right, of = self.of);
        self.given.clone().map(|given| m.isolate(given)).or_else(|| (self.of > 1).then(count))
    }
}

impl Results {
    /// Only a PDF may ask for `fonts`.
    pub fn file(
        &self,
        format: Format,
        fonts: impl FontSource + 'static,
        m: Messages,
    ) -> anyhow::Result<Vec<u8>> {
        match format {
            Format::Xlsx => xlsx(&self.tables(m), m),
            Format::Csv => csv(&self.tables(m), m),
            Format::Pdf => self.pages(fonts, m.isolating())?.to_pdf(),
        }
    }

    /// The pupils, if any answered by name, the teams, and the questions.
    fn tables(&self, m: Messages) -> Vec<Table<'_>> {
        let mut in_order: Vec<_> = self.questions.iter().collect();
        in_order.sort_by_key(|question| question.number);
        let asks = in_order.iter().map(|question| format!("{}. {}", question.number, question.ask));
        let counts = [tr!(m, "results-right"), tr!(m, "results-answers"), tr!(m, "results-share")];
        let headings = |first: &[String], last: Vec<String>| {
            [first, &counts, &last].concat().into_iter().map(Value::Text).collect()
        };
        let text = |text: &String| Value::Text(text.clone());

        let first = [tr!(m, "results-pupil"), tr!(m, "results-team")];
        let mut pupils = vec![headings(&first, asks.clone().collect())];
        for pupil in &self.pupils {
            let first = [text(&pupil.name), text(&pupil.team)];
            pupils.push(row(first, pupil.right, pupil.of, cells(&pupil.answers)));
        }
        let first = [tr!(m, "results-team"), tr!(m, "results-place"), tr!(m, "results-field")];
        let mut teams = vec![headings(&first, asks.collect())];
        for team in &self.teams {
            let first =
                [text(&team.name), Value::Number(team.place), Value::Number(team.field.into())];
            teams.push(row(first, team.right, team.of, cells(&team.answers)));
        }
        let first = [tr!(m, "results-number"), tr!(m, "prompt-question"), tr!(m, "results-answer")];
        let last = vec![tr!(m, "results-mistake"), tr!(m, "results-mistake-count")];
        let mut questions = vec![headings(&first, last)];
        for question in &self.questions {
            let answer = question.answer.as_ref().map_or(Value::Blank, text);
            let first = [Value::Number(question.number), text(&question.ask), answer];
            let mistakes = question.mistake.iter();
            let last =
                mistakes.flat_map(|mistake| [text(&mistake.answer), Value::Number(mistake.count)]);
            questions.push(row(first, question.right, question.of, last));
        }
        let tables = [
            Table { title: tr!(m, "results-pupils"), rows: pupils },
            Table { title: tr!(m, "results-teams"), rows: teams },
            Table { title: tr!(m, "results-questions"), rows: questions },
        ];
        tables.into_iter().skip(self.pupils.is_empty().into()).collect()
    }

    /// Paper is too narrow for a column for each question, so it lists the answers.
    fn pages(&self, fonts: impl FontSource + 'static, m: Messages) -> anyhow::Result<Print> {
        let isolate = |text: &String| m.isolate(text.clone());
        let listed = |answers: &[Option<Cell>]| {
            let numbered = answers
                .iter()
                .zip(1..)
                .filter_map(|(cell, number): (_, usize)| Some(cell.as_ref()?.numbered(number, m)));
            numbered.reduce(|all, next| all + "; " + &next).into_iter().collect()
        };
        let teams = self.teams.iter().map(|team| ListEntry {
            number: team.place.to_string(),
            lead: isolate(&team.name),
            text: words::share_right(team.right, team.of, m),
            rows: listed(&team.answers),
        });
        let questions = self.questions.iter().map(|question| ListEntry {
            number: question.number.to_string(),
            lead: isolate(&question.ask),
            text: words::share_right(question.right, question.of, m),
            rows: question.notes(m),
        });
        let pupils = self.pupils.iter().zip(1..).map(|(pupil, number): (_, usize)| ListEntry {
            number: number.to_string(),
            lead: format!("{} ({})", isolate(&pupil.name), isolate(&pupil.team)),
            text: words::share_right(pupil.right, pupil.of, m),
            rows: listed(&pupil.answers),
        });
        let lists = [
            (tr!(m, "results-teams"), teams.collect()),
            (tr!(m, "results-hardest"), questions.collect()),
            (tr!(m, "results-pupils"), pupils.collect()),
        ];
        Print::of_lists(&tr!(m, "results-title", board = &self.board), &lists, fonts, m)
    }
}

impl super::QuestionResult {
    /// The right answer and the commonest wrong one, each in a sentence.
    pub fn notes(&self, m: Messages) -> Vec<String> {
        let answer = self.answer.as_deref().map(words::after_colon);
        let mistake = self.mistake.as_ref().map(|mistake| {
            tr!(m, "results-mistake-is", answer = &mistake.answer, count = mistake.count)
        });
        answer
            .map(|answer| tr!(m, "answer-is", answer = answer))
            .into_iter()
            .chain(mistake)
            .collect()
    }
}

fn cells(answers: &[Option<Cell>]) -> impl Iterator<Item = Value<'_>> {
    answers.iter().map(|cell| cell.as_ref().map_or(Value::Blank, Value::Answer))
}

fn row<'a>(
    first: impl IntoIterator<Item = Value<'a>>,
    right: u32,
    of: u32,
    last: impl Iterator<Item = Value<'a>>,
) -> Vec<Value<'a>> {
    let share = if of == 0 { Value::Blank } else { Value::Share(share(right, of)) };
    let counts = [Value::Number(right as usize), Value::Number(of as usize), share];
    first.into_iter().chain(counts).chain(last).collect()
}

/// Every text is written as a string, so none can become a formula.
fn xlsx(tables: &[Table<'_>], m: Messages) -> anyhow::Result<Vec<u8>> {
    let plain = || rust_xlsxwriter::Format::new().set_align(FormatAlign::Top);
    // A cell that is formatted as text stays text even after somebody edits it.
    let text = || plain().set_num_format("@").set_text_wrap();
    let mut workbook = Workbook::new();
    for table in tables {
        let sheet = workbook.add_worksheet().set_name(&table.title)?.set_freeze_panes(1, 1)?;
        let mut widths = vec![0; table.rows[0].len()];
        for (row, values) in (0..).zip(&table.rows) {
            for ((column, value), widest) in (0..).zip(values).zip(&mut widths).take(MOST_COLUMNS) {
                let (words, format) = match value {
                    Value::Blank => continue,
                    &Value::Number(number) => {
                        sheet.write_number_with_format(row, column, number as f64, &plain())?;
                        continue;
                    }
                    &Value::Share(share) => {
                        let percent = plain().set_num_format("0%");
                        sheet.write_number_with_format(row, column, share, &percent)?;
                        continue;
                    }
                    Value::Text(words) if row == 0 => (words.clone(), text().set_bold()),
                    Value::Text(words) => (words.clone(), text()),
                    Value::Answer(cell) => {
                        let format = match cell.mark() {
                            '✓' => text().set_background_color(0xc6efce),
                            '✗' => text().set_background_color(0xffc7ce).set_italic(),
                            _ => text().set_background_color(0xffeb9c),
                        };
                        (cell.words(m).unwrap_or_else(|| cell.mark().into()), format)
                    }
                };
                let is_narrow = row == 0 || matches!(value, Value::Answer(_));
                let most = if is_narrow { ANSWER_COLUMN } else { WIDEST_COLUMN };
                *widest = width::of(&words).min(most).max(*widest);
                let words: String = words.chars().take(LONGEST_TEXT).collect();
                sheet.write_string_with_format(row, column, words, &format)?;
            }
        }
        for (column, widest) in (0..).zip(widths).take(MOST_COLUMNS) {
            sheet.set_column_width(column, widest as f64 + 3.0)?;
        }
    }
    Ok(workbook.save_to_buffer()?)
}

/// The tables one below another, as a spreadsheet in the user's language opens them.
fn csv(tables: &[Table<'_>], m: Messages) -> anyhow::Result<Vec<u8>> {
    let delimiter = if m.decimal(0.5, 1).contains(',') { b';' } else { b',' };
    // Without the byte order mark, Excel does not read UTF-8.
    let mut writer =
        csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::from("\u{feff}"));
    let field = |value: &Value<'_>| match value {
        Value::Text(text) if is_negative_number(text) => text.clone(),
        Value::Text(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => {
            format!("'{text}")
        }
        Value::Text(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        Value::Share(share) => format!("{}%", (100.0 * share).round()),
        Value::Answer(cell) => cell.marked(m),
        Value::Blank => String::new(),
    };
    let columns = tables.iter().map(|table| table.rows[0].len()).max().unwrap_or_default();
    let rows: Vec<Vec<&[Value<'_>]>> =
        tables.iter().map(|table| table.rows.iter().map(Vec::as_slice).collect()).collect();
    for row in rows.join(&&[][..]) {
        writer.write_record(
            (0..columns).map(|column| row.get(column).map(field).unwrap_or_default()),
        )?;
    }
    Ok(writer.into_inner()?)
}

fn is_negative_number(text: &str) -> bool {
    text.strip_prefix('-')
        .is_some_and(|digits| digits.replace(',', ".").parse::<f64>().is_ok_and(f64::is_finite))
}
