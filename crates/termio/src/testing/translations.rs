//! Checks a game's `.ftl` files against each other and against its code.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{self, Entry, Resource};
use fluent_syntax::{parser, serializer};

use crate::lang::Lang;

/// Fails unless every language's folder in `locales` holds the same messages with the same
/// variables, these are the ones that the `tr!` calls in the `code` folders name (and the `tr` calls
/// of a web page), and no plural lacks a form that the language has elsewhere.
pub fn assert_translated(locales: &Path, code: &[PathBuf]) {
    let calls = code.iter().flat_map(|folder| [(folder, "tr!("), (folder, "tr(\"")]);
    let used: BTreeSet<String> = calls.flat_map(|(path, call)| ids_in_code(path, call)).collect();
    let english = read_messages(locales, Lang::ENGLISH);
    for &lang in Lang::ALL {
        let messages = read_messages(locales, lang);
        let defined: BTreeSet<String> = messages.keys().cloned().collect();
        let (missing, unused) = (&used - &defined, &defined - &used);
        assert!(missing.is_empty(), "missing in {lang:?}: {missing:?}");
        assert!(unused.is_empty(), "never used, in {lang:?}: {unused:?}");

        let has_few = messages.values().any(|message| message.contains("[few]"));
        for (id, message) in &messages {
            assert_eq!(variables(&english[id]), variables(message), "the variables of {id}");
            let is_complete = message.contains("[one]") == message.contains("[few]");
            assert!(!has_few || is_complete, "the plurals of {id} in {lang:?}");
        }
    }
}

/// The names that follow a `$`.
fn variables(message: &str) -> BTreeSet<&str> {
    let ends_name = |c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '-';
    message.split('$').skip(1).filter_map(|rest| rest.split(ends_name).next()).collect()
}

/// The Fluent text of each message, by its id. `assert_arguments_translated` checks `help.ftl`.
fn read_messages(locales: &Path, lang: Lang) -> BTreeMap<String, String> {
    let (mut messages, mut ids) = (BTreeMap::new(), BTreeSet::new());
    for file in fs::read_dir(locales.join(lang.code())).unwrap() {
        let path = file.unwrap().path();
        let source = fs::read_to_string(&path).unwrap();
        let resource = parser::parse(source.as_str()).map_err(|(_, errors)| errors);
        for entry in resource.unwrap().body {
            let Entry::Message(entry) = entry else { continue };
            let id = entry.id.name.to_owned();
            assert!(ids.insert(id.clone()), "{id} is defined twice");
            if !path.ends_with("help.ftl") {
                let body = vec![Entry::Message(ast::Message { comment: None, ..entry })];
                messages.insert(id, serializer::serialize(&Resource { body }));
            }
        }
    }
    messages
}

fn ids_in_code(path: &Path, call: &str) -> BTreeSet<String> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries.flat_map(|entry| ids_in_code(&entry.unwrap().path(), call)).collect();
    }
    let code = fs::read_to_string(path).unwrap_or_default();
    // `include_str!(` also ends in `tr!(`, and is no message.
    let calls = code.match_indices(call).filter(|&(at, _)| !code[..at].ends_with('s'));
    calls.filter_map(|(at, _)| code[at..].split('"').nth(1).map(str::to_owned)).collect()
}
