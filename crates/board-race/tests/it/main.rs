//! Runs the real program.
#![cfg(test)]

mod analysis;
mod board_format;
mod class;
mod commands;
mod editor;
mod full_screen;
mod import;
mod line_mode;
mod pictures;
mod print;
mod print_lessons;
mod print_scripts;
mod released_games;
mod saves;
mod support;
mod waiting;
mod web;
