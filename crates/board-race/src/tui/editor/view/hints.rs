//! The two lines of keys at the foot of the screen.

use ratatui::text::Line;
use termio::screen::widgets;
use termio::tr;

use crate::tui::editor::forms::{Row, Subject};
use crate::tui::editor::state::{Editor, Overlay};

type Hints = Vec<(&'static str, String)>;

/// `row` is the selected one, if a form is on top. Hints that do not fit are left to the help.
pub fn lines(editor: &Editor, row: Option<&Row>, columns: u16) -> Vec<Line<'static>> {
    let line = |hints: Hints| {
        let shorter = (0..=hints.len()).rev().map(|count| widgets::key_hints(&hints[..count]));
        shorter.into_iter().find(|line| line.width() <= columns.into()).unwrap_or_default()
    };
    let everywhere = editor.overlay.is_none().then(|| everywhere(editor));
    [Some(here(editor, row)), everywhere].into_iter().flatten().map(line).collect()
}

fn here(editor: &Editor, row: Option<&Row>) -> Hints {
    let m = editor.messages;
    let (clear, back) = (("Del", tr!(m, "editor-key-clear")), ("Esc", tr!(m, "editor-key-back")));
    let (copy, paste) = (("c", tr!(m, "editor-key-copy")), ("v", tr!(m, "editor-key-paste")));
    let (choose, undo) = (("Enter", tr!(m, "editor-key-choose")), ("u", tr!(m, "editor-key-undo")));
    match &editor.overlay {
        Some(Overlay::Help(_) | Overlay::Report(..)) => {
            vec![("↑↓", tr!(m, "editor-key-scroll")), back]
        }
        Some(Overlay::PickingTarget(..)) => {
            vec![("←↑↓→ 0-9", tr!(m, "editor-key-move")), choose, back]
        }
        Some(Overlay::Prompt(prompt)) if prompt.has_next_line() => {
            vec![("Enter", tr!(m, "editor-key-next-line")), ("Esc", tr!(m, "editor-key-done"))]
        }
        Some(Overlay::Prompt(prompt)) => {
            let language = prompt.takes_text().then(|| ("Tab", tr!(m, "editor-key-language")));
            [("Enter", tr!(m, "editor-key-done"))].into_iter().chain(language).collect()
        }
        None if editor.pages.is_empty() => vec![
            ("Enter", tr!(m, "editor-key-change")),
            undo,
            clear,
            copy,
            paste,
            ("+", tr!(m, "editor-key-insert")),
            ("-", tr!(m, "editor-key-remove")),
            ("r", tr!(m, "editor-key-redo")),
        ],
        None => match row.and_then(|row| row.subject.as_ref()) {
            None => vec![choose, back],
            Some(Subject::List(_)) => vec![choose, back, undo, paste],
            Some(Subject::Setting(_)) => vec![choose, back, undo, clear],
            Some(_) => vec![choose, back, undo, clear, copy, paste],
        },
    }
}

fn everywhere(editor: &Editor) -> Hints {
    let m = editor.messages;
    let mut hints = vec![
        ("b", tr!(m, "editor-key-board")),
        ("p", tr!(m, "editor-key-problems")),
        ("t", tr!(m, "editor-key-try")),
        ("s", tr!(m, "editor-key-save")),
        ("?", tr!(m, "editor-key-help")),
        ("q", tr!(m, "editor-key-quit")),
    ];
    if editor.pages.is_empty() {
        hints.extend([
            ("d", tr!(m, "editor-key-decks")),
            ("f", tr!(m, "editor-key-figures")),
            ("o", "PDF".to_owned()),
            ("i", tr!(m, "editor-key-import")),
            ("n", tr!(m, "editor-key-players")),
            ("a", tr!(m, "editor-key-save-as")),
        ]);
    }
    hints
}
