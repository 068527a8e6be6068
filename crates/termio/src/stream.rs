//! Turning a stream into UTF-8, as its byte order mark directs.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Drops the BOM and transcodes UTF-16. Nothing is refused here: what does not decode comes out as
/// invalid UTF-8, so that the caller can report it with its line.
pub fn to_utf8(source: impl Read + 'static) -> io::Result<Box<dyn Read>> {
    let mut source = BufReader::new(source);
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.strip_bom(true).utf8_passthru(true);
    // The decoder waits for three bytes, which someone who types may not send. It is therefore
    // used only if the first byte can begin a BOM.
    Ok(match source.fill_buf()? {
        [] => Box::new(io::empty()),
        [0xEF, ..] => Box::new(decoder.build(source)),
        [0xFE | 0xFF, ..] => Box::new(Strict(decoder.build(source))),
        _ => Box::new(source),
    })
}

/// Makes the decoder's first `�` invalid UTF-8, so that damaged text is not taken for a character.
struct Strict<R>(R);

impl<R: Read> Read for Strict<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        if let Some(at) = buffer[..count].windows(3).position(|bytes| bytes == "�".as_bytes()) {
            buffer[at] = 0xFF;
        }
        Ok(count)
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;

    /// Gives one byte a read, as a slow pipe may.
    struct OneByteReader(Cursor<Vec<u8>>);

    impl Read for OneByteReader {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.by_ref().take(1).read(buffer)
        }
    }

    fn decode(bytes: impl IntoIterator<Item = u8>) -> Vec<u8> {
        let source = OneByteReader(Cursor::new(bytes.into_iter().collect()));
        let mut text = Vec::new();
        to_utf8(source).unwrap().read_to_end(&mut text).unwrap();
        text
    }

    #[test]
    fn marks_and_characters_may_arrive_in_pieces() {
        let marked = "\u{feff}ą\n太😀";
        let text = "ą\n太😀".as_bytes();
        assert_eq!(decode(marked.bytes()), text);
        assert_eq!(decode("\u{feff}�".bytes()), "�".as_bytes());
        assert_eq!(decode(marked.encode_utf16().flat_map(u16::to_le_bytes)), text);
        assert_eq!(decode(marked.encode_utf16().flat_map(u16::to_be_bytes)), text);
    }

    #[test]
    fn broken_utf16_ends_in_invalid_utf8() {
        let half_a_unit = *b"\xff\xfea\0b";
        let half_a_pair = *b"\xff\xfea\0\x3d\xd8b\0";
        assert!(decode(half_a_unit).starts_with(b"a\xff"));
        assert!(decode(half_a_pair).starts_with(b"a\xff"));
    }
}
