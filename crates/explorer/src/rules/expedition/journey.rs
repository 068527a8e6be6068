//! The course of a journey: choosing relics and lands, and the guardian's lair.

use super::{Expedition, Hunger, Phase, TREASURES_TO_WIN};
use crate::rules::grid::Grid;
use crate::rules::random::{Random, Stream};
use crate::rules::{
    Cell, Direction, Discovery, EDGE, Entry, Event, Foe, Journey, Position, REST_HEALTH, Relic,
    Reward, Way,
};

/// How many steps from the hero the lair rises, if nothing is in the way.
const LAIR_DISTANCE: u32 = 18;
/// After this many turns without a treasure, tracks lead to one, so that no search drags on.
const DRY_TURNS: u32 = 50;

/// An answer to the offer of relics or of ways.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    /// A hero with no room left has to drop a relic for it.
    Take {
        relic: Relic,
        dropped: Option<Relic>,
    },
    Rest,
    Enter(Way),
}

impl Expedition {
    /// Ignored unless it is on offer.
    pub fn choose(&mut self, choice: Choice) {
        let Some(journey) = &mut self.journey else { return };
        match (self.phase, choice) {
            (Phase::Offered(relics), Choice::Take { relic, dropped }) => {
                let fits = dropped.map_or(!journey.is_full(), |old| journey.relics.contains(&old));
                if relics.contains(&relic) && fits {
                    journey.relics.retain(|&carried| Some(carried) != dropped);
                    journey.relics.push(relic);
                    self.record(Event::TookRelic { relic, dropped });
                    self.close_offer();
                }
            }
            (Phase::Offered(_), Choice::Rest) => {
                let gain = self.health.change(REST_HEALTH);
                self.record(Event::Rested { gain });
                self.close_offer();
            }
            (Phase::Crossroads(ways), Choice::Enter(way)) if ways.contains(&way) => {
                self.enter_land(way);
            }
            _ => {}
        }
        self.look_around();
    }

    /// The lands entered, the enemies met and the relics taken, each once, in that order.
    pub fn discoveries(&self) -> Vec<Discovery> {
        let Some(journey) = &self.journey else { return Vec::new() };
        let was_taken = |&wanted: &Relic| {
            let mut events = self.journal.iter().map(|entry| entry.event);
            events.any(|event| matches!(event, Event::TookRelic { relic, .. } if relic == wanted))
        };
        let lands = journey.lands.iter().copied().map(Discovery::Land);
        let foes = journey.met.iter().copied().map(Discovery::Foe);
        let relics = journey.offered.iter().copied().filter(was_taken).map(Discovery::Relic);
        lands.chain(foes).chain(relics).collect()
    }

    /// The treasure that the hero is led to: the last one, or the nearest that tracks, a chart, the raven or
    /// the compass tells of.
    pub fn bearing(&self) -> Option<Position> {
        let (journey, hero) = (self.journey.as_ref()?, self.position());
        let range = if self.carries(Relic::Compass) { Relic::Compass.power() } else { 0 };
        let told = journey.lair.iter().chain(&journey.charted).copied().chain(hero.square(range));
        told.filter(|&at| self.world.cell(at) == Cell::Treasure).min_by_key(|&at| hero.distance(at))
    }

    pub(super) fn open_offer(&mut self) {
        let Some(journey) = &mut self.journey else { return };
        let relics = journey.offer(self.plan.seed, self.treasures);
        journey.spent.clear();
        for relic in relics {
            if !journey.offered.contains(&relic) {
                journey.offered.push(relic);
            }
        }
        self.phase = Phase::Offered(relics);
    }

    fn close_offer(&mut self) {
        self.phase = match &self.journey {
            Some(journey) if self.treasures_here() == TREASURES_TO_WIN => {
                Phase::Crossroads(journey.ways(self.plan.seed))
            }
            _ => Phase::Exploring,
        };
        if self.treasures + 1 == self.plan.goal() {
            self.raise_lair();
        }
    }

    fn enter_land(&mut self, Way { land, reward }: Way) {
        let (Some(journey), Some(rank)) = (&mut self.journey, self.plan.rank) else { return };
        journey.lands.push(land);
        journey.earlier_steps = journey.earlier_steps.saturating_add(self.route.len() as u32);
        journey.charted.clear();
        journey.room.change((reward == Reward::Satchel).into());
        self.world = journey.world(self.plan.seed, rank);
        self.route.clear();
        self.recent_views.clear();
        (self.seen, self.weather) = (Grid::filled(false), None);
        (self.phase, self.hunger) = (Phase::Exploring, Hunger::MAX);
        self.record(Event::Entered { land, reward });
        match reward {
            Reward::Spring => _ = self.health.change(Reward::SPRING_HEALTH),
            Reward::Chart => (0..Reward::CHARTED_TREASURES).for_each(|_| _ = self.chart(EDGE)),
            Reward::Satchel => {}
        }
    }

    pub(super) fn look_for_tracks(&mut self) {
        let is_news = |entry: &&Entry| {
            matches!(entry.event, Event::FoundTreasure { .. } | Event::FoundTracks)
        };
        let since = self.journal.iter().rfind(is_news).map_or(0, |entry| entry.turn);
        let is_dry = self.journey.is_some() && self.turn - since >= DRY_TURNS;
        let sees_one = || self.in_sight().any(|(_, cell)| cell == Cell::Treasure);
        if is_dry && self.bearing().is_none() && !sees_one() && self.chart(EDGE) {
            self.record(Event::FoundTracks);
        }
    }

    /// Marks the nearest treasure in `range` that the hero does not know of, if there is one.
    pub(super) fn chart(&mut self, range: i32) -> bool {
        let hero = self.position();
        let is_unknown =
            |&at: &Position| self.world.cell(at) == Cell::Treasure && self.known(at).is_none();
        let nearest = hero.square(range).filter(is_unknown).min_by_key(|&at| hero.distance(at));
        let (Some(at), Some(journey)) = (nearest, &mut self.journey) else { return false };
        journey.charted.push(at);
        true
    }

    /// Every other treasure goes, and the last is walled in behind the guardian. The open ring round
    /// the walls keeps the land joined.
    fn raise_lair(&mut self) {
        let hero = self.position();
        let is_site = |&at: &Position| {
            hero.distance(at) == LAIR_DISTANCE && at.is_within(EDGE - 2, Position::default())
        };
        let mut random = Random::new(self.plan.seed, Stream::Lair);
        let sites: Vec<_> = hero.square(LAIR_DISTANCE as i32).filter(is_site).collect();
        let mut sites = random.shuffled(&sites).into_iter();
        let open = sites.clone().find(|&at| self.world.cell(at) != Cell::Obstacle);
        let (Some(lair), Some(journey)) = (open.or(sites.next()), &mut self.journey) else {
            return;
        };
        journey.lair = Some(lair);
        for at in self.world.find(Cell::Treasure).collect::<Vec<_>>() {
            self.world.set(at, Cell::Empty);
        }
        for at in lair.square(2) {
            // The hero has not seen what stands there now.
            self.seen.set(at, false);
            self.world.set(at, if at.is_within(1, lair) { Cell::Obstacle } else { Cell::Empty });
        }
        self.world.set(lair, Cell::Treasure);
        let door = random.pick(&Direction::ALL).unwrap_or(Direction::South);
        self.world.set(lair.step(door), Cell::Enemy(Foe::Guardian));
        self.record(Event::LairRose);
    }

    /// Notes the kinds of enemy that are in sight for the first time.
    pub(super) fn meet_foes(&mut self) {
        let Some(Journey { met, .. }) = &self.journey else { return };
        let in_sight: Vec<Foe> = self.in_sight().filter_map(|(_, cell)| cell.foe()).collect();
        let is_new = |foe: &Foe| in_sight.contains(foe) && !met.contains(foe);
        let new: Vec<_> = Foe::ALL.into_iter().filter(is_new).collect();
        if let Some(journey) = &mut self.journey {
            journey.met.extend(&new);
        }
        for foe in new {
            self.record(Event::Sighted { foe });
        }
    }
}
