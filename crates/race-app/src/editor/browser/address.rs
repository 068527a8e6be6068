//! How a page names a place, together with what it saw there.
//!
//! In `decks/quiz/cards/5@9f3a…/answer`, the part before `@` is the path to the place's owner: a
//! card, a field or a setting. A fingerprint of the owner follows, and then the rest of the path.

use std::hash::{DefaultHasher, Hash, Hasher};

use race_core::board::place::{Place, Step};
use race_core::board::schema::{Key, Kind};
use race_core::board::spelling;
use race_core::format::write;
use race_edit::Document;

pub struct Address {
    pub place: Place,
    /// The address up to the end of its fingerprint.
    pub of_owner: String,
    seen: String,
}

impl Address {
    pub fn parse(address: &str) -> Option<Self> {
        let (owner, rest) = address.split_once('@')?;
        let (seen, rest) = rest.split_once('/').unwrap_or((rest, ""));
        let place = parse_path(&format!("{owner}/{rest}"))?;
        Some(Self { place, of_owner: format!("{owner}@{seen}"), seen: seen.to_owned() })
    }

    /// Where the place is now, unless its owner has changed. A card is followed through its deck.
    pub fn find(&self, document: &Document) -> Option<Place> {
        let owner = owner(&self.place);
        let is_as_seen = |owner: &Place| fingerprint(document, owner) == self.seen;
        if is_as_seen(&owner) {
            return Some(self.place.clone());
        }
        let (list, rest) = (owner.parent(), &self.place.steps()[owner.steps().len()..]);
        let cards = (0..document.item_count(&list)).map(|index| list.item(index));
        let [moved] = <[Place; 1]>::try_from(cards.filter(is_as_seen).collect::<Vec<_>>()).ok()?;
        Some(rest.iter().fold(moved, |place, step| place.join(step.clone())))
    }
}

/// The address of a place in the document as it is now.
pub fn of(document: &Document, place: &Place) -> String {
    let owner = owner(place);
    let rest = place.steps()[owner.steps().len()..].iter().map(|step| format!("/{}", name(step)));
    format!("{}@{}{}", path(&owner), fingerprint(document, &owner), rest.collect::<String>())
}

/// The card of a deck, the field or the setting that a place belongs to.
pub fn owner(place: &Place) -> Place {
    let length = match place.steps() {
        [Step::Key(Key::Decks), _, Step::Key(Key::Cards), ..] => 4,
        [Step::Key(Key::Decks), ..] => 3,
        [Step::Key(Key::Fields | Key::Rules), ..] => 2,
        _ => 1,
    };
    place.ancestors().nth(length).unwrap_or_else(|| place.clone())
}

fn fingerprint(document: &Document, owner: &Place) -> String {
    let mut hasher = DefaultHasher::new();
    owner.deck().map(|name| document.has(&Place::of_deck(name))).hash(&mut hasher);
    // Once a field has been added or removed, a number may be that of another field.
    owner.field().map(|_| document.finish()).hash(&mut hasher);
    match owner.steps() {
        [] => document.text().hash(&mut hasher),
        // A deck stays the same deck whatever happens to its cards.
        [Step::Key(Key::Decks)] | [_, Step::Deck(_)] | [_, _, Step::Key(Key::Cards)] => {}
        _ => document.value(owner).map(write::inline).hash(&mut hasher),
    }
    format!("{:016x}", hasher.finish())
}

/// `fields/7/chance/0`
pub fn path(place: &Place) -> String {
    place.steps().iter().map(name).collect::<Vec<_>>().join("/")
}

/// A deck's name is escaped, and marked so that even an empty one is a step.
fn name(step: &Step) -> String {
    match step {
        Step::Deck(name) => {
            format!("~{}", name.replace('%', "%25").replace('/', "%2F").replace('@', "%40"))
        }
        _ => step.to_string(),
    }
}

pub fn parse_path(path: &str) -> Option<Place> {
    path.split('/').filter(|name| !name.is_empty()).try_fold(Place::TOP, |place, name| {
        Some(place.join(match place.kind() {
            Kind::Table(section) => Step::Key(spelling::find_key(name, section)?),
            Kind::Fields => Step::Field(name.parse::<u16>().ok()?.into()),
            Kind::List { .. } => Step::Item(name.parse::<u16>().ok()?.into()),
            Kind::Decks => {
                let name = name.strip_prefix('~')?.replace("%40", "@").replace("%2F", "/");
                Step::Deck(name.replace("%25", "%"))
            }
            _ => return None,
        }))
    })
}
