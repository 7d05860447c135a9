//! Serving the game to browsers.

use std::fs;

use quayholm_server::{Config, Server};

use crate::support::guest::{Guest, options};
use crate::wire::{Host, get};

fn host_with_a_page() -> Host {
    let folder = tempfile::tempdir().unwrap();
    let web = folder.path().join("web");
    fs::create_dir_all(web.join("app/1f")).unwrap();
    for (name, text) in [
        ("index.html", "front"),
        ("app/1f/game.wasm", "plain"),
        ("app/1f/game.wasm.br", "packed"),
        ("../kept", "private"),
    ] {
        fs::write(web.join(name), text).unwrap();
    }
    Host::configured(folder, |config| config.web = Some(web))
}

#[test]
fn the_page_and_the_tables_share_a_port_and_only_hashed_files_are_kept_for_ever() {
    let host = host_with_a_page();
    let has =
        |reply: &str, parts: &[&str]| parts.iter().for_each(|part| assert!(reply.contains(part), "{part} in {reply}"));
    has(
        &get(host.address, "/?table=K70M1X9RT1", ""),
        &["200 OK", "front", "no-cache", "default-src 'none'", "no-referrer"],
    );
    has(&get(host.address, "/app/1f/game.wasm", ""), &["plain", "application/wasm", "immutable", "default-src 'none'"]);
    has(&get(host.address, "/app/1f/game.wasm", "Accept-Encoding: gzip, br\r\n"), &["packed", "content-encoding: br"]);
    has(&get(host.address, "/app/2e/game.wasm", ""), &["404", "no-cache"]);
    let mut ann = Guest::enter(host.address, "Ann");
    ann.create(options("classic", 10), None);
    assert!(ann.session.table().unwrap().has_page);
}

#[test]
fn no_path_leads_out_of_the_folder() {
    let host = host_with_a_page();
    let absolute = format!("/{}", host.folder.path().join("kept").display());
    for path in [
        "/../kept",
        "/%2e%2e/kept",
        "/..%2fkept",
        "/app/../../kept",
        "/app/1f/..%2F..%2F..%2Fkept",
        "/..\\kept",
        &absolute,
    ] {
        let reply = get(host.address, path, "");
        assert!(reply.starts_with("HTTP/1.1 40") && !reply.contains("private"), "{path}: {reply}");
    }
}

#[test]
fn a_folder_that_is_no_page_is_refused_at_the_start() {
    let folder = tempfile::tempdir().unwrap();
    let mut config = Config::new(([127, 0, 0, 1], 0).into(), folder.path());
    config.web = Some(folder.path().join("nothing"));
    assert!(Server::start(config).err().unwrap().to_string().contains("nothing has no index.html"));
}
