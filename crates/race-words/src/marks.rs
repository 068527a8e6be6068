//! The signs of effects. The terminal, the editor and the pictures all take theirs from here.

use race_core::board::color::{Color, Colors};
use race_core::{Action, Card, Effect, Field, Movement, Rival};

/// The sign of FINISH.
pub const GOAL: &str = "★";

/// One sign on a field or a card.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// A jump forward, to this field.
    Ladder(u16),
    /// A jump back, to this field.
    Snake(u16),
    Walk(i16),
    Repeat,
    Swap(Rival),
    Skip(u8),
    Again,
    Hold,
    Chance,
    /// A return to where the throw began.
    Back,
    Next(Colors),
    /// A question or a task, or cards that ask.
    Ask,
    Choose,
    Stop,
    /// The totals that let a pawn leave, as a set of bits.
    Until(u64),
    /// A field with words and no effect.
    Story,
    /// Takes the place of the signs for a secret field's effect.
    Secret,
}

/// What a sign means for a pawn, which decides its colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Good,
    Bad,
    Waiting,
    Luck,
    Neutral,
}

impl Mark {
    /// The signs for all that a field does, the main one first. Its colour and icon are not signs.
    pub fn of_field(field: &Field, number: u16) -> Vec<Self> {
        let marks = Self::of_landing(field, number);
        if !field.secret {
            return marks;
        }
        let is_property = |mark: &Self| matches!(mark, Self::Stop | Self::Until(_));
        [Self::Secret].into_iter().chain(marks.into_iter().filter(is_property)).collect()
    }

    /// The same once a pawn has landed on the field, which gives a secret away.
    pub fn of_landing(field: &Field, number: u16) -> Vec<Self> {
        // Every key is named, so that a new one cannot go without a sign unnoticed.
        #[rustfmt::skip]
        let Field { effect, stop, until, label: _, text: _, color: _, icon: _, secret: _, picture: _ } = field;
        let totals = until.iter().fold(0, |totals, &total| totals | 1 << (total % 64));
        let of_effect = effect.iter().flat_map(|effect| Self::of_effect(Some(effect), number));
        let properties = [stop.then_some(Self::Stop), (totals != 0).then_some(Self::Until(totals))];
        of_effect.chain(properties.into_iter().flatten()).collect()
    }

    /// The signs for an effect on field `number`, the main one first.
    pub fn of_effect(effect: Option<&Effect>, number: u16) -> Vec<Self> {
        match effect {
            None => vec![Self::Story],
            Some(Effect::Hold) => vec![Self::Hold],
            Some(Effect::Choose(_)) => vec![Self::Choose],
            Some(effect @ (Effect::Chance(_) | Effect::Draw(_))) if !effect.asks() => {
                vec![Self::Chance]
            }
            Some(Effect::Chance(_) | Effect::Draw(_) | Effect::Ask(_)) => vec![Self::Ask],
            Some(Effect::Act(action)) => Self::of_action(*action, number),
        }
    }

    pub fn of_action(Action { movement, skip, again }: Action, number: u16) -> Vec<Self> {
        let movement = movement.map(|movement| match movement {
            Movement::Goto(to) if to > number => Self::Ladder(to),
            Movement::Goto(to) => Self::Snake(to),
            Movement::Move(steps) => Self::Walk(steps),
            Movement::Repeat => Self::Repeat,
            Movement::Swap(rival) => Self::Swap(rival),
            Movement::Back => Self::Back,
            Movement::Next(colors) => Self::Next(colors),
        });
        let skip = (skip > 0).then_some(Self::Skip(skip));
        [movement, skip, again.then_some(Self::Again)].into_iter().flatten().collect()
    }

    /// Its characters in a terminal, without its number.
    pub fn symbol(self) -> &'static str {
        self.parts().0
    }

    pub fn tone(self) -> Tone {
        self.parts().2
    }

    /// The symbol with its number: `▲38`, `-3`, `z2`.
    pub fn text(self) -> String {
        let (symbol, detail, _) = self.parts();
        format!("{symbol}{detail}")
    }

    /// The symbol, what follows it, and the tone.
    fn parts(self) -> (&'static str, String, Tone) {
        let none = String::new();
        match self {
            Self::Ladder(to) => ("▲", to.to_string(), Tone::Good),
            Self::Snake(to) => ("▼", to.to_string(), Tone::Bad),
            Self::Walk(steps @ 0..) => ("+", steps.to_string(), Tone::Good),
            Self::Walk(steps) => ("-", steps.unsigned_abs().to_string(), Tone::Bad),
            Self::Repeat => ("×2", none, Tone::Good),
            Self::Swap(Rival::Leader) => ("↔▲", none, Tone::Good),
            Self::Swap(Rival::Last) => ("↔▼", none, Tone::Bad),
            Self::Skip(turns) => ("z", turns.to_string(), Tone::Waiting),
            Self::Again => ("↻", none, Tone::Good),
            Self::Hold => ("■", none, Tone::Waiting),
            Self::Chance => ("?", none, Tone::Luck),
            Self::Back => ("«", none, Tone::Bad),
            Self::Next(colors) => ("→", colors.iter().map(shape).collect(), Tone::Good),
            Self::Ask => ("?!", none, Tone::Luck),
            Self::Choose => ("◄►", none, Tone::Luck),
            Self::Stop => ("Ø", none, Tone::Waiting),
            Self::Until(totals) if totals.count_ones() > 2 => ("=", "…".into(), Tone::Waiting),
            Self::Until(totals) => {
                let totals = (0..64).filter(|total| totals >> total & 1 == 1);
                let totals: Vec<_> = totals.map(|total| total.to_string()).collect();
                ("=", totals.join(","), Tone::Waiting)
            }
            Self::Story => ("", none, Tone::Neutral),
            Self::Secret => ("(?)", none, Tone::Luck),
        }
    }
}

/// The shape that goes with a colour, for those who cannot see or tell it.
pub fn shape(color: Color) -> char {
    match color {
        Color::Red => '♥',
        Color::Orange => '◆',
        Color::Yellow => '☼',
        Color::Green => '♣',
        Color::Blue => '●',
        Color::Purple => '♠',
        Color::Pink => '✿',
        Color::Brown => '▬',
    }
}

/// The signs of a card, as on a spinner: `+3`, `→♥`. A jump has no direction until it is made.
pub fn card_sign(card: &Card) -> String {
    if card.question().is_some() {
        return Mark::Ask.text();
    }
    let text = |mark: Mark| {
        let (Mark::Ladder(to) | Mark::Snake(to)) = mark else { return mark.text() };
        format!("→{to}")
    };
    let sign: String = Mark::of_action(card.action(), 0).into_iter().map(text).collect();
    if sign.is_empty() { "0".to_owned() } else { sign }
}

/// All the signs of field `number`, as text: `▲38↻`.
pub fn sign(field: &Field, number: u16, finish: u16) -> String {
    let text = |mark: Mark| {
        if mark == Mark::Ladder(finish) { format!("{}{GOAL}", mark.symbol()) } else { mark.text() }
    };
    Mark::of_field(field, number).into_iter().map(text).collect()
}
