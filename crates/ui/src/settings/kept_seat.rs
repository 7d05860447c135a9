//! A seat at a network table that this device can go back to.

use quayholm_net::{Address, Name, Nearby, TableCode, Token};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeptSeat {
    pub table: Name,
    pub players: Vec<Name>,
    /// The host's address, or `None` where this device is the host.
    pub address: Option<Address>,
    /// The name by which the host was found, if it was.
    pub nearby: Option<Name>,
    pub token: Token,
    /// The table's code, if its host gave one.
    pub code: Option<TableCode>,
}

impl KeptSeat {
    /// Returns a host of the same name, if ours is no longer where it was. Anybody can claim a name.
    pub fn moved_to<'a>(&self, hosts: &'a [Nearby]) -> Option<&'a Nearby> {
        let stayed = hosts.iter().any(|host| Some(&host.address) == self.address.as_ref());
        hosts.iter().find(|host| !stayed && Some(&host.name) == self.nearby.as_ref())
    }
}
