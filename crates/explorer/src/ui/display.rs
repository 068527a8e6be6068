//! The terminal as the screens use it: drawn in full, or printed in lines for a screen reader.

use std::io;
use std::time::{Duration, Instant};

use ratatui::Frame;
use ratatui::layout::Size;
use termio::lang::Messages;
use termio::screen::{self, Input, Key, RepeatGuard, Terminal};
use termio::tr;

use super::play::Play;
use crate::cli::InterfaceOptions;

/// Two rows short of the classic size, which leaves room for a status bar.
const SMALLEST: Size = Size::new(80, 22);

/// A key that comes again sooner than this is taken to be held.
const HELD: Duration = Duration::from_secs(1);

/// Any screen but that of play. In lines, play tells what happens, and these tell how things stand.
pub trait Screen {
    fn draw(&mut self, frame: &mut Frame<'_>, messages: Messages);

    /// The screen as lines of text. Only those that have changed are printed.
    fn describe(&self, messages: Messages) -> Vec<String>;

    /// When it will change without a key.
    fn deadline(&self) -> Option<Instant> {
        None
    }
}

pub struct Display {
    terminal: Terminal,
    messages: Messages,
    is_plain: bool,
    has_bell: bool,
    /// The last description of a screen.
    described: Vec<String>,
    last_key: Option<(Key, Instant)>,
    /// The last input was a key, and not a held one.
    is_new_key: bool,
    guard: RepeatGuard,
}

impl Display {
    /// A terminal that cannot draw gets lines, as with `--plain`.
    pub fn open(options: InterfaceOptions, messages: Messages) -> io::Result<Self> {
        let is_plain = options.plain || !screen::can_draw();
        let notice = tr!(messages, "too-small", columns = SMALLEST.width, rows = SMALLEST.height);
        let terminal =
            if is_plain { Terminal::open_for_lines()? } else { Terminal::open(SMALLEST, notice)? };
        let has_bell = options.bell || is_plain;
        Ok(Self {
            terminal,
            messages,
            is_plain,
            has_bell,
            described: Vec::new(),
            last_key: None,
            is_new_key: false,
            guard: RepeatGuard::default(),
        })
    }

    pub fn is_plain(&self) -> bool {
        self.is_plain
    }

    /// Shows the screen, and waits for input.
    pub fn show(&mut self, screen: &mut impl Screen) -> Input {
        if self.is_plain {
            self.print_changes(screen.describe(self.messages));
        } else {
            self.terminal.draw(|frame| screen.draw(frame, self.messages));
        }
        let before = self.last_key;
        let input = self.next(screen.deadline());
        self.is_new_key = matches!(input, Input::Key(key, at)
            if before.is_none_or(|(last, then)| last != key || at >= then + HELD));
        input
    }

    /// A key that changes nothing has the whole screen read again, but not while it is held.
    fn print_changes(&mut self, lines: Vec<String>) {
        let repeats = self.is_new_key && lines == self.described;
        for line in lines.iter().filter(|line| repeats || !self.described.contains(line)) {
            self.terminal.print(line);
        }
        self.described = lines;
    }

    /// Shows the state of play, and tells it when that reached the terminal.
    pub fn show_play(&mut self, play: &mut Play) {
        if self.has_bell && play.is_signal_due() {
            self.terminal.ring();
        }
        if self.is_plain {
            self.described.clear();
            for line in play.narrate(self.messages) {
                self.terminal.print(&line);
            }
        } else {
            self.terminal.draw(|frame| play.draw(frame, self.messages));
        }
        play.flushed(Instant::now());
    }

    /// Input that has come already, so that a burst of keys is drawn once, at its end. In lines,
    /// every key gets its answer.
    pub fn waiting_input(&mut self) -> Option<Input> {
        let waiting = (!self.is_plain).then(|| self.next(Some(Instant::now())));
        waiting.filter(|input| *input != Input::Timeout)
    }

    pub fn next(&mut self, deadline: Option<Instant>) -> Input {
        loop {
            match self.terminal.next(deadline) {
                Input::Key(key, at) if self.guard.is_repeat(key, at) => {}
                input @ Input::Key(key, at) => {
                    self.last_key = Some((key, at));
                    return input;
                }
                input => return input,
            }
        }
    }

    /// Keeps a second press of the last key from acting on the next screen. Before any key, that
    /// is the Enter which started the game in the shell.
    pub fn ignore_repeats(&mut self) {
        self.guard.hold(self.last_key.map_or(Key::Enter, |(key, _)| key), Instant::now());
    }
}
