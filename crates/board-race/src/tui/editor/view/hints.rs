//! The two lines of keys at the foot of the screen.

use race_app::editor::{Editor, Page, Subject};
use ratatui::text::Line;
use termio::screen::widgets;
use termio::tr;

use crate::tui::editor::keys::{EditorScreen, Overlay};

type Hints = Vec<(&'static str, String)>;

/// Hints that do not fit are left to the help.
pub fn lines(screen: &EditorScreen, columns: u16) -> Vec<Line<'static>> {
    let line = |hints: Hints| {
        let mut shorter = (0..=hints.len()).rev().map(|count| widgets::key_hints(&hints[..count]));
        shorter.find(|line| line.width() <= columns.into()).unwrap_or_default()
    };
    let everywhere = screen.overlay.is_none().then(|| everywhere(&screen.editor));
    [Some(here(screen)), everywhere].into_iter().flatten().map(line).collect()
}

fn here(screen: &EditorScreen) -> Hints {
    let editor = &screen.editor;
    let m = editor.messages;
    let (clear, back) = (("Del", tr!(m, "editor-key-clear")), ("Esc", tr!(m, "editor-key-back")));
    let (copy, paste) = (("c", tr!(m, "editor-key-copy")), ("v", tr!(m, "editor-key-paste")));
    let (choose, undo) = (("Enter", tr!(m, "editor-key-choose")), ("u", tr!(m, "editor-key-undo")));
    match &screen.overlay {
        Some(Overlay::Help(_) | Overlay::Report(..)) => {
            vec![("↑↓", tr!(m, "editor-key-scroll")), back]
        }
        Some(Overlay::PickingTarget(..)) => {
            vec![("←↑↓→ 0-9", tr!(m, "editor-key-move")), choose, back]
        }
        Some(Overlay::Prompt(prompt)) => {
            let done = tr!(m, "editor-key-done");
            let mut hints = if prompt.has_next_line() {
                vec![("Enter", tr!(m, "editor-key-next-line")), ("Esc", done)]
            } else {
                vec![("Enter", done)]
            };
            if prompt.question.takes_text() {
                hints.push(("Tab", tr!(m, "editor-key-language")));
            }
            if prompt.takes_line_breaks() {
                hints.push(("Ctrl-N", tr!(m, "editor-key-line-break")));
            }
            hints
        }
        None if editor.page().is_none() => vec![
            ("Enter", tr!(m, "editor-key-change")),
            undo,
            clear,
            copy,
            paste,
            ("+", tr!(m, "editor-key-insert")),
            ("-", tr!(m, "editor-key-remove")),
            ("r", tr!(m, "editor-key-redo")),
        ],
        None => match editor.subject() {
            Some(Subject::Text(_)) => {
                vec![choose, back, clear, ("Ctrl-K", copy.1), ("Ctrl-V", paste.1)]
            }
            Some(_) if takes_typing(editor) => vec![choose, back, clear],
            None => vec![choose, back],
            Some(Subject::List(_)) => vec![choose, back, undo, paste],
            Some(Subject::Setting(_)) => vec![choose, back, undo, clear],
            Some(_) => vec![choose, back, undo, clear, copy, paste],
        },
    }
}

/// Whether letters are text at present, so that commands need Ctrl.
fn takes_typing(editor: &Editor) -> bool {
    let is_search = editor.page().is_some_and(Page::has_search);
    is_search || editor.row().is_some_and(|row| row.takes_typing)
}

fn everywhere(editor: &Editor) -> Hints {
    let m = editor.messages;
    if takes_typing(editor) {
        return vec![
            ("Ctrl-U", tr!(m, "editor-key-undo")),
            ("Ctrl-S", tr!(m, "editor-key-save")),
            ("Ctrl-Q", tr!(m, "editor-key-quit")),
            ("F1", tr!(m, "editor-key-help")),
        ];
    }
    let mut hints = vec![
        ("b", tr!(m, "editor-key-board")),
        ("p", tr!(m, "editor-key-problems")),
        ("t", tr!(m, "editor-key-try")),
        ("s", tr!(m, "editor-key-save")),
        ("?", tr!(m, "editor-key-help")),
        ("q", tr!(m, "editor-key-quit")),
    ];
    if editor.page().is_none() {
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
