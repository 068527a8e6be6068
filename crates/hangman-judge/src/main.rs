//! The `hangman-judge` program.

fn main() {}
