//! All that chance decides about a new board.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::features::{Feature, THEMES, Theme, bilingual};
use super::questions;
use crate::board::draft::{Draft, Value};
use crate::board::house_rules::Overshoot;
use crate::board::schema::Key;

/// Numbers of dice and of their sides, with those that every home has first.
const DICE: [(u8, u8); 9] =
    [(1, 6), (2, 6), (3, 6), (1, 4), (1, 3), (1, 2), (2, 12), (2, 20), (3, 20)];

/// The generator's random numbers.
pub(super) struct Random(Pcg64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::seed_from_u64(seed))
    }

    /// From 0 up to, but not including, 1.
    fn fraction(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / (f64::from(u32::MAX) + 1.0)
    }

    fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[(self.fraction() * choices.len() as f64) as usize]
    }
}

/// A board in all but how hard it is on the players.
pub(super) struct Plan {
    finish: i64,
    theme: &'static Theme,
    rules: Draft,
    /// The length of a long jump, at middling harshness.
    reach: f64,
    /// In the order of their fields.
    slots: Vec<Slot>,
    /// The fields that draw a question, in order.
    asking: Vec<i64>,
}

/// A field that will be special, one way or the other.
struct Slot {
    field: i64,
    help: &'static Feature,
    hindrance: &'static Feature,
    /// The harshness above which it hinders.
    threshold: f64,
    /// The share of the plan's reach that a jump from here covers.
    size: f64,
}

impl Plan {
    /// As `boldness` grows from 0 to 1, plans get less usual: odd dice, crowded fields, long jumps.
    pub fn new(finish: u16, turns: f64, asks: bool, boldness: f64, random: &mut Random) -> Self {
        let (dice, sides) = match random.fraction() < boldness {
            true => *random.pick(&DICE),
            false => dice_for(f64::from(finish) / turns),
        };
        let theme = random.pick(&THEMES);
        // Several dice cannot throw a 1, so a pawn that had to stay could be stuck.
        let exact_finish = if dice == 1 { Overshoot::Stay } else { Overshoot::Bounce };
        let rules = Draft::default()
            .with(Key::Dice, dice)
            .with(Key::Sides, sides)
            .with(Key::Overshoot, *random.pick(&[Overshoot::Win, Overshoot::Bounce, exact_finish]))
            .with(Key::AgainOn, Value::list((random.fraction() < 0.25).then_some(dice * sides)));
        let usual_reach = (f64::from(finish) / 3.0).min(10.0 * mean_throw((dice, sides)));
        let reach = usual_reach * (1.0 + 2.0 * boldness);
        let finish = i64::from(finish);
        let slots = slots(finish, dice.into(), theme, boldness, random);
        let is_free = |field| slots.binary_search_by_key(&field, |slot| slot.field).is_err();
        let asking = if asks { questions::spread(finish, is_free) } else { Vec::new() };
        Self { finish, theme, rules, reach, slots, asking }
    }

    /// How many halvings of the range of harshness still make a difference.
    pub fn bisections(&self) -> u32 {
        (2 * self.slots.len() + 1).pow(2).ilog2().clamp(1, 12)
    }

    /// The board at a harshness from 0 to 1: more and longer setbacks, fewer and shorter shortcuts.
    pub fn draft(&self, harshness: f64) -> Draft {
        let fields = self.slots.iter().filter_map(|slot| {
            let (feature, direction, stretch, room) = match harshness > slot.threshold {
                true => (slot.hindrance, -1, harshness, slot.field),
                false => (slot.help, 1, 1.0 - harshness, self.finish - slot.field),
            };
            let length = ((2.0 * stretch * self.reach).min(room as f64) * slot.size) as i64;
            let landing = |length| self.landing(slot.field, length, direction);
            Some((slot.field, feature.draft(slot.field, length, landing)?))
        });
        let fields = fields.chain(self.asking.iter().map(|&field| (field, questions::field())));
        Draft::default()
            .with(Key::Name, bilingual(self.theme.name))
            .with(Key::Finish, self.finish)
            .with(Key::Rules, self.rules.clone())
            .with(Key::Fields, Value::fields(fields))
    }

    /// The plain field that is nearest to `length` away in a direction, and at least two away.
    fn landing(&self, from: i64, length: i64, direction: i64) -> Option<i64> {
        let is_plain = |field: &i64| {
            (1..self.finish).contains(field)
                && self.slots.binary_search_by_key(field, |slot| slot.field).is_err()
                && self.asking.binary_search(field).is_err()
        };
        (2..=length.max(3)).rev().map(|steps| from + steps * direction).find(is_plain)
    }
}

/// Spreads special fields along the track, never side by side, from `first` on.
fn slots(
    finish: i64,
    first: i64,
    theme: &'static Theme,
    boldness: f64,
    random: &mut Random,
) -> Vec<Slot> {
    let mut slots = Vec::new();
    let mut field = first + *random.pick(&[1, 2, 3]);
    // Steps of the golden ratio mix helps and hindrances evenly at any harshness.
    let mut mix = random.fraction();
    let calm = 1.0 - boldness;
    while field < finish {
        mix = (mix + 0.618) % 1.0;
        slots.push(Slot {
            field,
            help: random.pick(theme.helps),
            hindrance: random.pick(theme.hindrances),
            // A calm plan keeps some of each kind even at the extremes.
            threshold: mix + 0.2 * calm * (mix + random.fraction() - 1.0),
            size: 1.0 - 0.8 * calm * random.fraction(),
        });
        field += 2 + (6.0 * calm * random.fraction()) as i64;
    }
    slots
}

/// The commonest dice that move a pawn about so many fields a turn.
fn dice_for(pace: f64) -> (u8, u8) {
    let suits = |&dice: &(u8, u8)| (0.25..1.5).contains(&(pace / mean_throw(dice)));
    DICE.into_iter().find(suits).unwrap_or(if pace < 1.0 { (1, 6) } else { (3, 20) })
}

fn mean_throw((dice, sides): (u8, u8)) -> f64 {
    f64::from(dice) * f64::from(sides + 1) / 2.0
}
