//! Runs the single throws that `fixtures/board-race/throws.toml` describes.

use serde::Deserialize;

use crate::Board;
use crate::board::dice::Dice;
use crate::engine::throw::{Sequel, throw};
use crate::engine::turn::Pawn;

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

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    from: Vec<u16>,
    dice: Vec<u8>,
    to: Vec<u16>,
    #[serde(default)]
    seat: usize,
    #[serde(default)]
    card: usize,
    #[serde(default)]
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

fn play(board: &Board, case: &Case) -> (Vec<u16>, u8, Sequel) {
    let mut pawns: Vec<Pawn> = case.from.iter().map(|&field| Pawn { field, skip: 0 }).collect();
    let dice = Dice::new(&case.dice, board.rules()).unwrap();
    let sequel = throw(board, &mut pawns, case.seat, dice, |_| case.card, |_| ());
    (pawns.iter().map(|pawn| pawn.field).collect(), pawns[case.seat].skip, sequel)
}

#[test]
fn every_throw_ends_as_its_rule_says() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/board-race/throws.toml");
    let cases: Cases = toml::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    for Group { rule, board, throws } in cases.group {
        let board = Board::built_in(&board).unwrap_or_else(|| Board::from_toml(&board).unwrap());
        for case in throws {
            let sequel = match case.then {
                None => Sequel::TurnEnds,
                Some(Then::Again) => Sequel::ThrowsAgain,
                Some(Then::Win) => Sequel::Wins,
                Some(Then::Draw) => Sequel::Draw,
            };
            assert_eq!(
                play(&board, &case),
                (case.to.clone(), case.skip, sequel),
                "{rule}: {case:?}"
            );
        }
    }
}

#[test]
fn a_chain_ends_after_a_hundred_fields() {
    let fields: String = (1..=150).map(|field| format!("{field} = {{ move = 1 }}\n")).collect();
    let board = Board::from_toml(&format!("finish = 200\n[fields]\n{fields}")).unwrap();
    let case =
        Case { from: vec![0], dice: vec![1], to: vec![], seat: 0, card: 0, skip: 0, then: None };
    assert_eq!(play(&board, &case).0, [101]);
}
