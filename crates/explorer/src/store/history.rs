//! Rankings, the daily's streak and trophies, all computed from the finished expeditions.

use std::cmp::Reverse;
use std::collections::HashSet;

use explorer::rules::{Challenge, Challenges, Discovery, Name, Outcome, Rank, Score};
use jiff::civil::Date;

use super::Record;
use crate::daily;

#[derive(Debug, Default)]
pub struct History {
    /// In the order in which they were recorded, not by their times, since a clock can go back.
    pub records: Vec<Record>,
}

/// How an expedition compares with the others, and what has been achieved with it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ranking {
    /// From 1.
    pub place: usize,
    pub among: usize,
    /// It found a treasure, is not in last place, and outranks all others of its hero.
    pub is_personal_best: bool,
    /// For a daily, the hero's streak up to its day; else 0.
    pub streak: usize,
    pub trophies: Trophies,
    /// What no earlier journey had.
    pub news: Vec<Discovery>,
    /// The rank that this win has opened.
    pub opened: Option<Rank>,
}

/// One for each challenge and one for all four together, and whether it has been won.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Trophies(pub [(Challenges, bool); 5]);

impl Trophies {
    pub fn has(self, challenge: Challenge) -> bool {
        self.0.contains(&(challenge.into(), true))
    }

    /// The first that is still to be won.
    pub fn next(self) -> Option<Challenges> {
        self.0.into_iter().find(|(_, is_won)| !is_won).map(|(challenges, _)| challenges)
    }
}

impl History {
    /// Adds a record, or replaces an earlier copy of it.
    pub(super) fn add(&mut self, new: Record) -> Ranking {
        self.records.retain(|old| !(old.is_of(&new.id, &new.plan) && old.tally == new.tally));
        let known: Vec<_> = self.records.iter().flat_map(Record::discoveries).collect();
        let open_before = self.open_rank();
        self.records.push(new);
        let new = &self.records[self.records.len() - 1];

        let table = if new.plan.is_journey() { self.journeys() } else { self.by_score() };
        let ahead: Vec<_> = table.iter().take_while(|&&old| !std::ptr::eq(old, new)).collect();
        let (place, among) = (ahead.len() + 1, table.len());
        let is_beaten = ahead.iter().any(|old| old.plan.hero == new.plan.hero);
        Ranking {
            place,
            among,
            is_personal_best: !is_beaten && new.tally.treasures > 0 && place < among,
            streak: daily::date(&new.plan).map_or(0, |date| self.streak(&new.plan.hero, date)),
            trophies: self.trophies(),
            news: new.discoveries().filter(|found| !known.contains(found)).collect(),
            opened: Some(self.open_rank()).filter(|&open| open > open_before),
        }
    }

    /// The expeditions: wins before deaths, then the higher score, then whoever did it first. The
    /// score rewards steps, so the dailies of one day share out their places by [`daily_order`].
    pub fn by_score(&self) -> Vec<&Record> {
        let mut records: Vec<_> = self.of_kind(false).collect();
        records.sort_by_key(|record| (record.outcome != Outcome::Won, Reverse(record.score())));
        let mut dailies: Vec<_> = self.of_kind(false).filter(|record| record.plan.daily).collect();
        dailies.sort_by_key(|record| (record.plan.seed, daily_order(record)));
        let mut places: Vec<_> = records.iter_mut().filter(|record| record.plan.daily).collect();
        places.sort_by_key(|record| record.plan.seed);
        for (place, daily) in places.into_iter().zip(dailies) {
            *place = daily;
        }
        records
    }

    /// The won expeditions, with the fewest steps over par first and those without a par last. Those
    /// whose world was known come after all others.
    pub fn by_par(&self) -> Vec<&Record> {
        let mut wins: Vec<_> = self.wins().filter(|win| !win.plan.is_journey()).collect();
        wins.sort_by_key(|win| {
            (win.plan.is_foreknown(), win.over_par().unwrap_or(u32::MAX), win.tally.steps)
        });
        wins
    }

    pub fn journeys(&self) -> Vec<&Record> {
        let mut journeys: Vec<_> = self.of_kind(true).collect();
        journeys.sort_by_key(|run| journey_order(run));
        journeys
    }

    /// The highest rank that may be played.
    pub fn open_rank(&self) -> Rank {
        let best = self.wins().filter_map(|win| win.plan.rank).max();
        best.map_or(Rank::MIN, |rank| Rank::clamped(rank.get() + 1))
    }

    /// Each hero's first result of each daily: the latest day first, and its best result first.
    pub fn dailies(&self, are_journeys: bool) -> Vec<&Record> {
        let mut listed = HashSet::new();
        let is_first = |record: &&Record| {
            record.plan.daily && listed.insert((record.plan.seed, record.plan.hero.clone()))
        };
        let mut dailies: Vec<_> = self.of_kind(are_journeys).filter(is_first).collect();
        if are_journeys {
            dailies.sort_by_key(|run| (Reverse(run.plan.seed), journey_order(run)));
        } else {
            dailies.sort_by_key(|record| (Reverse(record.plan.seed), daily_order(record)));
        }
        dailies
    }

    fn of_kind(&self, are_journeys: bool) -> impl Iterator<Item = &Record> {
        self.records.iter().filter(move |record| record.plan.is_journey() == are_journeys)
    }

    /// For how many days in a row the hero has finished the daily, won or lost. The day `today`
    /// counts if it is done, and breaks nothing if it is not done yet.
    pub fn streak(&self, hero: &Name, today: Date) -> usize {
        let own = self.records.iter().filter(|record| record.plan.hero == *hero);
        let days: HashSet<Date> = own.filter_map(|record| daily::date(&record.plan)).collect();
        let earlier = std::iter::successors(today.yesterday().ok(), |day| day.yesterday().ok());
        usize::from(days.contains(&today)) + earlier.take_while(|day| days.contains(day)).count()
    }

    pub fn trophies(&self) -> Trophies {
        let [hunters, fog, famine, peace] = Challenge::ALL.map(Challenges::from);
        let is_won = |needed: Challenges| {
            self.wins().any(|win| needed.iter().all(|challenge| win.plan.has(challenge)))
        };
        Trophies(
            [hunters, fog, famine, peace, Challenges::ALL].map(|needed| (needed, is_won(needed))),
        )
    }

    fn wins(&self) -> impl Iterator<Item = &Record> {
        self.records.iter().filter(|record| record.outcome == Outcome::Won)
    }
}

/// More treasures first, then first attempts, then fewer steps.
fn daily_order(record: &Record) -> (Reverse<u32>, bool, u32) {
    (Reverse(record.tally.treasures), record.plan.is_foreknown(), record.tally.steps)
}

/// Wins before deaths, first attempts before the others, then the higher score and fewer turns.
fn journey_order(run: &Record) -> (bool, bool, Reverse<Score>, Option<u32>) {
    (run.outcome != Outcome::Won, run.plan.is_foreknown(), Reverse(run.score()), run.turns)
}

#[cfg(test)]
mod tests {
    use explorer::rules::{Hazard, Plan, Tally};
    use jiff::civil::date;

    use super::*;
    use crate::samples;

    const DIED: Outcome = Outcome::Died(Hazard::Hunger);

    fn record(outcome: Outcome, steps: u32, par: Option<u32>, plan: Plan) -> Record {
        let (id, finished_at) = (steps.to_string(), jiff::Timestamp::UNIX_EPOCH);
        let tally = Tally { treasures: 1, enemies: 0, steps };
        Record {
            id,
            finished_at,
            outcome,
            tally,
            par,
            turns: None,
            false_starts: None,
            plan,
            journey: None,
        }
    }

    fn steps(records: Vec<&Record>) -> Vec<u32> {
        records.iter().map(|record| record.tally.steps).collect()
    }

    #[test]
    fn by_par_ranks_only_wins_by_their_steps_over_par() {
        let runs = [
            (Outcome::Won, 60, None),
            (Outcome::Won, 100, Some(30)),
            (DIED, 9, Some(40)),
            (Outcome::Won, 120, Some(70)),
        ];
        let records =
            runs.map(|(outcome, steps, par)| record(outcome, steps, par, samples::plan()));
        assert_eq!(steps(History { records: records.into() }.by_par()), [120, 100, 60]);
    }

    #[test]
    fn a_known_world_ranks_lower_by_par_and_a_shorter_daily_ranks_higher() {
        let daily = |hero: &str, retried, mapped| {
            let hero = hero.parse().unwrap();
            Plan { hero, seed: 20_261_225, daily: true, retried, mapped, ..samples::plan() }
        };
        let mut history = History::default();
        let runs = [
            (342, daily("A", false, false)),
            (56, daily("B", true, false)),
            (57, daily("C", false, true)),
            (60, daily("D", false, false)),
        ];
        let places = runs
            .map(|(steps, plan)| history.add(record(Outcome::Won, steps, Some(56), plan)).place);
        assert_eq!(places, [1, 2, 3, 1]);
        for table in [history.by_par(), history.by_score(), history.dailies(false)] {
            assert_eq!(steps(table), [60, 342, 56, 57]);
        }
    }

    #[test]
    fn a_daily_takes_no_place_from_another_day_and_a_daily_journey_counts_its_rank() {
        let daily = |seed| Plan { seed, daily: true, ..samples::plan() };
        let runs = [(56, daily(20_261_225)), (200, samples::plan()), (342, daily(20_261_226))];
        let records = runs.map(|(steps, plan)| record(Outcome::Won, steps, None, plan));
        assert_eq!(steps(History { records: records.into() }.by_score()), [342, 200, 56]);

        let records = [("A", 1, 500), ("B", 5, 900)].map(|(hero, rank, turns)| {
            let (hero, rank) = (hero.parse().unwrap(), Some(Rank::clamped(rank)));
            let plan = Plan { hero, rank, ..daily(20_261_225) };
            Record { turns: Some(turns), ..record(Outcome::Won, turns, None, plan) }
        });
        assert_eq!(steps(History { records: records.into() }.dailies(true)), [900, 500]);
    }

    #[test]
    fn journeys_have_their_own_table_where_speed_counts_and_a_win_opens_a_rank() {
        let mut history = History::default();
        let mut add = |outcome, rank, turns| {
            let plan = Plan { rank: Some(Rank::clamped(rank)), ..samples::plan() };
            let run = Record { turns: Some(turns), ..record(outcome, turns, None, plan) };
            history.add(run).opened.map(Rank::get)
        };
        let opened = [
            add(DIED, 1, 9),
            add(Outcome::Won, 1, 700),
            add(Outcome::Won, 1, 500),
            add(Outcome::Won, 2, 900),
        ];
        assert_eq!(opened, [None, Some(2), None, Some(3)]);
        assert_eq!(steps(history.journeys()), [900, 500, 700, 9]);
        assert!(history.by_score().is_empty() && history.by_par().is_empty());
    }

    #[test]
    fn a_streak_counts_days_in_a_row_and_waits_for_today() {
        let mut history = History::default();
        let days = [20_261_228, 20_261_230, 20_261_231, 20_261_231, 20_270_101];
        let streaks = (1..).zip(days).map(|(steps, seed)| {
            history
                .add(record(DIED, steps, None, Plan { seed, daily: true, ..samples::plan() }))
                .streak
        });
        assert!(streaks.eq([1, 1, 2, 2, 3]));
        let hero = samples::plan().hero;
        assert_eq!([2, 3].map(|day| history.streak(&hero, date(2027, 1, day))), [3, 0]);
        assert_eq!(history.streak(&"Jan".parse().unwrap(), date(2027, 1, 1)), 0);
        assert_eq!(steps(history.dailies(false)), [5, 3, 2, 1]);
    }

    #[test]
    fn only_a_win_earns_trophies_and_all_four_must_be_won_together() {
        use Challenge::{Famine, Fog, Hunters, Peace};
        let mut history = History::default();
        let mut next_after = |outcome, challenges: &[Challenge]| {
            let plan = Plan { challenges: challenges.to_vec().into(), ..samples::plan() };
            history.add(record(outcome, 1, None, plan)).trophies.next()
        };
        assert_eq!(next_after(DIED, &[Hunters]), Some(Hunters.into()));
        assert_eq!(next_after(Outcome::Won, &[Hunters, Fog]), Some(Famine.into()));
        assert_eq!(next_after(Outcome::Won, &[Famine, Peace]), Some(Challenges::ALL));
        assert_eq!(next_after(Outcome::Won, &Challenge::ALL), None);
    }
}
