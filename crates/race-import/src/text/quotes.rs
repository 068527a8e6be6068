//! Quotation marks as people type them.

/// The text with every field that begins with a quote made into proper CSV.
///
/// In `"Hamlet" is by whom?` the quotes are a part of the question, and a CSV reader would drop
/// them. One that is never closed would swallow the rows after it. And in `a, "b, c"` the space
/// would hide them.
pub(super) fn mend(text: &str, delimiter: u8) -> String {
    let ends = [char::from(delimiter), '\n'];
    let mut mended = String::with_capacity(text.len());
    let mut rest = text;
    while !rest.is_empty() {
        let field = rest.trim_start_matches(' ');
        let quoted = quoted_length(field).map(|length| field.split_at(length));
        let quoted = quoted.map(|(quoted, after)| (quoted, after.trim_start_matches(' ')));
        rest = match quoted {
            Some((quoted, after)) if after.is_empty() || after.starts_with(ends) => {
                mended.push_str(quoted);
                after
            }
            _ => {
                let (bare, after) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
                if bare.starts_with('"') {
                    mended.extend(["\"", &bare.replace('"', "\"\""), "\""]);
                } else {
                    mended.push_str(bare);
                }
                after
            }
        };
        let (end, next) = rest.split_at(rest.len().min(1));
        mended.push_str(end);
        rest = next;
    }
    mended
}

/// The length of the quoted text with which this begins, both quotes included.
fn quoted_length(text: &str) -> Option<usize> {
    let mut rest = text.strip_prefix('"')?;
    loop {
        rest = rest.split_once('"')?.1;
        match rest.strip_prefix('"') {
            Some(after_doubled) => rest = after_doubled,
            None => return Some(text.len() - rest.len()),
        }
    }
}
