//! Turns, endings and undo.

use crate::{Board, Event, Game, GameError, Outcome};

pub fn game(board: &str, players: usize) -> Game {
    let names = (1..=players).map(|seat| format!("P{seat}"));
    Game::new(Board::from_toml(board).unwrap(), names, 7).unwrap()
}

/// The seat that throws next after each throw of one die.
fn seats_after(game: &mut Game, throws: &[u8]) -> Vec<usize> {
    let mut throw = |pips: u8| game.throw(&[pips]).map(|_| game.seat_in_play().unwrap()).unwrap();
    throws.iter().map(|&pips| throw(pips)).collect()
}

#[test]
fn turns_are_missed_without_a_throw() {
    let mut game = game("finish = 30\nfields.2.skip = 2", 2);
    assert_eq!(seats_after(&mut game, &[2, 1, 3, 1]), [1, 1, 1, 0]);
    let second = game.history().nth(1).unwrap();
    assert_eq!(second.last(), Some(&Event::MissedTurn { seat: 0, left: 1 }));
}

#[test]
fn a_throw_that_missed_turns_cancel_is_reported() {
    let mut game = game("finish = 30\nfields = { 1 = { skip = 1, goto = 2 }, 2.again = true }", 2);
    assert_eq!(game.throw(&[1]).unwrap().last(), Some(&Event::LostThrow { seat: 0 }));
}

#[test]
fn a_held_pawn_waits_for_another_which_is_then_held() {
    let mut game = game("finish = 30\nfields.3.hold = true", 2);
    assert_eq!(seats_after(&mut game, &[3, 1, 2, 1, 1]), [1, 1, 0, 0, 0]);
    assert!(game.players()[1].is_held());
}

#[test]
fn a_finished_game_takes_no_throw_but_can_be_undone() {
    let mut game = game("finish = 3", 2);
    assert_eq!(game.throw(&[3]).unwrap().last(), Some(&Event::Ended(Outcome::Won(0))));
    assert_eq!((game.seat_in_play(), game.roll()), (None, Err(GameError::Over)));
    assert!(game.undo());
    assert_eq!((game.seat_in_play(), game.outcome()), (Some(0), None));
}

#[test]
fn an_endless_game_stops_after_a_hundred_thousand_throws() {
    let mut game =
        game("finish = 4\nrules = { sides = 2, collision = 'send-home' }\nfields.1.goto = 2", 2);
    while game.roll().is_ok() {}
    assert_eq!((game.outcome(), game.throw_count()), (Some(Outcome::Unfinished), 100_000));
}

#[test]
fn impossible_pips_cost_nothing() {
    let mut game = game("finish = 30\nrules.dice = 2", 1);
    for pips in [&[][..], &[3], &[0, 1], &[1, 7], &[1, 1, 1]] {
        assert_eq!(game.throw(pips), Err(GameError::ImpossibleDice));
    }
    assert_eq!(game.throw_count(), 0);
}

#[test]
fn only_a_different_throw_forgets_what_was_undone() {
    let mut game = game("finish = 30", 1);
    seats_after(&mut game, &[1, 2, 3]);
    while game.undo() {}
    game.throw(&[1]).unwrap();
    assert!(game.redo().is_some());
    game.throw(&[4]).unwrap();
    assert_eq!((game.redo(), game.players()[0].position()), (None, 7));
}

#[test]
fn a_game_takes_one_to_ten_distinct_names() {
    let start =
        |names: &[&str]| Game::new(Board::built_in("goose").unwrap(), names.to_vec(), 0).err();
    let digits = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];
    assert_eq!(
        [start(&digits[..1]), start(&digits[..10]), start(&[&"ł".repeat(40)])],
        [None, None, None]
    );
    assert_eq!([start(&[]), start(&digits)], [const { Some(GameError::PlayerCount) }; 2]);
    assert_eq!(
        [start(&[" "]), start(&[&"ł".repeat(41)])],
        [const { Some(GameError::NameLength) }; 2]
    );
    assert_eq!(start(&["Łucja", "łucja"]), Some(GameError::SameName("łucja".into())));
}

#[test]
fn every_face_of_a_die_comes_up_about_equally_often() {
    for sides in 2..=20 {
        let mut game =
            game(&format!("finish = 10000\nrules = {{ dice = 3, sides = {sides} }}"), 10);
        let mut counts = vec![0; sides];
        for _ in 0..sides * 100 {
            let Event::Threw { dice, .. } = game.roll().unwrap()[0] else { panic!("no throw") };
            dice.pips().iter().for_each(|&pip| counts[usize::from(pip) - 1] += 1);
        }
        // 300 are expected, and the deviation is under 17.
        assert!(counts.iter().all(|count| (230..=370).contains(count)), "{counts:?}");
    }
}

#[test]
fn cards_are_drawn_by_weight() {
    let mut game =
        game("finish = 9\nfields.1.chance = [{ goto = 0, weight = 3 }, { goto = 0 }]", 1);
    let first = Event::Dealt {
        seat: 0,
        source: crate::Source { card: Some(0), ..crate::Source::of_field(1) },
    };
    let drawn = (0..4000).filter(|_| game.throw(&[1]).unwrap().contains(&first)).count();
    // 3000 are expected, and the deviation is 27.
    assert!((2890..=3110).contains(&drawn), "{drawn}");
}

#[test]
fn a_seed_gives_the_same_dice_in_every_release() {
    let mut game = game("finish = 1000", 1);
    let positions = [(); 8].map(|()| game.roll().map(|_| game.players()[0].position()).unwrap());
    assert_eq!(positions, [1, 4, 8, 12, 14, 19, 21, 23]);
}
