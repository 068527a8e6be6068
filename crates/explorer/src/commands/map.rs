//! `explorer map`: a whole world as text.

use explorer::rules::{EDGE, Position, generate};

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
