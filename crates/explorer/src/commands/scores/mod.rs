//! `explorer scores`: the best expeditions, the wins nearest to par, or the dailies.

mod json;
mod table;

use anyhow::{Result, anyhow};
use termio::lang::Messages;
use termio::tr;

use crate::cli::{Order, ScoreOptions};
use crate::store::{History, Record, Store};
use crate::{daily, words};
use table::Column::{
    Date, Day, Ending, Health, Hero, OverPar, Par, Place, Rank, Score, Steps, Treasures, Turns,
};

pub fn list(options: ScoreOptions, messages: Messages) -> Result<String> {
    let history =
        Store::open()?.history().map_err(|error| anyhow!(words::error(&error, messages)))?;
    let (records, columns, when_empty) = match options.by {
        _ if options.journey && options.daily => (
            history.dailies(true),
            [Day, Rank, Treasures, Steps, Turns, Ending, Hero],
            tr!(messages, "no-journeys"),
        ),
        _ if options.journey => (
            history.journeys(),
            [Place, Score, Rank, Treasures, Turns, Ending, Hero],
            tr!(messages, "no-journeys"),
        ),
        _ if options.daily => (
            history.dailies(false),
            [Day, Treasures, Steps, Par, Health, Ending, Hero],
            tr!(messages, "no-dailies"),
        ),
        Order::Score => (
            history.by_score(),
            [Place, Score, Steps, Health, Ending, Hero, Date],
            tr!(messages, "no-scores"),
        ),
        Order::Par => (
            history.by_par(),
            [Place, OverPar, Steps, Par, Health, Hero, Date],
            tr!(messages, "no-wins"),
        ),
    };
    if options.json {
        return Ok(json::list(&records)?);
    }
    if records.is_empty() {
        return Ok(when_empty + "\n");
    }
    let mut lines = table::lines(&columns, &records, messages);
    if options.daily {
        lines.extend(daily_footer(&history, &records, messages));
    } else if !options.journey {
        lines.extend([String::new(), words::trophies(history.trophies(), messages)]);
    }
    Ok(lines.join("\n") + "\n")
}

/// The streak of whoever last finished the latest of the `dailies`, and that line to send.
fn daily_footer(history: &History, dailies: &[&Record], messages: Messages) -> [String; 2] {
    let of_the_day = dailies.iter().filter(|record| record.plan.seed == dailies[0].plan.seed);
    let latest = of_the_day.max_by_key(|record| record.finished_at).unwrap_or(&dailies[0]);
    let Record { plan, tally, .. } = latest;
    let streak_then = daily::date(plan).map_or(0, |day| history.streak(&plan.hero, day));
    let days = history.streak(&plan.hero, daily::today());
    [
        tr!(messages, "streak-of", hero = plan.hero.as_str(), days = days),
        words::share_line(plan, *tally, streak_then, messages).unwrap_or_default(),
    ]
}
