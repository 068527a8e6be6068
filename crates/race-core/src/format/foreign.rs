//! Tells what a file is, if it is clearly not meant as a board.

use crate::validate::problem::Foreign;

impl Foreign {
    /// By the first bytes of a file.
    pub fn of_bytes(start: &[u8]) -> Option<Self> {
        const SIGNATURES: [(&[u8], Foreign); 7] = [
            (b"PK\x03\x04", Foreign::Document),
            (b"\xd0\xcf\x11\xe0", Foreign::Document),
            (b"{\\rtf", Foreign::Document),
            (b"%PDF", Foreign::Pdf),
            (b"\x89PNG", Foreign::Picture),
            (b"\xff\xd8\xff", Foreign::Picture),
            (b"GIF8", Foreign::Picture),
        ];
        SIGNATURES.iter().find(|(signature, _)| start.starts_with(signature)).map(|&(_, kind)| kind)
    }

    /// By the first lines of a text that does not parse.
    pub fn of_text(text: &str) -> Option<Self> {
        let text = text.trim_start_matches('\u{feff}').trim_start();
        let lines =
            text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        let lines: Vec<_> = lines.take(50).collect();
        let is_json_list =
            text.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('{'));
        Self::of_bytes(text.as_bytes()).or(match text.chars().next()? {
            '{' => Some(Self::Json),
            '<' => Some(Self::Markup),
            _ if is_json_list => Some(Self::Json),
            _ if lines.len() < 3 || lines.iter().any(|line| looks_like_toml(line)) => None,
            _ if lines.iter().all(|line| line.contains([',', ';', '\t'])) => Some(Self::Table),
            _ => Some(Self::Prose),
        })
    }
}

/// Whether a line is a heading, or gives a value to a key, as `6 × 7 = ?` does not.
fn looks_like_toml(line: &str) -> bool {
    let is_in_key = |c: char| c.is_ascii_alphanumeric() || "_-.".contains(c);
    let key = line.split_once('=').map(|(key, _)| key.trim_end());
    line.starts_with('[') || key.is_some_and(|key| key.chars().all(is_in_key))
}
