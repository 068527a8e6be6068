//! Words for a board: its texts, effects and house rules.

use termio::lang::Messages;
use termio::tr;

use crate::{Action, Board, Card, Collision, Effect, HouseRules, Movement, Overshoot, Rival, Text};

/// An author's text in the player's language, as one harmless line.
pub fn text(text: &Text, messages: Messages) -> String {
    termio::text::printable(text.get(messages.lang().code()).trim())
}

pub fn board_name(board: &Board, messages: Messages) -> String {
    let name = board.name().map(|name| text(name, messages)).filter(|name| !name.is_empty());
    name.unwrap_or_else(|| tr!(messages, "board-unnamed"))
}

/// `63 fields, 2 dice`
pub fn board_size(board: &Board, messages: Messages) -> String {
    tr!(messages, "board-size", fields = board.finish(), dice = board.rules().dice())
}

/// The size, and how long a game takes.
pub fn board_summary(board: &Board, messages: Messages) -> String {
    let size = board_size(board, messages);
    match crate::analysis::expected_turns(board) {
        Some(turns) => tr!(messages, "board-summary", size = size, turns = turns.round()),
        None => size,
    }
}

/// What is told before the first throw: the story of START, and how to win.
pub fn opening(board: &Board, messages: Messages) -> String {
    let story = board.field(0).and_then(|start| start.text()).map(|story| text(story, messages));
    sentences([story, Some(overshoot(board.rules().overshoot(), messages))])
}

fn overshoot(rule: Overshoot, messages: Messages) -> String {
    match rule {
        Overshoot::Win => tr!(messages, "rule-overshoot-win"),
        Overshoot::Stay => tr!(messages, "rule-overshoot-stay"),
        Overshoot::Bounce => tr!(messages, "rule-overshoot-bounce"),
    }
}

/// What an effect does, as an instruction: `Go to field 14. Throw again.`
pub fn effect(effect: &Effect, messages: Messages) -> String {
    match effect {
        Effect::Act(act) => action(*act, messages),
        Effect::Hold => tr!(messages, "effect-hold"),
        Effect::Chance(_) => tr!(messages, "effect-chance"),
        _ => todo!(),
    }
}

pub fn action(action: Action, messages: Messages) -> String {
    let movement = action.movement().map(|movement| match movement {
        Movement::Goto(0) => tr!(messages, "effect-goto-start"),
        Movement::Goto(field) => tr!(messages, "effect-goto", field = field),
        Movement::Move(0) => tr!(messages, "effect-none"),
        Movement::Move(steps @ 1..) => tr!(messages, "effect-forward", steps = steps),
        Movement::Move(steps) => tr!(messages, "effect-back", steps = -steps),
        Movement::Repeat => tr!(messages, "effect-repeat"),
        Movement::Swap(Rival::Leader) => tr!(messages, "effect-swap-leader"),
        Movement::Swap(Rival::Last) => tr!(messages, "effect-swap-last"),
        _ => todo!(),
    });
    let skip = (action.skip() > 0).then(|| tr!(messages, "effect-skip", turns = action.skip()));
    let again = action.again().then(|| tr!(messages, "effect-again"));
    let sentences = sentences([movement, skip, again]);
    if sentences.is_empty() { tr!(messages, "effect-none") } else { sentences }
}

/// A card's story, then what it does.
pub fn card(card: &Card, messages: Messages) -> String {
    let story = card.text().map(|story| text(story, messages));
    sentences([story, Some(action(card.action(), messages))])
}

/// The house rules, one sentence each. What goes without saying is left out.
pub fn house_rules(rules: &HouseRules, messages: Messages) -> Vec<String> {
    let dice = tr!(messages, "rule-dice", dice = rules.dice(), sides = rules.sides());
    let collision = match rules.collision() {
        Collision::Share => tr!(messages, "rule-collision-share"),
        Collision::Swap => tr!(messages, "rule-collision-swap"),
        Collision::Block => tr!(messages, "rule-collision-block"),
        Collision::SendHome => tr!(messages, "rule-collision-send-home"),
    };
    let mut sentences = vec![dice, overshoot(rules.overshoot(), messages), collision];
    if !rules.chain() {
        sentences.push(tr!(messages, "rule-no-chain"));
    }
    if let Some((last, others)) = rules.again_on().split_last() {
        let list = others.iter().map(u8::to_string).collect::<Vec<_>>().join(", ");
        let (count, last) = (others.len(), *last);
        sentences.push(tr!(messages, "rule-again-on", count = count, others = list, last = last));
    }
    for (dice, field) in rules.openings() {
        sentences.push(tr!(messages, "rule-opening", dice = dice.to_string(), field = field));
    }
    sentences
}

/// The rules that matter only on a board with certain fields.
pub fn fine_print(board: &Board, messages: Messages) -> Vec<String> {
    let (mut holds, mut actions) = (false, Vec::new());
    for effect in board.fields().filter_map(|(_, field)| field.effect()) {
        match effect {
            Effect::Hold => holds = true,
            Effect::Act(action) => actions.push(*action),
            Effect::Chance(cards) => actions.extend(cards.iter().map(Card::action)),
            _ => todo!(),
        }
    }
    let any = |test: fn(&Action) -> bool| actions.iter().any(test);
    // An extra throw can only be lost if it is earned in a throw that also stops the pawn.
    let earns_early = !board.rules().again_on().is_empty()
        || any(|it| it.again() && (it.movement().is_some() || it.skip() > 0));
    let can_lose = (earns_early && (holds || any(|it| it.skip() > 0)))
        || (any(|it| it.skip() > 0 && it.movement().is_some()) && any(|it| it.again()));
    let waiting = holds.then(|| tr!(messages, "rule-hold"));
    let lost_throw = can_lose.then(|| tr!(messages, "rule-lost-throw"));
    waiting.into_iter().chain(lost_throw).collect()
}

/// The sentences that are there, as one paragraph. One that lacks its full stop is given it.
pub fn sentences(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    let present = sentences.into_iter().flatten().filter(|sentence| !sentence.is_empty());
    let stopped = present.map(|it| if it.ends_with(char::is_alphanumeric) { it + "." } else { it });
    stopped.collect::<Vec<_>>().join(" ")
}
