//! Running a solution on the user's own inputs, with a row of a table for each.

mod list;
mod read;

use std::fmt::{self, Display, Formatter};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use termio::exit::{self, Status};
use termio::text::{printable, printable_lines};
use unicode_width::UnicodeWidthStr;

use self::list::FileList;
use self::read::InputFile;
use super::progress::Progress;
use super::report::{self, seconds};
use super::solution::FailureKind;
use super::tester::{Counterexample, Origin, Trial, slow_leak};
use super::usage::Memory;
use super::{Options, interrupt, keep, shrink_and_report};
use crate::case::Case;
use crate::check::Spacing;
use crate::{PROGRAM, plural, print};

/// Each hang takes a whole timeout, so the remaining inputs are not run after this many.
const MOST_HANGS: u64 = 3;
const MOST_LEFT_OUT_NAMED: usize = 5;
const NAME_HEADING: &str = "Input";

pub fn test(options: &Options, named: &[PathBuf]) -> Result<Status> {
    let list = FileList::of(named)?;
    keep::announce(options.keep.as_deref(), &list.inputs)?;
    let mut table = Table::new(options, &list);
    for path in &list.inputs {
        if table.hangs < MOST_HANGS {
            table.add(path)?;
        }
    }
    print(&table)?;

    let Some(failed) = table.first_failure else {
        ensure!(
            table.invalid == 0,
            "{} not valid",
            plural(table.invalid, "input is", "inputs are")
        );
        return Ok(Status::Done);
    };
    print("\n")?;
    shrink_and_report(options, failed, || Ok(table.beyond_spacing))
}

/// The results so far. Its text is the summary under the rows.
struct Table<'a> {
    options: &'a Options,
    list: &'a FileList,
    name_width: usize,
    passed: u64,
    failed: u64,
    invalid: u64,
    hangs: u64,
    untidy: u64,
    has_differing_answer: bool,
    first_failure: Option<Counterexample>,
    /// The first failure that is more than one of spacing.
    beyond_spacing: Option<Counterexample>,
}

impl<'a> Table<'a> {
    fn new(options: &'a Options, list: &'a FileList) -> Self {
        let widths = list.inputs.iter().map(|path| name(path).width());
        Self {
            options,
            list,
            name_width: widths.fold(NAME_HEADING.len(), usize::max),
            passed: 0,
            failed: 0,
            invalid: 0,
            hangs: 0,
            untidy: 0,
            has_differing_answer: false,
            first_failure: None,
            beyond_spacing: None,
        }
    }

    /// Runs the solution on an input, if that is valid, and prints its row.
    fn add(&mut self, path: &Path) -> Result<()> {
        let file = match interrupt::at_once(|| InputFile::read(path)) {
            Ok(file) => file,
            Err(error) => {
                self.print_row(&name(path), "", "", "Invalid input, not run")?;
                self.invalid += 1;
                exit::warn(PROGRAM, format_args!("{error:#}"));
                return Ok(());
            }
        };
        let origin = Origin::File { path: path.into(), is_tidy: file.is_tidy };
        let Trial { usage, failed } = self.try_input(&origin, &file.cases, self.options.spacing)?;
        let leak = failed.as_ref().and_then(|failed| slow_leak(self.options, failed));
        let (usage, verdict) = match leak.as_ref().or(failed.as_ref().map(|failed| &failed.failure))
        {
            Some(failure) => (failure.usage, failure.kind().to_string()),
            None => (usage, format!("Passed{}", report::overtime(&usage, self.options.timeout))),
        };
        let memory = Memory(usage.peak_memory).to_string();
        self.print_row(&name(path), &seconds(usage.cpu_time), &memory, &verdict)?;
        if let Some(warning) = file.warning {
            exit::warn(PROGRAM, format_args!("warning: {warning}"));
        }
        self.untidy += u64::from(!file.is_tidy);

        for answer in list::answers_beside(path) {
            let note = read::check_answer(&answer, &file.cases);
            if let Some(note) = note.unwrap_or_else(|error| Some(format!("{error:#}"))) {
                self.has_differing_answer = true;
                print(format_args!("  Note: {}.\n", printable_lines(&note)))?;
            }
        }
        match failed {
            Some(failed) => self.add_failure(failed)?,
            None => self.passed += 1,
        }
        Ok(())
    }

    fn add_failure(&mut self, failed: Counterexample) -> Result<()> {
        let kind = failed.failure.kind();
        self.failed += 1;
        self.hangs += u64::from(kind == FailureKind::Hang);
        if self.beyond_spacing.is_none() {
            self.beyond_spacing = if kind == FailureKind::WrongSpacing {
                self.try_input(&failed.origin, &failed.cases, Spacing::Ignored)?.failed
            } else {
                Some(failed.clone())
            };
        }
        self.first_failure.get_or_insert(failed);
        Ok(())
    }

    fn try_input(&self, origin: &Origin, cases: &[Case], spacing: Spacing) -> Result<Trial> {
        let mut progress = Progress::at_terminal_only();
        let (number, count) = (self.rows() + 1, self.list.inputs.len() as u64);
        progress.show(format_args!("Input {} of {count}", number.min(count)));
        Trial::run(self.options, origin.clone(), cases.to_vec(), spacing)
    }

    fn rows(&self) -> u64 {
        self.passed + self.failed + self.invalid
    }

    /// The headings wait for the first row, so that a command that cannot start prints none.
    fn print_row(&self, name: &str, cpu_time: &str, memory: &str, verdict: &str) -> Result<()> {
        let headings =
            (self.rows() == 0).then_some([NAME_HEADING, "CPU time", "Memory", "Verdict"]);
        for [name, cpu_time, memory, verdict] in
            headings.into_iter().chain([[name, cpu_time, memory, verdict]])
        {
            let padding = " ".repeat(self.name_width - name.width());
            print(format_args!("{name}{padding}  {cpu_time:>8}  {memory:>9}  {verdict}\n"))?;
        }
        Ok(())
    }
}

impl Display for Table<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let FileList { inputs, left_out } = self.list;
        let count = inputs.len() as u64;
        let (all, note) = (plural(count, "input", "inputs"), self.options.spacing.note());
        write!(f, "\nPassed {} of {all}{note}.", self.passed)?;
        if self.invalid > 0 {
            let invalid = plural(self.invalid, "is", "are");
            write!(f, " {invalid} not valid, which is no fault of the solution.")?;
        }
        writeln!(f)?;
        if self.rows() < count {
            let rest = plural(count - self.rows(), "input was", "inputs were");
            writeln!(f, "After {MOST_HANGS} hangs, {rest} not run.")?;
        }
        if self.untidy > 0 {
            let untidy = plural(self.untidy, "input was", "inputs were");
            writeln!(f, "{untidy} tidied for the solution: LF line ends, no BOM, no padding.")?;
        }
        if self.has_differing_answer {
            writeln!(f, "Verdicts go by the judge's transcript, not by .out or .ans files.")?;
        }
        if !left_out.is_empty() {
            let named = left_out.iter().take(MOST_LEFT_OUT_NAMED);
            let names: Vec<_> = named.map(|path| name(path)).collect();
            write!(f, "Left out, as only .in files are inputs: {}", names.join(", "))?;
            match left_out.len() - names.len() {
                0 => writeln!(f)?,
                more => writeln!(f, " and {more} more")?,
            }
        }
        Ok(())
    }
}

pub fn name(path: &Path) -> String {
    if path.as_os_str() == "-" {
        "standard input".into()
    } else {
        printable(&path.to_string_lossy())
    }
}
