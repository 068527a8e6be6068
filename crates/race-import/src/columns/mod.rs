//! Finds the layouts that fit a table: by what the caller says, by its header, or by its cells.

mod content;
mod doubt;
mod header;
mod names;
mod pointers;
mod profile;

pub use self::doubt::Doubt;
use self::header::Header;
use self::names::Name;
use self::pointers::Fit;
pub(super) use self::pointers::SURE;
use self::profile::Profile;
pub(super) use self::profile::share;
use super::layout::{Answers, Column, Layout, Role};
use super::pointer::is_letter_or_digit;
use super::table::Table;
use super::{Error, Options};

pub(super) struct Found {
    pub header_row: Option<u32>,
    /// The rows under the header.
    pub body: Table,
    /// The likeliest first.
    pub layouts: Vec<(Layout, Option<Doubt>)>,
}

pub(super) fn find(table: &Table, options: &Options) -> Result<Found, Error> {
    let (header, mut body) = header::split(table, options.has_header);
    if header.is_none() {
        pointers::line_up(&mut body);
    }
    let mut finder = Finder { body: &body, header: header.as_ref(), options, columns: Vec::new() };
    finder.columns =
        body.columns().into_iter().map(|it| Profile::of(&body, it)).collect::<Vec<_>>();
    let mut layouts = match &options.roles {
        Some(roles) => finder.as_told(roles).ok_or(Error::ImpossibleColumns)?,
        None => finder.as_named(),
    };
    if options.pointer.is_some() && !layouts.is_empty() {
        layouts.retain(|layout| layout.pointer() == options.pointer);
        layouts.first().ok_or(Error::ImpossibleColumns)?;
    }
    let layouts = layouts.iter().map(|layout| (layout.clone(), finder.doubt(layout))).collect();
    Ok(Found { header_row: header.map(|header| header.row), body, layouts })
}

struct Finder<'a> {
    body: &'a Table,
    header: Option<&'a Header>,
    options: &'a Options,
    /// Those that hold something under the header.
    columns: Vec<Profile>,
}

impl Finder<'_> {
    fn as_told(&self, roles: &[Role]) -> Option<Vec<Layout>> {
        let with = |role| {
            let columns = (0..).zip(roles).filter(|(_, its)| **its == role);
            columns.map(|(index, _)| Column(index)).collect::<Vec<_>>()
        };
        let [question] = with(Role::Question)[..] else { return None };
        let (wrong, options) = (with(Role::Wrong), with(Role::Option));
        let answers = match (&with(Role::Answer)[..], &with(Role::Correct)[..]) {
            ([], []) if wrong.is_empty() && options.is_empty() => vec![Answers::None],
            (&[answer], []) if options.is_empty() => vec![Answers::Given { answer, wrong }],
            ([], &[correct]) if wrong.is_empty() && !options.is_empty() => {
                self.chosen(&options, correct)
            }
            _ => return None,
        };
        Some(answers.into_iter().map(|answers| Layout { question, answers }).collect())
    }

    /// By the header's names, and by the cells for whatever those leave open.
    fn as_named(&self) -> Vec<Layout> {
        let unnamed: Vec<_> = self.columns.iter().filter(|it| self.is_open(it)).collect();
        // "Question" may head the numbers, beside "Question text".
        let unlikeness =
            |&column: &Column| self.profile(column).map(|it| (it.is_numbering, self.is_open(it)));
        let named = self.named(Name::Question).into_iter().min_by_key(unlikeness);
        let mut questions = named.map_or_else(|| content::questions(&unnamed), |it| vec![it]);
        if questions.is_empty() {
            questions
                .extend(self.header.and_then(|it| it.columns(Name::Question).first().copied()));
        }
        if let ([], [only]) = (&questions[..], &self.columns[..]) {
            // A lone column is read whatever it is called.
            return vec![Layout { question: only.column, answers: Answers::None }];
        }
        let layouts = |question| {
            let others: Vec<_> =
                unnamed.iter().copied().filter(|it| it.column != question).collect();
            let answers = self.named_answers(question, &others);
            answers.into_iter().map(move |answers| Layout { question, answers })
        };
        questions.into_iter().flat_map(layouts).collect()
    }

    fn named_answers(&self, question: Column, unnamed: &[&Profile]) -> Vec<Answers> {
        let (mut answers, wrong) = (self.named(Name::Answer), self.named(Name::Wrong));
        let mut options = self.named(Name::Option);
        let correct = self.named(Name::Correct).first().copied();
        if options.is_empty() && answers.len() > 1 {
            options = std::mem::take(&mut answers);
        } else if let (Some(&first), Some(_), []) = (answers.first(), correct, &options[..]) {
            // One merged cell, "Answers", heads all the options.
            let is_under_it = |it: &&&Profile| it.column > first && self.has_no_heading(it.column);
            options = unnamed.iter().filter(is_under_it).map(|it| it.column).collect();
            options.insert(0, first);
        }
        let key = correct.or(answers.first().copied());
        // A column of right answers that was left empty must not be made up from the others.
        let has_choices = !options.is_empty() || !wrong.is_empty();
        let empty_key =
            || self.header?.key_column().filter(|it| has_choices && !options.contains(it));
        match (key.or_else(empty_key), &options[..]) {
            (Some(correct), [_, ..]) if self.is_other_scheme(&options, correct) => Vec::new(),
            (Some(correct), [_, _, ..]) => {
                let mut readings = self.chosen(&options, correct);
                if self.is_only_like_options(&options, correct) {
                    readings.push(Answers::Given { answer: correct, wrong: options });
                }
                readings
            }
            (Some(answer), [other]) => vec![Answers::Given { answer, wrong: vec![*other] }],
            (Some(answer), []) if !wrong.is_empty() => vec![Answers::Given { answer, wrong }],
            (Some(answer), []) => self.beside_unnamed(answer, question, unnamed),
            (None, [_, _, ..]) => self.without_named_key(&options, unnamed),
            (None, [answer]) => vec![Answers::Given { answer: *answer, wrong }],
            (None, []) => match content::beside(question, unnamed)[..] {
                [answer, ..] if !wrong.is_empty() => {
                    vec![Answers::Given { answer: answer.column, wrong }]
                }
                _ => self.by_content(question, unnamed),
            },
        }
    }

    /// The answer's column is named. It may still point at options that are not.
    fn beside_unnamed(
        &self,
        answer: Column,
        question: Column,
        unnamed: &[&Profile],
    ) -> Vec<Answers> {
        let options = content::without_notes(&content::beside(question, unnamed));
        let given = Answers::Given { answer, wrong: Vec::new() };
        let Some(fit) = self.fit(&options, answer).filter(|_| options.len() > 1) else {
            return vec![given];
        };
        let is_numbers = |&column: &Column| self.profile(column).is_some_and(|it| it.is_numbers);
        let could_be_answer =
            self.named(Name::Answer).contains(&answer) || options.iter().any(is_numbers);
        let is_doubtful = fit == Fit::Doubtful
            || (fit == Fit::Number && could_be_answer)
            || self.is_only_like_options(&options, answer);
        is_doubtful.then_some(given).into_iter().chain(self.chosen(&options, answer)).collect()
    }

    /// The options are named, but nothing that says which is right.
    fn without_named_key(&self, options: &[Column], unnamed: &[&Profile]) -> Vec<Answers> {
        let given = |answer| {
            let wrong = options.iter().copied().filter(|&it| it != answer).collect();
            Answers::Given { answer, wrong }
        };
        let columns = unnamed.iter().filter(|it| !it.is_numbering).map(|it| it.column);
        let keys: Vec<_> = columns.filter_map(|it| Some((it, self.fit(options, it)?))).collect();
        if !keys.is_empty() {
            // Small numbers under "Week" need not be a key at all.
            let is_sure = |&(key, fit): &(Column, Fit)| {
                fit > Fit::Number || (fit == Fit::Number && self.has_no_heading(key))
            };
            let keyless = (!keys.iter().any(is_sure)).then(|| given(options[0]));
            let chosen = keys.iter().flat_map(|&(key, _)| self.chosen(options, key));
            return chosen.chain(keyless).collect();
        }
        let last_unnamed = unnamed.last().map(|it| it.column).filter(|it| *it > options[0]);
        let right = [options.first().copied(), last_unnamed.or(options.last().copied())];
        right.into_iter().flatten().map(given).collect()
    }

    /// Whether "correct" speaks of options that do not each have a column: a row for every option,
    /// a flag beside every option, or all the options in one cell. Its cells are then no answers.
    fn is_other_scheme(&self, options: &[Column], correct: Column) -> bool {
        let is_flags = |column| self.profile(column).is_some_and(|it| it.is_flags);
        let all_point = |column| self.body.texts(column).all(is_letter_or_digit);
        match *options {
            [only] => {
                (is_flags(correct) && !is_flags(only)) || (all_point(correct) && !all_point(only))
            }
            _ => self.named(Name::Correct).into_iter().filter(|&it| is_flags(it)).count() > 1,
        }
    }

    fn profile(&self, column: Column) -> Option<&Profile> {
        self.columns.iter().find(|it| it.column == column)
    }

    /// Whether the header leaves open what a column holds. "Word" heads the questions of a word
    /// list, but the answers beside "Clue".
    fn is_open(&self, column: &Profile) -> bool {
        match self.header.and_then(|header| header.name(column.column)) {
            None => true,
            Some(Name::Question) => {
                let is_worded = column.is_asking || column.is_sentences;
                !is_worded && !column.is_numbering && self.named(Name::Question).len() > 1
            }
            Some(_) => false,
        }
    }

    fn has_no_heading(&self, column: Column) -> bool {
        self.header.is_none_or(|header| !header.has_heading(column))
    }

    /// The columns with a name, in the order of their labels. Options keep their place even if
    /// they are empty, and other columns count only if they hold something.
    fn named(&self, name: Name) -> Vec<Column> {
        let is_filled = |column: &Column| self.profile(*column).is_some();
        let mut columns = self.header.map(|header| header.columns(name)).unwrap_or_default();
        if name != Name::Option || !columns.iter().any(is_filled) {
            columns.retain(is_filled);
        }
        columns
    }
}
