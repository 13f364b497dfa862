//! This device's addresses, and calls to others. Nothing leaves the local network.

use std::{
    io::{self, ErrorKind},
    net::{IpAddr, Ipv4Addr, SocketAddrV4, TcpStream, UdpSocket},
    time::Duration,
};

use if_addrs::{IfAddr, Ifv4Addr};

use crate::protocol::{Result, SyncFailure};

/// The private, link-local and loopback addresses, the likeliest in a home first.
/// A code holds an address as an index into these ranges, so new ones may only go at the end.
pub const RANGES: [(Ipv4Addr, u32); 5] = [
    (Ipv4Addr::new(192, 168, 0, 0), 16),
    (Ipv4Addr::new(10, 0, 0, 0), 8),
    (Ipv4Addr::new(172, 16, 0, 0), 12),
    (Ipv4Addr::new(169, 254, 0, 0), 16),
    (Ipv4Addr::new(127, 0, 0, 0), 8),
];

/// How the interfaces of containers, virtual machines, tunnels and mobile data are named.
const UNLIKELY: [&str; 14] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "lxc",
    "lxd",
    "vbox",
    "virtualbox",
    "vm",
    "tun",
    "wg",
    "rmnet",
    "ccmni",
    "pdp_ip",
];

const CONNECT: Duration = Duration::from_secs(4);

pub fn is_local(ip: Ipv4Addr) -> bool {
    range_of(ip).is_some()
}

/// The addresses at which another device might reach this one, the likeliest first.
pub fn own_addresses() -> Vec<Ipv4Addr> {
    subnets().into_iter().map(|subnet| subnet.ip).collect()
}

pub fn is_neighbour(ip: Ipv4Addr) -> bool {
    subnets().iter().any(|own| own.ip & own.netmask == ip & own.netmask)
}

pub fn call(address: SocketAddrV4) -> Result<TcpStream> {
    if !is_local(*address.ip()) {
        return Err(SyncFailure::OtherNetwork);
    }
    TcpStream::connect_timeout(&address.into(), CONNECT)
        .map_err(|error| likely_cause(&error, *address.ip()))
}

fn likely_cause(error: &io::Error, ip: Ipv4Addr) -> SyncFailure {
    match error.kind() {
        ErrorKind::PermissionDenied => SyncFailure::Permission,
        _ if !ip.is_loopback() && subnets().is_empty() => SyncFailure::NoNetwork,
        _ if !ip.is_loopback() && !is_neighbour(ip) => SyncFailure::OtherNetwork,
        ErrorKind::ConnectionRefused => SyncFailure::NotListening,
        // This is how Apple's systems refuse an app that may not use the local network.
        ErrorKind::HostUnreachable if cfg!(target_vendor = "apple") => SyncFailure::Permission,
        _ => SyncFailure::Unreachable,
    }
}

fn range_of(ip: Ipv4Addr) -> Option<usize> {
    RANGES.iter().position(|(first, prefix)| (ip.to_bits() ^ first.to_bits()) >> (32 - prefix) == 0)
}

/// The address from which the default route leaves. Connecting a UDP socket sends nothing.
fn routed_address() -> io::Result<IpAddr> {
    /// Reserved for documentation, so no more particular route leads there.
    const NOWHERE: Ipv4Addr = Ipv4Addr::new(203, 0, 113, 1);
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
    socket.connect((NOWHERE, 9))?;
    Ok(socket.local_addr()?.ip())
}

/// The likeliest first. Names come before the default route, which a VPN or mobile data may hold.
fn subnets() -> Vec<Ifv4Addr> {
    let routed = routed_address().ok();
    let ranked = |interface: if_addrs::Interface| {
        let name = interface.name.to_lowercase();
        let unlikely = interface.is_p2p() || UNLIKELY.iter().any(|start| name.starts_with(start));
        let down = !interface.is_oper_up();
        let IfAddr::V4(subnet) = interface.addr else { return None };
        let range = range_of(subnet.ip).filter(|_| !subnet.ip.is_loopback())?;
        Some(((unlikely, down, routed != Some(subnet.ip.into()), range), subnet))
    };
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let mut all: Vec<_> = interfaces.into_iter().filter_map(ranked).collect();
    all.sort_by_key(|(rank, _)| *rank);
    all.into_iter().map(|(_, subnet)| subnet).collect()
}
