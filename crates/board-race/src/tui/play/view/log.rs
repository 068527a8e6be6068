//! The last throws in words, with the stories and cards standing out.

use race_core::{DiceMode, Waiting};
use race_words::{self as words, Passage, Quote};
use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use termio::screen::{theme, widgets};
use termio::{tr, width};

use super::{Play, Shown};
use crate::terminal::track::tone_color;

pub(super) struct Log<'a> {
    play: &'a Play,
    /// The last throw and the notice, which have to be read whole.
    latest: Vec<Line<'static>>,
}

impl<'a> Log<'a> {
    /// Stories get lines of their own if that still fits in `room`.
    pub fn new(play: &'a Play, shown: &Shown<'_>, room: Size) -> Self {
        let (m, game) = (play.messages, play.session.game());
        let wrap = |text: &str, style: Style| widgets::wrapped(text, room.width, style);
        let wanted = words::card_numbers(game, m).or_else(|| die_wanted(play));
        let notice: Vec<_> =
            play.notice.iter().chain(&wanted).flat_map(|text| wrap(text, theme::WARNING)).collect();
        let mut latest = match game.history().next_back() {
            None => wrap(&words::opening(game.board(), m), Style::new()),
            // Judged by the whole throw, so that the layout does not change while it is shown.
            Some(events) => {
                let whole = set_apart(&words::passages(game, &events, m), room.width);
                if whole.len() + notice.len() <= room.height.into() {
                    set_apart(&shown.passages, room.width)
                } else {
                    run_in(&shown.passages, room.width)
                }
            }
        };
        latest.extend(notice);
        Self { play, latest }
    }

    pub fn latest_height(&self) -> usize {
        self.latest.len()
    }

    pub fn draw(self, frame: &mut Frame<'_>, area: Rect) {
        let (m, game) = (self.play.messages, self.play.session.game());
        let (mut lines, height) = (self.latest, usize::from(area.height));
        if lines.len() > height && height > 0 {
            // The beginning says who threw what, and the end how things stand.
            let middle = height / 2..lines.len() - (height - 1 - height / 2);
            lines.splice(middle, [Line::styled(tr!(m, "log-cut"), theme::KEY)]);
        }
        for events in game.history().rev().skip(1).take(height) {
            let older = widgets::wrapped(&words::story(game, &events, m), area.width, theme::FAINT);
            if lines.len() + older.len() > height {
                break;
            }
            lines.splice(..0, older);
        }
        frame.render_widget(Paragraph::new(lines), area);
    }
}

/// Asks for the next of several real dice, and shows those that have been typed.
fn die_wanted(play: &Play) -> Option<String> {
    let (m, game, typed) = (play.messages, play.session.game(), play.entry.pips());
    let dice = game.board().rules().dice();
    let is_typed = game.dice_mode() == DiceMode::Manual && !game.is_computers_turn();
    if !is_typed || dice == 1 || game.waiting_for() != Some(Waiting::Throw) {
        return None;
    }
    let places = words::dice_places(typed, dice);
    Some(if play.animation.is_some() {
        // The line keeps its room, so that the layout does not jump.
        String::new()
    } else if play.entry.is_complete(dice) {
        tr!(m, "play-confirm-dice", places = places)
    } else {
        let die = typed.len() + usize::from(!play.entry.last_is_open());
        tr!(m, "play-ask-die", die = die, dice = dice, places = places)
    })
}

/// A throw with each story and card on lines of its own, behind a bar.
pub fn set_apart(passages: &[Passage], columns: u16) -> Vec<Line<'static>> {
    let groups = passages.chunk_by(|first, second| first.quote.is_none() && second.quote.is_none());
    let lines = |group: &[Passage]| {
        let Some(quote) = &group[0].quote else { return run_in(group, columns) };
        let bar = Span::styled("┃ ", Style::new().fg(tone_color(quote.tone)));
        let mut lines = run_in(group, columns.saturating_sub(2));
        lines.iter_mut().for_each(|line| line.spans.insert(0, bar.clone()));
        lines
    };
    groups.flat_map(lines).collect()
}

/// A throw as one paragraph.
fn run_in(passages: &[Passage], columns: u16) -> Vec<Line<'static>> {
    let pieces = passages.iter().flat_map(|passage| match &passage.quote {
        // Only the sentence tells of a picture.
        Some(Quote { title, text, tone, picture: None }) => {
            let style = theme::STRONG.fg(tone_color(*tone));
            let title = Span::styled(format!("[{title}]"), style.reversed());
            vec![title, Span::styled(words::sentences([Some(text.clone())]), style)]
        }
        _ => vec![Span::raw(passage.sentence.clone())],
    });
    wrap_styled(&pieces.collect::<Vec<_>>(), columns)
}

/// Wraps pieces of text, and keeps the style of each. A piece of several lines shares none of them.
fn wrap_styled(pieces: &[Span<'_>], columns: u16) -> Vec<Line<'static>> {
    let (mut text, mut ranges) = (String::new(), Vec::new());
    let has_lines =
        |index: usize| pieces.get(index).is_some_and(|piece| piece.content.contains('\n'));
    for (index, piece) in pieces.iter().enumerate() {
        let start = text.len();
        text += &piece.content;
        ranges
            .extend([(start..text.len(), piece.style), (text.len()..text.len() + 1, Style::new())]);
        text.push(if has_lines(index) || has_lines(index + 1) { '\n' } else { ' ' });
    }
    let mut end = 0;
    let styled = |line: String| {
        // Wrapping changes only spaces, so each line's words are found after the line before.
        let (indent, words) = line.split_at(line.len() - line.trim_start().len());
        let start = end + text[end..].find(words).unwrap_or_default();
        end = start + words.len();
        let part = |(range, style): &(std::ops::Range<usize>, Style)| {
            let part = text.get(range.start.max(start)..range.end.min(end))?;
            Some(Span::styled(part.to_owned(), *style))
        };
        [Span::raw(indent.to_owned())].into_iter().chain(ranges.iter().filter_map(part)).collect()
    };
    let lines = width::wrap(text.trim_end(), columns.into());
    lines.into_iter().filter(|_| !pieces.is_empty()).map(styled).collect()
}
