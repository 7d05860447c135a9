//! A map that a table's host brings.

use quayholm_net::{Name, Token};
use quayholm_rules::{Map, Preset};

use super::{Lobby, Refusal};
use crate::names::clean;
use crate::outbox::remark;

impl Lobby {
    /// Moves the host's table to the map in `code`, and to its target. Bots give up their seats if it has too few.
    pub(super) fn bring_map(&mut self, host: &Token, code: &str) -> Result<(), Refusal> {
        let listing = &self.hosted_by(host)?.listing;
        let (mut options, mut bots) = (listing.options.clone(), listing.bots());
        let map = Map::from_code("", code).and_then(|map| map.check_winnable().map(|()| map));
        let map = map.map_err(|why| Refusal::BadMap(remark(why)))?;
        // The words after the title keep it from passing for one of this host's maps.
        let name = Name::new(&format!("{} (host's own)", map.title()));
        options.map = clean(&name.map_err(|why| Refusal::BadMapTitle(why.longest()))?)?;
        options.rules.target = map.options_with(Preset::Standard, options.rules.expansion).target;
        bots.truncate(map.seats().end().saturating_sub(listing.users().count()));
        let brought = map.renamed(&options.map);
        self.change_options(host, options, &bots, Some(brought))
    }
}
