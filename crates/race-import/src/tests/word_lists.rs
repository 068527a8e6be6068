//! Pairs as multiple choice, both ways, typed, and with their languages.

use super::*;

const WORDS: &str = "Spanish;English\ngato;cat\nperro;dog\ncan;Dog\nbanco;bank\nbanco;bench\n\
                     gran;big, large\namplio;large";

fn entries(answering: Answering) -> Vec<Entry> {
    let options = Options { answering, is_both_ways: true, ..Options::default() };
    read(WORDS.as_bytes(), &options, Lang::ENGLISH).unwrap().entries
}

#[test]
fn no_wrong_option_is_right_by_another_row() {
    let entries = entries(Answering::MultipleChoice);
    let alike = [
        ["dog", "Dog"],
        ["bank", "bench"],
        ["big, large", "large"],
        ["perro", "can"],
        ["gran", "amplio"],
    ];
    for entry in &entries {
        let options: Vec<_> =
            entry.answer.iter().chain(&entry.wrong_answers).map(|text| &**text).collect();
        assert_eq!(options.len(), 4, "{entry:?}");
        for pair in alike.iter().filter(|pair| pair.contains(&options[0])) {
            assert!(!options[1..].iter().any(|wrong| pair.contains(wrong)), "{entry:?}");
        }
        let is_same_side = |option: &&str| {
            let has_it = |other: &&Entry| other.answer.as_deref() == Some(option);
            entries.iter().find(has_it).unwrap().answer_language == entry.answer_language
        };
        assert!(options.iter().all(is_same_side), "{entry:?}");
    }
}

#[test]
fn a_typed_answer_may_be_that_of_any_row_with_the_question() {
    let entries = entries(Answering::Typed);
    let shown = [0, 3, 7].map(|index| written(&entries[index]));
    let expected = [
        "gato = cat, typed [es, en]",
        "banco = bank, typed or bench [es, en]",
        "cat = gato, typed [en, es]",
    ];
    assert_eq!((shown, entries.len()), (expected.map(String::from), 14));
}

#[test]
fn the_languages_can_be_given() {
    let options = Options { languages: Some(["de".into(), "pl".into()]), ..Options::default() };
    let reading = read(b"Katze - kot", &options, Lang::ENGLISH).unwrap();
    assert_eq!(written(&reading.entries[0]), "Katze = kot [de, pl]");
}
