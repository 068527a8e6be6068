//! The user's boards as whole files: adding, copying, renaming, downloading and deleting them.

use std::io::Cursor;
use std::time::Duration;

use axum::extract::{Path, State};
use axum::response::Response;
use axum::{Extension, Json};
use race_app::editor::Template;
use race_app::naming;
use race_app::room::Denial;
use race_app::view::{self, TemplateView};
use race_core::board::limits::FILE_MIB;
use race_core::board::picture::{self, Album};
use race_core::board::schema::Key;
use race_core::format::{Reading, save};
use race_core::validate::problem::Foreign;
use race_image::archive::{ARCHIVE_MIB, Archive, ENDING, named_by_content, pack};
use serde::Deserialize;
use termio::lang::Messages;
use termio::{text, tr};

use super::{Language, Shared};
use crate::storage::library::{self, Entry};
use crate::storage::save_target::is_fatal;
use crate::storage::{archive, board_file};
use crate::system;
use crate::web::http::upload::{Upload, attachment};
use crate::web::rejection::{Rejection, Result};
use crate::web::{App, in_background};

/// A launcher that has not failed by then has opened the folder.
const LAUNCH: Duration = Duration::from_secs(2);

#[derive(Debug, Deserialize)]
pub struct Name {
    name: String,
}

#[derive(Debug, Deserialize)]
pub struct NewBoard {
    name: String,
    /// Its place among the templates for the seed.
    template: usize,
}

pub async fn templates(
    Extension(messages): Language,
    Path(seed): Path<u64>,
) -> Result<Json<Vec<TemplateView>>> {
    let view = move |template: &Template| TemplateView::new(template, messages);
    in_background(move || Ok(Json(Template::all(seed, messages).iter().map(view).collect()))).await
}

/// Like every route here that makes a board, it answers with the board's id.
pub async fn create(
    State(app): Shared,
    Extension(messages): Language,
    Path(seed): Path<u64>,
    Json(NewBoard { name, template }): Json<NewBoard>,
) -> Result<Json<String>> {
    in_background(move || {
        let template = Template::all(seed, messages).into_iter().nth(template);
        let text = template.ok_or(Denial::NotFound)?.text;
        let text = naming::renamed(text, &name, messages).map_err(Denial::Refused)?;
        keep(&app, &name, &text, &Album::default(), messages)
    })
    .await
}

/// Takes in a board's file or its archive.
pub async fn add(
    State(app): Shared,
    Extension(messages): Language,
    Upload { name, bytes }: Upload<ARCHIVE_MIB>,
) -> Result<Json<String>> {
    in_background(move || {
        let (text, images) = unpacked(&name, &bytes, messages).map_err(Denial::Refused)?;
        let stem = name.rsplit_once('.').map_or(&*name, |(stem, _)| stem);
        keep(&app, stem, &text, &images, messages)
    })
    .await
}

fn keep(
    app: &App,
    name: &str,
    text: &str,
    images: &Album,
    messages: Messages,
) -> Result<Json<String>> {
    Ok(Json(app.library.create(name, text, images, messages).map_err(Rejection::for_host)?.id))
}

/// The board in the file with this name, with its pictures named by their content.
fn unpacked(name: &str, bytes: &[u8], m: Messages) -> std::result::Result<(String, Album), String> {
    let refusal = |error| archive::refusal(&error, &text::printable(name), m);
    let opened = archive::read(Cursor::new(bytes), name.as_ref());
    let mut packed = opened.transpose().map_err(refusal)?;
    let inner = packed.as_mut().map(Archive::board).transpose().map_err(refusal)?;
    let text = board_text(inner.as_deref().unwrap_or(bytes), m)?;
    let mut reading = Reading::of(&text);
    if let Some(packed) = &mut packed {
        reading = reading.with_images(|file| race_image::prepare(&packed.picture(file)?));
    } else if !picture::mentions(&reading.draft).is_empty() {
        return Err(tr!(m, "library-lacks-pictures"));
    }
    // The editor can mend a mistake in the rules, but not a file that is damaged or is no board.
    if packed.is_none() && reading.draft.has(Key::Finish) && !reading.problems.iter().any(is_fatal)
    {
        return Ok((text.clone(), Album::default()));
    }
    let renamed = named_by_content(&reading);
    let board = reading.board().map_err(|error| view::first_mistake(error.problems(), m))?;
    Ok((renamed, board.images))
}

/// The error is a sentence.
fn board_text(bytes: &[u8], messages: Messages) -> std::result::Result<String, String> {
    if board_file::is_too_large(bytes) && Foreign::of_bytes(bytes).is_none() {
        return Err(tr!(messages, "library-too-large", limit = FILE_MIB));
    }
    let text = text::decode(bytes).map_err(|_| match Foreign::of_bytes(bytes) {
        Some(kind) => view::what_else(kind, messages),
        None => tr!(messages, "library-not-text"),
    })?;
    if save::is_save(&text) {
        return Err(tr!(messages, "library-is-a-save"));
    }
    Ok(text)
}

pub async fn copy(
    State(app): Shared,
    Extension(messages): Language,
    entry: Entry,
) -> Result<Json<String>> {
    in_background(move || {
        let taken: Vec<_> = app.library.entries().iter().map(|one| one.name(messages)).collect();
        let name = naming::of_copy(&entry.name(messages), &taken, messages);
        let (text, images) = whole(&entry, messages)?;
        let text = naming::renamed(text, &name, messages).map_err(Denial::Refused)?;
        keep(&app, &name, &text, &images, messages)
    })
    .await
}

fn whole(entry: &Entry, messages: Messages) -> Result<(String, Album)> {
    entry.read(messages).and_then(|file| file.whole(messages)).map_err(Rejection::for_host)
}

/// The file keeps its name, so the board keeps its id.
pub async fn rename(
    State(app): Shared,
    Extension(messages): Language,
    entry: Entry,
    Json(Name { name }): Json<Name>,
) -> Result<Json<()>> {
    let rename =
        move || app.open_boards.rename(&entry, &name, messages).map_err(Rejection::for_host);
    in_background(rename).await.map(Json)
}

/// A board that has pictures comes as one archive.
pub async fn download(Extension(messages): Language, entry: Entry) -> Result<Response> {
    in_background(move || {
        let stem = library::file_stem(&entry.name(messages));
        let (text, images) = whole(&entry, messages)?;
        if images.is_empty() {
            return Ok(attachment(&format!("{stem}.toml"), "application/toml", text));
        }
        let packed = pack(text.as_bytes(), &images).map_err(Rejection::for_host)?;
        // Called a zip, it would be unpacked by Safari.
        Ok(attachment(&format!("{stem}.{ENDING}"), "application/octet-stream", packed))
    })
    .await
}

/// Answers with the id that the board has among the deleted ones.
pub async fn delete(
    State(app): Shared,
    Extension(messages): Language,
    entry: Entry,
) -> Result<Json<String>> {
    let delete = move || app.library.delete(&entry, messages).map_err(Rejection::for_host);
    Ok(Json(in_background(delete).await?.id))
}

pub async fn restore(
    State(app): Shared,
    Extension(messages): Language,
    Path(id): Path<String>,
) -> Result<Json<String>> {
    in_background(move || {
        let restored = app.library.restore(&id, messages).map_err(Rejection::for_host)?;
        Ok(Json(restored.ok_or(Denial::NotFound)?.id))
    })
    .await
}

/// Shows the folder of boards in the system's file manager.
pub async fn open_folder(Extension(messages): Language) -> Result<Json<()>> {
    let (done, outcome) = tokio::sync::oneshot::channel();
    // Some launchers return only when the window is closed, so this is no job for a shared thread.
    std::thread::spawn(|| {
        let open = |folder| std::fs::create_dir_all(&folder).and_then(|()| system::launch(folder));
        let _ = done.send(library::folder().and_then(open));
    });
    match tokio::time::timeout(LAUNCH, outcome).await {
        Ok(Ok(Err(_))) => Err(Denial::Refused(tr!(messages, "library-no-file-manager")).into()),
        _ => Ok(Json(())),
    }
}
