//! How a "correct" cell says which option is right.

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Pointer {
    Letter,
    Number,
    #[value(name = "number-from-0")]
    NumberFromZero,
    Text,
}

/// Words that stand beside a letter or a number, as in "Option B" or "1 and 3".
const FILLERS: [&str; 10] =
    ["option", "answer", "choice", "and", "odpowiedź", "odpowiedz", "odp", "opcja", "oraz", "i"];
/// A cell that is longer is a text, and not a list of letters or numbers.
const LONGEST_POINTER: usize = 40;

impl Pointer {
    pub const ALL: [Self; 4] = [Self::Letter, Self::Number, Self::NumberFromZero, Self::Text];

    /// The indices of the options that a cell calls right. `None` unless they are all there.
    pub(super) fn follow(self, cell: &str, options: &[Option<&str>]) -> Option<Vec<usize>> {
        let indices = match self {
            Self::Letter => letters(cell)?,
            Self::Number => {
                numbers(cell)?.iter().map(|it| it.checked_sub(1)).collect::<Option<_>>()?
            }
            Self::NumberFromZero => numbers(cell)?,
            Self::Text => texts(cell, options)?,
        };
        let is_there = |&index: &usize| options.get(index).is_some_and(Option::is_some);
        (!indices.is_empty() && indices.iter().all(is_there)).then_some(indices)
    }
}

/// Whether a cell looks like the letter or the number of an option, be there such an option or not.
pub(super) fn is_letter_or_digit(cell: &str) -> bool {
    let is_digit = |numbers: Vec<usize>| matches!(numbers[..], [0..=9]);
    letters(cell).is_some_and(|it| it.len() == 1) || numbers(cell).is_some_and(is_digit)
}

/// The number that a cell is, written with a decimal point or comma.
pub(super) fn as_number(cell: &str) -> Option<f64> {
    let has_digit = cell.len() < LONGEST_POINTER && cell.contains(|c: char| c.is_ascii_digit());
    has_digit.then(|| cell.replace(',', ".").parse().ok())?
}

fn letters(cell: &str) -> Option<Vec<usize>> {
    let index = |letter: u8| usize::from(letter.to_ascii_lowercase() - b'a');
    let is_letter = |byte: &u8| matches!(byte, b'a'..=b'h' | b'A'..=b'H');
    match cell.as_bytes() {
        // "B) Paris"
        [letter, b')', b' ', rest @ ..] if is_letter(letter) && !rest.contains(&b')') => {
            Some(vec![index(*letter)])
        }
        // "AC"
        run @ [_, _, ..] if run.iter().all(|it| matches!(it, b'A'..=b'F')) => {
            run.is_sorted_by(|a, b| a < b).then(|| run.iter().copied().map(index).collect())
        }
        _ => tokens(cell, |token| match token.as_bytes() {
            [letter] if is_letter(letter) => Some(index(*letter)),
            _ => None,
        }),
    }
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
    let bare =
        words.map(|word| FILLERS.iter().find_map(|it| word.strip_prefix(it)).unwrap_or(word));
    bare.filter(|token| !token.is_empty()).map(read).collect()
}

fn texts(cell: &str, options: &[Option<&str>]) -> Option<Vec<usize>> {
    let find = |text: &str| {
        let first =
            |is_it: &dyn Fn(&str) -> bool| options.iter().position(|it| it.is_some_and(is_it));
        // Letter case can be the whole point: "Co" is not "CO".
        first(&|option| option == text).or_else(|| {
            let text = loosely(text);
            first(&|option| loosely(option) == text)
        })
    };
    if let Some(index) = find(cell) {
        return Some(vec![index]);
    }
    // "2,5" is one number, even beside the options 2 and 5.
    let parts = cell.split([',', ';', '|', '\n']).map(str::trim);
    parts
        .map(|part| find(part).filter(|_| as_number(part).is_none()))
        .take(options.len() + 1)
        .collect()
}

/// Without letter case, a label such as "b)", a full stop, and doubled spaces.
fn loosely(text: &str) -> String {
    let unlabelled = text.split_once(") ").filter(|(label, _)| label.len() == 1);
    let text = unlabelled.map_or(text, |(_, rest)| rest).trim_end_matches('.');
    // "1,000" may be a thousand.
    let has_thousands = text.rsplit_once([',', '.']).is_some_and(|(_, digits)| digits.len() == 3);
    match as_number(text).filter(|_| !has_thousands) {
        Some(number) => number.to_string(),
        None => text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase(),
    }
}
