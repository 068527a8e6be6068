//! The `board-race` program.

fn main() {}
