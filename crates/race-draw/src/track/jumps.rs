//! Which jumps are drawn as ladders and snakes. The others get only a signpost.

use std::collections::BTreeMap;

use kurbo::Point;
use race_core::{Board, Effect, Movement};

use super::grid::Grid;
use super::route::Router;
use super::{ladder, snake};
use crate::drawing::Drawing;

/// Any board has room for this many ladders and snakes. A long one has room for one in four fields.
const ROOM_FOR: usize = 12;

/// Where each ladder or snake leads, by the field that it starts from.
pub type Jumps = BTreeMap<u16, u16>;

/// A jump from an icon is left out, and so is one that leads to another jump, as from goose to
/// goose. If the rest would hide the track, all are.
pub fn to_draw(board: &Board) -> Jumps {
    let target = |field: u16| match board.field(field)?.open_effect()? {
        Effect::Act(action) if let Some(Movement::Goto(to)) = action.movement() => Some(to),
        _ => None,
    };
    let bare = board.fields().filter(|(_, field)| field.icon.is_none());
    let mut jumps: Jumps = bare.filter_map(|(from, _)| Some((from, target(from)?))).collect();
    let is_crowded = jumps.len() > ROOM_FOR.max(usize::from(board.finish() / 4));
    jumps.retain(|_, to| !is_crowded && target(*to).is_none());
    jumps
}

/// Draws them, and returns the way along each, by the field that it starts from.
pub fn draw(
    jumps: &Jumps,
    grid: &Grid,
    mut router: Router<'_>,
    drawing: &mut Drawing,
) -> BTreeMap<u16, Vec<Point>> {
    // The more of them there are, the slimmer they get.
    let fields = grid.bounds.area() / grid.face(1).area();
    let crowding = jumps.len() as f64 / fields.max(40.0);
    let thickness = grid.unit().min(24.0) * (0.29 - 0.35 * crowding).max(0.13);

    let (up, down): (Jumps, Jumps) = jumps.iter().partition(|(from, to)| to > from);
    let mut ways = BTreeMap::new();
    // Ladders cannot bend, so they choose first.
    for (from, to) in up {
        let way = router.straight(from, to, thickness);
        ladder::draw(way, thickness, drawing);
        ways.insert(from, vec![way.p0, way.p1]);
    }
    let spines: Vec<_> =
        down.iter().map(|(&from, &to)| router.winding(from, to, thickness)).collect();
    snake::draw_all(&spines, thickness, drawing);
    ways.extend(down.into_keys().zip(spines));
    ways
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(finish: u16, fields: &str) -> Vec<u16> {
        let text = format!("finish = {finish}\nrules.chain = false\n[fields]\n{fields}");
        to_draw(&Board::from_toml(&text).unwrap()).into_keys().collect()
    }

    #[test]
    fn a_jump_from_an_icon_or_to_another_jump_is_a_signpost() {
        let fields =
            "2.goto = 9\n3 = { goto = 8, icon = '🦅' }\n6.goto = 12\n12.goto = 6\n15.goto = 1";
        assert_eq!(drawn(20, fields), [2, 15]);
    }

    #[test]
    fn too_many_jumps_are_all_signposts() {
        let jumps = |count: u16| -> String {
            (1..=count).map(|jump| format!("{}.goto = {}\n", 2 * jump, 2 * jump + 21)).collect()
        };
        assert_eq!(drawn(63, &jumps(15)).len(), 15);
        assert_eq!(drawn(63, &jumps(17)).len(), 0);
    }
}
