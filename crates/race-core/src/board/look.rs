//! How a board is drawn. Nothing here affects play.

use super::keyword::keywords;

/// The `theme` of a board, which sets its scenery, its colours and how its jumps are drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Theme {
    Meadow,
    Forest,
    Jungle,
    Sea,
    Mountain,
    Cave,
    Castle,
    Space,
    Party,
}

keywords!(Theme {
    Meadow = "meadow",
    Forest = "forest",
    Jungle = "jungle",
    Sea = "sea",
    Mountain = "mountain",
    Cave = "cave",
    Castle = "castle",
    Space = "space",
    Party = "party",
});

/// The `track` of a board: the line along which its fields lie in a picture.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum TrackShape {
    #[default]
    Rows,
    Path,
    Spiral,
}

keywords!(TrackShape { Rows = "rows", Path = "path", Spiral = "spiral" });
