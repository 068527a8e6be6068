//! What keys do to the board.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use termio::lang::Lang;

use super::{after, key, open, press, rows};
use crate::tui::editor::command::Request;
use crate::tui::editor::file::is_editable;
use race_core::Board;
use race_core::testing::seeded;
use race_edit::Edit;

#[test]
fn everything_that_format_1_can_say_can_be_set() {
    let keys = [
        "b⏎Forest Trail⏎«Fields»⏎40⏎«in a row»⏎8⏎«Dice»⏎2⏎↓⏎8⏎↓⏎↓↓⏎↓⏎↑⏎↓⏎↓⏎6, 12⏎",
        "«Opening»⏎⏎⏎3 6⏎↓⏎26⏎⎋⎋⎋",
        "4⏎⏎↓⏎14⏎«Label»⏎Ladder⏎↓⏎An oak.⏎⎋",
        "9⏎⏎«Walk back»⏎⏎«Story»⏎Mud!⇥Błoto!⏎⎋",
        "12⏎⏎«Miss»⏎2⏎⎋",
        "15⏎⏎«forward»⏎5⏎↓⏎1⏎↓⏎⎋",
        "18⏎⏎«once more»⏎⎋",
        "22⏎⏎«Wait»⏎⎋",
        "27⏎⏎«leader»⏎⎋",
        "30⏎⏎«own cards»⏎⏎«last»⏎«Copies»⏎2⏎⎋«Add a card»⏎⏎«again»⏎↓⏎Sun.⏎⎋⎋⎋",
        "40⏎⏎Home⏎",
    ];
    let expected = r#"
        name = "Forest Trail"
        finish = 40
        columns = 8

        [rules]
        dice = 2
        sides = 8
        overshoot = "bounce"
        collision = "send-home"
        chain = false
        again_on = [6, 12]
        opening = [{ dice = [3, 6], goto = 26 }]

        [fields]
        4 = { goto = 14, label = "Ladder", text = "An oak." }
        9 = { move = -3, text = { en = "Mud!", pl = "Błoto!" } }
        12 = { skip = 2 }
        15 = { move = 5, skip = 1, again = true }
        18 = { repeat = true }
        22 = { hold = true }
        27 = { swap = "leader" }
        30 = { chance = [{ swap = "last", weight = 2 }, { again = true, text = "Sun." }] }
        40 = { label = "Home" }
    "#;
    let made = after("finish = 30\n", &keys.concat());
    assert_eq!(Board::from_toml(&made).unwrap(), Board::from_toml(expected).unwrap(), "{made}");
}

#[test]
fn fields_effects_texts_and_cards_can_be_copied() {
    let text = "finish = 9\n[fields]\n1 = { skip = 1, label = 'A' }\n8.chance = [{ move = 1 }]\n";
    let with = |line: &str| text.replace("8.chance", &format!("{line}\n8.chance"));
    assert_eq!(after(text, "C2V"), with("2 = { skip = 1, label = 'A' }"));
    assert_eq!(after(text, "⏎c⎋2⏎v"), with("2 = { skip = 1 }"));
    assert_eq!(after(text, "⏎↓↓c⎋2⏎«Story»v"), with("2 = { text = \"A\" }"));
    assert_eq!(after(text, "8⏎↓⏎cv"), text.replace("1 }]", "1 }, { move = 1 }]"));
    assert_eq!(after(text, "x2v"), text.replace("\n1 =", "\n2 ="));
}

#[test]
fn esc_keeps_what_was_typed_and_changes_nothing_else() {
    let text = "finish = 9\n";
    assert_eq!(after(text, "b⏎Mine⎋"), "finish = 9\nname = \"Mine\"\n");
    assert_eq!(after(text, "⏎⏎↓↓⏎⎋⏎↓⏎5⎋⎋⎋⎋"), text);
}

#[test]
fn a_text_keeps_the_line_breaks_that_its_prompt_cannot_show() {
    let text = "name = { en = \"\"\"a\nb\"\"\", pl = 'c' }\nfinish = 9\n";
    assert_eq!(after(text, "b⏎⏎"), text);
    assert_eq!(after(text, "b⏎⇥d⏎"), text.replace("'c'", "\"cd\""));
}

#[test]
fn a_wrong_number_is_explained_and_not_taken() {
    let mut editor = open("finish = 9\n", Lang::ENGLISH);
    press(&mut editor, "b«Fields»⏎10001⏎");
    assert!(rows(&mut editor, 80, 24).concat().contains("Type a whole number from 1 to 10000."));
    assert!(!editor.is_unsaved());
}

#[test]
fn a_faulty_board_is_repaired_from_the_list_of_problems() {
    let text = "finish = 9\n[fields]\n4 = { gotto = 7 } # up\n5 = { skip = 0 }\n6 = { x = 1 }\n";
    let fixed = "finish = 9\n[fields]\n4 = { goto = 7 } # up\n5 = { skip = 2 }\n";
    assert_eq!(after(text, "p⏎⏎⏎⏎⏎↓↓↓↓⏎2⏎p⏎↓⏎"), fixed);
}

#[test]
fn undo_goes_to_the_field_that_it_changes() {
    let mut editor = open("finish = 30\nfields.12.skip = 1\n", Lang::ENGLISH);
    press(&mut editor, "⇥⌦25u");
    assert_eq!((editor.cursor, editor.is_unsaved()), (12, false));
}

#[test]
fn quitting_asks_only_about_unsaved_work() {
    let mut editor = open("finish = 9\n", Lang::ENGLISH);
    assert_eq!(editor.press(key('Q')), Some(Request::Leave));
    press(&mut editor, "+");
    assert_eq!(editor.press(key('q')), None);
    assert_eq!(editor.press(key('⏎')), Some(Request::Save));
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn any_keys_leave_a_board_that_opens_and_can_be_undone(
        text in select(&[
            "",
            "finish = 1",
            "finish = 5\nstart = 1\nrules.throw.draw = 'a'\nfields.1.choose = [{ ask = 'x' }]\ndecks.A = {}",
            "finish = 5\ndecks = 3\nrules.streak = 1\nfields.1 = { next = 'red', if_wrong = 2 }",
            "finish = 6\nrules.opening = [{}, 1]\n[[fields.1.chance]]\nweight = -5\nmove = -99999",
            "finish = -4\n[rules]\ndice = 9\n[fields]\n0.hold = true\n1 = 2\n1 = {}\nx = {}",
        ][..]),
        keys in vec(select("⏎⏎⏎⏎⏎⏎↓↓↓↑↑←→⎋⇥⌦012bdpcxvur+-?ł".chars().collect::<Vec<_>>()), 0..60),
        size in (0..90_u16, 0..30_u16),
    ) {
        let mut editor = open(text, termio::testing::polish());
        for written in keys {
            press(&mut editor, &written.to_string());
            rows(&mut editor, size.0, size.1);
        }
        prop_assert!(is_editable(editor.document.text()));
        while editor.document.undo().is_some() {}
        prop_assert_eq!(editor.document.text(), text);
    }
}

#[test]
fn typing_on_a_row_for_a_text_writes_it() {
    for word in ["Bus", "Boxes", "ladder", "apple", "Żuraw"] {
        let mut editor = open("finish = 9\n[fields]\n4 = { skip = 1 }\n", Lang::ENGLISH);
        press(&mut editor, &format!("4⏎«Label»{word}⏎"));
        let expected = format!("finish = 9\n[fields]\n4 = {{ skip = 1, label = \"{word}\" }}\n");
        assert_eq!(editor.document.text(), expected);
    }
}

#[test]
fn what_cannot_be_copied_is_not_cut() {
    let text = "finish = 9\nfields.4.chance = [{ skip = 1 }]\n";
    let mut editor = open(text, Lang::ENGLISH);
    press(&mut editor, "4⏎x");
    assert_eq!(editor.document.text(), text);
}

#[test]
fn a_text_that_is_cut_at_the_limit_says_so() {
    let is_warned =
        |editor: &mut _| rows(editor, 80, 24).concat().contains("at most 500 characters");
    for (length, is_cut) in [(500, false), (606, true)] {
        let mut editor = open("finish = 9\n", Lang::ENGLISH);
        press(&mut editor, "b");
        editor.paste(&"ż".repeat(length));
        assert_eq!(is_warned(&mut editor), is_cut);
        press(&mut editor, "←");
        assert!(!is_warned(&mut editor));
        press(&mut editor, "x");
        assert!(is_warned(&mut editor));
    }
}

#[test]
fn undo_says_when_older_changes_have_been_dropped() {
    let board = |letter: &str| format!("finish = 9 # {}", letter.repeat(1 << 20));
    let mut editor = open("finish = 9", Lang::ENGLISH);
    for letter in ["a", "b", "c", "d", "e", "f"] {
        editor.edit(Edit::Rewrite(board(letter)));
    }
    "uuuuuu".chars().for_each(|letter| drop(editor.press(key(letter))));
    assert!(rows(&mut editor, 80, 24)[21].starts_with("Earlier changes cannot be undone"));
}
