//! A text as an author types it: one version for everybody, or one for each language.

use race_core::board::text::{Text, Wording};
use termio::lang::Lang;

use super::question::{LINE_BREAK, one_line};

pub fn blank() -> Text {
    Text(Wording::Shared(String::new()))
}

/// The text that a line stands for, unless it is blank.
pub fn of_line(line: &str) -> Option<String> {
    Some(line.replace(LINE_BREAK, "\n").trim().to_owned()).filter(|text| !text.is_empty())
}

/// The text in the lines: one for everybody, or one for each of [`languages`].
pub fn of_lines(lines: &[&str], old: Option<&Text>) -> Option<Text> {
    let old_versions = versions(old);
    // A version that was not changed keeps even the tabs that its line cannot show.
    let version = |&line: &&str| {
        let same = old_versions.iter().find(|old| !old.is_empty() && one_line(old) == line);
        same.map(|&old| old.to_owned()).or_else(|| of_line(line))
    };
    let new: Vec<Option<String>> = lines.iter().map(version).collect();
    if new.iter().all(|version| *version == new[0]) {
        return Some(Text(Wording::Shared(new[0].clone()?)));
    }
    per_language(
        languages(old).into_iter().zip(new.iter().map(|new| new.as_deref().unwrap_or_default())),
    )
}

/// The text with its version in one language replaced. The others stay as their players see them.
pub fn with_version(old: Option<&Text>, tag: String, new: &str) -> Option<Text> {
    let kept = languages(old).into_iter().zip(versions(old).into_iter().cycle());
    per_language(kept.filter(|&(other, _)| other != tag).chain([(&*tag, new)]))
}

/// A text of the versions that are not blank, if any is not.
fn per_language<'a>(versions: impl Iterator<Item = (&'a str, &'a str)>) -> Option<Text> {
    let given: Vec<_> = versions
        .filter(|(_, text)| !text.is_empty())
        .map(|(tag, text)| (tag, text.to_owned()))
        .collect();
    (!given.is_empty()).then(|| Text(Wording::per_language(given)))
}

/// What a language calls itself, or else its tag.
pub fn language_name(tag: &str) -> String {
    Lang::from_code(tag).map_or_else(|| tag.to_owned(), Lang::name)
}

/// The languages that a text can be typed in: the program's, and any others that it already has.
pub fn languages(text: Option<&Text>) -> Vec<&str> {
    let spoken = Lang::ALL.iter().map(|lang| lang.code());
    let others = text.into_iter().flat_map(Text::languages);
    spoken.chain(others.filter(|tag| Lang::from_code(tag).is_none())).collect()
}

/// A text's one version, or one for each of [`languages`].
pub fn versions(text: Option<&Text>) -> Vec<&str> {
    match text {
        None => vec![""],
        Some(Text(Wording::Shared(shared))) => vec![shared],
        Some(Text(Wording::PerLanguage(given))) => {
            let version = |tag| given.get(tag).map_or("", String::as_str);
            languages(text).into_iter().map(version).collect()
        }
    }
}
