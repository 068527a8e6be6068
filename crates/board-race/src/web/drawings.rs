//! The latest drawings of boards, since a whole class asks for the same few.

use std::collections::VecDeque;

use axum::body::Bytes;
use miniz_oxide::deflate::compress_to_vec_zlib;
use race_app::view::{Drawing, Shape};
use race_core::Board;
use termio::lang::{Lang, Messages};
use tokio::sync::Mutex;

use super::in_background;
use super::rejection::{Rejection, Result};

const CACHED_BYTES: usize = 4 << 20;
/// The quickest level of compression.
const LEVEL: u8 = 1;

/// It holds them as JSON, and draws one at a time.
#[derive(Debug, Default)]
pub struct DrawingCache(Mutex<VecDeque<(Key, DrawingJson)>>);

type Key = (Shape, Lang, Board);

/// A theme's scenery makes a drawing most of what a page fetches, so it is sent compressed.
#[derive(Debug, Clone)]
pub struct DrawingJson {
    pub plain: Bytes,
    pub deflated: Bytes,
}

impl DrawingCache {
    pub async fn get(&self, board: Board, shape: Shape, messages: Messages) -> Result<DrawingJson> {
        let (mut cached, key) = (self.0.lock().await, (shape, messages.lang(), board.clone()));
        if let Some((_, json)) = cached.iter().find(|(its_key, _)| *its_key == key) {
            return Ok(json.clone());
        }
        let json = in_background(move || {
            let drawing = Drawing::new(&board, shape, messages);
            let plain = serde_json::to_vec(&drawing).or(Err(Rejection::Failed))?;
            let deflated = compress_to_vec_zlib(&plain, LEVEL).into();
            Ok(DrawingJson { plain: plain.into(), deflated })
        })
        .await?;
        while cached.iter().map(|(_, json)| json.plain.len()).sum::<usize>() > CACHED_BYTES {
            cached.pop_front();
        }
        cached.push_back((key, json.clone()));
        Ok(json)
    }
}
