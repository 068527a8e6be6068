//! Reading the command line under the same rules as any other input.

use anyhow::{Context, bail};

/// The process's arguments, or `None` if they asked for help or the version, now printed.
///
/// Left to clap, a failure to print would go unreported, and a control character in a faulty
/// argument would reach the terminal.
pub fn parse<Arguments: clap::Parser>() -> anyhow::Result<Option<Arguments>> {
    match Arguments::try_parse() {
        Ok(arguments) => Ok(Some(arguments)),
        Err(error) if error.use_stderr() => {
            bail!("{}", error.to_string().trim_start_matches("error: "))
        }
        Err(help) => help.print().map(|()| None).context("cannot write the output"),
    }
}
