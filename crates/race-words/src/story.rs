//! What happened in a throw, in sentences.

use termio::lang::Messages;
use termio::text::printable;
use termio::tr;

use super::board::either;
use super::picture::some_picture;
use super::quote::{self, Quote};
use super::{after_colon, given_multiline, has_spinner, sentences, team_score, thrown_with};
use race_core::{Board, Event, Game, Outcome, Player, Reprieve, Rival, Source, Walk};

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

/// The events of a throw, as one paragraph.
pub fn story(game: &Game, events: &[Event], messages: Messages) -> String {
    sentences(passages(game, events, messages).into_iter().map(|passage| Some(passage.sentence)))
}

/// The events of a throw, one by one. Those that need no words are left out.
pub fn passages(game: &Game, events: &[Event], messages: Messages) -> Vec<Passage> {
    let is_ranked = |event: &Event| matches!(event, Event::Finished | Event::Ended(Outcome::Tied));
    let standings = if events.iter().any(is_ranked) { game.standings() } else { Vec::new() };
    let narrator =
        Narrator { board: game.board(), players: game.players(), standings, m: messages };
    let passage = |event: usize| {
        let sentence = sentences([narrator.tell(events, event)]);
        let quote = quote::of(game, events[event], messages);
        (!sentence.is_empty()).then_some(Passage { event, sentence, quote })
    };
    (0..events.len()).filter_map(passage).collect()
}

/// The seat whose throw these events begin or go on with.
pub fn thrower(events: &[Event]) -> Option<usize> {
    let (Event::Threw { seat, .. }
    | Event::Dealt { seat, .. }
    | Event::Chose { seat, .. }
    | Event::Answered { seat, .. }) = *events.first()?
    else {
        return None;
    };
    Some(seat)
}

struct Narrator<'a> {
    board: &'a Board,
    players: Vec<Player<'a>>,
    standings: Vec<usize>,
    m: Messages,
}

impl Narrator<'_> {
    /// The sentence for one event, unless a neighbour's covers it.
    fn tell(&self, events: &[Event], index: usize) -> Option<String> {
        let (m, earlier, next) = (self.m, &events[..index], events.get(index + 1));
        match events[index] {
            Event::Threw { seat, dice }
                if let Some(&Event::Walked { to, bounced: false, .. }) = next =>
            {
                let (name, dice) = (self.name(seat), dice.to_string());
                Some(tr!(m, "event-threw-walked", name = name, dice = dice, to = self.place(to)))
            }
            Event::Walked { cause: Walk::Throw, bounced: false, .. }
                if !matches!(earlier.last(), Some(Event::Shortened { .. })) =>
            {
                None
            }
            Event::MissedTurn { seat, .. } => {
                let is_theirs = |event: &Event| matches!(*event, Event::MissedTurn { seat: its, .. } if its == seat);
                let turns = events.iter().filter(|event| is_theirs(event)).count();
                let is_first = !earlier.iter().any(is_theirs);
                is_first.then(|| tr!(m, "event-missed", name = self.name(seat), turns = turns))
            }
            waited @ Event::Waited { .. } if earlier.contains(&waited) => None,
            // Pawns that had company on the field were free already.
            Event::Freed { .. }
                if matches!(next, Some(Event::Freed { .. }))
                    || matches!(
                        earlier.last(),
                        Some(Event::Freed { .. } | Event::Swapped { .. })
                    ) =>
            {
                None
            }
            event => self.tell_alone(event),
        }
    }

    /// The sentence for an event, whatever its neighbours are.
    #[expect(clippy::too_many_lines, reason = "it has an arm for each event")]
    fn tell_alone(&self, event: Event) -> Option<String> {
        let (m, board) = (self.m, self.board);
        let (name, place) = (|seat| self.name(seat), |field| self.place(field));
        Some(match event {
            Event::Threw { seat, dice } => {
                tr!(m, "event-threw", name = name(seat), dice = dice.to_string())
            }
            Event::Opened { seat, to } if to == board.start() => self.moved(seat, to, to),
            Event::Opened { seat, to } => tr!(m, "event-opened", name = name(seat), to = place(to)),
            Event::Walked { seat, to, bounced: true, .. } => {
                tr!(m, "event-bounced", name = name(seat), to = place(to))
            }
            Event::Walked { seat, from, to, cause: Walk::Repeat, .. } if from != to => {
                tr!(m, "event-repeated", name = name(seat), to = place(to))
            }
            Event::Walked { seat, from, to, .. }
            | Event::Jumped { seat, from, to }
            | Event::Returned { seat, from, to } => self.moved(seat, from, to),
            Event::Overshot { seat, field } => {
                tr!(m, "event-overshot", name = name(seat), needed = board.finish() - field)
            }
            Event::Stopped { .. } => tr!(m, "event-stopped"),
            Event::Stuck { seat, field } => {
                let totals = either(&board.field(field)?.until, m);
                tr!(m, "event-stuck", name = name(seat), totals = totals)
            }
            Event::Penalized { seat, from, to, .. } => {
                format!("{} {}", tr!(m, "event-penalized"), self.moved(seat, from, to))
            }
            Event::Arrived { field, .. } => {
                let field = board.field(field)?;
                let picture = field.picture.as_deref().map(|picture| super::picture(picture, m));
                [picture, quote::field_story(field, m)]
                    .into_iter()
                    .flatten()
                    .reduce(|all, next| all + " " + &next)?
            }
            Event::Spared { field, reason, .. } => spared(field, reason, m),
            Event::Dealt { seat, source } => self.drew(seat, source)?,
            Event::Chose { seat, source } => {
                tr!(
                    m,
                    "event-chose",
                    name = name(seat),
                    option = after_colon(&quote::option_name(board.choice(source)?, m))
                )
            }
            Event::Answered { seat, source, right } => {
                let Quote { title, text, .. } =
                    quote::verdict(board, &name(seat), source, right, m)?;
                sentences([Some(title), Some(text)])
            }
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
            Event::EarnedThrow { seat } => {
                tr!(m, "event-again", name = name(seat), with = thrown_with(board.rules()))
            }
            Event::LostThrow { .. } => tr!(m, "event-lost-throw"),
            Event::MissedTurn { seat, .. } => tr!(m, "event-missed", name = name(seat), turns = 1),
            Event::Waited { seat, field } => {
                tr!(m, "event-waited", name = name(seat), field = field)
            }
            Event::Placed { seat, place } => {
                tr!(m, "event-placed", name = name(seat), place = place)
            }
            Event::Ended(Outcome::Won(seat)) => tr!(m, "event-won", name = name(seat)),
            Event::Asked { source } => {
                // This is seen beside the picture, where its description could give the answer away.
                let ask = given_multiline(Some(board.question(source)?.ask()), m);
                let question = after_colon(&ask.unwrap_or_else(|| some_picture(m)));
                tr!(m, "event-asked", question = question)
            }
            Event::ThrownOut { .. } => tr!(m, "event-thrown-out"),
            Event::Scored { seat, score } => team_score(&self.bare_name(seat), score, m),
            Event::Shortened { steps, .. } => tr!(m, "event-shortened", steps = steps),
            Event::Finished if self.answers_break_tie() => tr!(m, "event-finished-level"),
            Event::Finished => tr!(m, "event-finished"),
            Event::Ended(Outcome::Tied) => {
                let leaders = (0..self.players.len()).filter(|&seat| self.standings[seat] == 1);
                let names: Vec<_> = leaders.map(|seat| self.bare_name(seat)).collect();
                tr!(m, "event-tied", names = names.join(", "))
            }
            Event::Ended(Outcome::Draw) => tr!(m, "event-draw"),
            Event::Ended(Outcome::Unfinished) => tr!(m, "event-unfinished"),
        })
    }

    /// Whether a team is level with the leading pawn, and yet is not first.
    fn answers_break_tie(&self) -> bool {
        let lead = self.players.iter().map(|team| team.position()).max();
        let mut teams = self.players.iter().zip(&self.standings);
        self.board.has_rounds()
            && teams.any(|(team, &place)| Some(team.position()) == lead && place > 1)
    }

    fn moved(&self, seat: usize, from: u16, to: u16) -> String {
        let (m, name) = (self.m, self.name(seat));
        match to.cmp(&from) {
            std::cmp::Ordering::Greater => {
                tr!(m, "event-forward", name = name, to = self.place(to))
            }
            std::cmp::Ordering::Less => tr!(m, "event-back", name = name, to = self.place(to)),
            std::cmp::Ordering::Equal => tr!(m, "event-stayed", name = name),
        }
    }

    /// A card that asks is only announced: its question comes with the answer.
    fn drew(&self, seat: usize, source: Source) -> Option<String> {
        let (m, name, card) = (self.m, self.name(seat), self.board.card(source)?);
        if card.question().is_some() {
            return Some(tr!(m, "event-drew-question", name = name));
        }
        let mut face = quote::card_face(card, m);
        if let Some(picture) = &card.picture {
            face = format!("{} {face}", super::picture(picture, m));
        }
        let card = after_colon(&face);
        Some(match source.field {
            Some(_) => tr!(m, "event-drew", card = card),
            None if has_spinner(self.board.rules()) => {
                tr!(m, "event-spun", name = name, card = card)
            }
            None => tr!(m, "event-dealt", name = name, card = card),
        })
    }

    /// The subject of a sentence. A team's name is often a plural, which would not suit the verb.
    fn name(&self, seat: usize) -> String {
        let name = self.bare_name(seat);
        let says_team = name.split(' ').any(|word| word.eq_ignore_ascii_case("team"));
        if self.board.has_rounds() && !says_team {
            tr!(self.m, "event-team", name = name)
        } else {
            name
        }
    }

    fn bare_name(&self, seat: usize) -> String {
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
}

fn spared(field: u16, reason: Reprieve, m: Messages) -> String {
    match reason {
        Reprieve::Circle => tr!(m, "event-spared-circle", field = field),
        Reprieve::EndOfChain => tr!(m, "event-spared-chain", field = field),
        Reprieve::OneAThrow => tr!(m, "event-spared-one", field = field),
    }
}
