//! What a heading says about its column. The words are in `words.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A longer cell is a sentence.
const LONGEST_BYTES: usize = 200;
const MOST_WORDS: usize = 5;

/// Each word, and the name of its line.
static WORDS: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
    let lines = include_str!("words.txt").lines().filter(|line| !line.starts_with('#'));
    let lists = lines.filter_map(|line| line.split_once(": "));
    lists.flat_map(|(kind, list)| list.split(' ').map(move |word| (folded(word), kind))).collect()
});

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Name {
    Question,
    Task,
    /// The left side of a word list, or the answer to a clue.
    Term,
    /// Either side of a word list.
    Language,
    Answer,
    Option,
    /// No more than a letter or a digit, as over an option.
    Label,
    Wrong,
    Correct,
    /// Another right answer.
    Also,
    /// Another right answer to some authors, and an option to others.
    Alternative,
    Explanation,
    Picture,
    /// Numbering, a category, a time limit and the like.
    Other,
    /// A word such as "Country", which does not tell the column's role.
    Noun,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Heading {
    pub name: Name,
    /// 2 for "Answer 2" and for "Option B".
    pub label: Option<u8>,
    pub language: Option<&'static str>,
}

/// The heading that a cell is, if every word of it is known.
pub(crate) fn heading(cell: &str) -> Option<Heading> {
    let words = Some(cell).filter(|cell| cell.len() <= LONGEST_BYTES).map(words)?;
    let label = words.iter().rev().find_map(|word| as_label(word));
    let others = words.iter().filter(|word| as_label(word).is_none());
    let kinds: Vec<_> = others.map(|word| WORDS.get(word).copied()).collect::<Option<_>>()?;
    let has = |kind| kinds.contains(&kind);
    let language = kinds.iter().find_map(|kind| kind.strip_prefix('@'));
    let is_answer = has("answer") || has("option");
    let name = match label {
        _ if words.len() > MOST_WORDS => return None,
        None if has("explanation") && !has("correct") && !has("wrong") => Name::Explanation,
        // "Correct time" may be the answer, or a remark on it.
        _ if has("other") && (has("correct") || has("wrong")) => return None,
        _ if has("picture") => Name::Picture,
        _ if has("other") || has("explanation") => Name::Other,
        _ if has("wrong") => Name::Wrong,
        _ if has("also") => Name::Also,
        _ if has("alternative") => Name::Alternative,
        _ if has("correct") => Name::Correct,
        _ if has("noun") => Name::Noun,
        Some(_) if is_answer => Name::Option,
        None if is_answer && has("numbering") => Name::Correct,
        _ if has("numbering") => Name::Other,
        _ if has("option") => Name::Option,
        _ if has("answer") => Name::Answer,
        None if has("question") => Name::Question,
        None if has("task") => Name::Task,
        None if language.is_some() => Name::Language,
        None if has("term") => Name::Term,
        Some(_) if kinds.is_empty() && words.len() <= 2 => Name::Label,
        Some(_) if has("term") => Name::Noun,
        _ => return None,
    };
    Some(Heading { name, label, language })
}

/// Whether a question speaks of "the underlined word" or the like.
pub(crate) fn speaks_of_emphasis(question: &str) -> bool {
    static STEMS: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let lists =
            include_str!("words.txt").lines().filter_map(|line| line.strip_prefix("emphasis: "));
        lists.flat_map(|list| list.split(' ')).chain(["in bold", "bold word"]).collect()
    });
    // In a word list, such a word is only a word.
    let is_sentence = question.split_whitespace().nth(2).is_some();
    let question = question.to_lowercase();
    is_sentence && STEMS.iter().any(|stem| question.contains(stem))
}

fn as_label(word: &str) -> Option<u8> {
    match word.as_bytes() {
        [digit @ b'0'..=b'9'] => Some(digit - b'0'),
        [letter @ b'a'..=b'h'] => Some(letter - b'a' + 1),
        _ => None,
    }
}

/// The words up to a remark such as "(optional)" or "- max 75 characters". `optionA`, `option_a` and
/// `Option1` are two words each.
fn words(cell: &str) -> Vec<String> {
    let cell = cell.trim_start_matches('(').replace("L.p", "Lp").replace("l.p", "lp");
    let end = ["(", " - ", " – "].iter().filter_map(|remark| cell.find(remark)).min();
    let mut spaced = String::new();
    let mut last = ' ';
    for c in cell[..end.unwrap_or(cell.len())].chars() {
        if (last.is_lowercase() && c.is_uppercase())
            || last.is_numeric() != c.is_numeric()
            || c == '#'
        {
            spaced.push(' ');
        }
        spaced.push(c);
        last = c;
    }
    let words = spaced.split(|c: char| c.is_whitespace() || "_-.:/)*".contains(c));
    words.filter(|word| !word.is_empty()).map(folded).collect()
}

/// In lower case and without accents.
fn folded(word: &str) -> String {
    word.to_lowercase().replace('ł', "l").nfd().filter(|&c| !is_combining_mark(c)).collect()
}
