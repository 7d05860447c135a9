//! The host's figures, for Prometheus.

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::ConstCounter;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::registry::Registry;

pub(crate) const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Who and what is at the host just now.
pub(crate) struct Census {
    pub devices: usize,
    pub watchers: usize,
    pub seekers: usize,
    pub waiting_tables: usize,
    pub playing_tables: usize,
    pub games_started: u64,
}

pub(crate) fn text(census: &Census, connections: u64) -> String {
    let mut registry = Registry::with_prefix("quayholm");
    for (name, help, count) in [
        ("devices", "Devices in the lobby or at a table", census.devices),
        ("watchers", "Devices that only watch", census.watchers),
        ("seekers", "People who are looking for a game", census.seekers),
        ("waiting_tables", "Tables that have not started", census.waiting_tables),
        ("playing_tables", "Started tables with somebody connected", census.playing_tables),
    ] {
        registry.register(name, help, ConstGauge::new(count as i64));
    }
    registry.register("games_started", "Games started", ConstCounter::new(census.games_started));
    registry.register("connections", "WebSockets opened", ConstCounter::new(connections));
    let mut text = String::new();
    encode(&mut text, &registry).expect("a string takes any text");
    text
}
