//! Reading text files, and making text safe to show on a terminal.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::UTF_8;

/// Why a file could not be read as text.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// The file could not be opened or read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file is past its limit.
    #[error("the file is larger than the limit of {limit_mib} MiB")]
    TooLarge {
        /// The limit, in MiB.
        limit_mib: u64,
    },
    /// The bytes are neither UTF-8 nor UTF-16 with a BOM.
    #[error(
        "line {line}: the text's encoding is not UTF-8 (or UTF-16 with a BOM); save it as UTF-8"
    )]
    Encoding {
        /// The first line that does not decode, counted from 1.
        line: usize,
    },
}

/// Reads a whole text file of at most `limit_mib` MiB. See [`decode`].
pub fn read_file(path: &Path, limit_mib: u64) -> Result<String, ReadError> {
    decode(&read_bytes(path, limit_mib)?)
}

/// Reads a whole file, but never much more than `limit_mib` MiB of it.
pub fn read_bytes(path: &Path, limit_mib: u64) -> Result<Vec<u8>, ReadError> {
    let limit = limit_mib << 20;
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(ReadError::TooLarge { limit_mib });
    }
    Ok(bytes)
}

/// Decodes UTF-8, with or without a BOM, or UTF-16 with one. Line ends are left as they are.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    let (text, _, malformed) = UTF_8.decode(bytes);
    // UTF-16 without a BOM is often valid UTF-8, but text never has its zero bytes.
    let is_fault = |c: char| c == '\0' || (malformed && c == char::REPLACEMENT_CHARACTER);
    match text.find(is_fault) {
        Some(fault) => Err(ReadError::Encoding { line: text[..fault].matches('\n').count() + 1 }),
        None => Ok(text.into_owned()),
    }
}

/// Whether a terminal would obey this character instead of showing it.
pub fn is_control(c: char) -> bool {
    let reorders_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    c.is_control() || reorders_text
}

/// The text as one harmless line: breaks and tabs become spaces, other controls `�`.
pub fn printable(text: &str) -> String {
    let harmless = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        c if is_control(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(harmless).collect()
}

/// Like [`printable`], but the lines stay apart.
pub fn printable_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(to_bytes).collect()
    }

    #[test]
    fn every_marked_encoding_gives_the_same_text() {
        let marked = "\u{feff}Łucja\r\n太郎";
        let files = [
            "Łucja\r\n太郎".into(),
            marked.into(),
            utf16(marked, u16::to_le_bytes),
            utf16(marked, u16::to_be_bytes),
        ];
        for bytes in files {
            assert_eq!(decode(&bytes).unwrap(), "Łucja\r\n太郎");
        }
    }

    #[test]
    fn other_encodings_are_refused_with_their_line() {
        let windows_1250 = b"one\ntwo\nB\xb3oto";
        assert!(matches!(decode(windows_1250), Err(ReadError::Encoding { line: 3 })));
        let unmarked = utf16("plain", u16::to_le_bytes);
        assert!(matches!(decode(&unmarked), Err(ReadError::Encoding { line: 1 })));
    }

    #[test]
    fn a_file_may_reach_its_limit_but_not_pass_it() {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_len(1 << 20).unwrap();
        assert_eq!(read_bytes(file.path(), 1).unwrap().len(), 1 << 20);
        file.as_file().set_len((1 << 20) + 1).unwrap();
        assert!(matches!(read_bytes(file.path(), 1), Err(ReadError::TooLarge { limit_mib: 1 })));
    }

    #[test]
    fn control_characters_are_defused() {
        assert_eq!(printable("a\x1b[2J\tb\u{9b}\u{202e}\nc"), "a�[2J b�� c");
        assert_eq!(printable_lines("a\x07\r\nb"), "a�\nb");
    }
}
