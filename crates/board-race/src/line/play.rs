//! The game itself: a line in, and what came of it out.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{anyhow, bail};
use race_app::session::{Command, Refusal, Reply, RoundStep};
use race_core::{DiceMode, Response, Waiting};
use race_words::{self as words, Answers, PromptBody};
use termio::screen::{Key, RepeatGuard};
use termio::{exit, tr};

use super::Console;
use super::input::Input;
use super::view::View;
use crate::storage::autosave::SavedSession;
use crate::storage::saves::{self, SaveFailure, Saver};
use crate::system::PROGRAM;
use crate::terminal::stdout;

/// Before each step of a computer player, if a person is watching.
const COMPUTER_PAUSE: Duration = Duration::from_millis(1_200);
/// While a script's lines are ready, play goes on for this many times as long as the last save took.
const PLAY_PER_SAVE: u32 = 10;
const GO_ON: ControlFlow<()> = ControlFlow::Continue(());
const LEAVE: ControlFlow<()> = ControlFlow::Break(());

/// Plays until the game ends or the players leave.
pub fn play(mut session: SavedSession, console: &mut Console) -> anyhow::Result<()> {
    let messages = console.messages;
    if let Some(path) = session.occupied_file() {
        match console.confirm(&saves::ask_to_replace(&path, messages))? {
            Some(true) => session.allow_replacing_file(),
            Some(false) => {}
            None => bail!(SaveFailure::Occupied.describe(&path, messages)),
        }
    }
    let view = View::new(session.game(), console);
    let mut play = LinePlay {
        session,
        view,
        save_due: Instant::now(),
        typed: Vec::new(),
        guard: RepeatGuard::default(),
    };
    let played = play.run();
    // The game is saved first, so that a closed pipe cannot cost the save.
    let message = play.session.leave(messages)?;
    played?;
    message.map_or(Ok(()), |message| stdout::print(&message))
}

/// Plays every seat as the computer would, and saves once if there is a file to save to.
pub fn auto_play(session: &SavedSession, console: &mut Console) -> anyhow::Result<()> {
    let mut game = session.game().clone();
    // It is saved before it is printed, so that a closed pipe cannot cost the save.
    if let Some(path) = session.file() {
        let mut finished = game.clone();
        while finished.roll().is_ok() {}
        let saved = Saver::default().save(&finished, path);
        saved.map_err(|failure| anyhow!(failure.describe(path, console.messages)))?;
    }
    let view = View::new(&game, console);
    view.introduce(&game)?;
    loop {
        view.prompt(&game)?;
        let Ok(events) = game.respond(&Response::Computer) else { return Ok(()) };
        view.events(&game, &events)?;
    }
}

struct LinePlay<'a> {
    session: SavedSession,
    view: View<'a>,
    /// When to save even though the next step is ready.
    save_due: Instant,
    /// The real dice of this throw that have been typed, each on a line of its own.
    typed: Vec<u8>,
    guard: RepeatGuard,
}

impl LinePlay<'_> {
    fn run(&mut self) -> anyhow::Result<()> {
        self.autosave();
        self.view.introduce(self.session.game())?;
        self.view.console.say(&tr!(self.view.console.messages, "plain-hint"))?;
        self.view.prompt(self.session.game())?;
        while self.step()?.is_continue() {}
        Ok(())
    }

    /// Lets a computer player act, or reads a line and acts on it. A break leaves the game.
    fn step(&mut self) -> anyhow::Result<ControlFlow<()>> {
        let (game, messages) = (self.session.game(), self.view.console.messages);
        if game.is_computers_turn() {
            if is_watched() {
                std::thread::sleep(COMPUTER_PAUSE);
            }
            return self.execute(Command::ComputerStep);
        }
        let Some(line) = self.view.ask(&self.session, &self.typed)? else {
            return Ok(LEAVE);
        };
        // A script means each of its empty lines, but a person may have pressed Enter twice.
        if line.is_empty()
            && io::stdin().is_terminal()
            && self.guard.is_repeat(Key::Enter, Instant::now())
        {
            return Ok(GO_ON);
        }
        let step = self.session.round_step();
        if let Some(PromptBody::Question { answers: Answers::Listed(answers), .. }) =
            self.session.prompt(messages).map(|prompt| prompt.body)
            && matches!(step, None | Some(RoundStep::Answer(_)))
            && let Some(answer) = words::picked_answer(&answers, &line)
        {
            return self.execute(Command::Pick(answer));
        }
        let waiting = game.waiting_for();
        let input = match self.session.question_to_type() {
            Some(_) if line.is_empty() => return Ok(GO_ON),
            Some(question) => Some(Input::parse_typed(&line, question)),
            None if line.is_empty() && step == Some(RoundStep::Reveal) => {
                Some(Input::Command(Command::Reveal))
            }
            None if line.is_empty() && self.session.is_typed_answer_shown() => {
                Some(Input::Command(Command::Judge(false)))
            }
            None => Input::parse(&line, waiting.as_ref()),
        };
        let reply = match input {
            Some(Input::Command(Command::Throw(pips))) => return self.take_dice(pips),
            Some(Input::Command(Command::Undo)) if !self.typed.is_empty() => {
                self.typed.pop();
                return Ok(self.pause());
            }
            Some(Input::Command(command)) => return self.execute(command),
            Some(Input::Quit) => return Ok(LEAVE),
            Some(Input::Save) => self.save(),
            Some(Input::SaveCopy(path)) => self.save_copy(&path)?,
            Some(Input::ToggleDrawing) => {
                self.view.draws = !self.view.draws;
                if self.view.draws {
                    tr!(messages, "plain-drawing-on")
                } else {
                    tr!(messages, "plain-drawing-off")
                }
            }
            Some(Input::Help) => {
                let fine_print = words::fine_print(game.board(), messages);
                let legend =
                    words::legend_in_play(game, &fine_print, stdout::COLUMNS.into(), messages);
                stdout::print(&format!(
                    "{}\n\n{}",
                    legend.join("\n"),
                    tr!(messages, "plain-help")
                ))?;
                self.view.prompt(game)?;
                return Ok(self.pause());
            }
            None if matches!(waiting, None | Some(Waiting::Throw)) => {
                tr!(messages, "plain-unclear")
            }
            // The next prompt says what a round wants.
            None if step.is_some() => tr!(messages, "round-unclear"),
            None => words::wanted(game, messages),
        };
        stdout::print(&reply)?;
        Ok(self.pause())
    }

    /// Takes all the real dice of a throw, or the next one of several.
    fn take_dice(&mut self, mut pips: Vec<u8>) -> anyhow::Result<ControlFlow<()>> {
        let (game, rules) = (self.session.game(), self.session.game().board().rules());
        let is_awaited = game.dice_mode() == DiceMode::Manual && !self.session.is_over();
        if let [die] = pips[..]
            && is_awaited
            && (1..=rules.sides()).contains(&die)
        {
            self.typed.push(die);
            if self.typed.len() < rules.dice().into() {
                return Ok(self.pause());
            }
            pips = self.typed.clone();
        }
        self.execute(Command::Throw(pips))
    }

    /// Ends a step that has not changed the game.
    fn pause(&mut self) -> ControlFlow<()> {
        self.autosave();
        GO_ON
    }

    fn execute(&mut self, command: Command) -> anyhow::Result<ControlFlow<()>> {
        let result = self.session.execute(self.session.in_turn(command));
        if result.is_ok() {
            self.typed.clear();
            self.guard.hold(Key::Enter, Instant::now());
        }
        self.autosave();
        let (game, messages) = (self.session.game(), self.view.console.messages);
        match result {
            Ok(Reply::Played(events)) => {
                self.view.events(game, &events)?;
                // Typed pips may be a mistake, so a game that they end can still be undone.
                let reads_another_line = game.dice_mode() == DiceMode::Manual
                    || (game.can_play_on() && game.can_undo() && io::stdin().is_terminal());
                if self.session.is_over() && !reads_another_line {
                    return Ok(LEAVE);
                }
                self.view.prompt(game)?;
            }
            Ok(
                reply @ (Reply::Undone
                | Reply::Reopened
                | Reply::Restarted { .. }
                | Reply::PlayingOn),
            ) => {
                self.view.position(game, game.seat_in_play(), &[reply.describe(game, messages)])?;
                self.view.prompt(game)?;
            }
            Ok(reply @ Reply::DiceSet(_)) => {
                stdout::print(&reply.describe(game, messages))?;
                self.view.prompt(game)?;
            }
            Ok(reply @ (Reply::Advice(_) | Reply::Revealed)) => {
                stdout::print(&reply.describe(game, messages))?;
            }
            Ok(Reply::Noted) => self.view.verdict(game)?,
            Err(Refusal::NotAwaited) if game.round().is_some() => {
                stdout::print(&tr!(messages, "round-unclear"))?;
            }
            Err(Refusal::GameOver) => return Ok(LEAVE),
            Err(Refusal::ComputerThrows) => {
                let with = words::thrown_with(game.board().rules());
                stdout::print(&tr!(messages, "plain-computer-throws", with = with))?;
            }
            Err(refusal) => stdout::print(&refusal.describe(game, messages))?,
        }
        Ok(GO_ON)
    }

    /// Saves to the game's own file, and says how that went.
    fn save(&mut self) -> String {
        let messages = self.view.console.messages;
        match (self.session.save_on_request(), self.session.file()) {
            (Some(warning), _) => warning.describe(messages),
            (None, Some(path)) => saves::saved_to(path, messages),
            (None, None) => String::new(),
        }
    }

    /// Saves to another file, and says how that went.
    fn save_copy(&mut self, path: &Path) -> anyhow::Result<String> {
        let messages = self.view.console.messages;
        let mut saved = self.session.save_copy(path, false);
        if matches!(saved, Err(SaveFailure::Occupied))
            && self.view.console.confirm(&saves::ask_to_replace(path, messages))? == Some(true)
        {
            saved = self.session.save_copy(path, true);
        }
        Ok(match saved {
            Ok(()) => saves::saved_to(path, messages),
            Err(failure) => failure.describe(path, messages),
        })
    }

    /// Saves before any wait. A save grows with the game, so one after each of a script's throws
    /// would take quadratic time: those are saved in batches.
    fn autosave(&mut self) {
        let will_wait = if self.session.game().is_computers_turn() {
            is_watched()
        } else {
            !self.view.console.has_line_ready()
        };
        let started = Instant::now();
        if will_wait || started >= self.save_due {
            if let Some(warning) = self.session.autosave() {
                exit::warn(PROGRAM, warning.describe(self.view.console.messages));
            }
            self.save_due = Instant::now() + started.elapsed() * PLAY_PER_SAVE;
        }
    }
}

fn is_watched() -> bool {
    io::stdout().is_terminal()
}
