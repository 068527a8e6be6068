//! Words for a game: what happened, and how it stands.

use termio::lang::Messages;
use termio::text::printable;
use termio::tr;

use super::{Mark, Tone, action, sentences, text};
use crate::{Board, DiceMode, Effect, Event, Game, Outcome, Player, Reprieve, Rival, Walk};

/// What is said of one event.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Passage {
    /// The index of the event.
    pub event: usize,
    /// As it reads within a paragraph.
    pub sentence: String,
    /// The author's own words in it, which deserve to stand out.
    pub quote: Option<Quote>,
}

/// A field's story, or a card.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Quote {
    pub title: String,
    pub text: String,
    pub tone: Tone,
}

/// The events of a throw, as one paragraph.
pub fn story(game: &Game, events: &[Event], messages: Messages) -> String {
    sentences(passages(game, events, messages).into_iter().map(|passage| Some(passage.sentence)))
}

/// The events of a throw, one by one. Those that need no words are left out.
pub fn passages(game: &Game, events: &[Event], messages: Messages) -> Vec<Passage> {
    let narrator = Narrator { board: game.board(), players: game.players(), m: messages };
    let passage = |event: usize| {
        let sentence = sentences([narrator.tell(events, event)]);
        let quote = narrator.quote(events[event]);
        (!sentence.is_empty()).then_some(Passage { event, sentence, quote })
    };
    (0..events.len()).filter_map(passage).collect()
}

pub fn outcome(game: &Game, outcome: Outcome, messages: Messages) -> String {
    story(game, &[Event::Ended(outcome)], messages)
}

/// `Ola: 14, Jan: 0`
pub fn positions(game: &Game) -> String {
    let position =
        |player: &Player<'_>| format!("{}: {}", printable(player.name()), player.position());
    game.players().iter().map(position).collect::<Vec<_>>().join(", ")
}

/// `Games won: Ola – 2, Jan – 1.` The counts are in seat order.
pub fn tally(game: &Game, wins: &[u32], messages: Messages) -> String {
    let players = game.players().into_iter().zip(wins);
    let entries: Vec<String> =
        players.map(|(player, wins)| format!("{} – {wins}", printable(player.name()))).collect();
    tr!(messages, "tally", wins = entries.join(", "))
}

pub fn dice_mode(mode: DiceMode, messages: Messages) -> String {
    match mode {
        DiceMode::Computer => tr!(messages, "dice-computer"),
        DiceMode::Manual => tr!(messages, "dice-manual"),
    }
}

/// What may be typed for a throw of real dice.
pub fn pips_wanted(board: &Board, messages: Messages) -> String {
    tr!(messages, "pips-wanted", dice = board.rules().dice(), sides = board.rules().sides())
}

struct Narrator<'a> {
    board: &'a Board,
    players: Vec<Player<'a>>,
    m: Messages,
}

impl Narrator<'_> {
    /// The sentence for one event, unless a neighbour's covers it.
    fn tell(&self, events: &[Event], index: usize) -> Option<String> {
        let m = self.m;
        Some(match events[index] {
            Event::Threw { seat, dice } => {
                let (name, dice) = (self.name(seat), dice.to_string());
                match events.get(index + 1) {
                    Some(&Event::Walked { to, bounced: false, .. }) => {
                        tr!(m, "event-threw-walked", name = name, dice = dice, to = self.place(to))
                    }
                    _ => tr!(m, "event-threw", name = name, dice = dice),
                }
            }
            Event::Walked { cause: Walk::Throw, bounced: false, .. } => return None,
            Event::Arrived { field, .. } => return self.field_story(field),
            Event::Drew { field, card, .. } => tr!(m, "event-drew", card = self.card(field, card)?),
            Event::MissedTurn { seat, .. } => {
                let is_theirs = |event: &Event| matches!(*event, Event::MissedTurn { seat: its, .. } if its == seat);
                let turns = events.iter().filter(|event| is_theirs(event)).count();
                let is_first = !events[..index].iter().any(is_theirs);
                return is_first
                    .then(|| tr!(m, "event-missed", name = self.name(seat), turns = turns));
            }
            waited @ Event::Waited { .. } if events[..index].contains(&waited) => return None,
            event => return self.tell_alone(event),
        })
    }

    /// The sentence for an event that needs no others to be understood.
    fn tell_alone(&self, event: Event) -> Option<String> {
        let m = self.m;
        let (name, place) = (|seat| self.name(seat), |field| self.place(field));
        Some(match event {
            Event::Opened { seat, to } => tr!(m, "event-opened", name = name(seat), to = place(to)),
            Event::Walked { seat, to, bounced: true, .. } => {
                tr!(m, "event-bounced", name = name(seat), to = place(to))
            }
            Event::Walked { seat, to, cause: Walk::Repeat, .. } => {
                tr!(m, "event-repeated", name = name(seat), to = place(to))
            }
            Event::Walked { seat, from, to, cause: Walk::Throw | Walk::Move, .. }
            | Event::Jumped { seat, from, to } => match to > from {
                true => tr!(m, "event-forward", name = name(seat), to = place(to)),
                false => tr!(m, "event-back", name = name(seat), to = place(to)),
            },
            Event::Overshot { seat, field } => {
                tr!(m, "event-overshot", name = name(seat), needed = self.board.finish() - field)
            }
            Event::Spared { field, reason, .. } => match reason {
                Reprieve::Circle => tr!(m, "event-spared-circle", field = field),
                Reprieve::SecondCard => tr!(m, "event-spared-card", field = field),
                Reprieve::EndOfChain => tr!(m, "event-spared-chain", field = field),
                _ => todo!(),
            },
            Event::Swapped { seat, other, to, .. } => {
                tr!(m, "event-swapped", name = name(seat), other = name(other), to = place(to))
            }
            Event::FoundNoRival { rival: Rival::Leader, .. } => tr!(m, "event-no-leader"),
            Event::FoundNoRival { rival: Rival::Last, .. } => tr!(m, "event-no-last"),
            Event::Blocked { seat, to, .. } => {
                tr!(m, "event-blocked", name = name(seat), to = place(to))
            }
            Event::Displaced { seat, to, .. } => {
                tr!(m, "event-displaced", name = name(seat), to = place(to))
            }
            Event::Delayed { seat, turns } => {
                tr!(m, "event-delayed", name = name(seat), turns = turns)
            }
            Event::Caught { seat, .. } => tr!(m, "event-caught", name = name(seat)),
            Event::Freed { seat, .. } => tr!(m, "event-freed", name = name(seat)),
            Event::EarnedThrow { seat } => tr!(m, "event-again", name = name(seat)),
            Event::LostThrow { .. } => tr!(m, "event-lost-throw"),
            Event::Waited { seat, field } => {
                tr!(m, "event-waited", name = name(seat), field = field)
            }
            Event::Ended(Outcome::Won(seat)) => tr!(m, "event-won", name = name(seat)),
            Event::Ended(Outcome::Draw) => tr!(m, "event-draw"),
            Event::Ended(Outcome::Unfinished) => tr!(m, "event-unfinished"),
            Event::Threw { .. }
            | Event::Arrived { .. }
            | Event::Drew { .. }
            | Event::MissedTurn { .. } => {
                return None;
            }
            _ => todo!(),
        })
    }

    fn quote(&self, event: Event) -> Option<Quote> {
        if let Event::Drew { field, card, .. } = event {
            let (title, text) = (tr!(self.m, "card-title"), self.card(field, card)?);
            return Some(Quote { title, text, tone: Tone::Luck });
        }
        let Event::Arrived { field: number, .. } = event else { return None };
        let field = self.board.field(number)?;
        let label = field.label().map(|label| text(label, self.m));
        Some(Quote {
            title: label.unwrap_or_else(|| tr!(self.m, "field-title", field = number)),
            text: Some(text(field.text()?, self.m)).filter(|story| !story.is_empty())?,
            tone: Mark::of_effect(field.effect(), number)
                .first()
                .map_or(Tone::Neutral, |it| it.tone()),
        })
    }

    fn name(&self, seat: usize) -> String {
        printable(self.players[seat].name())
    }

    /// A field as somewhere to go to.
    fn place(&self, field: u16) -> String {
        match field {
            _ if field == self.board.start() => tr!(self.m, "place-start"),
            _ if field == self.board.finish() => tr!(self.m, "place-finish"),
            _ => tr!(self.m, "place-field", field = field),
        }
    }

    fn field_story(&self, number: u16) -> Option<String> {
        let field = self.board.field(number)?;
        match [field.label(), field.text()].map(|words| Some(text(words?, self.m))) {
            [Some(label), Some(story)] => Some(format!("[{label}] {story}")),
            [Some(label), None] if label.ends_with(char::is_alphanumeric) => Some(label + "!"),
            [label, story] => label.or(story),
        }
    }

    /// What a card says: its story, or else what it does.
    fn card(&self, field: u16, index: usize) -> Option<String> {
        let Effect::Chance(cards) = self.board.effect(field)? else { return None };
        let card = cards.get(index)?;
        Some(card.text().map_or_else(|| action(card.action(), self.m), |story| text(story, self.m)))
    }
}
