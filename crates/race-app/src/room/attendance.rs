//! Who of a class is there. A pupil's page reports every few seconds, for as long as it is on show.

use std::collections::HashMap;
use std::time::Duration;

use super::Secret;

/// It is long enough to reload a page, or to miss two reports.
const ABSENT_AFTER: Duration = Duration::from_secs(10);

/// A guest who is not listed yet, as after a restart, is taken to be on the way back.
#[derive(Debug, Default)]
pub struct Attendance(HashMap<Secret, Presence>);

#[derive(Debug, Clone, Copy, Default)]
struct Presence {
    silent_for: Duration,
    /// The revision of the game that the page last said it was showing.
    seen: Option<u64>,
    /// The revision during which the guest joined a team.
    joined: Option<u64>,
}

impl Attendance {
    fn of(&self, guest: &Secret) -> Presence {
        self.0.get(guest).copied().unwrap_or_default()
    }

    pub fn is_present(&self, guest: &Secret) -> bool {
        self.of(guest).silent_for < ABSENT_AFTER
    }

    /// Whether the guest was there when this revision began, has seen it, and is still there.
    pub fn has_had_chance(&self, guest: &Secret, revision: u64) -> bool {
        let Presence { seen, joined, .. } = self.of(guest);
        self.is_present(guest) && seen == Some(revision) && joined != Some(revision)
    }

    pub fn note_joined(&mut self, guest: &Secret, revision: u64) {
        self.0.insert(guest.clone(), Presence { joined: Some(revision), ..Presence::default() });
    }

    /// Gives a guest the whole time again in which to be heard.
    pub fn expect(&mut self, guest: Secret) {
        self.0.entry(guest).or_default().silent_for = Duration::ZERO;
    }

    pub fn note_heard(&mut self, guest: &Secret, revision: u64) {
        // When the network comes back, the first to be heard must not be taken for the whole class.
        if self.0.keys().all(|other| !self.is_present(other)) {
            self.0.clear();
        }
        let presence = self.0.entry(guest.clone()).or_default();
        (presence.silent_for, presence.seen) = (Duration::ZERO, Some(revision));
    }

    /// Forgets all but these guests. Says whether one of them has become absent.
    pub fn pass_time<'a>(
        &mut self,
        elapsed: Duration,
        guests: impl Iterator<Item = &'a Secret>,
    ) -> bool {
        let mut has_lost_one = false;
        let older = guests.map(|guest| {
            let mut presence = self.of(guest);
            presence.silent_for += elapsed;
            has_lost_one |= self.is_present(guest) && presence.silent_for >= ABSENT_AFTER;
            (guest.clone(), presence)
        });
        self.0 = older.collect();
        has_lost_one
    }
}
