use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use super::*;
use crate::rules::samples::{self, EAST, QUICK};
use crate::rules::{Answer, Hazard, Sky, Stage};

fn plan(seed: u64, start: Position) -> Plan {
    Plan { seed, start, ..samples::plan() }
}

/// An empty world but for these cells east of the hero. Seed 1 brings no event in ten turns.
fn facing(cells: &[Cell]) -> Expedition {
    let row: String = cells.iter().map(|cell| cell.symbol()).collect();
    samples::expedition(&[&format!("@{row}")], &[])
}

fn at_the_edge() -> Expedition {
    Expedition::begin_in(World::from_fn(|_| Cell::Empty), plan(1, Position::new(100, 0)), 0)
}

/// Every value that `trial` gives over many random streams.
fn values(start: &Expedition, trial: impl Fn(&mut Expedition) -> i32) -> BTreeSet<i32> {
    let run = |seed| {
        let mut expedition = start.clone();
        expedition.turn_random = Random::new(seed, Stream::Turns);
        trial(&mut expedition)
    };
    (0..300).map(run).collect()
}

#[test]
fn a_step_moves_and_counts_but_a_wait_does_not() {
    let mut expedition = facing(&[]);
    for action in [EAST, Action::Wait, Action::Move(Direction::North)] {
        expedition.act(action);
    }
    assert_eq!(expedition.position(), Position::new(1, 1));
    assert_eq!((expedition.tally().steps, expedition.turn()), (2, 3));
}

#[test]
fn an_obstacle_costs_ten_and_is_solid() {
    let mut expedition = facing(&[Cell::Obstacle]);
    expedition.act(EAST);
    expedition.act(EAST);
    assert_eq!((expedition.health.get(), expedition.tally().steps), (80, 0));
    assert!(expedition.hunger.get() <= 96);
}

#[test]
fn food_gives_25_to_55_up_to_full_and_is_used_up() {
    let meal = |expedition: &mut Expedition| {
        expedition.act(EAST);
        assert_eq!(expedition.world.cell(Position::new(1, 0)), Cell::Empty);
        let Event::Ate { gain } = expedition.journal[0].event else { panic!("no meal") };
        gain
    };
    let mut start = facing(&[Cell::Food]);
    start.hunger = Hunger::clamped(10);
    assert_eq!(values(&start, meal), (25..=55).collect());
    start.hunger = Hunger::clamped(90);
    assert_eq!(values(&start, meal), [10].into());
}

#[test]
fn hunger_falls_by_2_to_5_and_at_zero_costs_5_health() {
    let mut expedition = facing(&[]);
    let fall = |expedition: &mut Expedition| {
        expedition.act(Action::Wait);
        100 - expedition.hunger.get()
    };
    assert_eq!(values(&expedition, fall), (2..=5).collect());
    expedition.hunger = Hunger::clamped(2);
    for health in [95, 90] {
        expedition.act(Action::Wait);
        assert_eq!((expedition.hunger.get(), expedition.health.get()), (0, health));
    }
}

#[test]
fn the_fifth_treasure_wins_before_hunger_can_kill() {
    let mut expedition = facing(&[Cell::Treasure; 6]);
    (0..4).for_each(|_| expedition.act(EAST));
    assert_eq!(expedition.outcome(), None);
    (expedition.health, expedition.hunger) = (Health::clamped(5), Hunger::MIN);
    expedition.act(EAST);
    expedition.act(EAST);
    assert_eq!((expedition.outcome(), expedition.health.get()), (Some(Outcome::Won), 5));
    assert_eq!(expedition.tally(), Tally { treasures: 5, enemies: 0, steps: 5 });
}

#[test]
fn each_hazard_can_kill_and_is_named() {
    let hazards = [
        (facing(&[Cell::Obstacle]), Hazard::Obstacle),
        (facing(&[Cell::ENEMY]), Hazard::Fight),
        (facing(&[]), Hazard::Hunger),
        (at_the_edge(), Hazard::Void),
    ];
    for (mut expedition, hazard) in hazards {
        (expedition.health, expedition.hunger) = (Health::clamped(5), Hunger::MIN);
        expedition.act(EAST);
        expedition.answer(Answer::TooSlow);
        assert_eq!(expedition.outcome(), Some(Outcome::Died(hazard)));
        assert_eq!((expedition.health.get(), expedition.enemies), (0, 0));
    }
}

#[test]
fn a_fight_ends_at_the_first_slow_round_and_surviving_it_is_a_victory() {
    for (quick_rounds, health) in [(0, 40), (1, 60), (2, 80), (3, 100)] {
        let mut expedition = facing(&[Cell::ENEMY]);
        expedition.act(EAST);
        for &round in &Round::ALL[..quick_rounds] {
            assert_eq!(expedition.test(), Some(Test::Fight(round)));
            assert_eq!(expedition.hunger, Hunger::MAX);
            expedition.answer(QUICK);
        }
        expedition.answer(Answer::TooSlow);
        assert_eq!((expedition.phase, expedition.health.get()), (Phase::Exploring, health));
        assert_eq!(expedition.tally(), Tally { treasures: 0, enemies: 1, steps: 1 });
        assert_eq!(expedition.world.find(Cell::ENEMY).count(), 0);
        assert!((95..=98).contains(&expedition.hunger.get()), "a fight is one turn");
    }
}

#[test]
fn there_is_no_walking_away_from_a_test() {
    let mut expedition = facing(&[Cell::ENEMY]);
    expedition.act(EAST);
    let before = expedition.clone();
    expedition.act(Action::Move(Direction::West));
    assert_eq!(expedition, before);
}

#[test]
fn the_void_costs_80_or_nothing_and_the_hero_stays() {
    for (answer, health) in [(QUICK, 100), (Answer::TooSlow, 20)] {
        let mut expedition = at_the_edge();
        expedition.act(EAST);
        assert_eq!(expedition.test(), Some(Test::Void));
        expedition.answer(answer);
        assert_eq!((expedition.phase, expedition.health.get()), (Phase::Exploring, health));
        assert_eq!(expedition.position(), Position::new(100, 0));
    }
}

#[test]
fn reactions_are_summed_up_as_best_and_mean() {
    let mut expedition = facing(&[Cell::ENEMY]);
    expedition.act(EAST);
    assert_eq!(expedition.reactions(), None);
    for millis in [300, 200, 402] {
        expedition.answer(Answer::InTime(Duration::from_millis(millis)));
    }
    assert_eq!(expedition.reactions(), Some((200, 301)));
}

#[test]
fn waits_last_1_to_3_seconds_or_half_that_with_hunters_and_disturb_nothing_else() {
    for (challenges, shortest) in [(&[][..], 1000), (&[Challenge::Hunters], 500)] {
        let mut expedition = samples::expedition(&["@!"], challenges);
        expedition.act(EAST);
        let turn_random = expedition.turn_random.clone();
        let mut wait = || {
            let mut reaction = expedition.attempt(Instant::now()).unwrap();
            let ready = reaction.deadline().unwrap();
            reaction.tick(ready);
            let Stage::Wait { until } = reaction.stage() else { panic!("{reaction:?}") };
            (until - ready).as_millis()
        };
        let waits: BTreeSet<u128> = (0..30_000).map(|_| wait()).collect();
        assert_eq!((waits.first(), waits.last()), (Some(&shortest), Some(&(3 * shortest))));
        assert_eq!(expedition.turn_random, turn_random);
    }
}

#[test]
fn a_random_event_comes_in_3_turns_of_100_in_three_equal_ways() {
    let mut expedition = facing(&[]);
    for _ in 0..100_000 {
        (expedition.weather, expedition.health) = (None, Health::clamped(100));
        expedition.roll_random_event();
    }
    let (mut fogs, mut clearings, mut gains) = (0, 0, Vec::new());
    for entry in &expedition.journal {
        match entry.event {
            Event::WeatherBegan { sky: Sky::Fog, .. } => fogs += 1,
            Event::WeatherBegan { sky: Sky::Clear, .. } => clearings += 1,
            Event::Toughened { gain } => gains.push(gain),
            event => panic!("{event:?}"),
        }
    }
    assert!([fogs, clearings, gains.len()].iter().all(|count| (900..=1100).contains(count)));
    assert_eq!(gains.into_iter().collect::<BTreeSet<_>>(), (5..=45).collect());
}

#[test]
fn toughening_stops_at_150_and_weather_blocks_random_events() {
    let mut expedition = facing(&[]);
    for _ in 0..3000 {
        expedition.weather = None;
        expedition.roll_random_event();
    }
    assert_eq!(expedition.health.get(), 150);
    expedition.weather = Some(Weather::begin(Sky::Fog));
    expedition.journal.clear();
    (0..3000).for_each(|_| expedition.roll_random_event());
    assert_eq!(expedition.journal, []);
}

#[test]
fn weather_sets_the_sight_for_its_number_of_turns() {
    let visible = |expedition: &Expedition| {
        let around = expedition.position().square(5);
        around.filter(|&at| matches!(expedition.visibility(at), Visibility::Visible(_))).count()
    };
    for (sky, side, turns) in [(Sky::Fog, 3, 10), (Sky::Clear, 7, 15)] {
        let mut expedition = facing(&[]);
        expedition.weather = Some(Weather::begin(sky));
        for _ in 0..turns {
            assert_eq!(visible(&expedition), side * side);
            expedition.act(Action::Wait);
        }
        assert_eq!(visible(&expedition), 5 * 5);
        assert_eq!(expedition.journal[0].event, Event::WeatherEnded { sky });
    }
}

#[test]
fn what_was_seen_is_remembered_without_enemies() {
    let mut expedition = facing(&[Cell::Empty, Cell::Food, Cell::Treasure]);
    expedition.act(Action::Move(Direction::West));
    expedition.world.set(Position::new(2, 1), Cell::ENEMY);
    let visibility = |x, y| expedition.visibility(Position::new(x, y));
    assert_eq!(visibility(2, 0), Visibility::Remembered(Cell::Food));
    assert_eq!(visibility(2, 1), Visibility::Remembered(Cell::Empty));
    assert_eq!(visibility(3, 0), Visibility::Unknown);
}

#[test]
fn enemies_move_35_times_in_100_to_any_empty_cell_beside_them() {
    let is_post =
        |at: Position| at.x % 4 == 0 && at.y % 4 == 0 && at.is_within(96, Position::default());
    let mut world = World::from_fn(|at| if is_post(at) { Cell::ENEMY } else { Cell::Empty });
    world.wander(
        world.find(Cell::ENEMY).collect(),
        Position::new(2, 2),
        &mut Random::new(1, Stream::Turns),
    );
    let posts: Vec<Position> = Position::all().filter(|&at| is_post(at)).collect();
    let percent = |count: usize| 100.0 * count as f64 / posts.len() as f64;
    let moved = Direction::ALL.map(|direction| {
        posts.iter().filter(|post| world.cell(post.step(direction)) == Cell::ENEMY).count()
    });
    assert_eq!(world.find(Cell::ENEMY).count(), posts.len());
    assert!((32.5..37.5).contains(&percent(moved.iter().sum())), "{moved:?}");
    assert!(moved.iter().all(|&count| (7.0..10.5).contains(&percent(count))), "{moved:?}");
}

#[test]
fn an_enemy_never_enters_the_heros_cell() {
    let mut expedition = facing(&[Cell::ENEMY, Cell::Food]);
    expedition.world.set(Position::new(1, 1), Cell::Obstacle);
    expedition.world.set(Position::new(1, -1), Cell::Treasure);
    let before = expedition.world.clone();
    (0..19).for_each(|_| expedition.act(Action::Wait));
    assert_eq!((&expedition.world, expedition.phase), (&before, Phase::Exploring));
}

#[test]
fn saving_and_loading_at_any_moment_equals_playing_on() {
    let mixes =
        [vec![], vec![], vec![], vec![Challenge::Hunters, Challenge::Fog], Challenge::ALL.into()];
    for (seed, challenges) in (0..).zip(mixes) {
        let plan = Plan { challenges: challenges.into(), ..plan(seed, Position::new(99, -98)) };
        let mut player = Random::new(seed, Stream::Waits);
        let mut played = Expedition::begin(plan, seed);
        let mut reloaded = played.clone();
        while played.outcome().is_none() {
            let step = Action::Move(player.pick(&Direction::ALL).unwrap());
            let action = if player.percent(90) { step } else { Action::Whistle };
            let miss = player.pick(&[Answer::TooSlow, Answer::WrongKey]).unwrap();
            let answer = if player.percent(90) { QUICK } else { miss };
            for expedition in [&mut played, &mut reloaded] {
                expedition.answer(answer);
                expedition.act(action);
            }
            reloaded = serde_json::from_str(&serde_json::to_string(&reloaded).unwrap()).unwrap();
            assert!(played == reloaded, "seed {seed}, turn {}", played.turn);
        }
    }
}

#[test]
fn a_state_that_contradicts_itself_does_not_load() {
    type Damage = fn(&mut Expedition);
    let errors: [(Damage, &str); 8] = [
        (|game| game.health = Health::MIN, "health"),
        (|game| game.treasures = 5, "treasures"),
        (|game| game.world.set(Position::new(1, 0), Cell::Food), "not empty"),
        (|game| game.seen = Grid::filled(false), "not been seen"),
        (|game| game.phase = Phase::Falling, "no danger"),
        (|game| game.plan.start.y = 7, "gap"),
        (|game| game.turn = 0, "more steps"),
        (|game| game.journal[0].turn = 9, "out of order"),
    ];
    for (damage, named) in errors {
        let mut expedition = facing(&[Cell::Food]);
        expedition.act(EAST);
        damage(&mut expedition);
        let loaded = serde_json::from_value::<Expedition>(serde_json::json!(expedition));
        assert!(loaded.is_err_and(|error| error.to_string().contains(named)), "{named}");
    }
}
