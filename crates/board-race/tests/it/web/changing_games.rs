//! What one game leaves to the next: its guests, its code, its pawns, and the offer to go on.

use serde_json::{Value, json};

use super::client::{Device, Server};
use super::{QUIZ_GAME, fields, lobby, quiz, restart, seated, throw};

fn code(server: &Server) -> Value {
    server.host.view()["you"]["invitation"]["code"].take()
}

fn of_players(server: &Server, key: &str) -> Vec<Value> {
    let view = server.host.view();
    view["game"]["players"].as_array().unwrap().iter().map(|player| player[key].clone()).collect()
}

fn start(server: &Server, players: &[Value], keeps_guests: bool) {
    let game = json!({ "board": "goose", "players": players, "dice": "manual", "keepsGuests": keeps_guests });
    assert_eq!(server.host.post("start", &game).0, 200);
}

fn person(name: &str) -> Value {
    json!({ "name": name, "isComputer": false })
}

fn assert_sent_away(server: &Server, guest: &Device, old_code: &Value) {
    assert_eq!(guest.get("/api/log").0, 401);
    assert_eq!(server.stranger().post("join", &json!({ "code": old_code })).0, 403);
    assert_eq!(of_players(server, "isTaken"), [false, false]);
}

#[test]
fn another_game_has_a_new_code_and_free_seats_unless_the_host_keeps_the_guests() {
    let (home, server) = quiz();
    let (ola, old_code) = (seated(&server, "Ola"), code(&server));
    server.host.command(throw(4));
    let server = restart(&home, server, &["goose", "--names", "Ola,Jan", "--dice", "manual"]);
    assert_sent_away(&server, &ola, &old_code);

    let (ola, old_code) = (seated(&server, "Ola"), code(&server));
    start(&server, &[person("Jan"), person("Ola")], true);
    assert_eq!((&ola.view()["you"]["seat"], &code(&server)), (&json!(1), &old_code));
    let mut page = ola.watch();
    page.read();
    start(&server, &[person("Jan"), person("Ola")], false);
    assert_sent_away(&server, &ola, &old_code);
    assert_eq!(page.next(), None);

    let (ola, old_code) = (seated(&server, "Ola"), code(&server));
    let save = json!({ "id": lobby(&server)["saves"][0]["id"] });
    assert_eq!(server.host.post("resume", &save).0, 200);
    assert_sent_away(&server, &ola, &old_code);
}

#[test]
fn guests_who_join_before_the_first_game_stay_for_it() {
    let (home, server) = quiz();
    let earlier = seated(&server, "Ola");
    let server = restart(&home, server, &[]);
    let waiting = server.guest();
    start(&server, &[person("Ola")], false);
    assert_eq!([earlier.get("/api/log").0, waiting.get("/api/log").0], [401, 200]);
}

#[test]
fn a_guest_can_leave_and_the_host_can_free_all_seats_or_send_everybody_away() {
    let (_home, server) = quiz();
    let (ola, jan) = (seated(&server, "Ola"), seated(&server, "Jan"));
    assert_eq!(ola.post("leave", &json!({})).0, 200);
    assert_eq!(of_players(&server, "isTaken"), [false, true]);
    assert_eq!(ola.post("sit", &json!({ "name": "Ola" })).0, 200);
    assert_eq!(server.host.post("free", &json!({ "names": ["Ola", "Jan"] })).0, 200);
    assert_eq!(of_players(&server, "isTaken"), [false, false]);

    let old_code = code(&server);
    assert_eq!(server.host.post("dismiss", &json!({})).0, 200);
    assert_sent_away(&server, &jan, &old_code);
}

#[test]
fn a_game_keeps_its_looks_and_a_name_has_its_latest() {
    let (home, server) = quiz();
    server.host.command(throw(4));
    let first = of_players(&server, "look");
    let swapped = [("Jan", &first[0]), ("Ola", &first[1])]
        .map(|(name, look)| json!({ "name": name, "isComputer": false, "look": look }));
    start(&server, &swapped, false);

    let server = restart(&home, server, &[]);
    let save = json!({ "id": lobby(&server)["saves"][0]["id"] });
    assert_eq!(server.host.post("resume", &save).0, 200);
    assert_eq!(of_players(&server, "look"), first);
    start(&server, &[person("ola"), person("Jan")], false);
    assert_eq!(of_players(&server, "look"), [first[1].clone(), first[0].clone()]);
}

#[test]
fn the_command_that_began_a_game_offers_to_go_on_with_it() {
    let (home, mut server) = quiz();
    let jan = seated(&server, "Jan");
    server.host.command(throw(4));
    for arguments in [&QUIZ_GAME[..], &["quiz.toml"]] {
        server = restart(&home, server, arguments);
        let (view, lobby) = (jan.view(), lobby(&server));
        assert_eq!((fields(&view), &view["you"]["seat"]), (vec![4, 0], &json!(1)));
        assert_eq!(lobby["saves"][0]["isOpen"], true);
        assert!(lobby["chosen"].is_string() && lobby["saves"][0]["name"] == "quiz");
    }
}

#[test]
fn a_won_game_is_offered_while_the_others_could_race_for_places() {
    let (home, server) = quiz();
    home.write("short.toml", "finish = 3");
    let server = restart(&home, server, &["short.toml", "--players", "3", "--dice", "manual"]);
    server.host.command(throw(3));
    assert_eq!(server.host.command("rematch"), 200);
    assert_eq!(lobby(&server)["saves"][0]["isOpen"], false);

    let server = restart(&home, server, &[]);
    assert_eq!(lobby(&server)["saves"][0]["isOpen"], true);
    assert_eq!(server.host.command("playOn"), 200);
}

#[test]
fn a_command_that_leaves_the_dice_open_still_sends_the_last_class_away() {
    for arguments in [&["goose", "--names", "Ola,Jan"][..], &["--players", "4"]] {
        let (home, server) = quiz();
        let (ola, old_code) = (seated(&server, "Ola"), code(&server));
        server.host.command(throw(4));
        assert_sent_away(&restart(&home, server, arguments), &ola, &old_code);
    }
}
