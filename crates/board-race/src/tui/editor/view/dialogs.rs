//! Draws forms, prompts and the help, each in a box over the board.

use race_app::editor::{AnswerKind, Editor, Form, LINE_BREAK, Row, sign};
use race_words as words;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Scrollbar, ScrollbarState};
use termio::lang::Messages;
use termio::screen::{theme, widgets};
use termio::{text, tr, width};

use super::style;
use crate::tui::editor::prompt::Prompt;
use crate::tui::pager::Pager;
use crate::tui::picker::Picker;

const COLUMNS: u16 = 64;
/// What a dialog leaves to its frame, and to the status and the keys below it.
const RESERVED_ROWS: u16 = 8;
/// A longer note would push the lines of a prompt out of its box.
const MAX_NOTE_ROWS: usize = 9;

/// Opens a box with an introduction, and gives room for `rows` and for a footnote below them.
pub fn dialog(
    frame: &mut Frame<'_>,
    title: &str,
    intro: &str,
    rows: usize,
    footnote: u16,
) -> (Rect, Rect) {
    let intro = match text::printable_lines(intro).as_str() {
        "" => Vec::new(),
        intro => widgets::wrapped(intro, columns(frame), Style::new()),
    };
    let above = widgets::cells(intro.len()) + u16::from(!intro.is_empty() && rows > 0);
    let gap = u16::from(footnote > 0);
    let wanted = widgets::cells(rows).saturating_add(above + gap + footnote);
    let height = wanted.min(frame.area().height.saturating_sub(RESERVED_ROWS));
    let inside = widgets::dialog(frame, title, columns(frame), height);

    let [top, middle, _, bottom] = inside.layout(&Layout::vertical([
        Constraint::Max(above),
        Constraint::Min(widgets::cells(rows.min(4))),
        Constraint::Length(gap),
        Constraint::Length(footnote),
    ]));
    frame.render_widget(Paragraph::new(intro), top);
    (middle, bottom)
}

pub fn form(frame: &mut Frame<'_>, form: &Form, selected: usize, editor: &Editor) {
    let has_footnotes = form.rows.iter().any(|row| !row.about.is_empty() || row.subject.is_some());
    let footnote = if has_footnotes { 2 } else { 0 };
    let (list, foot) = dialog(frame, &form.title, &form.intro, form.rows.len(), footnote);

    let room = usize::from(list.width.saturating_sub(2));
    let labelled = form.rows.iter().filter(|row| !row.value.is_empty());
    let label_width = labelled.map(|row| width::of(&row.label)).max().unwrap_or_default();
    let line = |row: &Row| {
        let marked = editor.problem_of(row).map(sign).map(|(sign, tone)| (sign, style(tone)));
        let (sign, style) = marked.unwrap_or_default();
        let words = match row.value.as_str() {
            "" => row.label.clone(),
            value => format!("{} {sign:1} {value}", width::fit(&row.label, label_width)),
        };
        Line::styled(width::fit(&words, room), style)
    };
    Picker { selected }.draw(frame, list, form.rows.iter().map(line));
    if form.rows.len() > list.height.into() {
        // The bar is drawn in the frame's right edge, so that it takes no room from the rows.
        let edge = Rect { x: list.right() + 1, width: 1, ..list }.intersection(frame.area());
        let mut state = ScrollbarState::new(form.rows.len()).position(selected);
        if !edge.is_empty() {
            let bar = Scrollbar::default().track_symbol(Some("│"));
            frame.render_stateful_widget(bar, edge, &mut state);
        }
    }

    if let Some(row) = form.rows.get(selected) {
        let (note, style) = match editor.problem_of(row) {
            Some(problem) => (words::problem(problem, editor.messages), style(sign(problem).1)),
            None => (row.about.clone(), theme::FAINT),
        };
        frame.render_widget(Paragraph::new(widgets::wrapped(&note, foot.width, style)), foot);
    }
}

pub fn prompt(frame: &mut Frame<'_>, prompt: &Prompt, m: Messages) {
    let question = &prompt.question;
    let labels = question.labels(prompt.lines.len(), m).unwrap_or_else(|| vec!["›".to_owned()]);
    let typed = prompt.lines[prompt.focus].value();
    let indent = labels.iter().map(|label| width::of(label) + 1).max().unwrap_or_default();
    let (note, style) = match (&prompt.error, &question.expects) {
        (Some(error), _) => (error.clone(), theme::BAD),
        (_, AnswerKind::Number { allowed, .. } | AnswerKind::Numbers { allowed, .. }) => {
            (tr!(m, "editor-range", min = allowed.start(), max = allowed.end()), theme::FAINT)
        }
        // A text that scrolls in its line, or has line breaks, can be read whole below it.
        _ if indent + width::of(typed) >= columns(frame).into() || typed.contains(LINE_BREAK) => {
            (typed.replace(LINE_BREAK, "\n"), theme::FAINT)
        }
        (_, AnswerKind::Text { .. }) if labels.len() == 1 => {
            (tr!(m, "editor-tab-tip"), theme::FAINT)
        }
        (_, AnswerKind::Text { .. }) => (tr!(m, "editor-versions-tip"), theme::FAINT),
        (_, AnswerKind::Question(_) | AnswerKind::Cards { .. }) => {
            let tip = match prompt.focus {
                0 => tr!(m, "editor-question-tip"),
                1 => tr!(m, "editor-answer-tip"),
                _ => tr!(m, "editor-wrong-answer-tip"),
            };
            (tip, theme::FAINT)
        }
        _ => (String::new(), theme::FAINT),
    };
    let mut note = widgets::wrapped(&note, columns(frame), style);
    note.truncate(MAX_NOTE_ROWS);
    let footnote = widgets::cells(note.len());
    let (lines, foot) = dialog(frame, &question.title, &question.about, labels.len(), footnote);

    for (index, area) in lines.rows().take(labels.len()).enumerate() {
        let layout =
            Layout::horizontal([Constraint::Length(widgets::cells(indent)), Constraint::Fill(1)]);
        let [label, line] = area.layout(&layout);
        frame.render_widget(Span::styled(&labels[index], theme::STRONG), label);
        prompt.lines[index].draw(frame, line, index == prompt.focus);
    }
    frame.render_widget(Paragraph::new(note), foot);
}

pub fn help(frame: &mut Frame<'_>, pager: &Pager, m: Messages) {
    const KEY_COLUMNS: usize = 12;
    let entries = [
        ("←↑↓→", tr!(m, "editor-help-arrows")),
        ("0-9", tr!(m, "editor-help-digits")),
        ("Tab", tr!(m, "editor-help-tab")),
        ("Home End", tr!(m, "editor-help-ends")),
        ("Enter", tr!(m, "editor-help-enter")),
        ("Del", tr!(m, "editor-help-clear")),
        ("c x v", tr!(m, "editor-help-copy")),
        ("+ -", tr!(m, "editor-help-insert")),
        ("u r", tr!(m, "editor-help-undo")),
        ("b", tr!(m, "editor-help-board")),
        ("d", tr!(m, "editor-help-decks")),
        ("i", tr!(m, "editor-help-import")),
        ("p", tr!(m, "editor-help-problems")),
        ("t", tr!(m, "editor-help-try")),
        ("n", tr!(m, "editor-help-players")),
        ("f", tr!(m, "editor-help-figures")),
        ("o", tr!(m, "editor-help-print")),
        ("s a", tr!(m, "editor-help-save")),
        ("Ctrl", tr!(m, "editor-help-ctrl")),
        ("[•]", tr!(m, "editor-help-other-end")),
        ("≈", tr!(m, "editor-help-length")),
    ];
    let room = usize::from(columns(frame)).saturating_sub(KEY_COLUMNS + 1);
    let mut lines = Vec::new();
    for (keys, meaning) in entries {
        for (index, part) in width::wrap(&meaning, room).into_iter().enumerate() {
            let keys = width::fit(if index == 0 { keys } else { "" }, KEY_COLUMNS);
            lines.push(Line::from(vec![Span::styled(keys, theme::KEY), part.into()]));
        }
    }
    let (area, _) = dialog(frame, &tr!(m, "editor-help"), "", lines.len(), 0);
    pager.draw(frame, area, lines);
}

/// The width inside a dialog.
fn columns(frame: &Frame<'_>) -> u16 {
    COLUMNS.min(frame.area().width.saturating_sub(4))
}
