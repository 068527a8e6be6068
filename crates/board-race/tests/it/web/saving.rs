//! A browser's game whose save fails, or is also played in a terminal.

use std::fs;

use serde_json::json;

use super::client::Server;
use super::{fields, seated, throw};
use crate::support::Home;

const SAVE: &str = "private/game.toml";

fn saved_game() -> (Home, Server) {
    let home = Home::with("plain.toml", "finish = 9");
    fs::create_dir(home.path().join("private")).unwrap();
    let game = ["plain.toml", "--names", "Ola,Jan", "--dice", "manual", "--save", SAVE];
    let server = Server::on_lan(home.path(), &game);
    assert_eq!(server.host.command(throw(4)), 200);
    (home, server)
}

#[test]
fn an_open_page_catches_up_with_the_terminal() {
    let (home, server) = saved_game();
    let mut page = server.host.watch();
    let stale = json!({ "revision": page.read()["game"]["revision"], "command": throw(1) });
    home.run(&["resume", SAVE], "3\n");
    assert_eq!(fields(&page.read()), [4, 3]);
    assert_eq!(server.host.post("command", &stale).0, 409);

    assert_eq!(server.host.command(throw(1)), 200);
    assert!(home.run(&["resume", SAVE], "").stdout.contains("Ola throws 1 and walks to field 5."));
}

#[test]
fn a_game_whose_saves_failed_for_a_while_is_saved_whole_even_after_a_rematch() {
    let (home, server) = saved_game();
    let (folder, away) = (home.path().join("private"), home.path().join("away"));
    fs::rename(&folder, &away).unwrap();
    let commands = [throw(1), throw(5), "rematch".into()];
    assert_eq!(commands.map(|command| server.host.command(command)), [200; 3]);
    let mut page = server.host.watch();
    assert!(page.read()["you"]["warning"].as_str().unwrap().contains("game.toml"));

    fs::rename(&away, &folder).unwrap();
    assert!(page.read()["you"]["warning"].is_null());
    assert!(home.run(&["resume", SAVE], "").stdout.contains("Ola wins"));
}

#[test]
fn guests_are_told_nothing_of_files() {
    let (home, server) = saved_game();
    let jan = seated(&server, "Jan");
    home.write(SAVE, "something else");
    let order = json!({ "revision": jan.view()["game"]["revision"], "command": throw(1) });
    let (status, answer) = jan.post("command", &order);
    assert_eq!(status, 200);
    assert!(server.host.view().to_string().contains("game.toml"));

    let routes = ["picture/100", "rules", "log", "summary", "lobby", "words"];
    let read = routes.map(|route| jan.get(&format!("/api/{route}")).1).concat();
    assert!(!format!("{answer}{read}{}", jan.view()).contains(".toml"));
}
