//! Packs Twemoji's pictures, each deflated by itself, which halves what they add to the program.

use std::path::Path;
use std::{fs, io};

use twemoji_assets::svg::SvgTwemojiAsset;

use crate::emoji;

/// A build script is not optimised, so a better level would take many seconds.
const FASTEST: u8 = 1;

/// Writes `icons.bin`, and `icons.rs`: where each emoji's picture starts, and where the last ends.
pub fn pack(folder: &Path) -> io::Result<()> {
    let (mut packed, mut bounds) = (Vec::new(), vec![0]);
    for emoji in emoji::all() {
        // Twemoji's names keep the selectors in some emoji, and drop them in others.
        let bare = || SvgTwemojiAsset::from_emoji(&emoji::bare(emoji));
        if let Some(picture) = SvgTwemojiAsset::from_emoji(emoji.as_str()).or_else(bare) {
            packed.extend(miniz_oxide::deflate::compress_to_vec(picture.as_bytes(), FASTEST));
        }
        bounds.push(packed.len());
    }
    fs::write(folder.join("icons.bin"), packed)?;
    fs::write(folder.join("icons.rs"), format!("&{bounds:?}"))
}
