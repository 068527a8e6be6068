//! The jumps that end in a point: slides, streams, arrows, rockets and comets.
//!
//! Each is drawn along a spine, whose points are about a millimetre apart.

use std::f64::consts::FRAC_PI_4;

use kurbo::{Affine, BezPath, Circle, Point, Shape};

use super::{course, polyline};
use crate::drawing::{Color, Drawing, Icon, svg_path};

const OUTLINE: f64 = 0.25;
/// A tip that points right and ends at the origin. It is drawn for a thickness of 1.
const TIP: &str = "M0 0L-1.25 0.85L-1 0L-1.25 -0.85Z";
const CHEVRON: &str = "M-0.14 -0.2L0.1 0L-0.14 0.2";
const RIPPLE: &str = "M-0.55 0.08Q-0.28 -0.2 0 0.02T0.55 -0.06";
const STAR: &str = "M0 -1L0.3 -0.4L0.95 -0.31L0.48 0.16L0.59 0.81L0 0.5L-0.59 0.81L-0.48 0.16L-0.95 -0.31L-0.3 -0.4Z";

/// A playground slide, with rails and a bed in these colours.
pub fn slide(spine: &[Point], thickness: f64, [rail, bed]: [Color; 2], drawing: &mut Drawing) {
    let shaft = shaft(spine, 0.95 * thickness, 0.75 * thickness, rail, drawing);
    drawing.stroke(&polyline(shaft), bed, 0.58 * thickness);
    drawing.stroke(&repeated(CHEVRON, shaft, thickness, 1.1), rail, 0.11 * thickness);
    drawing.outline(&(at_end(spine, 1.05 * thickness) * svg_path(TIP)), rail, OUTLINE);
}

pub fn stream(spine: &[Point], thickness: f64, drawing: &mut Drawing) {
    const DEEP: Color = Color(0x2f8fdc);
    let shaft = shaft(spine, 0.85 * thickness, 0.7 * thickness, DEEP, drawing);
    drawing.stroke(&polyline(shaft), Color(0x7fd0f7), 0.6 * thickness);
    drawing.stroke(&repeated(RIPPLE, shaft, thickness, 1.7), Color::PAPER, 0.11 * thickness);
    drawing.outline(&(at_end(spine, thickness) * svg_path(TIP)), DEEP, OUTLINE);
}

/// A bold arrow with spots, like a streamer.
pub fn arrow(spine: &[Point], thickness: f64, color: Color, drawing: &mut Drawing) {
    let shaft = shaft(spine, 0.55 * thickness, 0.7 * thickness, color, drawing);
    drawing.fill(&dots(&stations(shaft, thickness, 0.8), 0.12), Color::PAPER);
    drawing.outline(&(at_end(spine, thickness) * svg_path(TIP)), color, OUTLINE);
}

/// A line of dots, which goes with any icon. Their outlines set them off from the scenery.
pub fn trail(spine: &[Point], thickness: f64, color: Color, drawing: &mut Drawing) {
    let shaft = short_of_end(spine, 1.4 * thickness);
    let mut path = dots(&stations(shaft, thickness, 0.8), 0.28);
    path.extend(at_end(spine, 1.05 * thickness) * svg_path(TIP));
    drawing.stroke(&path, Color::PAPER, 0.2 * thickness + OUTLINE);
    drawing.outline(&path, color, OUTLINE);
}

pub fn rocket(spine: &[Point], thickness: f64, drawing: &mut Drawing) {
    let flame = short_of_end(spine, 1.6 * thickness);
    tail(flame, 0.8 * thickness, [Color(0xff9a2e), Color(0xffe873)], drawing);
    let mut ship = Drawing::default();
    if let Some(icon) = Icon::of("🚀") {
        ship.icon(icon, Point::new(-0.6, 0.6), 2.5);
    }
    // The emoji points up and to the right.
    drawing.place(&ship, at_end(spine, thickness) * Affine::rotate(FRAC_PI_4));
}

pub fn comet(spine: &[Point], thickness: f64, drawing: &mut Drawing) {
    tail(spine, thickness, [Color(0xb565e8), Color(0xf3d6ff)], drawing);
    let star = at_end(spine, thickness) * Affine::rotate(0.3) * svg_path(STAR);
    drawing.outline(&star, Color(0xffd84d), OUTLINE);
}

/// Draws an outlined band with a round head that stops `short` of the end, and returns its spine.
fn shaft<'a>(
    spine: &'a [Point],
    width: f64,
    short: f64,
    color: Color,
    drawing: &mut Drawing,
) -> &'a [Point] {
    let spine = short_of_end(spine, short + 0.3 * width);
    let (line, head) = (polyline(spine), Circle::new(spine[0], 0.5 * width + 0.22 * short));
    drawing.stroke(&line, Color::INK, width + 2.0 * OUTLINE);
    drawing.outline(&head, color, OUTLINE);
    drawing.stroke(&line, color, width);
    spine
}

/// A glowing band that widens from a dot.
fn tail(spine: &[Point], width: f64, [glow, core]: [Color; 2], drawing: &mut Drawing) {
    let band = |width: f64| {
        let flank = |side: f64| {
            spine.windows(2).enumerate().map(move |(index, step)| {
                let reach = width * (0.14 + 0.36 * index as f64 / spine.len() as f64);
                step[0] + (step[1] - step[0]).normalize().turn_90() * side * reach
            })
        };
        let mut band = polyline(&flank(1.0).chain(flank(-1.0).rev()).collect::<Vec<_>>());
        band.close_path();
        band
    };
    drawing.outline(&band(width), glow, 0.7 * OUTLINE);
    drawing.outline(&Circle::new(spine[0], 0.32 * width), glow, 0.7 * OUTLINE);
    drawing.fill(&band(0.45 * width), core);
}

/// The spine without its last stretch.
fn short_of_end(spine: &[Point], length: f64) -> &[Point] {
    let end = spine[spine.len() - 1];
    let last = spine.iter().rposition(|point| point.distance(end) >= length);
    &spine[..=last.unwrap_or(0).max(1)]
}

/// Places a shape at the end of a spine, pointing on.
fn at_end(spine: &[Point], size: f64) -> Affine {
    let (end, before) = (spine[spine.len() - 1], short_of_end(spine, size));
    course::arrow(end, (end - before[before.len() - 1]).atan2(), size)
}

/// Places for shapes of some size along a spine, so many sizes apart.
fn stations(spine: &[Point], size: f64, apart: f64) -> Vec<Affine> {
    let (mut places, mut due) = (Vec::new(), 0.0);
    for step in spine.windows(2) {
        let stride = step[1] - step[0];
        while due < stride.length() {
            let at = step[0] + stride.normalize() * due;
            places.push(course::arrow(at, stride.atan2(), size));
            due += apart * size;
        }
        due -= stride.length();
    }
    places
}

fn repeated(data: &str, spine: &[Point], size: f64, apart: f64) -> BezPath {
    let shape = svg_path(data);
    stations(spine, size, apart).iter().flat_map(|&place| place * &shape).collect()
}

fn dots(places: &[Affine], radius: f64) -> BezPath {
    places
        .iter()
        .flat_map(|&place| (place * Circle::new(Point::ZERO, radius)).to_path(0.02))
        .collect()
}
