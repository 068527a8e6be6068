//! A square of values around the origin, stored in files as rows of text.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{EDGE, Position};

/// One value for each position up to `RADIUS` cells from the origin.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Grid<T, const RADIUS: i32 = EDGE>(Vec<T>);

/// A value that one character stands for in a file.
pub trait Symbol: Copy {
    fn symbol(self) -> char;
    fn from_symbol(symbol: char) -> Option<Self>;
}

impl<T: Copy, const RADIUS: i32> Grid<T, RADIUS> {
    const SIDE: usize = 2 * RADIUS as usize + 1;

    pub fn filled(value: T) -> Self {
        Self(vec![value; Self::SIDE * Self::SIDE])
    }

    /// Calls `value` for every position, in reading order.
    pub fn from_fn(value: impl FnMut(Position) -> T) -> Self {
        Self(Position::default().square(RADIUS).map(value).collect())
    }

    pub fn get(&self, at: Position) -> Option<T> {
        Self::index(at).map(|index| self.0[index])
    }

    /// Does nothing outside the grid.
    pub fn set(&mut self, at: Position, value: T) {
        if let Some(index) = Self::index(at) {
            self.0[index] = value;
        }
    }

    /// Where `wanted` is, in reading order.
    pub fn find(&self, wanted: T) -> impl Iterator<Item = Position>
    where
        T: PartialEq,
    {
        let found = self.0.iter().enumerate().filter(move |&(_, &value)| value == wanted);
        found.map(|(index, _)| {
            Position::new(
                (index % Self::SIDE) as i32 - RADIUS,
                RADIUS - (index / Self::SIDE) as i32,
            )
        })
    }

    fn index(at: Position) -> Option<usize> {
        let is_inside = at.is_within(RADIUS, Position::default());
        is_inside.then(|| (RADIUS - at.y) as usize * Self::SIDE + (at.x + RADIUS) as usize)
    }
}

impl<T: Symbol, const RADIUS: i32> Serialize for Grid<T, RADIUS> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = |row: &[T]| row.iter().map(|value| value.symbol()).collect::<String>();
        serializer.collect_seq(self.0.chunks(Self::SIDE).map(text))
    }
}

impl<'de, T: Symbol, const RADIUS: i32> Deserialize<'de> for Grid<T, RADIUS> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (rows, side) = (Vec::<String>::deserialize(deserializer)?, Self::SIDE);
        if rows.len() != side || rows.iter().any(|row| row.chars().count() != side) {
            return Err(D::Error::custom(format!("expected {side} rows of {side} cells")));
        }
        let value = |symbol| {
            T::from_symbol(symbol).ok_or_else(|| D::Error::custom(format!("no cell is {symbol:?}")))
        };
        rows.iter().flat_map(|row| row.chars()).map(value).collect::<Result<_, _>>().map(Self)
    }
}

impl Symbol for bool {
    fn symbol(self) -> char {
        if self { '#' } else { '-' }
    }

    fn from_symbol(symbol: char) -> Option<Self> {
        [false, true].into_iter().find(|value| value.symbol() == symbol)
    }
}
