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

/// How a delimiter splits the lines of a text, as shares of those lines.
struct Trial {
    split: f64,
    /// Split only where a sentence or a number would have it: `yes, no` and `2,5`.
    loosely: f64,
    /// Split where the line ends as a sentence does, and its first cell does not.
    mid_sentence: f64,
    /// Split within quotes that another delimiter would have respected.
    mid_quote: f64,
}

impl Delimiter {
    /// Those that are rarer within a cell come first.
    const REAL: [Self; 4] = [Self::Tab, Self::Semicolon, Self::Pipe, Self::Comma];

    /// The one that splits most lines, unless it is only their punctuation.
    pub(super) fn of(text: &str) -> Self {
        let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
        let mut best = (Self::None, 0.0);
        for delimiter in Self::REAL {
            let Trial { split, loosely, mid_sentence, mid_quote } = delimiter.trial(sample);
            let is_punctuation =
                loosely > 0.8 * split && (split < 0.7 || mid_sentence > 0.5 * split);
            let score = split - 0.2 * loosely - mid_quote;
            // A later one has to be clearly better.
            if split >= 0.4 && !is_punctuation && score > best.1 + 0.1 {
                best = (delimiter, score);
            }
        }
        best.0
    }

    fn trial(self, sample: &str) -> Trial {
        let quoted = quotes::mend(sample, self.byte());
        let records = self.reader(&quoted).into_records().flatten();
        let lines: Vec<_> = records.filter(|cells| !cells.as_slice().trim().is_empty()).collect();
        let share = |is: &dyn Fn(&[&str]) -> bool| {
            let split = lines.iter().map(Vec::from_iter).filter(|cells| cells.len() > 1);
            split.filter(|cells| is(cells)).count() as f64 / lines.len().max(1) as f64
        };
        let ends_sentence = |cell: &str| cell.trim_end().ends_with(['.', '!', '?', ':', '=']);
        let is_loose = |pair: &[&str]| {
            let is_decimal =
                pair[0].ends_with(char::is_numeric) && pair[1].starts_with(char::is_numeric);
            let is_prose = pair[1].starts_with(' ') && !ends_sentence(pair[0]);
            self != Self::Tab && (is_prose || (self == Self::Comma && is_decimal))
        };
        let is_cut_quote = |cell: &&str| cell.matches('"').count() % 2 == 1;
        Trial {
            split: share(&|_| true),
            loosely: share(&|cells| cells.windows(2).all(is_loose)),
            mid_sentence: share(&|cells| {
                ends_sentence(cells[cells.len() - 1]) && !ends_sentence(cells[0])
            }),
            mid_quote: share(&|cells| cells.iter().any(is_cut_quote)),
        }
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
