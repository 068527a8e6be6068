use race_import::{List, Role};
use termio::lang::Lang;

use super::review::Outcome;
use super::{Choices, Order, Review};
use crate::english;

const NO_KEY: &str = "Red?,sky,rose,leaf\nGreen?,mud,ink,grass\nBlue?,sea,coal,snow\n";

fn list(text: &str) -> List {
    List::new(text.into(), Lang::ENGLISH)
}

fn review(text: &str, choices: Choices) -> Review {
    Review::new(&list(text), "list.csv", choices, english())
}

/// Each question with its right answer.
fn pairs(review: &Review) -> Vec<(&str, &str)> {
    let Outcome::Read(read) = &review.outcome else { panic!("{review:?}") };
    read.questions.iter().map(|asked| (&*asked.ask, &*asked.answers[asked.right])).collect()
}

#[test]
fn a_doubt_gives_no_column_a_role_and_each_offer_settles_it() {
    let asked = review(NO_KEY, Choices::default());
    assert_eq!(asked.sheet.unwrap().shown.roles, None);
    let Outcome::Doubt { offers, .. } = asked.outcome else { panic!() };
    assert!(offers.len() > 1);
    for offer in offers {
        assert_eq!(pairs(&review(NO_KEY, offer.choices)).len(), 3);
    }
}

#[test]
fn the_sheet_stays_while_its_roles_make_no_question() {
    let roles = Some(vec![Role::Skip, Role::Answer]);
    let half = review(NO_KEY, Choices { roles: roles.clone(), ..Choices::default() });
    assert!(matches!(&half.outcome, Outcome::Problem { text } if !text.contains("--")));
    assert_eq!(half.sheet.unwrap().shown.roles, roles);
}

#[test]
fn only_the_rows_whose_right_option_is_marked_are_asked() {
    let text: String = (1..=30).map(|row| format!("Row {row}?,a{row},b{row}\n")).collect();
    let roles = Some(vec![Role::Question, Role::Option, Role::Option]);
    let unmarked = review(&text, Choices { roles, ..Choices::default() });
    assert!(matches!(unmarked.outcome, Outcome::Doubt { .. }));
    let sheet = unmarked.sheet.unwrap();
    assert_eq!((sheet.needs_marks, sheet.rows.len()), (true, 30));
    // The mark of row 2 is on its question, which is no option.
    let marked = review(&text, Choices { marks: [(1, 2), (2, 0), (30, 1)].into(), ..sheet.shown });
    assert_eq!(pairs(&marked), [("Row 1?", "b1"), ("Row 30?", "a30")]);
}

#[test]
fn swapping_a_word_list_swaps_its_languages() {
    let text = "la leche - milk\nel pan - bread\n";
    let languages = Some(["es", "en"].map(str::to_owned));
    let Outcome::Read(read) = review(text, Choices { languages, ..Choices::default() }).outcome
    else {
        panic!()
    };
    let swapped = review(text, read.swapped.unwrap());
    assert_eq!(pairs(&swapped), [("milk", "la leche"), ("bread", "el pan")]);
    assert_eq!(swapped.choices.languages.unwrap(), ["en", "es"]);
}

#[test]
fn a_list_is_refused_only_if_no_answer_would_help() {
    let refusal = |text| Review::refusal(&list(text), "test.pdf", english());
    assert_eq!(refusal(NO_KEY), None);
    assert!(refusal("").unwrap().contains("no questions"));
    assert!(refusal("%PDF-1.4").unwrap().contains("paste"));
}

#[test]
fn an_order_out_of_range_gets_a_sentence() {
    for (players, minutes, right) in [(0, 5, 70), (99, 5, 70), (2, 0, 70), (2, 5, 0), (2, 5, 101)] {
        let order = Order {
            topic: String::new(),
            is_class: true,
            players,
            minutes,
            right,
            seconds: 30,
            theme: None,
            seed: 1,
        };
        let board = order.board(&list("2 + 2?;4"), "", &Choices::default(), english());
        assert!(board.unwrap_err().starts_with("No board fits"));
    }
}
