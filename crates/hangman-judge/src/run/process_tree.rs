//! A child process that is killed with all its descendants when it is dropped.

use std::io;
use std::process::{Child, Command, ExitStatus};
use std::time::Instant;

use wait4::Wait4;

use super::memory;
pub use platform::Group;
#[cfg(target_os = "linux")]
pub use platform::children_of;

pub struct ProcessTree {
    /// `None` once it has exited, since another process may then be given its id.
    root: Option<Child>,
    /// Kills the descendants on drop, which comes after the root is killed.
    group: Group,
    /// The most bytes that the processes have been seen to hold.
    pub peak_memory: u64,
    sampled_at: Instant,
}

impl ProcessTree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let (root, group) = platform::spawn(command)?;
        Ok(Self { root: Some(root), group, peak_memory: 0, sampled_at: Instant::now() })
    }

    /// Measures the memory, and gives the status of the first process if it has just exited.
    pub fn poll(&mut self) -> io::Result<Option<ExitStatus>> {
        if self.sampled_at.elapsed() >= memory::SAMPLE_INTERVAL {
            self.peak_memory = self.peak_memory.max(memory::in_use(&self.group));
            self.sampled_at = Instant::now();
        }
        let Some(root) = &mut self.root else { return Ok(None) };
        let Some(ended) = root.try_wait4()? else { return Ok(None) };
        self.root = None;
        // The system's own record catches a peak that came after the last sample.
        self.peak_memory = self.peak_memory.max(memory::peak_at_exit(ended.rusage.maxrss));
        Ok(Some(ended.status))
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        if let Some(root) = &mut self.root
            && root.kill().is_ok()
        {
            let _ = root.wait();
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
        pub id: Pid,
        /// Children that are not the solution's, such as a shell's `2> >(tee log)`.
        earlier_children: Vec<Pid>,
    }

    pub fn spawn(command: &mut Command) -> io::Result<(Child, Group)> {
        // Where this is refused, the process group still covers all but daemons.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));

        let earlier_children = children_of(process::getpid());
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
        /// The solution's processes that are children of the judge: the first one, and the orphans.
        pub fn roots(&self) -> Vec<Pid> {
            let mut roots = children_of(process::getpid());
            roots.retain(|pid| !self.earlier_children.contains(pid));
            roots
        }

        /// Returns how many it killed.
        fn kill_orphans(&self) -> usize {
            let mut orphans = self.roots();
            orphans.retain(|&pid| process::kill_process(pid, Signal::KILL).is_ok());
            orphans.retain(|&pid| process::waitpid(Some(pid), WaitOptions::empty()).is_ok());
            orphans.len()
        }
    }

    /// The children of all the process's threads. Empty on systems without Linux's `/proc`.
    pub fn children_of(parent: Pid) -> Vec<Pid> {
        let threads = fs::read_dir(format!("/proc/{parent}/task")).into_iter().flatten().flatten();
        let read = |thread: fs::DirEntry| fs::read_to_string(thread.path().join("children")).ok();
        let list: String = threads.filter_map(read).collect();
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
