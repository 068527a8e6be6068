//! Boards for the unit tests.

use proptest::bool::weighted as sometimes;
use proptest::collection::{btree_map, vec};
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::board::color::Color;
use crate::board::draft::{Draft, Value};
use crate::board::keyword::Keyword;
use crate::board::look::{Theme, TrackShape};
use crate::board::schema::Key;
use crate::board::text::{Text, Wording};
use crate::validate::validate;
use crate::{Board, Collision, Overshoot, Penalty, Rival};

/// Runs so many cases of a property, the same ones every time.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// What the parts of one board have to agree on.
#[derive(Debug, Clone, Copy)]
struct Frame {
    start: i64,
    finish: i64,
    /// The number of dice and of their sides, unless `rules.throw` takes their place.
    dice: Option<(i64, i64)>,
}

const DECKS: [&str; 2] = ["first", "Łatwe pytania"];
const COLORS: [Color; 2] = [Color::Red, Color::Blue];

/// Small valid boards, with every effect, property and house rule among them.
pub fn any_board() -> impl Strategy<Value = Board> {
    let frames = (0..=1_i64, 4..=24_i64, weighted(0.75, (1..=2_i64, 2..=6_i64)));
    let drafts = frames.prop_flat_map(|(start, finish, dice)| {
        let frame = Frame { start, finish, dice };
        let fields = btree_map(start + 1..finish, frame.field(), 0..=(finish as usize / 2 - 1));
        let deck = (any::<bool>(), vec(frame.card(), 1..4)).prop_map(|(put_back, cards)| {
            only(Key::PutBack, put_back).with_items(Key::Cards, cards)
        });
        (frame.rules(), fields, vec(deck, DECKS.len()), looks()).prop_map(
            move |(rules, fields, decks, looks)| {
                looks
                    .with(Key::Finish, finish)
                    .with(Key::Start, start)
                    .with(Key::Rules, rules)
                    .with(Key::Fields, Value::fields(fields))
                    .with(Key::Decks, Value::decks(DECKS.map(String::from).into_iter().zip(decks)))
            },
        )
    });
    drafts.prop_filter_map("a trap", |draft| validate(&draft, Vec::new()).board)
}

/// The top of a board, with the keys that only say how it looks.
fn looks() -> impl Strategy<Value = Draft> {
    let (theme, track) =
        (weighted(0.5, select(Theme::ALL)), weighted(0.5, select(TrackShape::ALL)));
    (theme, track, picture(), picture()).prop_map(|(theme, track, background, pawn)| {
        let top = Draft::default().with_some(Key::Theme, theme).with_some(Key::Track, track);
        top.with_some(Key::Background, background).with_items(Key::Pawns, pawn)
    })
}

fn picture() -> impl Strategy<Value = Option<Draft>> {
    let bare = only(Key::File, Value::Name("pictures/żaba.jpg".to_owned()));
    weighted(0.15, select(vec![bare.clone().with(Key::Description, text("A frog")), bare]))
}

fn only(key: Key, value: impl Into<Value>) -> Draft {
    Draft::default().with(key, value)
}

fn text(words: &str) -> Text {
    Text(Wording::Shared(words.to_owned()))
}

impl Frame {
    fn rules(self) -> impl Strategy<Value = Draft> {
        let moving = match self.dice {
            Some((dice, sides)) => self.dice_rules(dice, sides).boxed(),
            None => self.waiting().prop_map(|throw| only(Key::Throw, throw)).boxed(),
        };
        (moving, select(Overshoot::ALL), select(Collision::ALL), sometimes(0.7)).prop_map(
            |(rules, overshoot, collision, chain)| {
                (rules.with(Key::Overshoot, overshoot).with(Key::Collision, collision))
                    .with(Key::Chain, chain)
            },
        )
    }

    fn dice_rules(self, dice: i64, sides: i64) -> impl Strategy<Value = Draft> {
        let opening = (vec(1..=sides, dice as usize), self.start..=self.finish)
            .prop_map(|(pips, to)| only(Key::OpeningGoto, to).with_items(Key::OpeningDice, pips));
        let streak = (2..=3_i64, select(Penalty::ALL))
            .prop_map(|(throws, penalty)| only(Key::Throws, throws).with(Key::Penalty, penalty));
        (vec(dice..=dice * sides, 0..2), sometimes(0.4), weighted(0.4, streak), vec(opening, 0..2))
            .prop_map(move |(again_on, on_double, streak, openings)| {
                only(Key::Dice, dice)
                    .with(Key::Sides, sides)
                    .with_items(Key::AgainOn, again_on)
                    .with(Key::AgainOnDouble, on_double && dice > 1)
                    .with_some(Key::Streak, streak)
                    .with_items(Key::Opening, openings)
            })
    }

    fn field(self) -> impl Strategy<Value = Draft> {
        let effect =
            prop_oneof![6 => self.action(), 1 => Just(only(Key::Hold, true)), 4 => self.waiting()];
        let (dice, sides) = self.dice.unwrap_or((1, 1));
        let until = weighted(0.1, dice..=dice * sides);
        (effect, sometimes(0.1), until, weighted(0.4, select(&COLORS)), sometimes(0.15), picture())
            .prop_map(move |(field, stop, until, color, secret, picture)| {
                let field = field.with(Key::Secret, secret).with_some(Key::Picture, picture);
                let field = field.with(Key::Stop, stop).with_some(Key::Color, color);
                field.with_items(Key::Until, self.dice.and(until))
            })
    }

    /// A question, a draw or a choice.
    fn waiting(self) -> BoxedStrategy<Draft> {
        let option = prop_oneof![3 => self.action(), 1 => self.question(), 1 => self.draw()];
        let choice = vec(option, 2..4).prop_map(|options| only(Key::Choose, Value::list(options)));
        prop_oneof![self.question(), self.draw(), choice].boxed()
    }

    fn draw(self) -> BoxedStrategy<Draft> {
        let chance = vec(self.card(), 1..4).prop_map(|cards| only(Key::Chance, Value::list(cards)));
        let deck = select(&DECKS).prop_map(|name| only(Key::Draw, Value::Name(name.to_owned())));
        self.with_consequences(prop_oneof![chance, deck])
    }

    fn card(self) -> impl Strategy<Value = Draft> {
        (prop_oneof![3 => self.action(), 1 => self.question()], 1..=3_i64, picture()).prop_map(
            |(card, weight, picture)| {
                card.with(Key::Weight, weight).with_some(Key::Picture, picture)
            },
        )
    }

    fn question(self) -> BoxedStrategy<Draft> {
        let task = only(Key::Ask, text("7 × 8?"));
        let spoken = task.clone().with(Key::Answer, text("56"));
        let multiple = spoken.clone().with_items(Key::WrongAnswers, ["54", "63"].map(text));
        self.with_consequences(select(vec![task, spoken, multiple]))
    }

    fn with_consequences(
        self,
        asker: impl Strategy<Value = Draft> + 'static,
    ) -> BoxedStrategy<Draft> {
        (asker, weighted(0.7, self.action()), weighted(0.5, self.action()))
            .prop_map(|(asker, right, wrong)| {
                asker.with_some(Key::IfRight, right).with_some(Key::IfWrong, wrong)
            })
            .boxed()
    }

    fn action(self) -> BoxedStrategy<Draft> {
        let movement = prop_oneof![
            2 => Just(Draft::default()),
            2 => (self.start..=self.finish).prop_map(|field| only(Key::Goto, field)),
            4 => (-3..=4_i64).prop_map(|steps| only(Key::Move, steps)),
            2 => Just(only(Key::Repeat, self.dice.is_some())),
            2 => select(Rival::ALL).prop_map(|rival| only(Key::Swap, rival)),
            1 => Just(only(Key::Back, true)),
            1 => vec(select(&COLORS), 1..3).prop_map(|colors| only(Key::Next, Value::list(colors))),
        ];
        (movement, weighted(0.25, 1..=2_i64), sometimes(0.2))
            .prop_map(|(draft, skip, again)| {
                draft.with_some(Key::Skip, skip).with(Key::Again, again)
            })
            .boxed()
    }
}
