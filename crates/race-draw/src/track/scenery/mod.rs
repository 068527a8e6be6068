//! What a theme draws under and round the track. A board always gets the same scenery.

mod ground;
mod land;
mod motif;

use std::iter;

use kurbo::{Point, Rect, Size};
use race_core::Board;
use race_core::board::picture::Image;

use super::course::{Course, Spacing};
use super::theme::{Band, Design};
use super::tiles::KERB;
use super::{Medium, polyline};
use crate::drawing::{Color, Drawing, Icon};
pub use ground::{Edge, Ornament};
use land::{Land, MOST_ROOM};
pub use motif::Motif;
use motif::Place;

/// The radii of the figures, in fields. Large ones choose their places first.
const RADII: [f64; 5] = [0.58, 0.47, 0.38, 0.3, 0.23];
const SMALLEST_LARGE: f64 = 0.38;
/// On paper, no band takes more ink than this share of what black would.
const MOST_INK: f64 = 0.095;
/// A photo is printed this strongly. Any paler, and it could not be made out.
const PHOTO_INK: f32 = 0.35;

/// `ways` are the points along the jumps, which no figure should lie under.
pub fn draw<'a>(
    board: &Board,
    design: &Design,
    course: &Course,
    ways: impl Iterator<Item = &'a Point>,
    medium: Medium,
) -> Drawing {
    let (unit, area) = (course.scenery_unit(), course.bounds);
    let horizon = 0.78 * Spacing::of(board).sky * unit;
    let top = |band: f64| horizon + (area.height() - horizon) * band / 3.0;
    let scene = Scene { design, unit, area, tops: [0.0, top(0.0), top(1.0), top(2.0)], medium };

    let mut land = Land::new(area.size(), unit);
    for &(solid, reach) in &course.solids {
        land.take(solid, reach + KERB * course.unit);
    }
    for &point in ways.step_by(1 + unit as usize / 4) {
        land.take_circle(point, 0.1 * unit);
    }
    let mut drawing = scene.ground();
    match design.ornament {
        Some(Ornament::Bunting) => ground::bunting(area, unit, &mut land, &mut drawing),
        Some(Ornament::Towers) => {
            let stone = scene.wash(design.bands[1].color);
            ground::towers(area, horizon, unit, stone, &mut land, &mut drawing);
        }
        None => {}
    }
    let figures = scene.figures(board, course, &mut land);
    scene.strew(&mut land, &mut drawing);
    drawing.append(&figures);
    drawing
}

/// The author's own picture, in the place of a theme's scenery.
pub fn photo(image: &Image, course: &Course, medium: Medium) -> Drawing {
    let mut drawing = Drawing::default();
    drawing.cover(image, course.bounds, if medium == Medium::Paper { PHOTO_INK } else { 1.0 });
    drawing.stroke(&course.bounds, Color::INK, 0.2 + 0.012 * course.unit);
    drawing
}

/// A square of a theme's colour and motif, which repeats behind the board on a screen.
pub fn wallpaper(design: &Design) -> (Drawing, Rect) {
    const SIDE: f64 = 40.0;
    const UNIT: f64 = 16.0;
    let (mut drawing, area) = (Drawing::default(), Size::new(SIDE, SIDE).to_rect());
    let Band { color, strewn, .. } = design.bands[2];
    let color = color.mix(if color.is_dark() { Color(0) } else { Color::PAPER }, 0.45);
    drawing.fill(&area.inset(1.0), color);
    let spots = [(0.12, 0.2), (0.62, 0.12), (0.38, 0.48), (0.86, 0.56), (0.14, 0.78), (0.6, 0.88)];
    for ((index, (x, y)), &(motif, ink)) in (0..).zip(spots).zip(strewn.iter().cycle()) {
        let (center, radius) = (Point::new(x * SIDE, y * SIDE), motif.radius() * UNIT);
        let place = Place { center, radius, chance: noise(2, index) };
        motif.draw(&[place], Color(ink).mix(color, 0.45), UNIT, &mut drawing);
    }
    (drawing, area)
}

struct Scene<'a> {
    design: &'a Design,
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
        drawing.fill(&panel, self.wash(self.design.bands[0].color));
        for ((band, &top), seed) in self.design.bands.iter().zip(&self.tops).zip(0..).skip(1) {
            let skyline = band.edge.points(self.area, top, self.unit, seed);
            drawing.fill(&ground::below(&skyline, self.area, radius), self.wash(band.color));
            if self.medium == Medium::Paper {
                // Two pale washes would run together, above all in grey.
                let line = self.wash(band.color).mix(band.color.mix(Color::INK, 0.2), 0.45);
                drawing.stroke(&polyline(&skyline), line, 0.3);
            }
        }
        drawing.stroke(&panel, Color::INK, 0.2 + 0.012 * self.unit);
        drawing
    }

    /// A band's colour as the medium shows it.
    fn wash(&self, color: Color) -> Color {
        if self.medium == Medium::Screen {
            return color;
        }
        // A dark colour is brightened first, or its wash would be grey.
        let brightest = color.channels().map(f64::from).into_iter().fold(1.0, f64::max);
        let color = if color.is_dark() { Color(0).mix(color, 255.0 / brightest) } else { color };
        let ink = 1.0 - color.channels().map(f64::from).iter().sum::<f64>() / 3.0 / 255.0;
        Color::PAPER.mix(color, (MOST_INK / ink).min(0.45))
    }

    fn band_at(&self, y: f64) -> usize {
        self.tops.partition_point(|&top| top <= y).saturating_sub(1)
    }

    /// The landmark near FINISH, and then whatever fits, with some room between any two.
    fn figures(&self, board: &Board, course: &Course, land: &mut Land) -> Drawing {
        // A figure that also marks a field would look like a part of the game.
        let marked = board.fields().filter(|&(at, _)| at != board.start() && at != board.finish());
        let in_play: Vec<_> =
            marked.filter_map(|(_, field)| Icon::of(field.icon.as_deref()?)).collect();
        let times = 2 + usize::from(board.finish() / 70);
        let icons = |list: &'static str| -> Vec<Icon> {
            list.split(' ').filter_map(Icon::of).filter(|icon| !in_play.contains(icon)).collect()
        };
        let mut casts = self.design.bands.each_ref().map(|band| {
            let large = icons(band.once).into_iter().chain(icons(band.large).repeat(times));
            (large, icons(band.small).repeat(times).into_iter())
        });
        let (mut drawing, mut apart) = (Drawing::default(), land.clone());
        if let Some(queue) = course.queue().filter(|_| self.medium == Medium::Screen) {
            // An animal among the waiting pawns would pass for one of them.
            apart.take(queue, 0.0);
        }
        let mut put = |icon: Icon, spot: usize, radius: f64, apart: &mut Land| {
            let center = apart.point(spot);
            drawing.icon(icon, center, 1.85 * radius);
            land.take_circle(center, radius);
            apart.take_circle(center, (radius + 0.1 * self.unit).max(0.95 * self.unit - radius));
        };

        let finish = course.face(board.finish()).center();
        let merit = |&spot: &usize| {
            let Point { y, .. } = apart.point(spot);
            let floats = self.band_at(y + apart.room(spot)) == 0;
            let merit = apart.room(spot) - 0.07 * apart.point(spot).distance(finish);
            if floats { merit - self.unit } else { merit }
        };
        let spots = apart.spots(RADII[3] * self.unit).into_iter();
        let best = spots.max_by(|a, b| merit(a).total_cmp(&merit(b)));
        if let Some((icon, spot)) = icons(self.design.landmark).pop().zip(best) {
            put(icon, spot, apart.room(spot).min(MOST_ROOM * self.unit), &mut apart);
        }
        for size in RADII {
            let radius = size * self.unit;
            for spot in apart.spots(radius) {
                // A thing belongs to the band that it stands on.
                let band = self.band_at(apart.point(spot).y + 0.75 * radius);
                if apart.room(spot) < radius {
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
        let bands = &self.design.bands;
        let mut places = bands.each_ref().map(|band| vec![Vec::new(); band.strewn.len()]);
        let mut counts = [0; 4];
        // The roomy spots go first, or the small motifs would leave none for the large.
        for spot in [0.26, 0.17, 0.08].map(|room| land.spots(room * self.unit)).concat() {
            let (center, size) = (land.point(spot), 0.7 + 0.3 * noise(1, spot as u32));
            if land.room(spot) < 0.08 * self.unit {
                continue;
            }
            let band = self.band_at(center.y);
            let kind = counts[band] % bands[band].strewn.len();
            let wanted = bands[band].strewn[kind].0.radius() * self.unit;
            let radius = (size * wanted).min(land.room(spot));
            if radius >= 0.55 * wanted {
                places[band][kind].push(Place { center, radius, chance: noise(2, spot as u32) });
                land.take_circle(center, radius + 0.24 * self.unit);
            }
            counts[band] += 1;
        }
        for (band, places) in iter::zip(bands, places) {
            for (&(motif, ink), places) in iter::zip(band.strewn, places) {
                motif.draw(&places, self.ink(Color(ink), band), self.unit, drawing);
            }
        }
    }

    /// A motif's colour as the medium shows it. A pale one would be lost on a wash of a dark band.
    fn ink(&self, ink: Color, band: &Band) -> Color {
        match self.medium {
            Medium::Paper if band.color.is_dark() && !ink.is_dark() => ink.mix(band.color, 0.22),
            Medium::Paper if ink.is_dark() => ink.mix(self.wash(band.color), 0.4),
            Medium::Paper | Medium::Screen => ink,
        }
    }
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
        for design in Theme::ALL.iter().map(|&theme| Design::of(theme)) {
            let lists = design.bands.iter().flat_map(|band| [band.once, band.large, band.small]);
            for emoji in lists.chain([design.landmark]).flat_map(str::split_whitespace) {
                assert!(Icon::of(emoji).is_some(), "{emoji}");
            }
        }
    }
}
