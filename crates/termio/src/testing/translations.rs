//! Checks a game's `.ftl` files against each other and against its code.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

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

        let has_few = messages.values().any(|message| message.variants.contains("few"));
        for (id, message) in &messages {
            assert_eq!(english[id].variables, message.variables, "the variables of {id}");
            let has = |form: &str| message.variants.contains(form);
            assert!(!has_few || has("one") == has("few"), "the plurals of {id} in {lang:?}");
        }
    }
}

#[derive(Default)]
struct Message {
    variables: BTreeSet<String>,
    variants: BTreeSet<String>,
}

impl Message {
    fn visit_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.visit_inline(inline);
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.visit_inline(selector);
                    for variant in variants {
                        if let VariantKey::Identifier { name } = variant.key {
                            self.variants.insert(name.to_owned());
                        }
                        self.visit_pattern(&variant.value);
                    }
                }
            }
        }
    }

    fn visit_inline(&mut self, inline: &InlineExpression<&str>) {
        if let InlineExpression::VariableReference { id } = inline {
            self.variables.insert(id.name.to_owned());
        }
    }
}

/// All but `help.ftl`, which `assert_arguments_translated` checks.
fn read_messages(locales: &Path, lang: Lang) -> BTreeMap<String, Message> {
    let (mut messages, mut ids) = (BTreeMap::new(), BTreeSet::new());
    for file in fs::read_dir(locales.join(lang.code())).unwrap() {
        let path = file.unwrap().path();
        let source = fs::read_to_string(&path).unwrap();
        let resource = fluent_syntax::parser::parse(source.as_str()).map_err(|(_, errors)| errors);
        for entry in resource.unwrap().body {
            let Entry::Message(entry) = entry else { continue };
            let id = entry.id.name.to_owned();
            assert!(ids.insert(id.clone()), "{id} is defined twice");
            if !path.ends_with("help.ftl") {
                let mut message = Message::default();
                message.visit_pattern(&entry.value.unwrap());
                messages.insert(id, message);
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
