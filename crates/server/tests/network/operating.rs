//! What the person who runs a server has: health, figures, limits by address, and bans.

use std::fs;

use crate::support::guest::{Guest, options, start};
use crate::wire::{Host, Raw, get};

fn dial_from(host: &Host, origin: &str) -> Raw {
    Raw::connect_with(host.address, |request| request.with_header("X-Forwarded-For", origin))
}

#[test]
fn health_is_always_served_and_figures_only_when_asked_for() {
    let plain = Host::start();
    assert!(get(plain.address, "/healthz", "").ends_with("\r\n\r\nok\n"));
    assert!(get(plain.address, "/metrics", "").starts_with("HTTP/1.1 404"));

    let host = Host::configured(tempfile::tempdir().unwrap(), |config| {
        (config.metrics, config.code_prefix) = (true, Some('b'))
    });
    let mut guests = ["Ann", "Bo", "Cy"].map(|who| Guest::enter(host.address, who));
    start(&mut guests[..2], options("classic", 10), 0);
    assert!(guests[0].code().to_string().starts_with('B'));
    let figures = get(host.address, "/metrics", "");
    for line in ["devices 3", "playing_tables 1", "waiting_tables 0", "games_started_total 1", "connections_total 3"] {
        assert!(figures.contains(&format!("\nquayholm_{line}\n")), "{line} in {figures}");
    }
}

#[test]
fn one_address_cannot_take_every_place() {
    let host = Host::with(tempfile::tempdir().unwrap(), |limits| limits.per_address = 2);
    let [mut first, _second] = ["Ann", "Bo"].map(|who| Raw::enter_from(host.address, who, "192.0.2.1"));
    assert!(dial_from(&host, "192.0.2.1").until("Dismissed").contains("2 connections from one address"));
    let mut other = Raw::enter_from(host.address, "Cy", "192.0.2.2");
    first.socket.close(None).unwrap();
    other.until("UserDisconnected");
    while first.socket.read().is_ok() {}
    Raw::enter_from(host.address, "Di", "192.0.2.1");
}

#[test]
fn a_ban_puts_its_address_out_while_the_server_runs_and_keeps_its_player_from_strangers() {
    let folder = tempfile::tempdir().unwrap();
    let (bans, ratings) = (folder.path().join("bans.txt"), folder.path().join("ratings.sqlite"));
    let host = Host::configured(folder, |config| (config.bans, config.ratings) = (Some(bans.clone()), Some(ratings)));
    let (mut pest, mut cheat) =
        (Raw::enter_from(host.address, "Pest", "192.0.2.1"), Guest::enter(host.address, "Cheat"));
    fs::write(bans, format!("\u{FEFF}{}\r\n192.0.2.0/24\r\n", cheat.key().fingerprint())).unwrap();
    assert!(pest.until("Dismissed").contains("banned"));
    assert!(dial_from(&host, "192.0.2.200").until("Dismissed").contains("banned"));
    Raw::enter_from(host.address, "Ann", "198.51.100.1");
    cheat.find_game(2);
    assert_eq!(cheat.refusals, ["This host has banned you."]);
}
