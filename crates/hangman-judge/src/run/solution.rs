//! Judging one run of a solution.

use std::process::{Command, ExitStatus};
use std::rc::Rc;
use std::time::Duration;

use super::Options;
use super::memory::MIB;
use super::process::{self, Exit, Limits};
use super::stderr::Excerpt;
use crate::case::{Case, input_text};
use crate::check::{self, Difference, Outcome, Output, Spacing};
use crate::source::Source;
use crate::transcript;

/// Output counts as endless once it is this much longer than twice the transcript.
const OUTPUT_MARGIN: u64 = 1 << 20;

pub enum Verdict {
    Passed { time: Duration, peak_memory: u64 },
    Failed(Failure),
}

#[derive(Clone)]
pub enum Failure {
    WrongAnswer(Rc<Difference>),
    Crash { status: ExitStatus, stderr: Excerpt },
    Hang { timeout: Duration, peak_memory: u64 },
    MemoryLimit { limit: u64, peak_memory: u64, time: Duration },
    EndlessOutput { limit: u64, difference: Option<Rc<Difference>> },
}

/// What shrinking preserves, so that it does not drift from one bug to an unrelated one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum FailureKind {
    #[error("Wrong answer")]
    WrongAnswer,
    #[error("Wrong answer (spacing)")]
    WrongSpacing,
    #[error("Crash")]
    Crash,
    #[error("Hang")]
    Hang,
    #[error("Memory limit exceeded")]
    MemoryLimit,
    #[error("Endless output")]
    EndlessOutput,
}

impl Failure {
    pub fn kind(&self) -> FailureKind {
        match self {
            Self::WrongAnswer(difference) if difference.is_spacing => FailureKind::WrongSpacing,
            Self::WrongAnswer(_) => FailureKind::WrongAnswer,
            Self::Crash { .. } => FailureKind::Crash,
            Self::Hang { .. } => FailureKind::Hang,
            Self::MemoryLimit { .. } => FailureKind::MemoryLimit,
            Self::EndlessOutput { .. } => FailureKind::EndlessOutput,
        }
    }
}

pub fn judge(
    options: &Options,
    cases: &[Case],
    timeout: Duration,
    spacing: Spacing,
) -> anyhow::Result<Verdict> {
    let limit = 2 * transcript_length(cases) + OUTPUT_MARGIN;
    let mut command = Command::new(&options.command[0]);
    command.args(&options.command[1..]);
    let memory_bytes = options.memory_mib * MIB;
    let limits = Limits { time: timeout, memory_bytes, output_bytes: limit };
    let run = process::run(command, &input_text(cases), limits)?;
    let (time, peak_memory) = (run.time, run.peak_memory);

    let first_difference = |spacing| {
        let source = Source { name: "the solution's output".into(), reader: Box::new(run.stdout) };
        let cases = &mut cases.iter().cloned().map(Ok);
        anyhow::Ok(match check::compare(cases, Output::open(source)?, spacing)? {
            Outcome::Same { .. } => None,
            Outcome::Different { first, .. } => Some(Rc::from(first)),
        })
    };
    Ok(Verdict::Failed(match run.exit {
        Exit::TimeLimit => Failure::Hang { timeout, peak_memory },
        Exit::MemoryLimit => Failure::MemoryLimit { limit: memory_bytes, peak_memory, time },
        Exit::OutputLimit => {
            Failure::EndlessOutput { limit, difference: first_difference(Spacing::Ignored)? }
        }
        Exit::Status(status) if !status.success() => {
            Failure::Crash { status, stderr: run.stderr.finish() }
        }
        Exit::Status(_) => match first_difference(spacing)? {
            Some(difference) => Failure::WrongAnswer(difference),
            None => return Ok(Verdict::Passed { time, peak_memory }),
        },
    }))
}

fn transcript_length(cases: &[Case]) -> u64 {
    let mut text = Vec::new();
    let length = |case| {
        text.clear();
        transcript::append(case, &mut text);
        text.len() as u64
    };
    cases.iter().map(length).sum()
}
