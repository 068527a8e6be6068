//! A limit on the work of an analysis. Work is counted, not timed, so a board gets the same
//! figures on every machine.

use super::Obstacle;
use crate::engine::odds::Odds;

/// The work of an event of the engine. That of a link in one turn of the power iteration is 1.
pub(super) const EVENT: usize = 24;

/// The work that is left. On two cores, a billion take about 0.7 seconds.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Budget(usize);

impl Budget {
    pub const UNLIMITED: Self = Self(usize::MAX);

    pub const fn millions(count: usize) -> Self {
        Self(count * 1_000_000)
    }

    pub(super) fn spend(&mut self, work: usize) -> Result<(), Obstacle> {
        self.0 = self.0.checked_sub(work).ok_or(Obstacle::TooSlow)?;
        Ok(())
    }

    /// How many times it pays for this much work.
    pub(super) fn affords(self, work: usize) -> usize {
        self.0 / work.max(1)
    }

    /// Makes the odds give up when it would run out, even within one throw.
    pub(super) fn limit(self, odds: Odds<'_>) -> Odds<'_> {
        odds.within(self.affords(EVENT))
    }
}
