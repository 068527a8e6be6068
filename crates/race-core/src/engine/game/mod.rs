//! A game in progress: who plays, how it stands, and every throw so far.

mod history;
mod moment;
mod record;
mod rounds;
pub mod waiting;

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::answers::Sheet;
use super::event::{Event, Outcome};
use super::luck::Luck;
use super::pile::Pile;
use super::player::{MAX_NAME, Player, Seat, check_names};
use super::position::MAX_PLAYERS;
use super::solver::best_strategy;
use super::state::{Input, Need, State};
use super::strategy::{Strategy, USUAL_RIGHT};
use crate::board::Board;
use crate::board::picture::Album;
use moment::Moment;
use waiting::Response;

/// Why a game could not be started, or a throw not made.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum GameError {
    /// There are no players, or too many.
    #[error("a game takes 1 to {MAX_PLAYERS} players")]
    PlayerCount,
    /// A name is blank or too long.
    #[error("a player's name takes 1 to {MAX_NAME} characters")]
    NameLength,
    /// Two players have this name, letter case aside.
    #[error("two players are named {0:?}")]
    SameName(String),
    /// The board's dice cannot show these pips, or it has no dice.
    #[error("the board's dice cannot show these pips")]
    ImpossibleDice,
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// The game waits for something else, or has no such card, option or answer.
    #[error("the game is not waiting for this")]
    NotAwaited,
}

/// Who throws the dice, and spins a spinner. Either kind of throw is allowed in either mode.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum DiceMode {
    /// The computer, by [`Game::roll`].
    #[default]
    Computer,
    /// The players, who report their pips to [`Game::throw`].
    Manual,
}

impl DiceMode {
    #[doc(hidden)]
    pub fn other(self) -> Self {
        if self == Self::Computer { Self::Manual } else { Self::Computer }
    }
}

/// A game on a [`Board`], with undo and redo.
///
/// [`roll`](Self::roll) and [`throw`](Self::throw) play a whole throw. To let people answer and
/// choose, see [`waiting_for`](Self::waiting_for).
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    board: Board,
    seats: Vec<Seat>,
    dice_mode: DiceMode,
    /// The percent of questions that the computer answers right.
    right: u8,
    luck: Luck,
    /// The inputs of every throw, with the undone throws at the end.
    throws: Vec<Vec<Input>>,
    /// The moment before each throw that stands.
    past: Vec<Moment>,
    now: Moment,
    /// Every card that has been dealt from a named deck, after its deck's number.
    dealt: Vec<(usize, usize)>,
    /// What that has left of each deck.
    piles: Vec<Pile>,
    /// The answers that were given, by the number of their question in the game.
    sheets: BTreeMap<usize, Sheet>,
    strategy: LazyStrategy,
    /// How many of the earlier games each seat has won. It is empty unless this is a rematch.
    #[doc(hidden)]
    pub earlier_wins: Vec<u32>,
}

/// Solved when it is first needed. It follows from the rest of a game, so any two are equal.
#[derive(Debug, Clone, Default)]
struct LazyStrategy(OnceLock<Strategy>);

impl PartialEq for LazyStrategy {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for LazyStrategy {}

impl Game {
    /// Puts 1 to 10 players, with distinct names, on START. The seed fixes the computer's dice
    /// and the cards, the same on every platform.
    pub fn new(
        board: Board,
        names: impl IntoIterator<Item = impl Into<String>>,
        seed: u64,
    ) -> Result<Self, GameError> {
        let names: Vec<String> = names.into_iter().map(Into::into).collect();
        check_names(&names)?;
        let seats = names.into_iter().map(|name| Seat { name, is_computer: false });
        Ok(Self::begin(board, seats.collect(), seed))
    }

    fn begin(board: Board, seats: Vec<Seat>, seed: u64) -> Self {
        Self {
            dice_mode: DiceMode::default(),
            right: USUAL_RIGHT,
            luck: Luck { seed },
            throws: Vec::new(),
            past: Vec::new(),
            now: Moment::opening(&board, seats.len()),
            dealt: Vec::new(),
            piles: vec![Pile::default(); board.decks.len()],
            sheets: BTreeMap::new(),
            strategy: LazyStrategy::default(),
            earlier_wins: Vec::new(),
            board,
            seats,
        }
    }

    /// A new game with every pawn on this field, to try a board out. No save can hold it.
    #[doc(hidden)]
    pub fn starting_on(mut self, field: u16) -> Self {
        let field = field.clamp(self.board.start(), self.board.finish() - 1);
        let mut position = *self.now.state.position();
        position.pawns_mut().iter_mut().for_each(|pawn| pawn.field = field);
        self.now.state = State::opening_at(&self.board, position);
        self
    }

    /// The same players on the same board from the start, with other luck. The second player begins.
    #[doc(hidden)]
    pub fn rematch(&self) -> Self {
        Self { strategy: self.strategy.clone(), ..self.rematch_on(self.board.clone()) }
    }

    /// The same on another board.
    #[doc(hidden)]
    pub fn rematch_on(&self, board: Board) -> Self {
        let mut seats = self.seats.clone();
        seats.rotate_left(1);
        let mut earlier_wins = self.wins();
        earlier_wins.rotate_left(1);
        let game = Self::begin(board, seats, self.seed().wrapping_add(1));
        Self { dice_mode: self.dice_mode, right: self.right, earlier_wins, ..game }
    }

    /// How many games each seat has won, of this one and those that it is a rematch of.
    #[doc(hidden)]
    pub fn wins(&self) -> Vec<u32> {
        let mut wins = self.earlier_wins.clone();
        wins.resize(self.seats.len(), 0);
        if let Some(Outcome::Won(seat)) = self.outcome() {
            wins[seat] = wins[seat].saturating_add(1);
        }
        wins
    }

    /// The board that it is played on.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The images of its board, which a game that was read from a save has yet to be given.
    #[doc(hidden)]
    pub fn images_mut(&mut self) -> &mut Album {
        &mut self.board.images
    }

    /// The seed that it was started with.
    pub fn seed(&self) -> u64 {
        self.luck.seed
    }

    /// The players, in seat order.
    pub fn players(&self) -> Vec<Player<'_>> {
        let (position, seats) = (self.now.state.position(), self.seats.iter().enumerate());
        seats.map(|(number, seat)| Player::new(seat, &self.board, position, number)).collect()
    }

    /// The seat that the game waits for, counted from 0, or `None` once the game is over.
    /// While a round waits for its question or its scores, that is 0.
    ///
    /// ```
    /// # use race_core::{Board, Game};
    /// let mut game = Game::new(Board::from_toml("finish = 9")?, ["Ola", "Jan"], 7)?;
    /// game.throw(&[3])?;
    /// assert_eq!(game.seat_in_play(), Some(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn seat_in_play(&self) -> Option<usize> {
        self.now.need().map(|_| self.now.state.position().seat())
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.now.outcome
    }

    /// The seats in the order in which they finished. Playing on gives the last one its place too.
    #[doc(hidden)]
    pub fn places(&self) -> &[usize] {
        &self.now.places
    }

    /// How many throws have been made, or begun, and not undone.
    pub fn throw_count(&self) -> usize {
        self.past.len()
    }

    /// Who throws the dice.
    pub fn dice_mode(&self) -> DiceMode {
        self.dice_mode
    }

    /// Changes who throws the dice.
    pub fn set_dice_mode(&mut self, mode: DiceMode) {
        self.dice_mode = mode;
    }

    /// Gives a seat to the computer. A front end then plays it with [`Response::Computer`].
    #[doc(hidden)]
    pub fn set_computer(&mut self, seat: usize) {
        self.seats[seat].is_computer = true;
    }

    /// Whether the game waits for a seat that is the computer's.
    #[doc(hidden)]
    pub fn is_computers_turn(&self) -> bool {
        let is_for_all = matches!(self.now.need(), Some(Need::Question | Need::Score(_)));
        !is_for_all && self.seat_in_play().is_some_and(|seat| self.seats[seat].is_computer)
    }

    /// The percent of questions that the computer answers right.
    #[doc(hidden)]
    pub fn right(&self) -> u8 {
        self.right
    }

    /// Takes a percent from 1 to 100.
    #[doc(hidden)]
    pub fn set_right(&mut self, percent: u8) {
        (self.right, self.strategy) = (percent.clamp(1, 100), LazyStrategy::default());
    }

    /// Throws the computer's dice for the next player. After an undo they fall as they did before.
    ///
    /// Where the throw would wait for a choice or an answer, the computer gives it. A throw that is
    /// already waiting is finished so. The events run up to the next throw, so they include the
    /// turns missed in between.
    ///
    /// ```
    /// # use race_core::{Board, Game};
    /// let mut game = Game::new(Board::from_toml("finish = 20")?, ["Ola", "Jan"], 7)?;
    /// while game.outcome().is_none() {
    ///     game.roll()?;
    /// }
    /// assert!(game.players().iter().any(|player| player.position() == 20));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn roll(&mut self) -> Result<Vec<Event>, GameError> {
        self.play_whole_throw(&Response::Computer)
    }

    /// Like [`roll`](Self::roll), with the pips of real dice.
    ///
    /// ```
    /// # use race_core::{Board, Game, GameError};
    /// let mut game = Game::new(Board::from_toml("finish = 20")?, ["Ola", "Jan"], 7)?;
    /// game.throw(&[4])?;
    /// assert_eq!(game.players()[0].position(), 4);
    /// assert_eq!(game.throw(&[7]), Err(GameError::ImpossibleDice));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn throw(&mut self, pips: &[u8]) -> Result<Vec<Event>, GameError> {
        self.play_whole_throw(&Response::Dice(pips.to_vec()))
    }

    fn play_whole_throw(&mut self, first: &Response) -> Result<Vec<Event>, GameError> {
        if self.outcome().is_some() {
            return Err(GameError::Over);
        }
        let mut events = Vec::new();
        self.give(first, &mut events)?;
        while self.now.is_in_throw {
            self.give(&Response::Computer, &mut events)?;
        }
        self.forget_rest_of_throw();
        Ok(events)
    }

    /// Whether the game has just been won, and the others could race for the remaining places.
    #[doc(hidden)]
    pub fn can_play_on(&self) -> bool {
        self.now.accepts(&self.board, Input::PlayOn)
    }

    #[doc(hidden)]
    pub fn has_played_on(&self) -> bool {
        self.now.has_played_on
    }

    /// Goes on without the winner, until one pawn is left or none can move.
    #[doc(hidden)]
    pub fn play_on(&mut self) -> Result<Vec<Event>, GameError> {
        let mut events = Vec::new();
        self.can_play_on()
            .then(|| self.take(Input::PlayOn, &mut events))
            .ok_or(GameError::NotAwaited)?;
        Ok(events)
    }

    fn strategy(&self) -> &Strategy {
        self.strategy.0.get_or_init(|| best_strategy(&self.board, self.right))
    }
}
