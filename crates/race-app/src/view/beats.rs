//! The beats of an animation, with the sentences and the pictures that a page needs for them.

use race_core::{Board, Card, Event, Game, Movement};
use race_words::{Mark, Quote, Tone};
use serde::Serialize;
use termio::lang::Messages;

use super::{ImageView, story};
use crate::animation::{self, Motion, Thrown};

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
    /// Follows the jump's line, if the picture has one.
    Jump {
        seat: usize,
        from: u16,
        to: u16,
    },
    /// Pawns leap to these fields, all at once.
    Fly {
        moves: Vec<(usize, u16)>,
    },
    /// These are played at once.
    Together {
        beats: Vec<Beat>,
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
        image: Option<ImageView>,
        signs: Option<String>,
    },
}

/// The dice, or the signs of the card that took their place.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Throw {
    seat: usize,
    pips: Vec<u8>,
    sides: u8,
    signs: Option<String>,
}

impl Throw {
    /// The throw, if these events begin with one.
    pub fn of(board: &Board, events: &[Event]) -> Option<Self> {
        let (seat, thrown) = Thrown::of(*events.first()?)?;
        let (pips, signs) = match thrown {
            Thrown::Dice(dice) => (dice.pips().to_vec(), None),
            Thrown::Card(source) => {
                let card = board.card(source)?;
                let signs = card_signs(card, jumped_from(events));
                (Vec::new(), Some(signs.or_else(|| race_draw::card_signs(card))?))
            }
        };
        Some(Self { seat, pips, sides: board.rules().sides(), signs })
    }
}

pub fn of(game: &Game, events: &[Event], messages: Messages) -> Vec<Beat> {
    let board = game.board();
    let mut passages = story::passages(game, events, messages).into_iter();
    let mut for_page = |animation::Beat { event, motion }| {
        Some(match motion {
            Motion::Throw { .. } => Beat::Throw(Throw::of(board, &events[event..])?),
            Motion::Tell => Beat::Say { sentence: passages.next()?.sentence },
            Motion::HoldUp { seat, quote } => card(board, &events[event..], seat, quote, messages)?,
            Motion::Walk { seat, fields } => Beat::Walk { seat, fields },
            Motion::Jump { seat, from, to } => Beat::Jump { seat, from, to },
            Motion::Fly { moves } => Beat::Fly { moves },
            Motion::React { seat, reaction } => Beat::React { seat, icon: reaction.icon() },
        })
    };
    if board.has_rounds() {
        let stage = |beats: Vec<_>| Beat::Together {
            beats: beats.into_iter().filter_map(&mut for_page).collect(),
        };
        return animation::together(game, events).into_iter().map(stage).collect();
    }
    animation::beats(game, events, messages).into_iter().filter_map(for_page).collect()
}

/// The card that is held up for the first of these events.
fn card(
    board: &Board,
    events: &[Event],
    seat: usize,
    quote: Quote,
    messages: Messages,
) -> Option<Beat> {
    let Quote { title, text, tone, picture } = quote;
    let image = ImageView::of(board, picture.as_ref(), messages);
    let (icon, signs) = match *events.first()? {
        Event::Arrived { field: number, .. } => {
            let field = board.field(number)?;
            let usual = if number == board.finish() { "🏁" } else { "✨" };
            let icon = field_icon(board, number).unwrap_or(usual);
            (icon, race_draw::signs(Mark::of_landing(field, number)))
        }
        Event::Dealt { source, .. } => {
            ("🃏", card_signs(board.card(source)?, source.field.or(jumped_from(events))))
        }
        Event::Answered { right, .. } => (if right { "🎉" } else { "🙈" }, None),
        _ => return None,
    };
    let tone = match tone {
        Tone::Good => "good",
        Tone::Bad => "bad",
        Tone::Waiting => "waiting",
        Tone::Luck => "luck",
        Tone::Neutral => "neutral",
    };
    Some(Beat::Card { seat, title, text, tone, icon: icon.to_owned(), image, signs })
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

/// A field's own icon, or else that of its jump or its secret.
pub fn field_icon(board: &Board, number: u16) -> Option<&str> {
    let field = board.field(number)?;
    let of_jump = || match Mark::of_field(field, number).first()? {
        &(Mark::Ladder(to) | Mark::Snake(to)) => Some(race_draw::jump_icon(board, number, to)),
        Mark::Secret => Some("🤫"),
        _ => None,
    };
    field.icon.as_deref().or_else(of_jump)
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::english;

    #[test]
    fn a_card_that_sends_a_pawn_back_points_down() {
        let back = race_draw::signs(vec![Mark::Snake(1)]);
        for draw in ["chance = [{ goto = 1 }]", "draw = 'pit'\ndecks.pit.cards = [{ goto = 1 }]"] {
            let board = Board::from_toml(&format!("finish = 9\nfields.3.{draw}")).unwrap();
            let mut game = Game::new(board, ["Ola"], 0).unwrap();
            let events = game.throw(&[3]).unwrap();
            let beats = of(&game, &events, english());
            assert!(
                beats.iter().any(|beat| matches!(beat, Beat::Card { signs, .. } if *signs == back))
            );
        }
    }
}
