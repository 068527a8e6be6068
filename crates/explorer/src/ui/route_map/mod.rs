//! The land with the route on it, at any scale.

mod canvas;
mod viewport;

use std::collections::HashSet;

use explorer::rules::{Cell, Challenge, Debrief, Entry, Event, Expedition, FOG_MEMORY, Position};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use termio::lang::Messages;
use termio::screen::theme;
use termio::tr;

use super::style;
pub use viewport::{Viewport, Zoom};

const START: Span<'static> = style::glyph("S", theme::TITLE);
const FINDS: Span<'static> = style::glyph("1-5", theme::WARNING);
const FIGHT: Span<'static> = style::glyph("†", theme::BAD);
const ROUTE: Style = Style::new().fg(theme::BLUE);
const PAR_ROUTE: Style = Style::new().fg(theme::PURPLE);

/// What the map of a finished expedition shows besides the route.
#[derive(Debug, Clone, Copy, Default)]
pub struct Layers {
    /// The land near the route that was never seen.
    pub unseen: bool,
    pub par: bool,
}

pub struct RouteMap {
    cells: Vec<(Position, Cell)>,
    /// Never empty. It ends at the hero.
    route: Vec<Position>,
    par_route: Vec<Position>,
    par_starves: bool,
    /// In the order of drawing, so that the more important ones cover the others.
    landmarks: Vec<(Position, Span<'static>)>,
}

impl RouteMap {
    /// What the hero remembers during play.
    pub fn remembered(expedition: &Expedition) -> Self {
        let known = |at| expedition.known(at);
        let cells = expedition.explored().filter_map(|at| Some((at, known(at)?))).collect();
        let mut map = Self::new(cells, expedition.route().collect(), expedition.journal_here());
        if expedition.has(Challenge::Fog) {
            map.route.drain(..map.route.len().saturating_sub(FOG_MEMORY as usize));
            map.landmarks.retain(|&(at, _)| known(at).is_some());
        }
        map
    }

    /// A finished expedition: whole, or as it stood after so many `steps`.
    pub fn finished(
        expedition: &Expedition,
        debrief: &Debrief,
        layers: Layers,
        steps: Option<usize>,
    ) -> Self {
        let last = steps.unwrap_or(expedition.steps_here());
        let route: Vec<_> = expedition.route().take(last + 1).collect();
        let par_route = if layers.par { debrief.par_route.clone() } else { Vec::new() };

        let radius = match steps {
            _ if layers.unseen => Debrief::RADIUS,
            Some(_) => expedition.usual_sight(),
            // The cells beside the route were seen in any weather, even if `fog` has erased them since.
            None => 1,
        };
        let mut shown = route
            .iter()
            .chain(&par_route)
            .flat_map(|at| at.square(radius))
            .collect::<HashSet<Position>>();
        if steps.is_none() {
            shown.extend(expedition.explored());
        }
        let cells = shown.into_iter().map(|at| (at, debrief.world.cell(at))).collect();
        let entries = debrief.entry_steps.iter().take_while(|&&step| step <= last).count();
        let map = Self::new(cells, route, &expedition.journal_here()[..entries]);
        Self { par_route, par_starves: debrief.par_starves(), ..map }
    }

    /// The route alone, which can be followed on a map too small for the land.
    pub fn bare(self) -> Self {
        Self { cells: Vec::new(), ..self }
    }

    fn new(cells: Vec<(Position, Cell)>, route: Vec<Position>, journal: &[Entry]) -> Self {
        let fights = journal.iter().filter(|entry| entry.event.is_victory());
        let finds = journal.iter().filter_map(|entry| match entry.event {
            Event::FoundTreasure { count } => {
                Some((entry.at, Span::styled(count.to_string(), FINDS.style)))
            }
            _ => None,
        });
        let ends = [(route[0], START), (route[route.len() - 1], style::HERO)];
        let marks = fights.map(|entry| (entry.at, FIGHT)).chain(finds);
        Self {
            cells,
            route,
            par_route: Vec::new(),
            par_starves: false,
            landmarks: marks.chain(ends).collect(),
        }
    }

    pub fn hero(&self) -> Position {
        self.route[self.route.len() - 1]
    }

    pub fn legend(&self, messages: Messages) -> Line<'static> {
        let mut meanings = vec![
            (START, tr!(messages, "map-start")),
            (FINDS, tr!(messages, "map-find")),
            (FIGHT, tr!(messages, "map-fight")),
        ];
        if let Some(par) = self.par_route.len().checked_sub(1) {
            let meaning = if self.par_starves {
                tr!(messages, "map-par-starves", par = par)
            } else {
                tr!(messages, "map-par", par = par)
            };
            meanings.push((style::glyph("══", PAR_ROUTE), meaning));
        }
        let explain = |(glyph, meaning): (Span<'static>, String)| {
            [" ".into(), glyph.patch_style(Style::new().not_dim()), format!(" {meaning} ").into()]
        };
        meanings.into_iter().flat_map(explain).collect()
    }
}
