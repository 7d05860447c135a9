//! `quayholm-server`: the dedicated host.

use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::Parser;
use ipnet::IpNet;
use quayholm_net::{Announcer, DEFAULT_PORT, Name};
use quayholm_server::{Config, Limits, Server};

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    /// Where to listen; 0.0.0.0:7829 lets other machines in
    #[arg(long, value_name = "ADDR", default_value_t = (Ipv4Addr::LOCALHOST, DEFAULT_PORT).into())]
    listen: SocketAddr,
    /// Where tables are kept; maps in its `maps` folder are offered too
    #[arg(long, value_name = "DIR", default_value = "quayholm-data")]
    data_dir: PathBuf,
    /// Serve the game to browsers too, from the folder that `cargo xtask web` writes
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// Keep ratings here, in place of ratings.sqlite in the data folder; servers on one machine may share the file
    #[arg(long, value_name = "FILE")]
    ratings: Option<PathBuf>,
    /// Take this proxy's word for its clients' addresses; an address or a network, and may be repeated
    #[arg(long, value_name = "ADDR", value_parser = quayholm_server::parse_network)]
    trust_proxy: Vec<IpNet>,
    /// Begin every table's code with this letter or digit, by which a proxy can tell several servers apart
    #[arg(long, value_name = "SIGN")]
    code_prefix: Option<char>,
    /// Serve figures for Prometheus at /metrics
    #[arg(long)]
    metrics: bool,
    /// Appear under "Join nearby" by this name
    #[arg(long, value_name = "NAME", value_parser = Name::new)]
    announce: Option<Name>,
    /// The most connections at once
    #[arg(long, value_name = "N", default_value_t = Limits::default().connections)]
    max_connections: usize,
    /// The most connections at once from one address
    #[arg(long, value_name = "N", default_value_t = Limits::default().per_address)]
    max_per_address: usize,
    /// The most tables that wait or have somebody connected
    #[arg(long, value_name = "N", default_value_t = Limits::default().tables)]
    max_tables: usize,
    /// The most actions a second from one connection
    #[arg(long, value_name = "N", default_value_t = Limits::default().rate)]
    max_rate: NonZeroU32,
    /// Deal repeatable boards and dice, for testing; whoever knows the seed can foresee them
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    // Reporting a log that cannot be written, to that same log, would panic.
    tracing_subscriber::fmt()
        .with_ansi(false)
        .with_target(false)
        .with_writer(io::stderr)
        .log_internal_errors(false)
        .init();
    serve(arguments)
        .inspect_err(|error| _ = writeln!(io::stderr(), "error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn serve(arguments: Arguments) -> anyhow::Result<()> {
    let mut config = Config::new(arguments.listen, &arguments.data_dir);
    (config.seed, config.web, config.metrics) = (arguments.seed, arguments.web, arguments.metrics);
    (config.proxies, config.code_prefix) = (arguments.trust_proxy, arguments.code_prefix);
    config.bans = Some(arguments.data_dir.join("bans.txt"));
    config.ratings = Some(arguments.ratings.unwrap_or(arguments.data_dir.join("ratings.sqlite")));
    let limits = &mut config.limits;
    limits.per_address = arguments.max_per_address;
    (limits.connections, limits.tables, limits.rate) =
        (arguments.max_connections, arguments.max_tables, arguments.max_rate);
    for map in quayholm_game::maps_in(&arguments.data_dir) {
        config.maps.extend(map.inspect_err(|why| tracing::warn!("{why}")));
    }
    // Each connection and each table holds a file, and the usual allowance of 1024 is below our own limits.
    rlimit::increase_nofile_limit(u64::MAX).context("cannot raise the limit on open files")?;

    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    let (mut terminate, mut interrupt) = runtime.block_on(async { stop_signals() })?;

    let has_page = config.web.is_some();
    let server = Server::start(config)?;
    if arguments.announce.is_some() && server.address().ip().is_loopback() {
        tracing::warn!("--announce lists this server, but no other machine can reach it: add --listen 0.0.0.0:PORT");
    }
    let _announcer = arguments.announce.map(|name| Announcer::start(&name, server.address().port())).transpose()?;
    tracing::info!("listening on {}", server.address());
    if has_page {
        tracing::info!("play at http://{}/", server.address());
    }
    runtime.block_on(async { tokio::select!(_ = terminate.recv() => {}, _ = interrupt.recv() => {}) });
    tracing::info!("stopping");
    Ok(())
}

#[cfg(unix)]
fn stop_signals() -> io::Result<(tokio::signal::unix::Signal, tokio::signal::unix::Signal)> {
    use tokio::signal::unix::{SignalKind, signal};
    Ok((signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?))
}

#[cfg(windows)]
fn stop_signals() -> io::Result<(tokio::signal::windows::CtrlClose, tokio::signal::windows::CtrlC)> {
    Ok((tokio::signal::windows::ctrl_close()?, tokio::signal::windows::ctrl_c()?))
}
