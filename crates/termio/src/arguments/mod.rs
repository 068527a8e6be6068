//! Reading the command line under the same rules as any other input.
//!
//! English help is the doc comments of a program's arguments. The games translate it, and clap's
//! errors, only once there is one to show.

mod number;
#[cfg(feature = "language")]
pub(crate) mod polish;

use anyhow::{Context, bail};

pub use number::{OutOfRange, whole_number};
#[cfg(feature = "language")]
pub use polish::{Reason, parse_translated};

/// The process's arguments, or `None` if they asked for help or the version, now printed.
///
/// Left to clap, a failure to print would go unreported, and a control character in a faulty
/// argument would reach the terminal.
pub fn parse<Arguments: clap::Parser>() -> anyhow::Result<Option<Arguments>> {
    Arguments::try_parse().map(Some).or_else(|error| show(&error).map(|()| None))
}

/// Prints help or the version, and turns anything else into an error.
fn show(error: &clap::Error) -> anyhow::Result<()> {
    if error.use_stderr() {
        bail!("{}", error.to_string().trim_start_matches("error: "));
    }
    error.print().context("cannot write the output")
}
