//! Tests that run the real program.
#![cfg(test)]

mod check;
mod command_line;
mod faults;
mod generate;
mod model;
mod properties;
mod support;
mod transcripts;
