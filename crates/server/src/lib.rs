//! A host: a lobby, and many tables, each a headless Bevy app on a thread that sleeps until a message comes.
//!
//! The dedicated server runs one, and so does a device that hosts, which then joins it like any other client.

mod connection;
mod lobby;
mod metered;
mod names;
mod origin;
mod outbox;
mod request;
mod router;
mod table;
mod table_file;
mod table_index;

use std::collections::HashMap;
use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Context;
use quayholm_net::protocol::Features;
use quayholm_rules::Map;
use tokio::runtime::Runtime;

use crate::lobby::Lobby;
use crate::router::Router;
use crate::table_index::TableIndex;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    pub listen: SocketAddr,
    pub data_dir: PathBuf,
    pub maps: Vec<Map>,
    pub limits: Limits,
    /// The features that a client must have declared to be offered a map, by the map's name.
    pub map_needs: HashMap<String, Features>,
    /// A seed that makes every table's board and dice repeatable, and so foreseeable by whoever knows it.
    pub seed: Option<u64>,
}

impl Config {
    /// Makes a configuration with the built-in maps and the usual limits.
    pub fn new(listen: SocketAddr, data_dir: impl Into<PathBuf>) -> Self {
        let (maps, limits) = (Map::built_in().to_vec(), Limits::default());
        Self { listen, data_dir: data_dir.into(), maps, limits, map_needs: HashMap::new(), seed: None }
    }
}

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    pub connections: usize,
    /// The most games that may wait in the lobby or have somebody connected.
    pub tables: usize,
    /// The most actions a second from one connection, with bursts of four times as many. Other commands count fivefold.
    pub rate: NonZeroU32,
    /// The time allowed from connecting to entering the lobby or rejoining.
    pub handshake: Duration,
    /// The most messages that a client may leave unread.
    pub queue: usize,
    /// How long a seat at a waiting table, and the host's role, are kept for somebody whose connection has dropped.
    pub seat_hold: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        let rate = NonZeroU32::new(50).expect("it is not zero");
        let (handshake, seat_hold) = (Duration::from_secs(10), Duration::from_secs(120));
        Self { connections: 2000, tables: 500, rate, handshake, queue: 1024, seat_hold }
    }
}

/// A running host. It serves until it is dropped, and then waits for every table to finish its move.
pub struct Server {
    address: SocketAddr,
    // Dropped first, so that no message reaches the router while it closes.
    _runtime: Runtime,
    router: Arc<Mutex<Router>>,
}

impl Server {
    pub fn start(config: Config) -> anyhow::Result<Self> {
        let folder = &config.data_dir;
        let index = TableIndex::open(folder).with_context(|| format!("cannot use the folder {}", folder.display()))?;
        let listener = std::net::TcpListener::bind(config.listen)
            .with_context(|| format!("cannot listen on {}", config.listen))?;
        let address = listener.local_addr()?;
        listener.set_nonblocking(true)?;

        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let lobby = Lobby::new(config.maps, config.map_needs, config.seed);
        let alarm = lobby.alarm();
        let router = Arc::new(Mutex::new(Router::new(lobby, config.limits, index)));
        runtime.spawn(connection::accept(listener, router.clone(), config.limits));
        runtime.spawn(router::keep_time(router.clone(), alarm));
        Ok(Self { address, _runtime: runtime, router })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Counts the devices that are in the lobby or at a table.
    pub fn devices(&self) -> usize {
        router::lock(&self.router).devices()
    }
}
