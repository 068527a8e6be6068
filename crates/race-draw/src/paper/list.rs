//! Numbered lists: the questions that a teacher reads out, and the results of a game.

use kurbo::Rect;
use race_core::{Board, Card};
use race_words as words;
use termio::lang::Messages;
use termio::tr;

use super::flow::Block;
use super::typesetter::{Item, Typesetter};
use super::{prose, round_cards};
use crate::drawing::Paragraph;
use crate::question;

/// The height of a picture that only reminds the teacher which one to show.
const THUMBNAIL: f64 = 18.0;

#[derive(Debug, Clone)]
pub struct ListEntry {
    pub number: String,
    /// It is set in bold, before the `text`.
    pub lead: String,
    pub text: String,
    pub rows: Vec<String>,
}

pub fn pages(lists: &[(String, Vec<ListEntry>)], typesetter: Typesetter) -> Vec<Block> {
    let entry = |ListEntry { number, lead, text, rows }: &ListEntry| {
        let rows = rows.iter().map(Paragraph::plain).collect();
        let item = Item { paragraph: Paragraph::new(lead, text), rows };
        typesetter.entry(std::slice::from_ref(number), &[], &item)
    };
    let section = |(heading, entries): &(String, Vec<ListEntry>)| {
        typesetter.section(heading, entries.iter().flat_map(entry).collect())
    };
    typesetter.columns().pages(&lists.iter().flat_map(section).collect::<Vec<_>>())
}

/// The questions of a board's rounds, each with its options, its answer and its explanation.
pub fn questions_to_read(board: &Board, typesetter: Typesetter, m: Messages) -> Vec<Block> {
    let entry = |(card, number): (&Card, usize)| {
        let asked = card.question()?;
        let mut rows = question::paragraphs(asked, m);
        let mut paragraph = rows.remove(0);
        if let Some(story) = words::given_multiline(card.text(), m) {
            rows.insert(0, std::mem::replace(&mut paragraph, Paragraph::plain(story)));
        }
        let answer = question::answer(asked, m).map(|answer| words::after_colon(&answer));
        let answer = answer.map(|answer| Paragraph::bold(tr!(m, "answer-is", answer = answer)));
        rows.extend(answer.map(|answer| answer.in_language(asked.answer_language())));
        rows.extend(prose(asked.explanation(), m));
        let mut blocks = typesetter.entry(&[number.to_string()], &[], &Item { paragraph, rows });
        if let Some(image) = asked.picture.as_deref().and_then(|picture| board.image(picture)) {
            let mut block = Block { height: THUMBNAIL + 3.0, ..Block::default() };
            block.drawing.image(image, Rect::new(8.0, 0.0, 8.0 + 1.5 * THUMBNAIL, THUMBNAIL));
            blocks.push(block);
        }
        Some(Block::keep_together(blocks))
    };
    let blocks: Vec<_> = round_cards(board).iter().zip(1..).filter_map(entry).flatten().collect();
    typesetter.columns().pages(&blocks)
}
