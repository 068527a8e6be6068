//! A board as a picture: its track alone, and pages to print, as SVG or as PDF.

mod badge;
mod drawing;
mod marks;
mod paper;
mod question;
mod signs;
mod track;

pub use badge::{card_signs, signs, swatch};
pub use drawing::Icon;
pub use drawing::pdf::CREATOR;
pub use paper::{Layout, MAX_FIELDS, Paper, Print, Sheets, signature};
pub use track::Track;
