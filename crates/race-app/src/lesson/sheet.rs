//! A picture of a list's rows, on which the user says what each column holds.

use race_import::{Column, Error, Origin, Preview, Reading};
use serde::Serialize;
use termio::width;

use super::Choices;

/// So much of a cell is enough to tell what its column holds.
const WIDEST_CELL: usize = 120;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ListSheet {
    /// The index and the letter of each column that holds something.
    columns: Vec<(u32, String)>,
    /// The first rows with their numbers, or all of them if each has to be marked.
    pub(super) rows: Vec<(u32, Vec<String>)>,
    /// Whether the user can give the columns roles.
    has_roles: bool,
    pub(super) needs_marks: bool,
    /// The user's choices with what the list has proved, so that changing one leaves the rest as shown.
    pub(super) shown: Choices,
}

impl ListSheet {
    /// It is `None` if the outcome has no rows to show.
    pub(super) fn of(outcome: &Result<Reading, Error>, choices: &Choices) -> Option<Self> {
        let mut shown = choices.clone();
        let (Preview { columns, rows }, origin) = match outcome {
            Ok(reading) => {
                if choices.roles.is_none() {
                    shown = reading.layout.as_ref()?.as_options(&choices.options()).into();
                }
                shown.has_header = Some(reading.header_row.is_some());
                (&reading.preview, Some(&reading.origin))
            }
            Err(Error::Doubt(doubt)) => (&doubt.preview, doubt.origin.as_ref()),
            Err(_) => return None,
        };
        match origin {
            Some(Origin::Sheet { name, .. }) => shown.sheet = Some(name.clone()),
            Some(Origin::Text { delimiter, .. }) => shown.delimiter = Some(delimiter.to_string()),
            Some(Origin::Format(_)) | None => {}
        }
        let row = |(number, cells): &(u32, Vec<String>)| {
            (*number, cells.iter().map(|cell| width::truncate(cell, WIDEST_CELL)).collect())
        };
        (!rows.is_empty()).then(|| Self {
            columns: columns
                .iter()
                .map(|column @ Column(index)| (*index, column.to_string()))
                .collect(),
            rows: rows.iter().map(row).collect(),
            has_roles: origin.is_some(),
            needs_marks: choices.needs_marks(),
            shown,
        })
    }
}
