//! A board's pages, to look at and to download. Each request reads the board's file anew.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Json, Router};
use clap::ValueEnum;
use race_app::printing::PrintView;
use race_app::room::Denial;
use serde::Deserialize;
use termio::lang::Messages;
use termio::tr;

use super::{Language, Shared};
use crate::storage::library;
use crate::web::http::upload::attachment;
use crate::web::prints::Printed;
use crate::web::rejection::{Rejection, Result};
use crate::web::{App, in_background};

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/boards/{id}/print", get(list))
        .route("/boards/{id}/print/{part}", get(download))
        .route("/boards/{id}/print/{part}/{page}", get(page))
}

/// In the words that `print` takes.
#[derive(Debug, Deserialize)]
struct Setting {
    paper: String,
    sheets: String,
}

/// In the order of [`Printed::parts`].
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Part {
    Pupils,
    Teacher,
}

async fn print(
    app: Arc<App>,
    id: String,
    setting: Setting,
    messages: Messages,
) -> Result<Arc<Printed>> {
    let paper = ValueEnum::from_str(&setting.paper, true).or(Err(Denial::NotFound))?;
    let sheets = ValueEnum::from_str(&setting.sheets, true).or(Err(Denial::NotFound))?;
    let shared = Arc::clone(&app);
    let read = move || shared.library.find(&id)?.board(messages).map_err(Rejection::for_host);
    app.prints.get(in_background(read).await?, paper, sheets, messages).await
}

async fn list(
    State(app): Shared,
    Extension(messages): Language,
    Path(id): Path<String>,
    Query(setting): Query<Setting>,
) -> Result<Json<PrintView>> {
    let printed = print(app, id, setting, messages).await?;
    Ok(Json(PrintView::new(&printed.board, &printed.parts, printed.edition, messages)))
}

/// One page as SVG, counted from 0.
async fn page(
    State(app): Shared,
    Extension(messages): Language,
    Path((id, part, page)): Path<(String, Part, usize)>,
    Query(setting): Query<Setting>,
) -> Result<String> {
    let printed = print(app, id, setting, messages).await?;
    in_background(move || {
        Ok(printed.parts[part as usize].page_svg(page).ok_or(Denial::NotFound)?)
    })
    .await
}

async fn download(
    State(app): Shared,
    Extension(messages): Language,
    Path((id, part)): Path<(String, Part)>,
    Query(setting): Query<Setting>,
) -> Result<Response> {
    let printed = print(app, id, setting, messages).await?;
    let stem = library::file_stem(&race_words::board_name(&printed.board, messages));
    let name = match part {
        Part::Pupils => stem,
        Part::Teacher => tr!(messages, "printing-answers-file", name = stem),
    };
    let pdf = in_background(move || {
        let print = Some(&printed.parts[part as usize]).filter(|print| print.page_count() > 0);
        print.ok_or(Denial::NotFound)?.to_pdf().map_err(Rejection::for_host)
    });
    Ok(attachment(&format!("{name}.pdf"), "application/pdf", pdf.await?))
}
