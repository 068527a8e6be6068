//! The examples and limits in the pages on the board format, and the boards that ship.

use std::fs;

use board_race::{Board, Collision, Effect, Game, Overshoot, Text};
use termio::testing::assert_contains;

use crate::support::{Home, in_workspace};

fn guide() -> String {
    let read = |page| {
        fs::read_to_string(in_workspace(&format!("docs/board-race/board-{page}.md"))).unwrap()
    };
    ["format", "mistakes", "questions", "rules"].map(read).concat()
}

/// Each TOML example, with what `check` is shown to say about it, if that comes next.
fn examples() -> Vec<(String, Option<String>)> {
    let guide = guide();
    let blocks: Vec<&str> = guide.split("```").skip(1).step_by(2).collect();
    let example = |(index, block): (usize, &&str)| {
        let shown = blocks.get(index + 1).and_then(|next| next.strip_prefix("text\n"));
        Some((block.strip_prefix("toml\n")?.to_owned(), shown.map(str::to_owned)))
    };
    blocks.iter().enumerate().filter_map(example).collect()
}

fn built_in() -> Vec<Board> {
    Board::built_in_names().map(|name| Board::built_in(name).unwrap()).collect()
}

#[test]
fn every_example_is_a_clean_board_or_gets_the_report_shown() {
    let (home, examples) = (Home::new(), examples());
    assert_eq!(examples.len(), guide().matches("```toml").count());
    for (board, report) in examples {
        home.write("my-board.toml", &board);
        let expected = report.as_deref().unwrap_or("my-board.toml: no problems\n");
        assert_eq!(home.run(&["check", "my-board.toml"], "").stdout, expected, "{board}");
    }
}

#[test]
fn the_worked_throws_end_where_the_guide_says() {
    let examples = examples();
    let (board, _) = examples.iter().find(|(board, _)| board.contains("Worked")).unwrap();
    let guide = guide();
    let table = guide.lines().skip_while(|line| !line.starts_with("| Throws")).skip(2);
    let rows: Vec<&str> = table.take_while(|line| line.starts_with('|')).collect();
    assert!(!rows.is_empty());
    for row in rows {
        let cells: Vec<&str> = row.split('|').map(str::trim).collect();
        let mut game = Game::new(Board::from_toml(board).unwrap(), ["Ola"], 0).unwrap();
        for pips in cells[1].split(", ") {
            game.throw(&[pips.parse().unwrap()]).unwrap();
        }
        assert_eq!(game.players()[0].position().to_string(), cells[2], "{row}");
    }
}

#[test]
fn the_limits_are_those_that_the_guide_states() {
    let guide = guide();
    let assert_limit = |stated: &str, most: usize, line: &dyn Fn(usize) -> String| {
        let is_valid = |count| Board::from_toml(&format!("finish = 9\n{}", line(count))).is_ok();
        assert!(guide.contains(stated) && is_valid(most) && !is_valid(most + 1), "{stated}");
    };
    for (stated, most, line) in [
        ("| `columns` | 1 to 100 |", 100, "columns = NUMBER"),
        ("| `dice` | 1 to 3 |", 3, "rules.dice = NUMBER"),
        ("| `sides` | 2 to 20 |", 20, "rules.sides = NUMBER"),
        ("| `skip` | 1 to 99 |", 99, "fields.1.skip = NUMBER"),
        ("| `weight` | 1 to 1,000 |", 1_000, "fields.1.chance = [{ weight = NUMBER }]"),
        ("streak | 2 to 9 |", 9, "rules.streak = { throws = NUMBER, penalty = 'lose-throw' }"),
    ] {
        assert_limit(stated, most, &|number| line.replace("NUMBER", &number.to_string()));
    }
    let question = "fields.1 = { ask = '?', answer = 0, wrong_answers = [ITEMS] }";
    for (stated, most, line, item) in [
        ("| 1 to 3 colours |", 3, "fields.1.next = [ITEMS]", "'red',"),
        ("| 2 to 6 options |", 6, "fields.1.choose = [ITEMS]", "{},"),
        ("| `wrong_answers` | 1 to 5,", 5, question, "1,"),
        ("| 1 to 64 cards |", 64, "fields.1.chance = [ITEMS]", "{},"),
        ("| 500 characters", 500, "name = 'ITEMS'", "ż"),
    ] {
        assert_limit(stated, most, &|count| line.replace("ITEMS", &item.repeat(count)));
    }
    assert!(guide.contains("| `finish` | 1 to 10,000 |"));
    assert!(
        Board::from_toml("finish = 10000").is_ok() && Board::from_toml("finish = 10001").is_err()
    );
}

#[test]
fn every_file_in_boards_is_built_in_clean_and_in_the_guide() {
    let guide = guide();
    for entry in fs::read_dir(in_workspace("boards")).unwrap() {
        let path = entry.unwrap().path();
        let (name, text) =
            (path.file_stem().unwrap().to_str().unwrap(), fs::read_to_string(&path).unwrap());
        assert_eq!(Board::check_toml(&text), [], "{name}");
        assert_eq!(Board::built_in(name), Board::from_toml(&text).ok(), "{name}");
        assert!(guide.contains(&format!("| `{name}` |")), "{name}");
    }
}

#[test]
fn built_in_boards_tell_their_stories_in_both_languages_and_fit_a_small_screen() {
    let assert_told = |story: Option<&Text>| {
        let [english, polish] = ["en", "pl"].map(|language| story.unwrap().get(language));
        assert_ne!(english, polish);
        assert!(english.chars().count().max(polish.chars().count()) <= 60, "{english}");
    };
    for board in built_in() {
        assert_told(board.name());
        assert!(board.columns().is_some_and(|columns| columns <= 10));
        assert_ne!(board.about().unwrap().get("en"), board.about().unwrap().get("pl"));
        // A field that has only a colour needs no story.
        for (_, field) in
            board.fields().filter(|(_, field)| field.text().is_some() || field.effect().is_some())
        {
            assert_told(field.text());
            if let Some(Effect::Chance(cards)) = field.effect() {
                cards.iter().for_each(|card| assert_told(card.text()));
            }
            assert!(field.label().is_some() || field.effect().is_none());
            let labels =
                field.label().into_iter().flat_map(|label| [label.get("en"), label.get("pl")]);
            labels.for_each(|label| assert!(label.chars().count() <= 9, "{label}"));
        }
    }
}

#[test]
fn the_original_boards_use_every_effect() {
    let is_original = |name: &&str| !["goose", "snakes-and-ladders"].contains(name);
    let originals = Board::built_in_names().filter(is_original).filter_map(Board::built_in);
    let files: String = originals.map(|board| board.to_toml()).collect();
    let movements = ["goto = ", "move = 2", "move = -", "repeat = ", "\"leader\"", "\"last\""];
    assert_contains(&files, &movements);
    assert_contains(&files, &["skip = ", "again = ", "hold = ", "chance = "]);
}

#[test]
fn the_built_in_boards_use_every_kind_of_house_rule() {
    let boards = built_in();
    let rules = || boards.iter().map(Board::rules);
    for overshoot in [Overshoot::Win, Overshoot::Stay, Overshoot::Bounce] {
        assert!(rules().any(|rules| rules.overshoot() == overshoot), "{overshoot:?}");
    }
    for collision in [Collision::Share, Collision::Swap, Collision::Block, Collision::SendHome] {
        assert!(rules().any(|rules| rules.collision() == collision), "{collision:?}");
    }
    assert!(rules().any(|rules| !rules.chain()));
    assert!(rules().any(|rules| !rules.again_on().is_empty()));
    assert!(rules().any(|rules| rules.openings().next().is_some()));
}

#[test]
fn best_play_in_the_caves_is_three_times_as_quick_as_the_first_options() {
    let best = Board::built_in("crystal-caves").unwrap();
    let mut file: toml::Table = best.to_toml().parse().unwrap();
    for (_, field) in file["fields"].as_table_mut().unwrap() {
        if let Some(options) = field.get_mut("choose").and_then(toml::Value::as_array_mut) {
            *options = vec![options[0].clone(); 2];
        }
    }
    let first = Board::from_toml(&file.to_string()).unwrap();
    let [best, first] =
        [best, first].map(|board| board.analyze(1).unwrap().turns().unwrap().mean());
    assert_contains(&guide(), &[&format!("needs {best:.1} turns"), &format!("needs {first:.1}.")]);
    assert!(first > 2.9 * best);
}

#[test]
fn the_boards_of_format_2_open_whole() {
    for name in ["board", "spinner"] {
        let path = in_workspace(&format!("fixtures/board-race/format-2/{name}.toml"));
        let text = fs::read_to_string(path).unwrap();
        assert_eq!(Board::check_toml(&text), []);
        let written = Board::from_toml(&text).unwrap().to_toml();
        // Every key comes out again, as often as it went in.
        let keys = |text: &str| {
            let lines = text.lines().filter(|line| !line.starts_with('#'));
            lines.flat_map(|line| line.matches(" = ")).count()
        };
        assert_eq!(keys(&written), keys(&text), "{written}");
    }
}
