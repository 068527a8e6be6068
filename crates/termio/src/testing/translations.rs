//! Checks a game's `.ftl` files against each other and against its code.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use crate::lang::Lang;

/// Fails unless `locales/en.ftl` and `locales/pl.ftl` of the crate at `root` hold the same
/// messages with the same variables, these are the ones that its `tr!` calls name (and the `tr`
/// calls of its web page, if it has one), and every Polish plural has its `few` form.
pub fn assert_translated(root: impl AsRef<Path>) {
    let [english, polish] = Lang::ALL.map(|lang| read_messages(root.as_ref(), lang));
    let used = &ids_in_code(&root.as_ref().join("src"), "tr!(")
        | &ids_in_code(&root.as_ref().join("web/page"), "tr(\"");
    for (lang, messages) in [("English", &english), ("Polish", &polish)] {
        let defined: BTreeSet<String> = messages.keys().cloned().collect();
        let (missing, unused) = (&used - &defined, &defined - &used);
        assert!(missing.is_empty(), "missing in {lang}: {missing:?}");
        assert!(unused.is_empty(), "never used, in {lang}: {unused:?}");
    }
    for (id, message) in &polish {
        assert_eq!(english[id].variables, message.variables, "the variables of {id}");
        let has = |form: &str| message.variants.contains(form);
        assert_eq!(has("one"), has("few"), "the Polish plural forms of {id}");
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
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, .. }
            | InlineExpression::TermReference { id, .. } => {
                panic!("a catalog's message cannot refer to another, such as {}", id.name)
            }
            _ => {}
        }
    }
}

fn read_messages(root: &Path, lang: Lang) -> BTreeMap<String, Message> {
    let source = fs::read_to_string(root.join(format!("locales/{}.ftl", lang.code()))).unwrap();
    let resource = fluent_syntax::parser::parse(source.as_str()).map_err(|(_, errors)| errors);
    let mut messages = BTreeMap::new();
    for entry in resource.unwrap().body {
        if let Entry::Message(entry) = entry {
            let mut message = Message::default();
            message.visit_pattern(&entry.value.unwrap());
            let earlier = messages.insert(entry.id.name.to_owned(), message);
            assert!(earlier.is_none(), "{} is defined twice", entry.id.name);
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
