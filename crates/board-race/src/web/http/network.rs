//! Where the server listens, and the addresses by which other devices find it.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use if_addrs::Interface;
use tokio::net::{TcpListener, TcpSocket};

use super::limits;

const USUAL_PORT: u16 = 7223;
/// How the names begin of the interfaces that lead to virtual machines, containers and VPNs.
const VIRTUAL: &str = "br- bridge docker lxc lxd tailscale tap tun utun vbox veth virbr virtualbox vmnet vmware wg zt";

/// Who can connect when the server starts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Reach {
    /// Whether other devices can at once. Otherwise the host may let them in later.
    pub is_open: bool,
    /// The one address that they may use. Without it, they may use any that the machine has.
    pub only: Option<IpAddr>,
}

impl Reach {
    /// For a browser on this machine.
    pub(super) fn own_address(self) -> IpAddr {
        self.only.filter(|_| self.is_open).unwrap_or(Ipv4Addr::LOCALHOST.into())
    }
}

/// The machine's addresses on its networks, the likeliest first. Nothing is sent to find them.
pub fn own_addresses() -> io::Result<Vec<IpAddr>> {
    let up = if_addrs::get_if_addrs()?.into_iter().filter(Interface::is_oper_up);
    Ok(by_likelihood(up.map(|interface| (interface.ip(), interface.name))))
}

/// A machine is number 1 on the networks that it makes for its own virtual machines, while on a
/// real one that is the router. 172.16 is mostly for containers.
fn by_likelihood(interfaces: impl Iterator<Item = (IpAddr, String)>) -> Vec<IpAddr> {
    let rank = |(address, name): (IpAddr, String)| {
        let IpAddr::V4(ip) = address else { return None };
        let is_virtual = VIRTUAL.split(' ').any(|start| name.to_lowercase().starts_with(start));
        let [first, .., last] = ip.octets();
        let doubts = [ip.is_link_local(), is_virtual, last == 1, !ip.is_private(), first == 172];
        (!ip.is_loopback()).then_some((doubts, address))
    };
    let mut ranked: Vec<_> = interfaces.filter_map(rank).collect();
    ranked.sort();
    ranked.dedup();
    ranked.into_iter().map(|(_, address)| address).collect()
}

/// A port that was asked for has to be free. The usual one gives way to any other.
pub fn listen(ip: IpAddr, port: Option<u16>) -> io::Result<TcpListener> {
    let bind = |port: u16| listen_at(SocketAddr::new(ip, port));
    port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind)
}

/// `TcpListener::bind` lets only 128 connections wait. The rest of a class would lose a second.
pub fn listen_at(address: SocketAddr) -> io::Result<TcpListener> {
    let bind = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
        // A restart needs this on Unix. On Windows it would let two servers share the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(limits::CONNECTIONS as u32)
    };
    bind().map_err(|error| io::Error::other(format!("{address}: {error}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_not_used_until_other_devices_are_let_in() {
        let only = "10.1.2.3".parse().ok();
        assert!(Reach { is_open: false, only }.own_address().is_loopback());
        assert_eq!(Some(Reach { is_open: true, only }.own_address()), only);
    }

    #[test]
    fn a_real_network_comes_before_those_of_virtual_machines() {
        for (interfaces, expected) in [
            ("Ethernet=192.168.56.1 Wi-Fi=10.1.2.3", "10.1.2.3 192.168.56.1"),
            ("lo=127.0.0.1 tun0=10.8.0.2 wlan0=192.168.1.7", "192.168.1.7 10.8.0.2"),
            ("vEthernet=192.168.9.9 en0=172.20.10.4 en0=fe80::1", "172.20.10.4 192.168.9.9"),
            ("en1=169.254.3.4 en0=203.0.113.5", "203.0.113.5 169.254.3.4"),
            ("lo=127.0.0.1 lo=::1", ""),
        ] {
            let pairs = interfaces.split(' ').filter_map(|pair| pair.split_once('='));
            let found = by_likelihood(pairs.map(|(name, ip)| (ip.parse().unwrap(), name.into())));
            assert_eq!(found.iter().map(IpAddr::to_string).collect::<Vec<_>>().join(" "), expected);
        }
    }
}
