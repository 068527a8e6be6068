//! The keys of a question or a choice. While it is on show they override all others.

use race_app::session::{Command, RoundStep};
use race_words::{Answers, PromptBody, answer_letter, picked_answer};
use termio::lang::Messages;
use termio::screen::Key;
use termio::tr;

use crate::tui::dialog;

/// `typed` is the answer that has been typed so far, if the question takes one.
pub fn command(
    body: &PromptBody,
    step: Option<RoundStep>,
    typed: &str,
    key: Key,
) -> Option<Command> {
    let letter = if let Key::Char(letter) = key.lowercase() { Some(letter) } else { None };
    let goes_on = matches!(key, Key::Enter | Key::Char(' '));
    // The tenth team has the key 0.
    let numbered = || Some(letter?.to_digit(10)?.checked_sub(1).unwrap_or(9) as usize);
    match body {
        _ if step == Some(RoundStep::Reveal) => goes_on.then_some(Command::Reveal),
        _ if step == Some(RoundStep::Move) && goes_on => Some(Command::Roll),
        _ if step == Some(RoundStep::Move) => numbered().map(Command::Choose),
        PromptBody::Question { answers: Answers::Listed(_), .. }
            if step.is_some() && letter == Some('-') =>
        {
            Some(Command::Judge(false))
        }
        PromptBody::Choice(_) if letter == Some('a') => Some(Command::Advise),
        PromptBody::Choice(options) => {
            let option = (letter?.to_digit(10)? as usize).checked_sub(1)?;
            (option < options.len()).then_some(Command::Choose(option))
        }
        PromptBody::Question { answers: Answers::Listed(answers), .. } => {
            picked_answer(answers, &letter?.to_string()).map(Command::Pick)
        }
        PromptBody::Question { answers: Answers::Hidden, .. } if goes_on => Some(Command::Reveal),
        PromptBody::Question { answers: Answers::Typed, .. } => {
            (key == Key::Enter && !typed.is_empty()).then(|| Command::Type(typed.to_owned()))
        }
        PromptBody::Question { answers: Answers::Missed { .. }, .. } if key == Key::Enter => {
            Some(Command::Judge(false))
        }
        // Esc says no to a dialog, but must not cost a player the question.
        PromptBody::Question { .. } => letter.and(dialog::confirms(key)).map(Command::Judge),
    }
}

/// Each key, with what it does.
pub fn hints(body: &PromptBody, step: Option<RoundStep>, m: Messages) -> Vec<(String, String)> {
    let verdict = |yes: String, no: String| vec![(tr!(m, "key-yes-letter"), yes), ("n".into(), no)];
    let mut hints = match body {
        _ if step == Some(RoundStep::Reveal) => vec![("Enter".into(), tr!(m, "key-reveal"))],
        _ if step == Some(RoundStep::Move) => {
            vec![("Enter".into(), tr!(m, "key-throw")), ("1…".into(), tr!(m, "key-change-mark"))]
        }
        PromptBody::Choice(options) => vec![
            (format!("1–{}", options.len()), tr!(m, "key-choose")),
            ("a".into(), tr!(m, "key-advice")),
        ],
        PromptBody::Question { answers, .. } => match answers {
            Answers::Listed(answers) => {
                vec![(format!("A–{}", answer_letter(answers.len() - 1)), tr!(m, "key-answer"))]
            }
            Answers::Hidden => vec![("Enter".into(), tr!(m, "key-reveal"))],
            Answers::Revealed(_) => verdict(tr!(m, "key-right"), tr!(m, "key-wrong")),
            Answers::Typed => vec![("Enter".into(), tr!(m, "key-check"))],
            Answers::Missed { .. } => vec![
                ("Enter".into(), tr!(m, "key-go-on-wrong")),
                (tr!(m, "key-yes-letter"), tr!(m, "key-overrule")),
            ],
            Answers::Task => verdict(tr!(m, "key-done"), tr!(m, "key-not-done")),
        },
    };
    if let (Some(RoundStep::Answer(_)), PromptBody::Question { answers, .. }) = (step, body) {
        hints.extend((*answers != Answers::Typed).then(|| ("-".into(), tr!(m, "key-no-answer"))));
    }
    hints
}
