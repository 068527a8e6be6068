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
    assert_eq!(read_in_english(&list), Err(Error::Encoding { encoding: UTF_8, line: 2 }));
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
    let mixed = ["turtle;żółw\n".as_bytes(), b"flour;m\xb9ka"].concat();
    assert_eq!(read_in_english(&mixed), Err(Error::Encoding { encoding: UTF_8, line: 2 }));
    let document = zipped(&[("[Content_Types].xml", b"wordprocessingml")]);
    let others: [&[u8]; 5] =
        [b"%PDF-1.7\n", b"\x89PNG\r\n\x1a\n\0\0\0\r", b" <html><table>", b"cat\0;kot", &document];
    for bytes in others {
        assert_eq!(read_in_english(bytes), Err(Error::OtherFormat));
    }
    assert_eq!(read_in_english(b""), Err(Error::NoQuestions(Vec::new())));
}
