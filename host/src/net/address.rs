//! Where to listen or connect. Nothing wider than loopback is ever implied.

use std::fmt;
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};

/// A host and a port as the user wrote them, not yet looked up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Address(String);

impl Address {
    /// Reads `HOST:PORT`, or `PORT` or `:PORT` for loopback.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (host, port) = text.rsplit_once(':').unwrap_or(("", text));
        let port: u16 = port.parse().ok()?;
        // Without brackets, the last group of an IPv6 address would pass for a port.
        if host.contains(':') && text.parse::<SocketAddr>().is_err() {
            return None;
        }
        Some(Self(if host.is_empty() { loopback(port).to_string() } else { text.to_owned() }))
    }

    pub(super) fn of(host: &str, port: u16) -> Self {
        Self(format!("{host}:{port}"))
    }

    pub(super) fn resolve(&self) -> io::Result<Vec<SocketAddr>> {
        let found = self.0.to_socket_addrs().map(Vec::from_iter).unwrap_or_default();
        if found.is_empty() { Err(ErrorKind::HostUnreachable.into()) } else { Ok(found) }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Where a resumed game may listen, best first.
///
/// A save can come from anyone, so its address counts only if it is loopback or was `named` in
/// this run. The last choice is any free port, so that a taken one does not keep a game shut.
pub(super) fn fallbacks(saved: &str, named: Option<SocketAddr>) -> Vec<SocketAddr> {
    let saved = saved.parse::<SocketAddr>().ok();
    let allowed = saved.filter(|address| address.ip().is_loopback() || saved == named);
    let same_port = saved.map(|address| loopback(address.port()));
    [allowed, same_port, Some(loopback(0))].into_iter().flatten().collect()
}

fn loopback(port: u16) -> SocketAddr {
    (Ipv4Addr::LOCALHOST, port).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(text: &str) -> Option<String> {
        Address::parse(text).map(|address| address.to_string())
    }

    #[test]
    fn a_bare_port_means_loopback() {
        assert_eq!(parsed("4000").unwrap(), "127.0.0.1:4000");
        assert_eq!(parsed(":4000").unwrap(), "127.0.0.1:4000");
    }

    #[test]
    fn an_explicit_host_is_kept() {
        for text in ["0.0.0.0:4000", "[::1]:4000", "localhost:4000"] {
            assert_eq!(parsed(text).unwrap(), text);
        }
    }

    #[test]
    fn an_address_needs_a_port() {
        for text in ["", "localhost", "127.0.0.1", "::1", "[::1]", "65536", "host:"] {
            assert_eq!(parsed(text), None, "{text}");
        }
    }

    #[test]
    fn a_saved_wide_address_is_used_only_when_named_again() {
        let wide = "0.0.0.0:4000";
        assert_eq!(fallbacks(wide, None), [loopback(4000), loopback(0)]);
        assert_eq!(fallbacks(wide, "0.0.0.0:4001".parse().ok())[0], loopback(4000));
        assert_eq!(fallbacks(wide, wide.parse().ok())[0].to_string(), wide);
        assert_eq!(fallbacks("nonsense", None), [loopback(0)]);
    }
}
