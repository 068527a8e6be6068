//! The figures that follow each change. They take a moment, so a page asks for them separately.

use race_core::Board;
use race_core::analysis::lineup::Skill;
use race_core::analysis::study::{Effort, Study};
use race_core::engine::position::MAX_PLAYERS;
use race_core::engine::strategy::USUAL_RIGHT;
use serde::Serialize;

use crate::editor::review::minutes;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Forecast {
    /// The mean of a game.
    minutes: f64,
    /// Each seat's chance to win, from 0 to 1.
    chances: Vec<f64>,
}

impl Forecast {
    /// It is `None` for a board with errors, and for one whose games do not end.
    pub fn of(text: &str, players: usize) -> Option<Self> {
        let players = players.clamp(1, MAX_PLAYERS);
        let skills = Skill::alike(players, USUAL_RIGHT);
        let board = Board::from_toml(text).ok()?;
        let figures = Study::analyze(&board, &skills, Effort::GLANCE, &mut |_| {}).ok()?.figures;
        Some(Self { minutes: minutes(&board, players)?, chances: figures.win().to_vec() })
    }
}
