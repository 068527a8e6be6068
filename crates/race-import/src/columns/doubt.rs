//! What a reading takes on trust, because no heading says it and no cell can show it.

use super::Finder;
use super::names::Name;
use crate::layout::{Answers, Column, Layout};
use crate::pointer::Pointer;

/// A way in which a likely reading could still teach wrong answers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    /// This column is taken as right for its place alone. Bold or colour may have marked others.
    RightByPlace(Column),
    /// The numbers in this column are taken to point at options, but could be points.
    MayBePoints(Column),
}

impl Finder<'_> {
    /// There is none about what the caller has said.
    pub(super) fn doubt(&self, layout: &Layout) -> Option<Doubt> {
        if self.options.roles.is_some() || self.options.pointer.is_some() {
            return None;
        }
        match &layout.answers {
            Answers::Given { answer, wrong } => {
                self.is_right_by_place(*answer, wrong).then_some(Doubt::RightByPlace(*answer))
            }
            Answers::Chosen { correct, pointer: Pointer::Number, .. } => {
                self.has_no_heading(*correct).then_some(Doubt::MayBePoints(*correct))
            }
            Answers::Chosen { .. } | Answers::None => None,
        }
    }

    fn is_right_by_place(&self, answer: Column, wrong: &[Column]) -> bool {
        if self.header.is_some_and(|header| header.vouches_for(answer)) {
            return false;
        }
        if wrong.is_empty() {
            // One merged cell, "Answers", may head the next column too.
            let next = Column(answer.0.saturating_add(1));
            return self.header.is_some()
                && self.profile(next).is_some()
                && self.has_no_heading(next);
        }
        self.named(Name::Answer) != [answer] && self.named(Name::Wrong).is_empty()
    }
}
