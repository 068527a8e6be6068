//! Wooden ladders and footbridges.

use kurbo::{Circle, Line, Shape};

use crate::drawing::{Color, Drawing};

const RAIL: Color = Color(0xc98a3d);
const ROPE: Color = Color(0x7a4a21);
const RUNG: Color = Color(0xe8b871);

/// Draws a ladder along `way`, with its rails a little more than `thickness` apart.
pub fn draw(way: Line, thickness: f64, drawing: &mut Drawing) {
    let side = (way.p1 - way.p0).normalize().turn_90() * 0.6 * thickness;
    let count = (way.length() / (1.05 * thickness)).round().max(2.0);
    let rungs = (0..count as u16).map(|rung| {
        let middle = way.p0.lerp(way.p1, (f64::from(rung) + 0.5) / count);
        Line::new(middle - side, middle + side)
    });
    beams(rungs, RUNG, 0.19 * thickness, drawing);
    beams([way - side, way + side].into_iter(), RAIL, 0.25 * thickness, drawing);
}

/// Draws planks across `way`, on two ropes with a post at each end.
pub fn bridge(way: Line, thickness: f64, drawing: &mut Drawing) {
    let side = (way.p1 - way.p0).normalize().turn_90() * 0.5 * thickness;
    let count = (way.length() / (0.5 * thickness)).round().max(2.0);
    let planks = (0..count as u16).map(|plank| {
        let middle = way.p0.lerp(way.p1, (f64::from(plank) + 0.5) / count);
        let reach = side * if plank % 3 == 1 { 0.95 } else { 0.82 };
        Line::new(middle - reach, middle + reach)
    });
    beams(planks, RUNG, 0.36 * thickness, drawing);
    for rope in [way - 0.8 * side, way + 0.8 * side] {
        drawing.stroke(&rope, ROPE, 0.1 * thickness);
        for end in [rope.p0, rope.p1] {
            drawing.outline(&Circle::new(end, 0.19 * thickness), RAIL, 0.2);
        }
    }
}

fn beams(lines: impl Iterator<Item = Line>, wood: Color, thickness: f64, drawing: &mut Drawing) {
    let path: kurbo::BezPath = lines.flat_map(|line| line.to_path(0.0)).collect();
    drawing.stroke(&path, Color::INK, thickness + 0.4);
    drawing.stroke(&path, wood, thickness);
}
