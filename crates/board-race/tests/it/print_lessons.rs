//! `print` for a class: questions, decks, answers, paper sizes and the PDF.

use std::fs;

use board_race::Board;
use termio::testing::assert_contains;

use crate::print::{printed, prose};
use crate::support::Home;

const QUIZ: &str = r#"
    finish = 20
    [fields]
    3 = { ask = "6 · 9 = ?", answer = "fifty-four" }
    7 = { draw = "capitals", if_right = { move = 2, text = "Bravo!" } }
    [decks.capitals]
    label = "Capital"
    cards = [
        { ask = "Of Peru?", answer = "Lima", weight = 2 },
        { ask = "Of Poland?", answer = "Warsaw", wrong_answers = ["Cracow", "Gdańsk"] },
        { text = "Clap twice." },
    ]
"#;

fn count(page: &[String], line: &str) -> usize {
    page.iter().filter(|found| *found == line).count()
}

/// The text of a board's PDF, less what is not text, and the warnings.
fn pdf(board: &str, options: &[&str]) -> (String, String) {
    let home = Home::with("board.toml", board);
    let run = home.run(&[&["print", "board.toml", "-o", "board.PDF"], options].concat(), "");
    assert_eq!(run.status, 0, "{}", run.stderr);
    let bytes = fs::read(home.path().join("board.PDF")).unwrap();
    (String::from_utf8_lossy(&bytes).into_owned(), run.stderr)
}

/// The width and the height of each page, in whole millimetres.
fn page_sizes(pdf: &str) -> Vec<[u16; 2]> {
    let size = |rest: &str| {
        let corners: Vec<_> = rest.split(']').next().unwrap().split_whitespace().collect();
        [2, 3].map(|at| (corners[at].parse::<f64>().unwrap() * 25.4 / 72.0).round() as u16)
    };
    pdf.split("/MediaBox").skip(1).map(size).collect()
}

#[test]
fn a_quiz_is_a_board_then_cards_then_answers() {
    let [board, cards, answers] = &printed(QUIZ, "en")[..] else { panic!("not three pages") };
    assert_eq!(count(board, "6 · 9 = ?"), 1);
    let rule = "Draw a card from “Capital”. If right: Bravo! Walk 2 fields forward. If wrong:";
    assert!(board.join(" ").contains(rule));

    assert_eq!(["Capital", "Of Peru?", "Clap twice."].map(|line| count(cards, line)), [4, 2, 1]);
    assert!(!cards.join(" ").contains("Nothing happens"));

    let lettered = cards.iter().find(|line| line.ends_with(") Warsaw")).unwrap();
    assert!(answers.contains(lettered));
    for answer in ["fifty-four", "Lima"] {
        assert_eq!(count(answers, answer), 1);
        assert!(!board.iter().chain(cards).any(|line| line.contains(answer)));
    }
}

#[test]
fn other_spellings_and_the_explanation_are_only_among_the_answers() {
    let question = "ask = 'milk', answer = 'la leche', typed = true, also_right = ['leche']";
    let board = format!("finish = 9\nfields.3 = {{ {question}, explanation = 'Feminine.' }}");
    let [board, answers] = &printed(&board, "en")[..] else { panic!("not two pages") };
    assert_eq!(["la leche / leche", "Feminine."].map(|line| count(answers, line)), [1, 1]);
    assert!(!board.iter().any(|line| line.contains("leche") || line.contains("Feminine")));
}

#[test]
fn the_right_answer_has_no_usual_letter() {
    let card = |n| format!("{{ ask = 'Q{n}', answer = 'yes', wrong_answers = ['no', 'maybe'] }},");
    let deck: String = (0..60).map(card).collect();
    let board = format!("finish = 9\nfields.4.draw = 'q'\ndecks.q.cards = [{deck}]");
    let text = prose(&printed(&board, "en"));
    // Each stands on its card and among the answers.
    assert!(["A", "B", "C"].iter().all(|at| text.matches(&format!("{at}) yes")).count() >= 2 * 10));
}

#[test]
fn a_task_is_on_its_field_if_it_fits_and_else_in_the_legend() {
    for (task, is_on_field) in
        [("Hop on one leg.".to_owned(), true), ("Hop, hop! ".repeat(49), false)]
    {
        let text = prose(&printed(&format!("finish = 20\nfields.4.ask = '{task}'"), "en"));
        assert_eq!(text.matches(task.trim()).count(), 1);
        assert_eq!(text.contains("Do the task on the field."), is_on_field);
    }
}

#[test]
fn a_number_never_shares_a_line_with_its_fields_words() {
    let page = &printed("finish = 20\nfields.13 = { label = '6 · 9 = ?', again = true }", "en")[0];
    assert_eq!(count(page, "13"), 2);
    assert!(page.iter().all(|line| line == "13" || !line.contains("13")));
}

#[test]
fn many_like_fields_go_by_their_sign_unless_another_field_has_it_too() {
    let fields: String =
        (11..=17).map(|at| format!("{at} = {{ skip = 1, icon = '🐸' }}\n")).collect();
    for (other, times) in [("", 1), ("3.icon = '🐸'", 2)] {
        let page = &printed(&format!("finish = 20\n[fields]\n{fields}{other}"), "en")[0];
        assert_eq!(count(page, "14"), times, "{other}");
    }
}

#[test]
fn a_few_cards_that_are_put_back_are_a_spinner() {
    let board = "finish = 9\nrules.throw.draw = 's'\ndecks.s.cards = [{ move = 1 }, { move = 2 }]";
    assert_eq!(count(&printed(board, "en")[1], "Cards to cut out"), 1);
    let pages = printed(&format!("{board}\ndecks.s.put_back = true"), "en");
    assert!(prose(&pages).contains("There are no dice: spin the spinner"));
    assert_eq!(["Spinner", "+1", "+2"].map(|line| count(&pages[1], line)), [1; 3]);
}

#[test]
fn the_family_rules_are_in_the_legend() {
    let text = prose(&printed("family-snakes", "en"));
    assert_contains(&text, &["throw again 3 times in a row", "Throw 6 to leave."]);
}

#[test]
fn icons_are_credited_where_there_are_any() {
    let is_credited = |board| prose(&printed(board, "en")).contains("Twemoji");
    assert!(is_credited("finish = 9\nfields.4.icon = '🐸'"));
    assert!(!is_credited("finish = 9"));
}

#[test]
fn a_pdf_has_every_page_and_its_own_fonts() {
    let (file, warnings) = pdf(QUIZ, &[]);
    assert_eq!((page_sizes(&file), warnings.as_str()), (vec![[210, 297]; 3], ""));
    assert!(file.starts_with("%PDF-"));
    assert_eq!(["/FontFile2", "/ToUnicode"].map(|key| file.matches(key).count()), [2, 2]);
}

#[test]
fn the_track_takes_the_paper_and_the_sheets_that_are_asked_for() {
    let sizes = |options: &[&str]| page_sizes(&pdf("finish = 200", options).0);
    assert_eq!(sizes(&["--paper", "A3"]), [[297, 420]]);
    assert_eq!(sizes(&["--paper", "letter"]), [[216, 279]]);
    assert_eq!(sizes(&["--sheets", "2"]), [[297, 210], [297, 210], [210, 297]]);
    assert_eq!(sizes(&["--sheets", "4", "--paper", "a3"]), [[297, 420]; 5]);
}

#[test]
fn one_long_question_does_not_enlarge_the_other_cards() {
    let long = "Why is this question so very long? ".repeat(12);
    let card = |ask: &str| format!("{{ ask = '{ask}', answer = '1' }},");
    let deck: String = [card(&long), card("Short?").repeat(18)].concat();
    let pages =
        printed(&format!("finish = 9\nfields.4.draw = 'q'\ndecks.q.cards = [{deck}]"), "en");
    assert_eq!(count(&pages[1], "Short?"), 18);
    assert!(pages[2].join(" ").contains(long.trim()));
}

#[test]
fn no_built_in_board_has_an_empty_box() {
    for name in Board::built_in_names() {
        let run = Home::new().run(&["print", name, "-o", "a.pdf", "--lang", "pl"], "");
        assert_eq!((run.status, run.stderr.as_str()), (0, ""), "{name}");
    }
}

#[test]
fn the_same_board_gives_the_same_pdf() {
    assert_eq!(pdf(QUIZ, &[]), pdf(QUIZ, &[]));
}

#[test]
fn line_breaks_and_indentation_are_kept_wherever_a_text_is_printed() {
    // The second text is too tall for a field or a spinner, and so goes to the legend or the key.
    for filler in [String::new(), "\\n.".repeat(20)] {
        let text = format!(r#""if x:\n    y = 1\nz{filler}""#);
        for (place, times) in [
            (format!("about = {text}"), 1),
            (format!("fields.4.text = {text}"), 1),
            (format!("fields.4 = {{ label = 'Cave', text = {text}, skip = 1 }}"), 1),
            (format!("fields.4 = {{ ask = {text}, answer = '1', wrong_answers = ['2'] }}"), 2),
            (format!("fields.4 = {{ ask = 'Q', answer = {text}, wrong_answers = ['2'] }}"), 2),
            (format!("fields.4 = {{ ask = 'Q', if_right.text = {text} }}"), 1),
            (format!("fields.4.choose = [{{ text = {text}, move = 1 }}, {{ skip = 1 }}]"), 1),
            (format!("fields.4.chance = [{{ text = {text} }}, {{ skip = 1 }}]"), 1),
            (format!("rules.throw.chance = [{{ text = {text} }}, {{ move = 1 }}]"), 1),
            (format!("fields.4.draw = 'q'\ndecks.q.cards = [{{ ask = {text}, answer = '1' }}]"), 2),
        ] {
            let lines = printed(&format!("finish = 9\n{place}"), "en").concat();
            let is_kept =
                |lines: &&[String]| lines[0].ends_with("if x:") && lines[1..] == ["    y = 1", "z"];
            assert_eq!(lines.windows(3).filter(is_kept).count(), times, "{place}");
        }
    }
}

#[test]
fn a_card_of_very_many_lines_stays_on_its_page() {
    let text = "x\\n".repeat(240);
    let board =
        format!("finish = 9\nfields.4.draw = 'q'\ndecks.q.cards = [{{ text = \"{text}\" }}]");
    assert_eq!(count(&printed(&board, "en")[1], "x"), 240);
}
