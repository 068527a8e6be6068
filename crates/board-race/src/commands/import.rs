//! `board-race import`

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use termio::lang::Messages;
use termio::{exit, tr};

use super::question_file::{self, Hints};
use crate::storage::save_target::{SaveError, SaveTarget};
use crate::storage::{library, pictures};
use crate::system::PROGRAM;
use crate::terminal::report::layout::paragraph;
use crate::terminal::stdout;
use race_core::board::deck::is_same_deck;
use race_core::board::draft::{Draft, Value};
use race_core::board::limits;
use race_core::board::place::Place;
use race_core::board::schema::Key;
use race_edit::{Document, Edit, EditError};
use race_generate::QUESTIONS_DECK;
use race_import::{Entry, Reading};
use race_words as words;

const EXAMPLES: &str = "\
Examples:
  board-race import tables.xlsx                       See what it reads
  board-race import tables.xlsx --into my-board.toml  Make it a deck of that board
  board-race import words.csv --multiple-choice --both-ways --json

FILE is .xlsx, .ods, .xls, CSV or a text: a word list, a test, Aiken, GIFT,
Markdown, JSON or Anki's export. For a whole new board, see
`board-race generate --questions`.";

/// Read a list of questions from a spreadsheet, and put it into a board
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The list of questions
    file: PathBuf,
    /// The board file in which to make or replace the deck
    #[arg(long, value_name = "BOARD")]
    into: Option<PathBuf>,
    /// The name of that deck
    #[arg(long, value_name = "NAME", default_value = QUESTIONS_DECK)]
    #[arg(value_parser = clap::builder::NonEmptyStringValueParser::new())]
    deck: String,
    /// Print the questions as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    hints: Hints,
}

pub fn run(arguments: Arguments, messages: Messages) -> anyhow::Result<()> {
    let Arguments { file, into, deck, json, hints } = arguments;
    let reading = hints.read(&file, messages)?;
    let written = into.map(|board| write_deck(&board, &deck, &reading, messages)).transpose()?;
    let left_out = words::import::left_out(&reading.left_out, messages).join("\n");
    let notes = [left_out, written.unwrap_or_default()].into_iter().filter(|note| !note.is_empty());
    if json {
        let notes = words::import::hidden(&reading, messages).into_iter().chain(notes);
        notes.for_each(|note| exit::warn(PROGRAM, note));
        return stdout::print_json(&reading.entries);
    }
    let parts =
        [question_file::report(&file, &reading, messages), sample(&reading.entries, messages)];
    stdout::print(&parts.into_iter().chain(notes).collect::<Vec<_>>().join("\n\n"))
}

/// A few of the questions, each after the number of its row.
fn sample(entries: &[Entry], messages: Messages) -> String {
    let shown = entries.len().min(words::import::SHORT_LIST);
    let lines = (0..shown).map(|nth| {
        let entry = &entries[nth * (entries.len() - 1) / (shown - 1).max(1)];
        let text = paragraph("       ", &words::import::entry(entry, messages));
        format!("{:>5}  {}", entry.row, text.trim_start())
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// Gives the deck these cards, and says what was done. Cards that it replaces are kept in a copy.
fn write_deck(board: &Path, deck: &str, reading: &Reading, m: Messages) -> anyhow::Result<String> {
    let (mut target, text) =
        SaveTarget::open(library::meant_by(board, m).as_deref().unwrap_or(board), m)?;
    let file = target.path.display().to_string();
    let mut document =
        Document::new(text.with_context(|| tr!(m, "import-no-board", file = &*file))?);
    if !document.has(&Place::TOP.key(Key::Finish)) {
        bail!(tr!(m, "editor-not-a-board", file = file));
    }
    let (old_cards, before) =
        (document.item_count(&Place::of_deck(deck).key(Key::Cards)), document.revision());
    let too_large = || tr!(m, "import-board-too-large", file = &*file, limit = limits::FILE_MIB);
    let cards = Draft::default().with(Key::Cards, Value::list(reading.cards()));
    document.edit(Edit::SetDeck(deck.to_owned(), cards)).map_err(|error| match error {
        EditError::TooManyDecks => {
            anyhow!(tr!(m, "import-too-many-decks", file = &*file, limit = limits::DECKS))
        }
        EditError::TooLarge => anyhow!(too_large()),
        _ => anyhow!(tr!(m, "import-faulty-decks", file = &*file)),
    })?;
    let stored = pictures::store(&target.path, &reading.images());
    stored.with_context(|| tr!(m, "pictures-not-stored", file = &*file))?;
    let saved = if old_cards > 0 && document.revision() != before {
        target.save_with_copy(document.text())
    } else {
        target.save(document.text()).map(|()| None)
    };
    let copy = match saved {
        Ok(copy) => copy,
        Err(SaveError::TooLarge) => {
            bail!(too_large())
        }
        Err(SaveError::Changed) => bail!(tr!(m, "import-board-changed", file = file)),
        Err(SaveError::Io(cause)) => {
            return Err(cause).context(tr!(m, "output-cannot-write", file = file));
        }
    };
    let of_rounds = document.draft().table(Key::Rules).name(Key::Rounds);
    let written = if of_rounds.is_some_and(|name| is_same_deck(name, deck)) {
        tr!(m, "import-written-rounds", deck = deck, file = file)
    } else {
        tr!(m, "import-written", deck = deck, file = file, fields = document.draw_count(deck))
    };
    let mut report = vec![paragraph("", &written)];
    // Wrapping could break the name of the copy in two.
    report.extend(copy.map(|copy| {
        tr!(m, "editor-old-cards-kept", count = old_cards, copy = copy.display().to_string())
    }));
    Ok(report.join("\n"))
}
