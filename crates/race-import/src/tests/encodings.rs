//! Text as Excel and Windows save it.

use encoding_rs::{ISO_8859_2, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

use super::*;

fn answers(bytes: &[u8], lang: Lang) -> String {
    let entries = read(bytes, &Options::default(), lang).unwrap().entries;
    entries.into_iter().filter_map(|entry| entry.answer).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_code_page_is_found_even_in_a_short_list() {
    let lists = [
        (WINDOWS_1250, "żółw gęś źrebię mąka"),
        (WINDOWS_1250, "Wisła"),
        (WINDOWS_1250, "książka"),
        (WINDOWS_1250, "Gdańsk Kraków Poznań Łódź"),
        (ISO_8859_2, "książka gęś śnieg źródło mąka"),
        (WINDOWS_1252, "mañana España niño corazón"),
        (WINDOWS_1252, "élève fenêtre garçon très"),
        (WINDOWS_1252, "Mädchen Straße Tür"),
        (WINDOWS_1251, "кошка собака молоко"),
    ];
    for (encoding, words) in lists {
        let list: String = words.split(' ').map(|word| format!("What?;{word}\r\n")).collect();
        for &lang in Lang::ALL {
            assert_eq!(answers(&encoding.encode(&list).0, lang), words, "{lang:?}");
        }
    }
}

#[test]
fn unicode_is_read_with_a_mark_and_without() {
    for list in ["\u{feff}turtle\tżółw\r\ncat\t猫\r\n", "turtle\tżółw\rcat\t猫"] {
        let utf16 =
            |order: fn(u16) -> [u8; 2]| list.encode_utf16().flat_map(order).collect::<Vec<_>>();
        for bytes in [list.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(answers(&bytes, Lang::ENGLISH), "żółw 猫");
        }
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
