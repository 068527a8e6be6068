//! The bounds of the board format. Those that depend on the board are worked out in validation.

use std::ops::RangeInclusive;

use crate::board::dice::MAX_DICE;
use crate::engine::throw::MAX_SKIP;

pub(crate) const FINISH: RangeInclusive<i64> = 1..=10_000;
pub(crate) const COLUMNS: RangeInclusive<i64> = 1..=100;
pub(crate) const DICE: RangeInclusive<i64> = 1..=MAX_DICE as i64;
pub(crate) const SIDES: RangeInclusive<i64> = 2..=20;
pub(crate) const SKIP: RangeInclusive<i64> = 1..=MAX_SKIP as i64;
pub(crate) const WEIGHT: RangeInclusive<i64> = 1..=1_000;
/// Cards on one field.
pub(crate) const CARDS: usize = 64;
/// Characters in a name, a label or a text.
pub(crate) const TEXT: usize = 500;
/// The size of a board file.
pub(crate) const FILE_MIB: u64 = 4;
