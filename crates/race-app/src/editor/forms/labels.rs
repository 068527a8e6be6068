//! What the forms call each key, keyword and place.

use race_core::board::color::Color;
use race_core::board::house_rules::Penalty;
use race_core::board::keyword::Keyword;
use race_core::board::look::{Theme, TrackShape};
use race_core::board::place::{Place, Step};
use race_core::board::schema::{Key, Section};
use race_core::{Collision, Overshoot, Rival};
use race_draw::MAX_FIELDS;
use race_edit::Document;
use race_words as words;
use termio::lang::Messages;
use termio::{text, tr};

/// A name, and a sentence that explains it.
#[derive(Debug, Clone, Default)]
pub struct Label {
    pub name: String,
    pub about: String,
}

fn label(name: String, about: String) -> Label {
    Label { name, about }
}

/// The label of a key's row in a table of this section.
#[expect(clippy::too_many_lines, reason = "it has an arm for each key")]
pub fn key(key: Key, section: Section, m: Messages) -> Label {
    match key {
        // These have no row.
        Key::Format | Key::Rules | Key::Fields => Label::default(),
        Key::Name => label(tr!(m, "editor-name"), tr!(m, "editor-about-name")),
        Key::About => label(tr!(m, "editor-about"), tr!(m, "editor-about-about")),
        Key::Finish => {
            label(tr!(m, "editor-finish"), tr!(m, "editor-about-finish", limit = MAX_FIELDS))
        }
        Key::Start => label(tr!(m, "editor-start"), tr!(m, "editor-about-start")),
        Key::Decks => label(tr!(m, "editor-decks"), tr!(m, "editor-about-decks")),
        Key::Columns => label(tr!(m, "editor-columns"), tr!(m, "editor-about-columns")),
        Key::Theme => label(tr!(m, "editor-theme"), tr!(m, "editor-about-theme")),
        Key::Track => label(tr!(m, "editor-track"), tr!(m, "editor-about-track")),

        Key::Dice => label(tr!(m, "editor-dice"), tr!(m, "editor-about-dice")),
        Key::Sides => label(tr!(m, "editor-sides"), tr!(m, "editor-about-sides")),
        Key::Overshoot => label(tr!(m, "editor-overshoot"), String::new()),
        Key::Collision => label(tr!(m, "editor-collision"), String::new()),
        Key::Chain => label(tr!(m, "editor-chain"), tr!(m, "editor-about-chain")),
        Key::AgainOn => label(tr!(m, "editor-again-on"), tr!(m, "editor-about-again-on")),
        Key::AgainOnDouble => {
            label(tr!(m, "editor-again-on-double"), tr!(m, "editor-about-again-on-double"))
        }
        Key::Streak => label(tr!(m, "editor-streak"), tr!(m, "editor-about-streak")),
        Key::Throw => label(tr!(m, "editor-throw"), tr!(m, "editor-about-throw")),
        Key::Rounds => label(tr!(m, "editor-rounds"), tr!(m, "editor-about-rounds")),
        Key::Opening => label(tr!(m, "editor-openings"), tr!(m, "editor-about-openings")),
        Key::Throws => label(tr!(m, "editor-throws"), tr!(m, "editor-about-throws")),
        Key::Penalty => label(tr!(m, "editor-penalty"), String::new()),
        Key::OpeningDice => label(tr!(m, "editor-pips"), tr!(m, "editor-about-pips")),
        Key::OpeningGoto => label(tr!(m, "editor-leads-to"), String::new()),

        Key::Goto => label(tr!(m, "editor-kind-goto"), tr!(m, "editor-about-goto")),
        Key::Move => label(tr!(m, "editor-kind-forward"), tr!(m, "editor-about-forward")),
        Key::Repeat => label(tr!(m, "editor-kind-repeat"), tr!(m, "effect-repeat")),
        // Its keywords have the labels.
        Key::Swap => Label::default(),
        Key::Skip => label(tr!(m, "editor-also-skip"), tr!(m, "editor-about-also-skip")),
        Key::Again => label(tr!(m, "editor-also-again"), tr!(m, "editor-about-again")),
        Key::Back => label(tr!(m, "editor-kind-return"), tr!(m, "editor-about-return")),
        Key::Next => label(tr!(m, "editor-kind-next"), tr!(m, "editor-about-next")),
        Key::Hold => label(tr!(m, "editor-kind-hold"), tr!(m, "effect-hold")),
        Key::Draw => label(tr!(m, "editor-draw"), tr!(m, "editor-about-draw")),
        Key::Choose => label(tr!(m, "editor-choose"), tr!(m, "editor-about-choose")),
        Key::Ask => label(tr!(m, "editor-ask"), tr!(m, "editor-about-ask")),
        Key::Answer => label(tr!(m, "editor-answer"), tr!(m, "editor-about-answer")),
        Key::WrongAnswers => {
            label(tr!(m, "editor-wrong-answer"), tr!(m, "editor-about-wrong-answer"))
        }
        Key::AnswerPosition => {
            label(tr!(m, "editor-answer-position"), tr!(m, "editor-about-answer-position"))
        }
        Key::Typed => label(tr!(m, "editor-typed"), tr!(m, "editor-about-typed")),
        Key::AlsoRight => label(tr!(m, "editor-also-right"), tr!(m, "editor-about-also-right")),
        Key::Explanation => label(tr!(m, "editor-explanation"), tr!(m, "editor-about-explanation")),
        Key::AskLanguage => {
            label(tr!(m, "editor-ask-language"), tr!(m, "editor-about-ask-language"))
        }
        Key::AnswerLanguage => {
            label(tr!(m, "editor-answer-language"), tr!(m, "editor-about-answer-language"))
        }
        Key::IfRight => label(tr!(m, "editor-if-right"), tr!(m, "editor-about-if-right")),
        Key::IfWrong => label(tr!(m, "editor-if-wrong"), tr!(m, "editor-about-if-wrong")),
        Key::Chance => label(tr!(m, "editor-cards"), tr!(m, "editor-about-chance")),

        Key::Picture => label(tr!(m, "editor-picture"), tr!(m, "editor-about-picture")),
        Key::Background => label(tr!(m, "editor-background"), tr!(m, "editor-about-background")),
        Key::Pawns => label(tr!(m, "editor-pawns"), tr!(m, "editor-about-pawns")),
        Key::File => label(tr!(m, "editor-picture-file"), tr!(m, "editor-about-picture-file")),
        Key::Description => label(tr!(m, "editor-description"), tr!(m, "editor-about-description")),

        Key::PutBack => label(tr!(m, "editor-put-back"), tr!(m, "editor-about-put-back")),
        Key::Cards => label(tr!(m, "editor-cards"), tr!(m, "editor-about-cards")),
        Key::Weight => label(tr!(m, "editor-weight"), tr!(m, "editor-about-weight")),
        Key::Stop => label(tr!(m, "editor-stop"), tr!(m, "editor-about-stop")),
        Key::Until => label(tr!(m, "editor-until"), tr!(m, "editor-about-until")),
        Key::Color => label(tr!(m, "editor-color"), tr!(m, "editor-about-color")),
        Key::Secret => label(tr!(m, "editor-secret"), tr!(m, "editor-about-secret")),
        Key::Icon => label(tr!(m, "editor-icon"), tr!(m, "editor-about-icon")),
        Key::Label if section == Section::Deck => {
            label(tr!(m, "editor-label"), tr!(m, "editor-about-deck-label"))
        }
        Key::Label => label(tr!(m, "editor-label"), tr!(m, "editor-about-label")),
        Key::Text => match section {
            Section::Card => label(tr!(m, "editor-story"), tr!(m, "editor-about-card-story")),
            Section::Option => {
                label(tr!(m, "editor-option-text"), tr!(m, "editor-about-option-text"))
            }
            Section::Consequence => {
                label(tr!(m, "editor-story"), tr!(m, "editor-about-consequence-story"))
            }
            _ => label(tr!(m, "editor-story"), tr!(m, "editor-about-story")),
        },
    }
}

/// The label of a key in the choice of effects, where some differ from those of their rows.
pub fn effect(effect: Key, m: Messages) -> Label {
    match effect {
        Key::Skip => label(tr!(m, "editor-kind-skip"), tr!(m, "editor-about-skip")),
        Key::Again => label(tr!(m, "editor-kind-again"), tr!(m, "editor-about-again")),
        Key::Chance => label(tr!(m, "editor-kind-chance"), tr!(m, "editor-about-chance")),
        Key::Draw => label(tr!(m, "editor-kind-draw"), tr!(m, "editor-about-draw")),
        Key::Choose => label(tr!(m, "editor-kind-choose"), tr!(m, "editor-about-choose")),
        Key::Ask => label(tr!(m, "editor-kind-ask"), tr!(m, "editor-about-ask")),
        _ => key(effect, Section::Field, m),
    }
}

/// The label of the key that a place ends in, or that its list has.
pub fn of_place(place: &Place, m: Messages) -> Label {
    let place = place.without_item();
    let in_section = place.last_key().zip(place.parent().section());
    in_section.map(|(its_key, section)| key(its_key, section, m)).unwrap_or_default()
}

/// The label of one of a key's words. A word that has none of its own stands for itself.
pub fn keyword(key: Key, word: &str, m: Messages) -> Label {
    let known = match key {
        Key::Overshoot => Overshoot::from_word(word).map(|rule| overshoot(rule, m)),
        Key::Collision => Collision::from_word(word).map(|rule| collision(rule, m)),
        Key::Swap => Rival::from_word(word).map(|whom| rival(whom, m)),
        Key::Penalty => Penalty::from_word(word).map(|rule| penalty(rule, m)),
        Key::Theme => Theme::from_word(word)
            .map(|theme| label(words::theme_name(theme, m), words::theme_about(theme, m))),
        Key::Track => TrackShape::from_word(word)
            .map(|shape| label(words::track_name(shape, m), String::new())),
        Key::Color | Key::Next => {
            Color::from_word(word).map(|color| label(words::color(color, m), String::new()))
        }
        _ => None,
    };
    known.unwrap_or_else(|| label(word.to_owned(), String::new()))
}

fn overshoot(overshoot: Overshoot, m: Messages) -> Label {
    match overshoot {
        Overshoot::Win => label(tr!(m, "editor-win"), tr!(m, "rule-overshoot-win")),
        Overshoot::Stay => label(tr!(m, "editor-stay"), tr!(m, "rule-overshoot-stay")),
        Overshoot::Bounce => label(tr!(m, "editor-bounce"), tr!(m, "rule-overshoot-bounce")),
    }
}

fn collision(collision: Collision, m: Messages) -> Label {
    match collision {
        Collision::Share => label(tr!(m, "editor-share"), tr!(m, "rule-collision-share")),
        Collision::Swap => label(tr!(m, "editor-swap"), tr!(m, "rule-collision-swap")),
        Collision::Block => label(tr!(m, "editor-block"), tr!(m, "rule-collision-block")),
        Collision::SendHome => {
            label(tr!(m, "editor-send-home"), tr!(m, "rule-collision-send-home"))
        }
    }
}

fn penalty(penalty: Penalty, m: Messages) -> Label {
    let name = match penalty {
        Penalty::LoseThrow => tr!(m, "editor-lose-throw"),
        Penalty::UndoTurn => tr!(m, "editor-undo-turn"),
        Penalty::SendHome => tr!(m, "editor-back-to-start"),
    };
    label(name, String::new())
}

fn rival(rival: Rival, m: Messages) -> Label {
    match rival {
        Rival::Leader => label(tr!(m, "editor-kind-leader"), tr!(m, "effect-swap-leader")),
        Rival::Last => label(tr!(m, "editor-kind-last"), tr!(m, "effect-swap-last")),
    }
}

/// The label of the row that adds a table to a list.
pub fn add(list: &Place, m: Messages) -> Label {
    match list.last_key() {
        Some(Key::Opening) => label(tr!(m, "editor-add-opening"), String::new()),
        Some(Key::Pawns) => label(tr!(m, "editor-add-pawn"), String::new()),
        Some(Key::Choose) => label(tr!(m, "editor-add-option"), String::new()),
        Some(Key::Cards) => label(tr!(m, "editor-add-card"), tr!(m, "editor-about-add-deck-card")),
        _ => label(tr!(m, "editor-add-card"), tr!(m, "editor-about-add-card")),
    }
}

/// The label of the row that deletes a table, if it has one.
pub fn delete(section: Section, m: Messages) -> Option<String> {
    match section {
        Section::Opening => Some(tr!(m, "editor-delete-opening")),
        Section::Option => Some(tr!(m, "editor-delete-option")),
        Section::Card => Some(tr!(m, "editor-delete-card")),
        Section::Deck => Some(tr!(m, "editor-delete-deck")),
        Section::Picture => Some(tr!(m, "editor-delete-picture")),
        Section::Streak => Some(tr!(m, "editor-delete-rule")),
        Section::Top | Section::Rules | Section::Throw | Section::Field | Section::Consequence => {
            None
        }
    }
}

/// `START`, `Field 12` or `FINISH`
pub fn field_name(number: i64, document: &Document, m: Messages) -> String {
    match number {
        _ if number == document.start() => "START".to_owned(),
        _ if number == i64::from(document.finish()) => tr!(m, "finish"),
        _ => tr!(m, "editor-field", field = number.to_string()),
    }
}

/// The title of the form for a place: `Field 5, card 2`.
pub fn title(place: &Place, document: &Document, m: Messages) -> String {
    match place.steps() {
        [] => tr!(m, "editor-board"),
        [.., Step::Field(number)] => field_name(*number, document, m),
        [.., Step::Field(number), Step::Key(Key::Chance)] => tr!(m, "editor-deck", field = number),
        [.., Step::Key(Key::Opening), Step::Item(index)] => {
            tr!(m, "editor-opening", number = index + 1)
        }
        [Step::Key(Key::Pawns), Step::Item(index)] => tr!(m, "editor-pawn", number = index + 1),
        [.., Step::Key(Key::Choose), Step::Item(index)] => {
            let owner = title(&place.parent().parent(), document, m);
            tr!(m, "editor-option", owner = owner, option = index + 1)
        }
        [.., Step::Item(index)] => {
            let owner = title(&place.parent().parent(), document, m);
            tr!(m, "editor-card", owner = owner, card = index + 1)
        }
        [.., Step::Deck(name)] => tr!(m, "editor-named-deck", deck = text::printable(name)),
        [Step::Key(_)] | [Step::Key(Key::Rules), _] => of_place(place, m).name,
        [.., Step::Key(_)] => {
            format!("{} · {}", title(&place.parent(), document, m), of_place(place, m).name)
        }
    }
}
