//! The questions around saving. In each, the first row loses nothing.

use termio::lang::Messages;
use termio::tr;

use super::form::{Form, Row};
use crate::editor::command::{Command, Request};
use crate::editor::question::{AnswerKind, Question};

pub fn leaving(file: &str, m: Messages) -> Form {
    let rows = vec![
        Row::button(tr!(m, "editor-save-and-leave"), [Command::Request(Request::Save)]),
        Row::button(tr!(m, "editor-just-leave"), [Command::Request(Request::Leave)]),
        go_back(m),
    ];
    let intro = tr!(m, "editor-leaving-question", file = file);
    Form { intro, ..Form::new(tr!(m, "editor-leaving"), rows) }
}

pub fn overwrite(file: &str, has_changed: bool, m: Messages) -> Form {
    let replace = [Command::Back, Command::Request(Request::Overwrite)];
    let rows = vec![save_as(m), Row::button(tr!(m, "editor-replace"), replace), go_back(m)];
    let intro = if has_changed {
        tr!(m, "editor-file-changed", file = file)
    } else {
        tr!(m, "editor-file-exists", file = file)
    };
    Form { intro, ..Form::new(tr!(m, "editor-not-saved"), rows) }
}

pub fn save_failed(cause: &str, m: Messages) -> Form {
    let intro = tr!(m, "editor-save-failed", cause = cause);
    Form { intro, ..Form::new(tr!(m, "editor-not-saved"), vec![save_as(m), go_back(m)]) }
}

pub fn message(title: &str, message: &str, m: Messages) -> Form {
    let rows = vec![Row::button(tr!(m, "editor-go-on"), [Command::Back])];
    Form { intro: message.to_owned(), ..Form::new(title.to_owned(), rows) }
}

fn save_as(m: Messages) -> Row {
    Row::button(tr!(m, "editor-save-as"), [Command::Back, ask_for_name(m)])
}

pub fn ask_for_name(m: Messages) -> Command {
    let (title, about) = (tr!(m, "editor-save-as"), tr!(m, "editor-ask-name"));
    Command::Ask(Question { title, about, expects: AnswerKind::FileName })
}

fn go_back(m: Messages) -> Row {
    Row::button(tr!(m, "editor-go-back"), [Command::Back])
}
