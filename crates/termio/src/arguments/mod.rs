//! Reading the command line with clap, while the program itself prints the help and the errors.
//!
//! English help is the doc comments of a program's arguments. The games translate it, and clap's
//! errors, only once there is one to show.

mod number;
#[cfg(feature = "language")]
pub(crate) mod translated;

use std::env;
use std::ffi::OsString;

use anyhow::{Context, bail};
use clap::Command;

pub use number::{OutOfRange, whole_number};
#[cfg(feature = "language")]
pub use translated::{Reason, parse_translated};

/// The process's arguments, or `None` if they asked for help or the version, now printed.
///
/// Left to clap, a failure to print would go unreported, and a control character in a faulty
/// argument would reach the terminal.
pub fn parse<Arguments: clap::Parser>() -> anyhow::Result<Option<Arguments>> {
    let typed: Vec<_> = env::args_os().collect();
    try_parse(&typed).map(Some).or_else(|error| show(&error).map(|()| None))
}

fn try_parse<Arguments: clap::Parser>(typed: &[OsString]) -> Result<Arguments, clap::Error> {
    let matches = allow_negative_values(Arguments::command()).try_get_matches_from(typed)?;
    Arguments::from_arg_matches(&matches)
}

/// Hands the `-1` of `--seed -1` to the option, which can then name its range. Left to clap, it
/// would be an unknown flag.
fn allow_negative_values(command: Command) -> Command {
    command.mut_subcommands(allow_negative_values).mut_args(|argument| {
        let is_option = !argument.is_positional() && argument.get_action().takes_values();
        if is_option { argument.allow_negative_numbers(true) } else { argument }
    })
}

/// Prints help or the version, and turns anything else into an error.
fn show(error: &clap::Error) -> anyhow::Result<()> {
    if error.use_stderr() {
        bail!("{}", error.to_string().trim_start_matches("error: "));
    }
    error.print().context("cannot write the output")
}
