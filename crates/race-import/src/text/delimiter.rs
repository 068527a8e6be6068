//! What separates the cells of a line.

use super::quotes;

/// How much of a text is looked at.
const SAMPLE_BYTES: usize = 1 << 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Delimiter {
    Tab,
    Semicolon,
    Comma,
    Pipe,
    None,
}

impl Delimiter {
    /// Those that are rarer within a cell come first.
    const REAL: [Self; 4] = [Self::Tab, Self::Semicolon, Self::Pipe, Self::Comma];

    /// The one with which `csv` finds the most rows of several cells. Sentences are no such rows.
    pub(super) fn of(text: &str) -> Self {
        let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
        let is_sentence = |cell: &str| cell.trim_end().ends_with(['.', '!', '?', ':', '=']);
        let scores = Self::REAL.into_iter().rev().filter_map(|delimiter| {
            let quoted = quotes::mend(sample, delimiter.byte());
            let rows: Vec<_> = delimiter.reader(&quoted).into_records().flatten().collect();
            let split = rows.iter().filter(|row| row.len() > 1).filter(|row| {
                delimiter != Self::Comma
                    || row.iter().rev().skip(1).any(is_sentence)
                    || !is_sentence(&row[row.len() - 1])
                    || !row[1].starts_with(|c: char| c == ' ' || c.is_numeric())
            });
            let unspaced = split.clone().filter(|row| !row[1].starts_with(' ')).count();
            let split = split.count();
            (5 * split >= 2 * rows.len().max(1)).then_some((delimiter, (split, unspaced)))
        });
        scores.max_by_key(|&(_, score)| score).map_or(Self::None, |(delimiter, _)| delimiter)
    }

    /// By its name in Anki, or as itself.
    pub(super) fn named(name: &str) -> Option<Self> {
        let names = ["tab", "semicolon", "pipe", "comma"];
        let is_it =
            |(it, its_name): &(Self, &str)| name == *its_name || name.as_bytes() == [it.byte()];
        Self::REAL.into_iter().zip(names).find(is_it).map(|(delimiter, _)| delimiter)
    }

    pub(super) fn byte(self) -> u8 {
        match self {
            Self::Tab => b'\t',
            Self::Semicolon => b';',
            Self::Comma => b',',
            Self::Pipe => b'|',
            // Decoded text has no such byte.
            Self::None => 0,
        }
    }

    pub(super) fn reader(self, text: &str) -> csv::Reader<&[u8]> {
        let mut builder = csv::ReaderBuilder::new();
        builder
            .delimiter(self.byte())
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes())
    }
}
