//! Measures the real program through a pseudo-terminal: `cargo bench -p explorer --bench terminal`.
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
    use serde_json::Value;
    use tempfile::TempDir;
    use termio::testing::{Launch, Pty};

    const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/explorer");
    const IDLE: Duration = Duration::from_secs(5);

    pub fn measure() -> Result<()> {
        for options in [&[][..], &["--challenge", "hunters,fog,famine,peace"]] {
            writeln!(io::stdout(), "explorer {}", options.join(" "))?;
            measure_play(options)?;
        }
        writeln!(io::stdout(), "explorer, in the last land of a journey")?;
        measure_journey()?;
        writeln!(io::stdout(), "explorer, with 1,000 saves")?;
        measure_many_saves()
    }

    /// Resumes a real journey. It waits for a few turns at a time, which no enemy is near enough to
    /// interrupt.
    fn measure_journey() -> Result<()> {
        let path = format!("{FIXTURES}/format-3/save.json");
        let mut save: Value = serde_json::from_str(&std::fs::read_to_string(path)?)?;
        let turn = save["expedition"]["turn"].as_u64().context("the save has no turn")?;
        let mut times = Vec::new();
        for _ in 0..40 {
            let mut game = Game::resume(&save)?;
            for turn in turn + 1..=turn + 2 {
                times.push(game.key_time(".", turn));
            }
        }
        show("key to frame, median", median(times), 5.0, "ms")?;

        // A wanderer is put east of the hero, for a fight to time.
        let hero = save["expedition"]["route"].as_array().and_then(|route| route.last().cloned());
        let (x, y): (i32, i32) = serde_json::from_value(hero.context("the save has no route")?)?;
        let row = &mut save["expedition"]["world"][(100 - y) as usize];
        let mut cells = row.as_str().context("the save has no world")?.to_owned();
        cells.replace_range((x + 101) as usize..=(x + 101) as usize, "!");
        *row = cells.into();
        let mut worst: f64 = 0.0;
        for round in 0..10 {
            let delay = Duration::from_millis(150 + 23 * round);
            worst = worst.max(Game::resume(&save)?.reaction_error(delay)?);
        }
        show("reaction time's error, worst of 10", worst, 1.0, "ms")?;

        let mut game = Game::resume(&save)?;
        game.pty.send("m");
        game.pty.wait_for("explored world");
        game.pty.send("m?");
        game.pty.wait_for("How to play");
        game.pty.send("?");
        game.key_time(".", turn + 1);
        show_memory("memory at its peak", &game.pty)
    }

    fn measure_many_saves() -> Result<()> {
        let save = std::fs::read_to_string(format!("{FIXTURES}/format-1/save.json"))?;
        let game = Game::launch(&[], &vec![save.as_str(); 1000])?;
        show("launch to the list of saves", game.launch, 200.0, "ms")?;
        show_memory("memory at its peak", &game.pty)
    }

    fn measure_play(options: &[&str]) -> Result<()> {
        let launches = (0..21).map(|seed| Ok(Game::start(seed, "0,0", options)?.launch));
        let launch = median(launches.collect::<Result<_>>()?);
        show("launch to first frame, median", launch, 50.0, "ms")?;
        show("key to frame, median", median(key_times(options)?), 5.0, "ms")?;

        let mut game = Game::start(1, "100,0", options)?;
        let mut worst: f64 = 0.0;
        for round in 0..10 {
            worst = worst.max(game.reaction_error(Duration::from_millis(150 + 23 * round))?);
            game.pty.wait_for("quit");
        }
        show("reaction time's error, worst of 10", worst, 1.0, "ms")?;

        if let Some(before) = game.cpu_time() {
            thread::sleep(IDLE);
            let used = game.cpu_time().context("the game has gone")? - before;
            show("CPU when idle", 100.0 * used.div_duration_f64(IDLE), 1.0, "%")?;
        }
        game.pty.send(&".".repeat(200));
        game.pty.wait_for("You died");
        game.pty.send("fp");
        game.pty.wait_for("par:");
        show_memory("memory at its peak, report included", &game.pty)
    }

    /// Steps there and back at the start of many worlds. Any more could meet an enemy.
    fn key_times(options: &[&str]) -> Result<Vec<f64>> {
        let mut times = Vec::new();
        for seed in 0..60 {
            let mut game = Game::start(seed, "0,0", options)?;
            for (turn, key) in [(1, "d"), (2, "a")] {
                times.push(game.key_time(key, turn));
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
        /// Starts the program in a data folder that has these saves, and waits for its first frame.
        fn launch(arguments: &[&str], saves: &[&str]) -> Result<Self> {
            let home = tempfile::tempdir()?;
            let folder = home.path().join("explorer/saves");
            for (number, save) in saves.iter().enumerate() {
                std::fs::create_dir_all(&folder)?;
                std::fs::write(folder.join(format!("{number}.json")), save)?;
            }
            let command = Launch::new(env!("CARGO_BIN_EXE_explorer"), home.path()).args(arguments);
            let launched = Instant::now();
            let pty = command.spawn();
            pty.wait_for("quit");
            Ok(Self { pty, launch: millis(launched.elapsed()), _home: home })
        }

        fn start(seed: u64, start: &str, options: &[&str]) -> Result<Self> {
            let hero = ["--name", "Ada", "--expedition", "Speed", "--health", "150"];
            let world = ["--start", start, "--seed", &seed.to_string()];
            Self::launch(&[&hero[..], &world, options].concat(), &[])
        }

        fn resume(save: &Value) -> Result<Self> {
            Self::launch(&["resume"], &[&save.to_string()])
        }

        /// From a key to the frame of its `turn`, at the pace of a held key.
        fn key_time(&mut self, key: &str, turn: u64) -> f64 {
            thread::sleep(Duration::from_millis(30));
            let (wanted, pressed) = (format!("Turn {turn} "), Instant::now());
            self.pty.send(key);
            self.pty.wait_for(&wanted);
            millis(pressed.elapsed())
        }

        /// Steps east into danger, answers after `delay`, and compares the time shown with its own.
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

    fn show_memory(what: &str, pty: &Pty) -> Result<()> {
        pty.peak_megabytes().map_or(Ok(()), |peak| show(what, peak, 20.0, "MB"))
    }

    fn show(what: &str, figure: f64, target: f64, unit: &str) -> Result<()> {
        let verdict = if figure <= target { "" } else { "  MISSED" };
        Ok(writeln!(
            io::stdout(),
            "{what:36}{figure:7.2} {unit:2}  target {target} {unit}{verdict}"
        )?)
    }
}
