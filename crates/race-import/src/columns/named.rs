//! Proof by headings that name the columns, where the cells do not contradict them.

use super::keys::{self, Targets, keyed_rows};
use super::{Body, Name, lists_options};
use crate::pointer::{as_number, is_letter, is_letter_or_digit};
use crate::table::Row;
use crate::{Answers, Cause, Column, Layout, Pointer, Role};

/// `None` if the headings say too little to be either proof or contradicted.
pub(super) fn prove(body: &Body, told: Option<Pointer>) -> Option<Result<Layout, Cause>> {
    // "Question" may head the numbers, beside "Question text".
    let mut asked = body.named(&[Name::Question, Name::Task]);
    asked.retain(|&column| !body.is_numbering(column));
    let is_word_list = asked.is_empty();
    let mut keys = body.named(&[Name::Correct, Name::Answer]);
    let mut sides = [body.named(&[Name::Term]), body.named(&[Name::Language])].concat();
    let has_options = body.headed(&[Name::Option, Name::Label]).len() > 1;
    if is_word_list {
        let terms = body.named(&[Name::Term]).len();
        // Beside "Meaning", two languages leave open which of them is asked.
        let languages = if keys.is_empty() { sides.len().min(1) } else { sides.len() };
        asked = sides.drain(..if terms > 0 { terms } else { languages }).collect();
    }
    if keys.is_empty() && !has_options {
        keys = sides;
        keys.extend(body.named(&[Name::Label]));
    }
    let question = match asked[..] {
        [] => return None,
        [question] => question,
        _ => return Some(Err(Cause::UnknownColumns(asked))),
    };
    let is_unknown = |&column: &Column| {
        let tells_role = match body.name(column) {
            None | Some(Name::Noun) => false,
            Some(Name::Label) => has_options || keys.contains(&column),
            Some(_) => true,
        };
        let is_beside_question = |row: &Row| row.cell(column).and(row.cell(question)).is_some();
        !tells_role && !body.is_numbering(column) && body.rows.iter().any(is_beside_question)
    };
    let unknown = body.columns.iter().copied().filter(is_unknown).collect();
    let columns = Columns { body, question, is_word_list, unknown, told };
    let answers = if keys.is_empty() { columns.without_key()? } else { columns.with_keys(&keys) };
    Some(answers.map(|answers| {
        let mut layout = Layout::new(question, answers);
        if layout.answers != Answers::None {
            layout.explanation = body.named(&[Name::Explanation]).first().copied();
            let others = body.named(&[Name::Also, Name::Alternative]).into_iter();
            layout.also_right = others.filter(|&other| layout.role(other) == Role::Skip).collect();
        }
        layout
    }))
}

struct Columns<'a> {
    body: &'a Body,
    question: Column,
    is_word_list: bool,
    /// Those with no heading, or with one that tells no role.
    unknown: Vec<Column>,
    told: Option<Pointer>,
}

impl Columns<'_> {
    /// The question is named, but no answer is.
    fn without_key(&self) -> Option<Result<Answers, Cause>> {
        let body = self.body;
        let choices = body.named(&[Name::Option, Name::Label, Name::Wrong]);
        match body.headed(&[Name::Correct, Name::Answer]).first() {
            // The key was left empty, or is not needed because every answer is typed.
            Some(&key) if choices.len() > 1 || self.unknown.is_empty() => {
                Some(self.options().map(|options| match options.len() {
                    0 => Answers::Given { answer: key, wrong: choices },
                    _ => Answers::Chosen { options, correct: key, pointer: Pointer::Text },
                }))
            }
            None if choices.is_empty() && self.unknown.is_empty() => {
                // Beside "Question", even "Time" or "Author" could head the answers.
                let mut others = body.columns.clone();
                others.retain(|&column| column != self.question && !body.is_numbering(column));
                Some(match body.name(self.question) {
                    Some(Name::Task) => Ok(Answers::None),
                    _ if !others.is_empty() => Err(Cause::UnknownColumns(others)),
                    Some(Name::Question) if body.asks(self.question) => Ok(Answers::None),
                    _ => Err(Cause::TasksOrPairs),
                })
            }
            _ => None,
        }
    }

    /// In the order of their labels. Empty ones keep their place.
    fn options(&self) -> Result<Vec<Column>, Cause> {
        let mut options = self.body.headed(&[Name::Option, Name::Label]);
        let label = |column: &Column| self.body.heading(*column).and_then(|heading| heading.label);
        options.sort_by_key(label);
        let labels: Vec<_> = options.iter().filter_map(label).map(usize::from).collect();
        let is_run = |start| labels.iter().copied().eq(start..start + options.len());
        // A missing option would shift the letters of the others.
        if labels.is_empty() || is_run(0) || is_run(1) || options.len() == 1 {
            Ok(options)
        } else {
            Err(Cause::UnknownColumns(options))
        }
    }

    fn with_keys(&self, keys: &[Column]) -> Result<Answers, Cause> {
        let body = self.body;
        let mut options = self.options()?;
        options.retain(|option| !keys.contains(option) && !self.unknown.contains(option));
        let mut keys = keys.to_vec();
        let (answers, wrong) = (body.named(&[Name::Answer]), body.named(&[Name::Wrong]));
        let alternatives = body.named(&[Name::Alternative]);
        if options.is_empty() && answers.len() > 1 && !self.is_word_list {
            keys.retain(|key| !answers.contains(key));
            options = answers;
        } else if options.is_empty() && alternatives.len() > 1 {
            return self.chosen(alternatives, &keys);
        }
        match (&keys[..], &options[..]) {
            ([], _) => keys::prove(body, self.told).map(|layout| layout.answers),
            (_, &[only]) if body.columns.contains(&only) => Err(Cause::OptionsInOneCell(only)),
            (&[key], [_, _, ..]) if self.are_all_wrong(&options, key) => {
                self.given(key, [options, wrong].concat())
            }
            (_, [_, _, ..]) if wrong.is_empty() => self.chosen(options, &keys),
            (&[answer], [] | [_]) => self.given(answer, wrong),
            // "Answers" may stand over the first of several options.
            (&[_, key], []) if !self.unknown.is_empty() => {
                self.by_cells(key).ok_or_else(|| Cause::UnknownColumns(self.unknown.clone()))
            }
            (&[_, flag], []) if body.distinct(flag) <= 2 => Err(Cause::RowForEachOption),
            _ => Err(Cause::UnknownColumns([keys, options, wrong].concat())),
        }
    }

    fn chosen(&self, options: Vec<Column>, keys: &[Column]) -> Result<Answers, Cause> {
        let body = self.body;
        let correct = keys[0];
        let pointer = self.told.map_or_else(|| keys::pointer(body, &options, correct), Ok)?;
        let targets = Targets::of(body, &options, correct, pointer);
        for &other in &keys[1..] {
            let pointer = keys::pointer(body, &options, other)?;
            if targets.contradict(&Targets::of(body, &options, other, pointer)) {
                return Err(Cause::Contradiction { key: other, answer: correct });
            }
        }
        // A column among the options, or a nameless one just after them, could be one more.
        let (first, last) = (options[0], options[options.len() - 1]);
        let is_among = |column: &&Column| {
            **column > first
                && (**column < last || (column.0 == last.0 + 1 && self.is_nameless(**column)))
        };
        match self.unknown.iter().find(is_among) {
            Some(&column) => Err(Cause::UnknownColumns(vec![column])),
            None => Ok(Answers::Chosen { options, correct, pointer }),
        }
    }

    /// Whether the key is an answer of its own, which is hardly ever so much as like an option.
    fn are_all_wrong(&self, options: &[Column], key: Column) -> bool {
        let rows = keyed_rows(self.body, options, key);
        let is_alike = |(key, texts): &(&str, Vec<&str>)| {
            let key = key.to_lowercase();
            let mut texts =
                texts.iter().filter(|text| !text.is_empty()).map(|text| text.to_lowercase());
            key.chars().count() < 2
                || Pointer::ALL.iter().any(|pointer| pointer.follow(&key, &["?"; 8]).is_some())
                || texts.any(|text| text.contains(&key) || key.contains(&text))
        };
        let has_none = rows.clone().all(|(key, texts)| !texts.contains(&key));
        let is_varied = !self.body.is_repetitive(key);
        self.told.is_none()
            && has_none
            && is_varied
            && 3 * rows.clone().filter(is_alike).count() < rows.count()
    }

    fn given(&self, answer: Column, wrong: Vec<Column>) -> Result<Answers, Cause> {
        let body = self.body;
        let is_number = |text: &str| as_number(text).is_some();
        if let [only] = wrong[..] {
            let is_list = |text: &str| lists_options(text) || text.contains([',', ';', '\n']);
            if body.mostly(only, is_list) && !body.mostly(answer, is_list) {
                return Err(Cause::OptionsInOneCell(only));
            }
        }
        // A letter or a digit beside wrong answers that are words is a key.
        let is_worded =
            |&column: &Column| !body.mostly(column, |text| is_letter(text) || is_number(text));
        let others = [&wrong[..], &body.named(&[Name::Alternative])].concat();
        if body.mostly(answer, is_letter_or_digit)
            && !others.is_empty()
            && others.iter().all(is_worded)
        {
            return Err(Cause::UnclearKey(answer));
        }
        let mut all = [&wrong[..], &[answer]].concat();
        all.sort();
        for &key in self.unknown.iter().filter(|_| !wrong.is_empty()) {
            let points_elsewhere = |&pointer: &Pointer| {
                let targets = Targets::of(body, &all, key, pointer);
                targets.are_all_found()
                    && targets.indices().iter().any(|&index| all[index] != answer)
            };
            if Pointer::ALL.iter().any(points_elsewhere) {
                return Err(Cause::Contradiction { key, answer });
            }
        }
        // Beside a question with no wrong answers, any unknown words could be its options.
        let is_quiz = !self.is_word_list || body.mostly(answer, is_letter_or_digit);
        let may_be_option = |&column: &Column| {
            let could_lack_options = wrong.is_empty() && is_quiz;
            let is_id = column < self.question && body.mostly(column, is_number);
            !is_id && (self.is_nameless(column) || could_lack_options)
        };
        let unknown: Vec<_> = self.unknown.iter().copied().filter(may_be_option).collect();
        match unknown.iter().find(|&&column| body.mostly(column, lists_options)) {
            Some(&column) => Err(Cause::OptionsInOneCell(column)),
            None if unknown.is_empty() => Ok(Answers::Given { answer, wrong }),
            None => self.by_cells(answer).ok_or(Cause::UnknownColumns(unknown)),
        }
    }

    /// The options that the cells prove for this key, where the headings do not name them.
    fn by_cells(&self, key: Column) -> Option<Answers> {
        let layout = keys::prove(self.body, self.told).ok()?;
        (layout.role(key) == Role::Correct).then_some(layout.answers)
    }

    fn is_nameless(&self, column: Column) -> bool {
        self.body.header.as_ref().is_none_or(|header| header.cell(column).is_none())
    }
}
