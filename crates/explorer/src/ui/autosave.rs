//! When an expedition under way has to be written to disk.

use std::time::Duration;

use explorer::rules::{Expedition, Phase};

/// The most turns between saves while keys keep coming. Windows ends a program as soon as its
/// window is closed, so there every turn is saved.
const TURNS_BETWEEN_SAVES: u32 = if cfg!(windows) { 1 } else { 10 };

/// After this long without a key, the turns that are still unsaved are saved.
pub const PAUSE: Duration = Duration::from_millis(400);

/// The turn and the phase at the last attempt to save.
pub struct Autosave {
    turn: u32,
    phase: Phase,
}

impl Autosave {
    pub fn new(expedition: &Expedition) -> Self {
        Self { turn: expedition.turn(), phase: expedition.phase() }
    }

    /// Whether a turn has passed since the last attempt to save.
    pub fn is_behind(&self, expedition: &Expedition) -> bool {
        expedition.turn() != self.turn
    }

    /// Every round of a test is saved too, so that not even a kill undoes a fight.
    pub fn is_due(&self, expedition: &Expedition) -> bool {
        expedition.phase() != self.phase || expedition.turn() - self.turn >= TURNS_BETWEEN_SAVES
    }
}

#[test]
fn a_save_is_due_after_one_turn_on_windows_and_after_ten_elsewhere() {
    let mut expedition = crate::samples::facing(&[], crate::samples::plan());
    let autosave = Autosave::new(&expedition);
    while !autosave.is_due(&expedition) {
        expedition.act(explorer::rules::Action::Wait);
    }
    assert_eq!(expedition.turn(), if cfg!(windows) { 1 } else { 10 });
}
