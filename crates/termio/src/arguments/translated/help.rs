//! Replacing every English text of a command. The head of `locales/pl/help.ftl` explains the ids.

use clap::builder::PossibleValue;
use clap::{Arg, Command};

use super::Translator;

impl Translator {
    /// The same command, which reads the same arguments and describes them in the language.
    pub(crate) fn command(&self, mut command: Command) -> Command {
        // This adds `help`, `--help` and `--version`, and hands the global options down.
        command.build();
        self.built_command(command)
    }

    fn built_command(&self, command: Command) -> Command {
        let name = command.get_name().to_owned();
        let mut command = command
            .about(self.text(&name))
            .subcommand_help_heading(leak(self.text("heading.commands")))
            .subcommand_value_name(leak(self.text("placeholder.COMMAND")))
            .mut_args(|argument| self.argument(&name, argument))
            .mut_subcommands(|subcommand| self.built_command(subcommand));
        if command.get_after_help().is_some() {
            command = command.after_help(self.text(&format!("{name}.examples")));
        }

        let usage = command.render_usage().to_string();
        let usage = usage.trim_start_matches("Usage: ");
        let (style, heading) = (*command.get_styles().get_usage(), self.text("heading.usage"));
        command
            .override_usage(usage.replace("OPTIONS", &self.text("placeholder.OPTIONS")))
            .help_template(format!(
                "{{about}}\n\n{style}{heading}:{style:#} {{usage}}\n\n{{all-args}}{{after-help}}"
            ))
    }

    fn argument(&self, command: &str, mut argument: Arg) -> Arg {
        let name = argument.get_long().unwrap_or(argument.get_id().as_str()).to_owned();
        let is_everywhere = argument.is_global_set() || name == "help" || name == "version";
        let id = if is_everywhere { format!("option-{name}") } else { format!("{command}.{name}") };
        let (help, long_help) = match argument.get_long_help() {
            Some(_) if name == "help" => (self.text("help.short"), self.text("help.long")),
            _ => self.descriptions(&self.text(&id), &name, &argument),
        };
        let heading = self.text(&match argument.get_help_heading() {
            Some(_) => format!("{command}.heading"),
            None if argument.is_positional() => "heading.arguments".to_owned(),
            None => "heading.options".to_owned(),
        });
        if argument.get_action().takes_values() {
            let names = argument.get_value_names().unwrap_or_default().iter();
            let names: Vec<_> = names.map(|name| leak(self.placeholder(name))).collect();
            argument = argument.value_names(names).hide_default_value(true);
            argument = argument.hide_possible_values(true);
        }
        argument.help(help).long_help(long_help).help_heading(leak(heading))
    }

    /// For `-h` and for `--help`: the text, with the default and the values as clap would add them.
    fn descriptions(&self, text: &str, name: &str, argument: &Arg) -> (String, String) {
        let takes_values = argument.get_action().takes_values();
        let default = (argument.get_default_values().first())
            .filter(|_| takes_values && !argument.is_hide_default_value_set())
            .map(|value| self.format("note.default", &[("value", &value.to_string_lossy())]));
        let mut values = argument.get_possible_values();
        values.retain(|value| !value.is_hide_set() && !argument.is_hide_possible_values_set());
        let names = values.iter().map(PossibleValue::get_name).collect::<Vec<_>>().join(", ");
        let list = (!values.is_empty()).then(|| self.format("note.values", &[("values", &names)]));

        let join = |parts: [Option<String>; 3], gap| {
            parts.into_iter().flatten().collect::<Vec<_>>().join(gap)
        };
        let short = join([Some(text.to_owned()), default.clone(), list.clone()], " ");
        let table = self.value_table(name, &values).or(list);
        (short, join([Some(text.to_owned()), table, default], "\n\n"))
    }

    /// The values with their descriptions, if they have any.
    fn value_table(&self, name: &str, values: &[PossibleValue]) -> Option<String> {
        values.iter().find_map(PossibleValue::get_help)?;
        let width = values.iter().map(|value| value.get_name().len() + 1).max()?;
        let rows = values.iter().map(PossibleValue::get_name).map(|value| {
            let description = self.text(&format!("values-{name}.{value}"));
            format!("\n- {:width$} {description}", format!("{value}:"))
        });
        Some(format!("{}:{}", self.text("heading.values"), rows.collect::<String>()))
    }

    /// `PLANSZA|ZAPIS` for `BOARD|SAVE`. Single letters, and words to type as they are, stay.
    fn placeholder(&self, english: &str) -> String {
        let is_outside_word = |c: char| !c.is_ascii_uppercase();
        let parts = english.split_inclusive(is_outside_word).map(|part| {
            match part.trim_end_matches(is_outside_word) {
                word if word.len() < 2 => part.to_owned(),
                word => part.replace(word, &self.text(&format!("placeholder.{word}"))),
            }
        });
        parts.collect()
    }
}

/// clap wants names that are never freed, and the program ends once it has shown them.
fn leak(text: String) -> &'static str {
    text.leak()
}
