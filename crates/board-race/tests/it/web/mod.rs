//! The server of `board-race web`. The page has tests of its own, in `web/tests`.

mod access;
mod changing_games;
mod class;
mod client;
mod devices;
mod guards;
mod library;
mod pictures;
mod saving;
mod secrets;
mod starting;

use serde_json::{Value, json};

use crate::support::Home;
use client::{Device, Server};

const SEED: &str = "987654321012345";
const QUIZ_GAME: [&str; 7] =
    ["quiz.toml", "--names", "Ola,Jan", "--dice", "manual", "--seed", SEED];
const QUIZ: &str = r#"
finish = 30
[fields]
1 = { ask = "7 × 8?", answer = "fifty-six" }
2 = { ask = "The capital of Estonia?", answer = "Tallinn", wrong_answers = ["Tartu"] }
3 = { choose = [{ text = "Rest" }, { text = "Run", move = 2 }] }
29 = { draw = "later" }
[decks.later]
cards = [{ ask = "A card to come?", answer = "unseen" }]
"#;

/// Ola and Jan at the quiz, with real dice and `--lan`.
fn quiz() -> (Home, Server) {
    let home = Home::with("quiz.toml", QUIZ);
    let server = Server::on_lan(home.path(), &QUIZ_GAME);
    (home, server)
}

/// Kills a server, and starts another with `--lan` on its port.
fn restart(home: &Home, server: Server, arguments: &[&str]) -> Server {
    let port = server.host.port.to_string();
    drop(server);
    Server::on_lan(home.path(), &[arguments, &["--port", &port]].concat())
}

fn lobby(server: &Server) -> Value {
    serde_json::from_str(&server.host.get("/api/lobby").1).unwrap()
}

fn seated(server: &Server, name: &str) -> Device {
    let guest = server.guest();
    assert_eq!(guest.post("sit", &json!({ "name": name })).0, 200);
    guest
}

fn throw(pips: u8) -> Value {
    json!({ "throw": [pips] })
}

fn fields(view: &Value) -> Vec<u64> {
    let players = view["game"]["players"].as_array().unwrap();
    players.iter().map(|player| player["field"].as_u64().unwrap()).collect()
}
