//! Text as lines of glyphs. Parley shapes it, orders it and breaks it.
//!
//! Text is shaped in type of size 1, so that trying another size only breaks it anew.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use parley::{
    FontData, FontFamily, FontFamilyName, FontWeight, IndentOptions, Layout, OverflowWrap,
    StyleProperty, TextWrapMode,
};
use skrifa::Tag;
use termio::{direction, width};
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::{BUILT_IN, Fallback, Fonts};
use super::{Han, Icon, typeface};

/// The width of an emoji, and of a wide letter that a browser takes from its own fonts.
pub(super) const EMOJI_WIDTH: f64 = 1.2;
/// The width of the box that the typeface shows for a character that it lacks.
const BOX_WIDTH: f64 = 0.6;
/// Stands in the text for an emoji. A line may break on either side of it, as round a letter of Han.
const PLACEHOLDER: &str = "\u{3013}";
/// A line that begins with this invisible character runs from right to left.
pub const RIGHT_TO_LEFT: char = '\u{200f}';
/// Parley counts the glyphs of a letter and its accents in one byte.
const MAX_ACCENTS: usize = 30;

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

/// A stretch of a line that runs in one direction, and has no emoji in it.
#[derive(Debug)]
pub(super) struct Words {
    /// In the order of reading.
    pub text: String,
    /// How many bytes at the start of the text are bold.
    pub bold_length: usize,
    /// From left to right.
    pub glyphs: Vec<Glyph>,
    pub is_right_to_left: bool,
    pub han: Option<Han>,
}

/// A font, as some glyphs were shaped with it.
#[derive(Debug)]
pub(super) struct Face {
    pub file: FontData,
    /// The settings of a variable font.
    pub axes: Vec<(Tag, f32)>,
    /// The name of its family, unless it is built in.
    pub family: Option<Arc<str>>,
}

#[derive(Debug, Clone)]
pub(super) struct Glyph {
    /// 0 is the box for a character that the typeface lacks.
    pub id: u32,
    pub face: Arc<Face>,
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
    /// In the order of the text.
    fallbacks: Vec<Fallback>,
    han: Option<Han>,
}

impl Shaped {
    /// The first `bold_length` bytes of the text are bold. The language is a tag, such as `ja`.
    pub fn new(source: &str, bold_length: usize, language: Option<&str>) -> Self {
        let mut shaped = Self {
            layout: Layout::new(),
            text: String::new(),
            bold_length: 0,
            emoji: BTreeMap::new(),
            fallbacks: Vec::new(),
            han: None,
        };
        if direction::is_right_to_left_isolate(source) {
            shaped.text.push(RIGHT_TO_LEFT);
        }
        for (start, grapheme) in source.grapheme_indices(true) {
            shaped.push(grapheme, start < bold_length);
        }
        Fonts::with(|fonts| shaped.shape(fonts, language));
        shaped
    }

    fn shape(&mut self, fonts: &mut Fonts, language: Option<&str>) {
        let Self { layout, text, bold_length, emoji, fallbacks, han } = self;
        *han = fonts.han(text, language);
        // An emoji needs no font, so its placeholder is blanked out for the search.
        let mut letters = text.clone();
        for &start in emoji.keys() {
            letters.replace_range(start..start + PLACEHOLDER.len(), &" ".repeat(PLACEHOLDER.len()));
        }
        *fallbacks = fonts.fallbacks(&letters, *bold_length, *han);

        let mut builder = fonts.layouts.ranged_builder(&mut fonts.context, text, 1.0, false);
        builder.push_default(StyleProperty::FontSize(1.0));
        builder.push_default(StyleProperty::OverflowWrap(OverflowWrap::BreakWord));
        builder.push_default(FontFamily::named(BUILT_IN[0]));
        if *bold_length > 0 {
            builder.push(FontFamily::named(BUILT_IN[1]), 0..*bold_length);
        }
        for range in unbreakable_spaces(text) {
            builder.push(StyleProperty::TextWrapMode(TextWrapMode::NoWrap), range);
        }
        let widened = || StyleProperty::LetterSpacing((EMOJI_WIDTH - BOX_WIDTH) as f32);
        for &start in emoji.keys() {
            builder.push(widened(), start..start + PLACEHOLDER.len());
        }
        for Fallback { range, family } in &*fallbacks {
            let is_bold = range.start < *bold_length;
            if let Some(family) = family {
                let stack = [family, BUILT_IN[usize::from(is_bold)]].map(FontFamilyName::named);
                let weight = if is_bold { FontWeight::BOLD } else { FontWeight::NORMAL };
                builder.push(&stack[..], range.clone());
                builder.push(StyleProperty::FontWeight(weight), range.clone());
            } else if width::of(&text[range.clone()]) > 1 {
                builder.push(widened(), range.clone());
            }
        }
        builder.build_into(layout, &*text);
    }

    pub fn is_right_to_left(&self) -> bool {
        self.layout.is_rtl()
    }

    fn push(&mut self, grapheme: &str, is_bold: bool) {
        // A narrow symbol that the typeface has, such as © or ♥, stays a letter.
        let is_letter =
            grapheme.is_ascii() || (width::of(grapheme) < 2 && !typeface::lacks(grapheme, is_bold));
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
        let shown = |run: parley::Run<'_, ()>| {
            let ranges = run.clusters().filter_map(|cluster| letters_of(&cluster));
            ranges
                .filter(|range| !self.text[range.clone()].trim().is_empty())
                .map(|range| range.end)
                .max()
        };
        let end = line.runs().filter_map(shown).max().unwrap_or_default();
        let (mut pieces, mut glyphs) = (Vec::new(), Vec::<Glyph>::new());
        // The direction of the glyphs so far, and the place in the text next to their right end.
        let mut edge = (false, 0);
        for run in line.runs() {
            let (face, is_rtl) = (self.face(&run), run.is_rtl());
            for cluster in run.visual_clusters() {
                let Some(range) = letters_of(&cluster) else { continue };
                let is_mark = |first: char| first == RIGHT_TO_LEFT || direction::is_mark(first);
                if range.start >= end || self.text[range.clone()].starts_with(is_mark) {
                    continue;
                }
                let (left, right) =
                    if is_rtl { (range.end, range.start) } else { (range.start, range.end) };
                let icon = self.emoji.get(&range.start);
                // Each piece is one stretch of the text, so that a browser cannot order it otherwise.
                if icon.is_some() || edge != (is_rtl, left) {
                    pieces.extend(self.words(std::mem::take(&mut glyphs), edge.0));
                }
                edge = (is_rtl, right);
                let text = range.start as u32..range.end as u32;
                if let Some(&icon) = icon {
                    pieces.push(Piece::Emoji(icon));
                } else {
                    for parley::Glyph { id, x, y, advance, .. } in cluster.glyphs() {
                        let (face, text) = (Arc::clone(&face), text.clone());
                        glyphs.push(Glyph { id, face, advance, offset: [x, y], text });
                    }
                }
            }
        }
        pieces.extend(self.words(glyphs, edge.0));
        pieces
    }

    fn face(&self, run: &parley::Run<'_, ()>) -> Arc<Face> {
        let start = run.text_range().start;
        let fallback = self.fallbacks.binary_search_by_key(&start, |fallback| fallback.range.start);
        Arc::new(Face {
            file: run.font().clone(),
            axes: run.synthesis().variation_settings().to_vec(),
            family: fallback.ok().and_then(|index| self.fallbacks[index].family.clone()),
        })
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
            han: self.han.filter(|_| !self.text[start..end].is_ascii()),
        })))
    }
}

/// The bytes that a cluster's glyphs stand for, or `None` if they are another cluster's. From right
/// to left, parley gives a letter's glyphs to its last accent, and may leave the letter itself on
/// the line before.
fn letters_of(cluster: &parley::Cluster<'_, ()>) -> Option<Range<usize>> {
    let (mut range, is_rtl) = (cluster.text_range(), cluster.is_rtl());
    let mut next = cluster.is_ligature_start().then_some(*cluster);
    while let Some(last) = next {
        range = range.start.min(last.text_range().start)..range.end.max(last.text_range().end);
        next = if is_rtl { last.previous_logical() } else { last.next_logical() };
        next = next.filter(|part| part.is_ligature_continuation() && part.is_rtl() == is_rtl);
    }
    (!cluster.is_ligature_continuation()).then_some(range)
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
        assert_eq!(from_the_left(&line), "12 בא");
    }

    #[test]
    fn a_name_does_not_disturb_its_sentence() {
        let line = Font::plain(1.0).line(&format!("{}: 3 of 4", direction::isolate("אב!")));
        assert_eq!(from_the_left(&line), "!בא: 3 of 4");
    }

    fn from_the_left(line: &Line) -> String {
        let letters = |piece: &Piece| match piece {
            Piece::Words(words) => {
                words.glyphs.iter().map(|glyph| &words.text[glyph.text_range()]).collect()
            }
            Piece::Emoji(_) => String::new(),
        };
        line.pieces.iter().map(letters).collect()
    }

    #[test]
    fn a_letter_under_hundreds_of_accents_is_still_drawn() {
        for count in [254, 255, 256, 499] {
            let line = Font::plain(1.0).line(&format!("x{}", "\u{301}".repeat(count)));
            assert!(line.to_string().starts_with("x\u{301}"));
        }
    }
}
