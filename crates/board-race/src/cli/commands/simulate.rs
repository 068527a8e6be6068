//! `board-race simulate`

use termio::lang::Messages;

#[derive(Debug, clap::Args)]
pub struct Arguments {}

pub fn run(_: Arguments, _: Messages) -> anyhow::Result<()> {
    anyhow::bail!("this command is not built yet")
}
