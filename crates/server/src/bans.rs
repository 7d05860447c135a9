//! The addresses and players that the person who runs the host keeps out.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::net::{AddrParseError, IpAddr};
use std::path::{Path, PathBuf};
use std::time::Duration;

use ipnet::IpNet;
use tokio::runtime::Runtime;
use tokio::sync::watch;
use tracing::{info, warn};

use crate::origin::Origin;

const MAX_BYTES: u64 = 1 << 20;
const BETWEEN_LOOKS: Duration = Duration::from_secs(2);
const FINGERPRINT_LENGTH: usize = 32;

/// The bans in force, as they change.
pub(crate) type BanList = watch::Receiver<Bans>;

#[derive(Default)]
pub(crate) struct Bans {
    networks: Vec<IpNet>,
    /// The fingerprints of players' keys.
    pub players: BTreeSet<String>,
}

impl Bans {
    /// Reads one ban from each line. A line that is none is logged, and the rest hold.
    fn parse(text: &str) -> Self {
        let mut bans = Self::default();
        for (number, line) in (1..).zip(text.lines()) {
            let ban = line.split('#').next().unwrap_or_default().trim();
            if ban.len() == FINGERPRINT_LENGTH && ban.bytes().all(|sign| sign.is_ascii_hexdigit()) {
                bans.players.insert(ban.to_ascii_lowercase());
            } else if !ban.is_empty() {
                let fault = |_: &_| warn!("line {number} of the bans is no address, network or player");
                bans.networks.extend(parse_network(ban).inspect_err(fault));
            }
        }
        bans
    }

    pub fn has_address(&self, origin: Origin) -> bool {
        self.networks.iter().any(|network| origin.is_in(network))
    }
}

/// Reads a network such as `192.0.2.0/24`, or one address.
pub fn parse_network(text: &str) -> Result<IpNet, AddrParseError> {
    text.parse().or_else(|_| text.parse::<IpAddr>().map(|address| address.to_canonical().into()))
}

/// Reads `file` now, and again for as long as `runtime` lives. While it cannot be read, the last bans hold.
pub(crate) fn follow(file: Option<PathBuf>, runtime: &Runtime) -> BanList {
    let (bans, list) = watch::channel(Bans::default());
    let Some(file) = file else { return list };
    let mut last = Ok(String::new());
    let mut look = move || {
        let text = read(&file).map_err(|why| why.to_string());
        match &text {
            _ if text == last => {}
            Ok(text) => {
                bans.send_replace(Bans::parse(text));
                info!("read the bans");
            }
            Err(why) => warn!("cannot read {}: {why}", file.display()),
        }
        last = text;
    };
    look();
    runtime.spawn(async move {
        loop {
            tokio::time::sleep(BETWEEN_LOOKS).await;
            look();
        }
    });
    list
}

fn read(file: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    match File::open(file).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes)) {
        Err(why) if why.kind() != ErrorKind::NotFound => Err(why),
        Ok(length) if length as u64 > MAX_BYTES => Err(io::Error::other("it is over 1 MiB")),
        _ => Ok(encoding_rs::UTF_8.decode(&bytes).0.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::{Bans, Origin};

    #[test]
    fn addresses_networks_and_players_are_read_round_comments_and_nonsense() {
        let text = "# pests\r\n\r\n 192.0.2.1 # rude\r\nwho?\r\n198.51.100.0/24\r\n2001:DB8::5\r\n0123456789ABCDEF0123456789abcdef";
        let bans = Bans::parse(text);
        let addresses = ["192.0.2.1", "192.0.2.2", "198.51.100.9", "2001:db8::6", "2001:db8:0:1::5"];
        let banned = addresses.map(|address| bans.has_address(Origin::at(address.parse().unwrap())));
        assert_eq!(banned, [true, false, true, true, false]);
        assert!(bans.players.iter().eq(["0123456789abcdef0123456789abcdef"]));
    }
}
