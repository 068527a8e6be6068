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

use axum::extract::{DefaultBodyLimit, State};
use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use race_app::view::Vocabulary;
use termio::lang::Messages;

use super::App;
use super::http::{files, guard, limits};

type Shared = State<Arc<App>>;
/// The messages in the page's language.
type Language = Extension<Messages>;

pub fn router(app: Arc<App>) -> Router {
    // Making, changing, deleting and results. No body is read until the guards have passed.
    let for_this_computer = Router::new()
        .route("/templates/{seed}", get(boards::templates).post(boards::create))
        .route("/boards", post(boards::add))
        .route("/boards/{id}/copy", post(boards::copy))
        .route("/boards/{id}/rename", post(boards::rename))
        .route("/boards/{id}/download", get(boards::download))
        .route("/boards/{id}/delete", post(boards::delete))
        .route("/boards/{id}/restore", post(boards::restore))
        .route("/folder", post(boards::open_folder))
        .route("/devices/open", post(devices::open))
        .route("/devices/shut", post(devices::shut))
        .route("/past", get(results::list))
        .route("/results/{game}", get(results::show))
        .route("/results/{game}/{extension}", get(results::download))
        .route("/practise", post(results::practise))
        .route("/delete", post(results::delete))
        .merge(lesson::routes())
        .merge(print::routes())
        .merge(editor::routes())
        .merge(trial::routes())
        .layer(DefaultBodyLimit::max(limits::STUDIO_BODY_BYTES))
        .route_layer(from_fn(guard::this_computer_only));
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
        .merge(for_this_computer)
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

async fn words(Extension(messages): Language) -> Json<Vocabulary> {
    Json(Vocabulary::new(messages))
}
