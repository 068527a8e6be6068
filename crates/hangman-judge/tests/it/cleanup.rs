//! `--run` under signals, and that it leaves nothing running. The solution lists its processes in the file `pids`.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Output, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};

use crate::run::Folder;
use crate::support::assert_has;

#[track_caller]
fn assert_nothing_runs(folder: &Folder) {
    let pids = folder.read("pids");
    assert!(!pids.is_empty());
    for pid in pids.split_whitespace() {
        assert!(!Path::new("/proc").join(pid).exists(), "process {pid} is left");
    }
}

/// Starts the judge, and waits for the solution's run number `run`.
fn start(folder: &Folder, options: &str, behaviour: &str, run: usize) -> Child {
    let mut command = folder.command(options, behaviour);
    let judge = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    wait_until("the solution starts", || folder.read("pids").lines().count() >= run);
    judge
}

#[track_caller]
fn wait_until(event: &str, has_happened: impl Fn() -> bool) {
    let started = Instant::now();
    while !has_happened() {
        assert!(started.elapsed() < Duration::from_secs(100), "waited in vain until {event}");
        thread::sleep(Duration::from_millis(5));
    }
}

/// `S` for a process that sleeps, `Z` for one that has ended, and `None` once it is gone.
fn state(pid: &str) -> Option<char> {
    fs::read_to_string(format!("/proc/{pid}/stat")).ok()?.rsplit(") ").next()?.chars().next()
}

fn interrupt(judge: Child, signal: Signal) -> Output {
    kill_process(Pid::from_child(&judge), signal).unwrap();
    judge.wait_with_output().unwrap()
}

#[test]
fn a_stall_of_the_machine_is_not_a_hang() {
    let folder = Folder::new();
    let judge = start(&folder, "--rounds 1 --timeout 2", "fork wait-for-go", 1);
    kill_process(Pid::from_child(&judge), Signal::STOP).unwrap();
    thread::sleep(Duration::from_secs(3));
    kill_process(Pid::from_child(&judge), Signal::CONT).unwrap();
    // The judge looks at its clock before the solution goes on.
    thread::sleep(Duration::from_millis(50));
    folder.write("go", "");
    assert!(judge.wait_with_output().unwrap().status.success());
}

#[test]
fn children_are_killed_however_the_solution_ends() {
    for behaviour in
        ["fork crash", "fork endless", "fork leave-group BareSecret", "fork leave-group hang"]
    {
        let folder = Folder::new();
        folder.report("--timeout 1", behaviour);
        assert_nothing_runs(&folder);
    }
}

#[test]
fn a_signal_ends_the_solution_and_then_the_judge() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let folder = Folder::new();
        let output = interrupt(start(&folder, "", "fork leave-group hang", 1), signal);
        assert_eq!((output.status.signal(), output.stdout), (Some(signal.as_raw()), Vec::new()));
        assert_nothing_runs(&folder);
    }
}

#[test]
fn a_judge_that_is_killed_outright_takes_the_solution_with_it() {
    let folder = Folder::new();
    let judge = start(&folder, "", "fork spin", 1);
    wait_until("the judge waits for it", || state(&judge.id().to_string()) == Some('S'));
    interrupt(judge, Signal::KILL);
    for pid in folder.read("pids").split_whitespace() {
        wait_until("the solution ends", || matches!(state(pid), None | Some('Z')));
    }
}

#[test]
fn ctrl_c_while_shrinking_keeps_the_smallest_input_so_far() {
    let folder = Folder::new();
    // The first run and its rerun crash, and the third, without a `[`, hangs.
    let output = interrupt(start(&folder, "", "fork crash hang-otherwise", 3), Signal::INT);
    assert_eq!(output.status.signal(), Some(Signal::INT.as_raw()));
    assert_has(&String::from_utf8(output.stdout).unwrap(), "runs: it was interrupted");
    assert_has(&folder.read("failing.in"), "\n[\n");
    assert_nothing_runs(&folder);
}

#[test]
fn ctrl_c_while_shrinking_a_hang_keeps_an_input_that_hangs() {
    let folder = Folder::new();
    // From the third run on, the slow start outlasts the short timeout on any input.
    let output = interrupt(start(&folder, "--timeout 2", "fork slow-start hang", 4), Signal::INT);
    assert_has(&String::from_utf8(output.stdout).unwrap(), "still running after 2 s");
    assert_has(&folder.read("failing.in"), "\n[\n");
}
