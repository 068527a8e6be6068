use explorer::rules::{Cell, Pace, Plan, Position, Round, Test, World};

use super::*;
use crate::samples;

/// A game with a clock of its own.
struct Harness {
    play: Play,
    now: Instant,
}

impl Harness {
    fn new(cells: &[Cell], live: Option<Pace>) -> Self {
        Self::of(samples::facing(cells, Plan { live, ..samples::plan() }), "wasd", false)
    }

    fn in_lines(cells: &[Cell], plan: Plan) -> Self {
        Self::of(samples::facing(cells, plan), "wasd", true)
    }

    fn of(expedition: Expedition, keys: &str, is_plain: bool) -> Self {
        let now = Instant::now();
        Self { play: Play::new(expedition, keys.parse().unwrap(), is_plain, now), now }
    }

    fn key(&mut self, key: Key) -> Option<Exit> {
        self.play.handle(Input::Key(key, self.now), self.now)
    }

    fn narrate(&mut self) -> Vec<String> {
        self.play.narrate(crate::words::messages(termio::lang::Lang::ENGLISH))
    }

    /// What is said of these keys, and of the time after them.
    fn hear(&mut self, keys: &str, millis: u64) -> Vec<String> {
        self.press(keys);
        self.wait(millis);
        self.narrate()
    }

    fn x(&self) -> i32 {
        self.play.expedition.position().x
    }

    fn press(&mut self, keys: &str) -> Option<Exit> {
        keys.chars().find_map(|c| self.key(Key::Char(c)))
    }

    /// Lets time pass as the session does: a frame, then a wait until the deadline.
    fn wait(&mut self, millis: u64) -> Option<Exit> {
        let end = self.now + Duration::from_millis(millis);
        while let Some(due) = self.play.deadline().filter(|&due| due <= end) {
            self.now = due;
            if let Some(exit) = self.play.handle(Input::Timeout, due) {
                return Some(exit);
            }
            self.play.flushed(due);
        }
        self.now = end;
        None
    }

    fn stage(&self) -> Option<Stage> {
        let View::Reaction(panel) = &self.play.view else { return None };
        Some(panel.reaction.stage())
    }

    fn wait_for_signal(&mut self) {
        while !matches!(self.stage().unwrap(), Stage::Signal { .. }) {
            self.wait(1);
        }
    }

    fn turn(&self) -> u32 {
        self.play.expedition.turn()
    }
}

fn live() -> Harness {
    Harness::new(&[], Some(Pace::clamped(700)))
}

#[test]
fn other_keys_cost_nothing_and_time_stands_still() {
    let mut game = Harness::new(&[], None);
    game.press("xp1 zm+wasd-m?s?");
    game.wait(60_000);
    assert_eq!((game.turn(), game.play.deadline()), (0, None));
    game.press("wASd.");
    assert_eq!(game.turn(), 5);
}

#[test]
fn a_live_turn_passes_after_its_time_without_a_key() {
    let mut game = live();
    game.wait(699);
    game.press("d");
    game.wait(699);
    assert_eq!(game.turn(), 1);
    game.wait(701);
    assert_eq!((game.turn(), game.play.expedition.tally().steps), (3, 1));
}

#[test]
fn keys_that_do_nothing_do_not_hold_up_a_live_world() {
    let mut game = live();
    for _ in 0..14 {
        game.press("x");
        game.wait(100);
    }
    assert_eq!(game.turn(), 2);
}

#[test]
fn a_pause_or_another_screen_stops_the_live_clock() {
    for key in ["p", "m", "?"] {
        let mut game = live();
        game.press(key);
        game.wait(60_000);
        game.press(key);
        game.wait(699);
        assert_eq!(game.turn(), 0);
        game.wait(1);
        assert_eq!(game.turn(), 1);
    }
}

#[test]
fn a_pause_outlasts_a_look_at_the_map_or_the_help() {
    let mut game = live();
    game.press("pmm??");
    game.wait(60_000);
    assert_eq!(game.turn(), 0);
    game.press("d");
    game.wait(700);
    assert_eq!(game.turn(), 2);
}

#[test]
fn a_live_game_comes_back_paused() {
    let mut game = live();
    game.press("d");
    assert_eq!(Harness::of(game.play.expedition, "wasd", false).play.deadline(), None);
}

#[test]
fn a_fight_is_three_rounds_with_their_times_and_no_live_turns() {
    let mut game = Harness::new(&[Cell::ENEMY], Some(Pace::clamped(700)));
    game.press("ddddd");
    for millis in [231, 300, 402] {
        game.wait_for_signal();
        game.wait(millis);
        assert_eq!(game.press("q"), None);
    }
    game.wait(1000);
    assert_eq!((game.stage(), game.turn()), (None, 1));
    assert_eq!(game.play.expedition.reactions(), Some((231, 311)));
}

#[test]
fn a_false_start_repeats_the_round_at_no_cost() {
    let mut game = Harness::new(&[Cell::ENEMY], None);
    game.press("d");
    game.wait(1500);
    game.press("x");
    assert!(matches!(game.stage(), Some(Stage::GetReady { .. })));
    let expedition = &game.play.expedition;
    assert_eq!(expedition.test(), Some(Test::Fight(Round::First)));
    assert_eq!((expedition.health().get(), expedition.journal().len()), (100, 1));
    assert_eq!(expedition.false_starts(), 1);
}

#[test]
fn coming_back_to_the_signal_begins_the_round_again() {
    let mut game = Harness::new(&[Cell::ENEMY], None);
    game.press("d");
    game.wait_for_signal();
    game.play.handle(Input::Resumed, game.now + Duration::from_secs(60));
    assert!(matches!(game.stage(), Some(Stage::GetReady { .. })));
    assert_eq!(game.play.expedition.test(), Some(Test::Fight(Round::First)));
}

#[test]
fn a_fatal_round_is_shown_before_the_report_and_swallows_the_late_key() {
    let mut game = Harness::new(&[Cell::ENEMY, Cell::ENEMY], None);
    for exit in [None, Some(Exit::Ended)] {
        game.press("d");
        game.wait_for_signal();
        assert_eq!(game.wait(2500), None);
        assert_eq!(game.press("dq"), None);
        assert_eq!(game.wait(2000), exit);
    }
    assert_eq!(game.turn(), 2);
}

#[test]
fn the_live_clock_starts_with_the_first_key() {
    let mut game = live();
    game.wait(60_000);
    game.press("x");
    game.wait(699);
    assert_eq!(game.turn(), 0);
    game.wait(1);
    assert_eq!(game.turn(), 1);
}

#[test]
fn a_held_key_costs_one_bump() {
    for live in [None, Some(Pace::clamped(700))] {
        let mut game = Harness::new(&[Cell::Obstacle], live);
        for gap in [660].into_iter().chain([30; 100]) {
            game.press("d");
            game.wait(gap);
        }
        let wounds = game.play.expedition.journal().iter().filter(|entry| entry.event.hurts());
        assert_eq!(wounds.count(), 1);
    }
}

#[test]
fn another_key_or_a_still_second_allows_the_next_bump() {
    let mut game = Harness::new(&[Cell::Obstacle], None);
    for (millis, keys, turn) in
        [(0, "d", 1), (999, "d", 1), (999, "d", 1), (1000, "d", 2), (0, "xd", 3)]
    {
        game.wait(millis);
        game.press(keys);
        assert_eq!(game.turn(), turn);
    }
}

#[test]
fn a_run_takes_ordinary_turns_and_any_key_only_stops_it() {
    let cells = [[Cell::Empty; 4].as_slice(), &[Cell::Obstacle]].concat();
    let mut game = Harness::new(&cells, None);
    game.press("rd");
    game.wait(TRAVEL_STEP.as_millis() as u64);
    game.press("w");
    game.wait(5000);
    assert_eq!((game.x(), game.turn()), (2, 2));
    game.key(Key::ShiftRight);
    game.wait(5000);
    assert_eq!((game.x(), game.turn(), game.play.expedition.health().get()), (4, 4, 100));
}

#[test]
fn f_and_t_walk_to_what_is_remembered() {
    let mut game = Harness::new(&[Cell::Food, Cell::Treasure], None);
    game.press("af");
    game.wait(5000);
    assert_eq!(game.x(), 1);
    game.press("tt");
    assert_eq!((game.x(), game.play.expedition.tally().treasures), (2, 1));
    assert_eq!(
        game.play.notice,
        Some(Notice::Stopped(explorer::rules::Stop::NoneKnown(Cell::Treasure)))
    );
}

#[test]
fn other_movement_keys_take_their_letters_from_the_commands() {
    let mut game = Harness::of(samples::facing(&[], samples::plan()), "zqsd", false);
    assert_eq!((game.press("qQ4"), game.x()), (None, -3));
    game.press("w");
    assert_eq!(game.play.notice, Some(Notice::WhichKeys));
    assert_eq!(game.key(Key::F(9)), Some(Exit::Requested));
}

#[test]
fn a_hunters_signal_takes_only_the_key_that_it_names() {
    let plan = samples::hunters_plan();
    let mut game = Harness::of(samples::facing(&[Cell::ENEMY], plan), "ijkl", true);
    game.press("l");
    game.wait_for_signal();
    let signal = game.narrate().pop().unwrap();
    let named = ["UP, NOW! (i)", "LEFT, NOW! (j)", "DOWN, NOW! (k)", "RIGHT, NOW! (l)"];
    assert!(named.contains(&signal.as_str()), "{signal}");
    game.wait(200);
    assert_eq!(
        game.hear(&signal[signal.len() - 2..][..1], 0),
        ["You parry the first blow. (200 ms)"]
    );
    game.wait(1000);
    game.wait_for_signal();
    let wanted = game.narrate().pop().unwrap().replace(", NOW!", "");
    game.wait(200);
    let lines = game.hear("x", 0);
    assert!(lines[0].contains("Wrong key! The second blow gets through"));
    assert_eq!(lines[1], format!("It was {wanted}."));
}

#[test]
fn the_start_and_the_end_of_a_hunt_are_announced() {
    let plan = samples::hunters_plan();
    let cells = [[Cell::Empty; 4].as_slice(), &[Cell::ENEMY]].concat();
    let mut game = Harness::of(samples::facing(&cells, plan), "wasd", false);
    game.press("d");
    assert_eq!(game.play.notice, Some(Notice::HuntBegan));
    while !game.play.expedition.hunters().is_empty() {
        game.press("a");
    }
    assert_eq!(game.play.notice, Some(Notice::HuntEnded));
}

#[test]
fn in_lines_a_hunted_hero_is_told_when_one_miss_would_be_fatal() {
    for (health, is_fatal) in [("80", true), ("81", false)] {
        let plan = Plan { health: health.parse().unwrap(), ..samples::hunters_plan() };
        let mut game = Harness::in_lines(&[Cell::ENEMY], plan);
        let near = game.narrate().pop().unwrap();
        assert_eq!(near.ends_with(". A fight could kill you."), is_fatal, "{near}");
    }
}

#[test]
fn in_lines_each_key_says_what_happened_and_what_is_near() {
    let cells = [Cell::Empty, Cell::Food, Cell::Treasure, Cell::Obstacle];
    let mut game = Harness::in_lines(&cells, samples::plan());
    assert_eq!(game.narrate().last().unwrap(), "Near: food 2 east.");
    assert_eq!(game.hear("w", 0), ["You go 1 north.", "Near: food 1 south 2 east."]);
    assert_eq!(game.hear("d", 0)[1], "Near: food 1 south 1 east, treasure 1 south 2 east.");
    assert_eq!(game.hear(".", 0)[0], "You wait.");
    assert_eq!(game.hear("x", 0), ["Move with w a s d or the arrows. h for help."]);
    assert!(game.hear("i", 0)[0].starts_with("Health 100, fullness "));
    assert!(game.hear("f", 500)[0].starts_with("You go 1 south 1 east. You eat"));
    assert_eq!(game.hear("d", 0)[1], "Near: obstacle 1 east.");
    assert_eq!(game.hear("d", 0)[0], "You walk into an obstacle: health −10. Health 90.");
    assert_eq!(game.hear("d", 30), ["An obstacle is in the way."]);
    assert!(game.hear("d", 30).is_empty());
}

#[test]
fn in_lines_a_treasure_is_named_however_much_food_is_nearer() {
    let world = World::from_fn(|at| match at.distance(Position::default()) {
        _ if at == Position::new(2, 2) => Cell::Treasure,
        2 => Cell::Food,
        _ => Cell::Empty,
    });
    let mut game = Harness::of(Expedition::begin_in(world, samples::plan(), 0), "wasd", true);
    assert!(game.narrate().last().unwrap().ends_with("treasure 2 north 2 east."));
}

#[test]
fn in_lines_a_signal_that_was_let_pass_is_called_too_slow() {
    let mut game = Harness::in_lines(&[Cell::ENEMY], samples::plan());
    game.press("d");
    game.wait_for_signal();
    game.narrate();
    assert_eq!(game.hear("", 1500).last().unwrap(), "Too slow!");
}

#[test]
fn in_lines_nothing_is_said_between_getting_ready_and_the_signal() {
    let mut game = Harness::in_lines(&[Cell::ENEMY], samples::plan());
    game.narrate();
    assert!(game.hear("d", 0)[1].starts_with("Fight: round 1 of 3."));
    assert!(game.hear("", 1000).is_empty());
    assert!(game.hear("x", 0)[0].contains("False start!"));
    game.wait_for_signal();
    assert!(matches!(&game.narrate()[..], [signal] if signal.contains(", NOW! (")));
}
