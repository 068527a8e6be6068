//! Text that runs from right to left, such as Hebrew and Arabic, among text that does not.
//!
//! Unicode's isolates keep the two from disturbing each other. They are for pages and prints, since
//! a terminal would draw them as boxes.

const LEFT_TO_RIGHT: char = '\u{2066}';
const RIGHT_TO_LEFT: char = '\u{2067}';
const END: char = '\u{2069}';

/// Whether this character begins or ends an isolate.
pub fn is_mark(character: char) -> bool {
    matches!(character, LEFT_TO_RIGHT | RIGHT_TO_LEFT | END)
}

/// Whether most of a text's words run from right to left. Going by the first word, as Unicode does,
/// would turn round an English question that begins with a Hebrew word.
pub fn is_right_to_left(text: &str) -> bool {
    let vote = |word: &str| {
        let mut letters = word.chars().filter(|character| character.is_alphabetic());
        match letters.next() {
            Some(first) if is_of_right_to_left_script(first) => 1,
            // A lone letter, such as x in a formula, belongs to no language.
            Some(_) if letters.next().is_some() => -1,
            _ => 0,
        }
    };
    text.split_whitespace().map(vote).sum::<isize>() > 0
}

/// The text in isolates, if it has anything that runs from right to left and is not in them yet.
pub fn isolate_if_needed(text: String) -> String {
    if text.contains(is_of_right_to_left_script) { isolate(&text) } else { text }
}

/// Each line of the text in an isolate, unless the text has some already.
pub fn isolate(text: &str) -> String {
    if text.contains(is_mark) {
        return text.to_owned();
    }
    let start = if is_right_to_left(text) { RIGHT_TO_LEFT } else { LEFT_TO_RIGHT };
    let isolate_line = |line: &str| match line.trim_start_matches(' ') {
        "" => line.to_owned(),
        words => format!("{}{start}{words}{END}", &line[..line.len() - words.len()]),
    };
    text.split('\n').map(isolate_line).collect::<Vec<_>>().join("\n")
}

/// Whether a line is one right-to-left isolate, and so no part of a sentence. Its end may be cut off.
pub fn is_right_to_left_isolate(line: &str) -> bool {
    let inside = line.trim().strip_prefix(RIGHT_TO_LEFT);
    inside.is_some_and(|inside| !inside.trim_end_matches(END).contains(END))
}

/// Unicode keeps these blocks for such scripts.
fn is_of_right_to_left_script(character: char) -> bool {
    matches!(
        character,
        '\u{590}'..='\u{8ff}'
            | '\u{fb1d}'..='\u{fdff}'
            | '\u{fe70}'..='\u{fefc}'
            | '\u{10800}'..='\u{10fff}'
            | '\u{1e800}'..='\u{1efff}'
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_runs_as_most_of_its_words_do() {
        for text in ["מה פירוש המילה dog בעברית?", "كم يساوي 12 − 5 ؟", "פתור: x + y = z"]
        {
            assert!(is_right_to_left(text), "{text}");
        }
        for text in ["שָׁלוֹם means?", "What is ירושלים?", "12 - 5"] {
            assert!(!is_right_to_left(text), "{text}");
        }
    }

    #[test]
    fn only_what_needs_it_is_isolated_and_only_once() {
        assert_eq!(isolate_if_needed("Łucja 太郎".into()), "Łucja 太郎");
        let isolated = isolate_if_needed("אב\n\n  גד".into());
        assert_eq!(isolated, "\u{2067}אב\u{2069}\n\n  \u{2067}גד\u{2069}");
        assert_eq!(isolate_if_needed(isolated.clone()), isolated);
    }
}
