//! `-o` and `--force`: where a new board's file goes.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use race_core::board::picture::Album;
use termio::lang::Messages;
use termio::{store, tr};

use crate::storage::board_file;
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

    /// Writes a board's text, and after it a report, unless that would spoil the text. The text
    /// names its images by their content.
    pub fn write(
        &self,
        text: &str,
        images: &Album,
        report: &str,
        messages: Messages,
    ) -> anyhow::Result<()> {
        let is_stream = self.file().is_none_or(|path| path.exists() && !path.is_file());
        if is_stream && !images.is_empty() {
            bail!(tr!(messages, "pictures-need-a-file"));
        }
        let Some(path) = self.file() else { return stdout::print(text.trim_end()) };
        let write = || board_file::write_anew(path, text.as_bytes(), images);
        write_unless_taken(path, self.force, messages, write)?;
        if !path.is_file() {
            return Ok(());
        }
        let written = tr!(messages, "output-written", file = path.display().to_string());
        stdout::print(format!("{report}\n{written}").trim_start())
    }
}

/// Writes a file, but replaces one only by `force`.
pub fn write_file(path: &Path, bytes: &[u8], force: bool, m: Messages) -> anyhow::Result<()> {
    write_unless_taken(path, force, m, || store::write_atomically(path, bytes))
}

fn write_unless_taken(
    path: &Path,
    force: bool,
    m: Messages,
    write: impl FnOnce() -> io::Result<()>,
) -> anyhow::Result<()> {
    let file = path.display().to_string();
    if path.is_file() && !force {
        bail!(tr!(m, "output-exists", file = file));
    }
    write().with_context(|| tr!(m, "output-cannot-write", file = file))
}
