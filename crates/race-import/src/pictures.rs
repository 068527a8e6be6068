//! Which row each picture of a sheet belongs to. A picture that could be another row's is nobody's.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use race_core::board::picture::{Image, Picture};
use race_core::board::text::{Text, Wording};
use race_core::validate::problem::PictureFault;
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::Column;

/// A picture is taken to lie on no more rows than this.
pub(crate) const TALLEST: u32 = 50;

/// Stands for a picture among the cells of a row.
pub(crate) const PICTURE_SIGN: &str = "📷";

/// The picture of a question. Its JSON has the keys of a card's picture.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Illustration {
    pub image: Image,
    pub description: Option<String>,
}

impl Illustration {
    /// It loses a description that has one of the answers among its words.
    pub(crate) fn keeping_secret(mut self, answers: &[String]) -> Self {
        let words = |text: &str| -> Vec<String> {
            let words = text.split(|letter: char| !letter.is_alphanumeric());
            words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
        };
        self.description.take_if(|description| {
            let said = words(description);
            let mut answers = answers.iter().map(|answer| words(answer));
            answers.any(|answer| said.windows(answer.len().max(1)).any(|part| part == answer))
        });
        self
    }

    /// How a board names it, once its image is stored.
    pub fn picture(&self) -> Picture {
        let description = self.description.clone().map(|text| Text(Wording::Shared(text)));
        Picture { file: self.image.file(), description }
    }
}

impl Serialize for Illustration {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("file", &self.image.file())?;
        if let Some(description) = &self.description {
            map.serialize_entry("description", description)?;
        }
        map.end()
    }
}

/// A picture, a chart or a shape on a sheet. Rows and columns count from 0.
#[derive(Debug, Clone)]
pub(crate) struct Placed {
    /// The rows that it lies on. There is at least one.
    pub rows: Range<u32>,
    pub column: u32,
    /// Whether it begins at the top of its first row, or near that.
    pub is_flush: bool,
    /// Whether it is the content of its cell, and does not float over it.
    pub is_in_cell: bool,
    /// Why it cannot be a question's picture, if it cannot.
    pub content: Result<Illustration, Obstacle>,
}

/// Why a row's picture cannot be kept.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Obstacle {
    /// It is a chart, a shape or a link, or stands in a kind of file whose pictures are not read.
    OtherKind,
    /// It is damaged, huge, or of a format such as GIF.
    Unusable(PictureFault),
    /// It lies across several rows, or beside none.
    UnclearRow,
    /// The row has more than one.
    Several,
    /// It stands among the answers, where it could be one, or give one away.
    AmongAnswers,
}

/// What a row has, if it has any picture.
pub(crate) type OfRow = Result<(Column, Illustration), Obstacle>;

impl Placed {
    /// Something whose content is not read. If it ends just at the top of a row, it is not on it.
    pub fn unread(top: u32, bottom: u32, reaches_into_bottom: bool) -> Self {
        let height = bottom.saturating_sub(top).saturating_add(reaches_into_bottom.into());
        let rows = top..top.saturating_add(height.clamp(1, TALLEST));
        Self {
            rows,
            column: 0,
            is_flush: true,
            is_in_cell: false,
            content: Err(Obstacle::OtherKind),
        }
    }
}

/// The picture of each row that has one. A picture beside no filled row is listed under its top.
///
/// A picture that lies on several filled rows is the first one's only if it begins at the top of
/// that, and each of the others begins a picture too. That happens when the pictures are taller than
/// their rows, and overlap.
pub(crate) fn by_row(all: &[Placed], is_filled: impl Fn(u32) -> bool) -> BTreeMap<u32, OfRow> {
    let tops: BTreeSet<u32> = all.iter().map(|placed| placed.rows.start).collect();
    let mut rows = BTreeMap::new();
    for Placed { rows: range, column, content, is_flush, .. } in all {
        let filled: Vec<u32> = range.clone().filter(|&row| is_filled(row)).collect();
        let is_clear = is_filled(range.start)
            && (filled.len() == 1 || (*is_flush && filled.iter().all(|row| tops.contains(row))));
        let (owners, found) = match content {
            Ok(picture) if is_clear => (vec![range.start], Ok((Column(*column), picture.clone()))),
            Ok(_) if filled.is_empty() => (vec![range.start], Err(Obstacle::UnclearRow)),
            Ok(_) => (filled, Err(Obstacle::UnclearRow)),
            Err(obstacle @ Obstacle::Unusable(_)) if is_clear => {
                (vec![range.start], Err(obstacle.clone()))
            }
            Err(obstacle) => (filled, Err(obstacle.clone())),
        };
        for row in owners {
            let joined = match (rows.remove(&row), &found) {
                (Some(Err(earlier)), _) => Err(earlier),
                (Some(Ok(_)), Ok(_)) => Err(Obstacle::Several),
                _ => found.clone(),
            };
            rows.insert(row, joined);
        }
    }
    rows
}
