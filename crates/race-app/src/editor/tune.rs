//! Finds the length of track on which a game takes so many minutes.

use race_core::Board;
use race_core::analysis::expected_minutes;
use race_core::analysis::figures::Pace;
use race_core::engine::strategy::USUAL_RIGHT;
use race_draw::MAX_FIELDS;
use race_edit::{Document, Edit};

/// Jumps make the minutes uneven, so this many lengths to either side of the likeliest are tried too.
const NEIGHBOURS: i64 = 3;

/// The FINISH for [`Edit::Stretch`] that comes closest, and its minutes. A board stays small enough
/// to print if it is now. `None` means that the board cannot be played or measured.
pub fn closest(document: &Document, players: usize, wanted: f64) -> Option<(i64, f64)> {
    let measure = |text: &str| {
        expected_minutes(&Board::from_toml(text).ok()?, players, USUAL_RIGHT, Pace::default())
    };
    let mut tried = vec![(i64::from(document.finish()), measure(document.text())?)];
    let mut minutes_with = |finish: i64| {
        let mut stretched = Document::new(document.text().to_owned());
        stretched.edit(Edit::Stretch(finish)).ok()?;
        let minutes = measure(stretched.text())?;
        tried.push((finish, minutes));
        Some(minutes)
    };
    let (least, most) = (document.shortest_finish(), document.finish().max(MAX_FIELDS).into());
    let (mut low, mut high) = (least, most);
    while high - low > NEIGHBOURS {
        let middle = i64::midpoint(low, high);
        // A track that is too crowded can trap the pawns.
        if minutes_with(middle).is_none_or(|minutes| minutes < wanted) {
            low = middle;
        } else {
            high = middle;
        }
    }
    for finish in least.max(low - NEIGHBOURS)..=most.min(high + NEIGHBOURS) {
        minutes_with(finish);
    }
    tried
        .into_iter()
        .min_by(|one, other| (one.1 - wanted).abs().total_cmp(&(other.1 - wanted).abs()))
}
