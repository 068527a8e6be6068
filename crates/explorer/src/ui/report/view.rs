//! Drawing the report's summary and events.

use explorer::rules::{Journey, Outcome};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;
use termio::lang::Messages;
use termio::screen::{theme, widgets};
use termio::{tr, width};

use super::{EVENTS, Report, story, summary};
use crate::ui::{hints, style};
use crate::words;

impl Report<'_> {
    pub(super) fn draw_summary(&mut self, frame: &mut Frame<'_>, messages: Messages) {
        let area = hints::draw(frame, &self.hints(messages));
        let banner = self.banner(area.width, messages);
        if let Some(journey) = self.expedition.journey() {
            let [top, rest] =
                area.layout(&Layout::vertical([Length(widgets::cells(banner.len())), Fill(1)]));
            frame.render_widget(Paragraph::new(banner).centered(), top);
            return self.draw_story(frame, rest, journey, messages);
        }
        let summary = summary::lines(self.expedition, self.debrief, summary::COLUMNS, messages);
        let middle_rows = widgets::cells(summary.len() + 2).max(area.height / 5 * 3);
        let rows = [Length(widgets::cells(banner.len())), Length(middle_rows), Fill(1)];
        let [top, middle, bottom] = area.layout(&Layout::vertical(rows));
        let [left, right] =
            middle.layout(&Layout::horizontal([Length(summary::COLUMNS + 4), Fill(1)]));
        frame.render_widget(Paragraph::new(banner).centered(), top);

        let marks = words::marks(self.expedition.plan(), messages);
        let marks = width::truncate(&marks, summary::COLUMNS.into());
        let panel = style::text_panel(&tr!(messages, "report"))
            .title_bottom(style::caption(&marks, theme::STRONG.not_dim()));
        frame.render_widget(Paragraph::new(summary).block(panel), left);
        self.map.draw_preview(frame, right, messages);
        // A smaller panel would be a frame with nothing in it.
        if bottom.height >= 3 {
            self.draw_events(frame, bottom, messages);
        }
    }

    fn draw_story(
        &mut self,
        frame: &mut Frame<'_>,
        area: Rect,
        journey: &Journey,
        messages: Messages,
    ) {
        let marks = words::seed_and_marks(self.expedition.plan(), messages);
        let panel = style::text_panel(&tr!(messages, "story"))
            .title_bottom(style::caption(&marks, theme::FAINT));
        let (ranking, inside) = (self.stored.ranking.as_ref().ok(), panel.inner(area));
        let story = story::paragraphs(self.expedition, journey, ranking, messages);
        let mut lines = Vec::new();
        for (text, style) in story {
            // A land's heading, and what was carried, each begin a part of the story.
            if [theme::TITLE, theme::STRONG].contains(&style) {
                lines.push(Line::default());
            }
            lines.extend(widgets::wrapped(&text, inside.width, style));
        }
        if lines.len() > inside.height.into() {
            lines.retain(|line| line.width() > 0);
        }
        self.scroll.draw(frame, (panel, area), lines.len(), |shown| lines[shown].to_vec());
    }

    pub(super) fn draw_all_events(&mut self, frame: &mut Frame<'_>, messages: Messages) {
        let keys = [
            ("↑↓".into(), tr!(messages, "key-scroll")),
            (self.keymap.label(EVENTS), tr!(messages, "key-back")),
        ];
        let area = hints::draw(frame, &keys);
        self.draw_events(frame, area, messages);
    }

    fn banner(&self, columns: u16, messages: Messages) -> Vec<Line<'static>> {
        let outcome = self.debrief.outcome;
        let style = if outcome == Outcome::Won { theme::GOOD } else { theme::BAD };
        let headline = words::headline(outcome, self.expedition, messages);
        let headline = format!("{headline:^0$}", columns.into());
        let mut lines = vec![Line::styled(headline, style.reversed())];
        if let Ok(ranking) = &self.stored.ranking {
            let style = if ranking.is_personal_best { theme::WARNING } else { theme::FAINT };
            lines.push(Line::styled(summary::ranking(ranking, messages), style));
            if let Some(line) = summary::share_line(self.expedition, ranking, messages) {
                lines.extend(widgets::wrapped(&line, columns, theme::STRONG));
            }
            if self.has_won_expedition() {
                lines.push(Line::styled(
                    words::trophies(ranking.trophies, messages),
                    theme::WARNING.not_bold(),
                ));
            }
        }
        lines.extend(self.suggestion_text(messages).map(Line::from));
        if let Some(text) = self.error_text(messages) {
            lines.extend(widgets::wrapped(&text, columns, theme::BAD).into_iter().take(4));
        }
        lines
    }

    fn draw_events(&mut self, frame: &mut Frame<'_>, area: Rect, messages: Messages) {
        let mut panel = style::text_panel(&tr!(messages, "events"));
        if let Ok(path) = &self.stored.report {
            let note = |path: String| tr!(messages, "report-file", path = path);
            let whole = note(path.display().to_string());
            // The file's name is enough in a narrow window, since the path is printed on leaving.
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
