//! A throw's events as the things that a page plays out, one after another.

use serde::Serialize;
use termio::lang::Messages;

use super::story;
use race_core::{Board, Card, Effect, Event, Field, Game, Movement};
use race_words::{Mark, Quote, Tone};

pub const ASLEEP: &str = "😴";
pub const LOCKED: &str = "🔒";
/// A longer walk is made in strides.
const MAX_STEPS: usize = 60;

#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Beat {
    Say {
        sentence: String,
    },
    Throw(Throw),
    /// Hops on each of these fields.
    Walk {
        seat: usize,
        fields: Vec<u16>,
    },
    /// Takes the ladder or the snake, if the picture has one.
    Jump {
        seat: usize,
        from: u16,
        to: u16,
    },
    /// Pawns leap to these fields, all at once.
    Fly {
        moves: Vec<(usize, u16)>,
    },
    /// A bubble over the pawn, for those who cannot read.
    React {
        seat: usize,
        icon: &'static str,
    },
    Card {
        seat: usize,
        title: String,
        text: String,
        tone: &'static str,
        icon: String,
        signs: Option<String>,
    },
}

/// The dice, or the signs of the card that took their place.
#[derive(Debug, PartialEq, Serialize)]
pub struct Throw {
    seat: usize,
    pips: Vec<u8>,
    sides: u8,
    signs: Option<String>,
}

impl Throw {
    /// The throw, if these events begin with one.
    pub fn of(board: &Board, events: &[Event]) -> Option<Self> {
        let (seat, pips, signs) = match *events.first()? {
            Event::Threw { seat, dice } => (seat, dice.pips().to_vec(), None),
            Event::Dealt { seat, source } if source.field.is_none() => {
                let card = board.card(source)?;
                let signs = card_signs(card, jumped_from(events));
                (seat, Vec::new(), Some(signs.or_else(|| race_draw::card_signs(card))?))
            }
            _ => return None,
        };
        Some(Self { seat, pips, sides: board.rules().sides(), signs })
    }
}

pub fn of(game: &Game, events: &[Event], messages: Messages) -> Vec<Beat> {
    let board = game.board();
    let mut passages = story::passages(game, events, messages).into_iter().peekable();
    let mut beats = Vec::new();
    for (index, &event) in events.iter().enumerate() {
        // The sentence must not give away what the dice are still to show.
        beats.extend(Throw::of(board, &events[index..]).map(Beat::Throw));
        if let Some(passage) = passages.next_if(|passage| passage.event == index) {
            beats.push(Beat::Say { sentence: passage.sentence });
            beats.extend(passage.quote.and_then(|quote| card(board, &events[index..], quote)));
        }
        // Turns that are missed one after another have one sentence, and one bubble.
        beats.extend(motion(board, event).filter(|beat| beats.last() != Some(beat)));
    }
    beats
}

/// The pawns that an event moves, each with the field that it comes to.
pub fn moves(event: Event) -> Vec<(usize, u16)> {
    use Event::*;
    match event {
        Swapped { seat, other, from, to } => vec![(seat, to), (other, from)],
        Opened { seat, to }
        | Walked { seat, to, .. }
        | Jumped { seat, to, .. }
        | Blocked { seat, to, .. }
        | Displaced { seat, to, .. }
        | Returned { seat, to, .. }
        | Penalized { seat, to, .. } => vec![(seat, to)],
        Threw { .. } | Overshot { .. } | Stopped { .. } | Stuck { .. } => Vec::new(),
        Arrived { .. } | Spared { .. } | FoundNoRival { .. } => Vec::new(),
        Drew { .. } | Dealt { .. } | Chose { .. } | Answered { .. } => Vec::new(),
        Delayed { .. } | Caught { .. } | Freed { .. } | MissedTurn { .. } => Vec::new(),
        Waited { .. } | EarnedThrow { .. } | LostThrow { .. } => Vec::new(),
        Ended(_) | Placed { .. } => Vec::new(),
    }
}

fn motion(board: &Board, event: Event) -> Option<Beat> {
    use Event::*;
    let react = |seat, icon| Some(Beat::React { seat, icon });
    match event {
        Walked { seat, from, to, bounced, .. } => {
            let turning_point = if bounced { board.finish() } else { to };
            let fields = [steps(from, turning_point), steps(turning_point, to)].concat();
            Some(Beat::Walk { seat, fields })
        }
        Jumped { seat, from, to } => Some(Beat::Jump { seat, from, to }),
        Overshot { seat, .. } | Stuck { seat, .. } | LostThrow { seat } => react(seat, "🚫"),
        Stopped { seat, .. } => react(seat, "✋"),
        Delayed { seat, .. } | MissedTurn { seat, .. } => react(seat, ASLEEP),
        Caught { seat, .. } | Waited { seat, .. } => react(seat, LOCKED),
        Freed { seat, .. } => react(seat, "🔓"),
        EarnedThrow { seat } => react(seat, "🎲"),
        Placed { seat, .. } => react(seat, "🏅"),
        _ => Some(moves(event)).filter(|it| !it.is_empty()).map(|moves| Beat::Fly { moves }),
    }
}

/// The fields that are stepped on after `from`, up to and with `to`.
fn steps(from: u16, to: u16) -> Vec<u16> {
    let distance = from.abs_diff(to);
    let stride = usize::from(distance).div_ceil(MAX_STEPS).max(1);
    let left = (0..distance).step_by(stride).rev();
    left.map(|left| if to > from { to - left } else { to + left }).collect()
}

/// The card that is held up for the first of these events.
fn card(board: &Board, events: &[Event], Quote { title, text, tone }: Quote) -> Option<Beat> {
    let (seat, icon, signs) = match *events.first()? {
        Event::Arrived { seat, field } => {
            // A field that asks or offers a choice tells its story on the card that waits.
            if let Some(Effect::Ask(_) | Effect::Choose(_)) = board.effect(field) {
                return None;
            }
            let (special, usual) =
                (board.field(field)?, if field == board.finish() { "🏁" } else { "✨" });
            let icon = field_icon(special, field).unwrap_or(usual);
            (seat, icon.to_owned(), race_draw::signs(Mark::of_field(special, field)))
        }
        Event::Drew { seat, field, card } => {
            let card = board.effect(field)?.cards()?.get(card)?;
            (seat, "🃏".to_owned(), card_signs(card, Some(field)))
        }
        Event::Dealt { seat, source } => (
            seat,
            "🃏".to_owned(),
            card_signs(board.card(source)?, source.field.or(jumped_from(events))),
        ),
        Event::Answered { seat, right, .. } => (seat, if right { "🎉" } else { "🙈" }.into(), None),
        _ => return None,
    };
    let tone = match tone {
        Tone::Good => "good",
        Tone::Bad => "bad",
        Tone::Waiting => "waiting",
        Tone::Luck => "luck",
        Tone::Neutral => "neutral",
    };
    Some(Beat::Card { seat, title, text, tone, icon, signs })
}

/// The field that the first of these events makes a pawn jump from, if it does.
fn jumped_from(events: &[Event]) -> Option<u16> {
    let &Event::Jumped { from, .. } = events.get(1)? else { return None };
    Some(from)
}

/// A card's signs, as an SVG file. A jump points up or down from the field where it is drawn, and
/// has no sign if that is not known.
pub fn card_signs(card: &Card, drawn_on: Option<u16>) -> Option<String> {
    match card.action().movement() {
        Some(Movement::Goto(_)) => race_draw::signs(Mark::of_action(card.action(), drawn_on?)),
        _ => race_draw::card_signs(card),
    }
}

/// A field's own icon, or else that of its ladder or snake.
pub fn field_icon(field: &Field, number: u16) -> Option<&str> {
    let of_jump = || match Mark::of_field(field, number).first()? {
        Mark::Ladder(_) => Some("🪜"),
        Mark::Snake(_) => Some("🐍"),
        _ => None,
    };
    field.icon.as_deref().or_else(of_jump)
}

#[cfg(test)]
mod tests {
    use termio::lang::Lang;

    use super::*;
    use race_words as words;

    #[test]
    fn a_pawn_hops_to_finish_and_back_and_then_jumps() {
        let text = "finish = 4\nrules.overshoot = 'bounce'\nfields.2.goto = 0";
        let mut game = Game::new(Board::from_toml(text).unwrap(), ["Ola"], 0).unwrap();
        let events = game.throw(&[6]).unwrap();
        let mut beats = of(&game, &events, words::CATALOG.messages(Lang::ENGLISH));
        beats.retain(|beat| !matches!(beat, Beat::Say { .. }));
        let expected = [
            Beat::Throw(Throw { seat: 0, pips: vec![6], sides: 6, signs: None }),
            Beat::Walk { seat: 0, fields: vec![1, 2, 3, 4, 3, 2] },
            Beat::Jump { seat: 0, from: 2, to: 0 },
        ];
        assert_eq!(beats, expected);
    }

    #[test]
    fn a_card_that_sends_a_pawn_back_points_down() {
        let back = race_draw::signs(vec![Mark::Snake(1)]);
        for draw in ["chance = [{ goto = 1 }]", "draw = 'pit'\ndecks.pit.cards = [{ goto = 1 }]"] {
            let board = Board::from_toml(&format!("finish = 9\nfields.3.{draw}")).unwrap();
            let mut game = Game::new(board, ["Ola"], 0).unwrap();
            let events = game.throw(&[3]).unwrap();
            let beats = of(&game, &events, words::CATALOG.messages(Lang::ENGLISH));
            assert!(
                beats.iter().any(|it| matches!(it, Beat::Card { signs, .. } if *signs == back))
            );
        }
    }

    #[test]
    fn a_long_walk_is_made_in_strides_and_ends_on_its_field() {
        for (from, to) in [(0, 61), (9_999, 3), (5, 66)] {
            let fields = steps(from, to);
            assert!(fields.len() <= MAX_STEPS && fields.last() == Some(&to));
        }
    }
}
