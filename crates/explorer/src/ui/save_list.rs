//! The list of saved expeditions, shown at the start.

use explorer::rules::Direction;
use ratatui::Frame;
use ratatui::layout::Constraint;
use ratatui::text::{Line, Text};
use ratatui::widgets::{HighlightSpacing, List, ListState};
use termio::lang::Messages;
use termio::screen::{Key, theme, widgets};
use termio::tr;

use super::display::Screen;
use super::hints::{self, Hint};
use super::{form, style};
use crate::cli::StartOptions;
use crate::keymap::{Keymap, Shortcut};
use crate::store::{Save, Summary};
use crate::words;

const COLUMNS: u16 = 76;
const DELETE: Shortcut = Shortcut('x', 8);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Continue(usize),
    Delete(usize),
    New,
    Quit,
}

pub struct SaveList<'a> {
    saves: &'a [Save],
    keymap: Keymap,
    /// A save, or one past the last for a new expedition.
    selected: usize,
    asking_to_delete: bool,
}

impl<'a> SaveList<'a> {
    /// Whoever has named a world or a challenge most likely wants that, and not the latest save.
    pub fn new(saves: &'a [Save], options: &StartOptions, keymap: Keymap) -> Self {
        let wants_new = options.daily || options.seed.is_some() || !options.challenges.is_empty();
        Self {
            saves,
            keymap,
            selected: if wants_new { saves.len() } else { 0 },
            asking_to_delete: false,
        }
    }

    pub fn press(&mut self, key: Key) -> Option<Choice> {
        if std::mem::take(&mut self.asking_to_delete) {
            return (key == Key::Enter).then_some(Choice::Delete(self.selected));
        }
        let (is_save, rows) = (self.selected < self.saves.len(), self.saves.len() + 1);
        match (key, self.keymap.direction(key)) {
            (Key::BackTab, _) | (_, Some(Direction::North)) => {
                self.selected = (self.selected + rows - 1) % rows;
            }
            (Key::Tab, _) | (_, Some(Direction::South)) => {
                self.selected = (self.selected + 1) % rows;
            }
            (Key::Enter, _) if is_save => return Some(Choice::Continue(self.selected)),
            (Key::Enter, _) => return Some(Choice::New),
            _ if key == Key::Delete || self.keymap.matches(key, DELETE) => {
                self.asking_to_delete = is_save;
            }
            _ => {
                return self
                    .keymap
                    .command(key, &[(Shortcut::NEW, Choice::New), (Shortcut::QUIT, Choice::Quit)]);
            }
        }
        None
    }

    fn hints(&self, arrows: String, messages: Messages) -> [Hint; 5] {
        [
            (arrows, tr!(messages, "key-choose")),
            ("Enter".into(), tr!(messages, "key-continue")),
            (self.keymap.label(Shortcut::NEW), tr!(messages, "key-new")),
            (self.keymap.label(DELETE), tr!(messages, "key-delete")),
            (self.keymap.label(Shortcut::QUIT), tr!(messages, "key-quit")),
        ]
    }

    /// The question about deleting and its answers, while it is being asked.
    fn question(&self, messages: Messages) -> Option<(String, [Hint; 2])> {
        let save = self.saves.get(self.selected).filter(|_| self.asking_to_delete)?;
        Some((
            tr!(messages, "delete-question", title = save.summary.plan.title.as_str()),
            [
                ("Enter".into(), tr!(messages, "key-delete")),
                ("Esc".into(), tr!(messages, "key-back")),
            ],
        ))
    }
}

impl Screen for SaveList<'_> {
    fn draw(&mut self, frame: &mut Frame<'_>, messages: Messages) {
        let area = hints::draw(frame, &self.hints("↑↓".into(), messages));
        let rows = widgets::cells(2 * self.saves.len() + 3).min(15);
        let area = form::under_title(frame, area, rows, messages);
        let area = area.centered_horizontally(Constraint::Length(COLUMNS));

        let items = self.saves.iter().map(|save| {
            let [names, state] = describe(&save.summary, messages);
            Text::from(vec![Line::from(names), Line::styled(state, theme::FAINT)])
        });
        let list = List::new(items.chain([tr!(messages, "saves-new").into()]))
            .block(style::text_panel(&tr!(messages, "saves")))
            .highlight_symbol("› ")
            .highlight_spacing(HighlightSpacing::Always)
            .highlight_style(theme::SELECTED.not_dim());
        let mut state = ListState::default().with_selected(Some(self.selected));
        frame.render_stateful_widget(list, area, &mut state);

        if let Some((question, answers)) = self.question(messages) {
            style::notice(frame, "", &question, &answers);
        }
    }

    fn describe(&self, messages: Messages) -> Vec<String> {
        let keys = hints::sentence(&self.hints(tr!(messages, "plain-up-down"), messages));
        let selected = match (self.question(messages), self.saves.get(self.selected)) {
            (Some((question, answers)), _) => format!("{question} {}", hints::sentence(&answers)),
            (None, Some(save)) => {
                format!("{}. {}", self.selected + 1, describe(&save.summary, messages).join(": "))
            }
            (None, None) => tr!(messages, "saves-new"),
        };
        vec![format!("{} {keys}", tr!(messages, "saves")), selected]
    }
}

/// Its names and challenges, and how far it has got.
fn describe(summary: &Summary, messages: Messages) -> [String; 2] {
    let challenges = match words::challenges(summary.plan.challenges, messages) {
        names if names.is_empty() => names,
        names => format!(" ({names})"),
    };
    let room = usize::from(COLUMNS) - 6 - termio::width::of(&challenges);
    let state = tr!(
        messages,
        "saves-state",
        turn = summary.turn,
        treasures = summary.treasures,
        health = summary.health.get(),
        seed = summary.plan.seed.to_string(),
    );
    [style::names(&summary.plan, room) + &challenges, state]
}
