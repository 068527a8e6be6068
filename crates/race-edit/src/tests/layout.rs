//! An edit changes what it is about, in the file's own manner, and nothing else.

use race_core::board::draft::{Draft, Value};
use race_core::board::place::Place;
use race_core::board::schema::Key;
use race_core::board::text::{Text, Wording};

use super::{add_card, add_opening, clear, edited, goto};
use crate::{Document, Edit, EditError};

fn label(field: i64, en: Option<&str>, pl: Option<&str>) -> Edit {
    let versions = [("en", en), ("pl", pl)].into_iter();
    let wording = Wording::per_language(versions.filter_map(|(tag, text)| Some((tag, text?))));
    Edit::Set(Place::of_field(field).key(Key::Label), Text(wording).into())
}

#[test]
fn a_changed_value_leaves_comments_spelling_and_line_ends_alone() {
    let text = "# Mine\r\nFINISH='20'\r\n[Fields]\r\n 04={GoTo=9,Again=True} # oak\r\n";
    let action = Draft::default().with(Key::Goto, 11_i64).with(Key::Again, true);
    assert_eq!(
        edited(text, [Edit::SetEffect(Place::of_field(4), action)]),
        text.replace('9', "11")
    );
}

#[test]
fn a_questions_picture_goes_with_its_question() {
    let text = "finish = 9\n[fields]\n2 = { ask = 'Who?', picture.file = 'a.jpg' }\n\
        3 = { skip = 1, picture.file = 'b.jpg' }\n";
    let changed = edited(text, [goto(2, 5), goto(3, 6)]);
    assert!(!changed.contains("a.jpg") && changed.contains("b.jpg"), "{changed}");
}

#[test]
fn saying_the_same_again_is_no_edit() {
    let mut document = Document::new("finish = 0x14\nrules.COLLISION = 'Send_Home'".into());
    document.edit(Edit::Resize(20)).unwrap();
    document.edit(Edit::Set(Place::of_rule(Key::Collision), Value::Keyword("send-home"))).unwrap();
    assert_eq!(document.undo(), None);
}

#[test]
fn a_new_field_goes_in_order_and_looks_like_its_neighbours() {
    let cases = [
        ("finish = 9", "finish = 9\n\n[fields]\n5 = { goto = 1 }"),
        (
            "[fields]\r\n  2 = {} # a\r\n  7 = {}\r\n",
            "[fields]\r\n  2 = {} # a\r\n  5 = { goto = 1 }\r\n  7 = {}\r\n",
        ),
        ("[fields]\n# b\n7 = {}\n", "[fields]\n5 = { goto = 1 }\n# b\n7 = {}\n"),
        (
            "[fields.2]\nskip = 1\n\n[fields.7]\n",
            "[fields.2]\nskip = 1\n\n[fields.5]\ngoto = 1\n\n[fields.7]\n",
        ),
        ("a = 1\n\n# b\n[fields.7]\n", "a = 1\n\n[fields.5]\ngoto = 1\n\n# b\n[fields.7]\n"),
        ("fields.2.skip = 1\n", "fields.2.skip = 1\nfields.5 = { goto = 1 }\n"),
        ("fields = { 7 = {} }", "fields = { 5 = { goto = 1 }, 7 = {} }"),
    ];
    for (before, after) in cases {
        assert_eq!(edited(before, [goto(5, 1)]), after);
    }
}

#[test]
fn one_effect_takes_the_place_of_another_in_every_style() {
    let cases = [
        ("[fields]\n4 = { skip = 1, x = 2 }\n", "[fields]\n4 = { x = 2, goto = 9 }\n"),
        ("[fields.4]\nskip = 1\nx = 2\n", "[fields.4]\nx = 2\ngoto = 9\n"),
        ("[fields]\n4.skip = 1\n4.x = 2\n", "[fields]\n4.x = 2\n4.goto = 9\n"),
        ("a = 1\n\n[[fields.4.chance]]\nskip = 1\n", "a = 1\n\n[fields.4]\ngoto = 9\n\n"),
    ];
    for (before, after) in cases {
        assert_eq!(edited(before, [goto(4, 9)]).trim_end(), after.trim_end());
    }
}

#[test]
fn comments_outlive_the_field_that_they_were_about() {
    let text = "[fields]\n# a\n4 = { chance = [ # b\n{}] } # c\n5 = {}\n6 = {}\n";
    assert_eq!(edited(text, [clear(4), clear(5)]), "[fields]\n# a\n# b\n# c\n6 = {}\n");
}

#[test]
fn a_field_goes_with_its_last_key() {
    let text = "[fields]\n4 = { label = 'Oak' }\n";
    assert_eq!(edited(text, [Edit::Clear(Place::of_field(4).key(Key::Label))]), "[fields]\n");
}

#[test]
fn settings_go_above_the_fields() {
    let edits = [
        Edit::Set(Place::of_rule(Key::Dice), Value::Number(2)),
        Edit::Set(Place::TOP.key(Key::Columns), Value::Number(5)),
        add_opening(&[3, 6], 7),
    ];
    assert_eq!(
        edited("finish = 9\n\n# Ladders\n[fields]\n", edits),
        "finish = 9\ncolumns = 5\n\n[rules]\ndice = 2\n\
         opening = [\n    { dice = [3, 6], goto = 7 },\n]\n\n# Ladders\n[fields]\n"
    );
}

#[test]
fn a_card_is_added_as_the_others_are_written() {
    let cases = [
        ("fields.4.chance = [{ skip = 1 }]", "fields.4.chance = [{ skip = 1 }, {}]"),
        ("fields.4.chance = [\n  {}, # a\n]", "fields.4.chance = [\n  {}, # a\n  {},\n]"),
        ("fields.4.chance = [\n  {}\n]", "fields.4.chance = [\n  {},\n  {}\n]"),
        ("[[fields.4.chance]]\n", "[[fields.4.chance]]\n\n[[fields.4.chance]]\n"),
    ];
    for (before, after) in cases {
        assert_eq!(edited(before, [add_card(4)]), after);
    }
}

#[test]
fn the_other_cards_keep_their_comments_when_one_goes() {
    let cards = |lines: &str| format!("fields.4.chance = [\n{lines}]\n");
    let text = cards("  { skip = 1 }, # a\n  { skip = 2 }, # b\n  { skip = 3 },\n");
    let without =
        |index| edited(&text, [Edit::Clear(Place::of_field(4).key(Key::Chance).item(index))]);
    assert_eq!(without(1), cards("  { skip = 1 }, # a\n  # b\n  { skip = 3 },\n"));
    assert_eq!(without(2), cards("  { skip = 1 }, # a\n  { skip = 2 }, # b\n"));
}

#[test]
fn a_value_that_only_a_board_may_have_is_kept() {
    let text = "[fields]\n2 = { ask = '2^70?', answer = 1180591620717411303424 }\n4.goto = 2\n";
    assert_eq!(edited(text, [goto(4, 7)]), text.replace("goto = 2", "goto = 7"));
}

#[test]
fn one_language_changes_without_the_other() {
    let text = "[fields.4.label]\nEN = '''Mud'''\n";
    let both = edited(text, [label(4, Some("Mud"), Some("\"Błoto\"\u{1b}"))]);
    assert_eq!(both, format!("{text}pl = \"\\\"Błoto\\\"\\u001B\"\n"));
    assert_eq!(edited(&both, [label(4, Some("Mud"), None)]), text);
}

#[test]
fn a_pasted_field_has_all_that_the_copy_had() {
    let text = "[fields]\n2 = { skip = 1 } # a\n\n[fields.4]\nHold = true\nlabel.pl = 'Dół'\n";
    let fragment = Document::new(text.into()).copy(&Place::of_field(4));
    assert_eq!(
        edited(text, [Edit::Paste(Place::of_field(2), fragment)]),
        text.replace("skip = 1", "Hold = true, label = { pl = 'Dół' }")
    );
}

#[test]
fn a_refused_edit_changes_nothing() {
    let text = format!("finish = 9\n[fields]\n4 = 7\n5.chance = [{}]\n", "{},".repeat(64));
    let mut document = Document::new(text.clone());
    assert_eq!(document.edit(goto(4, 1)), Err(EditError::WrongType));
    assert_eq!(document.edit(add_card(5)), Err(EditError::ListFull(64)));
    let cards = document.copy(&Place::of_field(5));
    assert_eq!(document.edit(Edit::Paste(Place::of_field(9), cards)), Err(EditError::AtEnd));
    assert_eq!((document.undo(), document.text()), (None, text.as_str()));
}
