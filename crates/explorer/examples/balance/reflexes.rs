//! Hands that play the real reaction tests, on a clock of their own.

use std::time::{Duration, Instant};

use explorer::rules::{
    Action, Attack, Cell, Direction, EDGE, Expedition, Plan, Position, Reaction, Stage, World,
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// How often a person jumps the signal, and falls for a feint.
const FALSE_START_RATE: f64 = 0.02;
const FOOLED_RATE: f64 = 0.08;
/// A tapper that has not ended a test by then never will.
const PATIENCE: Duration = Duration::from_secs(120);

/// A key, and when it is pressed.
type Press = (Option<Direction>, Instant);

/// Plays the fight, or the void's test, that is due. `hand` is asked at every stage for its next key.
/// Gives whether every round was passed, and how long it took.
fn play_test(
    expedition: &mut Expedition,
    start: Instant,
    mut hand: impl FnMut(&Reaction, Attack, Instant) -> Option<Press>,
) -> (bool, Duration) {
    let (mut now, mut is_flawless, mut follows_verdict) = (start, true, false);
    while let Some(mut reaction) = expedition.attempt(now) {
        if now > start + PATIENCE {
            return (false, PATIENCE);
        }
        if follows_verdict && !expedition.is_unfamiliar() {
            reaction = reaction.ready_at(now);
        }
        let attack = expedition.attack();
        while let Some(deadline) = reaction.deadline().filter(|_| now <= start + PATIENCE) {
            let press = hand(&reaction, attack, now).filter(|&(_, at)| at < deadline);
            now = press.map_or(deadline, |(_, at)| at);
            let answer = match press {
                Some((key, at)) => reaction.key(key, at),
                None => reaction.tick(now),
            };
            reaction.flushed(now);
            if let Some(answer) = answer {
                is_flawless &= answer.is_passed();
                expedition.answer(answer);
            }
        }
        follows_verdict = reaction.stage() != Stage::FalseStart;
        if !follows_verdict {
            expedition.count_false_start();
        }
    }
    (is_flawless, now - start)
}

/// Answers as a person does, and gives the time taken. A plain signal takes 250 ms and an
/// exponential tail of 80 ms on average; having to decide takes longer, and can go wrong.
pub fn react(expedition: &mut Expedition, random: &mut Pcg32) -> Duration {
    let hand = |reaction: &Reaction, attack, now| {
        let (deciding, wrong_rate) = match (attack, reaction.cue()) {
            (Attack::Mirrored, _) => (0.260, 0.06),
            (_, Some(_)) => (0.120, 0.03),
            (Attack::Feint, _) => (0.060, 0.0),
            _ => (0.0, 0.0),
        };
        let slowness = -(1.0 - random.random::<f64>()).ln();
        let at = now + Duration::from_secs_f64(0.250 + deciding + 0.080 * slowness);
        match reaction.stage() {
            Stage::Signal { .. } if random.random_bool(wrong_rate) => Some((None, at)),
            Stage::Signal { .. } => Some((reaction.wanted(), at)),
            Stage::Wait { .. } => random.random_bool(FALSE_START_RATE).then_some((None, at)),
            Stage::Feint { .. } => random.random_bool(FOOLED_RATE).then_some((None, at)),
            _ => None,
        }
    };
    play_test(expedition, Instant::now(), hand).1
}

/// The best share of tests, in percent, that a player wins who taps Space or random directions
/// without looking, at any rhythm from 0.1 to 6 s. The `danger` is an enemy or the void.
pub fn best_tapper(plan: &Plan, danger: Cell, tries: u32) -> f64 {
    let start = Position::new(if danger == Cell::Void { EDGE } else { 0 }, 0);
    let world = World::from_fn(|at| if at == Position::new(1, 0) { danger } else { Cell::Empty });
    let mut facing = Expedition::begin_in(world, Plan { start, ..plan.clone() }, 0);
    facing.act(Action::Move(Direction::East));
    let mut random = Pcg32::seed_from_u64(plan.seed);
    let mut wins = |period: Duration, taps_directions: bool| {
        let is_won = |_: &u32| {
            let mut expedition = facing.clone();
            expedition.reseed_waits(random.random());
            // The step into the danger is the first tap, so a rhythm can fit the game's own.
            let began = Instant::now();
            let hand = |_: &Reaction, _, now: Instant| {
                let taps = (now - began).as_nanos() / period.as_nanos() + 1;
                let key = taps_directions.then(|| Direction::ALL[random.random_range(0..4)]);
                Some((key, began + period * taps as u32))
            };
            play_test(&mut expedition, began, hand).0
        };
        (0..tries).filter(is_won).count()
    };
    let rhythms = (1..=60).map(|tenths| Duration::from_millis(100 * tenths));
    let best = rhythms.map(|period| wins(period, false).max(wins(period, true))).max();
    100.0 * best.unwrap_or(0) as f64 / f64::from(tries)
}
