//! Writes the public part of each update onto the entities.

use bevy::prelude::*;
use quayholm_rules::{Fact, OwnedView};

use crate::authority::Update;
use crate::entities::{
    Asked, Building, Chit, Edge, Harbour, Intersection, Log, MayTakeBack, Owner, Pirate, Player, Postbox, Road, Robber,
    Ship, Table, Tile,
};
use crate::{GameSet, Ticket};

pub(crate) fn plugin(app: &mut App) {
    app.add_event::<Happened>().add_systems(
        PreUpdate,
        (project_table, project_players, project_pieces).chain().in_set(GameSet::Project).run_if(on_event::<Update>),
    );
}

/// Something has just happened, told as an onlooker may know it.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Happened(pub Fact);

/// All that a person's seat has been told. It stays private until the curtain shows it.
#[derive(Component)]
pub(crate) struct Briefing {
    pub view: OwnedView,
    pub history: Vec<Fact>,
}

fn project_table(
    mut updates: EventReader<Update>,
    mut happened: EventWriter<Happened>,
    table: Single<(&mut Table, &mut Log)>,
) {
    // Every seat's update holds the same public part.
    let Some(update) = updates.read().last() else { return };
    let (mut table, mut log) = table.into_inner();
    table.public = *update.view.view().public;
    let facts = update.facts.iter().map(|fact| fact.seen_by(None));
    let kept = log.len().saturating_sub(update.forgets);
    log.0.splice(kept.., facts.clone());
    happened.send_batch(facts.map(Happened));
}

fn project_players(
    mut commands: Commands,
    mut updates: EventReader<Update>,
    table: Single<&Table>,
    mut players: Query<(
        Entity,
        &Player,
        &mut Ticket,
        (Option<&Asked>, Option<&MayTakeBack>),
        Option<&mut Briefing>,
        Option<&mut Postbox>,
    )>,
) {
    let updates: Vec<_> = updates.read().collect();
    for (entity, &Player(seat), mut ticket, (asked, may_take_back), briefing, postbox) in &mut players {
        mirror(&mut commands, entity, asked, table.public.prompt(seat).map(Asked));
        // A client is told only of its own seats.
        let Some(update) = updates.iter().rfind(|update| update.view.view().seat == seat) else { continue };
        ticket.set_if_neq(update.ticket);
        mirror(&mut commands, entity, may_take_back, update.may_take_back.then_some(MayTakeBack));
        if let Some(mut briefing) = briefing {
            briefing.view = update.view.clone();
            update.bring_up_to_date(&mut briefing.history);
        }
        if let Some(mut postbox) = postbox {
            (postbox.view, postbox.ticket) = (update.view.clone(), update.ticket);
            postbox.may_take_back = update.may_take_back;
            update.bring_up_to_date(&mut postbox.history);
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
