//! The command line.

mod values;

use clap::{Args, Parser, Subcommand, ValueEnum};
use explorer::rules::{Assist, Challenge, Name, Pace, Plan, Position, Rank, StartingHealth};
use termio::arguments::whole_number;
use termio::lang::Lang;
use termio::manual::ManualCommand;

use crate::keymap::Keymap;

const EXAMPLES: &str = "\
Examples:
  explorer                        Fill in the form and set out
  explorer --journey              Three lands, relics, and a guardian at the end
  explorer --daily                Today's world, the same for everyone
  explorer --live=700 --assist 2  A world that does not wait, and slower fights
  explorer --name Ada --expedition North --health 120 --start -5,10
  explorer --challenge hunters    Enemies that close in and attack
  explorer --keys zqsd            Move with other keys, from now on
  explorer --plain                Play by screen reader
  explorer resume                 Go on where you stopped
  explorer scores --by par        The wins nearest to a perfect route
  explorer map --seed 42          Print a whole world";

const MAP_LEGEND: &str = "\
Legend:
  @  the start    T  treasure    J  food
  X  obstacle     !  enemy       .  open ground

There are 201 lines of 201 cells. x runs from -100 at the left to 100 at the right.";

/// Find five treasures in a random world before wounds or hunger end you
#[derive(Debug, Parser)]
#[command(name = crate::PROGRAM, version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: StartOptions,
    #[command(flatten)]
    pub interface: InterfaceOptions,
    /// The language of the game [default: the system's, else English]
    #[arg(long, global = true, ignore_case = true)]
    pub lang: Option<Lang>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Continue the latest saved expedition
    Resume,
    /// List the best expeditions, wins before deaths
    Scores(ScoreOptions),
    /// Print a whole world, with y = 100 first
    #[command(after_help = MAP_LEGEND)]
    Map {
        /// The world's number
        #[arg(long, value_name = "S", value_parser = whole_number(0..=u64::MAX))]
        seed: u64,
        /// Where the hero stands
        #[arg(long, value_name = "X,Y", default_value = "0,0")]
        #[arg(value_parser = values::position, allow_hyphen_values = true)]
        start: Position,
    },
    #[command(flatten)]
    Manual(ManualCommand),
}

#[derive(Debug, Clone, Copy, Args)]
pub struct ScoreOptions {
    /// What to rank by
    #[arg(long, value_name = "ORDER", default_value = "score", ignore_case = true)]
    pub by: Order,
    /// List the worlds of the day, with your streak and a line to send to a friend
    #[arg(long, conflicts_with = "by")]
    pub daily: bool,
    /// List the journeys: wins first, by rank and then by turns
    #[arg(long, conflicts_with = "by")]
    pub journey: bool,
    /// Print the whole list, as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Order {
    /// Wins before deaths, then the most points
    Score,
    /// Wins only, the fewest steps over par first
    Par,
}

// How to play, whichever expedition it is. They are global so that `resume` takes them too.
#[derive(Debug, Clone, Copy, Args)]
pub struct InterfaceOptions {
    /// The keys for up, left, down and right, in any script; remembered [default: wasd]
    #[arg(long, global = true, value_name = "KEYS", value_parser = values::keymap)]
    pub keys: Option<Keymap>,
    /// Play in lines of text without drawing, for a screen reader
    #[arg(long, global = true)]
    pub plain: bool,
    /// Ring the bell at the signal of a fight, as --plain always does
    #[arg(long, global = true)]
    pub bell: bool,
}

// What the form starts with. A doc comment here would replace the program's description.
#[derive(Debug, Clone, Default, PartialEq, Eq, Args)]
pub struct StartOptions {
    /// The hero's name. With --expedition, --health and --start too, the form is skipped
    #[arg(long = "name", value_name = "N", value_parser = values::name)]
    pub hero: Option<Name>,
    /// The expedition's name
    #[arg(long = "expedition", value_name = "E", value_parser = values::name)]
    pub title: Option<Name>,
    /// Health at the start, 50 to 150
    #[arg(long, value_name = "H", value_parser = values::number::<StartingHealth>)]
    pub health: Option<StartingHealth>,
    /// Where to start, each from -100 to 100
    #[arg(long, value_name = "X,Y", value_parser = values::position, allow_hyphen_values = true)]
    pub start: Option<Position>,
    /// Play the world with this number
    #[arg(long, value_name = "S", value_parser = whole_number(0..=u64::MAX))]
    pub seed: Option<u64>,
    /// Play the world of today's UTC date, from 0,0 with 100 health
    #[arg(long, conflicts_with_all = ["seed", "health", "start"])]
    pub daily: bool,
    /// Set out on a journey through three lands, with relics to choose
    #[arg(long, conflicts_with_all = ["health", "start", "challenges"])]
    pub journey: bool,
    /// The journey's rank, 1 to 5; a win opens the next [default: the highest that is open]
    #[arg(long, value_name = "N", requires = "journey", value_parser = values::number::<Rank>)]
    pub rank: Option<Rank>,
    /// Let a turn pass after a second without a key, or with --live=MS after MS milliseconds
    #[arg(long, value_name = "MS", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "1000", value_parser = values::number::<Pace>)]
    pub live: Option<Pace>,
    /// Multiply the reaction limits by N, 1 to 10
    #[arg(long, value_name = "N", value_parser = values::number::<Assist>)]
    pub assist: Option<Assist>,
    /// Play by harder rules; they combine
    #[arg(
        long = "challenge",
        value_name = "NAME[,NAME]",
        value_delimiter = ',',
        value_parser = values::ChallengeName,
        ignore_case = true
    )]
    pub challenges: Vec<Challenge>,
}

impl StartOptions {
    /// The same again, in a new world.
    pub fn from_plan(plan: Plan) -> Self {
        Self {
            hero: Some(plan.hero),
            title: Some(plan.title),
            health: Some(plan.health),
            start: Some(plan.start),
            seed: None,
            daily: false,
            journey: plan.rank.is_some(),
            rank: plan.rank,
            live: plan.live,
            assist: Some(plan.assist),
            challenges: plan.challenges.into(),
        }
    }

    /// Whether the form has nothing left to ask.
    pub fn is_complete(&self) -> bool {
        let has_start =
            self.daily || self.journey || (self.health.is_some() && self.start.is_some());
        self.hero.is_some() && self.title.is_some() && has_start
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_argument_has_its_help_and_its_refusals_in_every_language() {
        termio::testing::assert_arguments_translated(Cli::command(), &crate::words::CATALOG);
    }
}
