//! The limits of the board format that code outside the schema needs too.

/// The newest version of the format.
pub(crate) const FORMAT: i64 = 1;
/// The highest number of FINISH.
pub(crate) const FINISH: i64 = 10_000;
/// Dice in one throw.
pub(crate) const DICE: usize = 3;
/// Turns that a pawn can have to miss.
pub(crate) const SKIP: u8 = 99;
/// Characters in a name, a label or a text.
pub(crate) const TEXT: usize = 500;
/// The size of a board file.
pub(crate) const FILE_MIB: u64 = 4;
