use super::{edited, goto};
use crate::{Document, Edit, EditError};

const BOARD: &str = r#"finish = 20
rules.opening = [{ dice = [6], goto = 12 }]
[fields]
2 = { goto = "12" }
3 = { move = +7 }
4 = { move = 2 }
12.chance = [{ move = -4 }, { goto = 8 }, { goto = 0 }]
12.label = "12"
[fields.'20']
label = "Home"
"#;

#[test]
fn after_an_insertion_everything_leads_where_it_did() {
    let expected = r#"finish = 21
rules.opening = [{ dice = [6], goto = 13 }]
[fields]
2 = { goto = "13" }
3 = { move = +8 }
4 = { move = 2 }
13.chance = [{ move = -5 }, { goto = 8 }, { goto = 0 }]
13.label = "12"
[fields.'21']
label = "Home"
"#;
    assert_eq!(edited(BOARD, [Edit::InsertField(9)]), expected);
    assert_eq!(edited(expected, [Edit::RemoveField(9)]), BOARD);
}

#[test]
fn keys_and_numbers_written_with_escapes_are_edited_and_renumbered() {
    let board = |fields: &str| format!("finish = 20\n[\"\\u0066ields\"]\n{fields}\n");
    let text = board(r#""\u0034" = { "g\x6fto" = "1\u0034" }"#);
    assert_eq!(edited(&text, [goto(4, 14)]), text);
    assert_eq!(edited(&text, [goto(4, 9)]), board(r#""\u0034" = { "g\x6fto" = 9 }"#));
    assert_eq!(
        edited(&text, [Edit::InsertField(2)]),
        board(r#""5" = { "g\x6fto" = "15" }"#).replace("20", "21")
    );

    let text = board("4.skip = 1\n\"\\u0034\".goto = 14");
    let expected = board("3.skip = 1\n3.goto = 13").replace("20", "19");
    assert_eq!(edited(&text, [Edit::RemoveField(2)]), expected);
}

#[test]
fn a_board_with_many_cards_is_renumbered_whole() {
    let board = |first: i64| {
        let field = |at: i64| format!("{at}.chance = [\n  {{ goto = {} }},\n]\n", at + 1);
        let fields: String = (first..first + 300).map(field).collect();
        format!("finish = {}\n[fields]\n{fields}", first + 300)
    };
    assert_eq!(edited(&board(1), [Edit::InsertField(1)]), board(2));
}

#[test]
fn what_led_to_a_removed_field_leads_one_further() {
    let text = "finish = 9\n[fields]\n4.move = 1\n5.hold = true\n6.goto = 5\n7.move = -9\n";
    assert_eq!(
        edited(text, [Edit::RemoveField(5)]),
        "finish = 8\n[fields]\n4.move = 1\n5.goto = 4\n6.move = -8\n"
    );
}

#[test]
fn finish_takes_its_label_and_its_jumps_along() {
    let text = "finish = 9\n[fields]\n4.goto = 9\n9.label = 'Home'\n";
    assert_eq!(edited(text, [Edit::Resize(15)]), text.replace('9', "15"));
}

#[test]
fn shrinking_and_growing_again_loses_nothing() {
    let text = "finish = 9\n[fields]\n2.goto = 5\n7.skip = 1\n";
    assert_eq!(edited(text, [Edit::Resize(5), Edit::Resize(9)]), text);
    let text = "finish = 30\n[fields]\n4.goto = 30\n25.skip = 1\n30.label = 'Castle'\n";
    assert_eq!(edited(text, [Edit::Resize(20), Edit::Resize(30)]), text);
}

#[test]
fn the_ends_stay_and_the_size_has_a_limit() {
    let mut document = Document::new("finish = 10_000".into());
    assert_eq!(document.edit(Edit::RemoveField(0)), Err(EditError::AtEnd));
    assert_eq!(document.edit(Edit::RemoveField(10_000)), Err(EditError::AtEnd));
    assert_eq!(document.edit(Edit::InsertField(1)), Err(EditError::TooManyFields));
}

#[test]
fn twenty_insertions_among_9000_special_fields_can_be_undone() {
    let fields: String = (1..=9_000).map(|field| format!("{field}.skip=1\n")).collect();
    let text =
        edited(&format!("finish = 9001\n[fields]\n{fields}"), vec![Edit::InsertField(1); 20]);
    assert!(text.ends_with("\n9020.skip=1\n"));
}
