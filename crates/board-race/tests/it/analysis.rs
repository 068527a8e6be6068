//! `analyze`, `simulate`, `generate` and `boards`.
