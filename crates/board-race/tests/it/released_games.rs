//! Games recorded with release 1.0.0 (commit c522ce7), which every later one must play alike.
//!
//! Each record is a save of a seeded game on a random board, then a line of events for each throw.

use board_race::{Event, Game};

const RECORDS: &str = "../../fixtures/board-race/format-1/games.txt";

/// A throw's events, as the names that their variants had then, and the values of their fields.
fn line(events: &[Event]) -> String {
    let short = |event: &Event| match event {
        Event::Threw { seat, dice } => format!("Threw {seat} {dice}"),
        Event::Dealt { seat, source } => {
            format!("Drew {seat} {} {}", source.field.unwrap(), source.card.unwrap())
        }
        _ => {
            let debug = format!("{event:?}").replace(['{', '}', '(', ')', ','], " ");
            let values = debug.split_whitespace().filter(|word| !word.ends_with(':'));
            values.collect::<Vec<_>>().join(" ")
        }
    };
    events.iter().map(short).collect::<Vec<_>>().join("; ").replace("OneAThrow", "SecondCard")
}

#[test]
fn a_seed_gives_the_events_that_it_gave_in_the_first_release() {
    let records = std::fs::read_to_string(RECORDS).unwrap();
    let records: Vec<&str> = records.split_terminator("== end\n").collect();
    assert_eq!(records.len(), 200);
    for record in records {
        let (save, recorded) = record.split_once("== events\n").unwrap();
        let recorded: Vec<&str> = recorded.lines().collect();
        let resumed = Game::from_toml(save).unwrap();
        let replayed: Vec<_> = resumed.history().map(|events| line(&events)).collect();
        assert_eq!(replayed, recorded, "{save}");

        let seed = save.parse::<toml::Table>().unwrap()["seed"].as_str().unwrap().parse().unwrap();
        let names = resumed.players().into_iter().map(|player| player.name());
        let mut game = Game::new(resumed.board().clone(), names, seed).unwrap();
        for expected in recorded {
            assert_eq!(line(&game.roll().unwrap()), expected, "{save}");
        }
        assert_eq!(game.to_toml(), resumed.to_toml());
    }
}
