//! Packs Twemoji's pictures, each deflated by itself, which halves what they add to the program.

use std::path::PathBuf;
use std::{fs, io};

use race_core::board::emoji::{self, SELECTOR};
use twemoji_assets::svg::SvgTwemojiAsset;

/// A build script is not optimised, so a higher level of compression would take many seconds.
const FASTEST: u8 = 1;

/// Writes the pictures to `icons.bin`, and to `icons.rs` a sorted list of where each one is.
fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = PathBuf::from(std::env::var_os("OUT_DIR").unwrap_or_default());
    let (mut packed, mut index) = (Vec::new(), Vec::new());
    for emoji in emoji::all().map(emoji::Emoji::as_str) {
        // Twemoji's names keep the variation selectors in some emoji, and drop them in others.
        let bare = || SvgTwemojiAsset::from_emoji(&emoji.replace(SELECTOR, ""));
        if let Some(picture) = SvgTwemojiAsset::from_emoji(emoji).or_else(bare) {
            let start = packed.len();
            packed.extend(miniz_oxide::deflate::compress_to_vec(picture.as_bytes(), FASTEST));
            index.push((emoji, start, packed.len()));
        }
    }
    index.sort_unstable();
    fs::write(folder.join("icons.bin"), packed)?;
    fs::write(folder.join("icons.rs"), format!("&{index:?}"))
}
