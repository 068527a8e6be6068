//! The answers, on pages of their own for whoever judges.

use termio::lang::Messages;
use termio::tr;

use super::deck::Pile;
use super::flow::Block;
use super::typesetter::{Item, Typesetter};
use crate::drawing::Line;
use crate::question;
use race_core::{Board, Effect, Question};
use race_words as words;

/// Those of the board's own questions by field, then those of each deck by card.
pub fn pages(board: &Board, piles: &[Pile<'_>], set: Typesetter, messages: Messages) -> Vec<Block> {
    let entry = |place: String, asked: &Question| {
        let Some(answer) = question::answer(asked, messages) else { return Vec::new() };
        let paragraph = Line::plain(words::text(asked.ask(), messages));
        set.entry(&[place], &[], &Item { paragraph, rows: vec![Line::bold(answer)] })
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
    let mut blocks = set.section(&tr!(messages, "print-on-the-board"), on_board);
    for pile in piles {
        let numbered = pile.cards.iter().zip(1_u16..);
        let entries =
            numbered.filter_map(|(card, at)| Some(entry(at.to_string(), card.question()?)));
        blocks.extend(set.section(&pile.title, entries.flatten().collect()));
    }
    set.columns().pages(&blocks)
}
