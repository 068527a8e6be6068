//! Asks a list of pairs both ways, as multiple choice or with typed answers.

use std::collections::{HashMap, HashSet};

use race_core::board::limits;
use race_core::board::options::{names_letters, summary};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use crate::columns::is_question;
use crate::{Answering, Entry, Error, Options, Reading};

const WRONG_OPTIONS: usize = 3;
/// Of a cell such as "big, large", so many meanings are compared.
const MOST_MEANINGS: usize = 8;

pub(crate) fn apply(mut reading: Reading, options: &Options) -> Result<Reading, Error> {
    let entries = &mut reading.entries;
    if let Some([ask, answer]) = &options.languages {
        for entry in entries.iter_mut() {
            entry.ask_language = Some(ask.clone());
            entry.answer_language = entry.answer.is_some().then(|| answer.clone());
        }
    }
    let mut backwards: Vec<_> =
        entries.iter().filter(|_| options.is_both_ways).filter_map(turned_round).collect();
    if entries.len() + backwards.len() > limits::DECK_CARDS {
        return Err(Error::TooManyQuestions(entries.len() + backwards.len()));
    }
    for direction in [&mut *entries, &mut backwards] {
        let mut pairs: Vec<_> = direction.iter_mut().filter(|entry| is_pair(entry)).collect();
        match options.answering {
            Answering::AsListed => {}
            Answering::MultipleChoice => add_wrong_answers(&mut pairs),
            Answering::Typed => make_typed(&mut pairs),
        }
    }
    entries.append(&mut backwards);
    Ok(reading)
}

fn is_pair(entry: &Entry) -> bool {
    entry.answer.is_some() && entry.wrong_answers.is_empty()
}

/// Unlike a word beside its picture, such a question is no answer to anything.
fn asks_about_picture(entry: &Entry) -> bool {
    entry.picture.is_some() && (entry.ask.is_empty() || is_question(&entry.ask))
}

fn turned_round(entry: &Entry) -> Option<Entry> {
    Some(Entry {
        ask: entry.answer.clone().filter(|_| is_pair(entry) && !asks_about_picture(entry))?,
        answer: Some(entry.ask.clone()),
        also_right: Vec::new(),
        ask_language: entry.answer_language.clone(),
        answer_language: entry.ask_language.clone(),
        ..entry.clone()
    })
}

/// Where several rows have one question, the answer of each is accepted for all.
fn make_typed(pairs: &mut [&mut Entry]) {
    let mut answers: HashMap<String, Vec<String>> = HashMap::new();
    for pair in pairs.iter() {
        answers.entry(pair.subject().to_owned()).or_default().extend(pair.answer.clone());
    }
    for pair in pairs {
        pair.make_typed(&answers[pair.subject()]);
    }
}

/// Takes the answers of other rows, but none that the list also gives for this question.
fn add_wrong_answers(pairs: &mut [&mut Entry]) {
    let answers: Vec<_> = pairs.iter().filter_map(|pair| pair.answer.clone()).collect();
    let answer_meanings: Vec<_> = answers.iter().map(|answer| meanings(answer)).collect();
    let mut rows_asking: HashMap<String, Vec<usize>> = HashMap::new();
    for (row, pair) in pairs.iter().enumerate() {
        for meaning in meanings(pair.subject()) {
            rows_asking.entry(meaning).or_default().push(row);
        }
    }
    let stands_alone = |answer: &str| summary(answer).is_none() && !names_letters(answer);
    let mut rows: Vec<_> = (0..pairs.len()).filter(|&row| stands_alone(&answers[row])).collect();
    // The seed is fixed, so that the same list always gives the same cards.
    let mut random = Pcg32::seed_from_u64(0);
    for pair in pairs.iter_mut().filter(|pair| pair.answer.as_deref().is_some_and(stands_alone)) {
        let spellings: Vec<_> = pair.also_right.iter().flat_map(|text| meanings(text)).collect();
        let asked = meanings(pair.subject());
        let alike: HashSet<_> = asked.iter().flat_map(|meaning| &rows_asking[meaning]).collect();
        let mut taken: HashSet<_> =
            alike.into_iter().flat_map(|&row| &answer_meanings[row]).chain(&spellings).collect();
        rows.shuffle(&mut random);
        for &row in &rows {
            if pair.wrong_answers.len() == WRONG_OPTIONS {
                break;
            } else if answer_meanings[row].iter().all(|meaning| !taken.contains(meaning)) {
                taken.extend(&answer_meanings[row]);
                pair.wrong_answers.push(answers[row].clone());
            }
        }
        if !pair.wrong_answers.is_empty() {
            (pair.typed, pair.also_right) = (false, Vec::new());
        }
    }
}

/// A text in lower case, both whole and as each of the synonyms that it lists.
fn meanings(text: &str) -> Vec<String> {
    let text = text.to_lowercase();
    // A number such as 2,5 or 1/2 is no list.
    let is_list = !text.contains(char::is_numeric);
    let parts = text.split([',', ';', '/', '\n']).filter(|_| is_list).take(MOST_MEANINGS);
    let parts = parts.map(|part| part.split('(').next().unwrap_or(part).trim());
    parts.filter(|part| !part.is_empty()).chain([&*text]).map(str::to_owned).collect()
}
