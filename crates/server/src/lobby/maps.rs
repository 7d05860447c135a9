//! The maps that a host offers, and to whom.

use std::collections::HashMap;

use quayholm_net::Name;
use quayholm_net::protocol::{Features, MapOffer, TableOptions};
use quayholm_rules::{Map, Position};

use super::{Refusal, refusal};
use crate::outbox::Outbox;
use crate::table::Clock;

pub(super) struct Maps(Vec<(Map, Features)>);

impl Maps {
    pub fn new(maps: Vec<Map>, needs: &HashMap<String, Features>) -> Self {
        let needs_of = |map: &Map| {
            let named = needs.get(map.name()).into_iter().flat_map(Features::iter);
            named.chain(Features::needed_on(&map.preview()).iter()).cloned().collect()
        };
        let needs: Vec<_> = maps.iter().map(needs_of).collect();
        Self(maps.into_iter().zip(needs).collect())
    }

    /// Returns every feature that some map needs.
    pub fn features(&self) -> impl Iterator<Item = &Name> {
        self.0.iter().flat_map(|(_, needs)| needs.iter())
    }

    pub fn offers_for(&self, client: &Outbox) -> Vec<MapOffer> {
        let offer = |(map, _): &(Map, Features)| {
            let seats = [*map.seats().start(), *map.seats().end()];
            Some(MapOffer { name: Name::new(map.name()).ok()?, seats, target: map.target() })
        };
        self.0.iter().filter(|(_, needs)| client.understands(needs)).filter_map(offer).collect()
    }

    pub fn any_withheld_from(&self, client: &Outbox) -> bool {
        self.0.iter().any(|(_, needs)| !client.understands(needs))
    }

    /// Returns the map of this name, and what it needs, unless that is more than `known`.
    pub fn named(&self, name: &str, known: &Features) -> Result<&(Map, Features), Refusal> {
        self.0.iter().find(|(map, needs)| map.name() == name && known.covers(needs)).ok_or(Refusal::NoSuchMap)
    }

    /// Returns the map of a table that `client` asks for, and what that table would need.
    /// `brought` is the map that the table's host has brought, if any.
    pub fn check<'a>(
        &'a self,
        options: &TableOptions,
        brought: Option<&'a Map>,
        client: &Outbox,
    ) -> Result<(&'a Map, Features), Refusal> {
        let (map, needs) = match brought.filter(|map| map.name() == &*options.map) {
            Some(map) => (map, Features::needed_on(&map.preview())),
            None => self.named(&options.map, &client.features()).map(|(map, needs)| (map, needs.clone()))?,
        };
        Position::new(&map.preview(), options.rules, *map.seats().start()).map_err(refusal::of_setup)?;
        Clock::check(options.turn_seconds)?;
        let needs = needs.iter().chain(Features::needed_for(&options.rules).iter()).cloned().collect();
        if client.understands(&needs) { Ok((map, needs)) } else { Err(Refusal::TooNew) }
    }
}
