//! The author's own pictures on a page, and which of them a guest may be sent.

use race_core::board::picture::{Image, Picture};
use race_core::{Board, Event, Game, Source};
use race_words as words;
use serde::Serialize;
use termio::lang::Messages;

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ImageView {
    /// What the page asks for, which tells nothing of the file that the author named. A save that
    /// has lost its pictures has none.
    name: Option<String>,
    width: u32,
    height: u32,
    description: String,
}

impl ImageView {
    pub fn new(picture: &Picture, image: Option<&Image>, messages: Messages) -> Self {
        let (width, height) = image.map_or((0, 0), |image| (image.width, image.height));
        let (name, description) =
            (image.map(|image| image.name.clone()), words::description(picture, messages));
        Self { name, width, height, description }
    }

    pub fn of(board: &Board, picture: Option<&Picture>, messages: Messages) -> Option<Self> {
        picture.map(|picture| Self::new(picture, board.image(picture), messages))
    }
}

/// The image with this name, if it is in plain sight or the game has come to it.
pub fn shown_image<'a>(game: &'a Game, name: &str) -> Option<&'a Image> {
    let board = game.board();
    let image = board.images.named(name)?;
    let of_question = |source: Source| board.question(source)?.picture.as_deref();
    let of_event = |event: Event| match event {
        Event::Arrived { field, .. } => board.field(field)?.picture.as_deref(),
        Event::Dealt { source, .. } => board.card(source)?.picture.as_deref(),
        Event::Asked { source } | Event::Answered { source, .. } => of_question(source),
        _ => None,
    };
    let mut shown = (board.pawns.iter().chain(&board.background))
        .chain(board.fields().filter_map(|(_, field)| field.open_picture()))
        .chain(game.waiting_at().and_then(of_question))
        .chain(game.history().rev().flatten().filter_map(of_event));
    shown.any(|picture| board.image(picture) == Some(image)).then_some(image)
}
