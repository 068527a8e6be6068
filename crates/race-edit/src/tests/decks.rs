//! Edits to decks, questions, consequences and the number of START.

use race_core::board::draft::{Draft, Value};
use race_core::board::place::Place;
use race_core::board::schema::Key;

use super::edited;
use crate::{Document, Edit, EditError};

fn set_deck(name: &str) -> Edit {
    let card = Draft::default().with(Key::Skip, 1_u8);
    Edit::SetDeck(name.into(), Draft::default().with_items(Key::Cards, [card]))
}

#[test]
fn a_deck_is_made_or_refilled_in_the_manner_of_the_file() {
    let cards = "cards = [\n    { skip = 1 },\n]";
    let cases = [
        ("finish = 9 # a\n", "finish = 9 # a\n\n[decks.\"ż x\"]\nCARDS\n"),
        ("[Decks.a]\n\n[fields]\n", "[Decks.a]\n\n[Decks.\"ż x\"]\nCARDS\n\n[fields]\n"),
        ("decks.a.label = 'A'\n", "decks.a.label = 'A'\ndecks.\"ż x\" = { CARDS }\n"),
        ("[decks.'Ż X']\ncards = [{}]\nlabel = 'A'\n", "[decks.'Ż X']\nCARDS\nlabel = 'A'\n"),
        ("a = 1\n\n[[decks.'ż x'.cards]]\nmove = 1\n", "a = 1\n\n[decks.'ż x']\nCARDS\n"),
    ];
    for (before, after) in cases {
        assert_eq!(edited(before, [set_deck("ż x")]), after.replace("CARDS", cards));
    }
}

#[test]
fn cards_that_could_not_be_read_are_not_replaced() {
    let mut document = Document::new("[decks.a.cards]\nask = 'Mine?'\n".into());
    assert_eq!(document.edit(set_deck("a")), Err(EditError::WrongType));
}

#[test]
fn there_is_no_room_for_a_fifty_first_deck() {
    let text: String = (0..50).map(|number| format!("[decks.d{number}]\n")).collect();
    let mut document = Document::new(text);
    assert_eq!(document.edit(set_deck("more")), Err(EditError::TooManyDecks));
    assert_eq!(document.edit(set_deck("d7")), Ok(()));
}

#[test]
fn a_stated_format_rises_to_the_newest() {
    let set = |key, value: Value| [Edit::Set(Place::of_field(4).key(key), value)];
    assert!(edited("format = 1\n", set(Key::Stop, true.into())).starts_with("format = 3"));
    assert!(!edited("finish = 9\n", set(Key::Stop, true.into())).contains("format"));
}

#[test]
fn an_emptied_consequence_stays_because_a_missing_one_sends_the_pawn_back() {
    let clear = Edit::Clear(Place::of_field(4).key(Key::IfWrong).key(Key::Skip));
    let text = "[fields.4]\nask = 'a'\nif_wrong.skip = 1\n";
    assert_eq!(edited(text, [clear]), "[fields.4]\nask = 'a'\nif_wrong = {}\n");
}

#[test]
fn the_right_answer_stays_between_the_same_options_when_a_wrong_one_goes() {
    let question = |rest: &str| format!("fields.4 = {{ ask = '?', answer = 'C'{rest} }}\n");
    let list = Place::of_field(4).key(Key::WrongAnswers);
    let text = question(", wrong_answers = ['A', 'B', 'D'], answer_position = 3");
    let cases = [
        (vec![1], ", wrong_answers = ['A', 'D'], answer_position = 2"),
        (vec![2], ", wrong_answers = ['A', 'B'], answer_position = 3"),
        (vec![0, 0], ", wrong_answers = ['D'], answer_position = 1"),
        (vec![0, 0, 0], ""),
    ];
    for (indexes, rest) in cases {
        let edits = indexes.into_iter().map(|index| Edit::Clear(list.item(index)));
        assert_eq!(edited(&text, edits), question(rest));
    }
}

#[test]
fn the_british_spelling_of_colour_is_kept() {
    let red = Edit::Set(Place::of_field(4).key(Key::Color), Value::Keyword("red"));
    assert_eq!(edited("fields.4.colour = 'pink'", [red]), "fields.4.colour = \"red\"");
}

#[test]
fn renumbering_reaches_options_consequences_decks_and_the_throw() {
    let board = |finish, target, steps| {
        format!(
            "finish = {finish}
            rules.throw.chance = [{{ goto = {target} }}, {{ move = 9 }}]
            fields.2.choose = [{{ move = {steps} }}, {{ chance = [{{ if_right.goto = {target} }}] }}]
            fields.3 = {{ ask = 'a', if_wrong = {{ move = {steps} }} }}
            decks.a.cards = [{{ move = 9 }}, {{ ask = 'b', if_right = {{ goto = {target} }} }}]"
        )
    };
    assert_eq!(edited(&board(20, 12, 6), [Edit::InsertField(5)]), board(21, 13, 7));
}

#[test]
fn start_takes_its_keys_and_its_jumps_to_a_plain_field_only() {
    let board = |start| {
        format!("finish = 9\nstart = {start}\n[fields]\n{start}.until = [6]\n5.goto = {start}\n")
    };
    assert_eq!(edited(&board(0), [Edit::MoveStart(1)]), board(1));
    assert_eq!(edited(&board(1), [Edit::MoveStart(0)]), board(0));
    let taken = board(0) + "1.skip = 1\n";
    assert_eq!(edited(&taken, [Edit::MoveStart(1)]), taken.replace("start = 0", "start = 1"));

    let mut document = Document::new(board(1));
    assert_eq!(document.edit(Edit::InsertField(1)), Err(EditError::AtEnd));
    assert_eq!(document.edit(Edit::RemoveField(1)), Err(EditError::AtEnd));
}
