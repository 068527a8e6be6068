//! Raised, lowered and underlined text as plain characters, so that 2³ is not read as 23.

/// Underlines the character before it.
pub(crate) const UNDERLINE: char = '\u{332}';

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Script {
    Super,
    Sub,
    Underlined,
}

impl Script {
    /// The text in Unicode's small characters or, if it lacks any of them, as `^(0.5)` or `_(y)`.
    pub fn write(self, text: &str) -> String {
        let (sign, plain, small) = match self {
            // Underlined spaces are a gap to fill in.
            Self::Underlined if text.trim().is_empty() => return text.replace(' ', "_"),
            Self::Underlined => {
                let underlined = |c: char| [Some(c), (!c.is_whitespace()).then_some(UNDERLINE)];
                return text.chars().flat_map(underlined).flatten().collect();
            }
            Self::Super => (
                '^',
                "0123456789+-−–=()abcdefghijklmnoprstuvwxyz",
                "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ",
            ),
            Self::Sub => {
                ('_', "0123456789+-−–=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ")
            }
        };
        let shrunk = |c: char| {
            let found = plain.chars().zip(small.chars()).find(|&(plain, _)| plain == c);
            let stays = c.is_whitespace() || "°®™".contains(c) || small.contains(c);
            found.map(|(_, small)| small).or(stays.then_some(c))
        };
        let all: Option<String> = text.chars().map(shrunk).collect();
        all.unwrap_or_else(|| text.replacen(text.trim(), &format!("{sign}({})", text.trim()), 1))
    }
}
