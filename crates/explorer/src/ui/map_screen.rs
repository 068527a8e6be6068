//! A map on the whole screen, to pan and zoom.

use explorer::rules::Position;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::widgets::{Block, Paragraph};
use termio::lang::Messages;
use termio::screen::Key;
use termio::tr;

use super::hints::{self, Hint};
use super::route_map::{RouteMap, Viewport};
use super::style;
use crate::keymap::{Keymap, Shortcut};

const ROWS_PER_PAN: i32 = 3;

#[derive(Debug, Default)]
pub struct MapScreen {
    /// Set by the first frame, which shows everything.
    pub viewport: Option<Viewport>,
}

impl MapScreen {
    /// Says whether the key was used.
    pub fn press(&mut self, key: Key, keymap: Keymap, hero: Position) -> bool {
        let levels = match key {
            Key::Char('+' | '=') => -1,
            Key::Char('-' | '_') => 1,
            _ => 0,
        };
        let direction = keymap.direction(key);
        if let Some(Viewport { centre, zoom }) = &mut self.viewport {
            if let Some(direction) = direction {
                *centre = centre.stride(direction, ROWS_PER_PAN * zoom.cells_per_row());
            } else if levels != 0 {
                // The middle of a wide view is often land that was never seen.
                (*centre, *zoom) = (hero, zoom.farther_by(levels));
            }
        }
        direction.is_some() || levels != 0
    }

    /// Draws its keys, and gives the rest of the screen.
    pub fn draw_hints(frame: &mut Frame<'_>, keymap: Keymap, messages: Messages) -> Rect {
        let keys: [Hint; 3] = [
            ("←↑↓→".into(), tr!(messages, "key-pan")),
            ("+ -".into(), tr!(messages, "key-zoom")),
            (keymap.label(Shortcut::MAP), tr!(messages, "key-back")),
        ];
        hints::draw(frame, &keys)
    }

    pub fn draw(
        &mut self,
        frame: &mut Frame<'_>,
        (panel, area): (Block<'_>, Rect),
        map: &RouteMap,
    ) {
        let area = style::draw_panel(frame, panel, area);
        let viewport =
            *self.viewport.get_or_insert_with(|| Viewport::fitting(map, area.as_size()).0);
        frame.render_widget(Paragraph::new(map.lines(viewport, area.as_size())), area);
    }
}
