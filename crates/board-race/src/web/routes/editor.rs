//! Editing a board.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use race_app::editor::browser::{EditorReply, Forecast, IconGroup};
use race_app::room::Denial;
use race_core::board::limits;

use super::{Language, Shared};
use crate::web::editing::EditorRequest;
use crate::web::http::upload::Upload;
use crate::web::rejection::{Rejection, Result};
use crate::web::{App, in_background};

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/boards/{board}/edit", post(edit))
        .route("/boards/{board}/forecast/{players}", get(forecast))
        .route("/boards/{board}/pictures", post(add_picture))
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

/// Puts a picture beside the board, and gives the path by which the board can name it.
async fn add_picture(
    State(app): Shared,
    Extension(m): Language,
    Path(id): Path<String>,
    Upload { name, bytes }: Upload<{ limits::PICTURE_MIB }>,
) -> Result<Json<String>> {
    in_background(move || {
        let entry = app.library.find(&id)?;
        let image = race_image::prepare(&bytes)
            .map_err(|fault| Denial::Refused(race_words::picture_fault(&name, &fault, m)))?;
        let file = image.file();
        app.open_boards.store(&entry, image, m).map_err(Rejection::for_host)?;
        Ok(Json(file))
    })
    .await
}

async fn icons(Extension(messages): Language) -> Result<Json<Vec<IconGroup>>> {
    in_background(move || Ok(Json(IconGroup::all(messages)))).await
}
