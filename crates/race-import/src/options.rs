//! What the user says about a list.

use std::collections::BTreeMap;

use encoding_rs::Encoding;

use crate::{Column, Delimiter, Pointer, Role};

/// Whatever is `None` has to be proved by the file.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Options {
    /// A sheet's name, or its number from 1.
    pub sheet: Option<String>,
    pub encoding: Option<&'static Encoding>,
    pub delimiter: Option<Delimiter>,
    pub has_header: Option<bool>,
    /// What each column holds, from A on.
    pub roles: Option<Vec<Role>>,
    pub pointer: Option<Pointer>,
    /// The right option of each row, by the row's number, where no column says which it is.
    pub marks: Option<BTreeMap<u32, Column>>,
    pub dates: Option<Dates>,
    /// Whether tags and entities in the cells are formatting, and not a part of the text.
    pub is_html: Option<bool>,
    /// How the questions that have no wrong answers of their own are answered.
    pub answering: Answering,
    /// Whether each such question is also asked the other way round.
    pub is_both_ways: bool,
    /// The language tags of the questions and of the answers.
    pub languages: Option<[String; 2]>,
}

/// What to make of dates that may have been typed as fractions.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "camelCase")]
pub enum Dates {
    Keep,
    #[value(name = "day/month")]
    DayOverMonth,
    #[value(name = "month/day")]
    MonthOverDay,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Answering {
    /// Aloud, unless the file says that the answer is typed.
    #[default]
    AsListed,
    /// The wrong options are the answers of other rows.
    MultipleChoice,
    Typed,
}
