//! Why a request is refused, as an HTTP response.

use std::sync::Arc;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use race_app::room::Denial;
use termio::lang::Messages;
use termio::tr;

use crate::system;

pub type Result<T> = std::result::Result<T, Rejection>;

#[derive(Debug, Clone)]
pub enum Rejection {
    Denied(Denial),
    /// See [`Self::for_host`].
    Error(Arc<anyhow::Error>),
    /// The `Host` or the `Origin` is not this server.
    Foreign,
    /// It is for the host, and only on the computer that runs the server.
    OtherComputer,
    TooLarge {
        limit_mib: u64,
    },
    TooManyCodes,
    TooManyRequests,
    TooSlow,
    /// The answer could not be saved, and should be sent again.
    Unsaved,
    Failed,
}

impl Rejection {
    pub fn describe(self, messages: Messages) -> String {
        match self {
            Self::Denied(denial) => denial.describe(messages),
            Self::Error(error) => system::describe(&error, messages),
            Self::Foreign => tr!(messages, "web-foreign"),
            Self::OtherComputer => tr!(messages, "web-this-computer-only"),
            Self::TooLarge { limit_mib } => tr!(messages, "page-too-large", name = limit_mib),
            Self::TooManyCodes => tr!(messages, "web-too-many-codes"),
            Self::TooManyRequests => tr!(messages, "web-too-many-requests"),
            Self::TooSlow => tr!(messages, "web-too-slow"),
            Self::Unsaved => tr!(messages, "class-unsaved"),
            Self::Failed => tr!(messages, "web-failed"),
        }
    }

    /// For an error that may name a file, and so is only for a route of the host's.
    pub fn for_host(error: impl Into<anyhow::Error>) -> Self {
        Self::Error(Arc::new(error.into()))
    }

    fn status(&self) -> StatusCode {
        use Denial::*;
        match self {
            Self::Denied(NoToken) => StatusCode::UNAUTHORIZED,
            Self::Denied(WrongCode | DoorClosed | HostOnly | NotYourSeat)
            | Self::Foreign
            | Self::OtherComputer => StatusCode::FORBIDDEN,
            Self::Denied(LookTaken | Stale) => StatusCode::CONFLICT,
            Self::Denied(NotFound) => StatusCode::NOT_FOUND,
            Self::Denied(Refused(_)) | Self::Error(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::TooManyCodes | Self::TooManyRequests => StatusCode::TOO_MANY_REQUESTS,
            Self::TooLarge { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::Unsaved => StatusCode::SERVICE_UNAVAILABLE,
            Self::Failed => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }
}

/// The response has no body yet: the guard, which knows the page's language, adds the sentence.
impl IntoResponse for Rejection {
    fn into_response(self) -> Response {
        (self.status(), axum::Extension(self)).into_response()
    }
}

impl From<Denial> for Rejection {
    fn from(denial: Denial) -> Self {
        Self::Denied(denial)
    }
}

impl From<getrandom::Error> for Rejection {
    fn from(_: getrandom::Error) -> Self {
        Self::Failed
    }
}
