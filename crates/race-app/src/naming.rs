//! Names: tidying and comparing any, and reading, changing and making those of boards.

use race_core::board::draft::Value;
use race_core::board::limits;
use race_core::board::place::Place;
use race_core::board::schema::Key;
use race_core::board::text::{Text, Wording};
use race_core::format::Reading;
use race_edit::{Document, Edit};
use termio::lang::Messages;
use termio::{text, tr};

/// The name in a board's file, which may be broken. A name nearly always stands before the first
/// table, so a list of many boards does not have to wait for all their questions to be read.
pub fn name_in(text: &str, messages: Messages) -> Option<String> {
    let name = |part: &str| {
        let name = Reading::of(part).draft.text(Key::Name)?.get(messages.lang().code()).to_owned();
        Some(tidy(&name)).filter(|name| !name.is_empty())
    };
    let head = text.split_once("\n[").and_then(|(head, _)| name(head));
    head.or_else(|| name(text))
}

/// A board's file with another name, and all else as it was. The error is a sentence.
pub fn renamed(text: String, name: &str, messages: Messages) -> Result<String, String> {
    with_name(text, name, Wording::Shared, messages)
}

/// Like [`renamed`], but a name that is given in several languages changes only in the user's.
pub fn reworded(text: String, name: &str, messages: Messages) -> Result<String, String> {
    let old = Reading::of(&text).draft.text(Key::Name).cloned();
    let wording = |name| match old {
        Some(Text(Wording::PerLanguage(mut versions))) => {
            versions.insert(messages.lang().code().to_owned(), name);
            Wording::PerLanguage(versions)
        }
        _ => Wording::Shared(name),
    };
    with_name(text, name, wording, messages)
}

fn with_name(
    text: String,
    name: &str,
    wording: impl FnOnce(String) -> Wording,
    messages: Messages,
) -> Result<String, String> {
    let name = tidy(name);
    if name.is_empty() || name.chars().count() > limits::TEXT {
        return Err(tr!(messages, "library-name-length", limit = limits::TEXT));
    }
    let mut document = Document::new(text);
    let edit = Edit::Set(Place::TOP.key(Key::Name), Value::Text(Text(wording(name))));
    document.edit(edit).map_err(|_| tr!(messages, "library-cannot-rename"))?;
    Ok(document.text().to_owned())
}

/// `Goose (copy)`, or `Goose (copy 2)` if that is taken.
pub fn of_copy(name: &str, taken: &[String], messages: Messages) -> String {
    let numbered =
        |number: usize| tr!(messages, "library-copy-of", name = shortened(name), number = number);
    (1..).map(numbered).find(|copy| !taken.contains(copy)).unwrap_or_default()
}

/// `Fractions: practice`. A practice of that has the same name.
pub fn of_practice(name: &str, messages: Messages) -> String {
    let marked = |name: &str| tr!(messages, "library-practice-of", name = name);
    if name.ends_with(&marked("")) { name.to_owned() } else { marked(&shortened(name)) }
}

/// It leaves room for a few more words.
fn shortened(name: &str) -> String {
    name.chars().take(limits::TEXT / 2).collect()
}

/// Letter case and outer spaces do not tell two names, or two typed answers, apart.
pub(crate) fn is_same_text(one: &str, other: &str) -> bool {
    one.trim().to_lowercase() == other.trim().to_lowercase()
}

/// A name on one line, with single spaces.
pub(crate) fn tidy(name: &str) -> String {
    text::printable(&name.split_whitespace().collect::<Vec<_>>().join(" "))
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::english;

    #[test]
    fn a_name_is_found_and_changed_wherever_it_stands() {
        for text in [
            "name = 'Pond' # ours\nfinish = 9\n[fields]\n3 = { goto = 99 }\n",
            "finish = 9 # ours\n[name]\npl = 'Staw'\nen = 'Pond'\n",
        ] {
            assert_eq!(name_in(text, english()).as_deref(), Some("Pond"));
            let new = renamed(text.to_owned(), " Ola's  \"lake\" ", english()).unwrap();
            assert_eq!(name_in(&new, english()).as_deref(), Some("Ola's \"lake\""));
            assert!(new.contains("# ours"));
            assert!(renamed(new, " ", english()).is_err());
        }
        assert_eq!(of_copy("Pond", &["Pond (copy)".into()], english()), "Pond (copy 2)");
        assert_eq!(of_practice(&of_practice("Pond", english()), english()), "Pond: practice");
    }
}
