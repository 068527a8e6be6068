//! `board-race generate`

use std::path::PathBuf;

use anyhow::{Context, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use termio::arguments::{Reason, whole_number};
use termio::lang::Messages;
use termio::{exit, text, tr};

use super::figures::{Assumptions, player_count, short_seed, with_progress_bar};
use super::output::Output;
use super::question_file::{self, Hints};
use crate::storage::{self, board_file, shell};
use crate::system::PROGRAM;
use crate::terminal::report::layout::number;
use race_app::setup::DEFAULT_PLAYERS;
use race_core::board::keyword::Keyword;
use race_core::board::limits;
use race_core::board::look::Theme;
use race_generate::{Group, Length, MOST_MINUTES, Request};
use race_import::Reading;
use race_words::{self as words, CATALOG};

/// Far more than any board can be made to need.
const MOST_TURNS: f64 = 1_000_000.0;

const EXAMPLES: &str = "\
Examples:
  board-race generate -o my-board.toml
  board-race generate --finish 40 --turns 12 --seed 7
  board-race generate --questions tables.xlsx --players 4 --minutes 15 -o tables.toml
  board-race generate --questions q.xlsx --class --players 6 --minutes 20";

/// Make up a new board, of a given length and with your questions
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The number of the last field [default: 60, or what suits the length]
    #[arg(long, value_name = "N", value_parser = whole_number(1..=limits::FINISH as u16))]
    finish: Option<u16>,
    /// The turns that a lone pawn should need on average, to within 5%
    #[arg(long, value_name = "T", value_parser = |typed: &str| above_zero(typed, MOST_TURNS))]
    turns: Option<f64>,
    /// The minutes that a game should take on average, to within 10%
    #[arg(long, value_name = "M", conflicts_with = "turns")]
    #[arg(value_parser = |typed: &str| above_zero(typed, MOST_MINUTES))]
    minutes: Option<f64>,
    /// The players or teams that the minutes are for [default: 2]
    #[arg(long, value_name = "N", value_parser = player_count())]
    players: Option<usize>,
    #[command(flatten)]
    assumptions: Assumptions,
    /// A list of questions, which about a third of the fields then ask
    #[arg(long, value_name = "FILE")]
    questions: Option<PathBuf>,
    /// Put each question to the whole class at once, in rounds
    #[arg(long, requires = "questions")]
    class: bool,
    /// The look of the board, which its name and its stories then suit [default: a random one]
    #[arg(long, value_parser = theme())]
    theme: Option<Theme>,
    /// The same seed gives the same board [default: a random one]
    #[arg(long, value_name = "S", value_parser = whole_number(0..=u64::MAX))]
    seed: Option<u64>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    hints: Hints,
}

fn theme() -> impl TypedValueParser<Value = Theme> {
    PossibleValuesParser::new(Theme::WORDS)
        .map(|word| Theme::from_word(&word).expect("clap has checked the word"))
}

fn above_zero(typed: &str, most: f64) -> Result<f64, Reason> {
    let number = typed.replace(',', ".").parse::<f64>().ok();
    // `1,000` could be one or a thousand.
    let is_ambiguous = typed.rsplit_once(',').is_some_and(|(_, decimals)| decimals.len() == 3);
    let sound = number.filter(|number| *number > 0.0 && *number <= most && !is_ambiguous);
    sound.ok_or_else(|| Reason::new(&CATALOG, |m| tr!(m, "value-above-zero", most = most)))
}

pub fn run(arguments: Arguments, m: Messages) -> anyhow::Result<()> {
    let reading = match &arguments.questions {
        Some(path) => Some(arguments.hints.read(path, m)?),
        None if arguments.hints.typed().is_empty() => None,
        None => bail!(tr!(m, "generate-needs-questions", options = arguments.hints.typed().trim())),
    };
    let (request, seed) =
        (arguments.request(reading.as_ref()), arguments.seed.unwrap_or_else(short_seed));
    let board = with_progress_bar(tr!(m, "generate-searching"), |bar| request.search(seed, bar));
    let found = board.and_then(|board| Some((request.group.turns(&board)?, board)));
    let (turns, board) = found.with_context(|| match request.length {
        Length::Minutes(_) => tr!(m, "generate-none-minutes"),
        Length::Turns(_) | Length::Usual => tr!(m, "generate-none", finish = request.finish()),
    })?;

    let mut length = vec![tr!(m, "generate-length", turns = number(turns, 1, m))];
    let minutes = arguments.speaks_of_time().then(|| request.group.minutes(&board)).flatten();
    length.extend(minutes.map(|minutes| words::game_length(minutes, request.group.players, m)));
    let comments = [arguments.command(board.finish(), seed)].into_iter().chain(length.clone());
    let comments: String = comments.map(|line| format!("# {}\n", text::printable(&line))).collect();
    let text = format!("{comments}\n{}", board.to_toml());
    if board_file::is_too_large(text.as_bytes()) {
        bail!(tr!(m, "generate-too-large", limit = limits::FILE_MIB));
    }

    let (mut report, images) = (Vec::new(), reading.as_ref().map(Reading::images));
    if let Some((path, reading)) = arguments.questions.as_ref().zip(reading) {
        report.push(question_file::report(path, &reading, m));
        report.push(format!("  {}", words::import::entry(&reading.entries[0], m)));
        report.extend(words::import::left_out(&reading.left_out, m));
        let wanted = request.questions_wanted(&board);
        report.extend(wanted.map(|count| tr!(m, "generate-repeats", count = count)));
        if arguments.output.file().is_none() {
            exit::warn(PROGRAM, report.join("\n"));
        }
        report.push(String::new());
    }
    report.push(format!("{}: {}", words::board_name(&board, m), words::board_size(&board, m)));
    report.extend(length.pop());
    arguments.output.write(&text, &images.unwrap_or_default(), &report.join("\n"), m)
}

impl Arguments {
    fn request(&self, reading: Option<&Reading>) -> Request {
        let Assumptions { right, pace } = self.assumptions;
        let length = self.turns.map(Length::Turns).or(self.minutes.map(Length::Minutes));
        Request {
            finish: self.finish,
            length: length.unwrap_or(Length::Usual),
            group: Group { players: self.players.unwrap_or(DEFAULT_PLAYERS), right, pace },
            cards: reading.map(Reading::cards).unwrap_or_default(),
            topic: self.questions.as_deref().and_then(storage::question_file::topic),
            has_rounds: self.class,
            theme: self.theme,
        }
    }

    /// Whether the file should give minutes as well as turns.
    fn speaks_of_time(&self) -> bool {
        let is_assumed = self.assumptions != Assumptions::default();
        is_assumed || self.minutes.is_some() || self.players.is_some() || self.questions.is_some()
    }

    /// The command that makes this board again.
    fn command(&self, finish: u16, seed: u64) -> String {
        let (Assumptions { right, pace }, usual) = (self.assumptions, Assumptions::default());
        // Boards are passed on, and the folders would tell of their author.
        let list = self.questions.as_ref().and_then(|path| path.file_name());
        let options = [
            ("finish", Some(finish.to_string())),
            ("turns", self.turns.map(|turns| turns.to_string())),
            ("players", self.players.map(|players| players.to_string())),
            ("minutes", self.minutes.map(|minutes| minutes.to_string())),
            ("right", (right != usual.right).then(|| right.to_string())),
            ("pace", (pace != usual.pace).then(|| pace.to_string())),
            ("questions", list.map(|name| shell::quote(name.as_ref()) + &self.hints.typed())),
            ("theme", self.theme.map(|theme| theme.word().to_owned())),
            ("seed", Some(seed.to_string())),
        ];
        let typed =
            options.iter().filter_map(|(key, value)| Some(format!(" --{key} {}", value.as_ref()?)));
        let class = if self.class { " --class" } else { "" };
        format!("{PROGRAM} generate{class}{}", typed.collect::<String>())
    }
}
