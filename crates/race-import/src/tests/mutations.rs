//! Seeded mutation fuzzing. `IMPORT_MUTATIONS` sets the rounds, for a longer run.

use std::io::{Cursor, Read};

use race_core::board::draft::{Draft, Value};
use race_core::board::schema::Key;
use race_core::validate::validate;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::*;

const USUAL_ROUNDS: u64 = 30;
#[rustfmt::skip]
const SPLINTERS: [&[u8]; 28] = [
    b"\"", b",", b";", b"\t", b"\n", b"0", b"4294967295", b"1e308", b"-", b"\xff\xff", b"\0",
    "ż".as_bytes(), b"A", b"<", b"[h]", b"?/?",
    b"{", b"}", b"=", b"~", b"\\", b"*", b"\n\n", b"\na) ", b"- [x] ", b"<u>", b"[sound:", b" - ",
];

fn mutated(bytes: &[u8], keeps_length: bool, random: &mut Pcg32) -> Vec<u8> {
    let mut below = |limit: usize| random.next_u32() as usize % limit.max(1);
    let mut bytes = bytes.to_vec();
    for _ in 0..=below(4) {
        let new = match below(3) {
            0 => vec![below(256) as u8],
            1 => SPLINTERS[below(SPLINTERS.len())].to_vec(),
            _ => bytes.iter().skip(below(bytes.len())).take(below(12)).copied().collect(),
        };
        let start = below(bytes.len());
        let old = if keeps_length { new.len() } else { below(3) };
        bytes.splice(start..bytes.len().min(start + old), new);
    }
    bytes
}

/// The archive with one of its parts changed, and sound checksums, so that the change is met.
fn mutated_within(bytes: &[u8], random: &mut Pcg32) -> Vec<u8> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let mut parts = Vec::new();
    for index in 0..archive.len() {
        let (mut part, mut content) = (archive.by_index(index).unwrap(), Vec::new());
        part.read_to_end(&mut content).unwrap();
        let name = part.name().unwrap().into_owned();
        let is_read = ["sheet", "content", "styles", "Strings", "workbook"]
            .iter()
            .any(|part| name.contains(part));
        if is_read && random.next_u32().is_multiple_of(3) {
            content = mutated(&content, false, random);
        }
        parts.push((name, content));
    }
    zipped(&parts.iter().map(|(name, content)| (name.as_str(), &content[..])).collect::<Vec<_>>())
}

fn assert_makes_sound_cards(bytes: &[u8], lang: Lang) {
    let list = List::new(bytes.to_vec(), lang);
    let answering =
        [Answering::AsListed, Answering::MultipleChoice, Answering::Typed][bytes.len() % 3];
    let readings = match list.read(&Options { answering, is_both_ways: true, ..Options::default() })
    {
        Ok(reading) => vec![reading],
        Err(Error::Doubt(doubt)) => {
            let is_tried =
                |suggestion: &&Suggestion| matches!(suggestion.sample, Sample::Entry { .. });
            let suggestions = doubt.suggestions.iter().filter(is_tried);
            suggestions.map(|suggestion| list.read(&suggestion.options).unwrap()).collect()
        }
        Err(_) => return,
    };
    for reading in readings {
        let deck = Draft::default().with_items(Key::Cards, reading.cards());
        let board = Draft::default()
            .with(Key::Finish, 5_u8)
            .with(Key::Decks, Value::decks([("d".into(), deck)]));
        assert!(validate(&board, Vec::new()).board.is_some(), "{reading:?}");
    }
}

#[test]
fn whatever_is_read_from_a_damaged_file_makes_a_sound_deck() {
    let rounds =
        std::env::var("IMPORT_MUTATIONS").map_or(USUAL_ROUNDS, |rounds| rounds.parse().unwrap());
    let lists: Vec<_> = cases().into_iter().map(|(_, list, _)| list).collect();
    let (xls, archives) = (fixture("cells.xls"), ["cells.xlsx", "cells.ods"].map(fixture));
    for seed in 0..rounds {
        let (random, side) = (&mut Pcg32::seed_from_u64(seed), seed as usize % 2);
        let mut files =
            vec![mutated_within(&archives[side], random), mutated(&archives[side], true, random)];
        files.extend((0..4).map(|_| mutated(&xls, true, random)));
        let some_lists = lists.iter().skip(seed as usize % 5).step_by(5);
        files.extend(some_lists.map(|list| mutated(list.as_bytes(), false, random)));
        files
            .iter()
            .for_each(|bytes| assert_makes_sound_cards(bytes, Lang::ALL[seed as usize / 2 % 2]));
    }
}
