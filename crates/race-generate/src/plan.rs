//! All that chance decides about a new board.

use rand::RngExt;
use rand_pcg::Pcg64;

use super::features::{Feature, STORIES, Story};
use super::questions;
use super::words::translated;
use race_core::board::draft::{Draft, Value};
use race_core::board::house_rules::Overshoot;
use race_core::board::look::Theme;
use race_core::board::schema::Key;

/// Numbers of dice and of their sides, with those that every home has first.
const DICE: [(u8, u8); 9] =
    [(1, 6), (2, 6), (3, 6), (1, 4), (1, 3), (1, 2), (2, 12), (2, 20), (3, 20)];

/// What a board is made for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// Any rules and any fields.
    Race,
    /// Questions, the usual rules, and fewer and simpler fields between them.
    Lesson,
    /// Rounds, and only fields that move a pawn a short way, so that knowledge decides the race.
    Class,
}

/// A board in all but how hard it is on the players.
pub(super) struct Plan {
    finish: i64,
    story: &'static Story,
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
    pub fn new(
        finish: u16,
        turns: f64,
        style: Style,
        theme: Option<Theme>,
        boldness: f64,
        random: &mut Pcg64,
    ) -> Self {
        let (dice, sides) = if random.random::<f64>() < boldness {
            pick(random, &DICE)
        } else {
            dice_for(f64::from(finish) / turns)
        };
        // Jumps without icons are printed as ladders and snakes, which would bury the questions.
        let suits = |story: &&Story| {
            (style == Style::Race || story.icon.is_some())
                && theme.is_none_or(|theme| theme == story.theme)
        };
        let story = pick(random, &STORIES.iter().filter(suits).collect::<Vec<_>>());
        let rules = rules((dice, sides), style, random);
        let throws = if style == Style::Class { 2.0 } else { 10.0 };
        let usual_reach = (f64::from(finish) / 3.0).min(throws * mean_throw((dice, sides)));
        let reach = usual_reach * (1.0 + 2.0 * boldness);
        let finish = i64::from(finish);
        let slots = slots(finish, dice.into(), story, style, boldness, random);
        let is_free = |field| slots.binary_search_by_key(&field, |slot| slot.field).is_err();
        let asking = questions::spread(finish, style, is_free);
        Self { finish, story, rules, reach, slots, asking }
    }

    /// How many halvings of the range of harshness still make a difference.
    pub fn bisections(&self) -> u32 {
        (2 * self.slots.len() + 1).pow(2).ilog2().clamp(1, 12)
    }

    /// The board at a harshness from 0 to 1: more and longer setbacks, fewer and shorter shortcuts.
    pub fn draft(&self, harshness: f64) -> Draft {
        let fields = self.slots.iter().filter_map(|slot| {
            let (feature, direction, stretch, room) = if harshness > slot.threshold {
                (slot.hindrance, -1, harshness, slot.field)
            } else {
                (slot.help, 1, 1.0 - harshness, self.finish - slot.field)
            };
            let length = ((2.0 * stretch * self.reach).min(room as f64) * slot.size) as i64;
            let landing = |length| self.landing(slot.field, length, direction);
            Some((slot.field, feature.draft(slot.field, length, landing)?))
        });
        let fields = fields.chain(self.asking.iter().map(|&field| (field, questions::field())));
        let icon = self.story.icon.map(|emoji| Value::Name(emoji.to_owned()));
        let start = icon.map(|icon| (0, Draft::default().with(Key::Icon, icon)));
        Draft::default()
            .with(Key::Name, translated(self.story.name))
            .with(Key::Finish, self.finish)
            .with(Key::Theme, self.story.theme)
            .with(Key::Track, self.story.shape)
            .with(Key::Rules, self.rules.clone())
            .with(Key::Fields, Value::fields(fields.chain(start)))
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

fn rules((dice, sides): (u8, u8), style: Style, random: &mut Pcg64) -> Draft {
    let rules = Draft::default().with(Key::Dice, dice).with(Key::Sides, sides);
    if style != Style::Race {
        return rules;
    }
    // Several dice cannot throw a 1, so a pawn that had to stay could be stuck.
    let exact_finish = if dice == 1 { Overshoot::Stay } else { Overshoot::Bounce };
    rules
        .with(Key::Overshoot, pick(random, &[Overshoot::Win, Overshoot::Bounce, exact_finish]))
        .with(Key::AgainOn, Value::list((random.random::<f64>() < 0.25).then_some(dice * sides)))
}

/// Spreads special fields along the track, never side by side, from `first` on.
fn slots(
    finish: i64,
    first: i64,
    story: &'static Story,
    style: Style,
    boldness: f64,
    random: &mut Pcg64,
) -> Vec<Slot> {
    let (least_gap, suits): (i64, fn(&&Feature) -> bool) = match style {
        Style::Race => (2, |_| true),
        Style::Lesson => (3, |feature| feature.is_simple()),
        Style::Class => (3, |feature| feature.only_moves()),
    };
    let [helps, hindrances] =
        [story.helps, story.hindrances].map(|all| all.iter().filter(suits).collect::<Vec<_>>());
    let mut slots = Vec::new();
    let mut field = first + pick(random, &[1, 2, 3]);
    // Steps of the golden ratio mix helps and hindrances evenly at any harshness.
    let mut mix = random.random::<f64>();
    let calm = 1.0 - boldness;
    while field < finish {
        mix = (mix + 0.618) % 1.0;
        slots.push(Slot {
            field,
            help: pick(random, &helps),
            hindrance: pick(random, &hindrances),
            // A calm plan keeps some of each kind even at the extremes.
            threshold: mix + 0.2 * calm * (mix + random.random::<f64>() - 1.0),
            size: 1.0 - 0.8 * calm * random.random::<f64>(),
        });
        field += least_gap + (6.0 * calm * random.random::<f64>()) as i64;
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

fn pick<T: Copy>(random: &mut Pcg64, choices: &[T]) -> T {
    choices[random.random_range(..choices.len())]
}
