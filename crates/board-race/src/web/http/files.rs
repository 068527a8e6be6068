//! The page's files and the emoji, all built into the program. Nothing here reads the disk.

use axum::extract::Path;
use axum::http::{Uri, header};
use axum::response::IntoResponse;

use crate::web::denial::{Denial, Result};
use race_draw::Icon;

// `PAGE`: each address with its content, as `build/page.rs` has packed them.
include!(concat!(env!("OUT_DIR"), "/page.rs"));

pub async fn page(uri: Uri) -> Result<impl IntoResponse> {
    let address = if uri.path() == "/" { "/index.html" } else { uri.path() };
    let (_, content) = PAGE.iter().find(|(known, _)| *known == address).ok_or(Denial::NotFound)?;
    let kind = match address.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("woff2") => "font/woff2",
        _ => "text/plain; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, kind)], *content))
}

pub async fn emoji(Path(emoji): Path<String>) -> Result<impl IntoResponse> {
    let headers =
        [(header::CONTENT_TYPE, "image/svg+xml"), (header::CACHE_CONTROL, "max-age=86400")];
    Ok((headers, Icon::of(&emoji).ok_or(Denial::NotFound)?.svg()))
}
