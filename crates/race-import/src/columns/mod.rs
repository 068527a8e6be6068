//! Looks for proof of what the columns of a table hold.
//!
//! There are four kinds: the user's word, headings that the cells do not contradict (`named`), a
//! column that points at an option in every row (`keys`), and having just two columns (`pairs`).
//! Without any, `suggest` lists layouts for the user to choose from. Only it may guess.

mod body;
mod headings;
mod keys;
mod named;
mod pairs;
mod suggest;

use race_core::board::limits;

pub(crate) use self::body::{Body, is_question};
pub(crate) use self::headings::{Name, heading, speaks_of_emphasis};
use crate::pointer::as_number;
use crate::table::Table;
use crate::{Answers, Cause, Delimiter, Doubt, Error, Layout, Options, Preview, Role};

/// Four in five. The rest may be slips, and those rows are left out by name.
pub(crate) fn is_nearly_all(count: usize, total: usize) -> bool {
    5 * count >= 4 * total
}

pub(crate) fn prove(table: &Table, options: &Options) -> Result<(Body, Layout), Error> {
    let mut body = Body::of(table, options.has_header);
    if body.columns.is_empty() {
        return Err(Error::NoQuestions(Vec::new()));
    }
    // Some rows may yet be left out, but not so many, and looking for proof in them all is slow.
    let worded =
        body.full_rows().filter(|row| row.texts().any(|text| as_number(text).is_none())).count();
    if worded > 3 * limits::DECK_CARDS {
        return Err(Error::TooManyQuestions(worded));
    }
    let proof = match &options.roles {
        Some(roles) => as_told(&body, roles, options)?,
        None => find(table, &mut body, options),
    };
    match proof {
        Ok(layout) if options.pointer.is_some() && layout.pointer().is_none() => {
            Err(Error::ImpossibleColumns)
        }
        Ok(layout) => Ok((body, layout)),
        Err(cause) => {
            let candidates = suggest::candidates(&body, &cause, options);
            let preview = Preview::of(table, body.first_row(), options);
            Err(Error::Doubt(Doubt::new(cause, preview, candidates)))
        }
    }
}

fn as_told(body: &Body, roles: &[Role], options: &Options) -> Result<Result<Layout, Cause>, Error> {
    let mut layout = Layout::of(roles, options.marks.is_some()).ok_or(Error::ImpossibleColumns)?;
    if let Answers::Chosen { options: columns, correct, pointer } = &mut layout.answers {
        match options.pointer.map_or_else(|| keys::pointer(body, columns, *correct), Ok) {
            Ok(proved) => *pointer = proved,
            Err(cause) => return Ok(Err(cause)),
        }
    }
    Ok(check_first_row(body, options).map(|()| layout))
}

fn find(table: &Table, body: &mut Body, options: &Options) -> Result<Layout, Cause> {
    let is_tasks = options.delimiter == Some(Delimiter::None);
    let columns: Vec<_> =
        body.columns.iter().copied().filter(|&column| !body.is_numbering(column)).collect();
    let layout = match (named::prove(body, options.pointer), &columns[..]) {
        (_, &[only]) if is_tasks => Layout::new(only, Answers::None),
        (Some(proof), _) => proof?,
        (None, [] | [_]) => return Err(Cause::TasksOrPairs),
        (None, &[left, right]) => {
            let is_turned = body.name(right) == Some(Name::Question);
            let (left, right) = if is_turned { (right, left) } else { (left, right) };
            let layout = pairs::prove(body, left, right, table.is_split_doubtful)?;
            check_first_row(body, options)?;
            layout
        }
        (None, _) => keys::prove(body, options.pointer).or_else(|cause| {
            // Headings in any language are the one row whose key points at nothing.
            let asks = body.full_rows().take(1).flat_map(|row| row.texts()).any(is_question);
            let headed = Body::of(table, Some(true));
            let may_be_header = options.has_header.is_none() && body.header.is_none() && !asks;
            let proof = (may_be_header && headed.rows.len() > 1)
                .then(|| keys::prove(&headed, options.pointer).ok());
            let layout = proof.flatten().ok_or(cause)?;
            *body = headed;
            Ok(layout)
        })?,
    };
    check_rows(body, &layout)?;
    Ok(layout)
}

fn check_first_row(body: &Body, options: &Options) -> Result<(), Cause> {
    let row = body.possible_header().filter(|_| options.has_header.is_none());
    row.map_or(Ok(()), |row| Err(Cause::MayBeHeader(row)))
}

/// Whether each row is a whole question, and its answer is one answer.
fn check_rows(body: &Body, layout: &Layout) -> Result<(), Cause> {
    let neighbours = body.rows.iter().zip(&body.rows[1..]);
    let mut broken = neighbours.clone().filter(|(above, row)| {
        above.width > Some(1) && row.width == Some(1) && above.number + 1 == row.number
    });
    if let Some((_, row)) = broken.next() {
        return Err(Cause::BrokenLine(row.number));
    }
    let Answers::Given { answer, wrong } = &layout.answers else { return Ok(()) };
    let continuing = neighbours.filter(|(above, row)| {
        let ask = row.text(layout.question);
        row.text(*answer).is_some()
            && row.picture.is_none()
            && (ask.is_none() || ask == above.text(layout.question))
    });
    if wrong.is_empty() && 2 * continuing.count() >= body.rows.len() {
        return Err(Cause::RowForEachOption);
    }
    if body.mostly(*answer, lists_options) {
        return Err(Cause::OptionsInOneCell(*answer));
    }
    Ok(())
}

/// Whether a cell is like `sky|rose`, `['sky', 'rose']`, `a) sky b) rose` or `Wrong: sky, Right: rose`.
fn lists_options(cell: &str) -> bool {
    let cell = cell.to_lowercase();
    let has_labels = [["a)", "b)"], ["a. ", "b. "]]
        .iter()
        .any(|[first, second]| cell.starts_with(first) && cell.contains(second));
    let marks_wrong = cell.split([',', ';', '\n']).filter_map(|part| part.split_once(':'));
    let mut marks_wrong = marks_wrong.filter_map(|(mark, _)| heading(mark));
    cell.contains('|')
        || ["['", "[\"", "{'", "{\""].iter().any(|start| cell.starts_with(start))
        || has_labels
        || marks_wrong.any(|mark| mark.name == Name::Wrong)
}
