//! An icon as a graphic, which pages can show any number of times.
//!
//! Twemoji's pictures are shapes in flat colours, so they need none of the rasteriser, image
//! decoders and second text engine that `krilla-svg` would add to the build.

use krilla::graphic::Graphic;
use krilla::num::NormalizedF32;
use krilla::paint::{Fill, FillRule};
use krilla::surface::Surface;
use kurbo::{Affine, BezPath, PathEl};
use usvg::tiny_skia_path::PathSegment;

use super::{fill, paint, transform};
use crate::drawing::{CONTOUR, Color, Icon};

/// The icon, one unit across.
pub fn draw(icon: Icon, page: &mut Surface<'_>) -> Graphic {
    let mut stream = page.stream_builder();
    if let Ok(tree) = usvg::Tree::from_str(&icon.svg(), &usvg::Options::default()) {
        let (mut surface, shapes) = (stream.surface(), shapes(tree.root(), 1.0));
        surface.push_transform(&transform(Affine::scale(f64::from(tree.size().width()).recip())));
        for (outline, _) in &shapes {
            paint(outline, None, Some(CONTOUR), &mut surface);
        }
        for (outline, fill) in shapes {
            paint(&outline, Some(fill), None, &mut surface);
        }
        surface.pop();
    }
    Graphic::new(stream.finish(), false)
}

fn shapes(group: &usvg::Group, opacity: f32) -> Vec<(BezPath, Fill)> {
    let (mut found, opacity) = (Vec::new(), opacity * group.opacity().get());
    for node in group.children() {
        if let usvg::Node::Group(inner) = node {
            found.extend(shapes(inner, opacity));
        } else if let usvg::Node::Path(shape) = node
            && let Some(style) = shape.fill()
            && let usvg::Paint::Color(color) = style.paint()
        {
            let color = Color(u32::from_be_bytes([0, color.red, color.green, color.blue]));
            let opacity = NormalizedF32::new(opacity * style.opacity().get());
            let rule = match style.rule() {
                usvg::FillRule::NonZero => FillRule::NonZero,
                usvg::FillRule::EvenOdd => FillRule::EvenOdd,
            };
            let opacity = opacity.unwrap_or(NormalizedF32::ONE);
            found.push((outline(shape), Fill { opacity, rule, ..fill(color) }));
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
