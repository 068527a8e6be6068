//! `check` and `show`, and what every command has in common.

use termio::testing::assert_contains;

use crate::support::{Home, words};

#[test]
fn every_message_is_in_both_languages() {
    let crates = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let sources = ["board-race", "race-app", "race-draw", "race-generate", "race-words"];
    let mut code = sources.map(|name| crates.join(name).join("src")).to_vec();
    code.push(crates.join("board-race/web/page"));
    termio::testing::assert_translated(&crates.join("race-words/locales"), &code);
}

#[test]
fn check_points_at_every_problem_and_fails_only_on_errors() {
    let home =
        Home::with("bad.toml", "finish = 9\n[fields]\n2 = { gotto = 5 }\n3 = { skip = 100 }\n");
    home.write("odd.toml", "finish = 9\nfields.2.goto = 2\n");
    let run = home.run(&["check", "bad.toml", "goose"], "");
    assert_eq!(run.status, 1);
    insta::assert_snapshot!(run.stdout);
    assert_contains(&home.output(&words("check odd.toml --lang pl")), &["0 błędów, 1 ostrzeżenie"]);

    let run = home.run(&["check", "absent.toml", "bad.toml"], "");
    assert!(run.status == 2 && run.stdout.contains("2 errors"));
    assert_contains(&run.stderr, &["absent.toml"]);
    home.assert_refuses(&["play", "bad.toml"], "bad.toml:3:7");
}

#[test]
fn a_board_is_read_as_windows_saves_it_or_the_encoding_is_named() {
    let home = Home::new();
    let board = "finish = 9\r\nname = \"Błoto\"\r\n";
    let marked = format!("\u{feff}{board}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [board.as_bytes(), marked.as_bytes(), &utf16] {
        home.write("żółta plansza.toml", bytes);
        assert_eq!(home.json(&["show", "żółta plansza.toml", "--json"])["name"], "Błoto");
    }
    home.write("1250.toml", b"finish = 9\r\nname = \"B\xb3oto\"\r\n");
    home.assert_refuses(&["show", "1250.toml"], "1250.toml, line 2: the text's encoding");
}

#[test]
fn show_draws_a_board_with_its_legend() {
    let board = crate::support::in_workspace("fixtures/board-race/format-1/board.toml");
    insta::assert_snapshot!(Home::new().output(&["show", board.to_str().unwrap()]));
}

#[test]
fn a_file_comes_before_a_built_in_board_and_lends_its_name() {
    let home = Home::with("goose", "finish = 7");
    assert!(home.output(&["show", "goose"]).starts_with("goose (7 fields, 1 die)"));
}

#[test]
fn a_closed_pipe_is_a_quiet_end_and_does_not_pass_a_faulty_board() {
    let home = Home::with("bad.toml", "finish = 0");
    let lines = ["play goose --auto", "show goose", "completions bash", "check goose bad.toml"];
    for (line, status) in lines.into_iter().zip([0, 0, 0, 1]) {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = home.command(&words(line)).stdout(writer).output().unwrap();
        assert!(run.status.code() == Some(status) && run.stderr.is_empty(), "{run:?}");
    }
}

#[test]
fn a_long_list_of_problems_is_cut_short() {
    let home = Home::new();
    let faulty: String = (1..=45).map(|field| format!("{field}.goto = 999\n")).collect();
    home.write("bad.toml", format!("finish = 50\n[fields]\n{faulty}"));
    let report = home.run(&["check", "bad.toml"], "").stdout;
    assert_eq!(report.matches("error:").count(), 30);
    assert!(report.contains("…and 15 more.") && report.contains("45 errors"), "{report}");
}

#[test]
#[cfg(unix)]
fn bash_completes_the_options_of_a_command() {
    let press_tab = r#"
        COMP_WORDS=(board-race play --pla); COMP_CWORD=2
        "$(complete -p board-race | sed 's/.*-F \([^ ]*\).*/\1/')" board-race --pla play
        echo "${COMPREPLY[*]}""#;
    let script = Home::new().output(&["completions", "bash"]) + press_tab;
    let home = Home::with("script", script);
    let offered = std::process::Command::new("bash").arg(home.path().join("script")).output();
    assert_eq!(String::from_utf8(offered.unwrap().stdout).unwrap(), "--players --plain\n");
}

#[cfg(target_os = "linux")]
#[test]
fn any_other_write_error_is_status_2() {
    for arguments in [["show", "goose"], ["show", "--help"]] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let run = Home::new().command(&arguments).stdout(full).output().unwrap();
        assert_eq!(run.status.code(), Some(2));
    }
}

#[test]
fn every_command_has_examples_and_a_man_page() {
    let home = Home::new();
    home.output(&["man", "pages"]);
    for command in words("play resume edit check show boards analyze simulate generate print") {
        assert!(home.output(&[command, "--help"]).contains("Examples:"), "{command}");
        assert!(home.read(&format!("pages/board-race-{command}.1")).contains(".SH SYNOPSIS"));
    }
}

#[test]
fn help_and_faulty_arguments_are_polish_when_asked() {
    let home = Home::new();
    let help = home.output(&["print", "--help", "--lang", "pl"]);
    assert!(help.contains("Użycie: board-race") && help.contains("[domyślnie: a4]"), "{help}");
    let expected = "błędna wartość „10” dla „--pace <RZUT,PYTANIE>”: podaj dwie liczby sekund";
    home.assert_refuses(&words("--lang pl generate --pace 10"), expected);
}

#[test]
fn a_number_that_is_too_large_gets_the_range() {
    let ranges = [
        ("play --players", "from 1 to 10", "od 1 do 10"),
        ("play --computers", "from 1 to 10", "od 1 do 10"),
        ("play --right", "from 1 to 100", "od 1 do 100"),
        ("play --seed", "from 0 to 18446744073709551615", "od 0 do 18446744073709551615"),
        ("web --port", "from 0 to 65535", "od 0 do 65535"),
        ("analyze goose --players", "from 1 to 10", "od 1 do 10"),
        ("simulate goose --games", "from 1 to 1000000000000", "od 1 do 1000000000000"),
        ("generate --finish", "from 1 to 10000", "od 1 do 10000"),
        ("generate --turns", "up to 1000000,", "niż 1000000,"),
        ("generate --minutes", "up to 600,", "niż 600,"),
        ("generate --pace", "from 0 to 3600", "od 0 do 3600"),
    ];
    for (option, english, polish) in ranges {
        for (lang, range) in [("en", english), ("pl", polish)] {
            let line = format!("{option} {} --lang {lang}", "9".repeat(21));
            Home::new().assert_refuses(&words(&line), range);
        }
    }
}

#[test]
fn a_document_is_named_as_one_and_a_board_is_shown() {
    let home = Home::with("rules.docx", b"PK\x03\x04\x14\x00\x06\x00\xdf\xa4\xd2");
    home.write("jumps.csv", "from,to\n3,12\n8,21\n");
    let [document, table] = ["rules.docx", "jumps.csv"].map(|file| home.run(&["check", file], ""));
    for (said, kind) in [(document.stderr, "this is a document"), (table.stdout, "this is a table")]
    {
        assert!(said.contains(kind) && said.contains("4 = { goto = 12 }"), "{said}");
    }
    assert_eq!((document.status, table.status), (2, 1));
}
