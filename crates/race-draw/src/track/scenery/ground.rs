//! The background: bands of colour, one in front of the other, like the flats of a stage.

use std::f64::consts::{PI, TAU};

use kurbo::{Affine, BezPath, Point, Rect, Triangle, Vec2};

use super::land::Land;
use super::noise;
use crate::drawing::{Color, Drawing, svg_path};
use crate::track::polyline;

const FLAGS: [Color; 5] =
    [Color(0xf2554a), Color(0xffd23d), Color(0x52a5f2), Color(0x5cc45a), Color(0xc58af0)];

/// What a theme adds along the top.
#[derive(Debug, Clone, Copy)]
pub enum Ornament {
    Bunting,
    Towers,
}

/// The skyline of a band.
#[derive(Debug, Clone, Copy)]
pub enum Edge {
    Hills,
    Bushes,
    Waves,
    Peaks,
    Firs,
    Spikes,
    Battlements,
}

impl Edge {
    /// Points from the left of an area to its right, about the height `y`. Each `seed` gives others.
    pub fn points(self, area: Rect, y: f64, unit: f64, seed: u32) -> Vec<Point> {
        // The length of one repeat in fields, and the steps that it is drawn in.
        let (length, steps) = match self {
            Self::Hills => (5.0, 30),
            Self::Bushes | Self::Waves => (0.9, 10),
            Self::Peaks => (1.7, 2),
            Self::Firs | Self::Spikes => (0.42, 2),
            Self::Battlements => (0.6, 4),
        };
        let repeats = (area.width() / unit / length).round().max(1.0);
        let point = |step: u32| {
            let mut along = f64::from(step) / f64::from(steps);
            let (phase, chance) = (along.fract(), noise(seed, step));
            let roll = (along / repeats * TAU + f64::from(seed) * 2.1).sin();
            let rise = match self {
                Self::Hills => 0.2 * (along * TAU + f64::from(seed) * 2.1).sin(),
                Self::Bushes => 0.26 * (phase * PI).sin().abs().sqrt() + 0.1 * roll - 0.13,
                Self::Waves => 0.12 - 0.2 * (phase * PI).sin(),
                Self::Peaks => phase * (0.8 + 0.8 * chance) - 0.25 * chance,
                Self::Firs => phase * (0.6 + 0.3 * chance) + 0.12 * roll - 0.15,
                Self::Spikes => phase * (0.3 + 1.1 * chance * chance) - 0.2 * chance,
                Self::Battlements => {
                    along = f64::from(step.div_ceil(2)) / 2.0;
                    if step % 4 < 2 { 0.1 } else { -0.1 }
                }
            };
            Point::new(area.x0 + area.width() * along / repeats, y - rise * unit)
        };
        (0..=repeats as u32 * steps).map(point).collect()
    }
}

/// All of an area below a skyline. Its lower corners are rounded.
pub fn below(skyline: &[Point], area: Rect, radius: f64) -> BezPath {
    let Rect { x0, x1, y1, .. } = area;
    let mut path = polyline(skyline);
    path.line_to((x1, y1 - radius));
    path.quad_to((x1, y1), (x1 - radius, y1));
    path.line_to((x0 + radius, y1));
    path.quad_to((x0, y1), (x0, y1 - radius));
    path.close_path();
    path
}

/// The outline of the whole background, with the corners that [`below`] gives it.
pub fn panel(area: Rect, radius: f64) -> BezPath {
    let Rect { x0, y0, x1, .. } = area;
    let corner = |from: Point, via: Point, to: Point| {
        let at = move |share: f64| from.lerp(via, share).lerp(via.lerp(to, share), share);
        (0..=8).map(move |step| at(f64::from(step) / 8.0))
    };
    let left = corner((x0, y0 + radius).into(), (x0, y0).into(), (x0 + radius, y0).into());
    let right = corner((x1 - radius, y0).into(), (x1, y0).into(), (x1, y0 + radius).into());
    below(&left.chain(right).collect::<Vec<_>>(), area, radius)
}

/// Strings of flags along the top of an area.
pub fn bunting(area: Rect, unit: f64, land: &mut Land, drawing: &mut Drawing) {
    const FLAGS_IN_SWAG: u32 = 8;
    let area = area.inflate(-0.15 * unit, -0.06 * unit);
    let swags = (area.width() / unit / 2.6).round().max(1.0);
    let at = |flag: f64| {
        let along = flag / f64::from(FLAGS_IN_SWAG);
        let sag = 0.22 * unit * (along * PI).sin().abs();
        Point::new(area.x0 + area.width() * along / swags, area.y0 + sag)
    };
    let flags = swags as u32 * FLAGS_IN_SWAG;
    let string: Vec<_> = (0..=flags).map(|flag| at(flag.into())).collect();
    drawing.stroke(&polyline(&string), Color::FAINT, 0.015 * unit);
    for (ends, color) in string.windows(2).zip(FLAGS.into_iter().cycle()) {
        let (left, right) = (ends[0].lerp(ends[1], 0.1), ends[0].lerp(ends[1], 0.9));
        let drop: Vec2 = (right - left).turn_90() * 1.05;
        drawing.fill(&Triangle::new(left, right, left.midpoint(right) + drop), color);
        land.take_circle(left.midpoint(right), 0.2 * unit);
    }
}

/// Towers with pointed roofs, which rise from a wall at the height of the horizon.
pub fn towers(
    area: Rect,
    horizon: f64,
    unit: f64,
    stone: Color,
    land: &mut Land,
    drawing: &mut Drawing,
) {
    const ROOFS: [Color; 2] = [Color(0xd95a6e), Color(0x5b8fd9)];
    let count = (area.width() / unit / 2.6).round().max(2.0);
    for (tower, roof) in (0..count as u16).zip(ROOFS.into_iter().cycle()) {
        let x = area.x0 + area.width() * (f64::from(tower) + 0.5) / count;
        // The horizon is 10 below the top of these shapes.
        let place = Affine::scale(horizon / 10.0).then_translate((x, area.y0).into());
        let part = |data: &str| place * svg_path(data);
        drawing.fill(&part("M-3.4 6H3.4V14H-3.4Z"), stone);
        drawing.stroke(&part("M-3.4 12V6M3.4 12V6M0 2V0.9"), Color::FAINT, 0.012 * unit);
        drawing.fill(&part("M-4.6 6.4Q-1.4 4.6 0 1.8Q1.4 4.6 4.6 6.4ZM0 0.7L2.4 1.3L0 1.9Z"), roof);
        drawing.fill(&part("M-1 10.6V8.6Q0 6.8 1 8.6V10.6Z"), Color::FAINT);
        land.take(place.transform_rect_bbox(Rect::new(-3.4, 0.0, 3.4, 11.0)), 0.0);
    }
}
