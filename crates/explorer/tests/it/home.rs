//! A data folder of a test's own, and the files that tests put in it.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_explorer");

pub fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/explorer").join(name))
        .unwrap()
}

/// Writes a file into the program's folder.
pub fn put(home: &Path, name: &str, content: &[u8]) -> PathBuf {
    let path = home.join("explorer").join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, content).unwrap();
    path
}

/// The program without a terminal.
pub fn command(home: &Path, arguments: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(arguments.split_whitespace()).env("TZ", "UTC");
    command.env("XDG_DATA_HOME", home).env("APPDATA", home);
    command.env("LC_ALL", "C").env_remove("LANGUAGE");
    command
}

pub fn output(home: &Path, arguments: &str) -> String {
    let run = command(home, arguments).assert().success().stderr("");
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

/// The message of a run that must end with status 2.
pub fn error(home: &Path, arguments: &str) -> String {
    let run = command(home, arguments).assert().code(2).stdout("");
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}

pub fn scores(home: &Path) -> Vec<serde_json::Value> {
    serde_json::from_str(&output(home, "scores --json")).unwrap()
}

/// A stored file as accidents and later versions leave it, each with the words that must be said.
pub fn damaged(file: &[u8]) -> Vec<(Vec<u8>, &'static str)> {
    let text = String::from_utf8(file.to_vec()).unwrap();
    vec![
        (Vec::new(), "is damaged"),
        (file[..file.len() / 2].to_vec(), "is damaged"),
        (b"\xff\x00\x1b[2J".to_vec(), "encoding"),
        (text.replacen("\"assist\": ", "\"assist\": 99", 1).into(), "from 1 to 10"),
        (br#"{"format": 99, "layout": "unknown"}"#.to_vec(), "newer version"),
    ]
}
