//! The lines that describe a text: Excel's `sep=;`, and Anki's `#separator:tab` and the like.

use crate::columns::{Name, heading};
use crate::table::{Row, Table};
use crate::{Column, Delimiter, Error, Options, Role};

/// How the names of Anki's own note types with a front and a back begin.
const BASIC_NOTE_TYPES: [&str; 2] = ["Basic", "Podstawow"];

#[derive(Default)]
pub(super) struct Preamble {
    pub bytes: usize,
    pub lines: u32,
    pub delimiter: Option<Delimiter>,
    is_anki: bool,
    is_html: Option<bool>,
    headings: Option<String>,
    note_type: Option<Column>,
    /// The columns with tags, decks, note types and ids, which are no fields of a note.
    special: Vec<Column>,
}

impl Preamble {
    pub fn of(text: &str) -> Self {
        let mut preamble = Self::default();
        for line in text.split_inclusive('\n').take(20) {
            let Some((key, value)) = line.trim_end_matches('\n').split_once([':', '=']) else {
                break;
            };
            // A spreadsheet pads these lines with delimiters, as it does every row.
            let word = value.trim_end_matches([',', ';', '\t']).trim().to_lowercase();
            let column =
                word.parse::<u32>().ok().and_then(|number| number.checked_sub(1)).map(Column);
            match &*key.to_lowercase() {
                "sep" | "#separator" => {
                    preamble.delimiter = match &*word {
                        "" => value.get(..1).map(Delimiter::from),
                        "space" => Some(" ".into()),
                        "colon" => Some(":".into()),
                        name => Some(name.into()),
                    };
                }
                "#html" => preamble.is_html = Some(word == "true"),
                "#columns" => preamble.headings = Some(value.to_owned()),
                "#notetype column" => {
                    preamble.note_type = column;
                    preamble.special.extend(column);
                }
                "#tags column" | "#deck column" | "#guid column" => preamble.special.extend(column),
                "#tags" | "#deck" | "#notetype" | "#if matches" => {}
                _ if preamble.is_anki && key.starts_with('#') => {}
                _ => break,
            }
            preamble.is_anki |= key.starts_with('#');
            preamble.bytes += line.len();
            preamble.lines += 1;
        }
        preamble
    }

    /// Leaves only the fields of Anki's notes in the table, and adds what is known to the options.
    pub fn apply(
        &self,
        table: &mut Table,
        delimiter: &Delimiter,
        options: &Options,
    ) -> Result<Options, Error> {
        let mut options = options.clone();
        if !self.is_anki {
            return Ok(options);
        }
        let fields = (0..).map(Column).filter(|column| !self.special.contains(column));
        let front_and_back: Vec<_> = fields.take(2).collect();
        // Anki takes a line that begins with `#` for a comment.
        table.rows.retain(|row| !row.text(Column(0)).is_some_and(|text| text.starts_with("# ")));
        for row in &mut table.rows {
            let note_type = self.note_type.and_then(|column| row.text(column)).unwrap_or_default();
            let is_basic = BASIC_NOTE_TYPES.iter().any(|name| note_type.starts_with(name));
            let is_read = |column| {
                if is_basic {
                    front_and_back.contains(&column)
                } else {
                    !self.special.contains(&column)
                }
            };
            row.is_typed = note_type.ends_with("(type in the answer)");
            row.cells.retain(|cell| is_read(cell.column));
            row.width = None;
        }
        table.rows.retain(|row| !row.cells.is_empty());
        // A note of another type may keep its answer in any field.
        if options.roles.is_none()
            && table.columns().iter().all(|column| front_and_back.contains(column))
        {
            let mut roles = vec![Role::Skip; front_and_back[1].0 as usize + 1];
            roles[front_and_back[0].0 as usize] = Role::Question;
            roles[front_and_back[1].0 as usize] = Role::Answer;
            options.roles = Some(roles);
        }
        if let Some(headings) = &self.headings {
            table.rows.splice(..0, delimiter.split(headings, self.lines - 1)?.rows);
        }
        let names =
            table.rows.iter().take(1).flat_map(Row::texts).map(|text| Some(heading(text)?.name));
        let names: Vec<_> = names.take(2).flatten().collect();
        let is_headed = matches!(names[..], [Name::Question | Name::Term, Name::Answer]);
        options.has_header = options.has_header.or(Some(self.headings.is_some() || is_headed));
        options.is_html = options.is_html.or(self.is_html);
        Ok(options)
    }
}
