mod encodings;
mod lists;
mod mutations;
mod pictures;
mod word_lists;
mod workbooks;

use super::*;

fn fixture(name: &str) -> Vec<u8> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/board-race/questions");
    std::fs::read(format!("{folder}/{name}")).unwrap()
}

/// The title, the list and the expected outcome of each case in the two files of cases.
fn cases() -> Vec<(String, String, String)> {
    let text = ["layouts.txt", "formats.txt"].map(|name| String::from_utf8(fixture(name)).unwrap());
    let cases = text.iter().flat_map(|text| text.split("\n=== ").skip(1)).map(|case| {
        let (title, case) = case.split_once('\n').unwrap();
        let (list, expected) = case.split_once("\n---\n").unwrap();
        (title.to_owned(), list.to_owned(), expected.trim_end().to_owned())
    });
    cases.collect()
}

fn read(bytes: &[u8], options: &Options, lang: Lang) -> Result<Reading, Error> {
    List::new(bytes.to_vec(), lang).read(options)
}

fn read_in_english(bytes: &[u8]) -> Result<Reading, Error> {
    read(bytes, &Options::default(), Lang::ENGLISH)
}

fn doubt(bytes: &[u8]) -> Doubt {
    match read_in_english(bytes) {
        Err(Error::Doubt(doubt)) => *doubt,
        other => panic!("{other:?}"),
    }
}

fn samples(doubt: &Doubt) -> Vec<String> {
    let sample = |suggestion: &Suggestion| match &suggestion.sample {
        Sample::Entry { entry, .. } => written(entry),
        Sample::Line(line) => line.clone(),
    };
    doubt.suggestions.iter().map(sample).collect()
}

/// `question = answer / wrong / wrong`, or `question = answer, typed or other (why) [es, en]`
fn written(entry: &Entry) -> String {
    let answers: Vec<_> = entry.answer.iter().chain(&entry.wrong_answers).cloned().collect();
    let mut text =
        format!("{} = {}", entry.ask, answers.join(" / ")).trim_end_matches(" = ").to_owned();
    text.extend(entry.typed.then_some(", typed"));
    text.extend(entry.also_right.iter().map(|other| format!(" or {other}")));
    text.extend(entry.explanation.iter().map(|why| format!(" ({why})")));
    let languages = entry.ask_language.as_ref().zip(entry.answer_language.as_ref());
    text.extend(languages.map(|(ask, answer)| format!(" [{ask}, {answer}]")));
    text.replace('\n', "\\n")
}

/// An archive of these files.
fn zipped(parts: &[(&str, &[u8])]) -> Vec<u8> {
    use std::io::{Cursor, Write};
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        let quick = zip::write::SimpleFileOptions::default().compression_level(Some(1));
        archive.start_file(name, quick).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}
