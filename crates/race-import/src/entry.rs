//! Makes the questions that a file lists fit for cards, or says why one is not.

use std::collections::BTreeSet;

use race_core::board::draft::Draft;
use race_core::board::limits;
use race_core::board::options::naming_others;
use race_core::board::schema::Key;
use race_core::board::text::{Text, Wording};

use crate::html::PICTURE;
use crate::labels::{self, Labels};
use crate::script::UNDERLINE;
use crate::table::tidy;
use crate::{Column, Illustration, Obstacle, columns};

/// A question or, with no answer, a task. Its JSON has the keys of a card.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    /// Its row in a table, its first line in a text, or its number in JSON.
    #[serde(skip)]
    pub row: u32,
    /// It may be empty if there is a picture.
    pub ask: String,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Illustration>,
    pub answer: Option<String>,
    /// Each unlike the answer and the others.
    #[serde(default)]
    pub wrong_answers: Vec<String>,
    /// The right answer's place among the options, from 1, if they keep their order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer_position: Option<u8>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub typed: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also_right: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ask_language: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer_language: Option<String>,
}

/// A row that makes no card.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LeftOut {
    pub row: u32,
    /// Its question, or else its first cell.
    pub text: String,
    pub reason: Reason,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reason {
    NoQuestion,
    NoAnswer,
    /// What the key says.
    NoSuchOption(String),
    /// A wrong answer has a star or a tick, with which some mark the right one.
    Starred(Column),
    /// This option speaks of the others, which would not stay as they are.
    NamesOptions(String),
    /// With only one of its right options, "The primary colours are" would teach something false.
    SeveralRight,
    /// Past [`limits::TEXT`].
    TooLong,
    /// A formula's error, such as `#DIV/0!`.
    FormulaError(Column),
    Uncomputed(Column),
    /// It has more cells than the other rows, so they have probably shifted.
    Overlong,
    /// It has a picture that cannot be kept, or needs a sound.
    Picture(Obstacle),
    /// It speaks of an underlined or bold word that it would not show.
    Emphasis,
    /// A kind of question that no card can ask, such as matching.
    OtherKind,
}

/// A question as its file has it.
#[derive(Debug, Clone, Default)]
pub(crate) struct Item {
    pub row: u32,
    pub ask: String,
    pub picture: Option<Illustration>,
    /// None for a task. If the answer is typed, these are its spellings.
    pub right: Vec<String>,
    /// In the author's order, with `""` for a gap. The right ones may be among them or not.
    pub options: Vec<String>,
    pub is_typed: bool,
    pub explanation: Option<String>,
    pub languages: [Option<String>; 2],
    /// Whether the order of the options holds even if the answer is always in one place.
    pub is_ordered: bool,
    /// Why its reader could make no question of it.
    pub fault: Option<Reason>,
}

impl Item {
    pub fn faulty(row: u32, ask: &str, reason: Reason) -> Self {
        Self { row, ask: ask.to_owned(), fault: Some(reason), ..Self::default() }
    }

    fn texts(&mut self) -> impl Iterator<Item = &mut String> {
        [&mut self.ask].into_iter().chain(&mut self.right).chain(&mut self.options)
    }

    /// The options and the right answers, of which some may be among both.
    fn labels(&self) -> Option<Labels> {
        let all = self.options.iter().chain(&self.right).map(String::as_str);
        Labels::of(all.filter(|text| !text.is_empty()))
    }

    /// Drops the options' own labels. They give the order if the right answer stood apart.
    fn drop_labels(&mut self) {
        if self.right.iter().any(|right| !self.options.contains(right)) {
            self.options.retain(|option| !option.is_empty());
            self.options.extend(self.right.clone());
            self.options.sort_by_key(|option| labels::split(option).map(|label| label.index));
        }
        for text in self.right.iter_mut().chain(&mut self.options) {
            *text = labels::without_label(text).to_owned();
        }
    }

    fn check(&mut self) -> Result<(), Reason> {
        let is_heard = self.ask.contains(SOUND) && self.ask.contains('?');
        self.texts().for_each(|text| *text = without_sounds(text));
        let is_underlined = self.texts().any(|text| text.contains(UNDERLINE));
        if is_heard || self.texts().any(|text| text.contains(PICTURE)) {
            Err(Reason::Picture(Obstacle::OtherKind))
        } else if self.ask.contains("{{c") && self.ask.contains("::") {
            // This is one of Anki's texts with gaps.
            Err(Reason::OtherKind)
        } else if let Some(fault) = self.fault.take() {
            Err(fault)
        } else if self.ask.is_empty() && self.picture.is_none() {
            Err(Reason::NoQuestion)
        } else if self.right.iter().any(String::is_empty) {
            Err(Reason::NoAnswer)
        } else if self.texts().any(|text| text.chars().count() > limits::TEXT) {
            Err(Reason::TooLong)
        } else if !is_underlined && columns::speaks_of_emphasis(&self.ask) {
            Err(Reason::Emphasis)
        } else {
            Ok(())
        }
    }

    fn to_entry(&self) -> Result<Entry, Reason> {
        let [ask_language, answer_language] = self.languages.clone();
        let mut entry = Entry {
            row: self.row,
            ask: self.ask.clone(),
            picture: self.picture.clone().map(|picture| picture.keeping_secret(&self.right)),
            answer: self.right.first().cloned(),
            explanation: self.explanation.as_deref().and_then(shortened),
            ask_language,
            answer_language,
            ..Entry::default()
        };
        match self.right.first() {
            None => (entry.explanation, entry.answer_language) = (None, None),
            Some(_) if self.is_typed => entry.make_typed(&self.right),
            Some(answer) => self.arrange(answer, &mut entry)?,
        }
        Ok(entry)
    }

    /// Keeps the right answer, and as many different wrong ones as a card holds.
    fn arrange(&self, answer: &String, entry: &mut Entry) -> Result<(), Reason> {
        if self.right.iter().any(|right| right != answer) {
            return Err(Reason::SeveralRight);
        }
        let wrong = &mut entry.wrong_answers;
        let mut position = None;
        for option in self.options.iter().filter(|option| !option.is_empty()) {
            if option == answer {
                position.get_or_insert(wrong.len() as u8 + 1);
            } else if !wrong.contains(option) && wrong.len() < limits::WRONG_ANSWERS {
                wrong.push(option.clone());
            }
        }
        if wrong.is_empty() {
            return Ok(());
        }
        // "Both A and B" is true only while A and B stay where they were.
        let last = self.options.iter().rposition(|option| !option.is_empty());
        let is_unmoved = position.is_some() && last == Some(wrong.len());
        let apart = position.is_none().then_some(answer);
        let all = self.options.iter().chain(apart).map(String::as_str);
        if !is_unmoved && let Some(option) = naming_others(all) {
            return Err(Reason::NamesOptions(option.to_owned()));
        }
        entry.answer_position = position;
        Ok(())
    }
}

impl Entry {
    pub fn to_draft(&self) -> Draft {
        let text = |text: &String| Text(Wording::Shared(text.clone()));
        Draft::default()
            .with(Key::Ask, text(&self.ask))
            .with_some(Key::Picture, self.picture.as_ref().map(|own| own.picture().to_draft()))
            .with_some(Key::Answer, self.answer.as_ref().map(text))
            .with_items(Key::WrongAnswers, self.wrong_answers.iter().map(text))
            .with_some(Key::AnswerPosition, self.answer_position)
            .with(Key::Typed, self.typed)
            .with_items(Key::AlsoRight, self.also_right.iter().map(text))
            .with_some(Key::Explanation, self.explanation.as_ref().map(text))
            .with_some(Key::AskLanguage, self.ask_language.as_ref().map(text))
            .with_some(Key::AnswerLanguage, self.answer_language.as_ref().map(text))
    }

    /// What tells its question from others. "What is this?" is another question with each picture.
    pub(crate) fn subject(&self) -> &str {
        self.picture.as_ref().map_or(&self.ask, |picture| &picture.image.name)
    }

    /// Has the answer typed, with these spellings accepted too.
    pub(crate) fn make_typed<'a>(&mut self, spellings: impl IntoIterator<Item = &'a String>) {
        self.typed = true;
        // Nobody can type an underline.
        self.answer = self.answer.as_ref().map(|answer| answer.replace(UNDERLINE, ""));
        for spelling in spellings.into_iter().map(|spelling| spelling.replace(UNDERLINE, "")) {
            let is_new =
                self.answer.as_ref() != Some(&spelling) && !self.also_right.contains(&spelling);
            if is_new && self.also_right.len() < limits::ALSO_RIGHT {
                self.also_right.push(spelling);
            }
        }
    }
}

pub(crate) fn finish(mut items: Vec<Item>) -> (Vec<Entry>, Vec<LeftOut>) {
    // `A.` could be an initial, unless nearly all questions have such labels.
    let lettered = items.iter().filter(|item| item.labels() == Some(Labels::LikeInitials)).count();
    let with_options = items.iter().filter(|item| !item.options.is_empty()).count();
    let has_no_initials = lettered > 1 && columns::is_nearly_all(lettered, with_options);

    let (mut entries, mut left_out) = (Vec::new(), Vec::new());
    for item in &mut items {
        item.texts().for_each(|text| *text = tidy(text));
        if item.labels().is_some_and(|labels| labels == Labels::Plain || has_no_initials) {
            item.drop_labels();
        }
        match item.check().and_then(|()| item.to_entry()) {
            Ok(entry) => entries.push(entry),
            Err(reason) => {
                let texts = item.texts().map(|text| text.replace(PICTURE, "").trim().to_owned());
                let text = texts.into_iter().find(|text| !text.is_empty()).unwrap_or_default();
                left_out.push(LeftOut { row: item.row, text, reason });
            }
        }
    }
    if !items.iter().any(|item| item.is_ordered) {
        shuffle_if_predictable(&mut entries);
    }
    (entries, left_out)
}

/// A right answer that is always in the same place would give itself away.
fn shuffle_if_predictable(entries: &mut [Entry]) {
    let places: BTreeSet<_> = entries.iter().filter_map(|entry| entry.answer_position).collect();
    for entry in entries.iter_mut().filter(|_| places.len() == 1) {
        if naming_others(entry.wrong_answers.iter().chain(&entry.answer).map(String::as_str))
            .is_none()
        {
            entry.answer_position = None;
        }
    }
}

/// How Anki begins the name of a recording.
const SOUND: &str = "[sound:";

/// A recording beside a word only pronounces it. Alone, it is as much a loss as a picture.
fn without_sounds(text: &str) -> String {
    let Some((before, rest)) = text.split_once(SOUND) else { return text.to_owned() };
    let after = rest.split(SOUND).map(|part| part.split_once(']').map_or("", |(_, after)| after));
    let text = tidy(&[before].into_iter().chain(after).collect::<String>());
    if text.is_empty() { PICTURE.to_string() } else { text }
}

/// A question is still sound with its explanation cut short.
fn shortened(explanation: &str) -> Option<String> {
    let text = tidy(&explanation.replace(PICTURE, ""));
    if text.chars().count() > limits::TEXT {
        return Some(text.chars().take(limits::TEXT - 1).chain(['…']).collect());
    }
    (!text.is_empty()).then_some(text)
}
