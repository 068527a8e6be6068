//! What `hangman-judge`, `board-race` and `explorer` need from a terminal, a pipe or a file.
//!
//! Code belongs here when at least two of them need it. The crate is not meant for other programs,
//! and its items may change in any release.

#![warn(missing_docs)]

pub mod arguments;
pub mod exit;
pub mod random;
pub mod stream;
pub mod text;
pub mod window;

#[cfg(feature = "language")]
pub mod direction;
#[cfg(feature = "language")]
pub mod lang;
#[cfg(feature = "language")]
pub mod width;

#[cfg(feature = "interactive")]
pub mod manual;
#[cfg(feature = "interactive")]
pub mod screen;
#[cfg(feature = "interactive")]
pub mod store;

#[cfg(feature = "testing")]
pub mod testing;
