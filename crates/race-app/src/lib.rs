//! What the front ends of board-race share. They only show what is made here, and ask.

#![cfg_attr(not(test), warn(clippy::disallowed_methods, clippy::disallowed_types))]

pub mod animation;
pub mod editor;
pub mod lesson;
pub mod naming;
pub mod printing;
pub mod results;
pub mod room;
pub mod session;
pub mod setup;
pub mod view;

#[cfg(test)]
fn english() -> termio::lang::Messages {
    race_words::CATALOG.messages(termio::lang::Lang::ENGLISH)
}
