//! The house rules and the special fields, spelt out for players with no computer.

use std::collections::BTreeSet;

use race_core::{Board, Field};
use race_words::{self as words, Mark};
use termio::lang::Messages;
use termio::tr;

use super::flow::Block;
use super::instructions::Instructions;
use super::pile::Pile;
use super::typesetter::{Item, Typesetter};
use crate::drawing::Paragraph;
use crate::signs::Sign;
use crate::track::jumps;

/// When more fields than this are alike, the legend shows their sign and not their numbers.
const MOST_NUMBERS: usize = 6;

#[derive(PartialEq)]
pub struct Legend {
    rules: Vec<Item>,
    entries: Vec<Entry>,
    /// The headings of the rules and of the entries.
    headings: [String; 2],
}

/// Special fields that do the same thing.
#[derive(PartialEq)]
struct Entry {
    /// Empty if they are many, and their signs are on no other field.
    numbers: Vec<String>,
    signs: Vec<Sign>,
    item: Item,
}

impl Legend {
    /// The fields in `written` show their own words, so the legend does not repeat them.
    pub fn new(
        board: &Board,
        piles: &[Pile],
        fine_print: &[String],
        written: &BTreeSet<u16>,
        messages: Messages,
    ) -> Self {
        let (instructions, jumps) = (Instructions { piles, messages }, jumps::to_draw(board));
        let mut entries: Vec<Entry> = Vec::new();
        for (number, field) in board.fields() {
            let Some(item) = describe(field, written.contains(&number), instructions) else {
                continue;
            };
            let signs = signs(board, &jumps, number, field);
            let name = name(board, number, messages);
            match entries.iter_mut().find(|entry| entry.signs == signs && entry.item == item) {
                Some(entry) => entry.numbers.push(name),
                None => entries.push(Entry { numbers: vec![name], signs, item }),
            }
        }
        for entry in entries.iter_mut().filter(|entry| entry.numbers.len() > MOST_NUMBERS) {
            let has_them = |&(at, field): &_| signs(board, &jumps, at, field) == entry.signs;
            let alike: Vec<_> = board.fields().filter(has_them).map(|(at, _)| at).collect();
            // A field that has its words on it may show no sign.
            let are_shown = !entry.signs.is_empty() && !alike.iter().any(|at| written.contains(at));
            if are_shown && alike.len() == entry.numbers.len() {
                entry.numbers.clear();
            }
        }
        let headings = [tr!(messages, "legend-rules"), tr!(messages, "legend-fields")];
        Self { rules: rules(board, &jumps, fine_print, instructions), entries, headings }
    }

    /// The rules, then the special fields.
    pub fn whole(&self, typesetter: Typesetter) -> Vec<Block> {
        let rules = typesetter.section(&self.headings[0], self.bullets(typesetter));
        [Block::keep_together(rules), self.fields(typesetter)].concat()
    }

    /// The rules alone, across the page, if they are no taller than `room`.
    pub fn rules_across(&self, typesetter: Typesetter, room: f64) -> Option<Block> {
        let heading = typesetter.heading(&self.headings[0], typesetter.body.width);
        let rules =
            typesetter.columns().balance(&self.bullets(typesetter), room - heading.height)?;
        Some(Block::stack(&[heading, rules]))
    }

    pub fn fields(&self, typesetter: Typesetter) -> Vec<Block> {
        let entry = |Entry { numbers, signs, item }: &Entry| typesetter.entry(numbers, signs, item);
        typesetter.section(&self.headings[1], self.entries.iter().flat_map(entry).collect())
    }

    fn bullets(&self, typesetter: Typesetter) -> Vec<Block> {
        self.rules.iter().flat_map(|rule| typesetter.bullet(rule)).collect()
    }
}

fn name(board: &Board, number: u16, messages: Messages) -> String {
    if number == board.start() { tr!(messages, "print-start") } else { number.to_string() }
}

/// Its icon, by which it is found on the board, or else its marks.
fn signs(board: &Board, jumps: &jumps::Jumps, number: u16, field: &Field) -> Vec<Sign> {
    let has_drawn_jump = jumps::is_ladder_or_snake(board, jumps, number);
    let marks = Mark::of_field(field, number);
    match Sign::of_icon(field) {
        Some(icon) => vec![icon],
        None if has_drawn_jump => marks.into_iter().map(Sign::Mark).collect(),
        None => Sign::of_marks(marks),
    }
}

/// `None` if the legend has nothing to add to what the field shows.
fn describe(field: &Field, is_written: bool, instructions: Instructions<'_>) -> Option<Item> {
    let messages = instructions.messages;
    let Item { paragraph, rows } =
        field.open_effect().map(|effect| instructions.of(effect, is_written)).unwrap_or_default();
    let is_told = is_written && field.effect().is_none();
    let told = words::given_multiline(field.open_text(), messages).filter(|_| !is_told);
    let told = told.or_else(|| field.secret.then(|| tr!(messages, "print-secret-field")));
    let properties = words::properties(field, messages);
    let body = words::sentences([told, Some(properties), Some(paragraph.plain)]);
    let label = match words::given_text(field.label(), messages) {
        _ if body.is_empty() && is_written => return None,
        None if body.is_empty() => return None,
        Some(label) if !body.is_empty() && words::ends_in_word(&label) => label + ":",
        label => label.unwrap_or_default(),
    };
    Some(Item { paragraph: Paragraph::new(label, body), rows })
}

fn rules(
    board: &Board,
    jumps: &jumps::Jumps,
    fine_print: &[String],
    instructions: Instructions<'_>,
) -> Vec<Item> {
    let Instructions { piles, messages } = instructions;
    let mut rules = vec![if board.has_rounds() {
        tr!(messages, "print-rule-rounds")
    } else {
        tr!(messages, "print-rule-turns")
    }];
    rules.extend(words::house_rules(board.rules(), messages));
    // On paper a team gives one answer, so it never walks a part of its throw.
    if let Some(walk) = rules.iter_mut().find(|rule| **rule == words::round_rule(messages)) {
        *walk = tr!(messages, "print-rule-rounds-walk");
    }
    rules.extend_from_slice(fine_print);
    rules.extend(jumps::rules(board, messages));
    let marks: Vec<_> = board.fields().flat_map(|(at, field)| Mark::of_field(field, at)).collect();
    if marks.iter().filter(|mark| matches!(mark, Mark::Ladder(_) | Mark::Snake(_))).count()
        > jumps.len()
    {
        rules.push(tr!(messages, "print-rule-signposts"));
    }
    if piles.iter().any(|pile| !pile.put_back) {
        rules.push(tr!(messages, "print-rule-shuffle"));
    }

    let is_throws = |pile: &Pile<'_>| board.rules().throw.iter().any(|throw| pile.serves(throw));
    let has_lone_spinner = Pile::spinners(piles).map(is_throws).eq([true]);
    let mut rules: Vec<_> = rules.into_iter().map(|rule| Item::plain(rule, Vec::new())).collect();
    if let Some(throw) = board.rules().throw.as_ref().filter(|_| !has_lone_spinner) {
        // The first house rule is how to throw, which on paper names the spinner or the cards.
        let Item { paragraph, rows } = instructions.of(throw, false);
        rules[1] = Item::plain(
            tr!(messages, "rule-throw", effect = words::after_colon(&paragraph.plain)),
            rows,
        );
    }
    rules
}
