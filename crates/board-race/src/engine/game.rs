//! A game in progress: whose turn it is, and every throw so far.

use super::event::{Event, Outcome};
use super::luck::Luck;
use super::player::{MAX_NAME, Player, check_names};
use super::throw::{Sequel, throw};
use super::turn::{MAX_PLAYERS, MAX_THROWS, Pawn, Turn, begin_turn};
use crate::board::Board;
use crate::board::dice::Dice;
use crate::board::field::Card;

/// Why a game could not be started, or a throw not made.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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
    /// The board's dice cannot show these pips.
    #[error("the board's dice cannot show these pips")]
    ImpossibleDice,
    /// The game has ended.
    #[error("the game is over")]
    Over,
}

/// Who throws the dice. A game only remembers this, for its save: either kind of throw is allowed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum DiceMode {
    /// The computer, by [`Game::roll`].
    #[default]
    Computer,
    /// The players, who report their pips to [`Game::throw`].
    Manual,
}

impl DiceMode {
    pub(crate) fn other(self) -> Self {
        if self == Self::Computer { Self::Manual } else { Self::Computer }
    }
}

/// All the luck of one throw.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Move {
    pub dice: Dice,
    pub card: Option<u8>,
}

/// The game between two throws.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct State {
    pawns: [Pawn; MAX_PLAYERS],
    /// Who throws next.
    seat: usize,
    cards_drawn: usize,
    outcome: Option<Outcome>,
}

/// A game on a [`Board`], with undo and redo.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    board: Board,
    names: Vec<String>,
    dice_mode: DiceMode,
    pub(crate) luck: Luck,
    /// Every throw, with the undone ones at the end.
    pub(crate) moves: Vec<Move>,
    /// The state before each throw that stands.
    past: Vec<State>,
    now: State,
}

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
        Ok(Self {
            board,
            names,
            dice_mode: DiceMode::default(),
            luck: Luck { seed },
            moves: Vec::new(),
            past: Vec::new(),
            now: State::default(),
        })
    }

    /// The board that it is played on.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The players, in seat order.
    pub fn players(&self) -> Vec<Player<'_>> {
        let pawns = &self.now.pawns[..self.names.len()];
        let seats = self.names.iter().enumerate();
        seats.map(|(seat, name)| Player::new(name, &self.board, pawns, seat)).collect()
    }

    /// The seat that throws next, counted from 0, or `None` once the game is over.
    pub fn next_seat(&self) -> Option<usize> {
        self.now.outcome.is_none().then_some(self.now.seat)
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.now.outcome
    }

    /// How many throws have been made and not undone.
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

    /// Throws the computer's dice for the next player. After an undo they fall as they did before.
    ///
    /// The events run up to the next throw, so they include the turns missed in between.
    pub fn roll(&mut self) -> Result<Vec<Event>, GameError> {
        let dice = self.luck.dice(self.throw_count(), self.board.rules());
        self.throw(dice.pips())
    }

    /// Like [`roll`](Self::roll), with the pips of real dice.
    pub fn throw(&mut self, pips: &[u8]) -> Result<Vec<Event>, GameError> {
        let (luck, cards_drawn) = (self.luck, self.now.cards_drawn);
        self.play(pips, |cards| luck.card(cards_drawn, cards))
    }

    /// Takes back the last throw and all that it caused, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.past.pop().map(|before| self.now = before).is_some()
    }

    /// Makes the last undone throw again, if there is one. A different throw forgets them all.
    pub fn redo(&mut self) -> Option<Vec<Event>> {
        let undone = *self.moves.get(self.throw_count())?;
        self.play(undone.dice.pips(), |_| undone.card.unwrap_or_default().into()).ok()
    }

    /// The events of each throw that stands, oldest first.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Vec<Event>> + ExactSizeIterator {
        (0..self.throw_count()).map(|number| {
            let (mut state, made) = (self.past[number], self.moves[number]);
            self.advance(&mut state, number, made.dice, |_| made.card.unwrap_or_default().into())
        })
    }

    /// The same players on the same board from the start, with other luck. The second now begins.
    pub(crate) fn rematch(&self) -> Self {
        let mut names = self.names.clone();
        names.rotate_left(1);
        let luck = Luck { seed: self.luck.seed.wrapping_add(1) };
        Self {
            names,
            luck,
            moves: Vec::new(),
            past: Vec::new(),
            now: State::default(),
            ..self.clone()
        }
    }

    /// Whether this is the same game as `earlier`, with every throw that `earlier` knows.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        (&self.board, &self.names, self.luck) == (&earlier.board, &earlier.names, earlier.luck)
            && self.moves.starts_with(&earlier.moves)
    }

    /// Makes a throw, with `draw` to pick its card if it needs one.
    pub(crate) fn play(
        &mut self,
        pips: &[u8],
        draw: impl FnOnce(&[Card]) -> usize,
    ) -> Result<Vec<Event>, GameError> {
        self.next_seat().ok_or(GameError::Over)?;
        let dice = Dice::new(pips, self.board.rules()).ok_or(GameError::ImpossibleDice)?;
        let (number, mut state) = (self.throw_count(), self.now);
        let mut made = Move { dice, card: None };
        let events = self.advance(&mut state, number, dice, |cards| {
            let card = draw(cards);
            made.card = Some(card as u8);
            card
        });
        if self.moves.get(number) != Some(&made) {
            self.moves.truncate(number);
            self.moves.push(made);
        }
        self.past.push(std::mem::replace(&mut self.now, state));
        Ok(events)
    }

    /// Takes a state through the throw with this number, and on to the next player who throws.
    fn advance(
        &self,
        state: &mut State,
        number: usize,
        dice: Dice,
        draw: impl FnOnce(&[Card]) -> usize,
    ) -> Vec<Event> {
        let mut events = Vec::new();
        let pawns = &mut state.pawns[..self.names.len()];
        let draw = |cards: &[Card]| {
            state.cards_drawn += 1;
            draw(cards)
        };
        match throw(&self.board, pawns, state.seat, dice, draw, |event| events.push(event)) {
            Sequel::Wins => state.outcome = Some(Outcome::Won(state.seat)),
            Sequel::Draw => state.outcome = Some(Outcome::Draw),
            _ if number + 1 == MAX_THROWS => state.outcome = Some(Outcome::Unfinished),
            Sequel::ThrowsAgain => {}
            Sequel::TurnEnds => state.seat = self.pass_turn(pawns, state.seat, &mut events),
        }
        events.extend(state.outcome.map(Event::Ended));
        events
    }

    /// Finds the next player who throws. There is one, or the last throw would have been a draw.
    fn pass_turn(&self, pawns: &mut [Pawn], mut seat: usize, events: &mut Vec<Event>) -> usize {
        loop {
            seat = (seat + 1) % pawns.len();
            events.push(match begin_turn(&self.board, pawns, seat) {
                Turn::Throws => return seat,
                Turn::Misses => Event::MissedTurn { seat, left: pawns[seat].skip },
                Turn::Waits => Event::Waited { seat, field: pawns[seat].field },
            });
        }
    }
}
