//! A solution to try `--run` on, for the tests and the benchmark. It is right, unless an argument
//! names a bug of the tests' model, or one of the behaviours in `main`.

#[path = "../tests/it/model.rs"]
mod model;

use std::io::{self, Write};
use std::process::{self, Command};
use std::time::{Duration, Instant};
use std::{env, fs, hint, mem, thread};

use model::Bug;

/// A hang does not last for ever, in case the judge fails to kill it.
const LONGEST_HANG: Duration = Duration::from_secs(300);

fn main() -> io::Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let has = |name: &str| arguments.iter().any(|argument| argument == name);
    if has("never-read") {
        return Ok(());
    }
    if has("hold") {
        take_memory(60);
    }
    if has("sleep") {
        sleep();
    }
    let input = io::read_to_string(io::stdin())?;

    if has("fork") {
        fork(has("leave-group"))?;
    }
    if has("reserve") {
        mem::forget(hint::black_box(Vec::<u8>::with_capacity(1 << 30)));
    }
    if has("leak-on-largest") && input.len() > 1_000_000 {
        take_memory(200);
    }
    while has("wait-for-go") && !fs::exists("go")? {
        thread::sleep(Duration::from_millis(5));
    }
    if has("flood-stderr") {
        io::stderr().write_all("debug\n".repeat(100_000).as_bytes())?;
    }
    if has("slow-start") {
        thread::sleep(Duration::from_millis(300));
    }
    if has("fail-once") && fs::File::create_new("has-failed").is_ok() {
        return Ok(());
    }
    if has("slow-on-largest") && input.len() > 1_000_000 {
        // A stall of the machine would use up one long sleep, but only one of many short ones.
        (0..100).for_each(|_| thread::sleep(Duration::from_millis(30)));
    }
    if has("crash-on-many") && input.lines().next().and_then(|games| games.parse().ok()) > Some(25)
    {
        return Err(io::Error::other("too many games"));
    }
    if input.contains("\n[\n") {
        misbehave(&input, has)?;
    } else if has("hang-otherwise") {
        sleep();
    }

    let mut output = match Bug::ALL.into_iter().find(|bug| has(&format!("{bug:?}"))) {
        Some(bug) => model::buggy_transcript(&input, Some(bug)),
        None => model::transcript(&input),
    };
    if has("crlf") {
        output = output.replace('\n', "\r\n");
    }
    io::stdout().write_all(output.as_bytes())?;
    process::exit(if has("status-3") { 3 } else { 0 })
}

/// The faults that a guess of `[` brings out.
fn misbehave(input: &str, has: impl Fn(&str) -> bool) -> io::Result<()> {
    if has("half-done") {
        let transcript = model::transcript(input);
        let end = transcript.find("Please guess").unwrap_or_default();
        io::stdout().write_all(&transcript.as_bytes()[..end])?;
    }
    if has("spin") {
        let started = Instant::now();
        while started.elapsed() < LONGEST_HANG {}
    }
    if has("crash") {
        io::stderr().write_all(b"no such letter\n")?;
        process::abort();
    }
    if has("leak") {
        take_memory(200);
    }
    if has("slow-leak") {
        loop {
            take_memory(4);
            thread::sleep(Duration::from_millis(100));
        }
    }
    if has("hungry-children") {
        let start = || Command::new(env::current_exe()?).args(["hold", "sleep"]).spawn();
        let _children = [start()?, start()?];
        sleep();
    }
    if has("hang") {
        sleep();
    }
    if has("endless") {
        loop {
            io::stdout().write_all("Again!\n".repeat(1000).as_bytes())?;
        }
    }
    Ok(())
}

fn sleep() {
    thread::sleep(LONGEST_HANG);
}

/// Fills this many MiB, and never frees them.
fn take_memory(mib: usize) {
    hint::black_box(vec![1_u8; mib << 20].leak());
}

/// Leaves a child running, and adds both process ids to the file `pids`.
fn fork(#[cfg_attr(not(unix), expect(unused))] leave_group: bool) -> io::Result<()> {
    let mut command = Command::new(env::current_exe()?);
    #[cfg(unix)]
    if leave_group {
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
    }
    let line = format!("{} {}\n", process::id(), command.arg("sleep").spawn()?.id());
    fs::File::options().create(true).append(true).open("pids")?.write_all(line.as_bytes())
}
