//! Coming back, and everything that can go wrong with the files.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::thread;
use std::time::Instant;

use explorer::rules::{Cell, Pace, Plan};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use tempfile::tempdir;
use termio::testing::{Launch, Signal, keys};

use crate::driver::{self, SKIP_FORM, home_facing, launch, prose, quit, resume, wait_for_turn};
use crate::home::{self, fixture, put};

#[test]
fn a_save_of_format_1_plays_on() {
    let home = tempdir().unwrap();
    put(home.path(), "saves/old.json", &fixture("format-1/save.json"));
    let mut pty = resume(home.path());
    assert!(wait_for_turn(&pty, 110).contains("Łucja · Północ"));
    pty.send(".");
    assert!(quit(pty).contains("explorer resume"));
    assert_eq!(driver::saves(home.path())[0].turn(), 111);
}

#[test]
fn a_save_of_format_2_plays_on_with_its_challenges() {
    let home = tempdir().unwrap();
    put(home.path(), "saves/old.json", &fixture("format-2/save.json"));
    let before = driver::saves(home.path());
    let pty = resume(home.path());
    pty.wait_for("hunters, fog");
    quit(pty);
    assert_eq!(driver::saves(home.path())[0].journal(), before[0].journal());
    assert!(driver::saves(home.path())[0].explored().eq(before[0].explored()));
}

#[test]
fn a_save_is_offered_and_only_deleted_when_asked_twice() {
    let home = home_facing(&[], Plan { live: Some(Pace::MAX), ..driver::plan() });
    let mut pty = launch(home.path(), SKIP_FORM).spawn();
    pty.wait_for("Continue a saved expedition?");
    pty.send("wxxs\r.");
    wait_for_turn(&pty, 1);
    quit(pty);
    assert_eq!(driver::saves(home.path()).len(), 2);

    let mut pty = launch(home.path(), "").spawn();
    pty.wait_for("Continue a saved expedition?");
    pty.send("sx\r\r");
    // The second Enter was ignored, or `x` would not ask about the other save.
    pty.send("x");
    pty.wait_for("Delete “Trial” for good?");
    pty.send("x\r");
    assert!(wait_for_turn(&pty, 1).contains("retried"));
    quit(pty);
    assert_eq!(driver::saves(home.path()).len(), 1);
}

#[test]
fn a_kill_keeps_the_last_tenth_turn_at_least() {
    let home = tempdir().unwrap();
    let mut pty = launch(home.path(), SKIP_FORM).spawn();
    wait_for_turn(&pty, 0);
    pty.send(&".".repeat(39));
    wait_for_turn(&pty, 39);
    pty.signal(Signal::KILL);
    pty.wait_for_exit();
    assert!(driver::saves(home.path())[0].turn() >= 30);
}

#[test]
fn a_pause_saves_every_turn() {
    let home = tempdir().unwrap();
    let mut pty = launch(home.path(), SKIP_FORM).spawn();
    wait_for_turn(&pty, 0);
    pty.send("...");
    pty.eventually("a save", |_| driver::saves(home.path()).iter().any(|save| save.turn() == 3));
}

#[test]
fn a_kill_at_any_moment_leaves_a_save_that_opens_or_a_score() {
    let old_scores = fixture("format-1/scores.json");
    // Starving saves four times or so, and then ends the expedition.
    let start_starving = || {
        let home = home_facing(&[], driver::plan());
        put(home.path(), "scores.json", &old_scores);
        let mut pty = resume(home.path());
        pty.send(&".".repeat(150));
        (home, pty, Instant::now())
    };
    let (home, pty, start) = start_starving();
    pty.wait_for("You died");
    let (lifetime, scores_at_the_end) = (start.elapsed(), home::scores(home.path()).len());

    let mut random = Pcg32::seed_from_u64(1);
    for _ in 0..std::env::var("KILLS").map_or(40, |kills| kills.parse().unwrap()) {
        let (home, mut pty, _) = start_starving();
        thread::sleep(lifetime.mul_f64(random.random()));
        pty.signal(Signal::KILL);
        pty.wait_for_exit();
        let (saves, scores) = (driver::saves(home.path()), home::scores(home.path()).len());
        match saves.first().map(|save| save.outcome()) {
            None => assert_eq!(scores, scores_at_the_end),
            Some(None) => assert_eq!(scores, scores_at_the_end - 1),
            Some(Some(_)) => {
                assert!(!launch(home.path(), "resume").spawn().wait_for_exit().success());
                assert_eq!(home::scores(home.path()).len(), scores_at_the_end);
            }
        }
        let has_report = home.path().join("explorer/reports/trial.txt").exists();
        assert_eq!(has_report, driver::saves(home.path()).is_empty());
    }
}

#[test]
fn two_copies_finishing_at_once_both_get_their_entry() {
    let home = tempdir().unwrap();
    let mut copies = [(); 2].map(|()| launch(home.path(), SKIP_FORM).spawn());
    copies.iter().for_each(|pty| _ = wait_for_turn(pty, 0));
    copies.iter_mut().for_each(|pty| pty.send(&".".repeat(150)));
    copies.iter().for_each(|pty| _ = pty.wait_for("in the scores"));
    assert_eq!(home::scores(home.path()).len(), 2);
}

#[test]
fn a_damaged_save_is_reported_and_left_alone() {
    for (content, words) in home::damaged(&fixture("format-1/save.json")) {
        let home = tempdir().unwrap();
        let path = put(home.path(), "saves/old.json", &content);
        let mut pty = launch(home.path(), "resume").spawn();
        assert_eq!(pty.wait_for_exit().exit_code(), 2);
        assert!(String::from_utf8_lossy(&pty.output()).contains(words), "{}", pty.text());

        let mut pty = launch(home.path(), SKIP_FORM).spawn();
        pty.wait_until(words, |text| prose(text).contains(words));
        driver::press_after_reading(&mut pty, keys::ENTER);
        wait_for_turn(&pty, 0);
        quit(pty);
        assert_eq!(fs::read(path).unwrap(), content);
    }
}

#[test]
fn quitting_at_a_warning_starts_no_expedition() {
    let home = tempdir().unwrap();
    let damaged = put(home.path(), "saves/old.json", b"{");
    let mut pty = launch(home.path(), SKIP_FORM).spawn();
    pty.wait_for("Something is wrong");
    pty.send(keys::CTRL_C);
    assert!(pty.wait_for_exit().success());
    fs::remove_file(damaged).unwrap();
    assert!(driver::saves(home.path()).is_empty());
}

#[test]
fn damaged_scores_are_not_overwritten_by_a_result() {
    for (content, _) in home::damaged(&fixture("format-1/scores.json")) {
        let home = home_facing(&[Cell::Treasure; 5], driver::plan());
        let path = put(home.path(), "scores.json", &content);
        let mut pty = resume(home.path());
        pty.send("ddddd");
        pty.wait_for("The score is not recorded.");
        pty.send("q");
        assert_eq!(pty.wait_for_exit().exit_code(), 2);
        assert_eq!(fs::read(path).unwrap(), content);
    }
}

/// Plays on from a save in a folder that takes no writes.
fn assert_says_so_and_goes_on(home: &Path, launch: Launch) {
    let before = driver::saves(home);
    let mut pty = launch.spawn();
    wait_for_turn(&pty, 0);
    pty.send(&".".repeat(12));
    pty.wait_for("The expedition is not saved.");
    // The second `q` must not answer the question that the first one brings up.
    pty.send("qq");
    pty.wait_for("quit without saving");
    pty.send("x.");
    wait_for_turn(&pty, 13);
    pty.send(keys::CTRL_C);
    assert_eq!(pty.wait_for_exit().exit_code(), 2);
    assert!(pty.is_restored() && pty.text().contains("not saved"));
    assert!(driver::saves(home) == before);
}

#[test]
fn a_write_that_fails_half_way_keeps_the_old_save() {
    let home = home_facing(&[], driver::plan());
    // To a program, a limit on the size of files is much like a full disk.
    let script = "trap '' XFSZ; ulimit -f 8; exec \"$@\"";
    assert_says_so_and_goes_on(home.path(), launch(home.path(), "resume").through_shell(script));
}

#[test]
fn an_ending_that_cannot_be_stored_at_all_keeps_the_old_save() {
    let home = home_facing(&[Cell::Treasure; 5], driver::plan());
    let before = driver::saves(home.path());
    let script = "trap '' XFSZ; ulimit -f 0; exec \"$@\"";
    let mut pty = launch(home.path(), "resume").through_shell(script).spawn();
    wait_for_turn(&pty, 0);
    pty.send("ddddd");
    pty.wait_for("The score is not recorded.");
    pty.send("q");
    assert_eq!(pty.wait_for_exit().exit_code(), 2);
    assert!(driver::saves(home.path()) == before);
}

#[test]
fn a_read_only_folder_can_still_be_played_from() {
    let home = home_facing(&[], driver::plan());
    let saves = home.path().join("explorer/saves");
    let set_mode = |mode| fs::set_permissions(&saves, Permissions::from_mode(mode));
    set_mode(0o555).unwrap();
    // Root has to give up its right to write anywhere.
    let script =
        "[ $(id -u) = 0 ] && exec setpriv --bounding-set=-dac_override \"$@\"; exec \"$@\"";
    assert_says_so_and_goes_on(home.path(), launch(home.path(), "resume").through_shell(script));
    set_mode(0o755).unwrap();
}
