//! Tests that run the real program.
#![cfg(test)]

mod check;
mod check_spacing;
#[cfg(target_os = "linux")]
mod cleanup;
mod command_line;
mod files;
mod generate;
mod invalid_input;
mod keep;
mod memory;
mod model;
mod properties;
mod run;
mod solution;
mod support;
#[cfg(unix)]
mod terminal;
mod transcripts;
