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
/// A way is judged at no more places than this, since a long jump has hundreds of ways to try.
const MOST_SAMPLES: usize = 40;

/// Tries many ways for each jump, on a map of what is drawn already.
pub struct Router<'a> {
    course: &'a Course,
    /// One for each square millimetre of the track, row by row.
    costs: Vec<u16>,
    row_length: usize,
    /// Twelve directions all round.
    clock: [Vec2; 12],
}

impl<'a> Router<'a> {
    pub fn new(course: &'a Course, signs: &[Rect]) -> Self {
        let costs = vec![0; course.bounds.expand().area() as usize];
        let clock = std::array::from_fn(|hour| Vec2::from_angle(hour as f64 * PI / 6.0));
        let mut router =
            Self { course, costs, row_length: course.bounds.x1.ceil() as usize, clock };
        signs.iter().for_each(|&sign| router.raise(sign, SIGN));
        router
    }

    /// The way for a ladder, from its foot.
    pub fn straight(&mut self, from: u16, to: u16, thickness: f64) -> Vec<Point> {
        let ways = self.chords(from, to).into_iter().map(Way::along);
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
                    ways.extend([swing, -swing].map(|swing| Way { chord, bends, swing, bow }));
                }
            }
        }
        self.take_cheapest(ways.into_iter(), thickness)
    }

    /// The spine of an arrow, which bows to one side, as points about a millimetre apart.
    pub fn bowed(&mut self, from: u16, to: u16, thickness: f64) -> Vec<Point> {
        let bow = |chord: Line| {
            let most = (0.2 * chord.length()).min(5.0 * thickness);
            [-1.0, -0.5, 0.5, 1.0].map(|share| Way { bow: share * most, ..Way::along(chord) })
        };
        self.take_cheapest(self.chords(from, to).into_iter().flat_map(bow), thickness)
    }

    /// The same for a slide, which bends one way and then the other.
    pub fn swerving(&mut self, from: u16, to: u16, thickness: f64) -> Vec<Point> {
        let swerve = |chord: Line| {
            [-0.08, 0.08].map(|share| Way {
                chord,
                bends: 2.0,
                swing: share * chord.length(),
                bow: 0.0,
            })
        };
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

    fn take_cheapest(&mut self, ways: impl Iterator<Item = Way>, thickness: f64) -> Vec<Point> {
        let (mut cheapest, mut least) = (None, u32::MAX);
        for way in ways {
            if let Some(cost) = self.cost_below(least, way, thickness) {
                (cheapest, least) = (Some(way), cost);
            }
        }
        let way: Vec<_> = cheapest.into_iter().flat_map(|way| way.points(1)).collect();
        for &point in way.iter().step_by(thickness as usize + 1) {
            self.raise(Rect::from_center_size(point, (1.5 * thickness, 1.5 * thickness)), JUMP);
        }
        for &end in way.first().into_iter().chain(way.last()) {
            self.raise(Rect::from_center_size(end, (2.0 * thickness, 2.0 * thickness)), END);
        }
        way
    }

    /// What a way costs, if that is below `limit`. Most ways are given up before their end.
    fn cost_below(&self, limit: u32, way: Way, thickness: f64) -> Option<u32> {
        // A snake's head is wider than its body, and matters more.
        let rim = self.clock.iter().map(|&hour| way.chord.p0 + 0.8 * thickness * hour);
        let mut sum: u32 = rim.map(|point| 2 * self.cost_at(point)).sum();
        let (stride, side) = (way.steps().div_ceil(MOST_SAMPLES), way.side() * thickness / 2.0);
        for point in way.points(stride) {
            let across =
                self.cost_at(point - side) + self.cost_at(point) + self.cost_at(point + side);
            sum += stride as u32 * across;
            if sum >= limit {
                return None;
            }
        }
        Some(sum)
    }

    fn cost_at(&self, point: Point) -> u32 {
        if self.course.bounds.contains(point) {
            self.costs[self.square(point.x as usize, point.y as usize)].into()
        } else {
            OFF_THE_BOARD.into()
        }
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

/// A chord that swings from side to side in so many bends, and bows to one side.
#[derive(Clone, Copy)]
struct Way {
    chord: Line,
    bends: f64,
    swing: f64,
    bow: f64,
}

impl Way {
    fn along(chord: Line) -> Self {
        Self { chord, bends: 0.0, swing: 0.0, bow: 0.0 }
    }

    /// A step is a millimetre long, or less on a short way.
    fn steps(self) -> usize {
        self.chord.length().max(24.0) as usize
    }

    fn side(self) -> Vec2 {
        (self.chord.p1 - self.chord.p0).normalize().turn_90()
    }

    /// Its points, so many steps apart.
    fn points(self, stride: usize) -> impl Iterator<Item = Point> {
        let (Self { chord, bends, swing, bow }, side, steps) = (self, self.side(), self.steps());
        (0..=steps).step_by(stride).map(move |step| {
            let along = step as f64 / steps as f64;
            let aside = swing * (along * bends * PI).sin() + bow * (along * PI).sin();
            chord.p0.lerp(chord.p1, along) + side * aside
        })
    }
}
