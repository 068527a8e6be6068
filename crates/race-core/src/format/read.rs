//! Turns parsed TOML into a draft, as the schema directs.

use std::collections::{BTreeMap, btree_map};
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::board::deck::is_same_deck;
use crate::board::draft::{Draft, Node, Value};
use crate::board::limits;
use crate::board::place::{Place, Step};
use crate::board::schema::{Key, Kind, Section};
use crate::board::spelling;
use crate::board::text::{Text, Wording, language_tag};
use crate::validate::problem::{Fault, Problem, Shape};

type Toml<'a> = &'a Spanned<DeValue<'a>>;

/// Reads what it can: a value of the wrong kind is reported and left out.
#[derive(Default)]
pub(super) struct Reader {
    pub problems: Vec<Problem>,
    /// Where the value being read stands.
    place: Place,
}

impl Reader {
    pub fn draft(&mut self, table: &DeTable<'_>) -> Draft {
        let draft = self.section(table, Section::Top);
        if let Some(Node { value: Value::Number(format), span }) = draft.node(Key::Format)
            && *format > limits::FORMAT
        {
            let problem = Problem::new(Place::TOP.key(Key::Format), Fault::NewerFormat(*format));
            self.problems.push(Problem { span: span.clone(), ..problem });
        }
        draft
    }

    fn section(&mut self, table: &DeTable<'_>, section: Section) -> Draft {
        let (mut draft, mut unreadable) = (Draft::with_capacity(table.len()), Vec::new());
        for (written, toml) in table {
            let (span, written) = (written.span(), written.get_ref());
            match spelling::find_key(written, section) {
                Some(key) if draft.node(key).is_some() || unreadable.contains(&key) => {
                    self.report(self.place.key(key), span, Fault::KeyTwice(key.to_string()));
                }
                Some(key) => match self.node(Step::Key(key), toml, key.kind()) {
                    Node { value: Value::Unreadable, .. } => unreadable.push(key),
                    node => draft.push(key, node),
                },
                None => {
                    let (place, fault) = stray_key(written, section, &self.place);
                    self.report(place, span, fault);
                }
            }
        }
        draft
    }

    /// Reads a value one step further into the board.
    fn node(&mut self, step: Step, toml: Toml<'_>, kind: Kind) -> Node {
        self.place.push(step);
        let value = self.value(toml, kind).unwrap_or(Value::Unreadable);
        self.place.pop();
        Node { value, span: Some(toml.span()) }
    }

    fn value(&mut self, toml: Toml<'_>, kind: Kind) -> Option<Value> {
        Some(match kind {
            Kind::Number { .. } => Value::Number(self.expect(toml, Shape::Number, number)?),
            Kind::Switch { .. } => Value::Switch(self.expect(toml, Shape::Switch, switch)?),
            Kind::Keyword { words, .. } => Value::Keyword(self.keyword(toml, words)?),
            Kind::Text | Kind::Language => Value::Text(self.text(toml, string)?),
            Kind::Answer => Value::Text(self.text(toml, string_or_number)?),
            Kind::DeckName => Value::Name(self.expect(toml, Shape::Text, string_or_number)?),
            Kind::Icon | Kind::File => {
                Value::Name(self.expect(toml, Shape::Text, string)?.trim().to_owned())
            }
            Kind::List { item: item @ Kind::Keyword { .. }, .. } if !toml.get_ref().is_array() => {
                Value::List(vec![self.node(Step::Item(0), toml, *item)])
            }
            Kind::List { item, .. } => {
                let items = self.expect(toml, Shape::List, DeValue::as_array)?.iter().enumerate();
                Value::List(
                    items.map(|(at, toml)| self.node(Step::Item(at), toml, *item)).collect(),
                )
            }
            Kind::Table(section) => {
                let shape = if section == Section::Field { Shape::Field } else { Shape::Table };
                let table = self.expect(toml, shape, DeValue::as_table)?;
                Value::Table(self.section(table, section))
            }
            Kind::Fields => {
                let table = self.expect(toml, Shape::Fields, DeValue::as_table)?;
                Value::Fields(self.fields(table))
            }
            Kind::Decks => {
                let table = self.expect(toml, Shape::Table, DeValue::as_table)?;
                Value::Decks(self.decks(table)?)
            }
        })
    }

    fn fields(&mut self, table: &DeTable<'_>) -> BTreeMap<i64, Node> {
        let mut fields = BTreeMap::new();
        for (key, toml) in table {
            let (span, written) = (key.span(), key.get_ref());
            let Some(number) = spelling::number(written) else {
                let stray = || (self.place.clone(), Fault::NotAFieldNumber(written.to_string()));
                let (place, fault) = misplaced(written).unwrap_or_else(stray);
                self.report(place, span, fault);
                continue;
            };
            let btree_map::Entry::Vacant(slot) = fields.entry(number) else {
                self.report(Place::of_field(number), span, Fault::FieldTwice(number));
                continue;
            };
            let node = self.node(Step::Field(number), toml, Kind::Table(Section::Field));
            // A problem with a field as a whole points at its number.
            slot.insert(Node { span: Some(span), ..node });
        }
        fields
    }

    fn decks(&mut self, table: &DeTable<'_>) -> Option<Vec<(String, Node)>> {
        if let Some((one_too_many, _)) = table.iter().nth(limits::DECKS) {
            self.report(self.place.clone(), one_too_many.span(), Fault::DeckCount(table.len()));
            return None;
        }
        let mut decks: Vec<(String, Node)> = Vec::new();
        for (key, toml) in table {
            let (span, name) = (key.span(), key.get_ref().to_string());
            let step = Step::Deck(name.clone());
            if decks.iter().any(|(earlier, _)| is_same_deck(earlier, &name)) {
                self.report(self.place.join(step), span, Fault::KeyTwice(name));
                continue;
            }
            let node = self.node(step, toml, Kind::Table(Section::Deck));
            decks.push((name, Node { span: Some(span), ..node }));
        }
        Some(decks)
    }

    fn keyword(&mut self, toml: Toml<'_>, words: &[&'static str]) -> Option<&'static str> {
        // `swap = true` is best answered with the words to choose from.
        let written = self.expect(toml, Shape::Text, |value| match value {
            DeValue::Boolean(true) => Some("true"),
            _ => value.as_str(),
        })?;
        let word = words.iter().copied().find(|word| spelling::spells(written, word));
        if word.is_none() {
            let (found, nearest) = (written.to_owned(), spelling::nearest(written, words));
            let fault = Fault::UnknownValue { found, nearest, known: words.to_vec() };
            self.report(self.place.without_item(), toml.span(), fault);
        }
        word
    }

    fn text(&mut self, toml: Toml<'_>, read: fn(&DeValue<'_>) -> Option<String>) -> Option<Text> {
        let Some(table) = toml.get_ref().as_table() else {
            return Some(Text(Wording::Shared(self.expect(toml, Shape::Text, read)?)));
        };
        let mut given = BTreeMap::new();
        for (key, toml) in table {
            let fault = match language_tag(key.get_ref()) {
                Some(tag) if given.contains_key(&tag) => Fault::KeyTwice(tag),
                Some(tag) => {
                    given.insert(tag, self.expect(toml, Shape::Text, read));
                    continue;
                }
                None => Fault::NotALanguage(key.get_ref().to_string()),
            };
            self.report(self.place.clone(), key.span(), fault);
        }
        let versions: BTreeMap<_, _> =
            given.into_iter().filter_map(|(tag, text)| Some((tag, text?))).collect();
        (!versions.is_empty()).then_some(Text(Wording::PerLanguage(versions)))
    }

    /// The value as `convert` reads it; if it cannot, a report that it lacks the `expected` shape.
    fn expect<'a, T>(
        &mut self,
        toml: Toml<'a>,
        expected: Shape,
        convert: impl FnOnce(&'a DeValue<'a>) -> Option<T>,
    ) -> Option<T> {
        let converted = convert(toml.get_ref());
        if converted.is_none() {
            let place = self.place.without_item();
            let name = place.steps().last().map(Step::to_string).unwrap_or_default();
            self.report(place, toml.span(), Fault::WrongType { name, expected });
        }
        converted
    }

    fn report(&mut self, place: Place, span: Range<usize>, fault: Fault) {
        self.problems.push(Problem { span: Some(span), ..Problem::new(place, fault) });
    }
}

fn number(value: &DeValue<'_>) -> Option<i64> {
    match value {
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix()).ok(),
        DeValue::String(quoted) => spelling::number(quoted),
        _ => None,
    }
}

fn string(value: &DeValue<'_>) -> Option<String> {
    // A text over several lines is the same, whichever line ends the file was saved with.
    Some(value.as_str()?.replace("\r\n", "\n"))
}

/// A number keeps its digits, so that `0.50` is not shown as `0.5`.
fn string_or_number(value: &DeValue<'_>) -> Option<String> {
    match value {
        DeValue::Integer(number) => Some(number.to_string()),
        DeValue::Float(number) => Some(number.to_string()),
        _ => string(value),
    }
}

fn switch(value: &DeValue<'_>) -> Option<bool> {
    match value {
        DeValue::String(quoted) => quoted.trim().to_ascii_lowercase().parse().ok(),
        _ => value.as_bool(),
    }
}

/// The problem with a key that the section does not take, placed where it was probably meant.
fn stray_key(written: &str, section: Section, table: &Place) -> (Place, Fault) {
    let is_next_field =
        matches!(section, Section::Field | Section::Deck) && spelling::number(written).is_some();
    if (matches!(section, Section::Top | Section::Rules) || is_next_field)
        && let Some(misplaced) = misplaced(written)
    {
        return misplaced;
    }
    let fault = unknown_key(written, section.keys().iter().map(|key| key.name()).collect());
    let meant = match fault {
        Fault::UnknownKey { nearest: Some(name), .. } => spelling::find_key(name, section),
        _ => None,
    };
    (meant.map_or_else(|| table.clone(), |key| table.key(key)), fault)
}

fn unknown_key(written: &str, known: Vec<&'static str>) -> Fault {
    let nearest = spelling::nearest(written, &known);
    Fault::UnknownKey { found: written.to_owned(), nearest, known }
}

/// The problem with a key that is right, but stands under the wrong heading.
fn misplaced(written: &str) -> Option<(Place, Fault)> {
    if let Some(number) = spelling::number(written) {
        return Some((Place::of_field(number), Fault::BelongsInFields(number)));
    }
    if let Some(key) = spelling::find_key(written, Section::Top) {
        return Some((Place::TOP.key(key), Fault::BelongsAtTop(key)));
    }
    let key = spelling::find_key(written, Section::Rules)?;
    Some((Place::of_rule(key), Fault::BelongsInRules(key)))
}
