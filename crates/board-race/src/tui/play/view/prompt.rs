//! The panel of a question or a choice.

use race_app::session::RoundStep;
use race_words::{Answers, Prompt, PromptBody, after_colon, answer_letter, round_verdict};
use ratatui::Frame;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use termio::screen::{theme, widgets};
use termio::text::printable;
use termio::{tr, width};

use super::Play;
use super::card::{Card, Place};
use crate::tui::play::answers;

/// The width of ` 1 ` and the space after it.
const KEY_WIDTH: u16 = 4;

pub fn draw(play: &Play, prompt: &Prompt, frame: &mut Frame<'_>, place: &Place) {
    let (m, game) = (play.messages, play.session.game());
    let seat = play.session.seat_at_keyboard();
    let name = seat.map(|seat| width::truncate(&printable(game.players()[seat].name()), 20));
    let name = name.unwrap_or_else(|| tr!(m, "round-everybody"));
    let mut keys = if game.is_computers_turn() {
        Line::raw(tr!(m, "play-thinking", name = &name))
    } else {
        let hints = answers::hints(&prompt.body, play.session.round_step(), m);
        widgets::key_hints(
            &hints.iter().map(|(key, does)| (key.as_str(), does.clone())).collect::<Vec<_>>(),
        )
    };
    keys.spans.insert(0, Span::raw(" "));
    keys.push_span(" ");
    let title = format!("{name}: {}", prompt.title);
    let color = seat.map(|seat| play.tokens[seat].color).unwrap_or_default();
    let card = Card { title, color, keys, pager: &play.panel.pager };
    card.draw(frame, place, |columns| lines(play, prompt, columns));
}

fn lines(play: &Play, prompt: &Prompt, columns: u16) -> Vec<Line<'static>> {
    let wrap = |text: &str, style: Style| widgets::wrapped(text, columns, style);
    let mut parts: Vec<_> = prompt.story.iter().map(|story| wrap(story, Style::new())).collect();
    match &prompt.body {
        PromptBody::Choice(options) => {
            let mut lines = Vec::new();
            for (index, option) in options.iter().enumerate() {
                let advice =
                    (play.panel.advice == Some(index)).then(|| tr!(play.messages, "play-advised"));
                let mut texts = vec![
                    (option.name.as_deref(), theme::STRONG),
                    (Some(option.effect.as_str()), Style::new()),
                ];
                texts.extend(option.odds.iter().map(|odds| (Some(odds.as_str()), Style::new())));
                texts.push((advice.as_deref(), theme::GOOD));
                lines.extend(item(index + 1, &texts, columns));
            }
            parts.push(lines);
        }
        PromptBody::Question { ask, stakes, answers } => {
            parts.push(wrap(ask, theme::STRONG));
            let verdict = round_verdict(play.session.game(), play.messages);
            parts.push(match answers {
                Answers::Revealed(_) if !verdict.is_empty() => Vec::new(),
                Answers::Typed if play.session.round_step() == Some(RoundStep::Reveal) => {
                    Vec::new()
                }
                Answers::Listed(answers) => (answers.iter().enumerate())
                    .flat_map(|(index, answer)| {
                        item(answer_letter(index), &[(Some(answer), Style::new())], columns)
                    })
                    .collect(),
                Answers::Hidden => wrap(&tr!(play.messages, "play-answer-aloud"), Style::new()),
                Answers::Revealed(answer) => wrap(
                    &tr!(play.messages, "answer-is", answer = after_colon(answer)),
                    theme::GOOD,
                ),
                Answers::Typed if play.session.game().is_computers_turn() => Vec::new(),
                Answers::Typed => [
                    wrap(&tr!(play.messages, "play-type-answer"), Style::new()),
                    wrap(&format!("› {}_", play.panel.typed), theme::STRONG),
                ]
                .concat(),
                Answers::Missed { typed, answer } => [
                    wrap(&tr!(play.messages, "answer-typed", typed = typed), theme::BAD),
                    wrap(
                        &tr!(play.messages, "answer-is", answer = after_colon(answer)),
                        theme::GOOD,
                    ),
                ]
                .concat(),
                Answers::Task => Vec::new(),
            });
            let styles = [theme::GOOD].into_iter().chain(std::iter::repeat(Style::new()));
            parts.push(
                verdict.iter().zip(styles).flat_map(|(line, style)| wrap(line, style)).collect(),
            );
            parts.extend((!stakes.is_empty()).then(|| wrap(stakes, theme::FAINT)));
        }
    }
    parts.retain(|lines| !lines.is_empty());
    parts.join(&Line::default())
}

/// A key, and to its right the texts that are there, one below another.
fn item(
    key: impl std::fmt::Display,
    texts: &[(Option<&str>, Style)],
    columns: u16,
) -> Vec<Line<'static>> {
    let mut lead = Span::styled(format!(" {key} "), theme::KEY.reversed());
    let mut lines = Vec::new();
    for (text, style) in texts.iter().filter_map(|&(text, style)| Some((text?, style))) {
        for line in width::wrap(text, columns.saturating_sub(KEY_WIDTH).into()) {
            let lead = std::mem::replace(&mut lead, Span::raw("   "));
            lines.push(Line::from(vec![lead, Span::raw(" "), Span::styled(line, style)]));
        }
    }
    lines
}
