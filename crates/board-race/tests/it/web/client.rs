//! `board-race web` on loopback, and a plain HTTP client for it. The benchmark uses them too.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

/// `--lan`, with no interface but loopback.
pub const LAN: [&str; 3] = ["--lan", "--address", "127.0.0.1"];
const READ_TIMEOUT: Duration = Duration::from_secs(60);
/// A stream with so many lines and no view has only heartbeats left.
const MAX_QUIET_LINES: usize = 40;

pub struct Server {
    pub process: Child,
    #[cfg_attr(not(unix), allow(dead_code, reason = "only the test of a signal reads on"))]
    pub stdout: BufReader<ChildStdout>,
    pub host: Device,
}

impl Server {
    /// On any free port, unless the arguments name one.
    pub fn start(home: &Path, arguments: &[&str]) -> Self {
        Self::start_by(Command::new(env!("CARGO_BIN_EXE_board-race")), home, arguments)
    }

    /// The same, and guests may join.
    pub fn on_lan(home: &Path, arguments: &[&str]) -> Self {
        Self::start(home, &[arguments, &LAN].concat())
    }

    /// By a command that runs the program with the arguments that are added to it.
    pub fn start_by(mut command: Command, home: &Path, arguments: &[&str]) -> Self {
        command.current_dir(home).env("XDG_DATA_HOME", home).env("APPDATA", home);
        command.args(["web", "--no-open", "--lang", "en"]).args(arguments);
        if !arguments.contains(&"--port") {
            command.args(["--port", "0"]);
        }
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let (mut stdout, mut line) =
            (BufReader::new(process.stdout.take().unwrap()), String::new());
        stdout.read_line(&mut line).unwrap();
        Self { process, stdout, host: Device::at(&line) }
    }

    pub fn stranger(&self) -> Device {
        Device { token: String::new(), ..self.host }
    }

    /// Joins with the code that the host's page shows.
    pub fn guest(&self) -> Device {
        let code = &self.host.view()["you"]["invitation"]["code"];
        let (_, token) = self.stranger().post("join", &json!({ "code": code }));
        Device { token: serde_json::from_str(&token).unwrap(), ..self.host }
    }

    /// Joins a class, and is dealt into a team.
    pub fn pupil(&self, name: &str) -> Device {
        let guest = self.guest();
        assert_eq!(guest.post("enrol", &json!({ "name": name })).0, 200);
        guest
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[derive(Debug, Clone)]
pub struct Device {
    pub port: u16,
    pub token: String,
}

impl Device {
    /// The one that opens the address that the server prints.
    pub fn at(line: &str) -> Self {
        let address = line.trim_end().strip_prefix("http://127.0.0.1:").expect(line);
        let (port, token) = address.split_once("/#").unwrap();
        Self { port: port.parse().unwrap(), token: token.into() }
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        stream.set_read_timeout(Some(READ_TIMEOUT)).unwrap();
        stream
    }

    /// HTTP/1.0, so that a response is not chunked, and ends with its connection.
    pub fn request(&self, method: &str, path: &str, body: &str) -> String {
        let Self { port, token } = self;
        format!(
            "{method} {path} HTTP/1.0\r\nHost: 127.0.0.1:{port}\r\nAuthorization: Bearer {token}\r\n\
             Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        )
    }

    /// The status, the headers and the body.
    pub fn send(&self, request: &str) -> (u16, String, String) {
        let (mut stream, mut response) = (self.connect(), Vec::new());
        // A refusal may close the connection before all of the request is read.
        let _ = stream.write_all(request.as_bytes());
        let _ = stream.read_to_end(&mut response);
        let response = String::from_utf8_lossy(&response);
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        (head[9..12].parse().unwrap(), head.to_owned(), body.to_owned())
    }

    pub fn get(&self, path: &str) -> (u16, String) {
        let (status, _, body) = self.send(&self.request("GET", path, ""));
        (status, body)
    }

    pub fn post(&self, route: &str, body: &Value) -> (u16, String) {
        let request = self.request("POST", &format!("/api/{route}"), &body.to_string());
        let (status, _, body) = self.send(&request);
        (status, body)
    }

    pub fn watch(&self) -> Views {
        let mut stream = self.connect();
        stream.write_all(self.request("GET", "/api/events", "").as_bytes()).unwrap();
        Views(BufReader::new(stream))
    }

    pub fn view(&self) -> Value {
        self.watch().read()
    }

    /// Gives a command from a page that is up to date. The answer is its status.
    pub fn command(&self, command: impl Into<Value>) -> u16 {
        let revision = &self.view()["game"]["revision"];
        self.post("command", &json!({ "revision": revision, "command": command.into() })).0
    }
}

/// An open page's stream of events.
pub struct Views(BufReader<TcpStream>);

impl Views {
    pub fn read(&mut self) -> Value {
        self.next().expect("a view")
    }
}

impl Iterator for Views {
    type Item = Value;

    fn next(&mut self) -> Option<Value> {
        let mut lines = self.0.by_ref().lines().take(MAX_QUIET_LINES).map(Result::unwrap);
        let view = lines.find_map(|line| Some(line.strip_prefix("data:")?.to_owned()))?;
        Some(serde_json::from_str(&view).unwrap())
    }
}
