//! Reading from the system what a solution's processes use.
//!
//! Only resident memory counts. A limit on address space, such as `ulimit -v`, would stop Java and
//! the sanitizers, which reserve gigabytes that they never touch.

use std::time::Duration;

pub use platform::{BUSY_DIVISOR, Meter, SAMPLE_INTERVALS, inherited_peak};

/// The solution's processes at one moment, added together.
#[derive(Clone, Copy, Default)]
pub struct Sample {
    /// The bytes that they hold, or the peak of one of them if that is more.
    pub memory: u64,
    pub cpu_time: Duration,
    /// Whether they are running or waiting for the machine, and so not asleep. Only Linux tells
    /// that. Elsewhere it is assumed while every processor is busy.
    pub is_awake: bool,
}

#[cfg(target_os = "linux")]
mod platform {
    use std::fs;
    use std::ops::Range;
    use std::path::Path;
    use std::time::Duration;

    use rustix::process::{Pid, getpid};

    use super::Sample;
    use crate::run::process_tree::{Group, children_of, threads_of};

    pub const SAMPLE_INTERVALS: Range<Duration> = Duration::ZERO..Duration::from_millis(5);
    pub const BUSY_DIVISOR: u32 = 100;
    /// The unit of the times in `/proc`.
    const TICK: Duration = Duration::from_millis(10);

    #[derive(Default)]
    pub struct Meter {}

    impl Meter {
        pub fn sample(&mut self, group: &Group) -> Sample {
            let (mut sample, mut peak) = (Sample::default(), 0);
            let mut unvisited = group.roots();
            // Some kernels do not list children, but the first process is always known.
            if unvisited.is_empty() {
                unvisited.push(group.id);
            }
            while let Some(pid) = unvisited.pop() {
                let [resident, swapped, most] = status(pid, ["VmRSS:", "VmSwap:", "VmHWM:"]);
                sample.memory += resident + swapped;
                peak = peak.max(most);
                sample.cpu_time += cpu_time(pid);
                sample.is_awake |= threads_of(pid).any(|thread| is_awake(&thread));
                unvisited.extend(children_of(pid));
            }
            Sample { memory: sample.memory.max(peak), ..sample }
        }
    }

    /// Linux starts a child's `maxrss` at its parent's peak, so a figure up to this one, which is a
    /// little over the judge's own, is only a bound.
    pub fn inherited_peak() -> u64 {
        let [own_peak] = status(getpid(), ["VmHWM:"]);
        own_peak + own_peak / 4
    }

    /// The user and system time of the process, and of the children that it has waited for.
    fn cpu_time(pid: Pid) -> Duration {
        let fields = stat(Path::new(&format!("/proc/{pid}")));
        let times = fields.split(' ').skip(11).take(4);
        times.map(|ticks| TICK * ticks.parse().unwrap_or(0)).sum()
    }

    /// `R` is a thread that runs or waits for a processor, and `D` one that waits for a disk.
    fn is_awake(thread: &Path) -> bool {
        stat(thread).starts_with(['R', 'D'])
    }

    /// The fields of `stat` after the program's name, which may itself hold spaces and brackets.
    fn stat(folder: &Path) -> String {
        let bytes = fs::read(folder.join("stat")).unwrap_or_default();
        String::from_utf8_lossy(&bytes).rsplit(") ").next().unwrap_or_default().into()
    }

    /// These fields of the process's status, in bytes. They are 0 once it has ended.
    fn status<const N: usize>(pid: Pid, names: [&str; N]) -> [u64; N] {
        let bytes = fs::read(format!("/proc/{pid}/status")).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        names.map(|name| {
            let field = text.lines().find_map(|line| line.strip_prefix(name)?.strip_suffix("kB"));
            field.and_then(|kib| kib.trim().parse().ok()).unwrap_or(0) * 1024
        })
    }
}

#[cfg(all(unix, not(target_os = "linux")))]
mod platform {
    use std::iter;
    use std::ops::Range;
    use std::time::Duration;

    use sysinfo::{CpuRefreshKind, Pid, Process, ProcessRefreshKind, RefreshKind, System};

    use super::Sample;
    use crate::run::process_tree::Group;

    /// A sample lists every process of the system, so it is taken less often here.
    pub const SAMPLE_INTERVALS: Range<Duration> =
        Duration::from_millis(50)..Duration::from_millis(100);
    pub const BUSY_DIVISOR: u32 = 10;
    const BUSY_PERCENT: f32 = 90.0;

    pub fn inherited_peak() -> u64 {
        0
    }

    /// The system is kept, since the load is found by comparing two readings.
    #[derive(Default)]
    pub struct Meter(Option<System>);

    impl Meter {
        pub fn sample(&mut self, group: &Group) -> Sample {
            let wanted = RefreshKind::nothing()
                .with_processes(ProcessRefreshKind::nothing().with_memory().with_cpu())
                .with_cpu(CpuRefreshKind::nothing().with_usage());
            match &mut self.0 {
                Some(system) => system.refresh_specifics(wanted),
                None => self.0 = System::new_with_specifics(wanted).ok(),
            }
            let Some(system) = &self.0 else { return Sample::default() };

            let root = Pid::from_u32(group.id.as_raw_pid() as u32);
            let is_member = |process: &&Process| {
                let line =
                    iter::successors(Some(process.pid()), |&pid| system.process(pid)?.parent());
                // The bound guards against a process that is listed as its own ancestor.
                line.take(system.processes().len()).any(|pid| pid == root)
            };
            let members = || system.processes().values().filter(is_member);
            Sample {
                memory: members().map(Process::memory).sum(),
                cpu_time: Duration::from_millis(members().map(Process::accumulated_cpu_time).sum()),
                is_awake: system.global_cpu_usage() > BUSY_PERCENT,
            }
        }
    }
}

#[cfg(windows)]
mod platform {
    use std::ops::Range;
    use std::time::{Duration, Instant};

    use winsafe::{GetSystemTimes, HPROCESS, co};

    use super::Sample;
    use crate::run::process_tree::Group;

    pub const SAMPLE_INTERVALS: Range<Duration> = Duration::ZERO..Duration::from_millis(5);
    pub const BUSY_DIVISOR: u32 = 10;
    /// The system counts its idle time in steps, so a shorter pause in the count means nothing.
    const BUSY_AFTER: Duration = Duration::from_millis(50);

    pub fn inherited_peak() -> u64 {
        0
    }

    #[derive(Default)]
    pub struct Meter {
        /// The system's idle time, and when it was first seen at that value.
        idle: Option<(u64, Instant)>,
    }

    impl Meter {
        pub fn sample(&mut self, job: &Group) -> Sample {
            let mut sample = Sample { is_awake: self.is_machine_busy(), ..Sample::default() };
            let mut peak = 0;
            let access = co::PROCESS::QUERY_LIMITED_INFORMATION | co::PROCESS::VM_READ;
            for id in job.query_process_id_list().unwrap_or_default() {
                let Ok(process) = HPROCESS::OpenProcess(access, false, id as u32) else { continue };
                if let Ok(counters) = process.GetProcessMemoryInfo() {
                    sample.memory += counters.WorkingSetSize as u64;
                    peak = peak.max(counters.PeakWorkingSetSize as u64);
                }
                if let Ok((_, _, kernel, user)) = process.GetProcessTimes() {
                    let nanoseconds = 100 * (u64::from(kernel) + u64::from(user));
                    sample.cpu_time += Duration::from_nanos(nanoseconds);
                }
            }
            Sample { memory: sample.memory.max(peak), ..sample }
        }

        fn is_machine_busy(&mut self) -> bool {
            let Ok((idle, ..)) = GetSystemTimes() else { return false };
            let idle = u64::from(idle);
            self.idle.take_if(|(earlier, _)| *earlier != idle);
            let (_, since) = self.idle.get_or_insert((idle, Instant::now()));
            since.elapsed() > BUSY_AFTER
        }
    }
}
