//! Moodle's Aiken, and the same as people type it: a question, a line for each lettered option, and
//! either a line such as `Answer: B` or a star at the right one.

use crate::columns::{Name, heading};
use crate::entry::Item;
use crate::labels::{self, split_number};
use crate::pointer::is_letter_or_digit;
use crate::{Cause, Error, Pointer, Reason};

/// The lines over which one option may run on.
const MOST_WRAPPED: usize = 3;

#[derive(Debug, Clone, Copy)]
struct Line<'a> {
    number: u32,
    text: &'a str,
    /// Whether an empty line, or nothing, stands before it.
    begins_paragraph: bool,
}

#[derive(Default)]
struct Block<'a> {
    /// All that stands between the last block and the options: the question, and maybe titles.
    above: Vec<Line<'a>>,
    /// Each with its star, if it has one.
    options: Vec<String>,
    key: Option<&'a str>,
    /// Whether an answer that has no options may go on in the next line.
    runs_on: bool,
    explanation: Option<&'a str>,
}

/// `None` unless the text is made of such questions.
pub(super) fn read(text: &str) -> Option<Result<Vec<Item>, Error>> {
    let plain: String = text.lines().map(|line| without_markdown(line) + "\n").collect();
    let (mut lines, mut begins_paragraph) = (Vec::new(), true);
    for (number, text) in (1..).zip(plain.lines()) {
        let is_empty = text.trim().is_empty();
        lines.extend((!is_empty).then_some(Line { number, text, begins_paragraph }));
        begins_paragraph = is_empty;
    }
    let (blocks, rest) = blocks(&lines);
    let is_question = |block: &&Block<'_>| block.options.len() > 1 || block.key.is_some();
    let questions: Vec<_> = blocks.iter().filter(is_question).collect();
    let covered: usize = questions.iter().map(|block| 2 + block.options.len()).sum();
    if 3 * covered < lines.len() {
        return None;
    }
    let keyed = questions.iter().filter(|block| block.key.is_some()).count();
    let starred = questions.iter().filter(|block| !block.starred().is_empty()).count();
    // One question is too few to tell a mark from the star of `SELECT *`.
    let is_in_doubt = matches!(questions[..], [only] if only.key.is_none()
        && only.options.iter().any(|option| option.ends_with('*')));
    if 2 * (keyed + starred) <= questions.len() || is_in_doubt {
        // The cells of a CSV can have such lines too, but within quotes.
        let quotes =
            ["\",", "\";", "\"\t", ",\"", ";\"", "\t\""].map(|sign| text.matches(sign).count());
        if quotes.iter().sum::<usize>() >= questions.len() {
            return None;
        }
        return Some(Err(super::doubt(Cause::NoKey, text)));
    }
    // Where most questions have only a line for the answer, a star is a part of the text.
    let has_stars = starred > keyed || (starred > 1 && 2 * starred > keyed);
    let mut items = Vec::new();
    for block in &blocks {
        let (titles, stem) = block.above.split_at(stem_start(&block.above));
        items.extend(unanswered(titles));
        let mut item = Item {
            row: stem.first().map_or(0, |line| line.number),
            ask: stem_text(stem),
            explanation: block.explanation.map(str::to_owned),
            ..Item::default()
        };
        // With no empty line or number to part them, a remark on the last question could open this.
        let is_joined = matches!(stem, [first, _, ..] if !first.begins_paragraph
            && split_number(first.text.trim()).is_none()
            && !matches!(remark(first.text), Some((Name::Question, _))));
        item.fault = if is_joined || block.has_options_side_by_side() {
            Some(Reason::OtherKind)
        } else {
            block.add_answers(&mut item, has_stars).err()
        };
        items.push(item);
    }
    items.extend(unanswered(&rest));
    Some(Ok(items))
}

/// A line without the `##` of a heading, and without the `**` around its start or its option.
fn without_markdown(line: &str) -> String {
    let line = line.strip_prefix("##").map_or(line, |rest| rest.trim_start_matches(['#', ' ']));
    let [before, bold, after] = line.splitn(4, "**").collect::<Vec<_>>()[..] else {
        return line.to_owned();
    };
    let is_label =
        before.ends_with(' ') && before.trim().len() <= 3 && before.trim().ends_with(['.', ')']);
    // `**kwargs, **more` is a program.
    let is_bold = bold.trim() == bold && (before.trim().is_empty() || is_label);
    if is_bold { [before, bold, after].concat() } else { line.to_owned() }
}

/// The blocks, and the lines after the last of them.
fn blocks<'a>(lines: &[Line<'a>]) -> (Vec<Block<'a>>, Vec<Line<'a>>) {
    let mut blocks: Vec<Block<'_>> = Vec::new();
    let mut loose: Vec<Line<'_>> = Vec::new();
    for (at, &line) in lines.iter().enumerate() {
        let next_option =
            lines.get(at + 1).and_then(|next| option(next.text)).map(|(index, _)| index);
        let last = blocks.last_mut();
        let is_wrapped = loose.iter().take(MOST_WRAPPED + 1).enumerate().all(|(count, line)| {
            count < MOST_WRAPPED
                && !line.begins_paragraph
                && split_number(line.text.trim()).is_none()
        });
        let open = last.filter(|block| block.key.is_none() && is_wrapped);
        match (option(line.text), remark(line.text), open) {
            // A question can begin with an initial, as "A. Lincoln was…" does.
            (Some((0, text)), ..) if !loose.is_empty() && next_option != Some(0) => {
                let above = std::mem::take(&mut loose);
                blocks.push(Block { above, options: vec![text], ..Block::default() });
            }
            (Some((index, text)), _, Some(block)) if index == block.options.len() => {
                block.continue_option(&mut loose);
                block.options.push(text);
            }
            (_, Some((Name::Answer | Name::Correct, key)), Some(block)) => {
                block.continue_option(&mut loose);
                block.key = Some(key);
            }
            (_, Some((Name::Answer | Name::Correct, key)), None) if !loose.is_empty() => {
                let above = std::mem::take(&mut loose);
                let runs_on = lines.get(at + 1).is_some_and(|next| {
                    let is_new = remark(next.text).is_some() || split_number(next.text).is_some();
                    !next.begins_paragraph && !is_new && !next.text.contains('?')
                });
                blocks.push(Block { above, key: Some(key), runs_on, ..Block::default() });
            }
            (_, Some((name @ (Name::Explanation | Name::Other), text)), _) if loose.is_empty() => {
                if let Some(block) = blocks.last_mut().filter(|_| name == Name::Explanation) {
                    block.explanation = Some(text);
                }
            }
            (.., open) => {
                let is_boundary = line.begins_paragraph || split_number(line.text.trim()).is_some();
                if let Some(block) = open.filter(|_| is_boundary) {
                    block.continue_option(&mut loose);
                }
                loose.push(line);
            }
        }
    }
    (blocks, loose)
}

/// The index of a lettered line's letter, and its text.
fn option(line: &str) -> Option<(usize, String)> {
    let line = line.trim();
    let (star, line) = line.strip_prefix('*').map_or(("", line), |rest| ("*", rest.trim_start()));
    let label = labels::split(line).filter(|_| !line.starts_with(char::is_numeric))?;
    Some((label.index, format!("{star}{}", label.text)))
}

/// A line such as `Answer: B`, `Odp. B` or `Explanation: …`.
fn remark(line: &str) -> Option<(Name, &str)> {
    let (name, text) = line.split_once(':').or_else(|| line.split_once(". "))?;
    Some((heading(name.trim())?.name, text.trim()))
}

impl Block<'_> {
    fn continue_option(&mut self, lines: &mut Vec<Line<'_>>) {
        if let Some(option) = self.options.last_mut() {
            lines.drain(..).for_each(|line| option.extend(["\n", line.text]));
        }
    }

    /// Whether the option after the last stands within another's line, as in a test in two columns.
    fn has_options_side_by_side(&self) -> bool {
        let next = char::from(b'a' + self.options.len() as u8);
        let labels = [
            format!(" {next}) "),
            format!("\t{next})"),
            format!("  {next}. "),
            format!("\t{next}."),
        ];
        self.options
            .iter()
            .any(|text| labels.iter().any(|label| text.to_lowercase().contains(label)))
    }

    fn starred(&self) -> Vec<usize> {
        let is_starred =
            |&index: &usize| labels::without_right_mark(&self.options[index]).is_some();
        (0..self.options.len()).filter(is_starred).collect()
    }

    fn add_answers(&self, item: &mut Item, has_stars: bool) -> Result<(), Reason> {
        item.options.clone_from(&self.options);
        let right = match (self.key, &self.starred()[..]) {
            // Options in a form that is not read would be lost, or taken for the question.
            (Some(key), _) if self.options.is_empty() => {
                let is_whole =
                    !self.runs_on && !is_letter_or_digit(key) && labels::split(key).is_none();
                let is_alone = self.above.iter().skip(1).all(|line| line.begins_paragraph);
                item.right.push(key.to_owned());
                return if is_whole && is_alone { Ok(()) } else { Err(Reason::OtherKind) };
            }
            _ if self.options.len() < 2 => return Err(Reason::OtherKind),
            (Some(key), _) => [Pointer::Letter, Pointer::Text]
                .iter()
                .filter(|&&pointer| pointer == Pointer::Letter || !is_letter_or_digit(key))
                .find_map(|pointer| pointer.follow(key, &self.options))
                .ok_or_else(|| Reason::NoSuchOption(key.to_owned()))?,
            (None, &[index]) if has_stars => vec![index],
            // One of the stars could be a part of its option, as in `SELECT *`.
            (None, [_, _, ..]) if has_stars => return Err(Reason::SeveralRight),
            (None, _) => return Err(Reason::NoAnswer),
        };
        // A mark would give the answer away, and has to agree with the line for the answer.
        if let [index] = self.starred()[..]
            && (has_stars || self.options[index].contains(labels::TICKS))
        {
            if right != [index] {
                return Err(Reason::SeveralRight);
            }
            let bare = labels::without_right_mark(&self.options[index]).unwrap_or_default();
            item.options[index] = bare.to_owned();
        }
        item.right = right.into_iter().map(|index| item.options[index].clone()).collect();
        Ok(())
    }
}

/// Where the question begins, after titles and questions that have no options.
fn stem_start(lines: &[Line<'_>]) -> usize {
    let number = |line: &Line<'_>| split_number(line.text.trim()).map(|(number, _)| number);
    let introduces = |line: &Line<'_>| line.text.trim_end().ends_with(['?', ':']);
    let paragraph_of =
        |index: usize| lines[..=index].iter().rposition(|line| line.begins_paragraph);
    let numbered: Vec<_> =
        (0..lines.len()).filter(|&index| number(&lines[index]).is_some()).collect();
    let counts_on =
        numbered.windows(2).all(|pair| number(&lines[pair[0]]) < number(&lines[pair[1]]));
    match numbered[..] {
        [only] => only,
        // Numbered statements that follow a question are a part of it.
        [first, ..] if first > 0 && introduces(&lines[first - 1]) => {
            paragraph_of(first - 1).unwrap_or(0)
        }
        [first, .., last] => {
            if counts_on && lines[last].begins_paragraph {
                last
            } else {
                first
            }
        }
        [] => {
            let asking = lines.iter().position(introduces).or(lines.len().checked_sub(1));
            asking.and_then(paragraph_of).unwrap_or(0)
        }
    }
}

fn stem_text(lines: &[Line<'_>]) -> String {
    let Some((first, rest)) = lines.split_first() else { return String::new() };
    let first = match remark(first.text) {
        Some((Name::Question, text)) => text,
        _ => labels::without_number(first.text.trim()),
    };
    [first].into_iter().chain(rest.iter().map(|line| line.text)).collect::<Vec<_>>().join("\n")
}

/// Each paragraph, to be named as left out.
fn unanswered<'a>(lines: &'a [Line<'_>]) -> impl Iterator<Item = Item> + 'a {
    let paragraphs = lines.chunk_by(|_, next| !next.begins_paragraph);
    paragraphs.map(|lines| Item::faulty(lines[0].number, lines[0].text, Reason::NoAnswer))
}
