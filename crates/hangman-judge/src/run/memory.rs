//! Measuring the memory that a solution's processes hold.
//!
//! Only resident memory counts. A limit on address space, such as `ulimit -v`, would stop Java and
//! the sanitizers, which reserve gigabytes that they never touch.

pub use platform::{SAMPLE_INTERVAL, in_use, peak_at_exit};

pub const MIB: u64 = 1 << 20;

#[cfg(target_os = "linux")]
mod platform {
    use std::fs;
    use std::time::Duration;

    use rustix::process::{Pid, getpid};

    use crate::run::process_tree::{Group, children_of};

    pub const SAMPLE_INTERVAL: Duration = Duration::from_millis(5);

    /// The bytes that the processes hold together, or the peak of one of them if that is more.
    pub fn in_use(group: &Group) -> u64 {
        let (mut total, mut peak) = (0, 0);
        let mut unvisited = group.roots();
        // Some kernels do not list children, but the first process is always known.
        if unvisited.is_empty() {
            unvisited.push(group.id);
        }
        while let Some(pid) = unvisited.pop() {
            let [resident, swapped, most] = status(pid, ["VmRSS:", "VmSwap:", "VmHWM:"]);
            total += resident + swapped;
            peak = peak.max(most);
            unvisited.extend(children_of(pid));
        }
        total.max(peak)
    }

    /// Linux starts a child's `maxrss` at its parent's peak, so a figure near the judge's own says
    /// nothing about the solution.
    pub fn peak_at_exit(maxrss: u64) -> u64 {
        let [own_peak] = status(getpid(), ["VmHWM:"]);
        if maxrss > own_peak + own_peak / 4 { maxrss } else { 0 }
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
    pub use std::convert::identity as peak_at_exit;
    use std::iter;
    use std::time::Duration;

    use sysinfo::{Pid, Process, ProcessRefreshKind, RefreshKind, System};

    use crate::run::process_tree::Group;

    /// A sample lists every process of the system, so it is taken less often here.
    pub const SAMPLE_INTERVAL: Duration = Duration::from_millis(100);

    /// The bytes that the processes hold together.
    pub fn in_use(group: &Group) -> u64 {
        let memory = ProcessRefreshKind::nothing().with_memory();
        let processes = RefreshKind::nothing().with_processes(memory);
        let Ok(system) = System::new_with_specifics(processes) else { return 0 };
        let root = Pid::from_u32(group.id.as_raw_pid() as u32);
        let is_member = |process: &&Process| {
            let line = iter::successors(Some(process.pid()), |&pid| system.process(pid)?.parent());
            // The bound guards against a process that is listed as its own ancestor.
            line.take(system.processes().len()).any(|pid| pid == root)
        };
        system.processes().values().filter(is_member).map(Process::memory).sum()
    }
}

#[cfg(windows)]
mod platform {
    pub use std::convert::identity as peak_at_exit;
    use std::time::Duration;

    use winsafe::{HPROCESS, co};

    use crate::run::process_tree::Group;

    pub const SAMPLE_INTERVAL: Duration = Duration::from_millis(5);

    /// The bytes that the processes hold together, or the peak of one of them if that is more.
    pub fn in_use(job: &Group) -> u64 {
        let (mut total, mut peak) = (0, 0);
        let access = co::PROCESS::QUERY_LIMITED_INFORMATION | co::PROCESS::VM_READ;
        for id in job.query_process_id_list().unwrap_or_default() {
            let process = HPROCESS::OpenProcess(access, false, id as u32);
            if let Ok(counters) = process.and_then(|process| process.GetProcessMemoryInfo()) {
                total += counters.WorkingSetSize as u64;
                peak = peak.max(counters.PeakWorkingSetSize as u64);
            }
        }
        total.max(peak)
    }
}
