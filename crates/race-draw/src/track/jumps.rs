//! Which jumps are drawn, and as what. The others get only a signpost.

use std::collections::{BTreeMap, BTreeSet};

use kurbo::{Line, Point};
use race_core::{Board, Effect, Movement};
use termio::lang::Messages;
use termio::tr;

use super::course::Course;
use super::route::Router;
use super::theme::Design;
use super::{arrows, ladder, snake};
use crate::drawing::{Color, Drawing};

/// Any board has room for this many jumps. A long one has room for one in four fields.
const ROOM_FOR: usize = 12;
/// The rails and the bed of each slide.
const SLIDES: [[Color; 2]; 3] = [
    [Color(0xe8503c), Color(0xffe0a8)],
    [Color(0x8f5fd0), Color(0xf3e3ff)],
    [Color(0xe0559a), Color(0xffe3f0)],
];

/// Where each drawn jump leads, by the field that it starts from.
pub type Jumps = BTreeMap<u16, u16>;

/// What a jump is drawn as.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Style {
    Ladder,
    Bridge,
    Rocket,
    Snake,
    Slide,
    Stream,
    Comet,
    Arrow,
    /// A dotted arrow.
    Trail,
}

impl Style {
    pub fn of(board: &Board, from: u16, to: u16) -> Self {
        let design = board.theme.map(Design::of);
        let (forward, back) =
            design.map_or((Self::Ladder, Self::Snake), |own| (own.forward, own.back));
        let icon = board.field(from).and_then(|field| field.icon.as_deref());
        match if to > from { forward } else { back } {
            style @ (Self::Rocket | Self::Comet | Self::Arrow) => style,
            style => icon.map_or(style, |icon| Self::of_icon(icon, to > from)),
        }
    }

    /// An icon says what carries the pawn, and the theme's own jump could contradict it.
    fn of_icon(icon: &str, is_forward: bool) -> Self {
        match icon.chars().next() {
            Some('🪜' | '🧗') if is_forward => Self::Ladder,
            Some('🪵' | '🌉') if is_forward => Self::Bridge,
            Some('🐍') if !is_forward => Self::Snake,
            Some('🛝' | '🛷' | '🕳' | '🪨') if !is_forward => Self::Slide,
            Some('🌊' | '🌀' | '🚤' | '🐬') => Self::Stream,
            _ => Self::Trail,
        }
    }

    fn rule(self, messages: Messages) -> String {
        match self {
            Self::Ladder => tr!(messages, "print-rule-ladders"),
            Self::Bridge => tr!(messages, "print-rule-bridges"),
            Self::Rocket => tr!(messages, "print-rule-rockets"),
            Self::Snake => tr!(messages, "print-rule-snakes"),
            Self::Slide => tr!(messages, "print-rule-slides"),
            Self::Stream => tr!(messages, "print-rule-streams"),
            Self::Comet => tr!(messages, "print-rule-comets"),
            Self::Arrow => tr!(messages, "print-rule-arrows"),
            Self::Trail => tr!(messages, "print-rule-trails"),
        }
    }
}

/// The emoji for a jump from one field to another, which agrees with how the board draws it.
pub fn jump_icon(board: &Board, from: u16, to: u16) -> &'static str {
    match Style::of(board, from, to) {
        Style::Ladder => "🪜",
        Style::Bridge => "🪵",
        Style::Rocket => "🚀",
        Style::Snake => "🐍",
        Style::Slide => "🛝",
        Style::Stream => "🌊",
        Style::Comet => "🌠",
        Style::Arrow | Style::Trail if to > from => "⏩",
        Style::Arrow | Style::Trail => "⏪",
    }
}

/// A sentence for each kind of jump that is drawn on a board.
pub fn rules(board: &Board, messages: Messages) -> Vec<String> {
    let styles: BTreeSet<_> =
        to_draw(board).into_iter().map(|(from, to)| Style::of(board, from, to)).collect();
    styles.into_iter().map(|style| style.rule(messages)).collect()
}

/// Whether the jump from a field is drawn as a ladder or a snake, which have signs of their own.
pub fn is_ladder_or_snake(board: &Board, jumps: &Jumps, from: u16) -> bool {
    let style = jumps.get(&from).map(|&to| Style::of(board, from, to));
    matches!(style, Some(Style::Ladder | Style::Snake))
}

/// A jump that leads to another is left out, as from goose to goose, and without a theme so is one
/// from an icon. If the rest would hide the track, all are.
pub fn to_draw(board: &Board) -> Jumps {
    let target = |field: u16| match board.field(field)?.open_effect()? {
        Effect::Act(action) if let Some(Movement::Goto(to)) = action.movement() => Some(to),
        _ => None,
    };
    let shown = board.fields().filter(|(_, field)| field.icon.is_none() || board.theme.is_some());
    let mut jumps: Jumps = shown.filter_map(|(from, _)| Some((from, target(from)?))).collect();
    let is_crowded = jumps.len() > ROOM_FOR.max(usize::from(board.finish() / 4));
    jumps.retain(|_, to| !is_crowded && target(*to).is_none());
    jumps
}

/// Draws them, and returns the way along each, by the field that it starts from.
pub fn draw(
    board: &Board,
    jumps: &Jumps,
    course: &Course,
    mut router: Router<'_>,
    drawing: &mut Drawing,
) -> BTreeMap<u16, Vec<Point>> {
    // The more of them there are, the slimmer they get.
    let fields = course.bounds.area() / course.face(1).area();
    let crowding = jumps.len() as f64 / fields.max(40.0);
    let thickness = course.unit.min(24.0) * (0.29 - 0.35 * crowding).max(0.13);

    let (up, down): (Jumps, Jumps) = jumps.iter().partition(|(from, to)| to > from);
    let (mut ways, mut snakes) = (BTreeMap::new(), Vec::new());
    // Ladders cannot bend, so they choose first.
    for ((from, to), slide) in up.into_iter().chain(down).zip(SLIDES.into_iter().cycle()) {
        let style = Style::of(board, from, to);
        let way = match style {
            Style::Ladder | Style::Bridge => router.straight(from, to, thickness),
            Style::Snake | Style::Stream => router.winding(from, to, thickness),
            Style::Slide => router.swerving(from, to, thickness),
            Style::Rocket | Style::Comet | Style::Arrow | Style::Trail => {
                router.bowed(from, to, thickness)
            }
        };
        let chord = Line::new(way[0], way[way.len() - 1]);
        let color = Color(if to > from { 0x35b56a } else { 0xf0545f });
        match style {
            Style::Ladder => ladder::draw(chord, thickness, drawing),
            Style::Bridge => ladder::bridge(chord, thickness, drawing),
            Style::Snake => snakes.push(way.clone()),
            Style::Slide => arrows::slide(&way, thickness, slide, drawing),
            Style::Stream => arrows::stream(&way, thickness, drawing),
            Style::Rocket => arrows::rocket(&way, thickness, drawing),
            Style::Comet => arrows::comet(&way, thickness, drawing),
            Style::Arrow => arrows::arrow(&way, thickness, color, drawing),
            Style::Trail => arrows::trail(&way, thickness, color, drawing),
        }
        ways.insert(from, way);
    }
    snake::draw_all(&snakes, thickness, drawing);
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
