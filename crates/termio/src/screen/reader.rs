//! The thread that reads the terminal, so that a key gets its timestamp even during a save.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};

use super::{Input, Key, is_terminal, modes};

/// How soon a closed terminal is noticed when no signal tells of it.
const POLL_INTERVAL: Duration = Duration::from_millis(200);
/// How long the rest of an arrow key may trail its Esc on a slow line.
const ESCAPE_TIMEOUT: Duration = Duration::from_millis(40);

/// What the reading and signal threads tell the [`Terminal`](super::Terminal).
pub enum Message {
    Input(Input),
    #[cfg(unix)]
    Stop,
    #[cfg(unix)]
    Continued,
}

pub fn spawn(messages: Sender<Message>) -> io::Result<()> {
    // The first poll starts the watch for resizing, which has to precede the first frame.
    event::poll(Duration::ZERO)?;
    thread::Builder::new().name("terminal reader".into()).spawn(move || {
        while let Ok(inputs) = read() {
            if inputs.into_iter().any(|input| messages.send(Message::Input(input)).is_err()) {
                return;
            }
        }
        let _ = messages.send(Message::Input(Input::Quit));
    })?;
    Ok(())
}

/// The next input, if any comes soon. Fails once the terminal is gone.
fn read() -> io::Result<Vec<Input>> {
    match read_within(POLL_INTERVAL)? {
        Some(escape @ Input::Key(Key::Esc, at)) => complete_escape(escape, at),
        None if !is_terminal() => Err(io::ErrorKind::NotConnected.into()),
        input => Ok(input.into_iter().collect()),
    }
}

/// Joins an arrow key that arrived in pieces, whose last letter would otherwise act as a command.
fn complete_escape(escape: Input, at: Instant) -> io::Result<Vec<Input>> {
    let second = read_within(ESCAPE_TIMEOUT)?;
    let third = match second {
        Some(Input::Key(Key::Char('[' | 'O'), _)) => read_within(ESCAPE_TIMEOUT)?,
        _ => None,
    };
    let arrow = match third {
        Some(Input::Key(Key::Char('A'), _)) => Key::Up,
        Some(Input::Key(Key::Char('B'), _)) => Key::Down,
        Some(Input::Key(Key::Char('C'), _)) => Key::Right,
        Some(Input::Key(Key::Char('D'), _)) => Key::Left,
        _ => return Ok([Some(escape), second, third].into_iter().flatten().collect()),
    };
    Ok(vec![Input::Key(arrow, at)])
}

fn read_within(timeout: Duration) -> io::Result<Option<Input>> {
    if !event::poll(timeout)? {
        return Ok(None);
    }
    Ok(match event::read()? {
        Event::Key(event) if Key::pressed(event) == Some(Key::Ctrl('c')) => {
            modes::exit_if_unresponsive();
            Some(Input::Quit)
        }
        Event::Key(event) => Key::pressed(event).map(|key| Input::Key(key, Instant::now())),
        Event::Paste(text) => Some(Input::Paste(text)),
        Event::Resize(..) => Some(Input::Resized),
        Event::FocusGained | Event::FocusLost | Event::Mouse(_) => None,
    })
}
