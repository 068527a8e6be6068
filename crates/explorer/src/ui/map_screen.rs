//! The explored world on the whole screen, to pan and zoom.

use explorer::rules::{EDGE, Expedition, Position};
use ratatui::Frame;
use ratatui::widgets::Paragraph;
use termio::lang::Messages;
use termio::screen::{Key, widgets};
use termio::tr;

use super::route_map::{self, Viewport};
use super::style;

const ROWS_PER_PAN: i32 = 3;

#[derive(Debug, Default)]
pub struct MapScreen {
    /// Set by the first frame, which shows everything.
    viewport: Option<Viewport>,
}

impl MapScreen {
    /// Says whether the key was used.
    pub fn press(&mut self, key: Key, expedition: &Expedition) -> bool {
        let levels = match key {
            Key::Char('+' | '=') => -1,
            Key::Char('-' | '_') => 1,
            _ => 0,
        };
        let direction = super::direction(key);
        if let Some(Viewport { centre, zoom }) = &mut self.viewport {
            if let Some(direction) = direction {
                let to = (0..ROWS_PER_PAN * zoom.cells_per_row())
                    .fold(*centre, |at, _| at.step(direction));
                *centre = Position::new(to.x.clamp(-EDGE, EDGE), to.y.clamp(-EDGE, EDGE));
            } else if levels != 0 {
                // The middle of a wide view is often land that was never seen.
                (*centre, *zoom) = (expedition.position(), zoom.farther_by(levels));
            }
        }
        direction.is_some() || levels != 0
    }

    pub fn draw(&mut self, frame: &mut Frame<'_>, expedition: &Expedition, messages: Messages) {
        let hints = [
            ("←↑↓→", tr!(messages, "key-pan")),
            ("+ -", tr!(messages, "key-zoom")),
            ("m", tr!(messages, "key-back")),
        ];
        let area = style::above_hints(frame, &hints);
        let panel =
            widgets::panel(&tr!(messages, "atlas")).title_bottom(route_map::legend(messages));
        let area = style::inside(frame, panel, area);
        let viewport =
            *self.viewport.get_or_insert_with(|| Viewport::fitting(expedition, area.as_size()).0);
        frame.render_widget(
            Paragraph::new(route_map::lines(expedition, viewport, area.as_size())),
            area,
        );
    }
}
