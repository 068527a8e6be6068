//! The screens of a game, as rows.

mod waiting;

use std::cell::Cell;
use std::time::{Duration, Instant};

use race_app::setup::{self, StartOptions};
use race_core::{Board, DiceMode, Game};
use race_words::CATALOG;
use termio::lang::{Lang, Messages};
use termio::screen::{Input, Key};
use termio::testing::{self, assert_contains};

use super::boards::{BoardList, Purpose};
use super::menu::Menu;
use super::play::Play;
use super::players::PlayersForm;
use super::saved_games::SavedGameList;
use super::screen::{Parent, Screen};
use crate::english;
use crate::storage::autosave::{Autosave, SavedSession};
use crate::storage::saves::SavedGames;

const LITTLE: &str = r#"
name = "Little Trail"
finish = 12
columns = 4
[fields]
2 = { goto = 7, label = "Ladder", text = "Up the oak." }
5 = { skip = 2, label = "Mud" }
9 = { chance = [{ move = -1 }] }
"#;

/// A game with real dice on a built-in board, or on one with this text.
fn play(board: &str, names: &[&str], messages: Messages) -> Play {
    let board = Board::built_in(board).unwrap_or_else(|| Board::from_toml(board).unwrap());
    let mut game = Game::new(board, names.iter().copied(), 1).unwrap();
    game.set_dice_mode(DiceMode::Manual);
    Play::new(SavedSession::new(game, Autosave::Off), messages)
}

fn little_game() -> Play {
    play(LITTLE, &["Ola", "Jan"], english())
}

/// A moment long after the last key, and after whatever that key brought onto the screen.
fn later() -> Instant {
    thread_local!(static MINUTES: Cell<u64> = const { Cell::new(0) });
    MINUTES.set(MINUTES.get() + 1);
    Instant::now() + Duration::from_mins(MINUTES.get())
}

/// Types each key so many milliseconds after the first.
fn press_at(screen: &mut impl Screen, keys: impl IntoIterator<Item = (Key, u64)>) {
    let start = later();
    for (key, milliseconds) in keys {
        screen.handle(Input::Key(key, start + Duration::from_millis(milliseconds)));
    }
}

/// Types the keys at leisure, and lets every animation end.
fn press(screen: &mut impl Screen, keys: &str) {
    for key in keys.chars().map(|c| if c == '\r' { Key::Enter } else { Key::Char(c) }) {
        screen.handle(Input::Key(key, later()));
        while screen.deadline().is_some() {
            screen.handle(Input::Timeout);
        }
    }
}

fn text(screen: &impl Screen, columns: u16, rows: u16) -> String {
    testing::rows(columns, rows, |frame| screen.draw(frame)).join("\n")
}

fn assert_draws_at_any_size(screen: &impl Screen) {
    for (columns, rows) in [(0, 0), (1, 1), (2, 40), (80, 2), (19, 7), (60, 20), (250, 70)] {
        let drawn = testing::rows(columns, rows, |frame| screen.draw(frame));
        assert_eq!(drawn.len(), usize::from(rows));
    }
}

#[test]
fn a_game_in_progress() {
    let mut play = little_game();
    press(&mut play, "25");
    insta::assert_snapshot!(text(&play, 80, 24));
}

#[test]
fn the_winner() {
    let mut play = little_game();
    press(&mut play, "256");
    insta::assert_snapshot!(text(&play, 80, 24));
}

#[test]
fn ten_pawns_on_one_field_of_a_hundred_in_polish() {
    let polish = CATALOG.messages(termio::testing::polish());
    let names: [_; 10] = std::array::from_fn(|seat| setup::default_name(seat, polish));
    let mut play = play("snakes-and-ladders", &names.each_ref().map(String::as_str), polish);
    press(&mut play, &"1".repeat(10));
    insta::assert_snapshot!(text(&play, 80, 24));
}

#[test]
fn every_pawn_of_a_crowd_is_on_the_track_at_any_size() {
    let board = "finish = 100\ncolumns = 10\nfields.0.label = 'the old harbour'";
    let names = ["B", "C", "D", "E", "F", "G", "J", "K", "L", "M"];
    for pips in ["1", "2", "6"] {
        let mut play = play(board, &names, english());
        press(&mut play, &pips.repeat(10));
        for (columns, rows) in [(60, 20), (80, 24), (80, 36), (80, 50)] {
            let screen = text(&play, columns, rows);
            let track = screen.lines().take_while(|line| !line.contains("START"));
            let track: String =
                track.flat_map(|line| line.chars().take(usize::from(columns) - 19)).collect();
            assert_contains(&track, &names);
        }
    }
}

#[test]
fn the_menu_and_the_form() {
    let mut form = PlayersForm::new(&StartOptions::default(), english());
    press(form.for_board(&Board::from_toml(LITTLE).unwrap()), "3\rOla\rola");
    insta::assert_snapshot!(text(&Menu::new(english()), 80, 24) + "\n" + &text(&form, 80, 24));
}

#[test]
fn a_huge_board_follows_the_pawn_in_play() {
    let mut play = play("finish = 10000\nfields.1.goto = 7777", &["Ola", "Jan"], english());
    press(&mut play, "1");
    assert!(text(&play, 80, 24).contains("START [Jan]"));
    press(&mut play, "2");
    assert!(text(&play, 80, 24).contains(" 7778 "));
}

#[test]
fn undo_takes_back_a_win_and_a_rematch_lets_the_next_player_begin() {
    let mut play = little_game();
    press(&mut play, "256U");
    assert!(text(&play, 80, 24).contains("Turn: Ola"));
    press(&mut play, "r");
    assert!(text(&play, 80, 24).contains("Ola wins!"));
    press(&mut play, "n");
    let rematch = ["Turn: Jan", "START [Jan][Ola]", "Games won: Jan – 0, Ola – 1."];
    assert_contains(&text(&play, 80, 24), &rematch);
    press(&mut play, "526");
    assert_contains(&text(&play, 80, 24), &["2 wins", "0 wins"]);
}

#[test]
fn a_large_window_has_large_dice_pawns_and_rows() {
    let mut play = play(LITTLE, &["Mum", "Mia", "Max"], english());
    press(&mut play, "35");
    play.handle(Input::Key(Key::Char('2'), Instant::now()));
    while !text(&play, 160, 48).contains("┃  Up the oak.  ┃") {
        assert!(play.deadline().is_some(), "the story was never held up");
        play.handle(Input::Timeout);
    }
    insta::assert_snapshot!(text(&play, 160, 48));
}

#[test]
fn a_long_throw_keeps_its_beginning_and_its_end() {
    let story = "A long story, with many words in it, that fills most of a line.";
    let fields: String =
        (1..30).map(|field| format!("{field} = {{ move = 1, text = '{story}' }}\n")).collect();
    let mut play = play(&format!("finish = 100\n[fields]\n{fields}"), &["Ola"], english());
    press(&mut play, "1");
    let parts = ["Ola throws 1", "press l to read the whole move", "field 30."];
    assert_contains(&text(&play, 80, 24), &parts);
}

#[test]
fn a_second_or_a_held_key_throws_for_nobody() {
    let throws_after = |dice: &str, key: Key, times: &[u64]| {
        let mut play = little_game();
        press(&mut play, dice);
        press_at(&mut play, times.iter().map(|&at| (key, at)));
        press(&mut play, "l");
        text(&play, 80, 24).matches(" throws ").count()
    };
    let held: Vec<u64> = [0].into_iter().chain((660..5_000).step_by(40)).collect();
    for (dice, key) in [("d", Key::Enter), ("d", Key::Char(' ')), ("", Key::Char('1'))] {
        for times in [&[0, 1][..], &[0, 500], &[0, 500, 1_000], &held] {
            assert_eq!(throws_after(dice, key, times), 1, "{key:?} at {times:?}");
        }
        assert_eq!(throws_after(dice, key, &[0, 500, 1_500]), 2);
    }
}

#[test]
fn a_held_digit_is_one_die_and_two_presses_are_a_double() {
    let held: Vec<u64> = [0].into_iter().chain((500..2_000).step_by(33)).collect();
    for (times, shown) in [(&held[..], "die 2 of 2: [2] [_]"), (&[0, 150, 400], "Turn: Jan")] {
        let mut play = play("goose", &["Ola", "Jan"], english());
        press_at(&mut play, times.iter().map(|&at| (Key::Char('2'), at)));
        assert_contains(&text(&play, 80, 24), &[shown]);
    }
}

#[test]
fn enter_that_closes_the_help_does_not_throw() {
    let mut play = little_game();
    press(&mut play, "d?");
    press_at(&mut play, [(Key::Enter, 0), (Key::Enter, 500)]);
    assert!(play.deadline().is_none() && text(&play, 80, 24).contains("Turn: Ola"));
}

#[test]
fn two_real_dice_are_asked_for_one_at_a_time() {
    let mut play = play("goose", &["Ola"], english());
    let mut assert_shows = |key: Key, part: &str| {
        press_at(&mut play, [(key, 0)]);
        assert_contains(&text(&play, 80, 24), &[part]);
    };
    assert_shows(Key::Char('8'), "what each die shows, from 1 to 6");
    assert_shows(Key::Char('1'), "die 2 of 2: [1] [_]");
    assert_shows(Key::Char('2'), "is it [1] [2]?");
    assert_shows(Key::Backspace, "die 2 of 2: [1] [_]");
    assert_shows(Key::Backspace, "die 1 of 2: [_] [_]");
}

#[test]
fn every_key_is_on_screen_in_both_languages() {
    for messages in Lang::ALL.iter().map(|&lang| CATALOG.messages(lang)) {
        let screen = text(&play("goose", &["Ola"], messages), 80, 24);
        let keys = screen.lines().last().unwrap();
        assert_contains(keys, &["  u ", "  r ", "  d ", "  s ", "  l ", "  ? ", "  q "]);
    }
}

#[test]
fn every_screen_draws_at_any_size() {
    for keys in ["", "2", "?", "l", "s", "256"] {
        let mut play = little_game();
        press(&mut play, keys);
        assert_draws_at_any_size(&play);
    }
    assert_draws_at_any_size(&Menu::new(english()));
    assert_draws_at_any_size(&PlayersForm::new(&StartOptions::default(), english()));
    assert_draws_at_any_size(&SavedGameList::new(SavedGames::default(), Parent::Menu, english()));
    assert_draws_at_any_size(&BoardList::new(Purpose::Play, Parent::Menu, english()));
    // This one begins with the crate's `Cargo.toml`, which is no board.
    assert_draws_at_any_size(&BoardList::new(Purpose::Edit, Parent::Menu, english()));
}

#[test]
fn esc_goes_back_to_the_menu_but_never_out_of_the_program() {
    for (parent, goes_back) in [(Parent::Menu, true), (Parent::Shell, false)] {
        let escape = || Input::Key(Key::Esc, Instant::now());
        let saves = SavedGameList::new(SavedGames::default(), parent, english()).handle(escape());
        let boards = BoardList::new(Purpose::Play, parent, english()).handle(escape());
        assert_eq!([saves.is_some(), boards.is_some()], [goes_back; 2]);
    }
}

#[test]
fn pawns_on_a_start_of_one_line_leave_its_marks_in_sight() {
    let play = play("family-snakes", &["Mum", "Mia", "Max"], english());
    assert_contains(&text(&play, 80, 24), &["1 =6", "START = 1 [Mum][Mia][Max]"]);
}

#[test]
fn the_name_of_every_built_in_board_is_shown_whole() {
    for messages in Lang::ALL.iter().map(|&lang| CATALOG.messages(lang)) {
        let list = text(&BoardList::new(Purpose::Play, Parent::Menu, messages), 80, 24);
        for board in Board::built_in_names() {
            let name = race_words::board_name(&Board::built_in(board).unwrap(), messages);
            let screen = text(&play(board, &["Mum", "Mia", "Max", "Dad"], messages), 80, 24);
            assert!(list.contains(&name), "{list}");
            assert!(name.split(' ').all(|word| screen.contains(word)), "{screen}");
        }
    }
}
