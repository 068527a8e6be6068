//! What a page can do at a place, and the edit that this comes to.

use race_core::board::deck::is_same_deck;
use race_core::board::draft::{Draft, Value};
use race_core::board::limits;
use race_core::board::picture::Picture;
use race_core::board::place::{Place, Step};
use race_core::board::schema::{Bounds, Key, Kind, Section};
use race_core::board::text::{Text, Wording, language_tag};
use race_core::engine::position::MAX_PLAYERS;
use race_edit::{Document, Edit, EditError, Fragment};
use race_words as words;
use serde::Deserialize;
use termio::lang::Messages;
use termio::tr;

use super::Reader;
use super::controls::{self, NOTHING, USUAL};
use crate::editor::Attempt;
use crate::editor::command::Command;
use crate::editor::forms::decks::DEFAULT_SPACING;
use crate::editor::forms::effect::{self, Choice, DEFAULT_STEPS, Variant};
use crate::editor::forms::value;
use crate::editor::report::{refusal, side_effect};
use crate::editor::slot::Slot;
use crate::editor::tune;
use crate::editor::wording;

/// Tuning that misses by more than this share of the minutes says so.
const TOLERANCE: f64 = 0.1;

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "EditAction"))]
#[serde(rename_all = "camelCase")]
pub enum Action {
    /// Sets a text: in one language, or else for everybody.
    Text {
        text: String,
        language: Option<String>,
    },
    /// Gives what was typed or chosen for a number, a keyword, an icon or a deck's name.
    Enter(String),
    Switch(bool),
    /// Chooses a table's effect, by the id of its option.
    Effect(String),
    /// Makes the file a picture's or a field's, or adds all the files to the pawns.
    Pictures(Vec<String>),
    /// Makes a field jump to this one.
    Jump(u16),
    /// Adds an item to a list, a deck to the decks, or a table that is missing.
    Add,
    /// Adds a blank question to a list of cards or, at the decks, to a new deck on the board.
    AddQuestion,
    /// Adds pasted lines or cells in the same way. They replace a blank card at the end.
    Paste(String),
    Remove,
    /// Takes the blank texts out of a list.
    RemoveBlanks,
    /// Puts a plain field after this one, or before FINISH.
    InsertField,
    RemoveField,
    /// Makes fields that are so far apart draw from a deck.
    Spread(u16),
    // The rest are for the board as a whole.
    /// Replaces the text of the file.
    Source(String),
    Mend {
        problem: usize,
        fix: usize,
    },
    Tune {
        minutes: u16,
        players: usize,
    },
    Undo,
    Redo,
}

#[derive(Default)]
pub struct Made {
    pub notice: Option<String>,
    pub added: Option<Place>,
}

impl Action {
    pub fn is_typing(&self) -> bool {
        matches!(self, Self::Text { .. } | Self::Source(_))
    }

    /// Whether the document already has the text or number that this would give it.
    pub fn is_made(&self, document: &Document, place: &Place) -> bool {
        match self {
            Self::Text { text, language } => {
                let now = document.value(place).and_then(Value::text);
                now.map_or("", |now| now.get(language.as_deref().unwrap_or_default()))
                    == text.trim()
            }
            Self::Enter(typed) => {
                let now = document.value(place).and_then(Value::number::<i64>);
                now.is_some_and(|now| typed.parse() == Ok(now))
            }
            Self::Source(text) => document.text().lines().eq(text.lines()),
            _ => false,
        }
    }

    /// The error is a sentence.
    pub(super) fn perform(
        self,
        document: &mut Document,
        reader: &Reader,
        place: &Place,
        m: Messages,
    ) -> Result<Made, String> {
        let mut made = Made::default();
        match self {
            Self::Undo => _ = document.undo().ok_or_else(|| tr!(m, "editor-no-undo"))?,
            Self::Redo => _ = document.redo().ok_or_else(|| tr!(m, "editor-no-redo"))?,
            Self::Source(text) if text.len() as u64 > limits::FILE_MIB << 20 => {
                return Err(refusal(EditError::TooLarge, m));
            }
            Self::Source(text) => document.rewrite(text),
            _ => {
                let edit = self.edit(document, reader, place, &mut made, m)?;
                let side_effect = edit.as_ref().and_then(|edit| side_effect(edit, document, m));
                made.notice = side_effect.or(made.notice);
                let edit = edit.filter(|_| document.is_readable()).ok_or(EditError::WrongType);
                edit.and_then(|edit| document.edit(edit)).map_err(|error| match error {
                    EditError::WrongType => tr!(m, "edit-obstructed"),
                    _ => refusal(error, m),
                })?;
            }
        }
        Ok(made)
    }

    /// It is `None` if the action does not suit the place.
    fn edit(
        self,
        document: &Document,
        reader: &Reader,
        place: &Place,
        made: &mut Made,
        m: Messages,
    ) -> Result<Option<Edit>, String> {
        let slot = Slot::at(place.clone());
        Ok(match (self, place.kind()) {
            (Self::Text { text, language }, Kind::Text | Kind::Answer | Kind::Language) => {
                set_text(document, place, text.trim(), language.as_deref())
            }
            (Self::Enter(typed), _) => enter(document, place, typed.trim(), m)?,
            (Self::Switch(is_on), Kind::Switch { default }) if is_on == default => slot.clear(),
            (Self::Switch(is_on), Kind::Switch { .. }) => Some(slot.set(is_on.into())),
            (Self::Effect(id), Kind::Table(_)) => set_effect(document, place, &id, m),
            (Self::Jump(to), Kind::Table(Section::Field)) => {
                if place.field().is_some_and(|from| document.is_end(from)) {
                    return Err(refusal(EditError::AtEnd, m));
                }
                let old =
                    Choice::of(document.table(place), place).filter(|old| old.key != Key::Goto);
                made.notice = old.map(|old| tr!(m, "edit-jump-replaces", what = old.label(m).name));
                let jump = Choice { key: Key::Goto, variant: Variant::Plain };
                Some(jump.slot(document.table(place), place).set(to.into()))
            }
            (Self::Pictures(files), _) => set_pictures(document, place, files),
            (Self::Add, Kind::Decks) => {
                let name = free_deck_name(document, &tr!(m, "edit-new-deck"));
                made.added = Some(Place::of_deck(&name));
                Some(Edit::SetDeck(name, deck_of([Draft::default()])))
            }
            (Self::Add, Kind::List { item: &item @ Kind::Table(_), .. }) => {
                made.added = Some(place.item(document.item_count(place)));
                let blank = Fragment::of(value::initial(document, item).table());
                Some(Edit::Push(place.clone(), vec![blank]))
            }
            (Self::Add, kind @ Kind::Table(_)) => Some(slot.set(value::initial(document, kind))),
            (Self::AddQuestion, _) => add_cards(document, place, vec![blank_question()], made, m),
            (Self::Paste(text), _) => paste(document, place, &text, made, m)?,
            (Self::Remove, _) => Some(Edit::Clear(place.clone())).filter(|_| *place != Place::TOP),
            (Self::RemoveBlanks, _) => Some(remove_blanks(document, place)),
            (Self::InsertField, _) => place.field().map(|field| {
                let field = (field + 1).min(document.finish().into());
                made.notice = Some(tr!(m, "editor-inserted", field = field));
                made.added = Some(Place::of_field(field));
                Edit::InsertField(field)
            }),
            (Self::RemoveField, _) => place.field().map(|field| {
                made.notice = Some(tr!(m, "editor-removed", field = field));
                Edit::RemoveField(field)
            }),
            (Self::Spread(spacing), _) => place.deck().map(|deck| {
                let fields = document.free_fields(spacing.max(1).into());
                made.notice = Some(tr!(m, "editor-deck-placed", count = fields.len()));
                Edit::DrawFrom(deck.to_owned(), fields)
            }),
            (Self::Mend { problem, fix }, _) => {
                let problem = reader.review(document).problems.into_iter().nth(problem);
                problem.and_then(|problem| {
                    let fix = document.fixes(&problem).into_iter().nth(fix)?;
                    Some(Edit::Fix(problem, fix))
                })
            }
            (Self::Tune { minutes, players }, _) => {
                Some(tune(document, minutes, players, made, m)?)
            }
            _ => None,
        })
    }
}

fn set_text(document: &Document, place: &Place, new: &str, language: Option<&str>) -> Option<Edit> {
    let old = document.value(place).and_then(Value::text);
    let text = match language {
        None => Some(Text(Wording::Shared(new.to_owned()))).filter(|_| !new.is_empty()),
        Some(tag) => wording::with_version(old, language_tag(tag)?, new),
    };
    // A question or an item that is being typed anew keeps its place.
    let stays = matches!(place.steps().last(), Some(Step::Key(Key::Ask) | Step::Item(_)));
    Some(match text.or_else(|| (stays && old.is_some()).then(wording::blank)) {
        Some(text) => Edit::Set(place.clone(), text.into()),
        None => Edit::Clear(place.clone()),
    })
}

fn remove_blanks(document: &Document, list: &Place) -> Edit {
    let blank = wording::blank();
    let items = (0..document.item_count(list)).rev().map(|index| list.item(index));
    let blanks = items.filter(|item| document.value(item).and_then(Value::text) == Some(&blank));
    Edit::All(blanks.map(Edit::Clear).collect())
}

fn enter(
    document: &Document,
    place: &Place,
    typed: &str,
    m: Messages,
) -> Result<Option<Edit>, String> {
    let slot = Slot::at(place.clone());
    Ok(match (place.kind(), place.steps().last()) {
        (_, Some(Step::Deck(_))) if typed.is_empty() => {
            return Err(tr!(m, "editor-want-deck-name"));
        }
        (_, Some(Step::Deck(old))) => {
            Some(Edit::RenameDeck { old: old.clone(), new: typed.into() })
        }
        (Kind::Keyword { .. } | Kind::Icon | Kind::DeckName, _) if typed.is_empty() => slot.clear(),
        (Kind::Keyword { words, .. }, _) => {
            words.iter().find(|&&word| word == typed).map(|word| slot.set(Value::Keyword(word)))
        }
        (Kind::Icon | Kind::DeckName | Kind::File, _) => {
            Some(slot.set(Value::Name(typed.to_owned())))
        }
        _ => {
            let Some(question) = controls::number_question(document, place) else {
                return Ok(None);
            };
            question.read(&[typed], m)?.into_iter().find_map(|command| match command {
                Command::Edit(edit) => Some(edit),
                _ => None,
            })
        }
    })
}

/// The effect starts with a value that works, so that the picture shows it at once.
fn set_effect(document: &Document, place: &Place, id: &str, m: Messages) -> Option<Edit> {
    match id {
        NOTHING => return Some(effect::nothing(place, m).1),
        USUAL => return Some(Edit::Clear(place.clone())),
        _ => {}
    }
    let choice =
        Choice::all(document, place).into_iter().find(|&choice| controls::id(choice) == id)?;
    let (table, finish) = (document.table(place), i64::from(document.finish()));
    if Choice::of(table, place) == Some(choice) {
        return Some(Edit::All(Vec::new()));
    }
    let slot = choice.slot(table, place);
    Some(match choice.key.kind() {
        Kind::Number { bounds: Bounds::Field, .. } => {
            let ahead = place.field().unwrap_or(document.start()) + 2 * DEFAULT_STEPS;
            slot.set(ahead.min(finish).into())
        }
        Kind::Number { bounds: Bounds::Steps, .. } => {
            let steps = table.number(choice.key).map_or(DEFAULT_STEPS, i64::saturating_abs);
            slot.set(steps.clamp(1, finish).into())
        }
        Kind::DeckName => match document.deck_names().into_iter().next() {
            Some(name) => slot.set(Value::Name(name)),
            None => {
                let name = tr!(m, "edit-questions-deck");
                let deck = Edit::SetDeck(name.clone(), deck_of([blank_question()]));
                Edit::All(vec![slot.set(Value::Name(name)), deck])
            }
        },
        _ => slot.set(choice.example(document)),
    })
}

/// A new file leaves the picture's description as it is.
fn set_pictures(document: &Document, place: &Place, files: Vec<String>) -> Option<Edit> {
    let mut pictures = files.into_iter().map(|file| Picture { file, description: None });
    Some(match place.kind() {
        Kind::List { item: Kind::Table(Section::Picture), .. } => {
            Edit::Push(place.clone(), pictures.map(|new| Fragment::of(&new.to_draft())).collect())
        }
        Kind::Table(Section::Field) => {
            set_pictures(document, &place.key(Key::Picture), vec![pictures.next()?.file])?
        }
        Kind::Table(Section::Picture) if document.has(place) => {
            Edit::Set(place.key(Key::File), Value::Name(pictures.next()?.file))
        }
        Kind::Table(Section::Picture) => {
            Edit::Set(place.clone(), pictures.next()?.to_draft().into())
        }
        _ => return None,
    })
}

fn blank_question() -> Draft {
    Draft::default().with(Key::Ask, wording::blank())
}

fn deck_of(cards: impl IntoIterator<Item = Draft>) -> Draft {
    Draft::default().with_items(Key::Cards, cards)
}

fn free_deck_name(document: &Document, wanted: &str) -> String {
    let taken = document.deck_names();
    let numbered = (2..).map(|number| format!("{wanted} {number}"));
    let mut names = [wanted.to_owned()].into_iter().chain(numbered);
    names.find(|name| !taken.iter().any(|other| is_same_deck(other, name))).unwrap_or_default()
}

fn add_cards(
    document: &Document,
    place: &Place,
    cards: Vec<Draft>,
    made: &mut Made,
    m: Messages,
) -> Option<Edit> {
    if place.kind() == Kind::Decks {
        let name = free_deck_name(document, &tr!(m, "edit-questions-deck"));
        let fields = document.free_fields(DEFAULT_SPACING);
        made.notice = Some(tr!(m, "edit-deck-made", count = fields.len()));
        made.added = Some(Place::of_deck(&name).key(Key::Cards).item(0));
        let deck = Edit::SetDeck(name.clone(), deck_of(cards));
        return Some(Edit::All(vec![Edit::DrawFrom(name, fields), deck]));
    }
    made.added = Some(place.item(document.item_count(place)));
    let add = Edit::Push(place.clone(), cards.iter().map(Fragment::of).collect());
    (place.item(0).section() == Some(Section::Card)).then_some(add)
}

fn paste(
    document: &Document,
    place: &Place,
    text: &str,
    made: &mut Made,
    m: Messages,
) -> Result<Option<Edit>, String> {
    let Attempt { name, outcome, .. } = Attempt::pasted(text, m)?;
    let reading = outcome.map_err(|doubt| words::import::doubt::cause(&doubt, &name, m))?;
    let add = add_cards(document, place, reading.cards(), made, m);
    let added = tr!(m, "editor-imported", what = words::import::count(&reading, m));
    let left_out = words::import::left_out(&reading.left_out, m);
    let lines: Vec<_> = [added].into_iter().chain(made.notice.take()).chain(left_out).collect();
    made.notice = Some(lines.join("\n"));

    let last = place.item(document.item_count(place).saturating_sub(1));
    if *document.table(&last) != blank_question() {
        return Ok(add);
    }
    made.added = Some(last.clone());
    Ok(add.map(|add| Edit::All(vec![add, Edit::Clear(last)])))
}

fn tune(
    document: &Document,
    wanted: u16,
    players: usize,
    made: &mut Made,
    m: Messages,
) -> Result<Edit, String> {
    let wanted = f64::from(wanted.max(1));
    let closest = tune::closest(document, players.clamp(1, MAX_PLAYERS), wanted);
    let (fields, minutes) = closest.ok_or_else(|| tr!(m, "edit-cannot-tune"))?;
    made.notice = Some(if (minutes - wanted).abs() <= (TOLERANCE * wanted).max(0.5) {
        tr!(m, "edit-tuned", fields = fields)
    } else if minutes > wanted {
        let with = if document.allows(Key::Dice) { "dice" } else { "other" };
        tr!(m, "edit-tuned-shortest", fields = fields, with = with)
    } else {
        tr!(m, "edit-tuned-longest", fields = fields)
    });
    Ok(Edit::Stretch(fields))
}
