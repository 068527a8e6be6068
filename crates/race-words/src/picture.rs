//! Words for the author's own pictures.

use race_core::board::limits;
use race_core::validate::problem::PictureFault;
use termio::lang::Messages;
use termio::text::printable;
use termio::{tr, width};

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
