//! Draws a board as a winding track, for the screen and for plain text alike.

pub mod game;
mod geometry;
mod tile;
mod token;
mod walls;

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use termio::screen::{theme, widgets};
use termio::width;

pub use geometry::{Direction, Geometry};
use race_core::Board;
use race_words::{GOAL, shape, sign};
pub use tile::{Tile, field_color, tone_color};
use token::Form;
pub use token::Token;

/// The bottom line has room for START with a label and ten pawns, however narrow the track is.
const GATE_WIDTH: u16 = 44;

impl Geometry {
    /// The grid for a valid board: see [`fit`](Self::fit).
    pub fn of(board: &Board, room: Size) -> Self {
        Self::fit(board.finish(), board.columns(), Self::widest_heading(board), room)
    }

    /// The cells that the longest number with its marks takes. It looks at every special field.
    pub fn widest_heading(board: &Board) -> u16 {
        let finish = board.finish();
        let headings = board.fields().map(|(number, field)| {
            let color: String = field.color.map(shape).into_iter().collect();
            format!("{number}{color}{}", sign(field, number, finish))
        });
        let widest =
            headings.chain([format!("{finish}{GOAL}")]).map(|heading| width::of(&heading)).max();
        widgets::cells(widest.unwrap_or_default())
    }
}

/// A track to draw. `tile` is asked only about the fields in sight.
pub struct Track<'a> {
    pub geometry: Geometry,
    pub tile: Box<dyn Fn(u16) -> Tile + 'a>,
    /// The field to keep in sight, if not all of them fit.
    pub follow: u16,
}

impl Track<'_> {
    /// The track as plain text, in at most `height` lines.
    pub fn lines(&self, height: u16) -> Vec<String> {
        let canvas = self.paint(height);
        let line = |y: u16| {
            let mut line = String::new();
            let mut x = 0;
            while let Some(cell) = canvas.cell((x, y)) {
                line += cell.symbol();
                x += widgets::cells(width::of(cell.symbol()).max(1));
            }
            line.trim_end().to_owned()
        };
        (canvas.area.top()..canvas.area.bottom()).map(line).collect()
    }

    /// The rows of the screen on which the followed field is, when the track is drawn in `area`.
    pub fn followed_rows(&self, area: Rect) -> Range<u16> {
        let (geometry, tile) = (self.geometry, self.geometry.area_of(self.follow));
        let margin = area.height.saturating_sub(geometry.size().height) / 2;
        let top =
            area.y + margin + tile.y.saturating_sub(geometry.scroll_to(self.follow, area.height));
        top..top + tile.height
    }

    /// The part of the drawing that a window of `height` lines shows, in the drawing's coordinates.
    fn paint(&self, height: u16) -> Buffer {
        let (geometry, size) = (self.geometry, self.geometry.size());
        let top = geometry.scroll_to(self.follow, height);
        let window = Rect::new(0, top, size.width.max(GATE_WIDTH), height.min(size.height));
        let mut canvas = Buffer::empty(window);
        walls::paint(geometry, &mut canvas);

        let mut start = (self.tile)(0);
        for row in rows_in(geometry, window) {
            for field in (0..geometry.columns).filter_map(|column| geometry.field_at(row, column)) {
                let mut tile = (self.tile)(field);
                // On one line the pawns would hide START's marks, so they wait in the gate below it.
                if tile.is_start && geometry.tile.height == 1 {
                    start.pawns.append(&mut tile.pawns);
                }
                paint_tile(field, &tile, geometry.area_of(field), &mut canvas);
            }
        }
        let gate = Rect { x: 2, width: window.width - 2, ..geometry.area_of(0) };
        gate_line(&start, gate.width).render(gate, &mut canvas);
        canvas
    }
}

impl Widget for Track<'_> {
    /// Draws the track in the middle of the area.
    fn render(self, area: Rect, screen: &mut Buffer) {
        let canvas = self.paint(area.height);
        let left = area.x + area.width.saturating_sub(canvas.area.width) / 2;
        let top = area.y + (area.height - canvas.area.height) / 2;
        for at in canvas.area.positions().filter(|at| at.x < area.width) {
            screen[(left + at.x, top + (at.y - canvas.area.y))] = canvas[at].clone();
        }
    }
}

/// The rows that have a line in the window.
fn rows_in(geometry: Geometry, window: Rect) -> Range<u16> {
    let rows_above = |line: u16| line / (geometry.tile.height + 1);
    let first = geometry.rows().saturating_sub(rows_above(window.bottom()) + 1);
    first..geometry.rows().saturating_sub(rows_above(window.top().saturating_sub(1)))
}

fn gate_line(start: &Tile, columns: u16) -> Line<'static> {
    let style = if start.selected { theme::SELECTED } else { start.style.bold() };
    let icon = start.icon.into_iter().collect();
    let parts = [start.mark.clone(), icon, width::truncate(&start.label, 14)];
    let parts = parts.iter().filter(|part| !part.is_empty());
    let name = parts.fold(" ↑ START ".to_owned(), |name, part| name + part + " ");
    let mut line = Line::from(Span::styled(name, style));
    if !start.pawns.is_empty() {
        let room = usize::from(columns).saturating_sub(line.width() + 2);
        line.extend(Form::fitting(&start.pawns, room).line(&start.pawns));
        line.push_span(" ");
    }
    line
}

fn paint_tile(field: u16, tile: &Tile, area: Rect, canvas: &mut Buffer) {
    let (room, number) = (usize::from(area.width), field.to_string());
    let row = |offset: u16| Rect { y: area.y + offset, height: 1, ..area };
    let spare = room.saturating_sub(number.len() + width::of(&tile.mark));
    let (margin, gap) = (if spare >= 3 { " " } else { "" }, if spare >= 1 { " " } else { "" });

    let mut heading =
        Line::from(Span::styled(format!("{margin}{number}{gap}{}", tile.mark), tile.style));
    // The icon goes on a line of its own, or in the heading, or else before the label.
    let mut label = tile.label.clone();
    match tile.icon {
        Some(icon) if area.height > 4 => {
            Line::raw(icon.to_string()).centered().render(row(2), canvas);
        }
        Some(icon) if heading.width() + 3 <= room => heading.push_span(format!(" {icon}")),
        Some(icon) if heading.width() + 2 <= room => heading.push_span(icon.to_string()),
        Some(icon) if width::of(&label) + 3 <= room => label = format!("{icon} {label}"),
        Some(icon) => label = icon.to_string(),
        None => {}
    }
    let label = width::truncate(label.trim_end(), room);
    if area.height == 1 && heading.width() + width::of(&label) < room {
        heading.push_span(format!(" {label}"));
    }
    let heading_width = heading.width();
    heading.render(row(0), canvas);
    if tile.is_colored && area.height > 1 {
        canvas.set_style(row(0), tile.style.reversed());
    }

    // Pawns stand on the tile's last line. A crowd also takes the line above, or the wall.
    let (standing, overflow, form) = split_crowd(&tile.pawns, room);
    let pawn_rows = u16::from(!standing.is_empty()) + u16::from(!overflow.is_empty());
    let has_label = area.height > 1 + pawn_rows && !label.is_empty();
    if has_label {
        Line::styled(label, tile.style.not_bold()).centered().render(row(1), canvas);
    }
    let upper_row = match area.height {
        3.. => row(area.height - 2),
        _ => Rect { y: area.y - 1, ..row(0) },
    };
    if !overflow.is_empty() {
        form.line(overflow).centered().render(upper_row, canvas);
    } else if area.height > 2 + u16::from(has_label) {
        form.heads(standing).unwrap_or_default().centered().render(upper_row, canvas);
    }
    if area.height > 1 {
        form.line(standing).centered().render(row(area.height - 1), canvas);
    } else if !standing.is_empty() {
        let beside_number = room.saturating_sub(margin.len() + number.len());
        let is_roomy = overflow.is_empty() && Form::Label.line(standing).width() <= beside_number;
        let form = if is_roomy { Form::fitting(standing, beside_number) } else { form };
        let pawns = form.line(standing).right_aligned();
        // Half a mark or a number would mislead, so what the pawns would cut is left out.
        if heading_width + pawns.width() > room {
            let kept = if pawns.width() <= beside_number {
                format!("{margin}{number}")
            } else {
                String::new()
            };
            Line::styled(width::fit(&kept, room), tile.style).render(row(0), canvas);
        }
        pawns.render(row(0), canvas);
    }
    if tile.selected {
        canvas.set_style(area, Style::new().reversed());
    }
}

/// Shares pawns between two lines of `room` cells, in the widest form that lets them fit.
fn split_crowd(pawns: &[Token], room: usize) -> (&[Token], &[Token], Form) {
    let (standing, overflow) = if Form::Label.line(pawns).width() <= room {
        (pawns, &pawns[..0])
    } else {
        pawns.split_at(pawns.len().div_ceil(2))
    };
    (standing, overflow, Form::fitting(standing, room).max(Form::fitting(overflow, room)))
}
