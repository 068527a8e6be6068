//! Judging one run of a solution.

use std::io::{BufReader, Seek};
use std::process::{Command, ExitStatus};
use std::rc::Rc;
use std::time::Duration;

use super::Options;
use super::excerpt::Excerpt;
use super::process::{self, Exit, Limits};
use super::usage::{MIB, Usage};
use crate::case::{Case, input_text};
use crate::check::{self, Difference, Outcome, Spacing};
use crate::source::Source;
use crate::transcript;

/// Output counts as endless once it is this much longer than twice the transcript.
const OUTPUT_MARGIN: u64 = 1 << 20;

pub enum Verdict {
    Passed(Usage),
    Failed(Failure),
}

#[derive(Clone)]
pub struct Failure {
    pub cause: Cause,
    pub usage: Usage,
    /// The first difference in the output, however the run ended.
    pub difference: Option<Rc<Difference>>,
    /// It is read only if the run was cut short.
    pub stdout: Excerpt,
    pub stderr: Excerpt,
}

#[derive(Clone, Copy)]
pub enum Cause {
    WrongAnswer,
    Crash(ExitStatus),
    Hang { timeout: Duration },
    MemoryLimit { limit: u64 },
    EndlessOutput { limit: u64 },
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
        let is_spacing = self.difference.as_ref().is_some_and(|difference| difference.is_spacing);
        match self.cause {
            Cause::WrongAnswer if is_spacing => FailureKind::WrongSpacing,
            Cause::WrongAnswer => FailureKind::WrongAnswer,
            Cause::Crash(_) => FailureKind::Crash,
            Cause::Hang { .. } => FailureKind::Hang,
            Cause::MemoryLimit { .. } => FailureKind::MemoryLimit,
            Cause::EndlessOutput { .. } => FailureKind::EndlessOutput,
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
    let mut run = process::run(command, &input_text(cases), limits)?;

    let (cause, spacing) = match run.exit {
        Exit::Status(status) if status.success() => (Cause::WrongAnswer, spacing),
        Exit::Status(status) => (Cause::Crash(status), Spacing::Ignored),
        Exit::TimeLimit => (Cause::Hang { timeout }, Spacing::Ignored),
        Exit::MemoryLimit => (Cause::MemoryLimit { limit: memory_bytes }, Spacing::Ignored),
        Exit::OutputLimit => (Cause::EndlessOutput { limit }, Spacing::Ignored),
    };
    let reader = Box::new(run.stdout.try_clone()?);
    let output = Source { name: "the solution's output".into(), reader };
    let difference = match check::compare_cases(cases, output, spacing)? {
        Outcome::Same { .. } => None,
        Outcome::Different { first, .. } => Some(Rc::from(first)),
    };
    let stdout = match cause {
        Cause::WrongAnswer if difference.is_none() => return Ok(Verdict::Passed(run.usage)),
        Cause::WrongAnswer | Cause::EndlessOutput { .. } => Excerpt::default(),
        Cause::Crash(_) | Cause::Hang { .. } | Cause::MemoryLimit { .. } => {
            run.stdout.rewind()?;
            Excerpt::read(BufReader::new(run.stdout))
        }
    };
    let (usage, stderr) = (run.usage, run.stderr.finish());
    Ok(Verdict::Failed(Failure { cause, usage, difference, stdout, stderr }))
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
