use std::time::Instant;

use super::*;
use crate::rules::Challenge::{Famine, Fog, Hunters, Peace};
use crate::rules::samples::{EAST, QUICK, expedition};
use crate::rules::{Answer, Hazard, Sky};

const WEST: Action = Action::Move(Direction::West);

fn enemies(expedition: &Expedition) -> Vec<(i32, i32)> {
    expedition.world.find(Cell::ENEMY).map(Into::into).collect()
}

fn last_event(expedition: &Expedition) -> Event {
    expedition.journal.last().unwrap().event
}

#[test]
fn a_hunter_closes_in_rests_every_third_turn_and_attacks_from_beside_the_hero() {
    let mut game = expedition(&["@...!"], &[Hunters]);
    for (before_rest, x) in [(2, 3), (1, 2), (0, 2), (2, 1)] {
        assert_eq!(game.turns_before_rest(), before_rest);
        game.act(Action::Wait);
        assert_eq!((enemies(&game), game.test()), (vec![(x, 0)], None));
    }
    game.act(Action::Wait);
    assert_eq!(game.test(), Some(Test::Fight(Round::First)));
    assert_eq!(last_event(&game), Event::Ambushed { damage: 20 });
}

#[test]
fn an_ambush_takes_no_step_and_no_second_turn() {
    let mut game = expedition(&["@!"], &[Hunters]);
    game.act(Action::Wait);
    let hunger = game.hunger;
    (0..3).for_each(|_| game.answer(QUICK));
    assert_eq!(game.health.get(), 80);
    assert_eq!((game.phase, game.hunger, game.turn), (Phase::Exploring, hunger, 1));
    assert_eq!(game.tally(), Tally { treasures: 0, enemies: 1, steps: 0 });
    assert_eq!(enemies(&game), []);
}

#[test]
fn striking_first_avoids_the_ambush_and_a_wrong_key_loses_the_round() {
    let mut game = expedition(&["@!"], &[Hunters]);
    game.act(EAST);
    game.answer(QUICK);
    game.answer(Answer::WrongKey);
    assert_eq!((game.phase, game.health.get(), game.enemies), (Phase::Exploring, 60, 1));
}

#[test]
fn a_hunter_is_outrun_in_the_open() {
    let mut game = expedition(&["!@"], &[Hunters]);
    assert_eq!(game.hunters(), [Position::new(-1, 0)]);
    (0..15).for_each(|_| game.act(EAST));
    assert_eq!((game.hunters(), game.tally().steps), (vec![], 15));
}

#[test]
fn a_guard_is_heard_but_hunts_only_once_its_door_is_open() {
    let mut game = expedition(&["...XXX", "@.J!TX", "...XXX"], &[Hunters, Fog]);
    assert_eq!(game.visibility(Position::new(3, 0)), Visibility::Visible(Cell::ENEMY));
    game.act(EAST);
    assert_eq!(game.hunters(), []);
    let mut patient = game.clone();
    game.act(EAST);
    assert_eq!(last_event(&game), Event::Ambushed { damage: 20 });

    patient.act(Action::Wait);
    patient.act(EAST);
    assert_eq!((patient.test(), patient.hunters().len()), (None, 1));
}

#[test]
fn only_the_fights_of_hunters_name_a_key_and_any_of_the_four() {
    let cues = |challenges: &[Challenge]| {
        let mut game = expedition(&["@!"], challenges);
        game.act(EAST);
        (0..50).filter_map(|_| game.attempt(Instant::now()).unwrap().cue()).collect::<Vec<_>>()
    };
    assert_eq!(cues(&[]), []);
    assert!(Direction::ALL.iter().all(|direction| cues(&[Hunters]).contains(direction)));
}

#[test]
fn in_fog_sight_is_one_cell_and_the_map_forgets() {
    let mut game = expedition(&["J@.T"], &[Fog]);
    let food = Position::new(-1, 0);
    assert_eq!(game.visibility(Position::new(2, 0)), Visibility::Unknown);
    (0..4).for_each(|_| game.act(EAST));
    game.turn = FOG_MEMORY - 1;
    game.act(EAST);
    assert_eq!(game.visibility(food), Visibility::Remembered(Cell::Food));
    game.act(EAST);
    assert_eq!(game.visibility(food), Visibility::Unknown);
}

#[test]
fn in_fog_the_only_weather_is_a_clear_sky() {
    let mut game = expedition(&["@"], &[Fog]);
    let mut skies = Vec::new();
    for _ in 0..1000 {
        game.roll_random_event();
        skies.extend(game.weather.take().map(|weather| weather.sky));
    }
    assert!(skies.contains(&Sky::Clear) && !skies.contains(&Sky::Fog));
}

#[test]
fn only_famine_changes_the_world() {
    let world = |challenge: Challenge| {
        let plan = Plan { challenges: challenge.into(), ..expedition(&["@"], &[]).plan };
        Expedition::begin(plan, 0).world
    };
    for challenge in Challenge::ALL {
        assert_eq!(world(challenge) == generate(1, Position::default()), challenge != Famine);
    }
}

#[test]
fn peace_has_no_fights_and_only_peace_has_a_whistle() {
    for (challenges, refused) in [([Peace], EAST), ([Fog], Action::Whistle)] {
        let mut game = expedition(&["@!"], &challenges);
        let before = game.clone();
        game.act(refused);
        assert!(game == before);
    }
}

#[test]
fn a_whistle_brings_a_guard_round_the_corner_once_its_door_is_open() {
    let mut boxed_in = expedition(&["...XXX", "@.J!TX", "...XXX"], &[Peace]);
    boxed_in.act(Action::Whistle);
    assert_eq!(last_event(&boxed_in), Event::Whistled { lured: 0 });

    let mut game = expedition(&["@", ".XXX", "..!TX", ".XXX"], &[Peace]);
    game.act(Action::Whistle);
    assert_eq!((enemies(&game), game.turn), (vec![(0, -1)], 1));
}

#[test]
fn in_peace_a_hunter_strikes_once_and_leaves_and_can_kill() {
    let mut game = expedition(&["!.@"], &[Hunters, Peace]);
    let mut weak = Expedition { health: Health::clamped(5), ..game.clone() };
    game.act(WEST);
    assert_eq!((game.phase, game.health.get(), game.enemies), (Phase::Exploring, 85, 0));
    assert_eq!(enemies(&game), []);
    weak.act(WEST);
    assert_eq!(weak.outcome(), Some(Outcome::Died(Hazard::Fight)));
}
