//! The adapter for hosting: the dedicated server's code, run on this device.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use quayholm_net::{Address, Announcer, DEFAULT_PORT, Name};
use quayholm_rules::Map;
use quayholm_server::{Config, Server};

use super::abilities::NetworkAccess;
use super::sockets::Multicast;

/// A running host. Starting and dropping it both wait for the disk, so neither belongs in a frame.
pub(crate) struct Hosting {
    server: Server,
    _announcer: Option<(Announcer, Multicast)>,
    addresses: Vec<String>,
}

impl Hosting {
    /// Starts to host as `name`. The error is of the kind that its first cause is.
    pub fn start(name: &Name, access: &NetworkAccess, maps: Vec<Map>, data_dir: &Path) -> io::Result<Self> {
        let mut config = Config::new(access.listen, data_dir.join("hosted"));
        (config.maps, config.web) = (maps, page_beside_the_program());
        // Enough for any living room, and within what a phone lets an app open.
        (config.limits.connections, config.limits.tables) = (64, 16);
        let server = Server::start(config).map_err(|why| {
            let kind = why.root_cause().downcast_ref().map_or(ErrorKind::Other, io::Error::kind);
            io::Error::new(kind, format!("{why:#}"))
        })?;
        let port = server.address().port();
        let own = if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|interface| interface.ip());
        let typed = |ip| if port == DEFAULT_PORT { format!("{ip}") } else { format!("{ip}:{port}") };
        let addresses = if access.listen.ip().is_unspecified() {
            own.filter(|ip| ip.is_ipv4() && !ip.is_loopback()).map(typed).collect()
        } else {
            vec![typed(access.listen.ip())]
        };
        // Without discovery the address can still be typed.
        let announcer = access.discovery.then(|| Announcer::start(name, port).ok()).flatten();
        Ok(Self { server, _announcer: announcer.map(|announcer| (announcer, Multicast::hold(access))), addresses })
    }

    /// Cuts everybody off, and waits for the tables to be saved.
    pub fn stop(self) {
        drop(self.server);
    }

    /// Returns the address by which this device joins its own host.
    pub fn own_address(&self) -> Address {
        SocketAddr::from((Ipv4Addr::LOCALHOST, self.server.address().port())).into()
    }

    /// Returns what others would type to reach it.
    pub fn addresses(&self) -> &[String] {
        &self.addresses
    }

    /// Counts the devices that are connected, this one included.
    pub fn devices(&self) -> usize {
        self.server.devices()
    }
}

/// Returns the archive's copy of the game for browsers, if it lies beside the program.
#[expect(clippy::disallowed_methods)]
fn page_beside_the_program() -> Option<PathBuf> {
    Some(std::env::current_exe().ok()?.with_file_name("web")).filter(|folder| folder.join("index.html").is_file())
}
