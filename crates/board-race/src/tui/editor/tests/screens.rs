//! What the screens show.

use std::path::Path;
use std::time::SystemTime;

use race_app::editor::Length;
use race_words::CATALOG;
use termio::lang::Lang;

use super::{open, press, rows};
use crate::tui::editor::keys::EditorScreen;
use crate::tui::editor::start::{RecoveryDialog, Templates};
use crate::tui::screen::Screen;

const TRAIL: &str = r#"name = { en = "Forest Trail", pl = "Leśny szlak" }
finish = 12
columns = 6
[fields]
2 = { goto = 9, label = { en = "Ladder", pl = "Drabina" }, text = "Up the oak." }
5 = { chance = [{ move = 3, weight = 2 }, { skip = 1, text = "Rain." }] }
8 = { skip = 200 }
"#;

/// The keys that lead to each form and overlay.
#[rustfmt::skip]
const WAYS: [&str; 26] = [
    "", "?", "p", "p⏎", "2⏎", "2⏎⏎", "2⏎⏎⏎", "2⏎↓↓↓↓⏎", "2⏎↓↓↓↓↓↓⏎", "5⏎↓⏎", "5⏎↓⏎⏎", "b",
    "b↑↑↑⏎⏎", "b↑↑⏎", "b↑↑↑↑⏎", "b↓↓⏎", "+q", "d", "d⏎", "d⏎a⏎", "d⏎a⏎⏎a⏎b⏎c⏎", "d⏎a⏎↓⏎", "d⏎a⏎↓↓⏎", "n",
    "⏎⏎↓↓↓↓↓↓⏎a⏎b⏎⏎", "⏎⏎↓↓↓↓↓↓↓↓↓⏎⏎",
];

fn shown(lang: Lang, keys: &str) -> Vec<String> {
    let mut screen = open(TRAIL, lang);
    press(&mut screen, keys);
    rows(&mut screen, 60, 20)
}

#[test]
fn the_board_shows_a_jump_and_marks_a_problem() {
    let expected = [
        "Forest Trail  trail.toml                           12 fields",
        "",
        "",
        "  ╭─────────────────────────────────────────────────────╮",
        "  │ 12 ★   ┊ 11     ┊ 10     ┊ 9      ┊8 ✗z200 ┊ 7      │",
        "  │ FINISH ┊        ┊        ┊        ┊        ┊        │",
        "  │        ┊        ┊        ┊  [•]   ┊        ┊        │",
        "  ├────────────────────────────────────────────╴   ↑    │",
        "  │ 1      ┊ 2 ▲9   ┊ 3      ┊ 4      ┊ 5 ?    ┊ 6      │",
        "  │        ┊ Ladder ┊        ┊        ┊        ┊        │",
        "  │        ┊        ┊        ┊        ┊        ┊        │",
        "  ╰─ ↑ START ───────────────────────────────────────────╯",
        "",
        "",
        "",
        "Field 2  Ladder. Go to field 9.",
        "Up the oak.",
        "✗ 1 error",
        "Enter change  u undo  Del clear  c copy  v paste  + insert",
        "b board  p problems  t try it  s save  ? help  q quit",
    ];
    assert_eq!(shown(Lang::ENGLISH, "2"), expected);
}

#[test]
fn a_field_has_a_form() {
    let expected = [
        "╭ Pole 2 ──────────────────────────────────────────────────╮",
        "│ ► Co się dzieje          Przejdź na pole 9.              ▲",
        "│   Potem strata kolejek   –                               █",
        "│   Potem dodatkowy ruch   nie                             █",
        "│   Podpis                 Drabina                         █",
        "│   Opowieść               Up the oak.                     │",
    ];
    let rows = shown(termio::testing::polish(), "2⏎");
    assert_eq!(rows[3..9], expected);
    assert!(rows[14].contains("Naciśnij Enter i wybierz, co spotka pionek."));
}

#[test]
fn cards_show_their_odds() {
    let expected = [
        "╭ The cards of field 5 ────────────────────────────────────╮",
        "│   2/3   Walk 3 fields forward.                           │",
        "│   1/3   Miss a turn. Rain.                               │",
        "│   + Write questions                                      │",
        "│ ► + Add a card                                           │",
        "│                                                          │",
        "│ The fraction beside a card is the chance of drawing it.  │",
        "│                                                          │",
        "╰──────────────────────────────────────────────────────────╯",
    ];
    assert_eq!(shown(Lang::ENGLISH, "5⏎↓⏎↑")[6..15], expected);
}

#[test]
fn a_problem_comes_with_its_line_and_its_repairs() {
    let expected = [
        "╭ Field 8 ─────────────────────────────────────────────────╮",
        "│ `skip` must be from 1 to 99, not 200                     │",
        "│                                                          │",
        "│ Line 7 of the file: skip = 200                           │",
        "│                                                          │",
        "│ ► Open the field                                         │",
        "│   Delete that piece of the file                          │",
        "╰──────────────────────────────────────────────────────────╯",
    ];
    assert_eq!(shown(Lang::ENGLISH, "p⏎")[6..14], expected);
}

#[test]
fn the_expected_length_follows_the_edits() {
    let title = |screen: &mut EditorScreen| {
        screen.editor.length =
            Length::of(screen.editor.review.board.as_ref(), screen.editor.players);
        rows(screen, 80, 24).remove(0)
    };
    // With a two-sided die, one field takes one turn, and two fields take one turn or two.
    let mut screen = open("finish = 1\nrules.sides = 2", termio::testing::polish());
    assert!(title(&mut screen).ends_with("1 pole · 2 os.: 1 min · ≈ 1,0 kolejki do mety"));
    press(&mut screen, "+");
    assert!(title(&mut screen).ends_with("2 pola · 2 os.: 1 min · ≈ 1,5 kolejki do mety"));
}

#[test]
fn a_board_that_grows_too_large_to_print_says_so() {
    let mut screen = open("finish = 200", Lang::ENGLISH);
    assert_eq!(rows(&mut screen, 80, 24)[21], "✓ No problems");
    press(&mut screen, "+");
    assert!(rows(&mut screen, 80, 24).concat().contains("Too large to print (over 200 fields)"));
}

#[test]
fn nothing_is_cut_short_at_80_by_24() {
    for &lang in Lang::ALL {
        for keys in WAYS {
            let mut screen = open(TRAIL, lang);
            press(&mut screen, keys);
            let rows = rows(&mut screen, 80, 24);
            assert!(!rows.concat().contains('…'), "{rows:#?}");
            assert!(!keys.is_empty() || rows[22].contains("  r "), "{rows:#?}");
        }
    }
}

#[test]
fn every_screen_draws_at_any_size() {
    let messages = CATALOG.messages(termio::testing::polish());
    let templates = Templates::new(Path::new("goose.toml"), 1, messages);
    let offer = RecoveryDialog::new(SystemTime::UNIX_EPOCH, messages);
    for (columns, height) in [(0, 0), (1, 1), (3, 30), (90, 2), (12, 9), (60, 20), (200, 60)] {
        for keys in WAYS {
            let mut screen = open(TRAIL, termio::testing::polish());
            press(&mut screen, keys);
            assert_eq!(rows(&mut screen, columns, height).len(), usize::from(height));
        }
        let start = termio::testing::rows(columns, height, |frame| templates.draw(frame));
        let question = termio::testing::rows(columns, height, |frame| offer.draw(frame));
        if columns >= 60 && height >= 20 {
            assert!(start.concat().contains("► Gra w gęś"));
            assert!(question.concat().contains("► Przywróć te zmiany"));
        }
    }
}
