//! The game as it stands.

use race_core::{DiceMode, Player};
use race_words as words;
use serde::Serialize;
use termio::lang::Messages;
use termio::text::printable;

use super::beats::{self, Beat, Throw};
use super::class::ClassView;
use super::images::ImageView;
use super::phrases::{self, Phrase};
use super::story;
use super::throwing::{self, Throwing};
use super::waiting::WaitingView;
use crate::animation::Reaction;
use crate::room::{HoldsSession, Look, People, RoomGame, pawn_pictures};
use crate::session::Reply;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    /// It grows by one with every change. A command names the revision that its page was showing.
    revision: u64,
    /// It tells one game in the room from the next.
    first_revision: u64,
    name: String,
    players: Vec<PlayerView>,
    /// Who is in play.
    seat: Option<usize>,
    #[cfg_attr(test, ts(as = "crate::view::typescript::DiceMode"))]
    dice: DiceMode,
    throwing: Throwing,
    /// The signs of a spinner's cards, if it can be drawn.
    sectors: Vec<String>,
    waiting: WaitingView,
    last_throw: Option<Throw>,
    /// The move that led here from the revision before.
    beats: Vec<Beat>,
    story: String,
    phrases: Vec<Phrase>,
    can_undo: bool,
    can_redo: bool,
    /// Whether it is left from an earlier run, and has not been played on.
    is_restored: bool,
    /// Whether the guest in turn has yet to see what is asked.
    awaits_guest: bool,
    /// Whether the board has questions, and so the game has results.
    asks: bool,
    class: Option<ClassView>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct PlayerView {
    name: String,
    look: Pawn,
    field: u16,
    /// The name, the field and any delay, in words.
    standing: String,
    /// An emoji for what keeps the pawn waiting.
    delay: Option<&'static str>,
    /// The winner has place 1.
    place: Option<usize>,
    wins: Option<u32>,
    is_computer: bool,
    /// Whether a guest has the seat.
    is_taken: bool,
}

/// A look, and the picture that the board has in the place of its animal.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Pawn {
    #[serde(flatten)]
    look: Look,
    image: Option<ImageView>,
}

impl GameView {
    pub fn new(
        current: &RoomGame<impl HoldsSession>,
        people: &People,
        class: Option<ClassView>,
        messages: Messages,
    ) -> Self {
        let (game, tally) = (current.game(), current.session().tally());
        let pictures = pawn_pictures(game, current.looks());
        let player = |(seat, player): (usize, Player<'_>)| PlayerView {
            name: player.name().to_owned(),
            look: Pawn {
                look: current.looks()[seat],
                image: ImageView::of(game.board(), pictures[seat], messages),
            },
            field: player.position(),
            standing: words::standing(game, seat, &printable(player.name()), messages),
            delay: (player.turns_to_miss() > 0)
                .then_some(Reaction::Asleep.icon())
                .or(player.is_held().then_some(Reaction::Locked.icon())),
            place: words::place(game, seat),
            wins: tally.as_ref().map(|wins| wins[seat]),
            is_computer: player.is_computer(),
            is_taken: people.guest_in_seat(player.name()).is_some(),
        };
        let last = game.history().next_back();
        let story = match (current.last_reply(), &last) {
            (None | Some(Reply::Played(_) | Reply::Revealed | Reply::DiceSet(_)), Some(events)) => {
                story::whole(game, events, messages)
            }
            (None | Some(Reply::Revealed | Reply::DiceSet(_)), None) => {
                words::opening(game.board(), messages)
            }
            (Some(reply), _) => reply.describe(game, messages),
        };
        Self {
            revision: current.revision(),
            first_revision: current.first_revision(),
            name: words::board_name(game.board(), messages),
            players: game.players().into_iter().enumerate().map(player).collect(),
            seat: game.seat_in_play(),
            dice: game.dice_mode(),
            throwing: Throwing::new(game.board(), messages),
            sectors: throwing::sectors(game.board()),
            waiting: WaitingView::new(current.session(), messages),
            last_throw: last.and_then(|events| {
                (0..events.len()).find_map(|at| Throw::of(game.board(), &events[at..]))
            }),
            beats: match current.last_reply() {
                Some(Reply::Played(events)) => beats::of(game, events, messages),
                _ => Vec::new(),
            },
            story,
            phrases: phrases::of(current.session(), current.last_reply(), messages),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            is_restored: current.is_restored(),
            awaits_guest: current.awaits_guest(people),
            asks: game.board().asks(),
            class,
        }
    }

    pub fn seat_of(&self, name: &str) -> Option<usize> {
        self.players.iter().position(|player| player.name == name)
    }
}
