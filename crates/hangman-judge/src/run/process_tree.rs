//! A child process that is killed with all its descendants when it is dropped.

use std::io;
use std::process::{Child, Command, ExitStatus};
use std::time::Instant;

use wait4::{ResUse, Wait4};

use super::meter::{self, Meter, SAMPLE_INTERVALS, Sample};
use super::usage::Usage;
pub use platform::Group;
#[cfg(target_os = "linux")]
pub use platform::{children_of, threads_of};

pub struct ProcessTree {
    /// `None` once it has exited, since another process may then be given its id.
    root: Option<Child>,
    /// Kills the descendants on drop, which comes after the root is killed.
    group: Group,
    pub usage: Usage,
    meter: Meter,
    started_at: Instant,
    sampled_at: Instant,
}

impl ProcessTree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let (root, group) = platform::spawn(command)?;
        let (usage, meter, now) = (Usage::default(), Meter::default(), Instant::now());
        Ok(Self { root: Some(root), group, usage, meter, started_at: now, sampled_at: now })
    }

    /// Brings the usage up to date, and gives the status of the first process if it has just exited.
    pub fn poll(&mut self) -> io::Result<Option<ExitStatus>> {
        // Early samples come closer together, so that a short run is measured too.
        let interval =
            (self.started_at.elapsed() / 4).clamp(SAMPLE_INTERVALS.start, SAMPLE_INTERVALS.end);
        if self.sampled_at.elapsed() >= interval {
            let sample = self.meter.sample(&self.group);
            self.record(sample);
        }
        let Some(root) = &mut self.root else { return Ok(None) };
        let Some(ResUse { status, rusage }) = root.try_wait4()? else { return Ok(None) };
        self.root = None;
        // The system's own record catches what came after the last sample.
        let memory = if rusage.maxrss > meter::inherited_peak() { rusage.maxrss } else { 0 };
        self.record(Sample { memory, cpu_time: rusage.utime + rusage.stime, is_awake: true });
        Ok(Some(status))
    }

    fn record(&mut self, sample: Sample) {
        let now = Instant::now();
        self.usage.record(sample, now - self.sampled_at);
        self.sampled_at = now;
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
    use std::path::PathBuf;
    use std::process::{Child, Command};
    use std::{fs, io};

    use rustix::process::{self, Pid, Signal, WaitOptions};

    use crate::run::watchdog;

    pub struct Group {
        pub id: Pid,
        /// Children that are not the solution's, such as the watchdog or a shell's `2> >(tee log)`.
        earlier_children: Vec<Pid>,
    }

    pub fn spawn(command: &mut Command) -> io::Result<(Child, Group)> {
        // Where this is refused, the process group still covers all but daemons.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));

        watchdog::start();
        let earlier_children = children_of(process::getpid());
        let child = command.process_group(0).spawn()?;
        let group = Group { id: Pid::from_child(&child), earlier_children };
        watchdog::watch(Some(group.id));
        Ok((child, group))
    }

    impl Drop for Group {
        fn drop(&mut self) {
            // This fails if the group is already empty.
            let _ = process::kill_process_group(self.id, Signal::KILL);
            watchdog::watch(None);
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

    /// The folders of the process's threads. There are none on systems without Linux's `/proc`.
    pub fn threads_of(pid: Pid) -> impl Iterator<Item = PathBuf> {
        let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
        threads.map(|thread| thread.path())
    }

    /// The children of all the process's threads.
    pub fn children_of(parent: Pid) -> Vec<Pid> {
        let read = |thread: PathBuf| fs::read_to_string(thread.join("children")).ok();
        let list: String = threads_of(parent).filter_map(read).collect();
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
