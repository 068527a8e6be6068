//! The colours of fields.

use std::fmt;

use super::keyword::{Keyword, keywords};
use super::limits;

/// The `color` of a field.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Color {
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
    Pink,
    Brown,
}

keywords!(Color {
    Red = "red",
    Orange = "orange",
    Yellow = "yellow",
    Green = "green",
    Blue = "blue",
    Purple = "purple",
    Pink = "pink",
    Brown = "brown",
});

/// The one to three colours of a `next`, in order. It can only be shown, as `red, blue`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Colors([Option<Color>; limits::NEXT_COLORS]);

impl Colors {
    /// The first few of these colours, if there are any.
    pub(crate) fn new(colors: impl IntoIterator<Item = Color>) -> Option<Self> {
        let mut colors = colors.into_iter();
        let colors = std::array::from_fn(|_| colors.next());
        colors[0].map(|_| Self(colors))
    }

    #[doc(hidden)]
    pub fn iter(self) -> impl Iterator<Item = Color> {
        self.0.into_iter().flatten()
    }
}

impl fmt::Display for Colors {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.iter().map(Color::word).collect::<Vec<_>>().join(", "))
    }
}
