//! Keeping files so that a kill, a full disk or a second copy of a program loses nothing.

mod lock;
mod temporary;
mod write;

use std::path::PathBuf;
use std::{env, io};

use etcetera::BaseStrategy;

pub use lock::Lock;
pub use write::write_atomically;

/// The program's folder among the user's data. It may not exist yet.
pub fn data_dir(program: &str) -> io::Result<PathBuf> {
    // etcetera reads this variable too, but first insists on a home folder.
    let folder = match env::var_os("XDG_DATA_HOME").map(PathBuf::from) {
        Some(folder) if cfg!(unix) && folder.is_absolute() => folder,
        _ => etcetera::choose_base_strategy().map_err(io::Error::other)?.data_dir(),
    };
    Ok(folder.join(program))
}

/// Raises the limit on open files to `count`, as far as the system lets it.
pub fn allow_open_files(#[cfg_attr(not(unix), expect(unused_variables))] count: u64) {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, getrlimit, setrlimit};
        let mut limit = getrlimit(Resource::Nofile);
        let wanted = count.min(limit.maximum.unwrap_or(count));
        limit.current = limit.current.map(|current| current.max(wanted));
        // If this fails, the program still works with fewer files or connections at once.
        let _ = setrlimit(Resource::Nofile, limit);
    }
}
