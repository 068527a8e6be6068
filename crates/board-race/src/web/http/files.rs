//! The page's files and the emoji, all built into the program. Nothing here reads the disk.

use std::borrow::Cow;
use std::sync::Arc;

use axum::extract::{Extension, Path, State};
use axum::http::{Uri, header};
use axum::response::{Html, IntoResponse, Response};
use race_app::room::{Denial, HoldsSession, Room};
use race_draw::Icon;

use super::connections::Endpoints;
use crate::web::App;
use crate::web::rejection::Result;

const MODULES_GO_HERE: &str = "<!-- The server lists the other modules here. -->";

/// The style sheets of home and of a game, in their order. They are sent as one, which is quicker.
const SHEETS: [&str; 15] = [
    "base", "buttons", "lobby", "dialogs", "game", "board", "dice", "cards", "ending", "class",
    "pupil", "results", "photos", "studio", "home",
];
const CSS: &str = "text/css; charset=utf-8";

#[derive(rust_embed::Embed)]
#[folder = "web/page"]
struct Page;

/// The modules that the first screen most likely needs, besides `main.js`.
fn first_screen(room: &Room<impl HoldsSession>, endpoints: Endpoints) -> &'static [&'static str] {
    match (room.game().is_ok(), room.has_class(), endpoints.is_this_computer()) {
        (false, _, true) => &["lib/router.js", "studio/home.js"],
        (false, _, false) => &["screens/join.js"],
        (true, false, _) => &["screens/game.js"],
        (true, true, true) => &["screens/game.js", "game/later.js"],
        (true, true, false) => &["screens/join.js", "screens/pupil.js"],
    }
}

/// A browser learns of a module from the one that imports it. Told of them all, it starts sooner.
fn index(screen: &[&str]) -> Result<Html<String>> {
    let mut modules = Vec::new();
    for path in ["main.js"].iter().chain(screen) {
        gather_imports(path, &mut modules)?;
    }
    let links: String = modules
        .iter()
        .map(|path| format!(r#"<link rel="modulepreload" href="/{path}">"#))
        .collect();
    Ok(Html(String::from_utf8_lossy(&content("index.html")?).replace(MODULES_GO_HERE, &links)))
}

/// Adds a module, and all that it cannot run without. An import's last line ends in `from "./path";`.
fn gather_imports(path: &str, modules: &mut Vec<String>) -> Result<()> {
    if modules.iter().any(|known| known == path) {
        return Ok(());
    }
    modules.push(path.to_owned());
    for line in String::from_utf8_lossy(&content(path)?).lines() {
        let Some((_, relative)) =
            line.strip_suffix("\";").and_then(|rest| rest.split_once(" from \""))
        else {
            continue;
        };
        let mut folders: Vec<_> = path.split('/').collect();
        folders.truncate(folders.len().saturating_sub(1 + relative.matches("../").count()));
        folders.push(relative.trim_start_matches(['.', '/']));
        gather_imports(&folders.join("/"), modules)?;
    }
    Ok(())
}

/// A file of the page. Any other address is one of its screens, which the page itself finds.
pub async fn file(
    State(app): State<Arc<App>>,
    Extension(endpoints): Extension<Endpoints>,
    uri: Uri,
) -> Result<Response> {
    if !uri.path().contains('.') && !uri.path().starts_with("/api/") {
        let screen = app.in_room(move |live| Ok(first_screen(live.room(), endpoints))).await?;
        return Ok(index(screen)?.into_response());
    }
    if uri.path() == "/styles.css" {
        return Ok(styles()?.into_response());
    }
    let kind = match uri.path().rsplit('.').next() {
        Some("css") => CSS,
        Some("js") => "text/javascript; charset=utf-8",
        Some("woff2") => "font/woff2",
        _ => "text/plain; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, kind)], content(uri.path().trim_start_matches('/'))?)
        .into_response())
}

fn styles() -> Result<impl IntoResponse> {
    let sheets = SHEETS.iter().map(|name| content(&format!("styles/{name}.css")));
    Ok(([(header::CONTENT_TYPE, CSS)], sheets.collect::<Result<Vec<_>>>()?.concat()))
}

fn content(path: &str) -> Result<Cow<'static, [u8]>> {
    Ok(Page::get(path).ok_or(Denial::NotFound)?.data)
}

pub async fn emoji(Path(emoji): Path<String>) -> Result<impl IntoResponse> {
    let headers =
        [(header::CONTENT_TYPE, "image/svg+xml"), (header::CACHE_CONTROL, "max-age=86400")];
    Ok((headers, Icon::of(&emoji).ok_or(Denial::NotFound)?.svg()))
}
