//! The thread that reads the terminal, so that a key gets its timestamp even during a save.

#[cfg(any(windows, test))]
mod alt_code;
#[cfg(any(windows, test))]
mod burst;
#[cfg(unix)]
mod decoder;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use super::{Input, Key, modes};

/// What the reading and signal threads tell the [`Terminal`](super::Terminal).
pub enum Message {
    Input(Input),
    #[cfg(unix)]
    Stop,
    #[cfg(unix)]
    Continued,
}

pub fn spawn(messages: Sender<Message>) -> io::Result<()> {
    let send = move |mut input| {
        if matches!(input, Input::Key(Key::Ctrl('c'), _)) {
            modes::exit_if_unresponsive();
            input = Input::Quit;
        }
        messages.send(Message::Input(input)).is_ok()
    };
    thread::Builder::new().name("terminal reader".into()).spawn(move || {
        let mut keyboard = platform::Keyboard::default();
        while let Ok(inputs) = keyboard.read() {
            if !inputs.into_iter().all(&send) {
                return;
            }
        }
        send(Input::Quit);
    })?;
    Ok(())
}
