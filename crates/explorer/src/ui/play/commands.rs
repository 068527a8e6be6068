//! The commands of play, and their keys.

use explorer::rules::{Cell, Challenge, Expedition, Relic};
use termio::lang::Messages;
use termio::screen::Key;
use termio::tr;

use crate::keymap::{Keymap, Shortcut};
use crate::ui::hints::Hint;
use crate::words;

const HELP_LETTER: Shortcut = Shortcut('h', 1);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Help,
    Map,
    Food,
    Treasure,
    Run,
    Explore,
    Go,
    Use(Relic),
    Pause,
    Whistle,
    Wait,
    Status,
    Quit,
}

impl Command {
    pub fn shortcut(self) -> Shortcut {
        match self {
            Self::Help => Shortcut('?', 1),
            Self::Map => Shortcut::MAP,
            Self::Food => Shortcut('f', 3),
            Self::Treasure => Shortcut('t', 4),
            Self::Run => Shortcut('r', 5),
            Self::Explore => Shortcut('e', 10),
            Self::Go => Shortcut('g', 11),
            // The corners of the number pad never move the hero, so they need no function key.
            Self::Use(Relic::Spyglass) => Shortcut('1', 0),
            Self::Use(Relic::Sling) => Shortcut('3', 0),
            Self::Use(Relic::Bait) => Shortcut('7', 0),
            Self::Use(_) => Shortcut('9', 0),
            Self::Pause => Shortcut('p', 6),
            Self::Whistle => Shortcut('c', 7),
            Self::Wait => Shortcut('.', 8),
            Self::Quit => Shortcut::QUIT,
            Self::Status => Shortcut('i', 12),
        }
    }

    pub fn works_while_choosing(self) -> bool {
        matches!(self, Self::Help | Self::Map | Self::Status | Self::Quit)
    }

    fn name(self, messages: Messages) -> String {
        match self {
            Self::Help => tr!(messages, "key-help"),
            Self::Map => tr!(messages, "key-map"),
            Self::Food => words::kind_of_cell(Cell::Food, messages),
            Self::Treasure => words::kind_of_cell(Cell::Treasure, messages),
            Self::Run => tr!(messages, "key-run"),
            Self::Explore => tr!(messages, "key-explore"),
            Self::Go => tr!(messages, "key-go"),
            Self::Use(tool) => words::relic(tool, messages),
            Self::Pause => tr!(messages, "key-pause"),
            Self::Whistle => tr!(messages, "key-whistle"),
            Self::Wait => tr!(messages, "key-wait"),
            Self::Status => tr!(messages, "key-status"),
            Self::Quit => tr!(messages, "key-save-quit"),
        }
    }
}

/// The commands that an expedition has at present, with one keymap.
#[derive(Debug)]
pub struct Commands {
    pub keymap: Keymap,
    available: Vec<Command>,
}

impl Commands {
    pub fn new(expedition: &Expedition, keymap: Keymap, is_plain: bool) -> Self {
        use Command::{
            Explore, Food, Go, Help, Map, Pause, Quit, Run, Status, Treasure, Use, Wait, Whistle,
        };
        let mut available =
            vec![Run, Explore, Go, Food, Treasure, Whistle, Wait, Pause, Status, Map, Help, Quit];
        available.extend(Relic::TOOLS.map(Use));
        available.retain(|command| match command {
            Whistle => expedition.has(Challenge::Peace),
            Use(tool) => expedition.carries(*tool),
            Pause => expedition.plan().live.is_some(),
            Status => is_plain,
            _ => true,
        });
        Self { keymap, available }
    }

    pub fn of(&self, key: Key) -> Option<Command> {
        match key.lowercase() {
            _ if self.keymap.direction(key).is_some() => None,
            _ if self.keymap.matches(key, HELP_LETTER) => Some(Command::Help),
            // The middle of the number pad.
            Key::Char('5') => Some(Command::Wait),
            _ => self
                .available
                .iter()
                .copied()
                .find(|command| self.keymap.matches(key, command.shortcut())),
        }
    }

    pub fn label(&self, command: Command) -> String {
        self.keymap.label(command.shortcut())
    }

    /// A letter if it can be, since a screen reader does not say a question mark.
    pub fn help_key(&self) -> String {
        self.keymap.label(HELP_LETTER)
    }

    /// The hints of the commands that are `wanted`.
    pub fn hints(&self, wanted: impl Fn(Command) -> bool, messages: Messages) -> Vec<Hint> {
        let commands = self.available.iter().copied().filter(|&command| wanted(command));
        commands.map(|command| (self.label(command), command.name(messages))).collect()
    }
}
