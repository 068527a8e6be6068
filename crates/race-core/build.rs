//! Builds in every file of the `boards` folder, and the emoji.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use emojis::Emoji;

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    list_emoji(&out)?;
    fs::write(out.join("boards.rs"), boards()?)
}

fn boards() -> io::Result<String> {
    // `boards` is a link to the workspace's folder, which `cargo package` turns into a copy.
    // A checkout without links, as on Windows, has a text file in its place.
    let folder = if Path::new("boards").is_dir() { "boards" } else { "../../boards" };
    println!("cargo::rerun-if-changed={folder}");

    let mut boards = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let file_name = path.file_name().unwrap_or_default().to_string_lossy();
        if let Some(name) = file_name.strip_suffix(".toml") {
            boards.push((name.to_owned(), fs::read_to_string(&path)?));
        }
    }
    boards.sort();
    Ok(format!("const BOARDS: &[(&str, &str)] = &{boards:?};"))
}

/// Writes `emoji.txt`, with a line for each emoji and its names, and `emoji.rs`: where lines start.
///
/// The `emojis` crate's own tables hold some 40,000 pointers, and the loader would have to
/// relocate them at every start of the program.
fn list_emoji(folder: &Path) -> io::Result<()> {
    let tones = emojis::iter().filter_map(Emoji::skin_tones).flatten();
    let mut all: Vec<_> = emojis::iter().chain(tones).collect();
    // They are looked up without the selectors that ask for a symbol to be shown as a picture.
    all.sort_by_cached_key(|emoji| emoji.as_str().replace('\u{fe0f}', ""));
    all.dedup();

    let (mut lines, mut starts) = (String::new(), Vec::new());
    for emoji in all {
        starts.push(lines.len());
        let columns = [emoji.as_str(), emoji.name()].into_iter().chain(emoji.shortcodes());
        lines += &(columns.collect::<Vec<_>>().join("\t") + "\n");
    }
    fs::write(folder.join("emoji.txt"), lines)?;
    fs::write(folder.join("emoji.rs"), format!("&{starts:?}"))
}
