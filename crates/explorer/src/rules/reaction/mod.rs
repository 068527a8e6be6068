//! Reaction tests. The caller passes the time in, so nothing here reads a clock or waits.

#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::{Assist, Direction};

const GET_READY: Duration = Duration::from_millis(900);
const VERDICT: Duration = Duration::from_millis(1000);
/// Longer than the gap between the repeats of a held key.
const QUIET: Duration = Duration::from_millis(250);
/// How long a key may take to be handed over once read: Esc is held back, in case it is an arrow.
const KEY_DELIVERY: Duration = Duration::from_millis(100);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Round {
    First = 1,
    Second,
    Third,
}

impl Round {
    pub const ALL: [Self; 3] = [Self::First, Self::Second, Self::Third];

    pub fn next(self) -> Option<Self> {
        Self::ALL.into_iter().find(|&round| round > self)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Test {
    Fight(Round),
    Void,
}

impl Test {
    pub fn limit(self, assist: Assist) -> Duration {
        let millis = match self {
            Self::Fight(Round::First) => 1000,
            Self::Fight(Round::Second) => 750,
            Self::Fight(Round::Third) | Self::Void => 500,
        };
        Duration::from_millis(millis * assist.get() as u64)
    }

    /// What missing it costs.
    pub fn damage(self) -> i32 {
        match self {
            Self::Fight(Round::First) => 60,
            Self::Fight(Round::Second) => 40,
            Self::Fight(Round::Third) => 20,
            Self::Void => 80,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    InTime(Duration),
    TooSlow,
    WrongKey,
}

impl Answer {
    pub fn is_passed(self) -> bool {
        matches!(self, Self::InTime(_))
    }

    pub fn judge(taken: Duration, limit: Duration) -> Self {
        if taken <= limit { Self::InTime(taken) } else { Self::TooSlow }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// Keys are dropped, and it lasts until they have stopped coming.
    GetReady {
        until: Instant,
    },
    /// A key now is a false start.
    Wait {
        until: Instant,
    },
    /// The clock runs from the moment the signal was `shown`.
    Signal {
        shown: Option<Instant>,
    },
    /// Keys are dropped as in `GetReady`. A late one still has its time `taken` measured.
    Verdict {
        answer: Answer,
        shown: Instant,
        taken: Option<Duration>,
        until: Instant,
    },
    /// The key came during the wait. The round must begin again, with a new wait.
    FalseStart,
    Over,
}

/// One attempt at one round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Reaction {
    limit: Duration,
    wait: Duration,
    /// The direction that the signal names. Without one, any key answers.
    cue: Option<Direction>,
    stage: Stage,
}

impl Reaction {
    pub fn begin(limit: Duration, wait: Duration, cue: Option<Direction>, now: Instant) -> Self {
        Self { limit, wait, cue, stage: Stage::GetReady { until: now + GET_READY } }
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn limit(&self) -> Duration {
        self.limit
    }

    pub fn cue(&self) -> Option<Direction> {
        self.cue
    }

    /// When [`Self::tick`] next has something to do.
    pub fn deadline(&self) -> Option<Instant> {
        match self.stage {
            Stage::GetReady { until } | Stage::Wait { until } | Stage::Verdict { until, .. } => {
                Some(until)
            }
            Stage::Signal { shown } => shown.map(|shown| shown + self.limit + KEY_DELIVERY),
            Stage::FalseStart | Stage::Over => None,
        }
    }

    /// Notes that a frame has reached the terminal. The signal's first frame starts the clock.
    pub fn flushed(&mut self, at: Instant) {
        if let Stage::Signal { shown: shown @ None } = &mut self.stage {
            *shown = Some(at);
        }
    }

    /// Takes a key that was read `at` that moment, with its direction if it has one. Returns the
    /// answer if this key settles the round.
    pub fn key(&mut self, direction: Option<Direction>, at: Instant) -> Option<Answer> {
        match &mut self.stage {
            Stage::GetReady { until } => *until = (*until).max(at + QUIET),
            &mut Stage::Signal { shown: Some(shown) } if at >= shown => {
                let answer = match Answer::judge(at - shown, self.limit) {
                    Answer::InTime(_) if self.cue.is_some() && self.cue != direction => {
                        Answer::WrongKey
                    }
                    answer => answer,
                };
                return Some(self.settle(answer, shown, Some(at - shown), at));
            }
            Stage::Wait { .. } | Stage::Signal { .. } => self.stage = Stage::FalseStart,
            Stage::Verdict { shown, taken, until, .. } => {
                taken.get_or_insert(at.saturating_duration_since(*shown));
                *until = (*until).max(at + QUIET);
            }
            Stage::FalseStart | Stage::Over => {}
        }
        None
    }

    /// Moves on by one stage at most, so that a stalled program skips none. Returns the answer if
    /// the limit has run out.
    pub fn tick(&mut self, now: Instant) -> Option<Answer> {
        if now < self.deadline()? {
            return None;
        }
        self.stage = match self.stage {
            Stage::GetReady { .. } => Stage::Wait { until: now + self.wait },
            Stage::Wait { .. } => Stage::Signal { shown: None },
            Stage::Signal { shown } => {
                return Some(self.settle(Answer::TooSlow, shown?, None, now));
            }
            Stage::Verdict { .. } | Stage::FalseStart | Stage::Over => Stage::Over,
        };
        None
    }

    fn settle(
        &mut self,
        answer: Answer,
        shown: Instant,
        taken: Option<Duration>,
        now: Instant,
    ) -> Answer {
        let pause = match answer {
            Answer::InTime(_) => VERDICT,
            // A late key may still arrive, and must not be taken for a move on the map.
            Answer::TooSlow | Answer::WrongKey => 2 * VERDICT + self.limit / 2,
        };
        self.stage = Stage::Verdict { answer, shown, taken, until: now + pause };
        answer
    }
}
