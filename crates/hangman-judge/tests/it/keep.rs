//! Where `--run` saves the failing input.

use crate::run::Folder;
use crate::support::assert_has;

const SHRUNK: &str = "1\nA 1\na\n";

#[test]
fn the_default_takes_the_next_free_name() {
    let folder = Folder::new();
    folder.write("failing.in", "1\nMINE 1\nm\n");
    for name in ["failing-2.in", "failing-3.in"] {
        assert_has(&folder.report("", "never-read"), &format!("It is saved as {name}:"));
        assert_eq!(folder.read(name), SHRUNK);
    }
    assert_eq!(folder.read("failing.in"), "1\nMINE 1\nm\n");
}

#[test]
fn a_file_that_is_no_input_is_refused_before_the_first_round() {
    for content in ["print(input())\n", "2\nA 1\na\n", "1\nA 1\na\nMy notes\n", "0\n1\n2\n"] {
        let folder = Folder::new();
        folder.write("sol.py", content);
        let run = folder.run("--keep sol.py", "never-read");
        assert_eq!((run.status, run.stdout.as_str()), (2, ""));
        assert!(run.stderr.starts_with("hangman-judge: --keep replaces only an input"), "{run:?}");
        assert_eq!(folder.read("sol.py"), content);
    }
    assert_has(&Folder::new().run("--keep .", "never-read").stderr, ". is a folder");
}

#[test]
fn an_input_is_replaced_after_a_notice() {
    let folder = Folder::new();
    folder.write("old.in", "1\nOLD 1\no\n");
    let run = folder.run("--keep old.in", "never-read");
    assert_has(&run.stderr, "will replace the one in old.in\nRound 1 of 100\n");
    assert_eq!((run.status, folder.read("old.in").as_str()), (1, SHRUNK));
}

#[test]
fn a_file_that_appears_during_the_run_is_left_alone() {
    let folder = Folder::new();
    let run = folder.run("--keep pids", "fork crash");
    assert_eq!(run.status, 2);
    assert_has(&run.stdout, "It could not be saved:");
    assert!(!folder.read("pids").contains('['));
}
