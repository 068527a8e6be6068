//! A game being played: it carries out commands, and keeps its save up to date.

use std::path::{Path, PathBuf};

use termio::lang::Messages;
use termio::tr;

use super::autosave::{Autosave, Warning};
use super::command::{Command, Refusal, Reply};
use crate::storage::saves::{self, Saver};
use crate::{DiceMode, Game, Outcome};

#[derive(Debug)]
pub struct Session {
    game: Game,
    saver: Saver,
    autosave: Autosave,
    /// Whether the game has changed since the last attempt to save it.
    changed: bool,
    /// Whether that attempt worked.
    is_saved: bool,
    /// How many of the earlier games each seat has won. Empty until a rematch.
    earlier_wins: Vec<u32>,
}

impl Session {
    pub fn new(game: Game, autosave: Autosave) -> Self {
        Self {
            game,
            saver: Saver::default(),
            autosave,
            changed: true,
            is_saved: false,
            earlier_wins: Vec::new(),
        }
    }

    /// Goes on with the game in a save, and keeps that file up to date.
    pub fn resume(path: &Path, messages: Messages) -> anyhow::Result<Self> {
        let mut saver = Saver::default();
        saver.adopt(path);
        let session = Self::new(saves::load(path, messages)?, Autosave::File(path.to_owned()));
        Ok(Self { saver, is_saved: true, ..session })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Carries out a command. It does not autosave, so that a screen can be drawn first.
    pub fn execute(&mut self, command: Command) -> Result<Reply, Refusal> {
        let reply = match command {
            Command::Roll => self.throw(None)?,
            Command::Throw(pips) => self.throw(Some(&pips))?,
            Command::Undo => {
                self.game.undo().then_some(Reply::Undone).ok_or(Refusal::NothingToUndo)?
            }
            Command::Redo => Reply::Played(self.game.redo().ok_or(Refusal::NothingToRedo)?),
            Command::SetDice(mode) => {
                self.game.set_dice_mode(mode);
                Reply::DiceSet(mode)
            }
            Command::SaveAs { path, replace } => return self.save_as(path, replace),
            Command::Rematch => self.rematch()?,
        };
        self.changed = true;
        Ok(reply)
    }

    fn throw(&mut self, pips: Option<&[u8]>) -> Result<Reply, Refusal> {
        self.game.next_seat().ok_or(Refusal::GameOver)?;
        let events = match (self.game.dice_mode(), pips) {
            (DiceMode::Computer, None) => self.game.roll(),
            (DiceMode::Computer, Some(_)) => return Err(Refusal::ComputerThrows),
            (DiceMode::Manual, pips) => self.game.throw(pips.ok_or(Refusal::PipsWanted)?),
        };
        events.map(Reply::Played).map_err(|_| Refusal::PipsWanted)
    }

    fn save_as(&mut self, path: PathBuf, replace: bool) -> Result<Reply, Refusal> {
        let save = if replace { Saver::replace } else { Saver::save };
        match save(&mut self.saver, &self.game, &path) {
            Ok(()) => Ok(Reply::Saved(path)),
            Err(failure) => Err(Refusal::NotSaved(path, failure)),
        }
    }

    fn rematch(&mut self) -> Result<Reply, Refusal> {
        self.game.outcome().ok_or(Refusal::GameNotOver)?;
        // The finished game keeps its file.
        let autosave =
            if self.autosave == Autosave::Off { Autosave::Off } else { Autosave::DataFolder };
        let mut earlier_wins = self.wins();
        earlier_wins.rotate_left(1);
        *self = Self { earlier_wins, ..Self::new(self.game.rematch(), autosave) };
        Ok(Reply::Restarted { tally: self.wins() })
    }

    /// How many games each seat has won, this one included, once there has been a rematch.
    pub fn tally(&self) -> Option<Vec<u32>> {
        (!self.earlier_wins.is_empty()).then(|| self.wins())
    }

    fn wins(&self) -> Vec<u32> {
        let mut wins = self.earlier_wins.clone();
        wins.resize(self.game.players().len(), 0);
        if let Some(Outcome::Won(seat)) = self.game.outcome() {
            wins[seat] += 1;
        }
        wins
    }

    /// The game's own file, once it has one.
    pub fn file(&self) -> Option<&Path> {
        self.autosave.file()
    }

    /// The game's own file, if it holds something that the first save would destroy.
    pub fn occupied_file(&self) -> Option<PathBuf> {
        self.file().filter(|path| !self.saver.may_replace(&self.game, path)).map(Path::to_owned)
    }

    /// Lets the game replace what its file holds now. Otherwise it moves to a new file.
    pub fn allow_replacing_file(&mut self) {
        if let Some(path) = self.autosave.file() {
            self.saver.adopt(path);
        }
    }

    /// Saves to the game's own file, if the game has changed.
    pub fn autosave(&mut self) -> Option<Warning> {
        self.changed.then(|| self.save()).flatten()
    }

    /// Saves to the game's own file.
    pub fn save(&mut self) -> Option<Warning> {
        let warning = self.autosave.save(&self.game, &mut self.saver);
        (self.changed, self.is_saved) = (false, !warning.as_ref().is_some_and(Warning::is_failure));
        warning
    }

    /// Saves the game as it will end with the computer's dice, if it has a file. The game itself
    /// stays where it is.
    pub fn save_played_out(&mut self) -> Result<(), Refusal> {
        let Some(path) = self.autosave.file() else { return Ok(()) };
        let mut finished = self.game.clone();
        while finished.roll().is_ok() {}
        self.saver.save(&finished, path).map_err(|failure| Refusal::NotSaved(path.into(), failure))
    }

    /// Whether leaving now would lose a game that could go on.
    pub fn is_at_risk(&self) -> bool {
        !self.is_saved && self.autosave != Autosave::Off && self.game.outcome().is_none()
    }

    /// Saves once more, and says how to go on later, or that the game is not saved.
    pub fn leave(&mut self, messages: Messages) -> Option<String> {
        let warning = self.save().map(|warning| warning.describe(messages));
        let unfinished = self.file().filter(|_| self.is_saved && self.game.outcome().is_none());
        let hint = unfinished.map(|path| match saves::is_listed(path) {
            true => tr!(messages, "save-hint-listed"),
            false => tr!(messages, "save-hint", file = path.display().to_string()),
        });
        [warning, hint].into_iter().flatten().reduce(|first, second| format!("{first}\n{second}"))
    }
}
