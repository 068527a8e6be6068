//! What each theme is made of. It is only data, and the rest of `track` draws it.

mod country;
mod tales;

use race_core::board::look::Theme;

use super::jumps::Style;
use super::scenery::{Edge, Motif, Ornament};
use crate::drawing::Color;

pub struct Design {
    /// Plain fields take these in turn. They are nearly white, so that no field's own colour is lost.
    pub tiles: [Color; 2],
    /// The edge of the track.
    pub kerb: Color,
    pub forward: Style,
    pub back: Style,
    /// The emoji that stands near FINISH.
    pub landmark: &'static str,
    pub ornament: Option<Ornament>,
    /// The sky, and then the land from the horizon down.
    pub bands: [Band; 4],
}

/// A strip of the background, with what is found there. Lists of emoji are parted by spaces.
pub struct Band {
    /// The shape of its upper edge.
    pub edge: Edge,
    /// As it is on a screen. Paper gets a pale wash of it.
    pub color: Color,
    /// What is strewn over it in turn, each with its colour.
    pub strewn: &'static [(Motif, u32)],
    /// These take the first large places, once each.
    pub once: &'static str,
    /// These take the other large places, in turn and a few times over.
    pub large: &'static str,
    pub small: &'static str,
}

impl Design {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Meadow => &country::MEADOW,
            Theme::Forest => &country::FOREST,
            Theme::Jungle => &country::JUNGLE,
            Theme::Sea => &country::SEA,
            Theme::Mountain => &country::MOUNTAIN,
            Theme::Cave => &tales::CAVE,
            Theme::Castle => &tales::CASTLE,
            Theme::Space => &tales::SPACE,
            Theme::Party => &tales::PARTY,
        }
    }
}
