//! Words for the author's own pictures.

use race_core::Question;
use race_core::board::limits;
use race_core::board::picture::Picture;
use race_core::validate::problem::PictureFault;
use termio::lang::Messages;
use termio::text::printable;
use termio::{tr, width};

use super::{given_text, multiline};

/// What a picture shows, for a screen reader.
pub fn description(picture: &Picture, m: Messages) -> String {
    given_text(picture.description.as_ref(), m).unwrap_or_else(|| tr!(m, "picture-undescribed"))
}

/// `[Picture: a cake]`, where the picture itself cannot be shown.
pub fn picture(picture: &Picture, m: Messages) -> String {
    match given_text(picture.description.as_ref(), m) {
        Some(description) => {
            format!("[{}]", tr!(m, "picture-described", description = description))
        }
        None => some_picture(m),
    }
}

/// `[Picture]`
pub(super) fn some_picture(m: Messages) -> String {
    format!("[{}]", tr!(m, "picture-undescribed"))
}

/// A text under the words for its picture, if it has one.
pub fn with_picture(text: &str, above: Option<&Picture>, m: Messages) -> String {
    match above.map(|above| picture(above, m)) {
        Some(picture) if text.is_empty() => picture,
        Some(picture) => format!("{picture}\n{text}"),
        None => text.to_owned(),
    }
}

/// What a question asks, where its picture cannot be shown.
pub fn ask(question: &Question, m: Messages) -> String {
    with_picture(&multiline(question.ask(), m), question.picture.as_deref(), m)
}

/// Why the picture in a file cannot be used, and what to do about it.
pub fn picture_fault(file: &str, fault: &PictureFault, m: Messages) -> String {
    let file = width::truncate(&printable(file), 80);
    match fault {
        PictureFault::Unnamed => tr!(m, "picture-unnamed"),
        PictureFault::Outside => tr!(m, "picture-outside", file = file),
        PictureFault::OnTheWeb => tr!(m, "picture-on-the-web", file = file),
        PictureFault::Missing => tr!(m, "picture-missing", file = file),
        PictureFault::Unreadable(cause) => {
            tr!(m, "picture-unreadable", file = file, cause = cause.as_str())
        }
        PictureFault::OtherFormat => tr!(m, "picture-other-format", file = file),
        PictureFault::Damaged => tr!(m, "picture-damaged", file = file),
        PictureFault::TooLarge => {
            tr!(m, "picture-too-large", file = file, limit = limits::PICTURE_MIB)
        }
        PictureFault::TooManyPixels(width, height) => {
            tr!(m, "picture-too-many-pixels", file = file, size = format!("{width} × {height}"))
        }
        PictureFault::TooMany => tr!(m, "picture-too-many", file = file, limit = limits::ALBUM_MIB),
    }
}
