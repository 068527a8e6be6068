//! Cards to cut out.

use kurbo::{Point, Rect, Size};
use termio::lang::Messages;

use super::deck::{Form, Pile};
use super::flow::{Block, Columns};
use super::instructions::card_words;
use crate::drawing::{Color, Drawing, Font, Passage};
use crate::marks::Shades;
use crate::signs::{Plate, Sign};
use race_core::Card;
use race_words::{Mark, Tone};

const MIN_HEIGHT: f64 = 42.0;
const SMALLEST_TYPE: f64 = 2.4;
/// Cards grow to keep their type this large, 9 points, until they are [`TALL`].
const EASY_TYPE: f64 = 3.2;
const TALL: f64 = 60.0;
/// From the cut to the frame, and from the frame to the words.
const MARGIN: f64 = 2.5;
const BANNER: f64 = 8.0;
/// The height of the signs for what a card does.
const SIGNS: f64 = 12.0;
/// Each deck has the next of these, so that its cards are easy to sort out.
const TONES: [Tone; 4] = [Tone::Luck, Tone::Waiting, Tone::Good, Tone::Neutral];

/// Every copy of every card that is not chosen by a die or a spinner.
pub fn pages(piles: &[Pile<'_>], body: Size, messages: Messages) -> Vec<Block> {
    // They touch, so that one cut parts two cards.
    let columns = Columns { count: 3, gutter: 0.0, body };
    let (mut blocks, mut tones) = (Vec::new(), TONES.into_iter().cycle());
    for pile in piles {
        let Form::Cards(copies) = &pile.form else { continue };
        let (width, tone) = (columns.width(), tones.next().unwrap_or(Tone::Luck));
        let needed = |card: &Card, size| {
            let words = Passage::new(&card_words(card, messages), size, width - 4.0 * MARGIN);
            let signs = if Sign::of_card(card).is_empty() { 0.0 } else { SIGNS };
            3.5 * MARGIN + BANNER + signs + words.height()
        };
        let wanted = |card| needed(card, EASY_TYPE).min(TALL).max(needed(card, SMALLEST_TYPE));
        // Cards of one size cannot be told apart from behind. They grow to fill the page.
        let height = pile.cards.iter().map(wanted).fold(MIN_HEIGHT, f64::max);
        let height = height.max(body.height / (body.height / height).floor().max(1.0) - 0.01);
        for ((card, &copies), number) in pile.cards.iter().zip(copies).zip(1..) {
            let face = Face { title: &pile.title, tone, card, number };
            let drawing = face.draw(Rect::new(0.0, 0.0, width, height), messages);
            blocks.extend(vec![Block { height, drawing }; copies as usize]);
        }
    }
    columns.pages(&blocks)
}

struct Face<'a> {
    title: &'a str,
    tone: Tone,
    card: &'a Card,
    /// By which its answer is found.
    number: usize,
}

impl Face<'_> {
    fn draw(&self, cut: Rect, messages: Messages) -> Drawing {
        let mut drawing = Drawing::default();
        // Two dashed lines on one another would run together.
        drawing.stroke(&cut, Color::PAPER, 0.4);
        drawing.dash(&cut);
        let frame = cut.inset(-MARGIN);
        self.banner(frame.with_size((frame.width(), BANNER)), &mut drawing);
        drawing.stroke(&frame.to_rounded_rect(MARGIN), self.tone.color(), 0.4);

        let mut room = Rect { y0: frame.y0 + BANNER, ..frame }.inflate(-MARGIN, -0.7 * MARGIN);
        let signs = Sign::of_card(self.card);
        if !signs.is_empty() {
            Sign::draw_row(&signs, room.with_size((room.width(), SIGNS - 1.0)), &mut drawing);
            room.y0 += SIGNS;
        }
        let words = card_words(self.card, messages);
        let largest = if self.card.question().is_some() { 4.2 } else { 3.6 };
        let fitted = Passage::fit(&words, room.size(), SMALLEST_TYPE, largest);
        let words = fitted.unwrap_or_else(|| Passage::new(&words, SMALLEST_TYPE, room.width()));
        words.draw(room.center(), &mut drawing);
        drawing
    }

    fn banner(&self, banner: Rect, drawing: &mut Drawing) {
        drawing.fill(&banner.to_rounded_rect((MARGIN, MARGIN, 0.0, 0.0)), self.tone.tint());
        let mark = if self.card.question().is_some() { Mark::Ask } else { Mark::Chance };
        Sign::draw_row(
            &[Sign::Mark(mark)],
            banner.with_size((BANNER, BANNER)).inset(-1.3),
            drawing,
        );
        let (font, title) = Font::bold(3.6).fit(self.title, banner.width() - 2.4 * BANNER, 2.0);
        drawing.caption(&title, banner.center(), font, Color::INK);
        if self.card.question().is_some_and(|question| question.answer().is_some()) {
            let plate = Plate::new(self.number, 2.7);
            let Size { width, height } = plate.size();
            plate.draw(
                Point::new(banner.x1 - 1.6 - width, banner.center().y - height / 2.0),
                drawing,
            );
        }
    }
}
