//! Measures the program as a whole process.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use anyhow::{Result, ensure};

const PROGRAM: &str = env!("CARGO_BIN_EXE_board-race");

fn program(arguments: &[&str]) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(arguments).env("RAYON_NUM_THREADS", "2");
    // The current folder is the data folder too.
    let folder = env::current_dir().unwrap_or_default();
    command.env("XDG_DATA_HOME", &folder).env("APPDATA", &folder);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// Seconds from launch to exit, as the mean of so many runs that end with this status.
pub fn time(arguments: &[&str], runs: u32, status: i32) -> Result<f64> {
    let start = Instant::now();
    for _ in 0..runs {
        ensure!(program(arguments).status()?.code() == Some(status), "{arguments:?} went wrong");
    }
    Ok(start.elapsed().as_secs_f64() / f64::from(runs))
}

/// The most memory that `/proc` shows while the program runs.
pub fn peak_memory(arguments: &[&str]) -> Result<String> {
    let mut child = program(arguments).spawn()?;
    let mut peak = None;
    while child.try_wait()?.is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        peak = kib.and_then(|kib| kib.trim().parse::<f64>().ok()).or(peak);
        std::thread::sleep(Duration::from_millis(1));
    }
    Ok(peak.map_or("measured on Linux only".into(), |kib| format!("{:.1} MB", kib * 1024.0 / 1e6)))
}
