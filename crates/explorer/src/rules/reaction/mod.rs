//! Reaction tests. The caller passes the time in, so nothing here reads a clock or waits.

#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::{Assist, Direction};

/// Just longer than a keyboard waits before it repeats a held key, which is 660 ms at most by default.
const HOLD: Duration = Duration::from_millis(700);
/// Nobody reacts sooner, so such a key was a guess.
const QUICKEST: Duration = Duration::from_millis(100);
/// How long a feint is shown.
const FEINT: Duration = Duration::from_millis(600);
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
    /// The key answered a feint.
    Fooled,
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
    /// A false signal. A key now misses the round.
    Feint {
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
    /// The key came too early. The round must begin again, with a new wait.
    FalseStart,
    Over,
}

/// What an enemy adds to a round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Trick {
    /// The opposite of the cue answers.
    Mirror,
    /// A false signal ends the wait, and the true one comes this long after it.
    Feint(Duration),
    /// A second signal comes this long after the answer to the first.
    Double(Duration),
}

/// One attempt at one round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Reaction {
    limit: Duration,
    wait: Duration,
    /// The direction that the signal names. Without one, any key answers.
    cue: Option<Direction>,
    /// A feint or a first signal is taken out of here once it has been shown.
    trick: Option<Trick>,
    is_halfway: bool,
    stage: Stage,
}

impl Reaction {
    pub fn begin(limit: Duration, wait: Duration, cue: Option<Direction>, now: Instant) -> Self {
        let stage = Stage::GetReady { until: now + HOLD };
        Self { limit, wait, cue, trick: None, is_halfway: false, stage }
    }

    pub(super) fn with_trick(self, trick: Option<Trick>) -> Self {
        Self { trick, ..self }
    }

    /// Getting ready ends at this moment instead, if the keys are still.
    pub fn ready_at(self, until: Instant) -> Self {
        Self { stage: Stage::GetReady { until }, ..self }
    }

    /// The direction that answers, unless any key does.
    pub fn wanted(&self) -> Option<Direction> {
        self.cue.map(|cue| if self.trick == Some(Trick::Mirror) { cue.opposite() } else { cue })
    }

    /// Whether the first of two signals has been answered.
    pub fn is_halfway(&self) -> bool {
        self.is_halfway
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
            Stage::GetReady { until }
            | Stage::Wait { until }
            | Stage::Feint { until }
            | Stage::Verdict { until, .. } => Some(until),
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
            &mut Stage::Signal { shown: Some(shown) } if at >= shown + QUICKEST => {
                let answer = match Answer::judge(at - shown, self.limit) {
                    Answer::InTime(_) if self.cue.is_some() && self.wanted() != direction => {
                        Answer::WrongKey
                    }
                    answer => answer,
                };
                if answer.is_passed()
                    && let Some(Trick::Double(gap)) = self.trick
                {
                    (self.trick, self.is_halfway) = (None, true);
                    self.stage = Stage::Wait { until: at + gap };
                    return None;
                }
                return Some(self.settle(answer, shown, Some(at - shown), at));
            }
            // A key as early as this did not answer the feint either.
            &mut Stage::Feint { until } if at + FEINT >= until + QUICKEST => {
                return Some(self.settle(Answer::Fooled, at, None, at));
            }
            Stage::Wait { .. } | Stage::Feint { .. } | Stage::Signal { .. } => {
                self.stage = Stage::FalseStart;
            }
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
            Stage::GetReady { .. } | Stage::Feint { .. } => Stage::Wait { until: now + self.wait },
            Stage::Wait { .. } if let Some(Trick::Feint(gap)) = self.trick => {
                (self.trick, self.wait) = (None, gap);
                Stage::Feint { until: now + FEINT }
            }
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
            Answer::InTime(_) => HOLD,
            // A late key may still arrive, and must not be taken for a move on the map.
            Answer::TooSlow | Answer::WrongKey | Answer::Fooled => 2 * HOLD + self.limit / 2,
        };
        self.stage = Stage::Verdict { answer, shown, taken, until: now + pause };
        answer
    }
}
