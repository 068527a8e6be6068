//! A board that is known to be playable.

pub(crate) mod dice;
pub(crate) mod draft;
pub(crate) mod field;
pub(crate) mod house_rules;
pub(crate) mod keyword;
pub(crate) mod limits;
pub(crate) mod place;
pub(crate) mod schema;
pub(crate) mod text;

use std::sync::Arc;

use draft::{Draft, Value};
use field::{Effect, Field};
use house_rules::HouseRules;
use schema::Key;
use text::Text;

/// The field on which every pawn starts.
pub(crate) const START: u16 = 0;

/// A track from START (field 0) to FINISH, with its special fields and house rules.
///
/// Every `Board` has passed validation. Cloning one is cheap.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    pub(crate) name: Option<Text>,
    pub(crate) columns: Option<u16>,
    pub(crate) rules: HouseRules,
    /// One entry for each field from START to FINISH; `None` is a plain one.
    pub(crate) track: Arc<[Option<Field>]>,
}

impl Board {
    /// The name that its author gave it.
    pub fn name(&self) -> Option<&Text> {
        self.name.as_ref()
    }

    /// The number of the last field.
    pub fn finish(&self) -> u16 {
        (self.track.len() - 1) as u16
    }

    /// How many fields its author wants in a row of the drawing.
    pub fn columns(&self) -> Option<u16> {
        self.columns
    }

    /// Its house rules.
    pub fn rules(&self) -> &HouseRules {
        &self.rules
    }

    /// The field with this number, unless it is a plain one or off the board.
    pub fn field(&self, number: u16) -> Option<&Field> {
        self.track.get(usize::from(number))?.as_ref()
    }

    /// The special fields with their numbers, in order.
    pub fn fields(&self) -> impl Iterator<Item = (u16, &Field)> {
        (START..=self.finish()).filter_map(|number| Some((number, self.field(number)?)))
    }

    /// The board that a draft describes. For the validator, once it knows `finish` and the dice.
    pub(crate) fn from_draft(draft: &Draft) -> Self {
        let finish: usize = draft.number(Key::Finish).unwrap_or_default();
        let mut track = vec![None; finish + 1];
        for (number, field) in draft.fields() {
            let Ok(number) = usize::try_from(number) else { continue };
            let mut field = Field::from_draft(field);
            if number == 0 || number == finish {
                field.effect = None;
            }
            if let Some(slot) = track.get_mut(number) {
                *slot = (field != Field::default()).then_some(field);
            }
        }
        Self {
            name: draft.text(Key::Name).cloned(),
            columns: draft.number(Key::Columns),
            rules: HouseRules::from_draft(draft.table(Key::Rules)),
            track: track.into(),
        }
    }

    pub(crate) fn to_draft(&self) -> Draft {
        let Self { name, columns, rules, track: _ } = self;
        let fields = self.fields().map(|(number, field)| (number.into(), field.to_draft()));
        Draft::default()
            .with_some(Key::Name, name.clone())
            .with(Key::Finish, self.finish())
            .with_some(Key::Columns, *columns)
            .with(Key::Rules, rules.to_draft())
            .with(Key::Fields, Value::fields(fields))
    }

    pub(crate) fn effect(&self, number: u16) -> Option<&Effect> {
        self.field(number)?.effect()
    }

    pub(crate) fn holds(&self, number: u16) -> bool {
        matches!(self.effect(number), Some(Effect::Hold))
    }
}
