//! Cards to cut out.

use kurbo::{Point, Rect, Size};
use race_core::board::picture::Image;
use race_core::{Board, Card};
use race_words::{Mark, Tone};
use termio::lang::Messages;

use super::flow::{Block, Columns};
use super::instructions::card_words;
use super::photos;
use super::pile::{Form, Pile};
use crate::colors;
use crate::drawing::{Color, Draft, Drawing, Font};
use crate::signs::{Plate, Sign};

const MIN_HEIGHT: f64 = 42.0;
const SMALLEST_TYPE: f64 = 2.4;
/// Cards grow to keep their type this large, 9 points, until they are [`TALL`].
const EASY_TYPE: f64 = 3.2;
const TALL: f64 = 60.0;
/// A card takes more room than the others sooner than have type under 8 points.
const SMALL_TYPE: f64 = 2.8;
/// From the cut to the frame, and from the frame to the words.
const MARGIN: f64 = 2.5;
const BANNER: f64 = 8.0;
/// The height of the signs for what a card does.
const SIGNS: f64 = 12.0;
/// The least height of a picture.
const PICTURE: f64 = 28.0;
/// Each deck takes the next of these colours, so that mixed cards are easy to sort.
const TONES: [Tone; 4] = [Tone::Luck, Tone::Waiting, Tone::Good, Tone::Neutral];

/// Every copy of every card that is not chosen by a die or a spinner.
pub fn pages(board: &Board, piles: &[Pile<'_>], body: Size, messages: Messages) -> Vec<Block> {
    // The cards touch, so that one cut separates two of them.
    let columns = Columns { count: 3, gutter: 0.0, body };
    let (mut blocks, mut tones) = (Vec::new(), TONES.into_iter().cycle());
    for pile in piles {
        let Form::Cards(copies) = &pile.form else { continue };
        let (width, tone) = (columns.width(), tones.next().unwrap_or(Tone::Luck));
        let needs: Vec<_> = pile.cards.iter().map(|card| Need::of(card, width, messages)).collect();
        let (heights, first) = (heights(&needs, body.height), blocks.len());
        for (index, (card, height)) in pile.cards.iter().zip(heights).enumerate() {
            let image = photos::of_card(card).and_then(|picture| board.image(picture));
            let face = Face { title: &pile.title, tone, card, image, number: index + 1 };
            let drawing = face.draw(Rect::new(0.0, 0.0, width, height), messages);
            blocks.extend(vec![Block { height, drawing }; copies[index] as usize]);
        }
        // The taller cards come last, where they leave no holes among the others.
        blocks[first..].sort_by(|a, b| a.height.total_cmp(&b.height));
    }
    columns.pages(&blocks)
}

/// How tall a card has to be.
struct Need {
    /// For type that is easy to read.
    wanted: f64,
    /// For small type.
    least: f64,
}

impl Need {
    fn of(card: &Card, width: f64, messages: Messages) -> Self {
        let mut words = Draft::new(&card_words(card, messages));
        let signs = if Sign::of_card(card).is_empty() { 0.0 } else { SIGNS };
        let picture = if photos::of_card(card).is_some() { PICTURE } else { 0.0 };
        let fixed = 3.5 * MARGIN + BANNER + signs + picture;
        let mut needed = |size| fixed + words.height(size, width - 4.0 * MARGIN);
        let least = needed(SMALL_TYPE);
        Self { wanted: needed(EASY_TYPE).min(TALL + picture).max(least), least }
    }
}

/// The height of each card of a deck. They share the one that suits all but the longest tenth, so
/// that their backs look alike. A card that cannot be fitted into it takes the room of several, so
/// that the cuts still run across the page.
fn heights(needs: &[Need], page: f64) -> Vec<f64> {
    let mut wanted: Vec<_> = needs.iter().map(|need| need.wanted).collect();
    wanted.sort_by(|a, b| b.total_cmp(a));
    let usual = wanted.get(wanted.len().div_ceil(10)).or(wanted.first());
    let rows = (page / usual.map_or(MIN_HEIGHT, |usual| usual.max(MIN_HEIGHT))).floor().max(1.0);
    let row = page / rows - 0.01;
    needs.iter().map(|need| row * (need.least / row).ceil().min(rows)).collect()
}

struct Face<'a> {
    title: &'a str,
    tone: Tone,
    card: &'a Card,
    image: Option<&'a Image>,
    /// The answers are listed by this number.
    number: usize,
}

impl Face<'_> {
    fn draw(&self, cut: Rect, messages: Messages) -> Drawing {
        let mut drawing = Drawing::default();
        // This hides the neighbour's dashes, which would fill the gaps in this card's.
        drawing.stroke(&cut, Color::PAPER, 0.4);
        drawing.dash(&cut);
        let frame = cut.inset(-MARGIN);
        self.banner(frame.with_size((frame.width(), BANNER)), &mut drawing);
        drawing.stroke(&frame.to_rounded_rect(MARGIN), colors::dark(self.tone), 0.4);

        let mut room = Rect { y0: frame.y0 + BANNER, ..frame }.inflate(-MARGIN, -0.7 * MARGIN);
        let signs = Sign::of_card(self.card);
        if !signs.is_empty() {
            Sign::draw_row(&signs, room.with_size((room.width(), SIGNS - 1.0)), &mut drawing);
            room.y0 += SIGNS;
        }
        let mut words = Draft::new(&card_words(self.card, messages));
        let largest = if self.card.question().is_some() { 4.2 } else { 3.6 };
        let size = room.size() - Size::new(0.0, if self.image.is_some() { PICTURE } else { 0.0 });
        let fitted = words.fit(size, SMALLEST_TYPE, largest);
        let words = fitted.unwrap_or_else(|| words.squeeze(size, SMALLEST_TYPE));
        if let Some(image) = self.image {
            // The picture takes all that the words leave.
            let above = Rect { y1: room.y1 - words.height(), ..room };
            drawing.image(image, Rect { y1: above.y1 - 1.0, ..above });
            room.y0 = above.y1;
        }
        words.draw(room.center(), &mut drawing);
        drawing
    }

    fn banner(&self, banner: Rect, drawing: &mut Drawing) {
        drawing.fill(&banner.to_rounded_rect((MARGIN, MARGIN, 0.0, 0.0)), colors::light(self.tone));
        let mark = if self.card.question().is_some() { Mark::Ask } else { Mark::Chance };
        Sign::draw_row(
            &[Sign::Mark(mark)],
            banner.with_size((BANNER, BANNER)).inset(-1.3),
            drawing,
        );
        let title = Font::bold(3.6).fit(self.title, banner.width() - 2.4 * BANNER, 2.0);
        drawing.caption(&title, banner.center(), Color::INK);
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
