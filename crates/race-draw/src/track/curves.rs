//! The middle lines of a winding path and of a spiral. Lengths here are in widths of the track.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use kurbo::{Point, Rect, Vec2};

/// The radius of the tightest bend on which a field still holds its number, its icon and its label.
const TIGHTEST: f64 = 0.8;
/// About how far apart the points of a curve are.
const STEP: f64 = 0.15;
/// The least distance between the middles of two stretches.
const CLOSEST: f64 = 1.3;

/// Points from the bottom left of an area that fill it, with stretches about `pitch` apart. There
/// are none if the area is too small. The track will take the length that is `wanted`, or more.
pub type Curve = fn(area: Rect, pitch: f64, wanted: f64) -> Vec<Point>;

/// Meanders upwards like a river, whose loops are wider than the necks between them.
pub fn path(area: Rect, pitch: f64, _wanted: f64) -> Vec<Point> {
    let swell = (0.045 * area.width()).min(0.9 * (pitch - 1.2));
    let area = area.inflate(0.0, -swell);
    let turns = (area.height() / pitch).floor();
    if turns < 1.0 {
        return Vec::new();
    }
    let pitch = area.height() / (turns + 0.15);
    let bulge = (0.5 * (pitch - CLOSEST)).min(0.075 * pitch);
    let radius = pitch / 2.0 + bulge;
    let slack = area.width() - 2.0 * radius;
    if slack < 0.0 {
        return Vec::new();
    }
    // Loops that reach unequally far leave bays for the scenery.
    let bay = |row: u16| [0.0, 0.25, 1.0, 0.0, 0.1, 0.8, 0.7][usize::from(row % 7)];
    let turn_at = |row: u16| {
        let inset = radius + bay(row) * (0.16 * slack).min(2.6 * (pitch - CLOSEST)).min(1.0);
        if row.is_multiple_of(2) { area.x1 - inset } else { area.x0 + inset }
    };
    let mut points = Vec::new();
    for row in 0..=turns as u16 {
        let (is_last, way) = (row == turns as u16, if row.is_multiple_of(2) { 1.0 } else { -1.0 });
        let y = area.y1 - bulge - f64::from(row) * pitch;
        let from = if row == 0 { area.x0 + 0.2 } else { turn_at(row - 1) };
        let end = area.center().x + way * (area.width() / 2.0 - 0.2);
        let to = if is_last { end } else { turn_at(row) };
        points.extend(
            shares((to - from).abs()).map(|share| {
                Point::new(from + share * (to - from), y - bulge * (share * PI).cos())
            }),
        );
        if is_last {
            points.push(Point::new(to, y + bulge));
        } else {
            points.extend(arc(Point::new(to, y + bulge - radius), radius, FRAC_PI_2, -way * PI));
        }
    }
    let wavelength = area.width() / (area.width() / 7.5).max(1.0);
    let wave = |point: Point| {
        let phase = TAU * (point.x - area.x0) / wavelength + 0.22 * (area.y1 - point.y);
        point + Vec2::new(0.0, swell * phase.sin())
    };
    points.into_iter().map(wave).collect()
}

/// Winds inwards against the clock, as the Game of the Goose does.
pub fn spiral(mut area: Rect, pitch: f64, wanted: f64) -> Vec<Point> {
    if area.size().min_side() < 2.0 * pitch {
        return Vec::new();
    }
    // A spiral that is too long for the fields is drawn in, so that they still reach its middle.
    loop {
        let is_wide = area.width() > area.height();
        let smaller = if is_wide { area.inflate(-0.05, 0.0) } else { area.inflate(0.0, -0.05) };
        let length = super::length(&coil(smaller, pitch));
        if length < 1.12 * wanted || smaller.size().min_side() < 2.0 * pitch {
            return coil(area, pitch);
        }
        area = smaller;
    }
}

fn coil(area: Rect, pitch: f64) -> Vec<Point> {
    let mut points = Vec::new();
    let (mut at, mut heading) = (Point::new(area.x0 + 0.2, area.y1), Vec2::new(1.0, 0.0));
    let (mut ring, widest) = (area, 0.4 * area.size().min_side());
    for side in 0_u16.. {
        // The stretch that is being drawn takes its side off the ring.
        let (corner, next_length) = match side % 4 {
            0 => (Point::new(ring.x1, ring.y1), ring.height()),
            1 => (Point::new(ring.x1, ring.y0), ring.width()),
            2 => (Point::new(ring.x0, ring.y0), ring.height()),
            _ => (Point::new(ring.x0, ring.y1), ring.width()),
        };
        match side % 4 {
            0 => ring.y1 -= pitch,
            1 => ring.x1 -= pitch,
            2 => ring.y0 += pitch,
            _ => ring.x0 += pitch,
        }
        let ahead = (corner - at).dot(heading);
        let radius = (widest - f64::from(side) * pitch / 4.0).min(next_length / 2.0);
        let radius = radius.max(TIGHTEST).min(ahead);
        // FINISH is wider than the track, so it needs a straight end that is clear of the bend.
        let is_last = radius < TIGHTEST - 0.1 || next_length < pitch;
        let straight = ahead - if is_last { ahead.min(0.3) } else { radius };
        points.extend(shares(straight).map(|share| at + share * straight * heading));
        at += straight * heading;
        if is_last {
            points.push(at);
            break;
        }
        let inwards = -heading.turn_90();
        points.extend(arc(at + radius * inwards, radius, (-inwards).atan2(), -FRAC_PI_2));
        (at, heading) = (at + radius * (heading + inwards), inwards);
    }
    points
}

/// The points of an arc, without its end.
fn arc(center: Point, radius: f64, from: f64, sweep: f64) -> impl Iterator<Item = Point> {
    shares(2.0 * radius * sweep.abs())
        .map(move |share| center + radius * Vec2::from_angle(from + share * sweep))
}

/// Even steps along a length, as shares of it, from 0 to just short of 1.
fn shares(length: f64) -> impl Iterator<Item = f64> {
    let steps = (length / STEP).round();
    (0..steps as u32).map(move |step| f64::from(step) / steps)
}
