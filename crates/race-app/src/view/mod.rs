//! What the pages are sent, in words and ready to show.
//!
//! Nothing here holds the seed, the cards to come, or an answer that has not been revealed. The
//! page's `types.d.ts` is generated from these types by the test in `typescript.rs`.

mod beats;
mod boards;
mod class;
mod drawing;
mod game;
mod history;
mod images;
mod invitation;
mod lobby;
mod phrases;
mod rules;
mod story;
mod throwing;
#[cfg(test)]
pub(crate) mod typescript;
mod vocabulary;
mod waiting;

use race_words::CATALOG;
use serde::Serialize;
use termio::lang::{Lang, Messages};

use crate::room::{Caller, HoldsSession, People, Room};
pub use boards::{About, BoardFacts, ListedBoard, TemplateView, first_mistake, what_else};
use class::{AnswerView, ClassView, Register, RoundAnswers};
pub use drawing::{Drawing, Shape};
use game::GameView;
pub use history::{LogEntry, Summary};
pub use images::{ImageView, shown_image};
pub use invitation::Invitation;
pub use lobby::{FaultySave, LobbyView, NewPlayer, PastGame, Preset, Shelves};
pub use rules::Rules;
pub use vocabulary::Vocabulary;
pub use waiting::Advice;

/// A room at one moment. It is put into words once for each language, however many pages are open.
#[derive(Debug)]
pub struct Frame {
    translations: Vec<Translation>,
    people: People,
    answers: RoundAnswers,
    register: Option<Register>,
    invitation: Option<Invitation>,
}

#[derive(Debug)]
struct Translation {
    lang: Lang,
    game: Option<GameView>,
    warning: Option<String>,
}

/// All that one page shows.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct View<'a> {
    you: You<'a>,
    game: Option<&'a GameView>,
}

/// The part of a view that differs from page to page.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct You<'a> {
    is_host: bool,
    /// Whether the page is on the computer that runs the program.
    is_here: bool,
    seat: Option<usize>,
    /// A pupil's name.
    name: Option<&'a str>,
    answer: AnswerView,
    /// It is only for the host, like all that follows.
    register: Option<&'a Register>,
    invitation: Option<&'a Invitation>,
    has_guests: bool,
    /// What has gone wrong with saving. It may name a file.
    warning: Option<&'a str>,
}

impl View<'_> {
    pub fn on_this_computer(mut self, is_here: bool) -> Self {
        self.you.is_here = is_here;
        self
    }
}

impl Frame {
    /// The invitation and the warning are shown only to the host.
    pub fn new(
        room: &Room<impl HoldsSession>,
        invitation: Option<Invitation>,
        warning: impl Fn(Messages) -> Option<String>,
    ) -> Self {
        let asked = room.game().ok().and_then(|game| class::question_on_show(game.game()));
        let translate = |&lang: &Lang| {
            let messages = CATALOG.messages(lang).isolating();
            let class = ClassView::new(room, asked.as_ref(), messages);
            let game = room.game().ok();
            let game = game.map(|game| GameView::new(game, room.people(), class, messages));
            Translation { lang, game, warning: warning(messages) }
        };
        let translations = Lang::ALL.iter().map(translate).collect();
        let answers = asked.map(RoundAnswers::new).unwrap_or_default();
        let register = room.has_class().then(|| Register::new(room, &answers));
        Self { translations, people: room.people().clone(), answers, register, invitation }
    }

    /// It is `None` for a guest who has been sent away.
    pub fn view_for(&self, caller: &Caller, lang: Lang) -> Option<View<'_>> {
        let Translation { game, warning, .. } =
            self.translations.iter().find(|translation| translation.lang == lang)?;
        let you = match caller {
            Caller::Host => You {
                is_host: true,
                register: self.register.as_ref(),
                invitation: self.invitation.as_ref(),
                has_guests: self.people.has_guests(),
                warning: warning.as_deref(),
                ..You::default()
            },
            Caller::Guest(token) => {
                let guest = self.people.guest(token).ok()?;
                let (name, player) = (guest.name.as_deref(), guest.seat.as_deref());
                let seat =
                    game.as_ref().zip(player).and_then(|(game, player)| game.seat_of(player));
                let answer = seat.map(|seat| self.answers.of(seat, name)).unwrap_or_default();
                You { seat, name, answer, ..You::default() }
            }
        };
        Some(View { you, game: game.as_ref() })
    }
}
