//! What keys do to the board.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use race_app::editor::Request;
use race_core::Board;
use race_core::testing::seeded;
use termio::lang::Lang;

use super::{after, key, open, press, pressed, rows};
use crate::storage::save_target::is_editable;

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
    assert_eq!(after(text, "⏎↓↓ⓚ⎋2⏎«Story»ⓥ"), with("2 = { text = \"A\" }"));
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
fn a_text_keeps_its_line_breaks() {
    let text = "name = { en = \"\"\"a\nb\"\"\", pl = 'c' }\nfinish = 9\n";
    assert_eq!(after(text, "b⏎⏎"), text);
    assert_eq!(after(text, "b⏎⇥d⏎"), text.replace("'c'", "\"cd\""));
    assert_eq!(after(text, "b⏎!⏎"), text.replace("\"\"\"a\nb\"\"\"", r#""a\nb!""#));
}

#[test]
fn line_breaks_can_be_typed_and_pasted_and_are_shown() {
    let mut screen = pressed("finish = 9\n", "⏎⏎«question»⏎x = 1ⓝ2 + x⏎");
    screen.paste("3\r\nthree\r\n");
    press(&mut screen, "⏎⏎⎋");
    assert!(screen.editor.document.text().contains(r#"ask = "x = 1\n2 + x", answer = "3\nthree""#));
    assert!(rows(&mut screen, 80, 24).concat().contains("x = 1↵2 + x → 3↵three"));
}

#[test]
fn typing_or_pasting_in_the_list_of_pictures_searches() {
    let board = |icon: &str| format!("finish = 10\n\n[fields]\n1 = {{ icon = \"{icon}\" }}\n");
    for keys in ["⏎unicorn⏎", "unicorn⏎", "⏎Unic⏎", "⏎unicornq⏎⌫⏎"] {
        assert_eq!(after("finish = 9\n", &format!("+⏎«Emoji»{keys}")), board("🦄"), "{keys}");
    }
    // Unicode's name comes before a chat program's, and both before a part of a name.
    for (name, icon) in
        [("red apple", "🍎"), ("cat", "🐈"), ("apple", "🍎"), ("flag: poland", "🇵🇱")]
    {
        assert_eq!(after("finish = 10\n", &format!("⏎«Emoji»⏎{name}⏎")), board(icon));
    }
    let mut screen = pressed("finish = 10\n", "⏎«Emoji»⏎");
    screen.paste("🐊\n");
    press(&mut screen, "⏎");
    assert_eq!(screen.editor.document.text(), board("🐊"));
}

#[test]
fn typing_narrows_down_the_lists_of_colours_and_effects() {
    let made = after("finish = 9\n", "+⏎«Colour»⏎Blu⏎«What happens»⏎rescue⏎");
    assert_eq!(made, "finish = 10\n\n[fields]\n1 = { color = \"blue\", hold = true }\n");
}

#[test]
fn one_esc_does_not_give_up_a_faulty_question() {
    assert!(after("finish = 9\n", "⏎⏎question⏎Why?⏎So⏎So⎋ what⎋").contains("\"So what\""));
}

#[test]
fn a_repeated_key_does_not_act_on_what_has_just_appeared() {
    let text = "finish = 9\n[fields]\n2.ask = 'a'\n3.gotto = 5\n\
                [decks.a]\ncards = [{ move = 1 }, { move = 2 }]\n";
    let ways = ["d⏎«Cards»⏎⌦", "d⏎«Cards»⏎x", "-", "2⏎«If wrong»⏎", "⏎«Colour»⏎", "d⏎⏎", "⏎⏎↓⏎"];
    for keys in ways.into_iter().chain(["p⏎"]) {
        let mut screen = pressed(text, keys);
        let revision = screen.editor.document.revision();
        screen.is_repeat = true;
        screen.press(key(keys.chars().last().unwrap()));
        assert_eq!(screen.editor.document.revision(), revision, "{keys}");
        assert!(rows(&mut screen, 80, 24)[21].contains("Press it again"), "{keys}");
    }
}

#[test]
fn a_wrong_number_is_explained_and_not_taken() {
    let mut screen = pressed("finish = 9\n", "b«Fields»⏎10001⏎");
    assert!(rows(&mut screen, 80, 24).concat().contains("Type a whole number from 1 to 10000."));
    assert!(!screen.editor.is_unsaved());
}

#[test]
fn a_faulty_board_is_repaired_from_the_list_of_problems() {
    let text = "finish = 9\n[fields]\n4 = { gotto = 7 } # up\n5 = { skip = 0 }\n6 = { x = 1 }\n";
    let fixed = "finish = 9\n[fields]\n4 = { goto = 7 } # up\n5 = { skip = 2 }\n";
    assert_eq!(after(text, "p⏎⏎⏎⏎⏎↓↓↓↓⏎2⏎p⏎↓⏎"), fixed);
}

#[test]
fn undo_goes_to_the_field_that_it_changes() {
    let screen = pressed("finish = 30\nfields.12.skip = 1\n", "⇥⌦25u");
    assert_eq!((screen.editor.cursor, screen.editor.is_unsaved()), (12, false));
}

#[test]
fn quitting_asks_only_about_unsaved_work() {
    let mut screen = open("finish = 9\n", Lang::ENGLISH);
    assert_eq!(screen.press(key('Q')), Some(Request::Leave));
    press(&mut screen, "+");
    assert_eq!(screen.press(key('q')), None);
    assert_eq!(screen.press(key('⏎')), Some(Request::Save));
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
        let mut screen = open(text, termio::testing::polish());
        for written in keys {
            press(&mut screen, &written.to_string());
            rows(&mut screen, size.0, size.1);
        }
        prop_assert!(is_editable(screen.editor.document.text()));
        while screen.editor.document.undo().is_some() {}
        prop_assert_eq!(screen.editor.document.text(), text);
    }
}

#[test]
fn typing_on_a_row_for_a_text_writes_it() {
    for word in ["Bus", "Boxes", "ladder", "apple", "Żuraw", "swamp", "unicorn", "3 quays", "¿qué?"]
    {
        let made = after("finish = 9\n[fields]\n4 = { skip = 1 }\n", &format!("4⏎«Label»{word}⏎"));
        let expected = format!("finish = 9\n[fields]\n4 = {{ skip = 1, label = \"{word}\" }}\n");
        assert_eq!(made, expected);
    }
}

#[test]
fn what_cannot_be_copied_is_not_cut() {
    let text = "finish = 9\nfields.4.chance = [{ skip = 1 }]\n";
    assert_eq!(after(text, "4⏎x"), text);
}

#[test]
fn a_text_that_is_cut_at_the_limit_says_so() {
    let is_warned =
        |screen: &mut _| rows(screen, 80, 24).concat().contains("at most 500 characters");
    for (length, is_cut) in [(500, false), (606, true)] {
        let mut screen = pressed("finish = 9\n", "b");
        screen.paste(&"ż".repeat(length));
        assert_eq!(is_warned(&mut screen), is_cut);
        press(&mut screen, "←");
        assert!(!is_warned(&mut screen));
        press(&mut screen, "x");
        assert!(is_warned(&mut screen));
    }
}

#[test]
fn undo_says_when_older_changes_have_been_dropped() {
    let board = |letter: &str| format!("finish = 9 # {}", letter.repeat(3 << 20));
    let mut screen = open("finish = 9", Lang::ENGLISH);
    for letter in ["a", "b", "c", "d", "e", "f", "g"] {
        screen.editor.document.rewrite(board(letter));
    }
    "uuuuuuu".chars().for_each(|letter| drop(screen.press(key(letter))));
    assert!(rows(&mut screen, 80, 24)[21].starts_with("Earlier changes cannot be undone"));
}
