//! The time and memory that a run is charged with. A busy machine is not the solution's fault.

use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use super::meter::{BUSY_DIVISOR, Sample, inherited_peak};

pub const MIB: u64 = 1 << 20;
/// A longer gap between two samples means that the machine stalled or slept. The excess does not
/// count, since the solution could not run either.
const LONGEST_GAP: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu_time: Duration,
    /// In bytes. It is 0 if the run ended before it could be measured.
    pub peak_memory: u64,
    /// The time by the clock, without stalls.
    elapsed: Duration,
    asleep: Duration,
}

impl Usage {
    /// Adds a sample that was taken `gap` after the one before.
    pub fn record(&mut self, sample: Sample, gap: Duration) {
        let gap = gap.min(LONGEST_GAP);
        self.elapsed += gap;
        if !sample.is_awake {
            let worked = sample.cpu_time.saturating_sub(self.cpu_time);
            self.asleep += gap.saturating_sub(worked);
        }
        self.cpu_time = self.cpu_time.max(sample.cpu_time);
        self.peak_memory = self.peak_memory.max(sample.memory);
    }

    /// The time that counts towards the timeout: what the run would have taken on an idle machine.
    ///
    /// Threads that work side by side are charged no more than the clock shows. A small part of
    /// the clock's time always counts, so that every run ends.
    pub fn time(&self) -> Duration {
        (self.cpu_time + self.asleep).clamp(self.elapsed / BUSY_DIVISOR, self.elapsed)
    }

    pub fn was_mostly_asleep(&self) -> bool {
        self.cpu_time < self.time() / 4
    }
}

/// A peak of memory, rounded up to whole MiB. One that was not measured is shown as a bound.
pub struct Memory(pub u64);

impl Display for Memory {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            0 => write!(f, "< {} MiB", inherited_peak() / MIB + 1),
            bytes => write!(f, "{} MiB", bytes.div_ceil(MIB)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The milliseconds charged for 100 samples, with so many of the clock and of CPU time each.
    fn charged(gap: u64, work: u64, is_awake: bool) -> u128 {
        let mut usage = Usage::default();
        for number in 1..=100 {
            let sample =
                Sample { memory: 0, cpu_time: Duration::from_millis(number * work), is_awake };
            usage.record(sample, Duration::from_millis(gap));
        }
        usage.time().as_millis()
    }

    #[test]
    fn work_and_sleep_count_but_waiting_for_a_processor_does_not() {
        assert_eq!(charged(10, 10, true), 1000);
        assert_eq!(charged(10, 0, false), 1000);
        assert_eq!(charged(10, 4, false), 1000);
        assert_eq!(charged(10, 2, true), 200);
    }

    #[test]
    fn neither_threads_nor_stalls_add_time_and_every_run_ends() {
        assert_eq!(charged(10, 40, true), 1000);
        assert_eq!(charged(60_000, 0, false), 100 * LONGEST_GAP.as_millis());
        assert_eq!(charged(10, 0, true), u128::from(1000 / BUSY_DIVISOR));
    }
}
