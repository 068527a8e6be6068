//! Opening a file or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;

use anyhow::Context;

use crate::PROGRAM;

const END_OF_INPUT_KEY: &str = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
const AFTER_A_DOUBLE_CLICK: &str = "drop its file on the program's icon.
To test a solution, open a terminal in this folder and type
  .\\hangman-judge --run -- .\\my-solution.exe";

/// A file argument, where `-` is standard input.
#[derive(Clone, PartialEq, Eq)]
pub enum FileArgument {
    Stdin,
    Path(PathBuf),
}

/// An open stream, and what messages call it.
pub struct Source {
    pub name: String,
    pub reader: Box<dyn Read>,
}

impl From<PathBuf> for FileArgument {
    fn from(path: PathBuf) -> Self {
        if path.as_os_str() == "-" { Self::Stdin } else { Self::Path(path) }
    }
}

impl FileArgument {
    pub fn is_terminal(&self) -> bool {
        *self == Self::Stdin && io::stdin().is_terminal()
    }

    /// At a terminal, says that it waits for `content`, since silence would look like a hang.
    pub fn open(&self, content: &str) -> anyhow::Result<Source> {
        if self.is_terminal() {
            let or_else =
                if termio::window::is_own() { AFTER_A_DOUBLE_CLICK } else { "see --help." };
            let hint = format!("Type or paste it, and end with {END_OF_INPUT_KEY}; or {or_else}");
            termio::exit::warn(PROGRAM, format!("waiting for {content} at the terminal.\n{hint}"));
        }
        Ok(match self {
            Self::Stdin => Source { name: "standard input".into(), reader: Box::new(io::stdin()) },
            Self::Path(path) => {
                let name = path.display().to_string();
                let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
                Source { name, reader: Box::new(file) }
            }
        })
    }
}
