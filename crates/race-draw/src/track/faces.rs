//! All that is written on the fields. It lies above the jumps, so that nothing can hide it.
//!
//! A field has its number and small signs along its top, its label along its foot, and between
//! them its words, its icon or its marks.

use std::collections::BTreeSet;

use kurbo::{Point, Rect, Size};
use race_core::board::picture::Image;
use race_core::{Board, Effect, Field};
use race_words::{self as words, Mark};
use termio::lang::Messages;
use termio::tr;

use super::course::Course;
use super::jumps::Jumps;
use super::tiles::Palette;
use crate::drawing::{Color, Draft, Drawing, Font, Icon, Paragraph, Passage};
use crate::question;
use crate::signs::{Plate, Sign};

const SMALLEST_LABEL: f64 = 1.9;
/// The smallest type for a question or a story, which is 6.5 points.
const SMALLEST_WORDS: f64 = 2.3;
/// The signs beside an icon stand in rows of this many.
const SIGNS_IN_ROW: usize = 2;

#[derive(Default)]
pub struct Faces {
    pub drawing: Drawing,
    /// The numbers go on last, so that no icon covers one.
    numbers: Drawing,
    /// The fields' own pictures. These lie under the jumps, which have to reach their fields.
    pub photos: Drawing,
    /// What the jumps should keep clear of.
    pub areas: Vec<Rect>,
    /// The fields whose question, or lone story or label, is on them in full.
    pub written: BTreeSet<u16>,
}

impl Faces {
    pub fn draw(board: &Board, course: &Course, jumps: &Jumps, messages: Messages) -> Self {
        let (mut faces, palette, plain) = (Self::default(), Palette::of(board), Field::default());
        for number in board.start()..=board.finish() {
            let (field, unit) = (board.field(number).unwrap_or(&plain), course.unit);
            let room = course.face(number).inflate(-0.07 * unit, -0.05 * unit);
            let faces = &mut faces;
            let mut face = Face { number, field, room, unit, palette, messages, faces };
            let photo = field.open_picture().and_then(|picture| board.image(picture));
            match jumps.get(&number) {
                _ if let Some(image) = photo => {
                    let start = (number == board.start()).then(|| tr!(messages, "print-start"));
                    let finish = (number == board.finish()).then(|| tr!(messages, "finish"));
                    face.pictured(image, start.or(finish));
                }
                _ if number == board.start() => {
                    face.start_or_finish(&tr!(messages, "print-start"), false);
                }
                _ if number == board.finish() => {
                    face.start_or_finish(&tr!(messages, "finish"), true);
                }
                Some(&to) if field.icon.is_none() => {
                    face.jump(to > number && course.face(to).x0 >= course.face(number).x0);
                }
                Some(_) | None => face.ordinary(),
            }
        }
        faces.drawing.append(&faces.numbers);
        faces
    }
}

/// One field being drawn.
struct Face<'a> {
    number: u16,
    field: &'a Field,
    /// The part of the field that is still free.
    room: Rect,
    unit: f64,
    palette: Palette<'a>,
    messages: Messages,
    faces: &'a mut Faces,
}

impl Face<'_> {
    /// Draws START or FINISH.
    fn start_or_finish(&mut self, word: &str, is_finish: bool) {
        let mut signs = [self.swatch().as_slice(), &self.marks()].concat();
        self.number_and_corner(&mut signs);
        let is_flagged = self.palette.has_scenery() && is_finish && self.field.icon.is_none();
        let flag = Icon::of("🏁").filter(|_| is_flagged).map(Sign::Icon);
        signs.extend(Sign::of_icon(self.field).or(flag));
        let is_wide = self.room.width() > 3.0 * self.room.height() && self.number == 0;
        if is_wide && !signs.is_empty() {
            let width = (Sign::row_width(&signs) * self.room.height()).min(self.room.width() / 2.0);
            let left = Rect { x1: self.room.x0 + width, ..self.room };
            self.signs(&std::mem::take(&mut signs), left.inset(-0.05 * self.unit));
            self.room.x0 += width;
        }
        self.label();
        let share = if signs.is_empty() { 0.62 } else { 0.26 };
        let largest = (share * self.room.height()).min(0.4 * self.unit);
        let word = Passage::from(Font::bold(largest).fit(word, 0.9 * self.room.width(), 0.0));
        if signs.is_empty() {
            self.passage(&word, self.room.center());
        } else {
            self.foot(&word);
            match signs.split_last() {
                Some((&icon, beside)) if self.field.icon.is_some() => {
                    self.icon(icon, beside, self.room);
                }
                _ => self.signs(&signs, self.room),
            }
        }
    }

    /// Draws a field that is filled by its picture. `word` is that of START or FINISH.
    fn pictured(&mut self, image: &Image, word: Option<String>) {
        let Size { width, height } = self.room.size();
        self.room = Rect::from_center_size(self.room.center(), (width.min(1.6 * height), height));
        self.faces.photos.cover(image, self.room, 1.0);
        self.faces.photos.stroke(&self.room, Color::INK, 0.012 * self.unit);
        self.faces.areas.push(self.room.inset(-0.2 * height));

        let icon = Sign::of_icon(self.field);
        let mut signs: Vec<_> = icon.into_iter().chain(self.marks()).chain(self.swatch()).collect();
        self.number_and_corner(&mut signs);
        let has_whole_label = self.label();
        if has_whole_label && self.field.text().is_none() && self.field.effect().is_none() {
            self.faces.written.insert(self.number);
        }
        if let Some(word) = word {
            self.foot(
                &Font::bold(0.16 * self.unit).fit(&word, 0.9 * self.room.width(), 0.0).into(),
            );
        }
        let row = self.room.height().min(0.25 * self.unit);
        self.signs(&signs, Rect { y0: self.room.y1 - row, ..self.room });
    }

    /// Draws a field where a drawn jump starts. A small signpost says where that ends.
    fn jump(&mut self, climbs_right: bool) {
        let corner = self.number_plate();
        let mut signs = [&self.marks(), self.swatch().as_slice()].concat();
        if !climbs_right {
            self.move_to_corner(&mut signs, corner);
        }
        self.label();
        let height = (0.8 * corner.height()).min(self.room.height());
        let width = (height * Sign::row_width(&signs)).min(self.room.width());
        self.signs(&signs, self.room.with_size((width, height)));
    }

    fn ordinary(&mut self) {
        let corner = self.number_plate();
        let (paragraphs, mut marks) = (self.words(), self.marks());
        let is_only_label =
            paragraphs.is_empty() && marks.is_empty() && Sign::of_icon(self.field).is_none();
        if is_only_label && self.swatch().is_none() && self.write(&self.label_text(), corner, &[]) {
            self.faces.written.insert(self.number);
            return;
        }
        let has_whole_label = self.label();
        let pictures: Vec<_> = Sign::of_icon(self.field).into_iter().chain(self.swatch()).collect();
        let beside_words = marks.iter().filter(|sign| **sign != Sign::Mark(Mark::Ask));
        let beside_words: Vec<_> = pictures.iter().chain(beside_words).copied().collect();
        let has_words = !paragraphs.is_empty() && self.write(&paragraphs, corner, &beside_words);
        let has_nothing_to_say = self.field.text().is_none() && self.field.effect().is_none();
        if has_whole_label && (has_words || has_nothing_to_say) {
            self.faces.written.insert(self.number);
        }
        if has_words {
            return;
        }
        if !paragraphs.is_empty() && marks.is_empty() {
            marks.push(Sign::Mark(Mark::Story));
        }
        let mut swatch: Vec<_> = self.swatch().into_iter().collect();
        if let Some(icon) = Sign::of_icon(self.field) {
            // The corner takes all the signs, or else the marks, or else the colour.
            let mut all = [&swatch[..], &marks].concat();
            if fits_in_corner(&all, corner) {
                if self.palette.has_scenery() && self.field.color.is_none() {
                    // The icon rises between the corners, to be seen among the scenery.
                    self.room.y0 -= 0.3 * corner.height();
                }
                self.icon(icon, &[], self.middle(0.62));
                return self.move_to_corner(&mut all, corner);
            }
            let is_for_marks = fits_in_corner(&marks, corner);
            self.move_to_corner(if is_for_marks { &mut marks } else { &mut swatch }, corner);
            self.icon(icon, &[swatch, marks].concat(), self.middle(0.62));
        } else if marks.is_empty() {
            self.signs(&swatch, self.middle(0.6));
        } else {
            self.move_to_corner(&mut swatch, corner);
            self.signs(&[marks, swatch].concat(), self.middle(0.42));
        }
    }

    /// A band across the free room, at most this share of a field high.
    fn middle(&self, share: f64) -> Rect {
        let size = Size::new(self.room.width(), self.room.height().min(share * self.unit));
        Rect::from_center_size(self.room.center(), size)
    }

    /// Draws the icon large, however many signs have to stand beside it.
    fn icon(&mut self, icon: Sign, beside: &[Sign], room: Rect) {
        let (mut square, rows) = icon_and_rows(room, beside.len());
        if self.field.color.is_some() {
            // A red berry would be lost on a red field.
            self.faces.drawing.fill(&square.to_rounded_rect(0.3 * square.height()), Color::PAPER);
            square = square.inset(-0.08 * square.height());
        }
        self.signs(&[icon], square);
        for (signs, row) in beside.chunks(SIGNS_IN_ROW).zip(rows) {
            self.signs(signs, row);
        }
    }

    /// Its question, or its story if it has no effect and no icon to show instead.
    fn words(&self) -> Vec<Paragraph> {
        match (self.field.open_effect(), self.field.open_text()) {
            (Some(Effect::Ask(asked)), _) => question::paragraphs(asked, self.messages),
            (None, Some(story)) if self.field.icon.is_none() => {
                vec![Paragraph::plain(words::multiline(story, self.messages))]
            }
            _ => Vec::new(),
        }
    }

    /// Wraps the words in the room that is left, with the signs in the corner, if all that fits.
    fn write(&mut self, paragraphs: &[Paragraph], corner: Rect, signs: &[Sign]) -> bool {
        let largest = (0.17 * self.unit).max(SMALLEST_WORDS);
        let passage = Draft::new(paragraphs).fit(self.room.size(), SMALLEST_WORDS, largest);
        let Some(passage) = passage.filter(|_| fits_in_corner(signs, corner)) else { return false };
        self.move_to_corner(&mut signs.to_vec(), corner);
        self.passage(&passage, self.room.center());
        true
    }

    /// Draws the number, and returns the corner that is left beside it.
    fn number_plate(&mut self) -> Rect {
        // Scenery leaves the fields smaller, so a number grows where it has its field to itself.
        let is_alone = self.palette.has_scenery() && *self.field == Field::default();
        let size = (1.1 + 0.125 * self.unit).min(5.0) * if is_alone { 1.3 } else { 1.0 };
        let plate = Plate::new(self.number, size);
        let plate = plate.draw(self.room.origin(), &mut self.faces.numbers);
        self.faces.areas.push(plate);
        self.room.y0 = plate.y1 + 0.02 * self.unit;
        Rect { x0: plate.x1 + 0.04 * self.unit, x1: self.room.x1, ..plate }
    }

    /// Draws the number, unless this is the gate, and beside it the signs if they fit.
    fn number_and_corner(&mut self, signs: &mut Vec<Sign>) {
        if self.number > 0 {
            let corner = self.number_plate();
            self.move_to_corner(signs, corner);
        }
    }

    /// Takes the signs and draws them at the right of the corner, unless they would be too small.
    fn move_to_corner(&mut self, signs: &mut Vec<Sign>, corner: Rect) {
        if fits_in_corner(signs, corner) {
            let left = corner.x1 - corner.height() * Sign::row_width(signs);
            self.signs(&std::mem::take(signs), Rect { x0: left.max(corner.x0), ..corner });
        }
    }

    /// Writes any label along the foot, and says whether none of it had to be cut.
    fn label(&mut self) -> bool {
        let paragraphs = self.label_text();
        let [Paragraph { plain: text, .. }] = &paragraphs[..] else { return true };
        let font = Font::plain((0.8 + 0.11 * self.unit).min(4.2));
        let line = font.fit(text, self.room.width(), SMALLEST_LABEL);
        let is_cut = line.size <= SMALLEST_LABEL
            && Font::plain(line.size).line(text).width() > self.room.width();
        let room = Size::new(self.room.width(), 0.6 * self.room.height());
        let wrap = || Draft::new(&paragraphs).fit(room, SMALLEST_LABEL, font.size);
        let wrapped = is_cut.then(wrap).flatten();
        let is_whole = !is_cut || wrapped.is_some();
        self.foot(&wrapped.unwrap_or_else(|| line.into()));
        is_whole
    }

    fn foot(&mut self, passage: &Passage) {
        self.room.y1 -= passage.height();
        let center = Point::new(self.room.center().x, self.room.y1 + passage.height() / 2.0);
        self.passage(passage, center);
    }

    /// Draws words on a patch of the field's colour, so that a jump cannot make them hard to read.
    fn passage(&mut self, passage: &Passage, center: Point) {
        for area in passage.areas(center) {
            let plate = area.to_rounded_rect(0.3 * area.height());
            self.faces.drawing.fill(&plate, self.palette.color(self.number));
            self.faces.areas.push(area);
        }
        passage.draw(center, &mut self.faces.drawing);
    }

    fn signs(&mut self, signs: &[Sign], room: Rect) {
        if !signs.is_empty() {
            self.faces.areas.push(Sign::draw_row(signs, room, &mut self.faces.drawing));
        }
    }

    fn label_text(&self) -> Vec<Paragraph> {
        let label = words::given_text(self.field.label(), self.messages);
        label.into_iter().map(Paragraph::plain).collect()
    }

    fn marks(&self) -> Vec<Sign> {
        Sign::of_marks(Mark::of_field(self.field, self.number))
    }

    fn swatch(&self) -> Option<Sign> {
        self.field.color.map(Sign::Swatch)
    }
}

/// Divides the room into a square for an icon and, on its right, rows for this many signs.
fn icon_and_rows(room: Rect, signs: usize) -> (Rect, Vec<Rect>) {
    if signs == 0 {
        let side = room.size().min_side();
        return (Rect::from_center_size(room.center(), (side, side)), Vec::new());
    }
    let side = room.height().min(0.6 * room.width());
    let rows = signs.div_ceil(SIGNS_IN_ROW);
    let (gap, height) = (0.06 * side, side / rows.max(2) as f64);
    let width = (room.width() - side - gap).min(height * signs.min(SIGNS_IN_ROW) as f64);
    let all = Rect::from_center_size(room.center(), (side + gap + width, side));
    let top = all.center().y - height * rows as f64 / 2.0;
    let row =
        |row| Rect::from_origin_size((all.x1 - width, top + height * row as f64), (width, height));
    (all.with_size((side, side)), (0..rows).map(row).collect())
}

fn fits_in_corner(signs: &[Sign], corner: Rect) -> bool {
    0.7 * corner.height() * Sign::row_width(signs) <= corner.width().max(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_icon_keeps_its_size_beside_any_number_of_signs() {
        let room = Rect::new(0.0, 0.0, 20.0, 10.0);
        for signs in 0..12 {
            let (icon, rows) = icon_and_rows(room, signs);
            assert!(icon.size().min_side() > 9.99, "{signs}");
            assert!(rows.len() * SIGNS_IN_ROW >= signs);
            let is_clear = |row: &Rect| row.x0 > icon.x1 && room.inset(0.01).contains_rect(*row);
            assert!(rows.iter().all(is_clear), "{signs}");
        }
    }
}
