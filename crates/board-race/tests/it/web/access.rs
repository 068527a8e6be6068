//! Who gets in, and what a bad request does.

use std::io::{Read, Write};

use serde_json::json;

use super::client::{Device, Server};
use super::{fields, quiz, throw};
use crate::support::Home;

#[test]
fn only_the_whole_token_lets_the_host_in() {
    let (_home, server) = quiz();
    let token = &server.host.token;
    assert!(token.len() >= 32 && *token != quiz().1.host.token);
    for token in [String::new(), token[1..].to_owned(), format!("A{}", &token[1..])] {
        let device = Device { token, ..server.host };
        assert_eq!(device.get("/api/log").0, 401);
    }
}

#[test]
fn a_class_gets_in_despite_its_typos_and_guessing_is_slowed_down() {
    let (_home, server) = quiz();
    let guess = |_| server.stranger().post("join", &json!({ "code": "AAAAAA" })).0;
    assert!((0..30).map(guess).all(|status| status == 403));
    let guests: Vec<_> = (0..40).map(|_| server.guest()).collect();
    assert_eq!(guests[39].view()["you"]["isHost"], false);
    assert!((0..500).map(guess).filter(|&status| status == 429).count() > 80);
}

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let (_home, server) = quiz();
    let (host, port) = (&server.host, server.host.port);
    let own = format!("Host: 127.0.0.1:{port}");
    for (headers, status) in [
        (format!("Host: localhost:{port}"), 200),
        (format!("{own}\r\nOrigin: http://127.0.0.1:{port}"), 200),
        (format!("Host: games.invalid:{port}"), 403),
        ("Host: 127.0.0.1".to_owned(), 403),
        ("X-No-Host: 1".to_owned(), 403),
        (format!("{own}\r\nOrigin: http://games.invalid"), 403),
        (format!("{own}\r\nOrigin: null"), 403),
    ] {
        for path in ["/", "/api/log"] {
            let request = host.request("GET", path, "").replace(&own, &headers);
            assert_eq!(host.send(&request).0, status, "{headers}");
        }
    }
}

#[test]
fn no_request_names_a_file() {
    let (home, server) = quiz();
    home.output(&["play", "goose", "--auto", "--save", "other.toml"]);
    let (host, file) = (&server.host, home.path().join("quiz.toml"));
    for path in ["/quiz.toml", "/../quiz.toml", "/emoji/..%2Fquiz.toml", "/api/preview/quiz.toml"] {
        assert_eq!(host.get(path).0, 404, "{path}");
    }
    let players = json!([{ "name": "Ola", "isComputer": false }]);
    let start = json!({ "board": file, "players": players, "dice": "computer" });
    assert_eq!(host.post("start", &start).0, 404);
    assert_eq!(host.post("resume", &json!({ "id": "other.toml" })).0, 404);
    assert_eq!(host.command(json!({ "saveAs": { "path": "copy.toml", "replace": true } })), 422);
    assert!(!home.path().join("copy.toml").exists());
}

#[test]
fn the_page_has_no_inline_script_and_markup_in_a_board_is_escaped() {
    let home = Home::with("markup.toml", "finish = 4\nfields.1.label = '<u>'");
    let server = Server::start(home.path(), &["markup.toml", "--players", "1", "--dice", "manual"]);
    let (status, head, page) = server.stranger().send(&server.host.request("GET", "/", ""));
    assert_eq!(status, 200);
    assert!(head.contains("content-security-policy: default-src 'none'; script-src 'self';"));
    assert!(!head.contains("unsafe") && !page.contains("http"));
    assert!(
        page.contains(r#"<link rel="modulepreload" href="/lib/dom.js">"#)
            && !page.contains("/studio/")
    );
    let (_, picture) = server.host.get("/api/picture/100");
    assert!(picture.contains("&lt;u&gt;") && !picture.contains("<u>"));
}

#[test]
fn a_malformed_or_oversize_request_is_refused_and_harms_nothing() {
    let (_home, server) = quiz();
    let (host, before) = (&server.host, server.host.view());
    let order = |command: &str| {
        let revision = &before["game"]["revision"];
        host.request(
            "POST",
            "/api/command",
            &format!(r#"{{"revision":{revision},"command":{command}}}"#),
        )
    };
    let padding = format!("X-Padding: {}\r\nHost:", "a".repeat(20_000));
    for (request, status) in [
        ("nonsense\r\n\r\n".to_owned(), 400),
        (order("{"), 400),
        (order(r#""fly""#), 422),
        (order(r#"{"throw":[7]}"#), 422),
        (order(r#"{"throw":[]}"#), 422),
        (order(r#"{"pick":18446744073709551615}"#), 422),
        (order(&format!(r#"{}{{"throw":[4]}}"#, " ".repeat(8 << 10))), 413),
        (order(r#"{"throw":[4]}"#).replace("application/json", "text/plain"), 415),
        (order(r#"{"throw":[4]}"#).replace("Host:", &padding), 431),
        (host.request("DELETE", "/api/command", ""), 405),
        (host.request("GET", "/api/picture/99999", ""), 400),
    ] {
        assert_eq!(host.send(&request).0, status, "{request:.300}");
    }
    assert_eq!(host.view(), before);
}

#[test]
fn too_many_requests_are_refused() {
    const BATCH: usize = 100;
    let (_home, server) = quiz();
    let request = server.host.request("GET", "/api/nothing", "");
    let batch = request.replace("HTTP/1.0", "HTTP/1.1").repeat(BATCH - 1) + &request;
    let first_refused = (0..1_500).position(|_| server.host.send(&batch).2.contains(" 429 "));
    assert!(first_refused.unwrap() >= 24_000 / BATCH);
}

#[test]
fn a_stalled_client_holds_nobody_up_and_is_dropped() {
    let (_home, server) = quiz();
    let (host, _deaf) = (&server.host, server.guest().watch());
    let request = host.request("POST", "/api/command", "{}");
    let stalled = [10, request.len() - 1].map(|sent| {
        let mut stream = host.connect();
        stream.write_all(&request.as_bytes()[..sent]).unwrap();
        stream
    });
    assert_eq!(host.command(throw(4)), 200);
    assert_eq!(fields(&host.view()), [4, 0]);
    let [_, bodiless] = stalled.map(|mut stream| {
        let mut response = String::new();
        stream.read_to_string(&mut response).map(|_| response).unwrap()
    });
    assert!(bodiless.contains(" 408 "));
}

#[test]
fn a_page_that_stops_reading_holds_nobody_up_and_then_catches_up() {
    /// Together they are far more than the system's buffers hold.
    const VIEWS: usize = 200;
    let home = Home::new();
    let card = format!("{{ move = 1, text = '{}' }},", "🐸".repeat(100));
    home.write("big.toml", format!("finish = 500\nrules.throw.chance = [{}]", card.repeat(64)));
    let server = Server::start(home.path(), &["big.toml", "--players", "1", "--dice", "manual"]);
    let (mut deaf, mut lively) = (server.host.watch(), server.host.watch());
    let mut view = lively.read();
    assert_eq!(deaf.read(), view);
    assert!(view.to_string().len() * VIEWS > 8 << 20);

    for field in 1..=VIEWS as u64 {
        let order = json!({ "revision": view["game"]["revision"], "command": { "card": 0 } });
        assert_eq!(server.host.post("command", &order).0, 200);
        view = lively.read();
        assert_eq!(fields(&view), [field]);
    }
    let read = std::iter::repeat_with(|| deaf.read()).take_while(|read| *read != view).count();
    assert!(read < VIEWS - 1, "all {read} views were kept for it");
}

#[cfg(unix)]
#[test]
fn a_low_limit_on_open_files_is_raised() {
    let home = Home::new();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", r#"ulimit -S -n 32 && exec "$0" "$@""#, crate::support::PROGRAM]);
    let game = ["goose", "--players", "1", "--dice", "computer"];
    let server = Server::start_by(shell, home.path(), &game);
    let mut pages: Vec<_> = (0..60).map(|_| server.host.watch()).collect();
    assert_eq!(fields(&pages[59].read()), [0]);
    assert_eq!(server.host.command("roll"), 200);
    assert!(server.host.view()["you"]["warning"].is_null());
}

/// Other systems allow a process too few open files by default.
#[cfg(target_os = "linux")]
#[test]
fn an_address_has_1500_connections() {
    termio::store::allow_open_files(2_000);
    let (_home, server) = quiz();
    let mut pages: Vec<_> = (0..1_500).map(|_| server.host.watch()).collect();
    assert_eq!(fields(&pages[1_499].read()), [0, 0]);
    let mut stream = server.host.connect();
    let _ = stream.write_all(server.host.request("GET", "/", "").as_bytes());
    assert_eq!(stream.read(&mut [0]).unwrap_or(0), 0);
}
