//! Stores a file as another user, and on file systems that lack something. This test binary is the
//! program. A test that needs root or `strace` says so, and is skipped, where it has none.
#![cfg(test)]
#![cfg(target_os = "linux")]

use std::env;
use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;
use termio::store::{self, Lock};

const PLAY_THE_PROGRAM: &str = "TERMIO_PLAY_THE_PROGRAM";
/// Users that have no entry in `passwd`, and so no home but `XDG_DATA_HOME`.
const OLA: u32 = 54_321;
const JAN: u32 = 54_322;

/// A data folder that anyone may write, with the file `game/save` in it.
struct Data(TempDir);

impl Data {
    fn new(mode: u32) -> Self {
        let data = Self(tempfile::tempdir().unwrap());
        let folder = data.0.path().join("game");
        fs::create_dir(&folder).unwrap();
        fs::write(data.save(), "old").unwrap();
        for (path, mode) in [(data.0.path(), 0o755), (&folder, 0o777), (&data.save(), mode)] {
            fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
        }
        data
    }

    fn save(&self) -> PathBuf {
        self.0.path().join("game/save")
    }

    /// Whether the program reported success, and what the file then holds.
    fn run(&self, mut program: Command) -> (bool, String) {
        program.args(["--exact", "a_save_keeps_its_permissions"]).env(PLAY_THE_PROGRAM, "1");
        program.env_remove("HOME").env("XDG_DATA_HOME", self.0.path()).current_dir(&self.0);
        let status = program.output().unwrap().status;
        (status.success(), fs::read_to_string(self.save()).unwrap())
    }

    fn owner_and_mode(&self) -> (u32, u32) {
        let metadata = fs::metadata(self.save()).unwrap();
        (metadata.uid(), metadata.mode() & 0o777)
    }
}

/// Through `/proc`, since the user may have no right to the build folder.
fn as_user(user: u32) -> Command {
    let mut program = Command::new("/proc/self/exe");
    program.uid(user).gid(user);
    program
}

/// `fault` is like `fsync:error=EIO`.
fn with_fault(fault: &str) -> Command {
    let mut strace = Command::new("strace");
    strace.args(["-f", "-e", &format!("inject={fault}")]).arg(env::current_exe().unwrap());
    strace
}

fn lacks_root() -> bool {
    is_skipped("root", rustix::process::geteuid().is_root())
}

fn lacks_strace() -> bool {
    let status = Command::new("strace").arg("true").stderr(Stdio::null()).status();
    is_skipped("strace", status.is_ok_and(|status| status.success()))
}

fn is_skipped(need: &str, is_met: bool) -> bool {
    if !is_met {
        writeln!(io::stderr(), "Skipped: this test needs {need}.").unwrap();
    }
    !is_met
}

#[test]
fn a_save_keeps_its_permissions() {
    if env::var_os(PLAY_THE_PROGRAM).is_some() {
        let folder = store::data_dir("game").unwrap();
        let _lock = Lock::wait(&folder.join("lock")).unwrap();
        return store::write_atomically(&folder.join("save"), b"newer").unwrap();
    }
    for mode in [0o600, 0o666] {
        let data = Data::new(mode);
        assert_eq!(data.run(Command::new(env::current_exe().unwrap())), (true, "newer".into()));
        assert_eq!(data.owner_and_mode().1, mode);
    }
}

#[test]
fn a_file_system_may_lack_permissions_syncing_or_locks_but_a_failed_sync_keeps_the_old_file() {
    if lacks_strace() {
        return;
    }
    for (fault, content) in [
        ("fchmod:error=EPERM", "newer"),
        ("fchmod:error=EOPNOTSUPP", "newer"),
        ("fsync:error=EINVAL", "newer"),
        ("fsync:error=EOPNOTSUPP", "newer"),
        ("flock:error=ENOLCK", "newer"),
        ("fsync:error=EIO", "old"),
        ("fsync:error=ENOSPC", "old"),
    ] {
        let data = Data::new(0o600);
        assert_eq!(data.run(with_fault(fault)), (content == "newer", content.into()), "{fault}");
        assert_eq!(data.owner_and_mode().1, 0o600, "{fault}");
    }
}

#[test]
fn an_overwrite_that_fails_half_way_leaves_the_new_content_beside_the_file() {
    if lacks_strace() {
        return;
    }
    let data = Data::new(0o644);
    fs::hard_link(data.save(), data.0.path().join("link")).unwrap();
    assert!(!data.run(with_fault("ftruncate:error=EIO")).0);
    let mut paths =
        fs::read_dir(data.0.path().join("game")).unwrap().map(|file| file.unwrap().path());
    let copy = paths.find(|path| path.to_string_lossy().contains("/save.new-")).unwrap();
    assert_eq!(fs::read_to_string(copy).unwrap(), "newer");
}

#[test]
fn another_users_file_is_written_only_if_they_allow_it_and_stays_theirs() {
    if lacks_root() {
        return;
    }
    for (user, mode, content) in
        [(OLA, 0o644, "newer"), (JAN, 0o644, "old"), (JAN, 0o666, "newer"), (0, 0o644, "newer")]
    {
        let data = Data::new(mode);
        chown(data.save(), Some(OLA), Some(OLA)).unwrap();
        assert_eq!(data.run(as_user(user)), (content == "newer", content.into()));
        assert_eq!(data.owner_and_mode(), (OLA, mode));
    }
}
