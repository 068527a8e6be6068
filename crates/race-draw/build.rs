//! Packs Twemoji's pictures, each deflated by itself, which halves what they add to the program.

use std::path::PathBuf;
use std::{fs, io};

use race_core::board::emoji::Emoji;
use twemoji_assets::svg::SvgTwemojiAsset;

/// A build script is not optimised, so a higher level of compression would take many seconds.
const FASTEST: u8 = 1;

/// Writes the pictures to `icons.bin`, and the offsets of their ends to `icons.rs`, after a 0.
fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = PathBuf::from(std::env::var_os("OUT_DIR").unwrap_or_default());
    let (mut packed, mut bounds) = (Vec::new(), vec![0]);
    for emoji in Emoji::all() {
        // Twemoji's names keep the variation selectors in some emoji, and drop them in others.
        let bare = || SvgTwemojiAsset::from_emoji(&emoji.as_str().replace('\u{fe0f}', ""));
        if let Some(picture) = SvgTwemojiAsset::from_emoji(emoji.as_str()).or_else(bare) {
            packed.extend(miniz_oxide::deflate::compress_to_vec(picture.as_bytes(), FASTEST));
        }
        bounds.push(packed.len());
    }
    fs::write(folder.join("icons.bin"), packed)?;
    fs::write(folder.join("icons.rs"), format!("&{bounds:?}"))
}
