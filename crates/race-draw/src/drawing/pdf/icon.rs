//! An icon as a form, which pages can show any number of times.

use std::collections::BTreeSet;

use kurbo::{Affine, BezPath, PathEl};
use pdf_writer::{Content, Filter, Name, Rect, Ref};
use usvg::FillRule;
use usvg::tiny_skia_path::PathSegment;

use super::objects::{Objects, deflate};
use super::paint;
use crate::drawing::{CONTOUR, Color, Icon};

/// Twemoji's pictures are made of shapes in flat colours, so this is all of SVG that they need.
struct FlatShape {
    outline: BezPath,
    color: Color,
    /// In percent.
    opacity: u8,
    rule: FillRule,
}

/// Writes the icon, one unit across.
pub fn write(icon: Icon, objects: &mut Objects) -> Ref {
    let (mut content, mut opacities) = (Content::new(), BTreeSet::new());
    let name = |opacity: u8| format!("opacity-{opacity}");
    if let Ok(tree) = usvg::Tree::from_str(&icon.svg(), &usvg::Options::default()) {
        content.transform(paint::matrix(Affine::scale(f64::from(tree.size().width()).recip())));
        let shapes = shapes(tree.root(), 1.0);
        shapes.iter().for_each(|it| paint::path(&it.outline, None, Some(CONTOUR), &mut content));
        for FlatShape { outline, color, opacity, rule } in shapes {
            opacities.insert(opacity);
            paint::set_fill(color, content.set_parameters(Name(name(opacity).as_bytes())));
            paint::trace(&outline, &mut content);
            match rule {
                FillRule::NonZero => content.fill_nonzero(),
                FillRule::EvenOdd => content.fill_even_odd(),
            };
        }
    }

    let (id, packed) = (objects.reserve(), deflate(&content.finish()));
    let mut form = objects.pdf.form_xobject(id, &packed);
    // The box clips, and the contour reaches a little past the unit square.
    form.bbox(Rect::new(-0.5, -0.5, 1.5, 1.5)).filter(Filter::FlateDecode);
    let mut resources = form.resources();
    let mut states = resources.ext_g_states();
    for opacity in opacities {
        let mut state = states.insert(Name(name(opacity).as_bytes())).dict();
        state.pair(Name(b"ca"), f32::from(opacity) / 100.0);
    }
    id
}

fn shapes(group: &usvg::Group, opacity: f32) -> Vec<FlatShape> {
    let (mut found, opacity) = (Vec::new(), opacity * group.opacity().get());
    for node in group.children() {
        if let usvg::Node::Group(inner) = node {
            found.extend(shapes(inner, opacity));
        } else if let usvg::Node::Path(shape) = node
            && let Some(fill) = shape.fill()
            && let usvg::Paint::Color(color) = fill.paint()
        {
            found.push(FlatShape {
                outline: outline(shape),
                color: Color(u32::from_be_bytes([0, color.red, color.green, color.blue])),
                opacity: (100.0 * opacity * fill.opacity().get()).round() as u8,
                rule: fill.rule(),
            });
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
