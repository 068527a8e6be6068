//! Shell completions and man pages, made from a program's own argument definitions.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap_complete::Shell;

/// The subcommands that both games offer to whoever installs them.
#[derive(Debug, Clone, clap::Subcommand)]
pub enum ManualCommand {
    /// Print a completion script for a shell
    Completions {
        /// The shell that will read it
        shell: Shell,
    },
    /// Write the man pages into a folder
    Man {
        /// Made if it does not exist
        folder: PathBuf,
    },
}

impl ManualCommand {
    /// Describes `program` in the way that was asked for.
    pub fn run(&self, program: clap::Command) -> anyhow::Result<()> {
        match self {
            Self::Completions { shell } => io::stdout()
                .write_all(completion_script(*shell, program).as_bytes())
                .context("cannot write the script"),
            Self::Man { folder } => {
                let mut program = program.disable_help_subcommand(true);
                program.build();
                fs::create_dir_all(folder)
                    .and_then(|()| write_man_pages(&program, folder))
                    .with_context(|| format!("cannot write man pages to {}", folder.display()))
            }
        }
    }
}

fn completion_script(shell: Shell, mut program: clap::Command) -> String {
    // Made in memory, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    let name = program.get_name().to_owned();
    clap_complete::generate(shell, &mut program, &name, &mut script);
    let script = String::from_utf8_lossy(&script).into_owned();
    if shell != Shell::Bash {
        return script;
    }
    // clap_complete spells a hyphen in the program's name in two ways, so no subcommand matches.
    script.replace(&name.replace('-', "__subcmd__"), &name.replace('-', "__"))
}

/// Writes a page for the command, and one for each subcommand.
fn write_man_pages(command: &clap::Command, folder: &Path) -> io::Result<()> {
    let man = clap_mangen::Man::new(command.clone());
    let mut page = Vec::new();
    man.render(&mut page)?;
    // The examples are in this section. `.nf` keeps its lines as they are, up to the next heading.
    let page = String::from_utf8_lossy(&page).replace("\n.SH EXTRA\n", "\n.SH EXTRA\n.nf\n");
    fs::write(folder.join(man.get_filename()), page)?;

    let mut subcommands = command.get_subcommands().filter(|it| !it.is_hide_set());
    subcommands.try_for_each(|subcommand| write_man_pages(subcommand, folder))
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use std::process::Command;

    use clap::{Arg, ArgAction};

    use super::*;

    const EXAMPLES: &str = "Examples:\n  my-game play\n  my-game play --fast   In a hurry";

    fn program(name: &'static str) -> clap::Command {
        let fast = Arg::new("fast").long("fast").action(ArgAction::SetTrue);
        let dice = Arg::new("dice").long("dice").value_parser(["manual", "computer"]);
        let play = clap::Command::new("play").args([&fast, &dice]).after_help(EXAMPLES);
        clap::Command::new(name).subcommands([play, clap::Command::new("high-scores").arg(fast)])
    }

    /// What bash offers for Tab at the end of `line`.
    fn offered(name: &'static str, line: &str) -> String {
        let press_tab = r#"
            COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
            function=$(complete -p "$1" | sed 's/.*-F \([^ ]*\).*/\1/')
            "$function" "$1" "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
            echo "${COMPREPLY[*]}""#;
        let script = completion_script(Shell::Bash, program(name)) + press_tab;
        let mut bash = Command::new("bash");
        let output = bash.args(["-c", &script, "bash", name]).args(line.split(' ')).output();
        String::from_utf8(output.unwrap().stdout).unwrap().trim().to_owned()
    }

    #[test]
    fn bash_completes_commands_options_and_values() {
        for name in ["game", "my-game"] {
            assert_eq!(offered(name, "pl"), "play");
            assert_eq!(offered(name, "play --"), "--fast --dice --help");
            assert_eq!(offered(name, "play --dice m"), "manual");
            assert_eq!(offered(name, "high-scores --f"), "--fast");
        }
    }

    #[test]
    fn a_man_page_keeps_the_lines_of_the_examples() {
        let folder = tempfile::tempdir().unwrap();
        ManualCommand::Man { folder: folder.path().into() }.run(program("my-game")).unwrap();
        let page = fs::read_to_string(folder.path().join("my-game-play.1")).unwrap();
        assert!(page.replace("\\-", "-").contains(&format!("\n.nf\n{EXAMPLES}\n")), "{page}");
    }
}
