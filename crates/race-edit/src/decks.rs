//! The board's named decks: listing, making and renaming them.

use race_core::board::deck::is_same_deck;
use race_core::board::draft::{Draft, Value};
use race_core::board::limits;
use race_core::board::place::Place;
use race_core::board::schema::{Key, Kind};
use race_core::format::write;
use toml_edit::Item;

use crate::apply::{Editing, Outcome};
use crate::{Document, Edit, EditError, layout, path};

impl Edit {
    /// Makes a deck without cards.
    pub fn new_deck(name: String) -> Self {
        Self::SetDeck(name, Draft::default().with(Key::Cards, Value::List(Vec::new())))
    }
}

impl Document {
    /// The names of the decks, in the order of the file.
    pub fn deck_names(&self) -> Vec<String> {
        self.draft.decks().map(|(name, _)| name.to_owned()).collect()
    }

    /// How many fields, options and house rules draw from a deck.
    pub fn draw_count(&self, deck: &str) -> usize {
        fn count(table: &Draft, deck: &str) -> usize {
            let own = table.name(Key::Draw).is_some_and(|name| is_same_deck(name, deck));
            let options = table.items(Key::Choose).map(|option| count(option.table(), deck));
            usize::from(own) + options.sum::<usize>()
        }
        let throw = self.table(&Place::of_rule(Key::Throw));
        let tables = self.draft.fields().map(|(_, field)| field).chain([throw]);
        let rounds = self.draft.table(Key::Rules).name(Key::Rounds);
        let in_rounds = rounds.is_some_and(|name| is_same_deck(name, deck));
        tables.map(|table| count(table, deck)).sum::<usize>() + usize::from(in_rounds)
    }

    /// Every `spacing`th field after START, except those that already have an effect.
    pub fn free_fields(&self, spacing: i64) -> Vec<i64> {
        let fields =
            (self.start() + spacing..self.finish().into()).step_by(spacing.max(1) as usize);
        fields.filter(|&field| self.field(field).effect() == Draft::default()).collect()
    }
}

impl Editing<'_> {
    pub fn set_deck(&mut self, name: &str, deck: &Draft) -> Outcome {
        let place = Place::of_deck(name);
        let decks = self.at(&place.parent()).map_or(0, |decks| path::entries(decks).count());
        if decks >= limits::DECKS && self.at(&place).is_none() {
            return Err(EditError::TooManyDecks);
        }
        deck.entries().try_for_each(|(key, node)| self.set(&place.key(key), &node.value))
    }

    pub fn draw_from(&mut self, deck: String, fields: Vec<i64>) -> Outcome {
        let (deck, table) = (Value::Name(deck), Place::TOP.key(Key::Fields));
        let drawing = layout::toml(&Draft::default().with(Key::Draw, deck.clone()).into());
        // New fields are added together, since each addition rebuilds the table of all fields.
        let mut new = Vec::new();
        for field in fields {
            let place = Place::of_field(field);
            if self.old.has(&place) || !self.at(&table).is_some_and(|all| all.is_table_like()) {
                self.set(&place.key(Key::Draw), &deck)?;
            } else {
                new.push((field.to_string(), drawing.clone().into()));
            }
        }
        if let Some(table) = self.at(&table).filter(|_| !new.is_empty()) {
            layout::add(table, new);
            self.raise_format()?;
        }
        Ok(())
    }

    pub fn rename_deck(&mut self, old: &str, new: &str) -> Outcome {
        let Some(deck) = path::find(self.root, &Place::of_deck(old)).filter(|_| old != new) else {
            return Ok(());
        };
        if self.at(&Place::of_deck(new)).is_some() && !is_same_deck(old, new) {
            return Err(EditError::DeckExists);
        }
        self.rename(&deck, |_| write::key(new));
        path::visit_values(self.root, &mut |item, kind, _| {
            if kind == Kind::DeckName && is_same_deck(&deck_name(item), old) {
                layout::overwrite(item, layout::toml(&Value::Name(new.to_owned())));
            }
        });
        Ok(())
    }
}

/// A deck may be named with a number, without quotes.
fn deck_name(item: &Item) -> String {
    item.as_str().map_or_else(|| layout::on_one_line(item).to_string(), str::to_owned)
}
