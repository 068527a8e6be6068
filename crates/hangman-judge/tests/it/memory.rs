//! `--run` with `--memory`.

use crate::run::Folder;
use crate::support::assert_has;

fn peak_mib(report: &str) -> u64 {
    let (_, rest) = report.split_once("Peak memory was ").unwrap();
    rest.split(' ').next().unwrap().parse().unwrap()
}

#[test]
fn a_quick_leak_a_slow_one_and_children_together_pass_the_limit() {
    // The slow leak takes at least 2.5 s to reach the limit, and each child holds only 60 MiB.
    for (timeout, behaviour) in [(100, "leak"), (2, "slow-leak"), (100, "hungry-children")] {
        let folder = Folder::new();
        let report = folder.report(&format!("--memory 100 --timeout {timeout}"), behaviour);
        assert!(report.starts_with("Memory limit exceeded in round 1"), "{report}");
        assert!(peak_mib(&report) > 100, "{report}");
        assert_has(&report, "the limit is 100 MiB.");
        assert!(folder.read("failing.in").ends_with(" 1\n[\n"), "{report}");
    }
}

#[test]
fn a_leak_on_the_largest_input_is_reported_with_the_whole_input() {
    let folder = Folder::new();
    let report = folder.report("--rounds 1 --memory 150", "leak-on-largest");
    assert!(report.starts_with("Memory limit exceeded on the largest input"), "{report}");
    assert!(folder.read("failing.in").starts_with("3000\n"));
}

#[test]
fn the_peak_is_reported_and_reserved_address_space_is_no_part_of_it() {
    let run = Folder::new().run("--rounds 1", "reserve leak-on-largest");
    assert_eq!(run.status, 0, "{run:?}");
    assert_has(&run.stdout, " MiB, of the 1024 MiB allowed.\n");
    assert!((200..300).contains(&peak_mib(&run.stdout)), "{run:?}");
}
