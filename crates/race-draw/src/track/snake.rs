//! Friendly snakes.

use kurbo::{Affine, BezPath, Circle, Ellipse, Point, Shape, Vec2};

use super::polyline;
use crate::drawing::{Color, Drawing, svg_path};

/// The skin and its spots, which differ in lightness as well as in colour.
const SKINS: [(Color, Color); 5] = [
    (Color(0x58b04a), Color(0xf6f08c)),
    (Color(0xe8663c), Color(0xffe6a8)),
    (Color(0x3d9fd1), Color(0xe0f5ff)),
    (Color(0xa572cf), Color(0xfbe3ff)),
    (Color(0xf2b830), Color(0x7a4a17)),
];
const TONGUE: Color = Color(0xc4161c);
const OUTLINE: f64 = 0.25;
/// The thickness for which the head is drawn, before it is scaled.
const MODEL_THICKNESS: f64 = 10.0;

/// Draws a snake along each spine, with its head on the first point. No body hides a head.
pub fn draw_all(spines: &[Vec<Point>], thickness: f64, drawing: &mut Drawing) {
    let snakes = || spines.iter().zip(SKINS.into_iter().cycle());
    for (spine, colors) in snakes() {
        body(spine, thickness, colors, drawing);
    }
    for (spine, (skin, _)) in snakes() {
        let neck = spine
            .iter()
            .find(|point| point.distance(spine[0]) > 0.7 * thickness)
            .unwrap_or(&spine[1]);
        let (angle, scale) = ((spine[0] - *neck).atan2(), thickness / MODEL_THICKNESS);
        let place = Affine::scale(scale).then_rotate(angle).then_translate(spine[0].to_vec2());
        drawing.place(&head(skin, OUTLINE / scale), place);
    }
}

fn body(spine: &[Point], thickness: f64, (skin, spots): (Color, Color), drawing: &mut Drawing) {
    let sections = sections(spine, thickness);
    let left = sections.iter().map(|section| section.center + section.reach);
    let right = sections.iter().rev().map(|section| section.center - section.reach);
    let mut body = polyline(&[spine[0]].into_iter().chain(left).chain(right).collect::<Vec<_>>());
    body.close_path();
    drawing.outline(&body, skin, OUTLINE);
    drawing.fill(&pattern(&sections, thickness), spots);
}

/// A cut across the body.
struct CrossSection {
    center: Point,
    /// From the centre to one flank.
    reach: Vec2,
    /// How far it is from the head.
    along: f64,
}

fn sections(spine: &[Point], thickness: f64) -> Vec<CrossSection> {
    let length = super::length(spine);
    let tail = (0.55 * length).min(9.0 * thickness);
    let mut along = 0.0;
    let section = |(index, &center): (usize, &Point)| {
        let (before, after) = (spine[index.max(1) - 1], *spine.get(index + 1).unwrap_or(&center));
        along += before.distance(center);
        let swell = (0.72 + 0.07 * along / thickness).min(1.0);
        let taper = 1.0 - 0.93 * (1.0 - (length - along) / tail).max(0.0).powi(2);
        let reach = (after - before).normalize().turn_90() * swell * taper * thickness / 2.0;
        CrossSection { center, reach, along }
    };
    spine.iter().enumerate().map(section).collect()
}

fn pattern(sections: &[CrossSection], thickness: f64) -> BezPath {
    let mut pattern = BezPath::new();
    let mut next = 1.1 * thickness;
    for section in sections {
        let radius = section.reach.length();
        if section.along >= next && radius > 0.15 * thickness {
            let spot =
                Ellipse::new(section.center, (0.5 * radius, 0.68 * radius), section.reach.atan2());
            pattern.extend(spot.path_elements(0.05));
            next = section.along + 2.1 * radius;
        }
    }
    pattern
}

/// Seen from above, looking to the right.
fn head(skin: Color, outline: f64) -> Drawing {
    let mut head = Drawing::default();
    head.stroke(&svg_path("M9 0H13L15.5 -2M13 0L15.5 2"), TONGUE, 1.1);
    let skull = svg_path("M-7 0C-7 -9 2 -8 7 -4C11 -1.5 11 1.5 7 4C2 8 -7 9 -7 0Z");
    head.outline(&skull, skin, outline);
    for side in [-1.0, 1.0] {
        head.outline(&Circle::new((0.4, 3.6 * side), 2.7), Color::PAPER, 0.7 * outline);
        head.fill(&Circle::new((1.1, 3.3 * side), 1.35), Color::INK);
        head.fill(&Circle::new((7.2, 1.3 * side), 0.5), Color::INK);
    }
    head
}
