//! The board format: every key, the value that it takes, and the sections that it may stand in.
//!
//! Reading, checking, writing, renumbering and the editor's forms all follow these tables.

use std::fmt;

use super::action::Rival;
use super::color::Color;
use super::house_rules::{Collision, Overshoot, Penalty};
use super::keyword::Keyword;
use super::limits;
use super::look::{Theme, TrackShape};

/// Declares [`Key`], with the [`Spec`] of each.
macro_rules! keys {
    ($($key:ident => $spec:expr,)+) => {
        /// A key of the board format.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub enum Key {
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
    Format => key("format", number(Bounds::Fixed(1, limits::FORMAT))),
    Name => key("name", Kind::Text).role(Role::Decoration),
    About => key("about", Kind::Text).role(Role::Decoration),
    Finish => key("finish", number(Bounds::Finish)).required(),
    Start => key("start", number_or(0, Bounds::Fixed(0, 1))),
    Columns => key("columns", number(Bounds::Fixed(1, 100))).role(Role::Decoration),
    Theme => key("theme", keyword(Theme::WORDS)).role(Role::Decoration),
    Track => key("track", keyword_or("rows", TrackShape::WORDS)).role(Role::Decoration),
    Background => key("background", PICTURE).role(Role::Decoration),
    Pawns => key("pawns", list(0, limits::PAWNS, &PICTURE)).role(Role::Decoration),
    Rules => key("rules", Kind::Table(Section::Rules)),
    Fields => key("fields", Kind::Fields),
    Decks => key("decks", Kind::Decks),

    Dice => key("dice", number_or(1, Bounds::Fixed(1, limits::DICE as i64))).needs_pips(),
    Sides => key("sides", number_or(6, Bounds::Fixed(2, 20))).needs_pips(),
    Overshoot => key("overshoot", keyword_or("win", Overshoot::WORDS)),
    Collision => key("collision", keyword_or("share", Collision::WORDS)),
    Chain => key("chain", Kind::Switch { default: true }),
    AgainOn => key("again_on", list(0, usize::MAX, &TOTAL)).needs_pips(),
    AgainOnDouble => key("again_on_double", SWITCH).needs_pips(),
    Streak => key("streak", Kind::Table(Section::Streak)).needs_pips(),
    Opening => key("opening", list(0, usize::MAX, &Kind::Table(Section::Opening))).needs_pips(),
    Throw => key("throw", Kind::Table(Section::Throw)),
    Rounds => key("rounds", Kind::DeckName).needs_pips(),
    OpeningDice => key("dice", list(0, usize::MAX, &PIP)).required(),
    OpeningGoto => key("goto", number(Bounds::Field)).required(),
    Throws => key("throws", number(Bounds::Fixed(2, 9))).required(),
    Penalty => key("penalty", keyword(Penalty::WORDS)).required(),

    Goto => key("goto", number(Bounds::Field)).role(Role::Movement),
    Move => key("move", number(Bounds::Steps)).role(Role::Movement),
    Repeat => key("repeat", SWITCH).role(Role::Movement).needs_pips(),
    Swap => key("swap", keyword(Rival::WORDS)).role(Role::Movement),
    Back => key("back", SWITCH).role(Role::Movement),
    Next => key("next", list(1, limits::NEXT_COLORS, &COLOR)).role(Role::Movement),
    Skip => key("skip", number(Bounds::Fixed(1, limits::SKIP as i64))).role(Role::Extra),
    Again => key("again", SWITCH).role(Role::Extra),
    Hold => key("hold", SWITCH).role(Role::Sole),
    Chance => key("chance", list(1, 64, &Kind::Table(Section::Card))).role(Role::Sole),
    Draw => key("draw", Kind::DeckName).role(Role::Sole),
    Choose => key("choose", list(2, 6, &Kind::Table(Section::Option))).role(Role::Sole),
    Ask => key("ask", Kind::Text).role(Role::Sole),
    Answer => key("answer", Kind::Answer).role(Role::Serves(&[Key::Ask])),
    WrongAnswers => key("wrong_answers", list(1, limits::WRONG_ANSWERS, &Kind::Answer)).role(Role::Serves(&[Key::Answer])),
    AnswerPosition => key("answer_position", number(Bounds::Fixed(1, limits::WRONG_ANSWERS as i64 + 1))).role(Role::Serves(&[Key::WrongAnswers])),
    Typed => key("typed", SWITCH).role(Role::Serves(&[Key::Answer])),
    AlsoRight => key("also_right", list(1, limits::ALSO_RIGHT, &Kind::Answer)).role(Role::Serves(&[Key::Typed])),
    Explanation => key("explanation", Kind::Text).role(Role::Serves(&[Key::Ask])),
    AskLanguage => key("ask_language", Kind::Language).role(Role::Serves(&[Key::Ask])),
    AnswerLanguage => key("answer_language", Kind::Language).role(Role::Serves(&[Key::Answer])),
    IfRight => key("if_right", Kind::Table(Section::Consequence)).role(Role::Serves(ASKERS)),
    IfWrong => key("if_wrong", Kind::Table(Section::Consequence)).role(Role::Serves(ASKERS)),

    Stop => key("stop", SWITCH),
    Until => key("until", list(1, usize::MAX, &TOTAL)).needs_pips(),
    Color => key("color", COLOR).also_spelt("colour"),
    Icon => key("icon", Kind::Icon).role(Role::Decoration),
    Label => key("label", Kind::Text).role(Role::Decoration),
    Text => key("text", Kind::Text).role(Role::Decoration),
    Secret => key("secret", SWITCH).role(Role::Decoration),

    Picture => key("picture", PICTURE).role(Role::Decoration),
    File => key("file", Kind::File).required().role(Role::Decoration),
    Description => key("description", Kind::Text).role(Role::Decoration),

    PutBack => key("put_back", SWITCH),
    Cards => key("cards", list(1, limits::DECK_CARDS, &Kind::Table(Section::Card))).required(),
    Weight => key("weight", number_or(1, Bounds::Fixed(1, 1_000))),
}

const SWITCH: Kind = Kind::Switch { default: false };
const COLOR: Kind = keyword(Color::WORDS);
const PICTURE: Kind = Kind::Table(Section::Picture);
const PIP: Kind = number(Bounds::Pip);
const TOTAL: Kind = number(Bounds::Total);
/// The keys that can lead to a question.
const ASKERS: &[Key] = &[Key::Ask, Key::Draw, Key::Chance];

/// A kind of table in a board file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Section {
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
    /// `picture`, `background` or an item of `pawns`.
    Picture,
}

impl Section {
    /// The keys that it takes, in the order in which they are listed.
    #[rustfmt::skip]
    pub fn keys(self) -> &'static [Key] {
        use Key::*;
        /// A list of keys, in which `action` and `question` stand for all of theirs.
        macro_rules! list {
            ([$($done:ident)*]) => { &[$($done),*] };
            ([$($done:ident)*] action $($rest:ident)*) => {
                list!([$($done)* Goto Move Repeat Swap Back Next Skip Again] $($rest)*)
            };
            ([$($done:ident)*] question $($rest:ident)*) => {
                list!([
                    $($done)* Ask Answer WrongAnswers AnswerPosition IfRight IfWrong
                    Typed AlsoRight Explanation AskLanguage AnswerLanguage
                ] $($rest)*)
            };
            ([$($done:ident)*] $key:ident $($rest:ident)*) => { list!([$($done)* $key] $($rest)*) };
        }
        match self {
            Self::Top => &[Format, Name, About, Finish, Start, Columns, Theme, Track, Background, Pawns, Rules, Fields, Decks],
            Self::Rules => &[
                Dice, Sides, Overshoot, Collision, Chain, AgainOn, AgainOnDouble, Streak, Opening, Throw,
                Rounds,
            ],
            Self::Opening => &[OpeningDice, OpeningGoto],
            Self::Streak => &[Throws, Penalty],
            Self::Throw => list!([] Chance Draw Choose question Picture),
            Self::Field => list!([] action Hold Chance Draw Choose question Stop Until Color Icon Label Text Picture Secret),
            Self::Option => list!([] action Chance Draw question Text Picture),
            Self::Deck => &[Label, PutBack, Cards],
            Self::Card => list!([] action question Weight Text Picture),
            Self::Consequence => list!([] action Text),
            Self::Picture => &[File, Description],
        }
    }
}

/// The keys that START takes.
pub const START_KEYS: &[Key] =
    &[Key::Until, Key::Color, Key::Icon, Key::Label, Key::Text, Key::Picture];
/// The keys that FINISH takes.
pub const FINISH_KEYS: &[Key] =
    &[Key::Color, Key::Icon, Key::Label, Key::Text, Key::Picture, Key::Secret];

/// All that is known of a key.
#[derive(Debug)]
pub struct Spec {
    /// How a board file spells it.
    pub name: &'static str,
    pub alias: Option<&'static str>,
    pub kind: Kind,
    pub role: Role,
    pub is_required: bool,
    /// Whether it is an error on a board with `rules.throw`, which has no dice.
    pub needs_pips: bool,
}

/// The values that a key takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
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
    /// A text that is a language's tag, such as `es`.
    Language,
    /// The name of one of the board's decks.
    DeckName,
    /// One emoji.
    Icon,
    /// The path of a picture, within the board's folder.
    File,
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
pub enum Bounds {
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
pub enum Role {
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

const fn key(name: &'static str, kind: Kind) -> Spec {
    let role = Role::Setting;
    Spec { name, alias: None, kind, role, is_required: false, needs_pips: false }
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
