//! The scores as JSON.

use explorer::rules::{
    Assist, Challenges, Hazard, Land, Name, Outcome, Pace, Position, Rank, Relic, StartingHealth,
    Tally,
};
use serde::Serialize;

use crate::store::Record;

pub fn list(records: &[&Record]) -> serde_json::Result<String> {
    let entries: Vec<Entry> =
        (1..).zip(records).map(|(rank, record)| entry(rank, record)).collect();
    Ok(serde_json::to_string_pretty(&entries)? + "\n")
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
    par: Option<u32>,
    turns: Option<u32>,
    false_starts: Option<u32>,
    challenges: Challenges,
    mapped: bool,
    /// Only in the list of journeys.
    #[serde(skip_serializing_if = "Option::is_none")]
    journey: Option<Journey<'a>>,
}

#[derive(Serialize)]
struct Journey<'a> {
    rank: Rank,
    lands: &'a [Land],
    relics: &'a [Relic],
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
        score: record.score().points(),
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
        par: record.par,
        turns: record.turns,
        false_starts: record.false_starts,
        challenges: plan.challenges,
        mapped: plan.mapped,
        journey: plan.rank.zip(record.journey.as_ref()).map(|(rank, course)| Journey {
            rank,
            lands: &course.lands,
            relics: &course.relics,
        }),
    }
}
