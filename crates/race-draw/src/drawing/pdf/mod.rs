//! Pages as one PDF, with the typeface embedded and each icon stored once.

mod font;
mod icon;
mod objects;
mod paint;

use kurbo::{Affine, Shape};
use pdf_writer::{Content, Finish, Name, Rect, Ref, TextStr};
use rustybuzz::Direction;
use unicode_bidi::{Level, ParagraphBidiInfo};

use super::{Drawing, Element, Icon, Page, Text, typeface};
use font::EmbeddedFont;
use objects::Objects;

/// Stands in every file as it is, so that the program knows its own.
pub const CREATOR: &str = "Printed by board-race";
const POINTS_PER_MILLIMETRE: f64 = 72.0 / 25.4;
/// What the pages call the plain font and the bold one.
const FONT_NAMES: [Name<'_>; 2] = [Name(b"plain"), Name(b"bold")];

/// The bytes of the file.
pub fn document(pages: &[Page], title: &str, language: &str) -> anyhow::Result<Vec<u8>> {
    let [plain, bold] = typeface::files().map(EmbeddedFont::new);
    let mut painter = Painter { fonts: [plain?, bold?], icons: Vec::new() };
    let mut objects = Objects::new();
    let [catalog, tree, resources, info] = std::array::from_fn(|_| objects.reserve());

    let mut page_ids = Vec::new();
    for Page { size, drawing } in pages {
        let size = *size * POINTS_PER_MILLIMETRE;
        // A drawing is measured from the top down, and a PDF from the bottom up.
        let upright = Affine::scale(POINTS_PER_MILLIMETRE) * Affine::FLIP_Y;
        let mut content = Content::new();
        painter.group(drawing, upright.then_translate((0.0, size.height).into()), &mut content);
        let (id, contents) = (objects.reserve(), objects.stream(&content.finish()));
        let mut page = objects.pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, size.width as f32, size.height as f32));
        page.contents(contents).pair(Name(b"Resources"), resources);
        page_ids.push(id);
    }
    painter.write_resources(resources, &mut objects)?;

    let mut pdf = objects.pdf;
    pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
    pdf.catalog(catalog).pages(tree).lang(TextStr(language));
    pdf.document_info(info).title(TextStr(title)).creator(TextStr(CREATOR));
    Ok(pdf.finish())
}

/// Writes drawings as content streams, and keeps what they use.
struct Painter {
    fonts: [EmbeddedFont; 2],
    icons: Vec<Icon>,
}

impl Painter {
    fn group(&mut self, drawing: &Drawing, transform: Affine, content: &mut Content) {
        content.save_state().transform(paint::matrix(transform));
        drawing.0.iter().for_each(|element| self.element(element, content));
        content.restore_state();
    }

    fn element(&mut self, element: &Element, content: &mut Content) {
        match element {
            Element::Path { path, fill, pen } => paint::path(path, *fill, *pen, content),
            Element::Text(text) => self.text(text, content),
            Element::Icon(icon, area) => {
                if !self.icons.contains(icon) {
                    self.icons.push(*icon);
                }
                let place = Affine::scale(area.width()).then_translate(area.origin().to_vec2());
                content.save_state().transform(paint::matrix(place));
                content.x_object(Name(icon.id().as_bytes())).restore_state();
            }
            Element::Group(inner, transform) => self.group(inner, *transform, content),
            Element::Clipped(inner, window) => {
                paint::trace(&window.to_path(0.0), content.save_state());
                self.group(inner, Affine::IDENTITY, content.clip_nonzero().end_path());
                content.restore_state();
            }
        }
    }

    fn text(&mut self, text: &Text, content: &mut Content) {
        let Text { line, anchor, is_centered, size, color } = text;
        paint::set_fill(*color, content.begin_text());
        let mut x = anchor.x - if *is_centered { line.width(*size) / 2.0 } else { 0.0 };
        for (font, words) in line.parts(*size).into_iter().filter(|(_, it)| !it.is_empty()) {
            content.set_font(FONT_NAMES[usize::from(font.bold)], *size as f32);
            // Hebrew and Arabic run the other way, but the numbers among them do not.
            let order = ParagraphBidiInfo::new(words, Some(Level::ltr()));
            let (levels, runs) = order.visual_runs(0..words.len());
            for run in runs {
                let direction = if levels[run.start].is_rtl() {
                    Direction::RightToLeft
                } else {
                    Direction::LeftToRight
                };
                let start = Affine::FLIP_Y.then_translate((x, anchor.y).into());
                content.set_text_matrix(paint::matrix(start));
                let run = &words[run];
                self.fonts[usize::from(font.bold)].show(run, direction, *size as f32, content);
                x += font.width(run);
            }
        }
        content.end_text();
    }

    /// One dictionary of the fonts and icons serves every page.
    fn write_resources(&self, id: Ref, objects: &mut Objects) -> anyhow::Result<()> {
        let [plain, bold] = self.fonts.each_ref().map(|font| font.write(objects));
        let fonts = [plain?, bold?];
        let icons: Vec<_> =
            self.icons.iter().map(|&it| (it.id(), icon::write(it, objects))).collect();

        let mut resources = objects.pdf.indirect(id).start::<pdf_writer::writers::Resources<'_>>();
        resources.fonts().pairs(FONT_NAMES.into_iter().zip(fonts));
        resources.x_objects().pairs(icons.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
        resources.finish();
        Ok(())
    }
}
