//! The report as a text file.

use explorer::rules::{Expedition, Outcome};
use ratatui::layout::Size;
use ratatui::text::Line;
use termio::lang::Messages;
use termio::tr;

use super::summary;
use crate::store::Standing;
use crate::ui::chart::{self, Lens};
use crate::ui::look;
use crate::words;

/// What an editor shows without wrapping.
const COLUMNS: u16 = 120;

pub fn write(
    expedition: &Expedition,
    outcome: Outcome,
    standing: Option<Standing>,
    messages: Messages,
) -> String {
    let heading = |title: String| [Line::default(), Line::from(format!("== {title} =="))];
    let mut lines = vec![Line::from(words::headline(outcome, messages))];
    lines.extend(standing.map(|standing| summary::standing(standing, messages).into()));

    lines.extend(heading(tr!(messages, "report")));
    lines.extend(summary::lines(expedition, COLUMNS, messages));
    let marks = words::marks(expedition.plan(), messages);
    lines.extend((!marks.is_empty()).then(|| format!("({marks})").into()));

    lines.extend(heading(tr!(messages, "route")));
    let (lens, size) = Lens::fitting(expedition, Size::new(COLUMNS, u16::MAX));
    lines.extend(chart::lines(expedition, lens, size));
    lines.push(chart::legend(messages));

    lines.extend(heading(tr!(messages, "events")));
    lines.extend(expedition.journal().iter().map(|entry| look::entry(entry, messages)));
    lines.iter().map(|line| line.to_string().trim_end().to_owned() + "\n").collect()
}
