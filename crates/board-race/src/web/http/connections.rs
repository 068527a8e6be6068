//! Serving connections, until a signal says to stop.

use std::future::poll_fn;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::task::Poll;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;

use super::door::Arrivals;
use super::limits;
use crate::web::{App, routes};

/// The two ends of the connection that a request came by.
#[derive(Debug, Clone, Copy)]
pub struct Endpoints {
    pub server: SocketAddr,
    pub client: IpAddr,
}

impl Endpoints {
    /// Whether the request never crossed a network. A computer that calls one of its own addresses
    /// does so from that address, or from 127.0.0.1.
    pub fn is_this_computer(self) -> bool {
        self.client == self.server.ip() || self.client == Ipv4Addr::LOCALHOST
    }
}

pub async fn accept(mut arrivals: Arrivals, app: Arc<App>) {
    let router = routes::router(Arc::clone(&app));
    while let Some((stream, endpoints)) = arrivals.recv().await {
        let serve = || tokio::spawn(serve(stream, endpoints, router.clone())).abort_handle();
        app.door.admit(endpoints, serve);
    }
}

async fn serve(stream: TcpStream, endpoints: Endpoints, router: Router) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(endpoints);
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::READ_TIMEOUT)
        .max_buf_size(limits::HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    connection.await.map_err(io::Error::other)
}

/// The signals that end the server. None is missed from the moment that this is made.
pub struct Stop(Vec<Signal>);

#[cfg(unix)]
type Signal = tokio::signal::unix::Signal;
#[cfg(windows)]
type Signal = tokio::signal::windows::CtrlC;

impl Stop {
    #[cfg(unix)]
    pub fn watch() -> io::Result<Self> {
        use tokio::signal::unix::{SignalKind, signal};
        let kinds = [SignalKind::interrupt(), SignalKind::terminate(), SignalKind::hangup()];
        kinds.into_iter().map(signal).collect::<io::Result<_>>().map(Self)
    }

    #[cfg(windows)]
    pub fn watch() -> io::Result<Self> {
        Ok(Self(vec![tokio::signal::windows::ctrl_c()?]))
    }

    pub async fn wait(mut self) {
        poll_fn(|context| {
            if self.0.iter_mut().any(|signal| signal.poll_recv(context).is_ready()) {
                Poll::Ready(())
            } else {
                Poll::Pending
            }
        })
        .await;
    }
}
