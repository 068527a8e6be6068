//! CSV, TSV and plain lines.

mod delimiter;
mod quotes;

use std::collections::HashMap;

use encoding_rs::UTF_8;

pub use self::delimiter::Delimiter;
use super::script::{self, Script};
use super::table::{Builder, MOST_COLUMNS, MOST_ROWS, Table};
use super::{Error, Options, Origin};

/// How formats begin that are text, but no table of this kind. Sites export HTML as `.xls`.
const OTHER_FORMATS: [&str; 7] =
    ["%pdf-", "{\\rtf", "<!doctype", "<html", "<?xml", "<table", "[{\""];

pub(super) fn read(bytes: &[u8], options: &Options) -> Result<(Table, Origin), Error> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]).to_lowercase();
    let start = start.replace(|c: char| c.is_whitespace() || c == '\u{feff}', "");
    if OTHER_FORMATS.iter().any(|signature| start.starts_with(signature)) {
        return Err(Error::OtherFormat);
    }
    let (text, encoding, is_malformed) = options.encoding.unwrap_or(UTF_8).decode(bytes);
    if text.contains('\0') {
        return Err(Error::OtherFormat);
    } else if is_malformed {
        let sound = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        return Err(Error::Encoding { encoding, line: sound.matches('\n').count() + 1 });
    }
    // DOS ends a file with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n");
    let preamble = Preamble::of(&text);
    let body = &text[preamble.bytes..];
    let delimiter = options.delimiter.or(preamble.delimiter).unwrap_or_else(|| Delimiter::of(body));
    Ok((table(body, delimiter, &preamble)?, Origin::Text { encoding, delimiter }))
}

/// The lines that describe a file: Excel's `sep=;`, and Anki's `#separator:tab` and the like.
#[derive(Default)]
struct Preamble {
    bytes: usize,
    rows: u32,
    delimiter: Option<Delimiter>,
    /// The columns, from 1, in which Anki keeps tags and the names of decks.
    notes: Vec<u32>,
    is_html: bool,
}

impl Preamble {
    fn of(text: &str) -> Self {
        let mut preamble = Self::default();
        for line in text.split_inclusive('\n').take(10) {
            let setting = line.trim_end_matches('\n').to_lowercase();
            match setting.split_once([':', '=']) {
                Some(("sep" | "#separator", name)) => preamble.delimiter = Delimiter::named(name),
                Some((key, number)) if key.starts_with('#') && key.ends_with(" column") => {
                    preamble.notes.extend(number.parse::<u32>());
                }
                Some(("#html", switch)) => preamble.is_html = switch == "true",
                Some(("#tags" | "#deck" | "#notetype" | "#columns", _)) => {}
                _ => break,
            }
            preamble.bytes += line.len();
            preamble.rows += 1;
        }
        preamble
    }
}

fn table(text: &str, delimiter: Delimiter, preamble: &Preamble) -> Result<Table, Error> {
    // The reader holds a whole row at once, with its empty cells.
    if text.bytes().filter(|&byte| byte == delimiter.byte()).count() > MOST_ROWS * MOST_COLUMNS {
        return Err(Error::TooManyCells);
    }
    let mut builder = Builder::default();
    let mut widths = HashMap::new();
    let mut row = preamble.rows;
    let quoted = quotes::mend(text, delimiter.byte());
    let mut reader = delimiter.reader(&quoted);
    let mut record = csv::StringRecord::new();
    while reader.read_record(&mut record).map_err(|_| Error::Damaged)? {
        // The reader skips empty lines, which a spreadsheet counts as rows.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        row += quoted.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count() as u32;
        let cells = (0..).zip(&record).filter(|(_, text)| !text.is_empty());
        for (column, text) in cells.filter(|(column, _)| !preamble.notes.contains(&(column + 1))) {
            let plain = preamble.is_html.then(|| without_markup(text));
            builder.add((row, column), plain.as_deref().unwrap_or(text))?;
            widths.insert(row + 1, record.len());
        }
        row += 1;
    }
    let mut table = builder.take_table()?;
    if delimiter == Delimiter::Comma {
        table.rows.iter_mut().for_each(|row| row.comma_width = widths.get(&row.number).copied());
        if let Some(width) = usual_width(&widths) {
            table.mark_overlong(width);
        }
    }
    Ok(table)
}

/// In a file whose rows are nearly all as wide, a wider one has a comma that lacks its quotes.
fn usual_width(widths: &HashMap<u32, usize>) -> Option<usize> {
    let mut sorted: Vec<_> = widths.values().copied().collect();
    sorted.sort_unstable();
    let quantile = |fifths: usize| sorted.get(sorted.len().saturating_sub(1) * fifths / 5).copied();
    quantile(4).filter(|&width| Some(width) == quantile(1))
}

/// The text of a flashcard that Anki keeps as HTML.
fn without_markup(html: &str) -> String {
    let mut parts = html.split('<');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (tag, after) = part.split_once('>').unwrap_or(("", part));
        let line_break = if tag.starts_with("br") || tag == "div" { "\n" } else { "" };
        let script = match tag {
            "sup" => Some(Script::Super),
            "sub" => Some(Script::Sub),
            _ => None,
        };
        text.extend([line_break, &script::written(after, script)]);
    }
    let text = text.replace("&nbsp;", " ");
    quick_xml::escape::unescape(&text).map_or_else(|_| text.clone(), Into::into)
}
