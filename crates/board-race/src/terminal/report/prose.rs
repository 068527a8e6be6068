//! Figures for people. The answers come last, where a terminal leaves them in sight.

use std::ops::RangeInclusive;

use race_core::analysis::Obstacle;
use race_core::analysis::exact::{MAX_STATES, MAX_TURNS};
use race_core::analysis::figures::Pace;
use race_core::analysis::has_shuffled_deck;
use race_core::analysis::quickest::Hop;
use race_core::analysis::simulation::MAX_UNFINISHED;
use race_core::analysis::study::{Method, Study};
use race_core::engine::position::MAX_THROWS;
use race_core::engine::solver::mean_turns;
use race_core::{Figures, Turns};
use race_words as words;
use termio::lang::Messages;
use termio::tr;

use super::heat_map::heat_map;
use super::histogram::histogram;
use super::layout::{Align, bar, count, number, paragraph, percent, table};

const BAR_CELLS: usize = 36;
/// The most throws of the quickest win to spell out.
const MAX_HOPS: usize = 24;
/// A board is called fair if no seat wins this many times as often as another.
const FAIR: f64 = 1.1;
/// In fewer games, the best of ten seats can be far ahead of the worst by luck alone.
const GAMES_FOR_A_VERDICT: u64 = 1_000;
/// A chance too small to compare another with.
const NEVER: f64 = 1e-4;

pub fn report(study: &Study<'_>, pace: Pace, messages: Messages) -> String {
    let Study { board, ref figures, method, .. } = *study;
    let players = figures.win().len();
    let (name, size) = (words::board_name(board, messages), words::board_size(board, messages));
    let title = tr!(messages, "figures-title", name = name, size = size, players = players);
    let analysed = !matches!(method, Method::Simulation { fallback: None, .. });
    let sections = [
        Some(paragraph("", &title)),
        Some(heat_map(board, figures.visits(), messages)),
        analysed.then(|| quickest(study, messages)),
        figures.turns().map(|turns| lengths(turns, figures, messages)),
        minutes(figures, pace, messages).map(|line| paragraph("  ", &line)),
        // A lone pawn that always wins needs no chart to say so.
        (players > 1 || figures.win()[0] < 1.0).then(|| outcomes(study, messages)),
        Some(paragraph("", &notes(study, messages).join(" "))),
    ];
    sections.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}

fn quickest(study: &Study<'_>, messages: Messages) -> String {
    let route = match study.quickest_win() {
        Ok(Some(route)) => route,
        Ok(None) => return paragraph("", &tr!(messages, "figures-no-quickest")),
        Err(_) => return paragraph("", &tr!(messages, "figures-slow-quickest")),
    };
    let hop = |&Hop { dice, draws, to }: &Hop| match dice {
        Some(dice) => format!("[{dice}]{}→{to}", if draws { "?" } else { "" }),
        None => format!("→{to}"),
    };
    let mut hops: Vec<String> = route.hops.iter().map(hop).collect();
    if hops.len() > MAX_HOPS {
        hops.splice(MAX_HOPS / 2..hops.len() - MAX_HOPS / 2, ["…".to_owned()]);
    }
    let key = if study.board.rules().throw.is_some() {
        tr!(messages, "figures-quickest-key-no-dice")
    } else if route.hops.iter().any(|hop| hop.draws) {
        tr!(messages, "figures-quickest-key-cards")
    } else {
        tr!(messages, "figures-quickest-key")
    };
    let heading = tr!(messages, "figures-quickest", turns = route.turns, key = key);
    format!("{}\n{}", paragraph("", &heading), paragraph("  ", &hops.join("  ")))
}

fn lengths(turns: &Turns, figures: &Figures, messages: Messages) -> String {
    let players = figures.win().len();
    let heading = match players {
        1 => tr!(messages, "figures-length"),
        _ => tr!(messages, "figures-length-together"),
    };
    let (whole, tenths) = (|value| count(value, messages), |value| number(value, 1, messages));
    let quantile = |share| {
        let interval =
            interval(figures, turns.quantile_interval(share), |bound| number(bound, 0, messages));
        whole(turns.quantile(share)) + &interval
    };
    let mean = tenths(turns.mean()) + &interval(figures, turns.mean_interval(), tenths);
    let shortest = match figures.games() {
        Some(_) => tr!(messages, "figures-min-seen"),
        None => tr!(messages, "figures-min"),
    };
    let rows = [
        [tr!(messages, "figures-mean"), mean],
        [tr!(messages, "figures-median"), quantile(0.5)],
        [tr!(messages, "figures-p95"), quantile(0.95)],
        [tr!(messages, "figures-mode"), whole(turns.mode())],
        [shortest, whole(turns.min())],
    ];
    let summary = table("  ", &rows, [Align::Left; 2]);
    format!("{heading}\n{}\n\n{summary}", histogram(turns, players, messages))
}

fn minutes(figures: &Figures, pace: Pace, m: Messages) -> Option<String> {
    let minutes = figures.minutes(pace)?;
    let minutes = number(minutes, if minutes < 10.0 { 1 } else { 0 }, m);
    let (throws, throw) = (number(figures.throws()?, 1, m), seconds(pace.throw, m));
    Some(match figures.questions().filter(|&questions| questions > 0.0) {
        None => tr!(m, "figures-minutes", minutes = minutes, throws = throws, throw = throw),
        Some(questions) => tr!(
            m,
            "figures-minutes-questions",
            minutes = minutes,
            throws = throws,
            throw = throw,
            questions = number(questions, 1, m),
            question = seconds(pace.question, m)
        ),
    })
}

fn seconds(seconds: f64, messages: Messages) -> String {
    number(seconds, if seconds.fract() == 0.0 { 0 } else { 1 }, messages)
}

fn outcomes(study: &Study<'_>, messages: Messages) -> String {
    let (figures, skills) = (&study.figures, &study.lineup.skills);
    let seats = (1..).zip(figures.win());
    let mut chances: Vec<(String, f64)> =
        seats.map(|(seat, &win)| (tr!(messages, "player-name", seat = seat), win)).collect();
    let unfinished = figures.games().map_or(0.0, |all| figures.unfinished() as f64 / all as f64);
    let others = [
        (tr!(messages, "figures-draw"), figures.draw()),
        (tr!(messages, "figures-unfinished"), unfinished),
    ];
    chances.extend(others.into_iter().filter(|&(_, chance)| chance > 0.0));

    let likeliest = chances.iter().map(|&(_, chance)| chance).fold(0.0, f64::max);
    let row = |(outcome, chance): (String, f64)| {
        let interval =
            interval(figures, figures.interval(chance), |bound| messages.decimal(bound * 100.0, 2));
        let bar = bar(chance / likeliest, BAR_CELLS);
        [outcome, percent(chance, 2, messages), interval.trim_start().to_owned(), bar]
    };
    let rows: Vec<_> = chances.into_iter().map(row).collect();
    let table = table("  ", &rows, [Align::Left, Align::Right, Align::Left, Align::Left]);
    // Between unequal seats, the chances say nothing of the order.
    let are_alike = !study.board.asks() || skills.iter().all(|skill| *skill == skills[0]);
    let verdict = fairness(figures, messages)
        .filter(|_| are_alike)
        .map(|text| format!("\n\n{}", paragraph("  ", &text)));
    format!("{}\n{table}{}", tr!(messages, "figures-outcomes"), verdict.unwrap_or_default())
}

/// How much the seat matters, or that too few games were played to tell.
fn fairness(figures: &Figures, messages: Messages) -> Option<String> {
    let wins = Some(figures.win()).filter(|wins| wins.len() > 1)?;
    let (best, worst) =
        (wins.iter().copied().reduce(f64::max)?, wins.iter().copied().reduce(f64::min)?);
    let (high, low) = (figures.interval(best), figures.interval(worst));
    let seat = 1 + wins.iter().position(|&win| win == best)?;
    let times = number(best / worst, 2, messages);
    let undecided =
        || figures.games().filter(|_| best > 0.0).map(|_| tr!(messages, "figures-undecided"));
    if figures.games().is_some_and(|games| games < GAMES_FOR_A_VERDICT) {
        undecided()
    } else if *high.end() < FAIR * low.start() {
        Some(tr!(messages, "figures-fair", times = times))
    } else if *low.end() < NEVER && *high.start() > NEVER {
        Some(tr!(messages, "figures-hopeless"))
    } else if worst >= NEVER && *high.start() >= FAIR * low.end() {
        Some(tr!(messages, "figures-unfair", seat = seat, times = times))
    } else {
        undecided()
    }
}

/// ` (3–5)`, or nothing if the figures are exact.
fn interval(
    figures: &Figures,
    range: RangeInclusive<f64>,
    write: impl Fn(f64) -> String,
) -> String {
    let (low, high) = range.into_inner();
    figures.games().map(|_| format!(" ({}–{})", write(low), write(high))).unwrap_or_default()
}

/// Where the figures come from, and what to bear in mind.
fn notes(study: &Study<'_>, messages: Messages) -> Vec<String> {
    let Study { board, ref lineup, ref figures, method, .. } = *study;
    let mut notes = match (figures.win().len(), figures.draw() > 0.0) {
        (1, true) => vec![tr!(messages, "figures-lone-draws")],
        (1, false) => vec![tr!(messages, "figures-lone")],
        (_, true) => vec![tr!(messages, "figures-draws")],
        (_, false) => Vec::new(),
    };
    if lineup.is_unequal() {
        let percents = lineup.skills.iter().map(|skill| format!("{}%", skill.right));
        let percents = percents.collect::<Vec<_>>().join(", ");
        notes.push(tr!(messages, "figures-right-each", percents = percents));
    } else if board.asks() {
        notes.push(tr!(messages, "figures-right", percent = lineup.skills[0].right));
    }
    if board.has_rounds() {
        notes.push(tr!(messages, "figures-rounds"));
    }
    if board.has_choices() {
        notes.push(tr!(messages, "figures-best-play"));
    }
    let Method::Simulation { seed, fallback } = method else {
        notes.push(tr!(messages, "figures-exact"));
        return notes;
    };
    let count = |value| count(value, messages);
    notes.extend(fallback.map(|fallback| match fallback {
        Obstacle::TooManyStates => {
            tr!(messages, "figures-too-many-states", states = count(MAX_STATES as u64))
        }
        Obstacle::ShuffledDeck => tr!(messages, "figures-shuffled-deck"),
        Obstacle::Rounds => tr!(messages, "figures-rounds-simulated"),
        Obstacle::UnequalSeats => tr!(messages, "figures-unequal-simulated"),
        Obstacle::TooSlow => tr!(messages, "figures-too-slow"),
        Obstacle::TooLong => {
            tr!(messages, "figures-too-long", turns = count(MAX_TURNS as u64))
        }
    }));
    let games = count(figures.games().unwrap_or_default());
    notes.push(tr!(messages, "figures-simulated", games = games, seed = seed.to_string()));

    let unfinished = figures.unfinished();
    if unfinished > 0 {
        let throws = count(MAX_THROWS as u64);
        notes.push(tr!(messages, "figures-stopped", games = unfinished, throws = throws));
        notes.extend((unfinished == MAX_UNFINISHED).then(|| tr!(messages, "figures-gave-up")));
        notes.extend(figures.turns().map(|_| tr!(messages, "figures-finished-only")));
        // The mean takes decks as full, which a shuffled one is not.
        let alone = mean_turns(board, lineup.strategy(0)).filter(|_| !has_shuffled_deck(board));
        let alone = alone.map(|turns| number(turns, 1, messages));
        notes.extend(alone.map(|turns| tr!(messages, "figures-alone", turns = turns)));
    }
    notes
}
