//! What has to be settled before a game can start.

use std::path::PathBuf;

use race_core::engine::player::{MAX_NAME, check_names};
use race_core::engine::position::MAX_PLAYERS;
use race_core::engine::strategy::USUAL_RIGHT;
use race_core::{Board, DiceMode, Game, GameError, Player};
use termio::lang::Messages;
use termio::tr;

use crate::naming::is_same_text;
pub use race_core::engine::player::Seat;

/// The players of a game when nobody says.
pub const DEFAULT_PLAYERS: usize = 2;

/// The choices for a new game. Those that are `None` are still to be asked for.
#[derive(Debug, Clone, Default)]
pub struct StartOptions {
    pub board: Option<Board>,
    /// The people.
    pub names: Option<Vec<String>>,
    /// How many computer players sit after them.
    pub computers: usize,
    /// The percent of questions that the computer answers right.
    pub right: Option<u8>,
    pub dice: Option<DiceMode>,
    pub seed: Option<u64>,
    pub save: Option<PathBuf>,
}

impl StartOptions {
    /// These people, and then the computer players, all named. The error is a sentence.
    pub fn seats(&self, people: &[String], messages: Messages) -> Result<Vec<Seat>, String> {
        let seats = named(&self.unnamed_seats(people), messages);
        check(&seats, messages).map(|()| seats)
    }

    /// The same, with the blank names left blank.
    pub fn unnamed_seats(&self, people: &[String]) -> Vec<Seat> {
        let people = people.iter().map(|name| Seat { name: name.clone(), is_computer: false });
        let computers =
            std::iter::repeat_n(Seat { name: String::new(), is_computer: true }, self.computers);
        people.chain(computers).take(MAX_PLAYERS + 1).collect()
    }

    /// How many people play when nobody says.
    pub fn default_people(&self) -> usize {
        match self.computers {
            0 => DEFAULT_PLAYERS,
            computers => usize::from(computers < MAX_PLAYERS),
        }
    }

    /// The game with the last choices made. It takes `fresh_seed` unless the options have a seed.
    pub fn game(
        &self,
        board: Board,
        seats: &[Seat],
        dice: DiceMode,
        fresh_seed: u64,
    ) -> Result<Game, GameError> {
        let names = seats.iter().map(|seat| &seat.name);
        let mut game = Game::new(board, names, self.seed.unwrap_or(fresh_seed))?;
        game.set_dice_mode(dice);
        game.set_right(self.right.unwrap_or(USUAL_RIGHT));
        for seat in (0..seats.len()).filter(|&seat| seats[seat].is_computer) {
            game.set_computer(seat);
        }
        Ok(game)
    }
}

/// A game that only tries a board out.
pub fn trial(board: Board, seed: u64, messages: Messages) -> Result<Game, GameError> {
    Game::new(board, (0..DEFAULT_PLAYERS).map(|seat| default_name(seat, messages)), seed)
}

/// Who plays a game.
pub fn seats_of(game: &Game) -> Vec<Seat> {
    let seat =
        |player: Player<'_>| Seat { name: player.name().into(), is_computer: player.is_computer() };
    game.players().into_iter().map(seat).collect()
}

/// `Player 3`, for the seat counted from 0.
pub fn default_name(seat: usize, messages: Messages) -> String {
    tr!(messages, "player-name", seat = seat + 1)
}

/// The seats with their names trimmed, and `Player 2` or `Computer` for each that is blank.
/// A number that somebody has already is skipped.
pub fn named(seats: &[Seat], messages: Messages) -> Vec<Seat> {
    let is_taken = |name: &String| seats.iter().any(|seat| is_same_text(&seat.name, name));
    let is_alone = seats.iter().filter(|seat| seat.is_computer).count() == 1;
    let numbered = (1..).map(|number: usize| tr!(messages, "computer-numbered", number = number));
    let alone = is_alone.then(|| tr!(messages, "computer-name"));
    let mut computers = alone.into_iter().chain(numbered).filter(|name| !is_taken(name));
    let mut next_number = 0;
    let name = |(number, seat): (usize, &Seat)| {
        let name = match seat.name.trim() {
            "" if seat.is_computer => computers.next().unwrap_or_default(),
            "" => {
                let is_free = |&number: &usize| !is_taken(&default_name(number, messages));
                let free = (next_number.max(number)..).find(is_free).unwrap_or(number);
                next_number = free + 1;
                default_name(free, messages)
            }
            name => name.to_owned(),
        };
        Seat { name, ..*seat }
    };
    seats.iter().enumerate().map(name).collect()
}

/// Checks that named seats can make a game. The error is a sentence.
pub fn check(seats: &[Seat], messages: Messages) -> Result<(), String> {
    check_names(&seats.iter().map(|seat| seat.name.clone()).collect::<Vec<_>>()).map_err(|error| {
        match error {
            GameError::SameName(name) => tr!(messages, "names-same", name = name),
            GameError::NameLength => tr!(messages, "names-long", limit = MAX_NAME),
            _ => tr!(messages, "names-count", limit = MAX_PLAYERS),
        }
    })
}

/// The names in `Ola, Jan`.
pub fn split_names(typed: &str) -> Vec<String> {
    typed.trim_end_matches(',').split(',').map(str::to_owned).collect()
}

/// Blank names for so many people. Past the limit there is one too many, for [`check`] to refuse.
pub fn blank_names(count: usize) -> Vec<String> {
    vec![String::new(); count.min(MAX_PLAYERS + 1)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::english;

    #[test]
    fn a_blank_name_takes_a_number_that_nobody_has() {
        let people = ["Player 2", "", "", "Ola", ""].map(str::to_owned);
        let seats = StartOptions::default().seats(&people, english()).unwrap();
        let names: Vec<_> = seats.into_iter().map(|seat| seat.name).collect();
        assert_eq!(names, ["Player 2", "Player 3", "Player 4", "Ola", "Player 5"]);
    }
}
