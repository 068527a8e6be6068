//! What a theme draws under and round the track. A board always gets the same scenery.

mod ground;
mod land;
mod motif;

use std::iter;

use kurbo::{Affine, Point, Rect, Size};
use race_core::Board;

use super::course::{Course, Spacing};
use super::theme::{Band, Look};
use super::tiles::KERB;
use super::{Medium, polyline};
use crate::drawing::{Color, Drawing, Icon};
pub use ground::Edge;
use land::{Land, MOST_ROOM};
pub use motif::Motif;

/// The radii of the pictures, in fields. Large ones choose their places first.
const RADII: [f64; 6] = [0.75, 0.6, 0.48, 0.38, 0.29, 0.21];
const SMALLEST_LARGE: f64 = 0.38;
/// The radius of a motif, in fields.
const MOTIF: f64 = 0.1;
/// On paper, no band is further from white than this in red, green or blue, out of 255.
const MOST_INK: f64 = 44.0;

/// `ways` are the points along the jumps, which no picture should lie under.
pub fn draw<'a>(
    board: &Board,
    look: &Look,
    course: &Course,
    ways: impl Iterator<Item = &'a Point>,
    medium: Medium,
) -> Drawing {
    let (unit, area) = (course.unit, course.bounds);
    let horizon = 0.78 * Spacing::of(board).sky * unit;
    let top = |band: f64| horizon + (area.height() - horizon) * band / 3.0;
    let scene = Scene { look, unit, area, tops: [0.0, top(0.0), top(1.0), top(2.0)], medium };

    let mut land = Land::new(area.size(), unit);
    for &(solid, reach) in &course.solids {
        land.take(solid, reach + KERB * unit);
    }
    for &point in ways.step_by(unit as usize / 3) {
        land.take_circle(point, 0.1 * unit);
    }
    let mut drawing = scene.ground();
    let pictures = scene.pictures(board, course.face(board.finish()).center(), &mut land);
    scene.strew(&mut land, &mut drawing);
    if look.has_bunting {
        ground::bunting(area, unit, &mut drawing);
    }
    drawing.append(&pictures);
    drawing
}

/// A square of a theme's colour and motif, which repeats behind the board on a screen.
pub fn wallpaper(look: &Look) -> (Drawing, Rect) {
    const SIDE: f64 = 40.0;
    let (mut drawing, area) = (Drawing::default(), Size::new(SIDE, SIDE).to_rect());
    let Band { color, motif: (motif, inks), .. } = look.bands[2];
    let color =
        if is_dark(color) { mix(color, Color(0), 0.45) } else { mix(color, Color::PAPER, 0.45) };
    drawing.fill(&area.inset(1.0), color);
    let spots = [(0.12, 0.2), (0.62, 0.1), (0.38, 0.48), (0.86, 0.56), (0.14, 0.78), (0.6, 0.88)];
    for ((index, (x, y)), &ink) in (0..).zip(spots).zip(inks.iter().cycle()) {
        let place =
            Affine::scale(1.4 + noise(1, index)).then_translate((x * SIDE, y * SIDE).into());
        motif.draw(&[(place, noise(2, index))], mix(ink, color, 0.4), 18.0, &mut drawing);
    }
    (drawing, area)
}

/// Whether ink would be hard to see on a colour.
pub fn is_dark(color: Color) -> bool {
    channels(color)[1] < 128.0
}

struct Scene<'a> {
    look: &'a Look,
    unit: f64,
    area: Rect,
    /// Where each band begins.
    tops: [f64; 4],
    medium: Medium,
}

impl Scene<'_> {
    fn ground(&self) -> Drawing {
        let (mut drawing, radius) = (Drawing::default(), 0.3 * self.unit);
        let panel = ground::panel(self.area, radius);
        drawing.fill(&panel, self.wash(self.look.bands[0].color));
        for ((band, &top), seed) in self.look.bands.iter().zip(&self.tops).zip(0..).skip(1) {
            let skyline = band.edge.points(self.area, top, self.unit, seed);
            drawing.fill(&ground::below(&skyline, self.area, radius), self.wash(band.color));
            if self.medium == Medium::Paper {
                // Two pale washes would run together, above all in grey.
                let line = mix(self.wash(band.color), mix(band.color, Color::INK, 0.2), 0.45);
                drawing.stroke(&polyline(&skyline), line, 0.3);
            }
        }
        drawing.stroke(&panel, Color::INK, 0.2 + 0.012 * self.unit);
        drawing
    }

    /// A band's colour as the medium shows it.
    fn wash(&self, color: Color) -> Color {
        let ink = 255.0 - channels(color).into_iter().fold(255.0, f64::min);
        match self.medium {
            Medium::Screen => color,
            Medium::Paper => mix(Color::PAPER, color, (MOST_INK / ink).min(0.45)),
        }
    }

    fn band_at(&self, y: f64) -> usize {
        self.tops.partition_point(|&top| top <= y).saturating_sub(1)
    }

    /// The landmark near FINISH, and then whatever fits, with some room between any two.
    fn pictures(&self, board: &Board, finish: Point, land: &mut Land) -> Drawing {
        // A picture that also marks a field would look like a part of the game.
        let in_play: Vec<_> =
            board.fields().filter_map(|(_, field)| Icon::of(field.icon.as_deref()?)).collect();
        let icons = |list: &'static str| -> Vec<Icon> {
            list.split(' ').filter_map(Icon::of).filter(|icon| !in_play.contains(icon)).collect()
        };
        let mut casts = self.look.bands.each_ref().map(|band| {
            let large = icons(band.once).into_iter().chain(icons(band.large).into_iter().cycle());
            (large, icons(band.small).into_iter().cycle())
        });
        let (mut drawing, mut apart) = (Drawing::default(), land.clone());
        let mut put = |icon: Icon, spot: usize, radius: f64, apart: &mut Land| {
            let center = apart.point(spot);
            drawing.icon(icon, center, 1.85 * radius);
            land.take_circle(center, radius);
            apart.take_circle(center, (radius + 0.1 * self.unit).max(0.95 * self.unit - radius));
        };

        let merit = |&spot: &usize| {
            let Point { y, .. } = apart.point(spot);
            let floats = self.band_at(y + apart.room(spot)) == 0;
            let merit = apart.room(spot) - 0.07 * apart.point(spot).distance(finish);
            if floats { merit - self.unit } else { merit }
        };
        let spots = apart.spots(RADII[4] * self.unit).into_iter();
        let best = spots.max_by(|a, b| merit(a).total_cmp(&merit(b)));
        if let Some((icon, spot)) = icons(self.look.landmark).pop().zip(best) {
            put(icon, spot, apart.room(spot).min(MOST_ROOM * self.unit), &mut apart);
        }
        for size in RADII {
            let radius = size * self.unit;
            for spot in apart.spots(radius) {
                // A thing belongs to the band that it stands on.
                let band = self.band_at(apart.point(spot).y + 0.75 * radius);
                let is_behind_flags = self.look.has_bunting && band == 0;
                if apart.room(spot) < radius || is_behind_flags {
                    continue;
                }
                let (large, small) = &mut casts[band];
                let is_large = size >= SMALLEST_LARGE || band == 0;
                if let Some(icon) = if is_large { large.next() } else { small.next() } {
                    put(icon, spot, radius, &mut apart);
                }
            }
        }
        drawing
    }

    fn strew(&self, land: &mut Land, drawing: &mut Drawing) {
        let mut places: [Vec<(Affine, f64)>; 4] = Default::default();
        let radius = MOTIF * self.unit;
        for spot in land.spots(radius) {
            if land.room(spot) >= radius {
                let (center, size) = (land.point(spot), 0.65 + 0.45 * noise(1, spot as u32));
                let place = Affine::scale(size * radius).then_translate(center.to_vec2());
                places[self.band_at(center.y)].push((place, noise(2, spot as u32)));
                land.take_circle(center, 4.2 * radius);
            }
        }
        for (band, places) in iter::zip(&self.look.bands, places) {
            let (motif, inks) = band.motif;
            for (index, &ink) in inks.iter().enumerate() {
                let share: Vec<_> =
                    places.iter().copied().skip(index).step_by(inks.len()).collect();
                // What is white on a screen would be lost on paper.
                let is_lost =
                    self.medium == Medium::Paper && channels(ink).iter().all(|&part| part > 180.0);
                let ink = if is_lost { mix(ink, band.color, 0.55) } else { ink };
                motif.draw(&share, ink, self.unit, drawing);
            }
        }
    }
}

fn channels(Color(color): Color) -> [f64; 3] {
    let [_, red, green, blue] = color.to_be_bytes();
    [red, green, blue].map(f64::from)
}

/// The colour that lies a share of the way from one to the other.
fn mix(from: Color, to: Color, share: f64) -> Color {
    let parts = iter::zip(channels(from), channels(to));
    Color(
        parts.fold(0, |color, (from, to)| color << 8 | (from + share * (to - from)).round() as u32),
    )
}

/// A number from 0 to 1 that looks like chance, and is always the same for the same two numbers.
fn noise(seed: u32, index: u32) -> f64 {
    let stir = |bits: u32| (bits ^ bits >> 15).wrapping_mul(0x9e37_79b1);
    f64::from(stir(stir(stir(seed + 1) ^ index))) / f64::from(u32::MAX)
}

#[cfg(test)]
mod tests {
    use race_core::board::keyword::Keyword;
    use race_core::board::look::Theme;

    use super::*;

    #[test]
    fn every_emoji_of_every_theme_has_a_picture() {
        for look in Theme::ALL.iter().map(|&theme| Look::of(theme)) {
            let lists = look.bands.iter().flat_map(|band| [band.once, band.large, band.small]);
            for emoji in lists.chain([look.landmark]).flat_map(str::split_whitespace) {
                assert!(Icon::of(emoji).is_some(), "{emoji}");
            }
        }
    }
}
