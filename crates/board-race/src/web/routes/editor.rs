//! Editing a board.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use race_app::editor::browser::{EditorReply, Forecast, IconGroup};

use super::{Language, Shared};
use crate::web::editing::EditorRequest;
use crate::web::rejection::{Rejection, Result};
use crate::web::{App, in_background};

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/boards/{board}/edit", post(edit))
        .route("/boards/{board}/forecast/{players}", get(forecast))
        .route("/icons", get(icons))
}

async fn edit(
    State(app): Shared,
    Extension(messages): Language,
    Path(id): Path<String>,
    Json(request): Json<EditorRequest>,
) -> Result<Json<EditorReply>> {
    in_background(move || {
        let reply = app.open_boards.serve(&app.library.find(&id)?, request, messages);
        reply.map(Json).map_err(Rejection::for_host)
    })
    .await
}

async fn forecast(
    State(app): Shared,
    Extension(messages): Language,
    Path((id, players)): Path<(String, usize)>,
) -> Result<Json<Option<Forecast>>> {
    in_background(move || {
        let file = app.library.find(&id)?.read(messages).map_err(Rejection::for_host)?;
        Ok(Json(Forecast::of(&file.text, players)))
    })
    .await
}

async fn icons(Extension(messages): Language) -> Result<Json<Vec<IconGroup>>> {
    in_background(move || Ok(Json(IconGroup::all(messages)))).await
}
