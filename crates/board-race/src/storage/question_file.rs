//! Reading a list of questions from a file.

use std::path::Path;

use termio::lang::Messages;
use termio::{text, width};

use super::board_file::unreadable;
use super::has_extension;

/// With this much, a board's name still fits on a line.
const WIDEST_TOPIC: usize = 30;

/// The content of a file that is small enough to be a list of questions.
pub fn bytes(path: &Path, messages: Messages) -> anyhow::Result<Vec<u8>> {
    // Only a workbook with photos is worth reading so far.
    let is_workbook = ["xlsx", "xlsm"].iter().any(|ending| has_extension(path, ending));
    text::read_bytes(path, if is_workbook { race_import::FILE_MIB } else { race_import::TEXT_MIB })
        .map_err(|error| unreadable(path, &error, messages))
}

/// What a list is about, by its file's name: `times tables` for `times_tables.xlsx`.
pub fn topic(path: &Path) -> Option<String> {
    let name = text::printable(&path.file_stem()?.to_string_lossy()).replace('_', " ");
    let first_words = width::wrap(name.trim(), WIDEST_TOPIC).into_iter().next()?;
    // A line can break after a hyphen too.
    let topic = first_words.trim_end_matches(['-', ' ']);
    (!topic.is_empty()).then(|| topic.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_topic_is_the_first_words_of_the_name() {
        for (file, expected) in [
            ("lists/times_tables.xlsx", Some("times tables")),
            ("Rivers and lakes for class 5b in winter.csv", Some("Rivers and lakes for class 5b")),
            ("rivers-and-lakes-for-class-5b-in-winter.csv", Some("rivers-and-lakes-for-class-5b")),
            ("_.txt", None),
        ] {
            assert_eq!(topic(Path::new(file)).as_deref(), expected);
        }
    }
}
