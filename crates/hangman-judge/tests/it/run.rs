//! `--run`, on `examples/solution.rs`.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::model::{self, Bug};
use crate::solution::SOLUTION;
use crate::support::{PROGRAM, Run, assert_has, run};

/// A working folder for the judge and the solution.
pub struct Folder(pub TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// Unless the options say otherwise, the timeout is long enough for a busy machine.
    pub fn command(&self, options: &str, behaviour: &str) -> Command {
        let timeout = if options.contains("--timeout") { "" } else { "--timeout 100" };
        let mut command = Command::new(PROGRAM);
        command.current_dir(&self.0).arg("--run");
        command.args(options.split_whitespace()).args(timeout.split_whitespace());
        command.arg("--").arg(&*SOLUTION).args(behaviour.split_whitespace());
        command
    }

    pub fn run(&self, options: &str, behaviour: &str) -> Run {
        self.command(options, behaviour).output().unwrap().into()
    }

    #[track_caller]
    pub fn report(&self, options: &str, behaviour: &str) -> String {
        let run = self.run(options, behaviour);
        assert_eq!(run.status, 1, "{run:?}");
        run.stdout
    }

    #[track_caller]
    fn start_error(&self, program: &str) -> String {
        let mut command = Command::new(PROGRAM);
        command.current_dir(&self.0).args(["--run", "--", program]);
        let run = Run::from(command.output().unwrap());
        assert_eq!((run.status, run.stdout.as_str()), (2, ""));
        run.stderr
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    /// Empty if there is no such file.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
    }
}

/// Every input with one game, guess or letter less, that still has some of each.
fn smaller_inputs(input: &str) -> Vec<String> {
    fn without<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
        let indices = (0..items.len()).filter(|_| items.len() > 1);
        indices.map(|index| [&items[..index], &items[index + 1..]].concat())
    }
    let mut lines = input.lines().skip(1);
    let mut games: Vec<(Vec<char>, Vec<&str>)> = Vec::new();
    while let Some((word, count)) = lines.next().and_then(|line| line.split_once(' ')) {
        games.push((word.chars().collect(), lines.by_ref().take(count.parse().unwrap()).collect()));
    }

    let mut inputs: Vec<_> = without(&games).collect();
    for (index, (word, guesses)) in games.iter().enumerate() {
        let shorter_words = without(word).map(|word| (word, guesses.clone()));
        for game in shorter_words.chain(without(guesses).map(|guesses| (word.clone(), guesses))) {
            inputs.push([&games[..index], &[game], &games[index + 1..]].concat());
        }
    }
    let game_text = |(word, guesses): &(Vec<char>, Vec<&str>)| {
        format!("{} {}\n{}\n", word.iter().collect::<String>(), guesses.len(), guesses.join("\n"))
    };
    let text = |games: &Vec<_>| {
        format!("{}\n{}", games.len(), games.iter().map(game_text).collect::<String>())
    };
    inputs.iter().map(text).collect()
}

#[test]
fn a_right_solution_passes_100_rounds_and_is_timed() {
    let folder = Folder::new();
    let run = folder.run("", "");
    assert_eq!(run.status, 0);
    assert_has(&run.stdout, "Passed 100 rounds and the largest input.\nThe largest input took ");
    assert_has(&run.stderr, "Round 1 of 100\n");
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 0);
}

#[test]
fn every_bug_is_shrunk_until_no_game_guess_or_letter_can_go() {
    for (bug, seed) in Bug::ALL.into_iter().zip(1..) {
        let folder = Folder::new();
        let report = folder.report(&format!("--rounds 1 --seed {seed}"), &format!("{bug:?}"));
        assert!(report.starts_with("Wrong answer") && !report.contains("flaky"), "{report}");
        assert_has(&report, &format!(" in round 1 (seed {seed}).\n"));

        let input = folder.read("failing.in");
        let fails =
            |input: &str| model::buggy_transcript(input, Some(bug)) != model::transcript(input);
        assert_has(&report, &input);
        assert_eq!(report.contains("The failure needs a game"), bug == Bug::LeavesLeftovers);
        assert!(fails(&input), "{bug:?}:\n{input}");
        assert_eq!(smaller_inputs(&input).into_iter().find(|input| fails(input)), None, "{bug:?}");
    }
}

#[test]
fn the_report_is_about_the_shrunk_input() {
    let folder = Folder::new();
    let report = folder.report("--keep mały.in", "RepeatIsAMiss");
    assert_has(&report, " to 1 game and 2 guesses.\nIt is saved as mały.in:\n\n1\n");
    assert_has(&report, "First difference in game 1, turn 2: ");
    assert_has(&report, " in turn 2 (already tried).\n");
    assert_eq!((folder.read("mały.in").lines().count(), folder.read("failing.in")), (4, "".into()));
}

#[test]
fn a_right_output_with_a_failing_status_is_a_crash() {
    let report = Folder::new().report("", "status-3");
    let status = if cfg!(unix) { "exit status 3.\n" } else { "exit code 3.\n" };
    assert!(report.starts_with("Crash") && report.contains(status), "{report}");
    assert_has(&report, "Its output is complete");
}

#[test]
fn a_wrong_answer_shows_standard_error_and_a_crash_the_output() {
    let report = Folder::new().report("", "flood-stderr RepeatIsAMiss");
    assert!(report.starts_with("Wrong answer"), "{report}");
    assert_has(&report, "Its standard error:\n\n  debug\n");

    let report = Folder::new().report("", "half-done crash");
    assert_has(&report, "Its output stops in game 1, turn 1, with:\n");
    assert_has(&report, "  Number of mistakes left: 7\n  Guesses: -\n\nIts standard error:");
}

#[test]
fn a_crash_a_hang_and_endless_output_are_named_and_shrunk() {
    let signal = if cfg!(unix) { "(SIGABRT)" } else { "exit code" };
    let both_ends_of_stderr = [signal, "\n  debug\n", " more)\n", "\n  no such letter\n"];
    let killed = ["still running after 2 s, and was killed.\nIt used ", "mostly asleep"];
    for (options, behaviour, verdict, details) in [
        ("", "flood-stderr crash", "Crash", both_ends_of_stderr.as_slice()),
        ("--timeout 2", "hang", "Hang", &killed),
        ("--timeout 0.2", "spin", "Hang", &["Look for an endless loop."]),
        // The slow start must not be taken for the hang.
        ("--timeout 2", "slow-start hang", "Hang", &killed),
        ("", "endless", "Endless output", &["found     Again!<LF>"]),
    ] {
        let folder = Folder::new();
        let report = folder.report(options, behaviour);
        assert!(report.starts_with(&format!("{verdict} in round 1 (seed 1).\n")), "{report}");
        assert!(details.iter().all(|part| report.contains(part)), "{report}");
        assert!(!report.contains("flaky"), "{report}");
        let smallest = if behaviour.contains("slow") { "\n[\n" } else { " 1\n[\n" };
        assert_has(&folder.read("failing.in"), smallest);
    }
}

#[test]
fn a_solution_that_reads_and_writes_nothing_is_wrong() {
    assert_has(&Folder::new().report("", "never-read"), "Likely slip: the output ends early.");
}

#[test]
fn a_failure_that_does_not_repeat_is_called_flaky_and_its_input_kept() {
    let folder = Folder::new();
    assert_has(&folder.report("--seed 7", "fail-once"), "The solution is flaky");
    assert_eq!(folder.read("failing.in"), run(&["--generate", "--seed", "7"], "").clean());
}

#[test]
fn the_largest_input_is_checked_and_shrunk_too_even_if_it_outlasts_a_round() {
    let folder = Folder::new();
    let report = folder.report("--rounds 1 --timeout 2", "slow-on-largest crash-on-many");
    assert!(
        report.starts_with("Crash on the largest input") && !report.contains("flaky"),
        "{report}"
    );
    assert_eq!(folder.read("failing.in"), format!("26\n{}", "A 1\na\n".repeat(26)));
}

#[test]
fn the_largest_input_may_take_longer_than_a_round() {
    let run = Folder::new().run("--rounds 1 --timeout 2", "slow-on-largest");
    assert_eq!(run.status, 0);
    assert_has(&run.stdout, " s of CPU time, but ran past the timeout of 2 s.\n");
}

#[test]
fn a_failure_of_spacing_says_whether_the_rest_passes() {
    let folder = Folder::new();
    let report = folder.report("--rounds 2", "SpaceAfterMask");
    assert_has(&report, "only a reading of the statement");
    assert_has(&report, "the rest matches");

    let report = folder.report("", "crlf RepeatIsAMiss");
    assert_has(&report, "Likely slip: CRLF");
    assert_has(
        &report,
        "the rest fails too.\nWrong answer in round 1 (seed 1): add --ignore-spaces",
    );
}

#[test]
fn ignoring_spaces_passes_them_and_shows_the_bug_behind_them() {
    let folder = Folder::new();
    let run = folder.run("--rounds 2 --ignore-spaces", "crlf SpaceAfterMask");
    assert_eq!(run.status, 0);
    assert_has(&run.stdout, "Passed 2 rounds and the largest input, spacing ignored.");
    assert_has(&folder.report("--ignore-spaces", "crlf RepeatIsAMiss"), "(already tried)");
}

#[test]
fn an_input_that_cannot_be_kept_is_still_reported() {
    let run = Folder::new().run("--keep no/such.in", "never-read");
    assert_eq!(run.status, 2);
    assert_has(&run.stdout, "It could not be saved:\n\n1\nA 1\na\n");
    assert_has(&run.stderr, "cannot write the failing input to no/such.in");
}

#[test]
fn a_command_that_cannot_be_started_is_an_error() {
    let folder = Folder::new();
    folder.write("mine.c", "int main;");
    let cases = [
        ("./nothing", "cannot start ./nothing: "),
        ("python3 mine.py", "No shell is used"),
        ("mine.c", "write ./mine.c"),
        ("./mine.c", "or name its interpreter"),
    ];
    for (program, message) in cases {
        assert_has(&folder.start_error(program), message);
    }
    assert_eq!(folder.read("failing.in"), "");
}

#[test]
#[cfg(unix)]
fn a_script_is_told_to_be_executable_and_then_to_mend_its_first_line() {
    let folder = Folder::new();
    // Written by a shell: a file that this process had open could be busy in another test's fork.
    let shell = |script| {
        let status = Command::new("sh").current_dir(&folder.0).args(["-c", script]).status();
        assert!(status.unwrap().success());
    };
    shell(r"printf '#!/bin/sh\r\n' | tee solution > 'my solution'");
    assert_has(&folder.start_error("./solution"), "chmod +x ./solution\n");
    assert_has(&folder.start_error("./my solution"), "chmod +x \"./my solution\"\n");
    shell("chmod +x ./solution");
    assert_has(&folder.start_error("./solution"), "check its #! line, also for CRLF");
}
