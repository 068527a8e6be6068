//! `--run` on the user's own inputs.

use crate::model;
use crate::run::Folder;
use crate::support::{assert_has, utf16};

const WON: &str = "1\nOX 3\no\n \nx\n";
const REPEATED: &str = "2\nOX 2\no\nx\nCAT 4\nc\nq\nq\nt\n";

/// The name and the verdict of each row of the table.
fn rows(report: &str) -> Vec<String> {
    let lines = report.lines().skip(1).take_while(|line| !line.is_empty());
    let row = |line: &str| {
        let (name, verdict) = (line.split_once("  ")?.0, line.rsplit_once("  ")?.1);
        (!name.is_empty()).then(|| format!("{}: {verdict}", name.replace('\\', "/")))
    };
    lines.filter_map(row).collect()
}

#[test]
fn every_input_gets_a_verdict_and_the_first_failure_is_shrunk() {
    let folder = Folder::new();
    for (name, input) in [("t/10.in", REPEATED), ("t/9.in", REPEATED), ("t/more/1.IN", WON)] {
        folder.write(name, input);
    }
    folder.write("own.txt", WON);
    let report = folder.report("own.txt t", "RepeatIsAMiss");
    assert_eq!(
        rows(&report),
        ["own.txt: Passed", "t/9.in: Wrong answer", "t/10.in: Wrong answer", "t/more/1.IN: Passed"]
    );
    assert_has(&report, "Passed 2 of 4 inputs.\n\nWrong answer on t");
    assert_has(&report, "9.in.\nShrunk in ");
    assert_has(&folder.read("failing.in"), " 2\nq\nq\n");
    assert_eq!(folder.read("t/9.in"), REPEATED);

    assert_has(&folder.report("failing.in", "RepeatIsAMiss"), "No copy of it was saved");
    assert_eq!(folder.read("failing-2.in"), "");
}

#[test]
fn the_solution_gets_a_tidy_input_however_it_was_saved() {
    let folder = Folder::new();
    folder.write("crlf.in", WON.replace('\n', "\r\n"));
    folder.write("bom.in", format!("\u{feff}{WON}"));
    folder.write("unended.in", WON.trim_end());
    folder.write("utf16.in", utf16(&format!("\u{feff}{WON}"), u16::to_le_bytes));
    folder.write("padded.in", "\n1 \nox\t3\n o\n \nx\n\n");
    folder.write("tidy.in", WON);
    assert_has(&folder.run(".", "").clean(), "Passed 6 of 6 inputs.\n5 inputs were tidied");
}

#[test]
fn an_invalid_input_is_named_with_its_cause_and_never_run() {
    let long_word = format!("1\n{} 1\na\n", "A".repeat(40));
    let many_guesses = format!("1\nA 301\n{}", "a\n".repeat(301));
    for (input, cause) in [
        ("", "line 1: the input is empty"),
        ("1\nOX 2\no\n", "line 4, game 1: too few guesses"),
        ("0\n", "line 1: the input has 0 games"),
        ("3001\n", "line 1: the input has 3001 games"),
        (&long_word, "line 2, game 1: the word has 40 letters"),
        (&many_guesses, "line 2, game 1: the game has 301 guesses"),
        ("1\nA 0\n", "line 2, game 1: the game has 0 guesses"),
        ("2\nA 1\na\nB 2\n}\n~\n", "line 4, game 2: guess 2 is `~`"),
    ] {
        let folder = Folder::new();
        folder.write("bad.in", input);
        let run = folder.run("bad.in", "never-read");
        assert_eq!(rows(&run.stdout), ["bad.in: Invalid input, not run"]);
        assert_has(&run.stderr, &format!("bad.in, {cause}"));
        assert_eq!((run.status, folder.read("failing.in").as_str()), (2, ""));
    }
}

#[test]
fn the_other_inputs_are_still_run_and_a_failure_decides_the_status() {
    let folder = Folder::new();
    folder.write("1.in", "one\n");
    folder.write("2.in", REPEATED);
    let run = folder.run("1.in 2.in", "");
    assert_eq!(rows(&run.stdout), ["1.in: Invalid input, not run", "2.in: Passed"]);
    assert_eq!((run.status, folder.run("1.in 2.in", "RepeatIsAMiss").status), (2, 1));
}

#[test]
fn answers_are_checked_but_decide_nothing_and_other_files_are_named() {
    let folder = Folder::new();
    let transcript = model::transcript(WON);
    for name in ["t/1.in", "t/2.in", "t/input.txt", "t/._1.in"] {
        folder.write(name, WON);
    }
    folder.write("t/1.out", format!("\u{feff}{}", transcript.replace('\n', "\r\n")));
    folder.write("t/2.ans", format!("Hello\n{transcript}"));
    let report = folder.run("t", "").clean().replace('\\', "/");
    assert_eq!(rows(&report), ["t/1.in: Passed", "t/2.in: Passed"]);
    assert_has(&report, "Note: t/2.ans differs from the judge's transcript at line 1.\n");
    assert_has(&report, "only .in files are inputs: t/input.txt\n");
    assert!(!report.contains("1.out"), "{report}");
    assert_eq!(rows(&folder.run("t/1.in t/1.out", "").clean()), ["t/1.in: Passed"]);

    folder.write("other/input.txt", WON);
    assert_has(&folder.run("other", "").stderr, "other holds no file whose name ends in .in");
}

#[test]
fn a_failure_of_spacing_points_to_a_worse_one_in_a_later_input() {
    let folder = Folder::new();
    folder.write("1.in", WON);
    folder.write("2.in", REPEATED);
    let report = folder.report("1.in 2.in", "crlf RepeatIsAMiss");
    assert_has(&report, "the rest fails too.\nWrong answer on 2.in: add --ignore-spaces");
}

#[test]
fn a_slow_leak_has_the_same_verdict_in_its_row_as_in_the_report() {
    let folder = Folder::new();
    folder.write("1.in", "1\nA 1\n[\n");
    let report = folder.report("1.in --timeout 0.2 --memory 16", "slow-leak");
    assert_eq!(rows(&report), ["1.in: Memory limit exceeded"]);
    assert_has(&report, "Memory limit exceeded on 1.in.");
}

#[test]
fn keep_never_replaces_one_of_the_inputs() {
    let folder = Folder::new();
    folder.write("t/1.in", REPEATED);
    let run = folder.run("t --keep ./t/../t/1.in", "never-read");
    assert_has(&run.stderr, "which is one of the inputs");
    assert_eq!((run.status, folder.read("t/1.in").as_str()), (2, REPEATED));
}
