//! What a prompt can ask for: a number, some numbers, a text or a file's name.

use std::ops::RangeInclusive;

use crate::board::draft::ActionDraft;
use crate::board::place::{Part, Place};
use crate::board::text::Text;
use crate::edit::Edit;

#[derive(Debug, Clone)]
pub struct Question {
    pub title: String,
    pub about: String,
    pub expects: AnswerKind,
}

#[derive(Debug, Clone)]
pub enum AnswerKind {
    Number {
        now: Option<i64>,
        allowed: RangeInclusive<i64>,
        purpose: Purpose,
    },
    /// Exactly `count` numbers if that is given, or else any number of them.
    Numbers {
        now: Vec<i64>,
        allowed: RangeInclusive<i64>,
        count: Option<usize>,
        place: Place,
    },
    Text {
        now: Option<Text>,
        place: Place,
    },
    FileName,
}

/// What a number is for.
#[derive(Debug, Clone, Copy)]
pub enum Purpose {
    /// A key that may be left out.
    Setting(Place),
    Finish,
    /// The action is what the part does besides.
    Forward(Part, ActionDraft),
    Back(Part, ActionDraft),
    Skip(Part, ActionDraft),
}

impl Purpose {
    /// The edit for a number, or for an empty answer if that is allowed.
    pub fn edit(self, number: Option<i64>) -> Option<Edit> {
        let walk = |part, action, steps| Edit::Action(part, ActionDraft { steps, ..action });
        Some(match self {
            Self::Setting(place) => number.map_or(Edit::Clear(place), |it| Edit::Number(place, it)),
            Self::Finish => Edit::Resize(number?),
            Self::Forward(part, action) => walk(part, action, Some(number?)),
            Self::Back(part, action) => walk(part, action, Some(-number?)),
            Self::Skip(part, action) => {
                Edit::Action(part, ActionDraft { skip: number.filter(|&it| it > 0), ..action })
            }
        })
    }
}
