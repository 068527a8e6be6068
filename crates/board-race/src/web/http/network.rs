//! Where the server listens, and the address by which other devices find it.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use anyhow::Context;
use if_addrs::Interface;
use termio::lang::Messages;
use termio::tr;
use tokio::net::{TcpListener, TcpSocket};

use super::limits;

const USUAL_PORT: u16 = 7223;

/// Who can connect.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Reach {
    #[default]
    ThisMachine,
    /// Every network that the machine is on.
    Lan,
    /// The network of one of its addresses.
    Address(IpAddr),
}

impl Reach {
    fn listening_address(self) -> IpAddr {
        if self == Self::Lan { Ipv4Addr::UNSPECIFIED.into() } else { self.own_address() }
    }

    /// For a browser on this machine.
    pub(in crate::web) fn own_address(self) -> IpAddr {
        match self {
            Self::ThisMachine | Self::Lan => Ipv4Addr::LOCALHOST.into(),
            Self::Address(address) => address,
        }
    }

    /// For other devices. It is read from the machine's interfaces, and nothing is sent.
    pub(in crate::web) fn shared_address(
        self,
        messages: Messages,
    ) -> anyhow::Result<Option<IpAddr>> {
        Ok(match self {
            Self::ThisMachine => None,
            Self::Address(address) => Some(address),
            Self::Lan => {
                let up = if_addrs::get_if_addrs()?.into_iter().filter(Interface::is_oper_up);
                let address = likeliest(up.map(|interface| interface.ip()));
                Some(address.with_context(|| tr!(messages, "web-no-network"))?)
            }
        })
    }
}

/// Homes mostly have 192.168 and schools 10, while 172.16 is mostly containers and virtual machines.
fn likeliest(addresses: impl Iterator<Item = IpAddr>) -> Option<IpAddr> {
    let rank = |address: IpAddr| match address {
        IpAddr::V4(ip) if ip.is_loopback() => None,
        IpAddr::V4(ip) if ip.is_private() => {
            [192, 10, 172].iter().position(|&first| first == ip.octets()[0])
        }
        IpAddr::V4(ip) => Some(3 + usize::from(ip.is_link_local())),
        IpAddr::V6(_) => None,
    };
    let ranked = addresses.filter_map(|address| Some((rank(address)?, address)));
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, address)| address)
}

/// A port that was asked for has to be free. The usual one gives way to any other.
pub fn listen(reach: Reach, port: Option<u16>) -> io::Result<TcpListener> {
    let bind = |port: u16| {
        let address = SocketAddr::new(reach.listening_address(), port);
        listen_at(address)
            .map_err(|error| io::Error::new(error.kind(), format!("{address}: {error}")))
    };
    port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind)
}

/// `TcpListener::bind` lets only 128 connections wait. The rest of a class would lose a second.
fn listen_at(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    // A restart needs this on Unix. On Windows it would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(limits::CONNECTIONS as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lan_listens_beyond_loopback() {
        assert!(Reach::default().listening_address().is_loopback());
        assert!(Reach::Lan.listening_address().is_unspecified());
        assert!(Reach::Lan.own_address().is_loopback());
    }

    #[test]
    fn the_address_to_share_is_that_of_the_likeliest_network() {
        let best = |list: &str| likeliest(list.split(' ').map(|ip| ip.parse().unwrap()));
        let address = |text: &str| text.parse().ok();
        assert_eq!(best("127.0.0.1 172.17.0.1 10.8.0.2 192.168.1.7"), address("192.168.1.7"));
        assert_eq!(best("172.17.0.1 10.1.2.3 fe80::1"), address("10.1.2.3"));
        assert_eq!(best("169.254.3.4 203.0.113.5"), address("203.0.113.5"));
        assert_eq!(best("127.0.0.1 ::1"), None);
    }
}
