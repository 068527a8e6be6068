//! Shapes, words and icons as a display list, which is then written as SVG or as PDF.
//!
//! Every length is in millimetres.

mod icon;
mod lettering;
pub mod pdf;
pub mod svg;
mod typeface;

use std::sync::Arc;

use kurbo::{Affine, BezPath, Point, Rect, Shape, Size};

pub use icon::Icon;
pub use lettering::{Line, Passage, wrap};
use typeface::Piece;
pub use typeface::{Font, glyph_outline};

/// How far a drawn curve may stray from the true one.
const TOLERANCE: f64 = 0.01;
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
    Path { path: BezPath, fill: Option<Color>, pen: Option<Pen> },
    Text(Text),
    Icon(Icon, Rect),
    Group(Drawing, Affine),
    Clipped(Drawing, Rect),
}

#[derive(Debug, Clone, Copy)]
struct Pen {
    color: Color,
    width: f64,
    is_dashed: bool,
}

/// A line that has no emoji in it.
#[derive(Debug, Clone)]
struct Text {
    line: Line,
    /// On the baseline: the middle if the line is centred, or else its left end.
    anchor: Point,
    is_centered: bool,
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

    /// Fills a shape, and draws round it in ink.
    pub fn outline(&mut self, shape: &impl Shape, fill: Color, width: f64) {
        self.path(shape, Some(fill), Some(Pen { color: Color::INK, width, is_dashed: false }));
    }

    /// A line for scissors.
    pub fn dash(&mut self, shape: &impl Shape) {
        self.path(shape, None, Some(Pen { color: Color::FAINT, width: 0.2, is_dashed: true }));
    }

    pub fn icon(&mut self, icon: Icon, center: Point, size: f64) {
        self.push(Element::Icon(icon, Rect::from_center_size(center, (size, size))));
    }

    /// One line of text, with the middle of its capitals at `center`.
    pub fn caption(&mut self, text: &str, center: Point, font: Font, color: Color) {
        let line = if font.bold { Line::bold(text) } else { Line::plain(text) };
        self.write(&line, center, true, font.size, color);
    }

    /// One line of a paragraph, with the middle of its first capital's left edge at `start`.
    pub fn line(&mut self, line: &Line, start: Point, size: f64) {
        self.write(line, start, false, size, Color::INK);
    }

    pub fn append(&mut self, other: &Self) {
        Arc::make_mut(&mut self.0).extend_from_slice(&other.0);
    }

    /// Adds another drawing, moved, turned or scaled.
    pub fn place(&mut self, other: &Self, transform: Affine) {
        self.push(Element::Group(other.clone(), transform));
    }

    /// What can be seen of it through a window.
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

    /// The characters in it that the typeface lacks.
    pub fn missing_characters(&self) -> Vec<char> {
        let mut missing = Vec::new();
        self.visit(&mut |element| {
            if let Element::Text(Text { line, size, .. }) = element {
                for (font, text) in line.parts(*size) {
                    missing.extend(text.chars().filter(|&letter| font.lacks(letter)));
                }
            }
        });
        missing
    }

    fn visit(&self, visitor: &mut impl FnMut(&Element)) {
        for element in self.0.iter() {
            match element {
                Element::Group(inner, _) | Element::Clipped(inner, _) => inner.visit(visitor),
                Element::Path { .. } | Element::Text(_) | Element::Icon(..) => visitor(element),
            }
        }
    }

    fn push(&mut self, element: Element) {
        Arc::make_mut(&mut self.0).push(element);
    }

    fn path(&mut self, shape: &impl Shape, fill: Option<Color>, pen: Option<Pen>) {
        self.push(Element::Path { path: shape.to_path(TOLERANCE), fill, pen });
    }

    fn write(&mut self, line: &Line, at: Point, is_centered: bool, size: f64, color: Color) {
        let baseline = at.y + size * Font::CAPITAL_HEIGHT / 2.0;
        let text = |line: Line, x: f64, is_centered: bool| {
            Element::Text(Text { line, anchor: Point::new(x, baseline), is_centered, size, color })
        };
        let parts = line.parts(size).into_iter();
        let pieces = parts.flat_map(|(font, text)| font.pieces(text).map(move |it| (font, it)));
        let pieces: Vec<_> = pieces.collect();
        if pieces.iter().all(|(_, piece)| matches!(piece, Piece::Words(_))) {
            return self.push(text(line.clone(), at.x, is_centered));
        }
        let mut x = at.x - if is_centered { line.width(size) / 2.0 } else { 0.0 };
        for (font, piece) in pieces {
            match piece {
                Piece::Emoji(icon) => {
                    let width = Font::EMOJI_WIDTH * size;
                    self.icon(icon, Point::new(x + width / 2.0, at.y), 0.92 * width);
                    x += width;
                }
                Piece::Words(words) => {
                    x += font.width(words);
                    // SVG drops the spaces at the start of a text.
                    let words = words.trim_start();
                    let line = if font.bold { Line::bold(words) } else { Line::plain(words) };
                    self.push(text(line, x - font.width(words), false));
                }
            }
        }
    }
}
