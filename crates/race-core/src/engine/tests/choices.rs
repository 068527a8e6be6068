//! The options that the computer takes.

use crate::{Board, Game, Outcome, Response};

/// The advice to the last of the players, after a throw of one die by each.
fn advice(board: &str, right: u8, throws: &[u8]) -> usize {
    let names = (0..throws.len()).map(|seat| seat.to_string());
    let mut game = Game::new(Board::from_toml(board).unwrap(), names, 0).unwrap();
    game.set_right(right);
    for &pips in throws {
        game.respond(&Response::Dice(vec![pips])).unwrap();
    }
    game.advice().unwrap()
}

#[test]
fn it_looks_past_the_next_few_fields() {
    // Field 20 is further, but a toll of 30 turns stands behind it. From 5 a ladder passes the toll.
    let board = "finish = 40
        fields.1.choose = [{ goto = 20 }, { goto = 5 }]
        fields.9 = { stop = true, goto = 30 }
        fields.25 = { stop = true, skip = 30 }";
    assert_eq!(advice(board, 75, &[1]), 1);
}

#[test]
fn it_takes_a_question_only_if_it_knows_enough() {
    let board = "finish = 40\nfields.1.choose = [{ goto = 15 }, { ask = '?', if_right.goto = 30 }]";
    assert_eq!([20, 80].map(|right| advice(board, right, &[1])), [0, 1]);
}

#[test]
fn of_equal_options_it_takes_the_first() {
    let board = "finish = 40\nfields.1.choose = [{}, { move = 4 }, { goto = 5 }]";
    assert_eq!(advice(board, 75, &[1]), 1);
    // An extra throw takes no turn.
    let board = "finish = 10\nfields.3.choose = [{ goto = 9, again = true }, { goto = 10 }]";
    assert_eq!(advice(board, 75, &[3]), 0);
}

#[test]
fn a_swap_counts_as_the_move_that_it_would_be_now() {
    let board =
        "finish = 40\nfields.1.choose = [{ move = 9 }, { swap = 'leader' }]\nfields.2.goto = 30";
    assert_eq!([3, 2].map(|rivals_throw| advice(board, 75, &[rivals_throw, 1])), [0, 1]);
}

#[test]
fn it_does_not_take_free_throws_for_ever() {
    let text = "finish = 5\nrules.throw.choose = [{ again = true }, { move = 1 }]";
    let mut game = Game::new(Board::from_toml(text).unwrap(), ["Ola"], 0).unwrap();
    (0..5).for_each(|_| drop(game.roll()));
    assert_eq!(game.outcome(), Some(Outcome::Won(0)));
}
