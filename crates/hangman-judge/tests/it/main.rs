//! Tests that run the real program.
#![cfg(test)]

mod check;
mod command_line;
mod generate;
mod invalid_input;
mod model;
mod properties;
mod support;
mod transcripts;
