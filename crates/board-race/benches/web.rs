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

use client::{Device, Server, Views};
use serde_json::{Value, json};

const PAGES: usize = 40;
const TIMED_THROWS: usize = 100;
const THROWS: usize = 10_000;
const RECONNECTIONS: usize = 1_000;
const IDLE: Duration = Duration::from_secs(10);
/// Keeps within the server's limit on requests.
const PACE: Duration = Duration::from_millis(5);
const PUPILS: usize = 200;
const ROUNDS: usize = 20;

fn main() {
    class();
    throws();
}

/// A class joins at once from one address, and then answers each question at once.
fn class() {
    let home = tempfile::tempdir().unwrap();
    let card = "{ ask = '7 × 8?', answer = '56', wrong_answers = ['54', '63', '48'] }";
    let board = format!("finish = 500\nrules.rounds = 'q'\ndecks.q.cards = [{card}]");
    fs::write(home.path().join("class.toml"), board).unwrap();
    let game = ["class.toml", "--players", "6", "--dice", "computer", "--seed", "1"];
    let server = Server::on_lan(home.path(), &game);
    println!("Targets: {PUPILS} answers, none lost, on the projector within 200 ms; 100 MB");

    let start = Instant::now();
    let pupils = at_once(|number| server.pupil(&format!("Pupil {number}")));
    println!("  all joined in {:.1?}", start.elapsed());
    let mut pages: Vec<_> = pupils.iter().map(Device::watch).collect();
    let (mut lags, mut waits) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        assert_eq!(server.host.command(json!({ "round": "ask" })), 200);
        let revision = server.host.view()["game"]["revision"].take();
        let is_closed = |view: &Value| view["game"]["class"]["stage"] == "closed";
        let mut projector = server.host.watch();
        let shown = thread::spawn(move || (projector.find(is_closed).unwrap(), Instant::now()));
        let times = at_once(|number| {
            let answer = json!({ "revision": revision, "given": { "picked": number % 4 } });
            let start = Instant::now();
            assert_eq!(pupils[number].post("answer", &answer).0, 200);
            (start, start.elapsed())
        });
        let (view, shown_at) = shown.join().unwrap();
        let counts = &view["game"]["class"]["question"]["solution"]["counts"];
        assert_eq!(*counts, json!(vec![PUPILS / 4; 4]));
        lags.push(shown_at - times.iter().map(|&(start, _)| start).max().unwrap());
        waits.extend(times.iter().map(|&(_, wait)| wait));
        pages.iter_mut().for_each(|page| assert!(page.any(|view| is_closed(&view))));
        assert_eq!(server.host.command("roll"), 200);
    }
    println!("  from the last answer to the projector: {}", spread(lags));
    println!("  from an answer to its \"sent\": {}", spread(waits));
    if let Some((_, megabytes)) = usage(&server) {
        println!("  peak memory {megabytes:.1} MB");
    }
}

/// Has every pupil do something, each on a thread of their own.
fn at_once<T: Send>(work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let work = &work;
    thread::scope(|scope| {
        let threads: Vec<_> = (0..PUPILS).map(|number| scope.spawn(move || work(number))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    format!("median {:.1?}, worst {:.1?}", times[times.len() / 2], times[times.len() - 1])
}

fn throws() {
    let home = tempfile::tempdir().unwrap();
    // Ten pawns take some 28,000 throws to get there, so that all the throws are of one game.
    fs::write(home.path().join("long.toml"), "finish = 10000").unwrap();
    let game = ["long.toml", "--players", "10", "--dice", "computer", "--seed", "1"];
    let server = Server::on_lan(home.path(), &game);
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
    println!("{when}\n  a throw on every page: {}", spread(times));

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
