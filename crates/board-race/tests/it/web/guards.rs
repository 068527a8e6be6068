//! Every route that is not named here answers only the host on this computer.

use std::fs;
use std::path::Path;

use super::client::Device;
use super::quiz;

/// The first part of each route that needs no token.
const FOR_ANYONE: [&str; 3] = ["words", "join", "emoji"];
const FOR_PLAYERS: [&str; 15] = [
    "events", "command", "picture", "rules", "log", "summary", "sit", "leave", "seen", "offer",
    "enrol", "answer", "here", "look", "image",
];
/// What a host can do from a tablet: choose a game, and run it.
#[cfg(target_os = "linux")]
const FOR_ANY_HOST: [&str; 10] = [
    "lobby", "about", "preview", "start", "resume", "teams", "free", "dismiss", "class", "outdated",
];

/// Every route in the server's source, with `goose` for each of its parameters.
fn routes(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let in_file = |source: String| -> Vec<String> {
        let fill = |route: &str| {
            let parts =
                route.split('/').map(|part| if part.contains('{') { "goose" } else { part });
            parts.collect::<Vec<_>>().join("/")
        };
        source.split(".route(").skip(1).map(|call| fill(call.split('"').nth(1).unwrap())).collect()
    };
    paths
        .flat_map(|path| {
            if path.is_dir() { routes(&path) } else { in_file(fs::read_to_string(path).unwrap()) }
        })
        .collect()
}

/// Requests for every route but those named. Each announces a large body and does not send it, so
/// only a route that refuses before reading can answer in time.
fn requests_except(allowed: &[&str], device: &Device) -> Vec<String> {
    let mut routes = routes(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/web"));
    routes.retain(|route| !allowed.contains(&route.split('/').nth(1).unwrap()));
    assert!(["/past", "/boards/goose/delete"].iter().all(|&one| routes.contains(&one.into())));
    let request = |route: &String| {
        ["GET", "POST"].map(|method| {
            let request = device.request(method, &format!("/api{route}"), "");
            request.replace("Content-Length: 0", "Content-Length: 3000000")
        })
    };
    routes.iter().flat_map(request).collect()
}

#[test]
fn a_stranger_and_a_guest_reach_none_of_the_hosts_routes() {
    let (_home, server) = quiz();
    let (stranger, guest) = (server.stranger(), server.guest());
    for request in requests_except(&FOR_ANYONE, &stranger) {
        assert_eq!(stranger.send(&request).0, 401, "{request}");
    }
    for request in requests_except(&[&FOR_ANYONE[..], &FOR_PLAYERS].concat(), &guest) {
        assert_eq!(guest.send(&request).0, 403, "{request}");
    }
}

/// Only Linux has more loopback addresses than one. 127.0.0.3 stands for another device.
#[cfg(target_os = "linux")]
mod from_another_device {
    use std::io::{self, Read, Write};
    use std::net::{SocketAddr, TcpStream};

    use serde_json::json;

    use super::super::client::Server;
    use super::*;
    use crate::support::Home;

    fn connect(to: &str, port: u16) -> io::Result<TcpStream> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
        let stream = runtime.block_on(async {
            let socket = tokio::net::TcpSocket::new_v4()?;
            socket.bind(SocketAddr::from(([127, 0, 0, 3], 0)))?;
            socket.connect(SocketAddr::new(to.parse().unwrap(), port)).await?.into_std()
        })?;
        stream.set_nonblocking(false).map(|()| stream)
    }

    fn send(to: &str, port: u16, request: &str) -> io::Result<String> {
        let (mut stream, mut response) = (connect(to, port)?, String::new());
        stream.write_all(request.replace("127.0.0.1", to).as_bytes())?;
        stream.read_to_string(&mut response).map(|_| response)
    }

    #[test]
    fn the_host_can_play_but_neither_change_boards_nor_read_results() {
        let (_home, server) = quiz();
        let host = &server.host;
        let send = |request: &str| send("127.0.0.1", host.port, request).unwrap();
        assert!(send(&host.request("GET", "/api/lobby", "")).contains(" 200 "));
        for request in
            requests_except(&[&FOR_ANYONE[..], &FOR_PLAYERS, &FOR_ANY_HOST].concat(), host)
        {
            assert!(send(&request).ends_with("the computer that runs board-race."), "{request}");
        }
    }

    #[test]
    fn nobody_connects_until_the_host_lets_them_and_all_are_cut_off_afterwards() {
        const DOOR: &str = "127.0.0.2";
        let home = Home::new();
        let server = Server::start(home.path(), &["--address", DOOR]);
        let (host, port) = (&server.host, server.host.port);
        let page = host.request("GET", "/", "");
        assert!(connect(DOOR, port).is_err());

        for _ in 0..2 {
            assert_eq!(host.post("devices/open", &json!({})).0, 200);
            assert_eq!(
                host.view()["you"]["invitation"]["address"],
                format!("http://{DOOR}:{port}")
            );
            assert!(send(DOOR, port, &page).unwrap().contains(" 200 "));
            assert!(connect("127.0.0.4", port).is_err());
            let (guest, mut tablet) = (server.guest(), connect(DOOR, port).unwrap());
            let events = host.request("GET", "/api/events", "").replace("127.0.0.1", DOOR);
            tablet.write_all(events.as_bytes()).unwrap();
            tablet.read_exact(&mut [0]).unwrap();

            assert_eq!(host.post("devices/shut", &json!({})).0, 200);
            assert!(host.view()["you"]["invitation"].is_null());
            // This returns only when the stream of events has ended.
            tablet.read_to_end(&mut Vec::new()).unwrap();
            assert!(connect(DOOR, port).is_err());
            assert_eq!(guest.get("/api/log").0, 401);
        }
    }
}
