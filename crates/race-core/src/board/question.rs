//! Questions and tasks, and what follows from an answer.

use std::sync::Arc;

use super::action::{Action, Movement};
use super::draft::{Draft, Value};
use super::schema::Key;
use super::text::Text;

/// A question or, if it has no answer, a task.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Question {
    pub(crate) ask: Text,
    #[doc(hidden)]
    pub answer: Option<Text>,
    /// With these it is multiple choice.
    #[doc(hidden)]
    pub wrong_answers: Vec<Text>,
    #[doc(hidden)]
    pub consequences: Consequences,
}

impl Question {
    /// What is asked.
    pub fn ask(&self) -> &Text {
        &self.ask
    }

    /// The right answer, unless it is a task.
    pub fn answer(&self) -> Option<&Text> {
        self.answer.as_ref()
    }

    pub(crate) fn from_draft(draft: &Draft) -> Option<Self> {
        let wrong_answers = draft.items(Key::WrongAnswers).filter_map(Value::text);
        Some(Self {
            ask: draft.text(Key::Ask)?.clone(),
            answer: draft.text(Key::Answer).cloned(),
            wrong_answers: wrong_answers.cloned().collect(),
            consequences: Consequences::from_draft(draft),
        })
    }

    pub(crate) fn to_draft(&self) -> Draft {
        let Self { ask, answer, wrong_answers, consequences } = self.clone();
        let draft = Draft::default().with(Key::Ask, ask).with_some(Key::Answer, answer);
        consequences.add_to(draft.with_items(Key::WrongAnswers, wrong_answers))
    }
}

/// An `if_right` and an `if_wrong`, each where it is given. Cloning them is cheap.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Consequences {
    if_right: Option<Arc<Consequence>>,
    if_wrong: Option<Arc<Consequence>>,
}

/// What follows from an answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Consequence {
    pub text: Option<Text>,
    pub action: Action,
}

impl Consequences {
    /// The one that is given for a right answer, or for a wrong one.
    pub fn given(&self, is_right: bool) -> Option<&Consequence> {
        if is_right { self.if_right.as_deref() } else { self.if_wrong.as_deref() }
    }

    /// What an answer does. Unless told, a right one does nothing and a wrong one goes `back`.
    pub fn action(&self, is_right: bool) -> Action {
        let usual = Action { movement: (!is_right).then_some(Movement::Back), ..Action::default() };
        self.given(is_right).map_or(usual, |consequence| consequence.action)
    }

    /// A card's own, with each that it lacks taken from whatever drew it.
    pub fn or(&self, drawer: &Self) -> Self {
        Self {
            if_right: self.if_right.as_ref().or(drawer.if_right.as_ref()).cloned(),
            if_wrong: self.if_wrong.as_ref().or(drawer.if_wrong.as_ref()).cloned(),
        }
    }

    /// Undoes [`or`](Self::or) for a drawer's cards: takes out, and gives, what they had from it.
    pub fn take_shared(cards: &mut [&mut Self]) -> Self {
        let mut take = |side: fn(&mut Self) -> &mut Option<Arc<Consequence>>| {
            let all: Vec<_> =
                cards.iter_mut().map(|card| side(card).clone()).collect::<Option<_>>()?;
            let users = |one: &Arc<_>| all.iter().filter(|other| Arc::ptr_eq(one, other)).count();
            let shared = all.iter().find(|one| users(one) > 1)?;
            for card in cards.iter_mut() {
                side(card).take_if(|own| Arc::ptr_eq(own, shared));
            }
            Some(shared.clone())
        };
        Self { if_right: take(|it| &mut it.if_right), if_wrong: take(|it| &mut it.if_wrong) }
    }

    pub fn from_draft(draft: &Draft) -> Self {
        let read = |key| {
            let table = draft.get(key)?.table();
            let text = table.text(Key::Text).cloned();
            Some(Arc::new(Consequence { text, action: Action::from_draft(table) }))
        };
        Self { if_right: read(Key::IfRight), if_wrong: read(Key::IfWrong) }
    }

    pub fn add_to(&self, draft: Draft) -> Draft {
        let write = |Consequence { text, action }: &Consequence| {
            action.to_draft().with_some(Key::Text, text.clone())
        };
        let [if_right, if_wrong] = [true, false].map(|is_right| self.given(is_right).map(write));
        draft.with_some(Key::IfRight, if_right).with_some(Key::IfWrong, if_wrong)
    }
}
