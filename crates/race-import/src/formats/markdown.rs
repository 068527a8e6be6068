//! Markdown, with a question above each list of `- [ ]` and `- [x]`.

use std::mem;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::columns::{Name, heading, is_nearly_all, is_question};
use crate::entry::Item;
use crate::html::{self, PICTURE};
use crate::table::{MOST_CELLS, tidy};
use crate::{Cause, Error, Reason, labels};

/// Any other tag is a part of the text, as in `List<String>`.
const FORMATTING_TAGS: &str = "br u sup sub img b i em strong code kbd span p div details summary";
/// With a list for each day of a week, one tick in each could still be chance.
const MOST_CHECKLISTS: usize = 7;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Kind {
    #[default]
    Paragraph,
    Heading,
    Code,
    Quote,
    Option {
        is_right: bool,
    },
}

struct Block {
    kind: Kind,
    line: u32,
    text: String,
}

/// `None` unless the text has a ticked box.
pub(super) fn read(text: &str) -> Option<Result<Vec<Item>, Error>> {
    // The parser keeps a node for each sign, which is too much for a huge text.
    let is_small = text.matches(|c: char| c.is_ascii_punctuation()).count() <= 2 * MOST_CELLS;
    let blocks =
        (is_small && (text.contains("[x]") || text.contains("[X]"))).then(|| blocks(text))?;
    blocks.iter().find(|block| block.kind == Kind::Option { is_right: true })?;
    let is_option = |block: &Block| matches!(block.kind, Kind::Option { .. });
    let mut items: Vec<Item> = Vec::new();
    let mut above: &[Block] = &[];
    for run in blocks.chunk_by(|a, b| is_option(a) == is_option(b)) {
        if is_option(&run[0]) {
            let mut item = item(above, run);
            // A remark under an option breaks its list, and the rest is no question of its own.
            let follows_piece = items.last().is_some_and(|last| last.fault.is_some());
            if follows_piece && !is_question(&item.ask) && !above.iter().any(begins_question) {
                item.fault = Some(Reason::OtherKind);
            }
            items.push(item);
            continue;
        }
        above = run;
        if let Some((last, explanation)) = items.last_mut().zip(explanation(&run[0])) {
            last.explanation = Some(explanation.to_owned());
            above = &run[1..];
        }
    }
    Some(prove_quiz(&items).map(|()| items).map_err(|cause| super::doubt(cause, text)))
}

/// A list of things to do has ticks too, but asks nothing, and has any number of them.
fn prove_quiz(items: &[Item]) -> Result<(), Cause> {
    // Its title may well end in a colon.
    let asking = items.iter().filter(|item| is_question(item.ask.trim_end_matches(':'))).count();
    let ticked_once = items.iter().filter(|item| item.right.len() == 1).count();
    if 2 * asking > items.len() && 2 * ticked_once >= items.len() {
        Ok(())
    } else if !is_nearly_all(ticked_once, items.len()) {
        Err(Cause::NoKey)
    } else if items.len() <= MOST_CHECKLISTS {
        Err(Cause::MayBeChecklist)
    } else {
        Ok(())
    }
}

fn is_numbered(block: &Block) -> bool {
    labels::split_number(&block.text).is_some()
}

fn begins_question(block: &Block) -> bool {
    block.kind == Kind::Heading || (block.kind == Kind::Paragraph && is_numbered(block))
}

/// A quotation just after the options, or a paragraph that begins with "Explanation:".
fn explanation(block: &Block) -> Option<&str> {
    let is_named =
        |(name, _): &(&str, &str)| heading(name).is_some_and(|name| name.name == Name::Explanation);
    let named = block.text.split_once(':').filter(is_named).map(|(_, text)| text);
    named.or((block.kind == Kind::Quote).then_some(&block.text))
}

fn item(above: &[Block], options: &[Block]) -> Item {
    let mut stem = &above[above.iter().rposition(begins_question).unwrap_or(0)..];
    // A heading above a question of its own is the title of a section.
    if let [title, next, ..] = stem
        && title.kind == Kind::Heading
        && !title.text.contains(':')
        && !is_question(&title.text)
        && !is_numbered(title)
        && next.kind != Kind::Code
        && stem.iter().any(|block| is_question(&block.text))
    {
        stem = &stem[1..];
    }
    let ask = stem.iter().map(|block| &*block.text).collect::<Vec<_>>().join("\n");
    let (first_line, rest) = ask.split_at(ask.find('\n').unwrap_or(ask.len()));
    let is_right = |block: &&Block| block.kind == Kind::Option { is_right: true };
    let right: Vec<_> = options.iter().filter(is_right).map(|block| block.text.clone()).collect();
    let fault = if options.len() < 2 || stem.iter().all(|block| block.kind == Kind::Code) {
        // Options that are blocks of code break their list into pieces.
        Some(Reason::OtherKind)
    } else {
        right.is_empty().then_some(Reason::NoAnswer)
    };
    Item {
        row: stem.first().unwrap_or(&options[0]).line,
        ask: labels::without_number(first_line).to_owned() + rest,
        right,
        options: options.iter().map(|block| block.text.clone()).collect(),
        fault,
        ..Item::default()
    }
}

fn blocks(text: &str) -> Vec<Block> {
    let line_ends: Vec<_> = text.match_indices('\n').map(|(index, _)| index).collect();
    let mut blocks = Vec::new();
    // The block that is being read, as HTML. An option goes on to the end of its list item.
    let (mut kind, mut start, mut content) = (Kind::Paragraph, 0, String::new());
    for (event, span) in Parser::new_ext(text, Options::ENABLE_TASKLISTS).into_offset_iter() {
        let is_option = matches!(kind, Kind::Option { .. });
        if content.is_empty() {
            start = span.start;
        }
        match event {
            Event::TaskListMarker(is_right) => kind = Kind::Option { is_right },
            Event::Text(part) | Event::Code(part) => content += &escaped(&part),
            Event::Html(tags) => content += &tags,
            Event::InlineHtml(tag) if is_formatting(&tag) => content += &tag,
            Event::InlineHtml(tag) => content += &escaped(&tag),
            Event::SoftBreak | Event::HardBreak => content.push('\n'),
            Event::Start(Tag::Image { .. }) => content.push(PICTURE),
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) => {
                content += kept_mark(text, span.start, 1);
            }
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => {
                content += kept_mark(text, span.start, 2);
            }
            Event::Start(Tag::Link { .. }) | Event::End(TagEnd::Link | TagEnd::Image) => {}
            Event::Start(Tag::Paragraph) if content.is_empty() => {}
            Event::Start(Tag::Paragraph | Tag::CodeBlock(_)) if is_option => content.push('\n'),
            Event::End(TagEnd::Paragraph | TagEnd::CodeBlock) if is_option => {}
            other => {
                let text_of_block = tidy(&html::plain(&mem::take(&mut content)));
                if is_option || !text_of_block.is_empty() {
                    let line = line_ends.partition_point(|&end| end < start) as u32 + 1;
                    blocks.push(Block { kind, line, text: text_of_block });
                }
                kind = match other {
                    Event::Start(Tag::Heading { .. }) => Kind::Heading,
                    Event::Start(Tag::CodeBlock(_)) => Kind::Code,
                    Event::Start(Tag::BlockQuote(_)) => Kind::Quote,
                    _ => Kind::Paragraph,
                };
            }
        }
    }
    blocks
}

/// The signs of an emphasis that is none, as in `2*3*4` and `__init__`.
fn kept_mark(text: &str, start: usize, length: usize) -> &str {
    let mark = text.get(start..start + length).unwrap_or_default();
    if mark == "__" || text[..start].ends_with(char::is_alphanumeric) { mark } else { "" }
}

fn is_formatting(tag: &str) -> bool {
    let name = tag.trim_start_matches(['<', '/']).split([' ', '/', '>']).next();
    tag.starts_with("<!--") || FORMATTING_TAGS.split(' ').any(|known| Some(known) == name)
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
