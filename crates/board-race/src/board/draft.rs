//! A board as someone describes it, right or wrong. The validator tells which.

use std::collections::BTreeMap;

use crate::board::field::Rival;
use crate::board::house_rules::{Collision, Overshoot};
use crate::board::text::Text;

/// What a board file, the editor or the generator says. `None` is a key that was not given.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Draft {
    pub name: Option<Text>,
    pub finish: Option<i64>,
    pub columns: Option<i64>,
    pub rules: RulesDraft,
    pub fields: BTreeMap<i64, FieldDraft>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct RulesDraft {
    pub dice: Option<i64>,
    pub sides: Option<i64>,
    pub overshoot: Option<Overshoot>,
    pub collision: Option<Collision>,
    pub chain: Option<bool>,
    pub again_on: Vec<i64>,
    pub openings: Vec<OpeningDraft>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct OpeningDraft {
    pub dice: Option<Vec<i64>>,
    pub goto: Option<i64>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct FieldDraft {
    pub label: Option<Text>,
    pub text: Option<Text>,
    pub action: ActionDraft,
    pub hold: bool,
    pub chance: Option<Vec<CardDraft>>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct CardDraft {
    pub weight: Option<i64>,
    pub text: Option<Text>,
    pub action: ActionDraft,
}

/// The keys that fields and cards share.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct ActionDraft {
    pub goto: Option<i64>,
    /// The `move` key.
    pub steps: Option<i64>,
    pub repeat: bool,
    pub swap: Option<Rival>,
    pub skip: Option<i64>,
    pub again: bool,
}
