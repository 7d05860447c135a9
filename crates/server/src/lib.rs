//! A host: a lobby, and many tables, each a headless Bevy app on a thread that sleeps until a message comes.
//!
//! The dedicated server runs one, and so does a device that hosts, which then joins it like any other client.

mod bans;
mod config;
mod connection;
mod gate;
mod http;
mod lobby;
mod metered;
mod metrics;
mod names;
mod origin;
mod outbox;
mod page;
mod ratings;
mod request;
mod router;
mod table;
mod table_app;
mod table_file;
mod table_index;

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use anyhow::Context;
use quayholm_net::TableCode;
use tokio::runtime::Runtime;

#[doc(hidden)]
pub use crate::bans::parse_network;
pub use crate::config::{Config, Limits};
use crate::connection::Sockets;
use crate::lobby::Lobby;
use crate::router::Router;
use crate::table::Surroundings;
use crate::table_index::TableIndex;

/// A running host. It serves until it is dropped, and then waits for every table to finish its move.
pub struct Server {
    address: SocketAddr,
    // Dropped first, so that no message reaches the router while it closes.
    _runtime: Runtime,
    router: Arc<Mutex<Router>>,
}

impl Server {
    pub fn start(config: Config) -> anyhow::Result<Self> {
        TableCode::random(config.code_prefix).ok().context("a code's prefix is a digit, or any letter but U")?;
        let page = config.web.as_deref().map(page::serve).transpose()?;
        let folder = &config.data_dir;
        let mut index =
            TableIndex::open(folder).with_context(|| format!("cannot use the folder {}", folder.display()))?;
        let ratings = config.ratings.as_deref().map(ratings::open).transpose()?;
        if let Some(ratings) = &ratings {
            index.take_uncounted().iter().for_each(|folder| ratings::count_stored(folder, &**ratings));
        }
        let listener = std::net::TcpListener::bind(config.listen)
            .with_context(|| format!("cannot listen on {}", config.listen))?;
        let address = listener.local_addr()?;
        listener.set_nonblocking(true)?;

        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let bans = bans::follow(config.bans.clone(), &runtime);
        let surroundings = Surroundings { ratings, has_page: page.is_some(), seat_hold: config.limits.seat_hold };
        let lobby = Lobby::new(&config, surroundings.clone(), bans.clone());
        let alarm = lobby.alarm();
        let router = Arc::new(Mutex::new(Router::new(lobby, config.limits, index, surroundings)));
        let sockets = Sockets::new(router.clone(), config.limits, bans);
        runtime.spawn(http::accept(listener, sockets, page, config));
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
