//! Turning a stream into UTF-8, as its byte order mark directs.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8};

const LONGEST_BOM: u64 = 3;
const CHUNK_BYTES: usize = 16 << 10;
const NEVER_IN_UTF8: u8 = 0xFF;

/// Drops the BOM and transcodes UTF-16. Nothing is refused here: what does not decode comes out as
/// invalid UTF-8, to be reported with its line once the text before it has been used.
pub fn to_utf8(mut source: impl Read + 'static) -> io::Result<Box<dyn Read>> {
    let mut head = Vec::new();
    source.by_ref().take(1).read_to_end(&mut head)?;
    // Someone who types may send a single byte, so more is awaited only if a BOM has begun.
    if matches!(head[..], [0xEF | 0xFE | 0xFF]) {
        source.by_ref().take(LONGEST_BOM - 1).read_to_end(&mut head)?;
    }
    // Asked again after the end of its input, a terminal would wait for more.
    let rest = source.take(if head.is_empty() { 0 } else { u64::MAX });

    let (encoding, bom_length) = Encoding::for_bom(&head).unwrap_or((UTF_8, 0));
    let text = Cursor::new(head.split_off(bom_length)).chain(rest);
    if encoding == UTF_8 {
        return Ok(Box::new(text));
    }
    Ok(Box::new(Transcoder {
        source: BufReader::new(text),
        decoder: encoding.new_decoder_without_bom_handling(),
        ready: Cursor::default(),
        finished: false,
    }))
}

struct Transcoder<R> {
    source: BufReader<R>,
    decoder: Decoder,
    ready: Cursor<Vec<u8>>,
    finished: bool,
}

impl<R: Read> Transcoder<R> {
    fn next_chunk(&mut self) -> io::Result<Vec<u8>> {
        let bytes = self.source.fill_buf()?;
        self.finished = bytes.is_empty();
        let mut chunk = vec![0; CHUNK_BYTES];
        let (result, read, written) =
            self.decoder.decode_to_utf8_without_replacement(bytes, &mut chunk, self.finished);
        self.source.consume(read);
        chunk.truncate(written);
        if let DecoderResult::Malformed(..) = result {
            chunk.push(NEVER_IN_UTF8);
            self.finished = true;
        }
        Ok(chunk)
    }
}

impl<R: Read> Read for Transcoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.ready.fill_buf()?.is_empty() && !self.finished {
            self.ready = Cursor::new(self.next_chunk()?);
        }
        self.ready.read(buffer)
    }
}

#[cfg(test)]
mod tests {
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
        assert_eq!(decode(marked.encode_utf16().flat_map(u16::to_le_bytes)), text);
        assert_eq!(decode(marked.encode_utf16().flat_map(u16::to_be_bytes)), text);
    }

    #[test]
    fn broken_utf16_ends_in_invalid_utf8() {
        let half_a_unit = *b"\xff\xfea\0b";
        let half_a_pair = *b"\xff\xfea\0\x3d\xd8b\0";
        assert_eq!(decode(half_a_unit), b"a\xff");
        assert_eq!(decode(half_a_pair), b"a\xff");
    }
}
