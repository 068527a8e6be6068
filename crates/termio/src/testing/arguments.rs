//! Checks a game's command line against its `help.ftl` files.

use std::error::Error;

use clap::{Arg, Command};

use crate::arguments::translated::Translator;
use crate::arguments::{OutOfRange, Reason};
use crate::lang::{Catalog, Lang};

/// Fails unless every command, option and value of `program` has its help in every language, with
/// as many examples as in English, and every value parser can refuse in every language.
pub fn assert_arguments_translated(program: Command, catalog: &'static Catalog) {
    let mut english = program.clone();
    english.build();
    for &lang in Lang::ALL.iter().filter(|&&lang| lang != Lang::ENGLISH) {
        let translated = Translator(catalog.messages(lang)).command(program.clone());
        assert_help_translated(&english, &translated);
    }

    for command in program.get_subcommands().chain([&program]) {
        command.get_arguments().for_each(assert_refusals_translated);
    }
}

fn assert_help_translated(english: &Command, translated: &Command) {
    let name = english.get_name();
    for help in [translated.clone().render_help(), translated.clone().render_long_help()] {
        let help = help.to_string();
        let missing: Vec<_> = help.split_whitespace().filter(|word| word.contains('{')).collect();
        assert!(missing.is_empty(), "the translated help of `{name}` lacks {missing:?}");
        for word in ["Usage", "Options", "OPTIONS", "Examples", "default", "ossible values"] {
            assert!(!help.contains(word), "the translated help of `{name}` has English:\n{help}");
        }
    }
    let examples = |command: &Command| {
        let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        text.lines().filter(|line| line.starts_with("  ")).count()
    };
    assert_eq!(examples(english), examples(translated), "the examples of `{name}`");

    for (english, translated) in english.get_subcommands().zip(translated.get_subcommands()) {
        assert_help_translated(english, translated);
    }
}

fn assert_refusals_translated(argument: &Arg) {
    let name = argument.get_id();
    let alone = Arg::new("value").value_parser(argument.get_value_parser().clone());
    for value in ["", "x", "-1", "999999999999999999999"] {
        let parsed = Command::new("test").arg(&alone).try_get_matches_from(["test", "--", value]);
        if let Some(why) = parsed.as_ref().err().and_then(Error::source) {
            let is_translated = why.is::<OutOfRange>() || why.is::<Reason>();
            assert!(is_translated, "`{name}` refuses {value:?} only in English: {why}");
        }
    }
}
