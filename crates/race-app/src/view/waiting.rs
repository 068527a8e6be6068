//! What the game waits for.

use race_core::{Card, Choice, DiceMode, Effect, Game, Question, Waiting};
use race_words::{self as words, Answers, Mark, OptionWords, Prompt, PromptBody};
use serde::Serialize;
use termio::lang::Messages;

use super::ImageView;
use super::beats::card_signs;
use crate::session::{Reply, Session};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum WaitingView {
    Dice {
        count: u8,
        sides: u8,
    },
    /// The cards are listed only for a real spinner, to say which one it gave.
    Spinner {
        cards: Vec<Face>,
    },
    Choice {
        heading: Heading,
        options: Vec<Face>,
    },
    Question {
        heading: Heading,
        ask: String,
        image: Option<ImageView>,
        stakes: String,
        answers: AnswersView,
    },
    /// The next round's question, or the answers to it. The view of the class tells which.
    Round,
    Over {
        title: String,
        length: String,
        can_play_on: bool,
    },
}

/// A card or an option.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Face {
    name: Option<String>,
    text: String,
    /// An SVG file.
    signs: Option<String>,
    /// The cards that an option may draw.
    odds: Vec<Face>,
}

impl Face {
    fn of_card(card: &Card, text: String, here: u16) -> Self {
        Self { name: None, text, signs: card_signs(card, Some(here)), odds: Vec::new() }
    }

    fn of_option(option: &Choice, words: OptionWords, here: u16) -> Self {
        let marks = option.effect().map(|effect| Mark::of_effect(Some(effect), here));
        let cards = option.effect().and_then(Effect::cards).unwrap_or_default();
        let odds = cards.iter().zip(words.odds).map(|(card, text)| Self::of_card(card, text, here));
        let signs = marks.and_then(race_draw::signs);
        Self { name: words.name, text: words.effect, signs, odds: odds.collect() }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Heading {
    title: String,
    story: Option<String>,
    icon: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum AnswersView {
    Listed { list: Vec<String> },
    Hidden,
    Revealed { answer: String },
    Typed,
    Missed { typed: String, answer: String },
    Task,
}

/// The option that the computer would take.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Advice {
    option: usize,
    sentence: String,
}

impl Advice {
    pub fn of(reply: &Reply, game: &Game, messages: Messages) -> Option<Self> {
        let &Reply::Advice(option) = reply else { return None };
        Some(Self { option, sentence: reply.describe(game, messages) })
    }
}

impl WaitingView {
    pub fn new(session: &Session, messages: Messages) -> Self {
        let (game, rules) = (session.game(), session.game().board().rules());
        if let Some(Waiting::Round | Waiting::Scores { .. }) = game.waiting_for() {
            return Self::Round;
        }
        if let Some(prompt) = session.prompt(messages) {
            return Self::of_prompt(game, prompt, messages);
        }
        match game.waiting_for() {
            Some(Waiting::Card(cards)) => {
                let face = |card| Face::of_card(card, words::card(card, messages), here(game));
                let listed = cards.iter().filter(|_| game.dice_mode() == DiceMode::Manual);
                Self::Spinner { cards: listed.map(face).collect() }
            }
            Some(_) => Self::Dice { count: rules.dice(), sides: rules.sides() },
            None => Self::Over {
                title: game
                    .outcome()
                    .map(|outcome| words::outcome(game, outcome, messages))
                    .unwrap_or_default(),
                length: words::game_took(game, messages),
                can_play_on: game.can_play_on(),
            },
        }
    }

    fn of_prompt(game: &Game, Prompt { title, story, body }: Prompt, messages: Messages) -> Self {
        let (board, source) = (game.board(), game.waiting_at());
        let field = source.and_then(|source| source.field);
        let icon = field.and_then(|field| board.field(field)?.icon.as_deref());
        let heading = |usual| Heading { title, story, icon: icon.unwrap_or(usual).to_owned() };
        match body {
            PromptBody::Choice(worded) => {
                let options = source.map(|source| board.options_at(source)).unwrap_or_default();
                let face = |(option, words)| Face::of_option(option, words, here(game));
                let options = options.iter().zip(worded).map(face);
                Self::Choice { heading: heading("🔀"), options: options.collect() }
            }
            PromptBody::Question { stakes, answers, .. } => {
                // The prompt has words in the place of the picture, which a page can show.
                let question = source.and_then(|source| board.question(source));
                let ask = words::given_multiline(question.map(Question::ask), messages)
                    .unwrap_or_default();
                let image = ImageView::of(
                    board,
                    question.and_then(|asked| asked.picture.as_deref()),
                    messages,
                );
                let (icon, answers) = match answers {
                    Answers::Listed(list) => ("🤔", AnswersView::Listed { list }),
                    Answers::Hidden => ("🤔", AnswersView::Hidden),
                    Answers::Revealed(answer) => ("🤔", AnswersView::Revealed { answer }),
                    Answers::Typed => ("🤔", AnswersView::Typed),
                    Answers::Missed { typed, answer } => {
                        ("🤔", AnswersView::Missed { typed, answer })
                    }
                    Answers::Task => ("🤸", AnswersView::Task),
                };
                Self::Question { heading: heading(icon), ask, image, stakes, answers }
            }
        }
    }
}

/// The field of the pawn in play.
fn here(game: &Game) -> u16 {
    game.seat_in_play().map_or(0, |seat| game.players()[seat].position())
}
