//! The figures of journeys.

use explorer::rules::{Choice, Expedition, Outcome, Phase, Plan, Rank, Relic};
use rayon::prelude::*;

use crate::Figure;
use crate::traveller::{Taste, Traveller};

/// Relics are compared at each of the first offers in turn, up to this one.
const LAST_COMPARED_OFFER: u64 = 10;
/// How often each choice is played to the end, since a single score is mostly luck.
const PLAY_OUTS: u64 = 4;

struct Run {
    won: bool,
    minutes: f64,
}

fn begin(plan: &Plan, rank: i32, seed: u64) -> Expedition {
    Expedition::begin(Plan { seed, rank: Some(Rank::clamped(rank)), ..plan.clone() }, seed)
}

fn play_all(plan: &Plan, rank: i32, taste: Taste, journeys: u32) -> Vec<Run> {
    let play = |seed| {
        let (mut expedition, mut bot) = (begin(plan, rank, seed), Traveller::new(taste, seed));
        bot.play(&mut expedition, |_| false);
        Run {
            won: expedition.outcome() == Some(Outcome::Won),
            minutes: bot.time.as_secs_f64() / 60.0,
        }
    };
    (plan.seed..plan.seed + u64::from(journeys)).into_par_iter().map(play).collect()
}

fn wins(runs: &[Run]) -> f64 {
    100.0 * runs.iter().filter(|run| run.won).count() as f64 / runs.len() as f64
}

pub fn figures(plan: &Plan, journeys: u32) -> Vec<Figure> {
    let first = play_all(plan, 1, Taste::Careful, journeys);
    let at_random = wins(&play_all(plan, 1, Taste::Random, journeys));
    let fifth = wins(&play_all(plan, 5, Taste::Careful, journeys));
    let mut minutes: Vec<_> = first.iter().filter(|run| run.won).map(|run| run.minutes).collect();
    minutes.sort_by(f64::total_cmp);
    let median = minutes.get(minutes.len() / 2).copied().unwrap_or(0.0);
    vec![
        ("Wins at rank 1, %".into(), wins(&first), 45.0..=70.0),
        ("  more than choosing at random".into(), wins(&first) - at_random, 15.0..=100.0),
        ("Wins at rank 5, %".into(), fifth, 5.0..=20.0),
        ("Minutes in the median win".into(), median, 15.0..=25.0),
    ]
}

/// The ranks between the first and the fifth, each of which must be harder than the one before.
pub fn middle_ranks(plan: &Plan, journeys: u32) -> Vec<Figure> {
    let mut easier = 70.0;
    let figure = |rank| {
        let won = wins(&play_all(plan, rank, Taste::Careful, journeys));
        (format!("Wins at rank {rank}, %"), won, 5.0..=std::mem::replace(&mut easier, won))
    };
    (2..=4).map(figure).collect()
}

/// For each relic: how often it was the best of its three, and how many points it was worth on
/// average against taking none. Offers with no single best are left out of the first.
pub fn relics(plan: &Plan, offers: u32) -> Vec<Figure> {
    let seeds = (plan.seed..plan.seed + u64::from(offers)).into_par_iter();
    let trials: Vec<_> = seeds.filter_map(|seed| compare(plan, seed)).collect();
    let figure = |relic| {
        let own: Vec<_> = trials.iter().flatten().filter(|trial| trial.relic == relic).collect();
        let gain = own.iter().map(|trial| trial.gain).sum::<f64>() / own.len().max(1) as f64;
        let verdicts: Vec<bool> = own.iter().filter_map(|trial| trial.is_best).collect();
        let times = verdicts.iter().filter(|&&is_best| is_best).count();
        let best = 100.0 * times as f64 / verdicts.len().max(1) as f64;
        (format!("{relic:?} is best, % ({gain:+.0} pts)"), best, 1.0..=99.0)
    };
    Relic::ALL.map(figure).into()
}

struct Trial {
    relic: Relic,
    /// The mean score with it, less that with none of the three.
    gain: f64,
    is_best: Option<bool>,
}

/// The bot comes to the offer by random choices, so that relics are tried in any company.
fn compare(plan: &Plan, seed: u64) -> Option<[Trial; 3]> {
    let (mut expedition, mut bot) = (begin(plan, 1, seed), Traveller::new(Taste::Random, seed));
    bot.play(&mut expedition, |now| u64::from(now.tally().treasures) > seed % LAST_COMPARED_OFFER);
    let Phase::Offered(relics) = expedition.phase() else { return None };
    let dropped = bot.spare(expedition.journey()?);
    let without = mean_score(&expedition, None, Choice::Rest);
    let gains = relics.map(|relic| {
        (relic, mean_score(&expedition, Some(relic), Choice::Take { relic, dropped }) - without)
    });
    let rivals = |gain: f64| gains.iter().filter(|&&(_, other)| other >= gain).count();
    let is_clear = gains.iter().any(|&(_, gain)| rivals(gain) == 1);
    Some(gains.map(|(relic, gain)| Trial {
        relic,
        gain,
        is_best: is_clear.then(|| rivals(gain) == 1),
    }))
}

/// Of careful bots with different luck, who make this choice and keep what it gives.
fn mean_score(offer: &Expedition, keepsake: Option<Relic>, choice: Choice) -> f64 {
    let score = |luck| {
        let (mut expedition, mut bot) = (offer.clone(), Traveller::new(Taste::Careful, luck));
        bot.keepsake = keepsake;
        expedition.reseed_waits(luck);
        expedition.choose(choice);
        bot.play(&mut expedition, |_| false);
        expedition.score().points()
    };
    (0..PLAY_OUTS).map(score).sum::<f64>() / PLAY_OUTS as f64
}
