//! Builds in every file of the `boards` folder.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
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
