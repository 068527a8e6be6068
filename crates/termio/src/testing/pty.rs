//! Drives a real program in a pseudo-terminal, and reads its screen.

use std::ffi::OsStr;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::{Arc, Condvar, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use filedescriptor::{AsRawFileDescriptor, FileDescriptor, POLLIN, pollfd};
use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize};
use rustix::process::Pid;
use rustix::termios::LocalModes;

pub use rustix::process::Signal;

/// How long to wait before failing: far more than anything takes, even on a busy machine.
const TIMEOUT: Duration = Duration::from_secs(30);

/// What a terminal sends for the keys that are not text.
#[expect(missing_docs, reason = "the names are those on the keyboard")]
pub mod keys {
    pub const ENTER: &str = "\r";
    pub const ESC: &str = "\x1b";
    pub const UP: &str = "\x1b[A";
    pub const DOWN: &str = "\x1b[B";
    pub const RIGHT: &str = "\x1b[C";
    pub const LEFT: &str = "\x1b[D";
    pub const HOME: &str = "\x1b[H";
    pub const END: &str = "\x1b[F";
    pub const CTRL_C: &str = "\x03";
    pub(crate) const CTRL_Z: &str = "\x1a";
}

/// A command to run at 80×24, in English and in colour unless told otherwise.
#[derive(Debug, Clone)]
pub struct Launch(CommandBuilder);

impl Launch {
    /// The program, with `home` as both its current folder and its data folder.
    pub fn new(program: impl AsRef<OsStr>, home: &Path) -> Self {
        let mut command = CommandBuilder::new(program);
        command.cwd(home);
        for variable in ["NO_COLOR", "LANGUAGE", "LC_ALL", "LC_MESSAGES"] {
            command.env_remove(variable);
        }
        Self(command)
            .env("XDG_DATA_HOME", home)
            .env("LANG", "C.UTF-8")
            .env("TERM", "xterm-256color")
    }

    /// Adds arguments.
    pub fn args(mut self, arguments: &[&str]) -> Self {
        self.0.args(arguments);
        self
    }

    /// Sets an environment variable.
    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.0.env(name, value);
        self
    }

    /// Runs it from a shell script, in which `"$@"` is the command.
    pub fn through_shell(mut self, script: &str) -> Self {
        self.0.get_argv_mut().splice(..0, ["sh", "-c", script, "sh"].map(Into::into));
        self
    }

    /// Runs it as a job of a shell, for [`Pty::suspend_and_resume`].
    pub fn as_job(self) -> Self {
        self.through_shell("set -m; \"$@\"; echo shell is back; read line; fg")
    }

    /// Starts it.
    pub fn spawn(self) -> Pty {
        let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        let keyboard = FileDescriptor::dup(&pair.master.as_raw_fd().unwrap()).unwrap();
        let parser = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        let received = Output { parser, bytes: Vec::new(), closing: false };
        let received = Arc::new((Mutex::new(received), Condvar::new()));
        let (output, shared) = (keyboard.try_clone().unwrap(), Arc::clone(&received));
        let child = pair.slave.spawn_command(self.0).unwrap();
        let reader = Some(thread::spawn(move || read_output(output, &shared)));
        Pty {
            child,
            connection: Some(Connection { master: pair.master, keyboard }),
            received,
            reader,
        }
    }
}

struct Connection {
    master: Box<dyn MasterPty + Send>,
    keyboard: FileDescriptor,
}

struct Output {
    parser: vt100::Parser,
    bytes: Vec<u8>,
    closing: bool,
}

fn read_output(mut output: FileDescriptor, (received, changed): &(Mutex<Output>, Condvar)) {
    let mut chunk = [0; 16 * 1024];
    while received.lock().is_ok_and(|received| !received.closing) {
        let mut ready =
            [pollfd { fd: output.as_raw_file_descriptor(), events: POLLIN, revents: 0 }];
        if let Ok(1) = filedescriptor::poll(&mut ready, Some(Duration::from_millis(20))) {
            let Ok(count @ 1..) = output.read(&mut chunk) else { return };
            let Ok(mut received) = received.lock() else { return };
            received.parser.process(&chunk[..count]);
            received.bytes.extend(&chunk[..count]);
            changed.notify_all();
        }
    }
}

/// A running program and its terminal. Dropping it kills the program.
pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    connection: Option<Connection>,
    received: Arc<(Mutex<Output>, Condvar)>,
    reader: Option<JoinHandle<()>>,
}

impl Pty {
    /// Types text or [`keys`].
    pub fn send(&mut self, text: &str) {
        self.connection.as_mut().unwrap().keyboard.write_all(text.as_bytes()).unwrap();
    }

    /// Pastes text, marked as a terminal marks it.
    pub fn paste(&mut self, text: &str) {
        self.send(&format!("\x1b[200~{text}\x1b[201~"));
    }

    /// The text on the screen now.
    pub fn text(&self) -> String {
        text_of(self.received.0.lock().unwrap().parser.screen())
    }

    /// The screen now, with its colours and modes.
    pub fn screen(&self) -> vt100::Screen {
        self.received.0.lock().unwrap().parser.screen().clone()
    }

    /// Every byte that the program has written.
    pub fn output(&self) -> Vec<u8> {
        self.received.0.lock().unwrap().bytes.clone()
    }

    /// Waits until the screen shows `wanted`, and gives its text.
    #[track_caller]
    pub fn wait_for(&self, wanted: &str) -> String {
        self.wait_until(wanted, |text| text.contains(wanted))
    }

    /// Waits until the screen's text passes a check, and gives it. `what` is for the failure.
    #[track_caller]
    pub fn wait_until(&self, what: &str, mut check: impl FnMut(&str) -> bool) -> String {
        let (received, changed) = &*self.received;
        let mut text = String::new();
        let waited = changed.wait_timeout_while(received.lock().unwrap(), TIMEOUT, |received| {
            text = text_of(received.parser.screen());
            !check(&text)
        });
        let timed_out = waited.unwrap().1.timed_out();
        assert!(!timed_out, "the screen never showed {what:?}:\n{text}");
        text
    }

    /// Waits for something that the screen's text does not show.
    #[track_caller]
    pub fn eventually(&mut self, what: &str, mut check: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !check(self) {
            assert!(start.elapsed() < TIMEOUT, "never happened: {what}\n{}", self.text());
            thread::sleep(Duration::from_millis(2));
        }
    }

    /// Waits until the program has written nothing for a whole `period`.
    #[track_caller]
    pub fn wait_until_idle(&mut self, period: Duration) {
        self.eventually("a still screen", |pty| {
            let written = pty.output().len();
            thread::sleep(period);
            pty.output().len() == written
        });
    }

    /// Waits until the program has ended and all that it wrote has been read.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        self.eventually("the program's exit", |pty| {
            !pty.is_running() && pty.reader.as_ref().is_none_or(JoinHandle::is_finished)
        });
        self.child.wait().unwrap()
    }

    /// Whether the program is still there.
    pub fn is_running(&mut self) -> bool {
        self.child.try_wait().unwrap().is_none()
    }

    /// Whether echo, the cursor and the main screen are all as a shell needs them.
    pub fn is_restored(&self) -> bool {
        let modes =
            rustix::termios::tcgetattr(&self.connection.as_ref().unwrap().keyboard).unwrap();
        let screen = self.screen();
        modes.local_modes.contains(LocalModes::ECHO | LocalModes::ICANON)
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
    }

    /// Presses Ctrl-Z, checks that the shell gets a usable terminal, and has it run `fg`.
    #[track_caller]
    pub fn suspend_and_resume(&mut self) {
        self.send(keys::CTRL_Z);
        self.wait_for("shell is back");
        assert!(self.is_restored());
        self.send(keys::ENTER);
    }

    /// Changes the size of the window.
    pub fn resize(&mut self, cols: u16, rows: u16) {
        // The emulator needs room for one wide character.
        let [height, width] = [rows, cols].map(|side| side.max(2).try_into().unwrap());
        self.received.0.lock().unwrap().parser.screen_mut().set_size(height, width);
        let size = PtySize { rows, cols, ..PtySize::default() };
        self.connection.as_ref().unwrap().master.resize(size).unwrap();
    }

    /// Closes the terminal under the program.
    pub(super) fn hang_up(&mut self) {
        if let Ok(mut received) = self.received.0.lock() {
            received.closing = true;
        }
        self.reader.take().map(JoinHandle::join);
        self.connection = None;
    }

    /// Sends the program a signal.
    pub fn signal(&self, signal: Signal) {
        rustix::process::kill_process(Pid::from_raw(self.pid() as i32).unwrap(), signal).unwrap();
    }

    /// The program's process id.
    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// The most memory that the program has held, in megabytes, where the system tells.
    pub fn peak_megabytes(&self) -> Option<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.pid())).ok()?;
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        Some(peak.trim_end_matches("kB").trim().parse::<f64>().ok()? * 1024.0 / 1e6)
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if self.is_running() {
            self.signal(Signal::KILL);
        }
        self.hang_up();
        let _ = self.child.wait();
    }
}

fn text_of(screen: &vt100::Screen) -> String {
    let rows = screen.rows(0, screen.size().1.get());
    rows.map(|row| row.trim_end().to_owned() + "\n").collect()
}
