//! Times the judge on its largest input against `cat` on the finished output, both writing into a
//! pipe, and shows that time and memory hold on an input ten times the size.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

const PROGRAM: &str = env!("CARGO_BIN_EXE_hangman-judge");
const ROUNDS: usize = 31;

/// An input and its transcript, on disk.
struct Workload {
    input: PathBuf,
    output: PathBuf,
}

impl Workload {
    fn new(stem: &Path, text: &str) -> Result<Self> {
        let (input, output) = (stem.with_extension("in"), stem.with_extension("out"));
        fs::write(&input, text)?;
        let workload = Self { input, output };
        ensure!(workload.judge()?.stdout(File::create(&workload.output)?).status()?.success());
        Ok(workload)
    }

    fn judge(&self) -> Result<Command> {
        let mut command = Command::new(PROGRAM);
        command.stdin(File::open(&self.input)?);
        Ok(command)
    }

    fn cat(&self) -> Command {
        let mut command = Command::new("cat");
        command.arg(&self.output);
        command
    }

    /// Read from `/proc` while the judge, its work done, waits for the end of its input.
    fn peak_megabytes(&self) -> Result<Option<f64>> {
        let mut child =
            Command::new(PROGRAM).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let mut stdin = child.stdin.take().context("no stdin")?;
        let mut input = File::open(&self.input)?;
        let feeder = std::thread::spawn(move || io::copy(&mut input, &mut stdin).map(|_| stdin));
        let stdout = child.stdout.take().context("no stdout")?;
        drain(stdout.take(fs::metadata(&self.output)?.len()))?;

        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        drop(feeder.join());
        ensure!(child.wait()?.success());
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        Ok(peak.and_then(|kib| kib.trim().parse::<f64>().ok()).map(|kib| kib * 1024.0 / 1e6))
    }
}

fn drain(mut pipe: impl Read) -> io::Result<()> {
    let mut buffer = vec![0; 128 << 10];
    while pipe.read(&mut buffer)? > 0 {}
    Ok(())
}

/// Milliseconds from launch to exit. If the output is a pipe, it is read to its end.
fn time(mut command: Command, output: Stdio) -> Result<f64> {
    let start = Instant::now();
    let mut child = command.stdout(output).spawn()?;
    child.stdout.take().map_or(Ok(()), drain)?;
    ensure!(child.wait()?.success(), "{command:?} failed");
    Ok(start.elapsed().as_secs_f64() * 1e3)
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn main() -> Result<()> {
    let generated = Command::new(PROGRAM).args(["--generate", "--largest"]).output()?;
    let text = String::from_utf8(generated.stdout)?;
    let (_, games) = text.split_once('\n').context("nothing was generated")?;

    let folder = tempfile::tempdir()?;
    let workload = |name: &str, text: &str| Workload::new(&folder.path().join(name), text);
    let largest = workload("largest", &text)?;
    let tenfold = workload("tenfold", &format!("30000\n{}", games.repeat(10)))?;
    let one_game = workload("one-game", &format!("1\nAB 10000000\n{}", "a\n".repeat(10_000_000)))?;

    // Interleaving the runs spreads any other load on the machine evenly.
    let mut times = [const { Vec::new() }; 6];
    for _ in 0..ROUNDS {
        for (workload, times) in [&largest, &tenfold].into_iter().zip(times.chunks_mut(3)) {
            times[0].push(time(workload.cat(), Stdio::piped())?);
            times[1].push(time(workload.judge()?, Stdio::piped())?);
            // A pipe's own cost grows unevenly, so the judge is also timed without one.
            times[2].push(time(workload.judge()?, Stdio::null())?);
        }
    }
    let [cat, judge, alone, cat_tenfold, judge_tenfold, alone_tenfold] = times.map(median);

    let mut out = io::stdout();
    let megabytes = |path: &Path| fs::metadata(path).map(|file| file.len() as f64 / 1e6);
    let (read, written) = (megabytes(&largest.input)?, megabytes(&largest.output)?);
    writeln!(out, "{read:.1} MB in, {written:.1} MB out; medians of {ROUNDS} runs into a pipe")?;
    writeln!(out, "cat of the output       {cat:6.1} ms")?;
    let ratio = judge / cat;
    writeln!(
        out,
        "hangman-judge           {judge:6.1} ms  {ratio:.2}x cat (target: at most 1.5x)"
    )?;
    let label = "ten times the input";
    writeln!(out, "{label} (target: at most 10x the time)")?;
    for (name, growth) in [
        ("  into a pipe", judge_tenfold / judge),
        ("  cat, into a pipe", cat_tenfold / cat),
        ("  output dropped", alone_tenfold / alone),
    ] {
        writeln!(out, "{name:23} {growth:6.1}x")?;
    }

    let sizes = [("largest input", largest), (label, tenfold), ("10,000,000 guesses", one_game)];
    for (name, workload) in sizes {
        match workload.peak_megabytes()? {
            Some(peak) => {
                writeln!(out, "{name:23} {peak:6.1} MB  at its peak (target: under 8 MB)")?;
            }
            None => writeln!(out, "{name:23} memory is measured on Linux only")?,
        }
    }
    Ok(())
}
