//! Which sheet of a workbook holds the questions.

use super::Sheet;
use crate::{Cause, Doubt, Error, Options, Origin, Preview, Reading, rows};

/// The questions of the sheet that the options name, or of the first that is more than a cover.
pub(crate) fn questions(sheets: &[Sheet], options: &Options) -> Result<Reading, Error> {
    let names: Vec<_> = sheets.iter().map(|sheet| sheet.name.clone()).collect();
    let read = |index: usize| {
        let mut others = names.clone();
        let origin = Origin::Sheet { name: others.remove(index), others };
        rows::read(&sheets[index].table, origin, options)
    };
    if let Some(asked) = &options.sheet {
        return find(asked, &names).map_or_else(|| Err(Error::UnknownSheet(names.clone())), read);
    }
    let filled = (0..sheets.len()).filter(|&index| !sheets[index].table.rows.is_empty());
    let mut outcomes: Vec<_> = filled.map(|index| (index, read(index))).collect();
    // A cover or a page of instructions is one column of text that proves nothing.
    let is_cover = |(index, outcome): &(usize, Result<Reading, Error>)| {
        sheets[*index].table.columns().len() == 1
            && !outcome.as_ref().is_ok_and(|reading| reading.header_row.is_some())
    };
    let first = outcomes.iter().position(|outcome| !is_cover(outcome)).unwrap_or(0);
    let later = outcomes.split_off((first + 1).min(outcomes.len()));
    let Some((index, outcome)) = outcomes.pop() else { return Err(Error::NoQuestions(Vec::new())) };

    let with_sheet =
        |index: usize| Options { sheet: Some(names[index].clone()), ..options.clone() };
    let is_headed = |reading: &Reading| reading.header_row.is_some();
    let headed = later.iter().filter(|(_, outcome)| outcome.as_ref().is_ok_and(is_headed));
    let mut candidates: Vec<_> = headed.map(|&(index, _)| with_sheet(index)).take(3).collect();
    match outcome {
        Err(Error::Doubt(mut doubt)) => {
            // Other options could make a list of the cover.
            for own in doubt.candidates.iter_mut().filter(|_| sheets.len() > 1) {
                own.sheet = Some(names[index].clone());
            }
            doubt.candidates.splice(..0, candidates);
            Err(Error::Doubt(doubt))
        }
        Ok(reading) if is_headed(&reading) => Ok(reading),
        // Two columns with no header may be a cover too: "Author", "Class" and so on.
        Ok(_) | Err(Error::NoQuestions(_)) if !candidates.is_empty() => {
            candidates.push(with_sheet(index));
            let preview = Preview::of(&sheets[index].table, 0, options);
            Err(Error::Doubt(Doubt::new(Cause::SeveralSheets, preview, candidates)))
        }
        outcome => outcome,
    }
}

fn find(asked: &str, names: &[String]) -> Option<usize> {
    let is_named = |name: &String| name.trim().to_lowercase() == asked.trim().to_lowercase();
    let numbered =
        || asked.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < names.len());
    names.iter().position(is_named).or_else(numbered)
}
