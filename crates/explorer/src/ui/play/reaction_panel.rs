//! The panel of a reaction test. Nothing in it moves during the wait, so the first change that
//! the eye catches is the signal.

use std::time::{Duration, Instant};

use explorer::rules::{Answer, Expedition, Reaction, Round, Stage, Test};
use ratatui::Frame;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use termio::lang::Messages;
use termio::screen::{theme, widgets};
use termio::tr;

use super::scenes;
use crate::ui::{big_text, style};
use crate::words;

/// The rounds, a scene, a gap and six lines of words.
const ROWS: u16 = 13;
/// The most that the signal covers, so that it is quick to send and to paint in any window.
const SIGNAL_AREA: (Constraint, Constraint) = (Constraint::Length(78), Constraint::Length(15));

#[derive(Debug)]
pub struct ReactionPanel {
    pub reaction: Reaction,
    /// Kept here, since the expedition has moved on while the verdict is shown.
    test: Test,
    follows_false_start: bool,
}

impl ReactionPanel {
    /// `None` if no test is due.
    pub fn begin(expedition: &mut Expedition, now: Instant) -> Option<Self> {
        let test = expedition.test()?;
        Some(Self { reaction: expedition.attempt(now)?, test, follows_false_start: false })
    }

    pub fn after_false_start(self) -> Self {
        Self { follows_false_start: true, ..self }
    }

    pub fn draw(
        &self,
        frame: &mut Frame<'_>,
        area: Rect,
        expedition: &Expedition,
        messages: Messages,
    ) {
        let title = match self.test {
            Test::Fight(round) => tr!(messages, "duel-fight", round = round as u8),
            Test::Void => tr!(messages, "duel-void"),
        };
        let health = format!("{} {}", tr!(messages, "health"), expedition.health());
        let panel = widgets::panel(&title)
            .border_style(Style::new().fg(theme::RED))
            .title(style::caption(&health, theme::STRONG.fg(Color::Reset)).right_aligned());
        let area = style::inside(frame, panel, area);
        let (answer, words) = match self.reaction.stage() {
            Stage::Signal { .. } => return draw_signal(frame, area, messages),
            Stage::Verdict { answer, taken, .. } => {
                (Some(answer), self.verdict(answer, taken, expedition, messages))
            }
            stage => (None, self.prompt(stage, messages)),
        };
        let mut lines = vec![self.rounds(answer)];
        lines.extend(scenes::lines(self.test, answer));
        lines.push(Line::default());
        lines.extend(words);
        frame.render_widget(
            Paragraph::new(lines).centered(),
            area.centered_vertically(Constraint::Length(ROWS)),
        );
    }

    /// The rounds won, lost and to come.
    fn rounds(&self, answer: Option<Answer>) -> Line<'static> {
        let Test::Fight(now) = self.test else { return Line::default() };
        let pip = |round: Round| match answer {
            _ if round < now => Span::styled(" ● ", theme::GOOD),
            _ if round > now => Span::styled(" · ", theme::FAINT),
            None => Span::styled(" ○ ", theme::STRONG),
            Some(Answer::InTime(_)) => Span::styled(" ● ", theme::GOOD),
            Some(Answer::TooSlow) => Span::styled(" × ", theme::BAD),
        };
        Round::ALL.map(pip).into_iter().collect()
    }

    fn prompt(&self, stage: Stage, messages: Messages) -> Vec<Line<'static>> {
        let call = match stage {
            Stage::Wait { .. } => Line::styled(tr!(messages, "duel-wait"), theme::STRONG),
            _ if self.follows_false_start => {
                Line::styled(tr!(messages, "duel-false-start"), theme::WARNING)
            }
            _ => Line::styled(tr!(messages, "duel-ready"), theme::WARNING),
        };
        let (limit, damage) = (self.reaction.limit().as_millis(), self.test.damage());
        vec![
            call,
            Line::default(),
            tr!(messages, "duel-how").into(),
            tr!(messages, "duel-stakes", limit = limit, damage = damage).into(),
        ]
    }

    fn verdict(
        &self,
        answer: Answer,
        taken: Option<Duration>,
        expedition: &Expedition,
        messages: Messages,
    ) -> Vec<Line<'static>> {
        let millis = taken.map(|taken| taken.as_millis());
        let (time, result, style) = match answer {
            Answer::InTime(taken) => (
                format!("{} ms", taken.as_millis()),
                words::success(self.test, messages),
                theme::GOOD,
            ),
            Answer::TooSlow => {
                let time = match millis {
                    Some(millis) => tr!(messages, "duel-late", millis = millis),
                    None => tr!(messages, "duel-slow"),
                };
                (time, words::failure(self.test, self.test.damage(), messages), theme::BAD)
            }
        };
        let choice = match (expedition.outcome(), expedition.test(), self.test, answer) {
            (Some(outcome), ..) => words::headline(outcome, messages),
            (None, None, Test::Fight(_), Answer::InTime(_)) => tr!(messages, "defeated-enemy"),
            (None, None, Test::Fight(_), Answer::TooSlow) => tr!(messages, "duel-outlived"),
            _ => String::new(),
        };
        let hint = expedition.outcome().is_none().then(|| tr!(messages, "duel-hands-off"));
        vec![
            style::caption(&time, style.reversed()),
            Line::default(),
            Line::styled(result, style),
            Line::styled(choice, theme::STRONG),
            Line::default(),
            Line::styled(hint.unwrap_or_default(), theme::FAINT),
        ]
    }
}

fn draw_signal(frame: &mut Frame<'_>, area: Rect, messages: Messages) {
    let signal = tr!(messages, "signal");
    let mut lines = big_text::large(&signal).to_vec();
    lines.extend([Line::default(), Line::from(signal).centered()]);
    let middle = area.centered_vertically(Constraint::Length(widgets::cells(lines.len())));
    frame.buffer_mut().set_style(
        area.centered(SIGNAL_AREA.0, SIGNAL_AREA.1),
        Style::new().fg(theme::AMBER).reversed().bold(),
    );
    frame.render_widget(Paragraph::new(lines), middle);
}
