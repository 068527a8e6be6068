//! The latest print, since the print screen asks for its pages one by one.

use std::sync::Arc;

use race_core::Board;
use race_draw::{Layout, Paper, Part, Print, Sheets};
use termio::lang::{Lang, Messages};
use tokio::sync::Mutex;

use super::in_background;
use super::rejection::{Rejection, Result};
use crate::storage::fonts::SystemFonts;

/// It sets one print at a time, so that printing leaves threads for the game.
#[derive(Default)]
pub struct PrintCache(Mutex<Option<Arc<Printed>>>);

pub struct Printed {
    pub board: Board,
    setting: (Paper, Sheets, Lang),
    /// It tells this print from any other.
    pub edition: u32,
    /// The pupils' pages and the teacher's.
    pub parts: [Print; 2],
}

impl PrintCache {
    pub async fn get(
        &self,
        board: Board,
        paper: Paper,
        sheets: Sheets,
        messages: Messages,
    ) -> Result<Arc<Printed>> {
        let (mut latest, setting) = (self.0.lock().await, (paper, sheets, messages.lang()));
        if let Some(same) =
            latest.as_ref().filter(|last| last.setting == setting && last.board == board)
        {
            return Ok(Arc::clone(same));
        }
        let printed = in_background(move || {
            let fonts = SystemFonts::default();
            let print = |part| {
                Print::new(&board, Layout { paper, sheets, part }, fonts.clone(), messages)
                    .map_err(Rejection::for_host)
            };
            let parts = [print(Part::Pupils)?, print(Part::Teacher)?];
            Ok(Arc::new(Printed { board, setting, edition: getrandom::u32()?, parts }))
        });
        Ok(Arc::clone(latest.insert(printed.await?)))
    }
}
