//! The rows for a table's effect, and the form in which one is chosen.

use termio::lang::Messages;
use termio::{tr, width};

use super::form::{Form, Row, Subject};
use super::labels::{self, Label};
use super::value;
use crate::Effect;
use crate::board::draft::{Draft, Value};
use crate::board::place::Place;
use crate::board::schema::{Bounds, Key, Kind, Role, Section};
use crate::edit::{Document, Edit};
use crate::tui::editor::command::Command;
use crate::tui::editor::page::Page;
use crate::tui::editor::slot::Slot;
use crate::words::{self, Mark};

/// The length that is suggested for a new walk.
const DEFAULT_STEPS: i64 = 3;

/// The main thing that a table does, which an author chooses first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Choice {
    key: Key,
    variant: Variant,
}

/// Which of the rows for one key a choice is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Variant {
    Plain,
    Backward,
    Keyword(&'static str),
}

/// The main effect, and the keys that can be added to it.
pub fn rows(document: &Document, table: &Draft, place: &Place, m: Messages) -> Vec<Row> {
    let main = Choice::of(table, place).map(|choice| choice.key);
    let alone = main.map(|key| Draft::default().with_some(key, table.get(key).cloned()));
    let effect = alone.as_ref().and_then(|it| Effect::from_draft(it, &[]));
    let does = effect.map_or_else(|| tr!(m, "effect-none"), |effect| words::effect(&effect, m));
    let row = Row::button(tr!(m, "editor-effect"), [Command::Open(Page::Effects(place.clone()))]);
    let row = row.showing(does).about(tr!(m, "editor-about-effect"));

    let further: Vec<Key> = match main {
        None => Vec::new(),
        Some(key) if key.role() == Role::Sole => {
            Vec::from_iter((!matches!(key.kind(), Kind::Switch { .. })).then_some(key))
        }
        Some(main) => {
            let later = effect_keys(place).skip_while(|&key| key != main).skip(1);
            later.filter(|key| key.role() == Role::Extra).collect()
        }
    };
    let further = further.into_iter().map(|key| value::row(document, table, place, key, m));
    [row.on(Subject::Effect(place.clone()))].into_iter().chain(further).collect()
}

/// The choice of what a table does.
pub fn form(document: &Document, place: &Place, m: Messages) -> Form {
    let (table, choices) = (document.table(place), Choice::all(place));
    let row = |sign: &str, label: Label, commands: Vec<Command>| {
        let commands = [vec![Command::Back], commands].concat();
        Row::button(format!("{} {}", width::fit(sign, 3), label.name), commands).about(label.about)
    };
    let nothing =
        Label { name: tr!(m, "editor-kind-nothing"), about: tr!(m, "editor-about-nothing") };
    let clear = Command::Edit(Edit::SetEffect(place.clone(), Draft::default()));
    let mut rows = vec![row("", nothing, vec![clear])];
    rows.extend(choices.iter().map(|choice| {
        row(&choice.sign(document), choice.label(m), choice.commands(document, &table, place, m))
    }));
    let current = Choice::of(&table, place);
    let first = choices.iter().position(|&it| Some(it) == current).map_or(0, |index| index + 1);
    Form { first, ..Form::new(tr!(m, "editor-effect"), rows) }
}

impl Choice {
    /// All that the table at a place can do, the commonest first.
    fn all(place: &Place) -> Vec<Self> {
        let mut keys: Vec<Key> = effect_keys(place).collect();
        keys.sort_by_key(|key| match (key.role(), key.kind()) {
            (Role::Movement, Kind::Number { .. }) => 0,
            (Role::Extra, _) => 1,
            (Role::Movement, _) => 2,
            _ => 3,
        });
        let variants = |key: Key| match key.kind() {
            Kind::Number { bounds: Bounds::Steps, .. } => vec![Variant::Plain, Variant::Backward],
            Kind::Keyword { words, .. } => words.iter().copied().map(Variant::Keyword).collect(),
            _ => vec![Variant::Plain],
        };
        let choices = |key| variants(key).into_iter().map(move |variant| Self { key, variant });
        keys.into_iter().flat_map(choices).collect()
    }

    /// What a table does now.
    fn of(table: &Draft, place: &Place) -> Option<Self> {
        // A value such as `skip = 0` does nothing.
        Effect::from_draft(table, &[])?;
        let given = || effect_keys(place).filter(|&key| table.has(key));
        let key =
            given().filter(|key| key.role() == Role::Sole).last().or_else(|| given().next())?;
        let variant = match (table.get(key)?, key.kind()) {
            (Value::Number(..0), Kind::Number { bounds: Bounds::Steps, .. }) => Variant::Backward,
            (Value::Keyword(word), _) => Variant::Keyword(word),
            _ => Variant::Plain,
        };
        Some(Self { key, variant })
    }

    fn label(self, m: Messages) -> Label {
        match self.variant {
            Variant::Plain => labels::effect(self.key, m),
            Variant::Backward => {
                Label { name: tr!(m, "editor-kind-back"), about: tr!(m, "editor-about-back") }
            }
            Variant::Keyword(word) => labels::keyword(self.key, word, m),
        }
    }

    fn example(self, document: &Document) -> Value {
        match self.variant {
            Variant::Plain if self.key == Key::Goto => Value::Number(1),
            Variant::Plain => value::initial(document, self.key.kind()),
            Variant::Backward => Value::Number(-1),
            Variant::Keyword(word) => Value::Keyword(word),
        }
    }

    /// Its signs on the board, without a number. A jump has one for each direction.
    fn sign(self, document: &Document) -> String {
        let effect =
            Effect::from_draft(&Draft::default().with(self.key, self.example(document)), &[]);
        let marks = [0, u16::MAX].into_iter().flat_map(|at| Mark::of_effect(effect.as_ref(), at));
        let mut symbols: Vec<&str> = marks.map(Mark::symbol).collect();
        symbols.dedup();
        symbols.concat()
    }

    /// What choosing it leads to. One movement takes over what another did besides.
    fn commands(
        self,
        document: &Document,
        table: &Draft,
        place: &Place,
        m: Messages,
    ) -> Vec<Command> {
        let (key, current) = (self.key, Choice::of(table, place).map(|it| it.key));
        let moves = |key: Key| key.role() == Role::Movement;
        let keeps_extras = current.is_some_and(|it| it == key || (moves(it) && moves(key)));
        let is_kept =
            |it: &Key| keeps_extras && it.role() == Role::Extra && key.role() != Role::Sole;
        let with = |effect: Draft, it| effect.with_some(it, table.get(it).cloned());
        let besides = effect_keys(place).filter(is_kept).fold(Draft::default(), with);
        let is_negated = self.variant == Variant::Backward;
        let slot = Slot { place: place.key(key), new_effect: Some(besides), is_negated };

        let (now, mut label) = (table.get(key).cloned(), self.label(m));
        let now = match key.kind() {
            Kind::Number { bounds: Bounds::Field, .. } => now,
            Kind::Number { bounds: Bounds::Steps, .. } => {
                label.about = tr!(m, "editor-ask-steps");
                let steps = table.number(key).map_or(DEFAULT_STEPS, i64::saturating_abs);
                Some(steps.min(document.finish().into()).into())
            }
            Kind::Number { .. } => {
                label.about = tr!(m, "editor-ask-turns");
                now.or_else(|| Some(self.example(document)))
            }
            Kind::List { item: Kind::Table(_), .. } => {
                let items = now.filter(|_| table.items(key).len() > 0);
                let first = (current != Some(key)).then(|| Page::Table(slot.place.item(0)));
                let edit = slot.set(items.unwrap_or_else(|| self.example(document)));
                let pages = [Page::List(slot.place)].into_iter().chain(first);
                return [Command::Edit(edit)].into_iter().chain(pages.map(Command::Open)).collect();
            }
            _ => return vec![Command::Edit(slot.set(self.example(document)))],
        };
        vec![value::change(document, slot, now.as_ref(), label)]
    }
}

fn effect_keys(place: &Place) -> impl Iterator<Item = Key> + use<> {
    let keys = place.section().map(Section::keys).unwrap_or_default();
    keys.iter().copied().filter(|key| key.role().is_effect())
}
