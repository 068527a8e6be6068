//! The fonts at hand for shaping: the built-in one and, while a print is made, the computer's.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::sync::Arc;

use parley::fontique::{Blob, FontInfoOverride};
use parley::{FontContext, LayoutContext};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};
use termio::width;
use unicode_segmentation::UnicodeSegmentation;

use super::script::{self, Han};
use super::{Line, typeface};

/// The names under which the plain and the bold built-in face are known to parley.
pub(super) const BUILT_IN: [&str; 2] = ["plain", "bold"];
/// Looking in vain takes long, so it ends once there are enough letters for a message.
pub const MAX_UNFOUND: usize = 12;

thread_local! {
    static FONTS: RefCell<Fonts> = RefCell::new(Fonts::new(None, None));
}

/// Finds fonts for the letters that the built-in one lacks. It is not asked if there are none.
pub trait FontSource {
    /// The best font that [suits](Wanted::is_met_by).
    fn find(&mut self, wanted: &Wanted) -> Option<FontFile>;
}

/// What a font is needed for.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Wanted {
    pub letters: String,
    pub is_bold: bool,
    /// Only for the letters of Chinese, Japanese and Korean.
    pub han: Option<Han>,
}

/// A font's file, which may hold several faces, and the number of the face.
#[derive(Clone)]
pub struct FontFile {
    pub bytes: Arc<Vec<u8>>,
    pub index: u32,
}

impl Wanted {
    /// Whether a face has an outline for each letter, and allows itself to be embedded.
    pub fn is_met_by(&self, file: &[u8], index: u32) -> bool {
        const RESTRICTED: u16 = 2;
        let Ok(face) = FontRef::from_index(file, index) else { return false };
        let charmap = face.charmap();
        let has = |letter: char| {
            let glyph = charmap.map(letter).filter(|glyph| glyph.to_u32() != 0);
            glyph.is_some_and(|glyph| face.outline_glyphs().get(glyph).is_some())
        };
        self.letters.chars().all(has)
            && !face.os2().is_ok_and(|table| table.fs_type() & 0xf == RESTRICTED)
    }
}

/// Runs `compose` with the fonts of `source` at hand, and also gives the letters that it had no font
/// for. A text that does not tell its own forms of Han gets those of `han`.
pub fn with_fonts<T>(
    source: impl FontSource + 'static,
    han: Option<Han>,
    compose: impl FnOnce() -> T,
) -> (T, BTreeSet<char>) {
    let earlier = FONTS.replace(Fonts::new(Some(Box::new(source)), han));
    let result = compose();
    (result, FONTS.replace(earlier).unfound)
}

pub(super) struct Fonts {
    pub context: FontContext,
    pub layouts: LayoutContext<()>,
    /// The same numbers, letters and titles come up thousands of times in a deck of cards.
    pub recent_lines: HashMap<(String, bool), Line>,
    source: Option<Box<dyn FontSource>>,
    han: Option<Han>,
    found: Vec<Found>,
    families: HashMap<Wanted, Option<Arc<str>>>,
    /// The family of each face, by the address of its file and its number there.
    registered: HashMap<(*const u8, u32), Arc<str>>,
    unfound: BTreeSet<char>,
}

/// A font, and what it was found for.
struct Found {
    wanted: Wanted,
    file: FontFile,
}

/// Letters that the built-in font cannot set, and the family that can, if there is one.
pub(super) struct Fallback {
    pub range: Range<usize>,
    pub family: Option<Arc<str>>,
}

impl Fonts {
    fn new(source: Option<Box<dyn FontSource>>, han: Option<Han>) -> Self {
        let mut context = FontContext::new();
        for (file, family) in typeface::files().into_iter().zip(BUILT_IN) {
            let name = FontInfoOverride { family_name: Some(family), ..Default::default() };
            context.collection.register_fonts(Blob::new(Arc::new(file)), Some(name));
        }
        Self {
            context,
            layouts: LayoutContext::new(),
            recent_lines: HashMap::new(),
            source,
            han,
            found: Vec::new(),
            families: HashMap::new(),
            registered: HashMap::new(),
            unfound: BTreeSet::new(),
        }
    }

    pub fn with<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        FONTS.with_borrow_mut(work)
    }

    /// The forms of Han for a text in this language.
    pub fn han(&self, text: &str, language: Option<&str>) -> Option<Han> {
        language.and_then(Han::of_language).or_else(|| Han::of_text(text)).or(self.han)
    }

    /// The fonts for the parts of a text that need another. Its first `bold_length` bytes are bold.
    pub fn fallbacks(&mut self, text: &str, bold_length: usize, han: Option<Han>) -> Vec<Fallback> {
        let lacks = |(start, part): (usize, &str)| typeface::lacks(part, start < bold_length);
        if text.is_ascii() {
            return Vec::new();
        }
        // Arabic letters join only within one font, so one font has to set them all.
        let is_arabic = |&(_, grapheme): &(usize, &str)| grapheme.starts_with(script::is_arabic);
        let needs_arabic = text.grapheme_indices(true).filter(is_arabic).any(lacks);
        let arabic: String = text.chars().filter(|&letter| script::is_arabic(letter)).collect();

        let fallback = |part @ (start, grapheme): (usize, &str)| {
            let joins = needs_arabic && is_arabic(&part);
            if !joins && !lacks(part) {
                return None;
            }
            let is_bold = start < bold_length;
            let han = (width::of(grapheme) > 1).then(|| han.unwrap_or(Han::Simplified));
            let wanted = |letters: &str| {
                let letters = letters.chars().filter(|&letter| !script::is_invisible(letter));
                Wanted { letters: letters.collect(), is_bold, han }
            };
            let mut family = if joins { self.family(wanted(&arabic)) } else { None };
            family = family.or_else(|| self.family(wanted(grapheme)));
            // An accent may be in no font together with its letter.
            for letter in grapheme.chars().filter(|_| family.is_none()).collect::<Vec<_>>() {
                let alone = letter.to_string();
                if typeface::lacks(&alone, is_bold) && self.unfound.len() < MAX_UNFOUND {
                    match self.family(wanted(&alone)) {
                        Some(found) => family = Some(found),
                        None => self.unfound.extend([letter]),
                    }
                }
            }
            Some(Fallback { range: start..start + grapheme.len(), family })
        };
        text.grapheme_indices(true).filter_map(fallback).collect()
    }

    fn family(&mut self, wanted: Wanted) -> Option<Arc<str>> {
        if self.source.is_none() || self.unfound.len() >= MAX_UNFOUND {
            return None;
        }
        if let Some(known) = self.families.get(&wanted) {
            return known.clone();
        }
        let family = self.find(&wanted).and_then(|file| self.register(&file));
        self.families.insert(wanted, family.clone());
        family
    }

    /// A font that is in use already comes first, so that a word is set in one font.
    fn find(&mut self, wanted: &Wanted) -> Option<FontFile> {
        let in_use = self.found.iter().find(|Found { wanted: earlier, file }| {
            (earlier.is_bold, earlier.han) == (wanted.is_bold, wanted.han)
                && wanted.is_met_by(&file.bytes, file.index)
        });
        if let Some(found) = in_use {
            return Some(found.file.clone());
        }
        let file = self.source.as_mut()?.find(wanted)?;
        self.found.push(Found { wanted: wanted.clone(), file: file.clone() });
        Some(file)
    }

    fn register(&mut self, file: &FontFile) -> Option<Arc<str>> {
        let (address, collection) = (file.bytes.as_ptr(), &mut self.context.collection);
        if !self.registered.contains_key(&(address, file.index)) {
            for (family, faces) in collection.register_fonts(Blob::new(file.bytes.clone()), None) {
                let name: Arc<str> = collection.family_name(family)?.into();
                let named = faces.iter().map(|face| ((address, face.index()), name.clone()));
                self.registered.extend(named);
            }
        }
        self.registered.get(&(address, file.index)).cloned()
    }
}
