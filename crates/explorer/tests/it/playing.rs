//! Whole expeditions, from the form to the report.

use std::fs;

use explorer::rules::{Action, Cell, Direction, Expedition, Outcome, Plan};
use serde_json::json;
use tempfile::tempdir;
use termio::testing::{assert_contains, keys};

use crate::bot::{Bot, Strategy};
use crate::driver::{self, SKIP_FORM, home_facing, launch, quit, resume, wait_for_turn, win_round};
use crate::home;
use crate::real_time::in_real_time;

/// The keys with which the bot wins this world without a fight, if it does.
fn peaceful_win(seed: u64) -> Option<(u64, String, Expedition)> {
    let mut expedition = Expedition::begin(Plan { seed, ..driver::plan() }, 0);
    let (mut keys, mut bot) = (String::new(), Bot::new(Strategy::NeverFights, seed));
    while expedition.outcome().is_none() {
        let action = bot.choose(&expedition);
        expedition.act(action);
        keys.push(match action {
            Action::Move(Direction::North) => 'w',
            Action::Move(Direction::East) => 'd',
            Action::Move(Direction::South) => 's',
            Action::Move(Direction::West) => 'a',
            Action::Wait => '.',
            Action::Whistle => 'c',
            Action::Use(_) => unreachable!("only a journey has relics"),
        });
    }
    (expedition.outcome() == Some(Outcome::Won)).then_some((seed, keys, expedition))
}

#[test]
fn the_careful_bot_wins_most_worlds() {
    let play = |seed| {
        Bot::new(Strategy::Careful, seed)
            .play(&mut Expedition::begin(Plan { seed, ..driver::plan() }, 0))
    };
    assert!((1..=5).map(play).filter(|&outcome| outcome == Outcome::Won).count() >= 3);
}

#[test]
fn a_win_then_a_death_in_the_same_world_then_a_new_form() {
    let (home, (seed, route, expected)) =
        (tempdir().unwrap(), (1..).find_map(peaceful_win).unwrap());
    let mut pty = launch(home.path(), &format!("--seed {seed}")).spawn();
    pty.wait_for("New expedition");
    pty.send("Łucja\t太郎\t20");
    pty.wait_for("50 to 150");
    pty.send("\r100\r");
    pty.wait_for("Łucja · 太郎");
    pty.send(&route);
    pty.wait_for("Victory!");
    pty.wait_for("Place 1 of 1");
    pty.wait_for(&format!("{:.1}", expected.tally().score().points()));

    driver::press_after_reading(&mut pty, "r");
    wait_for_turn(&pty, 0);
    pty.send(&".".repeat(150));
    pty.wait_for("You died of hunger.");
    pty.wait_for("Place 2 of 2");
    pty.send("n");
    pty.wait_until("the form as last time", |text| {
        text.contains("a new one") && text.contains("Łucja")
    });

    let scores = home::scores(home.path());
    let facts =
        scores.iter().map(|score| json!([score["cause"], score["steps"], score["retried"]]));
    assert!(
        facts.eq([json!(["treasures", expected.tally().steps, false]), json!(["hunger", 0, true])])
    );
    assert!(driver::saves(home.path()).is_empty());
    assert_eq!(fs::read_dir(home.path().join("explorer/reports")).unwrap().count(), 2);
}

#[test]
fn a_fight_is_won_in_three_rounds_and_the_report_is_written() {
    in_real_time(|| {
        let home = home_facing(
            &[[Cell::ENEMY].as_slice(), &[Cell::Treasure; 5]].concat(),
            driver::assisted_plan(),
        );
        let mut pty = resume(home.path());
        pty.send("d");
        for round in 1..=3 {
            pty.wait_for(&format!("round {round} of 3"));
            pty.wait_for(&format!("You have {} ms", 12_500 - 2500 * round));
            win_round(&mut pty, "NOW!");
        }
        wait_for_turn(&pty, 1);
        pty.send("ddddd");
        pty.wait_for("551.2");
        assert!(quit(pty).contains("Report written to"));

        let report = fs::read_to_string(home.path().join("explorer/reports/trial.txt")).unwrap();
        let parts = ["Victory!", "assist ×10", "best ", "   1  The enemy is defeated.", "551.2"];
        assert_contains(&report, &parts);
        let mut pty = launch(home.path(), "resume").spawn();
        assert_eq!(pty.wait_for_exit().exit_code(), 2);
        assert!(pty.text().contains("no saved expedition"));
    });
}

#[test]
fn the_void_speaks_polish_on_a_polish_system() {
    let home = tempdir().unwrap();
    let arguments =
        "--name Ola --expedition Skraj --health 50 --start -100,10 --assist 10 --seed 1";
    let mut pty = launch(home.path(), arguments).env("LANG", "pl_PL.UTF-8").spawn();
    pty.wait_for("V V @");
    pty.send(keys::LEFT);
    win_round(&mut pty, "TERAZ!");
    pty.wait_for("Odzyskujesz równowagę.");
    pty.wait_for("-100, 10");
}

#[test]
fn a_live_world_goes_on_by_itself() {
    let home = tempdir().unwrap();
    let mut pty = launch(home.path(), &format!("{SKIP_FORM} --live=50")).spawn();
    pty.wait_for("first key");
    pty.send(".");
    pty.wait_for("You died of hunger.");
    assert_eq!(home::scores(home.path())[0]["live_ms"], json!(50));
}

#[test]
fn the_daily_world_is_that_of_the_utc_date() {
    let today = || jiff::Timestamp::now().strftime("%Y%m%d").to_string();
    // At any hour, one of these zones is on another date than UTC.
    for zone in ["<+14>-14", "<-12>+12"] {
        let (home, before) = (tempdir().unwrap(), today());
        let launch = launch(home.path(), "--daily --name Ada --expedition Today");
        let pty = launch.env("TZ", zone).spawn();
        wait_for_turn(&pty, 0);
        quit(pty);
        let plan = driver::saves(home.path())[0].plan().clone();
        assert!([before, today()].contains(&plan.seed.to_string()));
        let (title, seed) = (plan.title.clone(), plan.seed);
        assert_eq!(plan, Plan { title, seed, daily: true, ..driver::plan() });
    }
}

#[test]
fn a_daily_with_challenges_is_marked_and_leaves_a_line_to_send() {
    let home = tempdir().unwrap();
    let mut pty =
        launch(home.path(), "--daily --name Ada --expedition Today --challenge peace,FOG").spawn();
    wait_for_turn(&pty, 0);
    pty.send(&".".repeat(150));
    pty.wait_for("You died of hunger.");
    assert!(quit(pty).contains(": treasures 0/5, steps 0, streak 1 (fog, peace)"));
    let entry = &home::scores(home.path())[0];
    assert_eq!(
        (&entry["challenges"], &entry["false_starts"]),
        (&json!(["fog", "peace"]), &json!(0))
    );
    assert!(entry["par"].as_u64() >= Some(5) && entry["turns"].as_u64() >= Some(20), "{entry}");
    assert!(home::output(home.path(), "scores --daily").contains("Streak of Ada: 1 day."));
}
