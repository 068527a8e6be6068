//! `import`, `generate --questions`, and the menu's way from questions to a game.

use std::fs;

use serde_json::json;

use crate::support::{Home, in_workspace, words};

/// With the times tables from 2 × 6 to 10 × 9 in `tables.xlsx`.
fn home_with_tables() -> Home {
    let home = Home::new();
    home.write(
        "tables.xlsx",
        fs::read(in_workspace("fixtures/board-race/questions/tables.xlsx")).unwrap(),
    );
    home
}

#[test]
fn the_report_says_what_was_read_and_what_was_left_out() {
    let home = Home::with("list.csv", "Lp.;Pytanie;Odpowiedź\r\n1;Rzeka?;Wisła\r\n2;Góra?;\r\n");
    insta::assert_snapshot!(home.output(&words("import list.csv")), @r#"
    list.csv: 1 question
      Text in UTF-8, split at semicolons. The header is row 1.
      Questions in column B, answers in C.
      Columns passed over: A.

        2  Rzeka? → Wisła

    1 row was left out:
      Row 3, "Góra?": it has no answer.
    "#);
    let run = home.run(&words("import list.csv --json --lang pl"), "");
    assert_eq!(run.stdout, "[{\"ask\":\"Rzeka?\",\"answer\":\"Wisła\",\"wrong_answers\":[]}]\n");
    assert!(run.stderr.contains("Wiersz 3, „Góra?”: brak odpowiedzi."), "{run:?}");

    home.write("tasks.txt", "Task\nHop!");
    let tasks = json!([{ "ask": "Hop!", "answer": null, "wrong_answers": [] }]);
    assert_eq!(home.json(&words("import tasks.txt --json")), tasks);
}

#[test]
fn each_option_that_is_offered_for_a_doubtful_file_settles_it() {
    let home = Home::new();
    let lists = [
        ("Red?,sky,rose,leaf,1", ["sky", "rose", "sky"]),
        ("Question,Option 1,Option 2\nRed?,sky,rose", ["sky", "rose", "sky"]),
    ];
    for (list, answers) in lists {
        home.write("list.csv", list);
        let run = home.run(&words("import list.csv --json"), "");
        assert_eq!((run.status, run.stdout.as_str()), (2, ""));
        let offered = run.stderr.lines().map(str::trim).filter(|line| line.starts_with("--"));
        let answer = |options| {
            home.json(&words(&format!("import list.csv --json {options}")))[0]["answer"].clone()
        };
        assert_eq!(offered.map(answer).collect::<Vec<_>>(), answers);
    }
}

#[test]
fn a_list_that_proves_nothing_is_shown_and_nothing_is_written() {
    let home = Home::with("list.csv", "Red?,sky,rose,leaf,2\nGreen?,mud,ink,leaf,3");
    home.write("board.toml", "finish = 9");
    let runs = ["import list.csv --into board.toml", "generate --questions list.csv -o new.toml"]
        .map(|command| home.run(&words(command), ""));
    assert!(runs.iter().all(|run| run.status == 2 && run.stdout.is_empty()), "{runs:?}");
    assert!(home.read("board.toml") == "finish = 9" && !home.path().join("new.toml").exists());
    assert_eq!(runs[0].stderr, runs[1].stderr);
    for part in [
        "column E may be points, or the number of the right option",
        "     A       B    C     D     E\n  1  Red?    sky  rose  leaf  2\n",
        "--columns question,option,option,option,correct --correct number\n",
        "Red? → rose (not sky / leaf)",
    ] {
        assert!(runs[0].stderr.contains(part), "{}", runs[0].stderr);
    }
}

#[test]
fn a_word_list_becomes_typed_cards_both_ways_with_their_languages() {
    let home = Home::with("words.txt", "la leche - milk\nel pan - bread");
    let flags = "--delimiter dash --languages es,en --typed --both-ways";
    let board = home.output(&words(&format!("generate --questions words.txt {flags} --seed 1")));
    let card = r#"ask = "milk", answer = "la leche", typed = true"#;
    assert!(board.contains(card) && board.contains(r#"answer_language = "es""#), "{board}");
    assert!(board.lines().next().unwrap().contains(flags), "{board}");
    let cards = home.json(&words("import words.txt --multiple-choice --json"));
    assert_eq!(
        cards[0],
        json!({ "ask": "la leche", "answer": "milk", "wrong_answers": ["bread"] })
    );
}

#[test]
fn a_deck_is_replaced_and_the_rest_of_the_board_stays() {
    let home = Home::new();
    let start = "# Mine\r\nfinish = 9\r\n[fields]\r\n3 = { draw = 'Sums' } # here\r\n\r\n[decks.sums]\r\nlabel = 'Sum'\r\n";
    home.write("board.toml", format!("{start}cards = [{{ ask = 'Old?' }}]\r\n"));
    home.write("list.csv", "2 + 2?;4");
    assert!(
        home.output(&words("import list.csv --into board.toml --deck sums"))
            .contains("1 field draws")
    );
    let board = home.read("board.toml");
    assert!(
        board.starts_with(start) && board.contains("2 + 2?") && !board.contains("Old?"),
        "{board}"
    );
    home.output(&words("check board.toml"));

    assert!(home.output(&words("import list.csv --into board.toml")).contains("No field draws"));
    assert!(home.read("board.toml").contains("[decks.questions]"));
    assert_eq!(home.run(&words("import list.csv --into missing.toml"), "").status, 2);
}

#[test]
fn replaced_cards_are_kept_in_a_copy_that_the_message_names() {
    let home = Home::new();
    let by_hand = "finish = 9\n[decks.questions]\ncards = [{ move = 2, text = 'Lucky!' }]\n";
    home.write("hand.toml", by_hand);
    home.write("hand.old-1.toml", "taken");
    home.write("list.csv", "2 + 2?;4");
    let import = || home.output(&words("import list.csv --into hand.toml"));
    assert!(import().contains("hand.old-2.toml"));
    assert_eq!(
        ["hand.old-1.toml", "hand.old-2.toml"].map(|name| home.read(name)),
        ["taken", by_hand]
    );
    assert!(!import().contains("hand.old"));

    home.write("list.csv", "3 + 3?;6");
    let mut permissions = std::fs::metadata(home.path().join("hand.toml")).unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(home.path().join("hand.toml"), permissions).unwrap();
    home.assert_refuses(&words("import list.csv --into hand.toml --lang pl"), "tylko do odczytu");
    assert!(!home.path().join("hand.old-3.toml").exists());
}

#[test]
fn the_deck_of_a_class_is_not_said_to_be_drawn_by_a_field() {
    let home = Home::with("list.csv", "2 + 2?;4");
    home.write("class.toml", "finish = 9\nrules.rounds = 'questions'");
    assert!(home.output(&words("import list.csv --into class.toml")).contains("whole class"));
}

#[test]
fn nothing_is_imported_into_what_is_no_board() {
    let home = Home::with("list.csv", "2 + 2?;4");
    for content in ["[package]\nname = 'mine'\n", "name = 'my site'\n", "# Notes\n", ""] {
        home.write("other.toml", content);
        let run = home.run(&words("import list.csv --into other.toml"), "");
        assert_eq!((run.status, run.stderr.contains("not a board")), (2, true), "{content}");
        assert_eq!(home.read("other.toml"), content);
    }
}

#[test]
fn questions_become_a_board_of_the_length_of_a_lesson() {
    let home = home_with_tables();
    let report = home
        .output(&words("generate --questions tables.xlsx --players 4 --minutes 15 -o tables.toml"));
    assert!(report.contains("36 questions") && report.contains("A game for 4 players"), "{report}");
    let figures =
        home.json(&words("simulate tables.toml --players 4 --games 3000 --seed 1 --json"));
    assert!((figures["minutes"].as_f64().unwrap() - 15.0).abs() <= 1.5, "{figures}");

    let file = home.read("tables.toml");
    assert!(file.contains(r#"{ ask = "7 × 8 = ?", answer = "56" }"#), "{file}");
    let again = file.lines().next().unwrap().strip_prefix("# board-race ").unwrap();
    assert_eq!(home.output(&words(again)), file);
}

#[test]
fn a_board_is_named_after_its_list_and_a_short_list_is_remarked_on() {
    let home = Home::with("small_sums.csv", "2 + 2?;4\n2 + 3?;5");
    let command = "generate --questions small_sums.csv --seed 1";
    let printed = home.run(&words(command), "");
    assert!(printed.stdout.contains(" – small sums\""), "{printed:?}");
    assert!(printed.stderr.contains("some will come up again"), "{printed:?}");
    let elsewhere = home.path().join("small_sums.csv");
    let board = home.run(&["generate", "--questions", elsewhere.to_str().unwrap()], "").stdout;
    assert!(board.contains(" --questions small_sums.csv --seed"), "no folder is named: {board}");
    let report = home.output(&words(&format!("{command} -o sums.toml")));
    assert!(report.contains("some will come up again"), "{report}");
}

#[test]
fn no_file_is_replaced_unasked() {
    let home = Home::new();
    for command in ["generate --finish 20 -o mine.toml", "boards goose -o mine.toml"] {
        home.write("mine.toml", "precious");
        let run = home.run(&words(command), "");
        assert!(run.status == 2 && run.stderr.contains("--force"), "{run:?}");
        assert_eq!(home.read("mine.toml"), "precious");
        home.output(&words(&format!("{command} --force")));
        home.output(&words("check mine.toml"));
    }
}

#[test]
fn a_list_that_is_not_shown_whole_says_how_to_see_the_rest() {
    let home = Home::new();
    for count in [5, 6] {
        home.write("list.csv", (0..count).map(|n| format!("Q{n}?;A{n}\n")).collect::<String>());
        let report = home.output(&words("import list.csv"));
        assert_eq!(report.contains("--json"), report.matches('→').count() < count, "{report}");
    }
}

#[test]
fn utf_16_without_its_mark_is_refused_with_the_option_that_reads_it() {
    let bytes: Vec<_> = "2 + 2?;4".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let home = Home::with("list.csv", bytes);
    for lang in ["en", "pl"] {
        let run = home.run(&["import", "list.csv", "--lang", lang], "");
        assert!(run.status == 2 && run.stderr.contains("--encoding utf-16le"), "{run:?}");
    }
    assert_eq!(home.json(&words("import list.csv --json --encoding utf-16le"))[0]["answer"], "4");
}
