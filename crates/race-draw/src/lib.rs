//! A board as a picture: its track alone, and pages to print, as SVG or as PDF.

#![cfg_attr(not(test), warn(clippy::disallowed_methods, clippy::disallowed_types))]

mod badge;
mod colors;
mod drawing;
mod paper;
mod question;
mod signs;
mod track;

pub use badge::{card_signs, signs, swatch};
pub use drawing::pdf::is_own_pdf;
pub use drawing::{FontFile, FontSource, Han, Icon, Wanted};
pub use paper::{Layout, ListEntry, MAX_FIELDS, Paper, Part, Print, Sheets, is_own_svg};
pub use track::jumps::jump_icon;
pub use track::{Track, Wallpaper};
