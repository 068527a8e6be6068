//! A session that keeps its game's own file up to date.

use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::{io, mem};

use anyhow::bail;
use race_app::session::{Command, Refusal, Reply, Session};
use race_app::setup::{Seat, StartOptions};
use race_core::{Board, DiceMode, Game, GameError};
use termio::lang::Messages;
use termio::random::fresh_seed;
use termio::tr;

use super::saves::{self, SaveFailure, Saver};
use super::{board_file, pictures, shell};
use crate::system::cause;

/// Where a game is saved after every change.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Autosave {
    Off,
    /// A file of its own, which is made at the first move.
    DataFolder,
    File(PathBuf),
}

/// A [`Session`] and its saves. A front end calls [`save`](Self::save) after each command, once it
/// has shown the reply, so that nobody waits for the disk.
#[derive(Debug)]
pub struct SavedSession {
    session: Session,
    file: GameFile,
    /// The games before this one that could not be saved. Every save tries them again.
    unsaved: Vec<(Game, GameFile)>,
    /// From opening this game, or from saving the one before it. The next save reports it.
    warning: Option<Warning>,
}

impl Deref for SavedSession {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl SavedSession {
    pub fn new(game: Game, place: Autosave) -> Self {
        let (session, file) = (Session::new(game), GameFile::new(place));
        Self { session, file, unsaved: Vec::new(), warning: None }
    }

    /// A new game, with the last choices made.
    pub fn start(
        options: &StartOptions,
        board: Board,
        seats: &[Seat],
        dice: DiceMode,
    ) -> Result<Self, GameError> {
        let place = options.save.clone().map_or(Autosave::DataFolder, Autosave::File);
        Ok(Self::new(options.game(board, seats, dice, fresh_seed())?, place))
    }

    /// Goes on with the game in a save, and keeps that file up to date.
    pub fn resume(path: &Path, messages: Messages) -> anyhow::Result<Self> {
        let path = board_file::with_usual_extension(path);
        let mut file = GameFile::new(Autosave::File(path.clone()));
        file.saver.adopt(&path);
        file.status = Status::Saved;
        let game = saves::load(&path, messages)?;
        let lacks_pictures = game.board().images.missing() > 0;
        let warning = lacks_pictures.then(|| Warning::LacksPictures(pictures::save_folder(&path)));
        Ok(Self { file, warning, ..Self::new(game, Autosave::Off) })
    }

    /// Carries out a command. A rematch saves the finished game first, which keeps its file.
    pub fn execute(&mut self, command: Command) -> Result<Reply, Refusal> {
        let finished = (command == Command::Rematch).then(|| self.game().clone());
        let reply = self.session.execute(command)?;
        match (finished, &reply) {
            (Some(finished), _) => {
                let is_off = self.file.place == Autosave::Off;
                let next = GameFile::new(if is_off { Autosave::Off } else { Autosave::DataFolder });
                let file = mem::replace(&mut self.file, next);
                self.put_away(finished, file);
            }
            (None, Reply::Advice(_) | Reply::Revealed) => {}
            // Other dice are not worth a new file.
            (None, Reply::DiceSet(_)) if !self.file.is_as_left() => {}
            (None, Reply::DiceSet(_)) => self.file.status = Status::Changed,
            (None, _) => (self.file.status, self.file.has_moved) = (Status::Changed, true),
        }
        Ok(reply)
    }

    /// Takes the place of an earlier session, whose games are saved now or as soon as they can be.
    pub fn follow(&mut self, earlier: Self) {
        self.unsaved.extend(earlier.unsaved);
        self.put_away(earlier.session.game().clone(), earlier.file);
    }

    fn put_away(&mut self, game: Game, mut file: GameFile) {
        file.notice_loss(&game);
        self.warning = file.save(&game);
        if file.status != Status::Saved {
            self.unsaved.push((game, file));
        }
    }

    /// Takes over the moves that another copy of the program has saved in this game's file, unless
    /// this copy has unsaved moves of its own. Says whether there were any.
    pub fn catch_up(&mut self) -> bool {
        let (GameFile { place, saver, status, .. }, game) = (&mut self.file, self.session.game());
        let (Autosave::File(path), Status::Saved) = (place, status) else { return false };
        saver.reload(game, path).map(|newer| self.session.replace_game(newer)).is_some()
    }

    /// The game's own file, once it has one.
    pub fn file(&self) -> Option<&Path> {
        self.file.path()
    }

    /// The game's own file, if it holds something that the first save would destroy.
    pub fn occupied_file(&self) -> Option<PathBuf> {
        let is_occupied = |path: &&Path| !self.file.saver.may_replace(self.game(), path);
        self.file().filter(is_occupied).map(Path::to_owned)
    }

    /// Lets the game replace what its file holds now. Otherwise it moves to a new file.
    pub fn allow_replacing_file(&mut self) {
        if let Autosave::File(path) = &self.file.place {
            self.file.saver.adopt(path);
        }
    }

    /// Saves whatever is unsaved.
    pub fn save(&mut self) -> Option<Warning> {
        let mut warning = self.warning.take();
        // A failure is reported only if it happens again now.
        warning.take_if(|warning| warning.is_failure());
        for (game, file) in &mut self.unsaved {
            warning = file.save(game).or(warning);
        }
        self.unsaved.retain(|(_, file)| file.status != Status::Saved);
        self.file.save(self.session.game()).or(warning)
    }

    /// Like [`save`](Self::save), but a save that failed is tried again only after the next change.
    pub fn autosave(&mut self) -> Option<Warning> {
        (self.file.status == Status::Changed || self.warning.is_some()).then(|| self.save())?
    }

    /// Like [`save`](Self::save), but even a game without a move gets its file.
    pub fn save_on_request(&mut self) -> Option<Warning> {
        self.file.has_moved = true;
        self.file.notice_loss(self.session.game());
        self.save()
    }

    /// Saves a copy. A file that holds something else is kept, unless `replace` is set.
    pub fn save_copy(&mut self, path: &Path, replace: bool) -> Result<(), SaveFailure> {
        let save = if replace { Saver::replace } else { Saver::save };
        save(&mut self.file.saver, self.session.game(), path)
    }

    /// Whether the last save of this game failed.
    pub fn has_failed_save(&self) -> bool {
        self.file.status == Status::Failed
    }

    /// Whether the last save of this game, or of one before it, failed.
    pub fn has_unsaved_game(&self) -> bool {
        self.has_failed_save() || !self.unsaved.is_empty()
    }

    /// Saves once more, and says how to go on later. It is an error if a game is not in its file.
    pub fn leave(&mut self, messages: Messages) -> anyhow::Result<Option<String>> {
        self.leave_for("resume", messages)
    }

    /// The same, for a game that goes on by another command.
    pub fn leave_for(
        &mut self,
        command: &str,
        messages: Messages,
    ) -> anyhow::Result<Option<String>> {
        self.file.notice_loss(self.session.game());
        let warning = self.save().map(|warning| warning.describe(messages));
        let mut lines: Vec<String> = warning.into_iter().collect();
        if self.has_unsaved_game() {
            let earlier = self.unsaved.iter().map(|(game, _)| game);
            let current = self.has_failed_save().then(|| self.game());
            for game in earlier.chain(current) {
                let rescued = GameFile::new(Autosave::DataFolder).save_to_new_file(game).ok();
                lines.extend(rescued.map(|path| tr!(messages, "save-rescued", file = name(&path))));
            }
            bail!(lines.join("\n"));
        }
        let unfinished = self.file().filter(|_| !self.is_over());
        lines.extend(unfinished.map(|path| saves::resume_hint(command, path, messages)));
        if let Some(path) = self.file().filter(|_| self.is_over() && self.game().board().asks()) {
            lines.push(tr!(messages, "results-hint", file = shell::quote(path)));
        }
        Ok((!lines.is_empty()).then(|| lines.join("\n")))
    }
}

/// The file of one game.
#[derive(Debug)]
struct GameFile {
    place: Autosave,
    saver: Saver,
    status: Status,
    /// Whether the game has gone on in this copy of the program.
    has_moved: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Status {
    /// There is nothing to write.
    Saved,
    Changed,
    Failed,
}

impl GameFile {
    fn new(place: Autosave) -> Self {
        // A file that the user named is written at once, so that a wrong name shows at once.
        let is_named = matches!(place, Autosave::File(_));
        let status = if is_named { Status::Changed } else { Status::Saved };
        Self { place, saver: Saver::default(), status, has_moved: false }
    }

    fn path(&self) -> Option<&Path> {
        match &self.place {
            Autosave::File(path) => Some(path),
            Autosave::Off | Autosave::DataFolder => None,
        }
    }

    /// Whether there is a file, and it holds what this copy last read or wrote.
    fn is_as_left(&self) -> bool {
        self.path().is_some_and(|path| self.saver.is_as_left(path))
    }

    /// Has the game saved again if its file has been deleted, or replaced by something else.
    fn notice_loss(&mut self, game: &Game) {
        let holds_game = |path: &Path| self.is_as_left() || saves::version_of(game, path).is_some();
        if self.has_moved && !self.path().is_some_and(holds_game) {
            self.status = Status::Changed;
        }
    }

    fn save(&mut self, game: &Game) -> Option<Warning> {
        let warning = match self.place.clone() {
            _ if self.status == Status::Saved => None,
            Autosave::Off => None,
            Autosave::DataFolder => self.save_to_new_file(game).err(),
            Autosave::File(path) => match self.saver.save(game, &path) {
                Ok(()) => None,
                // A second copy of the program may be playing this save. Both games are kept.
                Err(SaveFailure::Occupied) => Some(match self.save_to_new_file(game) {
                    Ok(new) => Warning::Moved { old: path, new },
                    Err(warning) => warning,
                }),
                Err(failure) => Some(Warning::Failed(path, failure)),
            },
        };
        let has_failed = warning.as_ref().is_some_and(Warning::is_failure);
        self.status = if has_failed { Status::Failed } else { Status::Saved };
        warning
    }

    fn save_to_new_file(&mut self, game: &Game) -> Result<PathBuf, Warning> {
        let path = saves::new_path().map_err(Warning::NoDataFolder)?;
        let saved = self.saver.replace(game, &path);
        saved.map_err(|failure| Warning::Failed(path.clone(), failure))?;
        self.place = Autosave::File(path.clone());
        Ok(path)
    }
}

/// What the players need to know about a save.
#[derive(Debug)]
pub enum Warning {
    /// The file held something else, so the game is now kept in a new one.
    Moved {
        old: PathBuf,
        new: PathBuf,
    },
    /// This folder does not hold all the pictures of a game that was resumed.
    LacksPictures(PathBuf),
    NoDataFolder(io::Error),
    Failed(PathBuf, SaveFailure),
}

impl Warning {
    pub fn is_failure(&self) -> bool {
        !matches!(self, Self::Moved { .. } | Self::LacksPictures(_))
    }

    pub fn describe(&self, messages: Messages) -> String {
        match self {
            Self::Moved { old, new } => {
                tr!(messages, "save-moved", old = name(old), new = name(new))
            }
            Self::LacksPictures(folder) => {
                tr!(messages, "save-lacks-pictures", folder = name(folder))
            }
            Self::NoDataFolder(error) => {
                tr!(messages, "save-no-folder", cause = cause(error, messages))
            }
            Self::Failed(path, failure) => failure.describe(path, messages),
        }
    }
}

fn name(path: &Path) -> String {
    path.display().to_string()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::english;

    fn start(path: &Path) -> SavedSession {
        let mut game = Game::new(Board::from_toml("finish = 6").unwrap(), ["A", "B"], 1).unwrap();
        game.set_dice_mode(DiceMode::Manual);
        SavedSession::new(game, Autosave::File(path.to_owned()))
    }

    fn throw(session: &mut SavedSession, pips: u8) -> Option<Warning> {
        session.execute(Command::Throw(vec![pips])).unwrap();
        session.save()
    }

    #[test]
    fn a_game_whose_saves_failed_is_saved_when_they_work_again() {
        let home = tempfile::tempdir().unwrap();
        let (folder, path) = (home.path().join("stick"), home.path().join("stick/game.toml"));
        let mut session = start(&path);
        assert!(throw(&mut session, 6).is_some_and(|warning| warning.is_failure()));
        session.execute(Command::Rematch).unwrap();
        assert!(session.save().is_some() && session.has_unsaved_game());

        fs::create_dir(folder).unwrap();
        assert!(session.save().is_none() && !session.has_unsaved_game());
        assert_eq!(saves::load(&path, english()).unwrap().players()[0].position(), 6);
    }

    #[test]
    fn a_copy_that_is_behind_writes_nothing_and_can_catch_up() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("game.toml");
        let mut first = start(&path);
        throw(&mut first, 1);
        throw(&mut SavedSession::resume(&path, english()).unwrap(), 2);
        let newer = fs::read(&path).unwrap();

        first.execute(Command::SetDice(DiceMode::Computer)).unwrap();
        first.leave(english()).unwrap();
        assert_eq!((first.file(), fs::read(&path).unwrap()), (Some(&*path), newer));
        assert!(first.catch_up() && !first.catch_up());
        assert_eq!(first.game().throw_count(), 2);
    }
}
