//! What the pawns look like. A name keeps its look from game to game.

use race_core::board::picture::Picture;
use race_core::{Game, Player, Text};
use serde::{Deserialize, Serialize};
use termio::lang::Messages;
use termio::tr;

use crate::naming::is_same_text;
use crate::setup::Seat;

/// So many names are remembered.
const MAX_NAMES: usize = 200;

/// Defines a list to choose from, each item with its form in JSON and TOML, and its name in words.
macro_rules! choices {
    ($list:ident, $m:ident, { $($item:ident = $id:literal => $name:expr,)* }) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        pub enum $list {
            $(#[serde(rename = $id)] $item,)*
        }

        impl $list {
            pub const ALL: &[Self] = &[$(Self::$item),*];
            pub const IDS: &[&str] = &[$($id),*];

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

// There is one for every seat. The shades are in `base.css`.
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
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Look {
    token: Token,
    color: Paint,
}

impl Look {
    pub fn clashes_with(self, other: Self) -> bool {
        self.token == other.token || self.color == other.color
    }
}

/// The board's picture for each seat's pawn. One that is described by a player's name is theirs.
/// The others go by the order of the colours, which a rematch keeps, unlike that of the seats.
pub fn pawn_pictures<'a>(game: &'a Game, looks: &[Look]) -> Vec<Option<&'a Picture>> {
    let mut free: Vec<&Picture> = game.board().pawns.iter().collect();
    let take_own = |player: &Player<'_>| {
        let is_name = |text: &str| is_same_text(text, player.name());
        let is_own =
            |picture: &&Picture| picture.description.iter().flat_map(Text::versions).any(is_name);
        Some(free.remove(free.iter().position(is_own)?))
    };
    let mut pictures: Vec<_> = game.players().iter().map(take_own).collect();
    let mut others: Vec<_> = (0..pictures.len()).filter(|&seat| pictures[seat].is_none()).collect();
    others.sort_by_key(|&seat| looks[seat].color as u8);
    others.into_iter().zip(free).for_each(|(seat, picture)| pictures[seat] = Some(picture));
    pictures
}

/// Names with their looks, the latest last. Upper and lower case are the same in a name.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Looks(Vec<NamedLook>);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NamedLook {
    pub name: String,
    #[serde(flatten)]
    pub look: Look,
}

impl Looks {
    pub fn get(&self, name: &str) -> Option<Look> {
        self.0.iter().find(|named| is_same_text(&named.name, name)).map(|named| named.look)
    }

    pub fn set(&mut self, name: &str, look: Look) {
        self.0.retain(|named| !is_same_text(&named.name, name));
        self.0.push(NamedLook { name: name.to_owned(), look });
        self.0.drain(..self.0.len().saturating_sub(MAX_NAMES));
    }

    /// Notes the looks in a game for the names that have none. If they `were_picked` just now, they
    /// replace the earlier ones too, but not one that only gave way to another player's own look.
    pub(super) fn learn(&mut self, game: &Self, were_picked: bool) {
        let usual = game.0.iter().filter(|named| self.get(&named.name) == Some(named.look));
        let usual: Vec<Look> = usual.map(|named| named.look).collect();
        for NamedLook { name, look } in &game.0 {
            let stays =
                |own: &Look| !were_picked || usual.iter().any(|look| look.clashes_with(*own));
            self.set(name, self.get(name).filter(stays).unwrap_or(*look));
        }
    }

    /// A look for each seat, no two alike in token or colour. A player gets their look from the
    /// first of the `wishes` in which it is still free, and otherwise any that is.
    pub fn deal(wishes: &[&Self], seats: &[Seat]) -> Vec<Look> {
        let mut looks: Vec<Option<Look>> = vec![None; seats.len()];
        for wish in wishes {
            for (number, seat) in seats.iter().enumerate() {
                let is_free =
                    |own: &Look| !looks.iter().flatten().any(|look| look.clashes_with(*own));
                looks[number] = looks[number].or(wish.get(&seat.name).filter(is_free));
            }
        }
        for (number, seat) in seats.iter().enumerate() {
            let (tokens, colors): (Vec<_>, Vec<_>) =
                looks.iter().flatten().map(|look| (look.token, look.color)).unzip();
            let mut free_tokens = Token::ALL.iter().filter(|token| !tokens.contains(token));
            let token = if seat.is_computer { free_tokens.next_back() } else { free_tokens.next() };
            let color = Paint::ALL.iter().find(|color| !colors.contains(color));
            let free = token.zip(color).map(|(&token, &color)| Look { token, color });
            looks[number] = looks[number].or(free);
        }
        looks.into_iter().flatten().collect()
    }
}

impl<'a> FromIterator<(&'a str, Look)> for Looks {
    fn from_iter<I: IntoIterator<Item = (&'a str, Look)>>(looks: I) -> Self {
        Self(looks.into_iter().map(|(name, look)| NamedLook { name: name.into(), look }).collect())
    }
}

#[cfg(test)]
mod tests {
    use race_core::engine::position::MAX_PLAYERS;

    use super::*;

    #[test]
    fn ten_players_get_looks_that_differ_and_a_name_keeps_its_own() {
        let seat = |number: usize| Seat { name: number.to_string(), is_computer: number == 1 };
        let seats: Vec<_> = (0..MAX_PLAYERS).map(seat).collect();
        let frog = Look { token: Token::Frog, color: Paint::Pink };
        let known: Looks = [("7", frog), ("8", frog)].into_iter().collect();

        let looks = Looks::deal(&[&known], &seats);
        assert_eq!((looks.len(), looks[7], looks[1].token), (MAX_PLAYERS, frog, Token::Robot));
        for (seat, look) in looks.iter().enumerate() {
            assert!(!looks[..seat].iter().any(|earlier| earlier.clashes_with(*look)));
        }
    }
}
