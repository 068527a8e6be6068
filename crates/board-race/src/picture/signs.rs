//! All that is written on the fields. It lies above the jumps, so that nothing can hide it.

use kurbo::{Point, Rect, Size, Triangle};
use termio::lang::Messages;
use termio::tr;

use super::grid::Grid;
use super::lettering::Font;
use super::svg::{Color, Drawing};
use super::track::{GOLD, color, marks, target};
use crate::Board;
use crate::words::{self, Mark};

const SMALLEST_LABEL: f64 = 1.9;

/// The signs, and the areas that they cover.
pub fn draw(board: &Board, grid: &Grid, messages: Messages) -> (Drawing, Vec<Rect>) {
    let mut signs = Signs { board, grid, messages, drawing: Drawing::default(), areas: Vec::new() };
    signs.start();
    (board.start() + 1..board.finish()).for_each(|field| signs.field(field));
    signs.finish();
    (signs.drawing, signs.areas)
}

struct Signs<'a> {
    board: &'a Board,
    grid: &'a Grid,
    messages: Messages,
    drawing: Drawing,
    areas: Vec<Rect>,
}

impl Signs<'_> {
    fn start(&mut self) {
        let field = self.board.start();
        let (face, unit) = (self.grid.face(field), self.grid.unit());
        let center = face.center() - (0.0, if self.label(field) { 0.13 * unit } else { 0.0 });
        self.word(&tr!(self.messages, "print-start"), center, face.width(), 0.4 * unit);
    }

    fn finish(&mut self) {
        let field = self.board.finish();
        let (face, unit) = (self.grid.face(field), self.grid.unit());
        let number = self.number(field);
        self.label(field);
        let center = self.middle(field, number);
        self.word(&tr!(self.messages, "finish"), center, face.width(), 0.3 * unit);
    }

    fn field(&mut self, field: u16) {
        let (face, unit) = (self.grid.face(field), self.grid.unit());
        let (number, marks) = (self.number(field), marks(self.board, field));
        let middle = self.middle(field, number);
        if let Some(to) = target(self.board, field) {
            // The ladder or the snake is its own mark, and any others make room for it.
            let (others, size) = (&marks[1..], 0.3 * unit);
            let center = Point::new(number.x0 + 0.53 * size * others.len() as f64, middle.y);
            self.marks(others, center, size);
            return self.jump(field, to, number, others.is_empty());
        }
        self.label(field);
        let (center, size) = (face.center() + (0.06 * unit, 0.0), 0.42 * unit);
        if marks.len() == 1 && center.x - 0.4 * size > number.x1 {
            self.marks(&marks, center, size);
        } else {
            self.marks(&marks, middle, (0.38 * unit).min(0.85 * face.width() / marks.len() as f64));
        }
    }

    /// Half way between a field's number and its label.
    fn middle(&self, field: u16, number: Rect) -> Point {
        let face = self.grid.face(field);
        Point::new(face.center().x, number.y1.midpoint(face.y1 - 0.24 * self.grid.unit()))
    }

    fn marks(&mut self, marks: &[Mark], center: Point, size: f64) {
        self.areas.push(Mark::draw_row(marks, center, size, &mut self.drawing));
    }

    /// On a white plate in the corner, so that it is readable whatever passes under it.
    fn number(&mut self, field: u16) -> Rect {
        let (face, unit, text) = (self.grid.face(field), self.grid.unit(), field.to_string());
        let font = Font::bold((1.2 + 0.14 * unit).min(5.5));
        let height = 1.3 * font.size;
        let size = Size::new((font.width(&text) + 0.4 * font.size).max(height), height);
        let plate = Rect::from_origin_size(face.origin() + (0.07 * unit, 0.06 * unit), size);
        self.plate(plate, Color::PAPER);
        self.drawing.stroke(&plate.to_rounded_rect(height / 2.0), Color::FAINT, 0.12);
        self.drawing.caption(&text, plate.center(), font, Color::INK);
        plate
    }

    /// The label, and a signpost for those who lose their way along the jump.
    fn jump(&mut self, field: u16, to: u16, number: Rect, has_free_side: bool) {
        let (face, text) = (self.grid.face(field), to.to_string());
        let font = Font::bold(0.58 * number.height());
        let size = Size::new(font.width(&text) + 1.5 * font.size, 1.4 * font.size);
        let margin = number.y0 - face.y0;
        let beside = Point::new(face.x1 - margin - size.width, number.y0 + 0.1 * size.height);
        let below = Point::new(number.x0 + 0.6 * margin, number.y1 + 0.6 * margin);
        let foot = Point::new(face.center().x - size.width / 2.0, face.y1 - margin - size.height);
        let climbs_right = to > field && self.grid.face(to).x0 >= face.x0;
        let corner = match beside.x > number.x1 {
            true if climbs_right && has_free_side => below,
            true => beside,
            false => foot,
        };
        // On a narrow field the label gives way. It is still in the legend.
        if corner != foot {
            self.label(field);
        }

        let plate = Rect::from_origin_size(corner, size);
        let (x, y, reach) = (plate.x0 + 0.7 * font.size, plate.center().y, 0.36 * font.size);
        let (mark, rise) =
            if to > field { (Mark::Ladder(to), reach) } else { (Mark::Snake(to), -reach) };
        self.plate(plate, mark.tone().color());
        let arrow = Triangle::new((x - reach, y + rise), (x + reach, y + rise), (x, y - rise));
        self.drawing.fill(&arrow, Color::PAPER);
        self.drawing.caption(&text, plate.center() + (0.42 * font.size, 0.0), font, Color::PAPER);
    }

    /// Writes the field's label along its foot, and says whether it has one.
    fn label(&mut self, field: u16) -> bool {
        let label = self.board.field(field).and_then(|it| it.label());
        let label = label.map(|it| words::text(it, self.messages));
        let Some(label) = label.filter(|it| !it.is_empty()) else { return false };
        let (face, unit) = (self.grid.face(field), self.grid.unit());
        let font = Font::plain((0.8 + 0.115 * unit).min(4.2));
        let (font, label) = font.fit(&label, face.width() - 0.16 * unit, SMALLEST_LABEL);
        let center = Point::new(face.center().x, face.y1 - 0.04 * unit - 0.65 * font.size);
        let size = (font.width(&label) + 0.3 * font.size, 1.2 * font.size);
        self.plate(Rect::from_center_size(center, size), color(self.board, field));
        self.drawing.caption(&label, center, font, Color::INK);
        true
    }

    /// START or FINISH.
    fn word(&mut self, word: &str, center: Point, room: f64, size: f64) {
        let (font, word) = Font::bold(size).fit(word, 0.78 * room, 0.0);
        self.plate(Rect::from_center_size(center, (font.width(&word), 1.1 * font.size)), GOLD);
        self.drawing.caption(&word, center, font, Color::INK);
    }

    fn plate(&mut self, area: Rect, color: Color) {
        self.drawing.fill(&area.to_rounded_rect(area.height() / 2.0), color);
        self.areas.push(area);
    }
}
