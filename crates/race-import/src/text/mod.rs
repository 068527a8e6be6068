//! Decodes a text, and finds out which kind of list it is.

mod delimiter;
mod preamble;
mod quotes;

use encoding_rs::{Encoding, UTF_8};
use termio::lang::Lang;

pub use self::delimiter::Delimiter;
use self::preamble::Preamble;
use crate::table::{MOST_CELLS, tidy};
use crate::workbook::Conventions;
use crate::{Cause, Doubt, Error, Options, Origin, OtherFormat, Preview, Reading, Role};
use crate::{Sample, Suggestion, formats, rows};

/// How much of a line shows what an encoding makes of it.
const SAMPLE_BYTES: usize = 200;

pub(crate) fn questions(bytes: &[u8], options: &Options, lang: Lang) -> Result<Reading, Error> {
    if let Some(format) = other_format(bytes) {
        return Err(Error::OtherFormat(format));
    }
    let (text, encoding, is_malformed) = options.encoding.unwrap_or(UTF_8).decode(bytes);
    if text.contains('\0') {
        return Err(Error::OtherFormat(OtherFormat::Unknown));
    } else if is_malformed {
        let sound = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        let cause = Cause::Encoding { encoding, line: sound.matches('\n').count() + 1 };
        let mut doubt = Doubt::new(cause, Preview::default(), Vec::new());
        if encoding == UTF_8 && options.encoding.is_none() && Encoding::for_bom(bytes).is_none() {
            doubt.suggestions = code_pages(bytes, options, lang);
        }
        return Err(Error::Doubt(doubt));
    }
    // DOS ends a file with Ctrl-Z, and terminals paste line breaks as carriage returns.
    let text = text.trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n");
    if text.lines().filter(|line| !line.is_empty()).count() > MOST_CELLS {
        return Err(Error::TooManyCells);
    }
    let preamble = Preamble::of(&text);
    let is_table = preamble.lines > 0 || options.delimiter.is_some();
    if !is_table && let Some(outcome) = formats::read(&text, options, lang) {
        return outcome;
    }
    delimited(&text[preamble.bytes..], &preamble, encoding, options)
}

fn delimited(
    text: &str,
    preamble: &Preamble,
    encoding: &'static Encoding,
    options: &Options,
) -> Result<Reading, Error> {
    let told = options.delimiter.clone().or_else(|| preamble.delimiter.clone());
    let (mut delimiter, is_doubtful) =
        told.map_or_else(|| Delimiter::of(text), |told| (told, false));
    if is_doubtful && options.roles.as_deref() == Some(&[Role::Question]) {
        delimiter = Delimiter::None;
    }
    let mut table = delimiter.split(text, preamble.lines)?;
    table.is_split_doubtful = is_doubtful;
    let settled = preamble.apply(&mut table, &delimiter, options)?;
    let origin = Origin::Text { encoding, delimiter: delimiter.clone() };
    let mut outcome = rows::read(&table, origin, &settled);
    if let Err(Error::Doubt(doubt)) = &mut outcome
        && options.delimiter.is_none()
        && options.roles.is_none()
        && matches!(
            doubt.cause,
            Cause::TasksOrPairs | Cause::UnknownColumns(_) | Cause::BrokenLine(_)
        )
    {
        let with =
            |delimiter, roles| Options { delimiter: Some(delimiter), roles, ..options.clone() };
        let has_prose_commas = table.columns().len() > 2 && text.contains(", ");
        let pairs = delimiter
            .rivals(text)
            .filter(|rival| has_prose_commas || *rival != Delimiter::FirstComma)
            .map(|rival| with(rival, Some(vec![Role::Question, Role::Answer])));
        let is_prose = is_doubtful || delimiter == Delimiter::None;
        let tasks = is_prose.then(|| with(Delimiter::None, None));
        doubt.candidates.splice(..0, pairs.chain(tasks));
    }
    outcome
}

/// What the usual code pages make of the first line that is not plain ASCII.
fn code_pages(bytes: &[u8], options: &Options, lang: Lang) -> Vec<Suggestion> {
    let first = Encoding::ascii_valid_up_to(bytes);
    let start = bytes[..first].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let line =
        bytes[start.max(first.saturating_sub(SAMPLE_BYTES / 2))..].split(|&byte| byte == b'\n');
    let line: Vec<_> = line.take(1).flatten().copied().take(SAMPLE_BYTES).collect();
    let labels = Conventions::of(lang).code_pages.split(' ');
    let suggestion = |encoding: &'static Encoding| Suggestion {
        options: Options { encoding: Some(encoding), ..options.clone() },
        sample: Sample::Line(tidy(&encoding.decode(&line).0)),
    };
    labels.filter_map(|label| Encoding::for_label(label.as_bytes())).map(suggestion).collect()
}

/// Formats that begin as text. Some sites export a web page under the name `.xls`.
fn other_format(bytes: &[u8]) -> Option<OtherFormat> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(500)]).to_lowercase();
    let start = start.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let begins = |signs: &[&str]| signs.iter().any(|sign| start.starts_with(sign));
    if begins(&["%pdf-"]) {
        Some(OtherFormat::Document("PDF"))
    } else if begins(&["{\\rtf"]) {
        Some(OtherFormat::Document("RTF"))
    } else if begins(&["<!doctype", "<html", "<table"]) {
        Some(OtherFormat::Document("HTML"))
    } else if begins(&["<?xml", "<quiz"]) {
        Some(if start.contains("<quiz") { OtherFormat::MoodleXml } else { OtherFormat::Unknown })
    } else {
        None
    }
}
