//! Finds the length of track on which a game takes so many minutes.

use race_core::Board;
use race_draw::MAX_FIELDS;
use race_edit::{Document, Edit};

use super::review::minutes;

/// Minutes grow nearly in step with the track, so scaling it a few times comes close.
const SCALINGS: usize = 4;
/// Jumps make the minutes uneven, so the lengths next to the likeliest are tried too.
const NEIGHBOURS: [i64; 4] = [-1, 1, -2, 2];
/// A miss by this share of the minutes ends the search.
const CLOSE_ENOUGH: f64 = 0.03;

/// The FINISH for [`Edit::Stretch`] that comes closest, and its minutes. A board stays small enough
/// to print if it is now. `None` means that the board cannot be played or measured.
pub fn closest(document: &Document, players: usize, wanted: f64) -> Option<(i64, f64)> {
    let measure = |text: &str| minutes(&Board::from_toml(text).ok()?, players);
    // A track that is too crowded can trap the pawns, and then has no minutes.
    let minutes_with = |finish: i64| {
        let mut stretched = Document::new(document.text().to_owned());
        stretched.edit(Edit::Stretch(finish)).ok()?;
        measure(stretched.text())
    };
    let miss = |minutes: f64| (minutes / wanted - 1.0).abs();
    let (least, most) = (document.shortest_finish(), document.finish().max(MAX_FIELDS).into());
    let mut last = (i64::from(document.finish()), measure(document.text())?);
    let (mut best, mut tried) = (last, vec![last.0]);
    for step in [0; SCALINGS].into_iter().chain(NEIGHBOURS) {
        let scaled = (last.0 as f64 * wanted / last.1).round() as i64;
        let finish = if step == 0 { scaled } else { best.0 + step }.clamp(least, most);
        if miss(best.1) < CLOSE_ENOUGH || tried.contains(&finish) {
            continue;
        }
        tried.push(finish);
        last = minutes_with(finish).map_or(last, |minutes| (finish, minutes));
        if miss(last.1) < miss(best.1) {
            best = last;
        }
    }
    Some(best)
}
