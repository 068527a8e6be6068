//! The options that say how to read a list of questions, for `import` and `generate`.

use std::path::Path;

use anyhow::bail;
use clap::ValueEnum;
use encoding_rs::Encoding;
use race_core::board::text::language_tag;
use race_import::{
    Answering, Dates, Delimiter, Doubt, Error, List, Options, Pointer, Reading, Role,
};
use race_words::import::doubt;
use race_words::{self as words, CATALOG};
use termio::arguments::Reason;
use termio::lang::Messages;
use termio::text::printable;
use termio::tr;

use crate::storage::{question_file, shell};
use crate::terminal::report::layout::paragraph;

const PREVIEW_ROWS: usize = 4;
const PREVIEW_WIDTH: usize = 78;

#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Reading the questions")]
pub struct Hints {
    /// The sheet to read, by its name or its number
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// Whether the first row names the columns
    #[arg(long, value_name = "yes|no", value_parser = yes_or_no)]
    header: Option<bool>,
    /// What each column holds, from the left, such as skip,answer,question
    #[arg(long, value_name = "ROLES", value_delimiter = ',', ignore_case = true)]
    columns: Option<Vec<Role>>,
    /// How the "correct" column says which option is right
    #[arg(long, value_name = "HOW", ignore_case = true)]
    correct: Option<Pointer>,
    /// What parts the cells of a text file: tab, semicolon, comma, pipe, dash, first-comma, none or any text
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    delimiter: Option<Delimiter>,
    /// The encoding of a text file that is not UTF-8, such as windows-1250
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
    /// Whether dates without a year are kept, or turned back into fractions
    #[arg(long, value_name = "HOW", ignore_case = true)]
    dates: Option<Dates>,
    /// Whether HTML tags in the cells are formatting
    #[arg(long, value_name = "yes|no", value_parser = yes_or_no)]
    html: Option<bool>,
    /// Give each word of a word list wrong options from the other rows
    #[arg(long, conflicts_with = "typed")]
    multiple_choice: bool,
    /// Have the players type each answer that has no options
    #[arg(long)]
    typed: bool,
    /// Ask a word list both ways round
    #[arg(long)]
    both_ways: bool,
    /// The languages of the questions and of the answers, such as es,en
    #[arg(long, value_name = "LANG,LANG", value_parser = languages)]
    languages: Option<[String; 2]>,
}

fn yes_or_no(typed: &str) -> Result<bool, Reason> {
    match typed.to_lowercase().as_str() {
        "yes" | "y" | "true" | "t" | "on" | "1" => Ok(true),
        "no" | "n" | "false" | "f" | "off" | "0" => Ok(false),
        _ => Err(Reason::new(&CATALOG, |m| tr!(m, "value-yes-or-no"))),
    }
}

fn encoding(name: &str) -> Result<&'static Encoding, Reason> {
    Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or_else(|| Reason::new(&CATALOG, |m| tr!(m, "value-encoding")))
}

fn languages(typed: &str) -> Result<[String; 2], Reason> {
    let tags = typed.split(',').map(language_tag).collect::<Option<Vec<_>>>();
    tags.and_then(|tags| tags.try_into().ok())
        .ok_or_else(|| Reason::new(&CATALOG, |m| tr!(m, "value-languages")))
}

impl Hints {
    /// The file's questions. If it does not prove what they are, the error asks.
    pub fn read(&self, path: &Path, m: Messages) -> anyhow::Result<Reading> {
        let (file, options) = (path.display().to_string(), self.options());
        match List::new(question_file::bytes(path, m)?, m.lang()).read(&options) {
            Ok(reading) => Ok(reading),
            Err(Error::Doubt(doubt)) => bail!(question(&doubt, &file, &options, m)),
            Err(error) => bail!(words::import::refusal(&error, &file, m)),
        }
    }

    /// As they would be typed, each after a space.
    pub fn typed(&self) -> String {
        flags(&self.options()).concat()
    }

    fn options(&self) -> Options {
        let hints = self.clone();
        let answering = match (hints.multiple_choice, hints.typed) {
            (true, _) => Answering::MultipleChoice,
            (false, true) => Answering::Typed,
            (false, false) => Answering::AsListed,
        };
        Options {
            sheet: hints.sheet,
            encoding: hints.encoding,
            delimiter: hints.delimiter,
            has_header: hints.header,
            roles: hints.columns,
            pointer: hints.correct,
            marks: None,
            dates: hints.dates,
            is_html: hints.html,
            answering,
            is_both_ways: hints.both_ways,
            languages: hints.languages,
        }
    }
}

/// Each option as it would be typed, after a space.
fn flags(options: &Options) -> Vec<String> {
    let Options {
        sheet,
        encoding,
        delimiter,
        has_header,
        roles,
        pointer,
        marks: _,
        dates,
        is_html,
        answering,
        is_both_ways,
        languages,
    } = options;
    let yes_or_no = |is_yes| if is_yes { "yes" } else { "no" }.to_owned();
    let values = [
        ("sheet", sheet.as_deref().map(shell::quote_text)),
        ("encoding", encoding.map(|encoding| encoding.name().to_owned())),
        (
            "delimiter",
            delimiter.as_ref().map(|delimiter| shell::quote_text(&delimiter.to_string())),
        ),
        ("header", has_header.map(yes_or_no)),
        (
            "columns",
            roles.as_ref().map(|roles| roles.iter().map(name).collect::<Vec<_>>().join(",")),
        ),
        ("correct", pointer.as_ref().map(name)),
        ("dates", dates.as_ref().map(name)),
        ("html", is_html.map(yes_or_no)),
        ("languages", languages.as_ref().map(|tags| tags.join(","))),
    ];
    let switches = [
        ("multiple-choice", *answering == Answering::MultipleChoice),
        ("typed", *answering == Answering::Typed),
        ("both-ways", *is_both_ways),
    ];
    let values =
        values.into_iter().filter_map(|(flag, value)| Some(format!(" --{flag} {}", value?)));
    let switches =
        switches.into_iter().filter(|&(_, is_on)| is_on).map(|(flag, _)| format!(" --{flag}"));
    values.chain(switches).collect()
}

fn name(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

/// The cause, the first rows, and the options to add for each of the likeliest readings.
fn question(doubt: &Doubt, file: &str, given: &Options, m: Messages) -> String {
    let preview = doubt::preview(&doubt.preview, PREVIEW_ROWS, PREVIEW_WIDTH);
    let preview: Vec<_> = preview.iter().map(|line| format!("  {line}")).collect();
    let mut parts = vec![doubt::cause(doubt, file, m), preview.join("\n")];
    parts.extend((!doubt.suggestions.is_empty()).then(|| tr!(m, "doubt-add-one")));
    let given = flags(given);
    for suggestion in &doubt.suggestions {
        let added = flags(&suggestion.options).into_iter().filter(|flag| !given.contains(flag));
        let method = suggestion.options.roles.is_some().then(|| doubt::method(suggestion, m));
        let lines: Vec<_> = method.into_iter().chain([doubt::sample(suggestion, m)]).collect();
        let added = printable(&added.collect::<String>());
        parts.push(format!(" {added}\n{}", paragraph("      ", &lines.join("\n"))));
    }
    parts.extend(doubt::advice(doubt, m).map(|advice| paragraph("", &advice)));
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

/// How much was read from a file, and how.
pub fn report(path: &Path, reading: &Reading, messages: Messages) -> String {
    let count = words::import::count(reading, messages);
    let mut method = words::import::method(reading, messages);
    let is_long = reading.entries.len() > words::import::SHORT_LIST;
    method.extend(is_long.then(|| tr!(messages, "import-see-all")));
    let lines = method.iter().map(|line| paragraph("  ", line));
    [format!("{}: {count}", path.display())].into_iter().chain(lines).collect::<Vec<_>>().join("\n")
}
