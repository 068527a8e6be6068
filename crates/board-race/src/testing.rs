//! Boards for the unit tests.

use proptest::collection::{btree_map, vec};
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::board::draft::{Draft, Value};
use crate::board::keyword::Keyword;
use crate::board::schema::Key;
use crate::validate::validate;
use crate::{Board, Collision, Overshoot, Rival};

/// Runs so many cases of a property, the same ones every time.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Small valid boards, with every effect and every house rule among them.
pub fn any_board() -> impl Strategy<Value = Board> {
    let drafts = (4..=24_i64).prop_flat_map(|finish| {
        let fields = btree_map(1..finish, any_field(finish), 0..=(finish as usize / 2));
        (any_rules(finish), fields).prop_map(move |(rules, fields)| {
            only(Key::Finish, finish)
                .with(Key::Rules, rules)
                .with(Key::Fields, Value::fields(fields))
        })
    });
    drafts.prop_filter_map("a trap", |draft| validate(&draft, Vec::new()).board)
}

fn only(key: Key, value: impl Into<Value>) -> Draft {
    Draft::default().with(key, value)
}

fn any_rules(finish: i64) -> impl Strategy<Value = Draft> {
    (1..=2_i64, 2..=6_i64).prop_flat_map(move |(dice, sides)| {
        let opening = (vec(1..=sides, dice as usize), 0..=finish).prop_map(|(pips, field)| {
            only(Key::OpeningDice, Value::list(pips)).with(Key::OpeningGoto, field)
        });
        let keywords = (select(Overshoot::ALL), select(Collision::ALL));
        (keywords, weighted(0.3, Just(false)), vec(dice..=dice * sides, 0..2), vec(opening, 0..2))
            .prop_map(move |((overshoot, collision), chain, again_on, openings)| {
                only(Key::Dice, dice)
                    .with(Key::Sides, sides)
                    .with(Key::Overshoot, overshoot)
                    .with(Key::Collision, collision)
                    .with_some(Key::Chain, chain)
                    .with(Key::AgainOn, Value::list(again_on))
                    .with(Key::Opening, Value::list(openings))
            })
    })
}

fn any_field(finish: i64) -> impl Strategy<Value = Draft> {
    let card =
        (1..=3_i64, any_action(finish)).prop_map(|(weight, it)| it.with(Key::Weight, weight));
    prop_oneof![
        6 => any_action(finish),
        1 => Just(only(Key::Hold, true)),
        2 => vec(card, 1..4).prop_map(|cards| only(Key::Chance, Value::list(cards))),
    ]
}

fn any_action(finish: i64) -> impl Strategy<Value = Draft> {
    let movement = prop_oneof![
        Just(Draft::default()),
        (0..=finish).prop_map(|field| only(Key::Goto, field)),
        (-4..=4_i64).prop_map(|steps| only(Key::Move, steps)),
        Just(only(Key::Repeat, true)),
        select(Rival::ALL).prop_map(|rival| only(Key::Swap, rival)),
    ];
    (movement, weighted(0.25, 1..=2_i64), proptest::bool::weighted(0.2))
        .prop_map(|(draft, skip, again)| draft.with_some(Key::Skip, skip).with(Key::Again, again))
}
