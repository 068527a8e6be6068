//! The steps' screens, as rows.

use std::time::Instant;

use race_app::lesson::ReviewStep;
use race_words::CATALOG;
use termio::lang::Lang;
use termio::screen::{Input, Key};
use termio::testing;

use super::*;
use crate::storage::question_file;

fn press<S: Screen>(screen: &mut S, key: Key) -> Option<S::Answer> {
    screen.handle(Input::Key(key, Instant::now()))
}

/// The screen at 80×24, once it has been drawn at sizes that must not make it panic.
fn text(screen: &impl Screen) -> String {
    for (columns, rows) in [(0, 0), (1, 1), (2, 40), (80, 2), (19, 7), (250, 70)] {
        testing::rows(columns, rows, |frame| screen.draw(frame));
    }
    testing::rows(80, 24, |frame| screen.draw(frame)).join("\n")
}

fn review(list: &str) -> Review {
    let messages = CATALOG.messages(Lang::ENGLISH);
    Review::new(ReviewStep::new("list.csv".into(), list.into(), messages).unwrap())
}

#[test]
fn a_word_list_can_lose_its_header_and_be_turned_round() {
    let mut review = review("Animal;Zwierzę\ncat;kot\nDog;Pies\ncow;krowa\nhen;\n");
    assert!(text(&review).contains("Animal → Zwierzę"));
    assert!(text(&review).contains("Row 5, \"hen\": it has no answer."));
    press(&mut review, Key::Char('h'));
    press(&mut review, Key::Char('S'));
    assert!(text(&review).contains("kot → cat") && !text(&review).contains("Zwierzę"));
    assert_eq!(press(&mut review, Key::Enter).unwrap().unwrap().len(), 3);
}

#[test]
fn one_of_two_readings_has_to_be_chosen() {
    let mut review = review("Red?,sky,rose,leaf,1\nGreen?,sky,rose,leaf,2\n");
    assert!(text(&review).contains("Green? → rose") && text(&review).contains("Green? → leaf"));
    press(&mut review, Key::Down);
    assert!(press(&mut review, Key::Enter).is_none());
    assert!(text(&review).contains("Red? → rose"));
}

#[test]
fn a_list_that_does_not_name_its_right_answers_is_shown_with_a_question() {
    let mut review = review("Red?;sky;rose");
    assert!(text(&review).contains("nothing says which option is right"));
    assert!(text(&review).contains("1  Red?  sky  rose"));
    assert!(press(&mut review, Key::Enter).is_none());
    assert!(press(&mut review, Key::Esc).is_none());
    assert!(text(&review).contains("Which of these is right?"));
}

#[test]
fn a_word_list_can_be_asked_both_ways_by_choice_or_typed() {
    let mut review = review("cat;kot\ndog;pies");
    press(&mut review, Key::Char('b'));
    press(&mut review, Key::Char('a'));
    assert!(text(&review).contains("kot → cat (not dog)"));
    press(&mut review, Key::Char('a'));
    assert!(text(&review).contains("dog → pies (typed)"));
}

#[test]
fn a_double_enter_does_not_skip_the_check_of_the_questions() {
    let (mut review, pressed) = (review("7 × 8?;56"), Instant::now());
    let mut step = AfterEnter::new(&mut review);
    let mut enter_after =
        |millis| step.handle(Input::Key(Key::Enter, pressed + Duration::from_millis(millis)));
    assert!(enter_after(500).is_none());
    assert!(enter_after(60_000).is_some());
}

#[test]
fn a_file_that_cannot_be_read_says_why() {
    let mut list = FileList::new(vec!["no such.xlsx".into()], CATALOG.messages(Lang::ENGLISH));
    assert!(press(&mut list, Key::Enter).is_none());
    assert!(text(&list).contains("cannot read no such.xlsx"));
}

#[test]
fn the_board_follows_the_minutes() {
    let cards = press(&mut review("7 × 8?;56"), Key::Enter).unwrap().unwrap();
    let mut form = LengthForm::new(
        LengthStep::new(cards, None, 1),
        CATALOG.messages(termio::testing::polish()),
    );
    let finishes = [Key::Down, Key::Left].map(|key| {
        press(&mut form, key);
        assert!(form.after_draw());
        assert!(text(&form).contains("META"));
        press(&mut form, Key::Enter).unwrap().unwrap().finish()
    });
    assert!(finishes[0] > finishes[1]);

    for key in [Key::Down, Key::Right] {
        press(&mut form, key);
    }
    assert!(form.after_draw() && text(&form).contains("cała klasa naraz"));
    assert!(press(&mut form, Key::Enter).unwrap().unwrap().has_rounds());
}

#[test]
fn the_board_is_named_after_its_list_and_a_short_list_is_called_that() {
    for (count, repeats) in [(5, true), (60, false)] {
        let list: String = (1..=count).map(|n| format!("Twice {n}?;{}\n", 2 * n)).collect();
        let cards = press(&mut review(&list), Key::Enter).unwrap().unwrap();
        let topic = question_file::topic(Path::new("lists/times_two.csv"));
        let mut form =
            LengthForm::new(LengthStep::new(cards, topic, 1), CATALOG.messages(Lang::ENGLISH));
        form.after_draw();
        assert!(text(&form).contains(" – times two"), "{}", text(&form));
        assert_eq!(text(&form).contains("so some will come up again"), repeats);
    }
}

#[test]
fn no_board_or_pdf_is_replaced() {
    let exists = |path: &Path| ["5.b.toml", "5.b-2.pdf"].map(Path::new).contains(&path);
    assert_eq!(unused_name(Path::new("lists/5.b.xlsx"), exists), Path::new("5.b-3.toml"));
}

#[test]
fn the_last_step_offers_the_browser() {
    let mut ready = Ready::new(String::new(), None, CATALOG.messages(Lang::ENGLISH));
    assert!(text(&ready).contains("in a browser") && !text(&ready).contains("Open the PDF"));
    press(&mut ready, Key::Down);
    assert_eq!(press(&mut ready, Key::Enter), Some(Next::Browser));
}

#[test]
fn the_last_step_opens_the_pdf_and_stays() {
    let viewers: [(Viewer, &str); 2] = [
        (Box::new(|| Ok(())), "The PDF should open"),
        (Box::new(|| Err(io::ErrorKind::NotFound.into())), "No program could open"),
    ];
    for (viewer, note) in viewers {
        let mut ready = Ready::new(String::new(), Some(viewer), CATALOG.messages(Lang::ENGLISH));
        for key in [Key::Down, Key::Down, Key::Enter] {
            assert!(!text(&ready).contains(note));
            assert_eq!(press(&mut ready, key), None);
        }
        assert!(text(&ready).contains(note));
    }
}
