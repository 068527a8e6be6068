//! A game whose board has been edited since it began.

use std::sync::Arc;

use axum::extract::State;
use axum::{Extension, Json};
use race_app::room::{Caller, ClassSettings, Denial};
use race_core::Board;
use termio::lang::Messages;

use super::{Language, Shared};
use crate::storage::autosave::{Autosave, SavedSession};
use crate::web::rejection::Result;
use crate::web::{App, in_background};

pub async fn is_outdated(State(app): Shared, Extension(messages): Language) -> Result<Json<bool>> {
    Ok(Json(newer_board(&app, messages).await?.is_some()))
}

/// Starts the rematch on the newer board, if there is one, and says whether there was.
pub async fn start(
    app: &Arc<App>,
    caller: &Caller,
    revision: u64,
    messages: Messages,
) -> Result<bool> {
    caller.must_be_host()?;
    let Some(board) = newer_board(app, messages).await? else { return Ok(false) };
    app.in_room(move |live| {
        let old = live.room().game()?;
        if old.revision() != revision || !old.session().is_over() {
            return Err(Denial::Stale.into());
        }
        let session = SavedSession::new(old.game().rematch_on(board), Autosave::DataFolder);
        let settings = ClassSettings { paused: false, ..live.room().settings() };
        live.start_again(session, settings).map(|()| true)
    })
    .await
}

/// The game's board as its file has it now, if that differs and can be played.
async fn newer_board(app: &Arc<App>, messages: Messages) -> Result<Option<Board>> {
    let (id, old) = app.in_room(|live| Ok((live.board_id(), live.game()?.board().clone()))).await?;
    let app = Arc::clone(app);
    let now = move || app.library.find(&id?).ok()?.board(messages).ok();
    in_background(move || Ok(now().filter(|now| *now != old))).await
}
