//! What the host chooses a game from.

use race_core::engine::player::MAX_NAME;
use race_core::engine::position::MAX_PLAYERS;
use race_core::{Board, DiceMode, Game};
use race_words as words;
use serde::{Deserialize, Serialize};
use termio::lang::Messages;

use super::beats::field_icon;
use super::boards::ListedBoard;
use crate::room::{HoldsSession, Look, Looks, Room};
use crate::setup::{self, StartOptions};

/// What the lobby takes from the room and the command line.
#[derive(Debug)]
pub struct Preset {
    /// Whether the command line's board is still to be played.
    has_board: bool,
    players: Vec<NewPlayer>,
    has_players: bool,
    dice: DiceMode,
    looks: Looks,
    /// The game in the room, if it has begun and could go on.
    open: Option<Game>,
}

/// The boards that the lobby lists.
#[derive(Debug)]
pub struct Shelves {
    pub boards: Vec<ListedBoard>,
    pub deleted: Vec<ListedBoard>,
    pub folder: String,
    /// The id of the board that the command line named.
    pub named: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FaultySave {
    pub id: Option<String>,
    pub reason: String,
}

/// A saved game, finished or not.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PastGame {
    id: String,
    name: String,
    positions: String,
    date: String,
    icon: String,
}

impl PastGame {
    pub fn new(id: String, game: &Game, date: String, messages: Messages) -> Self {
        let (name, icon) = (words::board_name(game.board(), messages), icon(game.board()));
        Self { id, name, positions: words::positions(game, messages.isolating()), date, icon }
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct NewPlayer {
    pub name: String,
    pub is_computer: bool,
    pub look: Option<Look>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LobbyView {
    boards: Vec<ListedBoard>,
    deleted: Vec<ListedBoard>,
    /// Where the user's own boards are kept.
    folder: String,
    /// The game in the room comes first.
    saves: Vec<ListedSave>,
    /// The saves that do not open. If their folder does not, that has no id.
    errors: Vec<FaultySave>,
    /// The id of the board that is chosen already.
    chosen: Option<String>,
    players: Vec<NewPlayer>,
    /// Whether the command line has said who plays.
    has_players: bool,
    #[cfg_attr(test, ts(as = "crate::view::typescript::DiceMode"))]
    dice: DiceMode,
    /// The look that a name brings back when it is typed.
    looks: Looks,
    max_players: usize,
    max_name: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct ListedSave {
    #[serde(flatten)]
    game: PastGame,
    /// Whether it is the game in the room.
    is_open: bool,
}

impl Preset {
    /// The form starts with the command line's choices until they have been used for a game, and
    /// otherwise with those of the game in the room.
    pub fn new(options: &StartOptions, room: &Room<impl HoldsSession>) -> Self {
        let game = room.game().ok();
        let is_unused = game.is_none_or(|game| game.is_restored());
        let options = if is_unused { options.clone() } else { StartOptions::default() };
        let seats = match game {
            Some(game) if options.names.is_none() && options.computers == 0 => game.seats(),
            _ => {
                let people = setup::blank_names(options.default_people());
                options.unnamed_seats(options.names.as_ref().unwrap_or(&people))
            }
        };
        let players = seats.into_iter().map(|seat| NewPlayer {
            name: seat.name,
            is_computer: seat.is_computer,
            look: None,
        });
        let has_begun = |game: &Game| {
            let has_pupils = game.board().has_rounds() && room.people().has_guests();
            game.can_undo() || has_pupils
        };
        let open = game.filter(|open| open.session().can_go_on() && has_begun(open.game()));
        Self {
            players: players.collect(),
            has_players: options.names.is_some(),
            dice: options.dice.or(game.map(|game| game.game().dice_mode())).unwrap_or_default(),
            has_board: options.board.is_some(),
            looks: room.known_looks().clone(),
            open: open.map(|open| open.game().clone()),
        }
    }
}

impl LobbyView {
    /// `open_id` is that of the file of the game in the room.
    pub fn new(
        Shelves { boards, deleted, folder, named }: Shelves,
        mut saves: Vec<PastGame>,
        open_id: Option<String>,
        errors: Vec<FaultySave>,
        preset: Preset,
        messages: Messages,
    ) -> Self {
        // The game in the room may have no file, or one that is not among the saves.
        let saved_open = saves.extract_if(.., |saved| Some(&saved.id) == open_id.as_ref()).next();
        let (id, date) = saved_open.map(|saved| (saved.id, saved.date)).unwrap_or_default();
        let open = preset.open.map(|game| PastGame::new(id, &game, date, messages));
        let open = open.map(|game| ListedSave { game, is_open: true });
        let others = saves.into_iter().map(|game| ListedSave { game, is_open: false });
        Self {
            boards,
            deleted,
            folder,
            saves: open.into_iter().chain(others).collect(),
            errors,
            chosen: named.filter(|_| preset.has_board),
            players: preset.players,
            has_players: preset.has_players,
            dice: preset.dice,
            looks: preset.looks,
            max_players: MAX_PLAYERS,
            max_name: MAX_NAME,
        }
    }
}

/// The icon that stands for a board: that of START or FINISH, or else the commonest.
fn icon(board: &Board) -> String {
    let mut counts: Vec<(&str, usize)> = Vec::new();
    for (number, _) in board.fields() {
        let Some(icon) = field_icon(board, number) else { continue };
        let weight = if [board.start(), board.finish()].contains(&number) { 5 } else { 1 };
        match counts.iter_mut().find(|(known, _)| *known == icon) {
            Some((_, count)) => *count += weight,
            None => counts.push((icon, weight)),
        }
    }
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let commonest = counts.first().map(|&(icon, _)| icon);
    commonest.or(board.theme.map(words::theme_icon)).unwrap_or("🎲").to_owned()
}
