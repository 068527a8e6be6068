//! What kind of thing a column holds, going by its cells.

use std::collections::HashSet;

use crate::layout::Column;
use crate::pointer::as_number;
use crate::table::Table;

/// With fewer rows, repeats say nothing.
const ENOUGH_TO_REPEAT: usize = 4;
const FLAGS: [&str; 10] = ["0", "1", "true", "false", "yes", "no", "prawda", "fałsz", "tak", "nie"];
const TICKS: [&str; 3] = ["x", "✓", "✔"];

#[derive(Debug, Clone, Copy)]
pub(super) struct Profile {
    pub column: Column,
    /// How many of its cells are filled.
    pub filled: usize,
    /// How many different texts it has.
    distinct: usize,
    /// Most cells are questions by their look.
    pub is_asking: bool,
    /// Most cells have several words.
    pub is_sentences: bool,
    /// Most cells are numbers.
    pub is_numbers: bool,
    /// Most cells are one more than the cell above.
    pub is_numbering: bool,
    /// Every cell is a number larger than the one above.
    pub is_rising: bool,
    /// The letter, in lower case, that labels every cell: b for "B) Rome".
    pub letter: Option<char>,
    /// Every cell says yes or no, in words, by 1 and 0, or by a tick.
    pub is_flags: bool,
    /// Every cell is a tick, but for a heading.
    pub is_ticks: bool,
    /// Most cells are web addresses.
    pub is_links: bool,
}

impl Profile {
    pub fn of(body: &Table, column: Column) -> Self {
        let texts: Vec<_> = body.texts(column).collect();
        let mostly = |is: fn(&str) -> bool| share(texts.iter().copied(), is) > 0.5;
        let ordinal = |text: &str| {
            as_number(text.trim_end_matches(['.', ')']).trim_start_matches(['#', 'Q']))
        };
        let steps =
            texts.windows(2).map(|pair| ordinal(pair[0]).map(|it| it + 1.0).zip(ordinal(pair[1])));
        let counts_on =
            share(steps, |step| step.is_some_and(|(expected, found)| expected == found));
        let is_in = |words: &[&str], text: &str| words.contains(&text.to_lowercase().as_str());
        let letter = texts.first().and_then(|text| label(text));
        let under_heading = &texts[usize::from(texts.len() > 1)..];
        Self {
            column,
            filled: texts.len(),
            distinct: texts.iter().collect::<HashSet<_>>().len(),
            is_asking: mostly(is_asking),
            is_sentences: mostly(|text| text.split_whitespace().nth(2).is_some()),
            is_numbers: mostly(|text| as_number(text).is_some()),
            is_numbering: counts_on > 0.7 || texts == ["1"],
            is_rising: texts
                .is_sorted_by(|a, b| as_number(a).is_some() && as_number(a) < as_number(b)),
            letter: letter.filter(|_| texts.iter().all(|text| label(text) == letter)),
            is_flags: texts.iter().all(|text| is_in(&FLAGS, text) || is_in(&TICKS, text)),
            is_ticks: under_heading.iter().all(|text| is_in(&TICKS, text)),
            is_links: mostly(|text| text.starts_with("http://") || text.starts_with("https://")),
        }
    }

    /// Like a category or a time limit.
    pub fn is_repetitive(&self) -> bool {
        self.is_constant() || (self.filled >= ENOUGH_TO_REPEAT && 2 * self.distinct <= self.filled)
    }

    pub fn is_constant(&self) -> bool {
        self.filled > 2 && self.distinct == 1
    }

    /// Like questions, and most answers.
    pub fn is_varied(&self) -> bool {
        4 * self.distinct >= 3 * self.filled
    }
}

fn label(text: &str) -> Option<char> {
    match text.as_bytes() {
        [letter, b')' | b'.', b' ', ..] => Some(char::from(letter.to_ascii_lowercase())),
        _ => None,
    }
}

pub(super) fn is_asking(text: &str) -> bool {
    text.contains('?') || text.ends_with([':', '=', '…'])
}

/// The share of the items that pass a test, which is 0 if there are none.
pub(crate) fn share<T>(items: impl IntoIterator<Item = T>, is: impl Fn(T) -> bool) -> f64 {
    let (mut passed, mut all) = (0_u32, 0_u32);
    for item in items {
        passed += u32::from(is(item));
        all += 1;
    }
    f64::from(passed) / f64::from(all.max(1))
}
