//! `board-race results`

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use race_app::results::{Cell, Format, Results};
use race_words as words;
use termio::lang::Messages;
use termio::{tr, width};

use super::output::write_file;
use crate::storage::fonts::SystemFonts;
use crate::storage::{board_file, saves};
use crate::terminal::report::layout::{Align, paragraph, table};
use crate::terminal::stdout;

/// A longer name is cut in the table, to leave room for the answers.
const NAME_COLUMNS: usize = 20;

const EXAMPLES: &str = "\
Examples:
  board-race results lesson.toml
  board-race results lesson.toml -o results.xlsx";

/// Show who answered what in a saved game, or write that to a file
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The save of a game with questions, finished or not
    save: PathBuf,
    /// FILE.xlsx, FILE.csv or FILE.pdf [default: a table on the screen]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "output")]
    force: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { save, output, force, json }: Arguments, m: Messages) -> anyhow::Result<()> {
    let game = saves::load(&board_file::with_usual_extension(&save), m)?;
    if !game.board().asks() {
        bail!(tr!(m, "results-no-questions", file = save.display().to_string()));
    }
    let results = Results::of(&game, m);
    if let Some(path) = &output {
        write(&results, path, force, m)?;
    }
    match output {
        _ if json => stdout::print_json(&results),
        Some(path) => stdout::print(&tr!(m, "results-written", file = path.display().to_string())),
        None => stdout::print(&report(&results, m)),
    }
}

fn write(results: &Results, path: &Path, force: bool, m: Messages) -> anyhow::Result<()> {
    let format = path.extension().and_then(|extension| Format::of_extension(extension.to_str()?));
    let file = path.display().to_string();
    let format = format.with_context(|| tr!(m, "results-unknown-ending", file = file))?;
    write_file(path, &results.file(format, SystemFonts::default(), m)?, force, m)
}

fn report(results: &Results, m: Messages) -> String {
    let row = |first: String, name: &str, right, of, answers: &[Option<Cell>]| {
        let marks = answers.iter().map(|cell| cell.as_ref().map_or('·', Cell::mark));
        [
            first,
            width::truncate(name, NAME_COLUMNS),
            words::share_right(right, of, m),
            marks.collect(),
        ]
    };
    let teams = results.teams.iter().map(|team| {
        row(format!("{}.", team.place), &team.name, team.right, team.of, &team.answers)
    });
    let pupils = results.pupils.iter().map(|pupil| {
        let name = width::truncate(&pupil.name, NAME_COLUMNS);
        row(name, &pupil.team, pupil.right, pupil.of, &pupil.answers)
    });
    let questions = results.questions.iter().map(|question| {
        let share = words::share_right(question.right, question.of, m);
        let lines =
            [share].into_iter().chain(question.notes(m)).map(|line| paragraph("      ", &line));
        let ask = paragraph("  ", &format!("{}. {}", question.number, question.ask));
        [ask].into_iter().chain(lines).collect::<Vec<_>>().join("\n")
    });
    let columns = |rows: Vec<[String; 4]>| table("  ", &rows, [Align::Left; 4]);
    let sections = [
        (tr!(m, "results-hardest"), questions.collect::<Vec<_>>().join("\n")),
        (tr!(m, "results-pupils"), columns(pupils.collect())),
        (tr!(m, "results-teams"), columns(teams.collect())),
    ];
    let mut parts = vec![paragraph("", &tr!(m, "results-title", board = &results.board))];
    let filled = sections.into_iter().filter(|(_, body)| !body.is_empty());
    parts.extend(filled.map(|(heading, body)| format!("{heading}\n{body}")));
    parts.push(paragraph("", &tr!(m, "results-key")));
    parts.join("\n\n")
}
