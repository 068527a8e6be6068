//! The board's named decks: listing, making and renaming them.

use super::apply::Outcome;
use super::outline::{Form, Id, ROOT};
use super::patch::Patch;
use super::snippet::Snippet;
use super::{Document, Edit, EditError};
use race_core::board::deck::is_same_deck;
use race_core::board::draft::{Draft, Value};
use race_core::board::limits;
use race_core::board::place::Place;
use race_core::board::schema::{Key, Kind};
use race_core::format::syntax::decoded;
use race_core::format::write;

impl Edit {
    /// Makes a deck without cards.
    pub fn new_deck(name: String) -> Self {
        Self::SetDeck(name, Draft::default().with(Key::Cards, Value::List(Vec::new())))
    }
}

impl Document {
    /// In the order of the file.
    pub fn deck_names(&self) -> Vec<String> {
        let decks = self.decks_node().into_iter().flat_map(|id| self.outline.children(id));
        decks.map(|id| self.outline.name(id).into_owned()).collect()
    }

    /// How many fields, options and house rules draw from a deck.
    pub fn draw_count(&self, deck: &str) -> usize {
        self.draws_from(deck).len()
    }

    /// The edits that make every `spacing`th field after START draw from a deck, unless it already
    /// has an effect.
    pub fn draws_every(&self, spacing: i64, deck: &str) -> Vec<Edit> {
        let fields =
            (self.start() + spacing..self.finish().into()).step_by(spacing.max(1) as usize);
        let free = fields.filter(|&field| self.field(field).effect() == Draft::default());
        let draw =
            |field| Edit::Set(Place::of_field(field).key(Key::Draw), Value::Name(deck.into()));
        free.map(draw).collect()
    }

    pub(super) fn set_deck(&mut self, name: &str, deck: &Draft) -> Outcome {
        let place = Place::of_deck(name);
        if !self.has(&place) && self.deck_names().len() >= limits::DECKS {
            return Err(EditError::TooManyDecks);
        }
        deck.entries().try_for_each(|(key, node)| self.set(&place.key(key), &node.value))
    }

    pub(super) fn rename_deck(&mut self, old: &str, new: &str) -> Outcome {
        let outline = &self.outline;
        let Some(deck) = outline.find(&Place::of_deck(old)).filter(|_| old != new) else {
            return Ok(());
        };
        if self.has(&Place::of_deck(new)) && !is_same_deck(old, new) {
            return Err(EditError::DeckExists);
        }
        let mut patch = Patch::default();
        for (_, key) in outline.mentions().filter(|&(id, _)| id == deck) {
            patch.replace(key.clone(), &write::key(new));
        }
        for id in self.draws_from(old) {
            patch.replace(outline.nodes[id].span.clone(), &write::inline(&Value::Name(new.into())));
        }
        self.patch(patch);
        Ok(())
    }

    /// Adds a deck under a heading of its own, unless the other decks are written without any.
    pub(super) fn add_deck(&mut self, name: &str, deck: &Snippet) -> Outcome {
        let (outline, key) = (&self.outline, write::key(name));
        let patch = match self.decks_node() {
            None => outline.section(&format!("[{}.{key}]", Key::Decks), &deck.pairs(), None, ROOT),
            Some(id) if matches!(outline.nodes[id].form, Form::Section | Form::Implied) => {
                let heading = format!("[{}.{key}]", outline.dotted_key(ROOT, id));
                outline.section(&heading, &deck.pairs(), None, id)
            }
            Some(id) if outline.nodes[id].form.is_table() => outline.add(id, &key, deck),
            Some(_) => return Err(EditError::WrongType),
        };
        self.patch(patch);
        Ok(())
    }

    fn decks_node(&self) -> Option<Id> {
        self.outline.named(ROOT, Key::Decks).next()
    }

    fn draws_from(&self, deck: &str) -> Vec<Id> {
        let (outline, mut draws) = (&self.outline, Vec::new());
        outline.walk(&mut |leaf| {
            let written = || decoded(outline.source(&outline.nodes[leaf.id].span));
            if leaf.kind == Kind::DeckName && is_same_deck(&written(), deck) {
                draws.push(leaf.id);
            }
        });
        draws
    }
}
