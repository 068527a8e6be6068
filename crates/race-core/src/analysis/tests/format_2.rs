//! Figures of boards with questions, choices, decks and family rules.
//!
//! Those of Hi Ho! Cherry-O are published. The rest were computed from the rules by another program.

use super::{assert_close, mean};
use crate::analysis::expected_turns;
use crate::analysis::figures::Pace;
use crate::{AnalysisError, Board};

const LADDERS: [(u8, u8); 9] =
    [(1, 38), (4, 14), (9, 31), (21, 42), (28, 84), (36, 44), (51, 67), (71, 91), (80, 100)];
#[rustfmt::skip]
const SNAKES: [(u8, u8); 10] = [
    (16, 6), (47, 26), (49, 11), (56, 53), (62, 19), (64, 60), (87, 24), (93, 73), (95, 75), (98, 78),
];
const EXACT_FINISH: &str = "rules.overshoot = 'stay'\n";

/// Snakes and ladders, with `more` keys, and `jump` to write the field of each.
fn snakes_and_ladders(more: &str, jump: impl Fn(u8, u8) -> String) -> Board {
    let field = |&(from, to): &(u8, u8)| format!("fields.{from} = {{ {} }}\n", jump(from, to));
    let fields: String = LADDERS.iter().chain(&SNAKES).map(field).collect();
    Board::from_toml(&format!("finish = 100\n{more}\n{fields}")).unwrap()
}

fn goto(_: u8, to: u8) -> String {
    format!("goto = {to}")
}

/// Holds both the Markov chain and the lone pawn's equations against a mean.
#[track_caller]
fn assert_mean(board: &Board, expected: f64) {
    let found = [mean(&board.analyze(1).unwrap()), expected_turns(board).unwrap()];
    assert_close(&found.map(|mean| mean / expected), &[1.0; 2]);
}

#[test]
fn hi_ho_cherry_o_takes_as_long_as_published() {
    let board = Board::from_toml(
        "finish = 10\nrules.throw.draw = 'spinner'\n[decks.spinner]\nput_back = true\ncards = [
            { move = 1 }, { move = 2 }, { move = 3 }, { move = 4 }, { move = -2, weight = 2 }, { goto = 0 },
        ]",
    )
    .unwrap();
    assert_mean(&board, 15.8019792994);
    let alone = board.analyze(1).unwrap();
    assert_eq!(alone.turns().map(|turns| (turns.min(), turns.quantile(0.5))), Some((3, 12)));
    assert_close(&board.analyze(2).unwrap().win()[..1], &[0.5187204694]);
}

#[test]
fn family_rules_change_the_length_of_snakes_and_ladders() {
    let streak = |penalty| {
        format!(
            "{EXACT_FINISH}rules.again_on = [6]\nrules.streak = {{ throws = 3, penalty = '{penalty}' }}"
        )
    };
    for (rules, expected) in [
        (format!("{EXACT_FINISH}fields.0.until = [6]"), 45.0872870053),
        (streak("lose-throw"), 33.1040458885),
        (streak("undo-turn"), 33.4439974781),
        (streak("send-home"), 34.7757056215),
        ("rules = { dice = 2, again_on_double = true }".to_owned(), 14.1971406484),
    ] {
        assert_mean(&snakes_and_ladders(&rules, goto), expected);
    }
}

#[test]
fn a_right_answer_climbs_and_a_wrong_one_slides() {
    let jump = |from, to| {
        if to > from {
            format!("ask = '?', if_right.goto = {to}, if_wrong = {{}}")
        } else {
            format!("ask = '?', if_wrong.goto = {to}")
        }
    };
    assert_mean(&snakes_and_ladders(EXACT_FINISH, jump), 26.8899675402);
}

#[test]
fn the_choice_between_two_spinners_is_solved() {
    let spinner =
        |most| (1..=most).map(|steps| format!("{{ move = {steps} }},")).collect::<String>();
    let options = format!("{{ chance = [{}] }}, {{ chance = [{}] }}", spinner(3), spinner(6));
    let rules = format!("{EXACT_FINISH}rules.throw.choose = [{options}]");
    assert_mean(&snakes_and_ladders(&rules, goto), 27.0166928902);
}

#[test]
fn throws_questions_and_minutes_are_counted() {
    // Each of three steps takes 4/3 questions, and two in all are missed turns.
    let text = "finish = 3\nrules.throw = { ask = '?', if_right = { move = 1, skip = 1 } }";
    let figures = Board::from_toml(text).unwrap().analyze(1).unwrap();
    let counts = [figures.throws(), figures.questions(), figures.minutes(Pace::default())];
    assert_close(&counts.map(Option::unwrap), &[4.0, 4.0, 160.0 / 60.0]);
    assert_close(&[mean(&figures)], &[6.0]);
}

#[test]
fn a_dealt_deck_is_exact_only_if_its_cards_do_the_same() {
    let board = |cards: &str| {
        let rules = "finish = 3\nrules.throw = { draw = 'deck', if_right.move = 1 }";
        Board::from_toml(&format!("{rules}\ndecks.deck.cards = [{cards}]")).unwrap()
    };
    assert_mean(
        &board("{ ask = 'A' }, { ask = 'B', if_right.move = 1, if_wrong.back = true }"),
        4.0,
    );

    // Dealt, the two cards alternate, so a game takes five turns or six.
    let alternating = board("{ move = 1 }, {}");
    assert_eq!(alternating.analyze(1), Err(AnalysisError::ShuffledDeck));
    let figures = alternating.simulate(1, 200, 1).unwrap();
    assert_eq!(
        figures.turns().unwrap().shares().map(|(turns, _)| turns).collect::<Vec<_>>(),
        [5, 6]
    );
}
