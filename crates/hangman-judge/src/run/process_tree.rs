//! A child process that is killed with all its descendants when it is dropped.

use std::io;
use std::process::{Child, Command, ExitStatus};

pub struct ProcessTree {
    root: Child,
    /// Kills the descendants on drop, which comes after the root is killed.
    _group: platform::Group,
}

impl ProcessTree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let (root, group) = platform::spawn(command)?;
        Ok(Self { root, _group: group })
    }

    /// The status of the first process, if it has exited.
    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.root.try_wait()
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        if self.root.kill().is_ok() {
            let _ = self.root.wait();
        }
    }
}

/// A process group. On Linux the judge is also a child subreaper: it inherits the orphans among
/// its descendants, so it can find those that left the group.
#[cfg(unix)]
mod platform {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::{fs, io};

    use rustix::process::{self, Pid, Signal, WaitOptions};

    pub struct Group {
        id: Pid,
        /// Children that are not the solution's, such as a shell's `2> >(tee log)`.
        earlier_children: Vec<Pid>,
    }

    pub fn spawn(command: &mut Command) -> io::Result<(Child, Group)> {
        // Where this is refused, the process group still covers all but daemons.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));

        let earlier_children = children();
        let child = command.process_group(0).spawn()?;
        let group = Group { id: Pid::from_child(&child), earlier_children };
        Ok((child, group))
    }

    impl Drop for Group {
        fn drop(&mut self) {
            // This fails if the group is already empty.
            let _ = process::kill_process_group(self.id, Signal::KILL);
            // Killing an orphan makes orphans of its own children.
            while self.kill_orphans() > 0 {}
        }
    }

    impl Group {
        /// Returns how many it killed.
        fn kill_orphans(&self) -> usize {
            let mut orphans = children();
            orphans.retain(|pid| !self.earlier_children.contains(pid));
            orphans.retain(|&pid| process::kill_process(pid, Signal::KILL).is_ok());
            orphans.retain(|&pid| process::waitpid(Some(pid), WaitOptions::empty()).is_ok());
            orphans.len()
        }
    }

    /// The children of the main thread. Empty on systems without Linux's `/proc`.
    fn children() -> Vec<Pid> {
        let list = fs::read_to_string("/proc/thread-self/children").unwrap_or_default();
        list.split_whitespace().filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).collect()
    }
}

/// A job object, which kills its processes when its handle is closed.
#[cfg(windows)]
mod platform {
    use std::io;
    use std::os::windows::io::AsRawHandle;
    use std::process::{Child, Command};

    use win32job::ExtendedLimitInfo;
    pub use win32job::Job as Group;

    pub fn spawn(command: &mut Command) -> io::Result<(Child, Group)> {
        let job =
            Group::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let child = command.spawn()?;
        // This fails if the child has already exited.
        let _ = job.assign_process(child.as_raw_handle() as isize);
        Ok((child, job))
    }
}
