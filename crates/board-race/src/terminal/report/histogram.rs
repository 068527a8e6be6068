//! The lengths of games, as bars.

use race_core::Turns;
use termio::lang::Messages;

use super::layout::{Align, bar, count, percent, table};

const MAX_ROWS: u64 = 12;
const BAR_CELLS: usize = 44;
/// The share of games at either end that need no rows of their own.
const TAIL: f64 = 0.01;

pub fn histogram(turns: &Turns, players: usize, messages: Messages) -> String {
    let (low, high) = (turns.quantile(TAIL), turns.quantile(1.0 - TAIL));
    let step = step(high - low, players as u64);
    let [first, last] = [low, high].map(|length| (length - 1) / step);
    let mut shares = vec![0.0; (last - first + 1) as usize];
    let mut longest = high;
    for (length, share) in turns.shares() {
        shares[(((length - 1) / step).clamp(first, last) - first) as usize] += share;
        longest = length;
    }

    let tallest = shares.iter().copied().fold(0.0, f64::max);
    let row = |(group, share): (u64, f64)| {
        let from = if group == first { turns.min() } else { group * step + 1 };
        let to = longest.min((group + 1) * step);
        let lengths = match count(from, messages) {
            from if group == last && longest > to => format!("{from}+"),
            only if from == to => only,
            from => format!("{from}–{}", count(to, messages)),
        };
        [lengths, percent(share, 1, messages), bar(share / tallest, BAR_CELLS)]
    };
    let rows: Vec<_> = (first..).zip(shares).map(row).collect();
    table("  ", &rows, [Align::Right, Align::Right, Align::Left])
}

/// How many lengths share a row: whole rounds, and a round number of them.
fn step(span: u64, players: u64) -> u64 {
    let rounds = (0..).flat_map(|power| [1, 2, 3, 5].map(|digit| digit * 10u64.pow(power)));
    let mut steps = std::iter::once(1).chain(rounds.map(|rounds| rounds * players));
    steps.find(|step| span.div_ceil(*step) < MAX_ROWS).unwrap_or(span)
}
