use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::board::text::{Text, Wording};
use crate::testing::{any_board, seeded};
use crate::{Board, Game, SaveError};

fn saved_game() -> String {
    let board =
        Board::from_toml("finish = 90\nfields.3.chance = [{ move = 2 }, { skip = 1 }]").unwrap();
    let mut game = Game::new(board, ["Ola \"O'Hara\" <3", "太郎"], u64::MAX).unwrap();
    for pips in [3, 4, 5, 6] {
        game.throw(&[pips]).unwrap();
    }
    game.to_toml()
}

#[test]
fn a_board_may_be_typed_loosely() {
    let clean = "finish = 20\n[rules]\ncollision = 'send-home'\nagain_on = [6]\n[fields]\n4 = { goto = 14, again = true }";
    let loose = [
        "FINISH = 20\n[Rules]\nCollision = 'SEND_HOME'\nAgain-On = [6]\n[FIELDS]\n4 = { GoTo = 14, again = True }",
        "finish = '20'\nrules = { collision = 'send-home', again_on = ['6'] }\n[fields.4]\ngoto = ' 14'\nagain = 'true'",
        &format!("\u{feff}{}\r\n", clean.replace('\n', "\r\n")),
    ];
    for text in loose {
        assert_eq!(Board::from_toml(text), Ok(Board::from_toml(clean).unwrap()), "{text}");
    }
}

#[test]
fn a_text_falls_back_to_english_and_then_to_polish() {
    let name = |value: &str| {
        let board = Board::from_toml(&format!("finish = 5\nname = {value}")).unwrap();
        ["en", "pl", "de"].map(|language| board.name().unwrap().get(language).to_owned())
    };
    assert_eq!(name("{ en = 'Mud', pl = 'Błoto' }"), ["Mud", "Błoto", "Mud"]);
    assert_eq!(name("{ pl = 'Błoto' }"), ["Błoto"; 3]);
}

#[test]
fn a_save_cut_anywhere_is_refused() {
    let save = saved_game();
    for (length, _) in save.trim_end().char_indices() {
        assert!(Game::from_toml(&save[..length]).is_err(), "{}", &save[..length]);
    }
}

#[test]
fn a_save_that_cannot_have_happened_says_why() {
    let damaged = |from: &str, to: &str| {
        assert!(saved_game().contains(from));
        Game::from_toml(&saved_game().replace(from, to)).unwrap_err().to_string()
    };
    assert!(damaged(" 4 5 6", " 4 5 5").contains("do not lead to its positions"));
    assert!(damaged(" 4 5 6", " 4 7 6").contains("throw 3 is impossible"));
    assert!(damaged(" 4 5 6", " 4c1 5 6").contains("throw 2 is impossible"));
    assert!(damaged("3c", "3c3").contains("throw 1 is impossible"));
    assert!(damaged("undone = 0", "undone = 5").contains("`undone`"));
    assert!(damaged("finish = 90", "finish = 0").contains("`board`"));
}

#[test]
fn a_save_holds_a_board_that_grows_past_its_limit_when_written_out() {
    let field = |number: u16| format!("{number}={{label='a',text='{}'}}\n", "x".repeat(394));
    let text = format!("finish=10000\n[fields]\n{}", (1..10_000).map(field).collect::<String>());
    let game = Game::new(Board::from_toml(&text).unwrap(), ["Ola"], 0).unwrap();
    assert!(game.board().to_toml().len() > 4 << 20);
    assert!(Game::from_toml(&game.to_toml()) == Ok(game));
}

#[test]
fn a_newer_save_and_a_board_are_told_from_damage() {
    let newer = saved_game().replacen("format = 3", "format = 4\nweather = 'fog'", 1);
    assert_eq!(Game::from_toml(&newer), Err(SaveError::Newer(4)));
    assert_eq!(Game::from_toml("finish = 5"), Err(SaveError::NotASave));
}

/// The text with pieces of TOML put in, and other pieces cut out.
fn mangled(text: String) -> impl Strategy<Value = String> {
    let piece =
        "[0-9]{1,20}|[-+\\[\\]{}=,.'\"#\n\r\\\\c ]|ł|”|\u{200b}|true|goto|chance|draw|ask|[orwp]|";
    vec((any::<Index>(), 0..6_usize, piece), 1..5).prop_map(move |edits| {
        let mut text = text.clone();
        for (at, length, piece) in edits {
            let start = text.floor_char_boundary(at.index(text.len()));
            text.replace_range(start..text.floor_char_boundary(start + length), &piece);
        }
        text
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_written_board_reads_back_the_same(mut board in any_board(), name in "[ -~\n\tł太\u{1b}]{0,12}") {
        board.name = Some(Text(Wording::per_language([("pl", name)])));
        prop_assert_eq!(Board::from_toml(&board.to_toml()), Ok(board));
    }

    #[test]
    fn a_mangled_board_plays_or_has_an_error(text in any_board().prop_flat_map(|board| mangled(board.to_toml()))) {
        match Board::from_toml(&text) {
            Ok(board) => prop_assert!(Game::new(board, ["Ola"], 0).unwrap().roll().is_ok()),
            Err(error) => prop_assert!(error.problems().iter().any(|problem| problem.is_error())),
        }
    }

    #[test]
    fn a_mangled_save_is_refused_or_whole(text in mangled(saved_game())) {
        if let Ok(game) = Game::from_toml(&text) {
            prop_assert_eq!(Game::from_toml(&game.to_toml()), Ok(game));
        }
    }
}

#[test]
fn a_huge_text_is_read_up_to_its_first_error() {
    let problems =
        Board::check_toml(&format!("finish = 9\nrules.chain = True\n{}", "=\n".repeat(600_000)));
    assert_eq!(problems.iter().map(crate::Problem::line).collect::<Vec<_>>(), [Some(3)]);
    let padded = format!("finish = 9\nfields.1.again = True\n#{}", "x".repeat(1 << 20));
    assert_eq!(Board::from_toml(&padded), Board::from_toml("finish = 9\nfields.1.again = true"));
}

#[test]
fn a_no_break_space_in_a_long_story_is_no_error() {
    let story = "w\u{a0}lesie ".repeat(40);
    let problems =
        Board::check_toml(&format!("finish = 9\nfields.4 = {{ text = '{story}' skip = 1 }}"));
    assert!(problems[0].to_string().contains("a comma is missing"), "{problems:?}");
}

#[test]
fn a_key_given_twice_is_named_however_it_is_written() {
    let cases = [
        ("4 = {}\n\"\\u0034\" = {}", "line 4: field 4 is given twice"),
        ("4 = {}\n4.skip = 1", "line 4: field 4 is given twice"),
        ("4 = { skip = 1, \"s\\x6bip\" = 2 }", "line 3: `skip` is given twice"),
    ];
    for (fields, expected) in cases {
        let error = Board::from_toml(&format!("finish = 9\n[fields]\n{fields}")).unwrap_err();
        assert_eq!(error.to_string(), expected);
    }
}

#[test]
fn computers_and_a_race_for_places_are_saved() {
    let board = Board::from_toml("finish = 3").unwrap();
    let mut game = Game::new(board, ["Ola", "Jan", "Ala"], 0).unwrap();
    game.set_computer(1);
    game.throw(&[3]).unwrap();
    game.play_on().unwrap();
    assert_eq!(Game::from_toml(&game.to_toml()), Ok(game));
}

#[test]
fn a_text_takes_any_language_tag() {
    let board = Board::from_toml("finish = 3\nname = { DE = 'Gans', pt_br = 'Ganso' }").unwrap();
    assert!(board.to_toml().contains(r#"name = { de = "Gans", pt-BR = "Ganso" }"#));
    let name = board.name().unwrap();
    assert_eq!(["de-AT", "pt", "en"].map(|tag| name.get(tag)), ["Gans", "Ganso", "Gans"]);
}

#[test]
fn a_number_will_do_as_an_answer_and_keeps_its_digits() {
    for answer in ["56", "-3", "0.50"] {
        let text = format!("finish = 3\nfields.1 = {{ ask = '?', answer = {answer} }}");
        let written = Board::from_toml(&text).unwrap().to_toml();
        assert!(written.contains(&format!("answer = \"{answer}\"")), "{written}");
    }
}

#[test]
fn only_the_last_throw_of_a_save_may_wait() {
    let board = Board::from_toml("finish = 9\nfields.1.chance = [{ ask = '?' }]").unwrap();
    let mut game = Game::new(board, ["Ola"], 0).unwrap();
    game.respond(&crate::Response::Dice(vec![1])).unwrap();
    let with = |throws: &str| Game::from_toml(&game.to_toml().replace("1c1", throws)).is_ok();
    assert!(["1c1", "1c1r", "1c1w 1c1"].into_iter().all(with));
    assert!(!["1", "1c1 r", "1c1rr", "1c1o1", "1c1rp", "1c1r1"].into_iter().any(with));
}

#[test]
fn another_kind_of_file_gets_one_problem_that_names_it() {
    let files = [
        ("{\n  \"size\": 30,\n  \"ladders\": []\n}", "JSON"),
        ("[\n  {\"from\": 3}\n]", "JSON"),
        ("<html>\n<body>\n</html>", "a web page or XML"),
        ("from,to\n3,12\n8,21", "a table"),
        ("6 × 7 = ?;42\n8 × 7 = ?;56\n9 × 7 = ?;63", "a table"),
        ("Rules\n\nThrow a die.\nMove your pawn.", "plain text"),
        ("{\\rtf1 finish = 30}", "a document"),
    ];
    for (text, kind) in files {
        for text in [text.to_owned(), format!("{text}{}", "\n".repeat(1 << 20))] {
            let error = Board::from_toml(&text).unwrap_err();
            assert_eq!(error.problems().len(), 1, "{error}");
            assert!(error.to_string().contains(&format!("this is {kind}")), "{error}");
        }
    }
}

#[test]
fn consequences_are_written_where_their_author_put_them() {
    let cards = r#"[{ ask = "A" }, { ask = "B", if_right = {} }, { ask = "C" }, { skip = 1 }]"#;
    let field = format!("1 = {{ chance = {cards}, if_right = {{ move = 2 }} }}");
    let board = Board::from_toml(&format!("finish = 9\n[fields]\n{field}")).unwrap();
    assert!(board.to_toml().contains(&field), "{}", board.to_toml());
}
