//! Chance cards to cut out.

use kurbo::{Point, Rect};
use termio::lang::Messages;

use super::deck::Deck;
use super::flow::{Block, Columns};
use super::legend::{self, Entry};
use crate::picture::drawing::{self, Font, Line};
use crate::picture::drawing::{Color, Drawing};
use crate::words::{self, Mark, Tone};
use crate::{Board, Card, Effect};

/// They touch, so that one cut parts two cards.
pub const COLUMNS: Columns = Columns { count: 3, gutter: 0.0 };
const MIN_HEIGHT: f64 = 42.0;
/// The sizes of type, of which a card takes the first that lets it stay small.
const TEXT_SIZES: [f64; 3] = [3.1, 2.6, 2.2];
/// From the cut to the frame, and from the frame to the words.
const MARGIN: f64 = 2.5;
const BANNER: f64 = 9.0;

/// Every copy of every card that is not chosen by a die.
pub fn blocks(board: &Board, messages: Messages) -> Vec<Block> {
    let mut blocks = Vec::new();
    for entry in legend::entries(board) {
        let Some(Effect::Chance(cards)) = entry.field.effect() else { continue };
        let Deck::CutOut(copies) = Deck::of(cards, board.rules().sides()) else { continue };
        let faces: Vec<Face> = cards.iter().map(|card| Face::of(card, messages)).collect();
        // Cards of one size cannot be told apart from behind.
        let height = faces.iter().map(Face::height).fold(MIN_HEIGHT, f64::max);
        for (face, copies) in faces.iter().zip(copies) {
            blocks.extend(vec![face.draw(&entry, height, messages); copies as usize]);
        }
    }
    blocks
}

/// The words of a card: its story, then in bold what it does.
struct Face {
    lines: Vec<Line>,
    size: f64,
}

impl Face {
    fn of(card: &Card, messages: Messages) -> Self {
        let room = COLUMNS.width() - 4.0 * MARGIN;
        let story = card.text().map(|story| words::text(story, messages)).unwrap_or_default();
        let action = words::action(card.action(), messages);
        let [larger @ .., smallest] = TEXT_SIZES.map(|size| {
            let parts = [("", story.as_str()), (action.as_str(), "")];
            let lines =
                parts.map(|(bold, plain)| drawing::wrap(&Line::new(bold, plain), size, room));
            Self { lines: lines.concat(), size }
        });
        larger.into_iter().find(|face| face.height() <= MIN_HEIGHT).unwrap_or(smallest)
    }

    fn leading(&self) -> f64 {
        1.35 * self.size
    }

    fn height(&self) -> f64 {
        4.0 * MARGIN + BANNER + self.leading() * self.lines.len() as f64
    }

    fn draw(&self, entry: &Entry<'_>, height: f64, messages: Messages) -> Block {
        let mut drawing = Drawing::default();
        let cut = Rect::new(0.0, 0.0, COLUMNS.width(), height);
        // Two dashed lines on one another would run together.
        drawing.stroke(&cut, Color::PAPER, 0.4);
        drawing.dash(&cut);
        let frame = cut.inset(-MARGIN);
        let banner = frame.with_size((frame.width(), BANNER));
        drawing.fill(&banner.to_rounded_rect((MARGIN, MARGIN, 0.0, 0.0)), Tone::Luck.tint());
        drawing.stroke(&frame.to_rounded_rect(MARGIN), Tone::Luck.color(), 0.4);

        let corner = Point::new(banner.x0 + BANNER / 2.0, banner.center().y);
        crate::picture::signs::Sign::draw_row(
            &[crate::picture::signs::Sign::Mark(Mark::Chance)],
            Rect::from_center_size(corner, (6.0, 6.0)),
            &mut drawing,
        );
        let room = banner.width() - 2.0 * BANNER;
        let (font, title) = Font::bold(3.8).fit(&entry.title(messages), room, 2.4);
        drawing.caption(&title, banner.center(), font, Color::INK);

        let top =
            banner.y1.midpoint(frame.y1) - self.leading() * (self.lines.len() - 1) as f64 / 2.0;
        for (index, Line { bold, plain }) in self.lines.iter().enumerate() {
            let center = Point::new(cut.center().x, top + self.leading() * index as f64);
            let font = Font { size: self.size, bold: plain.is_empty() };
            drawing.caption(&format!("{bold}{plain}"), center, font, Color::INK);
        }
        Block { height, drawing }
    }
}
