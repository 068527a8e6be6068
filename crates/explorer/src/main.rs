//! The `explorer` program.

fn main() {}
