//! What a file holds besides its pixels, which the decoders do not tell.

/// How a JPEG or a PNG is put together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Structure {
    /// It has only what is needed to show it.
    Bare,
    /// It has more, such as where it was taken, a comment or a thumbnail.
    Annotated,
    CutShort,
}

const END_OF_IMAGE: u8 = 0xd9;
const START_OF_SCAN: u8 = 0xda;
const JFIF: u8 = 0xe0;
const JFIF_LENGTH: usize = 16;
/// The frame headers, the tables, the restart interval and a scan.
const NEEDED_SEGMENTS: [u8; 7] = [0xc0, 0xc1, 0xc2, 0xc4, 0xdb, 0xdd, START_OF_SCAN];
const NEEDED_CHUNKS: [&[u8]; 4] = [b"IHDR", b"PLTE", b"tRNS", b"IDAT"];

pub fn of_jpeg(bytes: &[u8]) -> Structure {
    let walk = || {
        let (mut rest, mut is_bare, mut is_in_scan) = (bytes.get(2..)?, true, false);
        loop {
            // Within a scan, 0xff is followed by 0 or by a restart.
            let is_marker =
                |pair: &[u8]| pair[0] == 0xff && !matches!(pair[1], 0 | 0xd0..=0xd7 | 0xff);
            let skipped = rest.windows(2).position(is_marker)?;
            let (marker, body) = (rest[skipped + 1], &rest[skipped + 2..]);
            is_bare &= skipped == 0 || is_in_scan;
            if marker == END_OF_IMAGE {
                return Some(is_bare && body.is_empty());
            }
            let length = usize::from(u16::from_be_bytes(*body.first_chunk()?));
            is_bare &= NEEDED_SEGMENTS.contains(&marker) || (marker, length) == (JFIF, JFIF_LENGTH);
            (rest, is_in_scan) = (body.get(length..)?, marker == START_OF_SCAN);
        }
    };
    Structure::of(walk())
}

pub fn of_png(bytes: &[u8]) -> Structure {
    let walk = || {
        let (mut rest, mut is_bare) = (bytes.get(8..)?, true);
        loop {
            let (length, kind) = (u32::from_be_bytes(*rest.first_chunk()?), rest.get(4..8)?);
            rest = rest.get(12..)?.get(length as usize..)?;
            if kind == b"IEND" {
                return Some(is_bare && length == 0 && rest.is_empty());
            }
            is_bare &= NEEDED_CHUNKS.contains(&kind);
        }
    };
    Structure::of(walk())
}

impl Structure {
    fn of(is_bare: Option<bool>) -> Self {
        match is_bare {
            Some(true) => Self::Bare,
            Some(false) => Self::Annotated,
            None => Self::CutShort,
        }
    }
}
