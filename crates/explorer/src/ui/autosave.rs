//! When an expedition under way has to be written to disk.

use std::time::Duration;

use explorer::rules::{Expedition, Phase};

/// The most turns between saves while keys keep coming. Windows ends a program as soon as its
/// window is closed, so there every turn is saved.
const TURNS_BETWEEN_SAVES: u32 = if cfg!(windows) { 1 } else { 10 };

/// After this long without a key, the turns that are still unsaved are saved.
pub const PAUSE: Duration = Duration::from_millis(400);

/// How things stood at the last attempt to save.
pub struct Autosave {
    turn: u32,
    phase: Phase,
    false_starts: u32,
}

impl Autosave {
    pub fn new(expedition: &Expedition) -> Self {
        Self {
            turn: expedition.turn(),
            phase: expedition.phase(),
            false_starts: expedition.false_starts(),
        }
    }

    /// Whether a turn has passed since the last attempt to save.
    pub fn is_behind(&self, expedition: &Expedition) -> bool {
        expedition.turn() != self.turn
    }

    /// Every round of a test is saved too, so that not even a kill undoes a fight. So is every turn
    /// of a journey.
    pub fn is_due(&self, expedition: &Expedition) -> bool {
        let turns = if expedition.plan().is_journey() { 1 } else { TURNS_BETWEEN_SAVES };
        (expedition.phase(), expedition.false_starts()) != (self.phase, self.false_starts)
            || expedition.turn() - self.turn >= turns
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
