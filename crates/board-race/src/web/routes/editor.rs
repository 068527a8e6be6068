//! Editing a board.

use axum::extract::{Path, State};
use axum::{Extension, Json};
use race_app::editor::browser::{EditorReply, Forecast, IconGroup};
use race_app::room::Denial;
use race_core::board::limits;

use super::{Language, Shared};
use crate::storage::library::Entry;
use crate::web::editing::EditorRequest;
use crate::web::http::upload::Upload;
use crate::web::in_background;
use crate::web::rejection::{Rejection, Result};

pub async fn edit(
    State(app): Shared,
    Extension(messages): Language,
    entry: Entry,
    Json(request): Json<EditorRequest>,
) -> Result<Json<EditorReply>> {
    let serve =
        move || app.open_boards.serve(&entry, request, messages).map_err(Rejection::for_host);
    in_background(serve).await.map(Json)
}

pub async fn forecast(
    Extension(messages): Language,
    entry: Entry,
    Path((_, players)): Path<(String, usize)>,
) -> Result<Json<Option<Forecast>>> {
    in_background(move || {
        let file = entry.read(messages).map_err(Rejection::for_host)?;
        Ok(Json(Forecast::of(&file.text, players)))
    })
    .await
}

/// Puts a picture beside the board, and gives the path by which the board can name it.
pub async fn add_picture(
    State(app): Shared,
    Extension(m): Language,
    entry: Entry,
    Upload { name, bytes }: Upload<{ limits::PICTURE_MIB }>,
) -> Result<Json<String>> {
    in_background(move || {
        let image = race_image::prepare(&bytes)
            .map_err(|fault| Denial::Refused(race_words::picture_fault(&name, &fault, m)))?;
        let file = image.file();
        app.open_boards.store(&entry, image, m).map_err(Rejection::for_host)?;
        Ok(Json(file))
    })
    .await
}

pub async fn icons(Extension(messages): Language) -> Result<Json<Vec<IconGroup>>> {
    in_background(move || Ok(Json(IconGroup::all(messages)))).await
}
