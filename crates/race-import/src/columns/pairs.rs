//! Proof by having just two columns, as a word list has.

use super::{Body, Name, is_nearly_all};
use crate::pointer::as_number;
use crate::{Answers, Cause, Column, Layout};

const YES_OR_NO: &str = "yes no true false t f y n tak nie prawda fałsz p";

pub(super) fn prove(
    body: &Body,
    left: Column,
    right: Column,
    is_split_doubtful: bool,
) -> Result<Layout, Cause> {
    let pairs = body.full_rows().filter(|row| row.cell(left).and(row.cell(right)).is_some());
    // Titles stand above the pairs.
    let rows = body.rows.iter().skip_while(|row| row.cells.len() < 2).count();
    let pairs = pairs.count();
    let are_pairs = is_nearly_all(pairs, rows) || (pairs > 1 && pairs + 1 == rows);
    let ends_sentence = |text: &str| text.ends_with(['?', '=']);
    let is_split_sure = !is_split_doubtful || body.mostly(left, ends_sentence);
    // A cell such as `a,b,c,d` is a row of its own, which was not split.
    let is_row = |text: &str| text.matches(',').count() > 2 + text.matches(", ").count();
    if rows == 0
        || body.mostly(left, is_row)
        || body.mostly(right, is_row)
        || !is_split_sure
        || !are_pairs
    {
        return Err(Cause::TasksOrPairs);
    }
    // Either column could be an id or a category, and the other a list of tasks.
    let is_category = |column| body.is_repetitive(column) && body.rows.len() > 3;
    let is_yes_or_no =
        body.mostly(right, |text| YES_OR_NO.split(' ').any(|word| text.to_lowercase() == word));
    let is_remark = |column| matches!(body.name(column), Some(Name::Other | Name::Picture));
    if is_remark(left)
        || is_remark(right)
        || (body.asks(right) && !body.asks(left))
        || body.mostly(left, |text| as_number(text).is_some())
        || (is_category(left) && body.rows.iter().all(|row| row.picture.is_none()))
        || (is_category(right) && !is_yes_or_no)
    {
        return Err(Cause::UnknownColumns(vec![left, right]));
    }
    Ok(Layout::new(left, Answers::Given { answer: right, wrong: Vec::new() }))
}
