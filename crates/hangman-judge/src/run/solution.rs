//! Judging one run of a solution.

use std::io::{BufReader, Seek};
use std::process::Command;
use std::rc::Rc;
use std::time::Duration;

use super::Options;
use super::excerpt::Excerpt;
use super::process::{self, Exit, Limits, Run};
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
    pub exit: Exit,
    pub limits: Limits,
    pub usage: Usage,
    /// The first difference in the output, however the run ended.
    pub difference: Option<Rc<Difference>>,
    /// It is read only if the run was cut short.
    pub stdout: Excerpt,
    pub stderr: Excerpt,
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
        match self.exit {
            Exit::Success if is_spacing => FailureKind::WrongSpacing,
            Exit::Success => FailureKind::WrongAnswer,
            Exit::Crash(_) => FailureKind::Crash,
            Exit::TimeLimit => FailureKind::Hang,
            Exit::MemoryLimit => FailureKind::MemoryLimit,
            Exit::OutputLimit => FailureKind::EndlessOutput,
        }
    }
}

pub fn judge(
    options: &Options,
    cases: &[Case],
    timeout: Duration,
    spacing: Spacing,
) -> anyhow::Result<Verdict> {
    let limits = Limits {
        time: timeout,
        memory_bytes: options.memory_mib * MIB,
        output_bytes: 2 * transcript_length(cases) + OUTPUT_MARGIN,
    };
    let mut command = Command::new(&options.command[0]);
    command.args(&options.command[1..]);
    let Run { exit, usage, mut stdout, stderr } =
        process::run(command, &input_text(cases), limits)?;

    // Spacing matters little in the output of a run that was cut short.
    let spacing = if exit == Exit::Success { spacing } else { Spacing::Ignored };
    let reader = Box::new(stdout.try_clone()?);
    let output = Source { name: "the solution's output".into(), reader };
    let difference = match check::compare_cases(cases, output, spacing)? {
        Outcome::Same { .. } => None,
        Outcome::Different { first, .. } => Some(Rc::from(first)),
    };
    let stdout = match exit {
        Exit::Success if difference.is_none() => return Ok(Verdict::Passed(usage)),
        Exit::Success | Exit::OutputLimit => Excerpt::default(),
        Exit::Crash(_) | Exit::TimeLimit | Exit::MemoryLimit => {
            stdout.rewind()?;
            Excerpt::read(BufReader::new(stdout))
        }
    };
    let stderr = stderr.finish();
    Ok(Verdict::Failed(Failure { exit, limits, usage, difference, stdout, stderr }))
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
