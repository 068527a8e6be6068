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
    Date, Day, Ending, Health, Hero, OverPar, Par, Place, Score, Steps, Treasures,
};

pub fn list(options: ScoreOptions, messages: Messages) -> Result<String> {
    let history =
        Store::open()?.history().map_err(|error| anyhow!(words::error(&error, messages)))?;
    let (records, columns, when_empty) = match options.by {
        _ if options.daily => (
            history.dailies(),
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
    let Some(first) = records.first() else { return Ok(when_empty + "\n") };
    let mut lines = table::lines(&columns, &records, messages);
    if options.daily {
        lines.extend(daily_footer(&history, first, messages));
    } else {
        lines.extend([String::new(), words::trophies(history.trophies(), messages)]);
    }
    Ok(lines.join("\n") + "\n")
}

/// The streak of whoever played the `latest` daily, and that day's line to send.
fn daily_footer(history: &History, latest: &Record, messages: Messages) -> [String; 2] {
    let Record { plan, tally, .. } = latest;
    let streak_then = daily::date(plan).map_or(0, |day| history.streak(&plan.hero, day));
    let days = history.streak(&plan.hero, daily::today());
    [
        tr!(messages, "streak-of", hero = plan.hero.as_str(), days = days),
        words::share_line(plan, *tally, streak_then, messages).unwrap_or_default(),
    ]
}
