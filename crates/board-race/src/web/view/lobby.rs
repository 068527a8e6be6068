//! The host's lists.

use serde::{Deserialize, Serialize};
use termio::lang::Messages;

use super::beats::field_icon;
use super::throwing::Throwing;
use crate::storage::saves::{SavedGame, SavedGames};
use crate::web::lobby::{self, Boards, Lobby};
use crate::web::room::looks::Look;
use race_core::engine::player::MAX_NAME;
use race_core::engine::position::MAX_PLAYERS;
use race_core::{Board, DiceMode};
use race_words as words;

/// The pictures on a board's box.
const ICONS: usize = 3;

/// What the form for a new game starts with.
#[derive(Debug)]
pub struct Preset {
    pub board: Option<Board>,
    pub players: Vec<NewPlayer>,
    /// Whether the command line has said who plays.
    pub has_players: bool,
    pub dice: DiceMode,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct NewPlayer {
    pub name: String,
    pub is_computer: bool,
    pub look: Option<Look>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Lists {
    boards: Vec<ListedBoard>,
    saves: Vec<ListedSave>,
    errors: Vec<String>,
    /// The id of the board that is chosen already.
    chosen: Option<String>,
    players: Vec<NewPlayer>,
    has_players: bool,
    dice: DiceMode,
    max_players: usize,
    max_name: usize,
}

#[derive(Debug, Serialize)]
struct ListedBoard {
    id: String,
    name: String,
    about: Option<String>,
    summary: String,
    icons: Vec<String>,
    throwing: Throwing,
}

#[derive(Debug, Serialize)]
struct ListedSave {
    id: String,
    name: String,
    positions: String,
    date: String,
    icon: String,
}

impl Lists {
    pub fn new(lobby: &Lobby, preset: Preset, messages: Messages) -> Self {
        let Boards { listed, errors } = lobby.boards(messages);
        let saves = SavedGames::read(messages).unwrap_or_else(|error| SavedGames {
            errors: vec![format!("{error:#}")],
            ..SavedGames::default()
        });
        let chosen = listed.iter().find(|(_, board)| Some(board) == preset.board.as_ref());
        let board = |(id, board): &(String, Board)| ListedBoard {
            id: id.clone(),
            name: words::board_name(board, messages),
            about: words::about(board, messages),
            summary: words::board_facts(board, messages),
            icons: icons(board),
            throwing: Throwing::new(board, messages),
        };
        let save = |saved: &SavedGame| ListedSave {
            id: lobby::id(&saved.path),
            name: words::board_name(saved.game.board(), messages),
            positions: words::positions(&saved.game, messages),
            date: saved.date(),
            icon: icons(saved.game.board()).swap_remove(0),
        };
        Self {
            boards: listed.iter().map(board).collect(),
            saves: saves.games.iter().map(save).collect(),
            errors: [saves.errors, errors].concat(),
            chosen: chosen.map(|(id, _)| id.clone()),
            players: preset.players,
            has_players: preset.has_players,
            dice: preset.dice,
            max_players: MAX_PLAYERS,
            max_name: MAX_NAME,
        }
    }
}

/// The icons that stand for a board: those of START and FINISH, and then the commonest.
fn icons(board: &Board) -> Vec<String> {
    let mut counts: Vec<(&str, usize)> = Vec::new();
    for (number, field) in board.fields() {
        let Some(icon) = field_icon(field, number) else { continue };
        let weight = if [board.start(), board.finish()].contains(&number) { 5 } else { 1 };
        match counts.iter_mut().find(|(known, _)| *known == icon) {
            Some((_, count)) => *count += weight,
            None => counts.push((icon, weight)),
        }
    }
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let all = counts.into_iter().map(|(icon, _)| icon).chain(["🎲", "🏁", "⭐"]);
    all.take(ICONS).map(str::to_owned).collect()
}
