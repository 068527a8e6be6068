//! Lists every emoji in one text. The `emojis` crate's own tables hold some 40,000 pointers, and
//! the loader would have to relocate them at every start of the program.

use std::path::Path;
use std::{fs, io};

use emojis::Emoji;

/// The emoji without the selectors that ask for a symbol to be shown as a picture.
pub fn bare(emoji: &Emoji) -> String {
    emoji.as_str().replace('\u{fe0f}', "")
}

/// Every emoji in every skin tone, in the order of their [`bare`] forms.
pub fn all() -> Vec<&'static Emoji> {
    let tones = emojis::iter().filter_map(Emoji::skin_tones).flatten();
    let mut all = Vec::from_iter(emojis::iter().chain(tones));
    all.sort_by_cached_key(|emoji| bare(emoji));
    all.dedup();
    all
}

/// Writes `emoji.txt`, with a line for each emoji and its names, and `emoji.rs`: where lines start.
pub fn list(folder: &Path) -> io::Result<()> {
    let (mut lines, mut starts) = (String::new(), Vec::new());
    for emoji in all() {
        starts.push(lines.len());
        let columns = [emoji.as_str(), emoji.name()].into_iter().chain(emoji.shortcodes());
        lines += &(Vec::from_iter(columns).join("\t") + "\n");
    }
    fs::write(folder.join("emoji.txt"), lines)?;
    fs::write(folder.join("emoji.rs"), format!("&{starts:?}"))
}
