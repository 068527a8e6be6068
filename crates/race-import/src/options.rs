//! Turns the options of a question, as its author ordered them, into those of a card.

use race_core::board::limits;
use race_core::board::options::names_letters;

use crate::Reason;

/// The answers of one card.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Choice {
    pub wrong: Vec<String>,
    /// The right answer's place from 1, if the author gave it one.
    pub position: Option<usize>,
}

/// Keeps the first of the `right` answers, and as many different wrong ones as a card holds.
///
/// An option such as "Both A and B" is true only while A and B stay where they were, so a question
/// that would have them moved is refused.
pub(super) fn arrange(right: &[&str], options: &[Option<&str>]) -> Result<Choice, Reason> {
    let mut choice = Choice { wrong: Vec::new(), position: None };
    let mut kept = Vec::new();
    for &option in options.iter().flatten().filter(|_| !right.is_empty()) {
        if kept.contains(&option) || (option != right[0] && right.contains(&option)) {
            continue;
        } else if option == right[0] {
            choice.position = Some(kept.len() + 1);
        } else if choice.wrong.len() < limits::WRONG_ANSWERS {
            choice.wrong.push(option.to_owned());
        } else {
            continue;
        }
        kept.push(option);
    }
    if choice.wrong.is_empty() {
        return Ok(Choice { position: None, ..choice });
    }
    let listed = options.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    let is_unmoved = choice.position.is_some() && kept.len() == listed;
    match kept.iter().chain(right.first()).find(|option| names_letters(option)) {
        Some(&option) if !is_unmoved => Err(Reason::NamesOptions(option.to_owned())),
        _ => Ok(choice),
    }
}
