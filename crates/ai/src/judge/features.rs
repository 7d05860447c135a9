//! The numbers that describe one seat to the network, each scaled to about 0 to 1.
//!
//! The weights are fitted to exactly these, in this order: train again after any change.

use std::ops::Deref;

use quayholm_rules::{BySeat, DevCard, Item, Phase, Position, Public, Seat};

use super::economy::{Economy, amounts};
use super::knights::{Defence, Subject};
use super::mastery::Mastery;
use super::net::NetKind;
use super::prospects::Prospects;
use super::survey::Ground;
use super::{Judge, points};

/// The number of features that every network has.
pub(super) const FEATURES: usize = 102;
const MOST_FEATURES: usize = NetKind::Knights.shape().inputs;

/// Weights for the first features, which are enough for an untrained network to finish its games.
pub(crate) const INITIAL_WEIGHTS: [f32; 6] = [-6.0, 4.0, 1.0, 0.2, 0.8, 0.8];

/// One seat's features, as far as they are filled in.
#[derive(Clone, Copy)]
pub(crate) struct Features {
    values: [f32; MOST_FEATURES],
    filled: usize,
    /// The strength that is added for gifts within reach, which no network has learnt of.
    pub(super) for_gifts: f32,
}

impl Features {
    pub(super) fn extend<const N: usize>(&mut self, more: [f32; N]) {
        self.values[self.filled..][..N].copy_from_slice(&more);
        self.filled += N;
    }

    pub(super) fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(self)
    }
}

impl Deref for Features {
    type Target = [f32];

    fn deref(&self) -> &[f32] {
        &self.values[..self.filled]
    }
}

/// A position, with what the features of all its seats have in common.
pub(super) struct Table<'a> {
    pub judge: &'a Judge<'a>,
    pub position: &'a Position,
    pub public: &'a Public,
    pub ground: Ground,
    pub points_to_go: BySeat<f32>,
    /// How the defence stands, in a game with knights.
    defence: Option<Defence>,
}

impl<'a> Table<'a> {
    pub fn new(judge: &'a Judge, position: &'a Position) -> Self {
        let public = position.public();
        let mut points_to_go = BySeat::default();
        for seat in public.seats().iter() {
            points_to_go[seat] = f32::from(public.options.target.saturating_sub(points(position, seat)));
        }
        let defence = public.has_knights().then(|| Defence::new(public));
        Self { judge, position, public, ground: Ground::new(judge.board, public), points_to_go, defence }
    }

    pub fn features(&self, seat: Seat) -> Features {
        let economy = Economy::new(self.judge, self.public, seat);
        let prospects = Prospects::new(self.judge, self.public, &self.ground, seat, &economy);
        let (player, to_go) = (&self.public.players[seat], self.points_to_go[seat]);
        let devcards = self.position.hand(seat).devcards.held();
        let mut row = Features { values: [0.0; _], filled: 0, for_gifts: 0.0 };
        row.extend([
            to_go / 10.0,
            economy.all_pips() / 40.0,
            prospects.top[0] / 10.0,
            f32::from(player.hand_size.min(self.public.discard_limit(seat))) / 7.0,
            f32::from(player.devcards - devcards[DevCard::VictoryPoint]).min(4.0) / 3.0,
            f32::from(player.soldiers()).min(6.0) / 4.0,
        ]);
        row.extend([1.0, 2.0, 3.0, 4.0].map(|few| f32::from(to_go <= few)));
        self.describe_moment(seat, &mut row);
        describe_economy(&economy, &mut row);
        self.describe_room(seat, &prospects, &mut row);
        self.describe_hand(seat, &economy, &prospects, &mut row);
        self.describe_races(seat, &mut row);
        if let Some(defence) = &self.defence {
            let (board, public, hand) = (self.judge.board, self.public, self.position.hand(seat));
            let rolls_to_wait = self.turns_to_wait(seat) as u8 + 1;
            Subject { board, public, seat, hand, economy: &economy, defence, rolls_to_wait }.describe(&mut row);
        } else if self.judge.net.kind == NetKind::Master {
            Mastery { table: self, seat, economy: &economy, prospects: &prospects }.describe(&mut row);
        }
        if !self.judge.board.gifts().is_empty() {
            row.for_gifts = super::gifts::promise(self, seat);
        }
        assert_eq!(row.filled, self.judge.net.kind.shape().inputs);
        row
    }

    /// Returns how many rolls come before `seat`'s own.
    fn turns_to_wait(&self, seat: Seat) -> usize {
        let (flow, seats) = (&self.public.flow, self.public.seats().len());
        let next_to_roll = match flow.phase {
            phase if phase.is_opening() => flow.first.index(),
            Phase::BeforeRollDice => flow.active.index(),
            _ => flow.special_build_after.unwrap_or(flow.active).index() + 1,
        };
        (seat.index() + seats - next_to_roll) % seats
    }

    fn describe_moment(&self, seat: Seat, row: &mut Features) {
        let (flow, seats, wait) = (&self.public.flow, self.public.seats().len(), self.turns_to_wait(seat));
        let placed = if flow.phase.is_opening() { self.public.players[seat].buildings().len() } else { 2 };
        let surplus = self.public.players[seat].hand_size.saturating_sub(self.public.discard_limit(seat));
        row.extend([
            wait as f32 / 3.0,
            f32::from(wait == 0),
            f32::from(placed == 0),
            f32::from(placed == 1),
            (seats as f32 - 4.0) / 2.0,
            f32::from(self.judge.board.has_ships()),
            -self.best_rival(seat, |rival| -self.points_to_go[rival]) / 10.0,
            // The risk from a seven grows with every roll before the seat can spend.
            f32::from(surplus > 0) * (wait + 1) as f32 / 4.0,
            f32::from(surplus.min(8)) / 4.0,
        ]);
    }

    fn describe_room(&self, seat: Seat, prospects: &Prospects, row: &mut Features) {
        let player = &self.public.players[seat];
        let best_town = player.towns.iter().map(|town| self.judge.atlas.site(town).all_pips()).fold(0.0, f32::max);
        row.extend(prospects.best.map(|worth| worth / 10.0));
        row.extend(prospects.count.map(|count| count.min(4.0) / 3.0));
        row.extend([
            prospects.top[1] / 10.0,
            prospects.top[2] / 10.0,
            f32::from(prospects.nearest.map_or(5, |away| away.min(5))) / 4.0,
            f32::from(prospects.nearest == Some(0)),
            prospects.bonus,
            prospects.openings.min(8.0) / 8.0,
            best_town / 10.0,
            f32::from(player.stock.towns) / 5.0,
            f32::from(player.stock.towns == 0),
            f32::from(player.towns.is_empty()),
            f32::from(player.stock.cities) / 4.0,
            f32::from(player.stock.cities == 0),
            f32::from(player.stock.roads) / 15.0,
        ]);
    }

    fn describe_hand(&self, seat: Seat, economy: &Economy, prospects: &Prospects, row: &mut Features) {
        let (player, hand) = (&self.public.players[seat], self.position.hand(seat));
        let (cards, resources) = (amounts(hand.cards), amounts::<5>(hand.cards));
        row.extend(resources.map(|count| count.min(6.0) / 4.0));
        row.extend(resources.map(|count| count.min(1.0) / 2.0));

        let links_first = prospects.nearest.unwrap_or(0).min(3);
        let way_to_town = (0..links_first).fold(Item::Town.cost(), |cost, _| cost + Item::Road.cost());
        let purchases = [
            (way_to_town, prospects.nearest.is_some() && player.stock.towns > 0),
            (Item::City.cost(), !player.towns.is_empty() && self.public.left(seat, Item::City) > 0),
            (Item::Devcard.cost(), self.public.deck_size > 0),
            (Item::Road.cost(), prospects.openings > 0.0),
        ];
        let round = self.public.seats().len() as f32;
        for (cost, possible) in purchases {
            let readiness = |rolls| f32::from(possible) / (1.0 + economy.shortfall(&cards, cost, rolls).max(0.0));
            row.extend([readiness(0.0), readiness(round), readiness(2.5 * round)]);
        }
        let held = hand.devcards.held();
        row.extend(DevCard::ALL.map(|card| f32::from(held[card].min(3)) / 2.0));
    }

    fn describe_races(&self, seat: Seat, row: &mut Features) {
        let (public, player) = (self.public, &self.public.players[seat]);
        let route = |seat| f32::from(public.players[seat].route_length);
        let army = |seat| f32::from(public.players[seat].soldiers());
        let reserves = |seat| f32::from(self.position.hand(seat).devcards.held()[DevCard::Soldier]);
        let (has_route, has_army) = (public.longest_route == Some(seat), public.largest_army == Some(seat));
        let route_lead = route(seat) - self.best_rival(seat, route);
        let army_lead = army(seat) + reserves(seat) - self.best_rival(seat, |rival| army(rival) + reserves(rival));
        let links_to_take = self.best_rival(seat, route).max(4.0) + 1.0 - route(seat);
        let soldiers_to_take = self.best_rival(seat, army).max(2.0) + 1.0 - army(seat);
        let can_take_route = !has_route && links_to_take <= f32::from(player.stock.roads);
        let closeness = |lacking: f32| 1.0 / (1.0 + lacking.max(0.0));
        row.extend([
            route(seat) / 10.0,
            route_lead.clamp(-5.0, 4.0) / 4.0,
            f32::from(has_route),
            f32::from(has_route) * closeness(route_lead),
            f32::from(can_take_route) * 2.0 * closeness(links_to_take),
            army_lead.clamp(-4.0, 3.0) / 3.0,
            f32::from(has_army),
            f32::from(has_army) * closeness(army_lead),
            f32::from(!has_army) * 2.0 * closeness(soldiers_to_take),
            f32::from(!has_army) * closeness(soldiers_to_take - reserves(seat)),
            f32::from(public.deck_size) / 25.0,
        ]);
    }

    pub fn best_rival(&self, seat: Seat, measure: impl Fn(Seat) -> f32) -> f32 {
        self.public.seats().without(seat).iter().map(measure).fold(f32::MIN, f32::max)
    }
}

fn describe_economy(economy: &Economy, row: &mut Features) {
    let (pips, fetches) = (economy.resource_pips(), &economy.fetches[..5]);
    row.extend(pips.map(|pips| pips / 10.0));
    row.extend(pips.map(|pips| pips / (pips + 2.5)));
    row.extend(std::array::from_fn::<_, 5, _>(|kind| pips[kind] * (fetches[kind] - 0.25) / 2.0));
    // How fast the seat could buy one thing again and again: the mix of its income matters as well as the sum.
    row.extend([Item::Town.cost() + Item::Road.cost(), Item::City.cost(), Item::Devcard.cost()].map(|cost| {
        let lacking = economy.shortfall(&[0.0; _], cost, 2.0 * cost.total() as f32);
        1.0 - lacking / cost.total() as f32
    }));
    row.extend([
        (fetches.iter().copied().fold(1.0, f32::min) - 0.25) * 12.0,
        economy.gold_pips / 8.0,
        economy.volcano_pips / 8.0,
        economy.robbed_pips / 8.0,
        economy.paying_rolls / 30.0,
        economy.biggest_stake / 15.0,
    ]);
}
