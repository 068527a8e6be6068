//! Saves, board files and printed pages.

pub mod archive;
pub mod autosave;
pub mod board_file;
pub mod fonts;
pub mod library;
pub mod pages;
pub mod pictures;
pub mod question_file;
pub mod recovery;
pub mod save_target;
pub mod saves;
pub mod shell;

use std::fs::File;
use std::path::Path;

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Opens a file to look into it. A pipe is left alone, as that would use up what it holds.
fn open_regular(path: &Path) -> Option<File> {
    path.is_file().then(|| File::open(path).ok())?
}

/// FNV-1a. Recovery copies and the ids of boards store it, so no release may change it.
fn fingerprint(bytes: &[u8]) -> String {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fingerprints_are_the_published_fnv_1a_values() {
        assert_eq!(fingerprint(b""), "cbf29ce484222325");
        assert_eq!(fingerprint(b"foobar"), "85944171f73967e8");
    }
}
