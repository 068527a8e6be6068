//! The limits of the board format that code outside the schema needs too.

/// The newest version of the format.
pub const FORMAT: i64 = 3;
/// The highest number of FINISH.
pub const FINISH: i64 = 10_000;
/// Dice in one throw.
pub const DICE: usize = 3;
/// Turns that a pawn can have to miss.
pub(crate) const SKIP: u8 = 99;
/// Colours in one `next`.
pub(crate) const NEXT_COLORS: usize = 3;
/// Decks on a board.
pub const DECKS: usize = 50;
/// Different cards in a deck.
pub const DECK_CARDS: usize = 1_000;
/// Cards in a deck, with all their copies.
pub const DECK_COPIES: i64 = 10_000;
/// Wrong answers to a question.
pub const WRONG_ANSWERS: usize = 5;
/// Other spellings of a typed answer.
pub const ALSO_RIGHT: usize = 10;
/// Characters in any text.
pub const TEXT: usize = 500;
/// The size of a board file.
pub const FILE_MIB: u64 = 4;
/// Pictures for pawns, which is one for every seat.
pub const PAWNS: usize = crate::engine::position::MAX_PLAYERS;
/// The size of a picture's file.
pub const PICTURE_MIB: u64 = 30;
/// The pixels of a picture, in millions. The photos of a 50-megapixel camera have a few more than 50.
pub const PICTURE_MEGAPIXELS: u64 = 52;
/// The size of all a board's pictures, once they are scaled down.
pub const ALBUM_MIB: u64 = 200;
