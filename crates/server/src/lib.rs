//! A host: a lobby, and many tables, each a headless Bevy app on a thread that sleeps until a message comes.
//!
//! The dedicated server runs one, and so does a device that hosts, which then joins it like any other client.

mod archive;
mod charter;
mod connection;
mod hub;
mod lobby;
mod outlet;
mod table;

use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Context;
use quayholm_rules::Map;
use tokio::runtime::Runtime;

use crate::archive::Archive;
use crate::hub::Hub;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    pub listen: SocketAddr,
    pub data_dir: PathBuf,
    pub maps: Vec<Map>,
    pub limits: Limits,
}

impl Config {
    /// With the built-in maps and the usual limits.
    pub fn new(listen: SocketAddr, data_dir: impl Into<PathBuf>) -> Self {
        Self { listen, data_dir: data_dir.into(), maps: Map::built_in().to_vec(), limits: Limits::default() }
    }
}

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    pub connections: usize,
    /// Games that wait in the lobby or have somebody connected.
    pub tables: usize,
    /// Actions a second from one connection, with bursts of four times as many. Other commands count fivefold.
    pub rate: NonZeroU32,
    /// From connecting to entering the lobby or rejoining.
    pub handshake: Duration,
    /// Messages that a client may leave unread.
    pub queue: usize,
}

impl Default for Limits {
    fn default() -> Self {
        let rate = NonZeroU32::new(50).expect("it is not zero");
        Self { connections: 2000, tables: 500, rate, handshake: Duration::from_secs(10), queue: 1024 }
    }
}

/// Serves until it is dropped, and then waits for every table to finish its move.
pub struct Server {
    address: SocketAddr,
    // Dropped first, so that no message reaches the hub while it closes.
    _runtime: Runtime,
    _hub: Arc<Mutex<Hub>>,
}

impl Server {
    pub fn start(config: Config) -> anyhow::Result<Self> {
        let folder = &config.data_dir;
        let archive = Archive::open(folder).with_context(|| format!("cannot use the folder {}", folder.display()))?;
        let listener = std::net::TcpListener::bind(config.listen)
            .with_context(|| format!("cannot listen on {}", config.listen))?;
        let address = listener.local_addr()?;
        listener.set_nonblocking(true)?;

        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let hub = Arc::new(Mutex::new(Hub::new(config.maps, config.limits, archive)));
        runtime.spawn(connection::accept(listener, hub.clone(), config.limits));
        Ok(Self { address, _runtime: runtime, _hub: hub })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }
}
