//! The game as it stands.

use serde::Serialize;
use termio::lang::Messages;
use termio::text::printable;

use super::beats::{self, ASLEEP, Beat, LOCKED, Throw};
use super::story;
use super::throwing::{self, Throwing};
use super::waiting::WaitingView;
use crate::web::room::looks::Look;
use crate::web::room::people::People;
use crate::web::room::table::Table;
use race_app::session::Reply;
use race_core::{DiceMode, Player};
use race_words as words;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    revision: u64,
    first_revision: u64,
    name: String,
    players: Vec<PlayerView>,
    seat: Option<usize>,
    dice: DiceMode,
    throwing: Throwing,
    sectors: Vec<String>,
    waiting: WaitingView,
    last_throw: Option<Throw>,
    beats: Vec<Beat>,
    story: String,
    can_undo: bool,
    can_redo: bool,
    is_restored: bool,
    is_awaited: bool,
    warning: Option<String>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct PlayerView {
    name: String,
    look: Look,
    field: u16,
    standing: String,
    delay: Option<&'static str>,
    place: Option<usize>,
    wins: Option<u32>,
    is_computer: bool,
    is_taken: bool,
}

impl GameView {
    pub fn new(table: &Table, people: &People, messages: Messages) -> Self {
        let (game, tally) = (table.game(), table.session.tally());
        let player = |(seat, player): (usize, Player<'_>)| PlayerView {
            name: player.name().to_owned(),
            look: table.looks[seat],
            field: player.position(),
            standing: words::standing(game, seat, &printable(player.name()), messages),
            delay: (player.turns_to_miss() > 0)
                .then_some(ASLEEP)
                .or(player.is_held().then_some(LOCKED)),
            place: game.places().iter().position(|&placed| placed == seat).map(|index| index + 1),
            wins: tally.as_ref().map(|wins| wins[seat]),
            is_computer: player.is_computer(),
            is_taken: people.holder(player.name()).is_some(),
        };
        let last = game.history().next_back();
        let story = match (&table.reply, &last) {
            (None | Some(Reply::Played(_) | Reply::Revealed | Reply::DiceSet(_)), Some(events)) => {
                story::whole(game, events, messages)
            }
            (None | Some(Reply::Revealed | Reply::DiceSet(_)), None) => {
                words::opening(game.board(), messages)
            }
            (Some(reply), _) => reply.describe(game, messages),
        };
        Self {
            revision: table.revision,
            first_revision: table.first_revision,
            name: words::board_name(game.board(), messages),
            players: game.players().into_iter().enumerate().map(player).collect(),
            seat: game.seat_in_play(),
            dice: game.dice_mode(),
            throwing: Throwing::new(game.board(), messages),
            sectors: throwing::sectors(game.board()),
            waiting: WaitingView::new(&table.session, messages),
            last_throw: last
                .and_then(|it| (0..it.len()).find_map(|at| Throw::of(game.board(), &it[at..]))),
            beats: match &table.reply {
                Some(Reply::Played(events)) => beats::of(game, events, messages),
                _ => Vec::new(),
            },
            story,
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            is_restored: table.is_restored(),
            is_awaited: table.awaits_guest(people),
            warning: table.warning.as_ref().map(|warning| warning.describe(messages)),
        }
    }
}
