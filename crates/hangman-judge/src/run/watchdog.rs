//! Killing the solution even if the judge is killed outright, and so has no chance to.
//!
//! A shell reads the id of each run's process group from a pipe. The pipe closes when the judge
//! ends in any way, and the shell then kills the group that it was last told of.

use std::io::Write;
use std::os::unix::process::CommandExt;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::LazyLock;

use rustix::process::Pid;

const SCRIPT: &str =
    r#"group=; while read -r id; do group=$id; done; [ -z "$group" ] || kill -s KILL -- "-$group""#;

/// `None` on a system without a shell, where the tests go on unguarded.
static PIPE: LazyLock<Option<ChildStdin>> = LazyLock::new(|| {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", SCRIPT]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    // In a group of its own, it outlives a signal to the whole of the judge's group.
    shell.process_group(0).spawn().ok()?.stdin
});

/// Starts the shell, unless it runs already.
pub fn start() {
    LazyLock::force(&PIPE);
}

/// Names the group to kill. A group that has ended must be taken back, since its id may be reused.
pub fn watch(group: Option<Pid>) {
    let line = group.map_or("\n".into(), |id| format!("{id}\n"));
    if let Some(mut pipe) = PIPE.as_ref() {
        let _ = pipe.write_all(line.as_bytes());
    }
}
