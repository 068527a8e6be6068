//! Rankings, the daily's streak and trophies, all computed from the finished expeditions.

use std::cmp::Reverse;
use std::collections::HashSet;

use explorer::rules::{Challenge, Challenges, Name, Outcome, Score};
use jiff::civil::Date;

use super::Record;
use crate::daily;

#[derive(Debug, Default)]
pub struct History {
    /// In the order in which they were recorded, not by their times, since a clock can go back.
    pub records: Vec<Record>,
}

/// How an expedition compares with the others, and what has been achieved with it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ranking {
    /// From 1.
    pub place: usize,
    pub among: usize,
    /// It found a treasure, is not in last place, and outranks all others of its hero.
    pub is_personal_best: bool,
    /// For a daily, the hero's streak up to its day; else 0.
    pub streak: usize,
    pub trophies: Trophies,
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
        let ahead = || self.records.iter().filter(|old| rank(old) <= rank(&new));
        let (place, among) = (ahead().count() + 1, self.records.len() + 1);
        let is_beaten = ahead().any(|old| old.plan.hero == new.plan.hero);
        let is_personal_best = !is_beaten && new.tally.treasures > 0 && place < among;

        let (hero, date) = (new.plan.hero.clone(), daily::date(&new.plan));
        self.records.push(new);
        let streak = date.map_or(0, |date| self.streak(&hero, date));
        Ranking { place, among, is_personal_best, streak, trophies: self.trophies() }
    }

    /// Wins before deaths, then the higher score, then whoever did it first.
    pub fn by_score(&self) -> Vec<&Record> {
        let mut records: Vec<_> = self.records.iter().collect();
        records.sort_by_key(|record| rank(record));
        records
    }

    /// The wins, with the fewest steps over par first and those without a par last.
    pub fn by_par(&self) -> Vec<&Record> {
        let mut wins: Vec<_> = self.wins().collect();
        wins.sort_by_key(|win| (win.over_par().unwrap_or(u32::MAX), win.tally.steps));
        wins
    }

    /// Each hero's first result of each daily, the latest first.
    pub fn dailies(&self) -> Vec<&Record> {
        let mut listed = HashSet::new();
        let is_first = |record: &&Record| {
            record.plan.daily && listed.insert((record.plan.seed, record.plan.hero.clone()))
        };
        let mut dailies: Vec<_> = self.records.iter().filter(is_first).collect();
        dailies.sort_by_key(|record| record.plan.seed);
        dailies.reverse();
        dailies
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

fn rank(record: &Record) -> (bool, Reverse<Score>) {
    (record.outcome != Outcome::Won, Reverse(record.tally.score()))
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
        Record { id, finished_at, outcome, tally, par, turns: None, false_starts: None, plan }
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
        assert_eq!(steps(history.dailies()), [5, 3, 2, 1]);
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
