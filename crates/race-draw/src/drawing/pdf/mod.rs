//! Pages as one PDF, which krilla writes.

mod icon;

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Context, anyhow, bail};
use krilla::color::rgb;
use krilla::geom::{self, Path, PathBuilder, Transform};
use krilla::graphic::Graphic;
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use krilla::{Document, SerializeSettings};
use kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape};
use memchr::memmem;
use race_core::board::picture::Image;

use super::line::{Face, Glyph};
use super::{Color, DASH, Drawing, Element, Icon, Page, Pen, Text};

/// Every release has written this, so that it knows its own files.
pub const CREATOR: &str = "Printed by board-race";
const POINTS_PER_MILLIMETRE: f64 = 72.0 / 25.4;

/// The bytes of the file.
pub fn document(
    pages: &[Page],
    title: &str,
    language: &str,
    creator: &str,
) -> anyhow::Result<Vec<u8>> {
    let mut painter = Painter::default();
    let settings = SerializeSettings { enable_tagging: false, ..SerializeSettings::default() };
    let mut document = Document::new_with(settings);
    let metadata = Metadata::new().title(title.to_owned()).language(language.to_owned());
    document.set_metadata(metadata.creator(creator.to_owned()));
    for Page { size, drawing } in pages {
        let size = *size * POINTS_PER_MILLIMETRE;
        let settings = PageSettings::from_wh(size.width as f32, size.height as f32);
        let mut page = document.start_page_with(settings.context("the page has no size")?);
        painter.group(drawing, Affine::scale(POINTS_PER_MILLIMETRE), &mut page.surface());
    }
    if painter.fonts.values().any(Option::is_none) {
        bail!("cannot make the PDF: a font is damaged");
    }
    if painter.images.values().any(Option::is_none) {
        bail!("cannot make the PDF: a picture is damaged");
    }
    document.finish().map_err(|error| anyhow!("cannot make the PDF: {error:?}"))
}

/// Whether board-race wrote this PDF, and no other program has saved it since.
pub fn is_own_pdf(file: &[u8]) -> bool {
    // A program that adds notes or pages keeps the creator, but leaves one of these.
    const SIGNS_OF_EDITING: [&str; 3] = ["/Producer", "/Annots", "/Prev "];
    let has = |text: &str| memmem::find(file, text.as_bytes()).is_some();
    // One that takes pages out may leave none, but it writes its own second line.
    file.starts_with(b"%PDF-1.7\n%\x80\x80\x80\x80\n")
        && has(&format!("({CREATOR})"))
        && !SIGNS_OF_EDITING.into_iter().any(has)
}

#[derive(Default)]
struct Painter {
    /// By their files, their numbers there, and their axes. One that cannot be read is `None`.
    fonts: HashMap<(u64, u32, Vec<u32>), Option<Font>>,
    /// Each icon is stored once, however often it is shown.
    icons: HashMap<Icon, Graphic>,
    /// By their names. One that cannot be read is `None`.
    images: HashMap<String, Option<krilla::image::Image>>,
}

impl Painter {
    fn group(&mut self, drawing: &Drawing, place: Affine, surface: &mut Surface<'_>) {
        surface.push_transform(&transform(place));
        for element in drawing.0.iter() {
            self.element(element, surface);
        }
        surface.pop();
    }

    fn element(&mut self, element: &Element, surface: &mut Surface<'_>) {
        match element {
            Element::Path { path, fill: color, pen } => paint(path, color.map(fill), *pen, surface),
            Element::Text(text) => self.text(text, surface),
            Element::Icon(icon, place) => {
                let graphic = self.icons.entry(*icon).or_insert_with(|| icon::draw(*icon, surface));
                surface.push_transform(&transform(*place));
                surface.draw_graphic(graphic.clone());
                surface.pop();
            }
            Element::Image(image, area, opacity) => self.image(image, *area, *opacity, surface),
            Element::Group(inner, place) => self.group(inner, *place, surface),
            Element::Clipped(inner, window) => {
                let Some(window) = path(&window.to_path(0.0)) else { return };
                surface.push_clip_path(&window, &FillRule::NonZero);
                self.group(inner, Affine::IDENTITY, surface);
                surface.pop();
            }
        }
    }

    fn image(&mut self, image: &Image, area: Rect, opacity: f32, surface: &mut Surface<'_>) {
        use krilla::image::Image as Embedded;
        let read = if image.is_png() { Embedded::from_png } else { Embedded::from_jpeg };
        let embedded = self.images.entry(image.name.clone());
        let embedded = embedded.or_insert_with(|| read(image.bytes.to_vec().into(), true).ok());
        let size = geom::Size::from_wh(area.width() as f32, area.height() as f32);
        let Some((embedded, size)) = embedded.clone().zip(size) else { return };
        surface.push_transform(&transform(Affine::translate(area.origin().to_vec2())));
        surface.push_opacity(NormalizedF32::new(opacity).unwrap_or(NormalizedF32::ONE));
        surface.draw_image(embedded, size);
        surface.pop();
        surface.pop();
    }

    fn text(&mut self, Text { words, start, size, color, .. }: &Text, surface: &mut Surface<'_>) {
        surface.set_fill(Some(fill(*color)));
        surface.set_stroke(None);
        let (mut start, size) =
            (geom::Point::from_xy(start.x as f32, start.y as f32), *size as f32);
        for run in words.glyphs.chunk_by(|a, b| Arc::ptr_eq(&a.face, &b.face)) {
            let convert = |glyph: &Glyph| {
                let (id, [x, y]) = (GlyphId::new(glyph.id), glyph.offset);
                KrillaGlyph::new(id, glyph.advance, x, -y, 0.0, glyph.text_range(), None)
            };
            let glyphs: Vec<_> = run.iter().map(convert).collect();
            let Some(font) = self.font(&run[0].face) else { return };
            surface.draw_glyphs(start, &glyphs, font, &words.text, size, false);
            start.x += size * run.iter().map(|glyph| glyph.advance).sum::<f32>();
        }
    }

    fn font(&mut self, Face { file, axes, .. }: &Face) -> Option<Font> {
        let settings = axes.iter().map(|(_, value)| value.to_bits()).collect();
        let read = || {
            let axes: Vec<_> =
                axes.iter().map(|(tag, value)| (Tag::new(&tag.to_be_bytes()), *value)).collect();
            let (bytes, _) = file.data.clone().into_raw_parts();
            Font::new_variable(bytes.into(), file.index, &axes)
        };
        self.fonts.entry((file.data.id(), file.index, settings)).or_insert_with(read).clone()
    }
}

fn paint(shape: &BezPath, fill: Option<Fill>, pen: Option<Pen>, surface: &mut Surface<'_>) {
    let Some(path) = path(shape) else { return };
    surface.set_fill(fill);
    surface.set_stroke(pen.map(stroke));
    surface.draw_path(&path);
}

/// `None` if the shape is empty.
fn path(shape: &BezPath) -> Option<Path> {
    // More digits would only make the file larger.
    let round = |point: Point| [point.x, point.y].map(|at| ((at * 1e3).round() / 1e3) as f32);
    let mut path = PathBuilder::new();
    for step in shape {
        let [x, y] = round(step.end_point().unwrap_or_default());
        match step {
            PathEl::MoveTo(_) => path.move_to(x, y),
            PathEl::LineTo(_) => path.line_to(x, y),
            PathEl::QuadTo(via, _) => path.quad_to(via.x as f32, via.y as f32, x, y),
            PathEl::CurveTo(one, two, _) => {
                let [[x1, y1], [x2, y2]] = [one, two].map(round);
                path.cubic_to(x1, y1, x2, y2, x, y);
            }
            PathEl::ClosePath => path.close(),
        }
    }
    path.finish()
}

fn fill(color: Color) -> Fill {
    let [red, green, blue] = color.channels();
    Fill { paint: rgb::Color::new(red, green, blue).into(), ..Fill::default() }
}

fn stroke(Pen { color, width, is_dashed }: Pen) -> Stroke {
    Stroke {
        paint: fill(color).paint,
        width: width as f32,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        dash: is_dashed.then(|| StrokeDash { array: vec![DASH as f32; 2], offset: 0.0 }),
        ..Stroke::default()
    }
}

fn transform(place: Affine) -> Transform {
    let [a, b, c, d, x, y] = place.as_coeffs().map(|factor| factor as f32);
    Transform::from_row(a, b, c, d, x, y)
}
