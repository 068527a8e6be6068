use std::{fs, thread};

use explorer::rules::{Action, Cell, Expedition, Plan, StartingHealth};
use jiff::Timestamp;
use serde_json::json;
use tempfile::TempDir;

use super::*;
use crate::samples;

const FIVE_TREASURES: [Cell; 5] = [Cell::Treasure; 5];

fn empty_store() -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path().join("explorer"));
    (folder, store)
}

fn new_slot(store: &Store) -> Slot {
    store.new_slot(store.saved_games().latest)
}

fn ending(store: &Store, expedition: &Expedition) -> Ending {
    let (slot, debrief) = (store.new_slot(Timestamp::MIN), expedition.debrief().unwrap());
    Ending { slot, expedition: expedition.clone(), debrief, at: Timestamp::now() }
}

fn file(store: &Store, ending: &mut Ending) -> StoreResult {
    store.finish(ending, |_, _| "A report".to_owned())
}

fn finish(store: &Store, expedition: &Expedition) -> Result<Ranking, StoreError> {
    file(store, &mut ending(store, expedition)).ranking
}

/// Finishes the one pending ending, and checks that its score and report are all that is left.
fn assert_finishes_now(store: &Store) {
    let mut saved = store.saved_games();
    assert!(saved.saves.is_empty());
    assert!(file(store, &mut saved.endings[0]).is_complete());
    let files = |folder: &str| fs::read_dir(store.folder.join(folder)).unwrap().count();
    assert_eq!(
        (store.history().unwrap().records.len(), files("reports"), files("saves")),
        (1, 1, 0)
    );
}

#[test]
fn saves_come_back_whole_and_the_latest_first() {
    let (_folder, store) = empty_store();
    let (first, mut second) = (samples::in_progress(), samples::facing(&[], samples::plan()));
    second.act(Action::Wait);
    for expedition in [&first, &second] {
        new_slot(&store).write(expedition).unwrap();
    }
    let loaded = store.saved_games().saves.into_iter().map(|save| save.claim().unwrap().1);
    assert!(loaded.eq([second, first]));
}

#[test]
fn a_save_being_played_is_not_offered_to_a_second_copy() {
    let (_folder, store) = empty_store();
    new_slot(&store).write(&samples::in_progress()).unwrap();
    let save = store.saved_games().saves.remove(0);
    let playing = save.claim().unwrap();
    assert!(store.saved_games().saves.is_empty());
    assert!(matches!(save.claim(), Err(StoreError { kind: ErrorKind::InUse, .. })));
    drop(playing);
    assert_eq!(store.saved_games().saves.len(), 1);
}

#[test]
fn a_second_attempt_marks_itself_and_the_first_one_that_it_scouts_for() {
    let (_folder, store) = empty_store();
    let (mut first, mut second) = (samples::plan(), samples::plan());
    store.note_begun(&mut first, &[]);
    store.note_begun(&mut second, &[]);
    assert_eq!((first.retried, second.retried), (false, true));
    finish(&store, &samples::ended(&FIVE_TREASURES, first)).unwrap();
    assert!(store.history().unwrap().records[0].plan.retried);
}

#[test]
fn a_personal_best_beats_all_of_that_heros_own_and_is_never_last() {
    let (_folder, store) = empty_store();
    let other_hero = Plan { hero: "Jan".parse().unwrap(), ..samples::plan() };
    let third_hero = Plan { hero: "Ola".parse().unwrap(), ..samples::plan() };
    let runs = [
        (samples::ended(&[Cell::Obstacle], samples::plan()), 1, false),
        (samples::ended(&[Cell::Treasure; 4], samples::plan()), 1, true),
        (samples::ended(&FIVE_TREASURES, samples::plan()), 1, true),
        (samples::ended(&FIVE_TREASURES, samples::plan()), 2, false),
        (samples::ended(&[Cell::Treasure], other_hero), 4, true),
        (samples::ended(&[Cell::Obstacle], third_hero), 6, false),
    ];
    for (among, (expedition, place, is_personal_best)) in (1..).zip(&runs) {
        let ranking = finish(&store, expedition).unwrap();
        assert_eq!(
            (ranking.place, ranking.among, ranking.is_personal_best),
            (*place, among, *is_personal_best)
        );
    }
    assert!(store.saved_games().saves.is_empty());

    let (_folder, store) = empty_store();
    finish(&store, &runs[2].0).unwrap();
    assert!(
        !finish(&store, &runs[4].0).unwrap().is_personal_best,
        "it has a treasure, but is last"
    );
}

#[test]
fn a_death_with_more_points_still_ranks_below_a_win() {
    let (_folder, store) = empty_store();
    let plan = Plan { health: StartingHealth::MAX, ..samples::plan() };
    let death = samples::ended(&[[Cell::Treasure; 4].as_slice(), &[Cell::ENEMY; 3]].concat(), plan);
    let win = samples::ended(&FIVE_TREASURES, samples::plan());
    assert!(death.tally().score() > win.tally().score());
    finish(&store, &win).unwrap();
    assert_eq!(finish(&store, &death).unwrap().place, 2);
}

#[test]
fn many_finishing_at_once_all_get_their_entry() {
    let (_folder, store) = empty_store();
    let win = samples::ended(&FIVE_TREASURES, samples::plan());
    thread::scope(|scope| {
        for _ in 0..12 {
            scope.spawn(|| finish(&store, &win).unwrap());
        }
    });
    assert_eq!(store.history().unwrap().records.len(), 12);
}

#[test]
fn an_ending_cut_short_is_entered_once_and_never_resumed() {
    let win = samples::ended(&FIVE_TREASURES, samples::plan());
    for was_recorded in [false, true] {
        let (_folder, store) = empty_store();
        let mut ending = ending(&store, &win);
        if was_recorded {
            store.record(&ending).unwrap();
        }
        ending.slot.write(&win).unwrap();
        drop(ending);
        assert_finishes_now(&store);
    }
}

#[test]
fn an_ending_waits_until_its_score_and_its_report_can_be_written() {
    for obstacle in ["scores.json", "reports"] {
        let (_folder, store) = empty_store();
        let obstacle = store.folder.join(obstacle);
        json_file::write_text(&obstacle, "{\"format\": 1, \"exped").unwrap();
        let win = samples::ended(&FIVE_TREASURES, samples::plan());
        assert!(!file(&store, &mut ending(&store, &win)).is_complete());
        fs::remove_file(obstacle).unwrap();
        assert_finishes_now(&store);
    }
}

#[test]
fn an_older_state_of_a_finished_expedition_is_not_offered() {
    let (_folder, store) = empty_store();
    let mut ending = ending(&store, &samples::ended(&FIVE_TREASURES, samples::plan()));
    assert!(file(&store, &mut ending).is_complete());
    ending.slot.write(&samples::facing(&FIVE_TREASURES, samples::plan())).unwrap();
    drop(ending);
    assert!(store.saved_games().saves.is_empty());
}

#[test]
fn the_save_played_last_comes_first_though_the_clock_has_gone_back() {
    let (_folder, store) = empty_store();
    let seeds =
        || store.saved_games().saves.iter().map(|save| save.summary.plan.seed).collect::<Vec<_>>();
    let expedition = |seed| samples::facing(&[], Plan { seed, ..samples::plan() });
    let tomorrow = Timestamp::now() + jiff::SignedDuration::from_hours(24);
    new_slot(&store).write_with_time(&expedition(1), tomorrow).unwrap();
    new_slot(&store).write(&expedition(2)).unwrap();
    assert_eq!(seeds(), [2, 1]);
    assert!(store.saved_games().saves.iter().all(|save| save.saved_at < tomorrow));

    let (mut slot, resumed) = store.saved_games().saves[1].claim().unwrap();
    slot.write(&resumed).unwrap();
    drop(slot);
    assert_eq!(seeds(), [1, 2]);
}

#[test]
fn of_many_saves_only_the_latest_are_read_past_their_summary() {
    let (_folder, store) = empty_store();
    let name: explorer::rules::Name = "🧭".repeat(40).parse().unwrap();
    let challenges = explorer::rules::Challenges::ALL;
    let longest =
        samples::facing(&[], Plan { challenges, ..Plan::standard(name.clone(), name, u64::MAX) });
    let format_1 = fs::read(samples::fixture("format-1/save.json")).unwrap();
    for _ in 0..11 {
        let later_than_the_fixture =
            store.saved_games().latest.max("2030-01-01T00:00:00Z".parse().unwrap());
        store.new_slot(later_than_the_fixture).write(&longest).unwrap();
    }
    let oldest = store.saved_games().saves.pop().unwrap().path;
    // Cut short, so that reading either whole would fail.
    fs::write(&oldest, &fs::read(&oldest).unwrap()[..5000]).unwrap();
    fs::write(store.folder.join("saves/old.json"), &format_1[..5000]).unwrap();

    let saved = store.saved_games();
    assert_eq!((saved.saves.len(), saved.errors.len()), (12, 0));
    assert_eq!(
        (&saved.saves[10].summary.plan, saved.saves[11].summary.turn),
        (longest.plan(), 110)
    );
    assert!(matches!(saved.saves[10].claim(), Err(StoreError { kind: ErrorKind::Damaged(_), .. })));
}

#[test]
fn scores_of_format_1_are_kept_whole_when_another_is_added() {
    let (_folder, store) = empty_store();
    let path = store.folder.join("scores.json");
    let released = fs::read_to_string(samples::fixture("format-1/scores.json")).unwrap();
    json_file::write_text(&path, &released).unwrap();
    let before = store.history().unwrap().records;
    finish(&store, &samples::ended(&FIVE_TREASURES, samples::plan())).unwrap();
    let after = store.history().unwrap().records;
    assert_eq!(format!("{:?}", &after[..4]), format!("{before:?}"));
    assert_eq!((after[3].par, after[4].par, after[4].turns), (None, Some(5), Some(5)));
}

#[test]
fn the_stored_notes_of_seen_worlds_still_mark_them() {
    let store = Store::at(samples::fixture("format-3"));
    let plan = |seed| Plan { seed, ..samples::plan() };
    assert!(store.was_mapped(&plan(1)) && !store.was_mapped(&plan(2)));
    assert!(store.was_retried(&plan(2)) && !store.was_retried(&plan(1)));

    let (_folder, store) = empty_store();
    for name in ["seen/2.expedition", "seen/3.journey"] {
        let note = fs::read_to_string(samples::fixture("format-3").join(name)).unwrap();
        json_file::write_text(&store.folder.join(name), &note).unwrap();
    }
    let journey = Plan { rank: Some(explorer::rules::Rank::MIN), ..plan(3) };
    for (mut plan, is_retried) in [(plan(2), true), (journey, true), (plan(3), false)] {
        store.note_begun(&mut plan, &[]);
        assert_eq!(plan.retried, is_retried);
    }
}

#[test]
fn a_save_that_has_the_name_of_a_finished_one_gets_a_report_of_its_own() {
    let (_folder, store) = empty_store();
    let path = store.folder.join("saves/mine.json");
    for (seed, report) in [(1, "mine.txt"), (2, "mine-2.txt")] {
        let win = samples::ended(&FIVE_TREASURES, Plan { seed, ..samples::plan() });
        let save = json!({"format": 2, "saved_at": Timestamp::UNIX_EPOCH, "expedition": win});
        json_file::write_text(&path, &save.to_string()).unwrap();
        let stored = file(&store, &mut store.saved_games().endings[0]);
        assert!(stored.report.unwrap().ends_with(report));
    }
}

/// A `rand` that samples differently would change the future of every saved expedition.
#[test]
fn a_released_save_plays_on_as_it_did_in_release_1_1() {
    let mut expedition = samples::in_progress();
    (0..12).for_each(|_| expedition.act(Action::Wait));
    let state = &serde_json::to_value(&expedition).unwrap()["turn_chance"]["state"];
    assert_eq!((expedition.hunger().get(), state), (52, &json!(3_377_877_056_588_678_740_u64)));
}
