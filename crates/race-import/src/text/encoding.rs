//! Which encoding a text is in.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250};
use termio::lang::Lang;

use crate::Error;

/// How much of a text the detector gets, for it is slow.
const SAMPLE_BYTES: usize = 1 << 16;

pub(super) fn decode(
    bytes: &[u8],
    told: Option<&'static Encoding>,
    lang: Lang,
) -> Result<(String, &'static Encoding), Error> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let encoding = marked.or(told).unwrap_or_else(|| detect(bytes, lang));
    let (text, is_malformed) = encoding.decode_with_bom_removal(bytes);
    if text.contains('\0') {
        return Err(Error::OtherFormat);
    }
    match text.find(char::REPLACEMENT_CHARACTER).filter(|_| is_malformed) {
        Some(at) => Err(Error::Encoding { encoding, line: text[..at].matches('\n').count() + 1 }),
        None => Ok((text.into_owned(), encoding)),
    }
}

fn detect(bytes: &[u8], lang: Lang) -> &'static Encoding {
    // UTF-16 has a zero in every digit, space and Latin letter, always on the same side.
    let zeros =
        |side| bytes.iter().take(SAMPLE_BYTES).skip(side).step_by(2).filter(|&&it| it == 0).count();
    let stray = bytes.len().min(SAMPLE_BYTES) / 50 + 1;
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > stray.max(10 * even) => return UTF_16LE,
        (even, odd) if even > stray.max(10 * odd) => return UTF_16BE,
        _ => {}
    }
    // Text that is UTF-8 but for a few bytes is damaged, and any code page would garble it.
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        broken += chunk.invalid().len().min(1);
    }
    if sound >= broken {
        return UTF_8;
    }
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(100);
    let sample = &bytes[start..bytes.len().min(start + SAMPLE_BYTES)];
    if is_polish_in_1250(sample, lang) {
        return WINDOWS_1250;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, start + sample.len() == bytes.len());
    detector.guess(None, Utf8Detection::Deny)
}

/// A few words are too little for the detector. On a Polish computer it is enough that they could
/// be Polish. Elsewhere it takes a letter that the western code page would make into a sign where
/// no word has one: `Wis³a`, `£ódŸ`, `Gdañsk`.
fn is_polish_in_1250(sample: &[u8], lang: Lang) -> bool {
    let text: Vec<_> = WINDOWS_1250.decode_without_bom_handling(sample).0.chars().collect();
    let is_polish = |&c: &char| c.is_ascii() || "ąćęłńóśźżĄĆĘŁŃÓŚŹŻ„”–—…°×÷·\u{a0}".contains(c);
    // The byte of ń is that of ñ, which comes before a vowel as ń never does.
    let is_spanish = |two: &[char]| two[0] == 'ń' && "aeiouó".contains(two[1]);
    let is_telling = |three: &[char]| match *three {
        [before, 'ą' | 'ł' | 'ż', after] => before.is_alphabetic() && after.is_alphabetic(),
        [_, 'Ł', after] => after.is_lowercase(),
        [before, 'ź' | 'ń', _] => before.is_lowercase(),
        _ => false,
    };
    let could_be = text.iter().all(is_polish) && !text.windows(2).any(is_spanish);
    could_be && (lang.code() == "pl" || text.windows(3).any(is_telling))
}
