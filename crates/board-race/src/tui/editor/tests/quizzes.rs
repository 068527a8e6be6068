//! Making questions, decks, choices and the other parts of format 2.

use race_core::Board;
use termio::lang::Lang;

use super::{after, open, press, pressed, rows};

#[track_caller]
fn assert_same_board(made: &str, expected: &str) {
    assert_eq!(Board::from_toml(made).unwrap(), Board::from_toml(expected).unwrap(), "{made}");
}

#[test]
fn a_quiz_is_typed_one_question_after_another_and_put_on_the_board() {
    let keys = "d⏎Tables⏎⏎7 × 8?⏎56⏎⏎6 × 9?⏎54⏎56⏎63⏎⏎Hop!⏎⏎⏎↓↓⏎⏎";
    let expected = r#"format = 3
finish = 12
[fields]
3 = { draw = "Tables" }
6 = { skip = 1 }
9 = { draw = "Tables" }

[decks.Tables]
cards = [
    { ask = "7 × 8?", answer = "56" },
    { ask = "6 × 9?", answer = "54", wrong_answers = ["56", "63"] },
    { ask = "Hop!" },
]
"#;
    assert_eq!(after("format = 1\nfinish = 12\n[fields]\n6 = { skip = 1 }\n", keys), expected);
}

#[test]
fn everything_that_format_2_adds_to_fields_can_be_set() {
    let keys = [
        "b«Description»⏎For all.⏎«START»⏎1⏎«Dice»⏎2⏎«double»⏎«luck»⏎⏎3⏎↓⏎«START»⏎⎋⎋",
        "1⏎«Leave only»⏎7 12⏎⎋",
        "4⏎⏎«question»⏎Why?⏎So.⏎⏎«Wrong answer»⏎No.⏎«If right»⏎«Jump»⏎15⏎",
        "⏎«Story»⏎Good.⏎⎋«If wrong»⏎«Nothing»⏎⎋",
        "11⏎⏎«where you were»⏎«Emoji»⏎Crocodile⏎⎋",
        "16⏎⏎«next colour»⏎«green»⏎«Then on to»⏎«red»⏎⎋",
        "19⏎«Colour»⏎«green»⏎⎋21⏎«Colour»⏎«red»⏎«must stop»⏎⎋",
        "20⏎⏎«Choose»⏎⏎⏎«forward»⏎1⏎«Name»⏎The bridge⏎⎋↓⏎⏎«from a deck»⏎⏎river⏎",
        "«Label»⏎River⏎«go back»⏎↓«Cards»⏎«Add a card»⏎⏎«forward»⏎5⏎",
    ];
    let expected = r#"
        about = "For all."
        finish = 30
        start = 1

        [rules]
        dice = 2
        again_on_double = true
        streak = { throws = 3, penalty = "send-home" }

        [fields]
        1 = { until = [7, 12] }
        4.ask = "Why?"
        4.answer = "So."
        4.wrong_answers = ["No."]
        4.if_right = { goto = 15, text = "Good." }
        4.if_wrong = {}
        11 = { back = true, icon = "🐊" }
        16 = { next = ["green", "red"] }
        19 = { color = "green" }
        20 = { choose = [{ text = "The bridge", move = 1 }, { draw = "river" }] }
        21 = { color = "red", stop = true }

        [decks.river]
        label = "River"
        put_back = true
        cards = [{ move = 5 }]
    "#;
    assert_same_board(&after("finish = 30\n", &keys.concat()), expected);
}

#[test]
fn a_spinner_takes_the_place_of_the_dice_and_of_their_rows() {
    let mut screen = pressed("finish = 9\n", "b«Instead of dice»⏎«own cards»⏎⏎«forward»⏎2⏎b");
    let expected = "finish = 9\nrules.throw.chance = [{ move = 2 }]";
    assert_same_board(screen.editor.document.text(), expected);
    assert!(!rows(&mut screen, 80, 40).concat().contains("Sides of a die"));
    press(&mut screen, "«Instead of dice»⏎⏎«Dice»⏎");
    assert_same_board(screen.editor.document.text(), "finish = 9");
}

#[test]
fn another_effect_keeps_only_the_keys_that_go_with_it() {
    let board =
        |field: &str| format!("finish = 9\nfields.1 = {{ {field} }}\ndecks.a.cards = [{{}}]");
    let text = board("ask = 'Why?', answer = 'So.', if_wrong = { skip = 1 }, stop = true");
    let draws = board("if_wrong = { skip = 1 }, stop = true, draw = \"a\"");
    assert_eq!(after(&text, "⏎⏎«from a deck»⏎⏎"), draws);
    assert_eq!(after(&text, "⏎⏎«again»⏎"), board("stop = true, again = true"));
}

#[test]
fn a_deck_is_renamed_wherever_it_is_drawn_from_but_not_over_another() {
    let text =
        "finish = 9\nfields.1.draw = 'OLD'\n[decks.old]\ncards = [{}]\n[decks.b]\ncards = [{}]\n";
    let renamed = text.replace("'OLD'", "\"Stare żarty\"").replace("old", "\"Stare żarty\"");
    assert_eq!(after(text, "d⏎«Name»⏎Stare żarty⏎"), renamed);
    assert_eq!(after(text, "d⏎«Name»⏎B⏎"), text);
    assert_eq!(after(text, "d«Add»⏎B⏎⎋"), text);
}

#[test]
fn a_question_that_cannot_be_right_is_explained_and_not_taken() {
    let cases =
        [("↓56⏎⏎", "Type the question too."), ("7 × 8?⏎56⏎56⏎⏎", "the same as the right one")];
    for (typed, explanation) in cases {
        let mut screen = pressed("finish = 9\n", &format!("⏎⏎«question»⏎{typed}"));
        assert!(rows(&mut screen, 80, 24).concat().contains(explanation), "{typed}");
        assert!(!screen.editor.is_unsaved());
    }
}

#[test]
fn the_new_problems_have_fixes_or_lead_to_their_place() {
    let deck = "[decks.tables]\ncards = [{ ask = 'a', answer = 1, wrong_answers = [2] }]\n";
    let board = |line: &str| format!("finish = 9\n{line}\n{deck}");
    let right = board("fields.1.draw = \"tables\"");
    assert_eq!(after(&board("fields.1.draw = 'tabels'"), "p⏎⏎"), right);
    let mended = after(&right.replace("[2]", "[1]"), "p⏎⏎«Wrong»⏎2⏎");
    assert_eq!(mended, right.replace("[2]", "[\"12\"]"));

    let made = after("finish = 9\nfields.1.draw = 'jokes'\n", "p⏎⏎");
    assert!(made.ends_with("[decks.jokes]\ncards = [\n]\n"), "{made}");
    let doubles = "finish = 9\nrules.again_on_double = true\n";
    assert_eq!(after(doubles, "p⏎⏎"), format!("{doubles}rules.dice = 2\n"));
}

#[test]
fn several_pasted_lines_become_several_cards() {
    let board = |cards: &str| format!("finish = 9\n[decks.a]\ncards = [\n  {{}},\n{cards}]\n");
    let pasted = |way: &str, text: &str, keys: &str| {
        let mut screen = pressed(&board(""), way);
        screen.paste(text);
        press(&mut screen, keys);
        screen.editor.document.text().to_owned()
    };
    let questions =
        "  { ask = \"2 + 2?\", answer = \"4\" },\n  { ask = \"3 + 3?\", answer = \"6\" },\n";
    for way in ["d⏎", "d⏎↑↑↑⏎", "d⏎«Write»⏎"] {
        assert_eq!(pasted(way, "2 + 2?\t4\r3 + 3?\t6\r", ""), board(questions), "{way}");
    }

    // Commas may part columns or clauses, so the author is asked.
    let text = "Hop, then clap\nSit, then sing";
    let tasks = "  { ask = \"Hop, then clap\" },\n  { ask = \"Sit, then sing\" },\n";
    assert_eq!(pasted("d⏎", text, "«Hop, then clap»⏎⏎"), board(tasks));
}

#[test]
fn pasted_options_are_shown_first_since_bold_may_have_marked_the_right_ones() {
    for (lang, warning) in
        [(Lang::ENGLISH, "nothing says"), (termio::testing::polish(), "nic nie wskazuje")]
    {
        let mut screen = open("finish = 9\ndecks.a.cards = [{}]\n", lang);
        press(&mut screen, "d⏎");
        screen.paste("A dog?\tbarks\tmoos\thums\rA cow?\tpurrs\tmoos\tneighs\r");
        let shown = rows(&mut screen, 80, 24).join("\n");
        assert!(shown.contains(warning) && shown.contains("A cow?"), "{shown}");
        assert!(!screen.editor.is_unsaved());
    }
}

#[test]
fn cards_past_the_limit_of_a_list_are_refused_whole() {
    let mut screen = pressed("finish = 9\nfields.1.chance = [{}]\n", "⏎↓⏎");
    screen.paste(
        &(0..64).map(|number| format!("{number} + 1?\t{}\n", number + 1)).collect::<String>(),
    );
    assert!(rows(&mut screen, 80, 24).concat().contains("There is room for only 64 here."));
    assert!(!screen.editor.is_unsaved());
}

#[test]
fn a_name_typed_in_the_list_of_decks_makes_a_deck_and_runs_no_command() {
    let screen = pressed("finish = 20\ndecks.old.cards = [{}]\n", "3+dSums⏎");
    assert_eq!(screen.editor.document.deck_names(), ["old", "Sums"]);
    assert_eq!(screen.editor.document.finish(), 21);
}

#[test]
fn typing_on_the_rows_that_ask_for_it_runs_no_command() {
    let made = after("finish = 9\n", "+dsums⏎two and two?⏎4⏎⏎");
    let expected = "finish = 10\ndecks.sums.cards = [{ ask = 'two and two?', answer = 4 }]";
    assert_same_board(&made, expected);
}

#[test]
fn a_new_question_does_not_take_over_the_answer_of_a_cleared_one() {
    let made = after("finish = 9\nfields.1.answer = 'old'\n", "⏎⏎«question»⏎Why?⏎So.⏎⏎");
    assert_same_board(&made, "finish = 9\nfields.1 = { ask = 'Why?', answer = 'So.' }");
}

#[test]
fn the_place_of_the_answer_is_offered_and_outlasts_retyping() {
    let board = |keys: &str| format!("finish = 9\nfields.1 = {{ answer = 'B', {keys} }}\n");
    let text = board("ask = 'Which', wrong_answers = ['A', 'C']");
    assert_eq!(after(&text, "⏎«place»⏎4⏎"), text);
    let made = after(&text, "⏎«place»⏎2⏎«Question»?⏎«Wrong answer»!⏎«What happens»⏎⏎");
    let expected = board("ask = 'Which?', wrong_answers = ['A!', 'C'], answer_position = 2");
    assert_same_board(&made, &expected);
    let made = after(&made, "⏎«Wrong answer»⏎⌫⌫⏎");
    assert_same_board(&made, &board("ask = 'Which?', wrong_answers = ['C'], answer_position = 1"));
}

#[test]
fn a_deck_of_questions_has_the_mark_of_a_question_even_beside_an_error() {
    for error in ["", "fields.7.goto = 99"] {
        let text = format!(
            "finish = 9\n{error}\nfields.3.draw = 'a'\nfields.5.draw = 'b'\n\
             decks.a.cards = [{{ ask = 'Hop!' }}]\ndecks.b.cards = [{{ move = 1 }}]"
        );
        let shown = rows(&mut open(&text, Lang::ENGLISH), 80, 24).join("\n");
        assert!(shown.contains("3 ?! ") && shown.contains("5 ? "), "{shown}");
    }
}

#[test]
fn a_question_says_that_it_takes_over_the_picture_of_its_field() {
    for end in ["⏎⏎", "⎋"] {
        let keys = format!("⏎⏎«question»⏎Why?⏎So.{end}");
        let mut screen = pressed("finish = 9\nfields.1.picture.file = 'a.png'\n", &keys);
        assert!(rows(&mut screen, 80, 24)[21].contains("The picture is now the question's"));
    }
}
