//! The typeface that is built into the program, DejaVu Sans.

use std::sync::LazyLock;

use kurbo::{Affine, BezPath};
use skrifa::charmap::Charmap;
use skrifa::outline::pen::SvgPen;
use skrifa::prelude::Size;
use skrifa::{FontRef, MetadataProvider};
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::Fonts;
use super::line::{Line, Shaped};
use super::script;

static FACES: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
    files().map(|file| FontRef::new(file).expect("the built-in font is a valid one"))
});
static CHARMAPS: LazyLock<[Charmap<'static>; 2]> =
    LazyLock::new(|| FACES.each_ref().map(MetadataProvider::charmap));

/// The files of the plain face and of the bold one.
pub(super) fn files() -> [&'static [u8]; 2] {
    [dejavu::sans::regular(), dejavu::sans::bold()]
}

pub(super) fn has_glyph(character: char, is_bold: bool) -> bool {
    CHARMAPS[usize::from(is_bold)].map(character).is_some()
}

/// Whether anything that shows in a text is not in the typeface.
pub(super) fn lacks(text: &str, is_bold: bool) -> bool {
    let is_lacking = |part: char| !script::is_invisible(part) && !has_glyph(part, is_bold);
    !text.is_ascii() && text.chars().any(is_lacking)
}

/// The shape of a character, upright, at no particular place or size.
pub fn glyph_outline(character: char) -> BezPath {
    let glyph = CHARMAPS[0].map(character).and_then(|id| FACES[0].outline_glyphs().get(id));
    let mut pen = SvgPen::new();
    glyph.map(|glyph| glyph.draw(Size::unscaled(), &mut pen));
    Affine::FLIP_Y * super::svg_path(&pen)
}

/// A size and weight of the typeface, for texts of one line.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Font {
    pub size: f64,
    pub is_bold: bool,
}

impl Font {
    pub const fn plain(size: f64) -> Self {
        Self { size, is_bold: false }
    }

    pub const fn bold(size: f64) -> Self {
        Self { size, is_bold: true }
    }

    /// The text on one line, however long that is.
    pub fn line(self, text: &str) -> Line {
        const MAX_RECENT: usize = 1_000;
        let key = (text.to_owned(), self.is_bold);
        let line =
            Fonts::with(|fonts| fonts.recent_lines.get(&key).cloned()).unwrap_or_else(|| {
                let mut shaped = Shaped::new(text, if self.is_bold { text.len() } else { 0 }, None);
                shaped.break_lines(f64::INFINITY, 0.0);
                let line = shaped.lines(1.0).pop().unwrap_or_default();
                Fonts::with(|fonts| {
                    if fonts.recent_lines.len() >= MAX_RECENT {
                        fonts.recent_lines.clear();
                    }
                    fonts.recent_lines.insert(key, line.clone());
                });
                line
            });
        Line { size: self.size, ..line }
    }

    /// Shrinks the type until the text fits in `room`. At `smallest`, cuts the text instead.
    pub fn fit(self, text: &str, room: f64, smallest: f64) -> Line {
        let (mut line, smallest) = (self.line(text), smallest.min(self.size));
        line.size = self.size.min(self.size * room / line.width());
        if line.size >= smallest {
            return line;
        }
        let font = Self { size: smallest, ..self };
        let cut_at = |end: usize| font.line(&format!("{}…", text[..end].trim_end()));
        let ends: Vec<usize> = text.grapheme_indices(true).map(|(start, _)| start).collect();
        let fitting = ends.partition_point(|&end| cut_at(end).width() <= room);
        cut_at(ends[..fitting].last().copied().unwrap_or(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_shrinks_before_it_is_cut() {
        // A dash of this kind is as wide as the type is high, and so is an ellipsis.
        let fit = |text, room| {
            let line = Font::plain(4.0).fit(text, room, 2.0);
            (line.size, line.to_string())
        };
        assert_eq!(fit("——", 20.0), (4.0, "——".to_owned()));
        assert_eq!(fit("——", 6.0), (3.0, "——".to_owned()));
        assert_eq!(fit("————", 6.0), (2.0, "——…".to_owned()));
    }
}
