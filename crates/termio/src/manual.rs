//! Shell completions and man pages, made from a program's own argument definitions.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, bail};
use clap_complete::Shell;

use crate::arguments::translated::language;
use crate::lang::CATALOG;
use crate::store::write_atomically;
use crate::tr;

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
            Self::Man { folder } => write_man_pages(program, folder)
                .with_context(|| format!("cannot write man pages to {}", folder.display())),
        }
    }
}

fn completion_script(shell: Shell, mut program: clap::Command) -> String {
    // The script is made in memory, because the generator panics on a closed pipe.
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

/// Writes nothing if a page would replace a file that this command did not write.
fn write_man_pages(program: clap::Command, folder: &Path) -> anyhow::Result<()> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let pages = man_pages(&program, folder)?;
    for (path, page) in &pages {
        // Every version of a page is the same as far as its name and section.
        let opening = page.split_inclusive(" 1 ").next().unwrap_or(page);
        if path.exists() && !fs::read(path)?.starts_with(opening.as_bytes()) {
            let messages = CATALOG.messages(language(&env::args_os().collect::<Vec<_>>()));
            bail!(tr!(messages, "man-page-taken", path = path.display().to_string()));
        }
    }
    fs::create_dir_all(folder)?;
    Ok(pages.iter().try_for_each(|(path, page)| write_atomically(path, page.as_bytes()))?)
}

/// The path and the text of the command's page, and of each subcommand's.
fn man_pages(command: &clap::Command, folder: &Path) -> io::Result<Vec<(PathBuf, String)>> {
    let man = clap_mangen::Man::new(command.clone());
    let mut page = Vec::new();
    man.render(&mut page)?;
    // The examples are in this section. `.nf` keeps its lines as they are, up to the next heading.
    let page = String::from_utf8_lossy(&page).replace("\n.SH EXTRA\n", "\n.SH EXTRA\n.nf\n");

    let mut pages = vec![(folder.join(man.get_filename()), page)];
    for subcommand in command.get_subcommands().filter(|subcommand| !subcommand.is_hide_set()) {
        pages.extend(man_pages(subcommand, folder)?);
    }
    Ok(pages)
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
    fn man_pages_replace_only_earlier_man_pages() {
        let folder = tempfile::tempdir().unwrap();
        let write = |program| ManualCommand::Man { folder: folder.path().into() }.run(program);
        let [main, play] = ["game.1", "game-play.1"].map(|name| folder.path().join(name));
        fs::write(&play, ".TH game-play 1 by hand").unwrap();
        assert!(write(program("game")).is_err() && !main.exists());
        assert_eq!(fs::read_to_string(&play).unwrap(), ".TH game-play 1 by hand");

        fs::remove_file(play).unwrap();
        write(program("game").version("1.0")).unwrap();
        write(program("game").version("2.0")).unwrap();
        assert!(fs::read_to_string(main).unwrap().contains("2.0"));
    }

    #[test]
    fn a_man_page_keeps_the_lines_of_the_examples() {
        let folder = tempfile::tempdir().unwrap();
        ManualCommand::Man { folder: folder.path().into() }.run(program("my-game")).unwrap();
        let page = fs::read_to_string(folder.path().join("my-game-play.1")).unwrap();
        assert!(page.replace("\\-", "-").contains(&format!("\n.nf\n{EXAMPLES}\n")), "{page}");
    }
}
