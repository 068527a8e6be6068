//! Special fields.

use std::sync::Arc;

use super::color::Color;
use super::deck::Deck;
use super::draft::{Draft, Value};
use super::effect::Effect;
use super::picture::Picture;
use super::schema::Key;
use super::text::Text;

/// A field with a name, a story, an effect or a property.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Field {
    #[doc(hidden)]
    pub label: Option<Text>,
    #[doc(hidden)]
    pub text: Option<Text>,
    #[doc(hidden)]
    pub effect: Option<Effect>,
    /// Whether a forward walk that would pass it ends on it.
    #[doc(hidden)]
    pub stop: bool,
    /// The totals with which a throw from it counts, in rising order. Empty means any.
    #[doc(hidden)]
    pub until: Box<[u8]>,
    #[doc(hidden)]
    pub color: Option<Color>,
    /// One emoji.
    #[doc(hidden)]
    pub icon: Option<Box<str>>,
    /// Whether its story and its effect are shown only when a pawn lands on it.
    #[doc(hidden)]
    pub secret: bool,
    /// A field that asks has none, since the picture is then the question's.
    #[doc(hidden)]
    pub picture: Option<Box<Picture>>,
}

impl Field {
    /// A short name for the drawing.
    pub fn label(&self) -> Option<&Text> {
        self.label.as_ref()
    }

    /// The story told on arrival.
    pub fn text(&self) -> Option<&Text> {
        self.text.as_ref()
    }

    /// What it does to a pawn, if anything.
    pub fn effect(&self) -> Option<&Effect> {
        self.effect.as_ref()
    }

    /// Its story, unless that is a secret. All that describes a board to its players uses this.
    #[doc(hidden)]
    pub fn open_text(&self) -> Option<&Text> {
        self.text().filter(|_| !self.secret)
    }

    /// Its effect, unless that is a secret.
    #[doc(hidden)]
    pub fn open_effect(&self) -> Option<&Effect> {
        self.effect().filter(|_| !self.secret)
    }

    /// Its picture, unless that is a secret.
    #[doc(hidden)]
    pub fn open_picture(&self) -> Option<&Picture> {
        self.picture.as_deref().filter(|_| !self.secret)
    }

    #[doc(hidden)]
    pub fn from_draft(draft: &Draft, decks: &[Arc<Deck>]) -> Self {
        Self {
            label: draft.text(Key::Label).cloned(),
            text: draft.text(Key::Text).cloned(),
            effect: Effect::from_draft(draft, decks),
            stop: draft.switch(Key::Stop),
            until: draft.totals(Key::Until).into(),
            color: draft.keyword(Key::Color),
            icon: draft.name(Key::Icon).map(Box::from),
            secret: draft.switch(Key::Secret),
            picture: Picture::own(draft).map(Box::new),
        }
    }

    pub(crate) fn to_draft(&self) -> Draft {
        let Self { label, text, effect, stop, until, color, icon, secret, picture } = self;
        (effect.as_ref().map(Effect::to_draft).unwrap_or_default())
            .with(Key::Stop, *stop)
            .with_items(Key::Until, until.iter().copied())
            .with_some(Key::Color, *color)
            .with_some(Key::Icon, icon.as_deref().map(|icon| Value::Name(icon.to_owned())))
            .with_some(Key::Label, label.clone())
            .with_some(Key::Text, text.clone())
            .with(Key::Secret, *secret)
            .with_some(Key::Picture, picture.as_deref().map(Picture::to_draft))
    }
}
