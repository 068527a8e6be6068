//! All that chance decides about a new board.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::features::{Feature, THEMES, Theme, bilingual};
use crate::board::draft::{Draft, RulesDraft};
use crate::board::house_rules::Overshoot;

/// Numbers of dice and of their sides, with those that every home has first.
const DICE: [(u8, u8); 9] =
    [(1, 6), (2, 6), (3, 6), (1, 4), (1, 3), (1, 2), (2, 12), (2, 20), (3, 20)];

/// The source of a generator's whims.
pub(super) struct Muse(Pcg64);

impl Muse {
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
    rules: RulesDraft,
    /// The length of a long jump, at middling harshness.
    reach: f64,
    /// In the order of their fields.
    sites: Vec<Site>,
}

/// A field that will be special, one way or the other.
struct Site {
    field: i64,
    help: &'static Feature,
    hindrance: &'static Feature,
    /// The harshness above which it hinders.
    temper: f64,
    /// The share of the plan's reach that a jump from here covers.
    size: f64,
}

impl Plan {
    /// As `despair` grows from 0 to 1, plans get wilder: odd dice, crowded fields, long jumps.
    pub fn new(finish: u16, turns: f64, despair: f64, muse: &mut Muse) -> Self {
        let (dice, sides) = match muse.fraction() < despair {
            true => *muse.pick(&DICE),
            false => dice_for(f64::from(finish) / turns),
        };
        let theme = muse.pick(&THEMES);
        // Several dice cannot throw a 1, so a pawn that had to stay could be stuck.
        let exact_finish = if dice == 1 { Overshoot::Stay } else { Overshoot::Bounce };
        let rules = RulesDraft {
            dice: Some(dice.into()),
            sides: Some(sides.into()),
            overshoot: Some(*muse.pick(&[Overshoot::Win, Overshoot::Bounce, exact_finish])),
            again_on: Vec::from_iter((muse.fraction() < 0.25).then_some((dice * sides).into())),
            ..RulesDraft::default()
        };
        let usual_reach = (f64::from(finish) / 3.0).min(10.0 * mean_throw((dice, sides)));
        let reach = usual_reach * (1.0 + 2.0 * despair);
        let finish = i64::from(finish);
        Self {
            finish,
            theme,
            rules,
            reach,
            sites: sites(finish, dice.into(), theme, despair, muse),
        }
    }

    /// How many halvings of the range of harshness still make a difference.
    pub fn bisections(&self) -> u32 {
        (2 * self.sites.len() + 1).pow(2).ilog2().clamp(1, 12)
    }

    /// The board at a harshness from 0 to 1: more and longer setbacks, fewer and shorter shortcuts.
    pub fn draft(&self, harshness: f64) -> Draft {
        let fields = self.sites.iter().filter_map(|site| {
            let (feature, direction, stretch, room) = match harshness > site.temper {
                true => (site.hindrance, -1, harshness, site.field),
                false => (site.help, 1, 1.0 - harshness, self.finish - site.field),
            };
            let length = ((2.0 * stretch * self.reach).min(room as f64) * site.size) as i64;
            let landing = |wish| self.landing(site.field, wish, direction);
            Some((site.field, feature.draft(site.field, length, landing)?))
        });
        Draft {
            name: Some(bilingual(self.theme.name)),
            finish: Some(self.finish),
            columns: None,
            rules: self.rules.clone(),
            fields: fields.collect(),
        }
    }

    /// The plain field that is nearest to `length` away in a direction, and at least two away.
    fn landing(&self, from: i64, length: i64, direction: i64) -> Option<i64> {
        let is_plain = |field: &i64| {
            (1..self.finish).contains(field)
                && self.sites.binary_search_by_key(field, |site| site.field).is_err()
        };
        (2..=length.max(3)).rev().map(|steps| from + steps * direction).find(is_plain)
    }
}

/// Spreads special fields along the track, never side by side, from `first` on.
fn sites(
    finish: i64,
    first: i64,
    theme: &'static Theme,
    despair: f64,
    muse: &mut Muse,
) -> Vec<Site> {
    let mut sites = Vec::new();
    let mut field = first + *muse.pick(&[1, 2, 3]);
    // Steps of the golden ratio mix helps and hindrances evenly at any harshness.
    let mut mix = muse.fraction();
    let calm = 1.0 - despair;
    while field < finish {
        mix = (mix + 0.618) % 1.0;
        sites.push(Site {
            field,
            help: muse.pick(theme.helps),
            hindrance: muse.pick(theme.hindrances),
            // A calm plan keeps some of each kind even at the extremes.
            temper: mix + 0.2 * calm * (mix + muse.fraction() - 1.0),
            size: 1.0 - 0.8 * calm * muse.fraction(),
        });
        field += 2 + (6.0 * calm * muse.fraction()) as i64;
    }
    sites
}

/// The commonest dice that move a pawn about so many fields a turn.
fn dice_for(pace: f64) -> (u8, u8) {
    let suits = |&dice: &(u8, u8)| (0.25..1.5).contains(&(pace / mean_throw(dice)));
    DICE.into_iter().find(suits).unwrap_or(if pace < 1.0 { (1, 6) } else { (3, 20) })
}

fn mean_throw((dice, sides): (u8, u8)) -> f64 {
    f64::from(dice) * f64::from(sides + 1) / 2.0
}
