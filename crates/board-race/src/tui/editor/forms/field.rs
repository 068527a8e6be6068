//! The forms for a field, its effect and its cards.

use termio::lang::Messages;
use termio::{tr, width};

use super::form::{Form, NOTHING, Row, Subject, yes_or_no};
use crate::Effect;
use crate::board::draft::{ActionDraft, CardDraft};
use crate::board::limits;
use crate::board::place::{Key, Part};
use crate::edit::{Document, Edit, Fragment};
use crate::tui::editor::command::{Command, TargetPick};
use crate::tui::editor::effect::{self, Kind};
use crate::tui::editor::page::Page;
use crate::tui::editor::question::{AnswerKind, Purpose, Question};
use crate::words;

/// `START`, `Field 12` or `FINISH`
pub fn field_name(number: i64, document: &Document, m: Messages) -> String {
    match number {
        0 => "START".to_owned(),
        _ if number == i64::from(document.finish()) => tr!(m, "finish"),
        _ => tr!(m, "editor-field", field = number.to_string()),
    }
}

pub fn field(document: &Document, number: i64, m: Messages) -> Form {
    let (part, draft) = (Part::Field(number), document.field(number));
    let is_end = number == 0 || number == i64::from(document.finish());
    let mut rows = Vec::new();
    if !is_end || effect::of_field(&draft).is_some() {
        rows = effect_rows(document, part, m);
    }
    if let Some(cards) = &draft.chance {
        let row = Row::button(tr!(m, "editor-cards"), [Command::Open(Page::Deck(number))]);
        let row = row.showing(cards.len().to_string()).about(tr!(m, "editor-about-chance"));
        rows.push(row.on(Subject::Deck(number)));
    }
    let texts = [
        (Key::Label, tr!(m, "editor-label"), tr!(m, "editor-about-label")),
        (Key::Text, tr!(m, "editor-story"), tr!(m, "editor-about-story")),
    ];
    rows.extend(
        texts.map(|(key, label, about)| Row::text(label, about, part.key(key), document, m)),
    );
    Form::new(field_name(number, document, m), rows)
}

pub fn deck(document: &Document, number: i64, m: Messages) -> Form {
    let cards = document.field(number).chance.unwrap_or_default();
    let weight = |card: &CardDraft| card.weight.unwrap_or(1).clamp(0, u32::MAX.into());
    let total: i64 = cards.iter().map(weight).sum();
    let row = |(index, card): (usize, &CardDraft)| {
        let story = card.text.as_ref().map(|story| words::text(story, m));
        let action = words::action(effect::of_action(card.action), m);
        let row = Row::button(
            format!("{}/{total}", weight(card)),
            [Command::Open(Page::Card(number, index))],
        );
        let row = row.about(story.clone().unwrap_or_default()).on(Subject::Card(number, index));
        row.showing(words::sentences([Some(action), story]))
    };
    let mut rows: Vec<Row> = cards.iter().enumerate().map(row).collect();
    let add = [
        Command::Edit(Edit::AddCard(number, Fragment::default())),
        Command::Open(Page::Card(number, cards.len())),
    ];
    let add = Row::button(tr!(m, "editor-add-card"), add).about(tr!(m, "editor-about-add-card"));
    rows.push(add.on(Subject::Deck(number)));
    Form::new(tr!(m, "editor-deck", field = number), rows)
}

pub fn card(document: &Document, number: i64, index: usize, m: Messages) -> Form {
    let part = Part::Card(number, index);
    let mut rows = effect_rows(document, part, m);
    let (label, about) = (tr!(m, "editor-story"), tr!(m, "editor-about-card-story"));
    rows.push(Row::text(label, about, part.key(Key::Text), document, m));

    let cards = document.field(number).chance.unwrap_or_default();
    let (place, weight) = (part.key(Key::Weight), cards.get(index).and_then(|it| it.weight));
    let weight = weight.unwrap_or(1);
    let purpose = Purpose::Setting(place);
    let expects = AnswerKind::Number { now: Some(weight), allowed: limits::WEIGHT, purpose };
    let row = Row::asking(tr!(m, "editor-weight"), tr!(m, "editor-about-weight"), expects);
    rows.push(row.showing(weight.to_string()).on(Subject::Setting(place)));
    let delete = [Command::Back, Command::Edit(Edit::Clear(part.whole()))];
    rows.push(Row::button(tr!(m, "editor-delete-card"), delete));
    Form::new(tr!(m, "editor-card", field = number, card = index + 1), rows)
}

/// The choice of what a field or a card does.
pub fn effects(document: &Document, part: Part, m: Messages) -> Form {
    let mut kinds = Kind::OF_CARDS.to_vec();
    if matches!(part, Part::Field(_)) {
        kinds.extend(Kind::OF_FIELDS_ONLY);
    }
    let current = Kind::of(effect_of(document, part).as_ref());
    let row = |&kind: &Kind| {
        let (sign, (name, about)) = (kind.sign(), kind.words(m));
        let commands = [vec![Command::Back], choosing(kind, current, document, part, m)].concat();
        Row::button(format!("{} {name}", width::fit(&sign, 3)), commands).about(about)
    };
    let first = kinds.iter().position(|&kind| kind == current).unwrap_or_default();
    Form { first, ..Form::new(tr!(m, "editor-effect"), kinds.iter().map(row).collect()) }
}

/// What choosing a kind leads to. One movement takes over what another did besides.
fn choosing(
    kind: Kind,
    current: Kind,
    document: &Document,
    part: Part,
    m: Messages,
) -> Vec<Command> {
    let (old, number) = (document.action(part), part.field().unwrap_or_default());
    let mut besides = ActionDraft::default();
    if kind == current || (kind.moves() && current.moves()) {
        (besides.skip, besides.again) = (old.skip, old.again);
    }
    let act = |action| Command::Edit(Edit::Action(part, action));
    let ask = |about: String, now: i64, allowed, purpose| {
        let expects = AnswerKind::Number { now: Some(now), allowed, purpose };
        Command::Ask(Question { title: kind.words(m).0, about, expects })
    };
    let walk = |purpose| {
        let finish = i64::from(document.finish());
        let steps = old.steps.map_or(3, i64::saturating_abs).min(finish);
        ask(tr!(m, "editor-ask-steps"), steps, 1..=finish, purpose)
    };
    vec![match kind {
        Kind::Nothing => act(ActionDraft::default()),
        Kind::Goto => Command::PickTarget(TargetPick {
            part,
            action: ActionDraft { goto: old.goto, ..besides },
        }),
        Kind::Forward => walk(Purpose::Forward(part, besides)),
        Kind::Back => walk(Purpose::Back(part, besides)),
        Kind::Skip => {
            let purpose = Purpose::Skip(part, besides);
            ask(tr!(m, "editor-ask-turns"), old.skip.unwrap_or(1), limits::SKIP, purpose)
        }
        Kind::Again => act(ActionDraft { again: true, ..ActionDraft::default() }),
        Kind::Repeat => act(ActionDraft { repeat: true, ..besides }),
        Kind::Swap(rival) => act(ActionDraft { swap: Some(rival), ..besides }),
        Kind::Hold => Command::Edit(Edit::Hold(number)),
        Kind::Chance => {
            let is_new = (current != Kind::Chance).then_some(Command::Open(Page::Card(number, 0)));
            let commands = [Command::Edit(Edit::Chance(number)), Command::Open(Page::Deck(number))];
            return commands.into_iter().chain(is_new).collect();
        }
    }]
}

/// The main effect, and the two that can be added to some.
fn effect_rows(document: &Document, part: Part, m: Messages) -> Vec<Row> {
    let (action, effect) = (document.action(part), effect_of(document, part));
    let kind = Kind::of(effect.as_ref());
    let main = match effect {
        Some(Effect::Act(act)) if kind != Kind::Again => {
            let skip = if kind.moves() { 0 } else { act.skip };
            words::action(crate::Action { skip, again: false, ..act }, m)
        }
        Some(effect) => words::effect(&effect, m),
        None => tr!(m, "effect-none"),
    };
    let row = Row::button(tr!(m, "editor-effect"), [Command::Open(Page::Effects(part))]);
    let mut rows =
        vec![row.showing(main).about(tr!(m, "editor-about-effect")).on(Subject::Action(part))];
    if kind.moves() {
        let (allowed, purpose) = (0..=*limits::SKIP.end(), Purpose::Skip(part, action));
        let expects = AnswerKind::Number { now: action.skip, allowed, purpose };
        let row =
            Row::asking(tr!(m, "editor-also-skip"), tr!(m, "editor-about-also-skip"), expects);
        let turns = action.skip.map_or_else(|| NOTHING.to_owned(), |turns| turns.to_string());
        rows.push(row.showing(turns).on(Subject::Setting(part.key(Key::Skip))));
    }
    if kind.moves() || kind == Kind::Skip {
        let toggle = Edit::Action(part, ActionDraft { again: !action.again, ..action });
        let row = Row::button(tr!(m, "editor-also-again"), [Command::Edit(toggle)]);
        let row = row.showing(yes_or_no(action.again, m)).about(tr!(m, "editor-about-again"));
        rows.push(row.on(Subject::Setting(part.key(Key::Again))));
    }
    rows
}

fn effect_of(document: &Document, part: Part) -> Option<Effect> {
    match part {
        Part::Field(number) => effect::of_field(&document.field(number)),
        _ => Some(Effect::Act(effect::of_action(document.action(part)))),
    }
}
