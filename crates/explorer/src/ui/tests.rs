//! Every screen, as rows. After a change, `cargo insta review` shows the difference.

mod hunters;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use explorer::rules::{
    Action, Assist, Cell, Challenge, Challenges, Direction, Expedition, Foe, Name, Pace, Plan,
    Position, Rank,
};
use ratatui::Frame;
use termio::lang::{Lang, Messages};
use termio::screen::{Input, Key};
use termio::testing::{assert_contains, rows};

use super::display::Screen as _;
use super::form::{Context, Form};
use super::play::Play;
use super::report::{self, Report, ReportChoice};
use super::save_list::SaveList;
use crate::cli::StartOptions;
use crate::keymap::Keymap;
use crate::store::{ErrorKind, History, Ranking, Save, StoreError, StoreResult};
use crate::{samples, words};

type Screen = Box<dyn FnMut(&mut Frame<'_>, Messages)>;

fn stored() -> StoreResult {
    let mut trophies = History::default().trophies();
    trophies.0[0].1 = true;
    let ranking = Ranking {
        place: 2,
        among: 9,
        is_personal_best: true,
        streak: 3,
        trophies,
        news: Vec::new(),
        opened: None,
    };
    StoreResult { ranking: Ok(ranking), report: Ok("/data/reports/1.txt".into()) }
}

/// As wide as a plan can get.
fn widest_plan() -> Plan {
    let name: Name = "太".repeat(Name::LONGEST).parse().unwrap();
    Plan {
        start: Position::new(-100, -100),
        assist: Assist::MAX,
        live: Some(Pace::MAX),
        daily: true,
        retried: true,
        ..Plan::standard(name.clone(), name, u64::MAX)
    }
}

fn full_disk() -> StoreError {
    let kind = ErrorKind::Unwritable(std::io::Error::other("No space left on device"));
    StoreError { path: PathBuf::from("/data/explorer/file.json"), kind }
}

fn starved() -> Expedition {
    samples::played_out(samples::in_progress(), Action::Wait)
}

/// The screen in English, at 80 by 24.
fn shown(mut screen: impl FnMut(&mut Frame<'_>, Messages)) -> String {
    rows(80, 24, |frame| screen(frame, words::messages(Lang::ENGLISH))).join("\n")
}

fn form(typed: &'static str) -> Screen {
    Box::new(move |frame, messages| {
        let mut form = Form::new(&StartOptions::default(), Context::sample(), messages);
        for c in typed.chars() {
            form.press(if c == '\t' { Key::Tab } else { Key::Char(c) });
        }
        form.draw(frame, messages);
    })
}

fn save(expedition: Expedition) -> Save {
    let summary = serde_json::from_value(serde_json::json!(expedition)).unwrap();
    let saved_at = "2026-12-24T23:30:00Z".parse().unwrap();
    Save { path: PathBuf::new(), summary, saved_at, latest: saved_at }
}

/// As it is shown an hour east of Greenwich.
fn list_of(saves: &[Save]) -> SaveList<'_> {
    let zone = jiff::tz::offset(1).to_time_zone();
    SaveList::new(saves, &StartOptions::default(), Keymap::default(), zone)
}

fn save_list() -> Screen {
    let widest = Plan { challenges: Challenges::ALL, ..widest_plan() };
    let saves = [save(samples::in_progress()), save(samples::facing(&[], widest))];
    Box::new(move |frame, messages| list_of(&saves).draw(frame, messages))
}

/// In the script, `_` waits for whatever comes next, and any other character is a key.
fn played(expedition: Expedition, keys: &str, script: &str) -> Play {
    let mut now = Instant::now();
    let mut play = Play::new(expedition, keys.parse().unwrap(), false, now);
    for c in script.chars() {
        now = if c == '_' { play.deadline().unwrap() } else { now + Duration::from_millis(231) };
        play.handle(if c == '_' { Input::Timeout } else { Input::Key(Key::Char(c), now) }, now);
        play.flushed(now);
    }
    play
}

fn play(expedition: Expedition, script: &str) -> Screen {
    play_with(expedition, "wasd", script)
}

fn play_with(expedition: Expedition, keys: &str, script: &str) -> Screen {
    let mut play = played(expedition, keys, script);
    Box::new(move |frame, messages| play.draw(frame, messages))
}

fn unsaved() -> Screen {
    let mut play = played(samples::in_progress(), "wasd", "");
    play.warn_before_leaving(full_disk());
    Box::new(move |frame, messages| play.draw(frame, messages))
}

/// The script is as in [`played`].
fn report(expedition: Expedition, stored: StoreResult, script: &'static str) -> Screen {
    let debrief = expedition.debrief().unwrap();
    Box::new(move |frame, messages| {
        let mut report = Report::new(&expedition, &debrief, &stored, Keymap::default(), false);
        for c in script.chars() {
            match c {
                '_' => report.tick(report.deadline().unwrap()),
                _ => assert_eq!(report.press(Key::Char(c), Instant::now()), None),
            }
        }
        report.draw(frame, messages);
    })
}

fn screens() -> Vec<(&'static str, Screen)> {
    let enemy = || samples::facing(&[Cell::ENEMY], samples::plan());
    let corner = || samples::facing(&[Cell::Obstacle], widest_plan());
    let with =
        |challenges: &[Challenge], plan| Plan { challenges: challenges.to_vec().into(), ..plan };
    let hunter = |plan| samples::facing(&[Cell::Empty, Cell::Empty, Cell::ENEMY], plan);
    let hunted = || hunter(samples::hunters_plan());
    let daily =
        with(&[Challenge::Famine], Plan { seed: 20_261_225, daily: true, ..samples::plan() });
    let not_stored = StoreResult { ranking: Err(full_disk()), report: Err(full_disk()) };
    let mut cornered = corner();
    (0..7).for_each(|_| cornered.act(Action::Move(Direction::East)));
    let journey =
        |cells: &[Cell]| samples::facing(cells, Plan { rank: Some(Rank::MIN), ..samples::plan() });
    let foe = |foe| journey(&[Cell::Enemy(foe)]);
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
        ("a death", report(starved(), stored(), "")),
        (
            "a win, not stored",
            report(samples::ended(&[Cell::Treasure; 5], widest_plan()), not_stored, ""),
        ),
        ("a daily won", report(samples::ended(&[Cell::Treasure; 5], daily), stored(), "")),
        ("the fog lifted, and par", report(starved(), stored(), "fp")),
        ("a replay", report(starved(), stored(), "v______________________________")),
        ("choosing challenges", form("\t\t\t\t\t\t42\t ")),
        ("picking a cell", play(samples::in_progress(), "gwwd")),
        ("a journey begins", play(journey(&[]), "")),
        ("a new enemy", play(journey(&[Cell::Empty, Cell::Empty, Cell::Enemy(Foe::Snake)]), "d")),
        ("a fight with a shade", play(foe(Foe::Shade), "d")),
        ("three relics", play(journey(&[Cell::Treasure]), "ds")),
        ("the story of a journey", report(samples::lost_journey(), stored(), "")),
        ("hunted", play(hunted(), ".")),
        ("the signal of an ambush", play(hunted(), "d.__")),
        ("a wrong key", play(hunted(), "d.__x")),
        (
            "everything, and other keys",
            play_with(hunter(with(&Challenge::ALL, widest_plan())), "цфыв", "x"),
        ),
    ]
}

#[test]
fn every_screen_at_80_by_24() {
    for &lang in Lang::ALL {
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
            let rows = rows(columns, height, |frame| {
                screen(frame, words::messages(termio::testing::polish()));
            });
            assert!(columns < 80 || rows.iter().any(|row| row.contains('╯')));
        }
    }
}

#[test]
fn a_long_list_of_saves_scrolls_under_its_labels_and_says_where_it_is() {
    let of_seed = |seed| save(samples::facing(&[], Plan { seed, ..samples::plan() }));
    let saves: Vec<_> = (101..=112).map(of_seed).collect();
    let mut list = list_of(&saves);
    for (key, presses, mark, seed) in [
        (Key::Down, 6, " 1–7 / 12 ↓", "seed 101"),
        (Key::Down, 1, "↑ 2–8 / 12 ↓", "seed 108"),
        (Key::Up, 6, "↑ 2–8 / 12 ↓", "seed 102"),
        (Key::Up, 3, "↑ 6–12 / 12 ", "seed 112"),
    ] {
        (0..presses).for_each(|_| assert_eq!(list.press(key), None));
        let text = shown(|frame, messages| list.draw(frame, messages));
        assert_contains(&text, &[mark, seed, "Turn  Saved", "2026-12-25 00:30", "Start a new one"]);
    }
}

#[test]
fn a_larger_window_shows_more_of_the_land() {
    let cells = |columns, height| {
        let mut screen = play(samples::in_progress(), "");
        let rows = rows(columns, height, |frame| screen(frame, words::messages(Lang::ENGLISH)));
        rows.concat().matches(". ").count()
    };
    assert!(cells(160, 50) > cells(80, 24));
}

#[test]
fn the_text_report_holds_every_event() {
    let (expedition, messages) = (starved(), words::messages(Lang::ENGLISH));
    let debrief = expedition.debrief().unwrap();
    let text = report::text::write(&expedition, &debrief, stored().ranking.as_ref().ok(), messages);
    let (_, events) = text.split_once("== Events ==\n").unwrap();
    assert_eq!(events.lines().count(), expedition.journal().len());
    insta::assert_snapshot!("report", text);
}

#[test]
fn the_report_scrolls_through_every_event() {
    let (expedition, messages) = (starved(), words::messages(Lang::ENGLISH));
    let (debrief, stored) = (expedition.debrief().unwrap(), stored());
    let mut report = Report::new(&expedition, &debrief, &stored, Keymap::default(), false);
    let mut after = |key: Key| {
        assert_eq!(report.press(key, Instant::now()), None);
        rows(80, 24, |frame| report.draw(frame, messages)).concat()
    };
    let mut seen = after(Key::Char('e'));
    seen.extend(expedition.journal().iter().map(|_| after(Key::Down)));
    for entry in expedition.journal() {
        assert!(seen.contains(&super::style::entry(entry, messages).to_string()), "{entry:?}");
    }
    assert!(after(Key::Char('e')).contains("Route"));
    assert!(after(Key::Char('m')).contains("The explored world"));
    assert_eq!(report.press(Key::Char('q'), Instant::now()), Some(ReportChoice::Quit));
}

#[test]
fn only_a_win_suggests_a_challenge_and_no_function_key_that_takes_a_turn_leaves_the_report() {
    let win = samples::ended(&[Cell::Treasure; 5], samples::plan());
    let after = |expedition: &Expedition, key| {
        let (debrief, stored) = (expedition.debrief().unwrap(), stored());
        Report::new(expedition, &debrief, &stored, Keymap::default(), false)
            .press(key, Instant::now())
    };
    assert_eq!(after(&win, Key::Char('c')), Some(ReportChoice::Challenge(Challenge::Fog.into())));
    assert_eq!(after(&starved(), Key::Char('c')), None);
    assert_eq!([3, 4, 5, 7, 8].map(|number| after(&win, Key::F(number))), [None; 5]);
}

#[test]
fn events_merge_only_over_consecutive_turns() {
    let text = shown(play(samples::facing(&[Cell::Obstacle], samples::plan()), "dxd.d"));
    let bumps: Vec<_> = text.lines().filter(|row| row.contains("obstacle:")).collect();
    assert!(matches!(bumps[..], [first, second] if first.contains("×2") && !second.contains('×')));
}
