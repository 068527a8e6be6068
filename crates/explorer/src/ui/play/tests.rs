use std::time::Duration;

use explorer::rules::{Cell, Pace, Plan, Round, Test};

use super::*;
use crate::samples;

/// A game with a clock of its own.
struct Harness {
    play: Play,
    now: Instant,
}

impl Harness {
    fn new(cells: &[Cell], live: Option<Pace>) -> Self {
        let (expedition, now) =
            (samples::facing(cells, Plan { live, ..samples::plan() }), Instant::now());
        Self { play: Play::new(expedition, now), now }
    }

    fn press(&mut self, keys: &str) -> Option<Exit> {
        keys.chars().find_map(|c| self.play.handle(Input::Key(Key::Char(c), self.now), self.now))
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
        let View::ReactionPanel(panel) = &self.play.view else { return None };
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
    assert_eq!(Play::new(game.play.expedition, game.now).deadline(), None);
}

#[test]
fn a_fight_is_three_rounds_with_their_times_and_no_live_turns() {
    let mut game = Harness::new(&[Cell::Enemy], Some(Pace::clamped(700)));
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
    let mut game = Harness::new(&[Cell::Enemy], None);
    game.press("d");
    game.wait(1500);
    game.press("x");
    assert!(matches!(game.stage(), Some(Stage::GetReady { .. })));
    let expedition = &game.play.expedition;
    assert_eq!(expedition.test(), Some(Test::Fight(Round::First)));
    assert_eq!((expedition.health().get(), expedition.journal().len()), (100, 1));
}

#[test]
fn coming_back_to_the_signal_begins_the_round_again() {
    let mut game = Harness::new(&[Cell::Enemy], None);
    game.press("d");
    game.wait_for_signal();
    game.play.handle(Input::Resumed, game.now + Duration::from_secs(60));
    assert!(matches!(game.stage(), Some(Stage::GetReady { .. })));
    assert_eq!(game.play.expedition.test(), Some(Test::Fight(Round::First)));
}

#[test]
fn a_fatal_round_is_shown_before_the_report_and_swallows_the_late_key() {
    let mut game = Harness::new(&[Cell::Enemy, Cell::Enemy], None);
    for exit in [None, Some(Exit::Ended)] {
        game.press("d");
        game.wait_for_signal();
        assert_eq!(game.wait(2500), None);
        assert_eq!(game.press("dq"), None);
        assert_eq!(game.wait(2000), exit);
    }
    assert_eq!(game.turn(), 2);
}
