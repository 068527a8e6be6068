//! Questions, choices, spinners, computer players and playing on.

use proptest::prelude::*;
use race_core::testing::{any_board, seeded};

use super::*;
use crate::tui::players::FormAnswer;

const QUIZ: &str = r#"
finish = 20
[fields]
1 = { ask = "The capital of Peru?", answer = "Lima", wrong_answers = ["Quito", "Cusco", "Oslo"] }
2 = { ask = "7 × 8?", answer = 56, if_right = { goto = 10 } }
4 = { label = "River", text = "The water is high.", choose = [{ text = "Wade", move = 1 }, { goto = 18 }] }
"#;

fn quiz() -> Play {
    play(QUIZ, &["Ola", "Jan"], english())
}

#[test]
fn a_question_and_a_choice_have_panels() {
    let screen = |keys: &str| {
        let mut play = quiz();
        press(&mut play, keys);
        assert_draws_at_any_size(&play);
        text(&play, 80, 24)
    };
    insta::assert_snapshot!(["1", "2\r", "4a"].map(screen).join("\n\n"));
}

#[test]
fn the_keys_of_the_answers_override_others() {
    let mut play = quiz();
    press(&mut play, "1D");
    assert_contains(&text(&play, 80, 24), &["The answer: Lima", "1–6 pips"]);
}

#[test]
fn a_key_answers_nothing_that_is_not_yet_on_show() {
    for delay in [1, 500, 1_000] {
        for (pips, key, part) in
            [('4', Key::Char('2'), "1–2 choose"), ('2', Key::Enter, "show the answer")]
        {
            let mut play = quiz();
            press_at(&mut play, [(Key::Char(pips), 0), (key, delay), (key, delay + 500)]);
            assert!(text(&play, 80, 24).contains(part), "{key:?} after {delay} ms");
        }
    }
}

#[test]
fn code_keeps_its_lines_and_its_indentation() {
    let field = r#"{ ask = "if x:\n\ty = 1\ny", answer = "z\n  w" }"#;
    let mut play = play(&format!("finish = 9\nfields.1 = {field}"), &["Ola"], english());
    press(&mut play, "1\r");
    let lines = ["┃  if x:  ", "┃      y = 1  ", "┃  y  ", "┃  z  ", "┃    w  "];
    assert_contains(&text(&play, 80, 24), &lines);
}

#[test]
fn the_longest_texts_can_be_read_whole() {
    let long = |word: &str| format!("'{word}< {} {word}>'", "word ".repeat(97));
    let wrong = ["B", "C", "D", "E", "F"].map(long).join(", ");
    let [story, ask, answer] = ["S", "Q", "A"].map(long);
    let field =
        format!("text = {story}, ask = {ask}, answer = {answer}, wrong_answers = [{wrong}]");
    let mut play = play(&format!("finish = 9\nfields.1 = {{ {field} }}"), &["Ola"], english());
    press(&mut play, "1");
    let mut seen = text(&play, 80, 24);
    assert!(seen.contains("Q<") && seen.contains("Q>"), "{seen}");
    for _ in 0..6 {
        play.handle(Input::Key(Key::PageDown, Instant::now()));
        seen += &text(&play, 80, 24);
    }
    for letter in "SQABCDEF".chars() {
        assert_contains(&seen, &[&format!("{letter}<"), &format!("{letter}>")]);
    }
}

#[test]
fn a_spinner_and_colours() {
    let mut play = play("rainbow-garden", &["Ola"], english());
    press(&mut play, "2");
    assert_draws_at_any_size(&play);
    insta::assert_snapshot!(text(&play, 80, 24));
}

#[test]
fn the_others_play_on_without_the_winner() {
    let mut play = play("finish = 6", &["Ola", "Jan", "Ewa"], english());
    press(&mut play, "16p");
    let screen = text(&play, 80, 24);
    assert!(screen.contains("Turn: Ewa") && !screen.contains("[Jan]"), "{screen}");
    press(&mut play, "6");
    assert_contains(&text(&play, 80, 24), &["1. [J]", "2. [E]", "3. [O]"]);
}

#[test]
fn the_form_gives_any_seat_to_the_computer() {
    let mut form = PlayersForm::new(&StartOptions::default(), english());
    press(form.for_board(&Board::from_toml(QUIZ).unwrap()), "\r");
    for key in [Key::Right, Key::Down, Key::Down, Key::Left, Key::Down] {
        form.handle(Input::Key(key, Instant::now()));
    }
    let Some(FormAnswer::Start(seats, _)) = form.handle(Input::Key(Key::Enter, Instant::now()))
    else {
        panic!("the game did not start");
    };
    let seats: Vec<_> = seats.iter().map(|seat| (seat.name.as_str(), seat.is_computer)).collect();
    assert_eq!((seats, form.right), (vec![("Computer", true), ("Player 2", false)], 70));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_keys_on_any_board_leave_a_screen_that_draws(
        board in any_board(),
        keys in "[\r\r\r123456abynurdpl]{40}",
        is_polish: bool,
    ) {
        let messages = CATALOG.messages(if is_polish { termio::testing::polish() } else { Lang::ENGLISH });
        let mut game = Game::new(board, ["Ola", "Computer", "Jan"], 1).unwrap();
        game.set_computer(1);
        let mut play = Play::new(SavedSession::new(game, Autosave::Off), messages);
        for key in keys.chars() {
            press(&mut play, &key.to_string());
            prop_assert!(text(&play, 60, 20).lines().count() >= 19);
        }
        assert_draws_at_any_size(&play);
    }
}

#[test]
fn the_letters_of_a_typed_answer_are_no_commands() {
    let screen = |keys: &str| {
        let field =
            "{ ask = 'cuadro', answer = 'square', typed = true, explanation = 'From Latin.' }";
        let mut play = play(&format!("finish = 9\nfields.1 = {field}"), &["Ola", "Jan"], english());
        press(&mut play, keys);
        assert_draws_at_any_size(&play);
        text(&play, 80, 24)
    };
    insta::assert_snapshot!(["1\rSqu", "1sqare\r"].map(screen).join("\n\n"));
    for (keys, verdict) in
        [("1Square\r", "is right"), ("1sqare\ry", "is right"), ("1sqare\r\r", "Not this time")]
    {
        assert_contains(&screen(keys), &[verdict, "Latin."]);
    }
}
