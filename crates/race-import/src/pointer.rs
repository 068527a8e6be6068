//! How a "correct" cell says which option is right.

use crate::columns::{Name, heading};
use crate::labels;

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "camelCase")]
pub enum Pointer {
    Letter,
    Number,
    #[value(name = "number-from-0")]
    NumberFromZero,
    Text,
}

/// Words that join letters or numbers, as in "1 and 3".
const CONJUNCTIONS: [&str; 3] = ["and", "oraz", "i"];
/// A cell that is longer is a text, and not a list of letters or numbers.
const LONGEST_POINTER: usize = 40;

impl Pointer {
    pub const ALL: [Self; 4] = [Self::Letter, Self::Number, Self::NumberFromZero, Self::Text];

    /// The indices of the options that a key calls right. `None` unless they are all there.
    pub(crate) fn follow(self, key: &str, options: &[impl AsRef<str>]) -> Option<Vec<usize>> {
        let options: Vec<_> = options.iter().map(AsRef::as_ref).collect();
        let indices = match self {
            Self::Letter => letters(key).or_else(|| labelled(key, &options))?,
            Self::Number => {
                numbers(key)?.iter().map(|number| number.checked_sub(1)).collect::<Option<_>>()?
            }
            // "Option 2" is the second.
            Self::NumberFromZero if key.starts_with(char::is_alphabetic) && !key.ends_with('0') => {
                return None;
            }
            Self::NumberFromZero => numbers(key)?,
            Self::Text => texts(key, &options)?,
        };
        let is_there = |&index: &usize| options.get(index).is_some_and(|text| !text.is_empty());
        (!indices.is_empty() && indices.iter().all(is_there)).then_some(indices)
    }
}

/// Whether a cell looks like the letter of an option, be there such an option or not.
pub(crate) fn is_letter(cell: &str) -> bool {
    letters(cell).is_some_and(|letters| letters.len() == 1)
}

pub(crate) fn is_letter_or_digit(cell: &str) -> bool {
    is_letter(cell) || numbers(cell).is_some_and(|numbers| matches!(numbers[..], [0..=9]))
}

/// The number that a cell is, written with a decimal point or comma.
pub(crate) fn as_number(cell: &str) -> Option<f64> {
    let has_digit = cell.len() < LONGEST_POINTER && cell.contains(|c: char| c.is_ascii_digit());
    has_digit.then(|| cell.replace(',', ".").parse().ok())?
}

fn letters(cell: &str) -> Option<Vec<usize>> {
    let index = |letter: u8| usize::from(letter.to_ascii_lowercase() - b'a');
    let is_letter = |byte: &u8| matches!(byte, b'a'..=b'h' | b'A'..=b'H');
    match cell.as_bytes() {
        // "AC"
        run @ [_, _, ..] if run.iter().all(|byte| matches!(byte, b'A'..=b'F')) => {
            run.is_sorted_by(|a, b| a < b).then(|| run.iter().copied().map(index).collect())
        }
        _ => tokens(cell, |token| match token.as_bytes() {
            [letter] if is_letter(letter) => Some(index(*letter)),
            _ => None,
        }),
    }
}

/// A key such as "B) Paris", if its letter and its text agree.
fn labelled(key: &str, options: &[&str]) -> Option<Vec<usize>> {
    let label = labels::split(key)?;
    (loosely(options.get(label.index)?) == loosely(label.text)).then(|| vec![label.index])
}

fn numbers(cell: &str) -> Option<Vec<usize>> {
    match as_number(cell).filter(|number| number.fract() == 0.0) {
        // "2.0", where "1.3" is a list.
        Some(whole) => (whole >= 0.0).then(|| vec![whole as usize]),
        None => tokens(cell, |token| token.parse().ok()),
    }
}

/// Reads each item of a list such as "1, 3" or "Option B".
fn tokens(cell: &str, read: impl Fn(&str) -> Option<usize>) -> Option<Vec<usize>> {
    if cell.len() > LONGEST_POINTER {
        return None;
    }
    let cell = cell.to_lowercase();
    let words = cell.split(|c: char| c.is_whitespace() || ",;.|&_()[]#".contains(c));
    let items = words.filter(|word| !CONJUNCTIONS.contains(word)).map(|word| {
        // The word may be joined to its label, as in "optionB".
        let label_start = word.floor_char_boundary(word.len().saturating_sub(1));
        [word.len(), label_start]
            .into_iter()
            .find(|&end| is_option_word(&word[..end]))
            .map_or(word, |end| &word[end..])
    });
    items.filter(|item| !item.is_empty()).map(read).collect()
}

fn is_option_word(word: &str) -> bool {
    let is_one = |name| matches!(name, Name::Answer | Name::Option);
    word.len() > 2
        && heading(word).is_some_and(|heading| heading.label.is_none() && is_one(heading.name))
}

fn texts(cell: &str, options: &[&str]) -> Option<Vec<usize>> {
    let find = |text: &str| {
        // Letter case can be the whole point: "Co" is not "CO".
        options.iter().position(|option| *option == text).or_else(|| {
            let (label, text) = (labels::split(text).map(|label| label.index), loosely(text));
            let mut alike = (0..options.len()).filter(|&index| loosely(options[index]) == text);
            let index = alike.next().filter(|_| alike.next().is_none())?;
            // In "A) rose", the letter has to agree.
            label.is_none_or(|label| label == index).then_some(index)
        })
    };
    if let Some(index) = find(cell) {
        return Some(vec![index]);
    }
    // "2,5" is one number, even beside the options 2 and 5.
    let parts = cell.split([',', ';', '|', '\n']).map(str::trim);
    let parts = parts.map(|part| find(part).filter(|_| as_number(part).is_none()));
    parts.take(options.len() + 1).collect()
}

/// Without letter case, a label such as "b)", a full stop, and doubled spaces.
fn loosely(text: &str) -> String {
    let text = labels::without_label(text).trim_end_matches('.');
    // "1,000" may be a thousand.
    let has_thousands = text.rsplit_once([',', '.']).is_some_and(|(_, digits)| digits.len() == 3);
    match as_number(text).filter(|_| !has_thousands) {
        Some(number) => number.to_string(),
        None => text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase(),
    }
}
