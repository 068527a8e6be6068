//! The thread that reads the terminal, so that a key is stamped on arrival, even in mid-save.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};

use super::{Input, Key, is_terminal, modes};

/// How soon a closed terminal is noticed when no signal tells of it.
const PATROL: Duration = Duration::from_millis(200);
/// How long the rest of an arrow key may trail its Esc on a slow line.
const ESCAPE_GRACE: Duration = Duration::from_millis(40);

/// What the reading and signal threads tell the [`Terminal`](super::Terminal).
pub enum Notice {
    Input(Input),
    #[cfg(unix)]
    Stop,
    #[cfg(unix)]
    Continued,
}

pub fn spawn(notices: Sender<Notice>) -> io::Result<()> {
    // The first poll starts the watch for resizing, which has to precede the first frame.
    event::poll(Duration::ZERO)?;
    thread::Builder::new().name("terminal reader".into()).spawn(move || {
        while let Ok(inputs) = read() {
            if inputs.into_iter().any(|input| notices.send(Notice::Input(input)).is_err()) {
                return;
            }
        }
        let _ = notices.send(Notice::Input(Input::Quit));
    })?;
    Ok(())
}

/// The next input, if any comes soon. Fails once the terminal is gone.
fn read() -> io::Result<Vec<Input>> {
    match read_within(PATROL)? {
        Some(escape @ Input::Key(Key::Esc, at)) => complete_escape(escape, at),
        None if !is_terminal() => Err(io::ErrorKind::NotConnected.into()),
        input => Ok(input.into_iter().collect()),
    }
}

/// Joins an arrow key that arrived in pieces, whose last letter would else act as a command.
fn complete_escape(escape: Input, at: Instant) -> io::Result<Vec<Input>> {
    let second = read_within(ESCAPE_GRACE)?;
    let third = match second {
        Some(Input::Key(Key::Char('[' | 'O'), _)) => read_within(ESCAPE_GRACE)?,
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

fn read_within(patience: Duration) -> io::Result<Option<Input>> {
    if !event::poll(patience)? {
        return Ok(None);
    }
    Ok(match event::read()? {
        Event::Key(event) if Key::pressed(event) == Some(Key::Ctrl('c')) => {
            modes::note_request_to_quit();
            Some(Input::Quit)
        }
        Event::Key(event) => Key::pressed(event).map(|key| Input::Key(key, Instant::now())),
        Event::Paste(text) => Some(Input::Paste(text)),
        Event::Resize(..) => Some(Input::Resized),
        Event::FocusGained | Event::FocusLost | Event::Mouse(_) => None,
    })
}
