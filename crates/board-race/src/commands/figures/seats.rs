//! Who plays the games that `analyze` and `simulate` study, how well and how fast.

use anyhow::bail;
use race_core::analysis::figures::Pace;
use race_core::analysis::lineup::Skill;
use race_core::engine::position::MAX_PLAYERS;
use race_core::engine::strategy::USUAL_RIGHT;
use termio::arguments::whole_number;
use termio::lang::Messages;
use termio::tr;

use super::assumptions::pace;
use super::player_count;

#[derive(Debug, clap::Args)]
pub struct Seats {
    /// How many play, from 1 to 10 [default: 1, or as many as are listed below]
    #[arg(long, value_name = "N", value_parser = player_count())]
    players: Option<usize>,
    /// The percent of right answers, from 1 to 100: one for all, or one for each seat
    #[arg(long, value_name = "PERCENT", default_values_t = [USUAL_RIGHT])]
    #[arg(value_delimiter = ',', value_parser = whole_number(1..=100_u8))]
    right: Vec<u8>,
    /// In a class game, how many of a team answer: one number for all, or one for each seat
    #[arg(long, value_name = "N", default_values_t = [1])]
    #[arg(value_delimiter = ',', value_parser = whole_number(1..=200_u8))]
    pupils: Vec<u8>,
    /// The seconds that a throw takes, and those that a question adds
    #[arg(long, value_name = "THROW,QUESTION", default_value_t, value_parser = pace)]
    pub pace: Pace,
}

impl Seats {
    pub fn skills(&self, m: Messages) -> anyhow::Result<Vec<Skill>> {
        let listed = self.right.len().max(self.pupils.len());
        let players = self.players.unwrap_or(listed.min(MAX_PLAYERS));
        for (option, values) in [("--right", &self.right), ("--pupils", &self.pupils)] {
            if ![1, players].contains(&values.len()) {
                bail!(tr!(
                    m,
                    "figures-per-seat",
                    option = option,
                    given = values.len(),
                    seats = players
                ));
            }
        }
        let both = self.right.iter().cycle().zip(self.pupils.iter().cycle());
        Ok(both.map(|(&right, &pupils)| Skill { right, pupils }).take(players).collect())
    }
}
