//! How the things that several screens show are styled.

use explorer::rules::{Cell, Entry, Event, Foe, Plan, Visibility};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Padding, Paragraph};
use termio::lang::Messages;
use termio::screen::{theme, widgets};
use termio::width;

use super::hints::Hint;
use crate::words;

pub const HERO: Span<'static> = glyph("@", theme::TITLE.reversed());
pub const THREATENED: Style = theme::BAD.underlined();
pub const VOID: Style = Style::new().fg(theme::PURPLE).bold();
const WEATHER: Style = Style::new().fg(theme::TEAL).bold();

pub const fn glyph(symbol: &'static str, style: Style) -> Span<'static> {
    Span { content: std::borrow::Cow::Borrowed(symbol), style }
}

pub fn cell(cell: Cell) -> Span<'static> {
    let style = match cell {
        Cell::Empty => Style::new(),
        Cell::Obstacle => theme::STRONG,
        Cell::Enemy(Foe::Wanderer | Foe::Wolf) => theme::BAD,
        Cell::Enemy(Foe::Fox) => theme::WARNING,
        Cell::Enemy(Foe::Snake) => WEATHER,
        Cell::Enemy(Foe::Shade) => VOID,
        Cell::Enemy(Foe::Guardian) => VOID.reversed(),
        Cell::Food => theme::GOOD,
        Cell::Treasure => theme::WARNING.reversed(),
        Cell::Void => VOID,
    };
    Span::styled(cell.symbol().to_string(), style)
}

pub fn visibility(visibility: Visibility) -> Span<'static> {
    match visibility {
        Visibility::Visible(seen) => cell(seen),
        Visibility::Remembered(seen) => cell(seen).patch_style(theme::FAINT.not_bold()),
        Visibility::Unknown => Span::raw(" "),
    }
}

/// A journal entry after its turn.
pub fn entry(entry: &Entry, messages: Messages) -> Line<'static> {
    let style = match entry.event {
        event if event.hurts() => theme::BAD,
        Event::Ate { .. }
        | Event::RobbedFox { .. }
        | Event::Toughened { .. }
        | Event::DefeatedEnemy => theme::GOOD,
        Event::RelicWorked { .. } | Event::Rested { .. } => theme::GOOD,
        Event::FoundTreasure { .. }
        | Event::TookRelic { .. }
        | Event::LairRose
        | Event::FoundTracks => theme::WARNING,
        Event::WeatherBegan { .. } | Event::WeatherEnded { .. } => WEATHER,
        _ => theme::STRONG,
    };
    let turn = Span::styled(format!("{:4}  ", entry.turn), theme::FAINT);
    Line::from(vec![turn, Span::styled(words::event(entry.event, messages), style.not_bold())])
}

/// Both names within `columns`; the longer gives way first.
pub fn names(plan: &Plan, columns: usize) -> String {
    let (hero, title) = (plan.hero.as_str(), plan.title.as_str());
    let room = columns.saturating_sub(3);
    let hero = width::truncate(hero, room.saturating_sub(width::of(title)).max(room / 2));
    format!("{hero} · {}", width::truncate(title, room.saturating_sub(width::of(&hero))))
}

/// A label at the left and its value at the right of `columns`.
pub fn label_and_value(label: String, value: Span<'static>, columns: u16) -> Line<'static> {
    let label = width::fit(&label, usize::from(columns).saturating_sub(value.width()));
    Line::from(vec![label.into(), value])
}

/// Words to stand in a frame's edge; nothing if there are none.
pub fn caption(text: &str, style: Style) -> Line<'static> {
    match text {
        "" => Line::default(),
        _ => Line::from(Span::styled(format!(" {text} "), style)),
    }
}

/// A frame for text, which keeps a column clear on each side.
pub fn text_panel(title: &str) -> Block<'static> {
    widgets::panel(title).padding(Padding::horizontal(1))
}

/// Draws the frame, and gives the room inside it.
pub fn draw_panel(frame: &mut Frame<'_>, panel: Block<'_>, area: Rect) -> Rect {
    let inside = panel.inner(area);
    frame.render_widget(panel, area);
    inside
}

/// A dialog of one paragraph above its keys. The keys stay in sight however long the text is.
pub fn notice(frame: &mut Frame<'_>, title: &str, text: &str, hints: &[Hint]) {
    const COLUMNS: u16 = 70;
    let lines = widgets::wrapped(text, COLUMNS, Style::new());
    let area = widgets::dialog(frame, title, COLUMNS, widgets::cells(lines.len() + 2));
    let parts = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).spacing(1);
    let [body, keys] = area.layout(&parts);
    frame.render_widget(Paragraph::new(lines), body);
    frame.render_widget(widgets::key_hints(hints), keys);
}
