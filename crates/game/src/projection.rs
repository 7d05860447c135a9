//! Writes the public part of each update onto the entities.

use bevy::prelude::*;
use quayholm_rules::{Fact, Seat, Track};

use crate::entities::{
    Active, Asked, Bank, Barbarians, Building, Chit, Dice, Edge, EventDie, FallenCity, Harbour, Holdings, Improvements,
    Intersection, Knight, KnightReadiness, LargestArmy, Log, LongestRoute, MayTakeBack, Merchant, Metropolis,
    OpenOffer, Owner, Pirate, Player, Points, RemoteSeat, Road, Robber, Ship, Table, Tile, Wall, Winner,
};
use crate::requests::Ticket;
use crate::seat_update::SeatUpdate;
use crate::sets::GameSet;

pub(crate) fn plugin(app: &mut App) {
    app.add_event::<Happened>().add_systems(
        PreUpdate,
        (project_table, (project_standings, project_seats, project_pieces, project_knights))
            .chain()
            .in_set(GameSet::Project)
            .run_if(on_event::<SeatUpdate>),
    );
}

/// Something that has just happened, told as an onlooker may know it.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Happened(pub Fact);

fn project_table(
    mut commands: Commands,
    mut updates: EventReader<SeatUpdate>,
    mut happened: EventWriter<Happened>,
    table: Single<(Entity, &mut Table, &mut Log, Option<&Bank>, Option<&Dice>, Option<&OpenOffer>)>,
) {
    // Every seat's update holds the same public part.
    let Some(update) = updates.read().last() else { return };
    let (entity, mut table, mut log, bank, dice, offer) = table.into_inner();
    table.public = *update.view.view().public;
    mirror(&mut commands, entity, bank, Some(Bank(table.public.bank)));
    mirror(&mut commands, entity, dice, table.public.flow.dice.map(Dice));
    mirror(&mut commands, entity, offer, table.public.flow.offer.map(OpenOffer));
    let facts = update.facts.iter().map(|fact| fact.seen_by(None));
    let kept = log.len().saturating_sub(update.forgets);
    log.0.splice(kept.., facts.clone());
    happened.send_batch(facts.map(Happened));
}

fn project_standings(
    mut commands: Commands,
    table: Single<&Table>,
    players: Query<(
        (Entity, &Player),
        (Option<&Points>, Option<&Holdings>, Option<&Asked>),
        (Option<&Active>, Option<&LongestRoute>, Option<&LargestArmy>, Option<&Winner>),
    )>,
) {
    let public = &table.public;
    for ((entity, &Player(seat)), (points, holdings, asked), (active, route, army, winner)) in &players {
        let (player, is) = (&public.players[seat], |holder: Option<Seat>| holder == Some(seat));
        let counted = Holdings {
            cards: player.hand_size,
            over_discard_limit: public.over_discard_limit(seat),
            devcards: player.devcards,
            knights_played: player.soldiers(),
            route_length: player.route_length,
            stock: player.stock,
            discard_limit: public.discard_limit(seat),
            progress_cards: public.knights.players[seat].progress_cards(),
            contribution: public.knights.players[seat].contribution(),
        };
        mirror(&mut commands, entity, points, Some(Points(public.score(seat))));
        mirror(&mut commands, entity, holdings, Some(counted));
        mirror(&mut commands, entity, asked, public.prompt(seat).map(Asked));
        mirror(&mut commands, entity, active, (public.flow.active == seat).then_some(Active));
        mirror(&mut commands, entity, route, is(public.longest_route).then_some(LongestRoute));
        mirror(&mut commands, entity, army, is(public.largest_army).then_some(LargestArmy));
        mirror(&mut commands, entity, winner, is(public.winner()).then_some(Winner));
    }
}

/// Gives each seat its own update. A client has none for the seats of other devices.
fn project_seats(
    mut commands: Commands,
    mut updates: EventReader<SeatUpdate>,
    mut players: Query<(
        Entity,
        &Player,
        &mut Ticket,
        Option<&MayTakeBack>,
        Option<&mut SeatUpdate>,
        Option<&mut RemoteSeat>,
    )>,
) {
    let updates: Vec<_> = updates.read().collect();
    for (entity, &Player(seat), mut ticket, may_take_back, local, remote) in &mut players {
        let Some(update) = updates.iter().rfind(|update| update.seat() == seat) else { continue };
        ticket.set_if_neq(update.ticket);
        mirror(&mut commands, entity, may_take_back, update.may_take_back.then_some(MayTakeBack));
        if let Some(mut known) = local.or(remote.map(|remote| remote.map_unchanged(|remote| &mut remote.0))) {
            known.absorb(update);
        }
    }
}

fn project_pieces(
    mut commands: Commands,
    table: Single<&Table>,
    tiles: Query<(Entity, &Tile, Option<&Chit>, Option<&Robber>, Option<&Pirate>)>,
    intersections: Query<(Entity, &Intersection, Option<&Building>, Option<&Owner>)>,
    edges: Query<(Entity, &Edge, Option<&Road>, Option<&Ship>, Option<&Owner>, Option<&Harbour>)>,
) {
    let Table { board, public, .. } = *table;
    for (entity, tile, chit, robber, pirate) in &tiles {
        mirror(&mut commands, entity, Some(tile), Some(Tile { terrain: public.terrain(tile.id), ..*tile }));
        mirror(&mut commands, entity, chit, public.chit(tile.id).map(Chit));
        mirror(&mut commands, entity, pirate, (public.pirate == Some(tile.id)).then_some(Pirate));
        mirror(&mut commands, entity, robber, (public.robber == Some(tile.id)).then_some(Robber));
    }
    for (entity, corner, building, owner) in &intersections {
        let seat = public.building_owner(corner.id);
        let kind = |seat| if public.players[seat].cities.contains(corner.id) { Building::City } else { Building::Town };
        mirror(&mut commands, entity, building, seat.map(kind));
        mirror(&mut commands, entity, owner, seat.map(Owner));
    }
    for (entity, edge, road, ship, owner, harbour) in &edges {
        let port = public.ports(board).find(|port| port.edge == edge.id);
        mirror(&mut commands, entity, road, public.road_owner(edge.id).map(|_| Road));
        mirror(&mut commands, entity, ship, public.ship_owner(edge.id).map(|_| Ship));
        mirror(&mut commands, entity, owner, public.link_owner(edge.id).map(Owner));
        mirror(&mut commands, entity, harbour, port.map(|port| Harbour(port.resource)));
    }
}

fn project_knights(
    mut commands: Commands,
    table: Single<(Entity, &Table, Option<&Barbarians>, Option<&EventDie>)>,
    players: Query<(Entity, &Player, Option<&Improvements>)>,
    tiles: Query<(Entity, &Tile, Option<&Merchant>)>,
    corners: Query<(
        (Entity, &Intersection),
        (Option<&Knight>, Option<&KnightReadiness>),
        (Option<&Wall>, Option<&Metropolis>, Option<&FallenCity>),
    )>,
) {
    let (entity, Table { public, .. }, barbarians, die) = *table;
    if !public.has_knights() {
        return;
    }
    let (commands, knights) = (&mut commands, &public.knights);
    let threat = Barbarians {
        steps: knights.barbarians,
        strength: public.barbarian_strength(),
        defence: knights.defence(),
        at_risk: public.would_be_pillaged(),
        best_defenders: public.would_be_rewarded(),
    };
    mirror(commands, entity, barbarians, Some(threat));
    mirror(commands, entity, die, knights.event.map(EventDie));
    for (entity, &Player(seat), improvements) in &players {
        let levels = Track::ALL.map(|track| knights.players[seat].level(track));
        mirror(commands, entity, improvements, Some(Improvements(levels)));
    }
    for (entity, tile, merchant) in &tiles {
        let here = knights.merchant.filter(|&(_, stall)| stall == tile.id);
        mirror(commands, entity, merchant, here.map(|(holder, _)| Merchant(holder)));
    }
    for ((entity, &Intersection { id, .. }), (knight, readiness), (wall, metropolis, fallen)) in &corners {
        let here = knights.knight_at(id);
        mirror(commands, entity, knight, here.map(|(owner, knight)| Knight { owner, rank: knight.rank }));
        mirror(commands, entity, readiness, here.map(|(_, knight)| KnightReadiness(knight.readiness)));
        mirror(commands, entity, wall, knights.walls.contains(id).then_some(Wall));
        mirror(commands, entity, metropolis, knights.metropolis_at(id).map(Metropolis));
        mirror(commands, entity, fallen, knights.fallen.contains(id).then_some(FallenCity));
    }
}

/// Gives `entity` the component it should have, touching it only on a change so that `Added` and `Changed` tell true.
pub(crate) fn mirror<C: Component + PartialEq>(
    commands: &mut Commands,
    entity: Entity,
    has: Option<&C>,
    should: Option<C>,
) {
    match should {
        _ if has == should.as_ref() => {}
        Some(component) => _ = commands.entity(entity).insert(component),
        None => _ = commands.entity(entity).remove::<C>(),
    }
}
