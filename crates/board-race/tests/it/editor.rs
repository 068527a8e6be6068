//! The editor, in a pseudo-terminal.
#![cfg(unix)]

use std::fs;
use std::path::{Path, PathBuf};

use termio::terminal_fault_tests;
use termio::testing::faults::Subject;
use termio::testing::keys::{CTRL_C, DOWN, ENTER, HOME, LEFT};
use termio::testing::{Launch, Pty, Signal, assert_contains};

use crate::support::{Home, PROGRAM, in_workspace};

const FILE: &str = "leśny szlak.toml";
const RECOVERY_OFFER: &str = "Go on with those changes";
const BLANK: &str = "format = 3\nfinish = 30\ntheme = \"meadow\"\ntrack = \"path\"\n";
const BOARD: &str = "# Żubr\nFINISH = '20'\n\n[fields.4] # oak\nGoto = 14\nAgain = True";

fn launch(home: &Path) -> Launch {
    Launch::new(PROGRAM, home).args(&["edit", FILE])
}

/// The editor on the usual file, once it shows some text.
#[track_caller]
fn edit(home: &Home, shown: &str) -> Pty {
    home.start(&["edit", FILE], shown)
}

fn open(home: &Home) -> Pty {
    edit(home, "20 fields")
}

/// An editor in which a field has been inserted, and not saved.
fn changed(home: &Home) -> Pty {
    home.write(FILE, BOARD);
    let mut pty = open(home);
    pty.send("+");
    pty.wait_for("21 fields");
    pty
}

fn grown(text: &str) -> String {
    text.replace("20", "21").replace('4', "5")
}

#[track_caller]
fn leave(mut pty: Pty, keys: &[&str]) {
    pty.send(&keys.concat());
    assert!(pty.wait_for_exit().success(), "{}", pty.text());
    assert!(pty.is_restored());
}

fn recovery_copies(home: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(home.join("board-race/recovery")).into_iter().flatten();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "toml")).collect()
}

const EDITOR: Subject = Subject {
    launch: |home| {
        fs::write(home.join(FILE), BOARD).unwrap();
        launch(home)
    },
    work: |pty| {
        pty.wait_for("turns to finish");
        let before = pty.text().lines().next().unwrap().split('≈').nth(1).unwrap().to_owned();
        pty.send("+");
        pty.wait_until("the new length", |text| {
            text.contains("21 fields") && !text.contains(&before)
        });
    },
    assert_kept: |home| {
        let [copy] = &recovery_copies(home)[..] else { panic!("one copy was expected") };
        let copy: toml::Table = fs::read_to_string(copy).unwrap().parse().unwrap();
        assert_eq!(copy["board"].as_str().unwrap(), grown(BOARD));
        assert_eq!(fs::read_to_string(home.join(FILE)).unwrap(), BOARD);
    },
};

terminal_fault_tests!(EDITOR);

#[test]
fn a_new_board_is_made_tried_out_and_saved() {
    let home = Home::new();
    let mut pty = edit(&home, "A blank board");
    pty.send(
        &[ENTER, "4", ENTER, ENTER, DOWN, ENTER, "14", ENTER, DOWN, DOWN, DOWN, ENTER].concat(),
    );
    pty.paste("Łódź\u{7}");
    pty.send(&[ENTER, LEFT].concat());
    pty.wait_for("Łódź. Go to field 14.");
    pty.eventually("the game", |pty| {
        pty.send("t");
        let text =
            pty.wait_until("an answer", |text| !text.contains("try it") || text.contains("still"));
        !text.contains("try it")
    });
    pty.wait_for("only a trial");
    pty.send("sq");
    pty.wait_for("try it");
    leave(pty, &["q", ENTER]);

    let expected = format!("{BLANK}\n[fields]\n4 = {{ goto = 14, label = \"Łódź\" }}\n");
    assert_eq!(home.read(FILE), expected);
    assert_eq!(recovery_copies(home.path()), [] as [PathBuf; 0]);
}

#[test]
fn a_board_from_the_editor_is_played_to_its_end_across_a_resume() {
    let home = Home::new();
    let ladder_from_4_to_27 = [ENTER, "4", ENTER, ENTER, DOWN, ENTER, "27", ENTER, "sq"];
    leave(edit(&home, "A blank board"), &ladder_from_4_to_27);

    let play = ["play", FILE, "--names", "Ola,Jan", "--dice", "manual", "--save", "game.toml"];
    leave(home.start(&play, "Turn: Ola"), &["41q"]);
    let mut pty = home.start(&["resume", "game.toml"], "Turn: Ola");
    pty.send("3");
    pty.wait_for("Ola wins!");
}

#[test]
fn questions_are_imported_put_on_the_board_timed_analysed_and_printed() {
    let home = Home::with(FILE, "finish = 20\n");
    home.write("sums.csv", "Question;Answer\n2 + 2?;4\n3 + 3?;6\n");
    let mut pty = open(&home);
    pty.send(&["i", "missing.csv", ENTER].concat());
    pty.wait_for("Not imported");
    pty.send(&[LEFT, "i", "sums.csv", ENTER].concat());
    pty.wait_for("3 + 3? → 6");
    pty.send(&[HOME, ENTER, ENTER, "5", ENTER].concat());
    pty.wait_for("3 more fields draw from the deck.");
    pty.send(&["n", "3", ENTER].concat());
    pty.wait_for("3 players: ");

    pty.send("f");
    pty.wait_for("Who wins");
    pty.send("qo");
    pty.wait_for("Ready to print");
    leave(pty, &[ENTER, "sq"]);
    assert!(fs::read(home.path().join("leśny szlak.pdf")).unwrap().starts_with(b"%PDF"));
    let cards = r#"{ ask = "2 + 2?", answer = "4" },"#;
    assert_contains(&home.read(FILE), &[cards, "15 = { draw = \"sums\" }"]);
}

#[test]
fn a_new_board_can_start_from_a_random_or_a_built_in_one() {
    let home = Home::with("random.toml", "");
    for (name, keys) in [("random", DOWN), ("goose", "")] {
        leave(home.start(&["edit", name], "A random board"), &[keys, ENTER, "sq"]);
    }
    let goose = fs::read_to_string(in_workspace("boards/goose.toml")).unwrap();
    assert_eq!(home.read("goose.toml"), goose);
    assert!(home.read("random.toml").contains("finish = 24\n"));
    assert_eq!(home.output(&["check", "random.toml"]), "random.toml: no problems\n");
}

#[test]
fn a_file_keeps_its_bom_and_its_line_ends_and_is_saved_as_utf_8() {
    let windows = |text: &str| format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{BOARD}").encode_utf16().flat_map(to_bytes).collect()
    };
    let cases = [
        (BOARD.into(), grown(BOARD)),
        (windows(BOARD).into(), windows(&grown(BOARD))),
        (utf16(u16::to_le_bytes), grown(BOARD)),
        (utf16(u16::to_be_bytes), grown(BOARD)),
    ];
    for (before, after) in cases {
        let home = Home::with(FILE, before);
        leave(open(&home), &["+sq"]);
        assert_eq!(home.read(FILE), after);
    }
}

#[test]
fn what_is_no_board_is_refused_and_left_alone() {
    let cases: [(&[u8], &str); 4] = [
        (b"[package]\nname = 'mine'\n", "not a board"),
        (b"finish = 9\nDear diary,\n", ":2:"),
        (b"finish = 9\nname = 'B\xb3oto'\n", "line 2: the text's encoding"),
        (b"format = 99\n", "newer version"),
    ];
    for (content, complaint) in cases {
        let home = Home::with(FILE, content);
        let mut pty = launch(home.path()).spawn();
        assert_eq!(pty.wait_for_exit().exit_code(), 2);
        assert!(pty.is_restored() && pty.text().contains(complaint), "{}", pty.text());
        home.assert_refuses(&["edit", FILE], complaint);
        assert_eq!(fs::read(home.path().join(FILE)).unwrap(), content);
    }
}

#[test]
fn without_a_terminal_it_says_so() {
    Home::new().assert_refuses(&["edit", FILE], "needs a terminal");
}

#[test]
fn a_board_with_errors_is_saved_as_it_is_but_not_played() {
    let (home, faulty) = (Home::new(), format!("{BOARD}\nshade = 'red'\n[fields.4]\n"));
    home.write(FILE, &faulty);
    let mut pty = open(&home);
    pty.wait_for("2 errors");
    pty.send("t");
    pty.wait_for("cannot be played");
    leave(pty, &["+sq"]);
    assert_eq!(home.read(FILE), grown(&faulty));
}

#[test]
fn a_file_that_changed_meanwhile_is_replaced_only_on_request() {
    let home = Home::new();
    let mut pty = changed(&home);
    home.write(FILE, "finish = 5");
    pty.send("s");
    pty.wait_for("has changed on disk");
    assert_eq!(home.read(FILE), "finish = 5");
    pty.send(&[DOWN, ENTER].concat());
    pty.wait_for("kept in leśny szlak.old-1.toml");
    leave(pty, &["q"]);
    assert_eq!(home.read(FILE), grown(BOARD));
    assert_eq!(home.read("leśny szlak.old-1.toml"), "finish = 5");
}

#[test]
fn an_import_is_not_confirmed_by_a_second_enter_and_keeps_the_cards_that_it_replaces() {
    let (home, board) = (Home::new(), "finish = 20\ndecks.sums.cards = [{ ask = 'Mine?' }]\n");
    home.write(FILE, board);
    home.write("sums.csv", "2 + 2?;4\n");
    let mut pty = open(&home);
    pty.send(&["i", "sums.csv", ENTER, ENTER].concat());
    pty.wait_for("Press it again");
    pty.send(&[DOWN, ENTER].concat());
    pty.wait_for("kept in leśny szlak.old-1.toml");
    leave(pty, &["sq"]);
    assert!(home.read(FILE).contains("2 + 2?") && !home.read(FILE).contains("Mine?"));
    assert_eq!(home.read("leśny szlak.old-1.toml"), board);
}

#[test]
fn a_failed_save_says_so_and_another_name_can_be_tried() {
    let home = Home::new();
    let mut pty = changed(&home);
    let mut permissions = fs::metadata(home.path().join(FILE)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(home.path().join(FILE), permissions).unwrap();
    home.write("taken.toml", "mine");

    pty.send(&["q", ENTER].concat());
    pty.wait_for("read-only");
    pty.send(&[ENTER, "nowhere/x", ENTER].concat());
    pty.wait_for("nowhere/x.toml: No such");
    pty.send(&[ENTER, "taken", ENTER].concat());
    pty.wait_for("There already is a file named taken.toml.");
    leave(pty, &[ENTER, "'a copy.toml'", ENTER]);
    assert_eq!([FILE, "taken.toml"].map(|name| home.read(name)), [BOARD, "mine"]);
    assert_eq!(home.read("a copy.toml"), grown(BOARD));
}

#[test]
fn leaving_without_saving_leaves_nothing() {
    let home = Home::new();
    let mut pty = changed(&home);
    pty.eventually("the copy", |_| !recovery_copies(home.path()).is_empty());
    leave(pty, &["q", DOWN, ENTER]);
    assert_eq!((home.read(FILE).as_str(), recovery_copies(home.path()).len()), (BOARD, 0));
}

#[test]
fn work_survives_a_kill_and_is_offered_until_it_is_saved() {
    let home = Home::new();
    let mut pty = changed(&home);
    pty.eventually("the copy", |_| !recovery_copies(home.path()).is_empty());
    pty.signal(Signal::KILL);
    pty.wait_for_exit();

    for keys in [[DOWN, ENTER, "q"], ["", ENTER, "sq"]] {
        assert_eq!(home.read(FILE), BOARD);
        leave(edit(&home, RECOVERY_OFFER), &keys);
    }
    assert_eq!((home.read(FILE), recovery_copies(home.path()).len()), (grown(BOARD), 0));
}

#[test]
fn a_text_that_is_being_typed_survives_a_kill() {
    let home = Home::with(FILE, BOARD);
    let mut pty = open(&home);
    pty.send(&["b", ENTER, "Half a na"].concat());
    let has_name = |copy: &PathBuf| fs::read_to_string(copy).unwrap().contains("Half a na");
    pty.eventually("the copy", |_| recovery_copies(home.path()).iter().any(has_name));
    pty.signal(Signal::KILL);
    pty.wait_for_exit();

    leave(edit(&home, RECOVERY_OFFER), &[ENTER, "sq"]);
    assert_eq!(home.read(FILE), BOARD.replace("'20'\n", "'20'\nname = \"Half a na\"\n"));
}

#[test]
fn a_look_at_the_saved_board_does_not_cost_the_recovered_work() {
    let home = Home::new();
    leave(changed(&home), &[CTRL_C]);
    for keys in ["uq", "usq", &format!("u{CTRL_C}"), "sq"] {
        leave(edit(&home, RECOVERY_OFFER), &[ENTER, keys]);
    }
    assert_eq!(home.read(FILE), grown(BOARD));
}

#[test]
fn the_copy_of_an_editor_that_still_runs_is_not_offered() {
    let home = Home::new();
    let mut first = changed(&home);
    let is_locked = |copy: &PathBuf| copy.with_extension("lock").exists();
    first.eventually("the copy", |_| recovery_copies(home.path()).iter().any(is_locked));
    leave(open(&home), &["q"]);
    assert_eq!(recovery_copies(home.path()).len(), 1);
}

#[test]
fn a_board_can_be_saved_under_another_name() {
    let home = Home::new();
    leave(changed(&home), &["aclass 3B", ENTER, "q"]);
    assert_eq!([home.read(FILE), home.read("class 3B.toml")], [BOARD.to_owned(), grown(BOARD)]);
}

#[test]
fn a_half_typed_name_on_a_board_without_a_file_survives_ctrl_c() {
    let home = Home::new();
    let mut pty = edit(&home, "A blank board");
    pty.send(&[ENTER, "b", ENTER, "Żaba", CTRL_C].concat());
    pty.wait_for("unsaved work on");
    pty.wait_for_exit();

    leave(edit(&home, RECOVERY_OFFER), &[ENTER, "sq"]);
    assert_eq!(home.read(FILE), format!("{BLANK}name = \"Żaba\"\n"));
}

#[test]
fn recovered_work_does_not_silently_replace_a_newer_file() {
    let home = Home::new();
    leave(changed(&home), &[CTRL_C]);
    home.write(FILE, "finish = 5");
    let mut pty = edit(&home, RECOVERY_OFFER);
    pty.send(&[ENTER, "s"].concat());
    pty.wait_for("has changed on disk");
}

#[test]
fn without_a_data_folder_the_work_is_kept_beside_the_board() {
    let home = Home::with("board-race", "a file where the folder should be");
    let mut pty = changed(&home);
    pty.send(CTRL_C);
    assert_eq!(pty.wait_for_exit().exit_code(), 2);
    assert_eq!(home.read("leśny szlak.unsaved-1.toml"), grown(BOARD));
    open(&home).wait_for("was left in leśny szlak.unsaved-1.toml");
}

/// The kept copy of format 1, as the content of a copy for `trail.toml` in this home.
fn old_copy(home: &Home) -> (PathBuf, String) {
    let text = fs::read_to_string(in_workspace("fixtures/board-race/recovery-format-1.toml"));
    let folder = home.path().canonicalize().unwrap();
    fs::create_dir_all(folder.join("board-race/recovery")).unwrap();
    let text = text.unwrap().replace("/tmp/boards", folder.to_str().unwrap());
    (folder.join("board-race/recovery/trail-1.toml"), text)
}

#[test]
fn a_recovery_copy_of_format_1_opens() {
    let home = Home::with("trail.toml", "# A walk in the woods\nfinish = 20\n");
    let (path, text) = old_copy(&home);
    fs::write(path, text).unwrap();
    leave(home.start(&["edit", "trail.toml"], RECOVERY_OFFER), &[ENTER, "sq"]);
    let expected =
        "# A walk in the woods\nfinish = 20\n\n[fields]\n4 = { goto = 14, label = \"Dąb\" }\n";
    assert_eq!(home.read("trail.toml"), expected);
}

#[test]
fn a_damaged_or_newer_copy_is_reported_and_left_alone() {
    let home = Home::with("trail.toml", BOARD);
    let (path, text) = old_copy(&home);
    let cut = text[..text.len() - 8].to_owned();
    for (content, complaint) in [(cut, "damaged"), (text.replace("= 1\n", "= 2\n"), "newer")] {
        fs::write(&path, &content).unwrap();
        leave(home.start(&["edit", "trail.toml"], complaint), &[ENTER, "q"]);
        assert_eq!(fs::read_to_string(&path).unwrap(), content);
    }
}

#[test]
fn a_burst_of_keys_is_handled_in_order() {
    let home = Home::with(FILE, BOARD);
    leave(open(&home), &[&"+-".repeat(520), "+sq"]);
    assert_eq!(home.read(FILE), grown(BOARD));
}

#[test]
fn a_board_that_takes_ages_to_check_can_still_be_edited() {
    let cards: String = (1..=64).map(|steps| format!("{{ move = {steps} }},")).collect();
    let field = |number: u16| match number % 100 {
        0 => format!("{number}.chance = [{cards}]\n"),
        _ => format!("{number}.move = 1\n"),
    };
    let fields: String = (1..9_999).map(field).collect();
    let home = Home::with(
        FILE,
        format!("finish = 9999\n[rules]\ndice = 3\nsides = 20\n[fields]\n{fields}"),
    );
    leave(edit(&home, "9999 fields"), &["t+psq"]);
    assert!(home.read(FILE).starts_with("finish = 10000\n"));
}
