//! The events of a throw as the moves that a front end plays out, one after another.
//!
//! How each move looks, and how long it takes, is left to the front end.

use race_core::{Board, Dice, Event, Game, Source};
use race_words::{self as words, Quote};
use termio::lang::Messages;

/// A longer walk is made in strides.
const MAX_STEPS: usize = 40;

/// One move of an animation.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Beat {
    /// The index of the event that it shows.
    pub event: usize,
    pub motion: Motion,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Motion {
    /// The dice tumble, or the spinner turns.
    Throw { seat: usize, thrown: Thrown },
    /// The event's sentence, from [`race_words::passages`], is told.
    Tell,
    /// A story, a card or a verdict is held up to be read.
    HoldUp { seat: usize, quote: Quote },
    /// The pawn hops on each of these fields.
    Walk { seat: usize, fields: Vec<u16> },
    /// The pawn takes a ladder or a snake.
    Jump { seat: usize, from: u16, to: u16 },
    /// These seats' pawns leap to these fields, all at once.
    Fly { moves: Vec<(usize, u16)> },
    /// The pawn stays, and shows why, for those who cannot read.
    React { seat: usize, reaction: Reaction },
}

/// What a throw begins with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Thrown {
    Dice(Dice),
    /// A card of `rules.throw`, which takes the place of the dice.
    Card(Source),
}

impl Thrown {
    /// Who threw what, if the event is a throw.
    pub fn of(event: Event) -> Option<(usize, Self)> {
        match event {
            Event::Threw { seat, dice } => Some((seat, Self::Dice(dice))),
            Event::Dealt { seat, source } if source.field.is_none() => {
                Some((seat, Self::Card(source)))
            }
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reaction {
    Refused,
    Stopped,
    Asleep,
    Locked,
    Freed,
    ThrowsAgain,
    Placed,
}

impl Reaction {
    pub const fn icon(self) -> &'static str {
        match self {
            Self::Refused => "🚫",
            Self::Stopped => "✋",
            Self::Asleep => "😴",
            Self::Locked => "🔒",
            Self::Freed => "🔓",
            Self::ThrowsAgain => "🎲",
            Self::Placed => "🏅",
        }
    }
}

/// The beats of the events that have just brought the game to where it stands.
pub fn beats(game: &Game, events: &[Event], messages: Messages) -> Vec<Beat> {
    // A story that leads to a question or a choice is read there, and not twice.
    let in_prompt = words::prompt(game, false, messages).and_then(|prompt| prompt.story);
    let mut passages = words::passages(game, events, messages).into_iter().peekable();
    let mut beats: Vec<Beat> = Vec::new();
    for (index, &event) in events.iter().enumerate() {
        let mut motions = Vec::new();
        // The throw comes first, so that its sentence does not give away the dice.
        motions.extend(Thrown::of(event).map(|(seat, thrown)| Motion::Throw { seat, thrown }));
        if let Some(passage) = passages.next_if(|passage| passage.event == index) {
            motions.push(Motion::Tell);
            let quote = passage.quote.filter(|quote| Some(&quote.text) != in_prompt.as_ref());
            motions.extend(
                reader(event).zip(quote).map(|(seat, quote)| Motion::HoldUp { seat, quote }),
            );
        }
        // Turns that are missed one after another have one sentence, and one reaction.
        let last = motions.last().or(beats.last().map(|beat| &beat.motion));
        let movement = motion(game.board(), event).filter(|motion| Some(motion) != last);
        beats.extend(
            motions.into_iter().chain(movement).map(|motion| Beat { event: index, motion }),
        );
    }
    beats
}

/// The same for the moves of a round, in stages. The beats of a stage are played at once: first
/// every team's throw, then every walk, and so on. Nothing is told or held up.
pub fn together(game: &Game, events: &[Event]) -> Vec<Vec<Beat>> {
    let mut stages: Vec<Vec<Beat>> = Vec::new();
    // For each seat, the first stage in which its pawn is free.
    let mut free = vec![0; game.players().len()];
    for (index, &event) in events.iter().enumerate() {
        let throw = Thrown::of(event).map(|(seat, thrown)| Motion::Throw { seat, thrown });
        let Some(motion) = throw.or_else(|| motion(game.board(), event)) else { continue };
        let seats = match motion {
            Motion::Fly { ref moves } => moves.iter().map(|&(seat, _)| seat).collect(),
            Motion::Throw { seat, .. } | Motion::Walk { seat, .. } => vec![seat],
            Motion::Jump { seat, .. } | Motion::React { seat, .. } => vec![seat],
            Motion::Tell | Motion::HoldUp { .. } => continue,
        };
        let stage = seats.iter().map(|&seat| free[seat]).max().unwrap_or_default();
        seats.iter().for_each(|&seat| free[seat] = stage + 1);
        stages.resize(stages.len().max(stage + 1), Vec::new());
        stages[stage].push(Beat { event: index, motion });
    }
    stages
}

/// The pawns that an event moves, each with the field that it comes to.
pub fn moves(board: &Board, event: Event) -> Vec<(usize, u16)> {
    match motion(board, event) {
        Some(Motion::Walk { seat, fields }) => {
            fields.last().map(|&to| (seat, to)).into_iter().collect()
        }
        Some(Motion::Jump { seat, to, .. }) => vec![(seat, to)],
        Some(Motion::Fly { moves }) => moves,
        _ => Vec::new(),
    }
}

/// The seat for which an event's quote is held up.
fn reader(event: Event) -> Option<usize> {
    match event {
        Event::Arrived { seat, .. } => Some(seat),
        event => words::thrower(&[event]),
    }
}

/// What an event does to the pawns. A new kind of event must be given its motion here.
fn motion(board: &Board, event: Event) -> Option<Motion> {
    use Event::*;
    let react = |seat: usize, reaction: Reaction| Motion::React { seat, reaction };
    Some(match event {
        Walked { seat, from, to, bounced, .. } => {
            let turning_point = if bounced { board.finish() } else { to };
            let fields = [steps(from, turning_point), steps(turning_point, to)].concat();
            Motion::Walk { seat, fields }
        }
        Jumped { seat, from, to } => Motion::Jump { seat, from, to },
        Swapped { seat, other, from, to } => Motion::Fly { moves: vec![(seat, to), (other, from)] },
        Opened { seat, to }
        | Blocked { seat, to, .. }
        | Displaced { seat, to, .. }
        | Returned { seat, to, .. }
        | Penalized { seat, to, .. } => Motion::Fly { moves: vec![(seat, to)] },
        Overshot { seat, .. } | Stuck { seat, .. } | LostThrow { seat } => {
            react(seat, Reaction::Refused)
        }
        Stopped { seat, .. } => react(seat, Reaction::Stopped),
        Delayed { seat, .. } | MissedTurn { seat, .. } => react(seat, Reaction::Asleep),
        Caught { seat, .. } | Waited { seat, .. } => react(seat, Reaction::Locked),
        Freed { seat, .. } => react(seat, Reaction::Freed),
        EarnedThrow { seat } => react(seat, Reaction::ThrowsAgain),
        Placed { seat, .. } => react(seat, Reaction::Placed),
        Threw { .. } | Dealt { .. } | Chose { .. } | Answered { .. } => return None,
        Arrived { .. } | Spared { .. } | FoundNoRival { .. } | Ended(_) => return None,
        Asked { .. } | ThrownOut { .. } | Scored { .. } | Shortened { .. } | Finished => {
            return None;
        }
    })
}

/// The fields that are stepped on after `from`, up to and including `to`.
fn steps(from: u16, to: u16) -> Vec<u16> {
    let distance = from.abs_diff(to);
    let stride = usize::from(distance).div_ceil(MAX_STEPS).max(1);
    let left = (0..distance).step_by(stride).rev();
    left.map(|left| if to > from { to - left } else { to + left }).collect()
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::english;

    #[test]
    fn a_pawn_hops_to_finish_and_back_and_then_jumps() {
        let text = "finish = 4\nrules.overshoot = 'bounce'\nfields.2.goto = 0";
        let mut game = Game::new(Board::from_toml(text).unwrap(), ["Ola"], 0).unwrap();
        let events = game.throw(&[6]).unwrap();
        let beats = beats(&game, &events, english());
        let mut motions: Vec<_> = beats.into_iter().map(|beat| beat.motion).collect();
        motions.retain(|motion| *motion != Motion::Tell);
        assert!(
            matches!(motions[0], Motion::Throw { seat: 0, thrown: Thrown::Dice(dice) } if dice.pips() == [6])
        );
        let walk = Motion::Walk { seat: 0, fields: vec![1, 2, 3, 4, 3, 2] };
        assert_eq!(motions[1..], [walk, Motion::Jump { seat: 0, from: 2, to: 0 }]);
    }

    #[test]
    fn a_long_walk_is_made_in_strides_and_ends_on_its_field() {
        for (from, to) in [(0, 61), (9_999, 3), (5, 66)] {
            let fields = steps(from, to);
            assert!(fields.len() <= MAX_STEPS && fields.last() == Some(&to));
        }
    }
}
