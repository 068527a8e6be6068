//! The options that say how to read a list of questions, for `import` and `generate`.

use std::path::Path;

use anyhow::bail;
use clap::ValueEnum;
use encoding_rs::Encoding;
use termio::arguments::Reason;
use termio::lang::Messages;
use termio::tr;

use crate::storage::{question_file, shell};
use crate::terminal::report::layout::paragraph;
use race_import::{Delimiter, Layout, Options, Pointer, Reading, Role};
use race_words::{self as words, CATALOG};

#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Reading the questions (each is worked out unless it is given)")]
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
    /// What parts the cells of a text file
    #[arg(long, value_name = "NAME", ignore_case = true)]
    delimiter: Option<Delimiter>,
    /// The encoding of a text file, such as windows-1250
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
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

impl Hints {
    /// The file's questions. If it can be read in several ways, the error says how to choose one.
    pub fn read(&self, path: &Path, messages: Messages) -> anyhow::Result<Reading> {
        let Self { sheet, header, columns, correct, delimiter, encoding } = self.clone();
        let options = Options {
            sheet,
            encoding,
            delimiter,
            has_header: header,
            roles: columns,
            pointer: correct,
        };
        let mut readings = question_file::read(path, &options, messages)?;
        if readings.len() > 1 {
            bail!(choice(path, &readings, messages));
        }
        Ok(readings.remove(0))
    }

    /// As they would be typed, each after a space.
    pub fn typed(&self) -> String {
        let Self { sheet, header, columns, correct, delimiter, encoding } = self;
        let options = [
            ("sheet", sheet.as_ref().map(|name| shell::quote(Path::new(name)))),
            ("header", header.map(|has_one| if has_one { "yes" } else { "no" }.to_owned())),
            (
                "columns",
                columns.as_ref().map(|roles| roles.iter().map(name).collect::<Vec<_>>().join(",")),
            ),
            ("correct", correct.as_ref().map(name)),
            ("delimiter", delimiter.as_ref().map(name)),
            ("encoding", encoding.map(|encoding| encoding.name().to_owned())),
        ];
        options
            .iter()
            .filter_map(|(key, value)| Some(format!(" --{key} {}", value.as_ref()?)))
            .collect()
    }

    /// Those that lead to this one of several layouts.
    fn settling(layout: &Layout, all: &[Reading]) -> Self {
        let roles = layout.roles();
        let is_needed = all.iter().any(|other| other.layout.roles() != roles);
        Self { columns: is_needed.then_some(roles), correct: layout.pointer(), ..Self::default() }
    }
}

fn name(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

fn choice(path: &Path, readings: &[Reading], messages: Messages) -> String {
    let file = path.display().to_string();
    let heading = tr!(messages, "import-ambiguous", file = file, count = readings.len());
    let mut parts = vec![format!("{heading} {}", tr!(messages, "import-add-one"))];
    for (reading, example) in readings.iter().zip(race_import::telling_entries(readings)) {
        let options = Hints::settling(&reading.layout, readings).typed();
        let lines = [
            words::import::layout(&reading.layout, messages),
            words::import::entry(example, messages),
        ];
        parts.push(format!(" {options}\n{}", paragraph("      ", &lines.join("\n"))));
    }
    let doubt = words::import::shared_doubt(readings, messages);
    parts.extend(doubt.map(|doubt| paragraph("", &doubt)));
    parts.join("\n\n")
}

/// How much was read from a file, and how.
pub fn report(path: &Path, reading: &Reading, messages: Messages) -> String {
    let count = words::import::count(reading, messages);
    let mut lines = vec![format!("{}: {count}", path.display())];
    lines.extend(words::import::method(reading, messages).iter().map(|line| paragraph("  ", line)));
    lines.join("\n")
}
