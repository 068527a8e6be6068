use race_core::Board;
use race_core::board::draft::Value;
use race_core::board::schema::Key;

use super::*;
use crate::editor::tune;
use crate::english;

const QUIZ: &str = r#"# Rivers
finish = 12
[fields]
2 = { draw = "a/b@c" } # asks
5 = { label = "Oak" }
[decks."a/b@c"]
cards = [
    { ask = "One", answer = "1" },
    { ask = "Two", answer = "2" },
    { ask = "Three", answer = "3" },
]
"#;

fn open(text: &str) -> OpenBoard {
    OpenBoard::new(text.to_owned(), |reading| reading)
}

fn card(index: usize) -> Place {
    Place::of_deck("a/b@c").key(Key::Cards).item(index)
}

fn typing(text: &str) -> Action {
    Action::Text { text: text.to_owned(), language: None }
}

/// Sends changes that were made on a view of `seen`.
fn send(board: &mut OpenBoard, seen: &str, changes: Vec<(Place, Action)>) -> Vec<Status> {
    let seen = Document::new(seen.to_owned());
    let change = |(place, action)| {
        let at = address::of(&seen, &place);
        Change { id: format!("{at}{action:?}"), at, action }
    };
    let outcomes = board.apply(changes.into_iter().map(change).collect(), english());
    outcomes.iter().map(|outcome| outcome.status).collect()
}

#[test]
fn a_change_from_an_old_view_follows_its_card_or_is_turned_down() {
    let mut board = open(QUIZ);
    send(&mut board, QUIZ, vec![(card(0), Action::Remove)]);
    let late = vec![
        (card(0).key(Key::Answer), typing("one")),
        (card(1).key(Key::Ask), typing("Deux")),
        (card(1).key(Key::Answer), typing("two")),
    ];
    assert_eq!(send(&mut board, QUIZ, late), [Status::Stale, Status::Made, Status::Made]);
    let expected = QUIZ.replace("    { ask = \"One\", answer = \"1\" },\n", "");
    assert_eq!(
        board.text(),
        expected.replace(r#""Two", answer = "2""#, r#""Deux", answer = "two""#)
    );
}

#[test]
fn no_change_lands_on_a_field_that_has_got_anothers_number() {
    let mut board = open(QUIZ);
    let changes = vec![
        (Place::of_field(3), Action::InsertField),
        (Place::of_field(5).key(Key::Label), typing("Elm")),
        (Place::of_field(8), Action::Jump(1)),
    ];
    assert_eq!(send(&mut board, QUIZ, changes), [Status::Made, Status::Stale, Status::Stale]);
    assert_eq!(board.text(), QUIZ.replace("= 12", "= 13").replace("5 = {", "6 = {"));
}

#[test]
fn a_change_that_is_sent_twice_is_made_once() {
    let mut board = open(QUIZ);
    for _ in 0..2 {
        send(&mut board, QUIZ, vec![(card(0).parent(), Action::AddQuestion)]);
    }
    assert_eq!(board.document.item_count(&card(0).parent()), 4);
}

#[test]
fn one_undo_takes_back_all_that_was_typed_in_a_place() {
    let (mut board, name) = (open(QUIZ), Place::TOP.key(Key::Name));
    send(&mut board, QUIZ, vec![(name.clone(), typing("Ol")), (name, typing("Ola"))]);
    let typed = board.text().to_owned();
    assert!(typed.contains("name = \"Ola\""));
    send(&mut board, &typed, vec![(Place::TOP, Action::Undo)]);
    assert_eq!(board.text(), QUIZ);
}

#[test]
fn every_effect_leaves_a_board_that_can_be_played() {
    let (document, place) = (Document::new(QUIZ.to_owned()), Place::of_field(7));
    for choice in crate::editor::forms::effect::Choice::all(&document, &place) {
        let mut board = open(QUIZ);
        send(&mut board, QUIZ, vec![(place.clone(), Action::Effect(controls::id(choice)))]);
        let played = Board::from_toml(board.text()).unwrap();
        assert!(played.effect(7).is_some(), "{choice:?}");
    }
}

#[test]
fn tuning_finds_the_minutes_and_keeps_the_special_fields() {
    let mut document =
        Document::new("finish = 20\n[fields]\n4.goto = 9\n15.label = 'Oak'\n".into());
    // A throw takes 10 seconds and goes 3.5 fields, so two players need about 70 fields.
    let (finish, minutes) = tune::closest(&document, 2, 6.0).unwrap();
    assert!((60..90).contains(&finish) && (minutes - 6.0).abs() < 0.3, "{finish}: {minutes}");
    document.edit(race_edit::Edit::Stretch(40)).unwrap();
    assert_eq!(document.text(), "finish = 40\n[fields]\n8.goto = 18\n30.label = 'Oak'\n");
}

#[test]
fn a_stretch_repeats_the_fields_that_draw() {
    let fields = |numbers: &[u8]| -> String {
        numbers.iter().map(|number| format!("{number} = {{ draw = \"q\" }}\n")).collect()
    };
    let text = |finish: u8, numbers| format!("finish = {finish}\n[fields]\n{}", fields(numbers));
    let mut document = Document::new(text(7, &[3, 6]));
    document.edit(race_edit::Edit::Stretch(13)).unwrap();
    assert_eq!(document.text(), text(13, &[3, 6, 9, 12]));
    document.edit(race_edit::Edit::Stretch(5)).unwrap();
    assert_eq!(document.text(), text(5, &[3]));
}

#[test]
fn a_stretch_keeps_every_deck_in_its_part_of_the_track() {
    let draw = |field| format!("{field}.draw = '{}'\n", if field < 10 { "easy" } else { "hard" });
    let text = format!("finish = 30\n[fields]\n{}", [3, 6, 9, 21, 24, 27].map(draw).concat());
    for finish in 3..=60 {
        let mut document = Document::new(text.clone());
        document.edit(race_edit::Edit::Stretch(finish)).unwrap();
        let decks = (1..finish).filter_map(|field| document.field(field).get(Key::Draw));
        let mut decks: Vec<_> = decks.cloned().collect();
        decks.dedup();
        assert_eq!(decks, ["easy", "hard"].map(|deck| Value::Name(deck.into())), "{finish}");
    }
}

#[test]
fn changes_follow_a_renamed_deck_and_a_tidied_card() {
    let text = QUIZ.replace(r#""1" }"#, r#""1", wrong_answers = ["", "5", ""] }"#);
    let mut board = open(&text);
    let changes = vec![
        (Place::of_deck("a/b@c"), Action::Enter("new".into())),
        (card(0).key(Key::WrongAnswers), Action::RemoveBlanks),
        (card(0).key(Key::Answer), typing("one")),
    ];
    assert_eq!(send(&mut board, &text, changes), [Status::Made; 3]);
    assert!(
        board.text().contains(r#"answer = "one", wrong_answers = ["5"] }"#),
        "{}",
        board.text()
    );
}

#[test]
fn a_picture_does_not_change_its_owner_or_go_unannounced() {
    let mut board = open("finish = 9\nfields.3.picture.file = 'cake.png'\n");
    for (effect, notice) in [("ask", "now the question's"), ("skip", "has gone with it")] {
        let at = address::of(&board.document, &Place::of_field(3));
        let outcome = board.make(String::new(), &at, Action::Effect(effect.into()), english());
        assert!(outcome.notice.unwrap().contains(notice));
    }
}
