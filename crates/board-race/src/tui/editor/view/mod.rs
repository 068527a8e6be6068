//! Draws the editor: the board between a title and a few lines about it, and any dialog on top.

mod dialogs;
mod hints;

use race_app::editor::{Editor, Notice, Tone, one_line, sign};
use race_core::Field;
use race_core::board::schema::Key;
use race_words as words;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use termio::screen::{theme, widgets};
use termio::{tr, width};

use super::keys::{EditorScreen, Overlay};
use crate::terminal::track::{Geometry, Tile, Token, Track};
pub use dialogs::dialog;

/// Marks the far end of the jump that the cursor is on.
const OTHER_END: Token = Token::marker('•', theme::BLUE);

pub fn draw(frame: &mut Frame<'_>, screen: &EditorScreen) {
    let editor = &screen.editor;
    if let Some(Overlay::Report(report, pager)) = &screen.overlay {
        let [body, keys] =
            frame.area().layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
        let waiting = tr!(editor.messages, "editor-analysing");
        let lines = report.as_ref().unwrap_or(&waiting).lines().map(Line::raw);
        pager.draw(frame, body, lines.collect());
        return frame.render_widget(Paragraph::new(hints::lines(screen, keys.width)), keys);
    }
    let [title, track, field, status, keys] = areas(frame.area());
    draw_title(frame, title, editor);
    draw_track(frame, track, screen);
    frame.render_widget(Paragraph::new(field_lines(editor, field.width)), field);
    frame.render_widget(status_line(screen), status);

    let form = editor.form().filter(|_| screen.overlay.is_none());
    frame.render_widget(Paragraph::new(hints::lines(screen, keys.width)), keys);
    if form.is_some() || matches!(screen.overlay, Some(Overlay::Prompt(_) | Overlay::Help(_))) {
        frame.buffer_mut().set_style(track, theme::FAINT.not_bold());
    }
    match (&screen.overlay, form) {
        (Some(Overlay::Prompt(prompt)), _) => dialogs::prompt(frame, prompt, editor.messages),
        (Some(Overlay::Help(pager)), _) => dialogs::help(frame, pager, editor.messages),
        (_, Some((form, selected))) => dialogs::form(frame, &form, selected, editor),
        (_, None) => {}
    }
}

/// The grid does not depend on what the fields do, so that no edit moves them about.
pub fn geometry(screen: &EditorScreen) -> Geometry {
    let editor = &screen.editor;
    let [_, track, ..] = areas(screen.size.into());
    let finish = editor.document.finish();
    let top = editor.document.draft();
    let columns = top.in_range(top, Key::Columns).map(|columns| columns as u16);
    let widest_jump = widgets::cells(2 * (finish - 1).to_string().len() + 1);
    Geometry::fit(finish, columns, widest_jump, track.as_size())
}

fn areas(screen: Rect) -> [Rect; 5] {
    use Constraint::{Fill, Length};
    screen.layout(&Layout::vertical([Length(1), Fill(1), Length(2), Length(1), Length(2)]))
}

fn draw_title(frame: &mut Frame<'_>, area: Rect, editor: &Editor) {
    let (m, document) = (editor.messages, &editor.document);
    let unsaved = editor.is_unsaved().then(|| format!(" {}", tr!(m, "editor-unsaved")));
    let unsaved = unsaved.unwrap_or_default();
    let mut facts = editor.facts();
    let needed = width::of(&editor.file_name) + width::of(&unsaved) + 2;
    if facts.len() > 2 && needed + width::of(&facts.join(" · ")) > area.width.into() {
        facts.pop();
    }
    let facts = facts.join(" · ");
    let room = usize::from(area.width).saturating_sub(width::of(&facts) + width::of(&unsaved) + 2);
    let file = width::truncate(&editor.file_name, room);
    let name =
        document.draft().text(Key::Name).map(|name| one_line(name.get(m.lang().code()).trim()));
    let name = name.map(|name| width::truncate(&name, room.saturating_sub(width::of(&file) + 2)));
    let name = name.filter(|name| !name.is_empty()).map(|name| name + "  ").unwrap_or_default();

    let spans =
        [Span::styled(name, theme::TITLE), file.into(), Span::styled(unsaved, theme::WARNING)];
    frame.render_widget(Line::from(Vec::from(spans)), area);
    frame.render_widget(Line::raw(facts).right_aligned(), area);
}

fn draw_track(frame: &mut Frame<'_>, area: Rect, screen: &EditorScreen) {
    let editor = &screen.editor;
    let (geometry, document, m) = (geometry(screen), &editor.document, editor.messages);
    let other_end = match &screen.overlay {
        Some(Overlay::PickingTarget(pick, _)) => Some(pick.origin()),
        _ => document.field(editor.cursor.into()).number(Key::Goto),
    };
    let start = document.start() as u16;
    let decks = &editor.review.decks;
    let tile = |number: u16| {
        let draft = document.field(number.into());
        let mut tile =
            Tile::new(number, start..=geometry.finish, &Field::from_draft(draft, decks), m);
        if let Some(problem) = editor.review.problem_at(number) {
            let (sign, tone) = sign(problem);
            let style = style(tone);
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
    frame.render_widget(Track { geometry, tile: Box::new(tile), follow: editor.cursor }, area);
}

/// What the field under the cursor does, and then its problem or else its story.
fn field_lines(editor: &Editor, columns: u16) -> Vec<Line<'static>> {
    let (summary, columns) = (editor.field_summary(), usize::from(columns));
    let does = format!("  {}", summary.does);
    let does = width::truncate(&does, columns.saturating_sub(width::of(&summary.name)));
    let (second, style) = match editor.review.problem_at(editor.cursor) {
        Some(problem) => {
            let (sign, tone) = sign(problem);
            (format!("{sign} {}", words::problem(problem, editor.messages)), style(tone))
        }
        None => (summary.story, Style::new().italic()),
    };
    vec![
        Line::from(vec![Span::styled(summary.name, theme::STRONG), does.into()]),
        Line::styled(width::truncate(&second, columns), style),
    ]
}

fn status_line(screen: &EditorScreen) -> Line<'static> {
    let editor = &screen.editor;
    let span = |Notice { text, tone }| Span::styled(text + "  ", style(tone));
    match (&editor.notice, &screen.overlay) {
        (Some(notice), _) => span(notice.clone()).into(),
        (_, Some(Overlay::PickingTarget(..))) => {
            Line::styled(tr!(editor.messages, "editor-aiming"), theme::TITLE)
        }
        _ => editor.status().into_iter().map(span).collect(),
    }
}

fn style(tone: Tone) -> Style {
    match tone {
        Tone::Faint => theme::FAINT,
        Tone::Plain => theme::STRONG,
        Tone::Good => theme::GOOD,
        Tone::Warning => theme::WARNING,
        Tone::Bad => theme::BAD,
    }
}
