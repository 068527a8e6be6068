//! The one owner of the terminal while a program reads single keys.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Instant;

use ratatui::Frame;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;

use super::reader::{self, Message};
#[cfg(unix)]
use super::signals;
use super::{Key, modes, widgets};
use crate::text;

/// Whether both input and output are a terminal, as reading single keys needs.
pub fn is_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Whether there is a terminal that can show a full screen: it is not `TERM=dumb`, and it has a size.
pub fn can_draw() -> bool {
    // crossterm's `size` would make one up from the terminal database.
    #[cfg(unix)]
    let size = rustix::termios::tcgetwinsize(io::stdout()).map(|size| (size.ws_col, size.ws_row));
    #[cfg(not(unix))]
    let size = crossterm::terminal::size();
    is_terminal() && !modes::is_dumb() && size.is_ok_and(|(columns, rows)| columns > 0 && rows > 0)
}

/// What a screen reacts to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Input {
    /// A key, and when it was read.
    Key(Key, Instant),
    /// Pasted text, which only a form should take.
    Paste(String),
    /// The deadline has passed.
    Timeout,
    /// The window has another size: draw again.
    Resized,
    /// The program was suspended or its window was too small. Restart any timer, and draw again.
    Resumed,
    /// Ctrl-C, a signal or a closed terminal: save and leave, asking nothing. It is given again
    /// on every later call, so screens within screens all end.
    Quit,
}

/// The terminal in full-screen mode; dropping it, or a panic, restores it. Open one per process.
///
/// Nothing fails once it is open: a terminal that breaks is reported as [`Input::Quit`], so that
/// a program has a single way out, and saves on it.
pub struct Terminal {
    /// `None` if it was opened for lines.
    display: Option<Display>,
    messages: Receiver<Message>,
    quitting: Arc<AtomicBool>,
    minimum: Size,
    too_small_notice: String,
    too_small: bool,
    colored: bool,
}

type Display = ratatui::Terminal<CrosstermBackend<FrameWriter>>;

impl Terminal {
    /// Takes over the terminal. Below the `minimum` size it shows `too_small_notice` and pauses
    /// the program; only `q` and Ctrl-C work then, as [`Input::Quit`].
    pub fn open(minimum: Size, too_small_notice: String) -> io::Result<Self> {
        let display = Display::new(CrosstermBackend::new(FrameWriter::default()))?;
        Self::open_with(Some(display), minimum, too_small_notice)
    }

    /// Reads keys as [`Self::open`] does, but keeps the scrolling screen, for [`Self::print`].
    pub fn open_for_lines() -> io::Result<Self> {
        Self::open_with(None, Size::ZERO, String::new())
    }

    fn open_with(
        display: Option<Display>,
        minimum: Size,
        too_small_notice: String,
    ) -> io::Result<Self> {
        let (sender, messages) = mpsc::channel();
        let quitting = Arc::new(AtomicBool::new(false));
        #[cfg(unix)]
        signals::watch(sender.clone(), &quitting)?;
        // crossterm's own NO_COLOR handling resets bold and reverse along with the colours.
        crossterm::style::force_color_output(true);
        let terminal = Self {
            display,
            messages,
            quitting,
            minimum,
            too_small_notice,
            too_small: false,
            colored: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
        };
        terminal.enter()?;
        reader::spawn(sender)?;
        Ok(terminal)
    }

    /// Sets the terminal's modes, unless the program is told to quit before it has the terminal.
    fn enter(&self) -> io::Result<()> {
        #[cfg(unix)]
        signals::wait_for_foreground(&self.quitting);
        if self.is_quitting() { Ok(()) } else { modes::enter(self.display.is_some()) }
    }

    /// Draws a frame, and gives the moment at which it had been flushed to the terminal.
    pub fn draw(&mut self, render: impl FnOnce(&mut Frame<'_>)) -> Instant {
        if !self.is_quitting()
            && let Some(display) = &mut self.display
        {
            let drawn = display.draw(|frame| {
                let Rect { width, height, .. } = frame.area();
                self.too_small = width < self.minimum.width || height < self.minimum.height;
                if self.too_small {
                    widgets::notice(frame, &self.too_small_notice);
                } else {
                    render(frame);
                }
                sanitize(frame.buffer_mut(), self.colored);
            });
            if drawn.is_err() {
                self.quit();
            }
        }
        Instant::now()
    }

    /// Prints text and a line break, and gives the moment at which they had been flushed.
    pub fn print(&mut self, text: &str) -> Instant {
        send((text::printable_lines(text) + "\n").replace('\n', "\r\n").as_bytes());
        Instant::now()
    }

    /// Rings the bell.
    pub fn ring(&mut self) {
        send(b"\x07");
    }

    /// Waits for input, until the deadline if there is one. Keys already read come first.
    pub fn next(&mut self, deadline: Option<Instant>) -> Input {
        loop {
            let input = self.receive(deadline.filter(|_| !self.too_small));
            if !self.too_small {
                return input;
            }
            match input {
                Input::Quit | Input::Key(Key::Char('q' | 'Q'), _) => return self.quit(),
                Input::Resized | Input::Resumed => {
                    self.draw(|_| ());
                    if !self.too_small {
                        return Input::Resumed;
                    }
                }
                Input::Key(..) | Input::Paste(_) | Input::Timeout => {}
            }
        }
    }

    fn receive(&mut self, deadline: Option<Instant>) -> Input {
        if self.is_quitting() {
            return Input::Quit;
        }
        let message = match deadline {
            Some(at) => self.messages.recv_timeout(at.saturating_duration_since(Instant::now())),
            None => self.messages.recv().map_err(RecvTimeoutError::from),
        };
        match message {
            // A deadline that passed during a stop wakes this thread before the signal's does.
            #[cfg(unix)]
            Err(RecvTimeoutError::Timeout) if signals::take_continued() => self.suspend(|| Ok(())),
            Err(RecvTimeoutError::Timeout) => Input::Timeout,
            Err(RecvTimeoutError::Disconnected) | Ok(Message::Input(Input::Quit)) => self.quit(),
            #[cfg(unix)]
            Ok(Message::Input(Input::Key(Key::Ctrl('z'), _))) => {
                if signals::has_job_control() {
                    self.suspend(signals::stop_job)
                } else {
                    self.receive(deadline)
                }
            }
            #[cfg(unix)]
            Ok(Message::Stop) => self.suspend(signals::stop_process),
            // After a stop from outside, the shell has had the terminal, and left it in any state.
            #[cfg(unix)]
            Ok(Message::Continued) if signals::take_continued() => self.suspend(|| Ok(())),
            #[cfg(unix)]
            Ok(Message::Continued) => self.receive(deadline),
            Ok(Message::Input(input)) => input,
        }
    }

    /// Gives the terminal back for as long as `pause` takes.
    #[cfg(unix)]
    fn suspend(&mut self, pause: fn() -> io::Result<()>) -> Input {
        modes::leave();
        if pause().and_then(|()| self.enter()).is_err() || self.is_quitting() {
            return self.quit();
        }
        // Resizing, even to the same size, makes the next frame a whole one.
        let redraw = |display: &mut Display| display.resize(display.size()?.into());
        match self.display.as_mut().map_or(Ok(()), redraw) {
            Ok(()) => Input::Resumed,
            Err(_) => self.quit(),
        }
    }

    fn is_quitting(&self) -> bool {
        self.quitting.load(Ordering::SeqCst)
    }

    fn quit(&self) -> Input {
        self.quitting.store(true, Ordering::SeqCst);
        Input::Quit
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        modes::leave();
    }
}

/// Replaces any control character that is left, and applies `NO_COLOR`.
fn sanitize(buffer: &mut Buffer, colored: bool) {
    for cell in &mut buffer.content {
        if cell.symbol().contains(text::is_control) {
            cell.set_char(char::REPLACEMENT_CHARACTER);
        }
        if !colored {
            cell.set_fg(Color::Reset).set_bg(Color::Reset);
        }
    }
}

/// Sends a frame in one write. It hides errors, on which ratatui's `Drop` would print and panic;
/// the reading thread notices a closed terminal anyway.
#[derive(Default)]
struct FrameWriter(Vec<u8>);

impl Write for FrameWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        send(&self.0);
        self.0.clear();
        Ok(())
    }
}

fn send(bytes: &[u8]) {
    let mut stdout = io::stdout().lock();
    let _ = stdout.write_all(bytes).and_then(|()| stdout.flush());
}
