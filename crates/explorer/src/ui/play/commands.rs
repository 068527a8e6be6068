//! The commands of play, and their keys.

use explorer::rules::{Cell, Challenge, Plan};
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
            Self::Pause => Shortcut('p', 6),
            Self::Whistle => Shortcut('c', 7),
            Self::Wait => Shortcut('.', 8),
            Self::Quit => Shortcut::QUIT,
            Self::Status => Shortcut('i', 12),
        }
    }

    fn name(self, messages: Messages) -> String {
        match self {
            Self::Help => tr!(messages, "key-help"),
            Self::Map => tr!(messages, "key-map"),
            Self::Food => words::cell(Cell::Food, messages),
            Self::Treasure => words::cell(Cell::Treasure, messages),
            Self::Run => tr!(messages, "key-run"),
            Self::Pause => tr!(messages, "key-pause"),
            Self::Whistle => tr!(messages, "key-whistle"),
            Self::Wait => tr!(messages, "key-wait"),
            Self::Status => tr!(messages, "key-status"),
            Self::Quit => tr!(messages, "key-save-quit"),
        }
    }
}

/// The commands that one expedition has, with one keymap.
#[derive(Debug)]
pub struct Commands {
    pub keymap: Keymap,
    available: Vec<Command>,
}

impl Commands {
    pub fn new(plan: &Plan, keymap: Keymap, is_plain: bool) -> Self {
        use Command::{Food, Help, Map, Pause, Quit, Run, Status, Treasure, Wait, Whistle};
        let mut available =
            vec![Run, Food, Treasure, Whistle, Wait, Pause, Status, Map, Help, Quit];
        available.retain(|command| match command {
            Whistle => plan.has(Challenge::Peace),
            Pause => plan.live.is_some(),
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
