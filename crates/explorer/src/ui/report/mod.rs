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

use super::atlas::Atlas;
use super::chart::{self, Lens};
use super::look;
use super::scroll::Scroll;
use crate::store::{Ending, Filed, Store};
use crate::words;

/// Enters an ending in the scores, and writes its report.
pub fn file(store: &Store, ending: &mut Ending, messages: Messages) -> Filed {
    store.conclude(ending, |ending, standing| {
        text::write(&ending.expedition, ending.outcome, standing, messages)
    })
}

/// What the player does next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sequel {
    New,
    Retry,
    Quit,
}

#[derive(Debug)]
enum View {
    Summary,
    Events,
    Atlas(Atlas),
}

#[derive(Debug)]
pub struct Report<'a> {
    expedition: &'a Expedition,
    outcome: Outcome,
    filed: &'a Filed,
    view: View,
    scroll: Scroll,
}

impl<'a> Report<'a> {
    pub fn new(expedition: &'a Expedition, outcome: Outcome, filed: &'a Filed) -> Self {
        Self { expedition, outcome, filed, view: View::Summary, scroll: Scroll::at_end() }
    }

    pub fn press(&mut self, key: Key) -> Option<Sequel> {
        let was_used = match &mut self.view {
            View::Atlas(atlas) => atlas.press(key, self.expedition),
            View::Summary | View::Events => self.scroll.press(key),
        };
        match (key.lowercase(), &self.view) {
            _ if was_used => {}
            (Key::Char('q'), _) => return Some(Sequel::Quit),
            (_, View::Atlas(_) | View::Events) => self.view = View::Summary,
            (Key::Char('n'), _) => return Some(Sequel::New),
            (Key::Char('r'), _) => return Some(Sequel::Retry),
            (Key::Char('m'), _) => self.view = View::Atlas(Atlas::default()),
            (Key::Char('e'), _) => (self.view, self.scroll) = (View::Events, Scroll::default()),
            _ => {}
        }
        None
    }

    pub fn draw(&mut self, frame: &mut Frame<'_>, messages: Messages) {
        match &mut self.view {
            View::Atlas(atlas) => atlas.draw(frame, self.expedition, messages),
            View::Events => {
                let hints = [("↑↓", tr!(messages, "key-scroll")), ("e", tr!(messages, "key-back"))];
                let area = look::above_hints(frame, &hints);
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
        let area = look::above_hints(frame, &hints);
        let banner = self.banner(area.width, messages);
        let summary = summary::lines(self.expedition, summary::COLUMNS, messages);
        let middle_rows = widgets::cells(summary.len() + 2).max(area.height / 5 * 3);
        let rows = [Length(widgets::cells(banner.len())), Length(middle_rows), Fill(1)];
        let [top, middle, bottom] = area.layout(&Layout::vertical(rows));
        let [left, right] =
            middle.layout(&Layout::horizontal([Length(summary::COLUMNS + 4), Fill(1)]));
        frame.render_widget(Paragraph::new(banner).centered(), top);

        let marks = words::marks(self.expedition.plan(), messages);
        let panel = look::text_panel(&tr!(messages, "report"))
            .title_bottom(look::caption(&marks, theme::STRONG.not_dim()));
        frame.render_widget(Paragraph::new(summary).block(panel), left);

        let panel = widgets::panel(&tr!(messages, "route")).title_bottom(chart::legend(messages));
        let route = look::inside(frame, panel, right);
        let (lens, _) = Lens::fitting(self.expedition, route.as_size());
        frame.render_widget(
            Paragraph::new(chart::lines(self.expedition, lens, route.as_size())),
            route,
        );
        self.draw_events(frame, bottom, messages);
    }

    fn banner(&self, columns: u16, messages: Messages) -> Vec<Line<'static>> {
        let style = if self.outcome == Outcome::Won { theme::GOOD } else { theme::BAD };
        let headline = format!("{:^1$}", words::headline(self.outcome, messages), columns.into());
        let mut lines = vec![Line::styled(headline, style.reversed())];
        let trouble = match (&self.filed.standing, &self.filed.report) {
            (Err(fault), _) => Some((tr!(messages, "not-recorded"), fault)),
            (Ok(_), report) => {
                report.as_ref().err().map(|fault| (tr!(messages, "not-reported"), fault))
            }
        };
        if let Ok(standing) = self.filed.standing {
            let style = if standing.is_personal_best { theme::WARNING } else { theme::FAINT };
            lines.push(Line::styled(summary::standing(standing, messages), style));
        }
        if let Some((what, fault)) = trouble {
            let text = format!("{what} {}", words::fault(fault, messages));
            lines.extend(widgets::wrapped(&text, columns, theme::BAD).into_iter().take(4));
        }
        lines
    }

    fn draw_events(&mut self, frame: &mut Frame<'_>, area: Rect, messages: Messages) {
        let mut panel = look::text_panel(&tr!(messages, "events"));
        if let Ok(path) = &self.filed.report {
            let note = |path: String| tr!(messages, "report-file", path = path);
            let whole = note(path.display().to_string());
            // The whole path is printed on leaving.
            let name = note(path.file_name().unwrap_or_default().display().to_string());
            let fits = width::of(&whole) + 4 <= area.width.into();
            panel =
                panel.title_bottom(look::caption(if fits { &whole } else { &name }, theme::FAINT));
        }
        let journal = self.expedition.journal();
        self.scroll.draw(frame, (panel, area), journal.len(), |shown| {
            journal[shown].iter().map(|entry| look::entry(entry, messages)).collect()
        });
    }
}
