//! Entities and states follow the rules.

use bevy::prelude::*;
use quayholm_ai::Level;
use quayholm_game::entities::{Asked, Building, Edge, Harbour, Intersection, Owner, Player, Road, Robber, Tile};
use quayholm_game::{GamePhase, LeaveGame, Sitter, TurnPhase};
use quayholm_rules::{Game, IntersectionSet, Map, Options, Phase, Preset, SeatSet, Secret};

use crate::support::{Harness, midgame, people};

fn count<T: Component>(table: &mut Harness) -> usize {
    table.app.world_mut().query::<&T>().iter(table.app.world()).count()
}

#[test]
fn entities_and_states_match_the_position_in_every_frame_of_a_game() {
    let game = Game::deal(Map::classic(), Options::preset(Preset::Strict), 3, Secret::from_seed(5)).unwrap();
    let mut table = Harness::new(game, vec![Sitter::bot("Bot", Level::Smart); 3]);
    let counts = [count::<Tile>, count::<Intersection>, count::<Edge>, count::<Harbour>, count::<Player>];
    assert_eq!(counts.map(|count| count(&mut table)), [37, 54, 72, 9, 3]);

    let mut seen = std::collections::HashSet::new();
    while table.public().winner().is_none() {
        table.frame();
        let public = table.public();
        assert_eq!(SeatSet::from(table.seats_with::<Asked>()), public.waiting_on());
        let world = table.app.world_mut();
        assert_eq!(Some(world.query_filtered::<&Tile, With<Robber>>().single(world).id), public.robber);
        for seat in public.seats().iter() {
            let player = &public.players[seat];
            let mut buildings = |kind| -> IntersectionSet {
                let mut all = world.query::<(&Intersection, &Building, &Owner)>();
                all.iter(world).filter(|found| (*found.1, found.2.0) == (kind, seat)).map(|found| found.0.id).collect()
            };
            assert_eq!([Building::Town, Building::City].map(&mut buildings), [player.towns, player.cities]);
            let mut roads = world.query_filtered::<(&Edge, &Owner), With<Road>>();
            assert_eq!(player.roads, roads.iter(world).filter(|road| road.1.0 == seat).map(|road| road.0.id).collect());
        }
        let game_phase = format!("{:?}", world.resource::<State<GamePhase>>().get());
        let turn_phase = world.get_resource::<State<TurnPhase>>().map(|phase| format!("{:?}", phase.get()));
        assert_eq!(game_phase == "PlayTurns", turn_phase.is_some());
        assert_eq!(turn_phase.unwrap_or(game_phase), format!("{:?}", public.flow.phase));
        seen.insert(public.flow.phase);
    }
    assert_eq!(seen.len(), 7, "{seen:?}");
}

#[test]
fn a_game_picked_up_mid_turn_enters_that_turn_phase() {
    let table = Harness::new(midgame(|snapshot| snapshot.flow.phase = Phase::Building), people(3));
    assert_eq!(*table.app.world().resource::<State<TurnPhase>>(), TurnPhase::Building);
}

#[test]
fn leaving_clears_every_entity_thinkers_included() {
    let mut table = Harness::new(midgame(|_| {}), vec![Sitter::bot("Bot", Level::Smart); 3]);
    table.run_for(10 * crate::support::FRAME);
    table.send(LeaveGame);
    table.run_for(3 * crate::support::FRAME);
    assert_eq!(*table.app.world().resource::<State<GamePhase>>(), GamePhase::Lobby);
    assert_eq!(table.app.world().entities().len(), 0);
}
