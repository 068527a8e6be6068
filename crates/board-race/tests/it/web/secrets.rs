//! A secret field gives nothing away until a pawn lands on it.

use super::client::{Device, Server};
use super::{seated, throw};
use crate::print::{printed, prose};
use crate::support::Home;

const HUNT: &str = r#"
finish = 12
theme = "party"
[fields]
2 = { secret = true, label = "Clue", text = "Under the sofa", goto = 9 }
4 = { secret = true, chance = [{ text = "In the fridge", skip = 1 }] }
6 = { secret = true, ask = "What is in the piano?" }
12 = { secret = true, text = "Behind the curtain" }
"#;
const SECRETS: [&str; 5] = ["sofa", "field 9", "fridge", "piano", "curtain"];

fn secrets_in(text: &str) -> Vec<&'static str> {
    SECRETS.into_iter().filter(|secret| text.contains(secret)).collect()
}

/// All that a device can ask for.
fn everything(device: &Device) -> String {
    let fetch = |route: &str| device.get(&format!("/api/{route}")).1;
    device.view().to_string() + &["picture/120", "rules", "log", "summary"].map(fetch).concat()
}

#[test]
fn a_guest_is_sent_a_secret_only_when_a_pawn_lands_on_it() {
    let home = Home::with("hunt.toml", HUNT);
    let game = ["hunt.toml", "--names", "Ola,Jan", "--dice", "manual"];
    let server = Server::on_lan(home.path(), &game);
    let guest = seated(&server, "Jan");
    let before = everything(&guest);
    assert!(before.contains("Clue") && before.contains("A secret"));
    assert!(before.contains(r#""paths":{}"#), "the jump is drawn");
    assert!(secrets_in(&before).is_empty(), "{:?}", secrets_in(&before));

    // Walking past tells nothing.
    assert_eq!(server.host.command(throw(5)), 200);
    assert!(secrets_in(&everything(&guest)).is_empty());
    assert_eq!(guest.command(throw(2)), 200);
    assert_eq!(secrets_in(&everything(&guest)), ["sofa", "field 9"]);
    assert_eq!([server.host.command(throw(2)), guest.command(throw(6))], [200; 2]);
    assert_eq!(secrets_in(&everything(&guest)), ["sofa", "field 9", "curtain"]);
}

#[test]
fn the_rules_tell_nothing_of_a_deck_or_a_trap_that_only_secret_fields_have() {
    let more = "7 = { secret = true, draw = 'clues' }\n8 = { secret = true, hold = true }\n\
        [decks.clues]\ncards = [{ text = 'In the attic', move = 1 }]";
    let home = Home::with("hunt.toml", format!("{HUNT}{more}"));
    let server =
        Server::start(home.path(), &["hunt.toml", "--names", "Ola,Jan", "--dice", "manual"]);
    for said in [server.host.get("/api/rules").1, home.output(&["show", "hunt.toml"])] {
        assert!(
            said.contains("Clue") && !said.contains("attic") && !said.contains("wait"),
            "{said}"
        );
    }
}

#[test]
fn show_keeps_the_secrets_and_paper_has_them_only_on_cards() {
    let shown = Home::with("hunt.toml", HUNT).output(&["show", "hunt.toml"]);
    assert!(secrets_in(&shown).is_empty() && !shown.contains('▲'), "{shown}");

    let is_cards = |page: &Vec<String>| page[0].starts_with("Secret cards");
    let (cards, others): (Vec<_>, Vec<_>) = printed(HUNT, "en").into_iter().partition(is_cards);
    assert_eq!(secrets_in(&prose(&cards)), SECRETS);
    assert!(secrets_in(&prose(&others)).is_empty(), "{others:?}");
}
