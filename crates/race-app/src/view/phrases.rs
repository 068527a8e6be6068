//! The words of a question that are in a language of their own, for the right voice and lettering.

use race_core::{Event, Question, Text, Waiting};
use race_words as words;
use serde::Serialize;
use termio::lang::Messages;

use crate::session::{Reply, Session};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Phrase {
    text: String,
    language: String,
}

/// Those of the question that was just answered, and of the one in play. An answer that the players
/// may not see yet is not among them.
pub fn of(session: &Session, last_reply: Option<&Reply>, messages: Messages) -> Vec<Phrase> {
    let (game, mut phrases) = (session.game(), Vec::new());
    let mut add = |question: &Question, answers: Vec<&Text>| {
        let answers = answers.into_iter().map(|answer| (answer, question.answer_language()));
        for (text, language) in answers.chain([(question.ask(), question.ask_language())]) {
            let text = words::multiline(text, messages);
            let language = language.filter(|_| !text.is_empty());
            phrases.extend(language.map(|language| Phrase { text, language: language.to_owned() }));
        }
    };
    if let Some(Reply::Played(events)) = last_reply {
        for event in events {
            if let &Event::Answered { source, .. } = event
                && let Some(question) = game.board().question(source)
            {
                add(question, question.answer().into_iter().collect());
            }
        }
    }
    if let Some(
        Waiting::Answer { question, mut answers } | Waiting::Scores { question, mut answers },
    ) = game.waiting_for()
    {
        answers.extend(question.answer().filter(|_| session.is_revealed()));
        add(question, answers);
    }
    phrases
}
