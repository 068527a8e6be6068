//! Pages as one PDF, with the typeface embedded and each icon stored once.

use std::collections::HashMap;

use anyhow::{Context, anyhow};
use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Point, Transform};
use krilla::graphic::Graphic;
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::{Document, SerializeSettings};
use kurbo::{Affine, BezPath, PathEl, Shape};
use rustybuzz::Direction;
use unicode_bidi::{Level, ParagraphBidiInfo};
use usvg::tiny_skia_path::PathSegment;

use super::shaper::Shaper;
use super::{CONTOUR, Color, DASH, Drawing, Element, Icon, Page, Pen, Text, typeface};

/// Stands in every file as it is, so that the program knows its own.
pub const CREATOR: &str = "Printed by board-race";
const POINTS_PER_MILLIMETRE: f64 = 72.0 / 25.4;

/// The bytes of the file.
pub fn document(pages: &[Page], title: &str, language: &str) -> anyhow::Result<Vec<u8>> {
    let settings = SerializeSettings { enable_tagging: false, ..SerializeSettings::default() };
    let mut document = Document::new_with(settings);
    let metadata = Metadata::new().title(title.to_owned()).language(language.to_owned());
    document.set_metadata(metadata.creator(CREATOR.to_owned()));

    let [plain, bold] = typeface::files().map(Shaper::new);
    let mut painter = Painter { shapers: [plain?, bold?], icons: HashMap::new() };
    for Page { size, drawing } in pages {
        let size = *size * POINTS_PER_MILLIMETRE;
        let settings = PageSettings::from_wh(size.width as f32, size.height as f32);
        let mut page = document.start_page_with(settings.context("a page has no size")?);
        painter.group(drawing, Affine::scale(POINTS_PER_MILLIMETRE), &mut page.surface());
    }
    document.finish().map_err(|error| anyhow!("cannot make the PDF: {error:?}"))
}

struct Painter {
    /// The plain one and the bold one.
    shapers: [Shaper; 2],
    icons: HashMap<Icon, Graphic>,
}

impl Painter {
    fn group(&mut self, drawing: &Drawing, transform: Affine, surface: &mut Surface<'_>) {
        surface.push_transform(&matrix(transform));
        drawing.0.iter().for_each(|element| self.element(element, surface));
        surface.pop();
    }

    fn element(&mut self, element: &Element, surface: &mut Surface<'_>) {
        match element {
            Element::Path { path: shape, fill: color, pen } => {
                surface.set_fill(color.map(fill));
                surface.set_stroke(pen.map(stroke));
                path(shape).inspect(|path| surface.draw_path(path));
            }
            Element::Text(text) => self.text(text, surface),
            Element::Icon(icon, area) => {
                let graphic = self.icons.entry(*icon).or_insert_with(|| graphic(*icon, surface));
                let place = Affine::scale(area.width()).then_translate(area.origin().to_vec2());
                surface.push_transform(&matrix(place));
                surface.draw_graphic(graphic.clone());
                surface.pop();
            }
            Element::Group(inner, transform) => self.group(inner, *transform, surface),
            Element::Clipped(inner, window) => {
                let Some(window) = path(&window.to_path(0.0)) else { return };
                surface.push_clip_path(&window, &FillRule::NonZero);
                self.group(inner, Affine::IDENTITY, surface);
                surface.pop();
            }
        }
    }

    fn text(&mut self, text: &Text, surface: &mut Surface<'_>) {
        let Text { line, anchor, is_centered, size, color } = text;
        surface.set_fill(Some(fill(*color)));
        surface.set_stroke(None);
        let mut x = anchor.x - if *is_centered { line.width(*size) / 2.0 } else { 0.0 };
        for (font, words) in line.parts(*size).into_iter().filter(|(_, it)| !it.is_empty()) {
            // Hebrew and Arabic run the other way, but the numbers among them do not.
            let order = ParagraphBidiInfo::new(words, Some(Level::ltr()));
            let (levels, runs) = order.visual_runs(0..words.len());
            for run in runs {
                let direction = match levels[run.start].is_rtl() {
                    true => Direction::RightToLeft,
                    false => Direction::LeftToRight,
                };
                let (start, run) = (Point::from_xy(x as f32, anchor.y as f32), &words[run]);
                let shaper = &mut self.shapers[usize::from(font.bold)];
                let glyphs = shaper.glyphs(run, direction);
                surface.draw_glyphs(start, &glyphs, shaper.font.clone(), run, *size as f32, false);
                x += font.width(run);
            }
        }
    }
}

/// The icon, one unit across.
fn graphic(icon: Icon, surface: &mut Surface<'_>) -> Graphic {
    let mut stream = surface.stream_builder();
    if let Ok(tree) = usvg::Tree::from_str(&icon.svg(), &usvg::Options::default()) {
        let mut surface = stream.surface();
        surface.push_transform(&matrix(Affine::scale(f64::from(tree.size().width()).recip())));
        let shapes = shapes(tree.root(), 1.0);
        surface.set_stroke(Some(stroke(CONTOUR)));
        shapes.iter().for_each(|(path, _)| surface.draw_path(path));
        surface.set_stroke(None);
        for (path, fill) in shapes {
            surface.set_fill(Some(fill));
            surface.draw_path(&path);
        }
        surface.pop();
    }
    Graphic::new(stream.finish(), false)
}

/// Twemoji's pictures are made of shapes in flat colours, so this is all of SVG that they need.
fn shapes(group: &usvg::Group, opacity: f32) -> Vec<(Path, Fill)> {
    let (mut found, opacity) = (Vec::new(), opacity * group.opacity().get());
    for node in group.children() {
        if let usvg::Node::Group(inner) = node {
            found.extend(shapes(inner, opacity));
        } else if let usvg::Node::Path(shape) = node
            && let Some(paint) = shape.fill()
            && let usvg::Paint::Color(color) = paint.paint()
            && let Some(path) = path(&outline(shape))
        {
            let opacity = NormalizedF32::new(opacity * paint.opacity().get());
            let fill = Fill {
                paint: rgb::Color::new(color.red, color.green, color.blue).into(),
                opacity: opacity.unwrap_or(NormalizedF32::ONE),
                rule: match paint.rule() {
                    usvg::FillRule::NonZero => FillRule::NonZero,
                    usvg::FillRule::EvenOdd => FillRule::EvenOdd,
                },
            };
            found.push((path, fill));
        }
    }
    found
}

fn outline(shape: &usvg::Path) -> BezPath {
    let at = |mut point: usvg::tiny_skia_path::Point| {
        shape.abs_transform().map_point(&mut point);
        kurbo::Point::from((point.x, point.y))
    };
    let step = |step| match step {
        PathSegment::MoveTo(to) => PathEl::MoveTo(at(to)),
        PathSegment::LineTo(to) => PathEl::LineTo(at(to)),
        PathSegment::QuadTo(via, to) => PathEl::QuadTo(at(via), at(to)),
        PathSegment::CubicTo(one, two, to) => PathEl::CurveTo(at(one), at(two), at(to)),
        PathSegment::Close => PathEl::ClosePath,
    };
    shape.data().segments().map(step).collect()
}

/// `None` if there is nothing to draw.
fn path(shape: &BezPath) -> Option<Path> {
    // More digits would only make the file larger.
    let short = |length: f64| ((length * 1e3).round() / 1e3) as f32;
    let mut path = PathBuilder::new();
    for step in shape {
        match step {
            PathEl::MoveTo(to) => path.move_to(short(to.x), short(to.y)),
            PathEl::LineTo(to) => path.line_to(short(to.x), short(to.y)),
            PathEl::QuadTo(via, to) => {
                let [x1, y1, x, y] = [via.x, via.y, to.x, to.y].map(short);
                path.quad_to(x1, y1, x, y);
            }
            PathEl::CurveTo(one, two, to) => {
                let [x1, y1, x2, y2, x, y] = [one.x, one.y, two.x, two.y, to.x, to.y].map(short);
                path.cubic_to(x1, y1, x2, y2, x, y);
            }
            PathEl::ClosePath => path.close(),
        }
    }
    path.finish()
}

fn fill(Color(color): Color) -> Fill {
    let [_, red, green, blue] = color.to_be_bytes();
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

fn matrix(transform: Affine) -> Transform {
    let [a, b, c, d, e, f] = transform.as_coeffs().map(|it| it as f32);
    Transform::from_row(a, b, c, d, e, f)
}
