use super::*;

/// In a list of reads, a pause that outlasts the decoder's timeout.
const TIMEOUT: &[u8] = b"";

/// What xterm, the Linux console and rxvt send.
const KEYS: &[(&str, Key)] = &[
    ("a", Key::Char('a')),
    ("Ł", Key::Char('Ł')),
    ("🐸", Key::Char('🐸')),
    ("\r", Key::Enter),
    ("\n", Key::Enter),
    ("\t", Key::Tab),
    ("\x7f", Key::Backspace),
    ("\x08", Key::Backspace),
    ("\x03", Key::Ctrl('c')),
    ("\x1b[D", Key::Left),
    ("\x1bOA", Key::Up),
    ("\x1b[1;2C", Key::ShiftRight),
    ("\x1b[1;5B", Key::Down),
    ("\x1b[Z", Key::BackTab),
    ("\x1b[H", Key::Home),
    ("\x1b[8~", Key::End),
    ("\x1b[3~", Key::Delete),
    ("\x1b[6~", Key::PageDown),
    ("\x1bOP", Key::F(1)),
    ("\x1b[[B", Key::F(2)),
    ("\x1b[15~", Key::F(5)),
];

/// Keypad 5 in three terminals, rxvt's Shift-Delete, an old Shift-F1, and reports.
const UNKNOWN: &[&str] = &[
    "\x1b[E",
    "\x1bOE",
    "\x1b[G",
    "\x1b[3$",
    "\x1bO2P",
    "\x1b[I",
    "\x1b[?62;4c",
    "\x1b[<0;0;0M",
    "\x1b[201~",
];

fn decode(reads: &[&[u8]]) -> Vec<Input> {
    let mut decoder = Decoder::default();
    let mut read = |bytes: &[u8]| match bytes {
        TIMEOUT => decoder.time_out(),
        bytes => decoder.feed(bytes, Instant::now()),
    };
    reads.iter().flat_map(|bytes| read(bytes)).collect()
}

fn keys(reads: &[&[u8]]) -> Vec<Key> {
    let key = |input| match input {
        Input::Key(key, _) => key,
        other => panic!("{other:?} is no key"),
    };
    decode(reads).into_iter().map(key).collect()
}

/// The text whole, and cut into reads of every shorter length.
fn in_pieces(text: &str) -> impl Iterator<Item = Vec<&[u8]>> {
    (1..=text.len()).map(|length| text.as_bytes().chunks(length).collect())
}

#[test]
fn a_key_is_the_same_in_any_pieces() {
    for (text, key) in KEYS {
        for reads in in_pieces(text) {
            assert_eq!(keys(&reads), [*key], "{reads:?}");
        }
    }
}

#[test]
fn an_unknown_sequence_gives_nothing_and_swallows_nothing() {
    for text in UNKNOWN {
        for reads in in_pieces(&format!("{text}q")) {
            assert_eq!(keys(&reads), [Key::Char('q')], "{reads:?}");
        }
    }
    assert_eq!(keys(&[b"\x1b]11;rgb:0/0/0\x07\x1bP>|tmux\x1b\\q"]), [Key::Char('q')]);
}

#[test]
fn alt_with_any_character_gives_nothing_and_swallows_nothing() {
    for c in (' '..='~').chain(['ł']) {
        let alt = format!("\x1b{c}");
        let alt = alt.as_bytes();
        assert_eq!(keys(&[alt, b"q"]), [Key::Char('q')], "{c}");
        assert_eq!(keys(&[alt, b"\x1b[A"]), [Key::Up], "{c}");
        assert_eq!(keys(&[&[alt, b"\x03"].concat()]), [Key::Ctrl('c')], "{c}");
        assert_eq!(keys(&[alt, TIMEOUT, b"D"]), [Key::Char('D')], "{c}");
    }
}

#[test]
fn esc_is_given_once_and_the_next_key_is_kept() {
    assert_eq!(keys(&[b"\x1b", TIMEOUT, TIMEOUT]), [Key::Esc]);
    assert_eq!(keys(&[b"\x1b\x1b", TIMEOUT]), [Key::Esc, Key::Esc]);
    assert_eq!(keys(&[b"\x1b\x03"]), [Key::Esc, Key::Ctrl('c')]);
    for (text, key) in KEYS {
        assert_eq!(keys(&[b"\x1b", text.as_bytes()]), [Key::Esc, *key]);
        assert_eq!(keys(&[b"\x1b", TIMEOUT, text.as_bytes()]), [Key::Esc, *key]);
    }
    let name = [Key::Esc, Key::Char('O'), Key::Char('l')];
    assert_eq!(keys(&[b"\x1b", TIMEOUT, b"O", b"l"]), name);
    assert_eq!(keys(&[b"\x1b", TIMEOUT, b"O", TIMEOUT, b"l"]), name);
}

#[test]
fn a_tail_that_comes_after_esc_was_given_is_not_taken_for_letters() {
    assert_eq!(keys(&[b"\x1b", TIMEOUT, b"[D"]), [Key::Esc, Key::Left]);
}

#[test]
fn a_paste_is_text_in_any_pieces() {
    let pasted = [Input::Paste("qł\x1b[A\x03\r".into())];
    for reads in in_pieces("\x1b[200~qł\x1b[A\x03\r\x1b[201~") {
        assert_eq!(decode(&reads), pasted);
    }
    assert_eq!(decode(&[b"\x1b[200~q", TIMEOUT]), [Input::Paste("q".into())]);
}

#[test]
fn no_bytes_swallow_a_later_ctrl_c() {
    let bytes = b"\x1b[O];:02<$~uM\xc5";
    let length = bytes.len();
    for number in 0..length.pow(4) {
        let noise = [0, 1, 2, 3].map(|digit| bytes[number / length.pow(digit) % length]);
        for start in [&b""[..], b"\x1b["] {
            let reads = [start, &noise, b"\x03"].concat();
            if !reads.starts_with(PASTE_START) {
                assert_eq!(keys(&[&reads]).last(), Some(&Key::Ctrl('c')), "{reads:?}");
            }
        }
    }
}
