//! The answers, on pages of their own for whoever judges.

use race_core::{Board, Effect, Question};
use race_words as words;
use termio::lang::Messages;
use termio::tr;

use super::flow::Block;
use super::pile::Pile;
use super::prose;
use super::typesetter::{Item, Typesetter};
use crate::drawing::Paragraph;
use crate::question;

/// The answers to the fields' questions by field, then those of each deck by card.
pub fn pages(
    board: &Board,
    piles: &[Pile<'_>],
    typesetter: Typesetter,
    messages: Messages,
) -> Vec<Block> {
    let entry = |place: String, asked: &Question| {
        let Some(answer) = question::answer(asked, messages) else { return Vec::new() };
        let paragraph =
            Paragraph::plain(words::ask(asked, messages)).in_language(asked.ask_language());
        let mut rows = vec![Paragraph::bold(answer).in_language(asked.answer_language())];
        rows.extend(prose(asked.explanation(), messages));
        typesetter.entry(&[place], &[], &Item { paragraph, rows })
    };
    let of_throw = board.rules().throw.iter().map(|effect| (tr!(messages, "print-turn"), effect));
    let of_fields =
        board.fields().filter_map(|(at, field)| Some((at.to_string(), field.effect()?)));
    let mut on_board = Vec::new();
    for (place, effect) in of_throw.chain(of_fields) {
        for effect in effect.with_options() {
            if let Effect::Ask(asked) = effect {
                on_board.extend(entry(place.clone(), asked));
            }
        }
    }
    let mut blocks = typesetter.section(&tr!(messages, "print-on-the-board"), on_board);
    for pile in piles {
        let numbered = pile.cards.iter().zip(1_u16..);
        let entries =
            numbered.filter_map(|(card, at)| Some(entry(at.to_string(), card.question()?)));
        blocks.extend(typesetter.section(&pile.title, entries.flatten().collect()));
    }
    typesetter.columns().pages(&blocks)
}
