//! Why a room refuses a request.

use termio::lang::Messages;
use termio::tr;

pub type Result<T> = std::result::Result<T, Denial>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Denial {
    NoToken,
    WrongCode,
    HostOnly,
    NotYourSeat,
    /// The host has closed the door, or the room is full.
    DoorClosed,
    LookTaken,
    /// The page had not seen the game as it now stands.
    Stale,
    /// There is no such game, board, save or player.
    NotFound,
    /// The game does not allow it, for the reason in this sentence.
    Refused(String),
}

impl Denial {
    pub fn describe(self, messages: Messages) -> String {
        match self {
            Self::NoToken => tr!(messages, "web-no-token"),
            Self::WrongCode => tr!(messages, "web-wrong-code"),
            Self::HostOnly => tr!(messages, "web-host-only"),
            Self::NotYourSeat => tr!(messages, "web-not-your-seat"),
            Self::DoorClosed => tr!(messages, "class-door-closed"),
            Self::LookTaken => tr!(messages, "web-look-taken"),
            Self::Stale => tr!(messages, "web-stale"),
            Self::NotFound => tr!(messages, "web-not-found"),
            Self::Refused(sentence) => sentence,
        }
    }
}
