//! Wording clap's errors from the facts that they carry.

use std::error::Error as _;

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};

use super::{Reason, Translator};
use crate::arguments::OutOfRange;

impl Translator {
    /// The error in the layout that clap gives it: the cause, tips, the usage and where help is.
    pub(crate) fn error(&self, error: &Error) -> String {
        let tips = self.tips(error).into_iter().map(|tip| format!("  {tip}"));
        let usage = fact(error, ContextKind::Usage);
        let mut parts = vec![
            self.cause(error),
            tips.collect::<Vec<_>>().join("\n"),
            usage.replacen("Usage", &self.text("heading.usage"), 1),
            self.text("error.see-help"),
        ];
        parts.retain(|part| !part.is_empty());
        parts.join("\n\n")
    }

    fn cause(&self, error: &Error) -> String {
        let argument = fact(error, ContextKind::InvalidArg);
        let value = fact(error, ContextKind::InvalidValue);
        let other = fact(error, ContextKind::PriorArg);
        let id = match error.kind() {
            ErrorKind::InvalidValue if value.is_empty() => "error.no-value",
            ErrorKind::InvalidValue | ErrorKind::ValueValidation => "error.invalid-value",
            ErrorKind::UnknownArgument => "error.unknown-argument",
            ErrorKind::InvalidSubcommand => "error.unknown-command",
            ErrorKind::NoEquals => "error.no-equals",
            ErrorKind::TooManyValues => "error.extra-value",
            ErrorKind::ArgumentConflict if other == argument => "error.repeated",
            ErrorKind::ArgumentConflict if !other.is_empty() => "error.conflict",
            ErrorKind::MissingRequiredArgument => "error.missing",
            ErrorKind::InvalidUtf8 => "error.not-unicode",
            // The rest need settings that neither game uses.
            _ => "error.other",
        };
        let command = fact(error, ContextKind::InvalidSubcommand);
        let facts =
            [("argument", &*argument), ("value", &value), ("other", &other), ("command", &command)];
        let mut cause = self.format(id, &facts);

        if let Some(reason) = self.reason(error) {
            cause += &format!(": {reason}");
        }
        let values = fact(error, ContextKind::ValidValue);
        if !values.is_empty() {
            cause += &format!("\n  {}", self.format("note.values", &[("values", &values)]));
        }
        cause
    }

    /// What the value parser said.
    fn reason(&self, error: &Error) -> Option<String> {
        let source = error.source()?;
        Some(if let Some(OutOfRange { min, max }) = source.downcast_ref() {
            self.format("error.out-of-range", &[("min", min), ("max", max)])
        } else if let Some(reason) = source.downcast_ref::<Reason>() {
            reason.text(self.0.lang()).to_owned()
        } else {
            source.to_string()
        })
    }

    fn tips(&self, error: &Error) -> Vec<String> {
        let kinds = [
            ContextKind::SuggestedSubcommand,
            ContextKind::SuggestedArg,
            ContextKind::SuggestedValue,
        ];
        let similar =
            kinds.map(|kind| fact(error, kind)).into_iter().filter(|name| !name.is_empty());
        let mut tips: Vec<_> =
            similar.map(|name| self.format("tip.similar", &[("text", &name)])).collect();
        if let Some(ContextValue::StyledStrs(sentences)) = error.get(ContextKind::Suggested) {
            tips.extend(sentences.iter().filter_map(|sentence| self.tip(&sentence.to_string())));
        }
        tips
    }

    /// clap has these tips only as English sentences. One that is not known here is left out.
    fn tip(&self, english: &str) -> Option<String> {
        let (id, text) = if let Some((_, text)) = english.split_once("' as a value, use '") {
            ("tip.as-value", text.strip_suffix('\'')?)
        } else if let Some(text) = english.strip_prefix("subcommand '") {
            ("tip.no-dashes", text.split_once('\'')?.0)
        } else {
            ("tip.similar", english.strip_prefix('\'')?.strip_suffix("' exists")?)
        };
        Some(self.format(id, &[("text", text)]))
    }
}

/// Empty if the error has no such fact. A list comes with commas.
fn fact(error: &Error, kind: ContextKind) -> String {
    error.get(kind).map(ContextValue::to_string).unwrap_or_default()
}
