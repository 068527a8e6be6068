//! A board that is known to be playable, its parts, and the schema of its file.

pub mod action;
pub mod color;
pub mod deck;
pub mod dice;
pub mod draft;
pub mod effect;
pub mod emoji;
pub mod field;
pub mod house_rules;
pub mod keyword;
pub mod limits;
pub mod look;
pub mod options;
pub mod picture;
pub mod place;
pub mod question;
pub mod schema;
pub mod source;
pub mod spelling;
pub mod text;

use std::sync::Arc;

use color::Color;
use deck::Deck;
use draft::{Draft, Value};
use effect::Effect;
use field::Field;
use house_rules::HouseRules;
use keyword::Keyword;
use look::{Theme, TrackShape};
use picture::{Album, Picture};
use schema::Key;
use text::Text;

/// A track from START to FINISH, with its special fields, its decks and its house rules.
///
/// Every `Board` has passed validation. Cloning one is cheap.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    #[doc(hidden)]
    pub name: Option<Text>,
    pub(crate) about: Option<Text>,
    pub(crate) start: u16,
    pub(crate) columns: Option<u16>,
    #[doc(hidden)]
    pub theme: Option<Theme>,
    #[doc(hidden)]
    pub shape: TrackShape,
    #[doc(hidden)]
    pub background: Option<Picture>,
    #[doc(hidden)]
    pub pawns: Arc<[Picture]>,
    #[doc(hidden)]
    pub images: Album,
    pub(crate) rules: HouseRules,
    #[doc(hidden)]
    pub decks: Arc<[Arc<Deck>]>,
    /// One entry for each number from 0 to FINISH; `None` is a plain field.
    #[doc(hidden)]
    pub track: Arc<[Option<Field>]>,
    index: Arc<Index>,
}

/// What every throw asks of the track, in a form that is quick to look up.
#[derive(Debug, Default, PartialEq, Eq)]
struct Index {
    /// For each number, whether it is a `hold` field.
    holds: Vec<bool>,
    /// The fields that walks look for, each list in rising order.
    stops: Vec<u16>,
    by_color: [Vec<u16>; Color::ALL.len()],
}

impl Board {
    /// The name that its author gave it.
    pub fn name(&self) -> Option<&Text> {
        self.name.as_ref()
    }

    /// What its author says of it, such as whom it suits.
    pub fn about(&self) -> Option<&Text> {
        self.about.as_ref()
    }

    /// The number of the field on which every pawn starts: 0 or 1.
    pub fn start(&self) -> u16 {
        self.start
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
        (self.start..=self.finish()).filter_map(|number| Some((number, self.field(number)?)))
    }

    #[doc(hidden)]
    pub fn effect(&self, number: u16) -> Option<&Effect> {
        self.field(number)?.effect()
    }

    /// The effects of `rules.throw`, of the fields, and of the options of either.
    #[doc(hidden)]
    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        let of_fields = self.fields().filter_map(|(_, field)| field.effect());
        self.rules.throw.iter().chain(of_fields).flat_map(Effect::with_options)
    }

    /// Those of the [`effects`](Self::effects) that are no secret.
    #[doc(hidden)]
    pub fn open_effects(&self) -> impl Iterator<Item = &Effect> {
        let of_fields = self.fields().filter_map(|(_, field)| field.open_effect());
        self.rules.throw.iter().chain(of_fields).flat_map(Effect::with_options)
    }

    /// The decks, but for those that only secret fields draw from.
    #[doc(hidden)]
    pub fn open_decks(&self) -> impl Iterator<Item = &Deck> {
        self.decks.iter().map(Arc::as_ref).filter(|deck| {
            let draws = |effect: &Effect| {
                matches!(effect, Effect::Draw(draw) if draw.deck.number == deck.number)
            };
            self.open_effects().chain(&self.rules.rounds).any(draws) || !self.effects().any(draws)
        })
    }

    /// Whether it is played in rounds, in which every team answers the same question.
    pub fn has_rounds(&self) -> bool {
        self.rules.rounds.is_some()
    }

    /// Whether a game on it can ask a question, or set a task.
    #[doc(hidden)]
    pub fn asks(&self) -> bool {
        self.has_rounds() || self.effects().any(Effect::asks)
    }

    #[doc(hidden)]
    pub fn has_choices(&self) -> bool {
        self.effects().any(|effect| !effect.options().is_empty())
    }

    #[inline]
    pub(crate) fn holds(&self, number: u16) -> bool {
        self.index.holds.get(usize::from(number)) == Some(&true)
    }

    /// The nearest `stop` field ahead of this one.
    pub(crate) fn next_stop(&self, field: u16) -> Option<u16> {
        first_after(&self.index.stops, field)
    }

    /// The nearest field of a colour ahead of this one.
    pub(crate) fn next_of_color(&self, color: Color, field: u16) -> Option<u16> {
        first_after(&self.index.by_color[color as usize], field)
    }

    /// The board that a draft describes. For the validator, once it knows the track and the dice.
    pub(crate) fn from_draft(draft: &Draft) -> Self {
        let decks = Deck::all_in(draft);
        let [start, finish] = [Key::Start, Key::Finish].map(|key| draft.number(key).unwrap_or(0));
        let mut track: Arc<[_]> = (0..=finish).map(|_| None).collect();
        let (slots, mut index) = (Arc::make_mut(&mut track), Index::default());
        for (number, field) in draft.fields() {
            let is_on_track = |number: &u16| (start..=finish).contains(number);
            let Some(number) = u16::try_from(number).ok().filter(is_on_track) else { continue };
            let mut field = Field::from_draft(field, &decks);
            if number == start || number == finish {
                (field.effect, field.stop) = (None, false);
            }
            index.stops.extend(field.stop.then_some(number));
            field.color.inspect(|&color| index.by_color[color as usize].push(number));
            slots[usize::from(number)] = (field != Field::default()).then_some(field);
        }
        let effects = slots.iter().map(|field| field.as_ref()?.effect());
        index.holds = effects.map(|effect| matches!(effect, Some(Effect::Hold))).collect();
        Self {
            name: draft.text(Key::Name).cloned(),
            about: draft.text(Key::About).cloned(),
            start,
            columns: draft.number(Key::Columns),
            theme: draft.keyword(Key::Theme),
            shape: draft.keyword(Key::Track).unwrap_or_default(),
            background: draft.get(Key::Background).and_then(Picture::from_value),
            pawns: draft.items(Key::Pawns).filter_map(Picture::from_value).collect(),
            images: Album::default(),
            rules: HouseRules::from_draft(draft.table(Key::Rules), &decks),
            decks,
            track,
            index: index.into(),
        }
    }

    pub(crate) fn to_draft(&self) -> Draft {
        let Self {
            name,
            about,
            start,
            columns,
            theme,
            shape,
            background,
            pawns,
            rules,
            decks,
            images: _,
            track: _,
            index: _,
        } = self;
        let fields = self.fields().map(|(number, field)| (number.into(), field.to_draft()));
        let decks = decks.iter().map(|deck| (deck.name.clone(), deck.to_draft()));
        Draft::default()
            .with_some(Key::Name, name.clone())
            .with_some(Key::About, about.clone())
            .with(Key::Finish, self.finish())
            .with(Key::Start, *start)
            .with_some(Key::Columns, *columns)
            .with_some(Key::Theme, *theme)
            .with(Key::Track, *shape)
            .with_some(Key::Background, background.as_ref().map(Picture::to_draft))
            .with_items(Key::Pawns, pawns.iter().map(Picture::to_draft))
            .with(Key::Rules, rules.to_draft())
            .with(Key::Fields, Value::fields(fields))
            .with(Key::Decks, Value::decks(decks))
    }
}

fn first_after(sorted: &[u16], field: u16) -> Option<u16> {
    sorted.get(sorted.partition_point(|&number| number <= field)).copied()
}

/// How many fields a row has if the author does not say, on screen and on paper alike.
pub fn usual_columns(finish: u16) -> u16 {
    finish.saturating_sub(1).isqrt() + 1
}
