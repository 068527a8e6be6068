//! The page's files and the emoji, all built into the program. Nothing here reads the disk.

use std::borrow::Cow;

use axum::extract::Path;
use axum::http::{Uri, header};
use axum::response::{Html, IntoResponse, Response};
use race_app::room::Denial;
use race_draw::Icon;

use crate::web::rejection::Result;

const MODULES_GO_HERE: &str = "<!-- The server lists the other modules here. -->";

#[derive(rust_embed::Embed)]
#[folder = "web/page"]
struct Page;

/// A browser learns of a module from the one that imports it. Told of them all, it starts sooner.
/// A game and a guest need nothing from `studio`.
fn index() -> Result<Html<String>> {
    let modules = Page::iter().filter(|path| path.ends_with(".js") && !path.starts_with("studio/"));
    let links: String =
        modules.map(|path| format!(r#"<link rel="modulepreload" href="/{path}">"#)).collect();
    Ok(Html(String::from_utf8_lossy(&content("index.html")?).replace(MODULES_GO_HERE, &links)))
}

/// A file of the page. Any other address is one of its screens, which the page itself finds.
pub async fn file(uri: Uri) -> Result<Response> {
    if !uri.path().contains('.') && !uri.path().starts_with("/api/") {
        return Ok(index()?.into_response());
    }
    let kind = match uri.path().rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("woff2") => "font/woff2",
        _ => "text/plain; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, kind)], content(uri.path().trim_start_matches('/'))?)
        .into_response())
}

fn content(path: &str) -> Result<Cow<'static, [u8]>> {
    Ok(Page::get(path).ok_or(Denial::NotFound)?.data)
}

pub async fn emoji(Path(emoji): Path<String>) -> Result<impl IntoResponse> {
    let headers =
        [(header::CONTENT_TYPE, "image/svg+xml"), (header::CACHE_CONTROL, "max-age=86400")];
    Ok((headers, Icon::of(&emoji).ok_or(Denial::NotFound)?.svg()))
}
