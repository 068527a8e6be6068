//! Questions and tasks, and what follows from an answer.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::action::{Action, Movement};
use super::draft::{Draft, Value};
use super::options;
use super::picture::Picture;
use super::schema::Key;
use super::text::{Text, Wording, language_tag};

/// A question or, if it has no answer, a task.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Question {
    pub(crate) ask: Text,
    #[doc(hidden)]
    pub picture: Option<Box<Picture>>,
    #[doc(hidden)]
    pub answer: Option<Text>,
    /// With these it is multiple choice.
    #[doc(hidden)]
    pub wrong_answers: Vec<Text>,
    /// The right answer's place among the options, from 1, if the author fixed their order.
    answer_position: Option<u8>,
    is_typed: bool,
    also_right: Vec<Text>,
    explanation: Option<Text>,
    ask_language: Option<String>,
    answer_language: Option<String>,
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

    /// What is shown after the answer.
    pub fn explanation(&self) -> Option<&Text> {
        self.explanation.as_ref()
    }

    /// Whether the player types the answer, for [`accepts`](Self::accepts) to judge.
    pub fn is_typed(&self) -> bool {
        self.is_typed
    }

    /// Whether what was typed is the answer, or one of its other spellings, in any language.
    ///
    /// Letter case, extra spaces, a full stop after a word and a decimal comma are forgiven. Accents are not.
    ///
    /// ```
    /// # use race_core::{Board, Effect};
    /// let board = Board::from_toml("finish = 9\nfields.3 = { ask = '?', answer = 'Łódź' }")?;
    /// let effect = board.field(3).and_then(|field| field.effect());
    /// let Some(Effect::Ask(question)) = effect else { unreachable!() };
    /// assert!(question.accepts(" łódź") && !question.accepts("Lodz"));
    /// # Ok::<(), race_core::BoardError>(())
    /// ```
    pub fn accepts(&self, typed: &str) -> bool {
        let (typed, spellings) = (comparable(typed), self.answer.iter().chain(&self.also_right));
        spellings.flat_map(Text::versions).any(|spelling| comparable(spelling) == typed)
    }

    /// The other spellings that count as right.
    #[doc(hidden)]
    pub fn also_right(&self) -> &[Text] {
        &self.also_right
    }

    /// The tag of the language that is asked in, if the author named it.
    #[doc(hidden)]
    pub fn ask_language(&self) -> Option<&str> {
        self.ask_language.as_deref()
    }

    /// The same for the answer and the other options.
    #[doc(hidden)]
    pub fn answer_language(&self) -> Option<&str> {
        self.answer_language.as_deref()
    }

    /// The options of a multiple-choice question as they are shown, each with whether it is right.
    ///
    /// `shuffle` gives the numbers below a count in a random order. It is not used if the author
    /// fixed the order, and it never moves an option such as "none of the above" from the end.
    #[doc(hidden)]
    pub fn options(&self, shuffle: impl FnOnce(usize) -> Vec<usize>) -> Vec<(&Text, bool)> {
        let Some(answer) = self.answer.as_ref().filter(|_| !self.wrong_answers.is_empty()) else {
            return Vec::new();
        };
        let mut listed: Vec<_> = self.wrong_answers.iter().map(|wrong| (wrong, false)).collect();
        if let Some(position) = self.answer_position {
            listed.insert(usize::from(position).clamp(1, listed.len() + 1) - 1, (answer, true));
            return listed;
        }
        listed.insert(0, (answer, true));
        let mut shuffled: Vec<_> = shuffle(listed.len()).into_iter().map(|at| listed[at]).collect();
        shuffled.sort_by_cached_key(|(option, _)| option.versions().map(options::summary).max());
        // Everybody expects "true" before "false", and would misread the other order.
        let truth = |option: &Text| option.versions().find_map(options::truth);
        if let [(first, _), (second, _)] = shuffled[..]
            && (truth(first), truth(second)) == (Some(false), Some(true))
        {
            shuffled.reverse();
        }
        shuffled
    }

    pub(crate) fn from_draft(draft: &Draft) -> Option<Self> {
        let texts = |key| draft.items(key).filter_map(Value::text).cloned().collect();
        let language = |key| language_tag(draft.text(key)?.get("en"));
        Some(Self {
            ask: draft.text(Key::Ask)?.clone(),
            picture: draft.get(Key::Picture).and_then(Picture::from_value).map(Box::new),
            answer: draft.text(Key::Answer).cloned(),
            wrong_answers: texts(Key::WrongAnswers),
            answer_position: draft.number(Key::AnswerPosition),
            is_typed: draft.switch(Key::Typed),
            also_right: texts(Key::AlsoRight),
            explanation: draft.text(Key::Explanation).cloned(),
            ask_language: language(Key::AskLanguage),
            answer_language: language(Key::AnswerLanguage),
            consequences: Consequences::from_draft(draft),
        })
    }

    /// A card that asks it, with the usual consequences.
    #[doc(hidden)]
    pub fn to_plain_card(&self) -> Draft {
        Self { consequences: Consequences::default(), ..self.clone() }.to_draft()
    }

    pub(crate) fn to_draft(&self) -> Draft {
        let Self {
            ask,
            picture,
            answer,
            wrong_answers,
            answer_position,
            is_typed,
            also_right,
            explanation,
            ask_language,
            answer_language,
            consequences,
        } = self.clone();
        let text = |tag: String| Text(Wording::Shared(tag));
        let draft = Draft::default()
            .with(Key::Ask, ask)
            .with_some(Key::Picture, picture.as_deref().map(Picture::to_draft))
            .with_some(Key::Answer, answer)
            .with_items(Key::WrongAnswers, wrong_answers)
            .with_some(Key::AnswerPosition, answer_position)
            .with(Key::Typed, is_typed)
            .with_items(Key::AlsoRight, also_right)
            .with_some(Key::Explanation, explanation)
            .with_some(Key::AskLanguage, ask_language.map(text))
            .with_some(Key::AnswerLanguage, answer_language.map(text));
        consequences.add_to(draft)
    }
}

/// An answer without the differences that are forgiven.
fn comparable(answer: &str) -> String {
    // "Lima." is "Lima", but "..." is not "..".
    let unstopped =
        answer.trim().strip_suffix('.').filter(|rest| rest.ends_with(char::is_alphabetic));
    let words: Vec<_> = unstopped.unwrap_or(answer).split_whitespace().collect();
    let characters: Vec<char> = words.join(" ").to_lowercase().nfc().collect();
    let is_digit = |at: usize| characters.get(at).is_some_and(char::is_ascii_digit);
    let plain = |(at, &character): (usize, &char)| match character {
        ',' if is_digit(at.wrapping_sub(1)) && is_digit(at + 1) => '.',
        // Phones and word processors put these in the place of what was typed.
        '’' => '\'',
        '−' | '–' => '-',
        _ => character,
    };
    characters.iter().enumerate().map(plain).collect()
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
        Self {
            if_right: take(|both| &mut both.if_right),
            if_wrong: take(|both| &mut both.if_wrong),
        }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Effect};

    fn question(keys: &str) -> Question {
        let board =
            Board::from_toml(&format!("finish = 9\n[fields.3]\nask = '?'\n{keys}")).unwrap();
        assert_eq!(Board::from_toml(&board.to_toml()).as_ref(), Ok(&board));
        let Some(Effect::Ask(question)) = board.field(3).unwrap().effect() else { panic!() };
        Question::clone(question)
    }

    /// The options after a shuffle that reverses them, with a star at the right one.
    fn shown(keys: &str) -> String {
        let question = question(keys);
        let options = question.options(|count| (0..count).rev().collect());
        let mark = |&(option, is_right): &(&Text, bool)| {
            format!("{}{}", option.get("en"), if is_right { "*" } else { "" })
        };
        options.iter().map(mark).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn options_are_shuffled_unless_the_answer_has_a_position() {
        let keys = "answer = 'c'\nwrong_answers = ['a', 'b', 'd']";
        assert_eq!(shown(keys), "d|b|a|c*");
        assert_eq!(shown(&format!("{keys}\nanswer_position = 3")), "a|b|c*|d");
        assert_eq!(shown(&format!("{keys}\nanswer_position = 4")), "a|b|d|c*");
    }

    #[test]
    fn true_comes_before_false() {
        assert_eq!(shown("answer = 'True'\nwrong_answers = ['False']"), "True*|False");
        assert_eq!(shown("answer = 'Fałsz'\nwrong_answers = ['Prawda']"), "Prawda|Fałsz*");
        assert_eq!(shown("answer = 'tak'\nwrong_answers = ['nie']"), "tak*|nie");
    }

    #[test]
    fn all_and_then_none_of_the_above_stay_last() {
        assert_eq!(
            shown("answer = 'a'\nwrong_answers = ['b', 'All of the above', 'None of these']"),
            "b|a*|All of the above|None of these"
        );
        assert_eq!(
            shown("answer = 'a'\nwrong_answers = [{ en = 'x', pl = 'Żadne z powyższych' }]"),
            "a*|x"
        );
    }

    #[test]
    fn a_typed_answer_is_forgiven_its_case_spaces_and_comma_but_not_its_accents() {
        let question = question(
            "answer = { en = 'Café 2.5', pl = \"Kawa\" }\ntyped = true\nalso_right = [\"l'eau\"]\n\
             explanation = 'So.'\nask_language = 'es'\nanswer_language = 'PT_br'",
        );
        for right in ["café 2.5", "  CAFÉ  2,5 ", "cafe\u{301} 2.5", "kawa.", "L’eau"] {
            assert!(question.accepts(right), "{right}");
        }
        for wrong in ["cafe 2.5", "café 25", "café", ""] {
            assert!(!question.accepts(wrong), "{wrong}");
        }
        assert_eq!(question.answer_language(), Some("pt-BR"));
    }
}
