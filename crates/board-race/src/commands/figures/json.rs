//! Figures for programs. These keys have to stay as they are.

use std::ops::RangeInclusive;

use serde::Serialize;

use race_core::Figures;
use race_core::analysis::Obstacle;
use race_core::analysis::figures::Pace;
use race_core::analysis::study::{Method, Study};

#[derive(Serialize)]
pub struct Document<'a> {
    method: &'static str,
    players: usize,
    win: &'a [f64],
    draw: f64,
    turns: Option<Lengths>,
    throws: Option<f64>,
    questions: Option<f64>,
    minutes: Option<f64>,
    #[serde(flatten)]
    sample: Option<Sample>,
}

#[derive(Serialize)]
struct Lengths {
    mean: f64,
    min: u64,
    median: u64,
    mode: u64,
    p95: u64,
}

#[derive(Serialize)]
struct Sample {
    games: Option<u64>,
    unfinished: u64,
    seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Obstacle>,
    intervals: Intervals,
}

#[derive(Serialize)]
struct Intervals {
    win: Vec<[f64; 2]>,
    draw: [f64; 2],
    turns: Option<LengthIntervals>,
}

#[derive(Serialize)]
struct LengthIntervals {
    mean: [f64; 2],
    median: [Option<u64>; 2],
    p95: [Option<u64>; 2],
}

impl<'a> Document<'a> {
    pub fn of(Study { figures, method, .. }: &'a Study<'_>, pace: Pace) -> Self {
        let (method, sample) = match *method {
            Method::Exact => ("exact", None),
            Method::Simulation { seed, fallback: reason } => {
                let (games, unfinished) = (figures.games(), figures.unfinished());
                let intervals = intervals(figures);
                ("simulation", Some(Sample { games, unfinished, seed, reason, intervals }))
            }
        };
        let turns = figures.turns().map(|turns| Lengths {
            mean: turns.mean(),
            min: turns.min(),
            median: turns.quantile(0.5),
            mode: turns.mode(),
            p95: turns.quantile(0.95),
        });
        let win = figures.win();
        Self {
            method,
            players: win.len(),
            win,
            draw: figures.draw(),
            turns,
            throws: figures.throws(),
            questions: figures.questions(),
            minutes: figures.minutes(pace),
            sample,
        }
    }
}

fn intervals(figures: &Figures) -> Intervals {
    Intervals {
        win: figures.win().iter().map(|&chance| ends(figures.interval(chance))).collect(),
        draw: ends(figures.interval(figures.draw())),
        turns: figures.turns().map(|turns| LengthIntervals {
            mean: ends(turns.mean_interval()),
            median: ends(turns.quantile_interval(0.5)).map(whole),
            p95: ends(turns.quantile_interval(0.95)).map(whole),
        }),
    }
}

fn whole(turns: f64) -> Option<u64> {
    turns.is_finite().then_some(turns as u64)
}

fn ends(interval: RangeInclusive<f64>) -> [f64; 2] {
    interval.into_inner().into()
}
