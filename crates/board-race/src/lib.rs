//! Dice race games.
