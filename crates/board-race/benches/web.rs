//! The server of `board-race web`, on loopback: `cargo bench -p board-race --bench web`.
//!
//! The page's own start and weight are measured in a browser, by `scripts/check-page bench`.
#![expect(clippy::print_stdout, reason = "the figures are the point")]
#![allow(clippy::unwrap_used, reason = "a benchmark that fails should stop")]

#[expect(dead_code, reason = "the tests use more of it")]
#[path = "../tests/it/web/client.rs"]
mod client;

use std::time::{Duration, Instant};
use std::{fs, thread};

use client::{Device, LAN, Server, Views};
use serde_json::{Value, json};

const PAGES: usize = 40;
const TIMED_THROWS: usize = 100;
const THROWS: usize = 10_000;
const RECONNECTIONS: usize = 1_000;
const IDLE: Duration = Duration::from_secs(10);
/// Keeps within the server's limit on requests.
const PACE: Duration = Duration::from_millis(5);

fn main() {
    let home = tempfile::tempdir().unwrap();
    // Ten pawns take some 28,000 throws to get there, so that all the throws are of one game.
    fs::write(home.path().join("long.toml"), "finish = 10000").unwrap();
    let game = ["long.toml", "--players", "10", "--dice", "computer", "--seed", "1"];
    let server = Server::start(home.path(), &[&game[..], &LAN].concat());
    let guests: Vec<_> = (0..PAGES).map(|_| server.guest()).collect();

    println!("Targets: a throw on {PAGES} pages in 100 ms; 60 MB; 1% CPU while idle");
    measure("At first", &server, &guests);
    let mut page = server.host.watch();
    let mut view = page.read();
    for _ in 0..THROWS {
        view = roll(&server.host, &view, &mut page);
        thread::sleep(PACE);
    }
    guests.iter().cycle().take(RECONNECTIONS).for_each(|guest| drop(guest.view()));
    measure(&format!("After {THROWS} throws and {RECONNECTIONS} reconnections"), &server, &guests);
}

fn roll(host: &Device, view: &Value, page: &mut Views) -> Value {
    let order = json!({ "revision": view["game"]["revision"], "command": "roll" });
    assert_eq!(host.post("command", &order).0, 200);
    page.read()
}

fn measure(when: &str, server: &Server, guests: &[Device]) {
    let mut pages: Vec<_> = guests.iter().map(Device::watch).collect();
    let mut view = pages.iter_mut().map(Views::read).collect::<Vec<_>>().remove(0);
    let mut times = Vec::new();
    for _ in 0..TIMED_THROWS {
        // The time includes the save, which the request waits for and the pages do not.
        let start = Instant::now();
        view = roll(&server.host, &view, &mut pages[0]);
        pages[1..].iter_mut().for_each(|page| assert_eq!(page.read()["game"], view["game"]));
        times.push(start.elapsed());
    }
    times.sort();
    let (median, worst) = (times[TIMED_THROWS / 2], times[TIMED_THROWS - 1]);
    println!("{when}\n  a throw on every page: median {median:.1?}, worst {worst:.1?}");

    let Some(before) = usage(server) else { return };
    thread::sleep(IDLE);
    let (ticks, megabytes) = usage(server).unwrap();
    // A tick is a hundredth of a second.
    let percent = (ticks - before.0) / IDLE.as_secs_f64();
    println!("  peak memory {megabytes:.1} MB; idle CPU {percent:.1}%");
}

/// The clock ticks used and the peak megabytes, on Linux.
fn usage(server: &Server) -> Option<(f64, f64)> {
    let read = |file| fs::read_to_string(format!("/proc/{}/{file}", server.process.id())).ok();
    let (stat, status) = (read("stat")?, read("status")?);
    let ticks =
        stat.split(' ').skip(13).take(2).filter_map(|ticks| ticks.parse::<f64>().ok()).sum();
    let peak: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some((ticks, peak / 1024.0))
}
