//! Runs the single throws that `fixtures/board-race/throws.toml` describes.

use serde::Deserialize;

use crate::Board;
use crate::board::dice::Dice;
use crate::engine::position::Position;
use crate::engine::state::{Ending, Input, Need, State};

#[derive(Deserialize)]
struct Cases {
    group: Vec<Group>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Group {
    rule: String,
    board: String,
    throws: Vec<Case>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Case {
    from: Vec<u16>,
    dice: Vec<u8>,
    to: Vec<u16>,
    seat: usize,
    card: u16,
    options: Vec<u8>,
    answers: Vec<bool>,
    skip: u8,
    then: Option<Then>,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Then {
    Again,
    Win,
    Draw,
}

fn play(board: &Board, case: &Case) -> (Vec<u16>, u8, Ending) {
    let mut position = Position::opening(board, case.from.len());
    position.give_turn_to(case.seat);
    position.pawns_mut().iter_mut().zip(&case.from).for_each(|(pawn, &field)| pawn.field = field);
    let mut state = State::throwing(board, position);
    let (mut options, mut answers) = (case.options.iter(), case.answers.iter());
    let ending = loop {
        let input = match state.need() {
            Need::Dice => Input::Dice(Dice::new(&case.dice, board.rules()).unwrap()),
            Need::Card(_) => Input::Card(case.card),
            Need::Choice(_) => Input::Choice(*options.next().expect("an option")),
            Need::Answer(_) => Input::Answer(*answers.next().expect("an answer")),
            need => panic!("{need:?} within a throw"),
        };
        if let Some(ending) = state.step(board, input, |_| ()) {
            break ending;
        }
    };
    assert_eq!((options.len(), answers.len()), (0, 0), "not asked for: {case:?}");
    let pawns = state.position().pawns();
    (pawns.iter().map(|pawn| pawn.field).collect(), pawns[case.seat].skip, ending)
}

#[test]
fn every_throw_ends_as_its_rule_says() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/board-race/throws.toml");
    let cases: Cases = toml::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    for Group { rule, board, throws } in cases.group {
        let board = Board::built_in(&board).unwrap_or_else(|| Board::from_toml(&board).unwrap());
        for case in throws {
            let ending = match case.then {
                None => Ending::TurnEnds,
                Some(Then::Again) => Ending::ThrowsAgain,
                Some(Then::Win) => Ending::Wins,
                Some(Then::Draw) => Ending::Draw,
            };
            assert_eq!(
                play(&board, &case),
                (case.to.clone(), case.skip, ending),
                "{rule}: {case:?}"
            );
        }
    }
}

#[test]
fn a_chain_ends_after_a_hundred_fields() {
    let fields: String = (1..=150).map(|field| format!("{field} = {{ move = 1 }}\n")).collect();
    let board = Board::from_toml(&format!("finish = 200\n[fields]\n{fields}")).unwrap();
    assert_eq!(play(&board, &Case { from: vec![0], dice: vec![1], ..Case::default() }).0, [101]);
}
