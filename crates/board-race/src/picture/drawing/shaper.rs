//! Turns text into a font's glyphs, for a PDF.

use std::collections::HashMap;

use anyhow::Context;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use rustybuzz::{Direction, Face, Script, ShapePlan, UnicodeBuffer, script};

/// Keeps the parsed font and its shaping plans, which cost far more than shaping a line does.
pub(super) struct Shaper {
    pub font: Font,
    face: Face<'static>,
    plans: HashMap<(Direction, Script), ShapePlan>,
}

impl Shaper {
    pub fn new(file: &'static [u8]) -> anyhow::Result<Self> {
        let font = Font::new(file.into(), 0).context("no font")?;
        let face = Face::from_slice(file, 0).context("no font")?;
        Ok(Self { font, face, plans: HashMap::new() })
    }

    /// The glyphs of a run that has one direction, from the left.
    pub fn glyphs(&mut self, run: &str, direction: Direction) -> Vec<KrillaGlyph> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(run);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let script = buffer.script();
        let plan = self.plans.entry((direction, script)).or_insert_with(|| {
            let known = Some(script).filter(|&it| it != script::UNKNOWN);
            ShapePlan::new(&self.face, direction, known, None, &[])
        });
        let shaped = rustybuzz::shape_with_plan(&self.face, plan, buffer);

        // A glyph stands for the text from its cluster's start to the next one's.
        let mut starts = Vec::from_iter(shaped.glyph_infos().iter().map(|it| it.cluster as usize));
        starts.sort_unstable();
        let em = |units: i32| units as f32 / self.face.units_per_em() as f32;
        let glyphs =
            shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(glyph, at)| {
                let start = glyph.cluster as usize;
                let end = starts.get(starts.partition_point(|&it| it <= start));
                let text = start..end.copied().unwrap_or(run.len());
                let (id, advance) = (GlyphId::new(glyph.glyph_id), em(at.x_advance));
                KrillaGlyph::new(id, advance, em(at.x_offset), em(at.y_offset), 0.0, text, None)
            });
        glyphs.collect()
    }
}
