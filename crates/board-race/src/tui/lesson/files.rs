//! Step 1: choosing the list of questions.

use std::path::{Path, PathBuf};

use race_app::lesson::{ReviewStep, Step};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use ratatui::style::Style;
use ratatui::widgets::Paragraph;
use termio::lang::Messages;
use termio::screen::{Input, Key, theme, widgets};
use termio::text::printable;
use termio::{tr, width};

use crate::storage::pages::has_extension;
use crate::storage::question_file;
use crate::system;
use crate::tui::dialog::{PathAnswer, PathPrompt};
use crate::tui::picker::Picker;
use crate::tui::screen::{Parent, Screen};

const LIST_WIDTH: u16 = 28;
const EXTENSIONS: [&str; 9] = ["xlsx", "ods", "xls", "csv", "tsv", "gift", "txt", "md", "json"];

/// A file, and what was read from it.
type Opened = (PathBuf, ReviewStep);

pub(super) struct FileList {
    /// After them comes the choice to type a path.
    files: Vec<PathBuf>,
    picker: Picker,
    prompt: PathPrompt,
    is_typing: bool,
    /// Why the chosen file gave no questions.
    error: Option<String>,
    messages: Messages,
}

impl FileList {
    pub fn new(files: Vec<PathBuf>, messages: Messages) -> Self {
        let prompt = PathPrompt::new(tr!(messages, "lesson-type-path"), "");
        Self { files, picker: Picker::default(), prompt, is_typing: false, error: None, messages }
    }

    fn open(&self, path: &Path) -> Result<Opened, String> {
        let m = self.messages;
        let bytes = question_file::bytes(path, m).map_err(|error| error.to_string())?;
        let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
        Ok((path.to_owned(), ReviewStep::new(name, bytes, m)?))
    }

    fn choose(&mut self) -> Option<Opened> {
        let Some(path) = self.files.get(self.picker.selected) else {
            self.is_typing = true;
            return None;
        };
        self.open(path).map_err(|error| self.error = Some(error)).ok()
    }

    fn type_path(&mut self, input: &Input) -> Option<Opened> {
        let opened = match self.prompt.handle(input)? {
            PathAnswer::Path(path) => self.open(&path).map(Some),
            PathAnswer::Cancelled => Ok(None),
        };
        self.is_typing = opened.is_err();
        opened.map_err(|error| self.prompt.error = error).ok()?
    }
}

impl Screen for FileList {
    /// It is `None` if the user goes back.
    type Answer = Option<Opened>;

    fn draw(&self, frame: &mut Frame<'_>) {
        let m = self.messages;
        let keys =
            [("↑↓", tr!(m, "key-choose")), ("Enter", tr!(m, "key-next")), Parent::Menu.hint(m)];
        let room = super::page(frame, Step::File, &keys, m);
        let columns = Layout::horizontal([Constraint::Length(LIST_WIDTH), Constraint::Fill(1)]);
        let [list, side] = room.layout(&columns.spacing(1));
        let names = self.files.iter().map(|path| printable(&path.to_string_lossy()));
        let names = names.chain([tr!(m, "boards-other")]);
        self.picker.draw(
            frame,
            list,
            names.map(|name| width::truncate(&name, usize::from(LIST_WIDTH) - 2)),
        );
        let lines = match &self.error {
            Some(error) => widgets::wrapped(error, side.width, theme::BAD),
            None => widgets::wrapped(&tr!(m, "lesson-file-about"), side.width, Style::new()),
        };
        frame.render_widget(Paragraph::new(lines), side);
        if self.is_typing {
            self.prompt.draw(frame, m);
        }
    }

    fn handle(&mut self, input: Input) -> Option<Self::Answer> {
        // A file that is dragged into the window arrives as its pasted path.
        self.is_typing |= matches!(input, Input::Paste(_));
        if self.is_typing {
            return self.type_path(&input).map(Some);
        }
        let Input::Key(key, _) = input else { return None };
        self.error = None;
        match key {
            Key::Enter => self.choose().map(Some),
            key if Parent::Menu.is_way_back(key) => Some(None),
            key => {
                self.picker.press(key, self.files.len() + 1);
                None
            }
        }
    }
}

/// Whether the name is that of a spreadsheet or a text.
pub fn is_question_file(path: &Path) -> bool {
    EXTENSIONS.iter().any(|extension| has_extension(path, extension))
}

/// The spreadsheets and texts of the current folder, but not the lock files of those that are open.
pub fn question_files_here() -> Vec<PathBuf> {
    let is_lock = |path: &Path| path.to_string_lossy().starts_with(['.', '~']);
    let mut files = system::files_here(|path| is_question_file(path) && !is_lock(path));
    // A text is the least likely to hold questions.
    files.sort_by_key(|path| ["txt", "md", "json"].iter().any(|text| has_extension(path, text)));
    files
}
