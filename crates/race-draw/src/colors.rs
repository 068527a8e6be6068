//! The colours of marks and of fields.

use race_core::board::color::Color as FieldColor;
use race_words::Tone;

use crate::drawing::Color;

/// Dark enough for white signs.
pub fn dark(tone: Tone) -> Color {
    Color(match tone {
        Tone::Good => 0x25733a,
        Tone::Bad => 0xb5322a,
        Tone::Waiting => 0x1f5f9e,
        Tone::Luck => 0x6b3fa0,
        Tone::Neutral => 0x6f5a3a,
    })
}

/// Light enough for black words.
pub fn light(tone: Tone) -> Color {
    Color(match tone {
        Tone::Good => 0xcfeabf,
        Tone::Bad => 0xfbcfc6,
        Tone::Waiting => 0xcde3f6,
        Tone::Luck => 0xe2d5f3,
        Tone::Neutral => 0xeadfc8,
    })
}

/// Bright enough for a small child to name, and light enough for black words.
pub fn of_field(color: FieldColor) -> Color {
    Color(match color {
        FieldColor::Red => 0xf2554a,
        FieldColor::Orange => 0xff9f38,
        FieldColor::Yellow => 0xffe53d,
        FieldColor::Green => 0x5cc45a,
        FieldColor::Blue => 0x52a5f2,
        FieldColor::Purple => 0xad7de0,
        FieldColor::Pink => 0xffa8d4,
        FieldColor::Brown => 0xb58352,
    })
}
