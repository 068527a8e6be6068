//! Visits the values of a file as the schema directs.

use rustc_hash::FxHashMap;

use super::outline::{Id, Outline, ROOT};
use race_core::board::schema::{Key, Kind, Section};
use race_core::board::spelling;

/// A value without parts.
#[derive(Debug, Clone, Copy)]
pub struct Leaf {
    pub id: Id,
    pub kind: Kind,
    /// The field that it belongs to, if any.
    pub field: Option<i64>,
}

/// What each word has turned out to be in a section. A large board repeats a few thousands of times.
type KnownKeys<'a> = FxHashMap<(Section, &'a str), Option<Key>>;

impl Outline {
    /// Visits every such value that stands under keys of the board format.
    pub fn walk(&self, visit: &mut impl FnMut(Leaf)) {
        self.walk_from(ROOT, Kind::Table(Section::Top), None, &mut KnownKeys::default(), visit);
    }

    fn walk_from<'a>(
        &'a self,
        id: Id,
        kind: Kind,
        field: Option<i64>,
        known: &mut KnownKeys<'a>,
        visit: &mut impl FnMut(Leaf),
    ) {
        use Kind::*;
        if let Number { .. } | Switch { .. } | Keyword { .. } | Text | Answer | DeckName | Icon =
            kind
        {
            return visit(Leaf { id, kind, field });
        }
        for child in self.children(id) {
            let inner = match kind {
                List { item, .. } => Some((*item, field)),
                Table(section) => {
                    let key = known.entry((section, self.source(&self.nodes[child].key)));
                    let key = key.or_insert_with(|| spelling::find_key(&self.name(child), section));
                    key.map(|key| (key.kind(), field))
                }
                Fields => {
                    spelling::number(&self.name(child)).map(|it| (Table(Section::Field), Some(it)))
                }
                Decks => Some((Table(Section::Deck), None)),
                Number { .. }
                | Switch { .. }
                | Keyword { .. }
                | Text
                | Answer
                | DeckName
                | Language
                | Icon => None,
            };
            if let Some((kind, field)) = inner {
                self.walk_from(child, kind, field, known, visit);
            }
        }
    }
}
