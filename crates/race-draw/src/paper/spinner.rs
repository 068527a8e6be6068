//! Spinners, for a pencil and a paper clip.

use std::f64::consts::{FRAC_PI_2, TAU};

use kurbo::{Affine, Circle, Point, Rect, Size};
use race_core::board::deck::deck_size;
use race_words::Tone;
use termio::lang::Messages;
use termio::tr;

use super::flow::Block;
use super::instructions::{card_words, run_together};
use super::pile::Pile;
use super::typesetter::{Item, Typesetter};
use crate::colors;
use crate::drawing::{Color, Draft, Drawing, Paragraph};
use crate::signs::{Plate, Sign};

const RADIUS: f64 = 75.0;
/// From the centre to the middle of a sector's signs, and of its words.
const SIGNS_AT: f64 = 0.81 * RADIUS;
const WORDS_AT: f64 = 0.52 * RADIUS;
const TONES: [Tone; 4] = [Tone::Neutral, Tone::Waiting, Tone::Luck, Tone::Good];

/// A page for each spinner, with a key to the sectors that are too small for their words.
pub fn pages(piles: &[Pile<'_>], typesetter: Typesetter, messages: Messages) -> Vec<Block> {
    let spinner = |pile: &Pile<'_>| {
        let (wheel, key) = wheel(pile, typesetter, messages);
        let title = if Pile::spinners(piles).count() > 1 { &pile.title } else { "" };
        let words = [Paragraph::bold(title), Paragraph::plain(tr!(messages, "print-spinner-how"))];
        let words = Draft::new(&words).set(1.2 * typesetter.size, 2.0 * RADIUS);
        let (mut drawing, middle) = (Drawing::default(), typesetter.body.width / 2.0);
        words.draw(Point::new(middle, words.height() / 2.0), &mut drawing);
        drawing.place(&wheel, Affine::translate((middle, words.height() + 6.0 + RADIUS)));
        let top = Block { height: words.height() + 12.0 + 2.0 * RADIUS, drawing };
        match typesetter.columns().balance(&key, typesetter.body.height - top.height) {
            Some(key) => vec![Block::stack(&[top, key])],
            None => [vec![top], typesetter.columns().pages(&key)].concat(),
        }
    };
    Pile::spinners(piles).flat_map(spinner).collect()
}

/// The wheel round the origin, and the entries of its key.
fn wheel(pile: &Pile<'_>, typesetter: Typesetter, messages: Messages) -> (Drawing, Vec<Block>) {
    let (mut wheel, mut key, mut angle) = (Drawing::default(), Vec::new(), 0.0);
    for (index, (card, letter)) in pile.cards.iter().zip('A'..).enumerate() {
        let sweep = TAU * f64::from(card.weight()) / f64::from(deck_size(pile.cards));
        let (signs, words) = (Sign::of_card(card), card_words(card, messages));
        let fill = match signs[..] {
            [Sign::Swatch(color), ..] => colors::of_field(color),
            _ => colors::light(TONES[index % TONES.len()]),
        };
        // It is drawn pointing up, and then turned.
        let mut sector = Drawing::default();
        let disc = Circle::new(Point::ZERO, RADIUS);
        sector.outline(&disc.segment(0.0, -FRAC_PI_2 - sweep / 2.0, sweep), fill, 0.5);
        let width = |from_center: f64| (1.9 * from_center * (sweep / 2.0).min(1.0).tan()).min(52.0);
        let room = Rect::from_center_size((0.0, -SIGNS_AT), (width(0.68 * RADIUS), 0.24 * RADIUS));
        Sign::draw_row(&signs, room, &mut sector);

        let (center, room) =
            (Point::new(0.0, -WORDS_AT), Size::new(width(0.4 * RADIUS), 0.28 * RADIUS));
        if let Some(words) = Draft::new(&words).fit(room, 2.3, 3.8) {
            words.draw(center, &mut sector);
        } else {
            let plate = Plate::new(letter, 5.0);
            plate.draw(center - plate.size().to_vec2() / 2.0, &mut sector);
            let item = Item::plain(run_together(&words), Vec::new());
            key.extend(typesetter.entry(&[letter.to_string()], &signs, &item));
        }
        wheel.place(&sector, Affine::rotate(angle + sweep / 2.0));
        angle += sweep;
    }
    wheel.stroke(&Circle::new(Point::ZERO, RADIUS), Color::INK, 1.4);
    wheel.outline(&Circle::new(Point::ZERO, 4.0), Color::PAPER, 0.5);
    wheel.fill(&Circle::new(Point::ZERO, 0.9), Color::INK);
    (wheel, key)
}
