//! Drawing play: the land around the hero, beside the hero's state and above the journal.

use explorer::rules::{Cell, Challenge, Expedition, Position};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::widgets::Paragraph;
use termio::lang::Messages;
use termio::screen::{theme, widgets};
use termio::{tr, width};

use super::commands::Command;
use super::{Play, View, help, journal, picker, status, surroundings};
use crate::ui::hints::{self, Hint};
use crate::ui::map_screen::MapScreen;
use crate::ui::route_map::RouteMap;
use crate::ui::style;
use crate::words;

/// These are shown under the map, since the last row has no room for every command.
const MOVES: [Command; 6] = [
    Command::Run,
    Command::Explore,
    Command::Go,
    Command::Food,
    Command::Treasure,
    Command::Whistle,
];

impl Play {
    pub fn draw(&mut self, frame: &mut Frame<'_>, messages: Messages) {
        let (expedition, commands) = (&self.expedition, &self.commands);
        let (mut keys, mut move_keys) = (Vec::new(), Vec::new());
        match &mut self.view {
            View::Map(screen) => {
                let area = MapScreen::draw_hints(frame, commands.keymap, messages);
                let go = commands.hints(|command| command == Command::Go, messages);
                let map = RouteMap::remembered(expedition);
                let panel = widgets::panel(&tr!(messages, "explored-world"))
                    .title(hints::caption(&go))
                    .title_bottom(map.legend(messages));
                return screen.draw(frame, (panel, area), &map);
            }
            View::Help(scroll) => {
                return help::draw(frame, scroll, expedition, commands, messages);
            }
            View::Choosing(chooser) => return chooser.draw(frame, expedition, commands, messages),
            View::Picking(_) => keys = picker::hints("←↑↓→".into(), messages),
            View::Main => {
                // The keys of relics are shown beside their names.
                let is_other =
                    |command| !MOVES.contains(&command) && !matches!(command, Command::Use(_));
                keys.push((format!("{}/←↑↓→", commands.keymap), tr!(messages, "key-move")));
                keys.extend(commands.hints(is_other, messages));
                move_keys = commands.hints(|command| MOVES.contains(&command), messages);
            }
            View::Reaction(_) | View::Unsaved => {}
        }
        let area = hints::draw(frame, &keys);
        let error_text = self.save_error.as_ref().map(|error| words::not_saved(error, messages));
        let above = journal::draw(
            frame,
            area,
            expedition,
            error_text.as_deref(),
            (&move_keys, commands),
            messages,
        );
        match &self.view {
            View::Reaction(panel) => {
                panel.draw(frame, above, expedition, commands.keymap, messages);
            }
            _ => self.draw_main(frame, above, messages),
        }
        if let (View::Unsaved, Some(error_text)) = (&self.view, error_text) {
            style::notice(
                frame,
                &tr!(messages, "trouble"),
                &error_text,
                &self.unsaved_hints(messages),
            );
        }
    }

    pub(super) fn unsaved_hints(&self, messages: Messages) -> [Hint; 2] {
        [
            (self.commands.label(Command::Quit), tr!(messages, "key-quit-anyway")),
            ("Esc".into(), tr!(messages, "key-back")),
        ]
    }

    fn draw_main(&self, frame: &mut Frame<'_>, area: Rect, messages: Messages) {
        let [land, side] = area.layout(&Layout::horizontal([Fill(1), Length(status::COLUMNS)]));
        let plan = self.expedition.plan();
        let seed = tr!(messages, "seed-number", seed = plan.seed.to_string());
        let title = match self.expedition.journey() {
            Some(journey) => words::whereabouts(journey, messages),
            None => style::names(plan, land.width.saturating_sub(4).into()),
        };
        let lead = surroundings::lead_caption(&self.expedition, messages).unwrap_or_default();
        let seed =
            width::truncate(&seed, usize::from(land.width).saturating_sub(width::of(&lead) + 7));
        let mut panel = widgets::panel(&title)
            .title_bottom(style::caption(&seed, theme::FAINT))
            .title_bottom(style::caption(&lead, theme::WARNING.not_dim()).right_aligned());
        if status::is_critical(&self.expedition) {
            panel = panel.border_style(Style::new().fg(theme::RED));
        }
        let land = style::draw_panel(frame, panel, land);
        let cursor = if let View::Picking(cursor) = self.view { Some(cursor) } else { None };
        draw_land(frame, land, &self.expedition, cursor);

        let notices = self.clock_notice().into_iter().chain(self.notice);
        let texts = notices.filter_map(|notice| notice.text(&self.commands, messages));
        let texts =
            texts.chain(cursor.map(|cursor| picker::text(cursor, &self.expedition, messages)));
        let lines = texts.flat_map(|text| width::wrap(&text, land.width.saturating_sub(2).into()));
        let captions = lines.map(|line| style::caption(&line, theme::SELECTED));
        frame.render_widget(Paragraph::new(captions.collect::<Vec<_>>()).centered(), land);
        status::draw(frame, side, &self.expedition, &self.commands, messages);
    }
}

/// The land round the `cursor`, or else round the hero.
fn draw_land(frame: &mut Frame<'_>, area: Rect, expedition: &Expedition, cursor: Option<Position>) {
    let (columns, rows) = (i32::from(area.width / 2), i32::from(area.height));
    let (hero, hunters) = (expedition.position(), expedition.hunters());
    for (row, y) in (0..rows).zip(area.y..) {
        for (column, x) in (0..columns).zip((area.x + 1..).step_by(2)) {
            let at = cursor.unwrap_or(hero).offset(column - columns / 2, rows / 2 - row);
            let mut glyph = match at {
                _ if hunters.contains(&at) => style::visibility(expedition.visibility(at))
                    .patch_style(Style::new().reversed()),
                _ if at != hero => style::visibility(expedition.visibility(at)),
                _ if was_just_hurt(expedition) => style::HERO.patch_style(theme::BAD),
                _ => style::HERO,
            };
            if is_threatened(expedition, at) {
                glyph = glyph.patch_style(style::THREATENED);
            }
            if cursor == Some(at) {
                frame.render_widget(style::glyph("[ ]", theme::WARNING), Rect::new(x - 1, y, 3, 1));
            }
            frame.render_widget(glyph, Rect::new(x, y, 1, 1));
        }
    }
}

/// Whether the next move could end `at` this cell, and would be struck there.
fn is_threatened(expedition: &Expedition, at: Position) -> bool {
    let can_enter = || match expedition.known(at) {
        Some(Cell::Obstacle) => expedition.can_dig(at),
        Some(Cell::Void) => false,
        Some(Cell::Enemy(_)) => !expedition.has(Challenge::Peace),
        _ => true,
    };
    expedition.position().distance(at) <= 1 && can_enter() && expedition.invites_attack(at)
}

fn was_just_hurt(expedition: &Expedition) -> bool {
    let mut latest =
        expedition.journal().iter().rev().take_while(|entry| entry.turn == expedition.turn());
    latest.any(|entry| entry.event.hurts())
}
