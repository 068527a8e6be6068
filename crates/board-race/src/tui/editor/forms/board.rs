//! The forms for the board as a whole, its house rules and its openings.

use std::ops::RangeInclusive;

use termio::lang::Messages;
use termio::tr;

use super::field::field_name;
use super::form::{Form, NOTHING, Row, Subject, yes_or_no};
use crate::board::draft::{ActionDraft, OpeningDraft, RulesDraft};
use crate::board::limits;
use crate::board::place::{Key, Part, Place};
use crate::edit::{Document, Edit};
use crate::format::spelling::Keyword;
use crate::picture::MAX_FIELDS;
use crate::tui::editor::command::{Command, TargetPick};
use crate::tui::editor::page::Page;
use crate::tui::editor::question::{AnswerKind, Purpose};
use crate::{Collision, HouseRules, Overshoot};

pub fn board(document: &Document, m: Messages) -> Form {
    let (settings, top) = (document.settings(), Part::Top);
    let (label, about) = (tr!(m, "editor-name"), tr!(m, "editor-about-name"));
    let name = Row::text(label, about, top.key(Key::Name), document, m);

    let (now, purpose) = (settings.finish, Purpose::Finish);
    let expects = AnswerKind::Number { now, allowed: limits::FINISH, purpose };
    let about = tr!(m, "editor-about-finish", limit = MAX_FIELDS);
    let finish = Row::asking(tr!(m, "editor-finish"), about, expects).showing(shown(now));

    let words = (tr!(m, "editor-columns"), tr!(m, "editor-about-columns"));
    let mut columns = number(words, top.key(Key::Columns), settings.columns, limits::COLUMNS);
    if settings.columns.is_none() {
        columns.value = tr!(m, "editor-automatic");
    }
    let rows = [name, finish, columns].into_iter().chain(rule_rows(&settings.rules, m));
    Form::new(tr!(m, "editor-board"), rows.collect())
}

fn rule_rows(rules: &RulesDraft, m: Messages) -> [Row; 7] {
    let (usual, part) = (HouseRules::default(), Part::Rules);
    let (dice, sides) = dice_and_sides(rules);
    let choice = |label, page, key, (name, about)| {
        let row = Row::button(label, [Command::Open(page)]).showing(name).about(about);
        row.on(Subject::Setting(part.key(key)))
    };
    let overshoot = overshoot_words(rules.overshoot.unwrap_or(usual.overshoot), m);
    let collision = collision_words(rules.collision.unwrap_or(usual.collision), m);
    let chain = rules.chain.unwrap_or(usual.chain);
    let toggle = Command::Edit(Edit::Switch(part.key(Key::Chain), !chain));
    let (place, now) = (part.key(Key::AgainOn), rules.again_on.clone());
    let totals = AnswerKind::Numbers { now, allowed: dice..=dice * sides, count: None, place };
    let dice_words = (tr!(m, "editor-dice"), tr!(m, "editor-about-dice"));
    let sides_words = (tr!(m, "editor-sides"), tr!(m, "editor-about-sides"));
    [
        number(dice_words, part.key(Key::Dice), rules.dice.or(Some(dice)), limits::DICE),
        number(sides_words, part.key(Key::Sides), rules.sides.or(Some(sides)), limits::SIDES),
        choice(tr!(m, "editor-overshoot"), Page::Overshoot, Key::Overshoot, overshoot),
        choice(tr!(m, "editor-collision"), Page::Collision, Key::Collision, collision),
        Row::button(tr!(m, "editor-chain"), [toggle])
            .showing(yes_or_no(chain, m))
            .about(tr!(m, "editor-about-chain"))
            .on(Subject::Setting(part.key(Key::Chain))),
        Row::asking(tr!(m, "editor-again-on"), tr!(m, "editor-about-again-on"), totals)
            .showing(listed(&rules.again_on, ", "))
            .on(Subject::Setting(place)),
        Row::button(tr!(m, "editor-openings"), [Command::Open(Page::Openings)])
            .showing(shown(Some(rules.openings.len() as i64).filter(|&count| count > 0)))
            .about(tr!(m, "editor-about-openings"))
            .on(Subject::Setting(part.key(Key::Opening))),
    ]
}

pub fn overshoot(document: &Document, m: Messages) -> Form {
    let now = document.settings().rules.overshoot;
    keywords(tr!(m, "editor-overshoot"), Key::Overshoot, now, |it| overshoot_words(it, m))
}

pub fn collision(document: &Document, m: Messages) -> Form {
    let now = document.settings().rules.collision;
    keywords(tr!(m, "editor-collision"), Key::Collision, now, |it| collision_words(it, m))
}

pub fn openings(document: &Document, m: Messages) -> Form {
    let rules = &document.settings().rules;
    let row = |(index, opening): (usize, &OpeningDraft)| {
        let dice = listed(opening.dice.as_deref().unwrap_or_default(), " + ");
        Row::button(dice, [Command::Open(Page::Opening(index))])
            .showing(format!("→ {}", target(opening, document, m)))
            .on(Subject::Setting(Part::Opening(index).whole()))
    };
    let mut rows: Vec<Row> = rules.openings.iter().enumerate().map(row).collect();
    let (dice, sides) = dice_and_sides(rules);
    let goto = i64::from(document.finish()) / 2;
    let add = [
        Command::Edit(Edit::AddOpening { dice: vec![sides; dice as usize], goto }),
        Command::Open(Page::Opening(rows.len())),
    ];
    rows.push(Row::button(tr!(m, "editor-add-opening"), add));
    Form { intro: tr!(m, "editor-about-openings"), ..Form::new(tr!(m, "editor-openings"), rows) }
}

pub fn opening(document: &Document, index: usize, m: Messages) -> Form {
    let (rules, part) = (&document.settings().rules, Part::Opening(index));
    let opening = rules.openings.get(index).cloned().unwrap_or_default();
    let ((dice, sides), place) = (dice_and_sides(rules), part.key(Key::Dice));
    let now = opening.dice.clone().unwrap_or_default();
    let pips = listed(&now, " + ");
    let expects =
        AnswerKind::Numbers { now, allowed: 1..=sides, count: Some(dice as usize), place };
    let pick =
        TargetPick { part, action: ActionDraft { goto: opening.goto, ..ActionDraft::default() } };
    let delete = [Command::Back, Command::Edit(Edit::Clear(part.whole()))];
    let rows = vec![
        Row::asking(tr!(m, "editor-pips"), tr!(m, "editor-about-pips"), expects)
            .showing(pips)
            .on(Subject::Setting(place)),
        Row::button(tr!(m, "editor-leads-to"), [Command::PickTarget(pick)])
            .showing(target(&opening, document, m))
            .on(Subject::Setting(part.key(Key::Goto))),
        Row::button(tr!(m, "editor-delete-opening"), delete),
    ];
    Form::new(tr!(m, "editor-opening", number = index + 1), rows)
}

/// The choice of one keyword for a house rule.
fn keywords<K: Keyword + PartialEq>(
    title: String,
    key: Key,
    now: Option<K>,
    words: impl Fn(K) -> (String, String),
) -> Form {
    let row = |&keyword: &K| {
        let (name, about) = words(keyword);
        let edit = Edit::Keyword(Part::Rules.key(key), keyword.word());
        Row::button(name, [Command::Back, Command::Edit(edit)]).about(about)
    };
    let first = K::ALL.iter().position(|&keyword| Some(keyword) == now).unwrap_or_default();
    Form { first, ..Form::new(title, K::ALL.iter().map(row).collect()) }
}

fn overshoot_words(overshoot: Overshoot, m: Messages) -> (String, String) {
    match overshoot {
        Overshoot::Win => (tr!(m, "editor-win"), tr!(m, "rule-overshoot-win")),
        Overshoot::Stay => (tr!(m, "editor-stay"), tr!(m, "rule-overshoot-stay")),
        Overshoot::Bounce => (tr!(m, "editor-bounce"), tr!(m, "rule-overshoot-bounce")),
    }
}

fn collision_words(collision: Collision, m: Messages) -> (String, String) {
    match collision {
        Collision::Share => (tr!(m, "editor-share"), tr!(m, "rule-collision-share")),
        Collision::Swap => (tr!(m, "editor-swap"), tr!(m, "rule-collision-swap")),
        Collision::Block => (tr!(m, "editor-block"), tr!(m, "rule-collision-block")),
        Collision::SendHome => (tr!(m, "editor-send-home"), tr!(m, "rule-collision-send-home")),
    }
}

fn number(
    (label, about): (String, String),
    place: Place,
    now: Option<i64>,
    allowed: RangeInclusive<i64>,
) -> Row {
    let expects = AnswerKind::Number { now, allowed, purpose: Purpose::Setting(place) };
    Row::asking(label, about, expects).showing(shown(now)).on(Subject::Setting(place))
}

/// The usual ones stand in for any that are missing or impossible.
fn dice_and_sides(rules: &RulesDraft) -> (i64, i64) {
    let usual = HouseRules::default();
    let dice = rules.dice.filter(|dice| limits::DICE.contains(dice));
    let sides = rules.sides.filter(|sides| limits::SIDES.contains(sides));
    (dice.unwrap_or(usual.dice.into()), sides.unwrap_or(usual.sides.into()))
}

fn target(opening: &OpeningDraft, document: &Document, m: Messages) -> String {
    opening.goto.map_or_else(|| NOTHING.to_owned(), |field| field_name(field, document, m))
}

fn shown(number: Option<i64>) -> String {
    listed(number.as_slice(), "")
}

fn listed(numbers: &[i64], separator: &str) -> String {
    match numbers {
        [] => NOTHING.to_owned(),
        _ => numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(separator),
    }
}
