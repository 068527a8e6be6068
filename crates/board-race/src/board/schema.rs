//! The board format: every key, the value that it takes, and the sections that it may stand in.
//!
//! Reading, checking, writing, renumbering and the editor's forms all follow these tables.

use std::fmt;

use super::action::Rival;
use super::color::Color;
use super::house_rules::{Collision, Overshoot, Penalty};
use super::keyword::Keyword;
use super::limits;

/// Declares [`Key`], with the [`Spec`] of each.
macro_rules! keys {
    ($($key:ident => $spec:expr,)+) => {
        /// A key of the board format.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub(crate) enum Key {
            $($key,)+
        }

        impl Key {
            pub fn spec(self) -> &'static Spec {
                match self {
                    $(Self::$key => const { &$spec },)+
                }
            }
        }
    };
}

keys! {
    Format => v1("format", number(Bounds::Fixed(1, limits::FORMAT))),
    Name => v1("name", Kind::Text).role(Role::Decoration),
    About => v2("about", Kind::Text).role(Role::Decoration),
    Finish => v1("finish", number(Bounds::Finish)).required(),
    Start => v2("start", number_or(0, Bounds::Fixed(0, 1))),
    Columns => v1("columns", number(Bounds::Fixed(1, 100))).role(Role::Decoration),
    Rules => v1("rules", Kind::Table(Section::Rules)),
    Fields => v1("fields", Kind::Fields),
    Decks => v2("decks", Kind::Decks),

    Dice => v1("dice", number_or(1, Bounds::Fixed(1, limits::DICE as i64))).needs_pips(),
    Sides => v1("sides", number_or(6, Bounds::Fixed(2, 20))).needs_pips(),
    Overshoot => v1("overshoot", keyword_or("win", Overshoot::WORDS)),
    Collision => v1("collision", keyword_or("share", Collision::WORDS)),
    Chain => v1("chain", Kind::Switch { default: true }),
    AgainOn => v1("again_on", list(0, usize::MAX, &TOTAL)).needs_pips(),
    AgainOnDouble => v2("again_on_double", SWITCH).needs_pips(),
    Streak => v2("streak", Kind::Table(Section::Streak)).needs_pips(),
    Opening => v1("opening", list(0, usize::MAX, &Kind::Table(Section::Opening))).needs_pips(),
    Throw => v2("throw", Kind::Table(Section::Throw)),
    OpeningDice => v1("dice", list(0, usize::MAX, &PIP)).required(),
    OpeningGoto => v1("goto", number(Bounds::Field)).required(),
    Throws => v2("throws", number(Bounds::Fixed(2, 9))).required(),
    Penalty => v2("penalty", keyword(Penalty::WORDS)).required(),

    Goto => v1("goto", number(Bounds::Field)).role(Role::Movement),
    Move => v1("move", number(Bounds::Steps)).role(Role::Movement),
    Repeat => v1("repeat", SWITCH).role(Role::Movement).needs_pips(),
    Swap => v1("swap", keyword(Rival::WORDS)).role(Role::Movement),
    Back => v2("back", SWITCH).role(Role::Movement),
    Next => v2("next", list(1, limits::NEXT_COLORS, &COLOR)).role(Role::Movement),
    Skip => v1("skip", number(Bounds::Fixed(1, limits::SKIP as i64))).role(Role::Extra),
    Again => v1("again", SWITCH).role(Role::Extra),
    Hold => v1("hold", SWITCH).role(Role::Sole),
    Chance => v1("chance", list(1, 64, &Kind::Table(Section::Card))).role(Role::Sole),
    Draw => v2("draw", Kind::DeckName).role(Role::Sole),
    Choose => v2("choose", list(2, 6, &Kind::Table(Section::Option))).role(Role::Sole),
    Ask => v2("ask", Kind::Text).role(Role::Sole),
    Answer => v2("answer", Kind::Answer).role(Role::Serves(&[Key::Ask])),
    WrongAnswers => v2("wrong_answers", list(1, limits::WRONG_ANSWERS, &Kind::Answer)).role(Role::Serves(&[Key::Answer])),
    IfRight => v2("if_right", Kind::Table(Section::Consequence)).role(Role::Serves(ASKERS)),
    IfWrong => v2("if_wrong", Kind::Table(Section::Consequence)).role(Role::Serves(ASKERS)),

    Stop => v2("stop", SWITCH),
    Until => v2("until", list(1, usize::MAX, &TOTAL)).needs_pips(),
    Color => v2("color", COLOR).also_spelt("colour"),
    Icon => v2("icon", Kind::Icon).role(Role::Decoration),
    Label => v1("label", Kind::Text).role(Role::Decoration),
    Text => v1("text", Kind::Text).role(Role::Decoration),

    PutBack => v2("put_back", SWITCH),
    Cards => v2("cards", list(1, limits::DECK_CARDS, &Kind::Table(Section::Card))).required(),
    Weight => v1("weight", number_or(1, Bounds::Fixed(1, 1_000))),
}

const SWITCH: Kind = Kind::Switch { default: false };
const COLOR: Kind = keyword(Color::WORDS);
const PIP: Kind = number(Bounds::Pip);
const TOTAL: Kind = number(Bounds::Total);
/// The keys that can lead to a question.
const ASKERS: &[Key] = &[Key::Ask, Key::Draw, Key::Chance];

/// A kind of table in a board file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Section {
    Top,
    Rules,
    Opening,
    Streak,
    /// `rules.throw`
    Throw,
    Field,
    /// An item of `choose`.
    Option,
    Deck,
    Card,
    /// `if_right` or `if_wrong`
    Consequence,
}

impl Section {
    /// The keys that it takes, in the order in which they are listed.
    #[rustfmt::skip]
    pub fn keys(self) -> &'static [Key] {
        use Key::*;
        /// Puts the keys of an action before the others.
        macro_rules! action_and {
            ($($other:ident),+) => { &[Goto, Move, Repeat, Swap, Back, Next, Skip, Again, $($other),+] };
        }
        match self {
            Self::Top => &[Format, Name, About, Finish, Start, Columns, Rules, Fields, Decks],
            Self::Rules => &[
                Dice, Sides, Overshoot, Collision, Chain, AgainOn, AgainOnDouble, Streak, Opening, Throw,
            ],
            Self::Opening => &[OpeningDice, OpeningGoto],
            Self::Streak => &[Throws, Penalty],
            Self::Throw => &[Chance, Draw, Choose, Ask, Answer, WrongAnswers, IfRight, IfWrong],
            Self::Field => action_and![
                Hold, Chance, Draw, Choose, Ask, Answer, WrongAnswers, IfRight, IfWrong,
                Stop, Until, Color, Icon, Label, Text
            ],
            Self::Option => action_and![Chance, Draw, Ask, Answer, WrongAnswers, IfRight, IfWrong, Text],
            Self::Deck => &[Label, PutBack, Cards],
            Self::Card => action_and![Ask, Answer, WrongAnswers, IfRight, IfWrong, Weight, Text],
            Self::Consequence => action_and![Text],
        }
    }
}

/// The keys that START takes.
pub(crate) const START_KEYS: &[Key] = &[Key::Until, Key::Color, Key::Icon, Key::Label, Key::Text];
/// The keys that FINISH takes.
pub(crate) const FINISH_KEYS: &[Key] = &[Key::Color, Key::Icon, Key::Label, Key::Text];

/// All that is known of a key.
#[derive(Debug)]
pub(crate) struct Spec {
    /// How a board file spells it.
    pub name: &'static str,
    pub alias: Option<&'static str>,
    /// The first version of the format that has it.
    pub format: i64,
    pub kind: Kind,
    pub role: Role,
    pub is_required: bool,
    /// Whether it is an error on a board with `rules.throw`, which has no dice.
    pub needs_pips: bool,
}

/// The values that a key takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Number {
        bounds: Bounds,
        default: Option<i64>,
    },
    Switch {
        default: bool,
    },
    Keyword {
        words: &'static [&'static str],
        default: Option<&'static str>,
    },
    /// One string, or one for each language.
    Text,
    /// A text, for which a number will do.
    Answer,
    /// The name of one of the board's decks.
    DeckName,
    /// One emoji.
    Icon,
    /// A list of one keyword may be written without its brackets.
    List {
        item: &'static Kind,
        min: usize,
        max: usize,
    },
    Table(Section),
    /// A [`Section::Field`] for each of some numbers.
    Fields,
    /// A [`Section::Deck`] for each of some names.
    Decks,
}

/// What a number stands for, which settles its range and how it is renumbered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bounds {
    /// From one to the other, on any board.
    Fixed(i64, i64),
    /// The number of the last field.
    Finish,
    /// The number of a field.
    Field,
    /// A distance in fields, forward or back.
    Steps,
    /// What one die can show.
    Pip,
    /// What all the dice can show together.
    Total,
}

/// What a key is for, which settles the keys that it goes with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// Affects play, and goes with anything.
    Setting,
    /// Is only shown, and goes with anything.
    Decoration,
    /// Moves the pawn. An action has at most one.
    Movement,
    /// Is part of an action, with or without a movement.
    Extra,
    /// An effect that goes with no other.
    Sole,
    /// Has a meaning only beside one of these keys.
    Serves(&'static [Key]),
}

impl Role {
    pub fn is_effect(self) -> bool {
        matches!(self, Self::Movement | Self::Extra | Self::Sole)
    }
}

impl Key {
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    pub fn kind(self) -> Kind {
        self.spec().kind
    }

    pub fn role(self) -> Role {
        self.spec().role
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl Spec {
    const fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    const fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    const fn needs_pips(self) -> Self {
        Self { needs_pips: true, ..self }
    }

    const fn also_spelt(self, alias: &'static str) -> Self {
        Self { alias: Some(alias), ..self }
    }
}

/// A key of format 1.
const fn v1(name: &'static str, kind: Kind) -> Spec {
    let role = Role::Setting;
    Spec { name, alias: None, format: 1, kind, role, is_required: false, needs_pips: false }
}

/// A key that format 2 added.
const fn v2(name: &'static str, kind: Kind) -> Spec {
    Spec { format: 2, ..v1(name, kind) }
}

const fn number(bounds: Bounds) -> Kind {
    Kind::Number { bounds, default: None }
}

const fn number_or(default: i64, bounds: Bounds) -> Kind {
    Kind::Number { bounds, default: Some(default) }
}

const fn keyword(words: &'static [&'static str]) -> Kind {
    Kind::Keyword { words, default: None }
}

const fn keyword_or(default: &'static str, words: &'static [&'static str]) -> Kind {
    Kind::Keyword { words, default: Some(default) }
}

const fn list(min: usize, max: usize, item: &'static Kind) -> Kind {
    Kind::List { item, min, max }
}
