//! When an expedition under way has to be written to disk.

use explorer::rules::{Expedition, Phase};

/// The most turns that a kill can lose. Windows ends a program as soon as its window is closed, so
/// there every turn is saved.
const TURNS_BETWEEN_SAVES: u32 = if cfg!(windows) { 1 } else { 10 };

/// The state at the last attempt to save.
pub struct Autosave {
    turn: u32,
    phase: Phase,
}

impl Autosave {
    pub fn new(expedition: &Expedition) -> Self {
        Self { turn: expedition.turn(), phase: expedition.phase() }
    }

    /// Every round of a test is saved too, so that not even a kill undoes a fight.
    pub fn take_if_due(&mut self, expedition: &Expedition) -> bool {
        let is_due = expedition.phase() != self.phase
            || expedition.turn() - self.turn >= TURNS_BETWEEN_SAVES;
        if is_due {
            *self = Self::new(expedition);
        }
        is_due
    }
}
