//! `print`.
