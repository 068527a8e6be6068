//! What the pages are sent, in words and ready to show. `web/page/types.js` has the same types.
//!
//! Nothing here holds the seed, the cards to come, or an answer that has not been revealed.

mod beats;
mod game;
pub mod history;
pub mod invitation;
pub mod lobby;
pub mod picture;
pub mod rules;
mod story;
mod throwing;
pub mod vocabulary;
mod waiting;

use serde_json::json;
use termio::lang::Lang;

use super::room::people::{Caller, People};
use super::room::secret::Secret;
use super::room::table::Table;
use game::GameView;
use invitation::Invitation;
use race_words::CATALOG;

/// The room at one moment. It is put into words once, however many pages are open.
#[derive(Debug, Default)]
pub struct Frame {
    /// The game as JSON, in each language, if there is one.
    games: Vec<(Lang, String)>,
    /// The guest in each seat.
    holders: Vec<Option<Secret>>,
}

impl Frame {
    pub fn new(table: Option<&Table>, people: &People) -> Self {
        let Some(table) = table else { return Self::default() };
        let json = |lang: Lang| {
            let game = GameView::new(table, people, CATALOG.messages(lang));
            Some((lang, serde_json::to_string(&game).ok()?))
        };
        Self {
            games: Lang::ALL.iter().copied().filter_map(json).collect(),
            holders: table.seats().iter().map(|seat| people.holder(&seat.name).cloned()).collect(),
        }
    }

    /// One page's view, as JSON.
    pub fn view_for(&self, caller: &Caller, lang: Lang, invitation: Option<&Invitation>) -> String {
        let you = match caller {
            Caller::Host => json!({ "isHost": true, "seat": null, "invitation": invitation }),
            Caller::Guest(token) => {
                let seat = self.holders.iter().position(|holder| holder.as_ref() == Some(token));
                json!({ "isHost": false, "seat": seat, "invitation": null })
            }
        };
        let game = self.games.iter().find(|(its_lang, _)| *its_lang == lang);
        format!(r#"{{"you":{you},"game":{}}}"#, game.map_or("null", |(_, json)| json))
    }
}
