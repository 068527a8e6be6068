//! A table's form, as the inputs that a page shows.

use race_core::board::deck::is_same_deck;
use race_core::board::draft::Value;
use race_core::board::keyword::Keyword;
use race_core::board::limits;
use race_core::board::look::{Theme, TrackShape};
use race_core::board::picture::{Album, Image, Picture};
use race_core::board::place::Place;
use race_core::board::schema::{Bounds, Key, Kind, Section};
use race_core::board::text::Text;
use race_edit::Document;
use race_words as words;
use serde::Serialize;
use termio::lang::Messages;
use termio::tr;

use super::address;
use crate::editor::command::Command;
use crate::editor::forms::effect::{self, Choice, Variant};
use crate::editor::forms::labels::{self, Label};
use crate::editor::forms::outline::{self, Part};
use crate::editor::forms::{describe, value};
use crate::editor::question::{AnswerKind, Purpose, Question};
use crate::editor::slot::Slot;
use crate::editor::wording;
use crate::view::ImageView;

/// The ids of no effect, and of the usual consequence of an answer.
pub const NOTHING: &str = "";
pub const USUAL: &str = "usual";

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Control {
    /// The address to send its changes to.
    at: String,
    label: String,
    about: String,
    /// Whether it is folded away at first, unless the board sets it.
    is_rare: bool,
    is_set: bool,
    input: Input,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Input {
    /// `language` is that of the version which this page's players see, unless all see the same.
    Text {
        text: String,
        language: Option<String>,
        versions: Vec<Version>,
        limit: usize,
    },
    /// With `is_field`, it can be picked on the board.
    Number {
        value: String,
        min: i64,
        max: i64,
        is_field: bool,
        placeholder: String,
    },
    /// Several numbers, or a deck's name.
    Line {
        value: String,
    },
    Switch {
        is_on: bool,
    },
    Choice {
        options: Vec<Alternative>,
        chosen: String,
    },
    Effect {
        options: Vec<Alternative>,
        chosen: String,
    },
    Icon {
        icon: String,
    },
    /// A place without a picture has neither.
    Picture {
        image: Option<ImageView>,
        description: Option<Box<Control>>,
    },
    /// The pawns.
    Pictures {
        items: Vec<Control>,
        has_room: bool,
    },
    /// `remove` is the label of the button that deletes it.
    Table {
        summary: String,
        controls: Vec<Control>,
        remove: Option<String>,
    },
    /// A list of texts or keywords ends in a blank item. One of tables has a button to `add` one.
    List {
        items: Vec<Control>,
        add: Option<String>,
    },
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Version {
    language: String,
    name: String,
    text: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Alternative {
    id: String,
    name: String,
    about: String,
    /// An emoji.
    icon: Option<&'static str>,
    /// An SVG file.
    drawing: Option<String>,
}

impl Alternative {
    fn new(id: &str, Label { name, about }: Label) -> Self {
        Self { id: id.to_owned(), name, about, icon: None, drawing: None }
    }

    fn named(id: &str, name: String) -> Self {
        Self::new(id, Label { name, about: String::new() })
    }
}

#[derive(Clone, Copy)]
pub struct Controls<'a> {
    pub document: &'a Document,
    pub images: &'a Album,
    pub m: Messages,
}

impl Controls<'_> {
    /// The form of the table at a place. Decks and their cards are edited in the table of questions.
    pub fn of_table(self, place: &Place) -> Vec<Control> {
        let controls = |part| match part {
            Part::Effect(place) => self.effect(&place),
            Part::Value(_, Key::Decks | Key::Cards) => Vec::new(),
            Part::Value(place, key) => vec![self.of(&place.key(key))],
        };
        outline::parts(self.document, place).into_iter().flat_map(controls).collect()
    }

    /// The control for the value at a place.
    pub fn of(self, place: &Place) -> Control {
        let (mut label, input) = (labels::of_place(place, self.m), self.input(place));
        match &input {
            Input::Choice { options, chosen } if label.about.is_empty() => {
                let chosen = options.iter().find(|option| option.id == *chosen);
                label.about = chosen.map(|option| option.about.clone()).unwrap_or_default();
            }
            // This hint mentions a keyboard key that only the terminal has.
            _ if place.section() == Some(Section::Consequence) => label.about.clear(),
            _ => {}
        }
        let is_rare = place.last_key().is_some_and(outline::is_rare);
        Control { is_rare, ..self.control(place, label, input) }
    }

    pub fn deck_name(self, deck: &str) -> Control {
        let (name, about) =
            (tr!(self.m, "editor-deck-name"), tr!(self.m, "editor-about-deck-name"));
        self.control(
            &Place::of_deck(deck),
            Label { name, about },
            Input::Line { value: deck.into() },
        )
    }

    fn control(self, place: &Place, Label { name, about }: Label, input: Input) -> Control {
        let (at, is_set) = (address::of(self.document, place), self.document.has(place));
        Control { at, label: name, about, is_rare: false, is_set, input }
    }

    /// The choice of an effect, and the number that the chosen one has.
    fn effect(self, place: &Place) -> Vec<Control> {
        let (Self { document, m, .. }, table) = (self, self.document.table(place));
        let is_consequence = place.section() == Some(Section::Consequence);
        let usual = is_consequence.then(|| {
            Alternative::named(
                USUAL,
                tr!(m, "edit-usual", what = value::usual_consequence(place, m)),
            )
        });
        let option = |choice| Alternative {
            icon: icon(choice),
            ..Alternative::new(&id(choice), choice.label(m))
        };
        let nothing = Alternative::new(NOTHING, effect::nothing(place, m).0);
        let effects = Choice::all(document, place).into_iter().map(option);
        let options = usual.into_iter().chain([nothing]).chain(effects).collect();
        let current = Choice::of(table, place);
        let unset = if is_consequence && !document.has(place) { USUAL } else { NOTHING };
        let input = Input::Effect { options, chosen: current.map_or_else(|| unset.to_owned(), id) };
        let label = |name| Label { name, about: String::new() };
        let choice = self.control(place, label(tr!(m, "editor-effect")), input);

        let number = current.and_then(|Choice { key, .. }| {
            let name = match key.kind() {
                Kind::Number { bounds: Bounds::Field, .. } => tr!(m, "editor-leads-to"),
                Kind::Number { bounds: Bounds::Steps, .. } => tr!(m, "editor-ask-steps"),
                Kind::Number { .. } => tr!(m, "editor-ask-turns"),
                _ => return None,
            };
            Some(self.control(&place.key(key), label(name), self.input(&place.key(key))))
        });
        [choice].into_iter().chain(number).collect()
    }

    fn input(self, place: &Place) -> Input {
        let Self { document, m, .. } = self;
        let now = value_at(document, place);
        let name = if let Some(Value::Name(name)) = &now { name.clone() } else { String::new() };
        match place.kind() {
            Kind::Text | Kind::Answer => self.text(now.as_ref().and_then(Value::text), true),
            Kind::Language => self.text(now.as_ref().and_then(Value::text), false),
            Kind::Number { .. } | Kind::List { item: Kind::Number { .. }, .. } => {
                self.numbers(place)
            }
            Kind::Switch { .. } => Input::Switch { is_on: now == Some(Value::Switch(true)) },
            Kind::Keyword { words, default } => {
                let key = place.without_item().last_key();
                let options = words.iter().filter_map(|word| Some(self.keyword(key?, word)));
                let chosen = if let Some(Value::Keyword(word)) = now { word } else { "" };
                self.choice(place, default.is_none(), options.collect(), chosen.to_owned())
            }
            Kind::DeckName => {
                let names = document.deck_names();
                let meant = names.iter().find(|deck| is_same_deck(deck, &name));
                let options = names.iter().map(|deck| Alternative::named(deck, deck.clone()));
                let may_be_unset = place.last_key() != Some(Key::Draw);
                self.choice(place, may_be_unset, options.collect(), meant.cloned().unwrap_or(name))
            }
            Kind::File => Input::Line { value: name },
            Kind::Icon => Input::Icon { icon: name },
            Kind::Table(Section::Picture) => self.picture(place),
            Kind::List { item: Kind::Table(Section::Picture), max, .. } => {
                let pawn = |index: usize| {
                    let (name, place) =
                        (tr!(m, "editor-pawn", number = index + 1), place.item(index));
                    self.control(&place, Label { name, about: String::new() }, self.picture(&place))
                };
                let count = document.item_count(place);
                Input::Pictures { items: (0..count).map(pawn).collect(), has_room: count < max }
            }
            Kind::List { item, max, .. } => {
                let count = document.item_count(place);
                let (is_of_tables, has_room) = (matches!(item, Kind::Table(_)), count < max);
                let shown = count + usize::from(has_room && !is_of_tables);
                let items = (0..shown).map(|index| self.of(&place.item(index))).collect();
                let add = (has_room && is_of_tables).then(|| labels::add(place, m).name);
                Input::List { items, add }
            }
            Kind::Table(Section::Consequence | Section::Throw) if now.is_none() => {
                Input::Table { summary: String::new(), controls: self.effect(place), remove: None }
            }
            Kind::Table(_) if now.is_none() => {
                Input::List { items: Vec::new(), add: Some(tr!(m, "edit-add-rule")) }
            }
            Kind::Table(section) => {
                let (table, remove) = (document.table(place), labels::delete(section, m));
                let summary = match table.number::<i64>(Key::OpeningGoto) {
                    Some(field) => format!("→ {}", labels::field_name(field, document, m)),
                    None => describe(table, m),
                };
                Input::Table { summary, controls: self.of_table(place), remove }
            }
            Kind::Fields | Kind::Decks => Input::List { items: Vec::new(), add: None },
        }
    }

    fn picture(self, place: &Place) -> Input {
        let value = self.document.value(place);
        let image = value.and_then(Picture::from_value).map(|picture| {
            ImageView::new(&picture, self.images.get(&picture.file).map(Image::small), self.m)
        });
        let description = value.map(|_| self.of(&place.key(Key::Description)).into());
        Input::Picture { image, description }
    }

    fn text(self, text: Option<&Text>, is_translated: bool) -> Input {
        let own = self.m.lang().code();
        let shown = text.map_or("", |text| text.get(own));
        let alike = || {
            text.into_iter()
                .flat_map(Text::languages)
                .filter(|tag| text.is_some_and(|text| text.get(tag) == shown))
        };
        let language =
            alike().find(|&tag| tag == own).or_else(|| alike().next()).map(str::to_owned);
        let texts = wording::versions(text).into_iter().cycle();
        let version = |(tag, text): (&str, &str)| Version {
            language: tag.to_owned(),
            name: wording::language_name(tag),
            text: text.to_owned(),
        };
        let versions = wording::languages(text).into_iter().zip(texts).filter(|_| is_translated);
        let versions = versions.map(version).collect();
        Input::Text { text: shown.to_owned(), language, versions, limit: limits::TEXT }
    }

    fn numbers(self, place: &Place) -> Input {
        let question = number_question(self.document, place);
        let value = question.iter().flat_map(Question::first_lines).collect();
        let Some(Question { expects: AnswerKind::Number { allowed, .. }, .. }) = question else {
            return Input::Line { value };
        };
        let is_field = matches!(place.kind(), Kind::Number { bounds: Bounds::Field, .. });
        let unset = place.last_key().map(|key| value::shown(self.document, key, None, self.m));
        let (min, max) = allowed.into_inner();
        Input::Number { value, min, max, is_field, placeholder: unset.unwrap_or_default() }
    }

    fn keyword(self, key: Key, word: &str) -> Alternative {
        let icon = match key {
            Key::Theme => Theme::from_word(word).map(words::theme_icon),
            Key::Track => TrackShape::from_word(word).map(track_icon),
            _ => None,
        };
        let drawing = race_draw::swatch(Keyword::from_word(word).filter(|_| key == Key::Color));
        Alternative { icon, drawing, ..Alternative::new(word, labels::keyword(key, word, self.m)) }
    }

    fn choice(
        self,
        place: &Place,
        may_be_unset: bool,
        mut options: Vec<Alternative>,
        chosen: String,
    ) -> Input {
        if may_be_unset && Slot::at(place.clone()).clear().is_some() {
            options.insert(0, Alternative::named("", tr!(self.m, "editor-none")));
        }
        // What the file has is shown even if it is a mistake.
        if options.iter().all(|option| option.id != chosen) {
            options.insert(0, Alternative::named(&chosen, format!("{chosen} ?")));
        }
        Input::Choice { options, chosen }
    }
}

fn value_at(document: &Document, place: &Place) -> Option<Value> {
    match place.last_key() {
        Some(key) => value::given_or_default(document.table(&place.parent()), key),
        None => document.value(place).cloned(),
    }
}

/// What the terminal would ask for the numbers at a place. It knows their range, and reads them.
pub fn number_question(document: &Document, place: &Place) -> Option<Question> {
    let (mut slot, mut now) = (Slot::at(place.clone()), value_at(document, place));
    if let Kind::Number { bounds: Bounds::Steps, .. } = place.kind() {
        // The direction is part of the effect that was chosen.
        let table = document.table(&place.parent());
        slot = Choice::of(table, &place.parent())?.slot(table, &place.parent());
        slot.place = place.clone();
        now = now.and_then(|steps| Some(steps.number::<i64>()?.saturating_abs().into()));
    }
    let expects = match (place.kind(), &now) {
        (Kind::Number { bounds: Bounds::Field, .. }, now) => {
            let (now, allowed) =
                (now.as_ref().and_then(Value::number), document.range(Bounds::Field));
            AnswerKind::Number { now, allowed, purpose: Purpose::Store(slot) }
        }
        (Kind::Number { .. } | Kind::List { item: Kind::Number { .. }, .. }, now) => {
            match value::change(document, slot, now.as_ref(), Label::default()).pop()? {
                Command::Ask(question) => question.expects,
                _ => return None,
            }
        }
        _ => return None,
    };
    Some(Question { title: String::new(), about: String::new(), expects })
}

/// `goto`, `move-back` or `swap-leader`
pub fn id(Choice { key, variant }: Choice) -> String {
    match variant {
        Variant::Plain => key.to_string(),
        Variant::Backward => format!("{key}-back"),
        Variant::Keyword(word) => format!("{key}-{word}"),
    }
}

/// The commonest effects have an emoji, with which a plain field offers them.
fn icon(Choice { key, variant }: Choice) -> Option<&'static str> {
    Some(match key {
        Key::Goto => "🪜",
        Key::Move if variant == Variant::Backward => "⏪",
        Key::Move => "⏩",
        Key::Skip => "😴",
        Key::Again => "🎲",
        Key::Ask => "❓",
        _ => return None,
    })
}

fn track_icon(shape: TrackShape) -> &'static str {
    match shape {
        TrackShape::Rows => "🧱",
        TrackShape::Path => "👣",
        TrackShape::Spiral => "🌀",
    }
}
