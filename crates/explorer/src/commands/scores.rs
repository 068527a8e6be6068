//! `explorer scores`: the best expeditions as a table, or all of them as JSON.

use anyhow::{Result, anyhow};
use explorer::rules::{Assist, Hazard, Name, Outcome, Pace, Position, StartingHealth, Tally};
use jiff::tz::TimeZone;
use serde::Serialize;
use termio::lang::Messages;
use termio::{tr, width};

use crate::store::{Record, Store};
use crate::words;

/// With two lines each and these widths, they fit in a window of 80×24.
const SHOWN: usize = 10;
const WIDEST_NAME: usize = 20;
const COLUMNS: usize = 80;
/// Place, score and steps come first, and are aligned as numbers.
const NUMBER_COLUMNS: usize = 3;

pub fn list(as_json: bool, messages: Messages) -> Result<String> {
    let records = Store::open()?.scores().map_err(|it| anyhow!(words::error(&it, messages)))?;
    let ranked = (1..).zip(&records);
    if as_json {
        let entries: Vec<Entry> = ranked.map(|(rank, record)| entry(rank, record)).collect();
        return Ok(serde_json::to_string_pretty(&entries)? + "\n");
    }
    if records.is_empty() {
        return Ok(tr!(messages, "no-scores") + "\n");
    }
    let mut rows = vec![header(messages)];
    rows.extend(ranked.take(SHOWN).map(|(rank, record)| row(rank, record, messages)));
    let details = records.iter().map(|record| details(record, messages));
    let lines = table(&rows).into_iter().zip([String::new()].into_iter().chain(details));
    Ok(lines.map(|(row, details)| format!("{row}\n{details}")).collect())
}

/// One expedition in the JSON. Scripts rely on these names.
#[derive(Serialize)]
struct Entry<'a> {
    rank: usize,
    hero: &'a Name,
    expedition: &'a Name,
    won: bool,
    cause: &'static str,
    score: f64,
    treasures: u32,
    enemies: u32,
    steps: u32,
    seed: u64,
    start: Position,
    start_health: StartingHealth,
    assist: Assist,
    live_ms: Option<Pace>,
    daily: bool,
    retried: bool,
    finished_at: String,
}

fn entry(rank: usize, record: &Record) -> Entry<'_> {
    let (plan, Tally { treasures, enemies, steps }) = (&record.plan, record.tally);
    Entry {
        rank,
        hero: &plan.hero,
        expedition: &plan.title,
        won: record.outcome == Outcome::Won,
        cause: match record.outcome {
            Outcome::Won => "treasures",
            Outcome::Died(Hazard::Obstacle) => "obstacle",
            Outcome::Died(Hazard::Fight) => "fight",
            Outcome::Died(Hazard::Hunger) => "hunger",
            Outcome::Died(Hazard::Void) => "void",
        },
        score: record.tally.score().points(),
        treasures,
        enemies,
        steps,
        seed: plan.seed,
        start: plan.start,
        start_health: plan.health,
        assist: plan.assist,
        live_ms: plan.live,
        daily: plan.daily,
        retried: plan.retried,
        finished_at: format!("{:.0}", record.finished_at),
    }
}

type Row = [String; 6];

fn header(messages: Messages) -> Row {
    [
        "#".to_owned(),
        tr!(messages, "score"),
        tr!(messages, "steps"),
        tr!(messages, "ending"),
        tr!(messages, "hero"),
        tr!(messages, "date"),
    ]
}

fn row(rank: usize, record: &Record, messages: Messages) -> Row {
    [
        rank.to_string(),
        words::score(record.tally.score(), messages),
        record.tally.steps.to_string(),
        words::ending(record.outcome, messages),
        width::truncate(record.plan.hero.as_str(), WIDEST_NAME),
        record.finished_at.to_zoned_datetime(TimeZone::system()).date().to_string(),
    ]
}

/// The line under a row.
fn details(Record { plan, .. }: &Record, messages: Messages) -> String {
    let parts = [
        width::truncate(plan.title.as_str(), WIDEST_NAME),
        tr!(messages, "seed-number", seed = plan.seed.to_string()),
        words::marks(plan, messages),
    ];
    let text = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
    width::wrap(&text, COLUMNS - 4).iter().map(|line| format!("    {line}\n")).collect()
}

fn table(rows: &[Row]) -> Vec<String> {
    let widest = |column: usize| rows.iter().map(|row| width::of(&row[column])).max().unwrap_or(0);
    let pad = |(column, text): (usize, &String)| {
        let filling = " ".repeat(widest(column) - width::of(text));
        if column < NUMBER_COLUMNS { filling + text } else { format!("{text}{filling}") }
    };
    let line = |row: &Row| row.iter().enumerate().map(pad).collect::<Vec<_>>().join("  ");
    rows.iter().map(|row| line(row).trim_end().to_owned()).collect()
}
