//! When an expedition under way has to be written to disk.

use std::time::Duration;

use explorer::rules::{Expedition, Phase};

/// The most turns between saves while keys keep coming. Windows ends a program as soon as its window is closed, so
/// there every turn is saved.
const TURNS_BETWEEN_SAVES: u32 = if cfg!(windows) { 1 } else { 10 };

/// After this long without a key, the turns that are still unsaved are saved.
pub const PAUSE: Duration = Duration::from_millis(400);

pub struct Autosave {
    turns_between_saves: u32,
    /// The turn and the phase at the last attempt to save.
    turn: u32,
    phase: Phase,
}

impl Autosave {
    pub fn new(expedition: &Expedition) -> Self {
        Self::every(TURNS_BETWEEN_SAVES, expedition)
    }

    fn every(turns_between_saves: u32, expedition: &Expedition) -> Self {
        Self { turns_between_saves, turn: expedition.turn(), phase: expedition.phase() }
    }

    /// Whether a turn has passed since the last attempt to save.
    pub fn is_behind(&self, expedition: &Expedition) -> bool {
        expedition.turn() != self.turn
    }

    /// Every round of a test is saved too, so that not even a kill undoes a fight.
    pub fn take_if_due(&mut self, expedition: &Expedition) -> bool {
        let is_due = expedition.phase() != self.phase
            || expedition.turn() - self.turn >= self.turns_between_saves;
        if is_due {
            *self = Self::every(self.turns_between_saves, expedition);
        }
        is_due
    }
}

#[cfg(test)]
mod tests {
    use explorer::rules::Action;

    use super::*;
    use crate::samples;

    #[test]
    fn every_turn_is_saved_once_at_the_pace_of_windows_and_every_tenth_elsewhere() {
        for (turns_between_saves, expected) in
            [(1, (1..=20).collect::<Vec<_>>()), (10, vec![10, 20])]
        {
            let mut expedition = samples::facing(&[], samples::plan());
            let mut autosave = Autosave::every(turns_between_saves, &expedition);
            let mut saved = Vec::new();
            for _ in 0..20 {
                expedition.act(Action::Wait);
                saved.extend(autosave.take_if_due(&expedition).then_some(expedition.turn()));
                assert!(!autosave.take_if_due(&expedition));
            }
            assert_eq!(saved, expected);
        }
    }
}
