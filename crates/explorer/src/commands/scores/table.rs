//! Scores as a table: a row for each expedition, and its details on a line below.

use jiff::tz::TimeZone;
use termio::lang::Messages;
use termio::{tr, width};

use crate::store::Record;
use crate::{daily, words};

/// With two lines each and these widths, they fit in a window of 80×24.
const SHOWN: usize = 10;
const WIDEST_NAME: usize = 18;
const COLUMNS: usize = 80;

#[derive(Debug, Clone, Copy)]
pub enum Column {
    Place,
    Score,
    OverPar,
    Treasures,
    Steps,
    Rank,
    Turns,
    Par,
    Health,
    Ending,
    Hero,
    /// The day on which it ended.
    Date,
    /// The day whose world it was.
    Day,
}

impl Column {
    fn title(self, messages: Messages) -> String {
        match self {
            Self::Place => "#".to_owned(),
            Self::Score => tr!(messages, "score"),
            Self::OverPar => tr!(messages, "over-par"),
            Self::Treasures => tr!(messages, "treasures"),
            Self::Steps => tr!(messages, "steps"),
            Self::Rank => tr!(messages, "rank"),
            Self::Turns => tr!(messages, "turns"),
            Self::Par => tr!(messages, "par"),
            Self::Health => tr!(messages, "health"),
            Self::Ending => tr!(messages, "ending"),
            Self::Hero => tr!(messages, "hero"),
            Self::Date | Self::Day => tr!(messages, "date"),
        }
    }

    fn text(self, place: usize, record: &Record, messages: Messages) -> Option<String> {
        Some(match self {
            Self::Place => place.to_string(),
            Self::Score => words::score(record.score(), messages),
            Self::OverPar => format!("+{}", record.over_par()?),
            Self::Treasures => record.tally.treasures.to_string(),
            Self::Steps => record.tally.steps.to_string(),
            Self::Rank => record.plan.rank?.to_string(),
            Self::Turns => record.turns?.to_string(),
            Self::Par => record.par?.to_string(),
            Self::Health => record.plan.health.to_string(),
            Self::Ending => words::ending(record.outcome, messages),
            Self::Hero => width::truncate(record.plan.hero.as_str(), WIDEST_NAME),
            Self::Date => {
                record.finished_at.to_zoned_datetime(TimeZone::system()).date().to_string()
            }
            Self::Day => daily::date(&record.plan)?.to_string(),
        })
    }

    /// The title and the text of each record, padded to one width. Numbers align to the right.
    fn cells(self, records: &[&Record], messages: Messages) -> Vec<String> {
        let text = |(place, record)| self.text(place, record, messages).unwrap_or("–".to_owned());
        let mut texts = vec![self.title(messages)];
        texts.extend((1..).zip(records.iter().copied()).map(text));
        let widest = texts.iter().map(|text| width::of(text)).max().unwrap_or(0);
        let pad = |text: String| match self {
            Self::Ending | Self::Hero | Self::Date | Self::Day => width::fit(&text, widest),
            _ => format!("{text:>widest$}"),
        };
        texts.into_iter().map(pad).collect()
    }
}

/// The first ten records.
pub fn lines(columns: &[Column], records: &[&Record], messages: Messages) -> Vec<String> {
    let records = &records[..records.len().min(SHOWN)];
    let cells: Vec<_> = columns.iter().map(|column| column.cells(records, messages)).collect();
    let row = |index: usize| {
        let texts: Vec<&str> = cells.iter().map(|column| column[index].as_str()).collect();
        texts.join("  ").trim_end().to_owned()
    };
    let mut lines = vec![row(0)];
    for (index, Record { plan, .. }) in (1..).zip(records) {
        let title = width::truncate(plan.title.as_str(), WIDEST_NAME);
        let details = format!("    {title} · {}", words::seed_and_marks(plan, messages));
        lines.push(row(index));
        lines.extend(width::wrap(&details, COLUMNS));
    }
    lines
}
