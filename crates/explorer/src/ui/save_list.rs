//! The list of saved expeditions, shown at the start.

use ratatui::Frame;
use ratatui::layout::Constraint;
use ratatui::text::{Line, Text};
use ratatui::widgets::{HighlightSpacing, List, ListState};
use termio::lang::Messages;
use termio::screen::{Key, theme, widgets};
use termio::tr;

use super::{form, style};
use crate::cli::StartOptions;
use crate::store::Save;

const COLUMNS: u16 = 68;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Continue(usize),
    Delete(usize),
    New,
    Quit,
}

#[derive(Debug, Default)]
pub struct SaveList {
    /// A save, or one past the last for a new expedition.
    selected: usize,
    asking_to_delete: bool,
}

impl SaveList {
    /// Whoever has named a world most likely wants that, and not the latest save.
    pub fn new(options: &StartOptions, saves: &[Save]) -> Self {
        let wants_new = options.daily || options.seed.is_some();
        Self { selected: if wants_new { saves.len() } else { 0 }, asking_to_delete: false }
    }

    pub fn press(&mut self, key: Key, saves: &[Save]) -> Option<Choice> {
        let key = key.lowercase();
        if std::mem::take(&mut self.asking_to_delete) {
            return (key == Key::Enter).then_some(Choice::Delete(self.selected));
        }
        let (is_save, rows) = (self.selected < saves.len(), saves.len() + 1);
        match key {
            Key::Up | Key::BackTab | Key::Char('w') => {
                self.selected = (self.selected + rows - 1) % rows;
            }
            Key::Down | Key::Tab | Key::Char('s') => self.selected = (self.selected + 1) % rows,
            Key::Delete | Key::Char('x') => self.asking_to_delete = is_save,
            Key::Enter if is_save => return Some(Choice::Continue(self.selected)),
            Key::Enter | Key::Char('n') => return Some(Choice::New),
            Key::Char('q') => return Some(Choice::Quit),
            _ => {}
        }
        None
    }

    pub fn draw(&self, frame: &mut Frame<'_>, saves: &[Save], messages: Messages) {
        let hints = [
            ("↑↓", tr!(messages, "key-choose")),
            ("Enter", tr!(messages, "key-continue")),
            ("n", tr!(messages, "key-new")),
            ("x", tr!(messages, "key-delete")),
            ("q", tr!(messages, "key-quit")),
        ];
        let area = style::above_hints(frame, &hints);
        let rows = widgets::cells(2 * saves.len() + 3).min(15);
        let area = form::under_title(frame, area, rows, messages);
        let area = area.centered_horizontally(Constraint::Length(COLUMNS));

        let items = saves.iter().map(|save| describe(save, messages));
        let list = List::new(items.chain([tr!(messages, "offer-new").into()]))
            .block(style::text_panel(&tr!(messages, "offer")))
            .highlight_symbol("› ")
            .highlight_spacing(HighlightSpacing::Always)
            .highlight_style(theme::SELECTED.not_dim());
        let mut state = ListState::default().with_selected(Some(self.selected));
        frame.render_stateful_widget(list, area, &mut state);

        if let Some(save) = saves.get(self.selected).filter(|_| self.asking_to_delete) {
            let title = save.expedition.plan().title.as_str();
            let question = tr!(messages, "delete-question", title = title);
            let hints =
                [("Enter", tr!(messages, "key-delete")), ("Esc", tr!(messages, "key-back"))];
            style::notice(frame, "", &question, &hints);
        }
    }
}

fn describe(Save { expedition, .. }: &Save, messages: Messages) -> Text<'static> {
    let state = tr!(
        messages,
        "offer-state",
        turn = expedition.turn(),
        treasures = expedition.tally().treasures,
        health = expedition.health().get(),
        seed = expedition.plan().seed.to_string(),
    );
    let names = style::names(expedition.plan(), usize::from(COLUMNS) - 6);
    Text::from(vec![Line::from(names), Line::styled(state, theme::FAINT)])
}
