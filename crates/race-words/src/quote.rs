//! The moments of a throw that deserve to stand out: stories, cards and verdicts on answers.

use termio::lang::Messages;
use termio::text::printable;
use termio::{direction, tr, width};

use super::effect::option_effect;
use super::prompt::deck_label;
use super::{Mark, Tone, action, after_colon, given_multiline, multiline, sentences, text};
use race_core::board::picture::Picture;
use race_core::{Board, Card, Choice, Event, Field, Game, Source};

/// A verdict recalls so many columns of its question.
const RECALLED: usize = 70;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Quote {
    pub title: String,
    pub text: String,
    pub tone: Tone,
    pub picture: Option<Picture>,
}

pub(super) fn of(game: &Game, event: Event, m: Messages) -> Option<Quote> {
    let board = game.board();
    let name = |seat: usize| printable(game.players()[seat].name());
    if let Event::Answered { seat, source, right } = event {
        verdict(board, &name(seat), source, right, m)
    } else if let Event::Dealt { seat, source } = event {
        // In place of the dice, a card is the throw itself, and stands out only for its story or its picture.
        let quote = card(board, source, m)?;
        match source.field {
            Some(_) => Some(quote),
            None if board.card(source)?.text().is_none() && quote.picture.is_none() => None,
            None => Some(Quote { title: name(seat), ..quote }),
        }
    } else if let Event::Arrived { field: number, .. } = event {
        let field = board.field(number)?;
        let label = field.label().map(|label| text(label, m));
        let picture = field.picture.as_deref().cloned();
        Some(Quote {
            title: label.unwrap_or_else(|| tr!(m, "field-title", field = number)),
            text: given_multiline(field.text(), m).or(picture.as_ref().map(|_| String::new()))?,
            picture,
            tone: Mark::of_landing(field, number).first().map_or(Tone::Neutral, |mark| mark.tone()),
        })
    } else {
        None
    }
}

fn card(board: &Board, source: Source, m: Messages) -> Option<Quote> {
    let card = board.card(source).filter(|card| card.question().is_none())?;
    let title = deck_label(board, source, m).unwrap_or_else(|| tr!(m, "card-title"));
    Some(Quote {
        title,
        text: card_face(card, m),
        tone: Tone::Luck,
        picture: card.picture.as_deref().cloned(),
    })
}

/// Whether the player was right; then the question, its answer and explanation, and the story of what follows.
pub(super) fn verdict(
    board: &Board,
    name: &str,
    source: Source,
    right: bool,
    m: Messages,
) -> Option<Quote> {
    let question = board.question(source)?;
    let title = match (question.answer(), right) {
        (Some(_), true) => tr!(m, "event-right", name = name),
        (Some(_), false) => tr!(m, "event-wrong", name = name),
        (None, true) => tr!(m, "event-done", name = name),
        (None, false) => tr!(m, "event-not-done", name = name),
    };
    // Cutting it would take off the end of an isolate.
    let ask = multiline(question.ask(), m).replace(direction::is_mark, "");
    let ask = m.isolate(width::truncate(&ask, RECALLED));
    let answer = question.answer().map(|answer| after_colon(&multiline(answer, m)));
    let answer = answer.map(|answer| tr!(m, "answer-is", answer = answer));
    let explanation = given_multiline(question.explanation(), m);
    let consequences = board.consequences(source);
    let story = given_multiline(consequences.given(right).and_then(|given| given.text.as_ref()), m);
    let tone = if right { Tone::Good } else { Tone::Bad };
    let picture = question.picture.as_deref().cloned();
    Some(Quote { title, text: sentences([Some(ask), answer, explanation, story]), tone, picture })
}

/// A field's label and story, within a paragraph.
pub(super) fn field_story(field: &Field, m: Messages) -> Option<String> {
    match [field.label().map(|label| text(label, m)), given_multiline(field.text(), m)] {
        [Some(label), Some(story)] => Some(format!("[{label}] {}", after_colon(&story))),
        [Some(label), None] if super::ends_in_word(&label) => Some(label + "!"),
        [label, story] => label.or(story),
    }
}

/// A card's story, or else what it does.
pub(super) fn card_face(card: &Card, m: Messages) -> String {
    card.text().map_or_else(|| action(card.action(), m), |story| multiline(story, m))
}

/// An option's text, or else what it does.
pub(super) fn option_name(choice: &Choice, m: Messages) -> String {
    choice.text().map_or_else(|| option_effect(choice, m), |name| multiline(name, m))
}
