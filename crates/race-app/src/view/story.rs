//! What happened in a throw, in sentences that can be read aloud.

use race_core::{Event, Game};
use race_words::{self as words, Passage, Quote};
use termio::lang::Messages;

/// The terminal's passages, except that a field's label is called out ("Mud!") and not bracketed.
pub fn passages(game: &Game, events: &[Event], messages: Messages) -> Vec<Passage> {
    let mut passages = words::passages(game, events, messages);
    for Passage { event, sentence, quote } in &mut passages {
        if let (Event::Arrived { field, .. }, Some(Quote { title, text, picture, .. })) =
            (events[*event], quote)
            && game.board().field(field).is_some_and(|field| field.label().is_some())
        {
            let mark = if title.ends_with(char::is_alphanumeric) { "!" } else { "" };
            *sentence = words::sentences([Some(format!("{title}{mark}")), Some(text.clone())]);
            sentence.extend(
                picture.iter().map(|picture| format!(" {}", words::picture(picture, messages))),
            );
        }
    }
    passages
}

/// The same as one paragraph.
pub fn whole(game: &Game, events: &[Event], messages: Messages) -> String {
    words::sentences(
        passages(game, events, messages).into_iter().map(|passage| Some(passage.sentence)),
    )
}

#[cfg(test)]
mod tests {
    use race_core::Board;

    use super::*;
    use crate::english;

    #[test]
    fn a_label_is_called_out() {
        let text = "finish = 9\nfields.1 = { label = 'Mud', text = 'Your boots are stuck' }";
        let mut game = Game::new(Board::from_toml(text).unwrap(), ["Ola"], 0).unwrap();
        let events = game.throw(&[1]).unwrap();
        let story = whole(&game, &events, english());
        assert_eq!(story, "Ola throws 1 and walks to field 1. Mud! Your boots are stuck.");
    }
}
