//! The form for a new expedition: what it holds, and what keys do to it.

mod selector;
#[cfg(test)]
mod tests;
mod view;
mod wording;

use explorer::rules::{
    Assist, Challenge, Challenges, Coordinate, Name, NameError, OutOfRange, Pace, Plan, Position,
    Rank, StartingHealth,
};
use jiff::civil::Date;
use termio::lang::Messages;
use termio::screen::{Key, TextField};
use termio::tr;

use crate::cli::StartOptions;
use crate::daily;
use crate::keymap::{Keymap, KeymapError};
use crate::store::History;
use selector::Selector;
pub use view::under_title;

const PACES: [i32; 3] = [2000, 1000, 500];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Field {
    Game,
    Text(Text),
    World,
    Pace,
    Assist,
    Challenges,
}

/// The fields that are typed in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Text {
    Hero,
    Title,
    Health,
    X,
    Y,
    Seed,
    Keys,
}

impl Field {
    const ALL: [Self; 12] = [
        Self::Game,
        Self::Text(Text::Hero),
        Self::Text(Text::Title),
        Self::Text(Text::Health),
        Self::Text(Text::X),
        Self::Text(Text::Y),
        Self::World,
        Self::Text(Text::Seed),
        Self::Challenges,
        Self::Pace,
        Self::Assist,
        Self::Text(Text::Keys),
    ];
}

/// What the form takes from the clock, the system and the data folder.
#[derive(Debug)]
pub struct Context {
    /// For a world whose seed is left empty.
    pub fresh_seed: u64,
    pub today: Date,
    pub keymap: Keymap,
    pub history: History,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Problem {
    Name(NameError),
    Number(OutOfRange),
    Seed,
    Keys(KeymapError),
}

#[derive(Debug)]
pub struct Form {
    /// In the order of [`Text`].
    texts: [TextField; 7],
    /// The rank of a journey, or none for an expedition.
    rank: Selector<Option<Rank>>,
    is_daily: Selector<bool>,
    pace: Selector<Option<Pace>>,
    assist: Selector<Assist>,
    challenges: Challenges,
    /// The one that the space bar switches.
    challenge: Selector<Challenge>,
    focus: Field,
    context: Context,
}

impl Form {
    pub fn new(options: &StartOptions, context: Context, messages: Messages) -> Self {
        let start = options.start.unwrap_or_default();
        let last_hero = context.history.records.last().map(|record| &record.plan.hero);
        let texts = [
            options
                .hero
                .as_ref()
                .or(last_hero)
                .map_or_else(|| tr!(messages, "default-hero"), Name::to_string),
            options.title.as_ref().map_or_else(|| tr!(messages, "default-title"), Name::to_string),
            options.health.unwrap_or_else(StartingHealth::usual).to_string(),
            start.x.to_string(),
            start.y.to_string(),
            options.seed.map_or_else(String::new, |seed| seed.to_string()),
            context.keymap.to_string(),
        ];
        let paces = [None].into_iter().chain(PACES.map(|millis| Some(Pace::clamped(millis))));
        let assists = (Assist::MIN.get()..=Assist::MAX.get()).map(Assist::clamped);
        let open = context.history.open_rank();
        let ranks =
            [None].into_iter().chain((1..=open.get()).map(|rank| Some(Rank::clamped(rank))));
        // Everyone can play the first rank, so that is the one in which a daily is compared.
        let rank = options.rank.unwrap_or(if options.daily { Rank::MIN } else { open });
        let first_challenge = options.challenges.first().copied();
        let mut form = Self {
            // A little past the limit, so that a long name is reported instead of cut.
            texts: texts.map(|text| TextField::new(&text, Name::LONGEST + 5)),
            rank: Selector::new(ranks, options.journey.then_some(rank)),
            is_daily: Selector::new([false, true], options.daily),
            pace: Selector::new(paces, options.live),
            assist: Selector::new(assists, options.assist.unwrap_or(Assist::MIN)),
            challenges: options.challenges.clone().into(),
            challenge: Selector::new(Challenge::ALL, first_challenge.unwrap_or(Challenge::Hunters)),
            focus: Field::Challenges,
            context,
        };
        // Someone who comes with a challenge or a journey is shown what it does.
        if options.journey {
            form.focus_on(Field::Game);
        } else if first_challenge.is_none() {
            form.focus_on(Field::Text(Text::Hero));
        }
        form
    }

    /// Gives the plan when the player sets out.
    pub fn press(&mut self, key: Key) -> Option<Plan> {
        match (key, self.focus) {
            (Key::Enter, _) => {
                match Field::ALL.into_iter().find(|&field| self.problem(field).is_some()) {
                    Some(faulty) => self.focus_on(faulty),
                    None => return self.plan(),
                }
            }
            (Key::Down | Key::Tab, _) => self.move_focus(1),
            (Key::Up | Key::BackTab, _) => self.move_focus(Field::ALL.len() - 1),
            (_, Field::Game) => self.rank.press(key),
            (_, Field::World) => self.is_daily.press(key),
            (_, Field::Pace) => self.pace.press(key),
            (_, Field::Assist) => self.assist.press(key),
            (Key::Char(' '), Field::Challenges) => self.challenges.toggle(self.challenge.chosen()),
            (_, Field::Challenges) => self.challenge.press(key),
            (_, Field::Text(text)) => _ = self.texts[text as usize].press(key),
        }
        None
    }

    pub fn paste(&mut self, pasted: &str) {
        if let Field::Text(text) = self.focus {
            self.texts[text as usize].paste(pasted);
        }
    }

    /// `None` while a field has a problem.
    pub fn plan(&self) -> Option<Plan> {
        let coordinate = |text| self.text(text).parse::<Coordinate>().ok();
        Some(Plan {
            hero: self.text(Text::Hero).parse().ok()?,
            title: self.text(Text::Title).parse().ok()?,
            health: self.text(Text::Health).parse().ok()?,
            start: Position::from((coordinate(Text::X)?, coordinate(Text::Y)?)),
            seed: self.seed()?,
            assist: self.assist.chosen(),
            live: self.pace.chosen(),
            daily: self.is_daily.chosen(),
            retried: false,
            challenges: if self.is_journey() { Challenges::NONE } else { self.challenges },
            mapped: false,
            rank: self.rank.chosen(),
        })
    }

    /// The keys that were typed, or else those that the form began with.
    pub fn keymap(&self) -> Keymap {
        self.text(Text::Keys).parse().unwrap_or(self.context.keymap)
    }

    fn seed(&self) -> Option<u64> {
        match self.text(Text::Seed).trim() {
            "" => Some(self.context.fresh_seed),
            number => number.parse().ok(),
        }
    }

    fn is_journey(&self) -> bool {
        self.rank.chosen().is_some()
    }

    /// The world of the day gives everyone the same seed and start, and a journey the same start.
    fn fixed_text(&self, text: Text) -> Option<String> {
        match text {
            Text::Seed if !self.is_daily.chosen() => None,
            _ if !self.is_daily.chosen() && !self.is_journey() => None,
            Text::Health => Some(StartingHealth::usual().to_string()),
            Text::X | Text::Y => Some(0.to_string()),
            Text::Seed => Some(daily::seed(self.context.today).to_string()),
            Text::Hero | Text::Title | Text::Keys => None,
        }
    }

    fn text(&self, text: Text) -> String {
        self.fixed_text(text).unwrap_or_else(|| self.texts[text as usize].value().to_owned())
    }

    fn problem(&self, field: Field) -> Option<Problem> {
        let Field::Text(text) = field else { return None };
        let typed = self.text(text);
        match text {
            Text::Hero | Text::Title => typed.parse::<Name>().err().map(Problem::Name),
            Text::Health => typed.parse::<StartingHealth>().err().map(Problem::Number),
            Text::X | Text::Y => typed.parse::<Coordinate>().err().map(Problem::Number),
            Text::Seed => self.seed().is_none().then_some(Problem::Seed),
            Text::Keys => typed.parse::<Keymap>().err().map(Problem::Keys),
        }
    }

    fn move_focus(&mut self, stride: usize) {
        let from_focus = Field::ALL.into_iter().cycle().skip_while(|&field| field != self.focus);
        let is_fixed = |field| match field {
            Field::Text(text) => self.fixed_text(text).is_some(),
            Field::Challenges => self.is_journey(),
            _ => false,
        };
        let next = from_focus.step_by(stride).skip(1).find(|&field| !is_fixed(field));
        self.focus_on(next.unwrap_or(self.focus));
    }

    fn focus_on(&mut self, field: Field) {
        self.focus = field;
        if let Field::Text(text) = field {
            self.texts[text as usize].select_all();
        }
    }
}
