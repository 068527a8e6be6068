//! The board, shaded by how often pawns come to each field.

use race_core::Board;
use ratatui::layout::Size;
use termio::lang::Messages;
use termio::tr;

use super::layout::{Align, number, paragraph, table};
use crate::terminal::stdout::COLUMNS;
use crate::terminal::track::{Geometry, Tile, Track};

/// Each shade, and the visits from which it is used, with those of a median field as 1.
const SHADES: [(char, f64); 4] = [('░', 0.0), ('▒', 0.7), ('▓', 1.3), ('█', 2.0)];
/// A track with more rows than this is drawn as strips, a character for a field or for several.
const MAX_ROWS: u16 = 20;
const STRIP: usize = 50;

pub fn heat_map(board: &Board, visits: &[f64], messages: Messages) -> String {
    let scale = Scale::of(visits);
    let mut geometry = Geometry::of(board, Size::new(COLUMNS, 32));
    // One line for the number, and one for the shade.
    geometry.tile.height = 2;
    let map = if geometry.rows() <= MAX_ROWS {
        let tile = |field: u16| {
            let mut tile = Tile { icon: None, ..Tile::of(board, field, messages) };
            if field > board.start() {
                let shade = scale.shade(visits[usize::from(field)]);
                tile.label = shade.to_string().repeat(geometry.tile.width.into());
            }
            tile
        };
        Track { geometry, tile: Box::new(tile), follow: 0 }.lines(u16::MAX).join("\n")
    } else {
        strips(visits, usize::from(board.start()) + 1, scale)
    };
    let heading = tr!(messages, "figures-visits");
    let busiest =
        busiest(board, visits, messages).map(|line| format!("\n{line}")).unwrap_or_default();
    format!("{heading}\n{map}\n  {}{busiest}", scale.legend(messages))
}

/// The fields from the `first` on.
fn strips(visits: &[f64], first: usize, scale: Scale) -> String {
    let visits = &visits[first..];
    let fields_a_cell = visits.len().div_ceil(STRIP * usize::from(MAX_ROWS));
    let fields_a_strip = fields_a_cell * STRIP;
    let strip = |(first, visits): (usize, &[f64])| {
        let cells = visits.chunks(fields_a_cell);
        let shades = cells.map(|cell| scale.shade(cell.iter().sum::<f64>() / cell.len() as f64));
        [format!("{first}–{}", first + visits.len() - 1), shades.collect()]
    };
    let rows: Vec<_> =
        (first..).step_by(fields_a_strip).zip(visits.chunks(fields_a_strip)).map(strip).collect();
    table("  ", &rows, [Align::Right, Align::Left])
}

/// The fields between START and FINISH that get the most visits, if any gets one.
fn busiest(board: &Board, visits: &[f64], messages: Messages) -> Option<String> {
    let between = (board.start() + 1..board.finish()).map(usize::from);
    let mut fields: Vec<usize> = between.filter(|&field| visits[field] > 0.0).collect();
    fields.sort_by(|&a, &b| visits[b].total_cmp(&visits[a]));
    let entry = |&field: &usize| format!("{field} ({}×)", number(visits[field], 2, messages));
    let entries: Vec<String> = fields.iter().take(4).map(entry).collect();
    let sentence = tr!(messages, "figures-busiest", fields = entries.join(", "));
    (!entries.is_empty()).then(|| paragraph("  ", &sentence))
}

#[derive(Debug, Clone, Copy)]
struct Scale {
    /// The median of the fields that get any visits.
    median: f64,
}

impl Scale {
    fn of(visits: &[f64]) -> Self {
        let mut visited: Vec<f64> = visits.iter().copied().filter(|&count| count > 0.0).collect();
        visited.sort_by(f64::total_cmp);
        Self { median: visited.get(visited.len() / 2).map_or(1.0, |median| median.max(0.05)) }
    }

    fn shade(self, visits: f64) -> char {
        let mut reached = SHADES.iter().filter(|&&(_, from)| visits > from * self.median);
        reached.next_back().map_or(' ', |&(shade, _)| shade)
    }

    fn legend(self, messages: Messages) -> String {
        let places = if self.median < 10.0 { 2 } else { 0 };
        let entries = SHADES.map(|(shade, from)| {
            let visits = number(from * self.median, if from > 0.0 { places } else { 0 }, messages);
            format!("{shade}{shade} {}", tr!(messages, "figures-over", visits = visits))
        });
        entries.join("   ")
    }
}
