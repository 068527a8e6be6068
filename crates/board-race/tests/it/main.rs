//! Runs the real program.
#![cfg(test)]

mod analysis;
mod board_format;
mod commands;
mod editor;
mod full_screen;
mod line_mode;
mod print;
mod saves;
mod support;
