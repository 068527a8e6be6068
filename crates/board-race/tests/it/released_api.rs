//! The library's API as released in 1.0.0 (commit c522ce7). If this stops compiling, so do programs
//! that were written against that release. Lines may be added, but never changed or removed.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};

use board_race::*;

/// What every public type is.
fn value<T: Debug + Clone + PartialEq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}

/// Compiles if each of the types has all the traits.
macro_rules! implement {
    ($($kind:ty),+ => $($bound:tt)+) => {{
        fn has<T: $($bound)+>() {}
        $(value::<$kind>(); has::<$kind>();)+
    }};
}

#[test]
fn types_keep_their_traits() {
    implement!(Figures, Turns => Sized);
    implement!(Board, Card, Effect, Game, Text => Eq);
    implement!(Field, HouseRules => Eq + Default);
    implement!(Collision, Event, Movement, Outcome, Overshoot => Eq + Copy);
    implement!(Player<'_>, Reprieve, Rival, Walk => Eq + Copy);
    implement!(Action => Eq + Copy + Default);
    implement!(Dice => Ord + Copy + Hash + Display);
    implement!(DiceMode => Eq + Copy + Default + serde::Serialize + serde::de::DeserializeOwned);
    implement!(Problem => Eq + Display);
    implement!(BoardError, Damage, GameError, SaveError => Eq + Error);
    implement!(AnalysisError => Eq + Copy + Error);
}

#[test]
fn boards_keep_their_methods() {
    let _: fn(&str) -> Result<Board, BoardError> = Board::from_toml;
    let _: fn(&str) -> Vec<Problem> = Board::check_toml;
    let _: fn(&Board) -> String = Board::to_toml;
    let _: fn(&str) -> Option<Board> = Board::built_in;
    let _: fn() -> Vec<&'static str> = || Board::built_in_names().collect();
    let _: fn(&Board) -> Option<&Text> = Board::name;
    let _: fn(&Board) -> u16 = Board::finish;
    let _: fn(&Board) -> Option<u16> = Board::columns;
    let _: fn(&Board) -> &HouseRules = Board::rules;
    let _: fn(&Board, u16) -> Option<&Field> = Board::field;
    let _: fn(&Board) -> Vec<(u16, &Field)> = |board| board.fields().collect();

    let _: [fn(&Field) -> Option<&Text>; 2] = [Field::label, Field::text];
    let _: fn(&Field) -> Option<&Effect> = Field::effect;
    let _: fn(Action) -> Option<Movement> = Action::movement;
    let _: fn(Action) -> u8 = Action::skip;
    let _: fn(Action) -> bool = Action::again;
    let _: fn(&Card) -> u16 = Card::weight;
    let _: fn(&Card) -> Option<&Text> = Card::text;
    let _: fn(&Card) -> Action = Card::action;
    let _: for<'a> fn(&'a Text, &str) -> &'a str = Text::get;

    let _: [fn(&HouseRules) -> u8; 2] = [HouseRules::dice, HouseRules::sides];
    let _: fn(&HouseRules) -> Overshoot = HouseRules::overshoot;
    let _: fn(&HouseRules) -> Collision = HouseRules::collision;
    let _: fn(&HouseRules) -> bool = HouseRules::chain;
    let _: fn(&HouseRules) -> &[u8] = HouseRules::again_on;
    let _: fn(&HouseRules) -> Vec<(Dice, u16)> = |rules| rules.openings().collect();

    let _: fn(&BoardError) -> &[Problem] = BoardError::problems;
    let _: fn(&Problem) -> bool = Problem::is_error;
    let _: fn(&Problem) -> Option<usize> = Problem::line;
}

#[test]
fn games_keep_their_methods() {
    type Events = Result<Vec<Event>, GameError>;
    let _: fn(Board, Vec<String>, u64) -> Result<Game, GameError> = Game::new;
    let _: fn(Board, [&'static str; 2], u64) -> Result<Game, GameError> = Game::new;
    let _: fn(&str) -> Result<Game, SaveError> = Game::from_toml;
    let _: fn(&Game) -> String = Game::to_toml;
    let _: fn(&Game) -> &Board = Game::board;
    let _: fn(&Game) -> Vec<Player<'_>> = Game::players;
    let _: fn(&Game) -> Option<usize> = Game::next_seat;
    let _: fn(&Game) -> Option<Outcome> = Game::outcome;
    let _: fn(&Game) -> usize = Game::throw_count;
    let _: fn(&Game) -> DiceMode = Game::dice_mode;
    let _: fn(&mut Game, DiceMode) = Game::set_dice_mode;
    let _: fn(&mut Game) -> Events = Game::roll;
    let _: fn(&mut Game, &[u8]) -> Events = Game::throw;
    let _: fn(&mut Game) -> bool = Game::undo;
    let _: fn(&mut Game) -> Option<Vec<Event>> = Game::redo;
    let _: fn(&Game) -> Option<Vec<Event>> = |game| game.history().next_back();
    let _: fn(&Game) -> usize = |game| game.history().len();

    let _: fn(Player<'static>) -> &'static str = Player::name;
    let _: fn(Player<'static>) -> u16 = Player::position;
    let _: fn(Player<'static>) -> u8 = Player::turns_to_miss;
    let _: fn(Player<'static>) -> bool = Player::is_held;
    let _: fn(&Dice) -> &[u8] = Dice::pips;
    let _: fn(Dice) -> u8 = Dice::total;
}

#[test]
fn analysis_keeps_its_methods() {
    type Found = Result<Figures, AnalysisError>;
    let _: fn(&Board, usize) -> Found = Board::analyze;
    let _: fn(&Board, usize, u64, u64) -> Found = Board::simulate;
    let _: [fn(&Figures) -> &[f64]; 2] = [Figures::win, Figures::visits];
    let _: fn(&Figures) -> f64 = Figures::draw;
    let _: fn(&Figures, f64) -> RangeInclusive<f64> = Figures::interval;
    let _: fn(&Figures) -> Option<&Turns> = Figures::turns;
    let _: fn(&Figures) -> Option<u64> = Figures::games;
    let _: fn(&Figures) -> u64 = Figures::unfinished;
    let _: fn(&Turns) -> Vec<(u64, f64)> = |turns| turns.shares().collect();
    let _: [fn(&Turns) -> u64; 2] = [Turns::min, Turns::mode];
    let _: fn(&Turns) -> f64 = Turns::mean;
    let _: fn(&Turns) -> RangeInclusive<f64> = Turns::mean_interval;
    let _: fn(&Turns, f64) -> u64 = Turns::quantile;
    let _: fn(&Turns, f64) -> RangeInclusive<f64> = Turns::quantile_interval;
}

#[test]
fn variants_keep_their_fields() {
    let _: fn(usize, u16, u8, Dice) -> Vec<Event> = |seat, field, turns, dice| {
        let (other, by, card, from, to, left) = (seat, seat, seat, field, field, turns);
        vec![
            Event::Threw { seat, dice },
            Event::Opened { seat, to },
            Event::Walked { seat, from, to, cause: Walk::Throw, bounced: true },
            Event::Overshot { seat, field },
            Event::Arrived { seat, field },
            Event::Spared { seat, field, reason: Reprieve::Circle },
            Event::Drew { seat, field, card },
            Event::Jumped { seat, from, to },
            Event::Swapped { seat, other, from, to },
            Event::FoundNoRival { seat, rival: Rival::Last },
            Event::Blocked { seat, from, to },
            Event::Displaced { seat, by, from, to },
            Event::Delayed { seat, turns },
            Event::Caught { seat, field },
            Event::Freed { seat, by },
            Event::EarnedThrow { seat },
            Event::LostThrow { seat },
            Event::MissedTurn { seat, left },
            Event::Waited { seat, field },
            Event::Ended(Outcome::Won(seat)),
        ]
    };
    let _: fn(Action, Vec<Card>) -> [Effect; 3] =
        |action, cards| [Effect::Act(action), Effect::Hold, Effect::Chance(cards)];
    let _: fn(Damage) -> SaveError = SaveError::Damaged;
    let _ = [SaveError::NotASave, SaveError::TooLarge, SaveError::Newer(0_i64)];
    let _ = [Outcome::Draw, Outcome::Unfinished];
    let _ = [Movement::Goto(0_u16), Movement::Move(0_i16), Movement::Repeat];
    let _: fn(Rival) -> Movement = Movement::Swap;
    let _ = [GameError::PlayerCount, GameError::NameLength, GameError::SameName(String::new())];
    let _ = [GameError::ImpossibleDice, GameError::Over];
}

#[test]
fn variants_without_fields_keep_their_numbers() {
    use AnalysisError::{NoGames, PlayerCount, TooLong, TooManyStates};
    use Collision::{Block, SendHome, Share, Swap};
    use Reprieve::{Circle, EndOfChain, SecondCard};
    assert_eq!([PlayerCount, NoGames, TooManyStates, TooLong].map(|it| it as u8), [0, 1, 2, 3]);
    assert_eq!([Share, Swap, Block, SendHome].map(|it| it as u8), [0, 1, 2, 3]);
    assert_eq!([Overshoot::Win, Overshoot::Stay, Overshoot::Bounce].map(|it| it as u8), [0, 1, 2]);
    assert_eq!([Circle, SecondCard, EndOfChain].map(|it| it as u8), [0, 1, 2]);
    assert_eq!([Walk::Throw, Walk::Move, Walk::Repeat].map(|it| it as u8), [0, 1, 2]);
    assert_eq!([Rival::Leader, Rival::Last].map(|it| it as u8), [0, 1]);
    assert_eq!([DiceMode::Computer, DiceMode::Manual].map(|it| it as u8), [0, 1]);
}
