//! The report of an ended expedition, on the screen.

mod summary;
pub mod text;

use explorer::rules::{Expedition, Outcome};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;
use termio::lang::Messages;
use termio::screen::{Key, theme, widgets};
use termio::{tr, width};

use super::map_screen::MapScreen;
use super::route_map::{self, Viewport};
use super::scroll::Scroll;
use super::style;
use crate::store::{Ending, Store, StoreResult};
use crate::words;

/// Enters an ending in the scores, and writes its report.
pub fn store_ending(store: &Store, ending: &mut Ending, messages: Messages) -> StoreResult {
    store.finish(ending, |ending, ranking| {
        text::write(&ending.expedition, ending.outcome, ranking, messages)
    })
}

/// What the player does next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ReportChoice {
    New,
    Retry,
    Quit,
}

#[derive(Debug)]
enum View {
    Summary,
    Events,
    MapScreen(MapScreen),
}

#[derive(Debug)]
pub struct Report<'a> {
    expedition: &'a Expedition,
    outcome: Outcome,
    stored: &'a StoreResult,
    view: View,
    scroll: Scroll,
}

impl<'a> Report<'a> {
    pub fn new(expedition: &'a Expedition, outcome: Outcome, stored: &'a StoreResult) -> Self {
        Self { expedition, outcome, stored, view: View::Summary, scroll: Scroll::at_end() }
    }

    pub fn press(&mut self, key: Key) -> Option<ReportChoice> {
        let was_used = match &mut self.view {
            View::MapScreen(map_screen) => map_screen.press(key, self.expedition),
            View::Summary | View::Events => self.scroll.press(key),
        };
        match (key.lowercase(), &self.view) {
            _ if was_used => {}
            (Key::Char('q'), _) => return Some(ReportChoice::Quit),
            (_, View::MapScreen(_) | View::Events) => self.view = View::Summary,
            (Key::Char('n'), _) => return Some(ReportChoice::New),
            (Key::Char('r'), _) => return Some(ReportChoice::Retry),
            (Key::Char('m'), _) => self.view = View::MapScreen(MapScreen::default()),
            (Key::Char('e'), _) => (self.view, self.scroll) = (View::Events, Scroll::default()),
            _ => {}
        }
        None
    }

    pub fn draw(&mut self, frame: &mut Frame<'_>, messages: Messages) {
        match &mut self.view {
            View::MapScreen(map_screen) => map_screen.draw(frame, self.expedition, messages),
            View::Events => {
                let hints = [("↑↓", tr!(messages, "key-scroll")), ("e", tr!(messages, "key-back"))];
                let area = style::above_hints(frame, &hints);
                self.draw_events(frame, area, messages);
            }
            View::Summary => self.draw_summary(frame, messages),
        }
    }

    fn draw_summary(&mut self, frame: &mut Frame<'_>, messages: Messages) {
        let hints = [
            ("n", tr!(messages, "key-new")),
            ("r", tr!(messages, "key-retry")),
            ("m", tr!(messages, "key-map")),
            ("e/↑↓", tr!(messages, "key-events")),
            ("q", tr!(messages, "key-quit")),
        ];
        let area = style::above_hints(frame, &hints);
        let banner = self.banner(area.width, messages);
        let summary = summary::lines(self.expedition, summary::COLUMNS, messages);
        let middle_rows = widgets::cells(summary.len() + 2).max(area.height / 5 * 3);
        let rows = [Length(widgets::cells(banner.len())), Length(middle_rows), Fill(1)];
        let [top, middle, bottom] = area.layout(&Layout::vertical(rows));
        let [left, right] =
            middle.layout(&Layout::horizontal([Length(summary::COLUMNS + 4), Fill(1)]));
        frame.render_widget(Paragraph::new(banner).centered(), top);

        let marks = words::marks(self.expedition.plan(), messages);
        let panel = style::text_panel(&tr!(messages, "report"))
            .title_bottom(style::caption(&marks, theme::STRONG.not_dim()));
        frame.render_widget(Paragraph::new(summary).block(panel), left);

        let panel =
            widgets::panel(&tr!(messages, "route")).title_bottom(route_map::legend(messages));
        let route = style::inside(frame, panel, right);
        let (viewport, _) = Viewport::fitting(self.expedition, route.as_size());
        frame.render_widget(
            Paragraph::new(route_map::lines(self.expedition, viewport, route.as_size())),
            route,
        );
        self.draw_events(frame, bottom, messages);
    }

    fn banner(&self, columns: u16, messages: Messages) -> Vec<Line<'static>> {
        let style = if self.outcome == Outcome::Won { theme::GOOD } else { theme::BAD };
        let headline = format!("{:^1$}", words::headline(self.outcome, messages), columns.into());
        let mut lines = vec![Line::styled(headline, style.reversed())];
        let error_text = match (&self.stored.ranking, &self.stored.report) {
            (Err(error), _) => Some((tr!(messages, "not-recorded"), error)),
            (Ok(_), report) => {
                report.as_ref().err().map(|error| (tr!(messages, "not-reported"), error))
            }
        };
        if let Ok(ranking) = self.stored.ranking {
            let style = if ranking.is_personal_best { theme::WARNING } else { theme::FAINT };
            lines.push(Line::styled(summary::ranking(ranking, messages), style));
        }
        if let Some((what, error)) = error_text {
            let text = format!("{what} {}", words::error(error, messages));
            lines.extend(widgets::wrapped(&text, columns, theme::BAD).into_iter().take(4));
        }
        lines
    }

    fn draw_events(&mut self, frame: &mut Frame<'_>, area: Rect, messages: Messages) {
        let mut panel = style::text_panel(&tr!(messages, "events"));
        if let Ok(path) = &self.stored.report {
            let note = |path: String| tr!(messages, "report-file", path = path);
            let whole = note(path.display().to_string());
            // The whole path is printed on leaving.
            let name = note(path.file_name().unwrap_or_default().display().to_string());
            let fits = width::of(&whole) + 4 <= area.width.into();
            panel =
                panel.title_bottom(style::caption(if fits { &whole } else { &name }, theme::FAINT));
        }
        let journal = self.expedition.journal();
        self.scroll.draw(frame, (panel, area), journal.len(), |shown| {
            journal[shown].iter().map(|entry| style::entry(entry, messages)).collect()
        });
    }
}
