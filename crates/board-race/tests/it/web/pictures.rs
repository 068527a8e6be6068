//! Which of a board's pictures a guest can fetch, and when.

use race_image::testing::drawing;
use serde_json::json;

use super::client::{Device, Server};
use super::throw;
use crate::support::Home;

const FILES: [&str; 4] = ["pawn.png", "secret.png", "question.png", "card.png"];

/// A game on a board with the [`FILES`], and the names of their images.
fn game(board: &str) -> (Home, Server, Vec<String>) {
    let home = Home::with("board.toml", board);
    let write = |(shade, file): (u8, &str)| {
        home.write(file, drawing(8, 8, shade));
        race_image::prepare(&drawing(8, 8, shade)).unwrap().name
    };
    let names = (0..).zip(FILES).map(write).collect();
    let arguments = ["board.toml", "--names", "Ola", "--dice", "manual"];
    let server = Server::on_lan(home.path(), &arguments);
    (home, server, names)
}

/// The files whose images the device is given, even if it knows all their names.
fn within_reach(device: &Device, names: &[String]) -> Vec<&'static str> {
    let is_given = |name: &String| device.get(&format!("/api/image/{name}")).0 == 200;
    FILES.into_iter().zip(names).filter(|(_, name)| is_given(name)).map(|(file, _)| file).collect()
}

#[test]
fn a_guest_gets_a_secret_and_a_question_only_when_the_game_comes_to_them() {
    let (_home, server, names) = game(
        "finish = 20\npawns = [{ file = 'pawn.png' }]\n[fields]\n\
         1 = { secret = true, picture = { file = 'secret.png', description = 'Treasure' } }\n\
         2 = { ask = '', answer = 'cat', picture = { file = 'question.png', description = 'Whiskers' } }\n\
         9.chance = [{ picture.file = 'card.png' }]",
    );
    let guest = server.guest();
    let pages = ["picture/100", "rules", "log"].map(|route| guest.get(&format!("/api/{route}")).1);
    let seen = pages.concat() + &guest.view().to_string();
    for hidden in ["Treasure", "Whiskers", "data:image", &names[1], &names[2], "question.png"] {
        assert!(!seen.contains(hidden), "{hidden}");
    }
    assert_eq!(within_reach(&guest, &names), FILES[..1]);
    assert!(within_reach(&server.stranger(), &names).is_empty());

    assert_eq!(server.host.command(throw(1)), 200);
    assert_eq!(within_reach(&guest, &names), FILES[..2]);
    assert_eq!(server.host.command(throw(1)), 200);
    assert_eq!(within_reach(&guest, &names), FILES[..3]);
    assert_eq!(guest.view()["game"]["waiting"]["image"]["name"], names[2]);
}

#[test]
fn a_pupil_gets_only_the_picture_of_the_round() {
    let card = |file| format!("{{ ask = '?', answer = 1, picture.file = '{file}' }},");
    let cards = FILES.map(card).concat();
    let (_home, server, names) =
        game(&format!("finish = 20\nrules.rounds = 'q'\ndecks.q.cards = [{cards}]"));
    let pupil = server.pupil("Jan");
    assert!(within_reach(&pupil, &names).is_empty());

    assert_eq!(server.host.command(json!({ "round": "ask" })), 200);
    let shown = pupil.view()["game"]["class"]["question"]["image"]["name"].take();
    let asked = names.iter().position(|name| shown == *name).unwrap();
    assert_eq!(within_reach(&pupil, &names), [FILES[asked]]);
}

#[test]
fn a_picture_follows_its_board_among_the_deleted_ones_and_back() {
    let (home, server, names) = game("name = 'Mine'\nfinish = 9\nbackground.file = 'pawn.png'");
    let post = |id: &str, action: &str| {
        let (status, answer) = server.host.post(&format!("boards/{id}/{action}"), &json!({}));
        assert_eq!(status, 200, "{answer}");
        answer.trim_matches('"').to_owned()
    };
    let is_in = |folder: &str| home.path().join("board-race").join(folder).join(&names[0]).exists();
    let boards = super::lobby(&server)["boards"].take();
    let mine = boards.as_array().unwrap().iter().find(|board| board["name"] == "Mine").unwrap();
    let first = post(mine["id"].as_str().unwrap(), "copy");
    let second = post(&first, "copy");

    let deleted = post(&first, "delete");
    assert!(is_in("boards/pictures") && is_in("boards/deleted/pictures"));
    post(&second, "delete");
    assert!(!is_in("boards/pictures") && home.path().join("pawn.png").exists());
    post(&deleted, "restore");
    assert!(is_in("boards/pictures") && is_in("boards/deleted/pictures"));
}
