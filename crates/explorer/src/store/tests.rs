use std::{fs, thread};

use explorer::rules::{Action, Cell, Expedition, Plan, StartingHealth};
use tempfile::TempDir;

use super::*;
use crate::samples;

const FIVE_TREASURES: [Cell; 5] = [Cell::Treasure; 5];

fn empty_store() -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path().join("explorer"));
    (folder, store)
}

fn ending(store: &Store, expedition: &Expedition) -> Ending {
    let (slot, outcome) = (store.new_slot(), expedition.outcome().unwrap());
    Ending { slot, expedition: expedition.clone(), outcome, at: jiff::Timestamp::now() }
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
    assert_eq!((store.scores().unwrap().len(), files("reports"), files("saves")), (1, 1, 0));
}

#[test]
fn saves_come_back_whole_and_the_latest_first() {
    let (_folder, store) = empty_store();
    let (first, mut second) = (samples::in_progress(), samples::facing(&[], samples::plan()));
    second.act(Action::Wait);
    for expedition in [&first, &second] {
        store.new_slot().write(expedition).unwrap();
    }
    let loaded = store.saved_games().saves.into_iter().map(|save| save.claim().unwrap().1);
    assert!(loaded.eq([second, first]));
}

#[test]
fn a_save_being_played_is_not_offered_to_a_second_copy() {
    let (_folder, store) = empty_store();
    store.new_slot().write(&samples::in_progress()).unwrap();
    let save = store.saved_games().saves.remove(0);
    let playing = save.claim().unwrap();
    assert!(store.saved_games().saves.is_empty());
    assert!(matches!(save.claim(), Err(StoreError { cause: ErrorKind::InUse, .. })));
    drop(playing);
    assert_eq!(store.saved_games().saves.len(), 1);
}

#[test]
fn a_personal_best_beats_all_of_that_heros_own() {
    let (_folder, store) = empty_store();
    let other_hero = Plan { hero: "Jan".parse().unwrap(), ..samples::plan() };
    let runs = [
        (samples::ended(&[Cell::Obstacle], samples::plan()), 1, false),
        (samples::ended(&[Cell::Treasure; 4], samples::plan()), 1, true),
        (samples::ended(&FIVE_TREASURES, samples::plan()), 1, true),
        (samples::ended(&FIVE_TREASURES, samples::plan()), 2, false),
        (samples::ended(&[Cell::Treasure], other_hero), 4, true),
    ];
    for (among, (expedition, place, is_personal_best)) in (1..).zip(&runs) {
        let expected = Ranking { place: *place, among, is_personal_best: *is_personal_best };
        assert_eq!(finish(&store, expedition).unwrap(), expected);
    }
    assert!(store.saved_games().saves.is_empty());
}

#[test]
fn a_death_with_more_points_still_ranks_below_a_win() {
    let (_folder, store) = empty_store();
    let plan = Plan { health: StartingHealth::MAX, ..samples::plan() };
    let death = samples::ended(&[[Cell::Treasure; 4].as_slice(), &[Cell::Enemy; 3]].concat(), plan);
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
    assert_eq!(store.scores().unwrap().len(), 12);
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
