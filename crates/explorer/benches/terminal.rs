//! Measures the real program through a pseudo-terminal: `cargo bench -p explorer`.
//!
//! Every time includes the driver's own work, which is to read and parse the screen.

#[cfg(not(unix))]
fn main() -> anyhow::Result<()> {
    anyhow::bail!("this benchmark needs a Unix pseudo-terminal")
}

#[cfg(unix)]
fn main() -> anyhow::Result<()> {
    unix::measure()
}

#[cfg(unix)]
mod unix {
    use std::io::{self, Write};
    use std::thread;
    use std::time::{Duration, Instant};

    use anyhow::{Context, Result};
    use tempfile::TempDir;
    use termio::testing::{Launch, Pty};

    const IDLE: Duration = Duration::from_secs(5);

    pub fn measure() -> Result<()> {
        let launches = (0..21).map(|seed| Ok(Game::start(seed, "0,0")?.launch));
        show(
            "launch to first frame, median",
            median(launches.collect::<Result<_>>()?),
            50.0,
            "ms",
        )?;

        show("key to frame, median", median(key_times()?), 5.0, "ms")?;

        let mut game = Game::start(1, "100,0")?;
        let errors =
            (0..10).map(|round| game.reaction_error(Duration::from_millis(150 + 23 * round)));
        let errors: Vec<f64> = errors.collect::<Result<_>>()?;
        show(
            "reaction time's error, worst of 10",
            errors.into_iter().fold(0.0, f64::max),
            5.0,
            "ms",
        )?;

        if let Some(before) = game.cpu_time() {
            thread::sleep(IDLE);
            let used = game.cpu_time().context("the game has gone")? - before;
            show("CPU when idle", 100.0 * used.div_duration_f64(IDLE), 1.0, "%")?;
        }
        game.pty.send(&".".repeat(200));
        game.pty.wait_for("You died");
        match game.pty.peak_megabytes() {
            Some(peak) => show("memory at its peak, report included", peak, 20.0, "MB"),
            None => Ok(()),
        }
    }

    /// Steps there and back at the start of many worlds. Any more could meet an enemy.
    fn key_times() -> Result<Vec<f64>> {
        let mut times = Vec::new();
        for seed in 0..60 {
            let mut game = Game::start(seed, "0,0")?;
            for (turn, key) in [(1, "d"), (2, "a")] {
                thread::sleep(Duration::from_millis(30));
                let (wanted, pressed) = (format!("Turn {turn} "), Instant::now());
                game.pty.send(key);
                game.pty.wait_for(&wanted);
                times.push(millis(pressed.elapsed()));
            }
        }
        Ok(times)
    }

    struct Game {
        pty: Pty,
        launch: f64,
        _home: TempDir,
    }

    impl Game {
        fn start(seed: u64, start: &str) -> Result<Self> {
            let home = tempfile::tempdir()?;
            let command = Launch::new(env!("CARGO_BIN_EXE_explorer"), home.path())
                .args(&["--name", "Ada", "--expedition", "Speed", "--health", "150"])
                .args(&["--start", start, "--seed", &seed.to_string()]);
            let launched = Instant::now();
            let pty = command.spawn();
            pty.wait_for("quit");
            Ok(Self { pty, launch: millis(launched.elapsed()), _home: home })
        }

        /// Steps into the void, answers after `delay`, and compares the time shown with its own.
        fn reaction_error(&mut self, delay: Duration) -> Result<f64> {
            self.pty.send("d");
            self.pty.wait_for("NOW!");
            let seen = Instant::now();
            thread::sleep(delay);
            let taken = millis(seen.elapsed());
            self.pty.send("x");
            let verdict = self.pty.wait_for("Play goes on");
            let (before, _) = verdict.split_once(" ms").context("no time is shown")?;
            let shown: f64 = before.rsplit(' ').next().unwrap_or_default().parse()?;
            self.pty.wait_for("quit");
            Ok((shown - taken).abs())
        }

        /// Of all its threads, where the system tells.
        fn cpu_time(&self) -> Option<Duration> {
            let threads = std::fs::read_dir(format!("/proc/{}/task", self.pty.pid())).ok()?;
            let time = |thread: io::Result<std::fs::DirEntry>| {
                let figures =
                    std::fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
                figures.split(' ').next()?.parse().ok().map(Duration::from_nanos)
            };
            threads.map(time).sum()
        }
    }

    fn millis(time: Duration) -> f64 {
        1000.0 * time.as_secs_f64()
    }

    fn median(mut figures: Vec<f64>) -> f64 {
        figures.sort_by(f64::total_cmp);
        figures[figures.len() / 2]
    }

    fn show(what: &str, figure: f64, target: f64, unit: &str) -> Result<()> {
        let verdict = if figure <= target { "" } else { "  MISSED" };
        Ok(writeln!(
            io::stdout(),
            "{what:36}{figure:7.2} {unit:2}  target {target} {unit}{verdict}"
        )?)
    }
}
