//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::ensure;
use clap::{ArgGroup, Parser};
use termio::arguments::whole_number;

use crate::case::MAX_GAMES;
use crate::check::Spacing;
use crate::source::FileArgument;
use crate::{generate, run};

const DEFAULT_ROUNDS: u32 = 100;
const DEFAULT_SEED: u64 = 1;
const MAX_TIMEOUT_SECONDS: f64 = 3600.0;
const MAX_MEMORY_MIB: u64 = 1 << 20;

const USAGE: &str = "hangman-judge [INPUT]
       hangman-judge --run [--rounds N] [--seed S] [OPTIONS] -- COMMAND...
       hangman-judge --run FILE... [OPTIONS] -- COMMAND...
       hangman-judge --check OUTPUT [--ignore-spaces] [INPUT]
       hangman-judge --generate [--games N] [--seed S] [--largest]";

const AFTER_HELP: &str = "\
Input:
  The file INPUT, or else standard input, starts with the number of games. Each
  game is a line `WORD k`, then k lines of one character each. A space is a
  guess too.

Examples:
  hangman-judge input.txt                     Print the transcript
  hangman-judge --run -- ./my-solution        Find a small input that breaks it
  hangman-judge --run -- python3 solution.py
  hangman-judge --run tests -- ./my-solution  Run it on a folder's .in files
  hangman-judge --check mine.txt input.txt    Find an output's first difference
  hangman-judge --generate --seed 7           Make an input

Exit status:
  0 done, 1 the solution or its output is wrong, 2 faulty input or other error";

/// Solves the contest problem HANG ("Wisielec"): reads games of hangman and prints their
/// transcript, exact to the byte. It also tests other solutions.
#[derive(Parser)]
#[command(version, override_usage = USAGE, after_help = AFTER_HELP, max_term_width = 80)]
#[command(group(ArgGroup::new("mode").args(["run", "check", "generate"])))]
#[command(group(ArgGroup::new("compares").args(["run", "check"])))]
#[command(group(ArgGroup::new("generates").args(["run", "generate"])))]
struct Arguments {
    // This is a list so that a command without `--` before it gets a helpful message.
    #[arg(hide = true, conflicts_with = "generate")]
    input: Vec<PathBuf>,

    #[arg(hide = true, last = true, requires = "run", conflicts_with_all = ["check", "generate"])]
    command: Vec<OsString>,

    /// Run COMMAND, without a shell, on generated inputs, or on each FILE (an input, or a folder
    /// of .in files), and shrink the first that it fails
    #[arg(long)]
    run: bool,

    /// Compare this file (- for standard input) with the transcript, and explain the first
    /// difference
    #[arg(long, value_name = "OUTPUT")]
    check: Option<PathBuf>,

    /// Print an input within the problem's bounds
    #[arg(long)]
    generate: bool,

    /// Forgive line ends, trailing spaces and empty lines
    #[arg(long, requires = "compares", conflicts_with = "generate")]
    ignore_spaces: bool,

    /// Which input to generate, or to run first; a seed always gives the same one [default: 1]
    #[arg(long, value_name = "S")]
    #[arg(requires = "generates", conflicts_with = "check")]
    #[arg(value_parser = whole_number(0..=u64::MAX))]
    seed: Option<u64>,

    /// How many inputs to generate [default: 100]
    #[arg(long, value_name = "N", help_heading = "For --run")]
    #[arg(requires = "run", conflicts_with_all = ["check", "generate"])]
    #[arg(value_parser = whole_number(1..=u32::MAX))]
    rounds: Option<u32>,

    /// How long the solution may work or sleep on one input
    #[arg(long, value_name = "SECONDS", default_value = "2", help_heading = "For --run")]
    #[arg(requires = "run", conflicts_with_all = ["check", "generate"])]
    #[arg(value_parser = parse_timeout)]
    timeout: Duration,

    /// How much memory the solution may hold, with its child processes
    #[arg(long = "memory", value_name = "MIB", default_value_t = 1024, help_heading = "For --run")]
    #[arg(requires = "run", conflicts_with_all = ["check", "generate"])]
    #[arg(value_parser = whole_number(1..=MAX_MEMORY_MIB))]
    memory_mib: u64,

    /// Where to write the failing input; only another input is replaced [default: failing.in, or
    /// the first free one of failing-2.in, failing-3.in...]
    #[arg(long, value_name = "FILE", help_heading = "For --run")]
    #[arg(requires = "run", conflicts_with_all = ["check", "generate"])]
    keep: Option<PathBuf>,

    /// How many games, 1 to 3000; three reach every branch [default: 20, or 3000 with --largest]
    #[arg(long, value_name = "N", help_heading = "For --generate")]
    #[arg(requires = "generate", conflicts_with_all = ["check", "run"])]
    #[arg(value_parser = whole_number(1..=MAX_GAMES))]
    games: Option<u64>,

    /// Make games of 39 letters and 300 guesses that each last 32 turns
    #[arg(long, help_heading = "For --generate")]
    #[arg(requires = "generate", conflicts_with_all = ["check", "run"])]
    largest: bool,
}

/// What the program was asked to do.
pub enum Mode {
    Solve { input: FileArgument },
    Check { input: FileArgument, output: FileArgument, spacing: Spacing },
    Generate(generate::Options),
    Run(run::Options),
}

impl Mode {
    /// `None` if the arguments asked only for help or the version.
    pub fn from_arguments() -> anyhow::Result<Option<Self>> {
        termio::arguments::parse()?.map(Self::new).transpose()
    }

    fn new(arguments: Arguments) -> anyhow::Result<Self> {
        let Arguments { input, command, seed, rounds, timeout, memory_mib, keep, .. } = arguments;
        let spacing = if arguments.ignore_spaces { Spacing::Ignored } else { Spacing::Exact };

        if arguments.run {
            ensure!(
                !command.is_empty(),
                "--run takes a command after `--`, as in\n  \
                 hangman-judge --run -- ./my-solution\n  \
                 hangman-judge --run my-test.in -- python3 solution.py"
            );
            ensure!(keep != Some("-".into()), "--keep takes the name of a file, not `-`");
            let inputs = if input.is_empty() {
                let (count, seed) =
                    (rounds.unwrap_or(DEFAULT_ROUNDS), seed.unwrap_or(DEFAULT_SEED));
                run::Inputs::Generated(run::Rounds { count, seed })
            } else {
                ensure!(
                    rounds.is_none() && seed.is_none(),
                    "--rounds and --seed choose generated inputs, so they cannot be used with files"
                );
                run::Inputs::Files(input)
            };
            let options = run::Options { command, inputs, timeout, memory_mib, keep, spacing };
            return Ok(Self::Run(options));
        }
        if arguments.generate {
            let mut options =
                generate::Options::new(seed.unwrap_or(DEFAULT_SEED), arguments.largest);
            options.games = arguments.games.unwrap_or(options.games);
            return Ok(Self::Generate(options));
        }

        ensure!(input.len() <= 1, "expected one input file, but found {}", input.len());
        let input = input.into_iter().next().map_or(FileArgument::Stdin, FileArgument::from);
        let Some(output) = arguments.check.map(FileArgument::from) else {
            return Ok(Self::Solve { input });
        };
        ensure!(
            input != FileArgument::Stdin || output != FileArgument::Stdin,
            "`--check -` reads the output from standard input, so the input must be a file, as in\n  \
             hangman-judge --check - input.txt"
        );
        Ok(Self::Check { input, output, spacing })
    }
}

fn parse_timeout(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds) if (0.001..=MAX_TIMEOUT_SECONDS).contains(&seconds) => {
            Ok(Duration::from_secs_f64(seconds))
        }
        _ => Err(format!("expected seconds from 0.001 to {MAX_TIMEOUT_SECONDS}, such as 2 or 0.5")),
    }
}
