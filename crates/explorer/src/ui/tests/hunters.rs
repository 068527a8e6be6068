//! What the screen tells of the danger in `hunters`.

use explorer::rules::{StartingHealth, World};
use ratatui::style::Modifier;

use super::*;

/// The cells that are underlined after the script, by their symbols.
fn underlined(cells: &[Cell], challenges: Challenges, script: &str) -> String {
    let mut screen = play(samples::facing(cells, Plan { challenges, ..samples::plan() }), script);
    let mut symbols = String::new();
    rows(80, 24, |frame| {
        screen(frame, words::messages(Lang::ENGLISH));
        let cells = frame.buffer_mut().content.iter();
        let underlined = cells.filter(|cell| cell.modifier.contains(Modifier::UNDERLINED));
        symbols.extend(underlined.map(|cell| cell.symbol()));
    });
    symbols
}

#[test]
fn the_cells_where_a_hunter_would_strike_are_underlined() {
    let (door, hunters) = ([Cell::Food, Cell::ENEMY], Challenge::Hunters.into());
    assert_eq!(underlined(&door, hunters, ""), "J");
    assert_eq!(underlined(&door, Challenges::NONE, ""), "");
    assert_eq!(underlined(&[Cell::Obstacle, Cell::ENEMY], hunters, ""), "");
    // Whoever defeats the first enemy stands beside the second.
    assert_eq!(underlined(&[Cell::ENEMY, Cell::ENEMY], hunters, ""), "@!");
    let peaceful = Challenges::from(vec![Challenge::Hunters, Challenge::Peace]);
    assert_eq!(underlined(&[Cell::ENEMY, Cell::ENEMY], peaceful, ""), "@");
    // It comes a step nearer in each of the first two turns, and rests in the third.
    assert_eq!(underlined(&[Cell::Empty, Cell::ENEMY], hunters, "."), "@");
    assert_eq!(underlined(&[Cell::Empty, Cell::Empty, Cell::ENEMY], hunters, ".."), "");
}

#[test]
fn a_fight_that_one_miss_would_end_is_called_fatal_before_and_during_it() {
    // A missed first round costs 60, and a hunter that strikes first takes 20 more.
    for (script, warning, most) in
        [("", "A fight could kill you", 80), ("d", "Missing it will kill you", 60)]
    {
        for (health, is_fatal) in [(most, true), (most + 1, false)] {
            let plan = Plan { health: StartingHealth::clamped(health), ..samples::hunters_plan() };
            let text = shown(play(samples::facing(&[Cell::ENEMY], plan), script));
            assert_eq!(text.contains(warning), is_fatal, "{warning} at {health}");
        }
    }
}

#[test]
fn a_death_by_a_hunters_first_blow_is_not_called_a_fight() {
    for (bumps, headline) in [(3, "a hunter caught you"), (2, "died in a fight")] {
        let plan = Plan { health: StartingHealth::MIN, ..samples::hunters_plan() };
        let world = World::from_fn(|at| match (at.x, at.y) {
            (-1, 0) => Cell::Obstacle,
            (3, 0) => Cell::ENEMY,
            _ => Cell::Empty,
        });
        let mut expedition = Expedition::begin_in(world, plan, 0);
        (0..bumps).for_each(|_| expedition.act(Action::Move(Direction::West)));
        let ended = samples::played_out(expedition, Action::Wait);
        assert_contains(&shown(report(ended, stored(), "")), &[headline]);
    }
}
