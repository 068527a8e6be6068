//! Copying and pasting pieces of a board.

use race_core::board::draft::{Draft, Value};
use race_core::board::place::{Place, Step};
use race_core::board::schema::{Key, Role, Section};
use race_edit::{Document, Edit, Fragment};

use super::forms::Subject;

/// The last thing copied of each kind.
#[derive(Default)]
pub struct Clipboard {
    tables: Vec<(Section, Fragment)>,
    effect: Option<Draft>,
    text: Option<Value>,
}

impl Clipboard {
    /// Gives `None` if the subject cannot be copied.
    pub fn copy(&mut self, subject: &Subject, document: &Document) -> Option<()> {
        match subject {
            Subject::Table(place) => {
                let section = place.section()?;
                self.tables.retain(|(its_section, _)| *its_section != section);
                self.tables.push((section, document.copy(place)));
            }
            Subject::Effect(place) => {
                let effect = document.table(place).effect();
                // Only an action fits every table that has an effect.
                let is_action =
                    |(key, _): (Key, _)| matches!(key.role(), Role::Movement | Role::Extra);
                (effect != Draft::default() && effect.entries().all(is_action)).then_some(())?;
                self.effect = Some(effect);
            }
            Subject::Text(place) => self.text = Some(document.value(place)?.clone()),
            Subject::List(_) | Subject::Setting(_) => return None,
        }
        Some(())
    }

    /// The edit that pastes, if something that fits has been copied. An item is added to its list.
    pub fn paste(&self, subject: Subject) -> Option<Edit> {
        Some(match subject {
            Subject::Table(place) if matches!(place.steps().last(), Some(Step::Item(_))) => {
                Edit::Push(place.parent(), vec![self.table_for(&place)?])
            }
            Subject::Table(place) => Edit::Paste(place.clone(), self.table_for(&place)?),
            Subject::List(place) => {
                Edit::Push(place.clone(), vec![self.table_for(&place.item(0))?])
            }
            Subject::Effect(place) if place.section() == Some(Section::Throw) => return None,
            Subject::Effect(place) => Edit::SetEffect(place, self.effect.clone()?),
            Subject::Text(place) => Edit::Set(place, self.text.clone()?),
            Subject::Setting(_) => return None,
        })
    }

    fn table_for(&self, place: &Place) -> Option<Fragment> {
        let copied = self.tables.iter().find(|(section, _)| Some(*section) == place.section());
        copied.map(|(_, fragment)| fragment.clone())
    }
}
