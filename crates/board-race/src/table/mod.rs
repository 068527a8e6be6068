//! The one controller of a game being played, for every front end.
//!
//! A front end turns its input into a [`Command`], gives it to the [`Session`], and shows the
//! [`Reply`] or the [`Refusal`]. Then it calls [`Session::autosave`].

mod autosave;
mod command;
mod session;
pub mod setup;

pub use autosave::{Autosave, Warning};
pub use command::{Command, Refusal, Reply};
pub use session::Session;
