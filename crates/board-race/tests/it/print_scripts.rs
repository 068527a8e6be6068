//! `print` in scripts that the built-in font lacks, or that run from right to left.

use std::fs;
use std::path::Path;

use termio::testing::assert_contains;

use crate::support::Home;

/// Where Debian's packages `fonts-noto-core` and `fonts-noto-cjk` put a font each.
const NOTO: [&str; 2] = [
    "/usr/share/fonts/truetype/noto/NotoSansThai-Regular.ttf",
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
];

fn has_noto() -> bool {
    let has_them = NOTO.iter().all(|font| Path::new(font).exists());
    if !has_them {
        // The test harness would swallow `eprintln!`.
        let note = "skipped: a test of printing needs fonts-noto-core and fonts-noto-cjk\n";
        std::io::Write::write_all(&mut std::io::stderr(), note.as_bytes()).unwrap();
    }
    has_them
}

fn print(fields: &str, file: &str) -> String {
    let home = Home::with("board.toml", format!("finish = 9\n[fields]\n{fields}"));
    home.output(&["print", "board.toml", "-o", file]);
    String::from_utf8_lossy(&fs::read(home.path().join(file)).unwrap()).into_owned()
}

#[test]
fn a_pdf_embeds_a_part_of_each_font_that_it_needs() {
    if has_noto() {
        let pdf = print("2.text = 'กา पानी'\n4.text = 'کیا ہے'", "a.pdf");
        assert_contains(&pdf, &["+NotoSansThai-", "+NotoSansDevanagari-", "+NotoSansArabic-"]);
    }
}

#[test]
fn a_questions_language_picks_the_forms_of_han() {
    if has_noto() {
        let fields =
            "2 = { ask = '直', ask_language = 'zh-TW' }\n4 = { ask = '骨', ask_language = 'ja' }";
        let pdf = print(fields, "a.pdf");
        assert_contains(&pdf, &["+NotoSansCJKtc-", "+NotoSansCJKjp-"]);
        assert!(!pdf.contains("NotoSansCJKsc") && pdf.len() < 200_000);
    }
}

#[test]
fn a_letter_that_no_font_has_is_named_and_nothing_is_written() {
    // Unicode has promised never to give this number to a letter.
    let home = Home::with(
        "board.toml",
        r#"finish = 9
        name = "a\uFDD0""#,
    );
    for file in ["a.pdf", "a.svg"] {
        home.assert_refuses(
            &["print", "board.toml", "-o", file],
            "(U+FDD0), so nothing was printed; install",
        );
        assert!(!home.path().join(file).exists());
    }
}

#[test]
fn an_svg_gives_each_direction_its_own_text_and_has_no_isolates() {
    let svg = print("4 = { label = 'אב!', skip = 1 }", "a.svg");
    assert_contains(&svg, &[r#"direction="rtl"><tspan font-weight="bold">אב!<"#, "Miss a turn."]);
    assert!(!svg.contains(['\u{2066}', '\u{2067}', '\u{2069}', '\u{200f}', '\u{fffd}']));
}
