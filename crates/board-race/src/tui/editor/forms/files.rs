//! The questions around saving. In each, the first row loses nothing.

use termio::lang::Messages;
use termio::tr;

use super::{Form, Row};
use crate::tui::editor::deed::{Deed, Request};
use crate::tui::editor::file::Target;
use crate::tui::editor::prompt::{Question, Wanted};

pub fn leaving(file: &str, m: Messages) -> Form {
    let rows = vec![
        Row::button(tr!(m, "editor-save-and-leave"), [Deed::Request(Request::Save)]),
        Row::button(tr!(m, "editor-just-leave"), [Deed::Request(Request::Leave)]),
        go_back(m),
    ];
    let intro = tr!(m, "editor-leaving-question", file = file);
    Form { intro, ..Form::new(tr!(m, "editor-leaving"), rows) }
}

pub fn overwrite(target: &Target, m: Messages) -> Form {
    let replace = [Deed::Back, Deed::Request(Request::Overwrite(target.clone()))];
    let rows = vec![save_as(m), Row::button(tr!(m, "editor-replace"), replace), go_back(m)];
    let intro = match target.fingerprint {
        Some(_) => tr!(m, "editor-file-changed", file = target.name()),
        None => tr!(m, "editor-file-exists", file = target.name()),
    };
    Form { intro, ..Form::new(tr!(m, "editor-not-saved"), rows) }
}

pub fn save_failed(cause: &str, m: Messages) -> Form {
    let intro = tr!(m, "editor-save-failed", cause = cause);
    Form { intro, ..Form::new(tr!(m, "editor-not-saved"), vec![save_as(m), go_back(m)]) }
}

pub fn warning(warning: &str, m: Messages) -> Form {
    let rows = vec![Row::button(tr!(m, "editor-go-on"), [Deed::Back])];
    Form { intro: warning.to_owned(), ..Form::new(tr!(m, "editor-recover-title"), rows) }
}

fn save_as(m: Messages) -> Row {
    Row::button(tr!(m, "editor-save-as"), [Deed::Back, ask_for_name(m)])
}

pub fn ask_for_name(m: Messages) -> Deed {
    let (title, about) = (tr!(m, "editor-save-as"), tr!(m, "editor-ask-name"));
    Deed::Ask(Question { title, about, wanted: Wanted::FileName })
}

fn go_back(m: Messages) -> Row {
    Row::button(tr!(m, "editor-go-back"), [Deed::Back])
}
