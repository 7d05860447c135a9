//! How a host is set up, and its limits.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Duration;

use ipnet::IpNet;
use quayholm_net::protocol::Features;
use quayholm_rules::Map;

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
    /// The folder of the game for browsers, to be served beside the tables.
    pub web: Option<PathBuf>,
    /// The SQLite file of ratings. With none, the host finds no games for strangers.
    pub ratings: Option<PathBuf>,
    /// The file of banned addresses and players, which is read again whenever it changes.
    pub bans: Option<PathBuf>,
    /// The proxies whose word on a client's address is taken, besides any on this machine.
    pub proxies: Vec<IpNet>,
    /// The sign that begins every table's code, by which a proxy tells this host from others.
    pub code_prefix: Option<char>,
    /// Whether `/metrics` is served.
    pub metrics: bool,
}

impl Config {
    /// Makes a configuration with the built-in maps and the usual limits.
    pub fn new(listen: SocketAddr, data_dir: impl Into<PathBuf>) -> Self {
        let (maps, limits) = (Map::built_in().to_vec(), Limits::default());
        let (map_needs, seed, web, ratings, bans, proxies, code_prefix, metrics) = Default::default();
        let data_dir = data_dir.into();
        Self { listen, data_dir, maps, limits, map_needs, seed, web, ratings, bans, proxies, code_prefix, metrics }
    }
}

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    pub connections: usize,
    /// The most connections from one address, unless that is this machine's.
    pub per_address: usize,
    /// The most games that may wait in the lobby or have somebody connected.
    pub tables: usize,
    /// The most actions a second from one connection, with bursts of four times as many. Other commands count fivefold.
    pub rate: NonZeroU32,
    /// The time allowed from connecting to entering the lobby or rejoining.
    pub handshake: Duration,
    /// The most messages that a client may leave unread.
    pub queue: usize,
    /// How long a seat at a waiting table, and the host's role, are kept for somebody whose connection has dropped.
    /// So is a seat in a game among strangers.
    pub seat_hold: Duration,
    /// How long somebody looks for a game before they are offered bots.
    pub bots_after: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        let rate = NonZeroU32::new(50).expect("it is not zero");
        let (handshake, seat_hold) = (Duration::from_secs(10), Duration::from_secs(120));
        let bots_after = Duration::from_secs(30);
        Self { connections: 2000, per_address: 100, tables: 500, rate, handshake, queue: 1024, seat_hold, bots_after }
    }
}
