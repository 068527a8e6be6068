//! The question or the choice that a game waits for, in words.

use termio::lang::Messages;
use termio::tr;

use super::effect::option_effect;
use super::{action, after_colon, card_sign, deck_name, given_multiline, multiline};
use super::{pips_wanted, sentences, stakes, text};
use race_core::board::deck::deck_size;
use race_core::{Board, Card, Choice, DiceMode, Effect, Game, Source, Waiting};

/// Longer lists of cards would crowd out the game.
const MAX_NUMBERED: usize = 24;
const MAX_ODDS: usize = 6;

/// It holds no answer that the players may not see yet.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Prompt {
    /// The label of the deck or the field, or else `Question`, `Task` or `Choice`.
    pub title: String,
    /// The story of the card that asks, or else of the field.
    pub story: Option<String>,
    pub body: PromptBody,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PromptBody {
    Choice(Vec<OptionWords>),
    /// With what a right and a wrong answer do, which may be empty.
    Question {
        ask: String,
        stakes: String,
        answers: Answers,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OptionWords {
    pub name: Option<String>,
    pub effect: String,
    /// If it draws from a few cards: what each does and how likely it is, in their order.
    pub odds: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answers {
    /// Multiple choice, in the order to show.
    Listed(Vec<String>),
    /// The players answer aloud, and then ask to see the answer.
    Hidden,
    Revealed(String),
    /// The player is to type the answer.
    Typed,
    /// What was typed is not the answer. The players may still count it as right.
    Missed {
        typed: String,
        answer: String,
    },
    /// There is none: it is done or not.
    Task,
}

/// The letter of a listed answer, counted from 0.
pub fn answer_letter(index: usize) -> char {
    char::from(b'A' + index as u8)
}

/// The listed answer that a letter names. Its number does too, unless an answer has a digit in it:
/// then a typed `2` could be meant as the answer itself.
pub fn picked_answer(answers: &[String], typed: &str) -> Option<usize> {
    let takes_numbers = !answers.iter().any(|answer| answer.contains(char::is_numeric));
    let typed = typed.trim_matches(['(', ')', '.']).to_uppercase();
    (0..answers.len()).find(|&index| {
        typed.parse() == Ok(answer_letter(index))
            || (takes_numbers && typed.parse() == Ok(index + 1))
    })
}

/// `[3] [_]`: a place for each real die, with the pips that have been typed so far.
pub fn dice_places(typed: &[impl ToString], dice: u8) -> String {
    let pips = |die: usize| typed.get(die).map_or("_".to_owned(), ToString::to_string);
    (0..dice.into()).map(|die| format!("[{}]", pips(die))).collect::<Vec<_>>().join(" ")
}

/// The question or the choice, if the game waits for one.
pub fn prompt(game: &Game, is_revealed: bool, m: Messages) -> Option<Prompt> {
    let (board, source) = (game.board(), game.waiting_at()?);
    let is_round = matches!(game.waiting_for()?, Waiting::Scores { .. });
    let (kind, body) = match game.waiting_for()? {
        Waiting::Throw | Waiting::Card(_) | Waiting::Round => return None,
        Waiting::Choice(options) => {
            let words = |choice: &Choice| OptionWords {
                name: given_multiline(choice.text(), m),
                effect: option_effect(choice, m),
                odds: odds(choice, m).unwrap_or_default(),
            };
            (tr!(m, "prompt-choice"), PromptBody::Choice(options.iter().map(words).collect()))
        }
        Waiting::Answer { question, answers } | Waiting::Scores { question, answers } => {
            let answers = match question.answer() {
                None => Answers::Task,
                _ if !answers.is_empty() => Answers::Listed(
                    answers.into_iter().map(|answer| multiline(answer, m)).collect(),
                ),
                Some(answer) if is_revealed && question.is_typed() && !is_round => {
                    Answers::Missed { typed: String::new(), answer: multiline(answer, m) }
                }
                Some(answer) if is_revealed => Answers::Revealed(multiline(answer, m)),
                Some(_) if question.is_typed() => Answers::Typed,
                Some(_) => Answers::Hidden,
            };
            let is_task = answers == Answers::Task;
            let kind = if is_task { tr!(m, "prompt-task") } else { tr!(m, "prompt-question") };
            let stakes = if is_round {
                String::new()
            } else {
                stakes(&board.consequences(source), is_task, m)
            };
            (kind, PromptBody::Question { ask: crate::ask(question, m), stakes, answers })
        }
    };
    let field = source.field.and_then(|number| board.field(number));
    let label = field.and_then(|field| field.label()).map(|label| text(label, m));
    let of_field = field.and_then(|field| field.text()).filter(|_| source.option.is_none());
    let story = board.card(source).and_then(Card::text).or(of_field);
    let story = given_multiline(story, m);
    Some(Prompt { title: deck_label(board, source, m).or(label).unwrap_or(kind), story, body })
}

/// `2 chances in 3: Walk 5 fields forward.`, so that an option that draws a card is no blind guess.
fn odds(choice: &Choice, m: Messages) -> Option<Vec<String>> {
    let effect = choice.effect().filter(|effect| !effect.asks())?;
    let cards = effect.cards().filter(|cards| cards.len() <= MAX_ODDS)?;
    let odds = |card: &Card| {
        let (chances, all) = (card.weight(), deck_size(cards));
        tr!(m, "prompt-odds", chances = chances, all = all, action = action(card.action(), m))
    };
    Some(cards.iter().map(odds).collect())
}

/// The label of the deck that is drawn from at a source, if it has one.
pub(super) fn deck_label(board: &Board, source: Source, m: Messages) -> Option<String> {
    let Effect::Draw(draw) = board.effect_at(source)? else { return None };
    draw.deck.label.is_some().then(|| deck_name(&draw.deck, m))
}

/// `The answer: 56.`, if the game waits on a question that has one.
pub fn answer(game: &Game, m: Messages) -> Option<String> {
    let answer = game.board().question(game.waiting_at()?)?.answer()?;
    Some(sentences([Some(tr!(m, "answer-is", answer = after_colon(&multiline(answer, m))))]))
}

/// The number to type for each card of a real spinner, if the game waits for one of a few.
pub fn card_numbers(game: &Game, m: Messages) -> Option<String> {
    let Waiting::Card(cards) = game.waiting_for()? else { return None };
    let is_typed = game.dice_mode() == DiceMode::Manual && !game.is_computers_turn();
    let numbered = |(card, number): (&Card, usize)| format!("({number}){}", card_sign(card));
    let list = || cards.iter().zip(1..).map(numbered).collect::<Vec<_>>().join("  ");
    (is_typed && cards.len() <= MAX_NUMBERED).then(|| tr!(m, "card-numbers", cards = list()))
}

/// What may be typed for whatever the game waits for.
pub fn wanted(game: &Game, m: Messages) -> String {
    match game.waiting_for() {
        None => tr!(m, "play-over"),
        Some(Waiting::Throw) => pips_wanted(game.board(), m),
        Some(Waiting::Card(cards)) => tr!(m, "wanted-card", count = cards.len()),
        Some(Waiting::Choice(options)) => tr!(m, "wanted-option", count = options.len()),
        Some(Waiting::Round) => tr!(m, "wanted-round"),
        Some(Waiting::Answer { answers, .. } | Waiting::Scores { answers, .. }) => {
            match answers.len().checked_sub(1) {
                Some(last) => tr!(m, "wanted-letter", last = answer_letter(last).to_string()),
                None => tr!(m, "wanted-verdict"),
            }
        }
    }
}
