//! A wooden ladder.

use kurbo::{Line, Shape};

use crate::drawing::{Color, Drawing};

const RAIL: Color = Color(0xc98a3d);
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

fn beams(lines: impl Iterator<Item = Line>, wood: Color, thickness: f64, drawing: &mut Drawing) {
    let path: kurbo::BezPath = lines.flat_map(|line| line.to_path(0.0)).collect();
    drawing.stroke(&path, Color::INK, thickness + 0.4);
    drawing.stroke(&path, wood, thickness);
}
