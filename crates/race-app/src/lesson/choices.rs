//! The importer's options, as a page holds them.

use std::collections::BTreeMap;

use encoding_rs::Encoding;
use race_core::board::text::language_tag;
use race_import::{
    Answering, Answers, Column, Dates, Delimiter, Layout, Options, Pointer, Reading, Role,
};
use serde::{Deserialize, Serialize};

/// What the user has said about a list. Whatever is missing has to be proved by the list.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub struct Choices {
    pub(super) sheet: Option<String>,
    pub(super) encoding: Option<String>,
    pub(super) delimiter: Option<String>,
    pub(super) has_header: Option<bool>,
    /// From column A on.
    #[cfg_attr(test, ts(as = "Option<Vec<crate::view::typescript::ColumnRole>>"))]
    pub(super) roles: Option<Vec<Role>>,
    #[cfg_attr(test, ts(as = "Option<String>"))]
    pub(super) pointer: Option<Pointer>,
    /// The column of the right option, by the number of its row.
    pub(super) marks: BTreeMap<u32, u32>,
    #[cfg_attr(test, ts(as = "Option<String>"))]
    pub(super) dates: Option<Dates>,
    pub(super) is_html: Option<bool>,
    #[cfg_attr(test, ts(type = r#""asListed" | "multipleChoice" | "typed""#))]
    pub(super) answering: Answering,
    pub(super) is_both_ways: bool,
    /// Those of the questions and of the answers.
    pub(super) languages: Option<[String; 2]>,
}

impl Choices {
    /// Whether there are options, and only the user can say which of them is right in each row.
    pub(super) fn needs_marks(&self) -> bool {
        let has = |role| self.roles.iter().flatten().any(|&its| its == role);
        has(Role::Option) && ![Role::Correct, Role::Answer, Role::Wrong].into_iter().any(has)
    }

    pub(super) fn options(&self) -> Options {
        let marks = self.marks.iter().map(|(&row, &column)| (row, Column(column)));
        let encoding = |name: &String| Encoding::for_label_no_replacement(name.as_bytes());
        let tags = |[ask, answer]: &[String; 2]| Some([language_tag(ask)?, language_tag(answer)?]);
        Options {
            sheet: self.sheet.clone(),
            encoding: self.encoding.as_ref().and_then(encoding),
            delimiter: self.delimiter.as_deref().map(Delimiter::from),
            has_header: self.has_header,
            roles: self.roles.clone(),
            pointer: self.pointer,
            marks: self.needs_marks().then(|| marks.collect()),
            dates: self.dates,
            is_html: self.is_html,
            answering: self.answering,
            is_both_ways: self.is_both_ways,
            languages: self.languages.as_ref().and_then(tags),
        }
    }
}

impl From<Options> for Choices {
    fn from(options: Options) -> Self {
        let marks = options.marks.into_iter().flatten();
        Self {
            sheet: options.sheet,
            encoding: options.encoding.map(|encoding| encoding.name().to_owned()),
            delimiter: options.delimiter.map(|delimiter| delimiter.to_string()),
            has_header: options.has_header,
            roles: options.roles,
            pointer: options.pointer,
            marks: marks.map(|(row, column)| (row, column.0)).collect(),
            dates: options.dates,
            is_html: options.is_html,
            answering: options.answering,
            is_both_ways: options.is_both_ways,
            languages: options.languages,
        }
    }
}

/// The options that ask a word list the other way round.
pub(crate) fn swapped(reading: &Reading, now: &Options) -> Option<Options> {
    let layout = reading.layout.as_ref()?;
    let Answers::Given { answer, wrong } = &layout.answers else { return None };
    let answers = Answers::Given { answer: layout.question, wrong: Vec::new() };
    let swapped = Layout { question: *answer, answers, also_right: Vec::new(), ..*layout };
    let languages = now.languages.clone().map(|[ask, answer]| [answer, ask]);
    wrong.is_empty().then(|| Options { languages, ..swapped.as_options(now) })
}
