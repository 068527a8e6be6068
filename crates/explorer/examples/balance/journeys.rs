//! The figures of journeys.

use explorer::rules::{Choice, Expedition, Outcome, Phase, Plan, Rank, Relic};
use rayon::prelude::*;

use crate::traveller::{Taste, Traveller};
use crate::{Figure, median, percent, seeds};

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
    seeds(plan, journeys).map(play).collect()
}

fn wins(runs: &[Run]) -> f64 {
    percent(runs, |run| run.won)
}

pub fn figures(plan: &Plan, journeys: u32) -> Vec<Figure> {
    let first = play_all(plan, 1, Taste::Careful, journeys);
    let at_random = wins(&play_all(plan, 1, Taste::Random, journeys));
    let fifth = wins(&play_all(plan, 5, Taste::Careful, journeys));
    let minutes = median(first.iter().filter(|run| run.won).map(|run| run.minutes));
    vec![
        ("Wins at rank 1, %".into(), wins(&first), 45.0..=70.0),
        ("  more than choosing at random".into(), wins(&first) - at_random, 15.0..=100.0),
        ("Wins at rank 5, %".into(), fifth, 5.0..=20.0),
        ("Minutes in the median win".into(), minutes, 15.0..=25.0),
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

/// For each relic, how often it was the best of its three. Offers with no single best are left out.
pub fn relics(plan: &Plan, offers: u32) -> Vec<Figure> {
    let verdicts: Vec<_> =
        seeds(plan, offers).filter_map(|seed| best_of_three(plan, seed)).collect();
    let figure = |relic| {
        let offered = verdicts.iter().filter(|(offer, _)| offer.contains(&relic)).count();
        let times = verdicts.iter().filter(|&&(_, best)| best == relic).count();
        (format!("{relic:?} is best, %"), 100.0 * times as f64 / offered.max(1) as f64, 1.0..=99.0)
    };
    Relic::ALL.map(figure).into()
}

/// The bot comes to the offer by random choices, so that relics are tried in any company.
fn best_of_three(plan: &Plan, seed: u64) -> Option<([Relic; 3], Relic)> {
    let (mut expedition, mut bot) = (begin(plan, 1, seed), Traveller::new(Taste::Random, seed));
    bot.play(&mut expedition, |now| u64::from(now.tally().treasures) > seed % LAST_COMPARED_OFFER);
    let Phase::Offered(offer) = expedition.phase() else { return None };
    let dropped = bot.spare(expedition.journey()?);
    let mut scores = offer.map(|relic| (mean_score(&expedition, relic, dropped), relic));
    scores.sort_by(|a, b| b.0.total_cmp(&a.0));
    (scores[0].0 > scores[1].0).then_some((offer, scores[0].1))
}

/// Of careful bots with different luck, who take this relic and keep it.
fn mean_score(offer: &Expedition, relic: Relic, dropped: Option<Relic>) -> f64 {
    let score = |luck| {
        let (mut expedition, mut bot) = (offer.clone(), Traveller::new(Taste::Careful, luck));
        bot.keepsake = Some(relic);
        expedition.reseed_waits(luck);
        expedition.choose(Choice::Take { relic, dropped });
        bot.play(&mut expedition, |_| false);
        expedition.score().points()
    };
    (0..PLAY_OUTS).map(score).sum::<f64>() / PLAY_OUTS as f64
}

/// For each relic, how many more treasures a bot finds with it alone than with no relic at all.
/// Beside other relics, one would be measured against those whose room it takes.
pub fn lone_relics(plan: &Plan, journeys: u32) -> Vec<Figure> {
    let trials: Vec<_> = seeds(plan, journeys).filter_map(|seed| lone_gains(plan, seed)).collect();
    let figure = |relic| {
        let own = trials.iter().flatten().filter(|&&(tried, _)| tried == relic);
        let gains: Vec<f64> = own.map(|&(_, gain)| gain).collect();
        let count = gains.len().max(1) as f64;
        let mean = gains.iter().sum::<f64>() / count;
        // Two standard errors. A loss within them may be luck.
        let noise =
            2.0 * gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f64>().sqrt() / count;
        (format!("{relic:?}, treasures more (±{noise:.1})"), mean, -noise..=15.0)
    };
    Relic::ALL.map(figure).into()
}

/// Plays on from the first offer with each of its relics and with none, and rests at all later ones.
fn lone_gains(plan: &Plan, seed: u64) -> Option<[(Relic, f64); 3]> {
    let is_offer = |now: &Expedition| matches!(now.phase(), Phase::Offered(_));
    let (mut expedition, mut bot) = (begin(plan, 1, seed), Traveller::new(Taste::Careful, seed));
    bot.play(&mut expedition, is_offer);
    let Phase::Offered(offer) = expedition.phase() else { return None };
    let treasures = |mut choice| {
        let (mut expedition, mut bot) = (expedition.clone(), bot.clone());
        while is_offer(&expedition) {
            expedition.choose(std::mem::replace(&mut choice, Choice::Rest));
            bot.play(&mut expedition, is_offer);
        }
        f64::from(expedition.tally().treasures)
    };
    let without = treasures(Choice::Rest);
    Some(offer.map(|relic| (relic, treasures(Choice::Take { relic, dropped: None }) - without)))
}
