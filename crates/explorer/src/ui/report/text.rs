//! The report as a text file.

use explorer::rules::{Debrief, Expedition};
use ratatui::layout::Size;
use ratatui::text::Line;
use termio::lang::Messages;
use termio::screen::widgets;
use termio::tr;

use super::{story, summary};
use crate::store::Ranking;
use crate::ui::route_map::{Layers, RouteMap, Viewport};
use crate::ui::style;
use crate::words;

/// What an editor shows without wrapping.
const COLUMNS: u16 = 120;

pub fn write(
    expedition: &Expedition,
    debrief: &Debrief,
    ranking: Option<&Ranking>,
    messages: Messages,
) -> String {
    let heading = |title: String| [Line::default(), Line::from(format!("== {title} =="))];
    let mut lines = vec![Line::from(words::headline(debrief.outcome, expedition, messages))];
    if let Some(ranking) = ranking {
        lines.push(summary::ranking(ranking, messages).into());
        lines.extend(summary::share_line(expedition, ranking, messages).map(Line::from));
    }

    lines.extend(heading(tr!(messages, "report")));
    if let Some(journey) = expedition.journey() {
        let plan = expedition.plan();
        let seed = tr!(messages, "seed-number", seed = plan.seed.to_string());
        lines.push(format!("{} · {} · {seed}", plan.hero, plan.title).into());
        let story = story::paragraphs(expedition, journey, ranking, messages);
        lines
            .extend(story.iter().flat_map(|(text, style)| widgets::wrapped(text, COLUMNS, *style)));
    } else {
        lines.extend(summary::lines(expedition, debrief, COLUMNS, messages));
    }
    let marks = words::marks(expedition.plan(), messages);
    lines.extend((!marks.is_empty()).then(|| format!("({marks})").into()));

    lines.extend(heading(tr!(messages, "route")));
    let map = RouteMap::finished(expedition, debrief, Layers { unseen: false, par: true }, None);
    let (viewport, size) = Viewport::fitting(&map, Size::new(COLUMNS, u16::MAX));
    lines.extend(map.lines(viewport, size));
    lines.push(map.legend(messages));

    lines.extend(heading(tr!(messages, "events")));
    lines.extend(expedition.journal().iter().map(|entry| style::entry(entry, messages)));
    lines.iter().map(|line| line.to_string().trim_end().to_owned() + "\n").collect()
}
