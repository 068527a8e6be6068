//! Text as a font's glyphs, and the part of the font that a PDF needs to show them.

use std::collections::HashMap;
use std::hash::BuildHasher;

use anyhow::Context;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Name, Rect, Ref, Str};
use rustc_hash::FxBuildHasher;
use rustybuzz::{Direction, Face, GlyphBuffer, Script, ShapePlan, UnicodeBuffer, script};
use subsetter::GlyphRemapper;
use ttf_parser::GlyphId;

use super::objects::Objects;

/// Says that the codes follow no standard character set.
const IDENTITY: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// The width of a letter's stem, which a viewer needs only if it ignores the embedded font.
const STEM: f32 = 95.0;

/// A font, and the glyphs that have been shown in it.
pub struct EmbeddedFont {
    file: &'static [u8],
    face: Face<'static>,
    /// Kept, since a plan costs far more than shaping a line does.
    plans: HashMap<(Direction, Script), ShapePlan>,
    /// The code of each glyph with the text that it stands for, which a search or a copy gets back.
    codes: HashMap<(u16, String), u16>,
}

impl EmbeddedFont {
    pub fn new(file: &'static [u8]) -> anyhow::Result<Self> {
        let face = Face::from_slice(file, 0).context("no font")?;
        // Code 0 is for the glyph of a missing character.
        let codes = HashMap::from([((0, String::new()), 0)]);
        Ok(Self { file, face, plans: HashMap::new(), codes })
    }

    /// Writes a run that has one direction, from the left, in type of this size.
    pub fn show(&mut self, run: &str, direction: Direction, size: f32, content: &mut Content) {
        let shaped = self.shape(run, direction);
        // The first glyph of a cluster stands for the text up to the next cluster.
        let mut starts: Vec<_> =
            shaped.glyph_infos().iter().map(|it| it.cluster as usize).collect();
        starts.sort_unstable();
        let mut last_start = None;
        let glyphs: Vec<_> = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).collect();
        for level in glyphs.chunk_by(|(_, one), (_, other)| one.y_offset == other.y_offset) {
            content.set_rise(self.thousandths(level[0].1.y_offset) * size / 1e3);
            let mut operator = content.show_positioned();
            let mut items = operator.items();
            for (glyph, at) in level {
                let (id, start) = (glyph.glyph_id as u16, glyph.cluster as usize);
                let end = starts.get(starts.partition_point(|&it| it <= start));
                let is_first = last_start.replace(start) != Some(start);
                let text = if is_first { &run[start..*end.unwrap_or(&run.len())] } else { "" };
                items.adjust(self.thousandths(-at.x_offset));
                items.show(Str(&self.code(id, text).to_be_bytes()));
                items.adjust(self.thousandths(at.x_offset + self.advance(id) - at.x_advance));
            }
        }
    }

    /// Writes a composite font with the glyphs that have been shown.
    pub fn write(&self, objects: &mut Objects) -> anyhow::Result<Ref> {
        let mut shown: Vec<_> = self.codes.iter().collect();
        shown.sort_by_key(|&(_, code)| code);
        let (mut remapper, mut new_ids) = (GlyphRemapper::new(), Vec::new());
        let mut texts = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for &((id, text), &code) in &shown {
            new_ids.extend(remapper.remap(*id).to_be_bytes());
            if !text.is_empty() {
                texts.pair_with_multiple(code, text.chars());
            }
        }
        let subset = subsetter::subset(self.file, 0, &remapper).context("cannot embed the font")?;
        let name = self.subset_name(&subset);
        let name = Name(name.as_bytes());
        let [file, new_ids, texts] =
            [&subset[..], &new_ids, &texts.finish()].map(|it| objects.stream(it));
        let [font, glyphs, descriptor] = std::array::from_fn(|_| objects.reserve());

        let (pdf, bounds) = (&mut objects.pdf, self.face.global_bounding_box());
        let [left, bottom, right, top] = [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max]
            .map(|units| self.thousandths(units.into()));
        let ascent = self.thousandths(self.face.ascender().into());
        (pdf.font_descriptor(descriptor).name(name).flags(FontFlags::SYMBOLIC).italic_angle(0.0))
            .bbox(Rect::new(left, bottom, right, top))
            .ascent(ascent)
            .descent(self.thousandths(self.face.descender().into()))
            .cap_height(ascent)
            .stem_v(STEM)
            .font_file2(file);
        (pdf.cid_font(glyphs).subtype(CidFontType::Type2).base_font(name).system_info(IDENTITY))
            .font_descriptor(descriptor)
            .cid_to_gid_map_stream(new_ids)
            .widths()
            .consecutive(0, shown.iter().map(|&(&(id, _), _)| self.thousandths(self.advance(id))));
        (pdf.type0_font(font).base_font(name).encoding_predefined(Name(b"Identity-H")))
            .descendant_font(glyphs)
            .to_unicode(texts);
        Ok(font)
    }

    fn shape(&mut self, run: &str, direction: Direction) -> GlyphBuffer {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(run);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let script = buffer.script();
        let plan = self.plans.entry((direction, script)).or_insert_with(|| {
            let known = Some(script).filter(|&it| it != script::UNKNOWN);
            ShapePlan::new(&self.face, direction, known, None, &[])
        });
        rustybuzz::shape_with_plan(&self.face, plan, buffer)
    }

    /// Once all 65,536 codes are taken, anything new is shown as missing.
    fn code(&mut self, glyph: u16, text: &str) -> u16 {
        let key = (glyph, text.to_owned());
        match u16::try_from(self.codes.len()) {
            Ok(next) => *self.codes.entry(key).or_insert(next),
            Err(_) => self.codes.get(&key).copied().unwrap_or(0),
        }
    }

    /// Six capitals that tell this subset from others, as the standard asks, and the font's name.
    fn subset_name(&self, subset: &[u8]) -> String {
        let hash = FxBuildHasher.hash_one(subset).to_be_bytes();
        let tag: String = hash[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
        format!("{tag}+DejaVuSans{}", if self.face.is_bold() { "-Bold" } else { "" })
    }

    fn advance(&self, glyph: u16) -> i32 {
        self.face.glyph_hor_advance(GlyphId(glyph)).unwrap_or_default().into()
    }

    /// The font's own units as a PDF has them: in thousandths of the size of the type.
    fn thousandths(&self, units: i32) -> f32 {
        units as f32 * 1e3 / self.face.units_per_em() as f32
    }
}
