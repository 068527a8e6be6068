//! The game itself: a line in, the board and what happened out.

use std::path::Path;

use anyhow::{anyhow, bail};
use ratatui::layout::Size;
use termio::text::printable;
use termio::{exit, tr};

use super::Console;
use super::order::Order;
use crate::storage::saves::{self, NotSaved};
use crate::system::PROGRAM;
use crate::table::session::Session;
use crate::terminal::stdout;
use crate::terminal::track::{self, Geometry};
use crate::words;
use crate::{DiceMode, Event, Game, GameError};

/// Leaves a few lines of a 24-line terminal for what happened.
const ROOM: Size = Size::new(stdout::COLUMNS, 21);
/// The throws retold on resuming.
const RECAP: usize = 5;

/// Plays until the game ends or the players leave.
pub fn play(mut session: Session, console: &mut Console) -> anyhow::Result<()> {
    let messages = console.messages;
    if let Some(path) = session.occupied_file() {
        match console.confirm(&saves::ask_to_replace(&path, messages))? {
            Some(true) => session.saver.adopt(&path),
            Some(false) => {}
            None => bail!(NotSaved::Occupied.explain(&path, messages)),
        }
    }
    let mut table = Table::new(session, console);
    table.autosave();
    table.introduce()?;
    table.console.say(&tr!(messages, "plain-hint"))?;
    while table.take_order()? == Then::GoOn {}
    table.session.leave(messages).map_or(Ok(()), |farewell| stdout::print(&farewell))
}

/// Plays to the end with the computer's dice, and saves once if there is a file to save to.
pub fn auto_play(mut session: Session, console: &mut Console) -> anyhow::Result<()> {
    // Played and saved before it is told, so that a closed pipe cannot cost the save.
    if let Some(path) = session.file().map(Path::to_owned) {
        let mut finished = session.game.clone();
        while finished.roll().is_ok() {}
        let saved = session.saver.save(&finished, &path);
        saved.map_err(|failure| anyhow!(failure.explain(&path, console.messages)))?;
    }
    let mut table = Table::new(session, console);
    table.introduce()?;
    while let Ok(events) = table.session.game.roll() {
        table.show_throw(&events)?;
    }
    Ok(())
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Then {
    GoOn,
    Leave,
}

struct Table<'a> {
    session: Session,
    console: &'a mut Console,
    geometry: Geometry,
    /// A screen reader is better off without the drawing.
    draws: bool,
}

impl<'a> Table<'a> {
    fn new(session: Session, console: &'a mut Console) -> Self {
        Self { geometry: Geometry::of(session.game.board(), ROOM), draws: true, session, console }
    }

    fn introduce(&self) -> anyhow::Result<()> {
        let (game, messages) = (&self.session.game, self.console.messages);
        stdout::print(&words::board_name(game.board(), messages))?;
        self.console.say(&words::house_rules(game.board().rules(), messages).join(" "))?;
        let recap = game.history().rev().take(RECAP).rev();
        let mut news: Vec<String> =
            recap.map(|events| words::story(game, &events, messages)).collect();
        news.insert(
            0,
            if news.is_empty() {
                words::opening(game.board(), messages)
            } else {
                tr!(messages, "recap")
            },
        );
        self.show(game.next_seat(), &news)
    }

    fn take_order(&mut self) -> anyhow::Result<Then> {
        let messages = self.console.messages;
        let Some(line) = self.console.ask(&self.question())? else { return Ok(Then::Leave) };
        let game = &mut self.session.game;
        let reply = match Order::parse(&line) {
            Some(Order::Quit) => return Ok(Then::Leave),
            Some(Order::Roll | Order::Pips(_)) if game.outcome().is_some() => {
                return Ok(Then::Leave);
            }
            Some(Order::Roll) if game.dice_mode() == DiceMode::Computer => {
                return self.throw(Game::roll);
            }
            Some(Order::Pips(_)) if game.dice_mode() == DiceMode::Computer => {
                tr!(messages, "plain-computer-throws")
            }
            Some(Order::Pips(pips)) => return self.throw(|game| game.throw(&pips)),
            Some(Order::Roll) => words::pips_wanted(game.board(), messages),
            Some(Order::Undo) => return self.undo(),
            Some(Order::Redo) => match game.redo() {
                Some(events) => return self.throw(|_| Ok(events)),
                None => tr!(messages, "nothing-to-redo"),
            },
            Some(Order::Dice(mode)) => {
                game.set_dice_mode(mode);
                self.autosave();
                words::dice_mode(mode, messages)
            }
            Some(Order::Save(path)) => self.save(path.as_deref())?,
            Some(Order::Drawing) => {
                self.draws = !self.draws;
                match self.draws {
                    true => tr!(messages, "plain-drawing-on"),
                    false => tr!(messages, "plain-drawing-off"),
                }
            }
            Some(Order::Help) => self.help(),
            None => tr!(messages, "plain-unclear"),
        };
        stdout::print(&reply)?;
        Ok(Then::GoOn)
    }

    fn question(&self) -> String {
        let (game, messages) = (&self.session.game, self.console.messages);
        let Some(seat) = game.next_seat() else { return tr!(messages, "plain-ask-over") };
        let name = printable(game.players()[seat].name());
        match game.dice_mode() {
            DiceMode::Computer => tr!(messages, "plain-ask-roll", name = name),
            DiceMode::Manual => {
                tr!(messages, "plain-ask-pips", name = name, dice = game.board().rules().dice())
            }
        }
    }

    fn throw(
        &mut self,
        make: impl FnOnce(&mut Game) -> Result<Vec<Event>, GameError>,
    ) -> anyhow::Result<Then> {
        let Ok(events) = make(&mut self.session.game) else {
            stdout::print(&words::pips_wanted(self.session.game.board(), self.console.messages))?;
            return Ok(Then::GoOn);
        };
        self.autosave();
        self.show_throw(&events)?;
        // Typed pips may have been a slip, so a game that they end gets a last chance to undo.
        let game = &self.session.game;
        let is_settled = game.outcome().is_some() && game.dice_mode() == DiceMode::Computer;
        Ok(if is_settled { Then::Leave } else { Then::GoOn })
    }

    fn undo(&mut self) -> anyhow::Result<Then> {
        let messages = self.console.messages;
        if self.session.game.undo() {
            self.autosave();
            self.show(self.session.game.next_seat(), &[tr!(messages, "undone")])?;
        } else {
            stdout::print(&tr!(messages, "nothing-to-undo"))?;
        }
        Ok(Then::GoOn)
    }

    /// Saves by name, or else to the game's own file, and gives a sentence on how that went.
    fn save(&mut self, path: Option<&Path>) -> anyhow::Result<String> {
        let messages = self.console.messages;
        let Some(path) = path else {
            let trouble = self.session.autosave(messages);
            let done = self.session.file().map(|path| saves::report(Ok(()), path, messages));
            return Ok(trouble.or(done).unwrap_or_default());
        };
        let (game, saver) = (&self.session.game, &mut self.session.saver);
        let mut saved = saver.save(game, path);
        if matches!(saved, Err(NotSaved::Occupied))
            && self.console.confirm(&saves::ask_to_replace(path, messages))? == Some(true)
        {
            saved = saver.replace(game, path);
        }
        Ok(saves::report(saved, path, messages))
    }

    fn help(&self) -> String {
        let messages = self.console.messages;
        let legend = words::legend_in_play(&self.session.game, stdout::COLUMNS.into(), messages);
        format!("{}\n\n{}", legend.join("\n"), tr!(messages, "plain-help"))
    }

    fn autosave(&mut self) {
        if let Some(trouble) = self.session.autosave(self.console.messages) {
            exit::warn(PROGRAM, trouble);
        }
    }

    fn show_throw(&self, events: &[Event]) -> anyhow::Result<()> {
        let thrower = match events.first() {
            Some(&Event::Threw { seat, .. }) => Some(seat),
            _ => None,
        };
        self.show(thrower, &[words::story(&self.session.game, events, self.console.messages)])
    }

    /// The board around one player's pawn, where everyone stands, and the news.
    fn show(&self, seat: Option<usize>, news: &[String]) -> anyhow::Result<()> {
        let (game, messages) = (&self.session.game, self.console.messages);
        if self.draws {
            let (board, pawns) = (game.board(), track::game::pawns(game));
            let follow = seat.map_or(board.finish(), |seat| pawns[seat].1);
            let track = track::game::with_pawns(board, &pawns, self.geometry, follow, messages);
            stdout::print(&format!("\n{}", track.lines(ROOM.height).join("\n")))?;
        }
        self.console.say(&track::game::standings(game, messages).join("   "))?;
        news.iter().try_for_each(|paragraph| self.console.say(paragraph))
    }
}
