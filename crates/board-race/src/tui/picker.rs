//! A list to choose from.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Text;
use ratatui::widgets::{HighlightSpacing, List, ListState};
use termio::screen::{Key, theme};

const PAGE: usize = 10;

/// The chosen place in a list. The items stay with whoever owns them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Picker {
    pub selected: usize,
}

impl Picker {
    /// Moves through `count` items, round the ends, and says whether the key was one for that.
    pub fn press(&mut self, key: Key, count: usize) -> bool {
        let last = count.saturating_sub(1);
        self.selected = match key {
            Key::Up => self.selected.checked_sub(1).unwrap_or(last),
            Key::Down if self.selected >= last => 0,
            Key::Down => self.selected + 1,
            Key::PageUp => self.selected.saturating_sub(PAGE),
            Key::PageDown => self.selected + PAGE,
            Key::Home => 0,
            Key::End => last,
            _ => return false,
        }
        .min(last);
        true
    }

    /// Draws the items, scrolled to the chosen one. Its pointer takes two columns.
    pub fn draw<'a>(
        self,
        frame: &mut Frame<'_>,
        area: Rect,
        items: impl IntoIterator<Item = impl Into<Text<'a>>>,
    ) {
        let list = List::new(items.into_iter().map(Into::<Text<'a>>::into))
            .highlight_symbol("► ")
            .highlight_spacing(HighlightSpacing::Always)
            .highlight_style(theme::SELECTED)
            .scroll_padding(1);
        let mut state = ListState::default().with_selected(Some(self.selected));
        frame.render_stateful_widget(list, area, &mut state);
    }
}
