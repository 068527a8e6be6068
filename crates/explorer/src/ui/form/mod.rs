//! The form for a new expedition: what it holds, and what keys do to it.

#[cfg(test)]
mod tests;
mod view;

use explorer::rules::{
    Assist, Coordinate, Name, NameError, OutOfRange, Pace, Plan, Position, StartingHealth,
};
use termio::lang::Messages;
use termio::screen::{Key, TextField};
use termio::tr;

use crate::cli::StartOptions;
pub use view::under_title;

const PACES: [i32; 3] = [2000, 1000, 500];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Field {
    Hero,
    Title,
    Health,
    X,
    Y,
    World,
    Pace,
    Assist,
}

impl Field {
    const ALL: [Self; 8] = [
        Self::Hero,
        Self::Title,
        Self::Health,
        Self::X,
        Self::Y,
        Self::World,
        Self::Pace,
        Self::Assist,
    ];
}

/// The seeds of the worlds that the form can offer by itself.
#[derive(Debug, Clone, Copy)]
pub struct Seeds {
    pub fresh: u64,
    pub daily: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum World {
    Fresh,
    Daily,
    Numbered(u64),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Problem {
    Name(NameError),
    Number(OutOfRange),
}

/// A choice among a few options; the arrows cycle through them.
#[derive(Debug)]
struct Selector<T> {
    options: Vec<T>,
    index: usize,
}

impl<T: Copy + PartialEq> Selector<T> {
    /// `chosen` joins the options if it is not one of them.
    fn new(options: impl IntoIterator<Item = T>, chosen: T) -> Self {
        let mut options: Vec<T> = options.into_iter().collect();
        let index = options.iter().position(|&option| option == chosen).unwrap_or_else(|| {
            options.push(chosen);
            options.len() - 1
        });
        Self { options, index }
    }

    fn chosen(&self) -> T {
        self.options[self.index]
    }

    fn press(&mut self, key: Key) {
        let count = self.options.len();
        match key {
            Key::Right | Key::Char(' ') => self.index = (self.index + 1) % count,
            Key::Left => self.index = (self.index + count - 1) % count,
            _ => {}
        }
    }
}

#[derive(Debug)]
pub struct Form {
    /// The fields that are typed in, which come first in [`Field::ALL`].
    texts: [TextField; 5],
    world: Selector<World>,
    pace: Selector<Option<Pace>>,
    assist: Selector<Assist>,
    focus: Field,
    seeds: Seeds,
}

impl Form {
    pub fn new(options: &StartOptions, seeds: Seeds, messages: Messages) -> Self {
        let start = options.start.unwrap_or_default();
        let texts = [
            options.hero.as_ref().map_or_else(|| tr!(messages, "default-hero"), Name::to_string),
            options.title.as_ref().map_or_else(|| tr!(messages, "default-title"), Name::to_string),
            options.health.unwrap_or_else(StartingHealth::usual).to_string(),
            start.x.to_string(),
            start.y.to_string(),
        ];
        let world = if options.daily {
            World::Daily
        } else {
            options.seed.map_or(World::Fresh, World::Numbered)
        };
        let paces = [None].into_iter().chain(PACES.map(|millis| Some(Pace::clamped(millis))));
        let assists = (Assist::MIN.get()..=Assist::MAX.get()).map(Assist::clamped);
        let mut form = Self {
            // A little past the limit, so that a long name is reported instead of cut.
            texts: texts.map(|text| TextField::new(&text, Name::LONGEST + 5)),
            world: Selector::new([World::Fresh, World::Daily], world),
            pace: Selector::new(paces, options.live),
            assist: Selector::new(assists, options.assist.unwrap_or(Assist::MIN)),
            focus: Field::Hero,
            seeds,
        };
        form.focus_on(Field::Hero);
        form
    }

    /// Gives the plan when the player sets out.
    pub fn press(&mut self, key: Key) -> Option<Plan> {
        match (key, self.focus) {
            (Key::Enter, _) => {
                match Field::ALL.into_iter().find(|&it| self.problem(it).is_some()) {
                    Some(faulty) => self.focus_on(faulty),
                    None => return self.plan(),
                }
            }
            (Key::Down | Key::Tab, _) => self.move_focus(1),
            (Key::Up | Key::BackTab, _) => self.move_focus(Field::ALL.len() - 1),
            (_, Field::World) => self.world.press(key),
            (_, Field::Pace) => self.pace.press(key),
            (_, Field::Assist) => self.assist.press(key),
            (_, typed) => _ = self.texts[typed as usize].press(key),
        }
        None
    }

    pub fn paste(&mut self, text: &str) {
        if let Some(field) = self.texts.get_mut(self.focus as usize) {
            field.paste(text);
        }
    }

    /// `None` while a field has a problem.
    pub fn plan(&self) -> Option<Plan> {
        let coordinate = |field| self.text(field).parse::<Coordinate>().ok();
        Some(Plan {
            hero: self.text(Field::Hero).parse().ok()?,
            title: self.text(Field::Title).parse().ok()?,
            health: self.text(Field::Health).parse().ok()?,
            start: Position::from((coordinate(Field::X)?, coordinate(Field::Y)?)),
            seed: match self.world.chosen() {
                World::Fresh => self.seeds.fresh,
                World::Daily => self.seeds.daily,
                World::Numbered(seed) => seed,
            },
            assist: self.assist.chosen(),
            live: self.pace.chosen(),
            daily: self.world.chosen() == World::Daily,
            retried: false,
        })
    }

    /// The world of the day gives everyone the same start.
    fn is_fixed(&self, field: Field) -> bool {
        self.world.chosen() == World::Daily && matches!(field, Field::Health | Field::X | Field::Y)
    }

    fn text(&self, field: Field) -> String {
        match field {
            Field::Health if self.is_fixed(field) => StartingHealth::usual().to_string(),
            _ if self.is_fixed(field) => 0.to_string(),
            _ => self.texts.get(field as usize).map_or("", TextField::value).to_owned(),
        }
    }

    fn problem(&self, field: Field) -> Option<Problem> {
        let text = self.text(field);
        match field {
            Field::Hero | Field::Title => text.parse::<Name>().err().map(Problem::Name),
            Field::Health => text.parse::<StartingHealth>().err().map(Problem::Number),
            Field::X | Field::Y => text.parse::<Coordinate>().err().map(Problem::Number),
            Field::World | Field::Pace | Field::Assist => None,
        }
    }

    fn move_focus(&mut self, stride: usize) {
        let mut onward =
            Field::ALL.into_iter().cycle().skip(self.focus as usize + stride).step_by(stride);
        self.focus_on(onward.find(|&field| !self.is_fixed(field)).unwrap_or(self.focus));
    }

    fn focus_on(&mut self, field: Field) {
        self.focus = field;
        if let Some(text) = self.texts.get_mut(field as usize) {
            text.select_all();
        }
    }
}
