//! `explorer map`: a whole world as text.

use std::io::{self, IsTerminal, Write};

use explorer::rules::{Cell, EDGE, Position, generate};
use termio::lang::Messages;
use termio::tr;

use crate::words;

pub fn draw(seed: u64, start: Position) -> String {
    let world = generate(seed, start);
    let mut text = String::new();
    for at in Position::all() {
        text.push(if at == start { '@' } else { world.cell(at).symbol() });
        if at.x == EDGE {
            text.push('\n');
        }
    }
    text
}

/// Only for someone who reads the map at a terminal: the output itself stays 201 lines.
pub fn show_legend(messages: Messages) {
    if io::stdout().is_terminal() && io::stderr().is_terminal() {
        let cells = [Cell::Treasure, Cell::Food, Cell::Obstacle, Cell::ENEMY, Cell::Empty];
        let cells =
            cells.map(|cell| format!("{} {}", cell.symbol(), words::kind_of_cell(cell, messages)));
        // The map is whole without its legend, so a failure here is no error.
        let _ = writeln!(io::stderr(), "@ {}   {}", tr!(messages, "map-start"), cells.join("   "));
    }
}
