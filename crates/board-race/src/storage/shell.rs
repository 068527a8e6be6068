//! File names within commands that people will paste into a shell.

use std::path::Path;

/// The path as one argument that the platform's shell takes literally.
pub fn quote(path: &Path) -> String {
    quote_for(&path.to_string_lossy(), cfg!(windows))
}

/// The same for a value that is no path.
pub fn quote_text(text: &str) -> String {
    quote_text_for(text, cfg!(windows))
}

fn quote_for(path: &str, is_windows: bool) -> String {
    // It would be read as an option.
    let path = if path.starts_with('-') { format!("./{path}") } else { path.to_owned() };
    quote_text_for(&path, is_windows)
}

fn quote_text_for(text: &str, is_windows: bool) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "._-/".contains(c) || (is_windows && r"\:".contains(c));
    if text.chars().all(is_plain) {
        text.to_owned()
    } else if !is_windows {
        format!("'{}'", text.replace('\'', r"'\''"))
    } else if !text.contains(['$', '`', '%', '!', '“', '”', '„']) {
        // Both PowerShell and cmd.exe understand these.
        format!("\"{text}\"")
    } else {
        // PowerShell takes curly quotes for straight ones.
        let doubled = |c: char| std::iter::repeat_n(c, if "'‘’‚‛".contains(c) { 2 } else { 1 });
        format!("'{}'", text.chars().flat_map(doubled).collect::<String>())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_shell_expands_a_quoted_name() {
        let cases = [
            ("gry/środa.toml", "gry/środa.toml", "gry/środa.toml"),
            ("-a.toml", "./-a.toml", "./-a.toml"),
            ("my game", "'my game'", "\"my game\""),
            ("Ola's $5", r"'Ola'\''s $5'", "'Ola''s $5'"),
            ("`x`", "'`x`'", "'`x`'"),
        ];
        for (name, unix, windows) in cases {
            assert_eq!([quote_for(name, false), quote_for(name, true)], [unix, windows]);
        }
    }
}
