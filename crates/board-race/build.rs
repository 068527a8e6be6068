//! Builds in every file of the `boards` folder.

use std::path::Path;
use std::{env, fs, io};

#[cfg(feature = "headless")]
#[path = "build/icons.rs"]
mod icons;

fn main() -> io::Result<()> {
    #[cfg(feature = "headless")]
    icons::pack()?;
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
    let code = format!("const BOARDS: &[(&str, &str)] = &{boards:?};");
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("boards.rs"), code)
}
