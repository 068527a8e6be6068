//! Runs the real program: through pipes everywhere, and in a pseudo-terminal on Unix.
#![cfg(test)]

mod commands;
mod home;

#[cfg(unix)]
#[path = "../../examples/balance/bot.rs"]
mod bot;
#[cfg(unix)]
mod driver;
#[cfg(unix)]
mod fairness;
#[cfg(unix)]
mod journey;
#[cfg(unix)]
mod keys;
#[cfg(unix)]
mod plain;
#[cfg(unix)]
mod playing;
#[cfg(unix)]
mod real_time;
#[cfg(unix)]
mod saving;
#[cfg(unix)]
mod terminal;
