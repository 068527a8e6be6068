//! The game itself: a line in, the board and what happened out.

use std::ops::ControlFlow;

use anyhow::{anyhow, bail};
use ratatui::layout::Size;
use termio::text::printable;
use termio::{exit, tr};

use super::Console;
use super::input::Input;
use crate::storage::saves::{self, SaveFailure};
use crate::system::PROGRAM;
use crate::table::{Command, Refusal, Reply, Session};
use crate::terminal::stdout;
use crate::terminal::track::{self, Geometry};
use crate::words;
use crate::{DiceMode, Event};

/// Leaves a few lines of a 24-line terminal for what happened.
const ROOM: Size = Size::new(stdout::COLUMNS, 21);
/// The throws retold on resuming.
const RECAP: usize = 5;
const GO_ON: ControlFlow<()> = ControlFlow::Continue(());
const LEAVE: ControlFlow<()> = ControlFlow::Break(());

/// Plays until the game ends or the players leave.
pub fn play(mut session: Session, console: &mut Console) -> anyhow::Result<()> {
    let messages = console.messages;
    if let Some(path) = session.occupied_file() {
        match console.confirm(&saves::ask_to_replace(&path, messages))? {
            Some(true) => session.allow_replacing_file(),
            Some(false) => {}
            None => bail!(SaveFailure::Occupied.describe(&path, messages)),
        }
    }
    let mut play = LinePlay::new(session, console);
    play.autosave();
    play.introduce()?;
    play.console.say(&tr!(messages, "plain-hint"))?;
    while play.step()?.is_continue() {}
    play.session.leave(messages)?.map_or(Ok(()), |exit_message| stdout::print(&exit_message))
}

/// Plays to the end with the computer's dice, and saves once if there is a file to save to.
pub fn auto_play(mut session: Session, console: &mut Console) -> anyhow::Result<()> {
    // Saved before it is printed, so that a closed pipe cannot cost the save.
    let saved = session.save_played_out();
    saved.map_err(|refusal| anyhow!(refusal.describe(session.game(), console.messages)))?;
    let mut play = LinePlay::new(session, console);
    play.introduce()?;
    while let Ok(Reply::Played(events)) = play.session.execute(Command::Roll) {
        play.show_throw(&events)?;
    }
    Ok(())
}

struct LinePlay<'a> {
    session: Session,
    console: &'a mut Console,
    geometry: Geometry,
    /// A screen reader is better off without the drawing.
    draws: bool,
}

impl<'a> LinePlay<'a> {
    fn new(session: Session, console: &'a mut Console) -> Self {
        Self { geometry: Geometry::of(session.game().board(), ROOM), draws: true, session, console }
    }

    fn introduce(&self) -> anyhow::Result<()> {
        let (game, messages) = (self.session.game(), self.console.messages);
        stdout::print(&words::board_name(game.board(), messages))?;
        self.console.say(&words::house_rules(game.board().rules(), messages).join(" "))?;
        let recap = game.history().rev().take(RECAP).rev();
        let mut paragraphs: Vec<String> =
            recap.map(|events| words::story(game, &events, messages)).collect();
        paragraphs.insert(
            0,
            if paragraphs.is_empty() {
                words::opening(game.board(), messages)
            } else {
                tr!(messages, "recap")
            },
        );
        self.show(game.next_seat(), &paragraphs)
    }

    /// Reads a line and acts on it. A break leaves the game.
    fn step(&mut self) -> anyhow::Result<ControlFlow<()>> {
        let messages = self.console.messages;
        let Some(line) = self.console.ask(&self.question())? else { return Ok(LEAVE) };
        let reply = match Input::parse(&line) {
            Some(Input::Command(command)) => return self.execute(command),
            Some(Input::Quit) => return Ok(LEAVE),
            Some(Input::Save) => self.save(),
            Some(Input::ToggleDrawing) => {
                self.draws = !self.draws;
                match self.draws {
                    true => tr!(messages, "plain-drawing-on"),
                    false => tr!(messages, "plain-drawing-off"),
                }
            }
            Some(Input::Help) => self.help(),
            None => tr!(messages, "plain-unclear"),
        };
        stdout::print(&reply)?;
        Ok(GO_ON)
    }

    fn question(&self) -> String {
        let (game, messages) = (self.session.game(), self.console.messages);
        let Some(seat) = game.next_seat() else { return tr!(messages, "plain-ask-over") };
        let name = printable(game.players()[seat].name());
        match game.dice_mode() {
            DiceMode::Computer => tr!(messages, "plain-ask-roll", name = name),
            DiceMode::Manual => {
                tr!(messages, "plain-ask-pips", name = name, dice = game.board().rules().dice())
            }
        }
    }

    fn execute(&mut self, command: Command) -> anyhow::Result<ControlFlow<()>> {
        let result = self.session.execute(command);
        self.autosave();
        let (game, messages) = (self.session.game(), self.console.messages);
        match result {
            Ok(Reply::Played(events)) => {
                self.show_throw(&events)?;
                // Typed pips may be a mistake, so a game that they end can still be undone.
                if game.outcome().is_some() && game.dice_mode() == DiceMode::Computer {
                    return Ok(LEAVE);
                }
            }
            Ok(reply @ (Reply::Undone | Reply::Restarted { .. })) => {
                self.show(game.next_seat(), &[reply.describe(game, messages)])?;
            }
            Ok(
                reply @ (Reply::DiceSet(_)
                | Reply::Saved(_)
                | Reply::Advice(_)
                | Reply::Revealed
                | Reply::PlayingOn),
            ) => {
                stdout::print(&reply.describe(game, messages))?;
            }
            Err(Refusal::GameOver) => return Ok(LEAVE),
            Err(Refusal::ComputerThrows) => stdout::print(&tr!(messages, "plain-computer-throws"))?,
            Err(Refusal::NotSaved(path, SaveFailure::Occupied))
                if self.console.confirm(&saves::ask_to_replace(&path, messages))? == Some(true) =>
            {
                return self.execute(Command::SaveAs { path, replace: true });
            }
            Err(refusal) => stdout::print(&refusal.describe(game, messages))?,
        }
        Ok(GO_ON)
    }

    /// Saves to the game's own file, and says how that went.
    fn save(&mut self) -> String {
        let messages = self.console.messages;
        match (self.session.save(), self.session.file()) {
            (Some(warning), _) => warning.describe(messages),
            (None, Some(path)) => Reply::Saved(path.into()).describe(self.session.game(), messages),
            (None, None) => String::new(),
        }
    }

    fn help(&self) -> String {
        let messages = self.console.messages;
        let legend = words::legend_in_play(self.session.game(), stdout::COLUMNS.into(), messages);
        format!("{}\n\n{}", legend.join("\n"), tr!(messages, "plain-help"))
    }

    fn autosave(&mut self) {
        if let Some(warning) = self.session.autosave() {
            exit::warn(PROGRAM, warning.describe(self.console.messages));
        }
    }

    fn show_throw(&self, events: &[Event]) -> anyhow::Result<()> {
        let thrower = match events.first() {
            Some(&Event::Threw { seat, .. }) => Some(seat),
            _ => None,
        };
        self.show(thrower, &[words::story(self.session.game(), events, self.console.messages)])
    }

    /// The board around one player's pawn, where everyone stands, and some paragraphs.
    fn show(&self, seat: Option<usize>, paragraphs: &[String]) -> anyhow::Result<()> {
        let (game, messages) = (self.session.game(), self.console.messages);
        if self.draws {
            let (board, pawns) = (game.board(), track::game::pawns(game));
            let follow = seat.map_or(board.finish(), |seat| pawns[seat].1);
            let track = track::game::with_pawns(board, &pawns, self.geometry, follow, messages);
            stdout::print(&format!("\n{}", track.lines(ROOM.height).join("\n")))?;
        }
        self.console.say(&track::game::standings(game, messages).join("   "))?;
        paragraphs.iter().try_for_each(|paragraph| self.console.say(paragraph))
    }
}
