//! The user's folder of boards, from the page and from the command line.

use std::fs;

use serde_json::{Value, json};

use super::client::{Device, Server};
use super::{QUIZ, QUIZ_GAME, lobby, seated, throw};
use crate::support::Home;

const POND: &str = "name = 'Pond' # ours\nfinish = 12\n";

fn upload(host: &Device, name: &str, text: &str) -> (u16, String) {
    let (status, _, body) =
        host.send(&host.request("POST", &format!("/api/boards?file={name}"), text));
    (status, body)
}

fn id((status, body): (u16, String)) -> String {
    assert_eq!(status, 200, "{body}");
    serde_json::from_str(&body).unwrap()
}

fn own_files(home: &Home) -> Vec<String> {
    let entries = fs::read_dir(home.path().join("board-race/boards")).into_iter().flatten();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_board_keeps_its_id_through_a_rename_and_a_restart_and_commands_find_it() {
    let home = Home::with("Cargo.toml", "[package]\nname = 'not-a-board'");
    let server = Server::start(home.path(), &[]);
    let pond = id(upload(&server.host, "..%2F..%2Fpond.toml", POND));
    let name = json!({ "name": "../Ola's lake" });
    assert_eq!(server.host.post(&format!("boards/{pond}/rename"), &name).0, 200);
    id(server.host.post(&format!("boards/{pond}/copy"), &json!({})));
    assert_eq!(own_files(&home), ["ola-s-lake-copy.toml", "pond.toml"]);

    let boards = lobby(&Server::start(home.path(), &[]))["boards"].take();
    let own: Vec<_> =
        boards.as_array().unwrap().iter().filter(|one| one["file"].is_string()).collect();
    assert_eq!((own.len(), &own[1]["id"], &own[1]["name"]), (2, &json!(pond), &name["name"]));
    assert!(home.output(&["boards"]).contains("../Ola's lake (copy)"));
    assert!(home.output(&["boards", "pond"]).contains("# ours"));
    assert_eq!(home.json(&["show", "../ola's LAKE", "--json"])["finish"], 12);
    home.write("pond.toml", "finish = 7");
    assert_eq!(home.json(&["show", "pond", "--json"])["finish"], 7);
}

#[test]
fn a_deleted_board_keeps_its_id_and_comes_back_even_after_a_restart() {
    let home = Home::new();
    let server = Server::start(home.path(), &[]);
    let act = |server: &Server, id: &str, what: &str| {
        server.host.post(&format!("boards/{id}/{what}"), &json!({}))
    };
    let pond = id(upload(&server.host, "pond.toml", POND));
    let deleted = id(act(&server, &pond, "delete"));
    assert_eq!(act(&server, "goose", "delete").0, 422);
    assert_ne!(id(upload(&server.host, "pond.toml", "finish = 9\nfields.3.goto = 99")), pond);

    let server = Server::start(home.path(), &[]);
    assert_eq!(lobby(&server)["deleted"][0]["id"], deleted);
    assert_eq!(id(act(&server, &deleted, "restore")), pond);

    let deleted = id(act(&server, &pond, "delete"));
    home.write("board-race/boards/pond.toml", "finish = 5");
    id(act(&server, &deleted, "restore"));
    let texts = ["pond", "pond-3"].map(|name| home.read(&format!("board-race/boards/{name}.toml")));
    assert_eq!(texts, ["finish = 5", POND]);
}

#[test]
fn a_board_that_is_removed_by_hand_passes_its_id_to_no_other() {
    let home = Home::new();
    let server = Server::start(home.path(), &[]);
    let replace = |server: &Server| {
        fs::remove_dir_all(home.path().join("board-race/boards")).unwrap();
        id(upload(&server.host, "pond.toml", POND))
    };
    let played = id(upload(&server.host, "pond.toml", POND));
    let ola = json!({ "name": "Ola", "isComputer": false });
    server.host.post("start", &json!({ "board": played, "players": [ola], "dice": "manual" }));
    assert_eq!(server.host.command(throw(1)), 200);
    let open = replace(&server);
    assert_ne!(open, played);

    // After a restart, a saved game still knows the first, and an open tab asks for the second.
    drop(server);
    let server = Server::start(home.path(), &[]);
    assert_eq!(server.host.get(&format!("/api/about/{open}")).0, 200);
    assert!(![played, open].contains(&replace(&server)));
}

#[test]
fn a_rename_keeps_the_other_languages_and_a_damaged_save_can_be_deleted() {
    let home = Home::new();
    let server = Server::start(home.path(), &[]);
    let pond = id(upload(&server.host, "p.toml", "finish = 9\n[name]\npl = 'Staw'\nen = 'Pond'"));
    assert_eq!(
        server.host.post(&format!("boards/{pond}/rename"), &json!({ "name": "Lake" })).0,
        200
    );
    let text = home.read("board-race/boards/p.toml");
    assert!(text.contains("Staw") && text.contains("Lake") && !text.contains("Pond"), "{text}");

    fs::create_dir_all(home.path().join("board-race/saves")).unwrap();
    home.write("board-race/saves/cut.toml", "[[");
    let damaged = lobby(&server)["errors"][0]["id"].take();
    assert_eq!(server.host.post("delete", &json!({ "id": damaged })).0, 200);
    assert_eq!(lobby(&server)["errors"], json!([]));
}

#[test]
fn a_wrong_damaged_or_oversized_upload_is_explained_and_changes_nothing() {
    let home = Home::new();
    home.output(&["play", "goose", "--auto", "--save", "game.toml"]);
    let server = Server::start(home.path(), &[]);
    let host = &server.host;
    for (text, cause) in [
        ("%PDF-1.7\n", "a PDF file"),
        ("question,answer\n2+2,4\n3+3,6\n", "A game from questions"),
        ("finish = 9\nname = \"cut sho", "Line 2"),
        ("", "finish"),
        (&home.read("game.toml"), "a saved game"),
    ] {
        let (status, sentence) = upload(host, "x.toml", text);
        assert!(status == 422 && sentence.contains(cause), "{sentence}");
    }
    // The answer comes although the body does not.
    let huge = host.request("POST", "/api/boards", "").replace("Length: 0", "Length: 999000000");
    let mut stream = host.connect();
    std::io::Write::write_all(&mut stream, huge.as_bytes()).unwrap();
    let mut status = [0; 12];
    std::io::Read::read_exact(&mut stream, &mut status).unwrap();
    assert!(status.ends_with(b"413"));
    assert!(own_files(&home).is_empty());
}

#[test]
fn after_a_restart_the_guests_have_their_seats_once_they_are_let_in_again() {
    let home = Home::with("quiz.toml", QUIZ);
    let arguments = [&QUIZ_GAME[..], &["--address", "127.0.0.1"]].concat();
    let server = Server::start(home.path(), &arguments);
    assert_eq!(server.host.post("devices/open", &json!({})).0, 200);
    let ola = seated(&server, "Ola");
    assert_eq!(ola.command(throw(4)), 200);
    let port = server.host.port.to_string();
    drop(server);

    let restart = || Server::start(home.path(), &[&arguments[..], &["--port", &port]].concat());
    drop(restart());
    let server = restart();
    assert_eq!(server.host.view()["you"]["invitation"], Value::Null);
    assert_eq!(ola.get("/api/log").0, 401);
    assert_eq!(server.host.post("devices/open", &json!({})).0, 200);
    assert_eq!(ola.view()["you"]["seat"], 0);
}
