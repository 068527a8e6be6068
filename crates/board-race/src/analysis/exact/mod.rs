//! Exact figures, by following all games at once, turn by turn, until next to none is open.

mod flow;

use super::chain::Chain;
use super::figures::{Figures, NEGLIGIBLE, Turns};
use super::{AnalysisError, Progress, check_players, simulation};
use crate::rules::board::Board;
use crate::rules::house_rules::Collision;
use flow::Flow;

pub(crate) const MAX_STATES: usize = 1_000_000;
pub(crate) const MAX_TURNS: u64 = 100_000;
/// The turns between two looks at whether there is hope. Any number of players divides it.
const LOOK_EVERY: u64 = 2_520;

/// [`Board::analyze`], with reports of its progress.
pub(crate) fn analyze(
    board: &Board,
    players: usize,
    progress: Progress<'_>,
) -> Result<Figures, AnalysisError> {
    check_players(players)?;
    // One game that is seen to run out of throws spares following them all to the limit.
    if simulation::meets_endless_game(board, players) {
        return Err(AnalysisError::TooLong);
    }
    let mut explore = |pawns| {
        Chain::explore(board, pawns, MAX_STATES, progress).ok_or(AnalysisError::TooManyStates)
    };
    let lone = explore(1)?;
    if players == 1 || (board.rules().collision() == Collision::Share && !lone.misses_company()) {
        race(&lone, players, players, progress)
    } else {
        race(&explore(players)?, 1, players, progress)
    }
}

/// The figures of a game in which `copies` of a chain take turns until one of them ends.
///
/// That is one copy for pawns that affect each other, and otherwise one for each pawn.
fn race(
    chain: &Chain<'_>,
    copies: usize,
    players: usize,
    progress: Progress<'_>,
) -> Result<Figures, AnalysisError> {
    let fewest = chain.fewest_turns().ok_or(AnalysisError::TooLong)?;
    // The game is open while every copy is.
    let settled = NEGLIGIBLE.powf(1.0 / copies as f64);
    let most_rounds = MAX_TURNS / copies as u64;

    let mut flow = Flow::new(chain);
    let mut earlier = flow.snapshot();
    let (mut win, mut draw, mut lengths) = (vec![0.0; players], 0.0, Vec::new());
    let mut passes = vec![0.0; chain.state_count()];
    let mut open: f64 = 1.0;
    for round in 1..=most_rounds {
        let step = flow.take_turn().ok_or(AnalysisError::TooLong)?;
        let mut turns_taken = 0.0;
        for copy in 0..copies as i32 {
            // Those before this copy have had one turn more than those after it.
            let others_open = step.open.powi(copy) * open.powi(copies as i32 - 1 - copy);
            win[lengths.len() % players] += step.won * others_open;
            draw += step.drawn * others_open;
            lengths.push((step.won + step.drawn) * others_open);
            turns_taken += others_open;
        }
        passes.iter_mut().zip(flow.passes()).for_each(|(sum, now)| *sum += now * turns_taken);
        open = step.open;

        if open <= settled {
            let ended = win.iter().sum::<f64>() + draw;
            let min = (fewest - 1) * copies as u64 + 1;
            return Ok(Figures {
                win: win.iter().map(|share| share / ended).collect(),
                draw: draw / ended,
                turns: Turns::exact(min, lengths),
                visits: chain.visits(&passes),
                games: None,
                unfinished: 0,
            });
        }
        if round % LOOK_EVERY == 0 {
            let looks_left = (most_rounds - round) as f64 / LOOK_EVERY as f64;
            // If every state kept this much since the last look, it will from each to the next.
            if flow.keeps(&earlier, (settled / open).powf(1.0 / looks_left)) {
                break;
            }
            earlier = flow.snapshot();
        }
        progress((open.ln() / settled.ln()).max(round as f64 / most_rounds as f64));
    }
    Err(AnalysisError::TooLong)
}
