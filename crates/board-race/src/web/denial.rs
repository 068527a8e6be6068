//! Why a request is refused.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use termio::lang::Messages;
use termio::tr;

pub type Result<T> = std::result::Result<T, Denial>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Denial {
    /// The `Host` or the `Origin` is not this server.
    Foreign,
    NoToken,
    WrongCode,
    TooManyCodes,
    TooManyRequests,
    TooSlow,
    HostOnly,
    NotYourSeat,
    SeatTaken,
    LookTaken,
    /// The page had not seen the game as it now stands.
    Stale,
    /// There is no such game, board, save, player or file.
    NotFound,
    /// The game does not allow it, for the reason in this sentence.
    Refused(String),
    Failed,
}

impl Denial {
    pub fn describe(self, messages: Messages) -> String {
        match self {
            Self::Foreign => tr!(messages, "web-foreign"),
            Self::NoToken => tr!(messages, "web-no-token"),
            Self::WrongCode => tr!(messages, "web-wrong-code"),
            Self::TooManyCodes => tr!(messages, "web-too-many-codes"),
            Self::TooManyRequests => tr!(messages, "web-too-many-requests"),
            Self::TooSlow => tr!(messages, "web-too-slow"),
            Self::HostOnly => tr!(messages, "web-host-only"),
            Self::NotYourSeat => tr!(messages, "web-not-your-seat"),
            Self::SeatTaken => tr!(messages, "web-seat-taken"),
            Self::LookTaken => tr!(messages, "web-look-taken"),
            Self::Stale => tr!(messages, "web-stale"),
            Self::NotFound => tr!(messages, "web-not-found"),
            Self::Refused(sentence) => sentence,
            Self::Failed => tr!(messages, "web-failed"),
        }
    }

    fn status(&self) -> StatusCode {
        match self {
            Self::NoToken => StatusCode::UNAUTHORIZED,
            Self::Foreign | Self::WrongCode | Self::HostOnly | Self::NotYourSeat => {
                StatusCode::FORBIDDEN
            }
            Self::TooManyCodes | Self::TooManyRequests => StatusCode::TOO_MANY_REQUESTS,
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::SeatTaken | Self::LookTaken | Self::Stale => StatusCode::CONFLICT,
            Self::NotFound => StatusCode::NOT_FOUND,
            Self::Refused(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::Failed => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }
}

/// The response has no body yet: the guard, which knows the page's language, adds the sentence.
impl IntoResponse for Denial {
    fn into_response(self) -> Response {
        (self.status(), axum::Extension(self)).into_response()
    }
}

impl From<anyhow::Error> for Denial {
    fn from(error: anyhow::Error) -> Self {
        Self::Refused(format!("{error:#}"))
    }
}
