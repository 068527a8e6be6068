//! A board's pages, to look at and to download. Each request reads the board's file anew.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::response::Response;
use axum::{Extension, Json};
use clap::ValueEnum;
use race_app::printing::PrintView;
use race_app::room::Denial;
use serde::Deserialize;
use termio::lang::Messages;
use termio::tr;

use super::{Language, Shared};
use crate::storage::library::{self, Entry};
use crate::web::http::upload::attachment;
use crate::web::prints::Printed;
use crate::web::rejection::{Rejection, Result};
use crate::web::{App, in_background};

/// In the words that `print` takes.
#[derive(Debug, Deserialize)]
pub struct Setting {
    paper: String,
    sheets: String,
}

/// In the order of [`Printed::parts`].
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    Pupils,
    Teacher,
}

async fn print(
    app: &App,
    entry: Entry,
    setting: Setting,
    messages: Messages,
) -> Result<Arc<Printed>> {
    let paper = ValueEnum::from_str(&setting.paper, true).or(Err(Denial::NotFound))?;
    let sheets = ValueEnum::from_str(&setting.sheets, true).or(Err(Denial::NotFound))?;
    let board = in_background(move || entry.board(messages).map_err(Rejection::for_host)).await?;
    app.prints.get(board, paper, sheets, messages).await
}

pub async fn list(
    State(app): Shared,
    Extension(messages): Language,
    entry: Entry,
    Query(setting): Query<Setting>,
) -> Result<Json<PrintView>> {
    let printed = print(&app, entry, setting, messages).await?;
    Ok(Json(PrintView::new(&printed.board, &printed.parts, printed.edition, messages)))
}

/// One page as SVG, counted from 0.
pub async fn page(
    State(app): Shared,
    Extension(messages): Language,
    entry: Entry,
    Path((_, part, page)): Path<(String, Part, usize)>,
    Query(setting): Query<Setting>,
) -> Result<String> {
    let printed = print(&app, entry, setting, messages).await?;
    in_background(move || {
        Ok(printed.parts[part as usize].page_svg(page).ok_or(Denial::NotFound)?)
    })
    .await
}

pub async fn download(
    State(app): Shared,
    Extension(messages): Language,
    entry: Entry,
    Path((_, part)): Path<(String, Part)>,
    Query(setting): Query<Setting>,
) -> Result<Response> {
    let printed = print(&app, entry, setting, messages).await?;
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
