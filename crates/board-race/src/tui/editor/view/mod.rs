//! Draws the editor: the board between a title and a few lines about it, and any dialog on top.

mod dialogs;
mod hints;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use termio::lang::Messages;
use termio::screen::{theme, widgets};
use termio::{tr, width};

use super::forms;
use super::review::Length;
use super::state::{Editor, Overlay};
use crate::terminal::track::{Geometry, Tile, Token, Track};
pub use dialogs::dialog;
use race_core::Field;
use race_core::board::schema::Key;
use race_draw::MAX_FIELDS;
use race_words as words;

/// Marks the far end of the jump that the cursor is on.
const OTHER_END: Token = Token::marker('•', theme::BLUE);

pub fn draw(frame: &mut Frame<'_>, editor: &Editor) {
    if let Some(Overlay::Report(report, pager)) = &editor.overlay {
        let [body, keys] =
            frame.area().layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
        let waiting = tr!(editor.messages, "editor-analysing");
        pager.draw(
            frame,
            body,
            report.as_ref().unwrap_or(&waiting).lines().map(Line::raw).collect(),
        );
        return frame.render_widget(Paragraph::new(hints::lines(editor, None, keys.width)), keys);
    }
    let [title, track, field, status, keys] = areas(frame.area());
    draw_title(frame, title, editor);
    draw_track(frame, track, editor);
    frame.render_widget(Paragraph::new(field_lines(editor, field.width)), field);
    frame.render_widget(status_line(editor), status);

    let page = editor.pages.last().map(|(page, picker)| (editor.form(page), *picker));
    let form = page.as_ref().filter(|_| editor.overlay.is_none());
    let row = form.and_then(|(form, picker)| form.rows.get(picker.selected).or(form.rows.last()));
    frame.render_widget(Paragraph::new(hints::lines(editor, row, keys.width)), keys);
    if form.is_some() || matches!(editor.overlay, Some(Overlay::Prompt(_) | Overlay::Help(_))) {
        frame.buffer_mut().set_style(track, theme::FAINT.not_bold());
    }
    match (&editor.overlay, form) {
        (Some(Overlay::Prompt(prompt)), _) => dialogs::prompt(frame, prompt, editor.messages),
        (Some(Overlay::Help(pager)), _) => dialogs::help(frame, pager, editor.messages),
        (_, Some((form, picker))) => dialogs::form(frame, form, *picker, editor),
        (_, None) => {}
    }
}

/// The grid does not depend on what the fields do, so that no edit moves them about.
pub fn geometry(editor: &Editor) -> Geometry {
    let [_, track, ..] = areas(editor.size.into());
    let finish = editor.document.finish();
    let top = editor.document.settings();
    let columns = top.in_range(top, Key::Columns);
    let jump = 2 * (finish - 1).to_string().len() + 1;
    Geometry::fit(finish, columns.map(|it| it as u16), widgets::cells(jump), track.as_size())
}

fn areas(screen: Rect) -> [Rect; 5] {
    use Constraint::{Fill, Length};
    screen.layout(&Layout::vertical([Length(1), Fill(1), Length(2), Length(1), Length(2)]))
}

fn draw_title(frame: &mut Frame<'_>, area: Rect, editor: &Editor) {
    let (m, document) = (editor.messages, &editor.document);
    let size = tr!(m, "editor-size", fields = document.finish());
    let unsaved = editor.is_unsaved().then(|| format!(" {}", tr!(m, "editor-unsaved")));
    let unsaved = unsaved.unwrap_or_default();
    let mut facts = [vec![size], length_facts(editor.length, m)].concat();
    let needed = width::of(&editor.file_name) + width::of(&unsaved) + 2;
    if facts.len() > 2 && needed + width::of(&facts.join(" · ")) > area.width.into() {
        facts.pop();
    }
    let facts = facts.join(" · ");
    let room = usize::from(area.width).saturating_sub(width::of(&facts) + width::of(&unsaved) + 2);
    let file = width::truncate(&editor.file_name, room);
    let name = document.settings().text(Key::Name).map(|name| words::text(name, m));
    let name = name.map(|name| width::truncate(&name, room.saturating_sub(width::of(&file) + 2)));
    let name = name.filter(|name| !name.is_empty()).map(|name| name + "  ").unwrap_or_default();

    let spans =
        [Span::styled(name, theme::TITLE), file.into(), Span::styled(unsaved, theme::WARNING)];
    frame.render_widget(Line::from_iter(spans), area);
    frame.render_widget(Line::raw(facts).right_aligned(), area);
}

/// The minutes, and then the turns, which are the first to go if there is no room.
fn length_facts(length: Length, m: Messages) -> Vec<String> {
    match length {
        Length::Unknown => Vec::new(),
        Length::Known { turns, minutes, players } if turns < 1e6 => {
            let minutes = minutes.map(|minutes| {
                tr!(m, "editor-minutes", players = players, minutes = minutes.round().max(1.0))
            });
            let turns = tr!(m, "editor-length", turns = m.decimal(turns, 1));
            minutes.into_iter().chain([turns]).collect()
        }
        Length::Known { .. } => vec![tr!(m, "editor-endless")],
        Length::TooComplex => vec![tr!(m, "editor-too-complex")],
    }
}

fn draw_track(frame: &mut Frame<'_>, area: Rect, editor: &Editor) {
    let (geometry, document, m) = (geometry(editor), &editor.document, editor.messages);
    let other_end = match &editor.overlay {
        Some(Overlay::PickingTarget(pick, _)) => Some(pick.origin()),
        _ => document.field(editor.cursor.into()).number(Key::Goto),
    };
    let start = document.start() as u16;
    let decks = &editor.review.decks;
    let tile = |number: u16| {
        let draft = document.field(number.into());
        let mut tile =
            Tile::new(number, start..=geometry.finish, &Field::from_draft(&draft, decks), m);
        if let Some(problem) = editor.review.problem_at(number) {
            let (sign, style) = forms::sign(problem);
            // Half a mark would mislead.
            let fits =
                width::of(&format!("{number}{sign}{}", tile.mark)) <= geometry.tile.width.into();
            (tile.mark, tile.style) = (sign.to_owned() + if fits { &tile.mark } else { "" }, style);
        }
        tile.selected = number == editor.cursor;
        tile.pawns
            .extend((other_end == Some(number.into()) && !tile.selected).then_some(OTHER_END));
        tile
    };
    frame.render_widget(Track { geometry, tile, follow: editor.cursor }, area);
}

/// What the field under the cursor does, and then its problem or else its story.
fn field_lines(editor: &Editor, columns: u16) -> Vec<Line<'static>> {
    let (m, number, columns) = (editor.messages, i64::from(editor.cursor), usize::from(columns));
    let draft = editor.document.field(number);
    let [label, story] = [Key::Label, Key::Text].map(|key| Some(words::text(draft.text(key)?, m)));
    let field = Field::from_draft(&draft, &[]);
    let properties = words::properties(&field, m);
    let is_plain = properties.is_empty() && !editor.document.is_end(number);
    let does =
        forms::describe_effect(&draft, m).or_else(|| is_plain.then(|| tr!(m, "effect-none")));
    let name = forms::field_name(number, &editor.document, m);
    let summary = format!("  {}", words::sentences([label, does, Some(properties)]));
    let summary = width::truncate(&summary, columns.saturating_sub(width::of(&name)));
    let (second, style) = match editor.review.problem_at(editor.cursor) {
        Some(problem) => {
            let (sign, style) = forms::sign(problem);
            (format!("{sign} {}", words::problem(problem, m)), style)
        }
        None => (story.unwrap_or_default(), Style::new().italic()),
    };
    vec![
        Line::from_iter([Span::styled(name, theme::STRONG), summary.into()]),
        Line::styled(width::truncate(&second, columns), style),
    ]
}

fn status_line(editor: &Editor) -> Line<'static> {
    let (m, review) = (editor.messages, &editor.review);
    if let Some((notice, style)) = &editor.notice {
        return Line::styled(notice.clone(), *style);
    }
    if matches!(editor.overlay, Some(Overlay::PickingTarget(..))) {
        return Line::styled(tr!(m, "editor-aiming"), theme::TITLE);
    }
    let (errors, warnings) = (review.errors, review.problems.len() - review.errors);
    let parts = [
        (review.revision == 0).then(|| (tr!(m, "editor-checking"), theme::FAINT)),
        (errors > 0).then(|| (tr!(m, "editor-errors", count = errors), theme::BAD)),
        (warnings > 0).then(|| (tr!(m, "editor-warnings", count = warnings), theme::WARNING)),
        (review.board.is_some() && warnings == 0).then(|| (tr!(m, "editor-fine"), theme::GOOD)),
        (editor.document.finish() > MAX_FIELDS)
            .then(|| (tr!(m, "editor-unprintable", limit = MAX_FIELDS), theme::WARNING)),
    ];
    parts.into_iter().flatten().map(|(part, style)| Span::styled(part + "  ", style)).collect()
}
