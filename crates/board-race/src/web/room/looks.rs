//! What the pawns look like. A name keeps its look from game to game.

use serde::{Deserialize, Serialize};
use termio::lang::Messages;
use termio::tr;

use race_app::setup::Seat;

/// So many names are remembered.
const MAX_NAMES: usize = 200;

/// Defines a list to choose from, each item with its form in JSON and TOML, and its name in words.
macro_rules! choices {
    ($list:ident, $m:ident, { $($item:ident = $id:literal => $name:expr,)* }) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
        pub enum $list {
            $(#[serde(rename = $id)] $item,)*
        }

        impl $list {
            pub const ALL: &[Self] = &[$(Self::$item),*];

            pub fn name(self, $m: Messages) -> String {
                match self {
                    $(Self::$item => $name,)*
                }
            }
        }
    };
}

// People are dealt theirs from the top, and computers from the bottom.
choices!(Token, m, {
    Frog = "🐸" => tr!(m, "token-frog"),
    Fox = "🦊" => tr!(m, "token-fox"),
    Panda = "🐼" => tr!(m, "token-panda"),
    Cat = "🐱" => tr!(m, "token-cat"),
    Unicorn = "🦄" => tr!(m, "token-unicorn"),
    Lion = "🦁" => tr!(m, "token-lion"),
    Rabbit = "🐰" => tr!(m, "token-rabbit"),
    Penguin = "🐧" => tr!(m, "token-penguin"),
    Monkey = "🐵" => tr!(m, "token-monkey"),
    Dog = "🐶" => tr!(m, "token-dog"),
    Pig = "🐷" => tr!(m, "token-pig"),
    Octopus = "🐙" => tr!(m, "token-octopus"),
    Dinosaur = "🦖" => tr!(m, "token-dinosaur"),
    Ball = "⚽" => tr!(m, "token-ball"),
    Car = "🚗" => tr!(m, "token-car"),
    Rocket = "🚀" => tr!(m, "token-rocket"),
    Alien = "👾" => tr!(m, "token-alien"),
    Robot = "🤖" => tr!(m, "token-robot"),
});

impl Token {
    pub fn is_one(emoji: &str) -> bool {
        serde_json::from_value::<Self>(emoji.into()).is_ok()
    }
}

// One for every seat. The shades are in `base.css`.
choices!(Paint, m, {
    Green = "green" => tr!(m, "paint-green"),
    Red = "red" => tr!(m, "paint-red"),
    Blue = "blue" => tr!(m, "paint-blue"),
    Orange = "orange" => tr!(m, "paint-orange"),
    Purple = "purple" => tr!(m, "paint-purple"),
    Yellow = "yellow" => tr!(m, "paint-yellow"),
    Pink = "pink" => tr!(m, "paint-pink"),
    Teal = "teal" => tr!(m, "paint-teal"),
    Brown = "brown" => tr!(m, "paint-brown"),
    Black = "black" => tr!(m, "paint-black"),
});

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Look {
    token: Token,
    color: Paint,
}

impl Look {
    pub fn clashes_with(self, other: Self) -> bool {
        self.token == other.token || self.color == other.color
    }
}

/// The looks that players have chosen, the latest last.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wardrobe(Vec<Outfit>);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Outfit {
    name: String,
    #[serde(flatten)]
    look: Look,
}

impl Wardrobe {
    pub fn keep(&mut self, name: &str, look: Look) {
        self.0.retain(|outfit| outfit.name != name);
        self.0.push(Outfit { name: name.to_owned(), look });
        self.0.drain(..self.0.len().saturating_sub(MAX_NAMES));
    }

    /// A look for each seat, no two alike in token or colour: its player's own, where it can be.
    pub fn deal(&self, seats: &[Seat]) -> Vec<Look> {
        let mut looks: Vec<Option<Look>> = Vec::new();
        for seat in seats {
            let own = self.0.iter().find(|outfit| outfit.name == seat.name).map(|it| it.look);
            looks.push(own.filter(|own| !looks.iter().flatten().any(|it| it.clashes_with(*own))));
        }
        for (number, seat) in seats.iter().enumerate() {
            let taken: Vec<_> = looks.iter().flatten().copied().collect();
            let mut tokens = Token::ALL.iter().filter(|&&it| taken.iter().all(|t| t.token != it));
            let token = if seat.is_computer { tokens.next_back() } else { tokens.next() };
            let color = Paint::ALL.iter().find(|&&it| taken.iter().all(|t| t.color != it));
            let free = token.zip(color).map(|(&token, &color)| Look { token, color });
            looks[number] = looks[number].or(free);
        }
        looks.into_iter().flatten().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use race_core::engine::position::MAX_PLAYERS;

    #[test]
    fn a_full_table_gets_looks_that_differ_and_a_name_keeps_its_own() {
        let seat = |number: usize| Seat { name: number.to_string(), is_computer: number == 1 };
        let seats: Vec<_> = (0..MAX_PLAYERS).map(seat).collect();
        let frog = Look { token: Token::Frog, color: Paint::Pink };
        let mut wardrobe = Wardrobe::default();
        wardrobe.keep("7", frog);
        wardrobe.keep("8", frog);

        let looks = wardrobe.deal(&seats);
        assert_eq!((looks.len(), looks[7], looks[1].token), (MAX_PLAYERS, frog, Token::Robot));
        for (seat, look) in looks.iter().enumerate() {
            assert!(!looks[..seat].iter().any(|earlier| earlier.clashes_with(*look)));
        }
    }
}
