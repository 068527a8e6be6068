//! Reads each row of a table by a layout, or says why it cannot.

use std::collections::BTreeSet;

use super::columns::{SURE, share};
use super::labels::{Labels, label_index, without_label};
use super::layout::{Answers, Column, Layout, Role};
use super::options::{self, Choice};
use super::pointer::{Pointer, as_number, is_letter_or_digit};
use super::table::{Row, Table};
use race_core::board::draft::Draft;
use race_core::board::limits;
use race_core::board::options::names_letters;
use race_core::board::schema::Key;
use race_core::board::text::{Text, Wording};

/// A question or, with no answer, a task.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub row: u32,
    pub ask: String,
    pub answer: Option<String>,
    /// Each unlike the answer and the others.
    pub wrong_answers: Vec<String>,
    /// The right answer's place among the options, from 1, if they keep their order.
    pub answer_position: Option<usize>,
}

/// A row that makes no card.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LeftOut {
    pub row: u32,
    /// Its question, or else its first cell.
    pub text: String,
    pub reason: Reason,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reason {
    NoQuestion,
    NoAnswer,
    /// What the "correct" cell says.
    NoSuchOption(String),
    /// A wrong answer has a star or a tick, with which some mark the right one.
    Starred(Column),
    /// This option names others by their letters, and they cannot keep those.
    NamesOptions(String),
    /// Past [`limits::TEXT`].
    TooLong(Column),
    /// A formula's error, such as `#DIV/0!`.
    FormulaError(Column),
    Uncomputed(Column),
    /// It has more cells than the other rows, so they have probably shifted.
    Overlong,
}

impl Entry {
    pub fn to_draft(&self) -> Draft {
        let text = |text: &String| Text(Wording::Shared(text.clone()));
        Draft::default()
            .with(Key::Ask, text(&self.ask))
            .with_some(Key::Answer, self.answer.as_ref().map(text))
            .with_items(Key::WrongAnswers, self.wrong_answers.iter().map(text))
            .with_some(Key::AnswerPosition, self.answer_position.map(|place| place as u8))
    }
}

/// What only the list as a whole can tell about a row.
#[derive(Debug, Clone, Copy)]
struct Habits {
    has_key_in_options: bool,
    labels_like_initials: bool,
}

pub(super) fn read(body: &Table, layout: &Layout) -> (Vec<Entry>, Vec<LeftOut>) {
    let taken: Vec<_> = layout.taken().into_iter().map(|(column, _)| column).collect();
    let (mut entries, mut left_out) = (Vec::new(), Vec::new());
    let habits = Habits {
        has_key_in_options: has_key_in_options(body, layout),
        labels_like_initials: labels_like_initials(body, layout),
    };
    for row in body.rows.iter().filter(|row| !is_filler(row, &taken)) {
        match check(row, &taken).and_then(|()| entry(row, layout, habits)) {
            Ok(entry) => entries.push(entry),
            Err(reason) => {
                let text = row.text(layout.question).unwrap_or(&row.cells[0].text).to_owned();
                left_out.push(LeftOut { row: row.number, text, reason });
            }
        }
    }
    shuffle_if_predictable(&mut entries);
    (entries, left_out)
}

/// A right answer that is always in the same place would give itself away.
fn shuffle_if_predictable(entries: &mut [Entry]) {
    let places: BTreeSet<_> = entries.iter().filter_map(|entry| entry.answer_position).collect();
    for entry in entries.iter_mut().filter(|_| places.len() == 1) {
        let mut all = entry.wrong_answers.iter().chain(&entry.answer);
        if !all.any(|option| names_letters(option)) {
            entry.answer_position = None;
        }
    }
}

/// Whether the "correct" cell's text is among the options in nearly all rows. If not, they may be
/// wrong answers only, and one that is like the right answer is a near miss.
fn has_key_in_options(body: &Table, layout: &Layout) -> bool {
    let Answers::Chosen { options, correct, .. } = &layout.answers else { return false };
    let found = body.rows.iter().filter_map(|row| {
        let options: Vec<_> = options.iter().map(|&column| row.text(column)).collect();
        let correct = row.text(*correct).filter(|_| options.iter().any(Option::is_some))?;
        Some(Pointer::Text.follow(correct, &options).is_some())
    });
    share(found, |is_found| is_found) >= SURE
}

/// Whether `A.`, `B.` and so on begin the options of so many rows that they cannot be initials.
fn labels_like_initials(body: &Table, layout: &Layout) -> bool {
    let rows = body.rows.iter().map(|row| options(row, layout).collect::<Vec<_>>());
    let rows: Vec<_> = rows.filter(|options| options.len() > 1).collect();
    let is_labelled =
        |options: &Vec<&str>| Labels::of(options.iter().copied()) == Some(Labels::LikeInitials);
    rows.len() > 1 && share(&rows, is_labelled) >= SURE
}

/// All that a row offers to choose from, right or wrong.
fn options<'a>(row: &'a Row, layout: &Layout) -> impl Iterator<Item = &'a str> {
    let is_option = |role| matches!(role, Role::Answer | Role::Wrong | Role::Option);
    let columns = layout.taken().into_iter().filter(move |&(_, role)| is_option(role));
    columns.filter_map(|(column, _)| row.text(column))
}

/// A template's unused row, which has only its number or a time.
fn is_filler(row: &Row, taken: &[Column]) -> bool {
    row.cells.iter().all(|cell| !taken.contains(&cell.column) && as_number(&cell.text).is_some())
}

fn check(row: &Row, taken: &[Column]) -> Result<(), Reason> {
    if row.is_overlong {
        return Err(Reason::Overlong);
    }
    taken.iter().filter_map(|&column| row.cell(column)).try_for_each(|cell| match &cell.text {
        _ if cell.is_uncomputed => Err(Reason::Uncomputed(cell.column)),
        text if is_formula_error(text) => Err(Reason::FormulaError(cell.column)),
        text if text.chars().count() > limits::TEXT => Err(Reason::TooLong(cell.column)),
        _ => Ok(()),
    })
}

/// `#DIV/0!`, `#NAZWA?`, `#N/A` or LibreOffice's `Err:502`. They are saved in a CSV as they show.
fn is_formula_error(text: &str) -> bool {
    let name = text.strip_prefix('#').and_then(|rest| rest.strip_suffix(['!', '?']));
    let is_name =
        |name: &str| name.len() > 2 && name.chars().all(|c| c.is_uppercase() || "/0".contains(c));
    name.is_some_and(is_name)
        || ["#N/A", "#N/D"].contains(&text)
        || ["Err:5", "Błąd:5"].iter().any(|it| text.starts_with(it))
}

fn entry(row: &Row, layout: &Layout, habits: Habits) -> Result<Entry, Reason> {
    let has_labels = Labels::of(options(row, layout))
        .is_some_and(|labels| labels == Labels::Plain || habits.labels_like_initials);
    let bare = |text| if has_labels { without_label(text) } else { text };
    let ask = row.text(layout.question).ok_or(Reason::NoQuestion)?.to_owned();
    let texts =
        |columns: &[Column]| columns.iter().map(|&column| row.text(column)).collect::<Vec<_>>();
    let (right, options) = match &layout.answers {
        Answers::None => (Vec::new(), Vec::new()),
        Answers::Given { answer, wrong } => {
            let mut starred =
                wrong.iter().chain([answer]).filter(|&&it| row.text(it).is_some_and(is_marked));
            if let (Some(column), None) =
                (starred.next().filter(|it| *it != answer), starred.next())
            {
                return Err(Reason::Starred(*column));
            }
            let answer = row.text(*answer).ok_or(Reason::NoAnswer)?;
            let mut options = texts(wrong);
            if has_labels {
                // The labels give the order.
                options.push(Some(answer));
                options.retain(Option::is_some);
                options.sort_by_key(|option| option.and_then(label_index));
            }
            (vec![answer], options)
        }
        Answers::Chosen { options, correct, pointer } => {
            let (options, correct) = (texts(options), row.text(*correct).ok_or(Reason::NoAnswer)?);
            let right = right_answers(correct, &options, *pointer, habits.has_key_in_options);
            (right.ok_or_else(|| Reason::NoSuchOption(correct.to_owned()))?, options)
        }
    };
    let right: Vec<_> = right.into_iter().map(bare).collect();
    let options: Vec<_> = options.into_iter().map(|option| option.map(bare)).collect();
    let Choice { wrong, position } = options::arrange(&right, &options)?;
    let answer = right.first().map(|&answer| answer.to_owned());
    Ok(Entry { row: row.number, ask, answer, wrong_answers: wrong, answer_position: position })
}

fn is_marked(text: &str) -> bool {
    const MARKS: [&str; 7] = ["*", "✓", "✔", "✅", "(correct)", "(poprawna)", "(dobra)"];
    let text = text.trim_end_matches('\u{fe0f}').to_lowercase();
    MARKS.iter().any(|mark| text != *mark && (text.starts_with(mark) || text.ends_with(mark)))
}

fn right_answers<'a>(
    correct: &'a str,
    options: &[Option<&'a str>],
    pointer: Pointer,
    has_key_in_options: bool,
) -> Option<Vec<&'a str>> {
    let follow = |pointer: Pointer| {
        Some(pointer.follow(correct, options)?.into_iter().filter_map(|it| options[it]).collect())
    };
    let is_number = |text: &str| as_number(text).is_some();
    let is_alike = |option: &&str| {
        if is_number(correct) { is_number(option) } else { option.chars().count() == 1 }
    };
    // A lone "B" or "2" among options that are words is a pointer, and never the answer itself.
    let could_be_pointer = is_letter_or_digit(correct) || is_number(correct);
    let has_options = options.iter().any(Option::is_some);
    if pointer == Pointer::Text && !(has_key_in_options && has_options) {
        let is_answer = !could_be_pointer
            || !has_options
            || options.iter().flatten().any(|option| *option == correct || is_alike(option));
        return is_answer.then(|| vec![correct]);
    }
    follow(pointer).or_else(|| match pointer {
        // "Mickiewicz" must not make a wrong answer of "Adam Mickiewicz".
        Pointer::Text => None,
        _ if is_letter_or_digit(correct) => None,
        // An open question among the others.
        _ if !has_options => Some(vec![correct]),
        _ => follow(Pointer::Text),
    })
}
