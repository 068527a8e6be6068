//! A game as a file that stands alone: its board, its players and the luck of every throw.

use serde::{Deserialize, Serialize};

use super::Reading;
use crate::engine::game::{DiceMode, Game, Move};

/// The version of the save format that is written, and the newest that is read.
const FORMAT: i64 = 1;
/// What tells a save from a board, even when the rest is damaged.
const KIND: &str = "board-race save";
/// The size limit of a save.
pub(crate) const SAVE_MIB: u64 = 8;
const THROWS_PER_LINE: usize = 16;

/// Why a text is not a saved game.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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
pub struct Damage(pub(crate) Flaw);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("line {line}: {detail}")]
    Syntax { line: usize, detail: String },
    #[error("`{0}` has an impossible value")]
    Value(&'static str),
    #[error("throw {0} is impossible")]
    Throw(usize),
    #[error("its throws do not lead to its positions")]
    Positions,
}

impl From<Flaw> for SaveError {
    fn from(flaw: Flaw) -> Self {
        Self::Damaged(Damage(flaw))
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
    /// Where the throws lead. It is here for people, and to catch damage.
    positions: Vec<u16>,
    dice: DiceMode,
    /// With the number of throws, the generator's whole state. TOML's integers are too small for it.
    seed: String,
    /// Words like `3+6`, or `3+6c2` for a throw that drew the second card.
    throws: String,
    /// How many of the last throws were taken back.
    undone: usize,
    /// A board file. It comes last, so that a save cut anywhere does not parse.
    board: String,
}

impl Game {
    /// The game as a save, from which [`from_toml`](Self::from_toml) goes on exactly, undo and
    /// redo included.
    pub fn to_toml(&self) -> String {
        let line =
            |moves: &[Move]| moves.iter().map(write_move).collect::<Vec<_>>().join(" ") + "\n";
        let file = SaveFile {
            kind: KIND.to_owned(),
            format: FORMAT,
            players: self.players().iter().map(|player| player.name().to_owned()).collect(),
            positions: positions(self),
            dice: self.dice_mode(),
            seed: self.luck.seed.to_string(),
            throws: self.moves.chunks(THROWS_PER_LINE).map(line).collect(),
            undone: self.moves.len() - self.throw_count(),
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
        match parse::<Header>(text)?.format {
            FORMAT => Ok(restore(parse(text)?)?),
            newer if newer > FORMAT => Err(SaveError::Newer(newer)),
            _ => Err(Flaw::Value("format").into()),
        }
    }
}

/// Whether the text claims to be a save.
pub(crate) fn is_save(text: &str) -> bool {
    let mut lines = text.lines().map(|line| line.trim_start_matches(['\u{feff}', ' ', '\t']));
    lines.any(|line| line.starts_with("kind") && line.contains(KIND))
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Flaw> {
    toml::from_str(text).map_err(|error| {
        let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start.min(text.len()))];
        let line = before.iter().filter(|&&byte| byte == b'\n').count() + 1;
        Flaw::Syntax { line, detail: error.message().to_owned() }
    })
}

/// Plays the save's throws again.
fn restore(file: SaveFile) -> Result<Game, Flaw> {
    // Written out here, a board can be longer than its own file was.
    let board =
        Reading::within(&file.board, SAVE_MIB).validate().board.ok_or(Flaw::Value("board"))?;
    let seed = file.seed.parse().or(Err(Flaw::Value("seed")))?;
    let mut game = Game::new(board, file.players, seed).or(Err(Flaw::Value("players")))?;
    game.set_dice_mode(file.dice);

    for (word, number) in file.throws.split_whitespace().zip(1..) {
        replay(&mut game, word).ok_or(Flaw::Throw(number))?;
    }
    if !(0..file.undone).all(|_| game.undo()) {
        return Err(Flaw::Value("undone"));
    }
    if positions(&game) != file.positions {
        return Err(Flaw::Positions);
    }
    Ok(game)
}

fn positions(game: &Game) -> Vec<u16> {
    game.players().iter().map(|player| player.position()).collect()
}

fn write_move(made: &Move) -> String {
    match made.card {
        Some(card) => format!("{}c{}", made.dice, card + 1),
        None => made.dice.to_string(),
    }
}

/// Makes the throw that [`write_move`] wrote, unless it cannot have happened.
fn replay(game: &mut Game, word: &str) -> Option<()> {
    let (pips, card) = match word.split_once('c') {
        Some((pips, card)) => (pips, Some(card.parse::<u8>().ok()?.checked_sub(1)?)),
        None => (word, None),
    };
    let pips: Vec<u8> = pips.split('+').map(|pip| pip.parse::<u8>().ok()).collect::<Option<_>>()?;
    game.play(&pips, |cards| usize::from(card.unwrap_or(0)).min(cards.len() - 1)).ok()?;
    (game.moves.last()?.card == card).then_some(())
}
