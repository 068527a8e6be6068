//! Paths and colours as the operators of a content stream.

use kurbo::{Affine, BezPath, PathEl, Point, QuadBez};
use pdf_writer::Content;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};

use crate::drawing::{Color, DASH, Pen};

pub fn path(shape: &BezPath, fill: Option<Color>, pen: Option<Pen>, content: &mut Content) {
    if shape.is_empty() {
        return;
    }
    content.save_state();
    fill.inspect(|&color| set_fill(color, content));
    pen.inspect(|&pen| set_pen(pen, content));
    trace(shape, content);
    match (fill, pen) {
        (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
        (Some(_), None) => content.fill_nonzero(),
        (None, Some(_)) => content.stroke(),
        (None, None) => content.end_path(),
    };
    content.restore_state();
}

/// Makes the shape the current path, for the next operator to paint or to clip with.
pub fn trace(shape: &BezPath, content: &mut Content) {
    // More digits would only make the file larger.
    let short = |at: Point| [at.x, at.y].map(|length| ((length * 1e3).round() / 1e3) as f32);
    let curve = |points: [Point; 3], content: &mut Content| {
        let [[x1, y1], [x2, y2], [x, y]] = points.map(short);
        content.cubic_to(x1, y1, x2, y2, x, y);
    };
    let (mut first, mut last) = (Point::ZERO, Point::ZERO);
    for step in shape {
        let from = std::mem::replace(&mut last, step.end_point().unwrap_or(first));
        let [x, y] = short(last);
        match step {
            PathEl::MoveTo(to) => {
                content.move_to(x, y);
                first = to;
            }
            PathEl::LineTo(_) => _ = content.line_to(x, y),
            // A PDF has only cubic curves.
            PathEl::QuadTo(via, to) => {
                let cubic = QuadBez::new(from, via, to).raise();
                curve([cubic.p1, cubic.p2, to], content);
            }
            PathEl::CurveTo(one, two, to) => curve([one, two, to], content),
            PathEl::ClosePath => _ = content.close_path(),
        }
    }
}

pub fn set_fill(color: Color, content: &mut Content) {
    let [red, green, blue] = shares(color);
    content.set_fill_rgb(red, green, blue);
}

fn set_pen(Pen { color, width, is_dashed }: Pen, content: &mut Content) {
    let [red, green, blue] = shares(color);
    content.set_stroke_rgb(red, green, blue).set_line_width(width as f32);
    content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    if is_dashed {
        content.set_dash_pattern([DASH as f32; 2], 0.0);
    }
}

fn shares(Color(color): Color) -> [f32; 3] {
    let [_, channels @ ..] = color.to_be_bytes();
    channels.map(|channel| f32::from(channel) / 255.0)
}

pub fn matrix(transform: Affine) -> [f32; 6] {
    transform.as_coeffs().map(|it| it as f32)
}
