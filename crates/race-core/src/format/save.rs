//! A game as a file that stands alone: its board, its players and the inputs of every throw.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Depth, Reading, notation};
use crate::board::picture::{Album, Image};
use crate::engine::game::{DiceMode, Game};
use crate::engine::state::Input;
use crate::engine::strategy::USUAL_RIGHT;

/// The newest version of the save format.
const FORMAT: i64 = 3;
/// What tells a save from a board, even when the rest is damaged.
const KIND: &str = "board-race save";
/// The size limit of a save.
pub const SAVE_MIB: u64 = 8;
const THROWS_PER_LINE: usize = 16;

/// Why a text is not a saved game.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum SaveError {
    /// It is something else.
    #[error("this is not a saved game")]
    NotASave,
    /// It is past the size limit.
    #[error("the save is larger than {SAVE_MIB} MiB")]
    TooLarge,
    /// It has this format number, from a later version.
    #[error("the save has format {0}, which is newer than this version reads")]
    Newer(i64),
    /// It was cut short or changed.
    #[error("the save is damaged: {0}")]
    Damaged(Damage),
}

/// How a save is damaged. It is shown in English.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct Damage(#[doc(hidden)] pub DamageKind);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum DamageKind {
    #[error("line {line}: {detail}")]
    Syntax { line: usize, detail: String },
    #[error("`{0}` has an impossible value")]
    Value(&'static str),
    #[error("throw {0} is impossible")]
    Throw(usize),
    #[error("its throws do not lead to its positions")]
    Positions,
}

impl From<DamageKind> for SaveError {
    fn from(damage: DamageKind) -> Self {
        Self::Damaged(Damage(damage))
    }
}

#[derive(Deserialize)]
struct Header {
    format: i64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SaveFile {
    kind: String,
    format: i64,
    players: Vec<String>,
    /// The seats that the computer plays, counted from 1. Since format 2.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    computers: Vec<usize>,
    /// The percent of questions that it answers right. Since format 2.
    right: Option<u8>,
    /// In a rematch, how many of the earlier games each seat has won. Since format 3.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    wins: Vec<u32>,
    /// Where the throws lead. It is here for people, and to catch damage.
    positions: Vec<u16>,
    dice: DiceMode,
    /// With the number of throws, the generator's whole state. TOML's integers are too small for it.
    seed: String,
    /// A word in [`notation`] for each throw.
    throws: String,
    /// How many of the last throws were taken back.
    undone: usize,
    /// Who answered what, in [`notation`]. Since format 3.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    answers: String,
    /// A line for each of the board's pictures: the name of its image, a space and its file. The
    /// images themselves are kept beside the save. Since format 3.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pictures: String,
    /// A board file. It comes last, so that a save cut anywhere does not parse.
    board: String,
}

impl Game {
    /// The game as a save, from which [`from_toml`](Self::from_toml) goes on exactly, undo and
    /// redo included.
    ///
    /// ```
    /// # use race_core::{Board, Game};
    /// let mut game = Game::new(Board::from_toml("finish = 20")?, ["Ola", "Jan"], 7)?;
    /// game.roll()?;
    /// assert_eq!(Game::from_toml(&game.to_toml())?, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_toml(&self) -> String {
        let line = |throws: &[Vec<Input>]| {
            throws.iter().map(|inputs| notation::write(inputs)).collect::<Vec<_>>().join(" ") + "\n"
        };
        let (players, seats) = (self.players(), 1..);
        let computers = players.iter().zip(seats).filter(|(player, _)| player.is_computer());
        let computers: Vec<_> = computers.map(|(_, seat)| seat).collect();
        let pictures = self.board().images.names().iter();
        let file = SaveFile {
            kind: KIND.to_owned(),
            format: FORMAT,
            players: players.iter().map(|player| player.name().to_owned()).collect(),
            computers,
            right: Some(self.right()),
            wins: self.earlier_wins.clone(),
            positions: positions(self),
            dice: self.dice_mode(),
            seed: self.seed().to_string(),
            throws: self.record().chunks(THROWS_PER_LINE).map(line).collect(),
            undone: self.record().len() - self.throw_count(),
            answers: notation::write_answers(self.sheets()),
            pictures: pictures.map(|(file, name)| format!("{name} {file}\n")).collect(),
            board: self.board().to_toml(),
        };
        toml::to_string(&file).expect("strings and small numbers always make TOML")
    }

    /// Reads a save, and checks the whole of it.
    pub fn from_toml(text: &str) -> Result<Self, SaveError> {
        if text.len() as u64 > SAVE_MIB << 20 {
            return Err(SaveError::TooLarge);
        }
        if !is_save(text) {
            return Err(SaveError::NotASave);
        }
        let file = parse::<SaveFile>(text);
        let format = match &file {
            Ok(file) => file.format,
            // A newer save may have keys that this version refuses.
            Err(_) => parse::<Header>(text)?.format,
        };
        match format {
            1..=FORMAT => Ok(restore(file?)?),
            newer if newer > FORMAT => Err(SaveError::Newer(newer)),
            _ => Err(DamageKind::Value("format").into()),
        }
    }
}

/// Whether the text claims to be a save.
pub fn is_save(text: &str) -> bool {
    let mut lines = text.lines().map(|line| line.trim_start_matches(['\u{feff}', ' ', '\t']));
    lines.any(|line| line.starts_with("kind") && line.contains(KIND))
}

/// Whether a save, as this program writes it, is of a race that has been run to its end. It looks
/// at a few lines instead of replaying the game, and says no wherever they leave a doubt.
pub fn is_plainly_finished(text: &str) -> bool {
    let only = |key: &str| {
        let mut values = text.match_indices(key).map(|(at, _)| &text[at + key.len()..]);
        values.next().filter(|_| values.next().is_none())
    };
    let line = |key: &str| only(key)?.lines().next();
    let check = || {
        let (finish, format) =
            (line("\nfinish = ")?, text.split_once("\nformat = ")?.1.lines().next()?);
        let positions: Vec<_> =
            line("\npositions = [")?.trim_end_matches(']').split(", ").collect();
        let plays_on = only("\nthrows = ")?.split_once("\nundone = ")?.0.contains('p');
        let needed = if plays_on { positions.len().saturating_sub(1).max(2) } else { 1 };
        // A round goes on after a pawn has reached FINISH.
        (!text.contains("\nrounds = ")).then_some(())?;
        let finishers = positions.iter().filter(|&&field| field == finish).count();
        Some(format.parse::<i64>().ok()? <= FORMAT && finishers >= needed)
    };
    check().unwrap_or(false)
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, DamageKind> {
    toml::from_str(text).map_err(|error| {
        let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start.min(text.len()))];
        let line = before.iter().filter(|&&byte| byte == b'\n').count() + 1;
        DamageKind::Syntax { line, detail: error.message().to_owned() }
    })
}

/// Plays the save's throws again.
fn restore(file: SaveFile) -> Result<Game, DamageKind> {
    // Written out here, a board can be longer than its own file was.
    let mut board = Reading::within(&file.board, SAVE_MIB)
        .verdict(Depth::ToPlay)
        .board
        .ok_or(DamageKind::Value("board"))?;
    board.images =
        Album::unfilled(image_names(&file.pictures).ok_or(DamageKind::Value("pictures"))?);
    let seed = file.seed.parse().or(Err(DamageKind::Value("seed")))?;
    let mut game = Game::new(board, file.players, seed).or(Err(DamageKind::Value("players")))?;
    game.set_dice_mode(file.dice);
    for seat in file.computers {
        let seat = seat.checked_sub(1).filter(|&seat| seat < game.players().len());
        game.set_computer(seat.ok_or(DamageKind::Value("computers"))?);
    }
    if ![0, game.players().len()].contains(&file.wins.len()) {
        return Err(DamageKind::Value("wins"));
    }
    game.earlier_wins = file.wins;
    match file.right.unwrap_or(USUAL_RIGHT) {
        percent @ 1..=100 => game.set_right(percent),
        _ => return Err(DamageKind::Value("right")),
    }

    for (word, number) in file.throws.split_whitespace().zip(1..) {
        let inputs = notation::read(word, game.board().rules());
        inputs.and_then(|inputs| game.replay(&inputs)).ok_or(DamageKind::Throw(number))?;
    }
    game.rewind_to(game.throw_count().checked_sub(file.undone).ok_or(DamageKind::Value("undone"))?);
    let sheets = notation::read_answers(&file.answers, game.players().len());
    game.set_sheets(sheets.ok_or(DamageKind::Value("answers"))?);
    if positions(&game) != file.positions {
        return Err(DamageKind::Positions);
    }
    Ok(game)
}

fn image_names(lines: &str) -> Option<BTreeMap<String, String>> {
    let pair = |line: &str| {
        let (name, file) = line.split_once(' ').filter(|(name, _)| Image::is_name(name))?;
        Some((file.to_owned(), name.to_owned()))
    };
    lines.lines().map(pair).collect()
}

fn positions(game: &Game) -> Vec<u16> {
    game.players().iter().map(|player| player.position()).collect()
}
