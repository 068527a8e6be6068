//! The board itself, in three layers: the fields, the jumps, and all that must stay readable.

use kurbo::{Affine, Point, Rect, Size, Triangle};
use termio::lang::Messages;
use termio::tr;

use super::grid::Grid;
use super::lettering::Font;
use super::marks::Mark;
use super::route::Router;
use super::svg::{Color, Drawing};
use super::{ladder, snake};
use crate::cli::words;
use crate::rules::board::START;
use crate::{Board, Effect, Movement};

const PLAIN: [Color; 2] = [Color(0xfff3d1), Color(0xfffcf2)];
const GOLD: Color = Color(0xffd75e);
const SMALLEST_LABEL: f64 = 1.9;

pub fn draw(board: &Board, grid: &Grid, messages: Messages) -> Drawing {
    let router = Router::new(grid);
    let mut signs = Signs { board, grid, messages, router, drawing: Drawing::default() };
    (START..=board.finish()).for_each(|field| signs.field(field));

    let mut drawing = tiles(board, grid);
    drawing.append(&jumps(board, grid, signs.router));
    drawing.append(&signs.drawing);
    drawing
}

fn tiles(board: &Board, grid: &Grid) -> Drawing {
    let (mut drawing, unit) = (Drawing::default(), grid.unit());
    // The fields cover the inner half of this line, which leaves one bold edge round the track.
    for field in START..=board.finish() {
        drawing.stroke(&grid.tile(field), Color::INK, 0.5 + 0.035 * unit);
    }
    for field in START..=board.finish() {
        drawing.outline(&grid.tile(field), color(board, field), 0.15);
    }
    for field in 1..=board.finish() {
        let (at, angle) = grid.threshold(field);
        let size = unit * if angle.sin().abs() > 0.5 { 0.15 } else { 0.085 };
        let place = Affine::translate(at.to_vec2()) * Affine::rotate(angle) * Affine::scale(size);
        let [a, b, c] = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0)].map(|it| place * Point::from(it));
        drawing.fill(&Triangle::new(a, b, c), Color::INK);
    }
    drawing
}

fn jumps(board: &Board, grid: &Grid, mut router: Router<'_>) -> Drawing {
    let all = (START..board.finish()).filter_map(|field| Some((field, target(board, field)?)));
    let (up, down): (Vec<_>, Vec<_>) =
        all.filter(|(from, to)| from != to).partition(|(from, to)| to > from);
    // The more of them there are, the slimmer they get.
    let crowding = (up.len() + down.len()) as f64 / f64::from(board.finish()).max(40.0);
    let girth = grid.unit().min(24.0) * (0.27 - 0.3 * crowding).max(0.13);

    let mut drawing = Drawing::default();
    // Ladders cannot bend, so they choose first.
    for (from, to) in up {
        ladder::draw(router.straight(from, to, girth), girth, &mut drawing);
    }
    for (index, (from, to)) in down.into_iter().enumerate() {
        snake::draw(&router.winding(from, to, girth), girth, index, &mut drawing);
    }
    drawing
}

fn target(board: &Board, field: u16) -> Option<u16> {
    let Effect::Act(action) = board.effect(field)? else { return None };
    let Movement::Goto(to) = action.movement()? else { return None };
    Some(to)
}

fn marks(board: &Board, field: u16) -> Vec<Mark> {
    board.field(field).map(|it| Mark::of_effect(it.effect(), field)).unwrap_or_default()
}

fn color(board: &Board, field: u16) -> Color {
    match marks(board, field).first() {
        _ if field == START || field == board.finish() => GOLD,
        Some(mark) => mark.tone().tint(),
        None => PLAIN[usize::from(field % 2)],
    }
}

/// The top layer. It tells the router where each sign is, for the jumps to keep clear of it.
struct Signs<'a> {
    board: &'a Board,
    grid: &'a Grid,
    messages: Messages,
    router: Router<'a>,
    drawing: Drawing,
}

impl Signs<'_> {
    fn field(&mut self, field: u16) {
        let (face, unit) = (self.grid.face(field), self.grid.unit());
        let has_label = self.label(field);
        if field == START {
            let center = face.center() - (0.0, if has_label { 0.13 * unit } else { 0.0 });
            return self.word(&tr!(self.messages, "print-start"), center, face.width(), 0.4 * unit);
        }
        let number = self.number(field);
        let middle = Point::new(face.center().x, number.y1.midpoint(face.y1 - 0.24 * unit));
        if field == self.board.finish() {
            return self.word(&tr!(self.messages, "finish"), middle, face.width(), 0.3 * unit);
        }
        let mut marks = marks(self.board, field);
        if let Some(to) = target(self.board, field) {
            // The ladder or the snake is its own mark.
            marks.remove(0);
            self.signpost(field, to, number);
        }
        let size = (0.44 * unit).min(0.85 * face.width() / marks.len() as f64);
        let has_room = face.center().x + 0.1 * unit - size / 2.0 > number.x1 && marks.len() == 1;
        let center = if has_room { face.center() + (0.06 * unit, -0.04 * unit) } else { middle };
        let size = if has_room { size } else { size.min(0.38 * unit) };
        self.router.avoid(Mark::draw_row(&marks, center, size, &mut self.drawing));
    }

    /// On a white plate in the corner, so that it is readable whatever passes under it.
    fn number(&mut self, field: u16) -> Rect {
        let (face, unit, text) = (self.grid.face(field), self.grid.unit(), field.to_string());
        let font = Font::bold((1.2 + 0.14 * unit).min(5.5));
        let height = 1.3 * font.size;
        let size = Size::new((font.width(&text) + 0.4 * font.size).max(height), height);
        let plate = Rect::from_origin_size(face.origin() + (0.06 * unit, 0.06 * unit), size);
        self.plate(plate, Color::PAPER);
        self.drawing.caption(&text, plate.center(), font, Color::INK);
        plate
    }

    /// Says where a jump leads, for those who lose their way along it.
    fn signpost(&mut self, field: u16, to: u16, number: Rect) {
        let (face, text) = (self.grid.face(field), to.to_string());
        let font = Font::bold(0.58 * number.height());
        let (height, margin) = (1.4 * font.size, number.x0 - face.x0);
        let size = Size::new(font.width(&text) + 1.5 * font.size, height);
        let left = face.x1 - margin - size.width;
        let top = if left > number.x1 { number.center().y - height / 2.0 } else { number.y1 + 0.2 };
        let plate = Rect::from_origin_size((left, top), size);
        let mark = if to > field { Mark::Ladder } else { Mark::Snake };
        self.plate(plate, mark.tone().color());

        let (x, y, reach) = (left + 0.7 * font.size, plate.center().y, 0.36 * font.size);
        let rise = if to > field { reach } else { -reach };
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
        let (font, word) = Font::bold(size).fit(word, 0.9 * room, 0.0);
        self.plate(Rect::from_center_size(center, (font.width(&word), 1.1 * font.size)), GOLD);
        self.drawing.caption(&word, center, font, Color::INK);
    }

    fn plate(&mut self, area: Rect, color: Color) {
        self.drawing.fill(&area.to_rounded_rect(area.height() / 2.0), color);
        self.router.avoid(area);
    }
}
