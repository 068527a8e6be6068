//! A card for each secret field, on pages of their own.
//!
//! A card is printed on one side and has three panels: a cover, the secret, and a flap. The flap
//! folds forward over the secret and the cover folds behind it, so that only the cover can be read.

use kurbo::{Line, Point, Rect, Size};
use race_core::{Board, Field};
use race_words::{Mark, Tone};
use termio::lang::Messages;
use termio::tr;

use super::flow::{Block, Columns};
use super::instructions::Instructions;
use super::photos;
use super::pile::Pile;
use crate::colors;
use crate::drawing::{Color, Draft, Drawing, Font, Paragraph};
use crate::signs::Sign;

const MIN_HEIGHT: f64 = 40.0;
const MARGIN: f64 = 4.0;
const PICTURE: f64 = 34.0;
const TYPE: f64 = 3.6;

pub fn pages(board: &Board, piles: &[Pile<'_>], body: Size, messages: Messages) -> Vec<Block> {
    let instructions = Instructions { piles, messages };
    let card = |(number, field): (u16, &Field)| {
        let mut secret = Draft::new(&paragraphs(field, instructions));
        let width = body.width / 3.0;
        let asked = field.effect().into_iter().flat_map(photos::of_questions);
        let pictures =
            field.picture.as_deref().into_iter().chain(asked.map(|(_, picture)| picture));
        let images: Vec<_> = pictures.filter_map(|picture| board.image(picture)).collect();
        let above = PICTURE * images.len() as f64;
        let needed = above + secret.height(TYPE, width - 2.0 * MARGIN) + 3.0 * MARGIN;
        let height = needed.clamp(MIN_HEIGHT, body.height - MARGIN);
        let [cover, inside, flap] =
            [0.0, 1.0, 2.0].map(|at| Rect::from_origin_size((at * width, 0.0), (width, height)));

        let name = if number == board.finish() {
            tr!(messages, "finish")
        } else {
            tr!(messages, "print-field", field = number)
        };
        let mut drawing = draw_cover(&name, field, cover.inset(-MARGIN));
        let mut free = inside.inset(-MARGIN);
        let room = free.size();
        for image in images {
            drawing.image(image, free.with_size((free.width(), PICTURE - 1.0)));
            free.y0 += PICTURE;
        }
        secret.squeeze(free.size(), TYPE).draw(free.center(), &mut drawing);
        let mut how = Draft::new(&[Paragraph::plain(tr!(messages, "print-secret-fold"))]);
        how.squeeze(room, 2.6).draw(flap.center(), &mut drawing);
        for x in [inside.x0, inside.x1] {
            drawing.stroke(&Line::new((x, 0.0), (x, height)), colors::light(Tone::Luck), 0.4);
        }
        drawing.dash(&cover.union(flap));
        Block { height: height + MARGIN, drawing }
    };
    let cards: Vec<_> = board.fields().filter(|(_, field)| field.secret).map(card).collect();
    Columns { count: 1, gutter: 0.0, body }.pages(&cards)
}

fn draw_cover(name: &str, field: &Field, frame: Rect) -> Drawing {
    let mut drawing = Drawing::default();
    drawing.stroke(&frame.to_rounded_rect(MARGIN), colors::dark(Tone::Luck), 0.5);
    let signs: Vec<_> =
        [Sign::Mark(Mark::Secret)].into_iter().chain(Sign::of_icon(field)).collect();
    let Point { x, y } = frame.center();
    Sign::draw_row(&signs, Rect::from_center_size((x, y - 5.0), (30.0, 14.0)), &mut drawing);
    let name = Font::bold(5.5).fit(name, frame.width() - MARGIN, 3.0);
    drawing.caption(&name, Point::new(x, y + 8.5), Color::INK);
    drawing
}

/// The field's story, and then in bold what it does.
fn paragraphs(field: &Field, instructions: Instructions<'_>) -> Vec<Paragraph> {
    let mut paragraphs = super::prose(field.text(), instructions.messages);
    if let Some(effect) = field.effect() {
        let item = instructions.of(effect, false);
        paragraphs.push(Paragraph::bold(item.paragraph.text()));
        paragraphs.extend(item.rows);
    } else if paragraphs.is_empty() && field.picture.is_none() {
        paragraphs.push(Paragraph::plain(tr!(instructions.messages, "effect-none")));
    }
    paragraphs
}
