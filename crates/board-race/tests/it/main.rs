//! Runs the real program.
#![cfg(test)]

mod analysis;
mod board_format;
mod editor;
mod print;
mod support;
