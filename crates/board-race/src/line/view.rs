//! What line mode prints of a game.

use race_app::session::{RoundStep, Session};
use race_core::{DiceMode, Event, Game, Waiting};
use race_words::{self as words, Answers, Prompt, PromptBody};
use ratatui::layout::Size;
use termio::text::printable;
use termio::tr;

use super::Console;
use crate::terminal::stdout;
use crate::terminal::track::{self, Geometry};

/// Leaves a few lines of a 24-line terminal for what happened.
const ROOM: Size = Size::new(stdout::COLUMNS, 21);
/// The throws retold on resuming.
const RECAP: usize = 5;

pub struct View<'a> {
    pub console: &'a mut Console,
    geometry: Geometry,
    /// A screen reader is better off without the drawing.
    pub draws: bool,
}

impl<'a> View<'a> {
    pub fn new(game: &Game, console: &'a mut Console) -> Self {
        Self { geometry: Geometry::of(game.board(), ROOM), draws: true, console }
    }

    /// The board's name and rules, and the game as it stands.
    pub fn introduce(&self, game: &Game) -> anyhow::Result<()> {
        let m = self.console.messages;
        stdout::print(&words::board_name(game.board(), m))?;
        self.console.say(&words::house_rules(game.board().rules(), m).join(" "))?;
        let recap = game.history().rev().take(RECAP).map(|events| words::story(game, &events, m));
        let mut paragraphs: Vec<String> = recap.collect();
        paragraphs.push(if paragraphs.is_empty() {
            words::start_story(game.board(), m)
        } else {
            tr!(m, "recap")
        });
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        paragraphs.reverse();
        self.position(game, game.seat_in_play(), &paragraphs)
    }

    pub fn events(&self, game: &Game, events: &[Event]) -> anyhow::Result<()> {
        // A round's question is shown by the prompt, and moves no pawn.
        if let [Event::Asked { .. }] = events {
            return Ok(());
        }
        let story = words::story(game, events, self.console.messages);
        let leader = || game.standings().iter().position(|&place| place == 1);
        self.position(game, words::thrower(events).or_else(leader), &[story])
    }

    /// How a round's question was answered, once it is closed.
    pub fn verdict(&self, game: &Game) -> anyhow::Result<()> {
        let mut lines = words::round_verdict(game, self.console.messages);
        // While the teams are judged one by one, only the line of their marks changes.
        if game.round().is_some_and(|round| round.is_aloud() && !round.answers.is_empty()) {
            lines = lines.pop().into_iter().collect();
        }
        lines.iter().try_for_each(|line| self.console.say(line))
    }

    /// The board around one player's pawn, where everyone stands, and some paragraphs.
    pub fn position(
        &self,
        game: &Game,
        seat: Option<usize>,
        paragraphs: &[String],
    ) -> anyhow::Result<()> {
        let (board, m) = (game.board(), self.console.messages);
        if self.draws {
            let pawns = track::game::pawns(game);
            let follow = seat.map_or(board.finish(), |seat| pawns[seat].1);
            let pawns = track::game::still_racing(game, &pawns);
            let track = track::game::with_pawns(board, &pawns, self.geometry, follow, m);
            stdout::print(&format!("\n{}", track.lines(ROOM.height).join("\n")))?;
        }
        self.console.say(&track::game::standings(game, m).join("   "))?;
        paragraphs.iter().try_for_each(|paragraph| self.console.say(paragraph))
    }

    /// The question, the choice or the cards that the game waits on, if it waits on any.
    pub fn prompt(&self, game: &Game) -> anyhow::Result<()> {
        let m = self.console.messages;
        let Some(Prompt { title, story, body }) = words::prompt(game, false, m) else {
            return words::card_numbers(game, m).map_or(Ok(()), |cards| self.console.say(&cards));
        };
        let mut lines = vec![String::new(), format!("== {title} ==")];
        // A field's story has been told with the throw.
        let card = game.waiting_at().and_then(|source| game.board().card(source));
        lines.extend(story.filter(|_| card.is_some_and(|card| card.text().is_some())));
        match body {
            PromptBody::Choice(options) => {
                for (option, number) in options.into_iter().zip(1..) {
                    lines.push(item(number, &words::sentences([option.name, Some(option.effect)])));
                    lines.extend(option.odds.iter().map(|odds| format!("     - {odds}")));
                }
            }
            PromptBody::Question { ask, stakes, answers } => {
                lines.push(ask);
                if let Answers::Listed(answers) = answers {
                    let lettered = |(index, answer): (usize, &String)| {
                        item(words::answer_letter(index), answer)
                    };
                    lines.extend(answers.iter().enumerate().map(lettered));
                }
                lines.extend(Some(stakes).filter(|stakes| !stakes.is_empty()));
            }
        }
        lines.extend(words::round_verdict(game, m));
        lines.iter().try_for_each(|line| self.console.say(line))
    }

    /// Asks the player in turn for a line, after the dice `typed` so far. `None` is the end of the input.
    pub fn ask(&mut self, session: &Session, typed: &[u8]) -> anyhow::Result<Option<String>> {
        let (m, game, is_revealed) = (self.console.messages, session.game(), session.is_revealed());
        let name = session
            .seat_at_keyboard()
            .map(|seat| printable(game.players()[seat].name()))
            .unwrap_or_default();
        let question = match (game.waiting_for(), game.dice_mode()) {
            (None, _) if game.can_play_on() => tr!(m, "plain-ask-play-on"),
            (None, _) => tr!(m, "plain-ask-over"),
            (Some(Waiting::Throw), DiceMode::Computer) => tr!(m, "plain-ask-roll", name = name),
            (Some(Waiting::Throw), DiceMode::Manual) => match game.board().rules().dice() {
                1 => tr!(m, "plain-ask-pips", name = name),
                dice => {
                    let (die, places) = (typed.len() + 1, words::dice_places(typed, dice));
                    tr!(m, "plain-ask-die", name = name, die = die, dice = dice, places = places)
                }
            },
            (Some(Waiting::Card(_)), DiceMode::Computer) => {
                if words::has_spinner(game.board().rules()) {
                    tr!(m, "plain-ask-spin", name = name)
                } else {
                    tr!(m, "plain-ask-draw", name = name)
                }
            }
            (Some(Waiting::Card(cards)), DiceMode::Manual) => {
                if words::has_spinner(game.board().rules()) {
                    tr!(m, "plain-ask-spun", name = name, count = cards.len())
                } else {
                    tr!(m, "plain-ask-card", name = name, count = cards.len())
                }
            }
            (Some(Waiting::Round), _) => {
                tr!(m, "round-ask-next", number = game.rounds_played() + 1)
            }
            (Some(Waiting::Scores { question, .. }), _) => match session.round_step() {
                Some(RoundStep::Answer(_)) if question.is_typed() => {
                    tr!(m, "plain-ask-typed", name = name)
                }
                Some(RoundStep::Answer(_)) => tr!(m, "round-ask-letter", name = name),
                Some(RoundStep::Judge(_)) => tr!(m, "round-ask-verdict", name = name),
                Some(RoundStep::Move) => tr!(m, "round-ask-move"),
                Some(RoundStep::Reveal) | None => tr!(m, "round-ask-reveal"),
            },
            (Some(Waiting::Choice(options)), _) => {
                tr!(m, "plain-ask-option", name = name, count = options.len())
            }
            (Some(Waiting::Answer { question, answers }), _) => match question.answer() {
                None => tr!(m, "plain-ask-task", name = name),
                _ if !answers.is_empty() => tr!(m, "plain-ask-letter", name = name),
                _ if question.is_typed() && is_revealed => {
                    tr!(m, "plain-ask-overrule", name = name)
                }
                _ if question.is_typed() => tr!(m, "plain-ask-typed", name = name),
                _ if is_revealed => tr!(m, "plain-ask-verdict", name = name),
                _ => tr!(m, "plain-ask-aloud", name = name),
            },
        };
        self.console.ask(&question)
    }
}

/// An entry of a list. The later lines of its text stay under the first.
fn item(key: impl std::fmt::Display, text: &str) -> String {
    format!("  {key}  {}", text.replace('\n', "\n     "))
}
