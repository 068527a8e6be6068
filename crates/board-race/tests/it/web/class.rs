//! A class at a game in rounds, and its results.

use std::{fs, thread};

use serde_json::{Value, json};

use super::client::{Device, Server};
use super::restart;
use crate::support::Home;

const GAME: [&str; 5] = ["class.toml", "--names", "Frogs,Foxes", "--dice", "computer"];
const CHOICE: &str = "wrong_answers = ['Quito', 'Cusco'], answer_position = 2";
const RIGHT: usize = 1;

/// Two teams on a board whose one question has these keys too.
fn lesson(keys: &str) -> (Home, Server) {
    let home = home_with_board(keys);
    let server = Server::on_lan(home.path(), &GAME);
    (home, server)
}

fn home_with_board(keys: &str) -> Home {
    let home = Home::new();
    let card =
        format!("ask = 'Capital of Peru?', answer = 'Lima', explanation = 'Since 1535', {keys}");
    home.write(
        "class.toml",
        format!("finish = 40\nrules.rounds = 'q'\ndecks.q.cards = [{{ {card} }}]"),
    );
    home
}

fn round(host: &Device, command: impl Into<Value>) {
    assert_eq!(host.command(json!({ "round": command.into() })), 200);
}

fn close(host: &Device) {
    round(host, json!({ "close": { "silent": [] } }));
}

fn answer(pupil: &Device, given: &Value) -> u16 {
    pupil.post("answer", &json!({ "revision": pupil.view()["game"]["revision"], "given": given })).0
}

fn pick(pupil: &Device, option: usize) -> u16 {
    answer(pupil, &json!({ "picked": option }))
}

fn solution(device: &Device) -> Value {
    device.view()["game"]["class"]["question"]["solution"].take()
}

fn json_of(device: &Device, route: &str) -> Value {
    serde_json::from_str(&device.get(&format!("/api/{route}")).1).unwrap()
}

/// All that a guest's page is sent, or could ask for.
fn everything(guest: &Device) -> String {
    let routes = ["picture/100", "rules", "log", "summary", "results/room", "past", "offer"];
    routes.map(|route| guest.get(&format!("/api/{route}")).1).concat() + &guest.view().to_string()
}

#[test]
fn a_guest_is_sent_no_right_answer_early_and_never_another_pupils() {
    let (_home, server) = lesson("typed = true");
    let [ola, jan, _ewa] = ["Ola", "Janek", "Ewa"].map(|name| server.pupil(name));
    assert!(!everything(&ola).contains("Peru"));
    round(&server.host, "ask");
    assert_eq!(answer(&jan, &json!({ "typed": "Limma" })), 200);
    assert_eq!(answer(&ola, &json!({ "typed": "LIMA" })), 200);
    let (sent, projected) = (everything(&ola), server.host.view().to_string());
    assert!(sent.contains("Peru") && !sent.contains("Janek") && !sent.contains(&jan.token));
    for secret in ["Lima", "Limma", "1535"] {
        assert!(!sent.contains(secret) && !projected.contains(secret), "{secret}");
    }
    let own = json!({ "picked": null, "typed": "LIMA", "isRight": null });
    assert_eq!(ola.view()["you"]["answer"], own);

    close(&server.host);
    let sent = everything(&ola);
    assert!(sent.contains("Lima") && sent.contains("1535"));
    assert!(!sent.contains("Limma") && !sent.contains("Janek"));
    let verdicts = || [&ola, &jan].map(|pupil| pupil.view()["you"]["answer"]["isRight"].take());
    assert_eq!(verdicts(), [true, false]);
    let overruling = json!({ "overrule": { "typed": "limma", "isRight": true } });
    assert_eq!(
        [jan.post("class", &overruling).0, server.host.post("class", &overruling).0],
        [403, 200]
    );
    assert_eq!(verdicts(), [true, true]);
}

#[test]
fn an_answer_changes_nothing_that_the_other_pupils_are_sent_until_the_question_closes() {
    let (_home, server) = lesson(CHOICE);
    let [ola, jan] = ["Ola", "Jan"].map(|name| server.pupil(name));
    round(&server.host, "ask");
    let mut page = ola.watch();
    let before = page.read();
    assert_eq!(pick(&jan, RIGHT), 200);
    assert_eq!((ola.view(), solution(&server.host)), (before, Value::Null));
    assert_eq!(pick(&ola, 2), 200);
    let shown = page.read()["game"]["class"]["question"]["solution"].take();
    assert_eq!((&shown["option"], &shown["counts"]), (&json!(RIGHT), &json!([0, 1, 1])));
}

#[test]
fn a_late_doubled_malformed_or_out_of_turn_answer_costs_nobody_theirs() {
    let (_home, server) = lesson(CHOICE);
    let (host, [ola, jan, ewa]) =
        (&server.host, ["Ola", "Jan", "Ewa"].map(|name| server.pupil(name)));
    assert_eq!(pick(&ola, RIGHT), 422);
    round(host, "ask");
    let open = json!({ "revision": host.view()["game"]["revision"], "given": { "picked": 0 } });
    assert_eq!([pick(&ola, RIGHT), pick(&jan, RIGHT), pick(&jan, RIGHT)], [200; 3]);
    let malformed = [json!({ "picked": 3 }), json!({ "picked": -1 }), json!({ "typed": "Lima" })];
    for given in malformed.into_iter().chain(["aloud".into(), "nothing".into(), "Lima".into()]) {
        assert_eq!(answer(&jan, &given), 422, "{given}");
    }
    assert_eq!(
        [pick(&server.guest(), 0), pick(host, 0), ewa.post("leave", &json!({})).0],
        [403; 3]
    );
    let for_ola =
        json!({ "round": { "answer": { "seat": 0, "pupil": "Ola", "given": { "picked": 0 } } } });
    for command in [for_ola, json!({ "pick": 0 }), "roll".into(), "finish".into()] {
        assert_eq!(ewa.command(command), 403);
    }
    close(host);
    assert_eq!([ola.post("answer", &open).0, pick(&ola, 0)], [409, 422]);
    assert_eq!(solution(host)["counts"], json!([0, 2, 0]));

    assert_eq!(host.command("roll"), 200);
    round(host, "ask");
    assert_eq!(ola.post("answer", &open).0, 409);
}

#[test]
fn a_team_shares_a_device_and_the_teacher_answers_for_one_that_has_none() {
    let (_home, server) = lesson(CHOICE);
    let (host, frogs) = (&server.host, super::seated(&server, "Frogs"));
    round(host, "ask");
    round(host, json!({ "answer": { "seat": 1, "pupil": null, "given": { "picked": 0 } } }));
    assert_eq!(pick(&frogs, RIGHT), 200);
    assert_eq!(solution(host)["scores"], json!([[1, 1], [0, 1]]));
}

#[test]
fn the_teams_the_door_and_every_answer_that_was_sent_outlast_a_kill() {
    let (home, server) = lesson(CHOICE);
    let pupils: Vec<_> = (0..24).map(|number| server.pupil(&format!("Pupil {number}"))).collect();
    let settings = json!({ "locked": true, "paused": false, "seconds": null });
    assert_eq!(server.host.post("class", &json!({ "set": settings })).0, 200);
    let server = restart(&home, server, &GAME);
    round(&server.host, "ask");
    thread::scope(|scope| {
        for pupil in &pupils[1..] {
            scope.spawn(|| assert_eq!(pick(pupil, RIGHT), 200));
        }
    });

    let server = restart(&home, server, &GAME);
    assert_eq!(server.host.view()["game"]["class"]["settings"], settings);
    assert_eq!(pupils[5].view()["you"]["answer"]["picked"], RIGHT);
    assert_eq!(pick(&pupils[0], 0), 200);
    assert_eq!(solution(&server.host)["scores"], json!([[11, 12], [12, 12]]));
}

#[test]
fn an_answer_is_not_sent_until_it_is_saved_and_the_same_command_resumes_a_named_save() {
    let home = home_with_board(CHOICE);
    let (folder, away) = (home.path().join("stick"), home.path().join("away"));
    fs::create_dir(&folder).unwrap();
    let game = [&GAME[..], &["--save", "stick/monday.toml"]].concat();
    let server = Server::on_lan(home.path(), &game);
    let [ola, _jan] = ["Ola", "Jan"].map(|name| server.pupil(name));
    round(&server.host, "ask");
    fs::rename(&folder, &away).unwrap();
    assert_eq!([pick(&ola, RIGHT), pick(&ola, RIGHT)], [503; 2]);
    fs::rename(&away, &folder).unwrap();
    assert_eq!(pick(&ola, RIGHT), 200);

    let _server = restart(&home, server, &game);
    assert_eq!(ola.view()["you"]["answer"]["picked"], RIGHT);
}

#[test]
fn results_are_the_hosts_to_download_practise_and_delete_with_the_names() {
    let (home, server) = lesson(CHOICE);
    let (host, pupil) = (&server.host, server.pupil("Zbyszek"));
    round(host, "ask");
    assert_eq!([pick(&pupil, 0), host.command("finish")], [200, 200]);
    let id = json_of(host, "past")[0]["id"].as_str().unwrap().to_owned();
    let results = json_of(host, &format!("results/{id}"));
    assert_eq!(results, json_of(host, "results/room"));
    assert_eq!(results["results"]["pupils"][0]["answers"][0]["given"], "Quito");
    assert_eq!(results["canPractise"], true);
    for (extension, mark) in [("xlsx", "PK"), ("csv", "Zbyszek"), ("pdf", "%PDF")] {
        let path = format!("/api/results/{id}/{extension}");
        assert!(host.get(&path).1.contains(mark) && pupil.get(&path).0 == 403);
    }
    let game = json!({ "id": id, "keepsGuests": true });
    assert_eq!(["practise", "delete"].map(|route| pupil.post(route, &game).0), [403; 2]);
    assert_eq!(host.post("practise", &game).0, 200);
    round(host, "ask");
    assert_eq!(pupil.view()["game"]["class"]["question"]["ask"], "Capital of Peru?");

    assert_eq!([game, json!({ "id": "room" })].map(|game| host.post("delete", &game).0), [200; 2]);
    assert!(host.view()["game"].is_null() && pupil.get("/api/log").0 == 401);
    let data = home.path().join("board-race");
    assert_eq!(fs::read_dir(data.join("saves")).unwrap().count(), 0);
    assert!(!fs::read_to_string(data.join("web.toml")).unwrap().contains("Zbyszek"));
}

#[test]
fn on_an_ordinary_board_the_option_that_was_picked_is_in_the_results() {
    let (_home, server) = super::quiz();
    let ola = super::seated(&server, "Ola");
    assert_eq!(ola.command(super::throw(2)), 200);
    let picked = ola.view()["game"]["waiting"]["answers"]["list"][1].take();
    assert_eq!(ola.command(json!({ "pick": 1 })), 200);
    let teams = json_of(&server.host, "results/room")["results"]["teams"].take();
    let team = teams.as_array().unwrap().iter().find(|team| team["name"] == "Ola").unwrap();
    assert_eq!(team["answers"][0]["given"], picked);
}
