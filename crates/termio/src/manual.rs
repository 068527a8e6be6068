//! Shell completions and man pages, made from a program's own argument definitions.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;

/// The subcommands that both games offer to whoever installs them.
#[derive(Debug, Clone, clap::Subcommand)]
pub enum ManualCommand {
    /// Print a completion script for a shell
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
    /// Write the man pages into a folder
    Man {
        /// Made if it does not exist
        folder: PathBuf,
    },
}

impl ManualCommand {
    /// Describes `program` in the way that was asked for.
    pub fn run(&self, mut program: clap::Command) -> anyhow::Result<()> {
        match self {
            Self::Completions { shell } => {
                // Made in memory first, because the generator panics on a closed pipe.
                let mut script = Vec::new();
                let name = program.get_name().to_owned();
                clap_complete::generate(*shell, &mut program, name, &mut script);
                io::stdout().write_all(&script).context("cannot write the script")
            }
            Self::Man { folder } => std::fs::create_dir_all(folder)
                .and_then(|()| clap_mangen::generate_to(program, folder))
                .with_context(|| format!("cannot write man pages to {}", folder.display())),
        }
    }
}
