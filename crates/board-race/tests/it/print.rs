//! `print`: what its pages say, and where they go.

use std::fs;

use board_race::{Board, Effect};
use termio::testing::assert_contains;

use crate::support::{Home, in_workspace};

/// A board whose deck of seven cards takes a second page.
const WITH_CARDS: &str = r#"
    finish = 12
    [fields]
    5.chance = [{ weight = 50, text = "Sun" }, { weight = 20, text = "Rain", skip = 1 }]
"#;
const DRAWING: &str = r#"<svg xmlns="http://www.w3.org/2000/svg"><circle r="5"/></svg>"#;

/// The lines of text on a page, which must be well-formed, A4, and have them all within its edges.
fn lines(page: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(page).unwrap();
    let size = ["width", "height"].map(|side| document.root_element().attribute(side).unwrap());
    assert_eq!(size, ["210mm", "297mm"]);
    assert!(!page.contains("NaN") && !page.contains("inf "));

    let line = |text: roxmltree::Node<'_, '_>| {
        let [mut x, mut y] = ["x", "y"].map(|axis| number(text.attribute(axis).unwrap()));
        for transform in text.ancestors().filter_map(|group| group.attribute("transform")) {
            let matrix = transform.trim_start_matches("matrix(").trim_end_matches(')');
            let m: Vec<f64> = matrix.split(' ').map(number).collect();
            (x, y) = (m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5]);
        }
        assert!((10.0..200.0).contains(&x) && (10.0..287.0).contains(&y), "text at {x}, {y}");
        text.descendants().filter(|node| node.is_text()).filter_map(|node| node.text()).collect()
    };
    document.descendants().filter(|node| node.has_tag_name("text")).map(line).collect()
}

fn number(text: &str) -> f64 {
    text.parse().unwrap()
}

/// The lines of each page of a built-in board, or of one with this text.
pub fn printed(board: &str, language: &str) -> Vec<Vec<String>> {
    let home = Home::with("board.toml", board);
    let named = if Board::built_in(board).is_some() { board } else { "board.toml" };
    home.output(&["print", named, "-o", "page.svg", "--lang", language]);
    let names = ["page.svg".to_owned()].into_iter().chain((2..).map(|n| format!("page-{n}.svg")));
    let pages = names.map_while(|name| fs::read_to_string(home.path().join(name)).ok());
    pages.map(|page| lines(&page)).collect()
}

pub fn prose(pages: &[Vec<String>]) -> String {
    pages.concat().join(" ")
}

#[track_caller]
fn assert_numbered(page: &[String], finish: u16) {
    for number in 1..=finish {
        assert!(page.contains(&number.to_string()), "no field {number} of {finish}");
    }
}

#[test]
fn every_built_in_board_is_printed_whole_in_both_languages() {
    for name in Board::built_in_names() {
        let board = Board::built_in(name).unwrap();
        for (language, finish) in [("en", "FINISH"), ("pl", "META")] {
            let pages = printed(name, language);
            assert_numbered(&pages[0], board.finish());
            let labels = board.fields().filter_map(|(_, field)| field.label());
            let signs = labels.chain(board.name()).map(|text| text.get(language));
            for sign in signs.chain(["START", finish]) {
                assert!(pages[0].iter().any(|line| line == sign), "{name} lacks {sign}");
            }

            let prose = prose(&pages);
            assert!(prose.contains(board.about().unwrap().get(language)), "{name} lacks `about`");
            for (_, field) in board.fields() {
                let cards = match field.effect() {
                    Some(Effect::Chance(cards)) => cards,
                    Some(Effect::Draw(draw)) => draw.cards(),
                    _ => &[],
                };
                let asked = cards.iter().filter_map(|card| Some(card.question()?.ask()));
                let stories = cards.iter().filter_map(|card| card.text()).chain(field.text());
                for story in stories.chain(asked) {
                    assert!(prose.contains(story.get(language)), "{name} lacks {story:?}");
                }
            }
        }
    }
}

#[test]
fn the_classics_fit_on_one_page_with_their_rules() {
    for (name, language, rule) in [
        ("goose", "en", "a throw of 3+6 takes you to field 26"),
        ("goose", "en", "a ×2 field takes you backwards"),
        ("goose", "en", "You may land on a waiting pawn"),
        ("goose", "pl", "Rzut 4+5 ze STARTU"),
        ("snakes-and-ladders", "en", "Land on a snake's head"),
        ("snakes-and-ladders", "pl", "trzeba trafić dokładnie"),
    ] {
        let pages = printed(name, language);
        assert_eq!(pages.len(), 1);
        assert!(prose(&pages).contains(rule), "{rule}");
    }
}

#[test]
fn any_length_up_to_200_fits_whatever_its_columns() {
    for finish in [1, 2, 199, 200] {
        for columns in ["", "columns = 1", "columns = 10", "columns = 100"] {
            assert_numbered(&printed(&format!("finish = {finish}\n{columns}"), "en")[0], finish);
        }
    }
}

#[test]
fn a_longer_board_is_refused_with_the_limit() {
    let home = Home::with("long.toml", "finish = 201");
    home.assert_refuses(
        &["print", "long.toml", "-o", "long.svg"],
        "long.toml: a page holds at most 200 fields",
    );
    assert!(!home.path().join("long.svg").exists());
}

#[test]
fn jumps_of_every_length_and_direction_are_drawn() {
    let jump = |field: u16| format!("{field} = {{ goto = {} }}\n", field * 37 % 121);
    let jumps: String = (2..120).step_by(2).map(jump).collect();
    let board = format!("finish = 120\n[rules]\nchain = false\n[fields]\n{jumps}")
        + "3 = { goto = 3 }\n5 = { goto = 0 }\n7 = { goto = 8, skip = 1 }\n9 = { goto = 120 }";
    let pages = printed(&board, "en");
    assert_numbered(&pages[0], 120);
    assert!(prose(&pages).contains("Go to field 8. Miss a turn."));
}

#[test]
fn a_rare_rule_is_printed_only_where_it_can_come_up() {
    for (rule, with, without) in [
        ("you do not throw again", "4 = { skip = 2, again = true }", "4.skip = 2\n5.again = true"),
        ("you do not throw again", "4.hold = true\n[rules]\nagain_on = [4]", "4.hold = true"),
        ("nobody wins", "4.hold = true\n6.hold = true", "4.hold = true"),
        ("the new one says too", "2.move = 2\n4.skip = 1", "2.move = 1\n4.skip = 1"),
        ("has just moved you", "2.move = 2\n4.move = -2", "2.move = 2\n4.move = -1"),
        (
            "do not do what the new one says",
            "2.move = 2\n4.skip = 1\n[rules]\nchain = false",
            "2.move = 1\n4.skip = 1\n[rules]\nchain = false",
        ),
        (
            "a choice sends you to another",
            "2 = { ask = 'A', if_right.move = 2 }\n4.ask = 'B'",
            "2.move = 2\n4.ask = 'B'",
        ),
    ] {
        let says = |fields| {
            prose(&printed(&format!("finish = 9\n[fields]\n{fields}"), "en")).contains(rule)
        };
        assert!(says(with) && !says(without), "{rule}");
    }
}

#[test]
fn markup_and_control_characters_stay_text() {
    let board = r#"
        name = "<b> & \"Łucja's\" ]]>"
        finish = 9
        fields.3 = { label = "</text>", text = "a\u001b[2J\n∑" }
        fields.4 = { label = " ", text = "" }
    "#;
    let prose = prose(&printed(board, "en"));
    assert_contains(&prose, &["<b> & \"Łucja's\" ]]>", "</text> a\u{fffd}[2J ∑"]);
}

#[test]
fn a_long_legend_runs_on_over_further_pages_and_loses_nothing() {
    let field = |n: u16| format!("{n} = {{ text = '{n:02}{}' }}\n", "太".repeat(498));
    let fields: String = (1..=20).map(field).collect();
    let pages = printed(&format!("finish = 21\n[fields]\n{fields}"), "en");
    assert!(pages.len() > 2);
    assert!(pages[1].contains(&"Legend".to_owned()));
    assert!(pages[1].iter().any(|line| line.starts_with(&format!("page 2 of {}", pages.len()))));
    assert_eq!(prose(&pages).matches('太').count(), 20 * 498);
    // A column is 92 mm wide, and such a character as wide as the type is high: 3.1 mm.
    assert!(pages.concat().iter().all(|line| line.matches('太').count() < 30));
}

#[test]
fn a_small_deck_is_a_table_to_throw_on() {
    let board = "finish = 9\nfields.4.chance = [{ move = 2, weight = 3 }, { skip = 1 }]";
    let page = &printed(board, "en")[0];
    for row in
        ["1–3: Walk 2 fields forward.", "4: Miss a turn.", "5–6: This does not count: throw anew."]
    {
        assert!(page.iter().any(|line| line == row), "{row}");
    }
}

#[test]
fn a_larger_deck_is_cut_out_with_a_copy_for_each_share_of_the_odds() {
    let cards = &printed(WITH_CARDS, "en")[1];
    let copies = ["Sun", "Rain"].map(|story| cards.iter().filter(|line| *line == story).count());
    assert_eq!(copies, [5, 2]);

    let deck: String = (1..=64).map(|card| format!("{{ text = 'Card {card}' }},")).collect();
    let lines = printed(&format!("finish = 9\nfields.4.chance = [{deck}]"), "en").concat();
    assert_eq!(lines.iter().filter(|line| line.starts_with("Card ")).count(), 64);
}

#[test]
fn one_page_goes_down_a_pipe() {
    let home = Home::new();
    let piped = home.output(&["print", "goose"]);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    assert!(home.output(&["print", "goose", "-o", "gęś.svg"]).contains("Wrote gęś.svg"));
    assert_eq!(home.read("gęś.svg"), piped);
}

#[test]
fn further_pages_go_to_files_named_after_the_board() {
    let home = Home::with("my.game.toml", WITH_CARDS);
    for arguments in [&["print", "my.game.toml"][..], &["print", "my.game.toml", "-o", "-"]] {
        let run = home.run(arguments, "");
        assert_numbered(&lines(&run.stdout), 12);
        assert!(run.status == 0 && run.stderr.contains("my.game-2.svg"), "{}", run.stderr);
    }
    home.write("my.game.toml", WITH_CARDS.replace("Rain", "Snow"));
    assert_numbered(&lines(&home.output(&["print", "my.game.toml"])), 12);
    assert!(lines(&home.read("my.game-2.svg")).contains(&"Snow".to_owned()));

    // What the shell leaves for `> my.game-2.svg`.
    home.write("my.game-2.svg", "");
    home.assert_refuses(&["print", "my.game.toml"], "is in the way");
}

#[test]
fn a_redirected_print_leaves_the_pages_of_a_named_one_together() {
    let home = Home::with("level.toml", WITH_CARDS);
    home.output(&["print", "level.toml", "-o", "level.svg"]);
    let cards = home.read("level-2.svg");
    let run = home.run(&["print", "level.toml", "--lang", "pl"], "");
    assert!(run.status == 0 && run.stderr.contains("level.stdout-2.svg"), "{}", run.stderr);
    assert_eq!(home.read("level-2.svg"), cards);
}

#[test]
fn a_second_page_never_replaces_the_first_of_another_board() {
    let home = Home::with("level.toml", WITH_CARDS);
    home.output(&["print", "goose", "-o", "level-2.svg"]);
    home.assert_refuses(&["print", "level.toml", "-o", "level.svg"], "level-2.svg");
    home.output(&["print", "goose", "-o", "level.svg"]);
    assert_numbered(&lines(&home.read("level-2.svg")), 63);
}

#[test]
fn a_shorter_print_names_the_spare_pages_and_deletes_none() {
    let home = Home::with("level.toml", WITH_CARDS);
    home.output(&["print", "level.toml", "-o", "level.svg"]);
    let cards = home.read("level-2.svg");
    let run = home.run(&["print", "goose", "-o", "level.svg", "--force"], "");
    assert!(run.status == 0 && run.stderr.contains("no part of this one: level-2.svg"));
    assert_eq!(home.read("level-2.svg"), cards);
}

#[cfg(unix)]
#[test]
fn on_a_terminal_the_page_goes_to_a_file() {
    let home = Home::new();
    assert!(home.start(&["print", "goose"], "Wrote goose.svg").wait_for_exit().success());
    assert_numbered(&lines(&home.read("goose.svg")), 63);

    home.write("goose.svg", DRAWING);
    assert_eq!(home.start(&["print", "goose"], "--force").wait_for_exit().exit_code(), 2);
    assert_eq!(home.read("goose.svg"), DRAWING);
}

#[test]
fn somebody_elses_file_is_replaced_only_by_force() {
    let home = Home::new();
    for name in ["mine.svg", "mine.pdf"] {
        for content in [DRAWING, "%PDF-1.4", "my notes"] {
            home.write(name, content);
            home.assert_refuses(&["print", "frog-pond", "-o", name], "--force");
            assert_eq!(home.read(name), content);
        }
        home.output(&["print", "frog-pond", "-o", name, "--force"]);
        home.output(&["print", "frog-pond", "-o", name]);
    }
}

#[test]
fn a_print_of_release_1_1_is_replaced_unless_it_has_been_edited() {
    let home = Home::new();
    let released =
        |name| fs::read(in_workspace(&format!("fixtures/board-race/prints-1.1.0/{name}"))).unwrap();
    for name in ["tiny.pdf", "tiny.svg"] {
        home.write(name, released(name));
        home.output(&["print", "frog-pond", "-o", name]);
    }
    // A viewer saves a teacher's notes by adding to the end of the file.
    let noted = [released("tiny.pdf"), b"trailer\n<< /Prev 9 >>\n%%EOF".to_vec()].concat();
    home.write("tiny.pdf", noted);
    home.assert_refuses(&["print", "frog-pond", "-o", "tiny.pdf"], "--force");
}

#[test]
fn no_page_is_written_if_one_is_refused() {
    let home = Home::with("game.toml", WITH_CARDS);
    home.write("mine-2.svg", DRAWING);
    home.assert_refuses(&["print", "game.toml", "-o", "mine.svg"], "mine-2.svg");
    assert_eq!(home.read("mine-2.svg"), DRAWING);
    fs::create_dir(home.path().join("folder-2.svg")).unwrap();
    home.assert_refuses(&["print", "game.toml", "-o", "folder.svg", "--force"], "folder-2.svg");
    assert!(!home.path().join("mine.svg").exists() && !home.path().join("folder.svg").exists());
}

#[test]
fn a_name_that_cannot_be_used_is_explained() {
    let home = Home::new();
    for name in ["home.html", "goose.PNG", "board.toml", "goose"] {
        home.assert_refuses(&["print", "goose", "-o", name, "--force"], ".pdf or .svg");
        assert!(!home.path().join(name).exists());
    }
    home.assert_refuses(&["print", "goose", "-o", "no/a.svg"], "cannot write no/a.svg");
}

#[cfg(unix)]
#[test]
fn the_menu_asks_before_it_replaces_a_print() {
    let home = Home::new();
    home.output(&["print", "frog-pond", "-o", "frog-pond.pdf", "--paper", "letter"]);
    let read = || fs::read(home.path().join("frog-pond.pdf")).unwrap();
    let on_letter = read();
    let mut terminal = home.start(&[], "Print a board");
    for answer in ["n", "y"] {
        terminal.wait_for("Print a board");
        terminal.send("6\r");
        terminal.wait_for("frog-pond.pdf is an earlier print");
        assert_eq!(read(), on_letter);
        terminal.send(answer);
    }
    terminal.wait_for("Wrote frog-pond.pdf");
    assert_ne!(read(), on_letter);
}

#[test]
fn a_page_that_was_changed_in_a_text_editor_is_no_longer_a_print() {
    let (home, print) = (Home::new(), ["print", "frog-pond", "-o", "pond.svg"]);
    home.output(&print);
    home.output(&print);
    let changed = home.read("pond.svg").replace("START", "HOME");
    home.write("pond.svg", &changed);
    assert_eq!((home.run(&print, "").status, home.read("pond.svg")), (2, changed));
}
