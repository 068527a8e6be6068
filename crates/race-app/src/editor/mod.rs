//! The board editor, apart from its looks and its keys.
//!
//! An [`Editor`] has a stack of open [`Page`]s, and gives the [`Form`] of the one on top. A front
//! end shows that form, and has the editor perform the [`Command`]s of the row that is chosen. When
//! the editor needs a typed answer, a field or a file, it returns a [`Need`].
//!
//! A [`browser`] has room to show the same forms in place, with no stack of pages.

mod answer;
mod attempt;
pub mod browser;
mod clipboard;
mod command;
mod forms;
mod page;
mod paste;
mod question;
mod report;
mod review;
mod slot;
mod state;
mod summary;
mod template;
mod tune;
mod wording;

pub use attempt::Attempt;
pub use command::{Command, Need, Request, TargetPick};
pub use forms::{Form, Row, Subject, ask_for_name, sign};
pub use page::Page;
pub use question::{AnswerKind, LINE_BREAK, Question, one_line};
pub use review::{Length, Review};
pub use slot::Slot;
pub use state::{Editor, Notice, Tone};
pub use summary::FieldSummary;
pub use template::Template;
