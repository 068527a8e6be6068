//! Short labels for pawns, made from their owners' names.

use termio::text::printable;
use termio::width;

/// The most columns that a label takes.
const MAX_WIDTH: usize = 2;

/// A different label for each name: its initial if no other has that, or else the initial and one
/// more letter, as in `Mu`, `Mi`, `Ma`.
pub fn initials(names: &[&str]) -> Vec<String> {
    let options: Vec<Vec<String>> = names.iter().map(|name| options(name)).collect();
    let mut labels: Vec<String> = Vec::new();
    for own in &options {
        let is_shared = options.iter().filter(|other| other.first() == own.first()).count() > 1;
        let numbers = (1..).map(|number: usize| number.to_string());
        let mut all = own.iter().skip(is_shared.into()).cloned().chain(numbers);
        labels.extend(all.find(|label| !labels.contains(label)));
    }
    labels
}

/// The initial, and then its pairs with other characters of the name, the most telling first.
fn options(name: &str) -> Vec<String> {
    let name = printable(name.trim());
    let Some(initial) = name.chars().flat_map(char::to_uppercase).next() else { return Vec::new() };
    let last_digit = name.chars().last().filter(char::is_ascii_digit);
    let later_words = name.split([' ', '-']).skip(1).filter_map(|word| word.chars().next());
    let seconds = last_digit
        .into_iter()
        .chain(later_words)
        .chain(name.chars().skip(1))
        .filter(|c| c.is_alphanumeric());
    let pairs = seconds.map(|second| format!("{initial}{second}"));
    // `Player 3` is known by its number.
    let all = last_digit.is_none().then(|| initial.to_string()).into_iter().chain(pairs);
    all.filter(|label| (1..=MAX_WIDTH).contains(&width::of(label))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_is_its_owners_and_unlike_the_others() {
        let cases: [(&[&str], &str); 7] = [
            (&["łucja", "Jan"], "Ł J"),
            (&["Mum", "Mia", "Max", "Dad"], "Mu Mi Ma D"),
            (&["Mia", "Mike"], "Mi Mk"),
            (&["Ola Nowak", "Ola Kos"], "ON OK"),
            (&["Player 1", "Player 2", "Player 10"], "P1 P2 P0"),
            (&["Ola", "Computer 1", "Computer 2"], "O C1 C2"),
            (&["太郎", "太一", "🐸", "\u{301}"], "1 2 🐸 3"),
        ];
        for (names, labels) in cases {
            assert_eq!(initials(names).join(" "), labels);
        }
    }
}
