//! What fields, cards and options do, as instructions. None of them gives away an answer.

use termio::lang::Messages;
use termio::tr;

use super::board::either;
use super::{given_text, multiline, sentences, shape};
use race_core::board::color::Color;
use race_core::board::deck::Deck;
use race_core::board::question::Consequences;
use race_core::{Action, Card, Choice, Draw, Effect, Field, Movement, Rival};

/// `Go to field 14. Go again.`
pub fn effect(effect: &Effect, messages: Messages) -> String {
    match effect {
        Effect::Act(act) => action(*act, messages),
        Effect::Hold => tr!(messages, "effect-hold"),
        Effect::Chance(_) => tr!(messages, "effect-chance"),
        Effect::Ask(question) => {
            let is_task = question.answer().is_none();
            let instruction =
                if is_task { tr!(messages, "effect-task") } else { tr!(messages, "effect-ask") };
            sentences([Some(instruction), Some(stakes(&question.consequences, is_task, messages))])
        }
        Effect::Draw(drawn) => draw(drawn, messages),
        Effect::Choose(options) => {
            let numbered = |(choice, number): (&Choice, usize)| {
                Some(format!("({number}) {}", option(choice, messages)))
            };
            let options = sentences(options.iter().zip(1..).map(numbered));
            tr!(messages, "effect-choose", options = options)
        }
    }
}

pub fn action(action: Action, messages: Messages) -> String {
    let Action { movement, skip, again } = action;
    let movement = movement.map(|movement| match movement {
        Movement::Goto(0) => tr!(messages, "effect-goto-start"),
        Movement::Goto(field) => tr!(messages, "effect-goto", field = field),
        Movement::Move(0) => tr!(messages, "effect-none"),
        Movement::Move(steps @ 1..) => tr!(messages, "effect-forward", steps = steps),
        Movement::Move(steps) => tr!(messages, "effect-back", steps = -steps),
        Movement::Repeat => tr!(messages, "effect-repeat"),
        Movement::Swap(Rival::Leader) => tr!(messages, "effect-swap-leader"),
        Movement::Swap(Rival::Last) => tr!(messages, "effect-swap-last"),
        Movement::Back => tr!(messages, "effect-return"),
        Movement::Next(colors) => {
            let names = colors.iter().map(|each| color(each, messages));
            let then = |first, next| tr!(messages, "list-then", first = first, next = next);
            tr!(messages, "effect-next", colors = names.reduce(then).unwrap_or_default())
        }
    });
    let skip = (skip > 0).then(|| tr!(messages, "effect-skip", turns = skip));
    let sentences = sentences([movement, skip, again.then(|| tr!(messages, "effect-again"))]);
    if sentences.is_empty() { tr!(messages, "effect-none") } else { sentences }
}

/// What a field's `stop` and `until` do. It is empty without them.
pub fn properties(field: &Field, messages: Messages) -> String {
    let Field { stop, until, .. } = field;
    let until = (!until.is_empty())
        .then(|| tr!(messages, "effect-until", totals = either(until, messages)));
    sentences([stop.then(|| tr!(messages, "effect-stop")), until])
}

/// `red ♥`
pub fn color(color: Color, messages: Messages) -> String {
    let name = match color {
        Color::Red => tr!(messages, "color-red"),
        Color::Orange => tr!(messages, "color-orange"),
        Color::Yellow => tr!(messages, "color-yellow"),
        Color::Green => tr!(messages, "color-green"),
        Color::Blue => tr!(messages, "color-blue"),
        Color::Purple => tr!(messages, "color-purple"),
        Color::Pink => tr!(messages, "color-pink"),
        Color::Brown => tr!(messages, "color-brown"),
    };
    format!("{name} {}", shape(color))
}

/// A card's story, then what it does or asks.
pub fn card(card: &Card, messages: Messages) -> String {
    let story = card.text().map(|story| multiline(story, messages));
    let Some(question) = card.question() else {
        return sentences([story, Some(action(card.action(), messages))]);
    };
    let stakes = stakes(&question.consequences, question.answer().is_none(), messages);
    sentences([story, Some(crate::ask(question, messages)), Some(stakes)])
}

/// An option's text, then what it does.
pub fn option(choice: &Choice, messages: Messages) -> String {
    let name = choice.text().map(|name| multiline(name, messages));
    sentences([name, Some(option_effect(choice, messages))])
}

pub(super) fn option_effect(choice: &Choice, messages: Messages) -> String {
    choice.effect().map_or_else(|| tr!(messages, "effect-stay"), |chosen| effect(chosen, messages))
}

/// What a right answer does, unless that is nothing, and what a wrong one does.
pub fn stakes(consequences: &Consequences, is_task: bool, messages: Messages) -> String {
    let does = |is_right: bool| {
        let does = Some(consequences.action(is_right)).filter(|does| *does != Action::default());
        Some(consequence(action(does?, messages), is_task, is_right, messages))
    };
    sentences([does(true), does(false)])
}

/// `If wrong: Miss a turn.`
pub fn consequence(does: String, is_task: bool, is_right: bool, messages: Messages) -> String {
    match (is_task, is_right) {
        (false, true) => tr!(messages, "effect-if-right", action = does),
        (false, false) => tr!(messages, "effect-if-wrong", action = does),
        (true, true) => tr!(messages, "effect-if-done", action = does),
        (true, false) => tr!(messages, "effect-if-not-done", action = does),
    }
}

/// Its label, or else its name in the file.
pub fn deck_name(deck: &Deck, messages: Messages) -> String {
    given_text(deck.label.as_ref(), messages).unwrap_or_else(|| termio::text::printable(&deck.name))
}

/// The stakes are given if all the cards that ask have the same.
fn draw(Draw { deck, consequences }: &Draw, messages: Messages) -> String {
    let instruction = tr!(messages, "effect-draw", deck = deck_name(deck, messages));
    let cards = deck.groups.iter().map(|group| &deck.cards[group.first]);
    let mut asking =
        cards.filter_map(|card| Some((card.question()?, card.answer_actions(consequences))));
    let shared = asking.next().filter(|(_, first)| asking.all(|(_, other)| other == *first));
    let stakes = shared.map(|(question, _)| {
        let mut questions = deck.cards.iter().filter_map(Card::question);
        let is_task = questions.all(|question| question.answer().is_none());
        stakes(&question.consequences.or(consequences), is_task, messages)
    });
    sentences([Some(instruction), stakes])
}
