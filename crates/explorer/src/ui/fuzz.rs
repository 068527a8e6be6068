//! Damaged files either fail to load, or play and draw without a panic.
//!
//! For a long run: `FUZZ_ROUNDS=5000 cargo test -p explorer --bin explorer fuzz`.

use std::fs;
use std::time::Instant;

use explorer::rules::{Action, Answer, Choice, Direction, Expedition, Phase};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};
use termio::lang::Lang;
use termio::screen::{Input, Key};
use termio::testing::rows;

use super::display::Screen;
use super::play::Play;
use super::report::{self, Report};
use super::save_list::SaveList;
use crate::keymap::Keymap;
use crate::store::{Ending, Store};
use crate::{samples, words};

/// Numbers that sit on a limit.
fn numbers() -> Value {
    json!([0, 1, -1, 4, 5, 15, 100, -100, 101, 150, i32::MIN, i32::MAX, u32::MAX, u64::MAX, 0.5])
}

/// Values that belong somewhere else in the file, or nowhere.
fn misplaced_values() -> Value {
    json!([
        0, null, true, "", "\u{1b}[2J", "太".repeat(40), [], {}, [100, -100], "falling", "void",
        {"over": "won"}, {"over": {"died": "void"}}, {"sky": "clear", "turns_left": 15},
        {"fighting": {"enemy": "north", "round": "third"}}, "-009999-01-03T00:00:00Z",
    ])
}

fn change_a_value(value: &mut Value, random: &mut Pcg32) {
    let mut parts: Vec<&mut Value> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    };
    if !parts.is_empty() && random.random_ratio(9, 10) {
        let index = random.random_range(..parts.len());
        return change_a_value(parts[index], random);
    }
    let choices = if value.is_number() && random.random_ratio(9, 10) {
        numbers()
    } else {
        misplaced_values()
    };
    *value = choices.as_array().unwrap().choose(random).unwrap().clone();
}

fn damaged(original: &Value, random: &mut Pcg32) -> Vec<u8> {
    let mut value = original.clone();
    if random.random_ratio(3, 4) {
        // Mostly past the header, where damage has a chance of loading.
        let body =
            ["/expedition", "/expeditions"].into_iter().find(|&at| value.pointer(at).is_some());
        let body =
            value.pointer_mut(body.filter(|_| random.random_ratio(9, 10)).unwrap_or("")).unwrap();
        (0..random.random_range(1..=2)).for_each(|_| change_a_value(body, random));
        return value.to_string().into_bytes();
    }
    let mut bytes = value.to_string().into_bytes();
    let at = random.random_range(..bytes.len());
    match random.random_range(0..4) {
        0 => bytes.truncate(at),
        1 => _ = bytes.remove(at),
        2 => bytes[at] = random.random(),
        _ => bytes[at] = *b"X!JTV.#-9".choose(random).unwrap(),
    }
    bytes
}

/// Goes through every screen, to the end of the expedition.
fn exercise(store: &Store, mut expedition: Expedition, random: &mut Pcg32) {
    let (messages, now) = (words::messages(*Lang::ALL.choose(random).unwrap()), Instant::now());
    for is_plain in [false, true] {
        let mut play = Play::new(expedition.clone(), Keymap::default(), is_plain, now);
        for keys in ["", "m", "+wa", "m?", "?dddsssaaawww", "fftrdci", "ee1379gwwx"] {
            keys.chars().for_each(|c| _ = play.handle(Input::Key(Key::Char(c), now), now));
            play.narrate(messages);
            rows(80, 24, |frame| play.draw(frame, messages));
        }
    }
    let debrief = loop {
        expedition.answer(Answer::TooSlow);
        expedition.choose(Choice::Rest);
        if let Phase::Crossroads([way, _]) = expedition.phase() {
            expedition.choose(Choice::Enter(way));
        }
        expedition.act(Action::Move(*Direction::ALL.choose(random).unwrap()));
        expedition.act(Action::Wait);
        if let Some(debrief) = expedition.debrief() {
            break debrief;
        }
    };
    let mut ending =
        Ending { slot: store.new_slot(Timestamp::MIN), expedition, debrief, at: Timestamp::now() };
    let stored = report::store_ending(store, &mut ending, messages);
    ending.slot.discard().unwrap();
    let mut report =
        Report::new(&ending.expedition, &ending.debrief, &stored, Keymap::default(), false);
    for key in "xpv".chars() {
        report.press(Key::Char(key), now);
        report.describe(messages);
        rows(80, 24, |frame| report.draw(frame, messages));
    }
}

#[test]
fn whatever_loads_can_be_played() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(100, |rounds| rounds.parse().unwrap());
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("saves")).unwrap();
    let store = Store::at(folder.path().to_owned());
    let original = |format, from, to| {
        let file = fs::read(samples::fixture(&format!("format-{format}/{from}"))).unwrap();
        (serde_json::from_slice::<Value>(&file).unwrap(), folder.path().join(to))
    };
    let originals = [1, 2, 3].map(|format| {
        [
            original(format, "save.json", "saves/1.json"),
            original(format, "scores.json", "scores.json"),
        ]
    });
    let mut loaded = 0;
    for seed in 0..rounds {
        let random = &mut Pcg32::seed_from_u64(seed);
        for (content, path) in &originals[seed as usize % 3] {
            fs::write(path, damaged(content, random)).unwrap();
        }
        let (saved, messages) = (store.saved_games(), words::messages(Lang::ENGLISH));
        assert!(saved.errors.iter().all(|error| words::error(error, messages).contains(".json")));
        rows(80, 24, |frame| {
            SaveList::new(&saved.saves, &Default::default(), Keymap::default(), TimeZone::UTC)
                .draw(frame, messages);
        });
        for save in saved.saves {
            exercise(&store, save.claim().unwrap().1, random);
            loaded += 1;
        }
    }
    println!("{loaded} of {rounds} damaged saves loaded");
    assert!(0 < loaded && loaded < rounds);
}
