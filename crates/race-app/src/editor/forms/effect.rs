//! The row for a table's effect, and the form in which one is chosen.

use race_core::Effect;
use race_core::board::draft::{Draft, Value};
use race_core::board::place::Place;
use race_core::board::schema::{Bounds, Key, Kind, Role, Section};
use race_edit::{Document, Edit};
use race_words::Mark;
use termio::lang::Messages;
use termio::{tr, width};

use super::describe::describe_effect;
use super::form::{Form, Row, Subject};
use super::labels::{self, Label};
use super::value;
use crate::editor::command::Command;
use crate::editor::page::Page;
use crate::editor::question::{AnswerKind, Question};
use crate::editor::slot::Slot;

/// The effects that are offered first. The others follow in the order of the schema.
const COMMONEST: [Key; 8] =
    [Key::Goto, Key::Move, Key::Skip, Key::Again, Key::Ask, Key::Draw, Key::Chance, Key::Choose];
/// The length that is suggested for a new walk.
pub const DEFAULT_STEPS: i64 = 3;

/// The main thing that a table does, which an author chooses first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Choice {
    pub key: Key,
    pub variant: Variant,
}

/// Which of the rows for one key a choice is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Variant {
    Plain,
    Backward,
    Keyword(&'static str),
}

/// The row that says what a table does, and opens the choice.
pub fn row(document: &Document, place: &Place, m: Messages) -> Row {
    let table = document.table(place);
    let does = Choice::of(table, place).and_then(|Choice { key, .. }| {
        let alone = Draft::default().with_some(key, table.get(key).cloned());
        if has_own_row(key) {
            Some(labels::effect(key, m).name)
        } else {
            describe_effect(&alone, m)
        }
    });
    let row = Row::button(tr!(m, "editor-effect"), [Command::Open(Page::Effects(place.clone()))]);
    let row = row.showing(does.unwrap_or_else(|| tr!(m, "effect-none")));
    row.about(tr!(m, "editor-about-effect")).on(Subject::Effect(place.clone()))
}

fn has_own_row(key: Key) -> bool {
    key.role() == Role::Sole && !matches!(key.kind(), Kind::Switch { .. })
}

/// The keys that spell a table's effect out, those that can be added to it, and those that serve it.
pub fn details(table: &Draft, place: &Place) -> Vec<Key> {
    let main = Choice::of(table, place).map(|choice| choice.key);
    let mut is_after_main = false;
    let is_shown = |&key: &Key| {
        let is_shown = match key.role() {
            Role::Extra => is_after_main && main.is_some_and(|main| main.role() != Role::Sole),
            Role::Serves(served) => table.has(key) || served.iter().any(|&other| table.has(other)),
            _ => Some(key) == main && (has_own_row(key) || matches!(key.kind(), Kind::List { .. })),
        };
        is_after_main |= Some(key) == main;
        is_shown
    };
    keys(place).iter().copied().filter(is_shown).collect()
}

/// The choice of no effect, which for `rules.throw` is the choice of dice.
pub fn nothing(place: &Place, m: Messages) -> (Label, Edit) {
    if place.section() == Some(Section::Throw) {
        let (name, about) = (tr!(m, "editor-dice"), tr!(m, "editor-about-use-dice"));
        return (Label { name, about }, Edit::Clear(place.clone()));
    }
    let (name, about) = (tr!(m, "editor-kind-nothing"), tr!(m, "editor-about-nothing"));
    (Label { name, about }, Edit::SetEffect(place.clone(), Draft::default()))
}

/// The choice of what a table does.
pub fn form(document: &Document, place: &Place, m: Messages) -> Form {
    let (table, choices) = (document.table(place), Choice::all(document, place));
    let row = |sign: &str, label: Label, commands: Vec<Command>| {
        let commands = [vec![Command::Back], commands].concat();
        Row::button(format!("{} {}", width::fit(sign, 3), label.name), commands).about(label.about)
    };
    let (label, clear) = nothing(place, m);
    let mut rows = vec![row("", label, vec![Command::Edit(clear)])];
    rows.extend(choices.iter().map(|choice| {
        row(&choice.sign(document), choice.label(m), choice.commands(document, table, place, m))
    }));
    let current = Choice::of(table, place);
    let first =
        choices.iter().position(|&choice| Some(choice) == current).map_or(0, |index| index + 1);
    let title = if place.last_key().is_some() {
        labels::of_place(place, m).name
    } else {
        tr!(m, "editor-effect")
    };
    Form { first, ..Form::new(title, rows) }
}

impl Choice {
    /// All that the table at a place can do, the commonest first.
    pub fn all(document: &Document, place: &Place) -> Vec<Self> {
        let mut keys: Vec<_> = effect_keys(place).filter(|&key| document.allows(key)).collect();
        keys.sort_by_key(|key| {
            COMMONEST.iter().position(|common| common == key).unwrap_or(usize::MAX)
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
    pub fn of(table: &Draft, place: &Place) -> Option<Self> {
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

    pub fn label(self, m: Messages) -> Label {
        match self.variant {
            Variant::Plain => labels::effect(self.key, m),
            Variant::Backward => {
                Label { name: tr!(m, "editor-kind-back"), about: tr!(m, "editor-about-back") }
            }
            Variant::Keyword(word) => labels::keyword(self.key, word, m),
        }
    }

    pub fn example(self, document: &Document) -> Value {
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

    /// Where its value goes. It takes over those keys of the old effect that go with it.
    pub fn slot(self, table: &Draft, place: &Place) -> Slot {
        let (key, current) = (self.key, Choice::of(table, place).map(|choice| choice.key));
        let moves = |key: Key| key.role() == Role::Movement;
        let keeps_extras = current.is_some_and(|old| old == key || (moves(old) && moves(key)));
        let is_kept = |other: &Key| match other.role() {
            Role::Extra => keeps_extras && key.role() != Role::Sole,
            // Consequences suit any question, but an answer belongs to the old one.
            Role::Serves(served) => served.contains(&key) && matches!(other.kind(), Kind::Table(_)),
            _ => false,
        };
        let with = |effect: Draft, kept| effect.with_some(kept, table.get(kept).cloned());
        let besides = keys(place).iter().copied().filter(is_kept).fold(Draft::default(), with);
        let is_negated = self.variant == Variant::Backward;
        Slot { place: place.key(key), new_effect: Some(besides), is_negated }
    }

    /// What choosing it leads to.
    fn commands(
        self,
        document: &Document,
        table: &Draft,
        place: &Place,
        m: Messages,
    ) -> Vec<Command> {
        let (key, current) = (self.key, Choice::of(table, place).map(|choice| choice.key));
        let slot = self.slot(table, place);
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
            Kind::Text if current == Some(key) => return Vec::new(),
            Kind::Text => {
                let (title, expects) = (label.name, AnswerKind::Question(slot));
                return vec![Command::Ask(Question { title, about: String::new(), expects })];
            }
            Kind::DeckName | Kind::List { item: Kind::Keyword { .. }, .. } => None,
            Kind::List { item: Kind::Table(_), min, .. } => {
                let items = now.filter(|_| table.items(key).len() > 0);
                let first =
                    (current != Some(key) && min == 1).then(|| Page::Table(slot.place.item(0)));
                let edit = slot.set(items.unwrap_or_else(|| self.example(document)));
                let pages = [Page::List(slot.place)].into_iter().chain(first);
                return [Command::Edit(edit)].into_iter().chain(pages.map(Command::Open)).collect();
            }
            _ => return vec![Command::Edit(slot.set(self.example(document)))],
        };
        value::change(document, slot, now.as_ref(), label)
    }
}

fn keys(place: &Place) -> &'static [Key] {
    place.section().map(Section::keys).unwrap_or_default()
}

fn effect_keys(place: &Place) -> impl Iterator<Item = Key> + use<> {
    keys(place).iter().copied().filter(|key| key.role().is_effect())
}
