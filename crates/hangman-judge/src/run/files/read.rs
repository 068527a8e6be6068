//! Reading one of the user's inputs, and the answer that is kept beside it.

use std::io::{Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::case::{Case, input_text};
use crate::check::{self, Outcome, Rest, Spacing};
use crate::input::Input;
use crate::run::usage::MIB;
use crate::source::{FileArgument, Source};

/// Far more than the largest input or transcript, even in UTF-16.
const SIZE_LIMIT_MIB: u64 = 64;

/// An input that is valid for the problem.
pub struct InputFile {
    pub cases: Vec<Case>,
    /// Whether the file is, byte for byte, what the solution is given.
    pub is_tidy: bool,
    pub warning: Option<String>,
}

impl InputFile {
    pub fn read(path: &Path) -> Result<Self> {
        let source = FileArgument::from(path.to_owned()).open("the input")?;
        let bytes = read_all(&source.name, source.reader)?;
        let mut input = Input::open(in_memory(source.name, bytes.clone()))?;
        let cases = input.read_within_bounds()?;
        let is_tidy = input_text(&cases).as_bytes() == bytes;
        Ok(Self { cases, is_tidy, warning: input.trailing_text()? })
    }
}

/// A note on an answer that is not the transcript. Its encoding and line ends do not count.
pub fn check_answer(path: &Path, cases: &[Case]) -> Result<Option<String>> {
    let Source { name, reader } = FileArgument::Path(path.into()).open("the answer")?;
    let text = termio::stream::to_utf8(reader).with_context(|| format!("cannot read {name}"))?;
    let mut bytes = read_all(&name, text)?;
    bytes.retain(|&byte| byte != b'\r');
    let outcome = check::compare_cases(cases, in_memory(name.clone(), bytes), Spacing::Exact)?;
    let Outcome::Different { first, rest } = outcome else {
        return Ok(None);
    };
    let place = match rest {
        Some(Rest::Same) => format!("in spacing only, from line {}", first.line),
        Some(Rest::Different(next)) => format!("at line {}", next.line),
        _ => format!("at line {}", first.line),
    };
    Ok(Some(format!("{name} differs from the judge's transcript {place}")))
}

fn read_all(name: &str, reader: impl Read) -> Result<Vec<u8>> {
    let (mut bytes, limit) = (Vec::new(), SIZE_LIMIT_MIB * MIB);
    reader
        .take(limit + 1)
        .read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {name}"))?;
    ensure!(bytes.len() as u64 <= limit, "{name} is larger than the limit of {SIZE_LIMIT_MIB} MiB");
    Ok(bytes)
}

fn in_memory(name: String, bytes: Vec<u8>) -> Source {
    Source { name, reader: Box::new(Cursor::new(bytes)) }
}
