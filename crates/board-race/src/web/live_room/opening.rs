//! Which game a server begins with, and whether the guests of the last server may stay for it.

use std::net::SocketAddr;

use race_app::room::{Origin, People, Room, Secret};
use race_app::session::Session;
use race_app::setup::StartOptions;
use race_core::Game;
use termio::lang::Messages;

use super::{LiveRoom, Pending, file_of, random};
use crate::storage::autosave::SavedSession;
use crate::web::broadcast::Broadcast;
use crate::web::memory::Memory;

impl LiveRoom {
    /// Opens the room with the game that the command line `asked` for, or else with the one that
    /// the last server on this port has left. Only that game keeps its guests and its code.
    pub fn open(
        port: u16,
        asked: Option<SavedSession>,
        options: &StartOptions,
        shared: Vec<SocketAddr>,
        messages: Messages,
    ) -> anyhow::Result<Self> {
        let recalled = Memory::update(|memory| (memory.looks.clone(), memory.room(port).cloned()));
        let (known_looks, kept) = recalled.unwrap_or_default();
        let (people, save, class) = match kept {
            Some(kept) => (kept.people, kept.save, kept.class),
            None => (People::new(Secret::token(random()?), Secret::code(random()?)), None, None),
        };
        let left = save.as_ref().and_then(|path| SavedSession::resume(path, messages).ok());
        let (game, keeps_guests) = match (asked, left.filter(|left| left.can_go_on())) {
            (Some(asked), Some(_)) if file_of(&asked) == save => {
                (Some((asked, Origin::Resumed)), true)
            }
            (asked, Some(left))
                if asked.as_ref().is_none_or(|asked| starts_anew(asked.game(), left.game())) =>
            {
                let keeps_guests = is_interrupted(&left, options);
                (Some((left, Origin::Restored)), keeps_guests)
            }
            (asked, _) => (asked.map(|asked| (asked, Origin::Resumed)), false),
        };
        let mut live = Self {
            broadcast: Broadcast::default(),
            port,
            waiting: (keeps_guests && shared.is_empty()).then(|| people.clone()),
            room: Room::new(people, known_looks, getrandom::u32()?),
            shared,
            invitation: None,
            save: None,
            board_id: None,
            warning: None,
            pending: Pending::default(),
            has_warned: false,
            messages,
        };
        if !keeps_guests || live.shared.is_empty() {
            live.room.people_mut().dismiss_guests(Secret::code(random()?));
        }
        live.make_invitation();
        if let Some((session, origin)) = game {
            live.begin(session, None, origin);
        }
        live.room.set_settings(class.filter(|_| keeps_guests).unwrap_or_default());
        live.show_and_remember();
        Ok(live)
    }
}

/// Whether the game that was asked for is the one that was left, from its start. That happens when
/// the host repeats a command in mid-game, and then probably means to go on.
fn starts_anew(asked: &Game, left: &Game) -> bool {
    is_alike(asked, left) && !asked.can_undo() && (left.can_undo() || left.board().has_rounds())
}

/// Whether two games have the same board and the same names.
pub fn is_alike(one: &Game, other: &Game) -> bool {
    let names = |game: &Game| {
        let mut names: Vec<_> =
            game.players().iter().map(|player| player.name().to_owned()).collect();
        names.sort();
        names
    };
    one.board() == other.board() && names(one) == names(other)
}

/// Whether the same people are probably waiting to go on with the game that was left. They are not
/// if the command line names another board or other players, or a board whose game has been won.
fn is_interrupted(left: &Session, options: &StartOptions) -> bool {
    let players = left.game().players();
    let people = || players.iter().filter(|player| !player.is_computer());
    let is_same_board = |board| board == left.game().board() && !left.is_over();
    let are_same_people = |names: &Vec<String>| {
        names.len() == people().count()
            && people().all(|one| names.iter().any(|name| name == one.name()))
    };
    options.board.as_ref().is_none_or(is_same_board)
        && options.names.as_ref().is_none_or(are_same_people)
}
