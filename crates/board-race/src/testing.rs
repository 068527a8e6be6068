//! Boards for the unit tests.

use proptest::collection::{btree_map, vec};
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::board::draft::{ActionDraft, CardDraft, Draft, FieldDraft, OpeningDraft, RulesDraft};
use crate::format::spelling::Keyword;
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
        (any_rules(finish), fields).prop_map(move |(rules, fields)| Draft {
            finish: Some(finish),
            rules,
            fields,
            ..Draft::default()
        })
    });
    drafts.prop_filter_map("a trap", |draft| validate(&draft, Vec::new()).board)
}

fn any_rules(finish: i64) -> impl Strategy<Value = RulesDraft> {
    (1..=2_i64, 2..=6_i64).prop_flat_map(move |(dice, sides)| {
        let opening = (vec(1..=sides, dice as usize), 0..=finish)
            .prop_map(|(dice, goto)| OpeningDraft { dice: Some(dice), goto: Some(goto) });
        let keywords = (select(Overshoot::ALL), select(Collision::ALL));
        (keywords, weighted(0.3, Just(false)), vec(dice..=dice * sides, 0..2), vec(opening, 0..2))
            .prop_map(move |((overshoot, collision), chain, again_on, openings)| RulesDraft {
                dice: Some(dice),
                sides: Some(sides),
                overshoot: Some(overshoot),
                collision: Some(collision),
                chain,
                again_on,
                openings,
            })
    })
}

fn any_field(finish: i64) -> impl Strategy<Value = FieldDraft> {
    let card = (1..=3_i64, any_action(finish)).prop_map(|(weight, action)| CardDraft {
        weight: Some(weight),
        text: None,
        action,
    });
    prop_oneof![
        6 => any_action(finish).prop_map(|action| FieldDraft { action, ..FieldDraft::default() }),
        1 => Just(FieldDraft { hold: true, ..FieldDraft::default() }),
        2 => vec(card, 1..4).prop_map(|cards| FieldDraft { chance: Some(cards), ..FieldDraft::default() }),
    ]
}

fn any_action(finish: i64) -> impl Strategy<Value = ActionDraft> {
    let still = ActionDraft::default();
    let movement = prop_oneof![
        Just(still),
        (0..=finish).prop_map(move |field| ActionDraft { goto: Some(field), ..still }),
        (-4..=4_i64).prop_map(move |steps| ActionDraft { steps: Some(steps), ..still }),
        Just(ActionDraft { repeat: true, ..still }),
        select(Rival::ALL).prop_map(move |rival| ActionDraft { swap: Some(rival), ..still }),
    ];
    (movement, weighted(0.25, 1..=2_i64), proptest::bool::weighted(0.2))
        .prop_map(|(movement, skip, again)| ActionDraft { skip, again, ..movement })
}
