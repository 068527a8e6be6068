//! The routes. They are the page's own, and may change with it.

mod boards;
mod class;
mod devices;
mod editor;
mod events;
mod game;
mod guests;
mod lesson;
mod lobby;
mod print;
mod rematch;
mod results;
mod trial;

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, FromRequestParts, RawPathParams, State};
use axum::http::request::Parts;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::{Extension, Json, Router};
use race_app::room::Denial;
use race_app::view::Vocabulary;
use termio::lang::Messages;

use super::http::methods::{get, post};
use super::http::{files, guard, limits};
use super::rejection::{Rejection, Result};
use super::{App, in_background};
use crate::storage::library::Entry;

type Shared = State<Arc<App>>;
/// The messages in the page's language.
type Language = Extension<Messages>;

pub fn router(app: Arc<App>) -> Router {
    let for_the_host = Router::new()
        .route("/lobby", get(lobby::list))
        .route("/about/{board}", get(lobby::about))
        .route("/preview/{board}", get(lobby::preview))
        .route("/start", post(lobby::start))
        .route("/resume", post(lobby::resume))
        .route("/teams", post(lobby::keep_teams))
        .route("/outdated", get(rematch::is_outdated))
        .route("/free", post(guests::free))
        .route("/dismiss", post(guests::dismiss))
        .route("/class", post(class::manage))
        .route_layer(from_fn(guard::small_body))
        .merge(for_this_computer())
        .route_layer(from_fn(guard::host_only));
    let for_players = Router::new()
        .route("/events", get(events::stream))
        .route("/command", post(game::command))
        .route("/picture/{shape}", get(game::picture))
        .route("/image/{name}", get(game::image))
        .route("/rules", get(game::rules))
        .route("/log", get(game::log))
        .route("/summary", get(game::summary))
        .route("/sit", post(guests::sit))
        .route("/leave", post(guests::leave))
        .route("/seen", post(guests::seen))
        .route("/offer", get(class::offer))
        .route("/enrol", post(class::enrol))
        .route("/answer", post(class::answer))
        .route("/here", post(class::here))
        .route("/look", post(guests::look))
        .route_layer(from_fn(guard::small_body))
        .merge(for_the_host)
        .route_layer(from_fn_with_state(Arc::clone(&app), guard::token_holders));
    let for_anyone = Router::new()
        .route("/words", get(words))
        .route("/join", post(guests::join))
        .route_layer(from_fn(guard::small_body))
        .merge(for_players);
    Router::new()
        .nest("/api", for_anyone)
        .route("/emoji/{emoji}", get(files::emoji))
        .fallback(get(files::file))
        .layer(from_fn_with_state(Arc::clone(&app), guard::every_request))
        .with_state(app)
}

/// Making, changing, deleting and results. No body is read until the guards have passed.
fn for_this_computer() -> Router<Arc<App>> {
    Router::new()
        .route("/templates/{seed}", get(boards::templates).merge(post(boards::create)))
        .route("/boards", post(boards::add))
        .route("/boards/{board}/copy", post(boards::copy))
        .route("/boards/{board}/rename", post(boards::rename))
        .route("/boards/{board}/download", get(boards::download))
        .route("/boards/{board}/delete", post(boards::delete))
        .route("/boards/{deleted}/restore", post(boards::restore))
        .route("/folder", post(boards::open_folder))
        .route("/devices/open", post(devices::open))
        .route("/devices/shut", post(devices::shut))
        .route("/past", get(results::list))
        .route("/results/{game}", get(results::show))
        .route("/results/{game}/{extension}", get(results::download))
        .route("/practise", post(results::practise))
        .route("/delete", post(results::delete))
        .route("/lists", post(lesson::add))
        .route("/lists/{id}", get(lesson::describe))
        .route("/lists/{id}/review", post(lesson::review))
        .route("/lists/{id}/propose", post(lesson::propose))
        .route("/lists/{id}/keep", post(lesson::keep))
        .route("/boards/{board}/print", get(print::list))
        .route("/boards/{board}/print/{part}", get(print::download))
        .route("/boards/{board}/print/{part}/{page}", get(print::page))
        .route("/boards/{board}/edit", post(editor::edit))
        .route("/boards/{board}/forecast/{players}", get(editor::forecast))
        .route("/boards/{board}/pictures", post(editor::add_picture))
        .route("/icons", get(editor::icons))
        .route("/trial/start", post(trial::start))
        .route("/trial/view", get(trial::view))
        .route("/trial/command", post(trial::command))
        .route("/trial/look", post(trial::look))
        .route("/trial/class", post(trial::manage))
        .route("/trial/picture/{shape}", get(trial::picture))
        .route("/trial/rules", get(trial::rules))
        .route("/trial/log", get(trial::log))
        .route("/trial/summary", get(trial::summary))
        .layer(DefaultBodyLimit::max(limits::STUDIO_BODY_BYTES))
        .route_layer(from_fn(guard::this_computer_only))
}

/// A route that takes an [`Entry`] gets the board whose id is in the place of its `{board}`.
impl FromRequestParts<Arc<App>> for Entry {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self> {
        let path = RawPathParams::from_request_parts(parts, app).await.or(Err(Denial::NotFound))?;
        let (_, id) = path.iter().find(|&(name, _)| name == "board").ok_or(Denial::NotFound)?;
        let (app, id) = (Arc::clone(app), id.to_owned());
        in_background(move || Ok(app.library.find(&id)?)).await
    }
}

async fn words(Extension(messages): Language) -> Json<Vocabulary> {
    Json(Vocabulary::new(messages))
}
