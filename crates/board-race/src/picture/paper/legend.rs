//! The house rules and the special fields, spelt out for players with no computer.

use kurbo::{Circle, Point, Rect};
use termio::lang::Messages;
use termio::tr;

use super::BODY;
use super::deck::{Deck, DiceTable};
use super::flow::{Block, Columns};
use crate::picture::drawing::{self, Line};
use crate::picture::drawing::{Color, Drawing};
use crate::words::{self, Mark, Tone};
use crate::{Action, Board, Card, Effect, Field, Movement, Overshoot};

pub const COLUMNS: Columns = Columns { count: 2, gutter: 6.0 };

/// Special fields that are just the same.
pub struct Entry<'a> {
    numbers: Vec<u16>,
    start: u16,
    marks: Vec<Mark>,
    pub field: &'a Field,
}

impl Entry<'_> {
    /// `5, 9, 14 Goose`
    pub fn title(&self, messages: Messages) -> String {
        let name = |&number: &u16| match number == self.start {
            true => tr!(messages, "print-start"),
            false => number.to_string(),
        };
        let numbers = self.numbers.iter().map(name).collect::<Vec<_>>().join(", ");
        let label = self.field.label().map(|label| words::text(label, messages));
        format!("{numbers} {}", label.unwrap_or_default()).trim_end().to_owned()
    }
}

pub fn entries(board: &Board) -> Vec<Entry<'_>> {
    let mut entries: Vec<Entry<'_>> = Vec::new();
    for (number, field) in board.fields() {
        let marks = match number == board.start() || number == board.finish() {
            true => vec![Mark::Flag],
            false => Mark::of_effect(field.effect(), number),
        };
        match entries.iter_mut().find(|entry| entry.marks == marks && entry.field == field) {
            Some(entry) => entry.numbers.push(number),
            None => {
                entries.push(Entry { numbers: vec![number], start: board.start(), marks, field })
            }
        }
    }
    entries
}

/// Whether a field or a card may send a pawn to a field that acts, so that players need the rule.
fn sends_to_an_effect(board: &Board) -> bool {
    let may = |from: u16, action: Action| match action.movement() {
        Some(Movement::Goto(to)) => board.effect(to).is_some(),
        Some(Movement::Move(steps)) => {
            let to = from.saturating_add_signed(steps);
            to > board.finish() || board.effect(to).is_some()
        }
        Some(Movement::Repeat | Movement::Next(_)) => true,
        Some(Movement::Swap(_) | Movement::Back) | None => false,
    };
    board.fields().any(|(from, field)| {
        field.effect().into_iter().flat_map(Effect::actions).any(|action| may(from, action))
    })
}

/// Sets a board's legend in one size of type.
#[derive(Debug, Clone, Copy)]
pub struct Legend<'a> {
    pub board: &'a Board,
    pub messages: Messages,
    pub size: f64,
}

impl Legend<'_> {
    /// The rules, then the special fields.
    pub fn whole(self) -> Vec<Block> {
        let rules = self.section(&tr!(self.messages, "legend-rules"), self.rules());
        [Block::keep_together(rules), self.fields()].concat()
    }

    /// The rules alone, across the page, if they are no taller than `room`.
    pub fn rules_across(self, room: f64) -> Option<Block> {
        let heading = self.heading(&tr!(self.messages, "legend-rules"), BODY.width());
        let rules = COLUMNS.balance(&self.rules(), room - heading.height)?;
        Some(Block::stack(&[heading, rules]))
    }

    pub fn fields(self) -> Vec<Block> {
        let entries = entries(self.board);
        let blocks = entries.iter().flat_map(|entry| self.entry(entry)).collect();
        self.section(&tr!(self.messages, "legend-fields"), blocks)
    }

    fn rules(self) -> Vec<Block> {
        let Self { board, messages, .. } = self;
        let marks: Vec<Mark> = entries(board).into_iter().flat_map(|entry| entry.marks).collect();
        let has = |mark: Mark| marks.contains(&mark);
        let has_ladder = marks.iter().any(|mark| matches!(mark, Mark::Ladder(_)));
        let has_snake = marks.iter().any(|mark| matches!(mark, Mark::Snake(_)));
        let mut rules = vec![tr!(messages, "print-rule-turns")];
        rules.extend(words::house_rules(board.rules(), messages));
        rules.extend(words::fine_print(board, messages));
        rules.extend(has_ladder.then(|| tr!(messages, "print-rule-ladders")));
        rules.extend(has_snake.then(|| tr!(messages, "print-rule-snakes")));
        if board.rules().chain() && sends_to_an_effect(board) {
            rules.push(tr!(messages, "print-rule-chain"));
            rules.extend(has(Mark::Chance).then(|| tr!(messages, "print-rule-one-card")));
        }
        if board.rules().overshoot() == Overshoot::Bounce {
            rules.extend(has(Mark::Repeat).then(|| tr!(messages, "print-rule-rebound")));
        }

        let item = |rule: &String| {
            let mut lines = self.paragraph("", rule, 1.4 * self.size);
            let bullet = Circle::new((0.5 * self.size, self.leading() / 2.0), 0.17 * self.size);
            lines[0].drawing.fill(&bullet, Color::INK);
            lines.push(self.space(0.2));
            Block::keep_together(lines)
        };
        rules.iter().flat_map(item).collect()
    }

    fn section(self, title: &str, mut blocks: Vec<Block>) -> Vec<Block> {
        if blocks.is_empty() {
            return blocks;
        }
        let opening = vec![self.heading(title, COLUMNS.width()), blocks.remove(0)];
        [Block::keep_together(opening), blocks].concat()
    }

    fn heading(self, title: &str, width: f64) -> Block {
        let (mut drawing, size) = (Drawing::default(), 1.25 * self.size);
        let line = Line { bold: title.to_owned(), plain: String::new() };
        drawing.line(&line, Point::new(0.0, 0.9 * size), size);
        let underline = kurbo::Line::new((0.0, 1.65 * size), (width, 1.65 * size));
        drawing.stroke(&underline, Color::INK, 0.25);
        Block { height: 2.1 * size, drawing }
    }

    fn entry(self, entry: &Entry<'_>) -> Vec<Block> {
        let Self { messages, size, .. } = self;
        let story = entry.field.text().map(|story| words::text(story, messages));
        let (instruction, table) = match entry.field.effect() {
            Some(Effect::Chance(cards)) => {
                let (instruction, table) = self.chance(cards);
                (Some(instruction), table)
            }
            effect => (effect.map(|effect| words::effect(effect, messages)), Vec::new()),
        };
        let body = words::sentences([story, instruction]);
        let title = entry.title(messages) + if body.is_empty() { "" } else { ":" };

        let sign = 1.55 * size;
        let extra = entry.marks.len().saturating_sub(1) as f64 * 1.06 * sign;
        let mut lines = self.paragraph(&title, &body, self.indent() + extra);
        let center = Point::new((1.06 * sign + extra) / 2.0, self.leading() / 2.0);
        crate::picture::signs::Sign::draw_row(
            &Vec::from_iter(entry.marks.iter().copied().map(crate::picture::signs::Sign::Mark)),
            Rect::from_center_size(center, (sign + extra, sign)),
            &mut lines[0].drawing,
        );
        lines.extend(table);
        lines.push(self.space(0.45));
        Block::keep_together(lines)
    }

    /// How to draw one of the cards, and the table for it if a die does the drawing.
    fn chance(self, cards: &[Card]) -> (String, Vec<Block>) {
        let messages = self.messages;
        match Deck::of(cards, self.board.rules().sides()) {
            Deck::CutOut(_) => (tr!(messages, "print-draw-card"), Vec::new()),
            Deck::Table(table @ DiceTable { throws: 1, .. }) => {
                (tr!(messages, "print-throw-once"), self.table(&table, cards))
            }
            Deck::Table(table) => {
                let instruction = tr!(messages, "print-throw-often", throws = table.throws);
                (instruction, self.table(&table, cards))
            }
        }
    }

    fn table(self, table: &DiceTable, cards: &[Card]) -> Vec<Block> {
        let outcomes = cards.iter().map(|card| words::card(card, self.messages));
        let spare = table.spare.iter().map(|ways| (ways, tr!(self.messages, "print-throw-anew")));
        let mut blocks = vec![self.space(0.15)];
        for (index, (ways, outcome)) in table.rows.iter().zip(outcomes).chain(spare).enumerate() {
            let lead = format!("{}:", table.pips(ways));
            let mut lines = self.paragraph(&lead, &outcome, self.indent() + 0.4 * self.size);
            if index.is_multiple_of(2) {
                lines.iter_mut().for_each(|line| self.shade(line));
            }
            blocks.extend(Block::keep_together(lines));
        }
        blocks
    }

    fn shade(self, line: &mut Block) {
        let mut shaded = Drawing::default();
        let band = Rect::new(self.indent(), 0.0, COLUMNS.width(), line.height + 0.05);
        shaded.fill(&band, Tone::Luck.tint());
        shaded.append(&line.drawing);
        line.drawing = shaded;
    }

    /// One block for each line. There is at least one, since no caller's words are blank.
    fn paragraph(self, lead: &str, body: &str, indent: f64) -> Vec<Block> {
        let block = |line: &Line| {
            let mut drawing = Drawing::default();
            drawing.line(line, Point::new(indent, self.leading() / 2.0), self.size);
            Block { height: self.leading(), drawing }
        };
        drawing::wrap(&Line::new(lead, body), self.size, COLUMNS.width() - indent)
            .iter()
            .map(block)
            .collect()
    }

    fn space(self, share: f64) -> Block {
        Block { height: share * self.size, ..Block::default() }
    }

    fn indent(self) -> f64 {
        2.2 * self.size
    }

    fn leading(self) -> f64 {
        1.3 * self.size
    }
}
