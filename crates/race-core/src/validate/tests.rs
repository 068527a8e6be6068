use std::fs;

use crate::{Board, Problem, ProblemKind};

fn messages(text: &str) -> Vec<String> {
    Board::check_toml(text).iter().map(Problem::to_string).collect()
}

#[test]
fn faulty_boards_have_the_problems_noted_in_them() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/board-race/problems.txt");
    for case in fs::read_to_string(path).unwrap().split("\n== ").skip(1) {
        let (title, noted) = case.split_once('\n').unwrap();
        let (mut text, mut expected) = (String::new(), Vec::new());
        for (line, number) in noted.lines().zip(1..) {
            let (line, note) = line.split_once('#').unwrap_or((line, ""));
            text += &format!("{}\n", line.trim_end());
            if let Some((mark, message)) = note.split_once(' ') {
                expected.push((mark == "!", format!("line {number}: {message}")));
            }
        }

        let found = Board::check_toml(&text);
        assert_eq!(found.len(), expected.len(), "{title}: {:#?}", messages(&text));
        for (problem, (is_error, start)) in found.iter().zip(&expected) {
            assert!(problem.to_string().starts_with(start), "{title}: {problem}, not {start}");
            assert_eq!(problem.is_error(), *is_error, "{title}: {problem}");
        }
        assert_eq!(
            Board::from_toml(&text).is_err(),
            expected.iter().any(|&(is_error, _)| is_error)
        );
    }
}

#[test]
fn finish_is_the_only_required_key() {
    assert_eq!(messages(""), ["`finish` is missing"]);
    assert_eq!(Board::from_toml("finish = 1").unwrap().finish(), 1);
}

#[test]
fn long_things_may_reach_their_limit_but_not_pass_it() {
    let text = |length: usize| format!("finish = 5\nname = {{ pl = '{}' }}", "ł".repeat(length));
    let cards = |count: usize| format!("finish = 5\nfields.1.chance = [{}]", "{},".repeat(count));
    let file = |bytes: usize| format!("finish = 5\n#{}", "x".repeat(bytes - 12));
    assert!([text(500), cards(64), file(4 << 20)].iter().all(|board| messages(board).is_empty()));
    assert_eq!(messages(&text(501)), ["line 2: `name` has 501 characters, and the limit is 500"]);
    assert_eq!(messages(&cards(65)), ["line 2: `chance` takes 1 to 64 cards, not 65"]);
    assert_eq!(messages(&file((4 << 20) + 1)), ["the board is larger than 4 MiB"]);
}

#[test]
fn decks_may_reach_their_limits_but_not_pass_them() {
    let board = |decks: usize, cards: &str| {
        let deck = |deck| format!("fields.{deck}.draw = {deck}\ndecks.{deck}.cards = [{cards}]\n");
        messages(&format!("finish = 99\n{}", (1..=decks).map(deck).collect::<String>()))
    };
    let thousands = "{ weight = 1000 },".repeat(10);
    let kept = [board(50, "{}"), board(1, &"{},".repeat(1_000)), board(1, &thousands)];
    assert!(kept.iter().all(Vec::is_empty), "{kept:?}");
    assert_eq!(board(51, "{}"), ["line 103: a board takes up to 50 decks, not 51"]);
    assert_eq!(board(1, &"{},".repeat(1_001)), ["line 3: `cards` takes 1 to 1000 cards, not 1001"]);
    assert!(board(1, &(thousands + "{}"))[0].ends_with("with all their copies, not 10001"));
}

#[test]
fn a_problem_has_a_kind_and_a_span() {
    let text = "finish = 9\nfields.4 = { goto = 12 }";
    let [problem] = &Board::check_toml(text)[..] else { panic!("not one problem") };
    assert_eq!((problem.kind(), &text[problem.span().unwrap()]), (ProblemKind::OutOfRange, "12"));
}
