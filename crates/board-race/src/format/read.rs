//! Turns parsed TOML into a draft, and remembers where each of its parts was written.

use std::collections::btree_map;
use std::ops::Range;

use rustc_hash::FxHashMap;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::FORMAT;
use super::spelling::{self, Keyword, keys};
use crate::board::draft::{ActionDraft, CardDraft, Draft, FieldDraft, OpeningDraft, RulesDraft};
use crate::board::place::{Key, Part, Place};
use crate::board::text::{Text, Wording};
use crate::validate::problem::{Fault, Problem, Shape};

type Value<'a> = &'a Spanned<DeValue<'a>>;

/// A value, with the place that it fills.
#[derive(Clone, Copy)]
struct Entry<'a> {
    place: Place,
    value: Value<'a>,
}

/// The entries of one table, by key.
struct Entries<'a>(Vec<(Key, Entry<'a>)>);

impl<'a> Entries<'a> {
    fn get(&self, wanted: Key) -> Option<Entry<'a>> {
        self.0.iter().find(|(key, _)| *key == wanted).map(|&(_, entry)| entry)
    }
}

/// Reads what it can: a value of the wrong kind is reported and left out.
#[derive(Default)]
pub(super) struct Reader {
    pub problems: Vec<Problem>,
    pub spans: FxHashMap<Place, Range<usize>>,
}

impl Reader {
    pub fn draft(&mut self, table: &DeTable<'_>) -> Draft {
        let top = self.entries(table, keys::TOP, |key| Place { part: Part::Top, key });
        if let Some(format) = top.get(Key::Format) {
            self.format(format);
        }
        let mut draft = Draft {
            name: self.text(top.get(Key::Name)),
            finish: self.number(top.get(Key::Finish)),
            columns: self.number(top.get(Key::Columns)),
            rules: self.rules(top.get(Key::Rules)).unwrap_or_default(),
            ..Draft::default()
        };
        for (key, value) in self.table(top.get(Key::Fields)).into_iter().flatten() {
            let Some(number) = spelling::number(key.get_ref()) else {
                self.stray_field(key.get_ref(), key.span());
                continue;
            };
            let place = Part::Field(number).whole();
            let btree_map::Entry::Vacant(slot) = draft.fields.entry(number) else {
                self.report(place, key.span(), Fault::FieldTwice(number));
                continue;
            };
            slot.insert(self.field(number, Entry { place, value }).unwrap_or_default());
            self.spans.insert(place, key.span());
        }
        draft
    }

    fn format(&mut self, entry: Entry<'_>) {
        let fault = match self.number(Some(entry)) {
            None | Some(FORMAT) => return,
            Some(newer) if newer > FORMAT => Fault::NewerFormat(newer),
            Some(value) => Fault::OutOfRange { key: Key::Format, value, allowed: 1..=FORMAT },
        };
        self.report(entry.place, entry.value.span(), fault);
    }

    fn rules(&mut self, entry: Option<Entry<'_>>) -> Option<RulesDraft> {
        let rules = self.part(entry?, Part::Rules, keys::RULES)?;
        let openings =
            self.list(rules.get(Key::Opening)).unwrap_or_default().into_iter().enumerate();
        Some(RulesDraft {
            dice: self.number(rules.get(Key::Dice)),
            sides: self.number(rules.get(Key::Sides)),
            overshoot: self.keyword(rules.get(Key::Overshoot)),
            collision: self.keyword(rules.get(Key::Collision)),
            chain: self.switch(rules.get(Key::Chain)),
            again_on: self
                .numbers(rules.get(Key::AgainOn))
                .into_iter()
                .flatten()
                .flatten()
                .collect(),
            openings: openings
                .map(|(index, entry)| self.opening(index, entry).unwrap_or_default())
                .collect(),
        })
    }

    fn opening(&mut self, index: usize, entry: Entry<'_>) -> Option<OpeningDraft> {
        let opening = self.part(entry, Part::Opening(index), keys::OPENING)?;
        Some(OpeningDraft {
            dice: self.numbers(opening.get(Key::Dice)).and_then(|pips| pips.into_iter().collect()),
            goto: self.number(opening.get(Key::Goto)),
        })
    }

    fn field(&mut self, number: i64, entry: Entry<'_>) -> Option<FieldDraft> {
        let field = self.part(entry, Part::Field(number), keys::FIELD)?;
        let chance = self.list(field.get(Key::Chance)).map(|cards| {
            let card =
                |(index, entry)| self.card(Part::Card(number, index), entry).unwrap_or_default();
            cards.into_iter().enumerate().map(card).collect()
        });
        Some(FieldDraft {
            label: self.text(field.get(Key::Label)),
            text: self.text(field.get(Key::Text)),
            action: self.action(&field),
            hold: self.switch(field.get(Key::Hold)).unwrap_or(false),
            chance,
        })
    }

    fn card(&mut self, part: Part, entry: Entry<'_>) -> Option<CardDraft> {
        let card = self.part(entry, part, keys::CARD)?;
        Some(CardDraft {
            weight: self.number(card.get(Key::Weight)),
            text: self.text(card.get(Key::Text)),
            action: self.action(&card),
        })
    }

    fn action(&mut self, entries: &Entries<'_>) -> ActionDraft {
        ActionDraft {
            goto: self.number(entries.get(Key::Goto)),
            steps: self.number(entries.get(Key::Move)),
            repeat: self.switch(entries.get(Key::Repeat)).unwrap_or(false),
            swap: self.keyword(entries.get(Key::Swap)),
            skip: self.number(entries.get(Key::Skip)),
            again: self.switch(entries.get(Key::Again)).unwrap_or(false),
        }
    }

    /// The entries of a table that stands for a part of the board.
    fn part<'a>(&mut self, entry: Entry<'a>, part: Part, known: &[Key]) -> Option<Entries<'a>> {
        let table = self.table(Some(entry))?;
        self.spans.insert(part.whole(), entry.value.span());
        Some(self.entries(table, known, |key| Place { part, key }))
    }

    /// Sorts a table's entries by the keys that it may have, and reports the rest.
    fn entries<'a>(
        &mut self,
        table: &'a DeTable<'a>,
        known: &[Key],
        place_of: impl Fn(Option<Key>) -> Place,
    ) -> Entries<'a> {
        let mut entries = Entries(Vec::new());
        for (written, value) in table {
            let (span, written) = (written.span(), written.get_ref());
            match spelling::find_key(written, known) {
                Some(key) if entries.get(key).is_some() => {
                    self.report(place_of(Some(key)), span, Fault::KeyTwice(key.to_string()));
                }
                Some(key) => {
                    let place = place_of(Some(key));
                    self.spans.entry(place).or_insert(value.span());
                    entries.0.push((key, Entry { place, value }));
                }
                None => {
                    let (place, fault) = stray_key(written, known, &place_of);
                    self.report(place, span, fault);
                }
            }
        }
        entries
    }

    fn stray_field(&mut self, written: &str, span: Range<usize>) {
        let (place, fault) = misplaced(written).unwrap_or_else(|| {
            (Part::Top.key(Key::Fields), Fault::NotAFieldNumber(written.to_owned()))
        });
        self.report(place, span, fault);
    }

    fn number(&mut self, entry: Option<Entry<'_>>) -> Option<i64> {
        self.shaped(entry?, Shape::Number, |value| match value {
            DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix()).ok(),
            DeValue::String(quoted) => spelling::number(quoted),
            _ => None,
        })
    }

    fn numbers(&mut self, entry: Option<Entry<'_>>) -> Option<Vec<Option<i64>>> {
        Some(self.list(entry)?.into_iter().map(|entry| self.number(Some(entry))).collect())
    }

    fn switch(&mut self, entry: Option<Entry<'_>>) -> Option<bool> {
        self.shaped(entry?, Shape::Switch, |value| match value {
            DeValue::String(quoted) => quoted.trim().to_ascii_lowercase().parse().ok(),
            _ => value.as_bool(),
        })
    }

    fn keyword<K: Keyword>(&mut self, entry: Option<Entry<'_>>) -> Option<K> {
        let entry = entry?;
        // `swap = true` is best answered with the words to choose from.
        let written = self.shaped(entry, Shape::Text, |value| match value {
            DeValue::Boolean(true) => Some("true"),
            _ => value.as_str(),
        })?;
        let keyword =
            K::ALL.iter().copied().find(|keyword| spelling::spells(written, keyword.word()));
        if keyword.is_none() {
            let known: Vec<&str> = K::ALL.iter().map(|keyword| keyword.word()).collect();
            let nearest = spelling::nearest(written, &known);
            let fault = Fault::UnknownValue { found: written.to_owned(), nearest, known };
            self.report(entry.place, entry.value.span(), fault);
        }
        keyword
    }

    fn text(&mut self, entry: Option<Entry<'_>>) -> Option<Text> {
        let entry = entry?;
        let Some(table) = entry.value.get_ref().as_table() else {
            return Some(Text(Wording::Shared(self.string(entry)?)));
        };
        let versions = self.entries(table, keys::LANGUAGES, |_| entry.place);
        let [en, pl] = [Key::English, Key::Polish].map(|key| self.string(versions.get(key)?));
        (en.is_some() || pl.is_some()).then_some(Text(Wording::PerLanguage { en, pl }))
    }

    fn string(&mut self, entry: Entry<'_>) -> Option<String> {
        // A text over several lines is the same, whichever line ends the file was saved with.
        Some(self.shaped(entry, Shape::Text, DeValue::as_str)?.replace("\r\n", "\n"))
    }

    fn list<'a>(&mut self, entry: Option<Entry<'a>>) -> Option<Vec<Entry<'a>>> {
        let entry = entry?;
        let items = self.shaped(entry, Shape::List, DeValue::as_array)?;
        Some(items.iter().map(|value| Entry { value, ..entry }).collect())
    }

    fn table<'a>(&mut self, entry: Option<Entry<'a>>) -> Option<&'a DeTable<'a>> {
        let shape = match entry?.place {
            Place { part: Part::Field(_), key: None } => Shape::Field,
            Place { key: Some(Key::Fields), .. } => Shape::Fields,
            _ => Shape::Table,
        };
        self.shaped(entry?, shape, DeValue::as_table)
    }

    /// The value as `convert` reads it; if it cannot, a report that it lacks the `expected` shape.
    fn shaped<'a, T>(
        &mut self,
        Entry { place, value }: Entry<'a>,
        expected: Shape,
        convert: impl FnOnce(&'a DeValue<'a>) -> Option<T>,
    ) -> Option<T> {
        let converted = convert(value.get_ref());
        if converted.is_none() {
            let name = match place.key {
                Some(key) => key.to_string(),
                None => place.part.field().unwrap_or_default().to_string(),
            };
            self.report(place, value.span(), Fault::WrongType { name, expected });
        }
        converted
    }

    fn report(&mut self, place: Place, span: Range<usize>, fault: Fault) {
        self.problems.push(Problem { span: Some(span), ..Problem::new(place, fault) });
    }
}

/// The problem with a key that is none of those `known`, placed where it was probably meant.
fn stray_key(
    written: &str,
    known: &[Key],
    place_of: impl Fn(Option<Key>) -> Place,
) -> (Place, Fault) {
    let is_next_field = known == keys::FIELD && spelling::number(written).is_some();
    if (known == keys::TOP || known == keys::RULES || is_next_field)
        && let Some(misplaced) = misplaced(written)
    {
        return misplaced;
    }
    let names: Vec<&str> = known.iter().map(|key| key.name()).collect();
    let nearest = spelling::nearest(written, &names);
    let meant = nearest.and_then(|name| spelling::find_key(name, known));
    (place_of(meant), Fault::UnknownKey { found: written.to_owned(), nearest, known: names })
}

/// The problem with a key that is right, but stands under the wrong heading.
fn misplaced(written: &str) -> Option<(Place, Fault)> {
    if let Some(number) = spelling::number(written) {
        return Some((Part::Field(number).whole(), Fault::BelongsInFields(number)));
    }
    if let Some(key) = spelling::find_key(written, keys::TOP) {
        return Some((Part::Top.key(key), Fault::BelongsAtTop(key)));
    }
    let key = spelling::find_key(written, keys::RULES)?;
    Some((Part::Rules.key(key), Fault::BelongsInRules(key)))
}
