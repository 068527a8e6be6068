//! The ports at which connections come in. The host's is always open, and the others on request.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Context, anyhow};
use termio::lang::Messages;
use termio::tr;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use tokio::task::AbortHandle;

use super::connections::Endpoints;
use super::limits;
use super::network::{self, Reach};
use crate::system::lock;

/// The pause after a failed `accept`. The system may be out of file handles for a moment.
const AFTER_FAILURE: Duration = Duration::from_millis(100);

/// The connections that have come in at any of the ports.
pub type Arrivals = mpsc::Receiver<(TcpStream, Endpoints)>;

pub struct Door {
    /// Where the host's page is served.
    pub home: SocketAddr,
    /// The only address that other devices may use, if the command line named one.
    only: Option<IpAddr>,
    arrivals: mpsc::Sender<(TcpStream, Endpoints)>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    is_open: bool,
    /// The tasks that listen for other devices.
    listeners: HashMap<SocketAddr, AbortHandle>,
    /// The tasks that serve connections.
    connections: Vec<(Endpoints, AbortHandle)>,
}

impl Door {
    /// Listens for the host. Like [`Self::open`], it must be called within the runtime.
    pub fn new(reach: Reach, port: Option<u16>) -> io::Result<(Self, Arrivals)> {
        let listener = network::listen(reach.own_address(), port)?;
        let (home, (arrivals, received)) = (listener.local_addr()?, mpsc::channel(1));
        let door = Self { home, only: reach.only, arrivals, state: Mutex::default() };
        door.listen(listener);
        Ok((door, received))
    }

    /// Listens for other devices too. It gives the addresses at which it does, the likeliest first.
    pub fn open(&self, messages: Messages) -> anyhow::Result<Vec<SocketAddr>> {
        let wanted = self.only.map_or_else(network::own_addresses, |only| Ok(vec![only]))?;
        let (mut state, mut open, mut failure) = (lock(&self.state), Vec::new(), None);
        for address in wanted.into_iter().map(|ip| SocketAddr::new(ip, self.home.port())) {
            if address != self.home && !state.listeners.contains_key(&address) {
                match network::listen_at(address) {
                    Ok(listener) => state.listeners.insert(address, self.listen(listener)),
                    Err(error) => {
                        failure = Some(error);
                        continue;
                    }
                };
            }
            open.push(address);
        }
        if open.is_empty() {
            let failure = failure.with_context(|| tr!(messages, "web-no-network"))?;
            return Err(anyhow!(failure).context(tr!(messages, "web-cannot-share")));
        }
        state.is_open = true;
        Ok(open)
    }

    /// Stops listening for other devices, and cuts off those that are connected.
    pub fn shut(&self) {
        let mut state = lock(&self.state);
        state.is_open = false;
        state.listeners.drain().for_each(|(_, listener)| listener.abort());
        let others = state.connections.iter().filter(|(ends, _)| !ends.is_this_computer());
        others.for_each(|(_, connection)| connection.abort());
    }

    /// Has a connection served, unless it is shut out or past the limits.
    pub fn admit(&self, endpoints: Endpoints, serve: impl FnOnce() -> AbortHandle) {
        let mut state = lock(&self.state);
        state.connections.retain(|(_, task)| !task.is_finished());
        let own = state.connections.iter().filter(|(ends, _)| ends.client == endpoints.client);
        if (state.is_open || endpoints.is_this_computer())
            && own.count() < limits::CONNECTIONS_PER_ADDRESS
            && state.connections.len() < limits::CONNECTIONS
        {
            state.connections.push((endpoints, serve()));
        }
    }

    fn listen(&self, listener: TcpListener) -> AbortHandle {
        let arrivals = self.arrivals.clone();
        let task = tokio::spawn(async move {
            loop {
                let Ok((stream, client)) = listener.accept().await else {
                    tokio::time::sleep(AFTER_FAILURE).await;
                    continue;
                };
                if let Ok(server) = stream.local_addr() {
                    let _ =
                        arrivals.send((stream, Endpoints { server, client: client.ip() })).await;
                }
            }
        });
        task.abort_handle()
    }
}
