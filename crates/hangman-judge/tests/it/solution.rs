//! Building `examples/solution.rs`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

/// Built here because Cargo does not build examples for a single test target or a benchmark.
pub static SOLUTION: LazyLock<PathBuf> = LazyLock::new(|| {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/solution.rs");
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    // Each test may be a process of its own, so the program is kept for as long as its source is.
    let mut hasher = DefaultHasher::new();
    [include_str!("../../examples/solution.rs"), include_str!("model.rs")].hash(&mut hasher);
    let name = format!("hang-solution-{:x}{}", hasher.finish(), env::consts::EXE_SUFFIX);
    if folder.join(&name).exists() {
        return folder.join(name);
    }

    // Another test process may be running the program, so it is replaced by a rename.
    let scratch = tempfile::tempdir_in(folder).expect("a writable target folder");
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "-O", "-o"]).arg(scratch.path().join(&name)).arg(source);
    assert!(rustc.status().expect("rustc starts").success());
    fs::rename(scratch.path().join(&name), folder.join(&name)).expect("a writable target folder");
    folder.join(name)
});
