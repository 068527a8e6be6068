//! What players can ask of a game, and what comes of it.

use race_core::engine::answers::Given;
use race_core::{DiceMode, Event, Game};
use race_words as words;
use termio::lang::Messages;
use termio::tr;

/// A browser's page sends these as JSON.
#[derive(Debug, Clone, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Command {
    /// Throws the dice on the screen, or spins its spinner.
    Roll,
    /// Reports the pips of real dice.
    Throw(Vec<u8>),
    /// Reports the card that a real spinner gave. Cards, options and answers count from 0.
    Card(usize),
    Choose(usize),
    /// Asks which option the computer would take.
    Advise,
    /// Answers a multiple-choice question.
    Pick(usize),
    /// Gives a typed answer. One that is not accepted waits for [`Self::Judge`], which may overrule.
    /// An empty one says that the player does not know.
    Type(String),
    /// Shows the answer to a question that is answered aloud.
    Reveal,
    /// Says whether that answer was right, or a task done.
    Judge(bool),
    /// Lets the computer player in turn take one step. The front end sets the pace.
    ComputerStep,
    /// Goes on for the other places, after a win.
    PlayOn,
    /// Takes back a throw, or opens a round's closed question again.
    Undo,
    Redo,
    SetDice(#[cfg_attr(test, ts(as = "crate::view::typescript::DiceMode"))] DiceMode),
    /// Starts a new game for the same players, once this one is over.
    Rematch,
    Round(RoundCommand),
    /// Ends the game, with the places as the pawns stand.
    Finish,
}

/// What is done with a question for everybody. Once it is closed, [`Command::Roll`] moves the pawns.
///
/// A pupil is known by name. An answer without one is the whole team's.
#[derive(Debug, Clone, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum RoundCommand {
    Ask,
    /// Gives or changes an answer, while the question is open.
    Answer {
        seat: usize,
        pupil: Option<String>,
        #[cfg_attr(test, ts(as = "crate::view::typescript::Given"))]
        given: Given,
    },
    /// Ends the answering. Those of these seats and pupils that have no answer count as wrong.
    Close {
        silent: Vec<(usize, Option<String>)>,
    },
    /// Judges an answer that was given aloud, or overrules the program, once the question is closed.
    Mark {
        seat: usize,
        pupil: Option<String>,
        is_right: bool,
    },
    /// Takes back the answer of a whole team.
    Withdraw {
        seat: usize,
    },
    ThrowOut,
    Rename {
        pupil: String,
        to: String,
    },
    /// Deletes all of a pupil's answers.
    Forget {
        pupil: String,
    },
}

/// What a command did.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reply {
    /// The game went on, with these events.
    Played(Vec<Event>),
    /// The option that the computer would take.
    Advice(usize),
    /// The session's prompt now has the answer.
    Revealed,
    /// The record of answers has changed.
    Noted,
    PlayingOn,
    Undone,
    /// A round's question that was closed takes answers again.
    Reopened,
    DiceSet(DiceMode),
    /// A rematch has begun. Each player has moved up a seat, and has won so many games.
    Restarted {
        tally: Vec<u32>,
    },
}

impl Reply {
    pub fn describe(&self, game: &Game, messages: Messages) -> String {
        match self {
            Self::Played(events) => words::story(game, events, messages),
            Self::Advice(option) => tr!(messages, "advice", option = option + 1),
            Self::Revealed => words::answer(game, messages).unwrap_or_default(),
            Self::Noted => String::new(),
            Self::PlayingOn => tr!(messages, "playing-on"),
            Self::Undone => words::undone(game, messages),
            Self::Reopened => tr!(messages, "class-reopened"),
            Self::DiceSet(mode) => words::dice_mode(game.board(), *mode, messages),
            Self::Restarted { tally } => words::tally(game, tally, messages),
        }
    }
}

/// Why a command changed nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    GameNotOver,
    /// Pips or a card were given, but the dice are on the screen.
    ComputerThrows,
    /// The game waits for something else, or has no such pips, card, option or answer.
    NotAwaited,
    ComputersTurn,
    NothingToAdvise,
    CannotPlayOn,
    NothingToUndo,
    NothingToRedo,
}

impl Refusal {
    pub fn describe(&self, game: &Game, messages: Messages) -> String {
        match self {
            Self::GameOver => tr!(messages, "play-over"),
            Self::GameNotOver => tr!(messages, "not-over"),
            Self::ComputerThrows => words::dice_mode(game.board(), DiceMode::Computer, messages),
            Self::NotAwaited => words::wanted(game, messages),
            Self::ComputersTurn => tr!(messages, "computers-turn"),
            Self::NothingToAdvise => tr!(messages, "nothing-to-advise"),
            Self::CannotPlayOn => tr!(messages, "cannot-play-on"),
            Self::NothingToUndo => tr!(messages, "nothing-to-undo"),
            Self::NothingToRedo => tr!(messages, "nothing-to-redo"),
        }
    }
}
