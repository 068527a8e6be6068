//! A game being played: it carries out commands, and keeps its save up to date.

use std::path::{Path, PathBuf};

use anyhow::bail;
use termio::lang::Messages;

use super::autosave::{Autosave, Warning};
use super::command::{Command, Refusal, Reply};
use crate::storage::board_file;
use crate::storage::saves::{self, Saver};
use race_core::{DiceMode, Event, Game, Outcome, Response, Waiting};
use race_words::{self as words, Prompt};

#[derive(Debug)]
pub struct Session {
    game: Game,
    /// Whether the players have asked to see the answer to the question in play.
    is_revealed: bool,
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
            is_revealed: false,
            saver: Saver::default(),
            autosave,
            changed: true,
            is_saved: false,
            earlier_wins: Vec::new(),
        }
    }

    /// Goes on with the game in a save, and keeps that file up to date.
    pub fn resume(path: &Path, messages: Messages) -> anyhow::Result<Self> {
        let (mut saver, path) = (Saver::default(), &board_file::with_usual_extension(path));
        saver.adopt(path);
        let session = Self::new(saves::load(path, messages)?, Autosave::File(path.to_owned()));
        Ok(Self { saver, is_saved: true, ..session })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether nobody is left to play. After a win, playing on makes it false again.
    pub fn is_over(&self) -> bool {
        self.game.seat_in_play().is_none()
    }

    /// Whether the answer to the question in play has been shown.
    pub fn is_revealed(&self) -> bool {
        self.is_revealed
    }

    /// The question or the choice that the game waits for, if it waits for one.
    pub fn prompt(&self, messages: Messages) -> Option<Prompt> {
        words::prompt(&self.game, self.is_revealed, messages)
    }

    /// Carries out a command. It does not autosave, so that a screen can be drawn first.
    pub fn execute(&mut self, command: Command) -> Result<Reply, Refusal> {
        let reply = match command {
            Command::Roll => self.respond(&Response::Roll)?,
            Command::Throw(pips) => self.respond(&Response::Dice(pips))?,
            Command::Card(card) => self.respond(&Response::Card(card))?,
            Command::Choose(option) => self.respond(&Response::Choice(option))?,
            Command::Pick(answer) => self.respond(&Response::Pick(answer))?,
            Command::Judge(is_right) => self.respond(&Response::Judged(is_right))?,
            Command::ComputerStep => self.respond(&Response::Computer)?,
            Command::Advise => {
                return self.game.advice().map(Reply::Advice).ok_or(Refusal::NothingToAdvise);
            }
            Command::Reveal => return self.reveal(),
            Command::PlayOn => {
                self.game.play_on().map(|_| Reply::PlayingOn).or(Err(Refusal::CannotPlayOn))?
            }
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
        self.is_revealed &= matches!(reply, Reply::DiceSet(_));
        self.changed = true;
        Ok(reply)
    }

    /// Takes one step as a computer player would, whoever is in turn. `None` once the game is over.
    pub fn step_automatically(&mut self) -> Option<Vec<Event>> {
        self.game.respond(&Response::Computer).ok().inspect(|_| self.changed = true)
    }

    /// Passes a response on, if it is the right player's to give, and suits the dice mode.
    fn respond(&mut self, response: &Response) -> Result<Reply, Refusal> {
        let (waiting, mode) =
            (self.game.waiting_for().ok_or(Refusal::GameOver)?, self.game.dice_mode());
        let is_throw = matches!(waiting, Waiting::Throw | Waiting::Card(_));
        let is_allowed = match response {
            Response::Computer => self.game.is_computers_turn(),
            _ if self.game.is_computers_turn() => return Err(Refusal::ComputersTurn),
            Response::Dice(_) | Response::Card(_) | Response::Judged(_)
                if is_throw && mode == DiceMode::Computer =>
            {
                return Err(Refusal::ComputerThrows);
            }
            Response::Roll => mode == DiceMode::Computer,
            Response::Judged(_) => is_judged_by_players(&waiting),
            Response::Dice(_) | Response::Card(_) | Response::Choice(_) | Response::Pick(_) => true,
        };
        let events = is_allowed.then(|| self.game.respond(response).ok()).flatten();
        events.map(Reply::Played).ok_or(Refusal::NotAwaited)
    }

    fn reveal(&mut self) -> Result<Reply, Refusal> {
        let waiting = self.game.waiting_for().ok_or(Refusal::GameOver)?;
        let has_answer =
            matches!(waiting, Waiting::Answer { question, .. } if question.answer().is_some());
        self.is_revealed = has_answer && is_judged_by_players(&waiting);
        self.is_revealed.then_some(Reply::Revealed).ok_or(Refusal::NotAwaited)
    }

    fn save_as(&mut self, path: PathBuf, replace: bool) -> Result<Reply, Refusal> {
        let save = if replace { Saver::replace } else { Saver::save };
        match save(&mut self.saver, &self.game, &path) {
            Ok(()) => Ok(Reply::Saved(path)),
            Err(failure) => Err(Refusal::NotSaved(path, failure)),
        }
    }

    fn rematch(&mut self) -> Result<Reply, Refusal> {
        self.is_over().then_some(()).ok_or(Refusal::GameNotOver)?;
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
        !self.is_saved && self.autosave != Autosave::Off && !self.is_over()
    }

    /// Saves once more, and says how to go on later. It is an error if the game is not saved.
    pub fn leave(&mut self, messages: Messages) -> anyhow::Result<Option<String>> {
        let warning = match self.save() {
            Some(warning) if warning.is_failure() => bail!(warning.describe(messages)),
            warning => warning.map(|warning| warning.describe(messages)),
        };
        let unfinished = self.file().filter(|_| !self.is_over());
        let hint = unfinished.map(|path| saves::resume_hint(path, messages));
        Ok([warning, hint]
            .into_iter()
            .flatten()
            .reduce(|first, second| format!("{first}\n{second}")))
    }
}

/// Whether it is a task or a question that is answered aloud. The program judges multiple choice.
fn is_judged_by_players(waiting: &Waiting<'_>) -> bool {
    matches!(waiting, Waiting::Answer { answers, .. } if answers.is_empty())
}
