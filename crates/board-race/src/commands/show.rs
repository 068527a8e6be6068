//! `board-race show`

use std::path::PathBuf;

use ratatui::layout::Size;
use serde::Serialize;
use termio::lang::Messages;
use termio::text::printable;
use termio::tr;

use crate::storage::board_file::BoardFile;
use crate::storage::saves;
use crate::terminal::stdout;
use crate::terminal::track::{self, Geometry, Token};
use race_core::format::save::{self, SAVE_MIB};
use race_core::{Board, DiceMode, Game, Outcome, Waiting};
use race_words::{self as words, PromptBody};

/// Enough for a hundred fields with their labels.
const ROOM: Size = Size::new(stdout::COLUMNS, 32);

/// Draw a board or a saved game, with a legend
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  board-race show goose\n  board-race show sunday.toml --json")]
pub struct Arguments {
    /// A .toml or .boardrace file, the name of a built-in board or of one of your own, or a save
    #[arg(value_name = "BOARD|SAVE")]
    file: PathBuf,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments, messages: Messages) -> anyhow::Result<()> {
    let file = BoardFile::find(&arguments.file, SAVE_MIB, messages)?;
    if save::is_save(&file.text) {
        let game = saves::parse(&file.path, &file.text, messages)?;
        if arguments.json {
            stdout::print_json(&GameJson::of(&game)?)
        } else {
            let pawns = track::game::still_racing(&game, &track::game::pawns(&game));
            draw(game.board(), &pawns, status(&game, messages), messages)
        }
    } else {
        let board = file.board(messages)?;
        if arguments.json {
            stdout::print_json(&board_json(&board)?)
        } else {
            draw(&board, &[], Vec::new(), messages)
        }
    }
}

fn draw(
    board: &Board,
    pawns: &[(Token, u16)],
    status: Vec<String>,
    messages: Messages,
) -> anyhow::Result<()> {
    let title =
        format!("{} ({})", words::board_name(board, messages), words::board_size(board, messages));
    let track = track::game::with_pawns(board, pawns, Geometry::of(board, ROOM), 0, messages);
    let legend = words::legend(board, ROOM.width.into(), messages);
    let parts = [vec![title], track.lines(u16::MAX), status, legend];
    let parts: Vec<String> =
        parts.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n")).collect();
    stdout::print(&parts.join("\n\n"))
}

fn status(game: &Game, messages: Messages) -> Vec<String> {
    let turn = |seat: usize| tr!(messages, "turn", name = printable(game.players()[seat].name()));
    let mut lines = track::game::standings(game, messages);
    lines.extend(game.seat_in_play().map(turn));
    lines.extend(words::prompt(game, false, messages).map(|prompt| match prompt.body {
        PromptBody::Choice(_) => tr!(messages, "show-waits-for-choice"),
        PromptBody::Question { ask, .. } => {
            tr!(messages, "show-waits-for-answer", question = words::after_colon(&ask))
        }
    }));
    lines.extend(game.outcome().map(|outcome| words::outcome(game, outcome, messages)));
    lines
}

/// The board with the keys of a board file.
fn board_json(board: &Board) -> anyhow::Result<toml::Table> {
    Ok(board.to_toml().parse()?)
}

/// Seats count from 1 here.
#[derive(Serialize)]
struct GameJson<'a> {
    players: Vec<PlayerJson<'a>>,
    next: Option<usize>,
    waiting_for: Option<WaitingJson>,
    winner: Option<usize>,
    places: Vec<usize>,
    /// Only if the game has ended with a place for every seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    standings: Option<Vec<usize>>,
    draw: bool,
    throws: usize,
    dice: DiceMode,
    board: toml::Table,
}

#[derive(Serialize)]
struct PlayerJson<'a> {
    name: &'a str,
    position: u16,
    skip: u8,
    held: bool,
    /// Only where it is true.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    computer: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum WaitingJson {
    Throw,
    Choice,
    Answer,
}

impl<'a> GameJson<'a> {
    fn of(game: &'a Game) -> anyhow::Result<Self> {
        let players = game.players().into_iter().map(|player| PlayerJson {
            name: player.name(),
            position: player.position(),
            skip: player.turns_to_miss(),
            held: player.is_held(),
            computer: player.is_computer(),
        });
        Ok(Self {
            players: players.collect(),
            next: game.seat_in_play().filter(|_| game.outcome().is_none()).map(|seat| seat + 1),
            waiting_for: game.waiting_for().map(|waiting| match waiting {
                Waiting::Throw | Waiting::Card(_) | Waiting::Round => WaitingJson::Throw,
                Waiting::Choice(_) => WaitingJson::Choice,
                Waiting::Answer { .. } | Waiting::Scores { .. } => WaitingJson::Answer,
            }),
            places: game.places().iter().map(|seat| seat + 1).collect(),
            winner: match game.outcome() {
                Some(Outcome::Won(seat)) => Some(seat + 1),
                Some(Outcome::Draw | Outcome::Unfinished | Outcome::Tied) | None => None,
            },
            standings: game.is_ranked().then(|| game.standings()),
            draw: game.outcome() == Some(Outcome::Draw),
            throws: game.throw_count(),
            dice: game.dice_mode(),
            board: board_json(game.board())?,
        })
    }
}
