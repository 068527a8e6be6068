//! One line of a form.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Paragraph;
use tui_input::InputRequest;

use super::{Key, theme, widgets};
use crate::text;

/// Editable text in any script, no longer than its limit. Control characters cannot be entered, but
/// the line breaks of the text that it began with are kept, and shown as `↵`.
#[derive(Debug, Clone)]
pub struct TextField {
    input: tui_input::Input,
    max_chars: usize,
    /// Typing replaces the text, as it does a selection.
    selected: bool,
}

impl TextField {
    /// A field that holds `value`, with the cursor at its end.
    pub fn new(value: &str, max_chars: usize) -> Self {
        let value = value.replace("\r\n", "\n");
        let lines: Vec<_> = value.split('\n').map(text::printable).collect();
        Self { input: tui_input::Input::new(lines.join("\n")), max_chars, selected: false }
    }

    /// Makes the text a suggestion: typing replaces it, and moving the cursor keeps it.
    pub fn select_all(&mut self) {
        self.selected = true;
    }

    /// The text.
    pub fn value(&self) -> &str {
        self.input.value()
    }

    /// Applies a key, and says whether it was one for editing text.
    pub fn press(&mut self, key: Key) -> bool {
        self.apply(match key {
            Key::Char(c) => InputRequest::InsertChar(c),
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::Left | Key::ShiftLeft => InputRequest::GoToPrevChar,
            Key::Right | Key::ShiftRight => InputRequest::GoToNextChar,
            Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
            Key::Ctrl('w') => InputRequest::DeletePrevWord,
            Key::Ctrl('u') => InputRequest::DeleteLine,
            _ => return false,
        });
        true
    }

    /// Inserts pasted text, as one line.
    pub fn paste(&mut self, pasted: &str) {
        let pieces = pasted.split(['\t', '\r', '\n']).filter(|piece| !piece.is_empty());
        let line = pieces.collect::<Vec<_>>().join(" ");
        for c in line.chars().filter(|&c| !text::is_control(c)).take(self.max_chars) {
            self.apply(InputRequest::InsertChar(c));
        }
    }

    /// Draws the text on one row. A focused field is underlined and holds the cursor.
    pub fn draw(&self, frame: &mut Frame<'_>, area: Rect, focused: bool) {
        let shown =
            tui_input::Input::new(self.value().replace('\n', "↵")).with_cursor(self.input.cursor());
        if !focused || area.is_empty() {
            frame.render_widget(shown.value(), area);
            return;
        }
        let scroll = shown.visual_scroll(usize::from(area.width) - 1);
        let style = if self.selected { theme::SELECTED } else { Style::new() };
        let text = Paragraph::new(Span::styled(shown.value(), style))
            .style(Style::new().underlined())
            .scroll((0, widgets::cells(scroll)));
        frame.render_widget(text, area);
        let cursor = widgets::cells(shown.visual_cursor().saturating_sub(scroll));
        frame.set_cursor_position((area.x + cursor.min(area.width - 1), area.y));
    }

    fn apply(&mut self, request: InputRequest) {
        use InputRequest::{DeleteNextChar, DeletePrevChar, InsertChar};
        let replaces = matches!(request, InsertChar(_) | DeletePrevChar | DeleteNextChar);
        if std::mem::take(&mut self.selected) && replaces {
            self.input.reset();
        }
        let is_full = self.value().chars().count() >= self.max_chars;
        if !matches!(request, InsertChar(c) if is_full || text::is_control(c)) {
            self.input.handle(request);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_edit_at_the_cursor() {
        let mut field = TextField::new("Łuja", 10);
        for key in [Key::Left, Key::Left, Key::Char('c'), Key::End, Key::Backspace] {
            assert!(field.press(key));
        }
        assert!(!field.press(Key::Esc));
        assert_eq!(field.value(), "Łucj");
    }

    #[test]
    fn editing_keeps_line_breaks() {
        let mut field = TextField::new("x = 1\n2 + x", 20);
        field.press(Key::Char('?'));
        assert_eq!(field.value(), "x = 1\n2 + x?");
    }

    #[test]
    fn a_paste_is_one_clean_line_within_the_limit() {
        let mut field = TextField::new("", 6);
        field.paste("太郎\r\n\x1bOla i Jan\n");
        assert_eq!(field.value(), "太郎 Ola");
    }

    #[test]
    fn typing_replaces_a_suggestion_unless_the_cursor_moved() {
        let after = |keys: &[Key]| {
            let mut field = TextField::new("100", 5);
            field.select_all();
            keys.iter().for_each(|&key| assert!(field.press(key)));
            field.value().to_owned()
        };
        assert_eq!(after(&[Key::Char('7'), Key::Char('5')]), "75");
        assert_eq!(after(&[Key::End, Key::Char('7')]), "1007");
    }
}
