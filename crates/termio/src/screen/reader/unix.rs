//! Reading a Unix terminal's bytes.
//!
//! crossterm's own reader blocks on bytes that give no event, and cannot wait for the rest of a key.

use std::io::{self, ErrorKind};
use std::os::fd::AsRawFd;
use std::thread;
use std::time::{Duration, Instant};

use filedescriptor::{POLLIN, pollfd};
use rustix::io::Errno;

use super::decoder::Decoder;
use crate::screen::{Input, is_terminal, signals};

/// How soon a closed terminal is noticed when nothing tells of it.
const POLL_INTERVAL: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Keyboard {
    decoder: Decoder,
}

impl Keyboard {
    /// The next inputs, if any come soon. Fails once the terminal is gone.
    pub fn read(&mut self) -> io::Result<Vec<Input>> {
        match self.try_read() {
            Err(error) if error.kind() == ErrorKind::Interrupted => Ok(Vec::new()),
            result => result,
        }
    }

    fn try_read(&mut self) -> io::Result<Vec<Input>> {
        let is_ready = wait_for_bytes(self.decoder.timeout().unwrap_or(POLL_INTERVAL))?;
        if !is_terminal() {
            return Err(ErrorKind::NotConnected.into());
        }
        if !is_ready {
            return Ok(self.decoder.time_out());
        }
        if signals::is_in_background() {
            // The bytes are the shell's, and reading them would stop the process.
            thread::sleep(POLL_INTERVAL);
            return Ok(Vec::new());
        }
        // Reading through `Stdin` would leave bytes in its buffer, where the poll cannot see them.
        let mut bytes = [0; 4096];
        match rustix::io::read(io::stdin(), &mut bytes) {
            Ok(0) => Err(ErrorKind::UnexpectedEof.into()),
            Ok(count) => Ok(self.decoder.feed(&bytes[..count], Instant::now())),
            Err(Errno::AGAIN) => Ok(Vec::new()),
            Err(error) => Err(error.into()),
        }
    }
}

/// `filedescriptor` uses `select` on macOS, whose `poll` does not work on terminals.
fn wait_for_bytes(timeout: Duration) -> io::Result<bool> {
    let mut stdin = [pollfd { fd: io::stdin().as_raw_fd(), events: POLLIN, revents: 0 }];
    match filedescriptor::poll(&mut stdin, Some(timeout)) {
        Ok(ready) => Ok(ready > 0),
        Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error)) => Err(error),
        Err(error) => Err(io::Error::other(error)),
    }
}
