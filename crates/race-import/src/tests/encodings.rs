//! Text as Excel and Windows save it.

use encoding_rs::{UTF_8, WINDOWS_1252};

use super::*;

fn answers(bytes: &[u8], options: &Options) -> String {
    let entries = read(bytes, options, Lang::ENGLISH).unwrap().entries;
    entries.into_iter().filter_map(|entry| entry.answer).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_code_page_is_never_guessed() {
    let list = WINDOWS_1252.encode("Question,Answer\nHalf of £10?,£5").0;
    assert_eq!(doubt(&list).cause, Cause::Encoding { encoding: UTF_8, line: 2 });
    assert_eq!(samples(&doubt(&list))[..2], ["Half of £10?,£5", "Half of Ł10?,Ł5"]);
    let told = Options { encoding: Some(WINDOWS_1252), ..Options::default() };
    assert_eq!(answers(&list, &told), "£5");
}

#[test]
fn a_byte_order_mark_outranks_the_option() {
    let list = "\u{feff}turtle\tżółw\r\ncat\t猫\r";
    let utf16 = |order: fn(u16) -> [u8; 2]| list.encode_utf16().flat_map(order).collect::<Vec<_>>();
    let told = Options { encoding: Some(WINDOWS_1252), ..Options::default() };
    for bytes in [list.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(answers(&bytes, &told), "żółw 猫");
    }
}

#[test]
fn what_is_no_list_is_refused_with_its_cause() {
    use OtherFormat::*;
    let others: [(&[u8], _); 8] = [
        (b"%PDF-1.7\n", Document("PDF")),
        (b" <html><table>", Document("HTML")),
        (&zipped(&[("word/document.xml", b"")]), Document("Word")),
        (&zipped(&[("collection.anki2", b"")]), AnkiPackage),
        (b"<?xml version='1.0'?>\n<quiz>", MoodleXml),
        (b"[{\"question\": ", Json),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r", Unknown),
        (b"cat\0;kot", Unknown),
    ];
    for (bytes, format) in others {
        assert_eq!(read_in_english(bytes), Err(Error::OtherFormat(format)));
    }
    assert_eq!(read_in_english(b""), Err(Error::NoQuestions(Vec::new())));
}
