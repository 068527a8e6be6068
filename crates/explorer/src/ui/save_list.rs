//! The list of saved expeditions, shown at the start.

use std::ops::Range;

use explorer::rules::Direction;
use jiff::tz::TimeZone;
use ratatui::Frame;
use ratatui::layout::Constraint;
use ratatui::text::{Line, Text};
use ratatui::widgets::{HighlightSpacing, List, ListState};
use termio::lang::Messages;
use termio::screen::{Key, theme, widgets};
use termio::{tr, width};

use super::display::Screen;
use super::hints::{self, Hint};
use super::{form, scroll, style};
use crate::cli::StartOptions;
use crate::keymap::{Keymap, Shortcut};
use crate::store::Save;
use crate::words;

const COLUMNS: u16 = 76;
/// What the frame and the mark of the selection leave of them.
const TEXT_COLUMNS: usize = COLUMNS as usize - 6;
const WIDEST_HERO: usize = 18;
/// The game's name and motto, the frame, the labels, and the line for a new expedition.
const OTHER_ROWS: u16 = 9;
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
    zone: TimeZone,
    /// The first save in sight.
    first: usize,
    /// A save, or one past the last for a new expedition.
    selected: usize,
    asking_to_delete: bool,
}

impl<'a> SaveList<'a> {
    /// Whoever has named a world or a challenge most likely wants that, and not the latest save.
    pub fn new(saves: &'a [Save], options: &StartOptions, keymap: Keymap, zone: TimeZone) -> Self {
        let wants_new = options.daily
            || options.journey
            || options.seed.is_some()
            || !options.challenges.is_empty();
        Self {
            saves,
            keymap,
            zone,
            first: 0,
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
            _ if self.keymap.matches(key, Shortcut::NEW) => return Some(Choice::New),
            _ if self.keymap.matches(key, Shortcut::QUIT) => return Some(Choice::Quit),
            _ => {}
        }
        None
    }

    /// The saves to show, `page` at most. The line for a new expedition is always in sight.
    fn scroll_to_selected(&mut self, page: usize) -> Range<usize> {
        let page = page.max(1).min(self.saves.len());
        if self.selected < self.saves.len() {
            self.first = self.first.clamp((self.selected + 1).saturating_sub(page), self.selected);
        }
        self.first = self.first.min(self.saves.len() - page);
        self.first..self.first + page
    }

    /// A row of the table, and the details below it.
    fn item(&self, save: &Save, messages: Messages) -> Text<'static> {
        let (summary, plan) = (&save.summary, &save.summary.plan);
        let figures = row([
            plan.title.to_string(),
            format!("{} / {}", summary.treasures, plan.goal()),
            summary.health.to_string(),
            summary.turn.to_string(),
            self.saved_at(save),
        ]);
        let hero = width::truncate(plan.hero.as_str(), WIDEST_HERO);
        let details = format!("  {hero} · {}", words::seed_and_marks(plan, messages));
        let details = width::truncate(&details, TEXT_COLUMNS);
        Text::from(vec![Line::from(figures), Line::styled(details, theme::FAINT)])
    }

    /// The row and its details, as one sentence.
    fn sentence(&self, save: &Save, messages: Messages) -> String {
        let (summary, plan) = (&save.summary, &save.summary.plan);
        let state = tr!(
            messages,
            "saves-state",
            treasures = summary.treasures,
            goal = plan.goal(),
            health = summary.health.get(),
            turn = summary.turn,
            time = self.saved_at(save),
        );
        format!(
            "{} · {}: {state}, {}",
            plan.hero,
            plan.title,
            words::seed_and_marks(plan, messages)
        )
    }

    fn saved_at(&self, save: &Save) -> String {
        save.saved_at.to_zoned_datetime(self.zone.clone()).strftime("%Y-%m-%d %H:%M").to_string()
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
        let shown =
            self.scroll_to_selected(usize::from(area.height.saturating_sub(OTHER_ROWS) / 2));
        let area = form::under_title(frame, area, widgets::cells(2 * shown.len() + 4), messages);
        let area = area.centered_horizontally(Constraint::Length(COLUMNS));

        let labels = [
            tr!(messages, "expedition"),
            tr!(messages, "treasures"),
            tr!(messages, "health"),
            tr!(messages, "turn"),
            tr!(messages, "saved-at"),
        ];
        let mut items = vec![Text::styled(row(labels), theme::STRONG)];
        items.extend(self.saves[shown.clone()].iter().map(|save| self.item(save, messages)));
        items.push(tr!(messages, "saves-new").into());
        let panel = style::text_panel(&tr!(messages, "saves"));
        let list = List::new(items)
            .block(scroll::mark(panel, &shown, self.saves.len()))
            .highlight_symbol("› ")
            .highlight_spacing(HighlightSpacing::Always)
            .highlight_style(theme::SELECTED.not_dim());
        let below_labels = 1 + self.selected.min(shown.end) - shown.start;
        let mut state = ListState::default().with_selected(Some(below_labels));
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
                format!("{}. {}", self.selected + 1, self.sentence(save, messages))
            }
            (None, None) => tr!(messages, "saves-new"),
        };
        let count = tr!(messages, "saves-count", count = self.saves.len());
        vec![format!("{} {count} {keys}", tr!(messages, "saves")), selected]
    }
}

/// A line of the table, [`TEXT_COLUMNS`] wide. The figures align to the right.
fn row([title, treasures, health, turn, saved_at]: [String; 5]) -> String {
    format!("{} {treasures:>9} {health:>8} {turn:>5}  {saved_at}", width::fit(&title, 27))
}
