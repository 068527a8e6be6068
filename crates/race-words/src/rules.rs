//! A board's house rules, in sentences.

use termio::lang::Messages;
use termio::tr;

use super::board::either;
use super::{effect, round_rule};
use race_core::board::house_rules::Streak;
use race_core::{Action, Board, Collision, Effect, HouseRules, Movement, Overshoot, Penalty};

/// The house rules, one sentence each. What goes without saying is left out.
pub fn house_rules(rules: &HouseRules, m: Messages) -> Vec<String> {
    // Every rule is named, so that a new one cannot go untold.
    #[rustfmt::skip]
    let HouseRules {
        dice, sides, overshoot: past_finish, collision, chain,
        again_on, again_on_double, streak, openings, throw, rounds,
    } = rules;
    let throw = match throw {
        None => tr!(m, "rule-dice", dice = *dice, sides = *sides),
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
        sentences
            .splice(replaced, [tr!(m, "rule-rounds"), round_rule(m), tr!(m, "rule-rounds-end")]);
    }
    sentences.extend((!chain).then(|| tr!(m, "rule-no-chain")));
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

/// The rules that matter only on a board with certain fields.
pub fn fine_print(board: &Board, messages: Messages) -> Vec<String> {
    let holds = board.effects().any(|effect| *effect == Effect::Hold);
    let actions: Vec<Action> = board.effects().flat_map(Effect::actions).collect();
    let any = |test: fn(&Action) -> bool| actions.iter().any(test);
    // An extra throw can only be lost if it is earned in a throw that also stops the pawn.
    let earns_early = !board.rules().again_on().is_empty()
        || board.rules().again_on_double
        || any(|action| action.again() && (action.movement().is_some() || action.skip() > 0));
    let can_lose = (earns_early && (holds || any(|action| action.skip() > 0)))
        || (any(|action| action.skip() > 0 && action.movement().is_some())
            && any(|action| action.again()));
    let walks_to_colors = any(|action| matches!(action.movement(), Some(Movement::Next(_))));
    let rules = [
        holds.then(|| tr!(messages, "rule-hold")),
        can_lose.then(|| tr!(messages, "rule-lost-throw")),
        walks_to_colors.then(|| tr!(messages, "rule-no-color-ahead")),
    ];
    rules.into_iter().flatten().collect()
}
