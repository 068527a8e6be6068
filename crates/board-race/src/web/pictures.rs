//! The latest pictures of boards, since a whole class asks for the same few.

use std::collections::VecDeque;

use axum::body::Bytes;
use race_app::view::{Picture, Shape};
use race_core::Board;
use termio::lang::{Lang, Messages};
use tokio::sync::Mutex;

use super::in_background;
use super::rejection::{Rejection, Result};

const CACHED_BYTES: usize = 4 << 20;

/// It holds them as JSON, and draws one at a time.
#[derive(Debug, Default)]
pub struct PictureCache(Mutex<VecDeque<(Key, Bytes)>>);

type Key = (Shape, Lang, Board);

impl PictureCache {
    pub async fn get(&self, board: Board, shape: Shape, messages: Messages) -> Result<Bytes> {
        let (mut cached, key) = (self.0.lock().await, (shape, messages.lang(), board.clone()));
        if let Some((_, json)) = cached.iter().find(|(its_key, _)| *its_key == key) {
            return Ok(json.clone());
        }
        let draw = move || serde_json::to_vec(&Picture::new(&board, shape, messages));
        let json = Bytes::from(in_background(move || draw().or(Err(Rejection::Failed))).await?);
        while cached.iter().map(|(_, json)| json.len()).sum::<usize>() > CACHED_BYTES {
            cached.pop_front();
        }
        cached.push_back((key, json.clone()));
        Ok(json)
    }
}
