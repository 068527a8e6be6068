//! Every screen, as rows. After a change, `cargo insta review` shows the difference.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use explorer::rules::{Action, Assist, Cell, Direction, Expedition, Name, Pace, Plan, Position};
use ratatui::Frame;
use termio::lang::{Lang, Messages};
use termio::screen::{Input, Key};
use termio::testing::rows;

use super::form::{Form, Seeds};
use super::play::Play;
use super::report::{self, Report, ReportChoice};
use super::save_list::SaveList;
use crate::cli::StartOptions;
use crate::store::{ErrorKind, Ranking, Save, StoreError, StoreResult};
use crate::{samples, words};

type Screen = Box<dyn FnMut(&mut Frame<'_>, Messages)>;

const RANKING: Ranking = Ranking { place: 2, among: 9, is_personal_best: true };

/// As wide as a plan can get.
fn widest_plan() -> Plan {
    let name: Name = "太".repeat(Name::LONGEST).parse().unwrap();
    Plan {
        start: Position::new(-100, -100),
        assist: Assist::MAX,
        live: Some(Pace::MAX),
        daily: true,
        retried: true,
        ..Plan::plain(name.clone(), name, u64::MAX)
    }
}

fn full_disk() -> StoreError {
    let cause = ErrorKind::Unwritable(std::io::Error::other("No space left on device"));
    StoreError { path: PathBuf::from("/data/explorer/file.json"), cause }
}

fn starved() -> Expedition {
    let mut expedition = samples::in_progress();
    while expedition.outcome().is_none() {
        expedition.act(Action::Wait);
    }
    expedition
}

fn form(typed: &'static str) -> Screen {
    Box::new(move |frame, messages| {
        let mut form = Form::new(&StartOptions::default(), Seeds { fresh: 1, daily: 2 }, messages);
        for c in typed.chars() {
            form.press(if c == '\t' { Key::Tab } else { Key::Char(c) });
        }
        form.draw(frame, messages);
    })
}

fn save_list() -> Screen {
    let save =
        |expedition| Save { path: PathBuf::new(), saved_at: jiff::Timestamp::MIN, expedition };
    let saves = [save(samples::in_progress()), save(samples::facing(&[], widest_plan()))];
    Box::new(move |frame, messages| SaveList::default().draw(frame, &saves, messages))
}

/// In the script, `_` waits for whatever comes next, and any other character is a key.
fn played(expedition: Expedition, script: &str) -> Play {
    let mut now = Instant::now();
    let mut play = Play::new(expedition, now);
    for c in script.chars() {
        now = if c == '_' { play.deadline().unwrap() } else { now + Duration::from_millis(231) };
        play.handle(if c == '_' { Input::Timeout } else { Input::Key(Key::Char(c), now) }, now);
        play.flushed(now);
    }
    play
}

fn play(expedition: Expedition, script: &str) -> Screen {
    let mut play = played(expedition, script);
    Box::new(move |frame, messages| play.draw(frame, messages))
}

fn unsaved() -> Screen {
    let mut play = played(samples::in_progress(), "");
    play.warn_before_leaving(full_disk());
    Box::new(move |frame, messages| play.draw(frame, messages))
}

fn report(expedition: Expedition, stored: StoreResult) -> Screen {
    let outcome = expedition.outcome().unwrap();
    Box::new(move |frame, messages| {
        Report::new(&expedition, outcome, &stored).draw(frame, messages);
    })
}

fn screens() -> Vec<(&'static str, Screen)> {
    let enemy = || samples::facing(&[Cell::Enemy], samples::plan());
    let corner = || samples::facing(&[Cell::Obstacle], widest_plan());
    let stored = || StoreResult { ranking: Ok(RANKING), report: Ok("/data/reports/1.txt".into()) };
    let not_stored = StoreResult { ranking: Err(full_disk()), report: Err(full_disk()) };
    let mut cornered = corner();
    (0..7).for_each(|_| cornered.act(Action::Move(Direction::East)));
    vec![
        ("the form with mistakes", form(" \t\t20\t-\t")),
        ("the offer", save_list()),
        ("under way", play(samples::in_progress(), "")),
        ("wounded, hungry and paused", play(cornered, "...............p")),
        ("the explored world", play(samples::in_progress(), "m")),
        ("help", play(enemy(), "?")),
        ("a false start", play(enemy(), "d_x")),
        ("the signal", play(enemy(), "d__")),
        ("a round won", play(enemy(), "d__x")),
        ("a fight won", play(enemy(), "d__x___x___x")),
        ("a round lost", play(enemy(), "d__x____x")),
        ("the brink", play(corner(), "a_")),
        ("a fall", play(corner(), "a___")),
        ("leaving unsaved", unsaved()),
        ("a death", report(starved(), stored())),
        (
            "a win, not stored",
            report(samples::ended(&[Cell::Treasure; 5], widest_plan()), not_stored),
        ),
    ]
}

#[test]
fn every_screen_at_80_by_24() {
    for lang in Lang::ALL {
        let mut gallery = String::new();
        for (name, mut screen) in screens() {
            let rows = rows(80, 24, |frame| screen(frame, words::messages(lang)));
            gallery += &format!("=== {name}\n{}\n", rows.join("\n"));
        }
        insta::assert_snapshot!(format!("screens_{}", lang.code()), gallery);
    }
}

#[test]
fn every_screen_draws_at_any_size() {
    for (_, mut screen) in screens() {
        for (columns, height) in [(0, 0), (1, 1), (5, 40), (79, 3), (80, 22), (81, 23), (250, 70)] {
            let rows = rows(columns, height, |frame| screen(frame, words::messages(Lang::Polish)));
            assert!(columns < 80 || rows.iter().any(|row| row.contains('╯')));
        }
    }
}

#[test]
fn a_larger_window_shows_more_of_the_land() {
    let cells = |columns, height| {
        let mut screen = play(samples::in_progress(), "");
        let rows = rows(columns, height, |frame| screen(frame, words::messages(Lang::English)));
        rows.concat().matches(". ").count()
    };
    assert!(cells(160, 50) > cells(80, 24));
}

#[test]
fn the_text_report_holds_every_event() {
    let (expedition, messages) = (starved(), words::messages(Lang::English));
    let text =
        report::text::write(&expedition, expedition.outcome().unwrap(), Some(RANKING), messages);
    let (_, events) = text.split_once("== Events ==\n").unwrap();
    assert_eq!(events.lines().count(), expedition.journal().len());
    insta::assert_snapshot!("report", text);
}

#[test]
fn the_report_scrolls_through_every_event() {
    let (expedition, messages) = (starved(), words::messages(Lang::English));
    let stored = StoreResult { ranking: Ok(RANKING), report: Ok("1.txt".into()) };
    let mut report = Report::new(&expedition, expedition.outcome().unwrap(), &stored);
    let mut after = |key: Key| {
        assert_eq!(report.press(key), None);
        rows(80, 24, |frame| report.draw(frame, messages)).concat()
    };
    let mut seen = after(Key::Char('e'));
    seen.extend(expedition.journal().iter().map(|_| after(Key::Down)));
    for entry in expedition.journal() {
        assert!(seen.contains(&super::style::entry(entry, messages).to_string()), "{entry:?}");
    }
    assert!(after(Key::Char('e')).contains("Route"));
    assert!(after(Key::Char('m')).contains("The explored world"));
    assert_eq!(report.press(Key::Char('q')), Some(ReportChoice::Quit));
}
