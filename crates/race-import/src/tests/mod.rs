mod encodings;
mod layouts;
mod mutations;
mod workbooks;

use super::*;

fn fixture(name: &str) -> Vec<u8> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/board-race/questions");
    std::fs::read(format!("{folder}/{name}")).unwrap()
}

fn read_in_english(bytes: &[u8]) -> Result<Reading, Error> {
    read(bytes, &Options::default(), Lang::ENGLISH)
}

/// `question = answer / wrong / wrong`
fn written(entry: &Entry) -> String {
    let answers: Vec<_> = entry.answer.iter().chain(&entry.wrong_answers).cloned().collect();
    let text = format!("{} = {}", entry.ask, answers.join(" / "));
    text.trim_end_matches(" = ").replace('\n', "\\n")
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
