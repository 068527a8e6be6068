//! A track that follows a curve: a ribbon that is cut into fields, with a disc at each end.

use kurbo::{Affine, BezPath, Circle, Insets, Point, Rect, Shape, Size, Vec2};
use race_core::Board;

use super::course::{self, Course, Plot, Spacing};
use super::curves::Curve;
use super::grid::{MAX_SIDE, MIN_SIDE};

/// The shortest and the longest field, in widths of the track.
const SHORTEST: f64 = 1.06;
const LONGEST: f64 = 1.45;
/// The radius of START and FINISH, in widths of the track.
const DISC: f64 = 0.72;
/// How much of a face's corners may reach past its tile, since nothing is written there.
const CORNER: f64 = 0.2;
/// A face may also reach so far past the edges, since it has a margin of its own.
const OVERHANG: f64 = 0.025;

/// The length of the shortest ribbon that holds a board's fields, in widths of the track.
pub fn length_wanted(board: &Board) -> f64 {
    f64::from(board.finish() - board.start() - 1) * SHORTEST + 2.0 * DISC
}

/// Lays the widest ribbon that is long enough along a curve.
pub fn course(board: &Board, room: Rect, curve: Curve) -> Course {
    let Spacing { pitch, margin, sky } = Spacing::of(board);
    let frame = Insets::new(margin + 0.5, sky + 0.5, margin + 0.5, margin + 0.5);
    let wanted = length_wanted(board);
    // No ribbon that is wider than this could fit, even without bends.
    let mut width = (room.area() / wanted / pitch).sqrt().min(room.size().min_side() / 4.5);
    let line = loop {
        let line = Line::new(curve((room.size() / width).to_rect() - frame, pitch, wanted));
        if line.length() >= wanted {
            break line;
        }
        width *= 0.985;
    };

    let between = board.finish() - board.start() - 1;
    let step = ((line.length() - 2.0 * DISC) / f64::from(between.max(1))).min(LONGEST);
    let cut = |index: u16| DISC + f64::from(index) * step;
    let mut plots = vec![line.disc(0.0, 0.0)];
    plots.extend((0..between).map(|index| {
        // The fields at the ends run on under the discs.
        let before = if index == 0 { 0.3 } else { 0.0 };
        let after = if index + 1 == between { 0.3 } else { 0.0 };
        line.plot(cut(index), cut(index + 1), (before, after))
    }));
    let end = cut(between) + DISC;
    plots.push(line.disc(end, cut(between)));

    let unit = width.clamp(MIN_SIDE, MAX_SIDE);
    let zoom = Affine::scale(unit);
    let solid = |along: f64, radius: f64| {
        (Rect::from_origin_size(zoom * line.point(along), Size::ZERO), radius * unit)
    };
    let body = (0..(4.0 * end) as u32).map(|quarter| solid(f64::from(quarter) / 4.0, 0.5));
    let enlarge = |Plot { tile, face, arrow }| Plot {
        tile: zoom * tile,
        face: zoom.transform_rect_bbox(face),
        arrow: zoom * arrow,
    };
    Course {
        start: board.start(),
        is_in_rows: false,
        plots: plots.into_iter().map(enlarge).collect(),
        unit,
        bounds: (room.size() * unit / width).to_rect(),
        placement: Affine::scale(width / unit).then_translate(room.origin().to_vec2()),
        solids: body.chain([solid(0.0, DISC), solid(end, DISC)]).collect(),
    }
}

/// The middle of the ribbon, whose places are told by how far along it they are.
struct Line {
    points: Vec<Point>,
    distances: Vec<f64>,
}

impl Line {
    fn new(points: Vec<Point>) -> Self {
        let mut distances = vec![0.0];
        for step in points.windows(2) {
            distances.push(distances[distances.len() - 1] + step[0].distance(step[1]));
        }
        Self { points, distances }
    }

    fn length(&self) -> f64 {
        self.distances[self.distances.len() - 1]
    }

    fn point(&self, along: f64) -> Point {
        let next = self.distances.partition_point(|&distance| distance <= along);
        let next = next.clamp(1, self.points.len() - 1);
        let (from, to) = (self.distances[next - 1], self.distances[next]);
        self.points[next - 1].lerp(self.points[next], (along - from) / (to - from))
    }

    fn heading(&self, along: f64) -> Vec2 {
        (self.point(along + 0.1) - self.point(along - 0.1)).normalize()
    }

    fn arrow(&self, along: f64) -> Affine {
        course::arrow(self.point(along), self.heading(along).atan2(), 0.075)
    }

    fn disc(&self, along: f64, entrance: f64) -> Plot {
        let center = self.point(along);
        Plot {
            tile: Circle::new(center, DISC).to_path(0.001),
            face: Rect::from_center_size(center, (1.5 * DISC, 1.56 * DISC)),
            arrow: self.arrow(entrance),
        }
    }

    /// The field between two cuts. Its tile is longer by so much before and after.
    fn plot(&self, from: f64, to: f64, (before, after): (f64, f64)) -> Plot {
        let mut tile = BezPath::new();
        self.edge(from - before, to + after, &mut tile);
        self.edge(to + after, from - before, &mut tile);
        tile.close_path();
        Plot { tile, face: self.face(from, to), arrow: self.arrow(from) }
    }

    /// Adds the edge on the right hand of someone who walks from one place to the other.
    fn edge(&self, from: f64, to: f64, tile: &mut BezPath) {
        let [first, rest @ ..] = [0.0, 1.0, 2.0, 3.0].map(|third| {
            let along = from + (to - from) * third / 3.0;
            let heading = self.heading(along) * (to - from).signum();
            (self.point(along) + heading.turn_90() / 2.0, heading)
        });
        if tile.elements().is_empty() {
            tile.move_to(first.0);
        } else {
            tile.line_to(first.0);
        }
        rest.into_iter().fold(first, |(start, leaving), (end, arriving)| {
            let pull = start.distance(end) / 3.0;
            tile.curve_to(start + pull * leaving, end - pull * arriving, end);
            (end, arriving)
        });
    }

    /// The largest upright box that, without its corners, lies between the cuts and the edges.
    fn face(&self, from: f64, to: f64) -> Rect {
        let middle = f64::midpoint(from, to);
        let center = self.point(middle);
        let cut = |along: f64| {
            let normal = self.heading(along);
            (normal, (self.point(along) - center).dot(normal).abs())
        };
        let walls = [cut(from), cut(to), (self.heading(middle).turn_90(), 0.5 + OVERHANG)];
        let largest = |aspect: f64| {
            let fits = walls.map(|(normal, distance)| {
                let (x, y) = (normal.x.abs(), normal.y.abs());
                distance / ((aspect * x + y) / 2.0 - CORNER * x.min(y))
            });
            Size::new(aspect, 1.0) * fits.into_iter().fold(f64::MAX, f64::min)
        };
        let sizes = [0.8, 0.9, 1.0, 1.1, 1.2, 1.3].map(largest).into_iter();
        let size = sizes.max_by(|a, b| a.area().total_cmp(&b.area())).unwrap_or_default();
        Rect::from_center_size(center, size)
    }
}
