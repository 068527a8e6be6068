//! Starting, stopping and starting again.

use std::fs;

use serde_json::json;

use super::client::Server;
use super::{fields, lobby, quiz, restart, seated, throw};
use crate::support::Home;

#[test]
fn what_the_options_leave_open_is_asked_on_the_page() {
    let home = Home::new();
    let arguments = ["goose", "--names", "Ola", "--computers", "1", "--save", "game.toml"];
    let server = Server::start(home.path(), &arguments);
    assert!(server.host.view()["game"].is_null());
    let lobby = lobby(&server);
    assert_eq!((&lobby["chosen"], &lobby["players"][0]["name"]), (&json!("goose"), &json!("Ola")));

    let start = json!({ "board": "goose", "players": lobby["players"], "dice": "computer" });
    assert_eq!(server.host.post("start", &start).0, 200);
    assert_eq!(server.host.view()["game"]["players"][1]["name"], "Computer");
    assert_eq!(home.json(&["show", "game.toml", "--json"])["waiting_for"], "throw");
}

#[test]
fn a_game_begun_in_the_terminal_goes_on_in_the_browser_and_back() {
    let home = Home::with("plain.toml", "finish = 20");
    home.run(&["play", "plain.toml", "--names", "Ola,Jan", "--dice", "manual"], "3\n");
    let server = Server::start(home.path(), &[]);
    let save = json!({ "id": lobby(&server)["saves"][0]["id"] });
    assert_eq!(server.host.post("resume", &save).0, 200);
    assert_eq!(server.host.command(throw(5)), 200);
    drop(server);
    assert!(home.run(&["resume"], "").stdout.contains("Ola: 3, Jan: 5"));
}

#[test]
fn a_killed_server_goes_on_with_its_game_tokens_and_seats() {
    let (home, server) = quiz();
    let (host, jan) = (server.host.clone(), seated(&server, "Jan"));
    host.command(throw(4));
    jan.command(throw(2));
    let before = jan.view();

    let _server = restart(&home, server, &[]);
    let after = jan.view();
    assert_eq!(
        (&after["you"], &after["game"]["waiting"]),
        (&before["you"], &before["game"]["waiting"])
    );
    let stale = json!({ "revision": before["game"]["revision"], "command": { "pick": 0 } });
    assert_eq!(jan.post("command", &stale).0, 409);
    assert_eq!(fields(&host.view()), [4, 2]);
}

/// Presses Ctrl-C, and gives the server's last words.
#[cfg(unix)]
fn interrupt(mut server: Server) -> String {
    let kill = format!("kill -INT {}", server.process.id());
    std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();
    let farewell = std::io::read_to_string(&mut server.stdout).unwrap();
    assert!(server.process.wait().unwrap().success());
    farewell
}

#[cfg(unix)]
#[test]
fn ctrl_c_saves_a_restored_game_only_if_it_was_played() {
    let (home, server) = quiz();
    server.host.command(throw(4));
    let port = server.host.port.to_string();
    drop(server);
    let restored = || Server::start(home.path(), &["--port", &port]);

    let server = restored();
    assert_eq!(server.host.view()["game"]["isRestored"], true);
    home.run(&["resume"], "1\n5\n");
    assert!(!interrupt(server).contains("The game is saved."));

    let server = restored();
    assert_eq!(lobby(&server)["saves"].as_array().unwrap().len(), 1);
    assert_eq!(fields(&server.host.view()), [4, 5]);
    server.host.command(throw(6));
    assert!(interrupt(server).contains("The game is saved."));
    assert!(home.run(&["resume"], "").stdout.contains("Ola: 10, Jan: 5"));
}

#[cfg(unix)]
#[test]
fn ctrl_c_saves_and_the_tokens_are_private() {
    use std::os::unix::fs::PermissionsExt;
    let home = Home::new();
    let game = ["frog-pond", "--players", "1", "--dice", "manual", "--save", "game.toml"];
    let server = Server::start(home.path(), &game);
    server.host.command(throw(2));
    assert!(interrupt(server).contains("The game is saved."));

    assert_eq!(fields(&Server::start(home.path(), &["game.toml"]).host.view()), [2]);
    let file = fs::metadata(home.path().join("board-race/web.toml")).unwrap();
    assert_eq!(file.permissions().mode() & 0o077, 0);
}

#[test]
fn a_newer_web_file_is_left_alone() {
    let home = Home::new();
    fs::create_dir(home.path().join("board-race")).unwrap();
    home.write("board-race/web.toml", "format = 3\n");
    let server = Server::start(home.path(), &["goose", "--players", "1", "--dice", "computer"]);
    assert_eq!(server.host.command("roll"), 200);
    assert_eq!(home.read("board-race/web.toml"), "format = 3\n");
}

#[test]
fn a_taken_port_and_a_taken_file_are_errors() {
    let (home, server) = quiz();
    let port = server.host.port.to_string();
    let taken_file = ["goose", "--players", "1", "--dice", "manual", "--save", "quiz.toml"];
    for (arguments, cause) in [(&["--port", &port][..], &*port), (&taken_file, "something else")] {
        let run = home.run(&[&["web", "--no-open"], arguments].concat(), "");
        assert!(run.status == 2 && run.stderr.contains(cause), "{run:?}");
    }
}

#[cfg(target_os = "linux")]
mod from_the_menu {
    use std::os::unix::fs::PermissionsExt;

    use termio::testing::{Launch, Pty, Signal};

    use super::*;

    /// The menu, with a browser that only notes its address.
    fn menu(home: &Home) -> Pty {
        home.write("xdg-open", "#!/bin/sh\necho \"$1\" > opened");
        fs::set_permissions(home.path().join("xdg-open"), fs::Permissions::from_mode(0o755))
            .unwrap();
        let pty =
            Launch::new(crate::support::PROGRAM, home.path()).env("PATH", home.path()).spawn();
        pty.wait_for("1  Open in the browser");
        pty
    }

    fn opened_address(home: &Home, pty: &mut Pty) -> String {
        let opened = || fs::read_to_string(home.path().join("opened")).unwrap_or_default();
        pty.eventually("the browser opens", |_| opened().ends_with('\n'));
        opened()
    }

    #[test]
    fn the_browser_is_opened() {
        let home = Home::new();
        let mut pty = menu(&home);
        pty.send("1");
        let screen = pty.wait_for("Ctrl-C saves");
        let address = opened_address(&home, &mut pty);
        assert!(address.starts_with("http://127.0.0.1:") && screen.contains(address.trim()));
        pty.signal(Signal::INT);
        assert!(pty.wait_for_exit().success());
    }

    #[test]
    fn a_game_from_questions_opens_its_screen() {
        let home = Home::new();
        let mut pty = menu(&home);
        pty.send("2");
        assert!(opened_address(&home, &mut pty).contains("/new#"));
    }
}
