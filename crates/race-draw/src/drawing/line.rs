//! Text as lines of glyphs. Parley shapes it, orders it and breaks it.
//!
//! Text is shaped in type of size 1, so that trying another size only breaks it anew.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use parley::fontique::{Blob, FontInfoOverride};
use parley::{
    FontContext, FontFamily, IndentOptions, Layout, LayoutContext, OverflowWrap, StyleProperty,
    TextWrapMode,
};
use termio::width;
use unicode_segmentation::UnicodeSegmentation;

use super::{Icon, typeface};

/// The width of an emoji, and of a letter that an SVG's viewer takes from its own fonts.
pub(super) const EMOJI_WIDTH: f64 = 1.2;
/// The width of the box that the typeface shows for a character that it lacks.
const BOX_WIDTH: f64 = 0.6;
/// Stands in the text for an emoji. The typeface lacks it, so it gets the width of one.
const PLACEHOLDER: &str = "\u{3013}";
/// Each face is a family of its own, because parley starts a new run only at a new family.
const FAMILIES: [&str; 2] = ["plain", "bold"];
/// Parley counts the glyphs of a letter and its accents in one byte.
const MAX_ACCENTS: usize = 30;

thread_local! {
    static CONTEXTS: RefCell<(FontContext, LayoutContext<()>)> = {
        let mut fonts = FontContext::new();
        for (file, family) in typeface::files().into_iter().zip(FAMILIES) {
            let name = FontInfoOverride { family_name: Some(family), ..Default::default() };
            fonts.collection.register_fonts(Blob::new(Arc::new(file)), Some(name));
        }
        RefCell::new((fonts, LayoutContext::new()))
    };
}

/// One line of text, ready to draw.
#[derive(Debug, Clone, Default)]
pub struct Line {
    /// The size of its type.
    pub size: f64,
    /// From left to right.
    pub(super) pieces: Vec<Piece>,
}

#[derive(Debug, Clone)]
pub(super) enum Piece {
    Words(Arc<Words>),
    Emoji(Icon),
}

/// A stretch of a line that has no emoji in it.
#[derive(Debug)]
pub(super) struct Words {
    /// In the order of reading.
    pub text: String,
    /// How many bytes at the start of the text are bold.
    pub bold_length: usize,
    /// From left to right.
    pub glyphs: Vec<Glyph>,
    pub is_right_to_left: bool,
}

#[derive(Debug, Clone)]
pub(super) struct Glyph {
    /// 0 is the box for a character that the typeface lacks.
    pub id: u32,
    pub advance: f32,
    /// To the right and downwards.
    pub offset: [f32; 2],
    /// The bytes of the text that it stands for.
    pub text: Range<u32>,
}

impl Line {
    pub fn width(&self) -> f64 {
        self.size * self.pieces.iter().map(Piece::width).sum::<f64>()
    }
}

impl Piece {
    /// In type of size 1.
    pub fn width(&self) -> f64 {
        match self {
            Self::Words(words) => words.glyphs.iter().map(|glyph| f64::from(glyph.advance)).sum(),
            Self::Emoji(_) => EMOJI_WIDTH,
        }
    }
}

impl Glyph {
    pub fn text_range(&self) -> Range<usize> {
        self.text.start as usize..self.text.end as usize
    }
}

/// A text without line breaks of its own, which can be broken to any width.
pub(super) struct Shaped {
    layout: Layout<()>,
    text: String,
    bold_length: usize,
    /// By the position of their placeholders in the text.
    emoji: BTreeMap<usize, Icon>,
}

impl Shaped {
    /// The first `bold_length` bytes of the text are bold.
    pub fn new(source: &str, bold_length: usize) -> Self {
        let mut shaped =
            Self { layout: Layout::new(), text: String::new(), bold_length: 0, emoji: [].into() };
        for (start, grapheme) in source.grapheme_indices(true) {
            shaped.push(grapheme, start < bold_length);
        }
        let Self { layout, text, bold_length, .. } = &mut shaped;
        CONTEXTS.with_borrow_mut(|(fonts, context)| {
            let mut builder = context.ranged_builder(fonts, text, 1.0, false);
            builder.push_default(StyleProperty::FontSize(1.0));
            builder.push_default(StyleProperty::OverflowWrap(OverflowWrap::BreakWord));
            builder.push_default(FontFamily::named(FAMILIES[0]));
            if *bold_length > 0 {
                builder.push(FontFamily::named(FAMILIES[1]), 0..*bold_length);
            }
            for range in unbreakable_spaces(text) {
                builder.push(StyleProperty::TextWrapMode(TextWrapMode::NoWrap), range);
            }
            for (start, grapheme) in text.grapheme_indices(true) {
                if is_missing(grapheme, start < *bold_length) && width::of(grapheme) > 0 {
                    let spacing = StyleProperty::LetterSpacing((EMOJI_WIDTH - BOX_WIDTH) as f32);
                    builder.push(spacing, start..start + grapheme.len());
                }
            }
            builder.build_into(layout, &*text);
        });
        shaped
    }

    fn push(&mut self, grapheme: &str, is_bold: bool) {
        // A narrow symbol that the typeface has, such as © or ♥, stays a letter.
        let is_letter =
            grapheme.is_ascii() || (width::of(grapheme) < 2 && !is_missing(grapheme, is_bold));
        if !is_letter && let Some(icon) = Icon::of(grapheme) {
            self.emoji.insert(self.text.len(), icon);
            self.text.push_str(PLACEHOLDER);
        } else if matches!(grapheme, "\n" | "\u{2028}" | "\u{2029}") {
            self.text.push(' ');
        } else {
            self.text.extend(grapheme.chars().take(1 + MAX_ACCENTS));
        }
        if is_bold {
            self.bold_length = self.text.len();
        }
    }

    /// The least room in which no word is broken.
    pub fn narrowest(&self) -> f64 {
        self.layout.calculate_content_widths().min.into()
    }

    /// Breaks the text to fit `room`, with all lines but the first indented, and counts the lines.
    pub fn break_lines(&mut self, room: f64, indent: f64) -> usize {
        let hanging = IndentOptions { hanging: true, each_line: false };
        self.layout.set_text_indent(indent as f32, hanging);
        self.layout.break_all_lines(Some(room.max(0.0) as f32));
        self.layout.len()
    }

    /// The lines as they were last broken, without the spaces at their ends.
    pub fn lines(&self, size: f64) -> Vec<Line> {
        self.layout.lines().map(|line| Line { size, pieces: self.pieces(line) }).collect()
    }

    fn pieces(&self, line: parley::Line<'_, ()>) -> Vec<Piece> {
        let end = self.text.get(..line.text_range().end).unwrap_or_default().trim_end().len();
        let (mut pieces, mut glyphs) = (Vec::new(), Vec::<Glyph>::new());
        for run in line.runs() {
            let mut cluster_start = glyphs.len();
            for cluster in run.visual_clusters().filter(|cluster| cluster.text_range().start < end)
            {
                let range = cluster.text_range();
                let text = range.start as u32..range.end as u32;
                if let Some(&icon) = self.emoji.get(&range.start) {
                    pieces.extend(self.words(std::mem::take(&mut glyphs), run.is_rtl()));
                    pieces.push(Piece::Emoji(icon));
                } else if cluster.is_ligature_continuation() {
                    // The glyphs before it stand for this character too.
                    for glyph in glyphs.iter_mut().skip(cluster_start) {
                        glyph.text = glyph.text.start.min(text.start)..glyph.text.end.max(text.end);
                    }
                } else {
                    cluster_start = glyphs.len();
                    for parley::Glyph { id, x, y, advance, .. } in cluster.glyphs() {
                        glyphs.push(Glyph { id, advance, offset: [x, y], text: text.clone() });
                    }
                }
            }
            // Runs that are drawn side by side may have an emoji between them in the text.
            if !self.emoji.is_empty() {
                pieces.extend(self.words(std::mem::take(&mut glyphs), run.is_rtl()));
            }
        }
        pieces.extend(self.words(glyphs, self.layout.is_rtl()));
        pieces
    }

    /// The glyphs with their part of the text, unless there are none.
    fn words(&self, mut glyphs: Vec<Glyph>, is_right_to_left: bool) -> Option<Piece> {
        let start = glyphs.iter().map(|glyph| glyph.text.start).min()?;
        let end = glyphs.iter().map(|glyph| glyph.text.end).max()?;
        for glyph in &mut glyphs {
            glyph.text = glyph.text.start - start..glyph.text.end - start;
        }
        glyphs.shrink_to_fit();
        let (start, end) = (start as usize, end as usize);
        Some(Piece::Words(Arc::new(Words {
            text: self.text[start..end].to_owned(),
            bold_length: self.bold_length.clamp(start, end) - start,
            glyphs,
            is_right_to_left,
        })))
    }
}

fn is_missing(grapheme: &str, is_bold: bool) -> bool {
    !grapheme.is_ascii() && !grapheme.chars().all(|part| typeface::has_glyph(part, is_bold))
}

/// The spaces that keep a short word with its number ("field 19") and a one-letter word with the
/// next ("w domu"). Each range begins a letter early, or parley would break at a space that
/// overflows the line.
fn unbreakable_spaces(text: &str) -> Vec<Range<usize>> {
    const SHORT_WORD: usize = 8;
    let (mut ranges, mut is_next_kept) = (Vec::new(), false);
    for (space, _) in text.rmatch_indices(' ') {
        let word = text[..space].rsplit(' ').next().unwrap_or_default();
        let has_number = text[space + 1..].starts_with(|next: char| next.is_ascii_digit());
        let is_short = word.chars().count() <= if has_number { SHORT_WORD } else { 1 };
        // Keeping every space of "a b c d" would leave nowhere to break.
        let letter = word.chars().next_back().filter(|last| last.is_alphabetic());
        let kept = letter.filter(|_| is_short && !is_next_kept);
        ranges.extend(kept.map(|letter| space - letter.len_utf8()..space + 1));
        is_next_kept = kept.is_some();
    }
    ranges
}

/// Bold text stands in brackets.
#[cfg(test)]
impl std::fmt::Display for Line {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.pieces.iter().try_for_each(|piece| match piece {
            Piece::Emoji(_) => write!(formatter, "<picture>"),
            Piece::Words(words) => match words.text.split_at(words.bold_length) {
                ("", plain) => write!(formatter, "{plain}"),
                (bold, plain) => write!(formatter, "[{bold}]{plain}"),
            },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drawing::Font;

    #[test]
    fn an_emoji_is_one_picture_and_a_symbol_stays_a_letter() {
        assert_eq!(Font::plain(1.0).line("© 👩🏽‍🚀🐸 ♥").to_string(), "© <picture><picture> ♥");
    }

    #[test]
    fn what_the_typeface_lacks_is_as_wide_as_an_emoji() {
        for font in [Font::plain(1.0), Font::bold(1.0)] {
            for text in [PLACEHOLDER, "太", "🐸"] {
                assert!((font.line(text).width() - EMOJI_WIDTH).abs() < 0.01, "{text}");
            }
        }
    }

    #[test]
    fn hebrew_runs_from_the_right_but_its_numbers_do_not() {
        let line = Font::plain(1.0).line("אב 12");
        let [Piece::Words(words)] = &line.pieces[..] else { panic!("{line}") };
        let shown = words.glyphs.iter().map(|glyph| &words.text[glyph.text_range()]);
        assert_eq!(shown.collect::<Vec<_>>(), ["1", "2", " ", "ב", "א"]);
    }

    #[test]
    fn a_letter_under_hundreds_of_accents_is_still_drawn() {
        for count in [254, 255, 256, 499] {
            let line = Font::plain(1.0).line(&format!("x{}", "\u{301}".repeat(count)));
            assert!(line.to_string().starts_with("x\u{301}"));
        }
    }
}
