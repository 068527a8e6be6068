//! The one typeface, DejaVu Sans, which is built into the program: what it has, and how wide.

use std::sync::LazyLock;

use kurbo::BezPath;
use termio::width;
use ttf_parser::{Face, OutlineBuilder};
use unicode_segmentation::UnicodeSegmentation;

use super::Icon;

/// The plain face and the bold one.
static FACES: LazyLock<[Face<'static>; 2]> = LazyLock::new(|| {
    files().map(|file| Face::parse(file, 0).expect("the built-in font is a valid one"))
});

/// The files of the plain face and of the bold one.
pub(super) fn files() -> [&'static [u8]; 2] {
    [dejavu::sans::regular(), dejavu::sans::bold()]
}

/// A size and weight of the typeface.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Font {
    pub size: f64,
    pub bold: bool,
}

/// A stretch of a text that is drawn in one way.
pub(super) enum Piece<'a> {
    Words(&'a str),
    Emoji(Icon),
}

impl Font {
    /// As a share of the size.
    pub(super) const CAPITAL_HEIGHT: f64 = 0.73;
    /// As a share of the size. It also does for a character from a viewer's own fonts.
    pub(super) const EMOJI_WIDTH: f64 = 1.2;

    pub fn plain(size: f64) -> Self {
        Self { size, bold: false }
    }

    pub fn bold(size: f64) -> Self {
        Self { size, bold: true }
    }

    /// Without kerning, which only makes a text narrower.
    pub fn width(self, text: &str) -> f64 {
        text.graphemes(true).map(|grapheme| self.advance(grapheme)).sum()
    }

    /// Shrinks the font until the text fits in `room`. At `smallest`, cuts the text instead.
    pub fn fit(self, text: &str, room: f64, smallest: f64) -> (Self, String) {
        let size = self.size * room / self.width(text);
        if size >= smallest.min(self.size) {
            return (Self { size: size.min(self.size), ..self }, text.to_owned());
        }
        let font = Self { size: smallest.min(self.size), ..self };
        let mut left = room - font.advance("…");
        let kept = text.graphemes(true).take_while(|grapheme| {
            left -= font.advance(grapheme);
            left >= 0.0
        });
        (font, format!("{}…", kept.collect::<String>().trim_end()))
    }

    pub(super) fn advance(self, grapheme: &str) -> f64 {
        let face = self.face();
        let of_letter = |letter: char| match face.glyph_index(letter) {
            Some(glyph) => {
                let units = face.glyph_hor_advance(glyph).unwrap_or_default();
                f64::from(units) / f64::from(face.units_per_em())
            }
            None => Self::EMOJI_WIDTH * width::of(letter.encode_utf8(&mut [0; 4])).min(1) as f64,
        };
        let letters = || grapheme.chars().map(of_letter).sum();
        self.size * self.picture(grapheme).map_or_else(letters, |_| Self::EMOJI_WIDTH)
    }

    /// Whether a character would come out as an empty box.
    pub(super) fn lacks(self, letter: char) -> bool {
        self.face().glyph_index(letter).is_none()
    }

    /// The text, split at its emoji.
    pub(super) fn pieces(self, mut text: &str) -> impl Iterator<Item = Piece<'_>> {
        std::iter::from_fn(move || {
            let mut graphemes = text.grapheme_indices(true);
            let emoji = graphemes.find_map(|(at, it)| Some((at, it.len(), self.picture(it)?)));
            let (piece, length) = match emoji {
                Some((0, length, icon)) => (Piece::Emoji(icon), length),
                Some((at, ..)) => (Piece::Words(&text[..at]), at),
                None => (Piece::Words(text), text.len()),
            };
            text = &text[length..];
            (length > 0).then_some(piece)
        })
    }

    /// A narrow symbol that the typeface has, such as © or ♥, stays a letter.
    fn picture(self, grapheme: &str) -> Option<Icon> {
        let is_letter = || width::of(grapheme) < 2 && !grapheme.chars().any(|it| self.lacks(it));
        if grapheme.is_ascii() || is_letter() { None } else { Icon::of(grapheme) }
    }

    fn face(self) -> &'static Face<'static> {
        &FACES[usize::from(self.bold)]
    }
}

/// The shape of a character, upright, at no particular place or size.
pub fn glyph_outline(letter: char) -> BezPath {
    let (face, mut outline) = (&FACES[0], Outline::default());
    face.glyph_index(letter).and_then(|glyph| face.outline_glyph(glyph, &mut outline));
    kurbo::Affine::FLIP_Y * outline.0
}

#[derive(Default)]
struct Outline(BezPath);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to((x1, y1), (x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to((x1, y1), (x2, y2), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_shrinks_before_it_is_cut() {
        // A dash of this kind is as wide as the type is high, and so is an ellipsis.
        let font = Font::plain(4.0);
        assert_eq!(font.fit("——", 20.0, 2.0), (font, "——".to_owned()));
        assert_eq!(font.fit("——", 6.0, 2.0), (Font::plain(3.0), "——".to_owned()));
        assert_eq!(font.fit("————", 6.0, 2.0), (Font::plain(2.0), "——…".to_owned()));
    }

    #[test]
    fn an_emoji_is_one_picture_and_a_symbol_stays_a_letter() {
        let pieces = Font::plain(1.0).pieces("© 👩🏽‍🚀🐸 ♥").map(|piece| match piece {
            Piece::Words(words) => words,
            Piece::Emoji(_) => "picture",
        });
        assert_eq!(pieces.collect::<Vec<_>>(), ["© ", "picture", "picture", " ♥"]);
    }
}
