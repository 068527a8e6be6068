//! A host and guests at one game.

use std::thread;

use serde_json::json;

use super::client::{Device, Server};
use super::{SEED, fields, quiz, seated, throw};
use crate::support::Home;

#[test]
fn only_with_lan_is_there_an_invitation_and_only_the_host_sees_it() {
    let (home, server) = quiz();
    let invitation = &server.host.view()["you"]["invitation"];
    assert_eq!(invitation["address"], format!("http://127.0.0.1:{}", server.host.port));
    assert!(invitation["qr"].as_str().unwrap().starts_with("<svg"));
    assert!(server.guest().view()["you"]["invitation"].is_null());

    let (guest, port) = (server.guest(), server.host.port.to_string());
    drop(server);
    let alone = Server::start(home.path(), &["--port", &port]);
    assert!(alone.host.view()["you"]["invitation"].is_null());
    assert_eq!(alone.stranger().post("join", &json!({ "code": invitation["code"] })).0, 403);
    assert_eq!(guest.get("/api/log").0, 401);
}

#[test]
fn a_guest_takes_one_seat_which_others_may_share_and_acts_only_in_its_turn() {
    let (_home, server) = quiz();
    let (ola, other) = (seated(&server, "Ola"), server.guest());
    let sit = |name: &str| json!({ "name": name });
    assert_eq!(other.post("sit", &sit("Nobody")).0, 404);
    assert_eq!(ola.post("sit", &sit("Jan")).0, 403);
    assert_eq!(other.command(throw(4)), 403);
    assert_eq!(other.post("sit", &sit("Jan")).0, 200);
    assert_eq!(
        [other.command(throw(4)), seated(&server, "Ola").command(throw(4)), ola.command(throw(4))],
        [403, 200, 403]
    );

    let look = |name, token| json!({ "name": name, "look": { "token": token, "color": "pink" } });
    assert_eq!(ola.post("look", &look("Jan", "🦄")).0, 403);
    assert_eq!(ola.post("look", &look("Ola", "🦄")).0, 200);
    assert_eq!(other.post("look", &look("Jan", "🐶")).0, 409);

    assert_eq!(server.host.command(throw(5)), 200);
    assert_eq!(server.host.post("free", &json!({ "names": ["Ola"] })).0, 200);
    assert_eq!(ola.command(throw(4)), 403);
    assert_eq!(fields(&ola.view()), [4, 5]);
}

#[test]
fn no_guest_takes_or_drives_a_computers_seat() {
    let home = Home::with("plain.toml", "finish = 20");
    let game = ["plain.toml", "--names", "Ola", "--computers", "1", "--dice", "manual"];
    let server = Server::on_lan(home.path(), &game);
    // While the host's page is open, the computer waits for it.
    let (_page, ola, other) = (server.host.watch(), seated(&server, "Ola"), server.guest());
    assert_eq!(other.post("sit", &json!({ "name": "Computer" })).0, 404);
    assert_eq!(ola.command(throw(4)), 200);
    let look = json!({ "name": "Computer", "look": { "token": "🦄", "color": "pink" } });
    for guest in [&ola, &other] {
        let commands = ["roll".into(), throw(6), "computerStep".into()];
        assert_eq!(commands.map(|command| guest.command(command)), [403; 3]);
        assert_eq!(guest.post("look", &look).0, 403);
    }
    assert_eq!(fields(&ola.view()), [4, 0]);
    assert_eq!(server.host.command("computerStep"), 200);
}

#[test]
fn a_guests_question_is_awaited_until_their_page_shows_it_or_stays_silent() {
    let (_home, server) = quiz();
    let (host, ola, other) = (&server.host, seated(&server, "Ola"), server.guest());
    let mut page = host.watch();
    let mut is_awaited = || page.read()["game"]["awaitsGuest"] == true;
    assert!(!is_awaited());
    assert!(ola.command(throw(1)) == 200 && is_awaited());
    let seen = json!({ "revision": host.view()["game"]["revision"] });
    assert_eq!([other.post("seen", &seen).0, ola.post("seen", &seen).0], [403, 200]);
    assert!(!is_awaited());

    assert!(host.command("undo") == 200 && !is_awaited());
    assert!(ola.command(throw(3)) == 200 && is_awaited());
    assert_eq!(ola.post("seen", &seen).0, 409);
    assert!(!is_awaited());
}

#[test]
fn only_the_host_undoes_judges_frees_starts_and_sees_the_lists() {
    let (_home, server) = quiz();
    let (host, ola) = (&server.host, seated(&server, "Ola"));
    assert_eq!(ola.command(throw(1)), 200);
    let words = ["undo", "redo", "rematch", "playOn", "computerStep"].map(Into::into);
    for command in
        words.into_iter().chain([json!({ "judge": true }), json!({ "setDice": "computer" })])
    {
        assert_eq!(ola.command(command), 403);
    }
    for route in ["free", "dismiss", "start", "resume"] {
        assert_eq!(ola.post(route, &json!({ "name": "Ola" })).0, 403);
    }
    for path in ["/api/lobby", "/api/preview/goose"] {
        assert_eq!([ola.get(path).0, host.get(path).0], [403, 200]);
    }
    assert_eq!([host.command(json!({ "judge": true })), host.command("undo")], [200, 200]);
}

#[test]
fn forty_pages_show_the_same_game() {
    let (_home, server) = quiz();
    let guests: Vec<_> = (0..40).map(|_| server.guest()).collect();
    let mut pages: Vec<_> = guests.iter().map(Device::watch).collect();
    pages.iter_mut().for_each(|page| assert_eq!(fields(&page.read()), [0, 0]));
    server.host.command(throw(6));
    let game = &server.host.view()["game"];
    pages.iter_mut().for_each(|page| assert_eq!(&page.read()["game"], game));
}

#[test]
fn taps_at_once_make_one_throw_and_a_stale_tap_none() {
    let (_home, server) = quiz();
    let order = json!({ "revision": server.host.view()["game"]["revision"], "command": throw(4) });
    let mut statuses = thread::scope(|scope| {
        let tap = || scope.spawn(|| server.host.post("command", &order).0);
        [tap(), tap(), tap()].map(|tap| tap.join().unwrap())
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409]);
    assert_eq!(fields(&server.host.view()), [4, 0]);

    server.host.command("undo");
    assert_eq!(server.host.post("command", &order).0, 409);
}

#[test]
fn no_page_gets_an_answer_early_nor_the_seed_nor_the_cards_to_come() {
    let (_home, server) = quiz();
    let host = &server.host;
    let everything = || {
        let routes = ["picture/100", "rules", "log", "summary", "lobby", "words"];
        routes.map(|route| host.get(&format!("/api/{route}")).1).concat() + &host.view().to_string()
    };
    host.command(throw(1));
    let sent = everything();
    assert!(sent.contains("7 × 8?"));
    for secret in ["fifty-six", "Tallinn", "unseen", "A card to come?", SEED] {
        assert!(!sent.contains(secret), "{secret}");
    }
    host.command("reveal");
    assert_eq!(host.view()["game"]["waiting"]["answers"]["answer"], "fifty-six");
    // Revealing it again must not make everybody's page stale.
    let revealed = host.view();
    assert_eq!((host.command("reveal"), host.view()), (200, revealed));

    host.command(json!({ "judge": true }));
    host.command(throw(2));
    assert_eq!(host.command("reveal"), 422);
    let answers = host.view()["game"]["waiting"]["answers"].take();
    let listed = |list| json!({ "kind": "listed", "list": list });
    assert!([listed(["Tallinn", "Tartu"]), listed(["Tartu", "Tallinn"])].contains(&answers));
}

#[test]
fn a_rematch_moves_seats_and_looks_with_their_players() {
    let (_home, server) = quiz();
    let (host, ola) = (&server.host, seated(&server, "Ola"));
    let look = host.view()["game"]["players"][0]["look"].take();
    (0..9).for_each(|_| assert_eq!(host.command(throw(6)), 200));
    assert_eq!(host.command("rematch"), 200);
    let view = ola.view();
    assert_eq!(view["you"]["seat"], 1);
    assert_eq!(
        (&view["game"]["players"][1]["look"], &view["game"]["players"][1]["wins"]),
        (&look, &json!(1))
    );
}

#[test]
fn computer_players_go_on_without_the_hosts_page() {
    let home = Home::new();
    let game = ["frog-pond", "--players", "0", "--computers", "2"];
    let server = Server::on_lan(home.path(), &game);
    let mut page = server.guest().watch();
    assert!((0..2).any(|_| fields(&page.read()) != [0, 0]));
}
