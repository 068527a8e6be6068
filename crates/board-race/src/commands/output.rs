//! `-o` and `--force`: where a new board's file goes.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use termio::lang::Messages;
use termio::{store, tr};

use crate::terminal::stdout;

#[derive(Debug, clap::Args)]
pub struct Output {
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "output")]
    force: bool,
}

impl Output {
    /// `None` for standard output.
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != Path::new("-"))
    }

    /// Writes a board's text, and after it a report, unless that would spoil the text.
    pub fn write(&self, text: &str, report: &str, messages: Messages) -> anyhow::Result<()> {
        let Some(path) = self.file() else { return stdout::print(text.trim_end()) };
        write_file(path, text.as_bytes(), self.force, messages)?;
        if !path.is_file() {
            return Ok(());
        }
        let written = tr!(messages, "output-written", file = path.display().to_string());
        stdout::print(format!("{report}\n{written}").trim_start())
    }
}

/// Writes a file, but replaces one only by `force`.
pub fn write_file(path: &Path, bytes: &[u8], force: bool, m: Messages) -> anyhow::Result<()> {
    let file = path.display().to_string();
    if path.is_file() && !force {
        bail!(tr!(m, "output-exists", file = file));
    }
    store::write_atomically(path, bytes).with_context(|| tr!(m, "output-cannot-write", file = file))
}
