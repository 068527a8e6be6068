use std::time::Instant;

use super::*;
use crate::rules::Direction::{East, North, West};
use crate::rules::samples::{self, QUICK};
use crate::rules::{Answer, Attack, Foe, Land, Rank, Reward, par_route};

fn plan() -> Plan {
    Plan { rank: Some(Rank::MIN), ..samples::plan() }
}

/// A journey that begins in these rows, with these relics.
fn journey(rows: &[&str], relics: &[Relic]) -> Expedition {
    let mut game = Expedition::begin_in(samples::world(rows), plan(), 0);
    game.journey.as_mut().unwrap().relics = relics.to_vec();
    game.look_around();
    game
}

fn go(game: &mut Expedition, direction: Direction, steps: usize) {
    (0..steps).for_each(|_| game.act(Action::Move(direction)));
}

fn win_fight(game: &mut Expedition) -> usize {
    std::iter::from_fn(|| game.test().map(|_| game.answer(QUICK))).count()
}

fn cell(game: &Expedition, x: i32) -> Cell {
    game.world.cell(Position::new(x, 0))
}

fn reloaded(game: &Expedition) -> serde_json::Result<Expedition> {
    serde_json::from_str(&serde_json::to_string(game)?)
}

/// Lays a treasure beside the hero, and takes it.
fn find_treasure(game: &mut Expedition) {
    game.world.set(game.position().step(East), Cell::Treasure);
    go(game, East, 1);
}

#[test]
fn a_journey_is_three_lands_of_five_treasures_and_a_guardian_keeps_the_last() {
    let mut game = Expedition::begin(plan(), 0);
    for count in 1..=14 {
        find_treasure(&mut game);
        assert!(matches!(game.phase(), Phase::Offered(_)));
        game.choose(Choice::Rest);
        assert_eq!(matches!(game.phase(), Phase::Crossroads(_)), count % 5 == 0);
        if let Phase::Crossroads([way, other]) = game.phase() {
            assert!(way.land != other.land && way.reward != other.reward);
            assert_eq!(reloaded(&game).unwrap(), game);
            game.health = Health::clamped(33);
            game.choose(Choice::Enter(way));
            assert_eq!(game.health().get(), if way.reward == Reward::Spring { 73 } else { 33 });
        }
    }
    let lair = game.bearing().unwrap();
    assert!(game.world.find(Cell::Treasure).eq([lair]) && par_route(&game.world, lair).is_none());
    let is_door = |&side: &Direction| game.world.cell(lair.step(side)) != Cell::Obstacle;
    let door = Direction::ALL.into_iter().find(is_door).unwrap();
    let inward = door.opposite();
    (game.health, game.hunger) = (Health::MAX, Hunger::MAX);
    game.route.push(lair.step(door).step(door));
    game.journey.as_mut().unwrap().relics = vec![Relic::Cloak, Relic::Spear, Relic::Pole];

    go(&mut game, inward, 1);
    game.answer(QUICK);
    game.answer(Answer::TooSlow);
    assert_eq!((game.test(), game.world.cell(lair.step(door))), (None, Cell::Enemy(Foe::Guardian)));
    go(&mut game, inward, 1);
    assert_eq!(win_fight(&mut game), 3);
    go(&mut game, inward, 1);
    assert_eq!((game.outcome(), game.tally().treasures), (Some(Outcome::Won), 15));
    assert_eq!(game.score().points(), 1500.0 + 1000.0 + f64::from(2000 - game.turn()) / 2.0);
}

#[test]
fn an_offer_depends_on_no_chance_of_play_and_only_what_is_offered_can_be_taken() {
    let (mut game, mut dawdler) = (journey(&["@T"], &[]), journey(&["@T"], &[]));
    (0..5).for_each(|_| dawdler.act(Action::Wait));
    dawdler.reseed_waits(9);
    go(&mut game, East, 1);
    go(&mut dawdler, East, 1);
    let Phase::Offered(offer) = game.phase() else { panic!() };
    assert_eq!(dawdler.phase(), game.phase());

    let others: Vec<_> = Relic::ALL.into_iter().filter(|relic| !offer.contains(relic)).collect();
    game.journey.as_mut().unwrap().relics = others[..4].to_vec();
    game.choose(Choice::Take { relic: others[4], dropped: Some(others[0]) });
    game.choose(Choice::Take { relic: offer[0], dropped: None });
    game.choose(Choice::Enter(Way { land: Land::Ruins, reward: Reward::Chart }));
    assert_eq!(game.phase(), Phase::Offered(offer));
    game.choose(Choice::Take { relic: offer[0], dropped: Some(others[0]) });
    assert!(game.carries(offer[0]) && !game.carries(others[0]));
}

#[test]
fn a_save_whose_journey_contradicts_itself_is_refused() {
    let damages: [fn(&mut Expedition); 6] = [
        |game| game.journey = None,
        |game| game.plan.rank = None,
        |game| game.treasures = 7,
        |game| game.journey.as_mut().unwrap().lands.clear(),
        |game| game.journey.as_mut().unwrap().lands.push(Land::Ruins),
        |game| game.journey.as_mut().unwrap().relics = Relic::ALL.into(),
    ];
    for damage in damages {
        let mut game = journey(&["@T"], &[]);
        go(&mut game, East, 1);
        damage(&mut game);
        assert!(reloaded(&game).is_err());
    }
}

#[test]
fn each_kind_of_enemy_moves_and_fights_in_its_own_way() {
    let waited = |row, turns| {
        let mut game = journey(&["XXXXXXX", row, "XXXXXXX"], &[]);
        (0..turns).for_each(|_| game.act(Action::Wait));
        game
    };
    let wolf = waited("@..WX", 4);
    assert_eq!((wolf.attack(), wolf.health().get()), (Attack::Named, 80));
    assert_eq!(cell(&waited("@.S.X", 6), 2), Cell::Enemy(Foe::Snake));
    assert_eq!(waited("@S..X", 1).attack(), Attack::Double);
    assert_eq!(waited("@.X&X", 4).attack(), Attack::Mirrored);
    let mut fox = waited("@JF.X", 1);
    assert!(fox.journal().iter().any(|entry| entry.event == Event::FoodStolen));
    go(&mut fox, East, 1);
    assert_eq!(fox.attack(), Attack::Feint);
}

#[test]
fn after_a_false_start_the_signal_names_a_direction_until_the_fight_ends_unless_assisted() {
    for (assist, is_named) in [(1, true), (2, false)] {
        let plan = Plan { assist: Bounded::clamped(assist), ..samples::plan() };
        let mut game = Expedition::begin_in(samples::world(&["XXXX", "@!!X", "XXXX"]), plan, 0);
        let names = |game: &mut Expedition| game.attempt(Instant::now()).unwrap().cue().is_some();
        go(&mut game, East, 1);
        game.count_false_start();
        game.answer(QUICK);
        assert_eq!(names(&mut reloaded(&game).unwrap()), is_named);
        win_fight(&mut game);
        go(&mut game, East, 1);
        assert!(!names(&mut game) && game.health().get() == 100);
    }
}

#[test]
fn tracks_lead_to_a_treasure_after_fifty_turns_without_one() {
    let mut game = journey(&["@........T"], &[]);
    for _ in 0..50 {
        assert_eq!(game.bearing(), None);
        game.hunger = Hunger::MAX;
        game.act(Action::Wait);
    }
    assert_eq!(game.bearing(), Some(Position::new(9, 0)));
}

#[test]
fn relics_find_things() {
    let at = |x| Position::new(x, 0);
    let far = ["@....J.T"];
    assert_eq!(journey(&far, &[]).bearing(), None);
    assert_eq!(journey(&far, &[Relic::Compass]).bearing(), Some(at(7)));
    assert_eq!(journey(&far, &[Relic::Compass]).gait(Foe::Wanderer), Foe::Wolf.gait());
    assert_eq!(journey(&far, &[Relic::Piglet]).known(at(5)), Some(Cell::Food));
    assert_eq!(journey(&far, &[Relic::Lantern]).sight(), 3);
    let mut game = journey(&far, &[Relic::Spyglass]);
    game.act(Action::Use(Relic::Spyglass));
    assert_eq!(game.known(at(7)), Some(Cell::Treasure));
    assert!(!game.allows(Action::Use(Relic::Spyglass)));
    find_treasure(&mut game);
    assert!(game.is_ready(Relic::Spyglass));

    let mut game = journey(&["@.S....T"], &[Relic::Sling, Relic::Raven]);
    game.act(Action::Use(Relic::Sling));
    assert_eq!((cell(&game, 2), game.bearing()), (Cell::Empty, Some(at(7))));
}

#[test]
fn relics_open_other_ways_past_walls_and_enemies() {
    let mut game = journey(&["@X"], &[Relic::Pick]);
    go(&mut game, East, 1);
    assert_eq!((game.position().x, game.health().get()), (1, 100));

    let mut game = journey(&["@S."], &[Relic::Pole]);
    go(&mut game, East, 1);
    assert_eq!((game.position().x, game.test(), game.hunger().get()), (2, None, 95));
    assert!(reloaded(&game).is_ok());
    game.hunger = Hunger::MIN;
    assert!(!game.can_leap(West));

    let mut game = journey(&["S.@.W"], &[Relic::Bait]);
    game.act(Action::Use(Relic::Bait));
    assert_eq!(
        (cell(&game, -2), cell(&game, 2), game.tally().enemies),
        (Cell::Empty, Cell::Empty, 0)
    );

    let mut game = journey(&["@S"], &[Relic::Cloak]);
    while game.test().is_none() {
        game.act(Action::Wait);
    }
    assert!(game.hunger().get() <= 55);

    let mut game = journey(&["@S"], &[Relic::Hourglass]);
    game.act(Action::Use(Relic::Hourglass));
    (0..9).for_each(|_| game.act(Action::Wait));
    assert_eq!((game.test(), game.hunger()), (None, Hunger::MAX));
}

#[test]
fn relics_change_a_fight() {
    let fight = |relics: &[Relic]| {
        let mut game = journey(&["@W"], relics);
        game.hunger = Hunger::clamped(50);
        go(&mut game, East, 1);
        game
    };
    let mut game = fight(&[Relic::Spear, Relic::Fang, Relic::Knife]);
    assert_eq!((win_fight(&mut game), game.health().get()), (2, 105));
    assert!(game.hunger().get() >= 75);

    let mut game = fight(&[Relic::Rope]);
    game.answer(Answer::WrongKey);
    assert_eq!((game.test(), game.health().get(), game.position().x), (None, 100, 0));

    let mut game = fight(&[Relic::Monocle, Relic::Feather]);
    assert_eq!((game.attack(), game.damage(Test::Fight(Round::First))), (Attack::Plain, 70));
    game.health = Health::clamped(70);
    game.answer(Answer::TooSlow);
    assert_eq!(
        (game.outcome(), game.health().get(), game.carries(Relic::Feather)),
        (None, 60, false)
    );

    let mut game = journey(&["@W"], &[Relic::Shield]);
    game.act(Action::Wait);
    assert_eq!((game.opponent(), game.health().get()), (Some(Foe::Wolf), 100));
}

#[test]
fn relics_stretch_food() {
    let mut game = journey(&["@JJJ"], &[Relic::Kettle, Relic::Knapsack]);
    go(&mut game, East, 3);
    assert!(game.health().get() >= 109);
    (0..20).for_each(|_| game.act(Action::Wait));
    assert!(game.hunger().get() >= 50);

    let mut game = journey(&["@"], &[Relic::Boots]);
    go(&mut game, East, 4);
    let fullness = game.hunger();
    go(&mut game, East, 20);
    assert_eq!(game.hunger(), fullness);
    go(&mut game, North, 1);
    assert!(game.hunger() < fullness);
}

#[test]
fn a_step_onto_a_treasure_is_safe_and_is_shown_as_safe() {
    let mut game = journey(&["@TS"], &[]);
    assert!(!game.invites_attack(Position::new(1, 0)));
    go(&mut game, East, 1);
    assert_eq!((game.test(), game.health().get()), (None, 100));
}

#[test]
fn a_fox_leaves_food_that_the_hero_only_remembers() {
    let mut game = journey(&["XXXXXXXX", "@....JFX", "XXXXXXXX"], &[Relic::Piglet]);
    game.act(Action::Wait);
    assert_eq!(cell(&game, 5), Cell::Food);
}
