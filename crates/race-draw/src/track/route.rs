//! Finds each jump a way that covers as little as it can.

use std::f64::consts::PI;

use kurbo::{Line, Point, Rect, Vec2};

use super::course::Course;

/// What it costs to pass over a square millimetre of each kind.
const SIGN: u16 = 4;
const JUMP: u16 = 3;
/// The ends of a jump cost the most, because they show where it leads.
const END: u16 = 12;
const OFF_THE_BOARD: u16 = 12;

/// Tries many ways for each jump, on a map of what is drawn already.
pub struct Router<'a> {
    course: &'a Course,
    /// One for each square millimetre of the track, row by row.
    costs: Vec<u16>,
    row_length: usize,
}

impl<'a> Router<'a> {
    pub fn new(course: &'a Course, signs: &[Rect]) -> Self {
        let costs = vec![0; course.bounds.expand().area() as usize];
        let mut router = Self { course, costs, row_length: course.bounds.x1.ceil() as usize };
        signs.iter().for_each(|&sign| router.raise(sign, SIGN));
        router
    }

    /// The way for a ladder, from its foot.
    pub fn straight(&mut self, from: u16, to: u16, thickness: f64) -> Vec<Point> {
        let ways = self.chords(from, to).into_iter().map(|chord| wave(chord, 0.0, 0.0, 0.0));
        self.take_cheapest(ways, thickness)
    }

    /// The spine of a snake, from its head, as points about a millimetre apart.
    pub fn winding(&mut self, from: u16, to: u16, thickness: f64) -> Vec<Point> {
        let mut ways = Vec::new();
        for chord in self.chords(from, to) {
            let length = chord.length();
            let bends = (length / (5.5 * thickness)).round().max(2.0);
            for bends in [bends, bends + 1.0] {
                let swing = (0.21 * length / bends).min(1.5 * thickness);
                for bow in [0.0, -0.1, 0.1].map(|share| share * length) {
                    ways.extend([swing, -swing].map(|swing| wave(chord, bends, swing, bow)));
                }
            }
        }
        self.take_cheapest(ways.into_iter(), thickness)
    }

    /// The spine of an arrow, which bows to one side, as points about a millimetre apart.
    pub fn bowed(&mut self, from: u16, to: u16, thickness: f64) -> Vec<Point> {
        let bow = |chord: Line| {
            let most = (0.2 * chord.length()).min(5.0 * thickness);
            [-1.0, -0.5, 0.5, 1.0].map(|share| wave(chord, 0.0, 0.0, share * most))
        };
        self.take_cheapest(self.chords(from, to).into_iter().flat_map(bow), thickness)
    }

    /// The same for a slide, which bends one way and then the other.
    pub fn swerving(&mut self, from: u16, to: u16, thickness: f64) -> Vec<Point> {
        let swerve =
            |chord: Line| [-0.08, 0.08].map(|share| wave(chord, 2.0, share * chord.length(), 0.0));
        self.take_cheapest(self.chords(from, to).into_iter().flat_map(swerve), thickness)
    }

    /// Lines between spots that are plainly inside the two fields.
    fn chords(&self, from: u16, to: u16) -> Vec<Line> {
        // On a bend, the corners of a face are close to the next field.
        let spread = if self.course.is_in_rows { 1.0 } else { 0.6 };
        let spots = |field: u16, shifts: &[(f64, f64)]| -> Vec<Point> {
            let face = self.course.face(field);
            let shift = |&(x, y): &(f64, f64)| Vec2::new(x * face.width(), y * face.height());
            shifts.iter().map(|shares| face.center() + spread * shift(shares)).collect()
        };
        let starts = spots(from, &[(0.0, 0.05), (0.14, 0.08), (0.27, 0.08), (-0.17, 0.08)]);
        let ends = spots(to, &[(0.0, 0.1), (0.22, 0.0), (0.25, 0.2), (-0.22, 0.2)]);
        starts.iter().flat_map(|&a| ends.iter().map(move |&b| Line::new(a, b))).collect()
    }

    fn take_cheapest(
        &mut self,
        ways: impl Iterator<Item = Vec<Point>>,
        thickness: f64,
    ) -> Vec<Point> {
        let (mut way, mut least) = (Vec::new(), u32::MAX);
        for other in ways {
            if let Some(cost) = self.cost_below(least, &other, thickness) {
                (way, least) = (other, cost);
            }
        }
        for &point in way.iter().step_by(thickness as usize + 1) {
            self.raise(Rect::from_center_size(point, (1.5 * thickness, 1.5 * thickness)), JUMP);
        }
        for &end in way.first().into_iter().chain(way.last()) {
            self.raise(Rect::from_center_size(end, (2.0 * thickness, 2.0 * thickness)), END);
        }
        way
    }

    /// What a way costs, if that is below `limit`. Most ways are given up after a few steps.
    fn cost_below(&self, limit: u32, way: &[Point], thickness: f64) -> Option<u32> {
        let cost_at = |point: Point| {
            if self.course.bounds.contains(point) {
                self.costs[self.square(point.x as usize, point.y as usize)]
            } else {
                OFF_THE_BOARD
            }
        };
        let across = |step: &[Point]| {
            let side = (step[1] - step[0]).normalize().turn_90() * thickness / 2.0;
            [step[0] - side, step[0], step[0] + side].map(|point| u32::from(cost_at(point)))
        };
        // A snake's head is wider than its body, and matters more.
        let rim =
            (0..12).map(|hour| Vec2::from_angle(f64::from(hour) * PI / 6.0) * 0.8 * thickness);
        let head: u32 = rim.map(|offset| u32::from(cost_at(way[0] + offset))).sum();
        let add = |sum: u32, cost: u32| Some(sum + cost).filter(|&sum| sum < limit);
        way.windows(2).flat_map(across).try_fold(2 * head, add)
    }

    fn raise(&mut self, area: Rect, cost: u16) {
        let area = area.intersect(self.course.bounds).round();
        for y in area.y0 as usize..area.y1 as usize {
            for x in area.x0 as usize..area.x1 as usize {
                let square = self.square(x, y);
                self.costs[square] += cost;
            }
        }
    }

    fn square(&self, x: usize, y: usize) -> usize {
        y * self.row_length + x
    }
}

/// Points along a chord that `swing` from side to side in so many `bends`, and `bow` to one side.
fn wave(chord: Line, bends: f64, swing: f64, bow: f64) -> Vec<Point> {
    let side = (chord.p1 - chord.p0).normalize().turn_90();
    let steps = chord.length().max(24.0) as u16;
    let point = |step: u16| {
        let along = f64::from(step) / f64::from(steps);
        let aside = swing * (along * bends * PI).sin() + bow * (along * PI).sin();
        chord.p0.lerp(chord.p1, along) + side * aside
    };
    (0..=steps).map(point).collect()
}
