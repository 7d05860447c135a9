//! The further numbers that describe one seat to the master's network. They follow the base game's.

use quayholm_rules::{Cards, DevCard, Item, Resource, Seat};

use super::economy::{Economy, amounts};
use super::features::{Features, Table};
use super::prospects::Prospects;
use super::route::RouteRoom;

pub(super) const FEATURES: usize = 49;

/// About how many cards a point takes.
const CARDS_A_POINT: f32 = 6.0;

/// One seat, with what is already known of it.
pub(super) struct Mastery<'a> {
    pub table: &'a Table<'a>,
    pub seat: Seat,
    pub economy: &'a Economy,
    pub prospects: &'a Prospects,
}

impl Mastery<'_> {
    pub fn describe(&self, row: &mut Features) {
        self.describe_market(row);
        self.describe_next_buildings(row);
        self.describe_finish(row);
    }

    /// Describes what the seat has to trade with, and how much others will want it.
    fn describe_market(&self, row: &mut Features) {
        let Self { table, seat, economy, .. } = *self;
        let (cards, rarity) = (table.position.hand(seat).cards, table.judge.atlas.rarity.map(|rarity| rarity - 1.0));
        let held = amounts::<5>(cards);
        let weighed = |amounts: &[f32], weights: &[f32]| (0..5).map(|kind| amounts[kind] * weights[kind]).sum::<f32>();
        let bank_trades = Resource::ALL.map(|kind| (held[kind as usize] * economy.fetches[kind as usize] + 0.01) as u8);
        row.extend(rarity.map(|rarity| 3.0 * rarity));
        row.extend(held.map(|count| f32::from(count >= 2.0) / 2.0));
        row.extend([
            f32::from(cards.count(Resource::Ore) >= 3) / 2.0,
            f32::from(table.public.options.player_trades),
            weighed(&economy.pips, &rarity) / 2.0,
            weighed(&held, &rarity),
            weighed(&held, &economy.fetches) / 2.0,
            f32::from(bank_trades.iter().sum::<u8>()) / 2.0,
            economy.resource_pips().iter().filter(|&&pips| pips == 0.0).count() as f32 / 2.0,
        ]);
    }

    /// Describes what its next settlement and its next city would yield.
    fn describe_next_buildings(&self, row: &mut Features) {
        let Self { table, seat, economy, prospects } = *self;
        let (atlas, player) = (&table.judge.atlas, &table.public.players[seat]);
        let (site, nearness) =
            prospects.favourite.map(|(corner, nearness)| (*atlas.site(corner), nearness)).unwrap_or_default();
        let towns = player.towns.iter().map(|town| atlas.site(town));
        let best_town = towns.max_by(|one, other| one.all_pips().total_cmp(&other.all_pips()));
        let port = site.port.map(|port| port.resource);
        row.extend(site.pips.map(|pips| pips * nearness / 4.0));
        row.extend(best_town.map_or([0.0; 5], |town| town.pips.map(|pips| pips / 5.0)));
        row.extend([
            nearness * f32::from(port == Some(None)),
            nearness * port.flatten().map_or(0.0, |kind| economy.pips[kind as usize] / 8.0),
        ]);
    }

    /// Describes how far off the win is, and the ways to the last points.
    fn describe_finish(&self, row: &mut Features) {
        let Self { table, seat, economy, prospects } = *self;
        let (public, hand, to_go) = (table.public, table.position.hand(seat), table.points_to_go[seat]);
        let (player, rivals, cards) = (&public.players[seat], public.seats().without(seat), amounts(hand.cards));
        let mut survey = table.judge.surveys[seat].borrow_mut();
        let room = *survey.route_room.get_or_insert_with(|| RouteRoom::new(table.judge, &table.ground, player));
        let round = public.seats().len() as f32;
        let readiness = |possible: bool, cost| {
            if possible { 1.0 / (1.0 + economy.shortfall(&cards, cost, round).max(0.0)) } else { 0.0 }
        };
        let roads = |count: u8| Cards::of(Resource::Brick, count) + Cards::of(Resource::Lumber, count);

        let (can_settle, can_upgrade) = (
            prospects.nearest.is_some() && player.stock.towns > 0,
            !player.towns.is_empty() && player.stock.cities > 0,
        );
        let town = Item::Town.cost() + roads(prospects.nearest.unwrap_or(0));
        let one_point = readiness(can_settle, town).max(readiness(can_upgrade, Item::City.cost()));
        let two_points = readiness(can_settle && player.stock.cities > 0, town + Item::City.cost());

        let longest_rival = table.best_rival(seat, |rival| public.players[rival].route_length.into()).max(4.0) as u8;
        let links = player.links().len() as u8;
        let by_ends = (room.open_ends > 0).then(|| (longest_rival + 1).saturating_sub(player.route_length));
        let by_joining = room.gap.map(|gap| (longest_rival + 2).saturating_sub(links).max(gap));
        let free_roads = 2 * hand.devcards.held()[DevCard::RoadBuilding].min(1);
        let lacking = by_ends.into_iter().chain(by_joining).min().filter(|&lacking| lacking <= player.stock.roads);
        let has_route = public.longest_route == Some(seat);
        let route = lacking.map_or(0.0, |lacking| readiness(!has_route, roads(lacking.saturating_sub(free_roads))));

        let cards_to_go = (to_go * CARDS_A_POINT - f32::from(player.hand_size)).max(1.0);
        let rivals_to_go = rivals.iter().map(|rival| table.points_to_go[rival]).sum::<f32>() / (round - 1.0);
        let nearest_rival = -table.best_rival(seat, |rival| -table.points_to_go[rival]);
        let hidden_points = hand.devcards.held()[DevCard::VictoryPoint];
        row.extend([
            f32::from(room.open_ends.min(4)) / 3.0,
            f32::from(room.open_ends == 0),
            f32::from(room.is_split),
            room.gap.map_or(0.0, |gap| 1.0 / f32::from(gap)),
            room.gap.map_or(0.0, |gap| f32::from((links + gap).saturating_sub(player.route_length)) / 8.0),
            f32::from(has_route && room.open_ends == 0),
            lacking.map_or(0.0, |lacking| f32::from(!has_route) * 2.0 / (1.0 + f32::from(lacking.max(1)))),
            route,
            two_points,
            f32::from(to_go <= 1.0) * one_point.max(route),
            f32::from(to_go <= 2.0) * two_points.max(route),
            f32::from(to_go <= 3.0) * one_point * route,
            // The rolls that it would take to earn them, which the square root keeps in range for a seat with no income.
            (cards_to_go / (economy.all_pips() + 4.0)).sqrt(),
            economy.all_pips() / 40.0 * nearest_rival / 8.0,
            rivals_to_go / 10.0,
            1.0 / (1.0 + nearest_rival),
            1.0 / (1.0 + to_go),
            f32::from(to_go < nearest_rival),
            f32::from(hidden_points.min(3)) * f32::from(to_go <= 3.0) / 2.0,
            f32::from(!can_settle && !can_upgrade),
        ]);
    }
}
