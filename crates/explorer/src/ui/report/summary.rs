//! The figures of a report, shared by its screen and its file.

use explorer::rules::{Expedition, Hunger, Score, Tally};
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
pub fn lines(expedition: &Expedition, columns: u16, messages: Messages) -> Vec<Line<'static>> {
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
    let reactions = match expedition.reactions() {
        Some((best, mean)) => tr!(messages, "reactions", best = best, mean = mean),
        None => "–".to_owned(),
    };
    vec![
        fact(tr!(messages, "hero"), plan.hero.as_str()),
        fact(tr!(messages, "expedition"), plan.title.as_str()),
        fact(tr!(messages, "seed"), &plan.seed.to_string()),
        fact(tr!(messages, "reaction"), &reactions),
        pair(String::new(), tr!(messages, "at-start"), tr!(messages, "at-end")).style(theme::FAINT),
        pair(tr!(messages, "position"), plan.start.to_string(), expedition.position().to_string()),
        pair(tr!(messages, "health"), plan.health.to_string(), expedition.health().to_string()),
        pair(tr!(messages, "hunger"), Hunger::MAX.to_string(), expedition.hunger().to_string()),
        pair(tr!(messages, "treasures"), format!("{} × {a_treasure}", tally.treasures), treasures),
        pair(tr!(messages, "enemies"), format!("{} × {an_enemy:3}", tally.enemies), enemies),
        pair(tr!(messages, "steps"), format!("{} × {a_step}", tally.steps), steps),
        pair(tr!(messages, "score"), String::new(), words::score(tally.score(), messages))
            .style(theme::WARNING),
    ]
}

pub fn ranking(Ranking { place, among, is_personal_best }: Ranking, messages: Messages) -> String {
    if is_personal_best {
        tr!(messages, "standing-best", place = place, among = among)
    } else {
        tr!(messages, "standing", place = place, among = among)
    }
}
