//! Packs Twemoji's pictures, each deflated by itself, which halves what they add to the program.

use std::path::PathBuf;
use std::{env, fs, io};

use twemoji_assets::svg::SvgTwemojiAsset;

/// Asks for a symbol to be shown as an emoji.
const EMOJI_SELECTOR: char = '\u{fe0f}';
/// A build script is not optimised, so a better level would take many seconds.
const FASTEST: u8 = 1;

/// Writes `icons.bin`, and `icons.rs`: each emoji, in order, with its range in the other.
pub fn pack() -> io::Result<()> {
    let tones = emojis::iter().filter_map(|emoji| emoji.skin_tones()).flatten();
    let mut all = Vec::from_iter(emojis::iter().chain(tones).map(|emoji| emoji.as_str()));
    all.sort_unstable();
    all.dedup();

    let (mut packed, mut index) = (Vec::new(), String::new());
    for emoji in all {
        // Twemoji's names keep the selectors in some emoji, and drop them in others.
        let bare = || SvgTwemojiAsset::from_emoji(&emoji.replace(EMOJI_SELECTOR, ""));
        let Some(picture) = SvgTwemojiAsset::from_emoji(emoji).or_else(bare) else { continue };
        let start = packed.len();
        packed.extend(miniz_oxide::deflate::compress_to_vec(picture.as_bytes(), FASTEST));
        index += &format!("({emoji:?}, {start}..{}),\n", packed.len());
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(folder.join("icons.bin"), packed)?;
    fs::write(folder.join("icons.rs"), format!("&[{index}]"))
}
