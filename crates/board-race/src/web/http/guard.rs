//! Who gets in: the checks on every request, and those on a request for the game.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Extension;
use axum::body::{Body, Bytes};
use axum::extract::{DefaultBodyLimit, FromRequest, Request, State};
use axum::http::header::{self, HeaderMap, HeaderName, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use race_app::room::{Caller, Denial};
use race_words::CATALOG;
use termio::lang::Lang;

use super::connections::Endpoints;
use super::limits;
use crate::web::App;
use crate::web::rejection::{Rejection, Result};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; \
    img-src 'self' data: blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

const ON_EVERY_RESPONSE: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::CACHE_CONTROL, "no-store"),
];

/// Checks every request, gives it its language, and finishes its response.
pub async fn every_request(
    State(app): State<Arc<App>>,
    Extension(endpoints): Extension<Endpoints>,
    mut request: Request,
    next: Next,
) -> Response {
    let asked = text(request.headers(), "x-language");
    let lang = asked.and_then(Lang::from_code);
    let messages = lang.map_or(app.messages, |lang| CATALOG.messages(lang));
    request.extensions_mut().insert(messages);

    let mut response = if app.limits.requests.check_key(&endpoints.client).is_err() {
        Rejection::TooManyRequests.into_response()
    } else if !is_own(request.headers(), endpoints.server) {
        Rejection::Foreign.into_response()
    } else {
        next.run(request).await
    };
    if let Some(rejection) = response.extensions_mut().remove::<Rejection>() {
        response = (response.status(), rejection.describe(messages)).into_response();
    }
    for (name, value) in ON_EVERY_RESPONSE {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// Whether `Host` names the very address that was connected to, and any `Origin` does too. That
/// keeps out other sites, also those that have pointed a name of their own at this machine.
fn is_own(headers: &HeaderMap, server: SocketAddr) -> bool {
    let Some(host) = text(headers, "host") else { return false };
    // Browsers leave out port 80.
    let is_named = |name: String| host == name || format!("{host}:80") == name;
    let is_localhost =
        server.ip().is_loopback() && is_named(format!("localhost:{}", server.port()));
    let origin = format!("http://{host}");
    (is_named(server.to_string()) || is_localhost)
        && headers.get_all(header::ORIGIN).iter().all(|sent| sent == &origin)
}

/// Reads the body, so that no route can be kept waiting for one, or be sent too much.
pub async fn small_body(request: Request, next: Next) -> Response {
    let (parts, body) = request.into_parts();
    let mut limited = Request::new(body);
    DefaultBodyLimit::max(limits::BODY_BYTES).apply(&mut limited);
    match tokio::time::timeout(limits::READ_TIMEOUT, Bytes::from_request(limited, &())).await {
        Ok(Ok(bytes)) => next.run(Request::from_parts(parts, Body::from(bytes))).await,
        Ok(Err(rejection)) => rejection.into_response(),
        Err(_) => Rejection::TooSlow.into_response(),
    }
}

/// Lets only the host and the guests through, and tells the route who it is.
pub async fn token_holders(
    State(app): State<Arc<App>>,
    mut request: Request,
    next: Next,
) -> Result<Response> {
    let token = text(request.headers(), "authorization");
    let token = token.and_then(|value| value.strip_prefix("Bearer "));
    let token = token.ok_or(Denial::NoToken)?.to_owned();
    let caller = app.in_room(move |live| Ok(live.room().people().identify(&token)?)).await?;
    request.extensions_mut().insert(caller);
    Ok(next.run(request).await)
}

pub async fn host_only(
    Extension(caller): Extension<Caller>,
    request: Request,
    next: Next,
) -> Result<Response> {
    caller.must_be_host()?;
    Ok(next.run(request).await)
}

/// The local network is plain HTTP, so a token that has crossed it may have been overheard.
pub async fn this_computer_only(
    Extension(endpoints): Extension<Endpoints>,
    request: Request,
    next: Next,
) -> Result<Response> {
    if !endpoints.is_this_computer() {
        return Err(Rejection::OtherComputer);
    }
    Ok(next.run(request).await)
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}
