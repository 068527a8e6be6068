//! Shapes, words, icons and images as a display list, which is then written as SVG or as PDF.
//!
//! Every length is in millimetres.

mod fonts;
mod icon;
mod line;
mod passage;
pub mod pdf;
mod script;
pub mod svg;
mod typeface;

use std::sync::Arc;

use kurbo::{Affine, BezPath, Point, Rect, Shape, Size, Vec2};
use race_core::board::picture::Image;

pub use fonts::{FontFile, FontSource, MAX_UNFOUND, Wanted, with_fonts};
pub use icon::Icon;
pub use line::{Line, RIGHT_TO_LEFT};
use line::{Piece, Words};
pub use passage::{Draft, Paragraph, Passage};
pub use script::Han;
pub use typeface::{Font, glyph_outline};

/// How far a drawn curve may stray from the true one.
const TOLERANCE: f64 = 0.01;
/// The height of a capital letter, as a share of the size of the type.
const CAPITAL_HEIGHT: f64 = 0.73;
/// The length of a dash, and of the gap after it.
const DASH: f64 = 1.5;
/// The line under the edge of an icon, in its own units. Without it a white goose would be lost.
const CONTOUR: Pen = Pen { color: Color::FAINT, width: 1.1, is_dashed: false };

/// A colour as `0xRRGGBB`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Color(pub u32);

impl Color {
    pub const INK: Self = Self(0x2b2622);
    pub const FAINT: Self = Self(0x6f675f);
    pub const PAPER: Self = Self(0xffffff);

    /// Its red, green and blue.
    pub fn channels(self) -> [u8; 3] {
        let [_, channels @ ..] = self.0.to_be_bytes();
        channels
    }

    /// Whether ink would be hard to see on it.
    pub fn is_dark(self) -> bool {
        self.channels()[1] < 128
    }

    /// The colour that lies a share of the way to another.
    pub fn mix(self, other: Self, share: f64) -> Self {
        let parts = self.channels().map(f64::from).into_iter().zip(other.channels().map(f64::from));
        Self(
            parts.fold(0, |color, (from, to)| {
                color << 8 | (from + share * (to - from)).round() as u32
            }),
        )
    }
}

/// One side of a sheet of paper.
#[derive(Debug, Clone)]
pub struct Page {
    pub size: Size,
    pub drawing: Drawing,
}

/// A part of a page. What is drawn later lies on top. Cloning one is cheap.
#[derive(Debug, Clone, Default)]
pub struct Drawing(Arc<Vec<Element>>);

#[derive(Debug, Clone)]
enum Element {
    Path {
        path: BezPath,
        fill: Option<Color>,
        pen: Option<Pen>,
    },
    Text(Text),
    /// The icon is one unit across until it is placed.
    Icon(Icon, Affine),
    /// It is stretched over the area, with this opacity.
    Image(Image, Rect, f32),
    Group(Drawing, Affine),
    Clipped(Drawing, Rect),
}

#[derive(Debug, Clone, Copy)]
struct Pen {
    color: Color,
    width: f64,
    is_dashed: bool,
}

#[derive(Debug, Clone)]
struct Text {
    words: Arc<Words>,
    /// The left end of the baseline.
    start: Point,
    /// The middle of the baseline, if the text should stay centred in a viewer's own font.
    middle: Option<f64>,
    size: f64,
    color: Color,
}

impl Drawing {
    pub fn fill(&mut self, shape: &impl Shape, color: Color) {
        self.path(shape, Some(color), None);
    }

    pub fn stroke(&mut self, shape: &impl Shape, color: Color, width: f64) {
        self.path(shape, None, Some(Pen { color, width, is_dashed: false }));
    }

    /// Fills a shape, and outlines it in ink.
    pub fn outline(&mut self, shape: &impl Shape, fill: Color, width: f64) {
        self.path(shape, Some(fill), Some(Pen { color: Color::INK, width, is_dashed: false }));
    }

    /// Draws a dashed line, to cut along.
    pub fn dash(&mut self, shape: &impl Shape) {
        self.path(shape, None, Some(Pen { color: Color::FAINT, width: 0.2, is_dashed: true }));
    }

    pub fn icon(&mut self, icon: Icon, center: Point, size: f64) {
        let corner = (center.x - size / 2.0, center.y - size / 2.0);
        self.push(Element::Icon(icon, Affine::translate(corner) * Affine::scale(size)));
    }

    /// Draws the whole of an image, as large as it can be in the middle of some room.
    pub fn image(&mut self, image: &Image, room: Rect) {
        self.push(Element::Image(image.clone(), scaled(image, room, f64::min), 1.0));
    }

    /// Fills a window with an image. A tall one loses less at its top, where a face usually is.
    pub fn cover(&mut self, image: &Image, window: Rect, opacity: f32) {
        let area = scaled(image, window, f64::max);
        let lowered = area + Vec2::new(0.0, 0.3 * (area.height() - window.height()));
        let whole = Element::Image(image.clone(), lowered, opacity);
        self.push(Element::Clipped(Self(Arc::new(vec![whole])), window));
    }

    /// Writes a line with the middle of its capitals at `center`.
    pub fn caption(&mut self, line: &Line, center: Point, color: Color) {
        self.write(line, Point::new(center.x - line.width() / 2.0, center.y), true, color);
    }

    /// Writes a line that starts at `left`, which is halfway up its capitals.
    pub fn line(&mut self, line: &Line, left: Point, color: Color) {
        self.write(line, left, false, color);
    }

    pub fn append(&mut self, other: &Self) {
        Arc::make_mut(&mut self.0).extend_from_slice(&other.0);
    }

    /// Adds another drawing, moved, turned or scaled.
    pub fn place(&mut self, other: &Self, transform: Affine) {
        self.push(Element::Group(other.clone(), transform));
    }

    /// The part of the drawing that lies inside a rectangle.
    pub fn clipped(&self, window: Rect) -> Self {
        Self(Arc::new(vec![Element::Clipped(self.clone(), window)]))
    }

    /// The icons that it uses, each once.
    pub fn icons(&self) -> Vec<Icon> {
        let mut icons = Vec::new();
        self.visit(&mut |element| match element {
            Element::Icon(icon, _) if !icons.contains(icon) => icons.push(*icon),
            _ => {}
        });
        icons
    }

    /// The characters in it that would come out as empty boxes.
    pub fn missing_characters(&self) -> Vec<char> {
        let mut missing = Vec::new();
        self.visit(&mut |element| {
            if let Element::Text(Text { words, .. }) = element {
                let boxes = words.glyphs.iter().filter(|glyph| glyph.id == 0);
                for range in boxes.map(line::Glyph::text_range) {
                    // A missing accent shares its range with the letter under it.
                    let is_bold = range.start < words.bold_length;
                    let characters = words.text[range].chars();
                    missing.extend(characters.filter(|&part| !typeface::has_glyph(part, is_bold)));
                }
            }
        });
        missing
    }

    fn visit(&self, visitor: &mut impl FnMut(&Element)) {
        for element in self.0.iter() {
            match element {
                Element::Group(inner, _) | Element::Clipped(inner, _) => inner.visit(visitor),
                Element::Path { .. }
                | Element::Text(_)
                | Element::Icon(..)
                | Element::Image(..) => visitor(element),
            }
        }
    }

    fn push(&mut self, element: Element) {
        Arc::make_mut(&mut self.0).push(element);
    }

    fn path(&mut self, shape: &impl Shape, fill: Option<Color>, pen: Option<Pen>) {
        self.push(Element::Path { path: shape.to_path(TOLERANCE), fill, pen });
    }

    fn write(&mut self, line: &Line, left: Point, is_centered: bool, color: Color) {
        let (Point { mut x, y }, size) = (left, line.size);
        for piece in &line.pieces {
            let width = size * piece.width();
            let middle = x + width / 2.0;
            match piece {
                Piece::Emoji(icon) => self.icon(*icon, Point::new(middle, y), 0.92 * width),
                Piece::Words(words) => self.push(Element::Text(Text {
                    words: Arc::clone(words),
                    start: Point::new(x, y + size * CAPITAL_HEIGHT / 2.0),
                    middle: (is_centered || words.is_right_to_left).then_some(middle),
                    size,
                    color,
                })),
            }
            x += width;
        }
    }
}

/// The image's area, centred on the room. `choose` picks the scale that fits its width or its height.
fn scaled(image: &Image, room: Rect, choose: fn(f64, f64) -> f64) -> Rect {
    let size = Size::new(image.width.into(), image.height.into());
    let scale = choose(room.width() / size.width, room.height() / size.height);
    Rect::from_center_size(room.center(), size * scale)
}

/// Reads SVG path data.
pub fn svg_path(data: &str) -> BezPath {
    BezPath::from_svg(data).unwrap_or_default()
}
