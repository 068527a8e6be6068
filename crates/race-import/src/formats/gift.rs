//! Moodle's GIFT: `::Title:: Question {=right ~wrong ####explanation}`, with an empty line after each.

use termio::lang::Lang;

use crate::Reason;
use crate::entry::Item;
use crate::html::{self, PICTURE};
use crate::workbook::Conventions;

/// What a backslash can make plain text of. Until a question is taken apart, each stands as a
/// private character, counted from [`ESCAPED`].
const SPECIAL: [char; 8] = ['\\', ':', '#', '=', '{', '}', '~', 'n'];
const ESCAPED: u32 = 0x10_ff00;

/// `None` unless most paragraphs have answers in braces.
pub(super) fn read(text: &str, lang: Lang) -> Option<Vec<Item>> {
    let paragraphs = text.contains('{').then(|| paragraphs(text))?;
    let marked = paragraphs.iter().filter(|(_, text)| has_answers(text)).count();
    let item = |(row, text): &(u32, String)| {
        let mut item = Item { row: *row, ..Item::default() };
        item.fault = fill(&mut item, text, lang).err();
        item
    };
    (marked > 0 && 2 * marked >= paragraphs.len()).then(|| paragraphs.iter().map(item).collect())
}

/// Each with its first line's number, and without comments and categories.
fn paragraphs(text: &str) -> Vec<(u32, String)> {
    let mut paragraphs: Vec<(u32, String)> = Vec::new();
    let mut is_open = false;
    for (number, line) in (1..).zip(text.lines()) {
        if line.trim().is_empty() {
            is_open = false;
        } else if !["//", "$CATEGORY:"].iter().any(|start| line.trim().starts_with(start)) {
            match paragraphs.last_mut().filter(|_| is_open) {
                Some((_, paragraph)) => paragraph.extend(["\n", &hide_escaped(line)]),
                None => paragraphs.push((number, hide_escaped(line))),
            }
            is_open = true;
        }
    }
    paragraphs
}

fn has_answers(paragraph: &str) -> bool {
    let Some((_, answers, after)) = split_braces(paragraph) else { return false };
    // `x^{T}` is mathematics.
    let is_truth = truth(answers).is_some() && after.trim().is_empty();
    is_truth || (answers.starts_with(['=', '~', '#']) && !after.trim().contains('\n'))
}

fn split_braces(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once('{')?;
    let (answers, after) = rest.split_once('}')?;
    Some((before, answers.trim(), after))
}

fn truth(answers: &str) -> Option<bool> {
    match without_feedback(answers) {
        "T" | "TRUE" => Some(true),
        "F" | "FALSE" => Some(false),
        _ => None,
    }
}

fn fill(item: &mut Item, paragraph: &str, lang: Lang) -> Result<(), Reason> {
    let titled = paragraph.trim().strip_prefix("::").and_then(|rest| rest.split_once("::"));
    let (title, text) = titled.unwrap_or(("", paragraph));
    let (before, answers, after) = split_braces(text).unwrap_or((text, "", ""));
    let stem = match (before.trim(), after.trim()) {
        ("", "") => title.to_owned(),
        (before, "") => before.to_owned(),
        _ => format!("{before}_____{after}"),
    };
    let format = split_format(&stem).0;
    let plain = |text: &str| plain(text, format);
    item.ask = plain(&stem);
    let (answers, explanation) = answers.rsplit_once("####").unwrap_or((answers, ""));
    item.explanation = Some(plain(explanation));
    if after.contains('{')
        || answers.contains('{')
        || (answers.contains("->") && !answers.contains('~'))
    {
        return Err(Reason::OtherKind);
    } else if let Some(is_true) = truth(answers) {
        let Conventions { yes, no, .. } = Conventions::of(lang);
        item.options = vec![yes.clone(), no.clone()];
        item.right = vec![item.options[usize::from(!is_true)].clone()];
        return Ok(());
    }
    let numbers = answers.strip_prefix('#');
    let all = split_answers(numbers.unwrap_or(answers));
    let with_credit = |least: f64| all.iter().filter(move |(credit, _)| *credit >= least);
    if answers.contains('~') && numbers.is_none() {
        // Beside an option with full credit, one that earns a part is neither right nor wrong.
        let least = if with_credit(100.0).count() > 0 { 100.0 } else { f64::MIN_POSITIVE };
        let clear = all.iter().filter(|(credit, _)| *credit >= least || *credit <= 0.0);
        item.options = clear.map(|(_, text)| plain(text)).collect();
        item.right = with_credit(least).map(|(_, text)| plain(text)).collect();
    } else {
        let right = with_credit(100.0).map(|(_, text)| plain(text));
        item.right =
            right.map(|text| if numbers.is_some() { number(&text) } else { text }).collect();
        // Only a person can judge an answer that has a margin or a wildcard.
        item.is_typed = !item.right.iter().any(|right| right.contains(['±', '–', '*']));
        item.right.truncate(if item.is_typed { usize::MAX } else { 1 });
    }
    if item.right.is_empty() { Err(Reason::NoAnswer) } else { Ok(()) }
}

/// Each answer's credit in percent, and its text.
fn split_answers(answers: &str) -> Vec<(f64, &str)> {
    let is_answer = |line: &str| line.starts_with(['=', '~']) && !line[1..].contains('~');
    let lines: Vec<_> = answers.lines().map(str::trim).collect();
    // With a line for each answer, a later `=` in the line is plainly a part of its text.
    let parts = if lines.len() > 1 && lines.iter().all(|line| is_answer(line)) {
        lines
    } else {
        let marks = answers.match_indices(['=', '~']).map(|(index, _)| index);
        let bounds: Vec<_> = [0].into_iter().chain(marks).chain([answers.len()]).collect();
        bounds.windows(2).map(|pair| answers[pair[0]..pair[1]].trim()).collect()
    };
    let is_choice = answers.contains('~');
    let answers = parts.into_iter().filter(|part| !part.is_empty()).map(|part| {
        let is_right = part.starts_with('=') || !is_choice;
        let text = without_feedback(part.strip_prefix(['=', '~']).unwrap_or(part));
        let weighted = text.strip_prefix('%').and_then(|rest| rest.split_once('%'));
        let weighted = weighted.and_then(|(credit, text)| Some((credit.parse().ok()?, text)));
        weighted.unwrap_or((if is_right { 100.0 } else { 0.0 }, text))
    });
    answers.collect()
}

fn without_feedback(answer: &str) -> &str {
    answer.split('#').next().unwrap_or(answer).trim()
}

/// `3.14:0.01` has a margin, and `1..5` is a range.
fn number(answer: &str) -> String {
    match answer.split_once(':') {
        Some((number, margin)) if margin.trim().parse() == Ok(0.0) => number.to_owned(),
        Some((number, margin)) => format!("{number} ± {margin}"),
        None => answer.replace("..", "–"),
    }
}

fn split_format(text: &str) -> (Option<&'static str>, &str) {
    let text = text.trim();
    let format = ["[html]", "[moodle]", "[plain]", "[markdown]"]
        .into_iter()
        .find(|name| text.starts_with(name));
    (format, text[format.map_or(0, str::len)..].trim_start())
}

/// A text as it is shown. Without a format of its own, it has that of its question.
fn plain(text: &str, usual_format: Option<&str>) -> String {
    let (format, text) = split_format(text);
    let text: String = text.chars().map(reveal_escaped).collect();
    match format.or(usual_format) {
        Some("[plain]") => text,
        Some("[markdown]") if text.contains("![") => format!("{text}{PICTURE}"),
        format if format == Some("[html]") || html::has_markup(&text) => html::plain(&text),
        _ => text,
    }
}

fn hide_escaped(line: &str) -> String {
    let mut hidden = String::new();
    let mut characters = line.chars().peekable();
    while let Some(c) = characters.next() {
        let index =
            SPECIAL.iter().position(|special| c == '\\' && characters.peek() == Some(special));
        let private = index.and_then(|index| char::from_u32(ESCAPED + index as u32));
        characters.next_if(|_| private.is_some());
        hidden.push(private.unwrap_or(c));
    }
    hidden
}

fn reveal_escaped(c: char) -> char {
    match u32::from(c).checked_sub(ESCAPED).and_then(|index| SPECIAL.get(index as usize)) {
        Some('n') => '\n',
        special => special.copied().unwrap_or(c),
    }
}
