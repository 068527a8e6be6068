//! A board's house rules, in sentences.

use termio::lang::Messages;
use termio::tr;

use super::board::either;
use super::possible::{Case, Possible};
use super::{effect, round_rule};
use race_core::board::house_rules::Streak;
use race_core::{Board, Collision, Effect, HouseRules, Overshoot, Penalty};

/// The house rules, one sentence each. What goes without saying is left out.
pub fn house_rules(rules: &HouseRules, m: Messages) -> Vec<String> {
    // Every rule is named, so that a new one cannot go untold. `chain` is in the fine print.
    #[rustfmt::skip]
    let HouseRules {
        dice, sides, overshoot: past_finish, collision, chain: _,
        again_on, again_on_double, streak, openings, throw, rounds,
    } = rules;
    let throw = match throw {
        None => {
            let dice = tr!(m, "rule-which-dice", dice = *dice, sides = *sides);
            match rounds {
                Some(_) => tr!(m, "rule-rounds-dice", dice = dice),
                None => tr!(m, "rule-dice", dice = dice),
            }
        }
        Some(_) if has_spinner(rules) => tr!(m, "rule-spinner"),
        Some(throw) => tr!(m, "rule-throw", effect = effect(throw, m)),
    };
    let collision = match collision {
        Collision::Share => tr!(m, "rule-collision-share"),
        Collision::Swap => tr!(m, "rule-collision-swap"),
        Collision::Block => tr!(m, "rule-collision-block"),
        Collision::SendHome => tr!(m, "rule-collision-send-home"),
    };
    let mut sentences = vec![throw, overshoot(*past_finish, m), collision];
    if rounds.is_some() {
        // It is not the first to reach FINISH that wins.
        let replaced = 1..1 + usize::from(*past_finish == Overshoot::Win);
        sentences.splice(replaced, [round_rule(m), tr!(m, "rule-rounds-end")]);
        sentences.insert(0, tr!(m, "rule-rounds"));
    }
    if !again_on.is_empty() {
        sentences.push(tr!(m, "rule-again-on", totals = either(again_on, m)));
    }
    sentences.extend(again_on_double.then(|| tr!(m, "rule-again-on-double")));
    sentences.extend(streak.map(|Streak { throws, penalty }| match penalty {
        Penalty::LoseThrow => tr!(m, "rule-streak-lose-throw", throws = throws),
        Penalty::UndoTurn => tr!(m, "rule-streak-undo-turn", throws = throws),
        Penalty::SendHome => tr!(m, "rule-streak-send-home", throws = throws),
    }));
    for (dice, field) in openings {
        sentences.push(tr!(m, "rule-opening", dice = dice.to_string(), field = *field));
    }
    sentences
}

/// Whether cards that are put back, and ask nothing, take the place of the dice.
pub fn has_spinner(rules: &HouseRules) -> bool {
    rules.throw.as_ref().is_some_and(|throw| match throw {
        Effect::Chance(_) => !throw.asks(),
        Effect::Draw(draw) => draw.deck.put_back && !throw.asks(),
        Effect::Act(_) | Effect::Hold | Effect::Ask(_) | Effect::Choose(_) => false,
    })
}

/// What a throw is made with, as the `$with` that messages select by.
pub fn thrown_with(rules: &HouseRules) -> &'static str {
    match rules.throw {
        None => "dice",
        Some(_) if has_spinner(rules) => "spinner",
        Some(_) => "cards",
    }
}

pub(super) fn overshoot(rule: Overshoot, messages: Messages) -> String {
    match rule {
        Overshoot::Win => tr!(messages, "rule-overshoot-win"),
        Overshoot::Stay => tr!(messages, "rule-overshoot-stay"),
        Overshoot::Bounce => tr!(messages, "rule-overshoot-bounce"),
    }
}

/// The rules for what can happen only on some boards, if it can on this one.
pub fn fine_print(board: &Board, m: Messages) -> Vec<String> {
    let possible = Possible::on(board);
    let holds = board.open_effects().filter(|effect| **effect == Effect::Hold).count();
    let (chains, with) = (board.rules().chain(), thrown_with(board.rules()));
    let circle = || {
        if possible.has(Case::ActsTwice) {
            tr!(m, "rule-circle-bounce")
        } else {
            tr!(m, "rule-circle")
        }
    };
    let rules = [
        (holds > 0).then(|| tr!(m, "rule-hold")),
        (holds > 1).then(|| tr!(m, "rule-all-held")),
        possible.has(Case::NoColorAhead).then(|| tr!(m, "rule-no-color-ahead")),
        (possible.has(Case::SentOn) && chains).then(|| tr!(m, "rule-chain")),
        (possible.has(Case::SentOn) && !chains).then(|| tr!(m, "rule-no-chain")),
        possible.has(Case::Circle).then(circle),
        possible.has(Case::SecondCard).then(|| tr!(m, "rule-one-card")),
        possible.has(Case::RepeatsBackwards).then(|| tr!(m, "rule-rebound")),
        possible.has(Case::LostThrow).then(|| tr!(m, "rule-lost-throw", with = with)),
    ];
    rules.into_iter().flatten().collect()
}
