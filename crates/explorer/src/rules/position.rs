//! Places and directions. The y axis points up.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Bounded;

/// Both coordinates run from `-EDGE` to `EDGE`.
pub const EDGE: i32 = 100;

pub type Coordinate = Bounded<{ -EDGE }, EDGE>;

/// A cell of the world or of the void around it. Only the former can be loaded from a file.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "(Coordinate, Coordinate)", into = "(i32, i32)")]
pub struct Position {
    pub x: i32,
    pub y: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

impl Position {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn offset(self, east: i32, north: i32) -> Self {
        Self::new(self.x + east, self.y + north)
    }

    pub fn step(self, direction: Direction) -> Self {
        match direction {
            Direction::North => self.offset(0, 1),
            Direction::East => self.offset(1, 0),
            Direction::South => self.offset(0, -1),
            Direction::West => self.offset(-1, 0),
        }
    }

    /// So many steps that way, but no farther than the edge of the world.
    pub fn stride(self, direction: Direction, steps: i32) -> Self {
        let to = (0..steps).fold(self, |at, _| at.step(direction));
        Self::new(to.x.clamp(-EDGE, EDGE), to.y.clamp(-EDGE, EDGE))
    }

    /// The direction of the step to `next`, if that is a neighbour.
    pub fn direction_to(self, next: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(direction) == next)
    }

    /// The steps to `other`, north or south and then east or west.
    pub fn legs_to(self, other: Self) -> impl Iterator<Item = (Direction, usize)> {
        let axes = [(other.y - self.y, Direction::North), (other.x - self.x, Direction::East)];
        axes.into_iter().filter(|&(steps, _)| steps != 0).map(|(steps, direction)| {
            (
                if steps > 0 { direction } else { direction.opposite() },
                steps.unsigned_abs() as usize,
            )
        })
    }

    /// Every position on the way from here, this one first.
    pub fn walk(self, steps: &[Direction]) -> impl Iterator<Item = Self> {
        let onward = steps.iter().scan(self, |at, &direction| {
            *at = at.step(direction);
            Some(*at)
        });
        std::iter::once(self).chain(onward)
    }

    /// The Manhattan distance: the steps to `other` if nothing is in the way.
    pub fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    pub fn neighbours(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self.step(direction))
    }

    /// Whether `other` lies in the square that reaches `radius` cells each way from here.
    pub fn is_within(self, radius: i32, other: Self) -> bool {
        (self.x - other.x).abs() <= radius && (self.y - other.y).abs() <= radius
    }

    pub fn is_in_world(self) -> bool {
        self.is_within(EDGE, Self::default())
    }

    /// The square that reaches `radius` cells each way from here, in reading order.
    pub fn square(self, radius: i32) -> impl Iterator<Item = Self> {
        let row = move |north| (-radius..=radius).map(move |east| self.offset(east, north));
        (-radius..=radius).rev().flat_map(row)
    }

    /// Every cell of the world, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::default().square(EDGE)
    }
}

impl From<(Coordinate, Coordinate)> for Position {
    fn from((x, y): (Coordinate, Coordinate)) -> Self {
        Self::new(x.get(), y.get())
    }
}

impl From<Position> for (i32, i32) {
    fn from(position: Position) -> Self {
        (position.x, position.y)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}, {}", self.x, self.y)
    }
}
