//! The figures of a report, shared by its screen, its lines and its file.

use explorer::rules::{Debrief, Expedition, Hunger, Outcome, Score, Tally};
use ratatui::text::{Line, Span};
use termio::lang::Messages;
use termio::screen::theme;
use termio::{tr, width};

use crate::store::Ranking;
use crate::words;

/// What the table of figures needs.
pub const COLUMNS: u16 = 42;
const LABEL: usize = 12;

/// Names are cut to fit in `columns`.
pub fn lines(
    expedition: &Expedition,
    debrief: &Debrief,
    columns: u16,
    messages: Messages,
) -> Vec<Line<'static>> {
    let (plan, tally) = (expedition.plan(), expedition.tally());
    let fact = |label: String, value: &str| {
        let value = width::truncate(value, usize::from(columns) - LABEL);
        Line::from(vec![width::fit(&label, LABEL).into(), Span::styled(value, theme::STRONG)])
    };
    let pair = |label: String, left: String, right: String| {
        Line::from(format!("{}{left:>16}{right:>14}", width::fit(&label, LABEL)))
    };
    let [treasures, enemies, steps] = tally.parts().map(|part| words::score(part, messages));
    let [a_treasure, an_enemy, a_step] =
        Tally { treasures: 1, enemies: 1, steps: 1 }.parts().map(Score::points);
    let a_step = messages.decimal(a_step, 1);
    let mut lines = vec![
        fact(tr!(messages, "hero"), plan.hero.as_str()),
        fact(tr!(messages, "expedition"), plan.title.as_str()),
    ];
    lines.extend(facts(expedition, debrief, messages).map(|(label, value)| fact(label, &value)));
    lines.extend([
        pair(String::new(), tr!(messages, "at-start"), tr!(messages, "at-end")).style(theme::FAINT),
        pair(tr!(messages, "position"), plan.start.to_string(), expedition.position().to_string()),
        pair(tr!(messages, "health"), plan.health.to_string(), expedition.health().to_string()),
        pair(tr!(messages, "hunger"), Hunger::MAX.to_string(), expedition.hunger().to_string()),
        pair(tr!(messages, "treasures"), format!("{} × {a_treasure}", tally.treasures), treasures),
        pair(tr!(messages, "enemies"), format!("{} × {an_enemy:3}", tally.enemies), enemies),
        pair(tr!(messages, "steps"), format!("{} × {a_step}", tally.steps), steps),
        pair(tr!(messages, "score"), String::new(), words::score(tally.score(), messages))
            .style(theme::WARNING),
    ]);
    lines
}

/// Labels and values: the seed, par, the treasures missed, and the reaction times.
pub fn facts(
    expedition: &Expedition,
    debrief: &Debrief,
    messages: Messages,
) -> [(String, String); 4] {
    let par = match debrief.par() {
        Some(par) if debrief.outcome == Outcome::Won => {
            tr!(
                messages,
                "par-and-over",
                par = par,
                over = expedition.tally().steps.saturating_sub(par)
            )
        }
        Some(par) => tr!(messages, "par-steps", par = par),
        None => "–".to_owned(),
    };
    let reactions = match expedition.reactions() {
        Some((best, mean)) => tr!(messages, "reactions", best = best, mean = mean),
        None => "–".to_owned(),
    };
    [
        (tr!(messages, "seed"), expedition.plan().seed.to_string()),
        (tr!(messages, "par"), par),
        (tr!(messages, "missed"), tr!(messages, "missed-treasures", count = debrief.missed.len())),
        (tr!(messages, "reaction"), reactions),
    ]
}

pub fn ranking(
    &Ranking { place, among, is_personal_best, .. }: &Ranking,
    messages: Messages,
) -> String {
    if is_personal_best {
        tr!(messages, "ranking-best", place = place, among = among)
    } else {
        tr!(messages, "ranking", place = place, among = among)
    }
}

pub fn share_line(
    expedition: &Expedition,
    ranking: &Ranking,
    messages: Messages,
) -> Option<String> {
    words::share_line(expedition.plan(), expedition.tally(), ranking.streak, messages)
}
