//! Checks a game's command line against its `help.pl.ftl`.

use std::error::Error;

use clap::{Arg, Command};

use crate::arguments::polish::Polish;
use crate::arguments::{OutOfRange, Reason};

/// Fails unless every command, option and value of `program` has its Polish help, with as many
/// examples as in English, and every value parser can refuse in Polish.
pub fn assert_arguments_translated(program: Command, polish_help: &str) {
    fluent_syntax::parser::parse(polish_help).map_err(|(_, errors)| errors).unwrap();
    let mut english = program.clone();
    english.build();
    assert_help_translated(&english, &Polish::new(polish_help).command(program.clone()));

    for command in program.get_subcommands().chain([&program]) {
        command.get_arguments().for_each(assert_refusals_translated);
    }
}

fn assert_help_translated(english: &Command, polish: &Command) {
    let name = english.get_name();
    for help in [polish.clone().render_help(), polish.clone().render_long_help()] {
        let help = help.to_string();
        let missing = Vec::from_iter(help.split_whitespace().filter(|word| word.contains('{')));
        assert!(missing.is_empty(), "the Polish help of `{name}` lacks {missing:?}");
        for word in ["Usage", "Options", "OPTIONS", "Examples", "default", "ossible values"] {
            assert!(!help.contains(word), "the Polish help of `{name}` has English:\n{help}");
        }
    }
    let examples = |command: &Command| {
        let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        text.lines().filter(|line| line.starts_with("  ")).count()
    };
    assert_eq!(examples(english), examples(polish), "the examples of `{name}`");

    for (english, polish) in english.get_subcommands().zip(polish.get_subcommands()) {
        assert_help_translated(english, polish);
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
