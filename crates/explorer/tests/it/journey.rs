//! Journeys in the real program.

use std::fs;

use explorer::rules::{Cell, Foe, Phase, Plan, Rank};
use serde_json::json;
use tempfile::tempdir;
use termio::testing::{Pty, Signal, keys};

use crate::driver::{self, SKIP_FORM, home_facing, launch, quit, resume, wait_for_turn};
use crate::home::{self, fixture, put};
use crate::real_time::in_real_time;

fn plan() -> Plan {
    Plan { rank: Some(Rank::MIN), ..driver::assisted_plan() }
}

/// Kills the game once it has saved a state that `is_due`, and resumes it.
fn kill_and_resume(mut pty: Pty, home: &std::path::Path, is_due: impl Fn(Phase) -> bool) -> Pty {
    let is_saved = || driver::saves(home).iter().any(|save| is_due(save.phase()));
    assert!((0..2000).any(|_| is_saved()), "it was never saved");
    pty.signal(Signal::KILL);
    pty.wait_for_exit();
    launch(home, "resume").spawn()
}

#[test]
fn a_kill_while_choosing_a_relic_or_a_land_leads_back_to_the_same_offer() {
    let home = home_facing(&[Cell::Treasure; 5], plan());
    let whole = |pty: &Pty, title: &str| {
        pty.wait_until(title, |text| {
            text.contains(title) && text.contains("confirm") && text.contains("and quit")
        })
    };
    let mut pty = resume(home.path());
    for count in 1..=5 {
        let title = format!("Treasure {count} of 15");
        pty.send("d");
        let offer = whole(&pty, &title);
        pty = kill_and_resume(pty, home.path(), |phase| matches!(phase, Phase::Offered(_)));
        assert_eq!(whole(&pty, &title), offer);
        pty.send("sss");
        driver::press_after_reading(&mut pty, keys::ENTER);
        pty.wait_for(if count < 5 { "You leave the relics" } else { "Where next?" });
    }
    let ways = whole(&pty, "Where next?");
    let mut pty = kill_and_resume(pty, home.path(), |phase| matches!(phase, Phase::Crossroads(_)));
    assert_eq!(whole(&pty, "Where next?"), ways);
    driver::press_after_reading(&mut pty, keys::ENTER);
    pty.wait_for("land 2 of 3");
}

#[test]
fn a_kill_in_a_fight_undoes_neither_the_first_strike_nor_the_fight() {
    in_real_time(|| {
        let home = home_facing(&[Cell::Enemy(Foe::Snake)], plan());
        let mut pty = resume(home.path());
        pty.send(".");
        pty.wait_for("Snake: round 1 of 3");
        let pty =
            kill_and_resume(pty, home.path(), |phase| matches!(phase, Phase::Fighting { .. }));
        pty.wait_for("Snake: round 1 of 3");
        pty.wait_for("Health 80");
    });
}

#[test]
fn a_journey_of_format_3_plays_on_and_a_damaged_one_is_left_alone() {
    let (home, save) = (tempdir().unwrap(), fixture("format-3/save.json"));
    put(home.path(), "saves/old.json", &save);
    let mut pty = launch(home.path(), "resume --plain").spawn();
    pty.wait_for("land 3 of 3");
    pty.send("?");
    pty.wait_for("Enemies and steps earn nothing");
    quit(pty);

    let damaged =
        String::from_utf8(save).unwrap().replacen("\"lands\": [", "\"lands\": [\"ruins\",", 1);
    let path = put(home.path(), "saves/old.json", damaged.as_bytes());
    let mut pty = launch(home.path(), "resume").spawn();
    assert_eq!(pty.wait_for_exit().exit_code(), 2);
    assert!(pty.text().replace('\n', "").contains("damaged"), "{}", pty.text());
    assert_eq!(fs::read_to_string(path).unwrap(), damaged);
}

#[test]
fn journeys_of_format_3_have_their_own_table_and_open_the_ranks() {
    let home = tempdir().unwrap();
    let mut pty = launch(home.path(), "--journey --rank 2").spawn();
    assert_eq!(pty.wait_for_exit().exit_code(), 2);
    assert!(pty.text().contains("rank 2 is not open yet"));

    put(home.path(), "scores.json", &fixture("format-3/scores.json"));
    let listed: serde_json::Value =
        serde_json::from_str(&home::output(home.path(), "scores --journey --json")).unwrap();
    assert_eq!((&listed[0]["won"], &listed[0]["treasures"]), (&json!(true), &json!(15)));
    assert_eq!(listed[0]["journey"]["lands"].as_array().unwrap().len(), 3);
    assert!(home::scores(home.path()).is_empty());
    let pty = launch(home.path(), "--journey --rank 2 --name Ada --expedition Far").spawn();
    pty.wait_for("journey, rank 2");
}

#[test]
fn a_printed_map_and_a_save_deleted_in_an_earlier_run_both_mark_the_result() {
    let home = home_facing(&[], driver::plan());
    let mut pty = launch(home.path(), "").spawn();
    pty.wait_for("Continue a saved");
    pty.send("x");
    driver::press_after_reading(&mut pty, keys::ENTER);
    pty.wait_for("New expedition");
    pty.send(keys::CTRL_C);
    pty.wait_for_exit();

    let mut pty = launch(home.path(), SKIP_FORM).spawn();
    wait_for_turn(&pty, 0);
    home::output(home.path(), "map --seed 1");
    pty.send(&".".repeat(150));
    pty.wait_for("retried, map seen");
    let entry = &home::scores(home.path())[0];
    assert_eq!((&entry["retried"], &entry["mapped"]), (&json!(true), &json!(true)));
}
