//! The latest events, at the foot of the screen.

use explorer::rules::{Challenges, Entry, Expedition, Plan};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use termio::lang::Messages;
use termio::screen::{theme, widgets};
use termio::tr;

use super::commands::{Command, Commands};
use crate::ui::hints::{self, Hint};
use crate::ui::style;
use crate::words;

/// Takes the bottom of `area`, and gives the rest. Any `error_text` comes before the events.
pub fn draw(
    frame: &mut Frame<'_>,
    area: Rect,
    expedition: &Expedition,
    error_text: Option<&str>,
    (keys, commands): (&[Hint], &Commands),
    messages: Messages,
) -> Rect {
    let rows = (area.height / 4).clamp(6, 10);
    let [rest, area] = area.layout(&Layout::vertical([Fill(1), Length(rows)]));
    let marks = style::caption(&words::marks(expedition.plan(), messages), theme::FAINT);
    let (title, caption) = (tr!(messages, "events"), hints::caption(keys));
    // The keys matter more than the title. Its spaces and the corners take four cells.
    let fits = title.chars().count() + caption.width() + 4 <= usize::from(area.width);
    let mut panel =
        style::text_panel(if fits { &title } else { "" }).title_bottom(marks.right_aligned());
    if !keys.is_empty() {
        panel = panel.title(caption);
    }
    let area = style::draw_panel(frame, panel, area);

    let journal = expedition.journal();
    let mut lines = match error_text {
        Some(error_text) => widgets::wrapped(error_text, area.width, theme::BAD),
        None if journal.is_empty() => opening(expedition.plan(), commands, area, messages),
        None => Vec::new(),
    };
    // An event repeated turn after turn takes one line, so that starving does not hide all else.
    let line = |run: &[Entry]| -> Line<'_> {
        let last = &run[run.len() - 1];
        let age = if last.turn == expedition.turn() { theme::STRONG } else { Style::new() };
        let times = (run.len() > 1).then(|| Span::raw(format!(" (×{})", run.len())));
        style::entry(last, messages)
            .into_iter()
            .chain(times)
            .map(|span| span.patch_style(age))
            .collect()
    };
    let room = usize::from(area.height).saturating_sub(lines.len());
    let is_repeat = |a: &Entry, b: &Entry| a.event == b.event && b.turn - a.turn == 1;
    let latest = journal.chunk_by(is_repeat).rev().take(room);
    lines.extend(latest.collect::<Vec<_>>().into_iter().rev().map(line));
    frame.render_widget(Paragraph::new(lines), area);
    rest
}

/// Before the first event: how to play, or the rules of as many challenges as fit.
fn opening(plan: &Plan, commands: &Commands, area: Rect, messages: Messages) -> Vec<Line<'static>> {
    let wrap = |text: String| widgets::wrapped(&text, area.width, Style::new());
    if plan.is_journey() {
        return wrap(tr!(messages, "opening-journey", key = commands.label(Command::Explore)));
    }
    if plan.challenges == Challenges::NONE {
        return wrap(tr!(messages, "opening"));
    }
    let summaries =
        plan.challenges.iter().map(|challenge| words::challenge_summary(challenge, messages));
    summaries.take(usize::from(area.height / 2)).flat_map(wrap).collect()
}
