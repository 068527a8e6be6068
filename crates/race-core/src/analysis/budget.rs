//! A limit on the work of an analysis. Work is counted, not timed, so a board gets the same
//! figures on every machine.

use super::Obstacle;
use crate::engine::odds::Odds;

/// The work of an event of the engine.
pub(super) const EVENT: usize = 24;

/// The work that is left. Its unit is one link in one turn of the power iteration.
///
/// On two cores, a billion take about 0.7 seconds.
#[derive(Debug, Clone, Copy)]
pub struct Budget(u64);

impl Budget {
    pub const UNLIMITED: Self = Self(u64::MAX);

    pub const fn millions(count: u64) -> Self {
        Self(count * 1_000_000)
    }

    pub(super) fn spend(&mut self, work: usize) -> Result<(), Obstacle> {
        self.0 = self.0.checked_sub(work as u64).ok_or(Obstacle::TooSlow)?;
        Ok(())
    }

    /// How many times it pays for this much work.
    pub(super) fn affords(self, work: usize) -> u64 {
        self.0 / work.max(1) as u64
    }

    /// Makes the odds give up when it would run out, even within one throw.
    pub(super) fn limit(self, odds: Odds<'_>) -> Odds<'_> {
        odds.within(self.affords(EVENT).try_into().unwrap_or(usize::MAX))
    }
}
